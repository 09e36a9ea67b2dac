"""Lays rows of the notation out on a table, for a showdown or for odds."""

from collections import Counter
from collections.abc import Iterable, Sequence

from wildhand._core.cards import JOKERS, RANKS, SUITS, UNKNOWN, card_text, could_be, is_known, rank_of
from wildhand._core.wild_spec import spell
from wildhand._errors import CardCountError, DuplicateCardError, PositionError
from wildhand._formats.rows import SeatRow, read_cards
from wildhand._games.game import Game, GameLike, get_game, stated_options
from wildhand._games.options import NONE, card_mask
from wildhand._native import Wilds, card_numbers, wild_mask
from wildhand._parts.cardsets import has
from wildhand._parts.rules import Rules
from wildhand._parts.steps import Face
from wildhand._parts.triggers import ExtraCard
from wildhand._table.state import Seat, Setup, State, Status

Cards = str | bytes | Iterable[object]


def game_in_play(game: GameLike, wild: str | Wilds | Iterable[object] | None, cards: Iterable[int]) -> Game:
    """The game with any further wilds. Jokers among the cards join its deck, unless `jokers` was set."""
    chosen = get_game(game)
    changes: dict[str, object] = {}
    if mask := wild_mask(wild):
        changes["wild"] = spell(mask | card_mask(str(chosen.options.get("wild", NONE))))
    jokers = sum(card in JOKERS for card in cards)
    if "jokers" in chosen.options and "jokers" not in stated_options(chosen) and jokers:
        changes["jokers"] = min(jokers, len(JOKERS))
    return get_game(chosen, **changes)


def loose_cards(cards: Cards | None, after: Iterable[int] = ()) -> tuple[int, ...]:
    """A board or dead cards. A joker is the second one if the first is among those that come before."""
    numbers = () if cards is None else read_cards(cards) if isinstance(cards, str) else card_numbers(cards)
    first_is_taken = JOKERS[0] in after
    return tuple(JOKERS[1] if first_is_taken and card == JOKERS[0] else card for card in numbers)


def check_deck(cards: Sequence[int], deck: Sequence[int]) -> None:
    """Refuses cards that could not all come from one deck."""
    seen: set[int] = set()
    for card in filter(is_known, cards):
        if card in seen:
            raise DuplicateCardError(
                "a deck has two jokers at most" if card in JOKERS else f"{card_text(card)} is given twice"
            )
        seen.add(card)
    for card in cards:
        if not any(could_be(card, own) for own in deck) or (card in JOKERS and card not in deck):
            raise PositionError(f"this game's deck has no {card_text(card)} to spare")
    for rank, count in Counter(map(rank_of, cards)).items():
        if rank is not None and count > len(SUITS):
            raise DuplicateCardError(f"more than four cards of rank {RANKS[rank]} are given")
    if len(cards) > len(deck):
        raise CardCountError(f"too many cards: {len(cards)} are given, and the deck has {len(deck)}")


def lay_out(rules: Rules, rows: Sequence[SeatRow], board: Sequence[int]) -> State:
    """The table with the rows' cards on it, and the up cards in the order in which they must have fallen."""
    state = State(rules, Setup(tuple(row.name for row in rows)))
    state.board = list(board)
    fallen: list[tuple[int, int, int]] = []
    boards = [row.down.count(False) for row in rows if any(row.down)]
    # Where players roll their own, their boards need not be of a length.
    longest_board = rules.up_cards_each if boards and rules.chosen_down else max(boards, default=0)
    for seat, row in zip(state.seats, rows, strict=True):
        seat.status = Status.FOLDED if row.folded else Status.LIVE
        up_only = _gives_up_cards_alone(rules, row, longest_board)
        fallen += [(turn, seat.index, card) for turn, card in _place_cards(rules, seat, row, up_only)]
    state.up_cards = [card for *_, card in sorted(fallen, key=lambda fall: fall[:2])]
    return state


def _gives_up_cards_alone(rules: Rules, row: SeatRow, longest_board: int) -> bool:
    """Whether a row with no parentheses is a board, rather than all the cards in dealing order."""
    if any(row.down) or UNKNOWN in row.cards[:1] or len(row.cards) > rules.up_cards_each:
        return False
    return len(row.cards) <= longest_board or (row.folded and len(row.cards) < rules.first_street)


def _place_cards(rules: Rules, seat: Seat, row: SeatRow, up_only: bool) -> list[tuple[int, int]]:
    """Gives the seat its cards, and returns each up card with the turn of the deal in which it fell."""
    fallen = []
    owed: Face | None = None
    for card, is_down in zip(row.cards, row.down, strict=True):
        if is_down or up_only:
            face = Face.DOWN if is_down else Face.UP
        else:
            face = owed or _unmarked_face(rules, seat, row)
        # A row may leave out an extra card, which shows when the next one lies the other way.
        if owed is not face:
            seat.ups, seat.downs = seat.ups + (face is Face.UP), seat.downs + (face is not Face.UP)
        seat.take(card, face)
        owed = None
        if face is Face.UP:
            # Where players roll their own, an up card falls later for each down card taken before it.
            downs_before = rules.chosen_down if up_only else seat.downs if rules.chosen_down else 0
            fallen.append((seat.ups + downs_before, card))
            owed = next((extra.face for extra in rules.parts(ExtraCard) if has(extra.cards, card)), None)
    return fallen


def _unmarked_face(rules: Rules, seat: Seat, row: SeatRow) -> Face:
    """How a player's next card lies if it has no parentheses."""
    if rules.is_no_peek or not rules.faces:
        return Face.UP
    if any(row.down):
        # People often leave the parentheses off the last card.
        is_the_last = seat.ups >= rules.up_cards_each and seat.downs < rules.faces.count(Face.DOWN)
        return Face.DOWN if is_the_last else Face.UP
    if rules.chosen_down:
        raise PositionError("in this game players roll their own, so put their down cards in parentheses")
    return rules.faces[min(seat.ups + seat.downs, len(rules.faces) - 1)]
