"""What a write-up says, line by line. Nothing here is checked against a game's rules."""

from dataclasses import dataclass, field
from enum import IntEnum, StrEnum, auto
from typing import NamedTuple, TypeAlias


class Verb(StrEnum):
    CHECK = auto()
    BET = auto()
    CALL = auto()
    RAISE = auto()
    FOLD = auto()
    PUT = auto()  # An amount with no verb, or "all in": a bet, a call or a raise as the betting has it.
    POST = auto()
    BRING_IN = auto()
    PAY = auto()
    MUCK = auto()
    DECLARE = auto()
    DISCARD = auto()
    DRAW = auto()
    KEEP = auto()
    STAND = auto()  # "Passes", "stays" and "stands" mean different things in different games.
    STAY = auto()
    PASS = auto()
    TURN = auto()
    IN = auto()
    OUT = auto()
    PLAY = auto()
    BURN = auto()


class Voice(IntEnum):
    """How surely a line is a row, and not prose that retells one."""

    ROW = auto()
    SENTENCE = auto()  # Nothing but actions, in the past tense or several to a line.
    ASIDE = auto()  # A sentence that starts with an action and then says more.


@dataclass(frozen=True, slots=True)
class Act:
    verb: Verb
    amount: int | None = None
    basis: str | None = None  # "to" or "by", where a raise says which.
    cards: tuple[int, ...] = ()
    down: tuple[bool, ...] = ()
    count: int | None = None
    word: str | None = None  # The way declared.
    all_in: bool = False
    after_check: bool = False


class Reading(NamedTuple):
    """One meaning of a hand's name: a high category, "low" or "total", and the ranks or halves named."""

    kind: str
    values: tuple[int, ...] = ()


class HandClaim(NamedTuple):
    text: str
    readings: tuple[Reading, ...]


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    name: str
    alias: str | None = None
    cards: tuple[int, ...] = ()
    down: tuple[bool, ...] = ()
    acts: tuple[Act, ...] = ()
    hands: tuple[HandClaim, ...] = ()
    comment: str = ""
    noted: tuple[HandClaim, ...] = ()  # A hand's name in parentheses.
    braced: bool = False
    shown: bool = False
    voice: Voice = Voice.ROW
    trouble: str | None = None  # Why the rest of the row could not be read.
    follows_prose: bool = False


class Heading(NamedTuple):
    line: int
    kind: str  # "street", "flop", "turn", "river", "first", "draw", "round", "trick", "showdown" or "other".
    number: int | None = None


class Board(NamedTuple):
    line: int
    cards: tuple[int, ...]
    label: str


class Trump(NamedTuple):
    line: int
    suit: int
    card: int | None


class AllAct(NamedTuple):
    """Everyone checks, calls or passes."""

    line: int
    verb: Verb


class PotClaim(NamedTuple):
    line: int
    amount: int
    carried: bool = False
    is_in_a_sentence: bool = False
    bad_start: int | None = None  # What the sum starts from, if it does not add up.


class WinClaim(NamedTuple):
    line: int
    names: tuple[str, ...]
    amount: int | None = None
    part: str | None = None  # "all", "half", "high", "low", "spade", "trick", or "pot" for any other part.
    each: bool = False
    hands: tuple[HandClaim, ...] = ()


class Comment(NamedTuple):
    line: int
    text: str


class Unread(NamedTuple):
    line: int
    message: str


class Prose(NamedTuple):
    line: int
    text: str


class Header(NamedTuple):
    line: int
    key: str
    value: str


class NewDeal(NamedTuple):
    line: int
    title: str


Statement: TypeAlias = Row | Heading | Board | Trump | AllAct | PotClaim | WinClaim | Comment | Unread
Line: TypeAlias = Statement | Prose | Header | NewDeal


@dataclass(slots=True)
class DealText:
    """The lines of one deal. A player has one name throughout."""

    statements: list[Statement] = field(default_factory=list)
    headers: dict[str, Header] = field(default_factory=dict)
    prose: list[Prose] = field(default_factory=list)
    file_headers: list[Header] = field(default_factory=list)  # Those above the first `Game:`.
    lines: dict[int, str] = field(default_factory=dict)  # All its text, whether it was read or not.
    title: str = ""  # What follows a heading such as "Hand 2".

    @property
    def rows(self) -> list[Row]:
        """The rows, without the sentences that only start like one."""
        return [row for row in self.statements if isinstance(row, Row) and row.voice is not Voice.ASIDE]
