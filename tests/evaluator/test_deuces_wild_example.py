import runpy
from pathlib import Path

import numpy as np

import wildhand as wh

EXAMPLE = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "deuces_wild.py"))


def test_each_kind_of_hand_is_paid():
    pays = {
        "As Ks Qs Js Ts": 800,
        "2c 2d 2h 2s Ac": 200,
        "As Ks Qs Js 2s": 25,
        "2c 2d 2h 9s 9d": 15,
        "2c Kd 9h 7s 4c": 0,
    }
    hands = np.array([wh.Card.parse(hand) for hand in pays])
    assert EXAMPLE["payouts"](hands).tolist() == list(pays.values())


def test_a_wild_royal_is_kept_and_a_straight_flush_broken():
    assert EXAMPLE["holds"](wh.Card.parse("As Ks Qs Js 2c"))[0] == (25, wh.Card.parse("As Ks Qs Js 2c"))
    # Of 47 cards: the ace, 4 deuces, 6 more spades, and 6 other aces and nines.
    average = (800 + 4 * 25 + 6 * 2 + 6 * 2) / 47
    assert EXAMPLE["holds"](wh.Card.parse("Ks Qs Js Ts 9s"))[0] == (average, wh.Card.parse("Ks Qs Js Ts"))
