"""Hands as people name them."""

from wildhand._formats.notation.statements import HandClaim, Reading
from wildhand._records import hand_names


def read_hand_name(text: str, position: int) -> tuple[HandClaim, int] | None:
    named = hand_names.read_hand_name(text, position)
    return named and (HandClaim(text[position : named[1]], tuple(Reading(*m) for m in named[0])), named[1])
