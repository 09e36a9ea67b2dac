"""Lays rows of the notation out on a table, for a showdown or for odds."""

from collections.abc import Iterable, Sequence

from wildhand._core.cards import JOKERS, card_text, is_known, rank_of
from wildhand._core.wild_spec import spell
from wildhand._errors import CardCountError, DuplicateCardError, PositionError
from wildhand._formats.rows import SeatRow, read_cards
from wildhand._native import Wilds, card_numbers, wild_mask
from wildhand._rules.cardsets import has
from wildhand._rules.game import Game, GameLike, get_game, stated_options
from wildhand._rules.rules import Rules
from wildhand._rules.steps import Face
from wildhand._rules.triggers import ExtraCard
from wildhand._table.state import Seat, Setup, State, Status

Cards = str | bytes | Iterable[object]


def game_in_play(game: GameLike, wild: str | Wilds | Iterable[object] | None, cards: Iterable[int]) -> Game:
    """The game with any further wilds. Jokers among the cards join its deck, unless `jokers` was set."""
    chosen = get_game(game)
    changes: dict[str, object] = {}
    if mask := wild_mask(wild):
        changes["wild"] = spell(mask | _own_option(chosen, "wild"))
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
        if card not in deck:
            raise PositionError(f"this game's deck has no {card_text(card)} to spare")
        seen.add(card)
    ranks = [rank for card in cards if (rank := rank_of(card)) is not None]
    for card in cards:
        if ranks.count(rank_of(card) or 0) > 4 and rank_of(card) is not None:
            raise DuplicateCardError(f"more than four cards of rank {card_text(card)[0]} are given")
    if len(cards) > len(deck):
        raise CardCountError(f"too many cards: {len(cards)} are given, and the deck has {len(deck)}")


def lay_out(rules: Rules, rows: Sequence[SeatRow], board: Sequence[int]) -> State:
    """The table with the rows' cards on it, and the up cards in the order in which they must have fallen."""
    state = State(rules, Setup(tuple(row.name for row in rows)))
    state.board = list(board)
    fallen: list[tuple[int, int, int]] = []
    some_are_marked = any(any(row.down) for row in rows)
    for seat, row in zip(state.seats, rows, strict=True):
        seat.status = Status.FOLDED if row.folded else Status.LIVE
        # Beside rows that mark their down cards, a short row with no marks gives the up cards alone.
        is_marked = any(row.down) or (some_are_marked and len(row.cards) <= rules.up_cards_each)
        fallen += [(turn, seat.index, card) for turn, card in _place_cards(rules, seat, row, is_marked)]
    state.up_cards = [card for *_, card in sorted(fallen, key=lambda fall: fall[:2])]
    return state


def _place_cards(rules: Rules, seat: Seat, row: SeatRow, is_marked: bool) -> list[tuple[int, int]]:
    """Gives the seat its cards, and returns each up card with the turn of the deal in which it fell."""
    fallen = []
    owed: Face | None = None
    for card, is_down in zip(row.cards, row.down, strict=True):
        if is_marked:
            face = Face.DOWN if is_down else Face.UP
        else:
            face = owed or _usual_face(rules, seat.ups + seat.downs)
        # A row may leave out an extra card, which shows when the next one lies the other way.
        if owed is not face:
            seat.ups, seat.downs = seat.ups + (face is Face.UP), seat.downs + (face is not Face.UP)
        seat.take(card, face)
        owed = None
        if face is Face.UP:
            fallen.append((seat.ups if Face.CHOSEN not in rules.faces else seat.ups + seat.downs, card))
            owed = next((extra.face for extra in rules.parts(ExtraCard) if has(extra.cards, card)), None)
    return fallen


def _usual_face(rules: Rules, position: int) -> Face:
    """How a card lies in a row with no parentheses, which runs all cards together in dealing order."""
    if rules.is_no_peek or not rules.faces:
        return Face.UP
    face = rules.faces[min(position, len(rules.faces) - 1)]
    if face is Face.CHOSEN:
        raise PositionError(
            "in this game players roll their own, so put each one's down cards in parentheses"
        )
    return face


def _own_option(game: Game, name: str) -> int:
    text = game.options.get(name, "none")
    return 0 if text == "none" else wild_mask(str(text))
