import json
from collections import Counter
from itertools import chain, combinations
from math import comb
from pathlib import Path

import numpy as np
import pytest

import brute_force
import wildhand as wh
from wildhand._native import census

# Each row credits its source.
PUBLISHED = json.loads(Path(__file__).with_name("published_counts.json").read_text())


def label(row):
    return " ".join(f"{key}={row[key]}" for key in ("cards", "wild", "jokers", "low") if key in row)


def deal_every_hand(size, wild=None, jokers=0, low=False):
    """How many hands get each value from `evaluate_many`."""
    deck = 52 + jokers
    tails = np.fromiter(chain.from_iterable(combinations(range(deck), 5)), np.uint8).reshape(-1, 5)
    hands = np.empty((len(tails), size), np.uint8)
    hands[:, -5:] = tails
    counts = np.zeros(wh.get_ranking("low" if low else "high").size + 1, np.int64)
    for head in combinations(range(deck - 5), size - 5):
        rows = hands[len(hands) - comb(deck - 1 - max(head, default=-1), 5) :]
        rows[:, :-5] = head
        counts += np.bincount(wh.evaluate_many(rows, wild, low=low, threads=1), minlength=len(counts))
    return counts.tolist()


@pytest.mark.parametrize("row", PUBLISHED, ids=label)
def test_published_counts(row):
    counts = wh.frequencies(
        row["cards"], row.get("wild"), jokers=row.get("jokers", 0), low=row.get("low", False)
    )
    assert row["counts"].items() <= counts.items()
    assert sum(counts.values()) == comb(52 + row.get("jokers", 0), row["cards"])
    if "distinct_values" in row:
        assert np.count_nonzero(census(row["cards"], 0, 0, False)) == row["distinct_values"]


@pytest.mark.parametrize("low", [False, True])
@pytest.mark.parametrize(("size", "wild", "jokers"), [(5, "2,Jh,Js,Kh", 2), (6, "Ac,5c,5d,9", 1)])
def test_counting_classes_equals_dealing_every_hand(size, wild, jokers, low):
    assert census(size, wh.Wilds(wild).mask, jokers, low) == deal_every_hand(size, wild, jokers, low)


def test_hands_with_flushes_in_two_suits_count_once():
    """With all but twelve cards wild, every set of naturals can be tried."""
    naturals = [card for card in range(52) if card // 4 in (0, 2, 3, 7, 11, 12) and card % 4 < 2]
    wilds = [card for card in range(52) if card not in naturals]
    expected = Counter()
    for held in range(9):
        for cards in combinations(naturals, held):
            expected[brute_force.values([*cards, *wilds[: 8 - held]], wilds)[0]] += comb(40, 8 - held)
    counts = census(8, sum(1 << card for card in wilds), 0, False)
    assert {value: count for value, count in enumerate(counts) if count} == expected


def test_a_deck_of_nothing_but_wilds():
    assert wh.frequencies(8, list("23456789TJQKA"), jokers=2)["five_of_a_kind"] == comb(54, 8)


@pytest.mark.parametrize(
    "arguments", [{"size": 4}, {"size": 9}, {"size": "7"}, {"jokers": 3}, {"jokers": -1}]
)
def test_bad_arguments(arguments):
    with pytest.raises(wh.CardCountError, match="whole number from"):
        wh.frequencies(**{"size": 5, **arguments})


@pytest.mark.slow
@pytest.mark.parametrize(
    "row",
    [
        *PUBLISHED,
        *({"cards": n, "wild": "3,9,Kh", "jokers": 1, "low": low} for n in (7, 8) for low in (False, True)),
    ],
    ids=label,
)
def test_every_hand_through_each_kernel(path, row):
    """Value by value against the census, which test_published_counts holds to the published figures."""
    wild, jokers, low = row.get("wild"), row.get("jokers", 0), row.get("low", False)
    expected = census(row["cards"], wh.Wilds(wild).mask, jokers, low)
    assert deal_every_hand(row["cards"], wild, jokers, low) == expected
