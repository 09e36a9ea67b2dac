"""Card numbers as the Python layers use them, including cards that a text only half tells.

A card is 4 * rank + suit, and jokers are 52 and 53. Above the real cards stand one number for each rank
with no known suit, and one for a card that nobody has seen. Only real cards may reach the evaluator.
"""

from collections.abc import Iterable

RANKS = "23456789TJQKA"
SUITS = "cdhs"
JOKERS = (52, 53)
SPADES = SUITS.index("s")
ACE = RANKS.index("A")

RANK_ONLY = 64
UNKNOWN = RANK_ONLY + len(RANKS)

CARD_TEXT = {
    **{4 * r + s: rank + suit for r, rank in enumerate(RANKS) for s, suit in enumerate(SUITS)},
    **dict.fromkeys(JOKERS, "Joker"),
    **{RANK_ONLY + r: rank + "?" for r, rank in enumerate(RANKS)},
    UNKNOWN: "x",
}


def is_known(card: int) -> bool:
    return card < RANK_ONLY


def rank_of(card: int) -> int | None:
    """The card's rank, or None for a joker or an unknown card."""
    if card < JOKERS[0]:
        return card >> 2
    return card - RANK_ONLY if RANK_ONLY <= card < UNKNOWN else None


def suit_of(card: int) -> int | None:
    return card & 3 if card < JOKERS[0] else None


def could_be(told: int, card: int) -> bool:
    """Whether `card` is `told`, or settles what `told` leaves open."""
    if told in (card, UNKNOWN) or (told in JOKERS and card in JOKERS):
        return True
    return not is_known(told) and rank_of(told) == rank_of(card)


def card_text(card: int) -> str:
    """`As`, `Joker`, `7?` for a seven of unknown suit, or `x`."""
    return CARD_TEXT[card]


def card_texts(cards: Iterable[int]) -> tuple[str, ...]:
    return tuple([CARD_TEXT[card] for card in cards])


def cards_text(cards: Iterable[int]) -> str:
    return " ".join(card_texts(cards))
