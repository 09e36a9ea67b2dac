"""Whole-number arguments: NumPy's integers count, and True and 2.0 do not."""

import operator
from typing import Any

from wildhand._errors import WildhandError


def as_integer(value: Any) -> int | None:
    try:
        return None if isinstance(value, bool) else int(operator.index(value))
    except TypeError:
        return None


def whole_number(
    value: object, what: str, least: int, most: int | None = None, error: type[WildhandError] = WildhandError
) -> int:
    number = as_integer(value)
    if number is not None and least <= number and (most is None or number <= most):
        return number
    span = f"from {least} up" if most is None else f"from {least} to {most}"
    raise error(
        f"{what} is a whole number {span}, not {type(value).__name__ if number is None else shown(number)}"
    )


def shown(number: int) -> str:
    """A number for a message. Python refuses to print the very largest."""
    return str(number) if number.bit_length() <= 64 else "a huge number"
