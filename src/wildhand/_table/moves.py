"""What the engine asks for, and what it is given."""

from collections.abc import Generator
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from wildhand._rules.steps import Face

SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")


class Ask(StrEnum):
    # Asked of whoever holds the deck.
    CARD = "card"  # The move is "deal", with one card. With no seat it is for the board, or for trump.
    TURN = "turn"  # The move is "turn", with the card if it was dealt as unknown.
    SHOWDOWN = "showdown"  # The move is "show", or "muck" for one seat and then it is asked again.
    # Asked of a player.
    BET = "bet"
    FEE = "fee"
    FACE = "face"
    DRAW = "draw"
    HIT = "hit"
    IN_OR_OUT = "in-or-out"
    TRUMP = "trump"
    TRICK = "trick"
    DECLARE = "declare"


DEALERS_ASKS = frozenset({Ask.CARD, Ask.TURN, Ask.SHOWDOWN})


class Request(NamedTuple):
    ask: Ask
    seat: int | None
    kinds: tuple[str, ...]  # The kinds of move allowed.
    price: int = 0  # What a call, a bring-in or a fee adds.
    least: int = 0  # The smallest bet or raise, as the round's total.
    most: int | None = 0  # The largest, or None for no limit; for a draw, the most cards.
    only_ends: bool = False  # Whether nothing between `least` and `most` is allowed.
    face: Face = Face.DOWN
    cards: tuple[int, ...] = ()  # The cards that may be played, or the discards that now form the deck.
    extra: bool = False  # A card that another card earned; for a draw, one more may go beside an ace.


class Move(NamedTuple):
    """An answer to a request. A replay may also answer a bet or a declaration with "skip"."""

    kind: str
    seat: int | None = None  # Who bets, if not the seat that was asked.
    amount: int | None = None  # A bet or raise as the round's total; a bring-in or fee other than the price.
    cards: tuple[int, ...] = ()
    all_in: bool = False  # Says that this emptied a stack whose size was not known.
    line: int | None = None


class Objection(NamedTuple):
    """Why a move is illegal. A replay can leave out the `limit` kind where no stakes were stated."""

    kind: str  # "turn", "action", "limit" or "stack"
    message: str


Flow: TypeAlias = Generator[Request, Move, None]
