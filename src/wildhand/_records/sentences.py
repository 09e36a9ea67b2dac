"""Mentions gathered into sentences, and how firmly each is said."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise

from wildhand._records.layout import Line
from wildhand._records.mentions import Kind, Mention
from wildhand._records.scan import scan_lines

_WRAPPED, _LONGEST = 45, 120  # A wrapped line's least length, and the most mentions in a sentence.
_RAG = 12  # How far a wrapped line's length may be from the others'.
_BREAKS_OFF = re.compile(r"(?:[a-z],| and| the| to| of| an?|antes?)\n[a-z$€£0-9]|[a-z]\nto [$€£0-9]")
_SAYS = re.compile(r"\b(?:sa(?:id|ys|ying)|ask|mutter|told|tells|announc|repl|sigh|groan|call(?:s|ing) me)")
_HAD = re.compile(
    r"(?:(?:only|just|also|already|each|all|both) )?"
    r"(?:\w+ed|paid|been|caught|got|had|held|drawn|made|kept|begun)\b"
)
_DID = re.compile(r".{0,40}\b(?:and|so|which) (?:\w+ )?(?:did|does|do)\b")
_CAME = re.compile(r"(?:got|caught|drew|found|led|threw|took|made|paid|\w{3,}ed)\b")
_BELIEF = re.compile(r"probably|anything|.* (?:sure|certain|convinced)")
_ASKS = re.compile(
    r"(?:why|how|what|who) (?:are|is|did|do|much|won|was|were)\b|(?:.*, )?(?:are|were) (?:the )?\w+ wild\b",
    re.IGNORECASE,
)
_REACH = 3  # How many words a "not" denies.
_WORDS_IN_PROSE = 5
_LONG_WORD = re.compile(r"[^\W\d_]{3,}")
_ROW = re.compile(
    r"(?:[\w.'-]+ ?){1,2}:? ?[(\[]?(?:x[ x)]|(?:10"
    r"|[2-9TJQKA])[cdhs♣♦♥♠x](?:\)| ?(?:10|[2-9TJQKA])[cdhs♣♦♥♠x]|$))",
    re.IGNORECASE,
)
_LABEL = re.compile(r"[A-Za-z]+ [0-9]{1,2}: ")
_YOU_PLAYED = re.compile(
    r"(?<!if )(?<!If )\b[Yy]ou (?:finally )?(?:folded|checked|raised|brought it in|limped)\b"
)
_TURNS = ("check", "bet", "call", "raise", "fold", "bring-in")
_TITLES = ("mr", "mrs", "ms", "dr", "jr", "st", "vs", "e", "g")
_ASKING = ("is", "was", "do", "does", "did", "should", "can", "why", "what", "how", "who", "would")
_WHOLE_SENTENCE = ("if", "earlier", "elsewhere")
_TALK = frozenset({"if", "would", "elsewhere", "question"})


@dataclass(frozen=True)
class Sentence:
    mentions: Sequence[Mention]
    text: str
    is_alone: bool  # On a line of its own, as a row is.
    speaker: str = ""  # Who says "I" in a chat.
    quoted: frozenset[int] = frozenset()  # The mentions that are somebody's speech.
    listeners: tuple[str, ...] = ()  # Who spoke before, the latest first, and so may be "you".
    addressee: str = ""  # The one player whom "you" means all through a letter, or a speaker's messages.

    @property
    def line(self) -> int:
        return self.mentions[0].line

    @cached_property
    def clauses(self) -> list[int]:
        """The number of each mention's clause."""
        numbers, number = [], 0
        for mention in self.mentions:
            number += mention.means(Kind.MARK, *",;:()-|") or mention.means(Kind.LINK, "turn")
            numbers.append(number)
        return numbers

    @cached_property
    def hedges(self) -> list[frozenset[str]]:
        """For each mention, what keeps it from plainly telling this hand."""
        is_a_cry = self.text.endswith(("??", "!?")) and self.mentions[0].text.lower() not in _ASKING
        lasting = {"question"} if self.mentions[-1].text == "?" and not is_a_cry else set()
        asked_from = next((at for at in range(1, len(self.mentions)) if self._opens_a_question(at)), 0)
        lasting |= {"question"} if self.speaker and _ASKS.match(self.text) else set()
        lasting |= {"if"} if re.match(r"Had (?:I|he|she|[A-Z][a-z]+) ", self.text) else set()
        passing: set[str] = set()
        found, denied_to = [], -1
        for at, mention in enumerate(self.mentions):
            if at and self.clauses[at] != self.clauses[at - 1]:
                passing, denied_to = set(), -1
            is_resumed = (
                mention.text == "and" and self.mentions[at - 1].text == "," and self._has_inner_if(at)
            )
            if is_resumed or mention.text.lower() in ("but", "tonight", ";", "so", ")", ":"):
                lasting &= {"question"}
            found.append(frozenset(lasting | passing | ({"not"} if at <= denied_to else set())))
            if at in self.quoted:
                found[-1] |= {"would"}
                continue
            hedge = None if is_a_player(mention) or self._is_so(at) else mention.senses.get(Kind.HEDGE)
            if (
                mention.text == "I"
                and at <= denied_to
                and not self.mentions[at - 1].text.startswith(("th", "'"))
            ):
                passing, denied_to = set(), -1
                found[-1] = frozenset(lasting | passing)
            elif mention.text == "and" and self._goes_on_plainly(at):
                passing, denied_to = set(), -1
            elif hedge == "not":
                denied_to = at + _REACH
            elif hedge:
                (lasting if hedge in _WHOLE_SENTENCE else passing).add(str(hedge))
        found[:asked_from] = [hedges - {"question"} for hedges in found[:asked_from]]
        # "Al would do the same in a casino" puts its hedge last.
        last = {"elsewhere", "earlier"} & lasting
        return [
            hedges | last if n == self.clauses[-1] else hedges
            for hedges, n in zip(found, self.clauses, strict=True)
        ]

    def _has_inner_if(self, end: int) -> bool:
        """Whether an "if" stands inside a clause, as in "knew that if"."""
        return any(b.text == "if" and not a.means(Kind.MARK) for a, b in pairwise(self.mentions[:end]))

    def _opens_a_question(self, at: int) -> bool:
        word, before = self.mentions[at].text, self.mentions[at - 1].text
        return word == "because" or (before == ":" and word in _ASKING)

    def _goes_on_plainly(self, at: int) -> bool:
        """Whether no hedge reaches past an "and", as in "was sure it was good and bet $2"."""
        hedges = [mention.text for mention in self.mentions[:at] if mention.means(Kind.HEDGE)]
        is_a_belief = all(map(_BELIEF.fullmatch, hedges))
        has_a_subject = any(m.means(Kind.PRONOUN) or is_a_player(m) for m in self.mentions[at + 1 : at + 2])
        if has_a_subject and all(hedge.endswith("ing") for hedge in hedges):
            return bool(hedges)  # As in "expecting an ace and she shows".
        return any(
            _CAME.match(m.text) or (is_a_belief and m.means(Kind.VERB))
            for m in self.mentions[at + 1 : at + 2]
        )

    def _is_so(self, at: int) -> bool:
        """Whether a hedge is none, as in "he'd started with" and "she could bet 2, and did"."""
        word = self.mentions[at].text.lower()
        if word.startswith("last ") and not at:
            return bool(re.search(r"\bdealt to\b", self.text))  # It opens the story of this hand.
        if word in ("almost", "nearly"):
            return any(mention.text.endswith("ly") for mention in self.mentions[at + 1 : at + 2])
        if word not in ("'d", "’d", "could", "can", "may", "allowed"):
            return False
        after = " ".join(mention.text for mention in self.mentions[at + 1 :])
        is_done = self.mentions[max(at - 2, 0)].text == "so" and bool(
            re.match(r"bet (?:the full )?[$€£0-9]", after)
        )
        is_done |= word == "allowed" and self.mentions[at - 1].text == "was" and after.startswith("to bet $")
        is_done |= word == "could" and after.startswith("only ")
        return is_done or bool((_HAD if word[1] == "d" else _DID).match(after))

    def is_talk(self, at: int) -> bool:
        """Whether the mention is supposed, asked about, or of another table."""
        return not _TALK.isdisjoint(self.hedges[at])


