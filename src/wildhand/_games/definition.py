"""What a game file says, with its parent's keys filled in and nothing yet compiled."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple

from wildhand._core.limits import MAX_NAME_LENGTH
from wildhand._core.text import printable, quoted, suggestion
from wildhand._errors import GameError
from wildhand._games.clauses import FileClause, clauses_of
from wildhand._games.document import FileSpot, parse, written
from wildhand._games.names import catalogue_names, catalogue_text, entry_named
from wildhand._games.options import NONE, CardSet, Option, option_name
from wildhand._games.phrases import VOCABULARIES

FORMAT = 2
_FORMAT_1_KEYS = ("format", "extends", "name", "options")
_RULE_KEYS = (*VOCABULARIES, "own_options", "defaults")
_KEYS = (*_FORMAT_1_KEYS, "title", "aliases", "family", *_RULE_KEYS)
_OPTION_KEYS = ("meaning", "choices", "default")
_LONGEST_MEANING = 200


class Given(NamedTuple):
    """An option's value as a file has it."""

    value: object
    spot: FileSpot


@dataclass(frozen=True, eq=False)
class Definition:
    name: str
    title: str
    aliases: tuple[str, ...]
    extends: str  # The game's own name, if it stands alone or is in the catalogue.
    text: str | None  # None if the rules are those of the catalogue game that it extends.
    keys: Mapping[str, object]  # The values that `clauses` were read from.
    clauses: tuple[FileClause, ...]
    own_options: Mapping[str, Option]
    defaults: Mapping[str, Given]
    options: Mapping[str, Given]
    spot: FileSpot
    family: str = "other"

    def called(self, name: str) -> "Definition":
        return self if name == self.name else replace(self, name=name, title=name, aliases=())

    def toml(self, defaults: Mapping[str, str], stated: Mapping[str, str]) -> str:
        """A file that needs no other, but for the catalogue's."""
        names = {"name": self.name, "title": self.title != self.name and self.title, "aliases": self.aliases}
        names["family"] = self.family != Definition.family and self.family
        own = {
            name: {
                "meaning": option.meaning,
                "choices": "cards" if isinstance(option, CardSet) else option.words,
                "default": option.default,
            }
            for name, option in self.own_options.items()
        }
        keys = {key: self.keys[key] for key in VOCABULARIES if key in self.keys}
        inherited = {clause.key for clause in self.clauses if clause.spot.is_inherited}
        if "events" in inherited and "steps" not in inherited:
            # New steps may leave a parent's events idle, which a file's own may not be.
            keys = {"extends": self.extends} | {key: keys[key] for key in keys if key != "events"}
        return written(
            {"format": FORMAT}
            | {key: value for key, value in names.items() if value}
            | keys
            | {"own_options": own, "defaults": defaults, "options": stated}
        )


@cache
def catalogue_definition(name: str) -> Definition:
    return replace(read_definition(catalogue_text(name), name), extends=name, text=None)


def definition_named(name: str) -> Definition:
    return catalogue_definition(name if name in catalogue_names() else entry_named(name).name)


@lru_cache(maxsize=64)
def read_definition(text: str, default_name: str) -> Definition:
    document, top = parse(text)
    _check_keys(document, top)
    name = _name(document.get("name", default_name[:MAX_NAME_LENGTH]), top.under("name"))
    keys = {key: document[key] for key in VOCABULARIES if key in document}
    parent = _parent(document, top, name)
    own = {**parent.own_options, **dict(_own_options(document, top))}
    inherited = {key: value for key, value in parent.keys.items() if key not in keys}
    if "steps" in keys:
        inherited.pop("players", None)
    clauses = [
        clause
        for key in VOCABULARIES
        if key in keys or key in inherited
        for clause in clauses_of(key, keys.get(key, inherited.get(key)), own, top, inherited=key in inherited)
    ]
    used = {name for clause in clauses for name in clause.options()}
    for unused in _table(document, "own_options", top):
        if option_name(unused) not in used:
            hint = f'use it as in "if {option_name(unused)} is ...: ..." or "{{{option_name(unused)}}}"'
            raise (
                top.under("own_options").under(unused).refusal(f"nothing depends on {quoted(unused)}; {hint}")
            )
    aliases = document.get("aliases", list(parent.aliases))
    return Definition(
        name=name,
        title=_name(document.get("title", parent.title), top.under("title")),
        aliases=tuple(
            _name(a, top.under("aliases")) for a in (aliases if isinstance(aliases, list) else [aliases])
        ),
        extends=parent.extends,
        text=text if any(key in document for key in (*_RULE_KEYS, "title", "aliases", "family")) else None,
        keys=inherited | keys,
        clauses=tuple(clauses),
        own_options={name: option for name, option in own.items() if name in used},
        defaults={
            **{key: Given(given.value, top.under("extends")) for key, given in parent.defaults.items()},
            **_given(document, "defaults", top),
        },
        options=_given(document, "options", top),
        spot=top,
        family=_name(document.get("family", parent.family), top.under("family")).lower(),
    )


