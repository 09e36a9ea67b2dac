"""One deal as it stands: the seats, the cards and the money."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from wildhand._core.cards import UNKNOWN
from wildhand._rules.rules import Rules
from wildhand._rules.steps import Face
from wildhand._rules.wilds import Exposed
from wildhand._table.customs import CASINO, Custom


class Status(StrEnum):
    LIVE = "live"
    FOLDED = "folded"
    # These two can still win a side pot that no live player is in.
    BEATEN = "beaten"
    MUCKED = "mucked"

    @property
    def is_in(self) -> bool:
        """Whether the player has stayed to the end, or so far."""
        return self in (Status.LIVE, Status.MUCKED)


class Outcome(StrEnum):
    SHOWDOWN = "showdown"
    UNCONTESTED = "uncontested"
    CALLED_OFF = "called-off"
    UNKNOWN = "unknown"  # The winner depends on a card or a suit that was never told.
    UNFINISHED = "unfinished"


class DealEnds(Exception):
    """Leaves the steps of a deal early."""

    def __init__(self, outcome: Outcome, reason: str = "") -> None:
        self.outcome, self.reason = outcome, reason


@dataclass(frozen=True, slots=True)
class Setup:
    """What a deal starts from. Seats run clockwise from the dealer's left, so the dealer is last."""

    names: tuple[str, ...]
    stacks: tuple[int | None, ...] | None = None  # None is a stack with no limit.
    carried: int = 0
    round: int = 1  # Which deal of its game this is. Only the first has antes.
    dealer: str | None = None  # Needed only once the dealer has dropped out of a restarted game.
    # A hand history gives its forced bets seat by seat, may count antes as bets for side pots, and gives
    # all the odd chips of a tie to one player.
    antes: tuple[int, ...] | None = None
    blinds: tuple[int, ...] | None = None
    antes_are_bets: bool = False
    odd_chips_together: bool = False


@dataclass(slots=True, eq=False)
class Seat:
    index: int
    name: str
    stack: int | None = None
    status: Status = Status.LIVE
    cards: list[int] = field(default_factory=list)
    faces: list[Face] = field(default_factory=list)
    ups: int = 0  # Up cards and down cards dealt by the steps, which extra cards are not.
    downs: int = 0
    bets: int = 0  # The whole deal's.
    round_bet: int = 0
    dead_money: int = 0
    locked_at: int | None = None  # The bets up to which a locked player shares the pot.
    declared: str | None = None
    won: int = 0
    burned: int = 0

    def take(self, card: int, face: Face) -> None:
        self.cards.append(card)
        self.faces.append(face)

    def lying(self, face: Face) -> list[int]:
        return [card for card, its_face in zip(self.cards, self.faces, strict=True) if its_face is face]

    def playing_cards(self) -> list[int]:
        """All but the cards that were neither turned nor told."""
        pairs = zip(self.cards, self.faces, strict=True)
        return [card for card, face in pairs if card != UNKNOWN or face is not Face.UNSEEN]

    def spend(self, amount: int) -> int:
        """Takes the amount from the stack, or all that is there, and returns what was taken."""
        if self.stack is None:
            return amount
        amount = min(amount, self.stack)
        self.stack -= amount
        return amount

    @property
    def can_bet(self) -> bool:
        return self.status is Status.LIVE and self.stack != 0 and self.locked_at is None


class Entry(NamedTuple):
    """One thing that happened. `Event` is its public form."""

    kind: str
    seat: int | None = None
    amount: int | None = None
    total: int | None = None
    cards: tuple[int, ...] = ()
    text: str | None = None
    line: int | None = None


class SeatSnapshot(NamedTuple):
    cards: tuple[int, ...]
    faces: tuple[Face, ...]
    status: Status


