"""Where each card of a deal went: what the shows reveal of those that were hidden, and what cannot be."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wildhand._aligner.costs import finding
from wildhand._core.cards import UNKNOWN, card_text, cards_text, could_be, is_known
from wildhand._machine import Machine, Seat
from wildhand._records.record import NEW, SHOWN, Fact
from wildhand._table.results import Finding

_MOST_BURNED = 4  # Once all the others are out, a casino deals the folded cards and the discards again.


class Sighting(NamedTuple):
    holder: int | None
    fact: Fact
    gone: tuple[int, ...]  # The slots of the cards that had been discarded by then.


class Cards:
    """Each card has a slot, which is its place in the order of dealing."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self.dealt: list[int] = []
        self.lines: list[int] = []  # Where each was first told.
        self._holders: list[int | None] = []
        self._thrown: set[int] = set()
        self._thrown_by_name: list[int] = []  # In order. Any others are only guessed at.
        self._folded_at: dict[int | None, int] = {}  # How many cards had been dealt by then.
        self._drew_blind: set[int | None] = set()  # Players whose shows cannot say when each card came.
        self.told_late: dict[int, tuple[int, int]] = {}  # The seat and place of each such card, by slot.

    def add(self, holder: int | None, card: int, line: int) -> int:
        self.dealt.append(card)
        self.lines.append(line)
        self._holders.append(holder)
        return len(self.dealt) - 1

    def fold(self, seat: int | None) -> None:
        self._folded_at[seat] = len(self.dealt)

    def _ever_held(self, holder: int | None) -> list[int]:
        return [slot for slot, whose in enumerate(self._holders) if whose == holder]

    def _held(self, holder: int | None) -> list[int]:
        return [slot for slot in self._ever_held(holder) if slot not in self._thrown]

    def discard(self, seat: Seat, fact: Fact, facts: Sequence[Fact]) -> tuple[list[int], Finding | None]:
        """The places of the cards that a player throws away. Any not named are ones not seen again."""
        held, named = self._held(seat.index), [card for card in fact.cards if is_known(card)]
        mistake = self._fill_in(seat.index, held, held, fact, "discards")
        places = [place for place, slot in enumerate(held) if self.dealt[slot] in named]
        self._thrown_by_name += [held[place] for place in places]
        if (unnamed := (fact.amount or 0) - len(places)) > 0:
            self._drew_blind.add(seat.index)
            seen = {card for f in facts if f.who == seat.name and not f.how & NEW for card in f.cards}
            rest = {place: card for place, card in enumerate(seat.cards) if place not in places}
            places += sorted(rest, key=lambda p: is_known(rest[p]) * (1 + (rest[p] in seen)))[:unnamed]
        self._thrown.update(held[place] for place in places)
        return places, mistake

    def sighting(self, holder: int | None, fact: Fact) -> Sighting:
        return Sighting(holder, fact, tuple(self._thrown_by_name))

    def reveal(self, sighting: Sighting) -> Finding | None:
        """Fills in unknown cards from a show or a mention, which may list them in any order."""
        holder, fact, gone = sighting
        held, verb = self._held(holder), "shows" if fact.how & SHOWN else "is said to have"
        if len(fact.cards) > len(held):
            message = f"{self._name(holder)} {verb} {len(fact.cards)} cards but was dealt {len(held)}"
            return finding(fact.line, "wrong-card-count", message)
        ever = [slot for slot in self._ever_held(holder) if slot not in gone] if self._thrown else held
        return self._fill_in(holder, held, ever, fact, verb)

    def _fill_in(
        self, holder: int | None, held: list[int], ever: list[int], fact: Fact, verb: str
    ) -> Finding | None:
        dealt = self.dealt
        unmatched = [dealt[slot] for slot in ever]
        for at, card in enumerate(fact.cards):
            if card in unmatched:
                unmatched.remove(card)
            elif is_known(card):
                free = [slot for slot in held if not is_known(dealt[slot]) and could_be(dealt[slot], card)]
                if not free:
                    before = cards_text(dealt[slot] for slot in held)
                    message = f"{self._name(holder)} {verb} the {card_text(card)} but was dealt {before}"
                    return finding(fact.line, "changed-card", message, card)
                slot = min(free, key=lambda slot: (dealt[slot] == UNKNOWN, slot not in held[at : at + 1]))
                dealt[slot], self.lines[slot] = card, fact.line
                if holder is not None:
                    self._machine.seats[holder].tell(held.index(slot), card)
                    if holder in self._drew_blind and fact.kind == "cards":
                        self.told_late[slot] = holder, held.index(slot)
        return None

    def _name(self, holder: int | None) -> str:
        return "the board" if holder is None else self._machine.setup.names[holder]

    def add_board(self, board: Fact) -> None:
        """A second run shares its first cards with the first."""
        first = self._machine.board
        shared = next((at for at, card in enumerate(board.cards) if card not in first[at : at + 1]), None)
        for card in () if shared is None else board.cards[shared:]:
            self.add(None, card, board.line)

    def impossible(self) -> Iterator[Finding]:
        deck, known = self._machine.rules.deck, [card for card in self.dealt if is_known(card)]
        if len(set(known)) == len(known) and min(known, default=UNKNOWN) >= deck[0]:
            return
        moments = {
            slot: len(self.dealt) if slot in self.told_late else slot
            for slot, card in enumerate(self.dealt)
            if is_known(card)
        }
        slots: dict[int, int] = {}
        reported = set()
        for new in sorted(moments, key=moments.__getitem__):
            card, old = self.dealt[new], slots.get(self.dealt[new])
            slots[card] = new
            if card in reported:
                continue
            if card not in deck:
                reported.add(card)
                yield finding(
                    self.lines[new], "wrong-card-count", f"this deck has no {card_text(card)}", card
                )
            elif old is not None and not self._came_round(old, moments[new], deck):
                reported.add(card)
                first, second = (self._name(self._holders[slot]) for slot in (old, new))
                message = f"the {card_text(card)} is dealt twice: to {first} and then to {second}"
                yield finding(max(self.lines[old], self.lines[new]), "duplicate-card", message, card)

    def _came_round(self, old: int, moment: int, deck: Sequence[int]) -> bool:
        # All may discard before any draws, so a discard need not come first at the machine.
        is_given_up = old in self._thrown or self._folded_at.get(self._holders[old], moment + 1) <= moment
        return is_given_up and moment >= len(deck) - _MOST_BURNED
