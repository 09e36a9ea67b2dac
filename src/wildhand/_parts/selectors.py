"""One way to point at a card, for wild rules and for shares that a single card wins."""

from enum import StrEnum
from typing import NamedTuple

EVERY_CARD = (1 << 52) - 1


class Source(StrEnum):
    HELD = "held"  # A player's own cards.
    DOWN = "down"  # Those of them that are not face up.
    UP = "up"  # Those that are, in the order in which they fell.
    BOARD = "board"
    FALLEN = "fallen"  # All the players' up cards, in the order in which they fell.


class Pick(StrEnum):
    LOWEST = "lowest"  # Of `cards`, as printed, with aces high.
    HIGHEST = "highest"
    NTH = "nth"  # The one at `place`, counting from 0.
    AFTER = "after"  # The one after the latest of `cards`.


class Selector(NamedTuple):
    source: Source
    pick: Pick
    cards: int = EVERY_CARD
    place: int = 0
    ace_is_low: bool = False
