"""What makes cards wild. Each rule is a pure function of the cards that lie on the table."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wildhand._core.cards import JOKERS, UNKNOWN, card_text, is_known, rank_of
from wildhand._rules.cardsets import has, in_words, one_of, whole_rank


class Exposed(NamedTuple):
    """The cards that everyone has seen."""

    up_cards: Sequence[int]  # The players', in the order in which they fell.
    board: Sequence[int]
    more_up_cards_to_come: bool


@dataclass(frozen=True, slots=True)
class WildRule(ABC):
    def for_all(self, exposed: Exposed) -> int:
        """The cards that are wild for everyone."""
        return 0

    def for_holder(self, exposed: Exposed, held: Sequence[int]) -> int:
        """The cards that are wild only for the player who holds these."""
        return 0

    def is_in_doubt(self, exposed: Exposed) -> bool:
        """Whether the card that decides is one that a write-up left out."""
        return False

    @abstractmethod
    def explain(self) -> str: ...


@dataclass(frozen=True, slots=True)
class Fixed(WildRule):
    cards: int

    def for_all(self, exposed: Exposed) -> int:
        return self.cards

    def explain(self) -> str:
        words = in_words(self.cards)
        return f"{words[0].upper()}{words[1:]} {'is' if self.cards.bit_count() == 1 else 'are'} wild."


@dataclass(frozen=True, slots=True)
class Follow(WildRule):
    """The rank of the up card that follows the latest of `leaders`."""

    leaders: int
    wild_if_last: bool = True

    def for_all(self, exposed: Exposed) -> int:
        follower, waiting = self._follower(exposed.up_cards)
        if waiting:
            return self.leaders if self.wild_if_last and not exposed.more_up_cards_to_come else 0
        return 0 if follower is None else whole_rank(rank_of(follower))

    def is_in_doubt(self, exposed: Exposed) -> bool:
        return self._follower(exposed.up_cards)[0] == UNKNOWN

    def story(self, up_cards: Sequence[int]) -> str | None:
        """Which card followed which, if any leader fell."""
        leaders = [card_text(card) for card in up_cards if has(self.leaders, card)]
        follower = self._follower(up_cards)[0]
        if follower is None:
            return f"the {leaders[-1]} was the last up card" if leaders else None
        which = "an unknown card" if follower == UNKNOWN else f"the {card_text(follower)}"
        return f"{which} followed the {leaders[-1]}"

    def explain(self) -> str:
        leader = one_of(self.leaders)
        last = f"{in_words(self.leaders)} are wild instead" if self.wild_if_last else "nothing follows it"
        return (
            f"The rank of the up card dealt next after the latest up {leader} is wild for all, even if its "
            f"holder folds. Each new up {leader} cancels that rank at once. "
            f"If the very last up card is a {leader}, {last}."
        )

    def _follower(self, up_cards: Sequence[int]) -> tuple[int | None, bool]:
        """The card after the latest leader, and whether that leader still waits for one."""
        follower = None
        for card in reversed(up_cards):
            if has(self.leaders, card):
                return follower, follower is None
            follower = card
        return None, False


@dataclass(frozen=True, slots=True)
class BoardCard(WildRule):
    """The board's card at `position`, and with it others of its rank in hands or on the board."""

    position: int
    called: str
    rank_in_hands: bool = False
    rank_on_board: bool = False

    def for_all(self, exposed: Exposed) -> int:
        card = self._card(exposed)
        if self.rank_on_board:
            return whole_rank(rank_of(card))
        return 1 << card if is_known(card) and card not in JOKERS else 0

    def for_holder(self, exposed: Exposed, held: Sequence[int]) -> int:
        if not self.rank_in_hands:
            return 0
        on_board = sum({1 << card for card in exposed.board if is_known(card)})
        return whole_rank(rank_of(self._card(exposed))) & ~on_board

    def explain(self) -> str:
        if self.rank_on_board:
            return f"The rank of the {self.called} card is wild everywhere."
        others = ", and so is any card of its rank in a player's hand" if self.rank_in_hands else ""
        return f"The {self.called} card is wild{others}."

    def _card(self, exposed: Exposed) -> int:
        return exposed.board[self.position] if len(exposed.board) > self.position else UNKNOWN


@dataclass(frozen=True, slots=True)
class LowestHeld(WildRule):
    """`keys`, and each player's lowest other rank with aces high; with `needs_key`, only beside a key."""

    keys: int
    needs_key: bool = True

    def for_all(self, exposed: Exposed) -> int:
        return self.keys

    def for_holder(self, exposed: Exposed, held: Sequence[int]) -> int:
        if self.needs_key and not any(has(self.keys, card) for card in held):
            return 0
        ranks = [rank for card in held if not has(self.keys, card) and (rank := rank_of(card)) is not None]
        return whole_rank(min(ranks, default=None))

    def explain(self) -> str:
        who = f"A player who holds a {one_of(self.keys)}" if self.needs_key else "Each player"
        return (
            f"{who} has {in_words(self.keys)} and every card of their lowest other rank wild. Aces are high. "
            "For opening, only a player's up cards are looked at."
        )
