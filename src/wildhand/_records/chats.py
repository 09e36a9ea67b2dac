"""A chat's lines without their stamps, each with its speaker."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from wildhand._records.lines import Line
from wildhand._records.tables import ROW_LABEL

_DAY = (
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun|today|yesterday)[a-z]*|[0-9]{1,4}(?:[/.-][0-9]{1,4}){1,2}"
    r"|(?:[0-9]{1,2} )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?: [0-9]{1,4},?){0,2})"
)
_CLOCK = r"[0-9]{1,2}(?:(?::[0-9]{2}){1,2}(?: ?[ap]\.?m\b)?|[ap]m\b)"
_TIME = rf"[\[(]?(?:{_DAY}\.?,? ){{0,2}}(?:at )?{_CLOCK}(?:, {_DAY})?[\])]?"
_NAME = r"[^\W\d][\w.'-]{0,19}(?: [\w.'-]{1,20}){0,2}?"
_STAMP = re.compile(
    rf"(?:> ?)*(?:{_TIME}(?: [-|])? |@?(?P<name>{_NAME})(?:,| [-|·•])? {_TIME}(?:: | - |:?$| ))",
    re.IGNORECASE,
)
_SPEAKER = re.compile(rf"(?:> ?)*(?:<[@+]?({_NAME})>:?|\[({_NAME})\]:?|[@~]?({_NAME})(?::| >)) ")
_OF_ONESELF = re.compile(r"\b(?:[Ii]|[Ii]m|[Mm]y|me|lol)\b")
_MOST_LINES = 0.7


def with_speakers(lines: Sequence[Line]) -> list[Line]:
    stamps = [_STAMP.match(line.text) for line in lines]
    texts = [line.text[stamp.end() if stamp else 0 :] for line, stamp in zip(lines, stamps, strict=True)]
    heads = [_SPEAKER.match(text) for text in texts]
    talkers, speaker, said = _talkers(heads), "", []
    above = _names_above(texts)
    for line, stamp, text, head in zip(lines, stamps, texts, heads, strict=True):
        if stamp and stamp["name"]:
            speaker = stamp["name"]
        elif head and (head[1] or _name(head) in talkers or (stamp and not ROW_LABEL.match(text))):
            speaker, text = _name(head), text[head.end() :]
        elif text in above:
            speaker, text = text.removesuffix(":"), ""
        said.append(line._replace(text=text, speaker=speaker))
    return said


def _name(head: re.Match[str]) -> str:
    return head[head.lastindex or 0]


def _talkers(heads: Sequence[re.Match[str] | None]) -> set[str]:
    """Those who talk in a chat with no times: most lines are headed by a name, and some say "I"."""
    named = [head for head in heads if head and not ROW_LABEL.match(_name(head))]
    turns = Counter(map(_name, named))
    is_a_chat = len(named) > _MOST_LINES * len(heads) and any(
        turns[_name(head)] > 1 and (head[2] or _OF_ONESELF.search(head.string, head.end())) for head in named
    )
    return set(turns) if is_a_chat else set()


def _names_above(texts: Sequence[str]) -> set[str]:
    """The lines that hold only a name, where each is above what that person says."""
    named = [
        (a, b)
        for a, b in pairwise(texts)
        if re.fullmatch(f"{_NAME}:|[A-Z][a-z]+", a) and not ROW_LABEL.match(a)
    ]
    turns = Counter(name for name, said in named if _OF_ONESELF.search(said))
    return (
        {name for name, _ in named}
        if 3 * len(named) > len(texts) and max(turns.values(), default=0) > 1
        else set()
    )
