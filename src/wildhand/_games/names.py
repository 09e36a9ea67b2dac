"""The catalogue's files, and finding one from what people call its game."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wildhand._core.text import quoted, suggestion
from wildhand._errors import GameError

_FOLDER = Path(__file__).parent.with_name("catalogue")
_HEADING = re.compile(r"^(?:title|aliases) = .*", re.MULTILINE)
_WORD = re.compile(r"[^\W_]+")
_SPELLINGS = {
    "2": "two",
    "3": "three",
    "5": "five",
    "6": "six",
    "7": "seven",
    "8": "eight",
    "25": "twentyfive",
    "27": "twentyseven",
    "33": "thirtythree",
    "47": "fortyseven",
    "high": "hi",
    "low": "lo",
    "peak": "peek",
    "n": "and",
}
_MOST_WORDS = 7


class Listing(NamedTuple):
    name: str
    title: str
    aliases: tuple[str, ...]


@cache
def catalogue_names() -> tuple[str, ...]:
    """In the order in which games are listed."""
    return tuple(name for paragraph in _by_release() for name in paragraph)


def first_release() -> list[str]:
    return _by_release()[0]


@cache
def _by_release() -> list[list[str]]:
    return [names.split() for names in (_FOLDER / "order.txt").read_text(encoding="utf-8").split("\n\n")]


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
        raise GameError(f"unknown game {quoted(name)}{_way_out(name)}")
    return entry


def _way_out(unknown: str) -> str:
    """A word that several games share, as `guts`, leads to them all; a slip leads to the nearest name."""
    word = unknown.strip().lower()
    if sum(word in entry.name.split("-") for entry in catalogue()) > 1:
        return f"; several are called that, see `wildhand games {word}`"
    names = [name for entry in catalogue() for name in (entry.name, *entry.aliases)]
    return suggestion(unknown, names) or "; see `wildhand games`"


def entries_in(text: str) -> list[Listing]:
    """The games that a line names, in order. The longest name wins, so Night Baseball is not Baseball.

    A title keeps its meaning as games are added: beside a game of the first release, a later one counts only
    if its name extends an old one, as Low Chicago does.
    """
    words = _words(text)
    found = list(_longest_names(words, catalogue_names()))
    old = [entry for entry, at in found if any(_longest_names(words[at], first_release()))]
    return old or [entry for entry, _ in found]


def namings_in(text: str) -> Iterator[tuple[str, int, int]]:
    """Every game that a text names, with where the name starts and ends."""
    spans = [word.span() for word in _WORD.finditer(text)]
    words = ["".join(_words(text[start:end])) for start, end in spans]
    for entry, at in _longest_names(words, catalogue_names()):
        yield entry.name, spans[at.start][0], spans[at.stop - 1][1]


def _longest_names(words: list[str], among: Collection[str]) -> Iterator[tuple[Listing, slice]]:
    start = 0
    while start < len(words):
        for end in range(min(len(words), start + _MOST_WORDS), start, -1):
            if (entry := _entries().get("".join(words[start:end]))) and entry.name in among:
                yield entry, slice(start, end)
                start = end - 1
                break
        start += 1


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
