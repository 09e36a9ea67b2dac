"""Finding a catalogue game from what people call it."""

import re
from functools import cache

from wildhand._core.text import quoted, suggestion
from wildhand._errors import GameError
from wildhand._rules.catalogue import CATALOGUE, Entry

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


def entry_named(name: str) -> Entry:
    entry = _entries().get("".join(_words(name)))
    if entry is None:
        names = [name for entry in CATALOGUE.values() for name in (entry.name, *entry.aliases)]
        raise GameError(f"unknown game {quoted(name)}{suggestion(name, names) or '; see `wildhand games`'}")
    return entry


def entries_in(text: str) -> list[Entry]:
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
def _entries() -> dict[str, Entry]:
    return {
        "".join(_words(name)): entry
        for entry in CATALOGUE.values()
        for name in (entry.name, entry.title, *entry.aliases)
    }
