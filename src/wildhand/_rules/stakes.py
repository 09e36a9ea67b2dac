"""The money side of a game, in cents."""

from dataclasses import dataclass
from enum import StrEnum


class Limit(StrEnum):
    FIXED = "fixed"
    SPREAD = "spread"
    POT = "pot"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class Stakes:
    """`small` and `big` are the two bets of a fixed limit, or the ends of a spread."""

    limit: Limit = Limit.FIXED
    small: int = 100
    big: int = 200
    max_raises: int | None = 3
    ante: int = 0
    dealer_antes: bool = True
    bring_in: int = 0
    blinds: tuple[int, ...] = ()
    chip: int = 1
    bust_play_free: bool = False
