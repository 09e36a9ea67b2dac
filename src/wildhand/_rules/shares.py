"""The shares of a pot: each is a scorer and the cards that it may use."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from wildhand._rules.steps import cards_in_words
from wildhand._scoring.scorers import Scorer


@dataclass(frozen=True, slots=True)
class AllCards:
    """A player's own cards and the whole board. Its subclasses are stricter."""

    def groups(self, own: Sequence[int], down: Sequence[int], board: Sequence[int]) -> list[list[int]]:
        """The sets of cards of which the best one plays."""
        return [[*own, *board]]

    def explain(self) -> str:
        return ""


@dataclass(frozen=True, slots=True)
class DownCards(AllCards):
    def groups(self, own: Sequence[int], down: Sequence[int], board: Sequence[int]) -> list[list[int]]:
        return [list(down)]

    def explain(self) -> str:
        return " among a player's down cards"


@dataclass(frozen=True, slots=True)
class OneLine(AllCards):
    """A player's own cards and one line of board positions."""

    lines: tuple[tuple[int, ...], ...]

    def groups(self, own: Sequence[int], down: Sequence[int], board: Sequence[int]) -> list[list[int]]:
        return [[*own, *(board[at] for at in line if at < len(board))] for line in self.lines]

    def explain(self) -> str:
        return " made from a player's own cards and one line of the board"


@dataclass(frozen=True, slots=True)
class Exactly(AllCards):
    own: int
    board: int

    def groups(self, own: Sequence[int], down: Sequence[int], board: Sequence[int]) -> list[list[int]]:
        return [
            [*held, *common]
            for held in combinations(own, min(self.own, len(own)))
            for common in combinations(board, min(self.board, len(board)))
        ]

    def explain(self) -> str:
        return (
            f" made from exactly {cards_in_words(self.own, 'own')} and {cards_in_words(self.board, 'common')}"
        )


@dataclass(frozen=True, slots=True)
class Share:
    """An equal part of the pot. Its name is also the word that declares for it."""

    name: str
    scorer: Scorer
    uses: AllCards = AllCards()

    def best_score(self, own: Sequence[int], down: Sequence[int], board: Sequence[int], wild: int) -> int:
        return max([self.scorer.score(group, wild) for group in self.uses.groups(own, down, board)])

    def explain(self) -> str:
        return self.scorer.explain() + self.uses.explain()
