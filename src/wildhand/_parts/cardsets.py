"""Sets of cards as bit masks, in which wild rules and triggers are written."""

from wildhand._core.cards import JOKERS, RANKS, is_known, rank_of
from wildhand._core.text import listed
from wildhand._native import wild_names

_PLURALS = {"T": "10s", "J": "jacks", "Q": "queens", "K": "kings", "A": "aces"}


def whole_rank(rank: int | None) -> int:
    return 0 if rank is None else 0b1111 << 4 * rank


def has(mask: int, card: int) -> bool:
    """Whether the card is surely in the set: one with no suit is, if its whole rank is."""
    if is_known(card):
        return bool(mask >> card & 1)
    rank = whole_rank(rank_of(card))
    return rank != 0 and mask & rank == rank


def is_wild(mask: int, card: int) -> bool:
    return card in JOKERS or has(mask, card)


def in_words(mask: int, last: str = "and") -> str:
    """`3s, 9s and the Jh`."""
    names = wild_names(mask)
    return listed([_PLURALS.get(n, n + "s") if n in RANKS else f"the {n}" for n in names], last)


def one_of(mask: int) -> str:
    """`3, 9 or Qs`."""
    return listed([_PLURALS.get(name, name + "s")[:-1] for name in wild_names(mask)], "or")
