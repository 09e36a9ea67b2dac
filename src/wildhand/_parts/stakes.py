"""The money side of a game, in cents."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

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
    button_blind: int = 0  # The only blind, which the dealer posts.


class Bets(NamedTuple):
    """A price that follows the stakes: so many small bets, or big ones."""

    number: int
    are_big: bool

    def at(self, small: int, big: int) -> int:
        return self.number * (big if self.are_big else small)


@dataclass(frozen=True, slots=True)
class Burn:
    """Those who play and win nothing pay the pot, up to `most`, into the next round's."""

    most: int | None

    def explain(self, *, is_unopposed: bool) -> str:
        most = "" if self.most is None else f", at most {money_text(self.most)},"
        alone = "One player in takes the pot; with" if is_unopposed else "With"
        return (
            f"Each player who was in and won nothing burns: pays the pot{most} into the next round. "
            f"{alone} none in, it is carried. The game ends when no one burns."
        )


@dataclass(frozen=True, slots=True)
class Ending:
    """What it takes to win the pot, besides the best hand."""

    needs_sweep: bool = False  # Only a player who wins or ties every share wins anything.
    shares_unwon: bool = False  # A pot that nobody wins is shared by those in it, and not carried.
    legs: int = 0  # How many deals a player must win.
    antes_again: bool = False  # Every deal has antes, and not only the first.

    def explain(self) -> list[str]:
        sentences = {
            "Only a player who wins or ties every share takes the pot.": self.needs_sweep,
            "If nobody wins, those still in share the pot.": self.shares_unwon,
            f"Winning a deal earns a leg, and the pot stays until someone has {self.legs}. "
            "All are dealt in again, and a side pot is paid at once.": self.legs,
            "Each further deal has a new ante.": self.antes_again,
        }
        return [sentence for sentence, holds in sentences.items() if holds]
