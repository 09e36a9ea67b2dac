"""House-rule files: TOML that starts from a catalogue game and changes its options."""

import tomllib
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from wildhand._core.limits import MAX_HOUSE_FILE_LENGTH, MAX_NAME_LENGTH
from wildhand._core.text import printable, quoted, read_file, suggestion
from wildhand._errors import GameError, LimitError

FORMAT = 1
_KEYS = ("format", "extends", "name", "options")


class HouseFile(NamedTuple):
    name: str
    extends: str
    options: dict[str, object]


def read_house_file(path: Path) -> HouseFile:
    return parse_house_rules(read_file(path), default_name=path.stem)


def parse_house_rules(text: str, *, default_name: str) -> HouseFile:
    document = _parse_toml(text)
    _check_format(document)
    for key in document:
        if key not in _KEYS:
            hint = suggestion(key, _KEYS) or "; options go under [options]"
            raise GameError(f"unknown key {quoted(key)}{hint}")
    extends, name = document.get("extends"), document.get("name", default_name[:MAX_NAME_LENGTH])
    options = document.get("options", {})
    if not isinstance(extends, str):
        raise GameError('needs the game that it starts from, such as extends = "baseball"')
    if not isinstance(name, str) or not 0 < len(name.strip()) <= MAX_NAME_LENGTH:
        raise GameError(f"name must be text of 1 to {MAX_NAME_LENGTH} characters")
    if not isinstance(options, dict):
        raise GameError("options must be a table: write [options] on a line of its own")
    return HouseFile(printable(name.strip()), extends, options)


def _parse_toml(text: str) -> dict[str, object]:
    if len(text) > MAX_HOUSE_FILE_LENGTH:
        raise LimitError(f"is longer than the limit of {MAX_HOUSE_FILE_LENGTH:,} characters")
    try:
        return _load(text)
    except GameError:
        # Word processors curl quotes and swap spaces; the text is tried as it stands first.
        straight = text.translate(str.maketrans("“”‘’\N{NO-BREAK SPACE}", "\"\"'' "))
        return _load(straight)


def _load(text: str) -> dict[str, object]:
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except (ValueError, ArithmeticError) as error:
        raise GameError(f"is not valid TOML: {printable(str(error))[:200]}") from None
    except RecursionError:
        raise GameError("is not valid TOML: it is nested too deeply") from None


def _check_format(document: dict[str, object]) -> None:
    version = document.get("format")
    if type(version) is not int or version < 1:
        raise GameError(f"must start with format = {FORMAT}")
    if version > FORMAT:
        raise GameError(f"is in a later format than {FORMAT}, the one that this wildhand reads; upgrade it")
