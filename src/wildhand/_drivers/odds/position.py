"""A deal frozen at one moment, with what is not known left as unknown cards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from wildhand._core.cards import JOKERS, UNKNOWN, is_known, suit_of
from wildhand._drivers.position import Cards, check_deck, game_in_play, lay_out, loose_cards
from wildhand._errors import CardCountError, GameError, PositionError
from wildhand._formats.rows import SeatRow
from wildhand._native import Wilds, wild_mask
from wildhand._rules.game import MIN_PLAYERS, GameLike, check_players, rules_of
from wildhand._rules.patterns import flop_game, seven_card_stud
from wildhand._rules.rules import Rules
from wildhand._rules.shares import AllCards
from wildhand._rules.steps import DealOut, Draw, Face, HitUntilFrozen, NameTrump
from wildhand._rules.wilds import Fixed


class Held(NamedTuple):
    card: int
    face: Face


@dataclass(frozen=True, slots=True)
class Holder:
    name: str
    cards: tuple[Held, ...]
    folded: bool
    stands: bool = False  # Past drawing, or frozen.

    def lying(self, face: Face) -> list[int]:
        return [held.card for held in self.cards if held.face is face]

    def with_unknown(self, count: int, face: Face) -> "Holder":
        return replace(self, cards=self.cards + (Held(UNKNOWN, face),) * count)


@dataclass(frozen=True, slots=True)
class Position:
    game: str | None
    title: str
    rules: Rules
    holders: tuple[Holder, ...]
    board: tuple[int, ...]
    dead: tuple[int, ...]
    round: int = 1
    trump: int | None = None
    trick_takers: tuple[int, ...] = ()

    @property
    def live(self) -> list[int]:
        return [seat for seat, holder in enumerate(self.holders) if not holder.folded]

    @property
    def cards(self) -> list[int]:
        """Every card that has left the deck."""
        return [*(held.card for holder in self.holders for held in holder.cards), *self.board, *self.dead]

    @property
    def unseen(self) -> list[int]:
        known = set(filter(is_known, self.cards))
        return [card for card in self.rules.deck if card not in known]

    @property
    def undealt(self) -> int:
        return len(self.rules.deck) - len(self.cards)


def from_rows(
    seats: Sequence[SeatRow],
    game: GameLike | None,
    wild: str | Wilds | Iterable[object] | None,
    board: Cards | None,
    dead: Cards | None,
) -> Position:
    held = [card for seat in seats for card in seat.cards]
    common = loose_cards(board, after=held)
    gone = loose_cards(dead, after=[*held, *common])
    cards = [*held, *common, *gone]
    if game is None:
        name, (title, rules) = None, _game_that_fits(seats, common)
        rules = replace(rules, wilds=(Fixed(wild_mask(wild)),), jokers=sum(card in JOKERS for card in cards))
        if not MIN_PLAYERS <= len(seats) <= rules.max_players:
            raise PositionError(
                f"{title} takes {MIN_PLAYERS} to {rules.max_players} players, not {len(seats)}"
            )
    else:
        chosen = game_in_play(game, wild, cards)
        check_players(chosen, len(seats))
        name, title, rules = chosen.name, chosen.title, rules_of(chosen)
    position = Position(name, title, rules, _holders(rules, seats), common, gone)
    if rules.has(NameTrump) and len(common) == 1:
        position = replace(position, board=(), dead=gone + common, trump=_suit_turned(common[0]))
    return completed(position)


def completed(position: Position) -> Position:
    """The position with the unknown cards that no later street brings. Refuses one that cannot be."""
    rules = position.rules
    check_deck(position.cards, rules.deck)
    if not position.live:
        raise PositionError("odds need at least one player who has not folded")
    if len(position.board) > rules.board_size and (rules.board_size or rules.up_cards_each < 2):
        raise CardCountError(
            f"the board has {len(position.board)} cards, and this game's has {rules.board_size}"
        )
    board = position.board + (UNKNOWN,) * (rules.board_size - len(position.board))
    position = replace(position, board=board, holders=tuple(_dealt_in(position, h) for h in position.holders))
    to_turn = [UNKNOWN for step in rules.parts(NameTrump) if step.turned and position.trump is None]
    check_deck(position.cards + to_turn, rules.deck)
    return _with_cards_bought(position) if rules.is_no_peek else position


def too_many_cards(holder: Holder, most: int) -> CardCountError:
    return CardCountError(f"too many cards: {holder.name} has {len(holder.cards)} and can have only {most}")


def _game_that_fits(rows: Sequence[SeatRow], board: Sequence[int]) -> tuple[str, Rules]:
    longest = max((len(row.cards) for row in rows), default=0)
    if longest <= 2 or board:
        own = max(2, longest)
        title, rules = f"High hand with {own} cards each and a board of 5", flop_game(min(own, 7), AllCards())
    else:
        title, rules = "High hand with 7 cards each", seven_card_stud()
    if longest > len(rules.faces):
        raise GameError(f"a row has {longest} cards, so name the game that deals so many")
    return title, rules


def _suit_turned(card: int) -> int:
    suit = suit_of(card)
    if suit is None:
        raise PositionError("the board is the card turned for trump, so it needs a suit")
    return suit


def _holders(rules: Rules, rows: Sequence[SeatRow]) -> tuple[Holder, ...]:
    if rules.chosen_down:
        # Unknown cards say nothing until parentheses show how they lie.
        rows = [replace(row, cards=(), down=()) if _says_nothing(rules, row) else row for row in rows]
    holders = []
    for seat, row in zip(lay_out(rules, rows, ()).seats, rows, strict=True):
        is_kept = rules.has(Draw) and len(row.cards) < len(rules.faces) and not _says_nothing(rules, row)
        cards = tuple(Held(c, _as_dealt(rules, face)) for c, face in zip(seat.cards, seat.faces, strict=True))
        holders.append(Holder(row.name, cards, row.folded, stands=is_kept))
    return tuple(holders)


def _says_nothing(rules: Rules, row: SeatRow) -> bool:
    return set(row.cards) <= {UNKNOWN} and not any(row.down) and len(row.cards) <= len(rules.faces)


def _as_dealt(rules: Rules, face: Face) -> Face:
    if rules.is_no_peek:
        return Face.UP if face is Face.UP else Face.UNSEEN
    return face if rules.up_cards_each else Face.DOWN


def _pile_size(position: Position) -> int:
    shared_out = sum(step.total for step in position.rules.parts(DealOut))
    return shared_out // len(position.holders) or len(position.rules.faces)


def _dealt_in(position: Position, holder: Holder) -> Holder:
    """The holder with all that the deal gives out at its start. Stud's cards come street by street."""
    rules = position.rules
    if rules.has(HitUntilFrozen):
        for face in rules.faces:
            holder = holder.with_unknown(not holder.lying(face), face)
    elif not rules.up_cards_each:
        most = _pile_size(position) + rules.cards_earned(holder.lying(Face.UP))
        if len(holder.cards) > most:
            raise too_many_cards(holder, most)
        face = Face.UNSEEN if rules.is_no_peek else Face.DOWN
        holder = holder.with_unknown(_pile_size(position) - len(holder.cards), face)
    return holder


def _with_cards_bought(position: Position) -> Position:
    """Adds to each pile what its turned cards have earned, while the deck lasts."""
    holders, spare = [], position.undealt
    for holder in position.holders:
        earned = position.rules.cards_earned(holder.lying(Face.UP))
        owed = _pile_size(position) + earned - len(holder.cards)
        bought = 0 if holder.folded else min(owed, spare)
        holders.append(holder.with_unknown(bought, Face.UNSEEN))
        spare -= bought
    return replace(position, holders=tuple(holders))
