"""Mentions gathered into sentences: how firmly each is said, and who is said to do what."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from wildhand._core.cards import UNKNOWN
from wildhand._records.mentions import Kind, Mention
from wildhand._records.scan import scan_lines

_WRAPPED, _LONGEST = 45, 120  # A wrapped line's least length, and the most mentions in a sentence.
_REACH = 3  # How many words a "not" denies, and how far an amount may stand from its verb.
_TITLES = ("mr", "mrs", "ms", "dr", "jr", "st", "vs")
_WHOLE_SENTENCE = ("if", "earlier", "elsewhere")
_TALK = frozenset({"if", "would", "elsewhere", "question"})
_BETWEEN_NAMES = (",", "(", ")")


class Deed(NamedTuple):
    """A verb with those who may be its subject: the nearest first, and then the sentence's own."""

    at: int
    verb: str
    subjects: tuple[tuple[Mention, ...], ...]
    amount: Mention | None


@dataclass(frozen=True)
class Sentence:
    mentions: Sequence[Mention]
    text: str

    @property
    def line(self) -> int:
        return self.mentions[0].line

    @cached_property
    def clauses(self) -> list[int]:
        """The number of each mention's clause."""
        numbers, number = [], 0
        for mention in self.mentions:
            number += mention.means(Kind.MARK, *",;()-|") or mention.means(Kind.LINK, "turn")
            numbers.append(number)
        return numbers

    @cached_property
    def hedges(self) -> list[frozenset[str]]:
        """For each mention, what keeps it from plainly telling this hand."""
        lasting = {"question"} if self.mentions[-1].text == "?" else set()
        passing: set[str] = set()
        found, denied_to = [], -1
        for at, mention in enumerate(self.mentions):
            if at and self.clauses[at] != self.clauses[at - 1]:
                passing, denied_to = set(), -1
            if mention.text.lower() in ("but", "tonight", ";"):
                lasting &= {"question"}
            found.append(frozenset(lasting | passing | ({"not"} if at <= denied_to else set())))
            hedge = None if is_a_player(mention) else mention.senses.get(Kind.HEDGE)
            if hedge == "not":
                denied_to = at + _REACH
            elif hedge:
                (lasting if hedge in _WHOLE_SENTENCE else passing).add(str(hedge))
        # "Al would do the same in a casino" puts its hedge last.
        last = {"elsewhere", "earlier"} & lasting
        return [
            hedges | last if n == self.clauses[-1] else hedges
            for hedges, n in zip(found, self.clauses, strict=True)
        ]

    def is_talk(self, at: int) -> bool:
        """Whether the mention is supposed, asked about, or of another table."""
        return not _TALK.isdisjoint(self.hedges[at])

    def clause(self, at: int) -> list[Mention]:
        return [
            m for m, number in zip(self.mentions, self.clauses, strict=True) if number == self.clauses[at]
        ]

    def near(self, at: int, step: int) -> Mention:
        """A neighbour, or the sentence's edge as a mark."""
        if 0 <= at + step < len(self.mentions):
            return self.mentions[at + step]
        return Mention(self.line, 0, "", {Kind.MARK: ""})

    def each(self, kind: Kind, *values: str) -> Iterator[tuple[int, Mention]]:
        """The mentions that may be of a kind, and are not talk."""
        for at, mention in enumerate(self.mentions):
            if mention.means(kind, *values) and not self.is_talk(at):
                yield at, mention

    @cached_property
    def deeds(self) -> list[Deed]:
        """The verbs that tell an action, without those that are hedged or used as nouns."""
        return [
            Deed(at, str(mention.senses[Kind.VERB]), self.subjects(at), self._amount(at))
            for at, mention in self.each(Kind.VERB)
            if not (self.hedges[at] or is_a_player(mention) or self._is_a_noun(at))
        ]

    def subjects(self, at: int) -> tuple[tuple[Mention, ...], ...]:
        runs = [tuple(run) for _, run in groupby(self._people(at), lambda pair: pair[0])]
        chosen = [*runs[-1:], *runs[:-1][:1]]
        return tuple(tuple(mention for _, mention in run) for run in chosen)

    def is_money(self, at: int) -> bool:
        """Whether the mention is a sum, and could hardly be a card or a count."""
        mention, after = self.mentions[at], self.near(at, 1)
        if not mention.means(Kind.SUM) or mention.means(Kind.CARDS) or is_a_player(mention):
            return False
        if mention.text.isalpha():  # "A quarter" is money, but not "a quarter of it" or "the last buck".
            return (
                self.near(at, -1).text.lower() in ("a", "the", "")
                and after.text.lower() != "of"
                and not mention.means(Kind.NUMBER)
            )
        return not mention.means(Kind.NUMBER)

    def cards(self) -> Iterator[tuple[Mention, tuple[int, ...]]]:
        """The mentions that are surely cards: not "as" or "9s", unless they stand among cards."""
        for at, mention in self.each(Kind.CARDS):
            cards, before, after = mention.senses[Kind.CARDS], self.near(at, -1), self.near(at, 1)
            assert isinstance(cards, tuple)
            is_sure = len(mention.senses) == 1 or before.is_only(Kind.CARDS) or after.is_only(Kind.CARDS)
            if mention.means(Kind.WORD):
                is_sure &= not mention.text.islower() or after.means(Kind.MARK) or after.means(Kind.CARDS)
                is_sure &= not self.text.isupper() or after.means(Kind.MARK) or after.means(Kind.CARDS)
                is_sure |= not (mention.text.islower() or mention.text.istitle() or self.text.isupper())
            elif before.text.lower() == "the":
                is_sure |= not after.text.lower().startswith(("are", "were", "wild", "and", "ante", "bet"))
            if is_sure and set(cards) != {UNKNOWN} and not (self.hedges[at] or is_a_player(mention)):
                yield mention, cards

    def _people(self, end: int) -> Iterator[tuple[int, Mention]]:
        """Those mentioned before `end`, each with the number of the list that they stand in."""
        number = 0
        for at, mention in enumerate(self.mentions[:end]):
            if self._is_a_person(at, end):
                yield number, mention
            elif not (mention.means(Kind.LINK, "and") or mention.text in _BETWEEN_NAMES):
                number += 1
            # In "Al calls Bo, Cy folds" the comma joins no list.
            if mention.text == "," and at > 1 and not self._may_start_a_list(at - 1):
                number += 1

    def _may_start_a_list(self, at: int) -> bool:
        before = self.near(at, -1)
        return before.means(Kind.MARK) or before.means(Kind.LINK, "and", "turn")

    def _is_a_person(self, at: int, verb: int) -> bool:
        mention = self.mentions[at]
        if self.near(at, 1).text.lower() in ("'s", "’s") and at + 1 != verb:
            return False
        if is_a_player(mention) or mention.means(Kind.PRONOUN):
            # In "Al and Bo both call", the names say who.
            return not (mention.means(Kind.PRONOUN, "several") and is_a_player(self.near(at, -1)))
        is_a_stranger = mention.means(Kind.NAME) and not (self.text.isupper() or mention.text.endswith("ly"))
        return at + 1 == verb and (is_a_stranger or mention.means(Kind.POSITION))

    def _is_a_noun(self, at: int) -> bool:
        before = self.near(at, -1)
        if before.means(Kind.SUM) or before.means(Kind.STREET) or before.is_only(Kind.WORD):
            before = self.near(at, -2) if self.near(at, -2).means(Kind.LINK, "article", "owner") else before
            # "The man calls" is a verb all the same.
            if self.near(at, -1).is_only(Kind.WORD) and self.mentions[at].text.lower().endswith(("s", "ed")):
                return False
        return before.means(Kind.LINK, "article", "owner", "to", "preposition") and not is_a_player(before)

    def _amount(self, at: int) -> Mention | None:
        for step in range(1, _REACH + 2):
            mention, after = self.near(at, step), self.near(at, step + 1)
            ends = after.means(Kind.MARK) or after.means(Kind.LINK, "and", "more", "turn")
            if mention.means(Kind.SUM) and not is_a_player(mention):
                is_a_sum = (
                    ends
                    if mention.means(Kind.NUMBER)
                    else not mention.text.isalpha() or self.is_money(at + step)
                )
                return mention if is_a_sum else None
            if not (
                mention.means(Kind.LINK, "to", "by", "article", "more")
                or mention.text.lower() in _BEFORE_SUMS
            ):
                return None
        return None


