"""Everything that reaches the terminal goes through here: colour, odd encodings, closed pipes."""

import codecs
import io
import json
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NoReturn, TextIO

import click

FOUND_ERRORS = 1
BAD_INPUT = 2
_CLOSED_PIPE = 141  # What a shell reports for a program that SIGPIPE ended.
_LONGEST_ANSWER = 4096

_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# Colour is marked with these until text is written, so that no escape in a user's text can pass for ours.
_STYLES = {"bold": "1", "dim": "2", "red": "31", "green": "32", "yellow": "33", "cyan": "36", "plain": "0"}
_MARKS = {style: chr(0xFDD0 + index) for index, style in enumerate(_STYLES)}
_AS_COLOUR = {ord(mark): f"\x1b[{_STYLES[style]}m" for style, mark in _MARKS.items()}
_AS_PLAIN = dict.fromkeys(_AS_COLOUR, "")
_ASCII = {"♣": "c", "♦": "d", "♥": "h", "♠": "s", "–": "-", "—": "-", "−": "-", "’": "'", "█": "#"}


def styled(text: str, style: str) -> str:
    """Text that `say` shows in a style where there is colour."""
    return f"{_MARKS[style]}{text}{_MARKS['plain']}"


def say(text: str = "") -> None:
    _write(sys.stdout, text)


def ask(prompt: str) -> str:
    """A line of input, or EOFError. A terminal shows what is typed, and for a pipe it is shown here."""
    _write(sys.stdout, prompt, end="")
    sys.stdout.flush()
    try:
        line = sys.stdin.buffer.readline(_LONGEST_ANSWER).decode(sys.stdin.encoding, "replace")
    except (OSError, AttributeError):  # It is closed, or the terminal has hung up.
        line = ""
    if not line:
        raise EOFError
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        say(line.strip())
    return line.strip().removeprefix("\N{BYTE ORDER MARK}")


def complain(message: str) -> None:
    _write(sys.stderr, f"{styled('wildhand:', 'red')} {message}")
    sys.stderr.flush()  # It may have been replaced by a stream that buffers, as in Click 8.2.0's test runner.


def say_json(data: object, *, one_line: bool = False) -> None:
    sys.stdout.write(json.dumps(data, indent=None if one_line else 2) + "\n")


def say_table(rows: Iterable[Sequence[str]], *, right: Sequence[int] = (), indent: str = "") -> None:
    """Rows in aligned columns; `right` lists the columns that hold numbers."""
    table = list(rows)
    widths = [max(map(_width, column)) for column in zip(*table, strict=True)]
    for row in table:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = [gaps[i] + cell if i in right else cell + gaps[i] for i, cell in enumerate(row)]
        say((indent + "  ".join(cells)).rstrip())


def progress_bar(length: int, label: str) -> "click._termui_impl.ProgressBar[int]":
    """A bar on standard error that shows only on a terminal."""
    return click.progressbar(length=length, label=label, file=sys.stderr, hidden=not sys.stderr.isatty())


def prepare_streams() -> None:
    codecs.register_error("wildhand", _nearest_ascii)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # It was closed before we started.
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="wildhand")


def flush() -> None:
    sys.stdout.flush()


def discard() -> None:
    """Drop what is still buffered, or Python would try to write it again at exit and print the failure."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def leave_closed_pipe() -> NoReturn:
    discard()
    sys.exit(_CLOSED_PIPE)


def _write(stream: TextIO, text: str, end: str = "\n") -> None:
    if not (text.isascii() and text.isprintable()):
        colour = stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        text = _CONTROLS.sub("\N{REPLACEMENT CHARACTER}", text).translate(_AS_COLOUR if colour else _AS_PLAIN)
    stream.write(text + end)


def _width(cell: str) -> int:
    letters = [letter for letter in cell.translate(_AS_PLAIN) if not unicodedata.combining(letter)]
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = error.object[error.start : error.end]
    bare = [unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode() for letter in letters]
    return "".join(_ASCII.get(a) or b or "?" for a, b in zip(letters, bare, strict=True)), error.end
