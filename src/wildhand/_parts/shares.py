"""The shares of a pot: each is a way to score, and the cards that it may use."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from wildhand._core.cards import SUITS
from wildhand._core.text import listed
from wildhand._parts.selectors import Pick, Selector, Source
from wildhand._parts.steps import cards_in_words

SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
COUNT_RULES = (
    "any total not over beats any total over",
    "the closest total wins",
    "under beats over",
    "more cards beat fewer",
)
"""What ranks one count above another, most telling first."""


@dataclass(frozen=True, slots=True)
class Scorer(ABC):
    @abstractmethod
    def explain(self) -> str:
        """Who wins by this scorer, as a phrase."""


@dataclass(frozen=True, slots=True)
class Ranked(Scorer):
    """The best hand by a ranking. `least` is the strength that qualifies, and `qualifier` that in words."""

    ranking: str = "high"
    least: int = 0
    qualifier: str = ""

    def explain(self) -> str:
        hand = "poker hand" if self.ranking == "high" else f"{self.ranking} hand"
        notes = [self.qualifier] if self.qualifier else []
        if self.ranking == "low":
            hand, notes = "ace-to-five low", [*notes, "straights and flushes do not count against it"]
        return f"the best {hand} ({'; '.join(notes)})" if notes else f"the best {hand}"


@dataclass(frozen=True, slots=True)
class SuitCard(Scorer):
    """The highest or lowest card of a suit, as printed, whether it is wild or not."""

    suit: int
    pick: Pick = Pick.HIGHEST
    down_only: bool = True
    ace_is_low: bool = False

    @property
    def selector(self) -> Selector:
        cards = sum(1 << card for card in range(self.suit, 52, len(SUITS)))
        return Selector(Source.DOWN if self.down_only else Source.HELD, self.pick, cards, 0, self.ace_is_low)

    @property
    def suit_word(self) -> str:
        return SUIT_NAMES[self.suit][:-1]

    def explain(self) -> str:
        ace = f", with the ace {'low' if self.ace_is_low else 'high'}" * (self.pick is Pick.LOWEST)
        return (
            f"the {self.pick} natural {self.suit_word} among a player's {'down ' * self.down_only}cards{ace}"
        )


@dataclass(frozen=True, slots=True)
class Nearest(Scorer):
    """The total nearest to a target, in half points."""

    target: int
    under_always_wins: bool = False
    must_stay_under: bool = False

    def explain(self) -> str:
        always, _, under, longer = COUNT_RULES
        order = f"{always}; then " if self.under_always_wins else f"at equal distance {under}; then "
        only = "; a player who must be over is out of it" if self.must_stay_under else ""
        return f"the total closest to {self.target / 2:g} ({order}{longer}{only})"


@dataclass(frozen=True, slots=True)
class Uses:
    """The cards from which a hand is made: so many own and so many common, or all where that is None.

    With `lines`, the common cards come from one line. A line lists places on the board, counting from 0.
    """

    own: int | None = None
    board: int | None = None
    lines: tuple[tuple[int, ...], ...] = ()

    def explain(self) -> str:
        own = "a player's own cards" if self.own is None else cards_in_words(self.own, "own")
        if self.board == 0:
            return f" made from {own} alone"
        line = "one line of the board"
        if len(self.lines) == 1:
            line = f"board cards {listed(str(place + 1) for place in self.lines[0])}"
        common = line if self.lines else "the board"
        if self.board is not None:
            common = cards_in_words(self.board, "common") + f" from {line}" * bool(self.lines)
            return f" made from {'' if self.own is None else 'exactly '}{own} and {common}"
        return (
            "" if self == Uses() else f" made from {'' if self.own is None else 'at most '}{own} and {common}"
        )


@dataclass(frozen=True, slots=True)
class Share:
    """An equal part of the pot. Its name, which no other share has, is also the word that declares for it."""

    name: str
    scorer: Scorer
    uses: Uses = Uses()

    def explain(self) -> str:
        return self.scorer.explain() + self.uses.explain()


def part_of(shares: int) -> str:
    """What one of so many equal shares is called."""
    return {2: "half", 3: "third", 4: "quarter"}.get(shares, "share")
