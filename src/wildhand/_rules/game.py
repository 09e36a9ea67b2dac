"""`Game`: a catalogue entry with its options settled."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from decimal import Decimal
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeAlias

from wildhand._core.numbers import shown
from wildhand._core.result import FrozenMap, Result
from wildhand._core.text import printable, quoted, suggestion
from wildhand._errors import GameError, PositionError, WildhandError
from wildhand._rules.catalogue import CATALOGUE, Entry
from wildhand._rules.explain import explain
from wildhand._rules.house import with_house_options
from wildhand._rules.names import entries_in, entry_named
from wildhand._rules.options import Settings
from wildhand._rules.rules import Rules

MIN_PLAYERS = 2


@dataclass(frozen=True, slots=True)
class OptionHelp(Result):
    """What an option means and the values that it takes; capitals stand for a form, such as AMOUNT."""

    meaning: str
    accepts: tuple[str, ...]


@dataclass(frozen=True, slots=True, repr=False)
class Game(Result):
    """A game with its house options settled. Get one from `get_game`."""

    name: str
    title: str
    aliases: tuple[str, ...]
    extends: str
    min_players: int
    max_players: int
    options: Mapping[str, bool | int | str | Decimal]
    option_help: Mapping[str, OptionHelp] = field(compare=False)
    _stated: Mapping[str, str] = field(compare=False)
    _rules: Rules = field(compare=False)

    def explain(self) -> tuple[str, ...]:
        """The rules in plain English, as the options in force make them."""
        return explain(self._rules)

    def __repr__(self) -> str:
        return f"<Game {' '.join([self.name, *(f'{k}={v}' for k, v in self._stated.items())])}>"


def _unpickle(game: Game, state: list[Any]) -> None:
    """A stored game is built afresh, so that it has the options and corrections of this release."""
    name, _, _, extends, *_, stated, _ = state
    fresh = _build(extends, name, tuple(stated.items()))
    for each in fields(Game):
        object.__setattr__(game, each.name, getattr(fresh, each.name))


Game.__setstate__ = _unpickle  # type: ignore[attr-defined]  # Early 3.11 would replace one in the class.

GameLike: TypeAlias = Game | str | os.PathLike[str]


def get_game(name_or_toml_path: GameLike, /, **options: object) -> Game:
    """A catalogue game by name, or a house-rule file, or a `Game`, with any options changed."""
    source = name_or_toml_path
    if isinstance(source, Game):
        return _with_options(source, options) if options else source
    if not isinstance(source, str | os.PathLike):
        raise GameError(f"a game is a name, a TOML file or a Game, not {type(source).__name__}")
    if isinstance(source, str) and not _looks_like_a_file(source):
        name = source if source in CATALOGUE else entry_named(source).name
        return _with_options(_build(name, name, ()), options)
    return _with_options(_from_file(Path(source)), options)


def games() -> tuple[Game, ...]:
    """Every game in the catalogue, with its default options."""
    return tuple(get_game(name) for name in CATALOGUE)


def rules_of(game: Game) -> Rules:
    return game._rules


def stated_options(game: Game) -> Mapping[str, str]:
    """The options that someone set rather than left to their defaults, as `--set` would take them."""
    return game._stated


def check_players(game: Game, count: int) -> None:
    if not game.min_players <= count <= game.max_players:
        raise PositionError(
            f"{game.title} takes {game.min_players} to {game.max_players} players, not {shown(count)}"
        )


def _looks_like_a_file(name: str) -> bool:
    if name.lower().endswith(".toml"):
        return True
    return not entries_in(name) and os.path.isfile(name)  # noqa: PTH113 - Path raises on impossible names.


def _from_file(path: Path) -> Game:
    from wildhand._rules.housefile import read_house_file  # Spares every other caller the TOML parser.

    try:
        name, extends, options = read_house_file(path)
        return _with_options(_build(entry_named(extends).name, name, ()), options)
    except WildhandError as error:
        raise type(error)(f"{printable(str(path))}: {error}") from None


def _with_options(game: Game, options: Mapping[str, object]) -> Game:
    if not options:
        return game
    entry = CATALOGUE[game.extends]
    stated = {**game._stated, **dict(_read_option(entry, *pair) for pair in options.items())}
    return _build(entry.name, game.name, tuple(stated.items()))


def _read_option(entry: Entry, written: str, value: object) -> tuple[str, str]:
    name = written.strip().lower().replace("-", "_")
    for option in entry.options:
        if option.name == name:
            return name, option.read(value)
    hint = suggestion(name, [option.name for option in entry.options])
    raise GameError(
        f"{entry.title} has no option {quoted(written)}{hint or f'; see `wildhand rules {entry.name}`'}"
    )


@lru_cache(maxsize=256)
def _build(extends: str, name: str, stated: tuple[tuple[str, str], ...]) -> Game:
    entry = CATALOGUE[extends]
    settings = Settings(entry.options, dict(stated))
    rules = with_house_options(entry.build(settings), settings)
    return Game(
        name=name,
        title=entry.title if name == extends else name,
        aliases=entry.aliases if name == extends else (),
        extends=extends,
        min_players=MIN_PLAYERS,
        max_players=rules.max_players,
        options=FrozenMap({o.name: o.public(settings[o.name]) for o in entry.options}),
        option_help=FrozenMap({o.name: OptionHelp(o.meaning, o.accepts()) for o in entry.options}),
        _stated=FrozenMap(dict(stated)),
        _rules=rules,
    )
