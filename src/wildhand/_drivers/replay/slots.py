"""Each card of a deal, with every line that mentions it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wildhand._core.cards import UNKNOWN, could_be, is_known


class Mention(NamedTuple):
    line: int
    card: int


@dataclass(eq=False, slots=True)
class Slot:
    """One physical card. `card` is the best that the text says of it so far."""

    down: bool = False
    card: int = UNKNOWN
    mentions: list[Mention] = field(default_factory=list)

    def tell(self, line: int, card: int) -> None:
        self.mentions.append(Mention(line, card))
        if could_be(self.card, card):
            self.card = card

    def fits(self, card: int) -> bool:
        return agree(self.card, card)

    def versions(self) -> list[int]:
        """The cards that the text takes this one for, in order. There is one unless it changes."""
        found: list[int] = []
        for _, card in self.mentions:
            at = next((at for at, other in enumerate(found) if agree(card, other)), len(found))
            if at == len(found) or could_be(found[at], card):
                found[at : at + 1] = [card]
        return found

    def likeliest(self) -> int:
        """The first version, unless it stands once against several mentions of another."""
        first, *others = self.versions() or [UNKNOWN]
        if not others:
            return first
        told = Counter(card for _, card in self.mentions if card != UNKNOWN)
        other = max(others, key=told.__getitem__)
        return other if sum(n for card, n in told.items() if agree(card, first)) == 1 < told[other] else first

    @property
    def line(self) -> int:
        """Where the text first gives the card in full, or 0 if it never mentions it."""
        return next((line for line, card in self.mentions if card == self.card), self.first_line)

    @property
    def first_line(self) -> int:
        return self.mentions[0].line if self.mentions else 0


def agree(one: int, other: int) -> bool:
    return could_be(one, other) or could_be(other, one)


def pair_up(slots: Sequence[Slot], cards: Sequence[int]) -> list[int]:
    """For each card, the index of the slot that it is; an index past the end is a new slot.

    People keep a hand in dealing order or sort it as they please, so a card is first looked for in its
    own place, then anywhere. What is left over takes the places that are free.
    """
    if all(slot.fits(card) for slot, card in zip(slots, cards, strict=False)) and not _moved(slots, cards):
        return list(range(len(cards)))
    places: dict[int, int] = {}
    free = list(range(max(len(slots), len(cards))))

    def place(accepts: Callable[[int, int, int], bool]) -> None:
        for at, card in enumerate(cards):
            wanted = (i for i in sorted(free, key=lambda i: i != at) if accepts(at, i, card))
            if at not in places and (index := next(wanted, None)) is not None:
                places[at] = index
                free.remove(index)

    def is_told(index: int, card: int) -> bool:
        return index < len(slots) and UNKNOWN not in (card, slots[index].card) and slots[index].fits(card)

    place(lambda at, index, card: at == index and is_told(index, card))
    place(lambda at, index, card: is_told(index, card))
    place(
        lambda at, index, card: (
            card != UNKNOWN and (index >= len(slots) or slots[index].fits(card)) and len(cards) < len(slots)
        )
    )
    place(lambda at, index, card: True)
    return [places[at] for at in range(len(cards))]


def clashes(slots: Sequence[Slot], cards: Sequence[int]) -> int:
    """How many of the cards differ from what is known of their slots."""
    places = zip(pair_up(slots, cards), cards, strict=True)
    return sum(index < len(slots) and not slots[index].fits(card) for index, card in places)


def tell_all(slots: list[Slot], cards: Sequence[int], line: int, *, down: bool) -> list[Slot]:
    """Records a row's cards in their slots, adding slots for new cards, and returns those that it told."""
    places = pair_up(slots, cards)
    slots += [Slot(down) for _ in range(len(cards) - len(slots))]
    for index, card in zip(places, cards, strict=True):
        slots[index].tell(line, card)
    return [slots[index] for index in places]


def _moved(slots: Sequence[Slot], cards: Sequence[int]) -> bool:
    """Whether a known card stands in the place of an unknown one."""
    held = {slot.card for slot in slots}
    return any(
        is_known(card) and card in held and slot.card != card
        for slot, card in zip(slots, cards, strict=False)
    )
