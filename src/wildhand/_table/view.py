"""The table as one player sees it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from decimal import Decimal
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, Any

from wildhand._core.cards import UNKNOWN, card_texts
from wildhand._core.money import to_decimal
from wildhand._core.result import FrozenMap, LazyTuple, Result
from wildhand._errors import PositionError
from wildhand._games.game import Game
from wildhand._machine import Machine, Seat, Sitting
from wildhand._parts.history import Entry
from wildhand._parts.shares import SUIT_NAMES
from wildhand._table.actions import Pending
from wildhand._table.memory import Memory, World, as_known, imagine
from wildhand._table.record import event, holding, legs_by_name, optional_money, street, wild_words
from wildhand._table.results import Event, Holding, PlayedHand, PlayerResult
from wildhand._table.saving import restored_setup, stored_setup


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
    result: PlayedHand | None = None
    _memory: Memory | None = field(default=None, compare=False, repr=False)

    if not TYPE_CHECKING:  # Which would then allow any attribute.
        # The table with the hidden cards gone. Most fields are made from it when they are first read.
        _seen: Machine | None = field(default=None, compare=False, repr=False)

        def __getattr__(self, name):
            if name not in _PARTS:
                raise AttributeError(f"'View' object has no attribute {name!r}")
            value = _PARTS[name](self._seen, self._memory)
            _set(self, name, value)
            return value


_set = object.__setattr__
_PARTS: dict[str, Callable[[Machine, Memory], object]] = {
    "player": lambda seen, own: None if own.viewer is None else own.setup.names[own.viewer],
    "cards": lambda seen, own: () if own.viewer is None else card_texts(seen.seats[own.viewer].cards),
    "wild": lambda seen, own: wild_words(seen.wild if own.viewer is None else seen.seats[own.viewer].wild),
    "board": lambda seen, own: card_texts(seen.board),
    "trump": lambda seen, own: None if seen.trump is None else SUIT_NAMES[seen.trump],
    "pot": lambda seen, own: to_decimal(seen.pot),
    "players": lambda seen, own: tuple([holding(seen, seat) for seat in seen.seats]),
    "stacks": lambda seen, own: FrozenMap({seat.name: optional_money(seat.stack) for seat in seen.seats}),
    "events": lambda seen, own: tuple([event(seen, entry) for entry in own.entries]),
    "waiting_for": lambda seen, own: seen.request and own.setup.names[seen.request.seat or 0],
    "legs": lambda seen, own: legs_by_name(seen),
    "result": lambda seen, own: None,
}


def view(
    sitting: Sitting, game: Game, viewer: int | None, pending: Pending | None, result: PlayedHand | None
) -> View:
    seen, entries, dealt, turns = sitting.recall(viewer)
    made, memory = View.__new__(View), Memory(game, seen.setup, viewer, entries, dealt, turns)
    _set(made, "_seen", seen)
    _set(made, "_memory", memory)
    _set(made, "street", sitting.machine.streets[-1].name)
    _set(made, "pending", pending)
    if result:
        _set(made, "result", _as_seen(result, sitting, seen, memory))
    return made


def memory_of(view: View) -> Memory:
    if not isinstance(view, View):
        raise PositionError(f"a player's view is needed, from Table.view, not {type(view).__name__}")
    if view._memory is None:
        raise PositionError("this view was stored by release 0.1.0, whose views do not say what game it is")
    return view._memory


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
    return replace(player, high=None, low=None, holds=FrozenMap({})) if UNKNOWN in seat.cards else player


def _stored(view: View) -> dict[str, Any]:
    """The memory is made of plain values, so that a pickle names no private module."""
    stored = {each.name: getattr(view, each.name) for each in fields(view) if not each.name.startswith("_")}
    if memory := view._memory:
        plain = {"setup": stored_setup(memory.setup), "entries": tuple(map(tuple, memory.entries))}
        stored["_memory"] = {**memory._asdict(), **plain}
    return stored


def _restore(view: View, stored: dict[str, Any] | list[Any]) -> None:
    if isinstance(stored, list):  # Release 0.1.0 stored its fields in order.
        stored = {each.name: value for each, value in zip(fields(view), stored, strict=False)}
    for each in fields(view):
        _set(view, each.name, stored.get(each.name, each.default))
    if memory := stored.get("_memory"):
        setup, entries = restored_setup(memory["setup"]), [Entry(*entry) for entry in memory["entries"]]
        _set(view, "_memory", Memory(**{**memory, "setup": setup, "entries": entries}))


# Early releases of Python 3.11 would replace these if they stood in the class.
View.__getstate__, View.__setstate__ = _stored, _restore  # type: ignore[assignment, attr-defined, method-assign]
