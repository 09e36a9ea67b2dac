"""Model-written write-ups of dealt hands (see bench/fact_sheets.py), and how a replay of one is marked."""

import json
from decimal import Decimal
from pathlib import Path

import wildhand as wh
from replays import faults

FOLDER = Path(__file__).parent / "replay" / "model_written"
_ADMISSIONS = {"unread-line", "unsure-reading", "unsure-rule"}


def load(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]


def has_the_nets(hand, right):
    """A narrator may go by another name, and a player who put nothing in may go unmentioned."""
    ours = {player.name.casefold(): player.net for player in hand.players if player.net}
    theirs = {name.casefold(): Decimal(net) for name, net in right.items() if Decimal(net)}
    is_named_right = all(theirs[name] == net for name, net in ours.items() if name in theirs)
    return is_named_right and sorted(ours.values()) == sorted(theirs.values())


def mark(text, right):
    """One of right, said (that it was not read), blamed (for a mistake that it lacks) and silent."""
    try:
        hands = wh.replay(text)
    except wh.WildhandError:
        return "said"
    codes = {code for _, code in faults(*hands)}
    if codes - _ADMISSIONS:
        return "blamed"
    if codes:
        return "said"
    return "right" if len(hands) == 1 and has_the_nets(hands[0], right) else "silent"
