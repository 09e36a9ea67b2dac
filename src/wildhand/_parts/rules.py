"""A game as the machine reads it: nothing but frozen parts."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from wildhand._core.cards import JOKERS
from wildhand._parts.cardsets import has
from wildhand._parts.shares import Ranked, Share, SuitCard
from wildhand._parts.stakes import Burn, Ending, Stakes
from wildhand._parts.steps import Board, Deal, DealOut, Declare, Face, Reveal, Step, TurnUntilBest
from wildhand._parts.triggers import ExtraCard, Trigger
from wildhand._parts.wilds import WildRule

if TYPE_CHECKING:
    from wildhand._machine import Program

Part = TypeVar("Part")

# What a program has room for.
MOST_OPS = 400
MOST_SHARES = 8
MOST_WILD_RULES = 8
MOST_TRIGGERS = 12
MOST_LINES = 16
MOST_DRAW_LIMITS = 8


@dataclass(frozen=True)
class Rules:
    steps: tuple[Step, ...]
    shares: tuple[Share, ...]  # The first takes any odd chip. A game of tricks has none.
    max_players: int
    wilds: tuple[WildRule, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    burn: Burn | None = None
    lowest_rank: int = 0
    jokers: int = 0
    bug: bool = False  # The jokers play as the bug.
    natural_wins: bool = False  # Of hands that would tie, the one with fewer wilds wins.
    first_street: int = 1  # Stud numbers its streets by the cards dealt.
    chosen_down: int = 0  # How many of the cards that players roll themselves must be down.
    both_ways: str = "both"  # The word that declares for every share.
    both_ways_may_tie: bool = True
    stakes: Stakes = field(default_factory=Stakes)
    ending: Ending = field(default_factory=Ending)

    def parts(self, kind: type[Part]) -> list[Part]:
        """The steps, wild rules and triggers of a kind."""
        if kind not in self._kinds:
            return []
        return [part for part in (*self.steps, *self.wilds, *self.triggers) if isinstance(part, kind)]

    def has(self, *kinds: type) -> bool:
        return not self._kinds.isdisjoint(kinds)

    @cached_property
    def _kinds(self) -> frozenset[type]:
        return frozenset(
            kind for part in (*self.steps, *self.wilds, *self.triggers) for kind in type(part).mro()
        )

    def cards_earned(self, up_cards: Sequence[int]) -> int:
        return sum(has(extra.cards, card) for extra in self.parts(ExtraCard) for card in up_cards)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(tuple(self.__getstate__().values()))

    def __getstate__(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self)}

    @cached_property
    def program(self) -> "Program":
        from wildhand._machine import Program  # Listing and explaining games does without it.

        return Program(self)

    @cached_property
    def op_codes(self) -> frozenset[str]:
        return frozenset(op.code for op in self.program.ops)

    @cached_property
    def is_no_peek(self) -> bool:
        return Face.UNSEEN in self.faces or self.has(DealOut)

    @cached_property
    def deck(self) -> tuple[int, ...]:
        return (*range(4 * self.lowest_rank, JOKERS[0]), *JOKERS[: self.jokers])

    @cached_property
    def faces(self) -> tuple[Face, ...]:
        """How each of a player's cards is dealt, without extra cards, piles, hits or draws."""
        return tuple(face for step in self.parts(Deal) for face in step.faces)

    @cached_property
    def up_cards_each(self) -> int:
        """How many cards a player is dealt up, rolls up or reveals."""
        dealt = self.faces.count(Face.UP) + self.faces.count(Face.CHOSEN) - self.chosen_down
        return dealt + sum(step.count for step in self.parts(Reveal))

    @cached_property
    def board_size(self) -> int:
        return sum(step.count for step in self.parts(Board))

    @cached_property
    def board_plays(self) -> bool:
        """Whether any hand may use the board, or the common card of a game that has none."""
        hands = [share for share in self.shares if not isinstance(share.scorer, SuitCard)]
        return not (self.board_size and hands) or any(share.uses.board != 0 for share in hands)

    @cached_property
    def board_is_a_hand(self) -> bool:
        return any(step.to_beat for step in self.parts(Board))

    @cached_property
    def board_contends(self) -> bool:
        """Whether that hand must be beaten at the showdown, and not by turning cards."""
        return self.board_is_a_hand and not self.has(TurnUntilBest)

    @cached_property
    def showing(self) -> str:
        """The ranking by which up cards are compared, to open or to lead: the first that wins a share."""
        return next((s.scorer.ranking for s in self.shares if isinstance(s.scorer, Ranked)), "high")

    @cached_property
    def declarations(self) -> tuple[str, ...]:
        """The words that a player may declare; none where cards speak."""
        return (*(share.name for share in self.shares), self.both_ways) if self.has(Declare) else ()
