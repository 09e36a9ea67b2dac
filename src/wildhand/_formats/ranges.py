"""Ranges of down cards, such as `QQ+,55-88,AKs,A5s-A2s,AKo:0.5` or `AAxxds`."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import combinations, product
from math import comb, gcd, prod
from typing import NamedTuple

from wildhand._core.cards import ACE, JOKERS, RANKS, SUITS
from wildhand._core.limits import MAX_RANGE_HANDS
from wildhand._core.text import quoted
from wildhand._errors import LimitError, NotationError

_HAND = re.compile(r"(?P<bare>[2-9tjqkax]+)(?P<suits>ds|ss|[sor])?|(?:[2-9tjqkax][cdhs]?)+")
_CARD = re.compile(r"(.)([cdhs]?)")
_WEIGHT = re.compile(r"([0-9]{1,3}|[0-9]{0,3}\.[0-9]{1,6})(%?)")
_SYMBOLS = str.maketrans("♣♦♥♠", SUITS)
_ANY_HAND = ("any", "random")
_FULL_WEIGHT = 10**6
_CLUBS = sum(1 << card for card in range(0, JOKERS[0], len(SUITS)))


class Pattern(NamedTuple):
    """Cards that a hand holds. None is any rank or suit."""

    ranks: tuple[int | None, ...]
    suits: tuple[int | None, ...]
    suiting: str | None


class HandRange(NamedTuple):
    text: str
    weights: tuple[tuple[Pattern, int], ...]
    size: int  # Of its longest hand.

    @property
    def is_any_hand(self) -> bool:
        return self.text.lower() in _ANY_HAND

    def hands(self, size: int, cards: Sequence[int]) -> dict[int, int]:
        """Whole-number weights for the sets of `size` of these cards. The last term for a hand counts."""
        weights: dict[int, int] = {}
        room, bits = MAX_RANGE_HANDS, _bits_by_pattern(cards)
        for pattern, weight in self.weights:
            named = [bits.get(card, ()) for card in zip(pattern.ranks, pattern.suits, strict=True)]
            named = [each for each in named if each is not bits[None, None]]
            orders = prod(map(named.count, {*named}))
            room -= max(1, prod(map(len, named)) // orders) * comb(len(cards), size - len(named))
            if room < 0:
                raise LimitError(
                    f"the range {quoted(self.text)} is too wide, at over {MAX_RANGE_HANDS:,} hands"
                )
            weights.update(dict.fromkeys(_hands(pattern, named, bits[None, None], size), weight))
        unit = gcd(*{*weights.values()})
        return {hand: weight // unit for hand, weight in weights.items() if weight}


@lru_cache(maxsize=256)
def read_range(text: str) -> HandRange:
    weights = []
    for term in filter(None, map(str.strip, text.split(","))):
        hands, colon, weight = term.replace(" ", "").partition(":")
        try:
            share = _weight(weight) if colon else _FULL_WEIGHT
            patterns = _patterns(hands.lower().translate(_SYMBOLS).replace("10", "t"))
        except NotationError as why:
            raise NotationError(f"cannot read {quoted(term)} in the range {quoted(text)}: {why}") from None
        weights += [(pattern, share) for pattern in patterns]
    if not weights:
        raise NotationError(f"the range {quoted(text)} is empty")
    return HandRange(text, tuple(weights), max(len(pattern.ranks) for pattern, _ in weights))


def hands_left(hands: HandRange, size: int, deck: tuple[int, ...], gone: Collection[int]) -> dict[int, int]:
    """One range is often played on many boards, so a small one is spelt out once."""
    if size > 2:
        return hands.hands(size, [card for card in deck if card not in gone])
    taken = sum({1 << card for card in gone})
    return {hand: weight for hand, weight in _spelt_out(hands, size, deck).items() if not hand & taken}


_spelt_out = lru_cache(maxsize=256)(HandRange.hands)


def _weight(text: str) -> int:
    match = _WEIGHT.fullmatch(text)
    weight = Decimal(match[1]) / (100 if match[2] else 1) if match else None
    if weight is None or weight > 1:
        raise NotationError("a weight is from 0 to 1, such as 0.5 or 50%")
    return round(weight * _FULL_WEIGHT)


def _patterns(text: str) -> list[Pattern]:
    if text in _ANY_HAND:
        return [Pattern((None,), (None,), None)]
    if text.endswith("+"):
        low = _pattern(text[:-1])
        top, *rest = ranks = [rank for rank in low.ranks if rank is not None] or [ACE]
        if len({*ranks}) == 1:
            return _span(low, _moved(low, ACE - top, ranks))
        if len(rest) > 1:
            raise NotationError("+ goes after a pair, as in QQ+, or two ranks, as in ATs+")
        return _span(low, _moved(low, max(ranks) - 1 - min(ranks), [min(ranks)]))
    first, dash, last = text.partition("-")
    return _span(_pattern(first), _pattern(last)) if dash else [_pattern(text)]


def _pattern(text: str) -> Pattern:
    match = _HAND.fullmatch(text)
    if not match or (len(match["bare"] or "") == 1 and match["suits"] not in (None, "s")):
        raise NotationError("write hands such as QQ, AKs, AKo, AhKh, Ax or AAxxds, with commas between")
    is_bare = len(match["bare"] or "") > 1
    cards = [
        (None if rank == "x" else RANKS.index(rank.upper()), SUITS.index(suit) if suit else None)
        for rank, suit in _CARD.findall(match["bare"] if is_bare else text)
    ]
    cards.sort(key=lambda card: 1 if card[0] is None else -card[0])
    ranks, suits = zip(*cards, strict=True)
    pattern = Pattern(ranks, suits, match["suits"] if is_bare else None)
    told = [card for card in cards if None not in card]
    most_alike = max(ranks.count(rank) * (rank is not None) for rank in ranks)
    if len({*told}) < len(told) or most_alike > (1 if pattern.suiting == "s" else len(SUITS)):
        raise NotationError("no deck has such a hand")
    return pattern


def _moved(pattern: Pattern, by: int, moving: Iterable[int | None]) -> Pattern:
    moving = {*moving}
    return pattern._replace(
        ranks=tuple(rank + by if rank is not None and rank in moving else rank for rank in pattern.ranks)
    )


def _span(one: Pattern, other: Pattern) -> list[Pattern]:
    """The ranks in which the ends differ move together."""
    if one == other:
        return [one]
    pairs = zip(one.ranks, other.ranks, strict=False)
    moves = [(a, b - a) for a, b in pairs if a is not None and b is not None and a != b]
    moving, length = [rank for rank, _ in moves], moves[0][1] if moves else 0
    if _moved(one, length, moving) != other:
        raise NotationError("the ends of a span must be alike, as in 55-88, A5s-A2s or T9s-65s")
    return [_moved(one, by, moving) for by in range(min(length, 0), max(length, 0) + 1)]


def _bits_by_pattern(cards: Sequence[int]) -> dict[tuple[int | None, int | None], tuple[int, ...]]:
    bits: dict[tuple[int | None, int | None], tuple[int, ...]] = {}
    for card in cards:
        rank, suit = divmod(card, len(SUITS))
        for key in ((rank, suit), (rank, None), (None, suit)) if card not in JOKERS else ():
            bits[key] = (*bits.get(key, ()), 1 << card)
    return bits | {(None, None): tuple([1 << card for card in cards])}


def _hands(pattern: Pattern, named: Sequence[Sequence[int]], bits: Sequence[int], size: int) -> Iterator[int]:
    """`s`, `o` and `r` are about the pattern's own cards, and `ds` and `ss` about the whole hand."""
    hands: Iterable[int] = {sum(cards) for cards in product(*named) if len({*cards}) == len(named)}
    written, suiting = len(pattern.ranks), pattern.suiting
    hands = _filled(hands, bits, written - len(named))
    if suiting in ("s", "o", "r"):
        longest = written if suiting == "s" else 1
        hands = (hand for hand in hands if max(_suit_lengths(hand)) == longest)
    hands = _filled(hands, bits, size - written)
    if suiting in ("ds", "ss"):
        hands = (h for h in hands if sum(n > 1 for n in _suit_lengths(h)) == 1 + (suiting == "ds"))
    return iter(hands)


def _filled(hands: Iterable[int], bits: Sequence[int], count: int) -> Iterable[int]:
    if not count:
        return hands
    rests = list(map(sum, combinations(bits, count)))
    return (hand | rest for hand in hands for rest in rests if not hand & rest)


def _suit_lengths(hand: int) -> list[int]:
    return [(hand >> suit & _CLUBS).bit_count() for suit in range(len(SUITS))]
