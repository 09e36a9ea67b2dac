"""The catalogue's files, and finding one from what people call its game."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wildhand._core.text import quoted, suggestion
from wildhand._errors import GameError

_FOLDER = Path(__file__).parent.with_name("catalogue")
_HEADING = re.compile(r"^(?:title|aliases) = .*", re.MULTILINE)
_WORD = re.compile(r"[^\W_]+")
_SPELLINGS = {
    "3": "three",
    "5": "five",
    "7": "seven",
    "8": "eight",
    "25": "twentyfive",
    "33": "thirtythree",
    "47": "fortyseven",
    "high": "hi",
    "low": "lo",
    "peak": "peek",
    "n": "and",
}
_MOST_WORDS = 6


class Listing(NamedTuple):
    name: str
    title: str
    aliases: tuple[str, ...]


@cache
def catalogue_names() -> tuple[str, ...]:
    """In the order in which games are listed."""
    return tuple((_FOLDER / "order.txt").read_text(encoding="utf-8").split())


def catalogue_text(name: str) -> str:
    return (_FOLDER / f"{name}.toml").read_text(encoding="utf-8")


@cache
def catalogue() -> tuple[Listing, ...]:
    """Each game's names, from its `title` and `aliases` lines alone: parsing every file would be slow."""
    entries = []
    for name in catalogue_names():
        title, *aliases = "".join(_HEADING.findall(catalogue_text(name))).split('"')[1::2]
        entries.append(Listing(name, title, tuple(aliases)))
    return tuple(entries)


def entry_named(name: str) -> Listing:
    entry = _entries().get("".join(_words(name)))
    if entry is None:
        names = [name for entry in catalogue() for name in (entry.name, *entry.aliases)]
        raise GameError(f"unknown game {quoted(name)}{suggestion(name, names) or '; see `wildhand games`'}")
    return entry


def entries_in(text: str) -> list[Listing]:
    """The games that a line names, in order. The longest name wins, so Night Baseball is not Baseball."""
    words, found, start = _words(text), [], 0
    while start < len(words):
        for end in range(min(len(words), start + _MOST_WORDS), start, -1):
            if entry := _entries().get("".join(words[start:end])):
                found.append(entry)
                start = end - 1
                break
        start += 1
    return found


def _words(text: str) -> list[str]:
    words = _WORD.findall(text.casefold().replace("&", " and "))
    return [_SPELLINGS.get(word, word) for word in words]


@cache
def _entries() -> dict[str, Listing]:
    return {
        "".join(_words(name)): entry
        for entry in catalogue()
        for name in (entry.name, entry.title, *entry.aliases)
    }
