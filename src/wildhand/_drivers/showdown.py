"""`showdown`: who wins what, from the cards alone."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from wildhand._core.cards import JOKERS, UNKNOWN, card_texts
from wildhand._core.limits import MAX_PLAYERS
from wildhand._core.money import Amount, money_text, to_cents, to_decimal
from wildhand._core.result import FrozenMap, Result
from wildhand._core.text import listed
from wildhand._drivers.position import Cards, check_deck, game_in_play, lay_out, loose_cards
from wildhand._errors import CardCountError, GameError, MoneyError, PositionError
from wildhand._formats.rows import SeatRow, read_seat_rows
from wildhand._games.game import MIN_PLAYERS, Game, GameLike, check_players, rules_of
from wildhand._native import Wilds, wild_mask, wild_names
from wildhand._parts.rules import Rules
from wildhand._parts.steps import DealOut, Face, HitUntilFrozen
from wildhand._parts.triggers import CallOff
from wildhand._parts.wilds import Fixed, Follow
from wildhand._rules.patterns import HIGH
from wildhand._table.record import awards, player_results
from wildhand._table.results import Award, PlayerResult
from wildhand._table.settlement import settle
from wildhand._table.state import Outcome, Seat, State

_USUAL_POT = 100
_POKER_HAND = 5


@dataclass(frozen=True, slots=True, repr=False)
class Showdown(Result):
    """`awards` say which hand won each share, and `rulings` what else decided the money."""

    game: str | None
    outcome: str
    wild: tuple[str, ...]
    board: tuple[str, ...]
    pot: Decimal
    winners: tuple[str, ...]
    payouts: Mapping[str, Decimal]
    carried: Decimal
    players: tuple[PlayerResult, ...]
    awards: tuple[Award, ...]
    rulings: tuple[str, ...]

    def __repr__(self) -> str:
        paid = ", ".join(f"{name} {amount}" for name, amount in self.payouts.items())
        return f"<Showdown of {self.pot}: {paid or self.outcome}>"


def showdown(
    rows: Iterable[str] | bytes,
    *,
    game: GameLike | None = None,
    wild: str | Wilds | Iterable[object] | None = None,
    board: Cards | None = None,
    pot: Amount | None = None,
    chip: Amount | None = None,
) -> Showdown:
    """Judges rows such as `Al: (As Kd) 5h 6h 7h 8h (9c) high`. With no game, the best high hand wins."""
    seats = read_seat_rows(rows)
    if len(seats) < MIN_PLAYERS or all(seat.folded for seat in seats):
        raise PositionError("a showdown needs rows for two players or more, at least one of them not folded")
    held = [card for seat in seats for card in seat.cards]
    common = loose_cards(board, after=held)
    chosen = None if game is None else game_in_play(game, wild, [*held, *common])
    rules = _best_high_wins(wild_mask(wild)) if chosen is None else _rules_of_a_showdown(chosen, len(seats))
    if chip is not None:
        rules = replace(rules, stakes=replace(rules.stakes, chip=_read_chip(chip)))
    check_deck([*held, *common], rules.deck)
    state = lay_out(rules, seats, common)
    _put_money_in(state, seats, pot, must_fit=chip is not None)
    notes = _declare(state, seats)
    settlement = settle(state, *_outcome(state))
    return Showdown(
        game=chosen.name if chosen else None,
        outcome=settlement.outcome.value,
        wild=wild_names(state.table_wild()),
        board=card_texts(common),
        pot=to_decimal(state.pot),
        winners=tuple(seat.name for seat in settlement.winners()),
        payouts=FrozenMap({seat.name: to_decimal(seat.won) for seat in state.seats if seat.won}),
        carried=to_decimal(settlement.carried),
        players=player_results(state, settlement),
        awards=awards(settlement),
        rulings=(*_how_the_wild_was_read(state), *notes, *settlement.rulings),
    )


def _best_high_wins(wild: int) -> Rules:
    return Rules((), (HIGH,), MAX_PLAYERS, wilds=(Fixed(wild),), jokers=len(JOKERS))


def _rules_of_a_showdown(game: Game, players: int) -> Rules:
    if not rules_of(game).shares:
        raise GameError(
            f"{game.title} is won by tricks, so it has no showdown; write the hand up and replay it"
        )
    check_players(game, players)
    return rules_of(game)


def _read_chip(chip: Amount) -> int:
    if cents := to_cents(chip, "chip"):
        return cents
    raise MoneyError("chip: the smallest chip must be worth more than nothing")


def _put_money_in(state: State, rows: Sequence[SeatRow], pot: Amount | None, *, must_fit: bool) -> None:
    has_bets = any(row.paid is not None for row in rows)
    dead_money = (0 if has_bets else _USUAL_POT) if pot is None else to_cents(pot, "pot")
    state.setup = replace(state.setup, carried=dead_money)
    top = max(row.paid or 0 for row in rows if not row.folded)
    for seat, row in zip(state.seats, rows, strict=True):
        if has_bets and row.paid is None and not row.folded:
            raise PositionError(
                f"{row.name}'s row needs 'paid' like the others, or the side pots are unknown"
            )
        seat.bets = row.paid or 0
        # Whoever stayed in for less than another must have run out of money.
        seat.stack = 0 if seat.bets < top and not row.folded else None
    for seat in state.seats:
        if seat.bets > top:
            raise PositionError(f"{seat.name} folds, but paid more than anyone who stays in")
    chip = state.rules.stakes.chip
    for amount in (dead_money, *(seat.bets for seat in state.seats)) if must_fit else ():
        if amount % chip:
            raise MoneyError(f"{money_text(amount)} cannot be paid in chips of {money_text(chip)}")


def _declare(state: State, rows: Sequence[SeatRow]) -> list[str]:
    """Records the declarations, and returns a note if this game ignores them."""
    rules = state.rules
    words = {seat: rows[seat.index].declared for seat in state.live()}
    if not any(words.values()):
        return []
    if not rules.declarations:
        return ["cards speak in this game, so the declarations count for nothing"]
    for seat, word in words.items():
        seat.declared = rules.both_ways if word in ("both", "hog") else word
        if seat.declared not in rules.declarations:
            said = f"declares {word}" if word else "does not declare, as others do"
            raise PositionError(f"{seat.name} {said}; the declarations are {listed(rules.declarations)}")
    return []


def _outcome(state: State) -> tuple[Outcome, str]:
    rules = state.rules
    if not rules.reason_to_call_off(state.exposed()):
        if len(state.live()) == 1:
            return Outcome.UNCONTESTED, ""
        _check_card_counts(state)
        for seat in state.seats:
            seat.ups = rules.up_cards_each  # However short the rows, no up card is still to come.
    reason = rules.reason_to_call_off(state.exposed())
    return (Outcome.CALLED_OFF, reason) if reason else (Outcome.SHOWDOWN, "")


def _how_the_wild_was_read(state: State) -> list[str]:
    """The order of the up cards is worked out from the rows, so what came of it is said openly."""
    notes = [note for rule in state.rules.parts(Follow) if (note := rule.story(state.up_cards))]
    is_vague = UNKNOWN in state.up_cards or any(Face.UP not in seat.faces for seat in state.seats)
    if is_vague and state.rules.has(Follow):
        notes.append("up cards that are not given are taken not to have moved the wild")
    return notes


def _check_card_counts(state: State) -> None:
    rules, board = state.rules, len(state.board)
    # Stud has one common card when the deck runs short, and without a game any board will do.
    boards = [rules.board_size] if rules.board_size else [0, 1] if rules.up_cards_each > 1 else [0]
    if rules.steps and board not in boards:
        raise CardCountError(f"the board has {board} cards, and this game's has {boards[0]}")
    for seat in state.live():
        least, most = _cards_expected(state, seat)
        if len(seat.cards) < least:
            raise CardCountError(f"too few cards: {seat.name} has {len(seat.cards)} and needs {least}")
        if len(seat.cards) > most:
            raise CardCountError(
                f"too many cards: {seat.name} has {len(seat.cards)} and can have only {most}"
            )
        _check_faces(state, seat)


def _check_faces(state: State, seat: Seat) -> None:
    """Where it matters which cards were up, the parentheses must fit the game."""
    rules = state.rules
    if rules.is_no_peek or not (rules.chosen_down or rules.has(Follow, CallOff)):
        return
    downs = len(rules.faces) - rules.up_cards_each
    if seat.downs > downs or seat.ups > rules.up_cards_each:
        raise CardCountError(f"{seat.name} has {seat.downs} down cards, and this game has {downs}")


def _cards_expected(state: State, seat: Seat) -> tuple[int, int]:
    rules = state.rules
    if rules.has(HitUntilFrozen):
        return len(rules.faces), len(rules.deck)
    for piles in rules.parts(DealOut):
        return 1, piles.total // len(state.seats) + _cards_earned(rules, seat)
    if not rules.steps:
        return _POKER_HAND - len(state.board), len(rules.deck)
    if rules.board_size:
        return len(rules.faces), len(rules.faces)
    dealt = len(rules.faces) - len(state.board)
    # Rows that are all as short are a quick question; one row shorter than the rest is a slip.
    longest = max(len(other.cards) - _cards_earned(rules, other) for other in state.live())
    least = dealt if rules.chosen_down else max(_POKER_HAND - len(state.board), min(longest, dealt))
    return least, dealt + _cards_earned(rules, seat)


def _cards_earned(rules: Rules, seat: Seat) -> int:
    return rules.cards_earned(seat.cards if rules.is_no_peek else seat.lying(Face.UP))
