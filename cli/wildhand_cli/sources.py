"""The files, folders and standard input that commands are given."""

import io
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any, BinaryIO

import wildhand as wh

STDIN = "-"
_AT_A_LINE = re.compile("line ([0-9]+): ")
SUFFIXES = (".txt", ".md", ".phh", ".phhs")
_LOG_MARKS = {".csv": re.compile(rb"entry\W+at\W+order"), ".log": re.compile(rb"Poker.* (?:Hand|Game) #")}
# Just past the library's limit, so that it refuses the file and no more than this is ever held.
_MOST_BYTES_READ = 16 * 1024 * 1024 + 1


def expand(names: Iterable[str]) -> Iterator[str]:
    """The names, with each folder's hands in its place. A folder with none stays, to be refused."""
    for name in names:
        yield from (_files_in(name) if _is_a_folder(name) else []) or [name]


def label(name: str) -> str:
    return "<stdin>" if name == STDIN else name


def located(error: wh.WildhandError, file: str) -> wh.WildhandError:
    """The library's error about a text, in the form `file:line: cause`."""
    at = _AT_A_LINE.match(str(error))
    return type(error)(f"{file}:{at[1]}: {str(error)[at.end() :]}" if at else f"{file}: {error}")


@contextmanager
def reading(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise wh.FileError(f"{label(name)}: cannot be read: {cause}") from None


def file_named(name: str) -> AbstractContextManager[BinaryIO]:
    if "\0" in name:
        raise wh.FileError(f"{name}: cannot be read: no file has such a name")
    if name != STDIN:
        return Path(name).open("rb")
    if sys.stdin is None:
        raise wh.FileError("standard input is closed")
    return nullcontext(sys.stdin.buffer)


@contextmanager
def opened(name: str) -> Iterator[BinaryIO]:
    if _is_a_folder(name):
        raise wh.FileError(f"{name}: is a folder with no {', '.join(SUFFIXES)} files in it")
    with reading(name), file_named(name) as file:
        yield file


def read(name: str) -> bytes:
    with opened(name) as file:
        return file.read(_MOST_BYTES_READ)


def size_of(file: BinaryIO) -> int:
    """Nothing for a pipe."""
    try:
        return os.fstat(file.fileno()).st_size if file.seekable() else 0
    except OSError:
        return 0


def peeked(file: BinaryIO, size: int) -> tuple[bytes, BinaryIO]:
    """The start of a file, and a file that still has it."""
    opening = file.read(size)
    if not file.seekable():
        return opening, io.BufferedReader(_Rejoined(opening, file))
    file.seek(-len(opening), os.SEEK_CUR)
    return opening, file


class _Rejoined(io.RawIOBase):
    def __init__(self, opening: bytes, rest: BinaryIO) -> None:
        self._opening, self._rest = io.BytesIO(opening), rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._opening.read(len(buffer)) or self._rest.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)


def _is_a_folder(name: str) -> bool:
    return name != STDIN and os.path.isdir(name)  # noqa: PTH112 - Path raises on impossible names.


def _files_in(folder: str) -> list[str]:
    """In order of name, at any depth, leaving out what is hidden."""
    found: list[str] = []
    for parent, folders, files in os.walk(folder, onerror=lambda error: found.append(error.filename)):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (Path(parent, name) for name in sorted(files) if not name.startswith("."))
        found.extend(str(path) for path in paths if path.name.lower().endswith(SUFFIXES) or _is_a_log(path))
    return found


def _is_a_log(path: Path) -> bool:
    """Whether it is a site's log, rather than some other table or log."""
    if not (mark := _LOG_MARKS.get(path.suffix.lower())) or not path.is_file():
        return False
    try:
        with path.open("rb") as file:
            return bool(mark.search(file.read(200).replace(b"\0", b"")))
    except OSError:
        return True  # So that it is reported.
