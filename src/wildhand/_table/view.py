"""The table as one player sees it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields, replace
from decimal import Decimal
from itertools import islice
from random import Random
from typing import Any

from wildhand._core.cards import CARD_TEXT, UNKNOWN, card_texts
from wildhand._core.money import to_decimal
from wildhand._core.result import FrozenMap, LazyTuple, Result
from wildhand._errors import PositionError
from wildhand._games.game import Game
from wildhand._machine import Machine, Seat, Sitting
from wildhand._parts.history import Entry
from wildhand._parts.shares import SUIT_NAMES
from wildhand._table.actions import Pending
from wildhand._table.memory import Memory, World, as_known, imagine
from wildhand._table.record import events, holding, legs_by_name, optional_money, street, wild_words
from wildhand._table.results import Event, Holding, PlayedHand, PlayerResult
from wildhand._table.saving import restored_setup, stored_setup


@dataclass(frozen=True)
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
    result: PlayedHand | None = None

    def __getstate__(self) -> dict[str, Any]:
        """The memory is made of plain values, so that a pickle names no private module."""
        stored = {each.name: getattr(self, each.name) for each in fields(self)}
        if memory := vars(self).get("_memory"):
            plain = {"setup": stored_setup(memory.setup), "entries": tuple(map(tuple, memory.entries))}
            stored["_memory"] = {**memory._asdict(), **plain}
        return stored

    def __setstate__(self, stored: dict[str, Any] | list[Any]) -> None:
        if isinstance(stored, list):  # Release 0.1.0 stored its fields in order.
            stored = {each.name: value for each, value in zip(fields(self), stored, strict=False)}
        vars(self).update({each.name: stored.get(each.name, each.default) for each in fields(self)})
        if memory := stored.get("_memory"):
            setup, entries = restored_setup(memory["setup"]), [Entry(*entry) for entry in memory["entries"]]
            vars(self)["_memory"] = Memory(**{**memory, "setup": setup, "entries": entries})


_new, _new_tuple = object.__new__, tuple.__new__  # They skip the constructors, which are slow.


class _Part:
    """A field that is made when first read, from the table with the hidden cards gone and from the memory."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, view: View | None, owner: type) -> object:
        if view is None:
            return self
        held = view.__dict__
        value = held[self._name] = _PARTS[self._name](held["_seen"], held["_memory"])
        return value


_PARTS: dict[str, Callable[[Machine, Memory], object]] = {
    "player": lambda seen, own: None if own.viewer is None else own.setup.names[own.viewer],
    "wild": lambda seen, own: wild_words(seen.wild if own.viewer is None else seen.seats[own.viewer].wild),
    "trump": lambda seen, own: None if seen.trump is None else SUIT_NAMES[seen.trump],
    "players": lambda seen, own: tuple([holding(seen, seat) for seat in seen.seats]),
    "stacks": lambda seen, own: FrozenMap({seat.name: optional_money(seat.stack) for seat in seen.seats}),
    "events": lambda seen, own: events(seen, own.entries),
    "waiting_for": lambda seen, own: seen.request and own.setup.names[seen.request.seat or 0],
    "legs": lambda seen, own: legs_by_name(seen),
}
for _field in fields(View):
    setattr(View, _field.name, _Part(_field.name))


def view(
    sitting: Sitting, game: Game, viewer: int | None, pending: Pending | None, result: PlayedHand | None
) -> View:
    seen, entries, dealt, turns = sitting.recall(viewer)
    made, memory = _new(View), _new_tuple(Memory, (game, seen.setup, viewer, entries, dealt, turns))
    held = made.__dict__
    held["_seen"], held["_memory"], held["pending"] = seen, memory, pending
    # Nearly every view has these read, and making them here costs a fraction of making them on demand.
    held["cards"], held["board"] = seen.glance(viewer, CARD_TEXT)
    held["pot"], held["street"] = to_decimal(seen.pot), sitting.machine.streets[-1].name
    held["result"] = result and _as_seen(result, sitting, seen, memory)
    return made


def memory_of(view: View) -> Memory:
    if not isinstance(view, View):
        raise PositionError(f"a player's view is needed, from Table.view, not {type(view).__name__}")
    memory: Memory | None = vars(view).get("_memory")
    if memory is None:
        raise PositionError(
            "this view does not remember its deal: it was altered, or stored by release 0.1.0"
        )
    return memory


def world_of(view: View, rng: Random) -> World:
    """One whole deal, every card known, that would give this view."""
    return imagine(memory_of(view), [seat.cards for seat in view.players], rng)


def position_of(view: View, rng: Random) -> Machine:
    """The position as the player knows it, with no events: each card that they have not seen is unknown.

    Cards that they have seen and lost track of, such as those passed on again, lie in one of their possible
    places, which `rng` chooses. The others have yet to make any choice that is still secret.
    """
    return as_known(memory_of(view), world_of(view, rng))


def _as_seen(result: PlayedHand, sitting: Sitting, seen: Machine, memory: Memory) -> PlayedHand:
    entries = iter(memory.entries)
    logs = [
        (
            log.name,
            log.opener,
            sitting.shown(log.table, memory.viewer),
            list(islice(entries, len(log.entries))),
        )
        for log in sitting.machine.streets
    ]
    return replace(
        result,
        players=tuple(map(_player_as_seen, result.players, seen.seats)),
        streets=LazyTuple(lambda: tuple([street(at, *log) for at, log in enumerate(logs)])),
    )


def _player_as_seen(player: PlayerResult, seat: Seat) -> PlayerResult:
    player = replace(player, cards=card_texts(seat.cards), wild=wild_words(seat.wild))
    if UNKNOWN not in seat.cards:
        return player
    return replace(player, high=None, low=None, holds=FrozenMap({}), hands=FrozenMap({}))
