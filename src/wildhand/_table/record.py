"""Turns the engine's state into public results."""

from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from typing import cast

from wildhand._core.cards import UNKNOWN, card_texts
from wildhand._core.kinds import EventKind
from wildhand._core.money import to_decimal
from wildhand._core.result import FrozenMap, LazyTuple
from wildhand._native import wild_names
from wildhand._rules.cardsets import is_wild
from wildhand._rules.game import Game, stated_options
from wildhand._rules.rules import Rules
from wildhand._rules.steps import Face
from wildhand._rules.wilds import Exposed
from wildhand._scoring.partial import are_plain, spread
from wildhand._table.engine import Engine
from wildhand._table.results import Award, Event, Finding, Holding, PlayedHand, PlayerResult, Street
from wildhand._table.settlement import Settlement
from wildhand._table.state import Entry, Seat, SeatSnapshot, State, Status, StreetLog

_wild_names = lru_cache(maxsize=256)(wild_names)


def played_hand(
    engine: Engine,
    game: Game,
    *,
    findings: Iterable[Finding] = (),
    file: str | None = None,
    line: int | None = None,
) -> PlayedHand:
    """The deal's result. A deal that is not over is stopped where it stands."""
    settlement, state = engine.stop(), engine.state
    return PlayedHand(
        file=file,
        line=line,
        game=game.name,
        title=game.title,
        options=stated_options(game),
        dealer=state.setup.dealer or state.seats[-1].name,
        round=state.setup.round,
        outcome=settlement.outcome.value,
        wild=_wild_names(state.table_wild()),
        board=card_texts(state.board),
        carried_in=to_decimal(state.setup.carried),
        pot=to_decimal(state.pot),
        pot_complete=state.pot_complete,
        carried=to_decimal(settlement.carried),
        winners=tuple(seat.name for seat in settlement.winners()),
        players=player_results(state, settlement),
        awards=awards(settlement),
        rulings=tuple(settlement.rulings),
        streets=LazyTuple(lambda: tuple(_street(state, i, log) for i, log in enumerate(state.streets))),
        findings=tuple(sorted(findings, key=lambda finding: finding.line)),
        _game=game,
    )


def player_results(state: State, settlement: Settlement) -> tuple[PlayerResult, ...]:
    return tuple(_player(state, settlement, seat) for seat in state.seats)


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


def event(state: State, entry: Entry) -> Event:
    kind, seat, amount, total, cards, text, line = entry
    player = None if seat is None else state.seats[seat].name
    money = optional_money(amount), optional_money(total)
    return Event(cast(EventKind, kind), player, card_texts(cards), *money, text, line)


def holding(rules: Rules, name: str, seat: SeatSnapshot, exposed: Exposed) -> Holding:
    wild = rules.wild_for_holder(exposed, seat.cards)
    is_showing = Face.UP in seat.faces and rules.shares
    return _holding(name, seat, wild, _showing(rules, seat, exposed) if is_showing else None)


@lru_cache(maxsize=64)  # Most holdings are the same as on the street before.
def _holding(name: str, seat: SeatSnapshot, wild: int, showing: str | None) -> Holding:
    return Holding(
        name=name,
        cards=card_texts(seat.cards),
        faces=tuple([face.value for face in seat.faces]),
        is_wild=tuple([is_wild(wild, card) for card in seat.cards]),
        folded=not seat.status.is_in,
        showing=showing,
    )


def optional_money(cents: int | None) -> Decimal | None:
    return None if cents is None else to_decimal(cents)


def _showing(rules: Rules, seat: SeatSnapshot, exposed: Exposed) -> str | None:
    up = [card for card, face in zip(seat.cards, seat.faces, strict=True) if face is Face.UP]
    scorer, cards = rules.shares[0].scorer, [*up, *exposed.board]
    if scorer.uses_suits and not are_plain(cards):
        cards = spread(cards)
    return None if UNKNOWN in cards else scorer.name(cards, rules.wild_for_holder(exposed, up))


def _street(state: State, index: int, log: StreetLog) -> Street:
    rules, names = state.rules, state.setup.names
    wild = rules.wild_for_all(log.exposed)
    return Street(
        number=rules.first_street + index,
        name=log.name,
        events=tuple([event(state, entry) for entry in log.entries]),
        players=tuple(
            [holding(rules, n, seat, log.exposed) for n, seat in zip(names, log.seats, strict=True)]
        ),
        board=card_texts(log.exposed.board),
        board_is_wild=tuple([is_wild(wild, card) for card in log.exposed.board]),
        wild=_wild_names(wild),
        opener=None if log.opener is None else names[log.opener],
        pot=to_decimal(log.pot),
    )


def _player(state: State, settlement: Settlement, seat: Seat) -> PlayerResult:
    shares = state.rules.shares if seat.status is not Status.FOLDED else ()
    readings = {share.name: settlement.judge.reading(seat, share) for share in shares}
    hands = {share: reading.hand() for share, reading in readings.items()}
    paid = seat.bets + seat.dead_money
    return PlayerResult(
        name=seat.name,
        cards=card_texts(seat.cards),
        wild=_wild_names(state.wild_for(seat.cards)),
        folded=not seat.status.is_in,
        declared=seat.declared,
        high=hands.get("high"),
        low=hands.get("low"),
        holds=FrozenMap({share: name for share, reading in readings.items() if (name := reading.name())}),
        stack=optional_money(state.setup.stacks[seat.index] if state.setup.stacks else None),
        paid=to_decimal(paid),
        won=to_decimal(seat.won),
        burned=to_decimal(seat.burned),
        net=to_decimal(seat.won - paid - seat.burned),
    )
