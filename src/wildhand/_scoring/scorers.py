"""The ways to win a share of the pot. A scorer ranks cards, names them, and says why one beat another."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from wildhand._core.cards import SPADES, card_text, rank_of, suit_of
from wildhand._native import card_numbers, high_strength, low_strength
from wildhand._scoring.count import possible_halves
from wildhand._scoring.hand import Hand, describe
from wildhand._scoring.ranking import LOW

NO_SCORE = -1
"""The score of cards that do not qualify. Every other score is zero or more, and higher is better."""

# A showdown asks for each hand several times: for its name, its cards and the reason.
_described = lru_cache(maxsize=64)(describe)
_WORST_EIGHT_LOW = low_strength(card_numbers("8c 7c 6c 5c 4c"), 0)


@dataclass(frozen=True, slots=True)
class Scorer(ABC):
    uses_suits: ClassVar[bool] = True

    @abstractmethod
    def score(self, cards: Sequence[int], wild: int) -> int: ...

    @abstractmethod
    def name(self, cards: Sequence[int], wild: int) -> str: ...

    @abstractmethod
    def explain(self) -> str:
        """Who wins by this scorer, as a phrase."""

    def floor(self, known: Sequence[int], wild: int) -> int:
        """The least that these cards can score with others beside them."""
        return self.score(known, wild)

    def hand(self, cards: Sequence[int], wild: int) -> Hand | None:
        """The poker hand behind the score, if there is one."""
        return None

    def margin(self, winner: int, loser: int) -> str | None:
        """The rule that put one score above another, where the names alone do not show it."""
        return None


@dataclass(frozen=True, slots=True)
class High(Scorer):
    def score(self, cards: Sequence[int], wild: int) -> int:
        return high_strength(list(cards), wild)

    def name(self, cards: Sequence[int], wild: int) -> str:
        return self.hand(cards, wild).name

    def hand(self, cards: Sequence[int], wild: int) -> Hand:
        return _described(tuple(cards), wild)

    def explain(self) -> str:
        return "the best poker hand"


@dataclass(frozen=True, slots=True)
class Low(Scorer):
    eight_or_better: bool = False

    def score(self, cards: Sequence[int], wild: int) -> int:
        strength = low_strength(list(cards), wild)
        if self.eight_or_better and (len(cards) < 5 or strength < _WORST_EIGHT_LOW):
            return NO_SCORE
        return strength

    def floor(self, known: Sequence[int], wild: int) -> int:
        """A card that completes a short hand may pair it."""
        return self.score(known, wild) if len(known) >= 5 else NO_SCORE if self.eight_or_better else 0

    def name(self, cards: Sequence[int], wild: int) -> str:
        return "no qualifying low" if self.score(cards, wild) == NO_SCORE else self.hand(cards, wild).name

    def hand(self, cards: Sequence[int], wild: int) -> Hand:
        return _described(tuple(cards), wild, LOW)

    def explain(self) -> str:
        qualifier = "eight or better; " if self.eight_or_better else ""
        return f"the best ace-to-five low ({qualifier}straights and flushes do not count against it)"


@dataclass(frozen=True, slots=True)
class HighSpade(Scorer):
    """A wild card counts only as what it really is."""

    def score(self, cards: Sequence[int], wild: int) -> int:
        return max((card for card in cards if suit_of(card) == SPADES), default=NO_SCORE)

    def name(self, cards: Sequence[int], wild: int) -> str:
        spade = self.score(cards, wild)
        return "no spade in the hole" if spade == NO_SCORE else f"{card_text(spade)} in the hole"

    def explain(self) -> str:
        return "the highest natural spade"


@dataclass(frozen=True, slots=True)
class Nearest(Scorer):
    """The total nearest to a target, in half points."""

    target: int
    under_always_wins: bool = False
    must_stay_under: bool = False

    uses_suits: ClassVar[bool] = False
    # A score is four fields of this many bits, most telling first, so that plain comparison ranks it.
    _FIELD_BITS: ClassVar[int] = 16
    _FIELD_RULES: ClassVar[tuple[str, ...]] = (
        "any total not over beats any total over",
        "the closest total wins",
        "under beats over",
        "more cards beat fewer",
    )

    def score(self, cards: Sequence[int], wild: int) -> int:
        if self.must_stay_under and self.totals(cards)[0] > self.target:
            return NO_SCORE
        score = 0
        for field in (*self._closeness(self.total(cards)), len(cards)):
            score = score << self._FIELD_BITS | field
        return score

    def floor(self, known: Sequence[int], wild: int) -> int:
        return NO_SCORE if self.must_stay_under else 0

    def totals(self, cards: Sequence[int]) -> range:
        return possible_halves([rank for card in cards if (rank := rank_of(card)) is not None])

    def total(self, cards: Sequence[int]) -> int:
        return max(self.totals(cards), key=self._closeness)

    def name(self, cards: Sequence[int], wild: int) -> str:
        out = ", over the target" if self.score(cards, wild) == NO_SCORE else ""
        return f"{self.total(cards) / 2:g} in {len(cards)} card{'s' * (len(cards) != 1)}{out}"

    def margin(self, winner: int, loser: int) -> str:
        first_difference = ((winner ^ loser).bit_length() - 1) // self._FIELD_BITS
        return self._FIELD_RULES[-1 - first_difference]

    def explain(self) -> str:
        rules = self._FIELD_RULES
        order = f"{rules[0]}; then " if self.under_always_wins else f"at equal distance {rules[2]}; then "
        only = "; a player who must be over is out of it" if self.must_stay_under else ""
        return f"the total closest to {self.target / 2:g} ({order}{rules[3]}{only})"

    def _closeness(self, total: int) -> tuple[bool, int, bool]:
        under = total <= self.target
        return under and self.under_always_wins, (1 << self._FIELD_BITS) - 1 - abs(total - self.target), under
