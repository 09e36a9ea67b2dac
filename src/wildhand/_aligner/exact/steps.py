"""A pass keeps no events, since few callers want them. It keeps its steps, which give them on request."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from wildhand._aligner.exact.cards import Cards
from wildhand._core.cards import UNKNOWN
from wildhand._machine import Machine, StreetLog
from wildhand._parts.history import Entry
from wildhand._parts.moves import Move


class Discard(NamedTuple):
    places: Sequence[int]
    line: int


class Muck(NamedTuple):
    seat: int
    line: int


class Opener(NamedTuple):
    seat: int


Step: TypeAlias = int | Move | Discard | Muck | Opener | Entry
"""A number is the slot of a card that is dealt, and an entry is a comment."""


def streets_of(played: Machine, undealt: int, steps: Sequence[Step], cards: Cards) -> list[StreetLog]:
    """The deal played again, so that cards which were shown late are there from the start."""
    machine = Machine(played.program, played.setup)
    machine.undealt = undealt
    for step in steps:
        if isinstance(step, int):
            card = UNKNOWN if step in cards.told_late else cards.dealt[step]
            machine.apply(Move("deal", cards=(card,), line=cards.lines[step]))
        elif isinstance(step, Move):
            for slot, (seat, place) in cards.told_late.items() if step.kind == "show" else ():
                machine.seats[seat].tell(place, cards.dealt[slot])
            machine.apply(step)
        elif isinstance(step, Discard):
            machine.line = step.line
            machine.pick(step.places)
        elif isinstance(step, Muck):
            machine.line = step.line
            machine.seats[step.seat].muck()
        elif isinstance(step, Opener):
            machine.streets[-1].opener = step.seat
        else:
            # A comment on a street's last turn belongs to that street.
            begun = [log for log in machine.streets if log.entries] or machine.streets
            begun[-1].entries.append(step)
    machine.stop()
    return machine.streets