_BEFORE_SUMS = ("it", "for", "out", "up", "with", "(", ":")


def is_a_player(mention: Mention) -> bool:
    return mention.senses.get(Kind.NAME) is not None


def read_sentences(lines: Sequence[tuple[int, str]], names: Mapping[str, str]) -> list[Sentence]:
    """The sentences of some numbered lines. One may run on from a line into the next."""
    texts, mentions = dict(lines), scan_lines(lines, names)
    sentences, start = [], 0
    for end, mention in enumerate(mentions, 1):
        following = mentions[end] if end < len(mentions) else None
        if (
            not following
            or end - start >= _LONGEST
            or _ends(mentions[max(end - 2, 0)], mention, following, texts)
        ):
            sentences.append(Sentence(mentions[start:end], _text(mentions[start:end], texts)))
            start = end
    return sentences


def _ends(before: Mention, mention: Mention, following: Mention, texts: Mapping[int, str]) -> bool:
    text = texts[mention.line]
    if mention.text in (".", "!", "?") and text[mention.column : mention.column + 1] in ' "”)':
        return before.text.lower() not in _TITLES
    if following.line == mention.line:
        return False
    is_wrapped = following.text[0].islower() or (len(text) >= _WRAPPED and mention.line > 1)
    return following.line > mention.line + 1 or mention.text == ":" or not is_wrapped


def _text(mentions: Sequence[Mention], texts: Mapping[int, str]) -> str:
    lines = (list(run) for _, run in groupby(mentions, lambda mention: mention.line))
    return " ".join(
        texts[run[0].line][run[0].column - 1 : run[-1].column - 1 + len(run[-1].text)] for run in lines
    )
