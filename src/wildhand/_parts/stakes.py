"""The money side of a game, in cents."""

from dataclasses import dataclass
from enum import StrEnum

from wildhand._core.money import money_text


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
    capped_heads_up: bool = True  # Whether `max_raises` holds in a round that two players start.
    ante: int = 0
    dealer_antes: bool = True
    bring_in: int = 0
    blinds: tuple[int, ...] = ()
    straddle: int = 0  # A third, live blind, which is not posted heads up.
    chip: int = 1
    bust_play_free: bool = False


@dataclass(frozen=True, slots=True)
class Burn:
    """Those who play and win nothing pay the pot, up to `most`, into the next round's."""

    most: int | None

    def explain(self) -> str:
        most = "" if self.most is None else f", at most {money_text(self.most)},"
        return (
            f"Each player who was in and won nothing burns: pays the pot{most} into the next round. "
            "One player in takes the pot; with none in, it is carried. The game ends when no one burns."
        )
