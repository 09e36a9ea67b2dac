"""Why a finding was made, where its code does not say. Rules that weigh findings go by this, not by words."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Flag, auto

from wildhand._table.results import Finding


class Cause(Flag):
    NONE = 0
    # Turns that the text leaves out, and the replay supplies.
    FOLD = auto()
    CALL = auto()
    CHECK = auto()
    BET = auto()
    OTHER_TURN = auto()
    ROUND = auto()
    SUPPLIED = FOLD | CALL | CHECK | BET | OTHER_TURN | ROUND

    UNTOLD_DRAW = auto()
    NAMED_HAND = auto()  # A hand is judged by what it is called, for want of its cards.
    NEEDS_A_WINNER = auto()  # Such a hand may well be better than it is taken to be.
    NO_DECLARATION = auto()
    BAD_DECLARATION = auto()
    EXTRA_CARD = auto()
    OWN_CARD = auto()  # One player has it twice, as when a row is taken for new cards.
    OTHER_CARDS = auto()  # The hand that is told is nothing like the one that was dealt.
    IMPLIED_SUM = auto()  # Later turns show another sum.
    OPENING_LIMIT = auto()  # A round's first bet is not one that the stakes allow.
    MISFIT = auto()  # The words are known, but have no place in the play.
    NO_VERB = auto()  # Cards stand at a draw, with no word on whether they go or come.


@dataclass(frozen=True, slots=True, repr=False)
class _Caused(Finding):
    cause: Cause = Cause.NONE
    who: str | None = None


def caused(found: Finding, cause: Cause, who: str | None = None) -> Finding:
    parts = found.line, found.severity, found.code, found.message, found.card
    return _Caused(*parts, cause, who) if cause else found


def has_cause(found: Finding, cause: Cause, who: str | None = None) -> bool:
    """Whether it has any of these causes, and is about the player, if one is given."""
    return isinstance(found, _Caused) and bool(found.cause & cause) and who in (None, found.who)


def any_with(findings: Iterable[Finding], cause: Cause, who: str | None = None) -> bool:
    return any(has_cause(found, cause, who) for found in findings)


def published(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """The findings as users get them."""
    return tuple(Finding(f.line, f.severity, f.code, f.message, f.card) for f in findings)
