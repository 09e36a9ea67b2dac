"""Games that nobody wrote: played at random, written up, read back and shown."""

import re
from random import Random

import pytest
from click.testing import CliRunner
from test_any_name import random_name

import wildhand as wh
from random_games import random_game_text
from randomplay import random_action, random_stacks
from replays import faults, one_hand, with_line
from wildhand_cli.main import main

TRASH = """format = 2
name = "Trash"
steps = ["deal 7 down", "pass 3 left", "bet", "discard 2", ["4 times", "reveal 1", "bet big"]]
pot = ["high", "low, 8 or better"]
"""


def played(game, players, rng, **seating):
    table = wh.Table(game, players, seed=rng.randrange(10**6), **seating)
    while table.pending:
        table.apply(random_action(table, rng))
    return table.result


def random_hand(seed):
    rng = Random(seed)
    game = wh.define_game(random_game_text(rng))
    players, names = min(rng.choice([2, 3, 4, 6, 9]), game.max_players), {}
    while len(names) < players:
        name = random_name(rng)
        names[name.casefold()] = name
    return played(game, list(names.values()), rng, stacks=random_stacks(game, players, rng))


def story(hand):
    events = [
        (e.kind, e.player, e.cards, e.amount) for s in hand.streets for e in s.events if e.kind != "comment"
    ]
    return hand.title, hand.outcome, hand.board, hand.pot, hand.carried, hand.players, events


DRAWS_WITH_NO_BET_BETWEEN = (130, 432, 612, 856, 1268)


@pytest.mark.parametrize(
    "seeds", [range(100), DRAWS_WITH_NO_BET_BETWEEN, pytest.param(range(100, 4000), marks=pytest.mark.slow)]
)
def test_a_random_game_reads_back_the_same_with_no_other_file(seeds):
    for seed in seeds:
        dealt = random_hand(seed)
        text = wh.write_up([dealt])
        hand = one_hand(text)
        assert (hand.findings, story(hand)) == ((), story(dealt)), f"seed {seed}\n{text}"


def test_random_games_are_told_and_shown(tmp_path):
    path, page = tmp_path / "night.txt", tmp_path / "night.html"
    path.write_text(wh.write_up(map(random_hand, range(40))), encoding="utf-8")
    for flags in ([], ["--html", str(page)]):
        result = CliRunner().invoke(main, ["replay", str(path), *flags], catch_exceptions=False)
        assert result.exit_code == 0
        shown = re.sub("<[^>]*>|\ufe0e", "", page.read_text(encoding="utf-8")) if flags else result.output
        for words in (
            r"pass(es)?( \w\S+)+ to ",
            r"turns? up (10|\w)[cdhs♣♦♥♠]",
            r"discards? (10|\w)[cdhs♣♦♥♠]",
        ):
            assert re.search(words, shown)


@pytest.fixture
def trash():
    hands = (played(wh.define_game(TRASH), 3, Random(seed)) for seed in range(99))
    return next(hand for hand in hands if hand.outcome == "showdown")


def test_a_game_may_come_from_a_file_or_an_argument(trash, tmp_path):
    rows = [line for line in wh.write_up([trash]).split("\n")[1:] if not line.startswith("Rules:")]
    (tmp_path / "trash.toml").write_text(TRASH)
    (tmp_path / "hand.txt").touch()
    by_file = one_hand("\n".join(["Game: trash.toml", *rows]), file=str(tmp_path / "hand.txt"))
    by_argument = one_hand("\n".join(rows), game=wh.define_game(TRASH))
    assert story(by_file) == story(by_argument) == story(trash)


@pytest.mark.parametrize(
    ("row", "code"),
    [
        (r"\w+ passes (\w\w) ", "changed-card"),
        (r"\w+ reveals (\w\w)", "changed-card"),
        (r"\w+ discards( \w\w) \w\w", "wrong-card-count"),
        (r"\w+ calls (\S+)", "wrong-amount"),
        (r"Pot is (\S+)", "wrong-pot"),
    ],
)
def test_a_mistake_in_a_game_of_ones_own_is_found(trash, row, code):
    text = wh.write_up([trash])
    spare = next(rank + suit for rank in "23456789TJQKA" for suit in "cdhs" if rank + suit not in text)
    number, old = next((n, m[1]) for n, line in enumerate(text.split("\n"), 1) if (m := re.match(row, line)))
    new = {"changed-card": spare, "wrong-card-count": ""}.get(code, "77.00")
    assert faults(one_hand(with_line(text, number, old, new)))[0] == (number, code)