@dataclass(slots=True)
class StreetLog:
    """A street's events, and the table as the street left it."""

    name: str
    entries: list[Entry] = field(default_factory=list)
    opener: int | None = None  # Who should have opened.
    seats: tuple[SeatSnapshot, ...] = ()
    exposed: Exposed = Exposed((), (), True)  # noqa: RUF009 - It is immutable.
    pot: int = 0


class State:
    def __init__(self, rules: Rules, setup: Setup, customs: Custom = CASINO) -> None:
        self.rules, self.setup, self.customs = rules, setup, customs
        self.at_issue = CASINO  # The customs that would have changed this deal, or did.
        stacks = setup.stacks or (None,) * len(setup.names)
        self.seats = [Seat(i, *seat) for i, seat in enumerate(zip(setup.names, stacks, strict=True))]
        self.board: list[int] = []
        self.up_cards: list[int] = []  # In the order in which they fell.
        self.extra_up_card_owed = False
        self.undealt = len(rules.deck)
        self.discards: list[int] = []
        self.trump: int | None = None
        self.trick: list[int] = []
        self.trick_takers: list[int] = []
        self.streets = [StreetLog("")]
        self.betting_rounds = 0
        self.the_locked_only_call = False
        self.pot_complete = True
        self.line: int | None = None  # Where a replay read the move that is being applied.

    @property
    def pot(self) -> int:
        return self.setup.carried + sum([seat.bets + seat.dead_money for seat in self.seats])

    def follows(self, custom: Custom) -> bool:
        """Asked only where the answer matters, so that a replay knows which other readings to try."""
        self.at_issue |= custom
        return custom in self.customs

    def live(self, first: int = 0) -> list[Seat]:
        """The players still in, clockwise from a seat."""
        first %= len(self.seats)
        return [seat for seat in self.seats[first:] + self.seats[:first] if seat.status is Status.LIVE]

    def alone_in_a_direction(self) -> list[Seat]:
        """One who goes both ways is never locked, having the whole pot at risk."""
        alone = []
        for share in self.rules.shares:
            rivals = [
                seat for seat in self.live() if seat.declared in (share.name, self.rules.both_ways, None)
            ]
            if len(rivals) == 1 and rivals[0].declared == share.name:
                alone += rivals
        return alone

    def may_only_call(self, seat: Seat) -> bool:
        return self.the_locked_only_call and seat in self.alone_in_a_direction()

    def exposed(self) -> Exposed:
        ups = self.rules.up_cards_each
        more = self.extra_up_card_owed or any(s.ups < ups or Face.UNSEEN in s.faces for s in self.live())
        return Exposed(tuple(self.up_cards), tuple(self.board), more)

    def table_wild(self) -> int:
        return self.rules.wild_for_all(self.exposed()) if self.rules.wilds else 0

    def wild_for(self, held: list[int]) -> int:
        """What is wild for a player who holds these cards."""
        return self.rules.wild_for_holder(self.exposed(), held) if self.rules.wilds else 0

    def log(
        self,
        kind: str,
        seat: Seat | None = None,
        *,
        amount: int | None = None,
        total: int | None = None,
        cards: tuple[int, ...] = (),
        text: str | None = None,
    ) -> None:
        entry = Entry(kind, seat.index if seat else None, amount, total, cards, text, self.line)
        self.streets[-1].entries.append(entry)

    def start_street(self, name: str) -> None:
        if self.streets[-1].name:
            self.snapshot()
            self.streets.append(StreetLog(name))
        else:
            self.streets[-1].name = name

    def snapshot(self) -> None:
        street = self.streets[-1]
        street.seats = tuple([SeatSnapshot(tuple(s.cards), tuple(s.faces), s.status) for s in self.seats])
        street.exposed, street.pot = self.exposed(), self.pot

    def drop(self, seat: Seat, status: Status, kind: str) -> None:
        """Takes a player out of the hand, which ends if that leaves one."""
        seat.status = status
        self.log(kind, seat)
        if len(self.live()) == 1:
            raise DealEnds(Outcome.UNCONTESTED)
