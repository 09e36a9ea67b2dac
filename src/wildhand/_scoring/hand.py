"""A hand spelt out: its name, the cards that count, and what each wild plays as."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, total_ordering
from typing import Any

from wildhand._core.cards import card_texts
from wildhand._core.ranking_spec import ranking_number
from wildhand._core.result import Result
from wildhand._errors import CardCountError
from wildhand._native import RANKING_NAMES, Wilds, card_numbers, value_of_strength, wild_mask, wild_names
from wildhand._scoring.names import Category
from wildhand._scoring.playing import held_and_played
from wildhand._scoring.ranking import HIGH, Ranking, numbered


@total_ordering
@dataclass(frozen=True, slots=True, eq=False)
class Hand(Result):
    """The cards that count. The better hand is the greater, and hands that tie are equal."""

    value: int | None
    category: Category
    name: str
    cards: tuple[str, ...]
    plays_as: tuple[str, ...]
    wild: tuple[str, ...]
    _ranking: int = field(repr=False)
    _strength: int = field(repr=False)

    @property
    def ranking(self) -> str:
        return RANKING_NAMES[self._ranking]

    @property
    def wilds_used(self) -> int:
        """The fewest wild cards that make this hand. One that plays as itself counts too."""
        return sum(card == "Joker" or card in self.wild or card[0] in self.wild for card in self.cards)

    def to_dict(self) -> dict[str, Any]:
        return {**Result.to_dict(self), "ranking": self.ranking, "wilds_used": self.wilds_used}

    def __str__(self) -> str:
        return self.name

    def __hash__(self) -> int:
        return hash((self._ranking, self._strength))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        return self._ranking == other._ranking and self._strength == other._strength

    def __lt__(self, other: "Hand") -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        if self._ranking != other._ranking:
            raise TypeError(f"a {self.ranking} hand and a {other.ranking} hand cannot be compared")
        return self._strength < other._strength


def best_hand(
    cards: str | bytes | Iterable[object],
    wild: str | Wilds | Iterable[object] | None = None,
    *,
    ranking: str | Ranking = "high",
    low: bool = False,
) -> Hand:
    """The best hand in 1 to 54 cards. `low=True` is short for `ranking="low"`."""
    return describe(card_numbers(cards), wild_mask(wild), numbered(ranking_number(ranking, low)))


def describe(cards: Sequence[int], mask: int, ranking: Ranking = HIGH) -> Hand:
    if not cards:
        raise CardCountError("too few cards: a hand needs at least one")
    strength = ranking._strength(cards, mask)
    made = ranking._read(strength)
    held, played = map(card_texts, held_and_played(ranking, made, cards, mask))
    value = value_of_strength(strength, ranking._number) if len(cards) >= ranking.hand_size else None
    return Hand(value, made.category, made.name, held, played, _wild_names(mask), ranking._number, strength)


_wild_names = lru_cache(maxsize=256)(wild_names)
