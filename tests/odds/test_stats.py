"""Statistics against published figures and against the odds, and long runs."""

import pickle
import random

import pytest

import wildhand as wh
from random_games import random_game_text


def equities(stats):
    return {start.hand: start.equity for start in stats.starts}


def test_heads_up_holdem_is_exact():
    stats = wh.stats("holdem", 2)
    assert stats.exact and len(stats.starts) == 169
    assert (stats.starts[0].hand, stats.starts[-1].hand) == ("AA", "32o")
    published = {"AA": 0.8520, "KK": 0.8240, "AKs": 0.6704, "AKo": 0.6532, "72o": 0.3458, "32o": 0.3230}
    assert {hand: equities(stats)[hand] for hand in published} == pytest.approx(published, abs=6e-5)
    sampled = wh.stats("holdem", 2, trials=100_000, seed=1)
    assert dict(sampled.winning["high"]) == pytest.approx(dict(stats.winning["high"]), abs=0.005)
    assert sampled.holds_up["high"]["pair"] == pytest.approx(stats.holds_up["high"]["pair"], abs=0.01)
    for start in sampled.starts:
        assert start.equity == pytest.approx(equities(stats)[start.hand], abs=4.5 * start.stderr)


def test_a_start_fares_as_the_odds_say():
    start = next(each for each in wh.stats("razz", 3, trials=60_000, seed=1).starts if each.hand == "A32")
    truth = wh.odds(["Al: (3 2) A"], game="razz", players=3, trials=50_000, seed=1).players[0].equity
    assert start.equity == pytest.approx(truth, abs=4 * start.stderr)
    assert start.chance == pytest.approx(64 / 22100, rel=0.15)


def test_house_rules_count():
    plain, wild = (wh.stats(wh.get_game("stud", wild=w), 4, trials=3000, seed=1) for w in ("none", "2,3"))
    assert "five_of_a_kind" in wild.winning["high"] and "five_of_a_kind" not in plain.winning["high"]


GAMES = [*wh.games()[::3], *(wh.define_game(random_game_text(random.Random(seed))) for seed in range(10))]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_the_figures_of_any_game_add_up(game):
    players = min(3, game.max_players)
    stats = wh.stats(game, players, trials=300, seed=1)
    for chances in stats.winning.values() if stats.called_off < 1 else ():
        assert sum(chances.values()) == pytest.approx(1)
    if sum(start.chance for start in stats.starts) and "kill" not in game.to_toml():
        assert sum(s.equity * s.chance for s in stats.starts) == pytest.approx(1 / players, abs=0.02)
    assert pickle.loads(pickle.dumps(stats)) == stats


def test_threads_do_not_change_the_answer():
    one, three = (wh.stats("baseball", 6, trials=30_000, seed=5, threads=count) for count in (1, 3))
    assert one == three
    rows = ["Al: (TT+) Kd high", "Bo: (x x) 2c"]
    one, three = (wh.odds(rows, game="baseball", trials=20_000, seed=5, threads=count) for count in (1, 3))
    assert one == three


def test_a_long_run_reports_and_can_be_stopped():
    reports = []

    def stop(done, total):
        reports.append((done, total))
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        wh.stats("baseball", 6, trials=10**10, threads=2, progress=stop)
    assert reports[-1][0] < 10**6 < reports[-1][1]


def test_runs_add_up_only_if_they_are_alike_and_apart():
    def run(players, seed):
        return wh.stats("stud", players, trials=100, seed=seed)

    with pytest.raises(wh.PositionError):
        run(2, 1) + run(3, 2)
    with pytest.raises(wh.WildhandError, match="same seed"):
        run(2, 1) + run(2, 1)


def test_runs_spread_over_a_dask_cluster():
    distributed = pytest.importorskip("dask.distributed")
    rows, seeds = ["Al: (As 3d) 9h", "Bo: (TT+) Kd"], range(4)
    local = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with distributed.LocalCluster(n_workers=2, **local) as cluster, distributed.Client(cluster) as client:
        odds = [client.submit(wh.odds, rows, game="baseball", trials=2000, seed=seed) for seed in seeds]
        stats = [client.submit(wh.stats, "baseball", 4, trials=2000, seed=seed) for seed in seeds]
        odds, stats = client.gather([client.submit(sum, odds), client.submit(sum, stats)])
    assert odds.trials == stats.trials == 8000
    assert odds == sum(wh.odds(rows, game="baseball", trials=2000, seed=seed) for seed in seeds)
    assert stats == sum(wh.stats("baseball", 4, trials=2000, seed=seed) for seed in seeds)


def test_the_command_draws_bars_and_a_page(cli, tmp_path):
    game, page = tmp_path / "game.toml", tmp_path / "stats.html"
    game.write_text('format = 1\nextends = "holdem"\nname = "<b>Ours</b>"\n', encoding="utf-8")
    out = cli("stats", game, "--players", "3", "--trials", "20000", "--seed", "1", "--html", page).stdout
    assert "█" in out and "Best starts" in out and "Worst starts" in out
    text = page.read_text(encoding="utf-8")
    assert "<svg" in text and "AKs" in text and "&lt;b&gt;Ours" in text and "<script" not in text
    assert cli("stats", game, "--html", game).exit_code == 2


def test_starts_that_were_dealt_too_seldom_are_not_ranked(cli):
    out = cli("stats", "baseball", "--trials", "2000", "--seed", "1").stdout
    assert "too seldom to rank" in out and "Best starts" not in out
