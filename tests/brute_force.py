"""A slow evaluator that shares nothing with the real one: every five, with every wild as every rank."""

from functools import cache
from itertools import combinations, combinations_with_replacement

SHAPES = [
    [1, 1, 1, 1, 1],
    [2, 1, 1, 1],
    [2, 2, 1],
    [3, 1, 1],
    "straight",
    "flush",
    [3, 2],
    [4, 1],
    "both",
    [5],
]
ALL_FIVES = list(combinations_with_replacement(range(13), 5))


def grouped(ranks):
    order = sorted(ranks, key=lambda rank: (ranks.count(rank), rank), reverse=True)
    return SHAPES.index(sorted(map(ranks.count, set(ranks)), reverse=True)), order


def high_score(ranks, suited):
    shape, order = grouped(ranks)
    if order == [12, 3, 2, 1, 0]:
        order = [3, 2, 1, 0, -1]
    if shape == 0 and order[0] - order[4] == 4:
        return SHAPES.index("both" if suited else "straight"), *order
    return SHAPES.index("flush") if shape == 0 and suited else shape, *order


def low_score(ranks):
    shape, order = grouped([-1 if rank == 12 else rank for rank in ranks])
    return -shape, *(-rank for rank in order)


def numbered(scores):
    return {score: value for value, score in enumerate(sorted(set(scores)), 1)}


HIGH_VALUES = numbered(high_score(ranks, suited) for ranks in ALL_FIVES for suited in (False, True))
LOW_VALUES = numbered(low_score(ranks) for ranks in ALL_FIVES if len(set(ranks)) > 1)


@cache
def best_of_five(ranks, suited):
    """The high and low of these natural ranks, with wilds to make up five."""
    fives = [ranks + extra for extra in combinations_with_replacement(range(13), 5 - len(ranks))]
    high = max(HIGH_VALUES[high_score(five, suited)] for five in fives)
    return high, max(LOW_VALUES.get(low_score(five), 0) for five in fives)


def values(cards, wild_cards=()):
    """The best high and low of five or more card numbers."""
    results = []
    for five in combinations(sorted(cards), 5):
        naturals = [card for card in five if card < 52 and card not in wild_cards]
        results.append(
            best_of_five(tuple(card // 4 for card in naturals), len({card % 4 for card in naturals}) <= 1)
        )
    return max(high for high, _ in results), max(low for _, low in results)
