"""Tells a hand history by its content, and reads a file of any length a hand at a time."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, BinaryIO

from wildhand._core.limits import MAX_FILE_BYTES, MAX_LINE_LENGTH
from wildhand._core.text import decode, decode_in_parts
from wildhand._errors import LimitError, NotationError
from wildhand._formats.phh import is_phh
from wildhand._formats.sites import is_pokernow, is_stars
from wildhand._games.game import GameLike
from wildhand._table.results import PlayedHand

if TYPE_CHECKING:
    from wildhand._records.history import History, LeftOut

_PART = 1 << 16


def replay_each(
    source: BinaryIO,
    *,
    game: GameLike | None = None,
    options: Mapping[str, object] | None = None,
    file: str | None = None,
) -> Iterator[PlayedHand]:
    """As `replay`, from a file that is open for reading bytes.

    PokerStars and GGPoker hands come as they are read, so there may be any number of them.
    """
    from wildhand._drivers.replay import replay

    opening = source.read(_PART) if hasattr(source, "read") else None
    if not isinstance(opening, bytes):
        raise NotationError("expected a file that is open for reading bytes, as with open(name, 'rb')")
    if is_stars(_start_of(opening)):
        from wildhand._drivers.histories import replay_histories

        parts = decode_in_parts(opening, iter(partial(source.read, _PART), b""))
        yield from replay_histories(_read_stars(parts), game, options, file)
    else:
        # Just past the limit, so that a larger file is refused and no more than this is ever held.
        data = bytearray(opening)
        while part := source.read(MAX_FILE_BYTES + 1 - len(data)):
            data += part
        yield from replay(bytes(data), game=game, options=options, file=file)


def histories_in(data: str | bytes, file: str | None) -> "Iterator[History | LeftOut] | None":
    """None for a write-up. Each reader takes a while to load, so only the one that is needed is."""
    opening = _start_of(data[:_PART])
    if len(data) <= MAX_FILE_BYTES and is_stars(opening):
        return _read_stars([decode(data)] if isinstance(data, str) else decode_in_parts(data, ()))
    if len(data) <= MAX_FILE_BYTES and is_pokernow(opening):
        from wildhand._formats.sites.pokernow import read_pokernow

        return read_pokernow(decode(data) if isinstance(data, str) else "".join(decode_in_parts(data, ())))
    if is_phh(text := decode(data), file):
        from wildhand._formats.phh.reader import read_phh

        return read_phh(text)
    return None


def _start_of(opening: str | bytes) -> str:
    return decode(opening) if isinstance(opening, str) else next(decode_in_parts(opening, ()))


def _read_stars(parts: Iterable[str]) -> "Iterator[History | LeftOut]":
    from wildhand._formats.sites.stars import read_stars

    return read_stars(_lines(parts))


def _lines(parts: Iterable[str]) -> Iterator[str]:
    tail, count = "", 0
    for part in parts:
        lines = (tail + part).split("\n")
        if len(longest := max(lines, key=len)) > MAX_LINE_LENGTH:
            number = count + lines.index(longest) + 1
            raise LimitError(f"line {number}: the line is longer than {MAX_LINE_LENGTH:,} characters")
        tail = lines.pop()
        count += len(lines)
        yield from lines
    yield tail
