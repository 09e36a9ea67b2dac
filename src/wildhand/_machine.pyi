from collections.abc import Iterable, Sequence
from typing import Any, final

from wildhand._core.limits import MAX_AMOUNT as MAX_AMOUNT
from wildhand._parts.history import Entry, Outcome, Status
from wildhand._parts.moves import Custom, Move, Request, Setup
from wildhand._parts.rules import Rules
from wildhand._parts.steps import Face, Op
from wildhand._parts.triggers import CallsOff

COUNT_FIELD_BITS: int  # A count's score is four such fields.
CENSUS_POT: int
TIE_BREAK_BITS: int  # A ranked score is a strength above so many bits.

@final
class Program:
    def __new__(cls, rules: Rules) -> Program: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def ops(self) -> tuple[Op, ...]: ...
    def score(self, share: int, cards: Iterable[int], wild: int) -> int:
        """What a hand of just these cards scores."""
    def total(self, share: int, cards: Iterable[int]) -> int:
        """In half points, the total of these cards that a count share likes best."""

@final
class StreetLog:
    opener: int | None  # Who should have opened.
    def __new__(cls, name: str) -> StreetLog: ...
    @property
    def name(self) -> str: ...
    @property
    def entries(self) -> list[Entry]: ...
    @property
    def table(self) -> Machine:
        """The table as the street left it, once it has."""

@final
class Seat:
    status: Status
    stack: int | None
    declared: str | None
    stands: bool  # Whether the cards of the player's next draw are already in the hand.
    @property
    def index(self) -> int: ...
    @property
    def name(self) -> str: ...
    @property
    def bets(self) -> int:
        """The whole deal's."""
    @property
    def round_bet(self) -> int: ...
    @property
    def dead_money(self) -> int: ...
    @property
    def won(self) -> int: ...
    @property
    def burned(self) -> int: ...
    @property
    def left_too_late(self) -> bool:
        """Whether they left the hand when no bet or "in or out" was still to give them a way out."""
    @property
    def can_bet(self) -> bool: ...
    @property
    def may_only_call(self) -> bool: ...
    @property
    def lacks_openers(self) -> bool: ...
    @property
    def ups(self) -> int:
        """How many up cards the steps have brought, which extra cards are not."""
    @property
    def downs(self) -> int: ...
    @property
    def cards(self) -> tuple[int, ...]: ...
    @property
    def faces(self) -> tuple[Face, ...]: ...
    @property
    def wild(self) -> int:
        """What is wild for this player."""
    @property
    def showing(self) -> tuple[tuple[int, ...], int]:
        """The up cards and the board, with stand-ins for vague ones; and what is wild in them."""
    def lying(self, face: Face) -> tuple[int, ...]: ...
    def playing_cards(self) -> tuple[int, ...]:
        """All but the cards that were neither turned nor told."""
    def tell(self, place: int, card: int, face: Face | None = None) -> None: ...
    def hold(self, cards: Sequence[tuple[int, Face]]) -> None:
        """Replaces the hand. While the deal goes on, an up card stands for the one that fell in its place."""
    def forget_passes(self) -> None: ...
    def best(
        self, share: int, cards: Iterable[int] | None = None, shared_wilds_only: bool = False
    ) -> tuple[int, int, int]:
        """The score for a share, the set of cards that it is of, and what is wild.

        `cards` stand in for the playing cards and then the board. Each is unknown, or real and unique.
        """
    def collect(self, amount: int) -> None: ...
    def burn(self, price: int) -> None: ...
    def muck(self) -> None: ...

