"""How a phrase is matched, whatever its case, spaces, number words and plurals.

A pattern is plain words, with `[what may be left out]`, `(this|that)` and `<slots>`.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from wildhand._core.cards import RANKS
from wildhand._core.money import to_cents
from wildhand._core.text import quoted
from wildhand._core.wild_spec import BUG
from wildhand._errors import GameError, WildhandError, WildSpecError
from wildhand._native import wild_mask

ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()  # noqa: SIM905
_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SAME = {
    **{word: str(number) for number, word in enumerate(_UNITS.split())},
    **{word: str(number) for number, word in enumerate(ORDINALS, start=1)},
    **{word: f"{number}0" for number, word in enumerate(_TENS, start=2)},
    "an": "a",
    "centre": "center",
}
_FILLERS = {"the", "card", "and", "face", "of"}
_TOKEN = re.compile(
    r"card:\w+|(?<!\S)-\d+|\d+(?:st|nd|rd|th)\b|\d*\.\d+|\d+|[^\W\d_]+(?:['’]s)?|[^\s,._\-–()]", re.IGNORECASE
)
_NUMBER, _WORDS = r"(?:[0-9]{1,3}|a) ", r"(?:\S+ )+?"
_SLOTS = {
    "count": _NUMBER,
    "other": _NUMBER,
    "round": _NUMBER,
    "counts": f"(?:{_NUMBER}){{2,}}",
    "faces": f"(?:{_NUMBER}(?:up or down |down |up |unseen |outward ))+",
    "place": r"\S+ ",
    "bets": _NUMBER,
    **dict.fromkeys(("least", "first_least"), r"(?:(?!using )\S+ ){1,6}?"),
}
_LONGEST_PHRASE = 200


class Word(NamedTuple):
    plain: str
    start: int
    end: int


def words_of(text: str) -> list[Word]:
    """The words that matter, each in one spelling."""
    words: list[Word] = []
    after_tens = False
    for token in _TOKEN.finditer(text):
        word = token[0].lower()
        if word[0].isdigit():
            word = word.rstrip("stndrh")
        elif len(word) > 2 and not word.endswith("ss"):
            word = word[:-2] if word.endswith(("sses", "ches", "xes", "'s", "’s")) else word.removesuffix("s")
        plain = _SAME.get(word, word)
        if after_tens and word != plain and plain in "123456789":
            words[-1] = Word(words[-1].plain[0] + plain, words[-1].start, token.end())
        elif word not in _FILLERS:
            words.append(Word(plain, *token.span()))
        after_tens = word in _TENS
    return words


def plainly(text: str) -> str:
    return "".join(f"{word.plain} " for word in words_of(text))


@dataclass(frozen=True)
class Said:
    """A text that fits a pattern."""

    text: str
    words: list[Word]
    match: re.Match[str]

    def __contains__(self, words: str) -> bool:
        return f" {plainly(words)}" in f" {self.match.string}"

    def __getitem__(self, slot: str) -> list[str]:
        return (self.match[slot] or "").split()

    def as_written(self, slot: str) -> str:
        if not self[slot]:
            return ""
        first = self.match.string.count(" ", 0, self.match.start(slot))
        return self.text[self.words[first].start : self.words[first + len(self[slot]) - 1].end]

    def number(self, slot: str = "count", otherwise: int = 1) -> int:
        return positive(self[slot][0]) if self[slot] else otherwise

    def cents(self) -> int | None:
        cents = to_cents(self.as_written("amount")) if self["amount"] else None
        if cents == 0:
            raise GameError("the amount must be more than nothing")
        return cents

    def cards(self) -> int:
        return self.spec() & ~BUG

    def spec(self) -> int:
        """A wild spec, in which `queen of spades` and `3 or 9` may be said too."""
        spec = re.sub(
            r"(\w+) +of +(club|diamond|heart|spade)s?\b", _one_card, self.as_written("cards").lower()
        )
        return wild_mask(re.sub(r"\b(?:or|the|are|is)\b", ",", spec))


def positive(word: str) -> int:
    if word != "a" and not int(word):
        raise GameError("the number must be 1 or more")
    return 1 if word == "a" else int(word)


def _one_card(match: re.Match[str]) -> str:
    rank = wild_mask(match[1]).bit_length() // 4 - 1
    return f"card:{RANKS[rank]}{match[2][0]}" if 0 <= rank < len(RANKS) else match[0]


@dataclass(frozen=True)
class Phrase:
    """`make` gives the parts that the words stand for. `examples`, split by `|`, serve as hints."""

    pattern: str
    examples: str
    make: Callable[[Said], object]

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"<\w+>|[\w'-]+|[\[\]( ,]", _translate, self.pattern))


def _translate(token: re.Match[str]) -> str:
    if token[0][0] == "<":
        return f"(?P{token[0]}{_SLOTS.get(token[0][1:-1], _WORDS)})"
    return {"[": "(?:", "(": "(?:", "]": ")?"}.get(token[0]) or plainly(token[0])


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """The phrases that one key takes. `noun` is what an error calls one."""

    noun: str
    phrases: Sequence[Phrase]

    @lru_cache(maxsize=1024)  # noqa: B019 - Vocabularies live for ever.
    def meaning(self, text: str) -> object | None:
        """What the first phrase that fits makes of the text."""
        words = words_of(text) if len(text) <= _LONGEST_PHRASE else []
        plain = "".join(f"{word.plain} " for word in words)
        for phrase in self.phrases:
            if (match := phrase.regex.fullmatch(plain)) and (
                made := phrase.make(Said(text, words, match))
            ) is not None:
                return made
        return None

    def read(self, text: str) -> object:
        cause = ""
        try:
            if (made := self.meaning(text)) is not None:
                return made
        except WildSpecError as error:
            cause = f" ({error})" if "could mean" in str(error) else ""
        except WildhandError as error:
            raise GameError(f"{quoted(text)}: {error}") from None
        raise GameError(f"{quoted(text)} is not {self.noun}{cause}; did you mean '{self.nearest(text)}'?")

    def understands(self, text: str) -> bool:
        try:
            return text.isprintable() and self.meaning(text) is not None
        except WildhandError:
            return False

    def examples(self) -> list[str]:
        return [example for phrase in self.phrases for example in phrase.examples.split("|")]

    def nearest(self, text: str) -> str:
        """The text with its spelling mended; or the likest example, with the text's numbers if they fit."""
        from difflib import SequenceMatcher  # Only errors need it, and it is slow to import.

        mended = self._mended(text[:_LONGEST_PHRASE])
        shape = re.sub(r"\d+", "#", plainly(mended))

        def likeness(example: str) -> float:
            ours = re.sub(r"\d+", "#", plainly(example))
            shared = sum(
                0.5 if word == "#" else max(len(word), 2) for word in {*shape.split()} & {*ours.split()}
            )
            return shared + SequenceMatcher(None, ours, shape).ratio() * (shared < 2)

        example = max(self.examples(), key=likeness)
        numbers = iter(re.findall(r"\b[0-9]+\b", plainly(text)))
        renumbered = re.sub(r"(?<![.\d])\d+(?![.\d])", lambda number: next(numbers, number[0]), example)
        return next(filter(self.understands, (mended, renumbered)), example)

    def _mended(self, text: str) -> str:
        from difflib import get_close_matches

        patterns = " ".join(re.sub(r"<\w+>", "", phrase.pattern) for phrase in self.phrases)
        known = sorted({*re.findall("[a-z]+", f"{patterns} {' '.join(self.examples())} {_UNITS}".lower())})

        def mend(word: re.Match[str]) -> str:
            near = get_close_matches(word[0].lower(), known, 1, 0.6 if len(word[0]) <= 3 else 0.75)
            return near[0] if near else word[0]

        return re.sub("[A-Za-z]{2,}", mend, text)
