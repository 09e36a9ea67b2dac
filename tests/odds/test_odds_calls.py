"""What callers of `odds` rely on: how rows are read, seeds and threads, sums, progress and refusals."""

import json
import pickle
import signal
import statistics
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

import wildhand as wh

THIRD = ["Al: (As 3d) 9h", "Bo: (x x) Kd", "Cy: (2c 4c) 5c"]
FLOP = {"rows": ["Al: As Ks", "Bo: Qh Qd"], "board": "Qs 7s 2d"}


def equities(*rows, **how):
    return [player.equity for player in wh.odds(rows, **how).players]


def sampled(seed, **how):
    return wh.odds(THIRD, **{"game": "baseball-with-rain", "trials": 70_000, "seed": seed, **how})


@pytest.mark.parametrize("game", wh.games(), ids=lambda game: game.name)
def test_every_game_shares_out_the_whole_pot(game):
    for players in (2, game.max_players):
        result = wh.odds([f"P{seat}:" for seat in range(players)], game=game, trials=20, seed=3)
        assert (result.game, result.exact, result.trials) == (game.name, False, 20)
        assert sum(player.equity for player in result.players) == pytest.approx(1)


def test_a_seed_gives_one_answer_for_any_number_of_threads():
    first, *others = (sampled(7, threads=threads) for threads in (1, 2, 3, 64, None))
    assert others == [first] * 4
    assert sampled(8) != first != sampled(None) != sampled(None)


def test_threads_do_not_change_an_enumeration():
    rows = ["Al: (As 3d) 9h 5c 6c 7d (Js)", "Bo: (Qc Kh) Kd 2s 8h 4d"]
    alone, shared = (wh.odds(rows, game="baseball", threads=threads) for threads in (1, 5))
    assert alone.exact
    assert alone == shared


def test_calls_from_many_threads_at_once():
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(sampled, [1, 2] * 4)) == [sampled(1), sampled(2)] * 4


def test_the_standard_error_is_the_spread_of_many_runs():
    position = {"rows": ["Al: As 2s Jd Jc", "Bo: Qh Qd 2h 6c"], "game": "omaha-hi-lo", "board": "Qs 7s Kd 4h"}
    truth = wh.odds(**position)
    runs = [wh.odds(**position, trials=500, seed=seed).players[0] for seed in range(200)]
    errors = [(run.equity - truth.players[0].equity) / run.stderr for run in runs]
    assert abs(statistics.mean(errors)) < 0.25
    assert 0.8 < statistics.stdev(errors) < 1.2


def test_runs_add_up():
    runs = [pickle.loads(pickle.dumps(sampled(seed))) for seed in range(4)]
    total = sum(runs)
    assert total == runs[3] + runs[1] + (runs[0] + runs[2])
    assert total.trials == 280_000
    assert total.called_off == pytest.approx(statistics.mean(run.called_off for run in runs))
    played = [1 - run.called_off for run in runs]
    assert total.players[0].equity == pytest.approx(
        statistics.fmean([r.players[0].equity for r in runs], played)
    )
    assert total.players[0].stderr == pytest.approx(runs[0].players[0].stderr / 2, rel=0.02)


def test_an_exact_result_needs_no_more_runs():
    exact, rough = wh.odds(**FLOP), wh.odds(**FLOP, trials=100)
    assert exact + rough == rough + exact == exact + exact == exact


def test_runs_that_do_not_belong_together_are_not_added():
    with pytest.raises(wh.WildhandError, match="same seed"):
        sampled(1) + sampled(2) + sampled(1, trials=5)
    for change in ({"game": "baseball"}, {"dead": "Th"}, {"wild": "2"}):
        with pytest.raises(wh.PositionError, match="same position"):
            sampled(1) + sampled(2, **change)
    with pytest.raises(TypeError):
        1 + sampled(1)


