"""What the machine asks for, and what it is given."""

from enum import IntFlag, StrEnum
from typing import NamedTuple

from wildhand._parts.shares import SUIT_NAMES
from wildhand._parts.steps import Face


class Ask(StrEnum):
    """In the order of ext/machine/structs.pxi."""

    # Asked of whoever holds the deck.
    CARD = "card"  # With no seat it is for the board, or for trump.
    TURN = "turn"  # The move names the card if it was dealt as unknown.
    SHOWDOWN = "showdown"  # After a "muck" for one seat, it is asked again.
    # Asked of a player.
    BET = "bet"
    FEE = "fee"
    FACE = "face"
    DRAW = "draw"
    DISCARD = "discard"
    GIVE = "give"
    REVEAL = "reveal"
    HIT = "hit"
    IN_OR_OUT = "in-or-out"
    TRUMP = "trump"
    TRICK = "trick"
    DECLARE = "declare"


KINDS = {
    Ask.CARD: ("deal",),
    Ask.TURN: ("turn",),
    Ask.SHOWDOWN: ("show", "muck"),
    Ask.FEE: ("pay", "fold"),
    Ask.FACE: ("up", "down"),
    Ask.DRAW: ("discard",),
    Ask.DISCARD: ("discard",),
    Ask.GIVE: ("give",),
    Ask.REVEAL: ("reveal",),
    Ask.HIT: ("hit", "pass"),
    Ask.IN_OR_OUT: ("in", "out"),
    Ask.TRUMP: SUIT_NAMES,
    Ask.TRICK: ("play",),
}
"""The kinds of move that answer each. A bet's depend on the betting, and a declaration's on the game."""

DEALERS_ASKS = frozenset({Ask.CARD, Ask.TURN, Ask.SHOWDOWN})
CHOICES_OF_CARDS = frozenset({Ask.DRAW, Ask.DISCARD, Ask.GIVE, Ask.REVEAL, Ask.TRICK})
RAISING = ("bet", "raise")


class Request(NamedTuple):
    ask: Ask
    seat: int | None
    kinds: tuple[str, ...]  # The kinds of move allowed.
    price: int  # What a call, a bring-in or a fee adds; or each card drawn.
    least: int  # The smallest bet or raise, as the round's total; or the fewest cards to choose.
    most: int | None  # The largest, or None for no limit; or the most cards.
    only_ends: bool  # Whether no bet between `least` and `most` is allowed.
    face: Face
    cards: tuple[int, ...]  # The cards to choose from, or the discards that now form the deck.
    extra: bool  # A card that another card earned; for a draw, one more may go beside an ace.


class Move(NamedTuple):
    """An answer to a request. A replay may also answer a bet or a declaration with "skip"."""

    kind: str
    seat: int | None = None  # Who bets, if not the seat that was asked.
    amount: int | None = None  # A bet or raise as the round's total; a bring-in or fee other than the price.
    cards: tuple[int, ...] = ()
    all_in: bool = False  # Says that this emptied a stack whose size was not known.
    line: int | None = None


class Custom(IntFlag):
    """Where houses part from the casino's rules. A table follows none of these, and a replay accepts them.

    They are in the order in which they come up. Pickles and ext/machine/structs.pxi hold these values.
    """

    SHORT_BLIND_SETS_THE_CALL = 1
    SHORT_BRING_IN_SETS_THE_CALL = 2
    POT_COUNTS_BLINDS_AS_POSTED = 4
    POT_ROUNDS_THE_SMALL_BLIND_UP = 8
    RAISE_ON_TOP_OF_A_SHORT_BET = 16  # Under a fixed limit, rather than completing it.
    BIG_BET_ON_ANY_PAIR = 32  # In the stud games that have a low, too.
    ODD_CHIPS_IN_EACH_HALF = 64  # Even when the same players tie for both.
    ODD_CHIPS_BY_SUIT = 128


CASINO = Custom(0)
# What release 0.1.0 dealt by, and so what its write-ups and pickled tables hold.
FIRST_RELEASE = (
    Custom.SHORT_BRING_IN_SETS_THE_CALL
    | Custom.POT_COUNTS_BLINDS_AS_POSTED
    | Custom.RAISE_ON_TOP_OF_A_SHORT_BET
    | Custom.BIG_BET_ON_ANY_PAIR
    | Custom.ODD_CHIPS_IN_EACH_HALF
)


class Setup(NamedTuple):
    """What a deal starts from. Seats run clockwise from the dealer's left, so the dealer is last."""

    names: tuple[str, ...]
    stacks: tuple[int | None, ...] | None = None  # None is a stack with no limit.
    carried: int = 0
    round: int = 1  # Which deal of its game this is.
    dealer: str | None = None  # Needed only once the dealer has dropped out of a restarted game.
    # A hand history gives its forced bets seat by seat, may count antes as bets for side pots, and gives
    # all the odd chips of a tie to one player.
    antes: tuple[int, ...] | None = None
    blinds: tuple[int, ...] | None = None
    antes_are_bets: bool = False
    odd_chips_together: bool = False
    customs: Custom = CASINO
    antes_again: bool = False  # Though this is not the first deal.
    legs: tuple[int, ...] = ()  # Those that each seat has won so far, if any has.
    # Whether players fix the order of the cards that they will reveal. A record tells only the turning.
    fixes_orders: bool = False
