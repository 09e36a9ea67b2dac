"""The table as one player sees it."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from wildhand._core.cards import UNKNOWN, card_texts
from wildhand._core.money import to_decimal
from wildhand._core.result import FrozenMap, Result
from wildhand._native import wild_names
from wildhand._rules.steps import Face
from wildhand._table.actions import Pending, pending
from wildhand._table.engine import Engine
from wildhand._table.moves import SUIT_NAMES
from wildhand._table.record import event, holding, optional_money
from wildhand._table.results import Event, Holding
from wildhand._table.state import Entry, Outcome, Seat, SeatSnapshot, Status


@dataclass(frozen=True, slots=True)
class View(Result):
    """All that a player may know, with `x` for every other card. `pending` is set on their turn alone."""

    player: str | None
    street: str
    cards: tuple[str, ...]
    wild: tuple[str, ...]
    board: tuple[str, ...]
    trump: str | None
    pot: Decimal
    players: tuple[Holding, ...]
    stacks: Mapping[str, Decimal | None]
    events: tuple[Event, ...]
    waiting_for: str | None
    pending: Pending | None


def view(engine: Engine, viewer: Seat | None) -> View:
    state, request = engine.state, engine.request
    shown_down = engine.settlement is not None and engine.settlement.outcome is Outcome.SHOWDOWN
    seen = [_as_seen(s, s is viewer or (shown_down and s.status is Status.LIVE)) for s in state.seats]
    own = seen[viewer.index].cards if viewer else ()
    exposed = state.exposed()
    to_act = None if request is None or request.seat is None else state.seats[request.seat]
    return View(
        player=viewer.name if viewer else None,
        street=state.streets[-1].name,
        cards=card_texts(own),
        wild=wild_names(state.wild_for(list(own)) if viewer else state.table_wild()),
        board=card_texts(state.board),
        trump=None if state.trump is None else SUIT_NAMES[state.trump],
        pot=to_decimal(state.pot),
        players=tuple(holding(state.rules, seat.name, seen[seat.index], exposed) for seat in state.seats),
        stacks=FrozenMap({seat.name: optional_money(seat.stack) for seat in state.seats}),
        events=tuple(event(state, _masked(e, viewer)) for street in state.streets for e in street.entries),
        waiting_for=to_act.name if to_act else None,
        pending=pending(state, request) if request and viewer and to_act is viewer else None,
    )


def _as_seen(seat: Seat, sees_down_cards: bool) -> SeatSnapshot:
    visible = (Face.UP, Face.DOWN) if sees_down_cards else (Face.UP,)
    cards = [card if face in visible else UNKNOWN for card, face in zip(seat.cards, seat.faces, strict=True)]
    return SeatSnapshot(tuple(cards), tuple(seat.faces), seat.status)


def _masked(entry: Entry, viewer: Seat | None) -> Entry:
    """Cards are hidden unless the kind of event is known to show them."""
    is_public = entry.kind in ("board", "trump", "turn", "play") or entry.text == Face.UP
    is_own = viewer is not None and entry.seat == viewer.index and entry.text != Face.UNSEEN
    return entry if is_public or is_own else entry._replace(cards=(UNKNOWN,) * len(entry.cards))
