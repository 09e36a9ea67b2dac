"""A game as the table reads it: nothing but frozen parts."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from wildhand._core.cards import JOKERS
from wildhand._rules.cardsets import has
from wildhand._rules.shares import Share
from wildhand._rules.stakes import Stakes
from wildhand._rules.steps import Board, Burn, Deal, DealOut, Declare, Face, Step
from wildhand._rules.triggers import ExtraCard, Trigger
from wildhand._rules.wilds import Exposed, WildRule

Part = TypeVar("Part")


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
    first_street: int = 1  # Stud numbers its streets by the cards dealt.
    chosen_down: int = 0  # How many of the cards that players roll themselves must be down.
    both_ways: str = "both"
    both_ways_may_tie: bool = True
    stakes: Stakes = field(default_factory=Stakes)

    def parts(self, kind: type[Part]) -> list[Part]:
        """The steps, wild rules and triggers of a kind."""
        return [part for part in (*self.steps, *self.wilds, *self.triggers) if isinstance(part, kind)]

    def has(self, *kinds: type) -> bool:
        return any(self.parts(kind) for kind in kinds)

    def wild_for_all(self, exposed: Exposed) -> int:
        mask = 0
        for rule in self.wilds:
            mask |= rule.for_all(exposed)
        return mask

    def wild_for_holder(self, exposed: Exposed, held: Sequence[int]) -> int:
        # A stud game's one common card counts as held; a board that the rules deal does not.
        held = held if self.board_size else [*held, *exposed.board]
        mask = self.wild_for_all(exposed)
        for rule in self.wilds:
            mask |= rule.for_holder(exposed, held)
        return mask

    def cards_earned(self, up_cards: Sequence[int]) -> int:
        return sum(has(extra.cards, card) for extra in self.parts(ExtraCard) for card in up_cards)

    def reason_to_call_off(self, exposed: Exposed) -> str | None:
        return next(filter(None, (trigger.reason_to_call_off(exposed) for trigger in self.triggers)), None)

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
        return self.faces.count(Face.UP) + self.faces.count(Face.CHOSEN) - self.chosen_down

    @cached_property
    def board_size(self) -> int:
        return sum(step.count for step in self.parts(Board))

    @cached_property
    def declarations(self) -> tuple[str, ...]:
        """The words that a player may declare; none where cards speak."""
        return (*(share.name for share in self.shares), self.both_ways) if self.has(Declare) else ()
