"""Model-written write-ups, and how a replay of one is marked.

Most tell dealt hands (see bench/fact_sheets.py). The rest tell invented ones, with the model's own nets.
`python tests/retold.py` prints how the held-out ones are read, and how planted mistakes are found.
"""

import json
from collections import Counter
from decimal import Decimal
from pathlib import Path
from random import Random

import wildhand as wh
from planting import MISTAKES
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


def planted(texts, rng):
    """For one mistake of each kind that a right text has room for, the codes of the findings."""
    for text in texts:
        (hand,) = wh.replay(text)
        for plant in MISTAKES:
            if changed := plant(text, hand, rng):
                try:
                    yield plant.__name__, changed, [code for _, code in faults(*wh.replay(changed))]
                except wh.WildhandError:
                    yield plant.__name__, changed, ["refused"]


def report(what, texts):
    found = [codes for _, _, codes in planted(texts, Random(1))]
    one = [codes for codes in found if len(codes) == 1]
    vague = sum(codes[0] in _ADMISSIONS for codes in one)
    print(f"{what}: of {len(found)} mistakes, {found.count([])} get no finding and {len(one)} get one;")
    print(f"  {vague} of those say only that the line was not read")


if __name__ == "__main__":
    held_out, right = load(FOLDER / "held_out.jsonl"), []
    for what, texts in (("dealt", held_out), ("invented", load(FOLDER / "held_out_invented.jsonl"))):
        marks = [mark(each["text"], each["nets"]) for each in texts]
        print(f"{len(marks)} {what} hands:", dict(Counter(marks)))
        right += [each["text"] for each, its in zip(texts, marks, strict=True) if its == "right"]
    report("prose", right)
    dealt = (next(wh.deal(each["game"], 4, seed=seed)) for seed, each in enumerate(held_out))
    report("rows", [wh.write_up([hand]) for hand in dealt])
