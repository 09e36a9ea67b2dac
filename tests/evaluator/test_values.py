import csv
import random
from itertools import combinations, combinations_with_replacement
from pathlib import Path

import pytest

import brute_force
import random_hands
import wildhand as wh

high_strength, low_strength = (wh.get_ranking(name)._strength for name in ("high", "low"))

with Path(__file__).with_name("awkward_hands.tsv").open() as file:
    AWKWARD = list(csv.DictReader(file, delimiter="\t"))


def both(cards, wild=None):
    return wh.evaluate(cards, wild), wh.evaluate_low(cards, wild)


@pytest.mark.parametrize("row", AWKWARD, ids=lambda row: row["cards"])
def test_awkward_hands(row):
    assert both(row["cards"], row["wild"]) == (int(row["high"]), int(row["low"]))
    assert wh.best_hand(row["cards"], row["wild"]).category == row["category"]


def test_landmarks():
    highs = ["7c 5d 4c 3c 2c", "As Ks Qs Js Ts", "2c 2d 2h 2s Joker", "Ac Ad Ah As Joker"]
    assert [wh.evaluate(cards) for cards in highs] == [1, 7462, 7463, 7475]
    lows = ["Kc Kd Kh Ks Qc", "8c 7c 6c 5c 4c", "5c 4c 3c 2c Ac"]
    assert [wh.evaluate_low(cards) for cards in lows] == [1, 6120, 6175]


@pytest.mark.parametrize(
    ("size", "hands"), [(5, 3000), (6, 2000), (7, 1500), (8, 1000), (9, 400), (10, 200), (11, 100), (14, 20)]
)
def test_brute_force_agrees(size, hands):
    rng = random.Random(size)
    for _ in range(hands):
        cards, (wild_cards, wilds) = random_hands.hand(rng, size), random_hands.wild_set(rng)
        assert both(cards, wilds) == brute_force.values(cards, wild_cards), (cards, wilds)


@pytest.mark.parametrize("size", range(9, 55))
def test_a_large_hand_is_the_best_of_those_one_card_smaller(size):
    rng = random.Random(size)
    for _ in range(60):
        cards, (_, wilds) = random_hands.hand(rng, size), random_hands.wild_set(rng)
        highs, lows = zip(*(both(fewer, wilds) for fewer in combinations(cards, size - 1)), strict=True)
        assert both(cards, wilds) == (max(highs), max(lows)), (cards, wilds)


@pytest.mark.parametrize("wilds", range(4))
def test_every_flush_entry(wilds):
    """Each set of clubs, against the best of its fives as the brute force scores them."""
    diamonds = [1, 5, 9][:wilds]
    spec = wh.Wilds([random_hands.TEXTS[card] for card in diamonds])
    best = {}
    for size in range(5 - wilds, 14):
        for ranks in combinations(range(13), size):
            smaller = [best[fewer] for fewer in combinations(ranks, size - 1) if fewer in best]
            best[ranks] = max(smaller) if smaller else brute_force.best_of_five(ranks, True)[0]
            assert wh.evaluate([4 * rank for rank in ranks] + diamonds, spec) == best[ranks]


def test_every_strength_entry():
    """Strengths rise with values, one to one."""
    fives = [ranks for ranks in combinations_with_replacement(range(13), 5) if len(set(ranks)) > 1]
    hands = [[4 * rank + place % 4 for place, rank in enumerate(ranks)] for ranks in fives]
    hands += [[4 * rank for rank in ranks] for ranks in combinations(range(13), 5)]
    hands += [[*range(4 * rank, 4 * rank + 4), 52] for rank in range(13)]
    for value, strength, count in ((wh.evaluate, high_strength, 7475), (wh.evaluate_low, low_strength, 6175)):
        pairs = sorted({(strength(cards, 0), value(cards)) for cards in hands})
        assert [value for _, value in pairs] == list(range(1, count + 1))


@pytest.mark.parametrize("size", [5, 6, 7])
def test_phevaluator_agrees_on_natural_hands(size):
    phevaluator = pytest.importorskip("phevaluator")
    rng = random.Random(size)
    for _ in range(5000):
        cards = [card for card in random_hands.hand(rng, size + 2) if card < 52][:size]
        rank = phevaluator.evaluate_cards(*cards)
        assert (wh.to_cactus_kev(wh.evaluate(cards)), wh.from_cactus_kev(rank)) == (rank, wh.evaluate(cards))


@pytest.mark.parametrize(
    ("convert", "bad", "cause"),
    [
        (wh.to_cactus_kev, 7463, "five of a kind"),
        (wh.to_cactus_kev, 0, "from 1 to 7475"),
        (wh.to_cactus_kev, None, "not NoneType"),
        (wh.from_cactus_kev, 7463, "from 1 to 7462"),
        (wh.from_cactus_kev, True, "not bool"),
        (wh.from_cactus_kev, 1.0, "not float"),
    ],
)
def test_what_has_no_cactus_kev_rank(convert, bad, cause):
    with pytest.raises(wh.WildhandError, match=cause):
        convert(bad)
