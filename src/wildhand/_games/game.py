"""`Game`: a definition with its options settled."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from decimal import Decimal
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeAlias

from wildhand._core.numbers import shown
from wildhand._core.result import FrozenMap, Result
from wildhand._core.text import decode, printable, read_file
from wildhand._errors import GameError, PositionError, WildhandError
from wildhand._games.checks import MIN_PLAYERS as MIN_PLAYERS
from wildhand._games.compiler import variant_of
from wildhand._games.definition import Definition, catalogue_definition, definition_named, read_definition
from wildhand._games.names import catalogue, catalogue_names, entries_in, first_release
from wildhand._games.options import option_name
from wildhand._parts.rules import Rules

_UNNAMED = "Home Game"


@dataclass(frozen=True, slots=True)
class OptionHelp(Result):
    """What an option means and the values that it takes; capitals stand for a form, such as AMOUNT."""

    meaning: str
    accepts: tuple[str, ...]


@dataclass(frozen=True, slots=True, repr=False)
class Game(Result):
    """A game with its house options settled. Get one from `get_game` or `define_game`."""

    name: str
    title: str
    aliases: tuple[str, ...]
    extends: str
    min_players: int
    max_players: int
    options: Mapping[str, bool | int | str | Decimal]
    option_help: Mapping[str, OptionHelp] = field(compare=False)
    _stated: Mapping[str, str] = field(compare=False)
    _rules: Rules = field(hash=False)
    _definition: Definition = field(compare=False)
    family: str = field(compare=False)
    # The board's places as they are dealt, each by its name or else its number.
    board: tuple[str, ...]
    lines: tuple[tuple[int, ...], ...]  # Where a hand takes its common cards from one: indexes of the board.

    def explain(self) -> tuple[str, ...]:
        """The rules in plain English, as the options in force make them."""
        from wildhand._games.explain import explain

        return explain(self._rules)

    def summary(self) -> tuple[str, ...]:
        """A card for the table, of at most twelve lines: the title, what is wild, who wins, and the play."""
        from wildhand._games.explain import summary

        return summary(self.title, self._rules)

    def to_toml(self) -> str:
        """A whole game file, with the options in force, which `define_game` reads back to the same rules."""
        return variant_of(self._definition, self._stated).toml(self._stated)

    @staticmethod
    def names() -> tuple[str, ...]:
        """The name and aliases of every catalogue game, found without loading any."""
        return tuple(name for entry in catalogue() for name in (entry.name, *entry.aliases))

    def __repr__(self) -> str:
        return f"<Game {' '.join([self.name, *(f'{k}={v}' for k, v in self._stated.items())])}>"


def stored_game(game: Game) -> dict[str, object]:
    source = {"text": game._definition.text} if game._definition.text else {"extends": game.extends}
    return {**source, "name": game.name, "options": dict(game._stated)}


def restored_game(stored: Mapping[str, Any]) -> Game:
    """A stored game is built afresh, so that it has the options and corrections of this release."""
    if "text" in stored:
        return _with_options(read_definition(stored["text"], stored["name"]), {}, stored["options"])
    return catalogue_game(stored["extends"], stored["name"], stored["options"])


def _restore(game: Game, stored: Mapping[str, Any] | list[Any]) -> None:
    if isinstance(stored, list):  # Release 0.1.0 stored every field.
        stored = {"name": stored[0], "extends": stored[3], "options": stored[8]}
    fresh = restored_game(stored)
    for each in fields(Game):
        object.__setattr__(game, each.name, getattr(fresh, each.name))


# Early releases of Python 3.11 would replace these if they stood in the class.
Game.__getstate__, Game.__setstate__ = stored_game, _restore  # type: ignore[assignment, attr-defined, method-assign]

GameLike: TypeAlias = Game | str | os.PathLike[str]


def get_game(name_or_toml_path: GameLike, /, **options: object) -> Game:
    """A catalogue game by name, or a game file, or a `Game`, with any options changed."""
    source = name_or_toml_path
    if isinstance(source, Game):
        return _with_options(source._definition, source._stated, options) if options else source
    if not isinstance(source, str | os.PathLike):
        raise GameError(f"a game is a name, a TOML file or a Game, not {type(source).__name__}")
    if isinstance(source, str) and not _looks_like_a_file(source):
        return _with_options(definition_named(source), {}, options)
    path = Path(source)
    try:
        game = _defined(read_definition(read_file(path), path.stem))
    except WildhandError as error:
        raise type(error)(f"{printable(str(path))}: {error}") from None
    return get_game(game, **options)


def define_game(toml_text: str) -> Game:
    """The game that the text of a game file defines."""
    if not isinstance(toml_text, str | bytes):
        raise GameError(f"a game is defined by TOML text, not {type(toml_text).__name__}")
    try:
        return _defined(read_definition(decode(toml_text), _UNNAMED))
    except WildhandError as error:
        subject = "" if str(error).startswith("line ") else "the game's text "
        raise type(error)(f"{subject}{error}") from None


def games() -> tuple[Game, ...]:
    """Every game in the catalogue, with its default options."""
    return tuple(map(get_game, catalogue_names()))


def catalogue_game(extends: str, name: str, stated: Mapping[str, str]) -> Game:
    """A catalogue game under any name, which is all that a file in format 1 makes."""
    return _with_options(catalogue_definition(extends).called(name), {}, stated)


def rules_of(game: Game) -> Rules:
    return game._rules


def stated_options(game: Game) -> Mapping[str, str]:
    """The options that someone set rather than left to their defaults, as `--set` would take them."""
    return game._stated


def definition_of(game: Game) -> str | None:
    """The game's whole file, or None if `extends` and its stated options say it all."""
    return game.to_toml() if game._definition.text else None


