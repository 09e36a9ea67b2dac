"""Players' names: where one may end, and which spellings are the same player."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from wildhand._core.limits import MAX_NAME_LENGTH
from wildhand._formats.notation.words import pattern
from wildhand._formats.tokens import scan_cards

# Words that start or fill sentences and labels, and that hardly anyone is called.
_UNLIKELY_WORDS = """
    the an and or but if so then now next when while after before once also still only both all each every
    everyone everybody nobody anyone someone somebody none no not he she it they we who which that this
    these those there here his her their our your my its is are was were be has have had of in on at to for
    with from by as like than others other players rest example e.g. note notes wild wilds card cards hand
    hands pot total bet bets betting call calls raise raises check checks fold folds ante antes stakes
    blinds limit board flop street round flush straight pair house kind wheel best worst high low winner
    wins win deal deals deck kitty trump trumps trick discards dead exposed showing shows takes gets draws
    turns plays buy-in result can could should would might must never always usually just because since
    finally first last
    wildcard wildcards rank burn unseen outs folded mucked discarded hole remaining extra new odds score
"""
_UNLIKELY = frozenset(_UNLIKELY_WORDS.split())
# Digits may end a word, as in "P1", but not stand inside one, as they do in "Ks7d".
_WORD = r"[^\W\d_](?:[^\W\d]|\ufffd|[.'?-](?=[^\W\d]))*+[0-9]*+(?![\w♣♦♥♠])\.?"
_FIRST_WORD = re.compile(_WORD)
_NEXT_WORD = re.compile(rf" (?:{_WORD})")
_FULL_STOP = pattern(r"(?<![\w.])(?!prof|capt)\w{4,}\.$")  # "Checks." ends a sentence, and "Mrs." does not.
_SEAT = pattern(r"(?:player|seat) ?#?(?:[^\W_]{1,2}|[\ufffd?ï¿½]{1,6})(?![\w'♣♦♥♠])")
_SEAT_NUMBER = re.compile(r"[0-9]{1,2}(?=: ?[({])")  # Player 3, in "3: (x x) Kd".
_LABEL = re.compile(rf"((?:[\w\ufffd]|[.'?&# -]){{1,{MAX_NAME_LENGTH}}}?) ?:")
_ALIAS = pattern(r" ?[:=/,-]? ?(you|me|hero)\b:?| ?\((you|me|hero)\)")
_OWN_NAME = re.compile(rf": ?({_WORD})")
_SEAT_WORD = pattern(r"player ?#?(?=[^\W_]{1,2}$)|player (?=\w)")
_DAMAGED = pattern(r"(?:player|seat) ?[\ufffd?ï¿½]+")
_LONGEST_NAME = 4


class Named(NamedTuple):
    name: str
    alias: str | None
    end: int


@lru_cache(maxsize=2048)
def _names_at(text: str) -> tuple[Named, ...]:
    return tuple(_possible_names(text))


def names_at(text: str) -> tuple[Named, ...]:
    """Each way that the text could start with a name, the likeliest first."""
    return _names_at(text[: 2 * MAX_NAME_LENGTH])


def _possible_names(text: str) -> Iterator[Named]:
    if seat := _SEAT.match(text):
        yield _with_alias(text, seat.end())
        own = _OWN_NAME.match(text, seat.end())
        if own and not scan_cards(text, own.start(1)):
            yield Named(own[1], seat[0], own.end())
        return
    if number := _SEAT_NUMBER.match(text):
        yield Named(number[0], None, number.end())
    if (label := _LABEL.match(text)) and label[1].count(" ") < _LONGEST_NAME and _FIRST_WORD.search(label[1]):
        yield _with_alias(text, label.end(1))
    word = _FIRST_WORD.match(text)
    for _ in range(_LONGEST_NAME):
        if not word or word.end() > MAX_NAME_LENGTH:
            return
        yield _with_alias(text, word.end())
        word = None if _FULL_STOP.search(word[0]) else _NEXT_WORD.match(text, word.end())


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """What all the spellings of a name share: `Player F`, `PLAYER F` and `F`, or `José` and `Jose`."""
    seat = _SEAT_WORD.match(name)
    letters = unicodedata.normalize("NFKD", name[seat.end() if seat else 0 :].casefold())
    return "".join(letter for letter in letters if letter.isalnum())


class Roster:
    """The players of a write-up, each under the spelling that came first."""

    def __init__(self, names: Iterable[tuple[str, str | None]]) -> None:
        self._shown: dict[str, str] = {}
        for name, alias in sorted(names, key=lambda pair: pair[1] is None):
            shown = self._shown.setdefault(name_key(name), name)
            if alias:
                self._shown.setdefault(name_key(alias), shown)
        # In a table of Player A to Player I, "I" is a seat.
        writer = [name for key, name in self._shown.items() if key in ("i", "me") and "h" not in self._shown]
        self._shown |= dict.fromkeys(("i", "me"), writer[0]) if writer else {}

    def find(self, name: str) -> str | None:
        return self._shown.get(name_key(name))

    def at_start(self, text: str) -> Named | None:
        """The player whose name starts the text. The longest name wins: Mary Ann before Mary."""
        found = [
            Named(shown, None, named.end) for named in names_at(text) if (shown := self.find(named.name))
        ]
        # A name that a header lists may hold anything, if a colon ends it.
        label, colon, _ = text[: MAX_NAME_LENGTH + 1].partition(":")
        if colon and label in self._shown.values():
            found.append(Named(label, None, len(label)))
        return max(found, key=lambda named: named.end, default=None)


def _with_alias(text: str, end: int) -> Named:
    name = text[:end]
    alias = _ALIAS.match(text, end)
    if not alias:
        return Named(name, None, end)
    if _SEAT.fullmatch(name) or len(name) == 1:
        return Named(alias[1] or alias[2], None if _DAMAGED.fullmatch(name) else name, alias.end())
    # In "Al: you win" there is no alias.
    is_an_alias = alias[2] or scan_cards(text, alias.end())
    return Named(name, alias[1] or alias[2], alias.end()) if is_an_alias else Named(name, None, end)


def is_unlikely(name: str) -> bool:
    """Whether the name is rather words of a sentence. "The Kid" and "Jim the Fish" are not."""
    *words, last = name.lower().split() or [""]
    return last.endswith("'s") or not _UNLIKELY.isdisjoint([*(word for word in words if word != "the"), last])
