"""Turns a machine into public results."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache
from itertools import repeat
from typing import cast

from wildhand._core.cards import card_texts
from wildhand._core.kinds import EventKind
from wildhand._core.money import to_decimal
from wildhand._core.result import FrozenMap, LazyTuple
from wildhand._games.game import Game, stated_options
from wildhand._machine import Machine, Seat, StreetLog
from wildhand._native import wild_names
from wildhand._parts.cardsets import is_wild
from wildhand._parts.history import Entry, Status
from wildhand._parts.steps import Face
from wildhand._scoring.hand import Hand
from wildhand._table.readings import NO_SCORE, is_low, showing, totals
from wildhand._table.results import Award, Event, Finding, Holding, PlayedHand, PlayerResult, Street
from wildhand._table.settlement import Settlement, settle

wild_words = lru_cache(maxsize=256)(wild_names)


def played_hand(
    machine: Machine,
    game: Game,
    *,
    findings: Iterable[Finding] = (),
    file: str | None = None,
    line: int | None = None,
    rake: int = 0,
    logs: Callable[[], Sequence[StreetLog]] | None = None,
) -> PlayedHand:
    """The deal's result. A deal that is not over is stopped where it stands.

    `logs` gives the streets of a machine that kept no events.
    """
    settlement, setup = settle(machine), machine.setup
    return PlayedHand(
        file=file,
        line=line,
        game=game.name,
        title=game.title,
        options=stated_options(game),
        dealer=setup.dealer or setup.names[-1],
        round=setup.round,
        outcome=settlement.outcome.value,
        wild=wild_words(machine.wild),
        board=card_texts(machine.board),
        carried_in=to_decimal(setup.carried),
        pot=to_decimal(machine.pot),
        pot_complete=machine.pot_complete,
        carried=to_decimal(settlement.carried),
        winners=tuple([seat.name for seat in settlement.winners()]),
        players=player_results(machine, settlement),
        awards=awards(settlement),
        rulings=tuple(settlement.rulings),
        streets=LazyTuple(lambda: _streets(logs() if logs else machine.streets)),
        findings=tuple(sorted(findings, key=lambda finding: finding.line)),
        _game=game,
        rake=to_decimal(rake),
        legs_in=legs_by_name(machine),
        legs=legs_by_name(machine, settlement.legs),
    )


def legs_by_name(machine: Machine, legs: tuple[int, ...] = ()) -> FrozenMap[str, int]:
    """With no legs given, those from before the deal."""
    pairs = zip(machine.setup.names, legs or machine.setup.legs, strict=False)
    return FrozenMap({name: count for name, count in pairs if count})


def player_results(machine: Machine, settlement: Settlement) -> tuple[PlayerResult, ...]:
    return tuple([_player(machine, settlement, seat) for seat in machine.seats])


def awards(settlement: Settlement) -> tuple[Award, ...]:
    return tuple(
        Award(
            pot=payout.pot,
            share=payout.share,
            amount=to_decimal(sum(amount for _, amount in payout.amounts)),
            payouts=FrozenMap({seat.name: to_decimal(amount) for seat, amount in payout.amounts}),
            reason=payout.reason,
        )
        for payout in settlement.payouts
    )


def events(machine: Machine, entries: Iterable[Entry]) -> tuple[Event, ...]:
    return tuple(map(_event, entries, repeat(machine.setup.names), repeat(machine.rules.declarations)))


@lru_cache(maxsize=1024)  # Each view has the events of the last.
def _event(entry: Entry, names: tuple[str, ...], declarations: tuple[str, ...]) -> Event:
    kind, seat, amount, total, cards, text, line, _, about = entry
    if about is not None:
        if kind == "wild":
            text = ",".join(wild_words(about))
        else:
            text = declarations[about] if kind == "declare" else names[about]
    money = optional_money(amount), optional_money(total)
    return Event(
        cast(EventKind, kind), None if seat is None else names[seat], card_texts(cards), *money, text, line
    )


def holding(machine: Machine, seat: Seat) -> Holding:
    held = _holding(seat.name, seat.cards, seat.faces, seat.status, seat.wild, showing(machine, seat))
    return replace(held, totals=FrozenMap(counts)) if (counts := totals(machine, seat)) else held


@lru_cache(maxsize=64)  # Most holdings are the same as on the street before.
def _holding(
    name: str, cards: tuple[int, ...], faces: tuple[Face, ...], status: Status, wild: int, shows: str | None
) -> Holding:
    return Holding(
        name=name,
        cards=card_texts(cards),
        faces=tuple([face.value for face in faces]),
        is_wild=tuple([is_wild(wild, card) for card in cards]),
        folded=not status.is_in,
        showing=shows,
    )


def optional_money(cents: int | None) -> Decimal | None:
    return None if cents is None else to_decimal(cents)


def _streets(logs: Sequence[StreetLog]) -> tuple[Street, ...]:
    return tuple([street(at, log.name, log.opener, log.table, log.entries) for at, log in enumerate(logs)])


def street(index: int, name: str, opener: int | None, table: Machine, entries: Iterable[Entry]) -> Street:
    board, wild = table.board, table.wild
    return Street(
        number=table.rules.first_street + index,
        name=name,
        events=events(table, entries),
        players=tuple([holding(table, seat) for seat in table.seats]),
        board=card_texts(board),
        board_is_wild=tuple([is_wild(wild, card) for card in board]),
        wild=wild_words(wild),
        opener=None if opener is None else table.setup.names[opener],
        pot=to_decimal(table.pot),
    )


def _player(machine: Machine, settlement: Settlement, seat: Seat) -> PlayerResult:
    status, stacks = seat.status, machine.setup.stacks
    firsts: dict[bool, Hand] = {}
    hands: dict[str, Hand] = {}
    holds: dict[str, str] = {}
    readings = [] if status is Status.FOLDED else settlement.judge.readings(seat)
    for share, reading in zip(machine.rules.shares, readings, strict=False):
        if reading.hand:  # The first of each kind, whatever its share is called.
            firsts.setdefault(is_low(reading.hand), reading.hand)
        if reading.hand and reading.most != NO_SCORE:
            hands[share.name] = reading.hand
        if reading.name:
            holds[share.name] = reading.name
    paid = seat.bets + seat.dead_money
    return PlayerResult(
        name=seat.name,
        cards=card_texts(seat.cards),
        wild=wild_words(seat.wild),
        folded=not status.is_in,
        declared=seat.declared,
        high=firsts.get(False),
        low=firsts.get(True),
        holds=FrozenMap(holds),
        stack=optional_money(stacks[seat.index] if stacks else None),
        paid=to_decimal(paid),
        won=to_decimal(seat.won),
        burned=to_decimal(seat.burned),
        net=to_decimal(seat.won - paid - seat.burned),
        hands=FrozenMap(hands),
    )
