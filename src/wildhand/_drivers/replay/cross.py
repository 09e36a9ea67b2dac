"""The table turns a cross in one order, so its streets are put back in the order of the text."""

from collections.abc import Sequence
from dataclasses import replace

from wildhand._core.cards import UNKNOWN, card_text
from wildhand._formats.notation.statements import Board, Statement
from wildhand._table.results import PlayedHand

_ARMS = ("top", "bottom", "left", "right")


def turned_as_told(hand: PlayedHand, statements: Sequence[Statement]) -> PlayedHand:
    """Each card keeps its place on the board, where `x` stands for one that is still face down."""
    told = {s.label: s for s in statements if isinstance(s, Board) and s.label in _ARMS and len(s.cards) == 1}
    if list(told) == list(_ARMS[: len(told)]):
        return hand
    streets, board = list(hand.streets), dict[int, str]()
    turning = [at for at, street in enumerate(streets) if street.name.lower() in _ARMS]
    for at, (arm, row) in zip(turning, told.items(), strict=False):
        card = board[_ARMS.index(arm)] = card_text(row.cards[0])
        events = (
            replace(e, cards=(card,), line=row.line) if e.kind == "board" else e for e in streets[at].events
        )
        lying = tuple(board.get(place, card_text(UNKNOWN)) for place in range(max(board) + 1))
        is_wild = tuple(not {each, each[0]}.isdisjoint(streets[at].wild) or each == "Joker" for each in lying)
        streets[at] = replace(
            streets[at], name=arm.title(), events=tuple(events), board=lying, board_is_wild=is_wild
        )
    return replace(hand, streets=tuple(streets), board=streets[-1].board)
