"""A ranking: its scale of values, its categories and its words. ext/evaluator/rankings.py defines each."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple

from wildhand._core.cards import ACE
from wildhand._core.numbers import whole_number
from wildhand._core.ranking_spec import ranking_number
from wildhand._core.result import Result
from wildhand._native import (
    RANKING_NAMES,
    category_of_strength,
    ranking_facts,
    strength_of_cards,
    strength_of_value,
)
from wildhand._scoring.names import (
    BADUGI_SHAPES,
    LOW_CATEGORIES,
    SHAPES,
    UNPAIRED_LOWS,
    Category,
    high_name,
    low_name,
)

# The layout of a strength, from strength.h.
SHAPE_AT = 20
DIGITS_AT = (16, 12, 8, 4, 0)


class Made(NamedTuple):
    """A strength spelt out. The ranks are in the order that breaks ties."""

    shape: Category
    ranks: tuple[int, ...]
    category: Category
    name: str


@dataclass(frozen=True, slots=True)
class Ranking(Result):
    """A way to rank hands of `hand_size` cards, with values from 1 to `size`. Categories come worst first."""

    name: str
    size: int
    hand_size: int
    categories: tuple[Category, ...]
    first_values: tuple[int, ...]
    _number: int = field(repr=False)
    _method: str = field(repr=False)
    _deck: int = field(repr=False)
    """The set of cards that it takes, without the jokers."""
    _shapes: tuple[Category, ...] = field(repr=False)
    """What a strength's first digit stands for."""
    _ranks: tuple[int, ...] = field(repr=False)
    """What its other digits stand for, from 1."""

    def category(self, value: int) -> Category:
        return self._read_value(value).category

    def describe(self, value: int) -> str:
        """The name of the hands that have this value."""
        return self._read_value(value).name

    def __str__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[Callable[[str], "Ranking"], tuple[str]]:
        return get_ranking, (self.name,)

    @property
    def _is_low(self) -> bool:
        return self._method != "high"

    def _strength(self, cards: Iterable[object], mask: int = 0) -> int:
        """An order over hands of any size."""
        return strength_of_cards(cards, mask, self._number)

    def _read(self, strength: int) -> Made:
        """The strength of one card or more, spelt out."""
        return _made(self._number, strength)

    def _read_value(self, value: int) -> Made:
        value = whole_number(value, f"a value in the {self.name} ranking", 1, self.size)
        return self._read(strength_of_value(value, self._number))


def get_ranking(name: str | Ranking) -> Ranking:
    """The ranking of this name, such as "high", "deuce-to-seven" or "badugi"."""
    return numbered(ranking_number(name))


get_ranking.__module__ = "wildhand"
named = cache(get_ranking)  # For our own names, which are few and need no checking twice.


@cache
def numbered(number: int) -> Ranking:
    facts = ranking_facts(number)
    method, places, best = facts["method"], facts["places"], facts["best_value"]
    shapes = tuple(SHAPES[places.index(place)] for place in range(max(places) + 1))
    ranks = tuple(range(ACE + 1))
    if method != "high":
        ranks = (*ranks[-2::-1], ACE) if facts["ace_plays_low"] else ranks[::-1]
    if method == "badugi":
        shapes = BADUGI_SHAPES
    unpaired = UNPAIRED_LOWS[1:-1] if facts["ace_plays_low"] else UNPAIRED_LOWS[2:]
    categories = {"low": LOW_CATEGORIES[::-1], "lowball": (*shapes[1:-1], *unpaired[::-1])}.get(
        method, shapes
    )

    def category_of(value: int) -> int:
        return category_of_strength(strength_of_value(value, number), number)

    firsts = tuple(
        bisect_left(range(best + 1), place, 1, key=category_of) for place in range(len(categories))
    )
    deck = (1 << 52) - (1 << 4 * facts["lowest_rank"])
    name, hand_size = RANKING_NAMES[number], facts["hand_size"]
    return Ranking(name, best, hand_size, categories, firsts, number, method, deck, shapes, ranks)


@lru_cache(maxsize=8192)
def _made(number: int, strength: int) -> Made:
    ranking = numbered(number)
    shape = ranking._shapes[strength >> SHAPE_AT]
    ranks = tuple(ranking._ranks[digit - 1] for at in DIGITS_AT if (digit := strength >> at & 0xF))
    name = (low_name if ranking._is_low else high_name)(shape, ranks)
    return Made(shape, ranks, ranking.categories[category_of_strength(strength, number)], name)


HIGH, LOW = get_ranking("high"), get_ranking("low")
