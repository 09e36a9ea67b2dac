"""A TOML text as its tables, with the line numbers that `tomllib` does not keep."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from wildhand._core.limits import MAX_LINE_LENGTH
from wildhand._core.text import printable
from wildhand._errors import LimitError, NotationError
from wildhand._formats.phh.plain import plain_field

_TOKEN = re.compile(
    r'''(?P<string>"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}|'{3}(?:[^']++|'(?!''))*+'{0,5}'''
    r"""|"(?:[^"\\\n]++|\\.)*+"?|'[^'\n]*+'?)"""
    r"|(?P<comment>#[^\n]*+)|(?P<open>[\[{])|(?P<close>[\]}])|(?P<equals>=)|(?P<newline>\n)"
    r"|(?P<key_dot>\.(?![0-9_eE+-]*+[ \t]*+(?:[,\]}#\n]|$)))",
    re.DOTALL,
)
_PLACE = re.compile(r" \(at (?:line ([0-9]+), column [0-9]+|end of document)\)$")
# tomllib recurses on brackets, and its time grows with the square of the dots in a key.
_DEEPEST = 50
_PLAIN_HEADER = re.compile(r"\[[A-Za-z0-9_-]++\]")
# No list can hold this, so it is a header even after a bracket that was never closed.
_SURE_HEADER = re.compile(r"\[[A-Za-z0-9_-]++\][ \t]*+(?:#[^\n]*+)?\n\s*+[A-Za-z_]++[ \t]*+=")
_MOST_PLAIN_TABLES = 50_000  # They are all held at once, which the full parser does not need.


@dataclass(slots=True)
class Table:
    """The part before the first header has an empty `header`."""

    line: int
    header: str = ""
    start: int = field(default=0, compare=False)
    fields: dict[str, Any] = field(default_factory=dict)
    key_lines: dict[str, int] = field(default_factory=dict)
    string_lines: dict[str, list[int]] = field(default_factory=dict)  # Of each string in a key's value.
    problem: NotationError | None = field(default=None, compare=False)  # Why it has no fields.


def tables(text: str) -> Iterable[Table]:
    """Each table is parsed alone, so that files joined end to end may repeat a header."""
    lines = text.split("\n")
    for number, line in enumerate(lines, start=1):
        if len(line) > MAX_LINE_LENGTH:
            raise LimitError(f"line {number}: the line is longer than {MAX_LINE_LENGTH:,} characters")
    return plain_tables(lines) or any_tables(text)


def plain_tables(lines: list[str]) -> list[Table] | None:
    """None unless every line is plain."""
    found = [table := Table(1)]
    for number, line in enumerate(lines, start=1):
        if (pair := plain_field(line)) and pair[0] not in table.fields:
            key, value = pair
            table.fields[key], table.key_lines[key] = value, number
            items = value if isinstance(value, list) else [value]
            table.string_lines[key] = [number] * len(items) if items and isinstance(items[0], str) else []
        elif _PLAIN_HEADER.fullmatch(line) and len(found) < _MOST_PLAIN_TABLES:
            found.append(table := Table(number, line))
        elif line:
            return None
    return found


def any_tables(text: str) -> Iterator[Table]:
    scanner = _Scanner(text)
    for token in _TOKEN.finditer(text):
        table = scanner.table
        scanner.take(token)
        if scanner.table is not table:
            yield _parsed(table, text[table.start : scanner.table.start])
    yield _parsed(scanner.table, text[scanner.table.start :])


class _Scanner:
    def __init__(self, text: str) -> None:
        self.text = text
        self.table = Table(1)
        self.line, self.line_start = 1, 0
        self.depth = self.dots = 0
        self.strings: list[int] | None = None  # None until the statement's equals sign.

    def take(self, token: re.Match[str]) -> None:
        kind = token.lastgroup
        if kind == "string":
            if self.strings is not None:
                self.strings.append(self.line)
            self.line += token[0].count("\n")
        elif kind == "newline":
            self.line, self.line_start, self.dots = self.line + 1, token.end(), 0
            self.strings = self.strings if self.depth else None
        elif kind == "key_dot":
            self.dots += 1
        elif kind == "open":
            self._open(token)
        elif kind == "close":
            self.depth = max(0, self.depth - 1)
        elif kind == "equals" and self.strings is None:
            key = self.text[self.line_start : token.start()].strip().strip("\"'")
            self.table.key_lines[key] = self.line
            self.strings = self.table.string_lines[key] = []
        if self.depth + self.dots > _DEEPEST:
            raise LimitError(f"line {self.line}: brackets and keys are nested more than {_DEEPEST} deep")

    def _open(self, token: re.Match[str]) -> None:
        if self.depth and token.start() == self.line_start and _SURE_HEADER.match(self.text, token.start()):
            self.depth, self.strings = 0, None
        if not self.depth and not self.text[self.line_start : token.start()].strip():
            header = self.text[token.start() : token.start() + 200].partition("\n")[0]
            self.table = Table(self.line, header.partition("#")[0], self.line_start)
        self.depth += 1


def _parsed(table: Table, text: str) -> Table:
    import tomllib  # A plain file is spared the time to load it.

    try:
        fields = tomllib.loads(text, parse_float=Decimal)
        if table.header:
            fields = _under_header(fields, tomllib.loads(text.partition("\n")[0]))
    except tomllib.TOMLDecodeError as error:
        table.problem = _not_toml(str(error), table, text)
        return table
    except (ValueError, ArithmeticError):
        raise LimitError(f"line {table.line}: a number in this table is far too large") from None
    table.fields = fields
    return table


def _under_header(fields: Any, header: Any) -> Any:
    """`header` is the header parsed alone: the way down to its table, with nothing at the end."""
    while header:
        key = 0 if isinstance(header, list) else next(iter(header))
        fields, header = fields[key], header[key]
    return fields


def _not_toml(message: str, table: Table, text: str) -> NotationError:
    place = _PLACE.search(message)
    within = int(place[1]) if place and place[1] else text.rstrip().count("\n") + 1
    cause = _PLACE.sub("", message)[:200]
    cause = printable(cause[:1].lower() + cause[1:])
    return NotationError(f"line {table.line + within - 1}: PHH must be valid TOML, and this is not: {cause}")