def is_a_player(mention: Mention) -> bool:
    return mention.senses.get(Kind.NAME) is not None


def read_sentences(lines: Sequence[Line], names: Mapping[str, str]) -> list[Sentence]:
    """The sentences of some lines. One may run on from a line into the next."""
    texts = {line.number: line.text for line in lines}
    mentions, wrapped = scan_lines(texts.items(), names), _wrapped(lines)
    speakers = {line.number: names.get(line.speaker, line.speaker) for line in lines}
    sentences, start = list[Sentence](), 0
    for end, mention in enumerate(mentions, 1):
        following = mentions[end] if end < len(mentions) else None
        if (
            not following
            or end - start >= _LONGEST
            or _is_a_full_stop(mentions[max(end - 2, 0)], mention, following, texts[mention.line])
            or (following.line != mention.line and mention.line not in wrapped)
        ):
            first = mentions[start]
            is_alone = first.column == 1 and (not following or following.line != mention.line)
            is_alone &= not {first.line - 1, first.line} & wrapped or len(wrapped) < 3
            text = _text(mentions[start:end], texts)
            quoted = frozenset(at for at, each in enumerate(mentions[start:end]) if _is_quoted(each, texts))
            speaker = speakers[first.line]
            listeners = tuple({each.speaker: 0 for each in sentences[:-13:-1] if each.speaker != speaker})
            sentences.append(Sentence(mentions[start:end], text, is_alone, speaker, quoted, listeners))
            start = end
    is_addressed = any(line.greeted for line in lines) and any(
        _YOU_PLAYED.search(each.text) for each in lines
    )
    addressees = {speaker: _addressee(speaker, sentences) for speaker in {*speakers.values()} if speaker}
    addressees |= {"": names.get(lines[0].greeted, lines[0].greeted)} if is_addressed else {}
    return [replace(s, addressee=name) if (name := addressees.get(s.speaker)) else s for s in sentences]


