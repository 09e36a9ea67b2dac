"""What a player's up card can set off. A common card sets off nothing."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from wildhand._core.cards import UNKNOWN, card_text
from wildhand._core.money import money_text
from wildhand._rules.cardsets import has, one_of
from wildhand._rules.steps import Face
from wildhand._rules.wilds import Exposed

_ORDINALS = {1: "An", 2: "A second", 3: "A third"}


@dataclass(frozen=True, slots=True)
class Trigger(ABC):
    cards: int

    def reason_to_call_off(self, exposed: Exposed) -> str | None:
        return None

    @abstractmethod
    def explain(self) -> str: ...

    def _among(self, cards: Sequence[int]) -> list[int]:
        return [card for card in cards if has(self.cards, card)]


@dataclass(frozen=True, slots=True)
class ExtraCard(Trigger):
    face: Face = Face.UP

    def explain(self) -> str:
        again = ", which may itself set something off" if self.face is Face.UP else ""
        return f"An up {one_of(self.cards)} earns another card at once, dealt {self.face}{again}."


@dataclass(frozen=True, slots=True)
class PayOrFold(Trigger):
    """The price is `amount`, or with `matches_pot` the pot, up to `amount` if there is one."""

    amount: int | None
    matches_pot: bool = False

    def price(self, pot: int) -> int:
        if self.amount is None:
            return pot
        return min(pot, self.amount) if self.matches_pot else self.amount

    def explain(self) -> str:
        price = "the pot as it stands"
        if self.amount is not None:
            price = (
                f"{price}, at most {money_text(self.amount)}" if self.matches_pot else money_text(self.amount)
            )
        return f"A player with a new up {one_of(self.cards)} folds or pays {price}."


@dataclass(frozen=True, slots=True)
class CallOff(Trigger):
    """The hand is called off when `count` of the cards have fallen face up."""

    count: int = 1

    def reason_to_call_off(self, exposed: Exposed) -> str | None:
        fallen = self._among(exposed.up_cards)
        if len(fallen) < self.count:
            return None
        which = one_of(self.cards) if self.count > 1 else card_text(fallen[0])
        return f"{_ORDINALS[self.count].lower()} up {which} calls the hand off"

    def explain(self) -> str:
        return f"{_ORDINALS[self.count]} up {one_of(self.cards)} calls the hand off at once."


@dataclass(frozen=True, slots=True)
class CallOffIfNone(Trigger):
    def reason_to_call_off(self, exposed: Exposed) -> str | None:
        if exposed.more_up_cards_to_come or UNKNOWN in exposed.up_cards or self._among(exposed.up_cards):
            return None
        return f"the last up card has fallen with no {one_of(self.cards)} shown"

    def explain(self) -> str:
        return f"If the last up card falls with no {one_of(self.cards)} shown, the hand is called off."
