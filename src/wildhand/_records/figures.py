"""The sums in a sentence or a header, alone or in pairs, each with the word that says what it is for."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from wildhand._core.money import money_text
from wildhand._records.mentions import Kind, Mention
from wildhand._records.sentences import is_a_player

_JOINS = re.compile(r"(?:[/&-]|(?:up )?to|and)?(?: ?an?)?")
# As in "$1 before the draw and $2 after".
_EARLY = re.compile(
    r"(?:(?:limit|(?:an? |per )?bets?) )?(?:(?:on|in|for|from) (?:the )?)?"
    r"(?:early|first|third|3rd|before|pre|small(?! blind)|through|until|till|to start)"
)
_COUNTED = re.compile(r"cards?|players?|people|times|hands|handed|wild|are|up|down|of|of us|raises|max")
_LEADS_TO_A_SUM = frozenset({"of", "is", "was", "are", "were", "a", "an", "the", "at", ":", "(", "="})
_BREAKS = frozenset({",", ";", "and", "with", "-", "/", "plus", "but", ")"})
_REACH = 13  # In words, where a break counts as several.
_BREAK = 3


class Figure(NamedTuple):
    at: int  # Its first mention, and the one after its last.
    end: int
    cents: tuple[int, ...]
    is_bare: bool  # No sign or unit marks it as money.
    joint: str = ""  # The words between a pair.
    label: str = ""  # "ante", "blinds", "bring-in" or "stakes".
    label_at: int = 0

    @property
    def text(self) -> str:
        return "/".join(map(money_text, self.cents))


def words_of(mentions: Sequence[Mention]) -> str:
    return " ".join(mention.text.lower() for mention in mentions)


def figures_in(mentions: Sequence[Mention]) -> list[Figure]:
    figures = list(_sums(mentions))
    # In "ante $1 / $1-$2" the tighter pair is the pair.
    for pairs_up in (_are_tight, _are_joined, _are_early_and_late):
        for one, other in list(pairwise(figures)):
            if one in figures and len(one.cents + other.cents) == 2 and pairs_up(one, other, mentions):
                at = figures.index(one)
                figures[at : at + 2] = [_pair(one, other, mentions)]
    figures = [figure for figure in figures if not _is_a_count(figure, mentions)]
    claims = sorted(
        (cost, label == "stakes", at, figure.at > at, number, label)
        for at, mention in enumerate(mentions)
        if (label := _label(mention))
        for number, figure in enumerate(figures)
        if (cost := _distance(label, at, figure, mentions)) < _REACH
    )
    used = set()
    for _, _, at, _, number, label in claims:
        if at not in used and not figures[number].label:
            used.add(at)
            figures[number] = figures[number]._replace(label=label, label_at=at)
    return figures


def _sums(mentions: Sequence[Mention]) -> Iterator[Figure]:
    for at, mention in enumerate(mentions):
        is_a_half = mention.text.lower() == "half" and at and mentions[at - 1].means(Kind.SUM, 25)
        cents = 50 if is_a_half else mention.senses.get(Kind.SUM)
        is_in_a_phrase = mention.text.isalpha() and at and mentions[at - 1].text.lower() == "first"
        is_a_card = mention.means(Kind.CARDS) and not _is_cents(mentions, at)
        if isinstance(cents, int) and not (is_a_player(mention) or is_in_a_phrase or is_a_card):
            yield Figure(at, at + 1, (cents,), mention.means(Kind.NUMBER))


def _is_cents(mentions: Sequence[Mention], at: int) -> bool:
    """Whether "5c" is money: beside a term, or before a sum that is no card."""
    near = (*mentions[max(at - 2, 0) : at], *mentions[at + 1 : at + 3])
    is_a_pair = words_of(mentions[max(at - 2, 0) : at + 3]).count("5c / 10c") and not any(
        m.is_only(Kind.CARDS) for m in mentions
    )
    return (
        bool(is_a_pair)
        or any(m.means(Kind.TERM) for m in near)
        or any(m.is_only(Kind.SUM) for m in mentions[at + 2 : at + 3])
    )


def _are_tight(one: Figure, other: Figure, mentions: Sequence[Mention]) -> bool:
    first, second = mentions[one.at], mentions[other.at]
    gap = second.column - first.column - len(first.text)
    return gap == 1 and words_of(mentions[one.end : other.at]) in ("/", "-")


def _are_joined(one: Figure, other: Figure, mentions: Sequence[Mention]) -> bool:
    small, big = _pair(one, other, mentions).cents
    # In "ante $1 and $2 limit", and in "$1 and a $2 bring-in", each sum has its own word.
    beside = (*mentions[max(one.at - 1, 0) : one.at], *mentions[other.end : other.end + 1])
    is_claimed = any(near.means(Kind.TERM, "ante", "bring-in") for near in beside)
    is_one_sum = one.end == other.at and any(mentions[at].text[0].isalpha() for at in (one.at, other.at))
    is_one_sum &= one.is_bare != other.is_bare  # As "a dollar sixty" is.
    return (
        small <= big
        and not (is_claimed or is_one_sum)
        and bool(_JOINS.fullmatch(words_of(mentions[one.end : other.at])))
    )


def _are_early_and_late(one: Figure, other: Figure, mentions: Sequence[Mention]) -> bool:
    between = mentions[one.end : other.at]
    return (
        other.cents[0] == 2 * one.cents[0] and len(between) < _REACH and bool(_EARLY.match(words_of(between)))
    )


def _pair(one: Figure, other: Figure, mentions: Sequence[Mention]) -> Figure:
    (small,), (big,) = one.cents, other.cents
    if one.is_bare and not other.is_bare and small > big:
        small //= 100  # In "25/50 cents" the unit serves both.
    joint = words_of(mentions[one.end : other.at])
    return Figure(one.at, other.end, (small, big), one.is_bare and other.is_bare, joint)


def _is_a_count(figure: Figure, mentions: Sequence[Mention]) -> bool:
    return figure.is_bare and bool(_COUNTED.fullmatch(words_of(mentions[figure.end : figure.end + 1])))


def _label(mention: Mention) -> str:
    text = mention.text.lower()
    if mention.means(Kind.TERM):
        return str(mention.senses[Kind.TERM])
    if mention.means(Kind.VERB, "bring-in"):
        return "bring-in"
    if mention.means(Kind.POSITION, "small-blind", "big-blind") and text != "small":
        return "a blind"
    return "stakes" if mention.means(Kind.LIMIT) or text.startswith(("bet", "wager")) else ""


def _distance(label: str, at: int, figure: Figure, mentions: Sequence[Mention]) -> int:
    """How far a word is from being the label of a figure."""
    is_after = figure.at > at
    between = mentions[at + 1 : figure.at] if is_after else mentions[figure.end : at]
    words = [mention.text.lower() for mention in between]
    breaks = sum(word in _BREAKS for word in words)
    is_the_wrong_shape = len(figure.cents) > 1 and label not in ("blinds", "stakes")
    is_cut_off = any(
        _label(m) or m.means(Kind.VERB, "raise", "call") or m.means(Kind.CLAIM, "win") for m in between
    )
    is_a_number = figure.is_bare and len(figure.cents) == 1
    distance = sum(not (is_after and word in _LEADS_TO_A_SUM) for word in words) + (_BREAK - 1) * breaks
    if is_the_wrong_shape or is_cut_off or (not is_after and (breaks or len(words) > 5)):
        return _REACH
    if is_a_number and (distance > 1 or (mentions[figure.at].text.isalpha() and not is_after)):
        return _REACH
    return distance + (is_a_number and not is_after)
