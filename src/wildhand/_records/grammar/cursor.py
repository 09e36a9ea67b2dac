"""A place in a sentence, and the subject and verb that hold there."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wildhand._core.cards import is_known
from wildhand._parts.rules import Rules
from wildhand._parts.steps import Board, Face, NewStreet, Rounds
from wildhand._records.items import NOBODY, Item
from wildhand._records.mentions import Kind
from wildhand._records.record import (
    ALL_IN,
    BOARD,
    BY_SEAT,
    CHECKED,
    DOUBTFUL,
    EXCHANGES,
    HE,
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
_NO_FACT = Fact("", 0)


def place_named(word: str) -> str:
    return "center" if word in ("centre", "middle") else word


class Context(NamedTuple):
    """What the words of any sentence are read against."""

    rules: Rules
    positions: dict[str, str]  # Who sits in each.
    big_blind: int


@dataclass
class _Earlier:
    """What the sentences before this one have told, kept so that they need not be searched."""

    kinds: set[str] = field(default_factory=set)
    holders: set[str | None] = field(default_factory=set)
    suited: set[str | None] = field(default_factory=set)  # Who has been given cards with their suits.
    bet: Fact | None = None  # The latest.

    def note(self, facts: Sequence[Fact]) -> None:
        for fact in facts:
            self.kinds.add(fact.kind)
            if fact.kind == "bet":
                self.bet = fact
            if fact.cards:
                self.holders.add(fact.who)
            if any(map(is_known, fact.cards)):
                self.suited.add(fact.who)


class Cursor:
    """It stands just past the item in hand, so step 0 is the next item and step -2 is the one before."""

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
        self._group = self._start = 0
        self._earlier = _Earlier()
        self._sentence: Sentence
        self._items: Sequence[Item]

    def _begin(self, sentence: Sentence, items: Sequence[Item]) -> None:
        if self._group and (sentence.speaker != self._sentence.speaker or self._only_spoke_of_the_board()):
            self._place = ""
        self._asked_about = _asked_about(self._items) if self._group else ""
        self._sentence, self._items, self._group = sentence, items, self._group + 1
        self._who: list[str] = []
        self._first: list[str] = []  # The sentence's own subject.
        self._verb, self._noise, self._at = "", 0, 0
        self._face: Face | None = None
        self._face_of_all: Face | None = None  # As in "All down: Al Kc, Bo 5d".
        self._is_listing = self._is_owner = self._is_object = self._in_braces = False
        self._gender = 0
        self._place_at = self._who_at = self._cards_at = -1
        self._unused: Item | None = None
        self._earlier.note(self._own_facts())
        self._start = len(self.facts)
        self._is_loose = False

    def _only_spoke_of_the_board(self) -> bool:
        """Whether the last sentence named a place with no more cards to come there."""
        has_cards = any(fact.who == BOARD for fact in self._own_facts())
        return (has_cards or len(self._items) > (6 if self._place == "board" else 15)) and self._items[
            -1
        ].word != ":"

    def _peek(self, step: int = 0) -> Item:
        at = self._at + step
        return (
            self._items[at]
            if 0 <= at < len(self._items)
            else Item("word", self._items[0].mention._replace(senses={}), 0, ".")
        )

    def _is_at(self, step: int, *words: str) -> bool:
        return self._peek(step).word in words

    def _is_name_after(self, *words: str) -> bool:
        """As in "by Bo" and "to Al"."""
        return self._peek().word in words and self._peek(1).kind == "who"

    def _is_street_near(self) -> bool:
        return any(self._peek(step).means(Kind.STREET) for step in range(3))

    def _add(self, kind: str, item: Item, who: str | None = None, how: int = 0, **more: object) -> None:
        if who == NOBODY:
            return
        if self._in_braces:
            how |= BY_SEAT
        if who == ONE:
            how |= self._gender
        text, speaker = self._sentence.text, self._sentence.speaker
        fact = Fact(kind, item.line, who, how=how, group=self._group, text=text, speaker=speaker)
        self.facts.append(fact._replace(**more))  # type: ignore[arg-type]
        if who and kind != "hand":
            self._unused = None

    def _add_each(self, kind: str, item: Item, names: Sequence[str], how: int = 0, **more: object) -> None:
        for name in names:
            self._add(kind, item, name, how, **more)

    def _street_names(self, at: int) -> list[str]:
        """What a game may call the numbered street or round that is named here."""
        item, after = self._peek(at - self._at), self._peek(at - self._at + 1)
        street = item.mention.senses.get(Kind.STREET)
        if isinstance(street, int):
            if self._rules.has(Rounds):
                return [f"round {street}"]
            return [f"{_ORDINALS[street - 1]} {noun}" for noun in ("street", "card")]
        is_numbered = item.word in ("round", "rd") and after.means(Kind.NUMBER)
        return [f"round {after.amount // 100}"] if is_numbered else []

    def _subject_before(self) -> str:
        """Who the sentence before was about, if it is on the same line."""
        last = self.facts[self._start - 1] if self._start else None
        return last.who or "" if last and last.line == self._sentence.line and last.kind == "cards" else ""

    def _own_facts(self) -> list[Fact]:
        return self.facts[self._start :]

    def _last_own(self) -> Fact:
        """The sentence's latest fact, or one of no kind."""
        return self.facts[-1] if len(self.facts) > self._start else _NO_FACT

    def _has_told(self, *kinds: str) -> bool:
        """Whether this sentence has."""
        return any(fact.kind in kinds for fact in self._own_facts())

    def _mark_last(self, how: int) -> None:
        self.facts[-1] = self.facts[-1]._replace(how=self.facts[-1].how | how)

    def _has_another_subject(self) -> bool:
        """Whether the clause opens with a thing or a nickname, as in "I bet and the rat folded"."""
        ahead = self._items[self._who_at : self._at - 1] if self._who and not self._unused else ()
        stops = [at for at, item in enumerate(ahead) if item.word in STOPS and item.word != ":"]
        clause = ahead[stops[-1] + 1 :] if stops else ()
        return bool(clause) and (clause[0].word in ("the", "that") or clause[0].kind in ("hand", "cards"))

    def _is_the_next_turn(self) -> bool:
        """As in "check, check"."""
        before, own = self._peek(-2), [fact for fact in self._own_facts() if fact.kind in WAGERS]
        is_an_answer = (
            before.kind == "sum" and self._is_at(-1, "call", "fold") and self._peek(-3).kind == "verb"
        )
        return (
            bool(own)
            and (len(self._who) != 1 or own[-1].who in (ONE, SEVERAL, *self._who))
            and not (self._unused or self._in_braces)
            and (before.kind == "verb" or is_an_answer or before.word in (",", "/", "more", "another"))
        )

    def _subjects(self) -> tuple[list[str], int]:
        """Who a verb is about, and whether that is in doubt."""
        before = self._peek(-2)
        if before.word in ("a", "another", "one") and self._is_at(-3, *STOPS) and not self._in_braces:
            return [ONE], DOUBTFUL  # As in "a bet and a call".
        if self._is_the_next_turn():
            return [ONE], doubt_if(before.word in ("more", "another"))
        if self._is_at(-3, "the") and before.word.endswith(("s", "men")) and self._is_at(-4, *STOPS):
            return [SEVERAL], DOUBTFUL
        if self._has_another_subject():
            return [ONE], DOUBTFUL
        if self._is_owner or (self._is_object and before.word in (",", "and", "then") and self._first):
            return self._first or [ONE], doubt_if(not self._first or before.word not in STOPS)
        if self._who:
            is_resumed = (
                before.word in STOPS
                or before.kind in ("cards", "aside", "hand")
                or (self._is_at(-3, *STOPS) and (before.word in FILLERS or before.word.endswith("ly")))
            )
            return self._who, doubt_if(self._noise and not is_resumed)
        if self._in_braces and self._last:
            return self._last, 0
        if self._sentence.speaker and self._is_at(-1, *EXCHANGES):
            return [self._asked_about or self._sentence.speaker], 0
        is_talk = self._is_loose or self._noise or len(self._items) > 12
        return [ONE], doubt_if(is_talk or before.kind == "sum" or before.word in ("hand", "game", "card"))


def _asked_about(items: Sequence[Item]) -> str:
    """As in "And Al?" and "what did Al have", which the next sentence answers."""
    words = [item.word if item.kind != "who" else "who" for item in items if item.word not in ("and", "so")]
    asks = words in (["who", "?"], ["what", "did", "who", "have"], ["what", "did", "who", "have", "?"])
    asks |= len(items) == 3 and words[1:] == ["who", "?"]
    return next(item.word for item in items if item.kind == "who") if asks else ""


def gender_of(pronoun: Item) -> int:
    word = pronoun.mention.text.lower()
    return SHE if word.startswith(("she", "her")) else HE if word in ("he", "him", "his", "himself") else 0


def doubt_if(reason: object) -> int:
    return DOUBTFUL if reason else 0