@final
class Machine:
    line: int | None  # Where a replay read the latest move.
    settlement: object  # Kept here by whoever pays the deal out. A copy has none.
    pot_complete: bool
    undealt: int
    board: tuple[int, ...]
    def __init__(self, program: Program, setup: Setup, keeps_events: bool = True) -> None: ...
    @property
    def program(self) -> Program: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def setup(self) -> Setup: ...
    @property
    def request(self) -> Request | None:
        """None once the deal is over, and `outcome` is None until then."""
    @property
    def outcome(self) -> Outcome | None: ...
    @property
    def called_off_by(self) -> CallsOff | None: ...
    @property
    def nobody_opened(self) -> bool: ...
    @property
    def streets(self) -> list[StreetLog]:
        """Only a machine that keeps events has them."""
    @property
    def seats(self) -> tuple[Seat, ...]: ...
    @property
    def not_folded(self) -> list[int]: ...
    @property
    def pot(self) -> int: ...
    @property
    def discards(self) -> tuple[int, ...]: ...
    @property
    def ops_done(self) -> int:
        """The place in the program of the operation that is being played."""
    @property
    def up_cards(self) -> tuple[int, ...]:
        """The players', in the order in which they fell."""
    @property
    def trick(self) -> tuple[int, ...]: ...
    @property
    def trick_takers(self) -> tuple[int, ...]: ...
    @property
    def trump(self) -> int | None: ...
    @property
    def wild(self) -> int:
        """What is wild for all."""
    @property
    def wild_is_in_doubt(self) -> bool:
        """Whether a card that decides it was never told."""
    @property
    def betting_rounds(self) -> int: ...
    @property
    def at_issue(self) -> Custom:
        """The customs that would have changed this deal, or did."""
    def apply(self, move: Move) -> None:
        """The move need not be legal, but its kind must answer the request, or be a live seat's "leave"."""
    def deal(self, card: int | None, face: Face) -> None:
        """Answers with a card that may lie another way than asked, or with none if it can be missed."""
    def pick(self, places: Iterable[int]) -> None:
        """Answers a choice of cards with those at these places in the hand."""
    def usual_move(self, declares: bool = False) -> Move:
        """What the policy does. It skips bets, pays, stays in, and unless it `declares` skips that too."""
    def challenge_the_best(self) -> None:
        """Where cards are turned until best, starts that afresh from the player after the best hand."""
    def end(self, is_contested: bool) -> None:
        """Ends the deal with the cards as they lie, unless it was called off."""
    def stop(self) -> None:
        """Ends the deal where it stands, if it is not over."""
    def copy(self, keeps_events: bool = True) -> Machine:
        """Earlier streets are shared with the copy."""
    def seen_by(self, viewer: int | None) -> Machine:
        """A copy, with no events, in which all that a player or an onlooker may not know is unknown."""
    def glance(self, viewer: int | None, texts: dict[int, str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The text of a seat's cards and of the board's. It hides nothing, so ask a `seen_by` copy."""
    def restake(self, dead_money: int, bets: Sequence[int]) -> None:
        """Between betting rounds, replaces all the money in the pot."""
    def comment(self, text: str, seat: int | None = None, line: int | None = None) -> None:
        """Keeps a writer's remark at this point among the events."""
    def follows(self, custom: Custom) -> bool: ...
    def live(self, first: int = 0) -> list[Seat]:
        """The players still in, clockwise from a seat."""
    def not_held(self, cards: Iterable[int]) -> int | None:
        """The first of these that the player who is to choose cards cannot be choosing from."""
    def pots(self) -> list[tuple[int, list[Seat]]]:
        """The main pot and then the side pots, each with its contenders."""
    def judge(
        self, bounds: dict[Seat, Sequence[Sequence[Any]]]
    ) -> tuple[list[tuple[list[Seat], ...]], list[Seat]]:
        """For each share: winners, best hands, and who went both ways and lost, or tied.

        `bounds` has for each contender and share the least and the most scored. If the verdict depends on
        where between them some players are, they come last, and the rest is void.
        """
    def entrants(self, seats: Iterable[Seat], share: int) -> list[Seat]:
        """Those who have not declared against a share."""

@final
class Shoe:
    def __init__(self, deck: Sequence[int], seed: int, on_top: bytes = b"") -> None:
        """`on_top` is dealt first, and may run on into the reshuffles. An unknown card is any."""
    @property
    def stocks(self) -> tuple[bytes, ...]:
        """The deck and each reshuffle so far, whole and in dealing order."""
    @property
    def dealt(self) -> bytes: ...
    def copy(self) -> Shoe: ...
    def serve(self, machine: Machine) -> None:
        """Does the dealer's work until a player must act or the deal is over."""

@final
class Playouts:
    """Plays a position to its end by the policy, and counts how it ends. Each thread needs its own.

    `script` has the cards that are told but not yet dealt, and `dead` those out of play. A range is a seat,
    the sets that its first unknown down cards may be, and their running weights, both as 64-bit numbers.
    """

    def __new__(
        cls,
        machine: Machine,
        script: Sequence[tuple[int | None, int | None, Face, bool, bool, bool]] = (),
        dead: Iterable[int] = (),
        ranges: Iterable[tuple[int, bytes, bytes]] = (),
        side_pots: Sequence[Iterable[int]] = (),
        declares: bool = False,
    ) -> Playouts: ...
    def fits(self, tries: int) -> int:
        """How often hands from the ranges share no card. If never, `sample` would not end."""
    def sample(self, seed: int, block: int, deals: int) -> None:
        """Plays random deals that depend on nothing but the seed and the block."""
    def survey(self, most: int) -> tuple[int, int] | None:
        """How many deals there are and the weight of them all, or None if one is rarer than one in `most`."""
    def enumerate(self, firsts: range, whole: int) -> None:
        """Plays every deal that starts with these picks, of which there are no more than cards in a deck."""
    @property
    def deals(self) -> int: ...
    @property
    def called_off(self) -> int:
        """The weight of the deals that nobody wins."""
    def outs(self) -> list[tuple[int, ...]] | None:
        """If each deal enumerated took one card: by seat, those that win a share."""
    def results(self, pot: int = 0) -> dict[tuple[int, tuple[int | None, ...]], int]:
        """Weights by seat and, for each share or trick, among how many it split it: None if nobody won."""
    def kinds(self) -> dict[tuple[int, int, int], int]:
        """Weights by seat, share and category; -1 stands for a hand that does not qualify."""

@final
class Comparison:
    """Plays a position out after each of one player's moves. All call in a round that has begun, and declare.

    `asked` is the position, then or later, whose request the moves answer; None stands for the policy.
    The results have, for each move, the player's mean share of the pot and mean gain in cents.
    """

    def __new__(
        cls, playouts: Playouts, asked: Machine, seat: int, moves: Sequence[Move | None]
    ) -> Comparison: ...
    def sample(self, seed: int, first: int, deals: int) -> list[tuple[float, float]]:
        """Each move gets the same deals, which depend on nothing but the seed and their numbers."""
    def enumerate(self, most: int) -> list[tuple[float, float]] | None:
        """Over every deal, or None if one is rarer than one in `most`."""

@final
class Census:
    """Plays whole deals. A start is a player's first `size` cards, once so many operations are done.

    `marked` cards keep their suits in a short start, and `by_suits` tells suited starts from others.
    """

    def __new__(
        cls, machine: Machine, opening_ops: int, size: int, marked: int, by_suits: bool
    ) -> Census: ...
    def sample(self, seed: int, block: int, deals: int) -> None: ...
    @property
    def deals(self) -> int: ...
    @property
    def called_off(self) -> int: ...
    def kinds(self) -> dict[tuple[int, int], tuple[int, int, int]]:
        """By share and kind: the hands shown, those that won or tied, and the deals won with one.

        A kind is a category, a card or a total in half points; or -1 for a hand that does not qualify.
        """
    def starts(self) -> dict[tuple[tuple[int, ...], int] | int, tuple[int, int, int]]:
        """How often each was dealt, and the sums of its shares and their squares, in `CENSUS_POT`s.

        A start is its cards and how many suits they match in; or with over four, its strength's top digits.
        """

@final
class Sitting:
    """A machine with a shoe that serves it, and the players' moves so far."""

    def __init__(self, program: Program, setup: Setup, seed: int, on_top: bytes = b"") -> None: ...
    @property
    def machine(self) -> Machine: ...
    @property
    def shoe(self) -> Shoe: ...
    @property
    def moves(self) -> list[Move]:
        """Each with its seat."""
    def copy(self) -> Sitting: ...
    def play(self, move: Move) -> None:
        """The asked player's move, with unknown cards for unseen ones; or any live seat's "leave"."""
    def shown(self, table: Machine, viewer: int | None) -> Machine:
        """As `seen_by`, and the order of a hand does not tell which of its cards were passed."""
    def known_to(self, viewer: int | None, known: int) -> Machine:
        """As `seen_by`, but a set of cards stays known wherever they lie."""
    def recall(self, viewer: int | None) -> tuple[Machine, list[Entry], bytes, list[Any]]:
        """The table as shown, and the events, cards dealt and turns of _table/memory.py."""
