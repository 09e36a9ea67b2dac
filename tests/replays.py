"""Short ways to look at a replay."""

from pathlib import Path

import wildhand as wh

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"


def example(name):
    return (EXAMPLES / name).read_text(encoding="utf-8")


def one_hand(text, **flags):
    (hand,) = wh.replay(text, **flags)
    return hand


def faults(*hands):
    """The line and code of each error and warning."""
    return [(f.line, f.code) for hand in hands for f in hand.findings if f.severity != "note"]


def nets(hand):
    return {player.name: str(player.net) for player in hand.players}


def with_line(text, number, old, new):
    lines = text.split("\n")
    assert old in lines[number - 1], lines[number - 1]
    lines[number - 1] = lines[number - 1].replace(old, new, 1)
    return "\n".join(lines)
