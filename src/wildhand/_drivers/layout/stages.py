"""Which part of a game the rows describe, and so how their cards lie.

A stage runs from one step that changes hands, such as a draw or a pass, to the next.
"""

from collections.abc import Sequence
from typing import NamedTuple

from wildhand._core.cards import UNKNOWN
from wildhand._errors import PositionError
from wildhand._formats.rows import SeatRow
from wildhand._parts.cardsets import has
from wildhand._parts.rules import Rules
from wildhand._parts.shares import SuitCard
from wildhand._parts.steps import Face, HitUntilFrozen, KillRank
from wildhand._parts.triggers import CallsOff, ExtraCard
from wildhand._parts.wilds import Follow, LowestHeld, OwnUpCard

Laid = tuple[int, Face]


class Stage(NamedTuple):
    ops: range
    faces: tuple[Face, ...] = ()  # Of a hand at its end, without hits or extra cards.
    sizes: frozenset[int] = frozenset()  # Of a hand, wherever the dealer pauses.
    board: int = 0  # At its end.
    has_hits: bool = False  # In it or before it.

    @property
    def is_first(self) -> bool:
        return not self.ops.start


def watches_up_cards(rules: Rules) -> bool:
    return rules.has(Follow, ExtraCard, CallsOff, OwnUpCard, KillRank)


def faces_matter(rules: Rules) -> bool:
    by_down_cards = [share.scorer.down_only for share in rules.shares if isinstance(share.scorer, SuitCard)]
    by_down_cards += [rule.down_only for rule in rules.parts(LowestHeld)]
    return watches_up_cards(rules) or rules.is_no_peek or bool(rules.chosen_down) or any(by_down_cards)


def is_contested(rules: Rules, players: int) -> bool:
    """One who is in alone may still have the deck's hand to beat."""
    return players > 1 or rules.board_contends


def likeliest_first(
    rules: Rules, stages: Sequence[Stage], rows: Sequence[SeatRow], board: int
) -> list[Stage]:
    """First comes the earliest with a pause at the size of the longest row, or else with room for it."""
    live = [row for row in rows if not row.folded]
    longest = max(live, key=lambda row: len(row.cards))
    most, earned = len(longest.cards), rules.cards_earned(longest.cards)
    ups = min((row.down.count(False) for row in live if any(row.down) and len(row.cards) == most), default=0)

    def misfit(stage: Stage) -> tuple[int, bool, bool]:
        excess = max(0, most - earned - len(stage.faces)) * (not stage.has_hits) + max(0, board - stage.board)
        pauses = not most or stage.has_hits or any(most - earned <= size <= most for size in stage.sizes)
        return excess, not pauses, ups - earned > stage.faces.count(Face.UP) and not stage.has_hits

    return sorted(stages, key=misfit)


def as_they_lie(rules: Rules, stage: Stage, rows: Sequence[SeatRow]) -> list[list[Laid]]:
    """Each row's cards with their faces, which a row may leave unsaid."""
    ups_each = stage.faces.count(Face.UP)
    boards = [row.down.count(False) for row in rows if any(row.down)]
    # Where players roll their own or exchange cards, their boards need not be of a length.
    longest_board = ups_each if boards and rules.chosen_down else max(boards, default=0)
    laid = []
    for row in rows:
        is_bare = not any(row.down) and UNKNOWN not in row.cards[:1] and len(row.cards) <= ups_each
        if not (ups_each or stage.has_hits):
            laid.append([(card, Face.DOWN) for card in row.cards])
        elif is_bare and len(row.cards) <= max(longest_board, row.folded * (rules.first_street - 1)):
            laid.append([(card, Face.UP) for card in row.cards])
        elif boards and ((rules.has(HitUntilFrozen) and any(row.down)) or not stage.is_first):
            laid.append(
                [(c, Face.DOWN if down else Face.UP) for c, down in zip(row.cards, row.down, strict=True)]
            )
        else:
            laid.append(_in_dealing_order(rules, stage, row))
    return laid


def _in_dealing_order(rules: Rules, stage: Stage, row: SeatRow) -> list[Laid]:
    if rules.chosen_down and row.cards and not any(row.down):
        if set(row.cards) == {UNKNOWN} and len(row.cards) <= len(stage.faces):
            return []  # Unknown cards say nothing until parentheses show how they lie.
        raise PositionError("in this game players roll their own, so put their down cards in parentheses")
    laid: list[Laid] = []
    to_come, owed = list(stage.faces), None
    for card, is_down in zip(row.cards, row.down, strict=True):
        if is_down or owed:
            face = Face.DOWN if is_down or (owed is Face.DOWN and not rules.is_no_peek) else Face.UP
        elif any(row.down):  # People often leave the parentheses off the last card.
            face = Face.DOWN if to_come and Face.UP not in to_come and not rules.chosen_down else Face.UP
        else:
            face = Face.DOWN if to_come and to_come[0] is not Face.UP else Face.UP
        # A row may leave out an extra card, which shows when the next one lies the other way.
        alike = [each for each in to_come if (each is Face.UP) == (face is Face.UP)]
        if alike and owed is not face:
            to_come.remove(alike[0])
        laid.append((card, face))
        earns = [extra.face for extra in rules.parts(ExtraCard) if face is Face.UP and has(extra.cards, card)]
        owed = earns[0] if earns else None
    return laid
