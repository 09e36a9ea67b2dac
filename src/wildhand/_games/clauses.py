"""The lists of a game file, with their conditions and repeats, flattened to one clause for each phrase."""

import re
from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

from wildhand._core.text import quoted, suggestion
from wildhand._errors import GameError
from wildhand._games.document import FileSpot
from wildhand._games.grammar import plainly
from wildhand._games.options import Option, option_name
from wildhand._parts.rules import MOST_OPS

_BLANK = re.compile(r"\{([^{}]*)\}")
_DEEPEST = 4


class Condition(NamedTuple):
    option: str
    values: frozenset[str]
    wanted: bool


class FileClause(NamedTuple):
    """One phrase of a file, which counts while its conditions hold."""

    key: str
    text: str
    conditions: tuple[Condition, ...]
    spot: FileSpot

    def options(self) -> list[str]:
        return [
            *(condition.option for condition in self.conditions),
            *map(option_name, _BLANK.findall(self.text)),
        ]

    def holds(self, values: Mapping[str, str]) -> bool:
        return all((values[option] in among) == wanted for option, among, wanted in self.conditions)

    def filled(self, values: Mapping[str, str], own: Mapping[str, Option]) -> "FileClause":
        """With each blank filled in: by the value in force, or else by one under which the clause counts."""

        def value(blank: re.Match[str]) -> str:
            name = option_name(blank[1])
            tests = [(among, wanted) for option, among, wanted in self.conditions if option == name]
            words = (values[name], *own[name].words)
            return next(
                (w for w in words if all((w in among) == wanted for among, wanted in tests)), words[0]
            )

        return self._replace(text=_BLANK.sub(value, self.text))

    def refusal(self, cause: str) -> GameError:
        return self.spot.refusal(f"{quoted(self.text)}: {cause}")


def clauses_of(
    key: str, value: object, own: Mapping[str, Option], top: FileSpot, *, inherited: bool
) -> list[FileClause]:
    """A parent's clauses are blamed on the line that names the parent."""
    spots = (top.under("extends") if inherited else FileSpot(top.text, (key,), index) for index in count())
    return _Flattener(key, own, spots, top.under(key)).flat(
        value if isinstance(value, list) else [value], (), 0
    )


class _Flattener(NamedTuple):
    key: str
    own: Mapping[str, Option]
    spots: Iterator[FileSpot]
    start: FileSpot

    def flat(self, items: list[object], conditions: tuple[Condition, ...], depth: int) -> list[FileClause]:
        clauses: list[FileClause] = []
        for item in items:
            if isinstance(item, list):
                clauses += self._group(item, conditions, depth + 1)
            else:
                clauses.append(self._clause(item, conditions))
            if len(clauses) > MOST_OPS:
                raise clauses[-1].refusal(f"the game is too long: {self.key} has room for {MOST_OPS} entries")
        return clauses

    def _group(self, items: list[object], conditions: tuple[Condition, ...], depth: int) -> list[FileClause]:
        """A list within the list starts with its condition, or with how often it is played."""
        if depth > _DEEPEST or not items:
            raise self.start.refusal(f"a list within {self.key} is empty, or more than {_DEEPEST} deep")
        head, spot = self._text(items[0])
        if head.lower().startswith("if "):
            condition = self._condition(head.removesuffix(":"), spot)
            return self.flat(items[1:], (*conditions, condition), depth)
        if times := re.fullmatch(r"(?:repeat )?([1-9][0-9]?) time (?:: )?", plainly(head)):
            return self.flat(items[1:], conditions, depth) * int(times[1])
        raise spot.refusal(
            f"{quoted(head)} cannot start a list; did you mean '4 times' or 'if OPTION is VALUE'?"
        )

    def _clause(self, item: object, conditions: tuple[Condition, ...]) -> FileClause:
        text, spot = self._text(item)
        if text.lower().startswith("if "):
            head, _, text = text.partition(":")
            conditions = (*conditions, self._condition(head, spot))
        for name in _BLANK.findall(text):
            self._option(name, spot)
        return FileClause(self.key, text.strip(), conditions, spot)

    def _text(self, item: object) -> tuple[str, FileSpot]:
        spot = next(self.spots)
        if isinstance(item, str) or (type(item) is int and 0 <= item < 10**9):
            return " ".join(str(item).split()), spot
        raise spot.refusal(f"{self.key} takes phrases in quotes, or whole numbers")

    def _condition(self, text: str, spot: FileSpot) -> Condition:
        match = re.fullmatch("if (.+?) is (not )?(.+)", text.strip().lower())
        if not match:
            raise spot.refusal(f"{quoted(text)} is not a condition; did you mean 'if OPTION is VALUE: ...'?")
        option = self._option(match[1], spot)
        with spot.blamed():
            values = frozenset(map(option.read, match[3].split(" or ")))
        return Condition(option.name, values, wanted=not match[2])

    def _option(self, written: str, spot: FileSpot) -> Option:
        if (name := option_name(written)) not in self.own:
            hint = suggestion(name, self.own) or "; declare it under [own_options.NAME]"
            raise spot.refusal(f"{quoted(written)} is not one of the game's own options{hint}")
        return self.own[name]
