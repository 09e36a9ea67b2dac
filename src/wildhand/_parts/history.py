"""What the machine tells of a deal."""

from enum import StrEnum
from typing import NamedTuple


class Status(StrEnum):
    """In the order of ext/machine/structs.pxi, as is `Outcome`."""

    LIVE = "live"
    FOLDED = "folded"
    # These two can still win a side pot that no live player is in.
    BEATEN = "beaten"
    MUCKED = "mucked"

    @property
    def is_in(self) -> bool:
        """Whether the player has stayed to the end, or so far."""
        return self is Status.LIVE or self is Status.MUCKED


class Outcome(StrEnum):
    SHOWDOWN = "showdown"
    UNCONTESTED = "uncontested"
    CALLED_OFF = "called-off"
    UNKNOWN = "unknown"  # The winner depends on a card or a suit that was never told.
    UNFINISHED = "unfinished"


class Entry(NamedTuple):
    """One thing that happened. `Event` is its public form."""

    kind: str
    seat: int | None = None
    amount: int | None = None
    total: int | None = None
    cards: tuple[int, ...] = ()
    text: str | None = None
    line: int | None = None
    seen: tuple[
        int, ...
    ] = ()  # For each card, the set of seats that saw it. The bits past them are onlookers.
    about: int | None = None  # The cards now wild, the seat given to, or the place of a declaration.
