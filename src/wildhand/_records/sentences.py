"""Mentions gathered into sentences, and how firmly each is said."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from wildhand._records.mentions import Kind, Mention
from wildhand._records.scan import scan_lines

_WRAPPED, _LONGEST = 45, 120  # A wrapped line's least length, and the most mentions in a sentence.
_REACH = 3  # How many words a "not" denies.
_WORDS_IN_PROSE = 5
_LONG_WORD = re.compile(r"[^\W\d_]{3,}")
_ROW = re.compile(
    r"(?:[\w.'-]+ ?){1,2}:? ?[(\[]?(?:x[ x)]|(?:10"
    r"|[2-9TJQKA])[cdhs♣♦♥♠x](?:\)| ?(?:10|[2-9TJQKA])[cdhs♣♦♥♠x]|$))",
    re.IGNORECASE,
)
_TITLES = ("mr", "mrs", "ms", "dr", "jr", "st", "vs")
_WHOLE_SENTENCE = ("if", "earlier", "elsewhere")
_TALK = frozenset({"if", "would", "elsewhere", "question"})


@dataclass(frozen=True)
class Sentence:
    mentions: Sequence[Mention]
    text: str
    ends_its_line: bool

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
            if mention.text.lower() in ("but", "tonight", ";", "so"):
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
            is_last = not following or following.line != mention.line
            sentences.append(Sentence(mentions[start:end], _text(mentions[start:end], texts), is_last))
            start = end
    return sentences


def _ends(before: Mention, mention: Mention, following: Mention, texts: Mapping[int, str]) -> bool:
    text = texts[mention.line]
    if (
        mention.text in (".", "!", "?")
        and following.text != ")"
        and text[mention.column : mention.column + 1] in ' "”)'
    ):
        return before.text.lower() not in _TITLES or before.line != mention.line or before.text == "st"
    if following.line == mention.line:
        return False
    # A row is whole, but a line of prose that stops short of a full stop runs on.
    is_prose = len(_LONG_WORD.findall(text)) >= _WORDS_IN_PROSE and len(text) >= _WRAPPED
    if _ROW.match(texts[following.line]):
        return True
    starts_a_row = is_a_player(following) or following.means(Kind.STREET)
    is_open = mention.senses.keys() <= {Kind.WORD, Kind.LINK, Kind.HEDGE} or mention.text == ","
    if starts_a_row:
        is_wrapped = is_prose and mention.line > 1 and (is_open or (is_a_player(mention) and ". " in text))
    else:
        is_wrapped = (
            (is_prose and mention.line > 1 and (is_open or ". " in text or following.text[0].islower()))
            or (following.text[0].islower() and (is_open or following.means(Kind.LINK)))
            or (mention.means(Kind.TERM) and following.means(Kind.SUM))
        )
    return following.line > mention.line + 1 or mention.text == ":" or not is_wrapped


def _text(mentions: Sequence[Mention], texts: Mapping[int, str]) -> str:
    lines = (list(run) for _, run in groupby(mentions, lambda mention: mention.line))
    return " ".join(
        texts[run[0].line][run[0].column - 1 : run[-1].column - 1 + len(run[-1].text)] for run in lines
    )
