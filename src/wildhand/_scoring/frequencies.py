"""Exact counts of hands by category."""

from collections.abc import Iterable
from itertools import pairwise

from wildhand._core.numbers import whole_number
from wildhand._core.ranking_spec import ranking_number
from wildhand._errors import CardCountError
from wildhand._native import Wilds, census, wild_mask
from wildhand._scoring.names import Category
from wildhand._scoring.ranking import Ranking, numbered


def frequencies(
    size: int,
    wild: str | Wilds | Iterable[object] | None = None,
    *,
    jokers: int = 0,
    ranking: str | Ranking = "high",
    low: bool = False,
) -> dict[Category, int]:
    """How many hands of `size` cards, at most 8, fall in each category, best category first."""
    scale = numbered(ranking_number(ranking, low))
    size = whole_number(size, "the number of cards", scale.hand_size, 8, CardCountError)
    jokers = whole_number(jokers, "the number of jokers", 0, 2, CardCountError)
    by_value = census(size, wild_mask(wild), jokers, scale._number)
    counts = [sum(by_value[first:end]) for first, end in pairwise((*scale.first_values, scale.size + 1))]
    return dict(zip(scale.categories[::-1], counts[::-1], strict=True))
