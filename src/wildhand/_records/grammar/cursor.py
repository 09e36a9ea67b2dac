"""A place in a sentence, and the subject and verb that hold there."""

from collections.abc import Sequence
from typing import NamedTuple

from wildhand._parts.rules import Rules
from wildhand._parts.steps import Board, Face, NewStreet, Rounds
from wildhand._records.items import NOBODY, Item
from wildhand._records.mentions import Kind
from wildhand._records.record import (
    ALL_IN,
    BY_SEAT,
    CHECKED,
    DOUBTFUL,
    EXCHANGES,
    ONE,
    SEVERAL,
    SHE,
    TO,
    WAGERS,
    Fact,
)
from wildhand._records.sentences import Sentence
from wildhand._records.words import FILLERS

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
PLACES = ("top", "bottom", "left", "right", "center", "centre", "middle", "spit", "cross", "table")
AS_WAGERS = {
    **{
        verb: (verb, 0)
        for verb in (*WAGERS, "muck", "leave", "out", "in", "pass", "pay", "post", "burn", "stand")
    },
    "check-call": ("call", CHECKED),
    "check-fold": ("fold", CHECKED),
    "check-raise": ("raise", CHECKED),
    "raise-to": ("raise", TO),
    "min-raise": ("raise", 0),
    "pot": ("bet", 0),
    "all-in": ("all-in", ALL_IN),
    "drop": ("fold", 0),
    "add": ("put", 0),
}
SIZED = frozenset(
    {"bet", "raise", "call", "bring-in", "complete", "put", "all-in", "pay", "post", "burn", "stay"}
)
STOPS = (",", ";", ":", ".", "!", "?", "-", "/", ">", "{", "}", "and", "then", "but", "so")


def place_named(word: str) -> str:
    return "center" if word in ("centre", "middle") else word


class Context(NamedTuple):
    """What the words of any sentence are read against."""

    rules: Rules
    positions: dict[str, str]  # Who sits in each.
    big_blind: int


class Cursor:
    def __init__(self, context: Context) -> None:
        self.facts: list[Fact] = []
        self._context, self._rules = context, context.rules
        self._streets = [step.name.casefold() for step in context.rules.parts(NewStreet)]
        self._has_board = context.rules.has(Board)
        self._last: list[str] = []
        self._named: tuple[str, ...] = ()  # The latest first.
        self._board_told = 0
        self._place = ""  # The street or place whose common cards may come next.
        self._is_showdown = False
        self._group = 0
        self._sentence: Sentence

    def _begin(self, sentence: Sentence, items: Sequence[Item]) -> None:
        if self._group and sentence.speaker != self._sentence.speaker:
            self._place = ""
        self._sentence, self._items, self._group = sentence, items, self._group + 1
        self._who: list[str] = []
        self._first: list[str] = []  # The sentence's own subject.
        self._verb, self._noise, self._at = "", 0, 0
        self._face: Face | None = None
        self._is_listing = self._is_owner = self._is_object = self._in_braces = self._is_she = False
        self._place_at = self._who_at = self._cards_at = -1
        self._unused: Item | None = None
        self._start = len(self.facts)
        self._is_loose = False

    def _peek(self, step: int = 0) -> Item:
        at = self._at + step
        return (
            self._items[at]
            if 0 <= at < len(self._items)
            else Item("word", self._items[0].mention._replace(senses={}), 0, ".")
        )

    def _add(self, kind: str, item: Item, who: str | None = None, how: int = 0, **more: object) -> None:
        how |= BY_SEAT * self._in_braces | SHE * (who == ONE and self._is_she)
        if who == NOBODY:
            return
        fact = Fact(
            kind,
            item.line,
            who,
            how=how,
            group=self._group,
            text=self._sentence.text,
            speaker=self._sentence.speaker,
        )
        self.facts.append(fact._replace(**more))  # type: ignore[arg-type]
        self._unused = None if who and kind != "hand" else self._unused

    def _street_names(self, at: int) -> list[str]:
        """What a game may call the numbered street or round that is named here."""
        item, after = self._peek(at - self._at), self._peek(at - self._at + 1)
        street = item.mention.senses.get(Kind.STREET)
        if isinstance(street, int):
            rounds = [f"round {street}"] * self._rules.has(Rounds)
            return rounds or [f"{_ORDINALS[street - 1]} {noun}" for noun in ("street", "card")]
        is_numbered = item.word in ("round", "rd") and after.means(Kind.NUMBER)
        return [f"round {after.amount // 100}"] * is_numbered

    def _subject_before(self) -> str:
        """Who the sentence before was about, if it is on the same line."""
        last = self.facts[self._start - 1] if self._start else None
        return last.who or "" if last and last.line == self._sentence.line and last.kind == "cards" else ""

    def _own_facts(self) -> list[Fact]:
        return self.facts[self._start :]

    def _has_another_subject(self) -> bool:
        """Whether the clause opens with a thing or a nickname, as in "I bet and the rat folded"."""
        ahead = self._items[self._who_at : self._at - 1] if self._who and not self._unused else ()
        stops = [at for at, item in enumerate(ahead) if item.word in STOPS and item.word != ":"]
        clause = ahead[stops[-1] + 1 :] if stops else ()
        return bool(clause) and (clause[0].word in ("the", "that") or clause[0].kind in ("hand", "cards"))

    def _subjects(self) -> tuple[list[str], int]:
        """Who a verb is about, and whether that is in doubt."""
        before = self._peek(-2)
        own = [fact for fact in self._own_facts() if fact.kind in WAGERS]
        if before.word in ("a", "another", "one") and self._peek(-3).word in STOPS and not self._in_braces:
            return [ONE], DOUBTFUL  # As in "a bet and a call".
        if (
            own
            and (len(self._who) != 1 or own[-1].who in (ONE, SEVERAL, *self._who))
            and not self._unused
            and not self._in_braces
            and (before.kind == "verb" or before.word in (",", "/", "more", "another"))
        ):
            return [ONE], DOUBTFUL * (before.word in ("more", "another"))  # As in "check, check".
        is_plural = (
            self._peek(-3).word == "the"
            and before.word.endswith(("s", "men"))
            and self._peek(-4).word in STOPS
        )
        if is_plural or self._has_another_subject():
            return [SEVERAL if is_plural else ONE], DOUBTFUL
        if self._is_owner or (self._is_object and before.word in (",", "and") and self._first):
            return self._first or [ONE], DOUBTFUL * (not self._first or before.word not in STOPS)
        if self._who:
            is_resumed = (
                before.word in STOPS
                or before.kind in ("cards", "aside", "hand")
                or (self._peek(-3).word in STOPS and (before.word in FILLERS or before.word.endswith("ly")))
            )
            return self._who, DOUBTFUL * (self._noise > 0 and not is_resumed)
        if self._in_braces and self._last:
            return self._last, 0
        if self._sentence.speaker and self._peek(-1).word in EXCHANGES:
            return [self._sentence.speaker], 0
        return [ONE], DOUBTFUL * (
            self._is_loose
            or self._noise > 0
            or before.kind == "sum"
            or before.word in ("hand", "game", "card")
            or len(self._items) > 12
        )