def test_a_result_is_a_value():
    result = wh.odds(**FLOP)
    assert {result, pickle.loads(pickle.dumps(result))} == {result}
    assert repr(result) == "<Odds Al 25.56%, Bo 74.44%: exact>"
    data = json.loads(json.dumps(result.to_dict()))
    assert list(data) == [
        "game",
        "title",
        "wild",
        "exact",
        "trials",
        "called_off",
        "policy",
        "players",
        "notes",
    ]
    assert (data["trials"], data["players"][1]["wins"]) == (990, {"high": 737 / 990})


@pytest.mark.parametrize(
    "how", [{"trials": 5_000_000, "threads": 2}, {}, {"game": "five-twenty-five", "trials": 120}]
)
def test_progress_rises_to_the_total_in_the_callers_thread(how):
    calls = []
    result = wh.odds(
        ["As Ah", "Kd Kc"], **how, progress=lambda *done: calls.append((*done, threading.get_ident()))
    )
    assert len(calls) > 1
    assert calls == sorted(calls)
    assert {call[1:] for call in calls} == {(result.trials, threading.get_ident())}
    assert calls[-1][0] == result.trials


def test_ctrl_c_stops_a_long_run_and_its_threads(request):
    # A background job starts with Ctrl-C ignored.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, inherited))
    before = threading.active_count()
    with pytest.raises(KeyboardInterrupt):
        sampled(
            1, trials=10**11, threads=3, progress=lambda done, _: done and signal.raise_signal(signal.SIGINT)
        )
    assert threading.active_count() == before


def test_memory_does_not_grow_with_trials():
    def peak(trials):
        tracemalloc.start()
        wh.odds(["As Ah", "Kd Kc"], trials=trials, threads=1)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(100_000) * 1.5 > peak(3_000_000)


def test_a_player_with_no_cards_may_be_written_in_any_way():
    for game, own in (("holdem", "As Ah"), ("follow-the-queen", "(As Ah) Qd"), ("chicago", "(As) Qd")):
        assert (
            len(
                {
                    tuple(equities(f"Al: {own}", bo, game=game, trials=999, seed=1))
                    for bo in ("Bo:", "Bo: x x")
                }
            )
            == 1
        )


def test_a_folded_players_up_card_still_follows_the_queen():
    rows = ["Al: (7s 7d) Qh", "Bo: 7c folds", "Cy: (As Ad) 2c"]
    result = wh.odds(rows, game="follow-the-queen", trials=5000, seed=1)
    assert result.wild == ("7",)
    assert [(player.folded, round(player.equity)) for player in result.players] == [(0, 1), (1, 0), (0, 0)]


def test_a_street_that_is_partly_dealt_goes_on_from_the_next_player():
    rows = ["Al: (2c 3c) 5h 6d 8s Qh (x)", "Bo: (Kd Kc) 9h Jd 4s"]
    result = wh.odds(rows, game="follow-the-queen")
    assert (result.wild, result.trials) == ((), 41 * 40 * 39)


@pytest.mark.parametrize(
    ("al", "extra_card", "deals"),
    [
        ("(As 2d) 5h 6h 7h 4h", "up", 36 * 35),  # The extra card and the last one.
        ("(As 2d) 5h 6h 7h 4h 8d", "up", 35),
        ("(As 2d) 4h 5h 6h 7h", "down", 36 * 35),  # The extra card is not written, but is there.
        ("(As 2d) 4h (8d) 5h 6h 7h", "down", 35),
        ("(As 2d) 5h 6h 7h 4h (8d)", "up", 1),  # A whole row is judged as written, as in a showdown.
    ],
)
def test_an_extra_card_is_dealt_once(al, extra_card, deals):
    game = wh.get_game("baseball", extra_card=extra_card)
    assert wh.odds([al, "(Ks Kd) 8c 9c Tc Jd (Qd)"], game=game, dead="4c 4d 4s").trials == deals


def test_a_hand_that_is_over_needs_no_deal():
    rained = wh.odds(["Al: (As Kd) Qs", "Bo:"], game="baseball-with-rain", trials=10)
    assert (rained.exact, rained.called_off, [p.equity for p in rained.players]) == (True, 1, [0, 0])
    assert equities("Al: folds", "Bo: 2c 7d") == equities("Al: folds", "Bo:", game="lou") == [0, 1]