def _check_keys(document: Mapping[str, object], top: FileSpot) -> None:
    version = document.get("format")
    if type(version) is not int or version < 1:
        raise GameError(f"must start with format = {FORMAT if 'steps' in document else 1}")
    if version > FORMAT:
        raise GameError(f"is in a later format than {FORMAT}, the last that this wildhand reads; upgrade it")
    known = _FORMAT_1_KEYS if version == 1 else _KEYS
    for key in document:
        if key not in known:
            hint = suggestion(key, known) or "; options go under [options]"
            if key in _KEYS:
                hint = f"; it needs format = {FORMAT}, and options go under [options]"
            raise top.under(key).refusal(f"unknown key {quoted(key)}{hint}")


def _parent(document: Mapping[str, object], top: FileSpot, name: str) -> Definition:
    extends = document.get("extends")
    if isinstance(extends, str):
        with top.under("extends").blamed():
            return definition_named(extends).called(name)
    if extends is None and "steps" in document:
        return Definition(name, name, (), name, None, {}, (), {}, {}, {}, top)
    # A key that is written below a heading belongs to that table.
    steps = "" if document["format"] == 1 else ", or steps of its own above any [heading]"
    raise top.under("extends").refusal(
        f'needs the game that it starts from, such as extends = "baseball"{steps}'
    )


def _name(name: object, spot: FileSpot, longest: int = MAX_NAME_LENGTH) -> str:
    if not isinstance(name, str) or not 0 < len(name.strip()) <= longest:
        raise spot.refusal(f"{spot.keys[-1]} must be text of 1 to {longest} characters")
    return printable(name.strip())


def _table(document: Mapping[str, object], key: str, spot: FileSpot) -> dict[str, object]:
    table = document.get(key, {})
    if not isinstance(table, dict):
        heading = printable(".".join((*spot.keys, key)))
        raise spot.under(key).refusal(f"{heading} must be a table: write [{heading}] on a line of its own")
    return table


def _given(document: Mapping[str, object], key: str, top: FileSpot) -> dict[str, Given]:
    table = _table(document, key, top)
    for name, value in table.items():
        if name in ("steps", "lines", "pot", "events") and isinstance(value, list):
            raise top.under(key).under(name).refusal(f"{name} is not an option; move it above [{key}]")
    return {option_name(name): Given(value, top.under(key).under(name)) for name, value in table.items()}


def _own_options(document: Mapping[str, object], top: FileSpot) -> Iterator[tuple[str, Option]]:
    tables = _table(document, "own_options", top)
    for key in tables:
        name, table = option_name(key), _table(tables, key, top.under("own_options"))
        spot = top.under("own_options").under(key)
        if not re.fullmatch("[a-z][a-z0-9_]{0,29}", name):
            raise spot.refusal(f"{quoted(key)} cannot name an option; use a few letters, digits and dashes")
        for unknown in table:
            if unknown not in _OPTION_KEYS:
                hint = suggestion(unknown, _OPTION_KEYS) or "; an option has a meaning, choices and a default"
                raise spot.under(unknown).refusal(f"unknown key {quoted(unknown)}{hint}")
        meaning = _name(table.get("meaning"), spot.under("meaning"), _LONGEST_MEANING)
        option = _with_choices(name, meaning, table.get("choices"), spot.under("choices"))
        with spot.under("default").blamed():
            default = option.read(table.get("default", option.default))
        yield name, option.defaulting_to(default)


def _with_choices(name: str, meaning: str, choices: object, spot: FileSpot) -> Option:
    if isinstance(choices, str) and choices.strip().lower() == "cards":
        return CardSet(name, NONE, meaning)
    items = choices if isinstance(choices, list) else []
    words = [Option.word(item) for item in items]
    if not words or not all(re.fullmatch("[a-z0-9][a-z0-9-]{0,29}", word) for word in words):
        raise spot.refusal('choices are a list of words or numbers, such as ["off", "on"], or else "cards"')
    return Option(
        name, words[0], meaning, ("off", "on") if {*words} == {"off", "on"} else (*dict.fromkeys(words),)
    )
