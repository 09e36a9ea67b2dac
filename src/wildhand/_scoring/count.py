"""Five/Twenty-Five scoring: an ace is 1 or 11, a face card a half. Totals are kept in half points."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from numbers import Real

from wildhand._core.card_input import DECK_SIZE, first_items, too_many
from wildhand._core.cards import ACE, JOKERS, RANKS, SUITS
from wildhand._core.result import Result
from wildhand._core.text import quoted
from wildhand._errors import CardCountError, CardError, GameError
from wildhand._native import card_numbers

_HALVES = (4, 6, 8, 10, 12, 14, 16, 18, 20, 1, 1, 1, 2)
_HIGH_ACE_ADDS = 20
_LARGEST_TARGET = 1000
_CARD = re.compile(r"(10|[2-9TJQKA])([cdhs♠-♧]?)", re.IGNORECASE | re.ASCII)
_WORD = re.compile(r"[^\s,\-‐-―−\ufe0e\ufe0f\ufeff\u200b]+")
_TARGET = re.compile(r"([0-9]{1,9})(?:\.0{0,9}|(\.50{0,9}|½))?")


@dataclass(frozen=True, slots=True)
class Total(Result):
    """The best total toward one target. Halves are exact as floats."""

    target: float
    total: float
    distance: float


@dataclass(frozen=True, slots=True)
class Count(Result):
    low: Total
    high: Total


def count(cards: str | bytes | Iterable[object], targets: str | Iterable[float] = (5, 25)) -> Count:
    """The closest total to each target, aces chosen apart for each. At equal distance under beats over."""
    totals = possible_halves(_read_ranks(cards))
    low, high = (_closest(totals, target) for target in read_targets(targets))
    return Count(low, high)


def possible_halves(ranks: Iterable[int]) -> range:
    """Every total that the ranks can make."""
    held = list(ranks)
    least = sum(_HALVES[rank] for rank in held)
    return range(least, least + _HIGH_ACE_ADDS * held.count(ACE) + 1, _HIGH_ACE_ADDS)


def read_targets(targets: object) -> tuple[int, int]:
    """The low and high targets, from "5/25" or a pair of numbers."""
    try:
        parts = re.split("[/,]", targets, maxsplit=2) if isinstance(targets, str) else first_items(targets, 3)
    except CardError:
        parts = []
    if len(parts) != 2 or isinstance(targets, bytes):
        raise GameError("targets are two numbers, low and high, such as 5/25")
    low, high = map(_target_halves, parts)
    if low >= high:
        raise GameError(f"the low target comes first and is below the high one: not {low / 2:g}/{high / 2:g}")
    return low, high


def _target_halves(target: object) -> int:
    if isinstance(target, bool) or not isinstance(target, str | Real | Decimal):
        raise GameError(f"a target is a number, not {type(target).__name__}")
    try:
        text = str(target if isinstance(target, str | Decimal) else float(target)).strip()
    except OverflowError:
        text = "inf"
    match = _TARGET.fullmatch(text)
    halves = 2 * int(match[1]) + bool(match[2]) if match else 0
    if not 0 < halves <= 2 * _LARGEST_TARGET:
        raise GameError(f"{quoted(text)} is not a target: use whole or half points, 0.5 to {_LARGEST_TARGET}")
    return halves


def _closest(totals: range, target: int) -> Total:
    total = min(totals, key=lambda total: (abs(total - target), total))
    return Total(_points(target), _points(total), _points(abs(total - target)))


def _points(halves: int) -> float:
    return halves / 2 if halves % 2 else halves // 2


def _read_ranks(cards: object) -> list[int]:
    ranks: list[int] = []
    suited: list[object] = []
    for item in [cards] if isinstance(cards, str) else first_items(cards, DECK_SIZE + 1):
        if isinstance(item, str):
            _read_text(item, ranks, suited)
        else:
            suited.append(item)
    numbers = card_numbers(suited)
    if any(card in JOKERS for card in numbers):
        raise CardError("a joker has no points to count")
    ranks += [card >> 2 for card in numbers]
    if not ranks:
        raise CardCountError("too few cards: a count needs at least one")
    if (commonest := max(map(ranks.count, ranks))) > len(SUITS):
        rank = next(rank for rank in ranks if ranks.count(rank) == commonest)
        raise CardCountError(f"too many cards of rank {RANKS[rank]}: a deck has four, not {commonest}")
    return ranks


def _read_text(text: str, ranks: list[int], suited: list[object]) -> None:
    """Adds each bare rank to `ranks`, and all else to `suited`, for the card reader to judge."""
    for word in (match[0] for match in _WORD.finditer(text)):
        cards = _CARD.findall(word[: 4 * DECK_SIZE])
        if sum(len(rank + suit) for rank, suit in cards) < len(word):
            suited.append(word)
        elif word.isdigit() and len(cards) > 1:
            raise CardError(f"{quoted(word)} is not a card: put spaces between ranks that have no suit")
        else:
            suited += [rank + suit for rank, suit in cards if suit]
            ranks += [RANKS.index(rank.upper().replace("10", "T")) for rank, suit in cards if not suit]
        if len(ranks) + len(suited) > DECK_SIZE:
            raise too_many()
