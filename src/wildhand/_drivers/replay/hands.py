"""The cards of a deal, gathered from all its rows before it is played: a showdown tells what was dealt."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from wildhand._core.cards import UNKNOWN
from wildhand._drivers.replay.report import Report
from wildhand._drivers.replay.slots import Mention, Slot, agree, cards_in, tell_all
from wildhand._formats.notation.statements import Board

_PLACES = {"top": 0, "bottom": 1, "left": 2, "right": 3, "center": 4, "centre": 4, "turn": 3, "river": 4}
_FLOP = 3
BOARD = "the board"


@dataclass(slots=True)
class Exchange:
    line: int
    thrown: list[Slot] = field(default_factory=list)
    is_vague: bool = False  # The text never says which cards went.


@dataclass(slots=True)
class Hand:
    """One player's cards, each list in the order of dealing."""

    name: str
    downs: list[Slot] = field(default_factory=list)
    ups: list[Slot] = field(default_factory=list)
    order: list[Slot] = field(default_factory=list)  # Up and down together, where the player rolls them.
    exchange: Exchange | None = None
    is_muddled: bool = False  # A row has too many or too few cards, so nothing is built on the others.
    pile: list[Mention] = field(default_factory=list)  # A no-peek game's unseen cards, if they are given.


@dataclass(slots=True)
class Cards:
    hands: list[Hand]
    board: list[Slot] = field(default_factory=list)
    trump: list[Slot] = field(default_factory=list)
    # For each statement by its index, the cards that must be out before it can be true.
    needs: dict[int, list[Slot]] = field(default_factory=dict)
    miscounted_lines: set[int] = field(default_factory=set)
    early_headings: set[int] = field(default_factory=set)

    def owned(self) -> Iterator[tuple[str, Slot]]:
        for hand in self.hands:
            yield from ((hand.name, slot) for slot in (*hand.downs, *hand.ups))
        yield from ((BOARD, slot) for slot in self.board)
        yield from (("the trump card", slot) for slot in self.trump)


class Deck:
    """Hands out the gathered cards as the table asks for them."""

    def __init__(self, cards: Cards) -> None:
        self.dealt: set[Slot] = set()
        self._queues = {
            (seat, down): deque(hand.downs if down else hand.ups)
            for seat, hand in enumerate(cards.hands)
            for down in (False, True)
        }
        self._common = deque([*cards.board, *cards.trump])

    def peek(self, seat: int | None, *, down: bool = False) -> Slot | None:
        queue = self._common if seat is None else self._queues[seat, down]
        while queue and queue[0] in self.dealt:
            queue.popleft()
        return queue[0] if queue else None

    def take(self, seat: int | None, *, down: bool = False) -> Slot:
        slot = self.peek(seat, down=down) or Slot(down)
        self.dealt.add(slot)
        return slot


def tell_board(board: list[Slot], told: Board, size: int, report: Report) -> list[Slot]:
    """Records common cards, and returns the slots that must be out by then."""
    cards = told.cards
    start = _board_start(board, told, size)
    if start + len(cards) > size or (told.label == "flop" and len(cards) != _FLOP):
        expected = _FLOP if told.label == "flop" else size
        shown = start + len(cards)
        report.add(
            told.line, "wrong-card-count", f"this makes {shown} common cards, but there should be {expected}"
        )
        cards = cards[: max(0, expected - start)]
    board += [Slot() for _ in range(start - len(board))]
    rest = board[start:]
    tell_all(rest, cards, told.line, in_order=True)
    board[start:] = rest
    return board[: sum(slot.card != UNKNOWN for slot in board)]


def _board_start(board: Sequence[Slot], told: Board, size: int) -> int:
    """Where on the board the row starts: at its first card, unless the row gives only what is new."""
    if len(told.cards) == 1 and told.label in _PLACES and _PLACES[told.label] < size:
        return _PLACES[told.label]
    known = [card for card in cards_in(board) if card != UNKNOWN]
    repeats = any(agree(card, other) for card in told.cards for other in known if card != UNKNOWN)
    repeats |= len(told.cards) == len(known) + 1 > 1
    return 0 if repeats or told.label == "flop" or len(known) + len(told.cards) > size else len(known)
