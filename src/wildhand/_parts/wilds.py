"""What makes cards wild."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from wildhand._core.cards import UNKNOWN, card_text
from wildhand._parts.cardsets import has, in_words, one_of
from wildhand._parts.selectors import EVERY_CARD, Pick, Selector, Source


class Reach(StrEnum):
    CARD = "card"
    RANK_IN_HANDS = "rank-in-hands"  # The card, and its rank anywhere but on the board.
    RANK = "rank"


class Wildness(NamedTuple):
    """A wild rule as the machine reads it. A selector on a player's cards serves that player alone."""

    always: int = 0
    selector: Selector | None = None
    reach: Reach = Reach.RANK
    needs: int = 0  # If not 0, the selector counts only for a player who holds one of these.
    if_last: int = 0  # What is wild if the card after another never comes.


@dataclass(frozen=True, slots=True)
class WildRule(ABC):
    @abstractmethod
    def wildness(self) -> Wildness: ...

    @abstractmethod
    def explain(self) -> str: ...


@dataclass(frozen=True, slots=True)
class Fixed(WildRule):
    cards: int

    def wildness(self) -> Wildness:
        return Wildness(self.cards)

    def explain(self) -> str:
        words = in_words(self.cards)
        return f"{words[0].upper()}{words[1:]} {'is' if self.cards.bit_count() == 1 else 'are'} wild."


@dataclass(frozen=True, slots=True)
class Follow(WildRule):
    """The rank of the up card that follows the latest of `leaders`."""

    leaders: int
    wild_if_last: bool = True

    def wildness(self) -> Wildness:
        follower = Selector(Source.FALLEN, Pick.AFTER, self.leaders)
        return Wildness(selector=follower, if_last=self.leaders if self.wild_if_last else 0)

    def story(self, up_cards: Sequence[int]) -> str | None:
        """Which card followed which, if any leader fell."""
        at = max((at for at, card in enumerate(up_cards) if has(self.leaders, card)), default=None)
        if at is None:
            return None
        leader, *later = up_cards[at:]
        if not later:
            return f"the {card_text(leader)} was the last up card"
        which = "an unknown card" if later[0] == UNKNOWN else f"the {card_text(later[0])}"
        return f"{which} followed the {card_text(leader)}"

    def explain(self) -> str:
        leader = one_of(self.leaders)
        last = f"{in_words(self.leaders)} are wild instead" if self.wild_if_last else "nothing follows it"
        return (
            f"The rank of the up card dealt next after the latest up {leader} is wild for all, even if its "
            f"holder folds. Each new up {leader} cancels that rank at once. "
            f"If the very last up card is a {leader}, {last}."
        )


@dataclass(frozen=True, slots=True)
class BoardCard(WildRule):
    """The board's card at `place`, counting from 0. `called` is its name, such as "center"."""

    place: int
    called: str
    reach: Reach = Reach.RANK

    def wildness(self) -> Wildness:
        return Wildness(selector=Selector(Source.BOARD, Pick.NTH, place=self.place), reach=self.reach)

    def explain(self) -> str:
        if self.reach is Reach.RANK:
            return f"The rank of the {self.called} card is wild everywhere."
        others = ", and so is any card of its rank in a player's hand" if self.reach is not Reach.CARD else ""
        return f"The {self.called} card is wild{others}."


@dataclass(frozen=True, slots=True)
class LowestOnBoard(WildRule):
    def wildness(self) -> Wildness:
        return Wildness(selector=Selector(Source.BOARD, Pick.LOWEST))

    def explain(self) -> str:
        return "The rank of the lowest common card is wild everywhere. Aces are high."


@dataclass(frozen=True, slots=True)
class LowestHeld(WildRule):
    """Each player's lowest rank, for that player. `keys` are wild too; `needs_key` asks for one."""

    down_only: bool = False
    keys: int = 0
    needs_key: bool = False
    ace_is_low: bool = False

    def wildness(self) -> Wildness:
        source = Source.DOWN if self.down_only else Source.HELD
        lowest = Selector(source, Pick.LOWEST, EVERY_CARD & ~self.keys, ace_is_low=self.ace_is_low)
        return Wildness(self.keys, lowest, needs=self.keys if self.needs_key else 0)

    def explain(self) -> str:
        who = f"A player who holds a {one_of(self.keys)}" if self.needs_key else "Each player"
        keys, other = (f"{in_words(self.keys)} and ", "other ") if self.keys else ("", "")
        rank = f"the rank of their lowest {other}down card" if self.down_only else f"their lowest {other}rank"
        return (
            f"{who} has {keys}every card of {rank} wild. Aces are {'low' if self.ace_is_low else 'high'}. "
            "For opening, only a player's up cards are looked at."
        )


@dataclass(frozen=True, slots=True)
class OwnUpCard(WildRule):
    """The rank of each player's up card at `place`, counting from 0, for that player."""

    place: int
    called: str

    def wildness(self) -> Wildness:
        return Wildness(selector=Selector(Source.UP, Pick.NTH, place=self.place))

    def explain(self) -> str:
        return f"The rank of each player's {self.called} up card is wild for that player."
