"""Exact counts of hands by category."""

from collections.abc import Iterable
from math import comb

from wildhand._core.numbers import whole_number
from wildhand._errors import CardCountError
from wildhand._native import Wilds, census, wild_mask
from wildhand._scoring.names import BEST_HIGH, BEST_LOW, CATEGORIES, LOW_CATEGORIES

_HIGH_STARTS = (1, 1278, 4138, 4996, 5854, 5864, 7141, 7297, 7453, 7463)
# The worst value of each category, best category first. A low of n or better takes five of n ranks.
_WORST_HIGHS = dict(zip(reversed(CATEGORIES), reversed(_HIGH_STARTS), strict=True))
_WORST_LOWS = dict(zip(LOW_CATEGORIES, [*(BEST_LOW + 1 - comb(n, 5) for n in range(5, 14)), 1], strict=True))


def frequencies(
    size: int, wild: str | Wilds | Iterable[object] | None = None, *, jokers: int = 0, low: bool = False
) -> dict[str, int]:
    """How many hands of `size` cards, 5 to 8, fall in each category, best category first."""
    size = whole_number(size, "the number of cards", 5, 8, CardCountError)
    jokers = whole_number(jokers, "the number of jokers", 0, 2, CardCountError)
    by_value = census(size, wild_mask(wild), jokers, bool(low))
    counts, end = {}, BEST_HIGH + 1
    for category, worst in (_WORST_LOWS if low else _WORST_HIGHS).items():
        counts[category], end = sum(by_value[worst:end]), worst
    return counts
