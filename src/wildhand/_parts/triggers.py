"""What a player's new up card can set off. A common card sets off nothing."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wildhand._core.cards import card_text
from wildhand._core.money import money_text
from wildhand._parts.cardsets import has, one_of
from wildhand._parts.stakes import Bets
from wildhand._parts.steps import Face

_ORDINALS = {1: "An", 2: "A second", 3: "A third", 4: "A fourth"}


class Effect(NamedTuple):
    """A trigger as the machine reads it. ext/machine/program.pxi lists the codes."""

    code: str
    cards: int
    amount: int | None = None


@dataclass(frozen=True, slots=True)
class Trigger(ABC):
    cards: int

    @abstractmethod
    def effect(self) -> Effect: ...

    @abstractmethod
    def explain(self) -> str: ...


@dataclass(frozen=True, slots=True)
class ExtraCard(Trigger):
    """The card comes after any fee. In a no-peek game, one dealt down joins the pile."""

    face: Face = Face.UP

    def effect(self) -> Effect:
        return Effect("extra-up" if self.face is Face.UP else "extra-down", self.cards)

    def explain(self) -> str:
        again = ", which may itself set something off" if self.face is Face.UP else ""
        return f"An up {one_of(self.cards)} earns another card at once, dealt {self.face}{again}."


@dataclass(frozen=True, slots=True)
class PayOrFold(Trigger):
    """The price is `amount`, or with `matches_pot` the pot, up to `amount` if there is one."""

    amount: int | None
    matches_pot: bool = False
    bets: Bets | None = None  # Stands for the amount until the stakes are known.

    def effect(self) -> Effect:
        return Effect("match-pot" if self.matches_pot else "fee", self.cards, self.amount)

    def explain(self) -> str:
        price = "the pot as it stands"
        if self.amount is not None:
            price = (
                f"{price}, at most {money_text(self.amount)}" if self.matches_pot else money_text(self.amount)
            )
        return f"A player with a new up {one_of(self.cards)} folds or pays {price}."


@dataclass(frozen=True, slots=True)
class CallsOff(Trigger, ABC):
    @abstractmethod
    def reason(self, up_cards: Sequence[int]) -> str:
        """Why it called off the hand in which these cards fell."""


@dataclass(frozen=True, slots=True)
class CallOff(CallsOff):
    """The hand is called off when `count` of the cards, at most four, have fallen face up."""

    count: int = 1

    def effect(self) -> Effect:
        return Effect("call-off", self.cards, self.count)

    def reason(self, up_cards: Sequence[int]) -> str:
        first = next(card for card in up_cards if has(self.cards, card))
        which = one_of(self.cards) if self.count > 1 else card_text(first)
        return f"{_ORDINALS[self.count].lower()} up {which} calls the hand off"

    def explain(self) -> str:
        return f"{_ORDINALS[self.count]} up {one_of(self.cards)} calls the hand off at once."


@dataclass(frozen=True, slots=True)
class CallOffIfNone(CallsOff):
    def effect(self) -> Effect:
        return Effect("call-off-if-none", self.cards)

    def reason(self, up_cards: Sequence[int]) -> str:
        return f"the last up card has fallen with no {one_of(self.cards)} shown"

    def explain(self) -> str:
        return f"If the last up card falls with no {one_of(self.cards)} shown, the hand is called off."
