"""A deal as some text tells it, whatever the format. It says what was written, not what it must mean."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wildhand._parts.steps import Face

# Subjects that only the table can put a name to. No player's name has a control character.
ONE, SEVERAL, BOARD = "\0one", "\0several", "\0board"

# How a fact is told, as bits. They are plain numbers because the aligner tests them at every step.
PROSE = 1  # In a sentence, and so perhaps a retelling.
DOUBTFUL = 2  # The words may well mean something else.
TO, BY = 4, 8  # The amount is the round's total, or what a raise adds.
ALL_IN = 16
BY_SEAT = 32  # In braces, which hold one player's whole round.
NEW = 64  # Cards that have just come.
SHOWN = 128  # Cards that were hidden until now.
ACTS = 256  # Cards in a row that goes on to an action.
EACH = 512  # A sum that each of several players gets.
SHARED = 1024  # One of several winners.
CHECKED = 2048  # After a check that goes without saying, as in "check-raises".
GUESSED = 4096  # The text does not name the player, so a misfit may be the reader's.
SHE, HE = 8192, 32768  # With the word "he", which stands for either, and for "you" in a chat.
TOSSED = 16384  # The cards might as well have been another player's.

WAGERS = frozenset(
    {"check", "call", "bet", "raise", "fold", "bring-in", "complete", "put", "all-in", "stay", "act"}
)
EXCHANGES = frozenset({"keep", "discard", "draw", "stand"})
STRAY = ("comment", "vague")  # These make nobody a player.
CLAIMS = frozenset({"win", "hand", "burn", "carried", "post", "trick", "sum"})
"""These are checked once the deal is over, and do not move it on."""


class Fact(NamedTuple):
    """One thing that is told: an action by its verb, "cards", a "street", a "pot" or another claim.

    "vague" is a player's doing in words that are not known, and "unread" is a fault in the text.
    """

    kind: str
    line: int
    who: str | None = None
    amount: int | None = None  # Cents; or for an exchange, how many cards.
    cards: tuple[int, ...] = ()
    faces: tuple[Face | None, ...] = ()  # Beside the cards, where the text says how they lie.
    word: str = ""  # A declaration, suit, share, street or hand; a comment; or why the text is unread.
    how: int = 0
    group: int = 0  # Facts of one sentence share it.
    text: str = ""  # The words, to quote them.
    near: tuple[str, ...] = ()  # For cards with no named owner: who was named last, and before that.
    speaker: str = ""  # In a chat, the player whom "he" cannot mean.


def is_in_rows(facts: Iterable[Fact]) -> bool:
    """Whether rows tell most of the betting."""
    turns = [fact.how & PROSE for fact in facts if fact.kind in WAGERS and not fact.how & DOUBTFUL]
    return 2 * sum(turns) <= len(turns)


class Record(NamedTuple):
    facts: Sequence[Fact]
    listed: Sequence[str]  # The players as the text lists them, which rows that go seat by seat follow.
    checks_limits: bool = True  # Whether the stakes were stated.
    narrator: str = ""  # The player whom "he" cannot mean.
