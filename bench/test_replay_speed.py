"""Write-ups: rows as wildhand writes them, and an example, against the release."""

from pathlib import Path

import wildhand as wh

GAMES = ["baseball", "follow-the-queen", "seven-card-stud", "holdem", "five-card-draw", "five-twenty-five"]
EXAMPLES = Path(__file__).resolve().parents[1] / "examples"


def against_the_release(race, release, work, text, **more):
    theirs = release("wh.replay(text)", f"text = {text!r}")
    race(work, lambda: wh.replay(text), "release 0.1.0", theirs, rounds=5, **more)


def test_rows_as_they_are_written(race, release):
    hands = list(wh.deal(GAMES, 5, hands=60, seed=1))
    text = wh.write_up(hands)
    assert not any(hand.findings for hand in wh.replay(text))
    against_the_release(race, release, "Check a hand of written rows", text, target=3, items=len(hands))


def test_a_hand_in_a_columns_layout(race, release):
    text = (EXAMPLES / "baseball.txt").read_text(encoding="utf-8")
    against_the_release(race, release, "Check examples/baseball.txt", text)
