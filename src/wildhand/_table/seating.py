"""Checks on who sits down, and with how much."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from wildhand._core.limits import MAX_NAME_LENGTH
from wildhand._core.money import Amount, to_cents
from wildhand._core.numbers import whole_number
from wildhand._core.text import listed, printable, quoted
from wildhand._errors import LimitError, PositionError
from wildhand._games.game import Game, check_players, rules_of

Players: TypeAlias = int | Sequence[str]
Stacks: TypeAlias = Amount | Sequence[Amount | None] | Mapping[str, Amount | None] | None
# Everyone at a table and their money, clockwise from the dealer's left. A deal may leave some of them out.
Roster: TypeAlias = tuple[tuple[str, int | None], ...]

_NAMES = "Al Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lee Mo Ned Oz Pam Quin Roy Sue Tom Una Vic Wes Xan Yul Zoe"


def read_seed(seed: object) -> int:
    return int.from_bytes(os.urandom(32)) if seed is None else whole_number(seed, "seed", least=0)


def read_names(players: Players, game: Game) -> tuple[str, ...]:
    if isinstance(players, str | bytes):
        raise PositionError("players is a number, or a list of names")
    if not isinstance(players, Sequence):
        count = whole_number(players, "players", least=0, error=PositionError)
        check_players(game, count)
        return tuple(_NAMES.split()[:count])
    check_players(game, len(players))
    names: dict[str, str] = {}
    for name in players:
        if not isinstance(name, str) or not name.strip():
            raise PositionError("each player needs a name")
        if len(name) > MAX_NAME_LENGTH:
            raise LimitError(f"the name {quoted(name)} is longer than {MAX_NAME_LENGTH} characters")
        if name != printable(name):
            raise PositionError(f"the name {quoted(name)} has a control character in it")
        if name.casefold() in names:
            raise PositionError(f"two players are named {quoted(name)}")
        names[name.casefold()] = name
    return tuple(names.values())


def read_stacks(stacks: Stacks, names: Sequence[str]) -> tuple[int | None, ...]:
    """One amount for all, or one for each player by seat or by name. None is a stack with no limit."""
    if isinstance(stacks, Mapping):
        for name in stacks:
            if name not in names:
                raise PositionError(f"stacks: nobody is named {quoted(str(name))}")
        stacks = [stacks.get(name) for name in names]
    given = stacks.tolist() if stacks is not None and hasattr(stacks, "tolist") else stacks  # From NumPy.
    if isinstance(given, str | bytes) or not isinstance(given, Sequence):
        return (None if given is None else to_cents(given, "stack"),) * len(names)
    if len(given) != len(names):
        raise PositionError(f"there are {len(names)} players but {len(given)} stacks")
    return tuple(None if stack is None else to_cents(stack, "stack") for stack in given)


def seat_of(player: str, names: Sequence[str]) -> int:
    if player not in names:
        raise PositionError(f"nobody is named {quoted(str(player))}; the players are {listed(names)}")
    return names.index(player)


def able_to_play(roster: Iterable[tuple[str, int | None]], game: Game) -> Roster:
    return tuple(pair for pair in roster if pair[1] != 0 or rules_of(game).stakes.bust_play_free)


def next_seating(
    roster: Roster, game: Game, without: Iterable[str] = ()
) -> tuple[Roster, dict[str, int | None]]:
    """The roster once the deal has moved left, and the stacks of those who can play."""
    names = [name for name, _ in roster]
    gone = {seat_of(name, names) for name in ([without] if isinstance(without, str) else without)}
    staying = [pair for seat, pair in enumerate(roster) if seat not in gone]
    seated = able_to_play(staying, game)
    if len(seated) < game.min_players:
        raise PositionError(
            f"{game.title} needs {game.min_players} players with money, and has {len(seated)}"
        )
    check_players(game, len(seated))
    after = staying.index(seated[0]) + 1
    return (*staying[after:], *staying[:after]), dict([*seated[1:], seated[0]])
