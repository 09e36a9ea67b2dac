import random
from decimal import Decimal
from fractions import Fraction
from itertools import product

import pytest

import wildhand as wh


@pytest.mark.parametrize(
    ("cards", "targets", "low", "high"),
    [
        ("A A 3", (5, 25), (5, 0), (25, 0)),
        ("Kc Qd 4h", (5, 25), (5, 0), (5, 20)),
        ("10, j", "5/25", (10.5, 5.5), (10.5, 14.5)),
        ("AK", "7/47", (11.5, 4.5), (11.5, 35.5)),
        ("A♠\ufe0f 9", "5 / 15", (10, 5), (10, 5)),
        (["A", 48, wh.Card("2c"), "10h K"], (Decimal("4.5"), 24.5), (14.5, 10), (24.5, 0)),
        (bytes([0, 1]), "3½/33", (4, 0.5), (4, 29)),
    ],
)
def test_totals(cards, targets, low, high):
    result = wh.count(cards, targets)
    assert [(best.total, best.distance) for best in (result.low, result.high)] == [low, high]


def test_every_choice_of_aces_is_tried():
    points = [[n] for n in range(2, 11)] + [[Fraction(1, 2)]] * 3 + [[1, 11]]
    rng = random.Random(1)
    for _ in range(500):
        cards = rng.sample(range(rng.choice([0, 40]), 52), rng.randint(1, 9))
        targets = sorted(rng.sample(range(1, 50), 2))
        totals = [sum(choice) for choice in product(*(points[card // 4] for card in cards))]
        result = wh.count(cards, targets)
        for best, target in zip((result.low, result.high), targets, strict=True):
            assert (best.distance, best.total) == min((abs(total - target), total) for total in totals)


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("", "at least one"),
        ("A 1", "'1' is not a card"),
        ("A 11", "'11' is not a card"),
        ("25", "put spaces"),
        ("A Joker", "no points"),
        ("As 4 As", "As is given twice"),
        ("A A A As Ad", "rank A: a deck has four, not 5"),
        ("A " * 100, "too many"),
        (None, "not NoneType"),
        ([2.0], "not float"),
    ],
    ids=range(10),
)
def test_bad_cards(cards, cause):
    with pytest.raises(wh.CardError, match=cause):
        wh.count(cards)


@pytest.mark.parametrize(
    "targets",
    [
        "5",
        "5/25/45",
        "25/5",
        "5/5",
        "a/b",
        "0/5",
        "-5/25",
        "5.3/25",
        5,
        None,
        b"52",
        (True, 5),
        (5, float("nan")),
        (5, 10**400),
    ],
    ids=range(14),
)
def test_bad_targets(targets):
    with pytest.raises(wh.GameError, match="target"):
        wh.count("A", targets)
