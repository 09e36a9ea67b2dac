import json
import signal
from collections import Counter
from functools import cache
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


@cache
def fives():
    """Every five of 54 cards, with those of a smaller deck first."""
    falling = np.fromiter(chain.from_iterable(combinations(range(53, -1, -1), 5)), np.uint8)
    return falling.reshape(-1, 5)[::-1]


def deal_every_hand(size, wild=None, jokers=0, low=False):
    """How many hands get each value from `evaluate_many`."""
    deck = 52 + jokers
    tails = deck - 1 - fives()[: comb(deck, 5)][::-1]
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


@pytest.mark.parametrize(
    ("ranking", "size", "wild", "best_first"),
    [
        ("badugi", 4, None, [17160, 154440, 96252, 2873]),
        ("badugi-ace-high", 4, None, [17160, 154440, 96252, 2873]),
        ("short-deck", 5, None, [0, 24, 288, 480, 1728, 6120, 16128, 36288, 193536, 122400]),
        ("three-card", 3, None, [48, 52, 720, 1096, 3744, 16440]),  # Brian Alspach's.
        ("high", 5, "bug", [1, 204, 828, 4368, 7804, 20532, 63360, 138600, 1215024, 1418964]),
    ],
)
def test_counts_in_other_rankings(ranking, size, wild, best_first):
    assert list(wh.frequencies(size, wild, jokers=int(bool(wild)), ranking=ranking).values()) == best_first


@pytest.mark.parametrize("ranking", ["deuce-to-seven", "ace-to-six"])
def test_lowball_counts(ranking):
    counts = wh.frequencies(5, ranking=ranking)
    unpaired = [count for category, count in counts.items() if category.endswith("_high")]
    assert (sum(unpaired), unpaired[:3]) == (1303560, [4080, 14280, 34680])
    assert [counts[category] for category in ("straight", "flush", "straight_flush")] == [9180, 5112, 36]


def test_soko_counts():
    counts = wh.frequencies(5, ranking="soko")
    assert [counts[kind] for kind in ("four_flush", "four_straight", "pair")] == [110940, 92208, 1047552]


@pytest.mark.parametrize("ranking", brute_force.RANKINGS)
@pytest.mark.parametrize(("wild", "jokers"), [("9,Jh,Js,Kh,bug", 2), ("2,A,card:7s", 1)])
def test_each_rankings_census_equals_dealing_every_hand(ranking, wild, jokers):
    scale = wh.get_ranking(ranking)
    deck = np.arange(4 * brute_force.RANKINGS[ranking].lowest_rank, 52 + jokers, dtype=np.uint8)
    hands = deck[fives()[: comb(len(deck), 5)]]
    dealt = np.bincount(wh.evaluate_many(hands, wild, ranking=ranking), minlength=scale.size + 1)
    assert census(5, wh.Wilds(wild).mask, jokers, scale._number) == dealt.tolist()


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer signal")
def test_a_long_count_can_be_interrupted():
    """Ticks that go unheard count as one, so only a count that listens gets as far as the third."""
    ticks = []

    def tick(*_):
        ticks.append(None)
        if len(ticks) == 3:
            raise KeyboardInterrupt

    before = signal.signal(signal.SIGVTALRM, tick)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.05, 0.05)
    try:
        with pytest.raises(KeyboardInterrupt):
            wh.frequencies(8, "Ac,Kd,Qh", ranking="badugi")
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
