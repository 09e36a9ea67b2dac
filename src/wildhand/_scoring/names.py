"""Hands in poker English. Ranks come in the order that breaks ties."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, get_args

from wildhand._core.cards import ACE, RANKS

_Usual: TypeAlias = Literal[
    "high_card",
    "pair",
    "two_pair",
    "three_of_a_kind",
    "straight",
    "flush",
    "full_house",
    "four_of_a_kind",
    "straight_flush",
    "five_of_a_kind",
]
_Fours: TypeAlias = Literal["four_straight", "four_flush"]
_Badugi: TypeAlias = Literal["one_card", "two_card", "three_card", "badugi"]
_Unpaired: TypeAlias = Literal[
    "5_high", "6_high", "7_high", "8_high", "9_high", "T_high", "J_high", "Q_high", "K_high", "A_high"
]
Category: TypeAlias = _Usual | _Fours | _Badugi | _Unpaired | Literal["pair_or_worse"]

CATEGORIES: tuple[Category, ...] = get_args(_Usual)
SHAPES: tuple[Category, ...] = (*CATEGORIES, *get_args(_Fours))
"""What cards can make, as tables.h numbers them."""
BADUGI_SHAPES: tuple[Category, ...] = get_args(_Badugi)
UNPAIRED_LOWS: tuple[Category, ...] = get_args(_Unpaired)
LOW_CATEGORIES: tuple[Category, ...] = (*UNPAIRED_LOWS[:-1], "pair_or_worse")
RUNS_AND_FLUSHES = ("straight", "flush", "straight_flush")
RANK_NAMES = tuple("deuce three four five six seven eight nine ten jack queen king ace".split())  # noqa: SIM905
RANK_PLURALS = tuple("sixes" if name == "six" else f"{name}s" for name in RANK_NAMES)

_PATTERNS = {
    "high_card": "{top} high",
    "pair": "pair of {tops}",
    "two_pair": "two pair, {tops} and {seconds}",
    "three_of_a_kind": "three {tops}",
    "straight": "{top}-high straight",
    "flush": "{top}-high flush",
    "full_house": "full house, {tops} over {seconds}",
    "four_of_a_kind": "four {tops}",
    "straight_flush": "{top}-high straight flush",
    "five_of_a_kind": "five {tops}",
    "four_straight": "{top}-high four-straight",
    "four_flush": "{top}-high four-flush",
}
WHEEL = (3, 2, 1, 0, ACE)


def high_name(shape: Category, ranks: Sequence[int]) -> str:
    top = ranks[0]
    if shape == "straight_flush" and top == ACE and len(ranks) == 5:
        return "royal flush"
    second = next((rank for rank in ranks if rank != top), top)
    return _PATTERNS[shape].format(top=RANK_NAMES[top], tops=RANK_PLURALS[top], seconds=RANK_PLURALS[second])


def low_name(shape: Category, ranks: Sequence[int]) -> str:
    if shape in RUNS_AND_FLUSHES:
        return high_name(shape, ranks)
    spelt = "-".join(RANKS[rank] for rank in ranks)
    if shape in BADUGI_SHAPES:
        return f"{spelt} badugi" if shape == "badugi" else f"{shape.replace('_', '-')} {spelt}"
    return "wheel" if tuple(ranks) == WHEEL else f"{spelt} low"
