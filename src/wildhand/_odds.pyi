from collections.abc import Sequence
from typing import Self, final

NEXT_CARD: int
BY_SPADE: int
FACE_UP: int
MAY_EARN: int
NAMES_WILD: int
MOST_PILES: int
MOST_SHARES: int
MOST_SETS: int
MOST_QUOTAS: int
FLOP_GAME_SEATS: int

@final
class Dealer:
    """Plays a plan out. The members that the machine's `Playouts` also has mean the same."""

    def __new__(cls, plan: object) -> Self: ...
    def sample(self, seed: int, block: int, deals: int) -> None: ...
    def enumerate(self, first: int) -> None: ...
    def count_deals(self, most: int) -> int: ...
    @property
    def deals(self) -> int: ...
    @property
    def called_off(self) -> int: ...
    def results(self) -> dict[tuple[int, tuple[int | None, ...]], int]: ...
    def kinds(self) -> dict[tuple[int, int, int], int]: ...

@final
class FlopGame:
    """Exact counts for plain hold'em. Cards come as sets, and `stock` is all but the board and dead cards.

    `first` and `second` give each hand's weight in the two ranges of a duel. The caller counts the `deals`.
    """

    deals: int
    def __new__(
        cls,
        seats: list[int],
        board: int,
        stock: int,
        first: dict[int, int] = ...,
        second: dict[int, int] = ...,
    ) -> Self: ...
    def every_board(self, hands: tuple[int, ...], weight: int) -> None: ...
    def duel(self, firsts: int, like: Sequence[int]) -> None: ...
    def by_hand(self) -> dict[int, tuple[int, int, int]]:
        """The weights of a duel's deals in which the first player has a hand, wins, and wins or ties."""
    def by_category(self) -> list[tuple[int, int, int]]: ...
    @property
    def called_off(self) -> int: ...
    def results(self) -> dict[tuple[int, tuple[int | None, ...]], int]: ...
    def kinds(self) -> dict[tuple[int, int, int], int]: ...
