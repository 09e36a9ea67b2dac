"""A hand spelt out: its name, its best five cards, and what each wild plays as."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, total_ordering

from wildhand._core.cards import JOKERS, card_texts
from wildhand._core.result import Result
from wildhand._errors import CardCountError
from wildhand._native import (
    Wilds,
    card_numbers,
    evaluate,
    evaluate_low,
    high_strength,
    low_strength,
    wild_mask,
    wild_names,
)
from wildhand._scoring.names import CATEGORIES, high_name, low_category, low_name

_JOKER_BITS = sum(1 << joker for joker in JOKERS)
_SUITS_BEST_FIRST = (3, 2, 1, 0)
# The layout of a strength, from strength.h.
_CATEGORY_AT = 20
_DIGITS_AT = (16, 12, 8, 4, 0)


@total_ordering
@dataclass(frozen=True, slots=True, eq=False)
class Hand(Result):
    """The best five cards, or all of fewer. The better hand is the greater, and hands that tie are equal."""

    value: int | None
    category: str
    name: str
    cards: tuple[str, ...]
    plays_as: tuple[str, ...]
    wild: tuple[str, ...]
    _low: bool = field(repr=False)
    _strength: int = field(repr=False)

    def __str__(self) -> str:
        return self.name

    def __hash__(self) -> int:
        return hash((self._low, self._strength))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        return self._low == other._low and self._strength == other._strength

    def __lt__(self, other: "Hand") -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        if self._low != other._low:
            raise TypeError("a high hand and a low hand cannot be compared")
        return self._strength < other._strength


def best_hand(
    cards: str | bytes | Iterable[object],
    wild: str | Wilds | Iterable[object] | None = None,
    *,
    low: bool = False,
) -> Hand:
    """The best high hand in 1 to 54 cards or, with `low`, the best ace-to-five low."""
    return describe(card_numbers(cards), wild_mask(wild), low=bool(low))


def describe(cards: Sequence[int], mask: int, *, low: bool = False) -> Hand:
    if not cards:
        raise CardCountError("too few cards: a hand needs at least one")
    strength = (low_strength if low else high_strength)(cards, mask)
    category, name, ranks = _read_strength(strength, low)
    wilds = [card for card in cards if (mask | _JOKER_BITS) >> card & 1]
    naturals = [card for card in cards if card not in wilds]
    if category in ("flush", "straight_flush"):
        held, played = _suited_five(ranks, naturals, wilds)
    else:
        held, played = _unsuited_five(ranks, naturals, wilds)
    spec = _wilds(mask)
    value = (evaluate_low if low else evaluate)(cards, spec[0]) if len(cards) >= 5 else None
    return Hand(value, category, name, card_texts(held), card_texts(played), spec[1], low, strength)


@lru_cache(maxsize=256)
def _wilds(mask: int) -> tuple[Wilds, tuple[str, ...]]:
    names = wild_names(mask)
    return Wilds(names), names


@lru_cache(maxsize=4096)
def _read_strength(strength: int, low: bool) -> tuple[str, str, tuple[int, ...]]:
    digits = [digit for at in _DIGITS_AT if (digit := strength >> at & 0xF)]
    if low:
        ranks = tuple((12 - digit) % 13 for digit in digits)
        return low_category(ranks), low_name(ranks), ranks
    category, ranks = CATEGORIES[strength >> _CATEGORY_AT], tuple(digit - 1 for digit in digits)
    return category, high_name(category, ranks), ranks


def _suited_five(ranks: Sequence[int], naturals: list[int], wilds: list[int]) -> tuple[list[int], list[int]]:
    """The cards held and played, in the suit that needs the fewest wilds."""
    suits = ([4 * rank + suit for rank in ranks] for suit in _SUITS_BEST_FIRST)
    played = max(suits, key=lambda five: (sum(card in naturals for card in five), len({*five} & {*wilds})))
    return _fill([card if card in naturals or card in wilds else None for card in played], wilds), played


def _unsuited_five(
    ranks: Sequence[int], naturals: list[int], wilds: list[int]
) -> tuple[list[int], list[int]]:
    """The cards held and played. A wild plays as itself where its own rank is wanted."""
    unused = naturals + wilds
    own = [_take(unused, rank) for rank in ranks]
    held = _fill(own, wilds)
    played: list[int] = []
    for rank, card in zip(ranks, own, strict=True):
        played.append(_stand_in(rank, [*own, *played], held) if card is None else card)
    return held, played


def _take(cards: list[int], rank: int) -> int | None:
    for card in cards:
        if card >> 2 == rank:
            cards.remove(card)
            return card
    return None


def _fill(own: list[int | None], wilds: list[int]) -> list[int]:
    spare = (wild for wild in wilds if wild not in own)
    return [next(spare) if card is None else card for card in own]


def _stand_in(rank: int, taken: list[int | None], held: list[int]) -> int:
    """A card of this rank that is not in the five yet, unless five of a kind leaves none."""
    return min(
        (4 * rank + suit for suit in _SUITS_BEST_FIRST), key=lambda card: (card in taken, card in held)
    )
