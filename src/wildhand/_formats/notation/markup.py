"""Lines with their Markdown taken off."""

import re
from itertools import chain, repeat
from typing import NamedTuple

from wildhand._core.limits import MAX_LINE_LENGTH, MAX_WRITE_UP_LINES
from wildhand._errors import LimitError
from wildhand._formats.tokens import plain_text, scan_cards

_BOLD = re.compile(
    r"\*{2,3}(?=\S)|(?<=\S)\*{2,3}|__|`|</?(?:b|i|em|strong|p|br|li|code) ?/?>|\\(?=[$*_#(){}\[\].-])"
)
_ITALIC = re.compile(r"(?<![\w*])([*_])(?=[^\s*_])([^*_]{1,200})(?<=\S)\1(?![\w*])")
_BULLET = re.compile(r"(?:> ?)*+(?:(?:[-+•·◦▪‣●–]|[0-9]{1,3}[.)]) |•)?")
_MARK = re.compile(r"\*(?!\*)|#+|//")
_WORD = re.compile(r"\b[^\W\d_]{3,}")
_DOWN_COLUMN = re.compile(r"[ *]*+(?:hole|down)(?: cards?)?[ *]*", re.IGNORECASE)
_RULE = "-=*_~| "
_WORDS_IN_PROSE = 6


class TextLine(NamedTuple):
    number: int
    text: str
    mark: str  # "*" or "#" starts a comment, but in Markdown it starts a bullet or a heading.
    is_wrapped: bool = False  # The line above looks like a sentence that runs on into this one.


def text_lines(text: str) -> list[TextLine]:
    """The lines that hold any words."""
    if text.count("\n") > MAX_WRITE_UP_LINES:
        raise LimitError(
            f"has more lines than the limit of {MAX_WRITE_UP_LINES:,}; split it into several files"
        )
    lines: list[TextLine] = []
    down: list[bool] = []  # Which columns of the present table hold down cards.
    for number, raw in enumerate(plain_text(text).split("\n"), 1):
        if len(raw) > MAX_LINE_LENGTH:
            raise LimitError(f"line {number}: is longer than the limit of {MAX_LINE_LENGTH:,} characters")
        cells = raw.split("|") if raw.lstrip().startswith("|") else []
        down = (down or [bool(_DOWN_COLUMN.fullmatch(cell)) for cell in cells]) if cells else []
        line = _unmarked("|".join(map(_cell, cells, chain(down, repeat(False)))) if cells else raw)
        mark = _MARK.match(line)
        line = line[mark.end() :].strip(" #") if mark else line
        if line.strip(_RULE + ":"):
            is_wrapped = bool(lines) and lines[-1].number == number - 1 and _runs_on(lines[-1].text)
            lines.append(TextLine(number, line, mark[0][0].replace("/", "#") if mark else "", is_wrapped))
    return lines


def _cell(text: str, is_down: bool) -> str:
    runs = scan_cards(text) if is_down else []
    return f"({text.strip()})" if runs and not runs[0].down and not text[runs[-1].end :].strip() else text


def _runs_on(text: str) -> bool:
    return text[-1] not in ".!?:)}" and len(_WORD.findall(text)) >= _WORDS_IN_PROSE


def _unmarked(raw: str) -> str:
    line = " ".join(_ITALIC.sub(r"\2", _BOLD.sub("", raw)).split())
    if line.startswith("|"):
        line = " ".join(line.replace("|", " ").split())
    if line[:2] in ("--", "==", "~~"):
        line = line.strip(_RULE)
    bullet = _BULLET.match(line)
    return line[bullet.end() :].strip() if bullet else line
