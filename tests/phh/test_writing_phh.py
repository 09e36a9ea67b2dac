import json
import random
import tomllib
import warnings
from decimal import Decimal
from pathlib import Path

import pytest

import wildhand as wh
from wildhand._games.variants import PHH_VARIANTS

ROOT = Path(__file__).resolve().parents[2]
NIGHT = ROOT / "examples" / "home-game.log"


def random_hand(variant, seed):
    """Stacks are short enough for side pots, but cover the forced bets, where houses differ."""
    rng, (name, limit) = random.Random(seed), PHH_VARIANTS[variant]
    game = wh.get_game(name, limit=limit, stakes="4/8", ante=1, ante_by="all")
    names = ["Al", 'B"o\\', "Zoë", "Di 😀"][: rng.randint(2, 4)]
    table = wh.Table(game, names, stacks={name: rng.choice([9, 21, 45, 201]) for name in names}, seed=seed)
    while pending := table.pending:
        actions = [each for each in pending.actions if each.kind != "fold" or pending.to_pay]
        table.apply(rng.choice(actions + [each for each in actions if each.kind in ("call", "check")] * 2))
    return table.result


@pytest.mark.parametrize("variant", PHH_VARIANTS)
def test_pokerkit_replays_what_we_write_to_the_same_stacks(variant):
    pokerkit = pytest.importorskip("pokerkit")
    for seed in range(8):
        hand = random_hand(variant, seed)
        text = wh.write_up([hand], format="phh")
        [back] = wh.replay(text)
        assert (back.findings, back.players) == ((), hand.players), text
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            *_, state = history = pokerkit.HandHistory.loads(text)
        assert history.variant == variant
        gaps = [abs(stack - p.stack - p.net) for stack, p in zip(state.stacks, hand.players, strict=True)]
        assert max(gaps) < Decimal("0.03"), text


def test_a_site_file_keeps_its_rake():
    hands = wh.replay(NIGHT.read_bytes())
    back = wh.replay(wh.write_up(hands, format="phh"))
    assert [(hand.players, hand.rake) for hand in back] == [(hand.players, hand.rake) for hand in hands]


@pytest.mark.parametrize(
    ("game", "says"),
    [
        (wh.get_game("baseball"), "PHH cannot hold Baseball"),
        (wh.get_game("holdem", wild="2"), "Hold'em with these house rules"),
        (wh.get_game("omaha", limit="none"), "no-limit Omaha, but only pot-limit"),
    ],
)
def test_a_game_that_phh_cannot_hold_is_refused_by_name(game, says):
    with pytest.raises(wh.GameError, match=says):
        wh.write_up(wh.deal(game, 3, seed=1), format="phh")


def test_two_boards_and_other_formats_are_refused():
    hands = wh.replay((ROOT / "tests" / "sites" / "histories" / "twice.txt").read_bytes())
    with pytest.raises(wh.NotationError, match="board 2"):
        wh.write_up(hands, format="phh")
    with pytest.raises(wh.NotationError, match="'notation' or 'phh'"):
        wh.write_up(hands, format="xml")


def test_convert_writes_what_it_can_and_names_the_rest(cli):
    done = cli("convert", NIGHT, ROOT / "examples" / "chicago.txt", "--to", "phh")
    assert (done.exit_code, list(tomllib.loads(done.stdout))) == (2, ["1", "2"])
    assert "PHH cannot hold Chicago" in done.stderr
    assert done.stdout == wh.write_up(wh.replay(NIGHT.read_bytes()), format="phh")
    assert json.loads(cli("convert", NIGHT, "--to", "phh", "--json").stdout) == {
        "text": done.stdout,
        "failed": [],
    }


def test_convert_to_the_notation_reads_back_but_for_the_rake(cli):
    done = cli("convert", NIGHT, "--to", "notation")
    assert (done.exit_code, done.stderr.count("\n"), "no rake" in done.stderr) == (0, 1, True)
    assert [(hand.winners, hand.findings) for hand in wh.replay(done.stdout)] == [
        (("Al",), ()),
        (("Bo",), ()),
    ]
