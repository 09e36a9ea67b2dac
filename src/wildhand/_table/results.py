"""A deal as callers see it. Each class here is public, and its fields are its JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from wildhand._core.kinds import EventKind
from wildhand._core.result import FrozenMap, Result, with_later_fields
from wildhand._games.game import Game
from wildhand._scoring.hand import Hand


@dataclass(frozen=True, slots=True)
class Event(Result):
    """One thing that happened. `amount` is the money that moved, and `total` the player's for the round."""

    kind: EventKind
    player: str | None
    cards: tuple[str, ...]
    amount: Decimal | None
    total: Decimal | None
    detail: str | None
    line: int | None


@with_later_fields
@dataclass(frozen=True, slots=True)
class Holding(Result):
    """A player's cards at one moment. `faces` and `is_wild` run beside `cards`."""

    name: str
    cards: tuple[str, ...]
    faces: tuple[str, ...]
    is_wild: tuple[bool, ...]
    folded: bool
    showing: str | None
    # For each share that goes to a count, what all the cards add up to, if their ranks are known.
    totals: Mapping[str, float] = field(default=FrozenMap({}), compare=False)


@dataclass(frozen=True, slots=True)
class Street(Result):
    """A street's events, and the table as the street left it. `opener` is who should have opened."""

    number: int
    name: str
    events: tuple[Event, ...]
    players: tuple[Holding, ...]
    board: tuple[str, ...]
    board_is_wild: tuple[bool, ...]
    wild: tuple[str, ...]
    opener: str | None
    pot: Decimal


@with_later_fields
@dataclass(frozen=True, slots=True)
class PlayerResult(Result):
    """A player at the end. `holds` names the cards' worth for each share; `stack` is the starting one."""

    name: str
    cards: tuple[str, ...]
    wild: tuple[str, ...]
    folded: bool
    declared: str | None
    high: Hand | None
    low: Hand | None
    holds: Mapping[str, str]
    stack: Decimal | None
    paid: Decimal
    won: Decimal
    burned: Decimal
    net: Decimal
    # The cards that play for each share that goes by a ranking, if they qualify.
    hands: Mapping[str, Hand] = field(default=FrozenMap({}), compare=False)


@dataclass(frozen=True, slots=True)
class Award(Result):
    """One share of one pot. The main pot is number 0."""

    pot: int
    share: str
    amount: Decimal
    payouts: Mapping[str, Decimal]
    reason: str


@dataclass(frozen=True, slots=True)
class Finding(Result):
    """A mistake or a gap in a write-up."""

    line: int
    severity: str
    code: str
    message: str
    card: str | None = None


@with_later_fields
@dataclass(frozen=True, slots=True, repr=False)
class PlayedHand(Result):
    """One deal. `options` holds those that were stated, and `round` counts the deals of one game."""

    file: str | None
    line: int | None
    game: str
    title: str
    options: Mapping[str, str]
    dealer: str
    round: int
    outcome: str
    wild: tuple[str, ...]
    board: tuple[str, ...]
    carried_in: Decimal
    pot: Decimal
    pot_complete: bool
    carried: Decimal
    winners: tuple[str, ...]
    players: tuple[PlayerResult, ...]
    awards: tuple[Award, ...]
    rulings: tuple[str, ...]
    streets: Sequence[Street]
    findings: tuple[Finding, ...]
    _game: Game = field(compare=False)
    rake: Decimal = Decimal("0.00")
    # The line of a write-up from which the "game", and each option, was taken.
    stated_at: Mapping[str, int] = field(default=FrozenMap({}), compare=False)
    # In a game of legs, who had how many before this deal and after it.
    legs_in: Mapping[str, int] = FrozenMap({})
    legs: Mapping[str, int] = FrozenMap({})
    # For a ledger: whether the sums are a tournament's chips, and what players who changed names were called.
    _is_a_tournament: bool = field(default=False, compare=False)
    _first_names: tuple[tuple[str, str], ...] = field(default=(), compare=False)

    @property
    def rules(self) -> Game:
        """The game as it was played, with its options."""
        return self._game

    def __repr__(self) -> str:
        winners, findings = list(self.winners), len(self.findings)
        return f"<PlayedHand {self.game}: {self.outcome}, pot={self.pot}, {winners=}, {findings=}>"
