"""A table as plain JSON: what it began with and the moves since, which mean the same in every release."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from wildhand._core.money import money_text
from wildhand._core.text import quoted
from wildhand._errors import FileError, WildhandError
from wildhand._games.game import Game, restored_game, rules_of, stored_game
from wildhand._machine import Sitting
from wildhand._parts.moves import Custom, Move, Setup
from wildhand._table.actions import checked
from wildhand._table.seating import Roster, read_names

FORMAT = 1
_PARTS = ("game", "setup", "roster", "seed", "deck", "moves")


class Start(NamedTuple):
    game: Game
    setup: Setup
    seed: int
    on_top: bytes
    roster: Roster

    def sit(self, moves: Sequence[Move] = ()) -> Sitting:
        sitting = Sitting(rules_of(self.game).program, self.setup, self.seed, self.on_top)
        for move in moves:
            sitting.play(move)
        return sitting


def save(start: Start, moves: Sequence[Move]) -> dict[str, Any]:
    """Money and the seed are text, since some readers of JSON round large numbers."""
    parts = {
        "game": stored_game(start.game),
        "setup": stored_setup(start.setup),
        "roster": [[name, _text(stack)] for name, stack in start.roster],
        "seed": f"{start.seed:x}",
        "deck": list(start.on_top),
        "moves": [[move.seat, move.kind, _text(move.amount), list(move.cards)] for move in moves],
    }
    return {"format": FORMAT, **parts, "checks": {name: _check(part) for name, part in parts.items()}}


def load(data: object) -> tuple[Start, Sitting]:
    """Refuses what `save` did not write, and plays the moves under the rules."""
    saved = _intact(data)
    where = ""
    try:
        game, setup = restored_game(saved["game"]), restored_setup(saved["setup"])
        read_names(setup.names, game)
        roster = tuple((name, _cents(stack)) for name, stack in saved["roster"])
        start = Start(game, setup, int(saved["seed"], 16), bytes(saved["deck"]), roster)
        sitting = start.sit()
        for number, (seat, kind, amount, cards) in enumerate(saved["moves"], 1):
            where = f"move {number}: "
            sitting.play(checked(Move(kind, seat, _cents(amount), tuple(cards)), sitting.machine))
    except WildhandError as error:
        raise FileError(f"the saved table cannot be played: {where}{error}") from None
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError) as error:
        raise FileError(f"the saved table is damaged: {where}{error}") from None
    return start, sitting


def stored_setup(setup: Setup) -> dict[str, Any]:
    """What differs from the defaults."""
    stacks = tuple(map(_text, setup.stacks or ()))
    plain = {
        **setup._asdict(),
        "stacks": stacks,
        "carried": _text(setup.carried),
        "customs": int(setup.customs),
    }
    return {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in plain.items()
        if getattr(setup, name) != Setup._field_defaults.get(name)
    }


def restored_setup(stored: Mapping[str, Any]) -> Setup:
    values: dict[str, Any] = {k: tuple(v) if isinstance(v, list) else v for k, v in stored.items()}
    return Setup(**values)._replace(
        stacks=tuple(map(_cents, stored.get("stacks", ()))) or None,
        carried=_cents(stored.get("carried")) or 0,
        customs=Custom(stored.get("customs", 0)),
    )


def _intact(data: object) -> Mapping[str, Any]:
    if not isinstance(data, Mapping):
        raise FileError(f"a saved table is the mapping that to_dict() gave, not {type(data).__name__}")
    number = data.get("format")
    if type(number) is not int or number < 1:
        raise FileError("this is not a saved table: it has no format number")
    if number > FORMAT:
        raise FileError(f"the saved table is in a later format than {FORMAT}, and needs a newer wildhand")
    for name in (*_PARTS, "checks"):
        if name not in data:
            raise FileError(f"the saved table is damaged: {quoted(name)} is missing")
    for name in data.keys() - {"format", "checks", *_PARTS}:
        raise FileError(f"the saved table has been altered: {quoted(str(name))} is not a part of one")
    if not isinstance(data["checks"], Mapping) or data["checks"].keys() != set(_PARTS):
        raise FileError("the saved table is damaged: 'checks' does not have one check for each part")
    for name in _PARTS:
        try:
            is_intact = _check(data[name]) == data["checks"][name]
        except (ValueError, TypeError, RecursionError):
            is_intact = False
        if not is_intact:
            raise FileError(f"the saved table has been altered: {quoted(name)} does not match its check")
    return data


def _check(part: object) -> str:
    return hashlib.sha256(json.dumps(part, sort_keys=True).encode()).hexdigest()[:16]


def _text(cents: int | None) -> str | None:
    return None if cents is None else money_text(cents)


def _cents(text: str | None) -> int | None:
    """Winnings may be past the limit on what a caller gives."""
    cents = None if text is None else int(text.replace(".", ""))
    if _text(cents) != text or (cents or 0) < 0:
        raise ValueError(f"{quoted(str(text))} is not an amount of money")
    return cents
