"""The findings of one pass over a deal, and the other readings that might do away with them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from wildhand._core.cards import card_text
from wildhand._core.text import printable
from wildhand._parts.moves import CASINO, Custom
from wildhand._table.results import Finding

_SEVERITY = {
    **dict.fromkeys(("wrong-opener", "out-of-turn", "unsure-rule"), "warning"),
    **dict.fromkeys(("inferred", "missing-betting"), "note"),
}
WEIGHT = {"error": 2, "warning": 1, "note": 0}


class Spot(NamedTuple):
    """A card or an action in the text: its line, and what tells it from the others on that line."""

    line: int
    which: int


@dataclass(frozen=True, slots=True)
class Guess:
    """Where a pass takes the text to mean something other than what it says at first sight."""

    cards: Mapping[Spot, int] = field(default_factory=dict)
    totals: Mapping[Spot, int] = field(default_factory=dict)
    not_folds: frozenset[Spot] = frozenset()
    raises_by: bool = False  # Whether "raise $2" adds 2, rather than making it 2.
    customs: Custom = CASINO

    def with_card(self, spot: Spot, card: int) -> Self:
        return replace(self, cards={**self.cards, spot: card})

    def with_total(self, spot: Spot, total: int) -> Self:
        return replace(self, totals={**self.totals, spot: total})

    def without_fold(self, spot: Spot) -> Self:
        return replace(self, not_folds=self.not_folds | {spot})


def finding(line: int, code: str, message: str, card: int | None = None) -> Finding:
    text = None if card is None else card_text(card)
    return Finding(line, _SEVERITY.get(code, "error"), code, printable(message), text)


class Report:
    def __init__(self, guess: Guess) -> None:
        self.guess = guess
        self.findings: list[Finding] = []
        self.alternatives: list[Guess] = []
        self.faults = 0  # The weight of all that is wrong, whether shown or not.
        self._said: set[object] = set()

    def add(
        self, line: int, code: str, message: str, *, card: int | None = None, once: object = None
    ) -> None:
        """Adds a finding. Of those that share a `once`, all count as faults but only the first is shown."""
        found = finding(line, code, message, card)
        self.faults += WEIGHT[found.severity]
        key = found if once is None else once
        if key not in self._said:
            self._said.add(key)
            self.findings.append(found)

    def has_said(self, once: object) -> bool:
        return once in self._said

    def suggest(self, guess: Guess) -> None:
        self.alternatives.append(guess)
