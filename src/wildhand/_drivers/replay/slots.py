"""Each card of a deal, with every line that mentions it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wildhand._core.cards import UNKNOWN, could_be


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

    def versions(self) -> dict[int, int]:
        """The cards that the text takes this one for, in order, with how often. One, unless it changes."""
        found: list[tuple[int, int]] = []
        for _, card in self.mentions:
            if card != UNKNOWN:
                at = next((at for at, (other, _) in enumerate(found) if agree(card, other)), len(found))
                known, times = found[at] if at < len(found) else (card, 0)
                found[at : at + 1] = [(card if could_be(known, card) else known, times + 1)]
        return dict(found)

    def likeliest(self) -> int:
        """The first version, unless it stands once against several mentions of another."""
        versions = self.versions() or {UNKNOWN: 0}
        first = next(iter(versions))
        return max(versions, key=versions.__getitem__) if versions[first] == 1 else first

    @property
    def line(self) -> int:
        """Where the text first gives the card in full, or 0 if it never mentions it."""
        return next((line for line, card in self.mentions if card == self.card), self.first_line)

    @property
    def first_line(self) -> int:
        return self.mentions[0].line if self.mentions else 0


def agree(one: int, other: int) -> bool:
    return could_be(one, other) or could_be(other, one)


def cards_in(slots: Iterable[Slot]) -> list[int]:
    return [slot.card for slot in slots]


def differences(known: Sequence[int], cards: Sequence[int]) -> int:
    """How many of the cards differ from the one known in the same place."""
    return sum(not agree(one, other) for one, other in zip(known, cards, strict=False))


def pair_up(known: Sequence[int], cards: Sequence[int]) -> list[int]:
    """For each card, the index of the known card that it is; an index past the end is a new card.

    People sort their down cards as they please, so a card is first looked for in its own place, then
    anywhere. What is left over takes the places that are free.
    """
    if list(known[: len(cards)]) == list(cards):
        return list(range(len(cards)))
    places: dict[int, int] = {}
    free = list(range(max(len(known), len(cards))))

    def is_told(at: int, index: int) -> bool:
        return (
            index < len(known) and UNKNOWN not in (cards[at], known[index]) and agree(known[index], cards[at])
        )

    def has_room(at: int, index: int) -> bool:
        return len(cards) < len(known) and known[index] == UNKNOWN

    tests: tuple[Callable[[int, int], bool], ...] = (
        lambda at, index: at == index and is_told(at, index),
        is_told,
        has_room,
        lambda at, index: True,
    )
    for accepts in tests:
        for at in [at for at in range(len(cards)) if at not in places]:
            if fitting := [index for index in free if accepts(at, index)]:
                places[at] = at if at in fitting else fitting[0]
                free.remove(places[at])
    return [places[at] for at in range(len(cards))]


def clashes(known: Sequence[int], cards: Sequence[int]) -> int:
    """How many of the cards are not among those known, in whatever order."""
    places = zip(pair_up(known, cards), cards, strict=True)
    return sum(index < len(known) and not agree(known[index], card) for index, card in places)


def tell_all(
    slots: list[Slot], cards: Sequence[int], line: int, *, down: bool = False, in_order: bool = False
) -> list[Slot]:
    """Records a row's cards in their slots, adding slots for new cards, and returns those that it told."""
    places = range(len(cards)) if in_order else pair_up(cards_in(slots), cards)
    slots += [Slot(down) for _ in range(len(cards) - len(slots))]
    for index, card in zip(places, cards, strict=True):
        slots[index].tell(line, card)
    return [slots[index] for index in places]