def is_of_first_release(game: Game) -> bool:
    return not game._definition.text and game.extends in first_release()


def check_players(game: Game, count: int) -> None:
    if not game.min_players <= count <= game.max_players:
        raise PositionError(
            f"{game.title} takes {game.min_players} to {game.max_players} players, not {shown(count)}"
        )


def _looks_like_a_file(name: str) -> bool:
    if name.lower().endswith(".toml"):
        return True
    # Path raises on impossible names.
    return name not in catalogue_names() and os.path.isfile(name) and not entries_in(name)  # noqa: PTH113


def _defined(definition: Definition) -> Game:
    """The game with the options that its file states, each blamed on its own line."""
    stated: dict[str, str] = {}
    for name, (value, spot) in definition.options.items():
        if name in definition.own_options:
            with spot.blamed():
                stated[name] = definition.own_options[name].read(value)
    variant, stated = variant_of(definition, stated), {}
    for name, (value, spot) in definition.options.items():
        with spot.blamed():
            stated[name] = variant.read(name, value)[1]
    try:
        return _build(definition, tuple(stated.items()))
    except GameError as error:
        if str(error).startswith("line "):
            raise
        # Options that do not go together are blamed on the last one that the error names.
        given, cause = {**definition.defaults, **definition.options}, option_name(str(error))
        spots = [spot for name, (_, spot) in given.items() if name in cause]
        raise (spots[-1] if spots else definition.spot.under("options")).refusal(str(error)) from None


def _with_options(definition: Definition, stated: Mapping[str, str], options: Mapping[str, object]) -> Game:
    if options:
        variant = variant_of(definition, {**stated, **{option_name(name): options[name] for name in options}})
        # A value stays only while the game's own options leave it an option to belong to.
        kept = {name: value for name, value in stated.items() if name in variant.options}
        stated = dict(variant.read(*pair) for pair in (*kept.items(), *options.items()))
    return _build(definition, tuple(stated.items()))


@lru_cache(maxsize=256)
def _build(definition: Definition, stated: tuple[tuple[str, str], ...]) -> Game:
    variant = variant_of(definition, dict(stated))
    rules, values = variant.compiled(dict(stated))
    options = [variant.options[name] for name in values]
    return Game(
        name=definition.name,
        title=definition.title,
        aliases=definition.aliases,
        extends=definition.extends,
        min_players=MIN_PLAYERS,
        max_players=rules.max_players,
        options=FrozenMap({o.name: o.public(values[o.name]) for o in options}),
        option_help=FrozenMap({o.name: OptionHelp(o.meaning, o.accepts()) for o in options}),
        _stated=FrozenMap(dict(stated)),
        _rules=rules,
        _definition=definition,
        family=definition.family,
        board=variant.draft.board(),
        lines=variant.draft.lines(),
    )
