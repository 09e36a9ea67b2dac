"""A file of any length, line by line in constant memory, however it was saved."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

import wildhand as wh
from wildhand_cli import sources

LONGEST_LINE = 20_000
_SAMPLE = 4096
_NOT_TEXT = re.compile("[\x00-\x06\x0e-\x19]")


class Lines:
    """Numbered lines. One that is too long comes cut short, a character past LONGEST_LINE."""

    def __init__(self, name: str, source: BinaryIO) -> None:
        self.name = name
        self.size = sources.size_of(source)
        self._source = source if isinstance(source, io.BufferedReader) else io.BufferedReader(source)  # type: ignore[type-var]

    def bytes_read(self) -> int:
        return self._source.tell()

    def __iter__(self) -> Iterator[tuple[int, str]]:
        with sources.reading(self.name):
            yield from enumerate(self._read(), 1)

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
    with sources.reading(path):  # The caller's own errors must pass this by.
        source = sources.file_named(path)
    with source as file:
        yield Lines(sources.label(path), file)


def _is_binary(sample: str, *, unmarked_wide: bool) -> bool:
    if unmarked_wide and 2 * sum(map(str.isascii, sample)) < len(sample):
        return True
    return len(_NOT_TEXT.findall(sample)) > 4 + len(sample) // 50


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end
