"""What rows add to a scene besides cards: more players, ranges, declarations and side pots."""

from collections.abc import Iterable, Sequence
from itertools import count, islice

from wildhand._core.cards import UNKNOWN
from wildhand._core.limits import MAX_PLAYERS, MAX_RANGE_CARDS
from wildhand._core.numbers import whole_number
from wildhand._core.text import quoted
from wildhand._drivers.layout.given import Cards, WildSpec, rows_for
from wildhand._drivers.layout.stakes import declarations, pots_of
from wildhand._drivers.layout.walk import opening_size
from wildhand._drivers.odds.scene import Scene, from_rows
from wildhand._errors import CardCountError, GameError, LimitError, PositionError
from wildhand._formats.ranges import HandRange, hands_left
from wildhand._formats.rows import SeatRow
from wildhand._games.game import GameLike, get_game
from wildhand._parts.steps import Face
from wildhand._scoring.ranking import Ranking


def read_scene(
    rows: Iterable[str] | bytes,
    players: int | None,
    game: GameLike | None,
    wild: WildSpec | None,
    board: Cards | None,
    dead: Cards | None,
    ranking: str | Ranking | None = None,
) -> tuple[Scene, tuple[str, ...]]:
    """The scene, and notes on what the rows say that counts for nothing."""
    chosen = None if game is None else get_game(game)
    seats = _with_unknown_players(rows_for(chosen, rows, with_ranges=True), players)
    if not chosen and any(row.range for row in seats) and any(map(_is_unlike_stud, seats)):
        raise GameError("name the game: these ranges and cards could be for more than one")
    scene = from_rows(seats, chosen, wild, board, dead, ranking)
    if not any(row.declared or row.paid is not None or row.range for row in seats):
        return scene, ()
    rules = scene.now.rules
    words, notes = declarations(rules, seats, by_all=False)
    for seat in (*scene.now.seats, *scene.start.seats) if words else ():
        seat.declared = words.get(seat.name)
    if len({row.paid for row in seats if not row.folded}) > 1:
        try:
            pots = pots_of(rules, seats)
            scene = scene._replace(pots=pots if len(pots) > 1 else ())
        except PositionError as why:
            notes.append(f"{why}, so these are shares of the main pot")
    ranges = {
        at: hands for at, row in enumerate(seats) if row.range and (hands := _hands(scene, at, row.range))
    }
    scene = scene._replace(ranges=ranges)
    return scene, tuple(f"{note[0].upper()}{note[1:]}." for note in notes)


def _is_unlike_stud(row: SeatRow) -> bool:
    return len(row.cards) > 2 and (all(row.down) or not any(row.down))


def _with_unknown_players(rows: Sequence[SeatRow], players: int | None) -> Sequence[SeatRow]:
    if players is None:
        return rows
    players = whole_number(players, "players", 0, error=PositionError)
    if not len(rows) <= players <= MAX_PLAYERS:
        raise PositionError(
            f"players must be from the {len(rows)} given in rows to {MAX_PLAYERS}, not {players}"
        )
    taken = {row.name.casefold() for row in rows}
    names = (name for number in count(len(rows) + 1) if (name := f"Player {number}").casefold() not in taken)
    paid = max((row.paid for row in rows if row.paid is not None), default=None)
    return [*rows, *(SeatRow(name, (), (), None, False, paid) for name in islice(names, players - len(rows)))]


def _hands(scene: Scene, seat: int, hands: HandRange) -> dict[int, int]:
    """A range is of all the down cards that a player starts with, or still holds. Empty for any hand."""
    rules, held = scene.now.rules, scene.start.seats[seat]
    whose = f"{held.name}'s range {quoted(hands.text)}"
    if seat not in scene.players:
        raise PositionError(f"{whose} is for a player who folds; give their known cards, if any")
    hidden = sum(
        c == UNKNOWN and f in (Face.DOWN, Face.OUTWARD) for c, f in zip(held.cards, held.faces, strict=True)
    )
    if hands.size > hidden:
        raise CardCountError(f"{whose} has hands of {hands.size} cards, and there is room for {hidden}")
    opening = rules.faces[: opening_size(rules, len(scene.now.seats))]
    size = max(hands.size, min(hidden, len(opening) - opening.count(Face.UP)))
    if size > 2 and hands.is_any_hand:
        return {}
    if size > MAX_RANGE_CARDS:
        raise LimitError(f"{whose} is for hands of more than {MAX_RANGE_CARDS} cards, which is the limit")
    if weights := hands_left(hands, size, rules.deck, {*scene.cards}):
        return weights
    is_blocked = hands.hands(size, rules.deck)
    why = (
        "each of its hands needs a card that is given elsewhere"
        if is_blocked
        else "it has no hand in this game"
    )
    raise PositionError(f"{whose} is empty: {why}")
