"""The files, folders and standard input that commands are given."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import wildhand as wh

STDIN = "-"
_AT_A_LINE = re.compile("line ([0-9]+): ")
SUFFIXES = (".txt", ".md", ".phh", ".phhs")
# Just past the library's limit, so that it refuses the file and no more than this is ever held.
_MOST_BYTES_READ = 16 * 1024 * 1024 + 1


def expand(names: Iterable[str]) -> Iterator[str]:
    """The names, with each folder's hands in its place. A folder with none stays, to be refused."""
    for name in names:
        is_folder = name != STDIN and os.path.isdir(name)  # noqa: PTH112 - Path raises on impossible names.
        yield from (_files_in(name) if is_folder else []) or [name]


def label(name: str) -> str:
    return "<stdin>" if name == STDIN else name


def located(error: wh.WildhandError, file: str) -> wh.WildhandError:
    """The library's error about a text, in the form `file:line: cause`."""
    at = _AT_A_LINE.match(str(error))
    return type(error)(f"{file}:{at[1]}: {str(error)[at.end() :]}" if at else f"{file}: {error}")


def read(name: str) -> bytes:
    try:
        if name == STDIN:
            return _read_standard_input()
        if Path(name).is_dir():
            raise wh.FileError(f"{name}: is a folder with no {', '.join(SUFFIXES)} files in it")
        with Path(name).open("rb") as file:
            return file.read(_MOST_BYTES_READ)
    except OSError as error:
        raise wh.FileError(
            f"{label(name)}: cannot be read: {(error.strerror or str(error)).lower()}"
        ) from None


def _read_standard_input() -> bytes:
    if sys.stdin is None:
        raise wh.FileError("standard input is closed")
    return sys.stdin.buffer.read(_MOST_BYTES_READ)


def _files_in(folder: str) -> list[str]:
    """In order of name, at any depth, leaving out what is hidden."""
    found: list[str] = []
    for parent, folders, files in os.walk(folder, onerror=lambda error: found.append(error.filename)):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        wanted = [name for name in files if name.lower().endswith(SUFFIXES) and not name.startswith(".")]
        found.extend(str(Path(parent, name)) for name in sorted(wanted))
    return found