def test_without_a_game_the_rows_choose_the_deal():
    rows = ["Al: (As Kd) 5h 6h 7h 3c", "Bo: (Ks Kh) 8c 4c 9c 2d"]
    assert equities(*rows, wild="3,9") == equities(*rows, game="seven-card-stud", wild="3,9")
    assert equities("As Ks Qs Js", "2c 2d 2h 2s", board="Ts 3d 4d 9h 9c") == [1, 0]
    assert equities("Joker Ks", "Kd Qc", board="Ts 3d 4d 9h 8c") == [1, 0]


@pytest.mark.parametrize(
    ("rows", "how", "error", "cause"),
    [
        (["As Ah", "As Kc"], {}, wh.DuplicateCardError, "As is given twice"),
        (["As Ah", "Kd Kc"], {"dead": "Kd"}, wh.DuplicateCardError, "Kd is given twice"),
        (["As Ah", "Ad A?"], {"board": "A?"}, wh.DuplicateCardError, "more than four"),
        (["As Ah"], {}, wh.PositionError, "2 to 23 players, not 1"),
        ([], {}, wh.PositionError, "not 0"),
        ([f"P{n}:" for n in range(9)], {"game": "baseball"}, wh.PositionError, "2 to 8 players, not 9"),
        (["Al: folds", "Bo: folds"], {}, wh.PositionError, "has not folded"),
        (["Al: As Ah Ad", "Bo:"], {"game": "holdem"}, wh.CardCountError, "Al has 3 and can have only 2"),
        (["Al: x x x x x x x x", "Bo:"], {"game": "stud"}, wh.CardCountError, "can have only 7"),
        (["Al: x x x x x x x x", "Bo:"], {}, wh.GameError, "name the game"),
        (["Al: (2c 3c 4c 5c)", "Bo:"], {"game": "chicago"}, wh.CardCountError, "too many down cards"),
        (["Al: 2c 3c", "Bo:"], {"game": "chicago"}, wh.PositionError, "parentheses"),
        (["As Ah", "Kd Kc"], {"board": "2c 3c 4c 5c 6c 7c"}, wh.CardCountError, "board has 6"),
        (["As Ah 2d", "Kd Kc 3d"], {"game": "stud", "board": "2c"}, wh.CardCountError, "no board"),
        (["Al:", "Bo:"], {"game": "five-card-draw", "board": "2c"}, wh.CardCountError, "board has 1"),
        (["As Ah", "Kd Kc"], {"dead": "x " * 44}, wh.CardCountError, "too many cards"),
        (["Al:", "Bo:"], {"game": "stud", "dead": "x " * 47}, wh.CardCountError, "1 short"),
        (
            ["Al:", "Bo:"],
            {"game": wh.get_game("lou", trump="turned"), "dead": "x" * 18},
            wh.CardCountError,
            "25",
        ),
        (["Al: 2c", "Bo:"], {"game": "lou"}, wh.PositionError, "no 2c"),
        (["As Ah", "Kd Kc"], {"trials": 0}, wh.WildhandError, "trials"),
        (["As Ah", "Kd Kc"], {"trials": 1e6}, wh.WildhandError, "trials"),
        (["As Ah", "Kd Kc"], {"trials": 10**12}, wh.LimitError, "most trials"),
        (["As Ah", "Kd Kc"], {"seed": "a"}, wh.WildhandError, "seed"),
        (["Al:", "Bo:"], {"game": "lou", "threads": 0}, wh.WildhandError, "threads"),
        (["As Ah", "Kd Kc"], {"progress": True}, wh.WildhandError, "progress"),
        (None, {}, wh.NotationError, "rows"),
    ],
)
def test_what_cannot_be_is_refused_with_the_cause(rows, how, error, cause):
    with pytest.raises(error, match=cause):
        wh.odds(rows, **how)
