"""A file of any length, line by line in constant memory, however it was saved."""

import codecs
import io
import json
import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import wildhand as wh

LONGEST_LINE = 20_000
_SAMPLE = 4096
_NOT_TEXT = re.compile("[\x00-\x06\x0e-\x19]")


class Lines:
    """Numbered lines. One that is too long comes cut short, a character past LONGEST_LINE."""

    def __init__(self, name: str, source: IO[bytes]) -> None:
        self.name = name
        self.size = _size(source)
        self._source = source if isinstance(source, io.BufferedReader) else io.BufferedReader(source)  # type: ignore[type-var]

    def bytes_read(self) -> int:
        return self._source.tell()

    def __iter__(self) -> Iterator[tuple[int, str]]:
        try:
            yield from enumerate(self._read(), 1)
        except OSError as error:
            raise _unreadable(self.name, error) from None

    def _read(self) -> Iterator[str]:
        codecs.register_error("wildhand-windows", _as_windows)
        start = self._source.peek(_SAMPLE)[:_SAMPLE]
        encoding = json.detect_encoding(start)  # Like JSON, a list of cards starts with a mark or with ASCII.
        if _is_binary(start.decode(encoding, "replace"), unmarked_wide=encoding.endswith(("-be", "-le"))):
            raise wh.FileError(f"{self.name}: is not a text file; save it as plain text")
        errors = "wildhand-windows" if encoding.startswith("utf-8") else "replace"
        text = io.TextIOWrapper(self._source, encoding, errors)
        while line := text.readline(LONGEST_LINE + 1):
            yield line.removesuffix("\n")
            while line and not line.endswith("\n"):
                line = text.readline(LONGEST_LINE)
        text.detach()  # Or it would close the source, which is not ours.


@contextmanager
def open_lines(path: str) -> Iterator[Lines]:
    """The lines of a file, or of standard input for `-`."""
    if path == "-":
        if sys.stdin is None:
            raise wh.FileError("standard input is closed")
        yield Lines("<stdin>", sys.stdin.buffer)
        return
    try:
        source = Path(path).open("rb")  # noqa: SIM115  (The caller's own errors must pass this handler by.)
    except (OSError, ValueError) as error:
        raise _unreadable(path, error) from None
    with source:
        yield Lines(path, source)


def _is_binary(sample: str, *, unmarked_wide: bool) -> bool:
    if unmarked_wide and 2 * sum(map(str.isascii, sample)) < len(sample):
        return True
    return len(_NOT_TEXT.findall(sample)) > 4 + len(sample) // 50


def _size(source: IO[bytes]) -> int | None:
    try:
        status = os.fstat(source.fileno())
    except OSError:
        return None
    return status.st_size if stat.S_ISREG(status.st_mode) else None


def _unreadable(name: str, error: Exception) -> wh.FileError:
    return wh.FileError(f"{name}: cannot be read: {str(getattr(error, 'strerror', None) or error).lower()}")


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end
