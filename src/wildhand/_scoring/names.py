"""Hands in poker English. Ranks come in the order that breaks ties."""

from collections.abc import Sequence

from wildhand._core.cards import ACE, RANKS

BEST_HIGH, BEST_LOW = 7475, 6175
CATEGORIES = (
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
)
LOW_CATEGORIES = (*(f"{rank}_high" for rank in "56789TJQK"), "pair_or_worse")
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
}
_WHEEL = (3, 2, 1, 0, ACE)


def high_name(category: str, ranks: Sequence[int]) -> str:
    top = ranks[0]
    if category == "straight_flush" and top == ACE:
        return "royal flush"
    second = next((rank for rank in ranks if rank != top), top)
    return _PATTERNS[category].format(
        top=RANK_NAMES[top], tops=RANK_PLURALS[top], seconds=RANK_PLURALS[second]
    )


def low_name(ranks: Sequence[int]) -> str:
    return "wheel" if tuple(ranks) == _WHEEL else "-".join(RANKS[rank] for rank in ranks) + " low"


def low_category(ranks: Sequence[int]) -> str:
    if len(set(ranks)) < len(ranks):
        return "pair_or_worse"
    # A short hand may have nothing as high as a five; it counts among the best group.
    return "5_high" if ranks[0] in _WHEEL else f"{RANKS[ranks[0]]}_high"