def _addressee(speaker: str, sentences: Sequence[Sentence]) -> str:
    """Where "you" takes turns in a speaker's messages, it is the one other speaker not named beside it."""
    own = [sentence for sentence in sentences if sentence.speaker == speaker]
    acts = any(
        word.text.lower() == "you" and verb.means(Kind.VERB, *_TURNS) and not hedges
        for sentence in own
        for (word, verb), hedges in zip(pairwise(sentence.mentions), sentence.hedges, strict=False)
    )
    lines = {each.line for each in own if any(word.text.lower() == "you" for word in each.mentions)}
    named = {word.senses.get(Kind.NAME) for each in own if each.line in lines for word in each.mentions}
    others = {each.speaker for each in sentences if each.line < max(lines, default=0)} - {speaker, "", *named}
    return others.pop() if acts and len(others) == 1 else ""


def _is_quoted(mention: Mention, texts: Mapping[int, str]) -> bool:
    text = texts[mention.line]
    if '"' not in text:
        return False
    start, end = text.rfind('"', 0, mention.column), text.find('"', mention.column)
    is_inside = text.count('"', 0, mention.column) % 2 == 1 and start < end
    return is_inside and bool(_SAYS.search(text[max(start - 30, 0) : start] + text[end : end + 30]))


def _is_a_full_stop(before: Mention, mention: Mention, following: Mention, text: str) -> bool:
    return (
        mention.text in (".", "!", "?")
        and following.text not in ")?!"
        and text[mention.column : mention.column + 1] in ' "”)'
        and (before.text.lower() not in _TITLES or before.line != mention.line or before.text == "st")
    )


def _wrapped(lines: Sequence[Line]) -> set[int]:
    """The lines that run on: those that break off, and those as wide as several that do."""
    pairs = [
        (line, following.text)
        for line, following in pairwise(lines)
        if following.number == line.number + 1
        and not (line.speaker or _ROW.match(following.text) or _LABEL.match(following.text))
    ]
    is_cased = 2 * sum(line.text[0].islower() for line in lines) < len(lines) or (
        sum(line.text[0].isupper() for line in lines) > len(lines) // 8
        and any(len(line.text) >= _WRAPPED and line.text[-1] == "." for line in lines)
    )
    prose = [(line, after) for line, after in pairs if _is_prose(line.text) and line.text[-1] != ":"]
    broken = {line.number for line, after in pairs if _BREAKS_OFF.search(f"{line.text[-20:]}\n{after[:20]}")}
    ragged = [line for line, after in prose if is_cased and after[0].islower() and line.text[-1] not in ".!?"]
    widths = sorted(len(line.text) for line in ragged)
    width = widths[len(widths) // 2] if len(widths) > 1 else 0
    full = (line for line, after in prose if abs(len(line.text) + len(after.split()[0]) // 2 - width) < _RAG)
    return broken | {line.number for line in (*ragged, *full) if line.number > 1 or width}


def _is_prose(text: str) -> bool:
    return len(text) >= _WRAPPED and len(_LONG_WORD.findall(text)) >= _WORDS_IN_PROSE


def _text(mentions: Sequence[Mention], texts: Mapping[int, str]) -> str:
    lines = (list(run) for _, run in groupby(mentions, lambda mention: mention.line))
    return " ".join(
        texts[run[0].line][run[0].column - 1 : run[-1].column - 1 + len(run[-1].text)] for run in lines
    )
