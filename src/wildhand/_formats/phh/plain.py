"""The TOML that programs write, read much faster than `tomllib` reads it.

It has one field to a line, and only plain numbers, strings with no escapes, and flat lists of those.
"""

import re
from decimal import Decimal
from typing import Any

_NUMBER = r"(?:0|[1-9][0-9]{0,17})(?:\.[0-9]{1,40})?"
_STRING = r"""(?:"[^"\\\x00-\x1f\x7f]*+"|'[^'\x00-\x1f\x7f]*+')"""
_FIELD = re.compile(
    rf"([A-Za-z0-9_]++) = (?:(true|false)|({_NUMBER})|({_STRING})"
    rf"|\[((?:{_NUMBER}(?:, {_NUMBER})*+)?)\]|\[({_STRING}(?:, {_STRING})*+)\])"
)
_STRINGS = re.compile(_STRING)


def plain_field(line: str) -> tuple[str, Any] | None:
    """The key and the value, or None if the line needs the full parser."""
    match = _FIELD.fullmatch(line)
    if match is None:
        return None
    key, truth, number, string, numbers, strings = match.groups()
    if strings:
        return key, [quoted[1:-1] for quoted in _STRINGS.findall(strings)]
    if numbers is not None:
        read = _number if "." in numbers else int
        return key, list(map(read, numbers.split(", "))) if numbers else []
    return key, truth == "true" if truth else _number(number) if number else string[1:-1]


def _number(text: str) -> int | Decimal:
    return Decimal(text) if "." in text else int(text)
