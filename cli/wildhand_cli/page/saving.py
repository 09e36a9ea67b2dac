"""Writes the page whole or not at all, and never over a hand."""

import os
import shutil
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import wildhand as wh
from wildhand_cli.sources import STDIN, SUFFIXES

_PAGES_START = b"<!DOCTYPE html>"


def refuse_to_overwrite(out: str, inputs: Iterable[str]) -> None:
    try:
        target = Path(out).stat()
    except OSError:
        return
    if Path(out).is_file() and any(_is_same_file(target, name) for name in inputs):
        raise wh.FileError(f"{out}: is one of the inputs; give --html another name")
    # `--html a.txt b.txt` is a slip that would cost a write-up.
    if out.lower().endswith((*SUFFIXES, ".toml", ".csv", ".log")) and target.st_size and not _is_a_page(out):
        raise wh.FileError(f"{out}: exists and is not a page; give --html a name such as hand.html")


def save(out: str, parts: Iterable[str]) -> None:
    try:
        if Path(out).exists() and not Path(out).is_file():
            _write(Path(out), "w", parts)  # A device or a pipe is written to, not replaced.
        else:
            _replace(Path(os.path.realpath(out)), parts)
    except OSError as error:
        raise wh.FileError(f"{out}: cannot be written: {(error.strerror or str(error)).lower()}") from None


def _replace(path: Path, parts: Iterable[str]) -> None:
    draft = path.parent / f".wildhand-{os.urandom(6).hex()}.tmp"
    try:
        _write(draft, "x", parts)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _write(path: Path, mode: str, parts: Iterable[str]) -> None:
    with path.open(mode, encoding="utf-8", errors="replace", newline="\n") as file:
        file.writelines(parts)


def _is_same_file(target: os.stat_result, name: str) -> bool:
    with suppress(OSError, AttributeError):  # Standard input may be closed, or no file at all.
        return os.path.samestat(target, os.fstat(sys.stdin.fileno()) if name == STDIN else Path(name).stat())
    return False


def _is_a_page(name: str) -> bool:
    with suppress(OSError), Path(name).open("rb") as file:
        return file.read(len(_PAGES_START)) == _PAGES_START
    return False
