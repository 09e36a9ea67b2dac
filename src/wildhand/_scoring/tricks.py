"""Trick play with no bowers."""

from collections.abc import Sequence

from wildhand._core.cards import suit_of


def playable(hand: Sequence[int], trick: Sequence[int]) -> tuple[int, ...]:
    """The cards that may be played: the suit led, if the hand has it."""
    led = suit_of(trick[0]) if trick else None
    return tuple([card for card in hand if led is not None and suit_of(card) == led] or hand)


def taker(trick: Sequence[int], trump: int | None) -> int:
    """The position of the card that takes the trick."""
    led = suit_of(trick[0])
    return max(
        range(len(trick)), key=lambda i: (suit_of(trick[i]) == trump, suit_of(trick[i]) == led, trick[i])
    )
