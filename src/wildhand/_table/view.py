"""The table as one player sees it."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from wildhand._core.cards import UNKNOWN, card_texts
from wildhand._core.limits import MAX_PLAYERS
from wildhand._core.money import to_decimal
from wildhand._core.result import FrozenMap, Result, with_later_fields
from wildhand._machine import Machine
from wildhand._parts.history import Entry
from wildhand._parts.shares import SUIT_NAMES
from wildhand._table.actions import Pending, menu
from wildhand._table.record import event, holding, legs_by_name, optional_money, wild_words
from wildhand._table.results import Event, Holding

_ONLOOKER = MAX_PLAYERS


@with_later_fields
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
    legs: Mapping[str, int] = FrozenMap({})  # Those won before this deal, by each player who has any.


def view(machine: Machine, viewer: int | None) -> View:
    """All but the events come from a copy in which the hidden cards are gone, so nothing can hint at them."""
    seen, request, names = machine.seen_by(viewer), machine.request, machine.setup.names
    own = None if viewer is None else seen.seats[viewer]
    to_act = request.seat if request else None
    offered = menu(machine) if viewer is not None and viewer == to_act else None
    entries = (entry for street in machine.streets for entry in street.entries)
    return View(
        player=own.name if own else None,
        street=machine.streets[-1].name,
        cards=card_texts(own.cards if own else ()),
        wild=wild_words(own.wild if own else seen.wild),
        board=card_texts(seen.board),
        trump=None if seen.trump is None else SUIT_NAMES[seen.trump],
        pot=to_decimal(seen.pot),
        players=tuple([holding(seen, seat) for seat in seen.seats]),
        stacks=FrozenMap({seat.name: optional_money(seat.stack) for seat in seen.seats}),
        events=tuple([event(machine, _masked(e, _ONLOOKER if viewer is None else viewer)) for e in entries]),
        waiting_for=None if to_act is None else names[to_act],
        pending=offered.pending if offered else None,
        legs=legs_by_name(machine),
    )


def _masked(entry: Entry, viewer: int) -> Entry:
    if not entry.cards:
        return entry
    cards = [
        card if seen >> viewer & 1 else UNKNOWN for card, seen in zip(entry.cards, entry.seen, strict=True)
    ]
    return entry._replace(cards=tuple(cards))
