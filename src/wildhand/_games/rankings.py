"""The rankings that a share may name, and the least hand that wins one."""

from wildhand._core.cards import RANKS
from wildhand._games.grammar import plainly
from wildhand._native import card_numbers, low_strength
from wildhand._parts.shares import Ranked

RANKINGS = ("high", "low")


def is_low(ranking: str) -> bool:
    return ranking == "low"


def lowest_rank_of(ranking: str) -> int:
    return 0


def ranked(ranking: str, least: str) -> Ranked | None:
    if not least:
        return Ranked(ranking)
    if ranking == "low" and plainly(least) == "8 ":
        return Ranked(ranking, low_strength(card_numbers("8c 7c 6c 5c 4c"), 0), "eight or better")
    return None


def can_qualify(scorer: Ranked, cards: int, lowest_rank: int, has_wilds: bool) -> bool:
    return not scorer.least or (cards >= 5 and (has_wilds or lowest_rank <= RANKS.index("5")))
