"""A game file as TOML: reading it, finding a value's line, and writing it."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from typing import NamedTuple

from wildhand._core.limits import MAX_HOUSE_FILE_LENGTH
from wildhand._core.text import printable
from wildhand._errors import GameError, LimitError, WildhandError

_STRAIGHT = str.maketrans("“”‘’\N{NO-BREAK SPACE}", "\"\"'' ")
_TOKEN = (
    r'''#.*|"""(?:\\[\s\S]|[^\\])*?"{3,5}|\'\'\'[\s\S]*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|[\w+-]+|[=.\]]'''
)
_WIDTH = 100


class FileSpot(NamedTuple):
    """Where a value stands in a text: under `keys`, and the `index`th if they hold a list."""

    text: str
    keys: tuple[str, ...]
    index_in_list: int | None = None

    def under(self, key: str) -> "FileSpot":
        return FileSpot(self.text, (*self.keys, key))

    @property
    def is_inherited(self) -> bool:
        return self.keys == ("extends",)

    def refusal(self, cause: str) -> GameError:
        return GameError(f"line {self.line()}: {cause}")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Puts this line before any error."""
        try:
            yield
        except WildhandError as error:
            raise type(error)(f"line {self.line()}: {error}") from None

    def line(self) -> int:
        """The parser keeps no positions, so they are found again, and only for an error."""
        tokens = [token for token in re.finditer(_TOKEN, self.text) if token[0][0] != "#"]
        at, keys = 0, list(self.keys)
        for place in range(len(tokens) - 1):
            word, mark = tokens[place][0], tokens[place + 1][0]
            if keys and mark in "=.]" and (word if mark == "]" else word.strip("\"'")) == keys[0]:
                at, keys = place, keys[1:]
        found = tokens[at:]
        if self.index_in_list is not None and not keys:
            found = [token for token in found[1:] if token[0] not in "=.]"][self.index_in_list :] or found
        return self.text.count("\n", 0, found[0].start()) + 1 if found else 1


def parse(text: str) -> tuple[dict[str, object], FileSpot]:
    if len(text) > MAX_HOUSE_FILE_LENGTH:
        raise LimitError(f"is longer than the limit of {MAX_HOUSE_FILE_LENGTH:,} characters")
    try:
        return _load(text), FileSpot(text, ())
    except GameError:
        # Word processors curl quotes and swap spaces; the text is tried as it stands first.
        straight = text.translate(_STRAIGHT)
        return _load(straight), FileSpot(straight, ())


def _load(text: str) -> dict[str, object]:
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except (ValueError, ArithmeticError) as error:
        raise GameError(f"is not valid TOML: {printable(str(error))[:200]}") from None
    except RecursionError:
        raise GameError("is not valid TOML: it is nested too deeply") from None


def written(table: Mapping[str, object], name: str = "") -> str:
    """TOML for a table of text, whole numbers, lists and further tables."""
    tables = {key: value for key, value in table.items() if isinstance(value, Mapping)}
    lines = [f"{key} = {_value(value, '')}\n" for key, value in table.items() if key not in tables]
    heading = f"\n[{name}]\n" if name and lines else ""
    inner = (written(value, f"{name}.{key}".lstrip(".")) for key, value in tables.items())
    return "".join([heading, *lines, *inner])


def _value(value: object, indent: str) -> str:
    if isinstance(value, str):
        text = value if value == printable(value) else printable(" ".join(value.split()))
        return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
    if not isinstance(value, list | tuple):
        return str(value)
    items = [_value(item, indent + "  ") for item in value]
    if len(line := f"[{', '.join(items)}]") <= _WIDTH - 12:
        return line
    rows = [""]
    for item in items:
        if rows[-1] and (len(rows[-1] + item) > _WIDTH - 12 or '"bet' in rows[-1].lower()):
            rows.append("")
        rows[-1] += f" {item},"
    return "[\n" + "".join(f"{indent} {row}\n" for row in rows) + f"{indent}]"
