"""The fields of each hand in a PHH text, checked for their form and turned into cents."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from decimal import Decimal
from typing import Any

from wildhand._core.limits import (
    MAX_AMOUNT,
    MAX_HANDS,
    MAX_NAME_LENGTH,
    MAX_PHH_ACTIONS,
    MAX_PHH_HAND_ACTIONS,
    MAX_PLAYERS,
)
from wildhand._core.money import to_cents, without_float_noise
from wildhand._core.text import printable, quoted
from wildhand._errors import LimitError, MoneyError, NotationError, WildhandError
from wildhand._formats.phh.actions import read_actions
from wildhand._formats.phh.tables import Table, tables
from wildhand._records.record import Fact

_TELLING_FIELDS = {"variant", "actions", "starting_stacks"}
_UNKNOWN_STACK = Decimal("inf")


def hands_in(text: str) -> list["Fields"]:
    found: list[Fields] = []
    actions = 0
    for table in filter(_is_a_hand, tables(text)):
        fields = Fields(table)
        with suppress(NotationError):  # It is raised again when the hand is read.
            fields.count_of("starting_stacks", MAX_PLAYERS)
            actions += fields.count_of("actions", MAX_PHH_HAND_ACTIONS)
        found.append(fields)
        if len(found) > MAX_HANDS or actions > MAX_PHH_ACTIONS:
            raise LimitError(f"has more than the limit of {MAX_HANDS:,} hands or {MAX_PHH_ACTIONS:,} actions")
    return found


def _is_a_hand(table: Table) -> bool:
    # The format leaves names that start with an underscore to its users.
    is_a_users = any(part.strip("[] \t\"'").startswith("_") for part in table.header.split("."))
    return not is_a_users and bool(table.problem or _TELLING_FIELDS & table.fields.keys())


class Fields:
    """One hand. Which fields it needs depends on its variant, so each is read when it is asked for."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.line = table.line if table.header else min(table.key_lines.values(), default=table.line)

    def count_of(self, name: str, limit: int) -> int:
        with self.field(name) as entries:
            if len(_list(entries)) > limit:
                raise LimitError(f"a hand has at most {limit:,} of these")
            return len(entries)

    def line_of(self, name: str) -> int:
        return self._table.key_lines.get(name, self.line)

    @contextmanager
    def field(self, name: str) -> Iterator[Any]:
        """A field's value. An error raised while it is in use names the field and its line."""
        if self._table.problem:
            raise self._table.problem
        if name not in self._table.fields:
            raise NotationError(f"line {self.line}: this hand has no {name} field")
        try:
            yield self._table.fields[name]
        except WildhandError as error:
            cause = str(error).removeprefix("amount: ")
            raise type(error)(f"line {self.line_of(name)}: {name}: {cause}") from None

    def variant(self) -> str:
        with self.field("variant") as code:
            if not isinstance(code, str):
                raise NotationError('expected a code in quotes, such as "NT"')
            return code.strip().upper()

    def stacks(self) -> tuple[int | None, ...]:
        with self.field("starting_stacks") as values:
            return tuple([None if value == _UNKNOWN_STACK else _positive(value) for value in _list(values)])

    def amount(self, name: str) -> int:
        with self.field(name) as value:
            return _positive(value)

    def antes(self, players: int) -> tuple[int, ...]:
        with self.field("antes") as values:
            return tuple([_cents(value) for value in _list(values, players)])

    def blinds(self, players: int) -> tuple[int, ...]:
        """Online histories write a newcomer's post as a negative blind."""
        with self.field("blinds_or_straddles") as values:
            return tuple([_signed_cents(value) for value in _list(values, players)])

    def trims_antes(self) -> bool:
        if "ante_trimming_status" not in self._table.fields:
            return False
        with self.field("ante_trimming_status") as status:
            if not isinstance(status, bool):
                raise NotationError("expected true or false")
            return status

    def has_decimals(self) -> bool:
        """Whether the stacks or the forced bets are written with a decimal point."""
        fields = self._table.fields
        lists = (fields.get(name) for name in ("starting_stacks", "antes", "blinds_or_straddles"))
        values = (value for each in lists if isinstance(each, list) for value in each)
        return any(isinstance(value, Decimal) and value.is_finite() for value in values)

    def names(self, players: int) -> tuple[str, ...]:
        """A player with no name goes by position, which also tells two of one name apart."""
        if "players" not in self._table.fields:
            return tuple([f"p{number}" for number in range(1, players + 1)])
        with self.field("players") as values:
            names = [_name(value) or f"p{number}" for number, value in enumerate(_list(values, players), 1)]
        folded = [name.casefold() for name in names]
        return tuple(n if folded.count(n.casefold()) == 1 else f"{n} (p{i})" for i, n in enumerate(names, 1))

    def finishing_stacks(self, players: int) -> tuple[Decimal | None, ...] | None:
        """As written, since a program that divides a pot exactly leaves parts of a cent."""
        if "finishing_stacks" not in self._table.fields:
            return None
        with self.field("finishing_stacks") as values:
            numbers = [_number(value) for value in _list(values, players)]
            if any(n.is_nan() or n < 0 or MAX_AMOUNT * MAX_PLAYERS < n < _UNKNOWN_STACK for n in numbers):
                raise MoneyError("one of these is not a possible stack")
            return tuple([number if number.is_finite() else None for number in numbers])

    def winnings(self, players: int) -> tuple[int, ...]:
        """What each player took from the pots after any rake. A faulty field counts as none."""
        with suppress(NotationError), self.field("winnings") as values:
            numbers = tuple([_number(value) for value in _list(values, players)])
            if all(number.is_finite() and 0 <= number <= MAX_AMOUNT * MAX_PLAYERS for number in numbers):
                return tuple([round(number * 100) for number in numbers])
        return ()

    def actions(self, names: tuple[str, ...]) -> list[Fact]:
        with self.field("actions") as texts:
            if not all(isinstance(text, str) for text in _list(texts)):
                raise NotationError('each action is text in quotes, such as "p1 cc"')
        lines = self._table.string_lines.get("actions", [])
        if len(lines) != len(texts):  # The key was spelt with escapes.
            lines = [self.line] * len(texts)
        return read_actions(texts, lines, names)


def _list(values: object, players: int | None = None) -> list[Any]:
    if not isinstance(values, list):
        raise NotationError("expected a list in square brackets")
    if players is not None and len(values) != players:
        raise NotationError(f"expected one entry for each of the {players} players, not {len(values)}")
    return values


def _number(value: object) -> Decimal:
    if isinstance(value, bool) or not isinstance(value, int | Decimal):
        raise NotationError("expected a number, with no quotes")
    return Decimal(value) if isinstance(value, int) else without_float_noise(value)


def _cents(value: object) -> int:
    return 100 * value if type(value) is int and 0 <= value <= MAX_AMOUNT else to_cents(_number(value))


def _signed_cents(value: object) -> int:
    if type(value) is int and value >= 0:
        return _cents(value)
    number = _number(value)
    return to_cents(number.copy_abs()) * (-1 if number.is_signed() else 1)


def _positive(value: object) -> int:
    if not (cents := _cents(value)):
        raise MoneyError("the amount must be more than nothing")
    return cents


def _name(value: object) -> str:
    if not isinstance(value, str):
        raise NotationError("each name is text in quotes")
    if len(value) > MAX_NAME_LENGTH:
        raise LimitError(f"the name {quoted(value)} is longer than {MAX_NAME_LENGTH} characters")
    return printable(" ".join(value.split()))
