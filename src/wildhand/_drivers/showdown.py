"""`showdown`: who wins what, from the cards alone."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from wildhand._core.cards import JOKERS, UNKNOWN, card_texts, is_known
from wildhand._core.limits import MAX_PLAYERS
from wildhand._core.money import Amount, to_cents, to_decimal
from wildhand._core.result import FrozenMap, Result
from wildhand._drivers.layout.given import (
    Cards,
    WildSpec,
    board_cards,
    check_deck,
    game_in_play,
    ranked_by,
    rows_for,
)
from wildhand._drivers.layout.stages import Stage, as_they_lie, faces_matter, is_contested
from wildhand._drivers.layout.stakes import declarations, put_short_stacks_all_in, setup_for
from wildhand._drivers.layout.walk import Row, Walk, stages_of
from wildhand._errors import CardCountError, GameError, MoneyError, PositionError
from wildhand._formats.rows import SeatRow
from wildhand._games.game import MIN_PLAYERS, Game, GameLike, check_players, get_game, rules_of
from wildhand._machine import Machine
from wildhand._native import wild_mask, wild_names
from wildhand._parts.history import Status
from wildhand._parts.rules import Rules
from wildhand._parts.shares import Ranked, Share
from wildhand._parts.steps import Deal, DealOut, Face, KillRank
from wildhand._parts.triggers import CallOff, ExtraCard
from wildhand._parts.wilds import Fixed, Follow
from wildhand._scoring.ranking import Ranking, get_ranking
from wildhand._table.record import awards, player_results
from wildhand._table.results import Award, PlayerResult
from wildhand._table.settlement import settle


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
    wild: WildSpec | None = None,
    board: Cards | None = None,
    pot: Amount | None = None,
    chip: Amount | None = None,
    ranking: str | Ranking | None = None,
) -> Showdown:
    """Judges rows such as `Al: (As Kd) 5h 6h 7h 8h (9c) high`. With no game, the best hand wins."""
    chosen = None if game is None else get_game(game)
    seats = rows_for(chosen, rows)
    if len(seats) < MIN_PLAYERS or all(seat.folded for seat in seats):
        raise PositionError("a showdown needs rows for two players or more, at least one of them not folded")
    held = [card for seat in seats for card in seat.cards]
    common = board_cards(chosen, board, after=held)
    if chosen:
        rules = _rules_of_a_showdown(game_in_play(chosen, wild, [*held, *common]), len(seats))
    else:
        rules = Rules(
            (), (Share("high", Ranked()),), MAX_PLAYERS, (Fixed(wild_mask(wild)),), jokers=len(JOKERS)
        )
    rules = ranked_by(rules, ranking)
    if chip is not None:
        rules = replace(rules, stakes=replace(rules.stakes, chip=_read_chip(chip)))
    check_deck([*held, *common], rules.deck)
    machine = Machine(
        rules.program, setup_for(rules, seats, pot, must_fit=chip is not None), keeps_events=False
    )
    notes = _lay_out(machine, seats, common)
    settlement = settle(machine)
    return Showdown(
        game=chosen.name if chosen else None,
        outcome=settlement.outcome.value,
        wild=wild_names(machine.wild),
        board=card_texts(common),
        pot=to_decimal(machine.pot),
        winners=tuple(seat.name for seat in settlement.winners()),
        payouts=FrozenMap({seat.name: to_decimal(seat.won) for seat in machine.seats if seat.won}),
        carried=to_decimal(settlement.carried),
        players=player_results(machine, settlement),
        awards=awards(settlement),
        rulings=(*_how_the_wild_was_read(machine), *notes, *settlement.rulings),
    )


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


def _lay_out(machine: Machine, rows: Sequence[SeatRow], board: tuple[int, ...]) -> list[str]:
    """Ends the deal with the rows' cards and declarations, and returns a note if the game ignores those."""
    rules, stage = machine.rules, stages_of(machine.rules, len(rows))[-1]
    laid = as_they_lie(rules, stage, rows)
    hands = [Row(cards, row.folded) for cards, row in zip(laid, rows, strict=True)]
    words, notes = declarations(rules, rows)
    walk = Walk(machine, stage, hands, board, is_over=True)
    while machine.request and any(hand.ups for hand in hands):
        walk.step()
    # Only whole hands can show that a card never came.
    was_cut_short = isinstance(machine.called_off_by, CallOff)
    if not was_cut_short and is_contested(rules, sum(not row.folded for row in rows)):
        _check_card_counts(rules, stage, hands, [row.name for row in rows], len(board))
        while machine.request:
            walk.step()
    for seat, row in zip(machine.seats, rows, strict=True):
        # Rows do not say who turned to a tie first, nor what showed before hands changed.
        if row.folded or seat.status is Status.BEATEN or not stage.is_first:
            seat.status = Status.FOLDED if row.folded else Status.LIVE
    machine.end(is_contested(rules, len(machine.live())))
    machine.board = board
    for seat, cards in zip(machine.seats, laid, strict=True):
        # A row that still has all that it was dealt loses what the machine killed.
        killed = machine.discards if stage.is_first and len(cards) >= len(stage.faces) else ()
        seat.hold([each for each in cards if not is_known(each[0]) or each[0] not in killed])
        seat.declared = words.get(seat.name)
    put_short_stacks_all_in(machine)
    return notes


def _how_the_wild_was_read(machine: Machine) -> list[str]:
    """The order of the up cards is worked out from the rows, so what came of it is said openly."""
    notes = [note for rule in machine.rules.parts(Follow) if (note := rule.story(machine.up_cards))]
    is_vague = UNKNOWN in machine.up_cards or any(Face.UP not in seat.faces for seat in machine.seats)
    if is_vague and machine.rules.has(Follow):
        notes.append("up cards that are not given are taken not to have moved the wild")
    return notes


def _check_card_counts(
    rules: Rules, stage: Stage, rows: Sequence[Row], names: Sequence[str], board: int
) -> None:
    # Where the deck runs short a common card stands in for a card each, and without a game any board will do.
    later_cards = len(rules.faces) - len(next(iter(rules.parts(Deal)), Deal(())).faces)
    may_be_common = later_cards if stage.has_hits or rules.has(DealOut) else min(later_cards, 1)
    fewest = 0 if rules.board_is_a_hand and not rules.board_contends else stage.board  # It only led at first.
    if rules.steps and not fewest <= board <= (stage.board or may_be_common):
        raise CardCountError(f"the board has {board} cards, and this game's has {stage.board}")
    live = {name: row for name, row in zip(names, rows, strict=True) if not row.folded}
    longest = max(len(row.cards) - _cards_earned(rules, stage, row) for row in live.values())
    hand_size = max(
        (get_ranking(s.scorer.ranking).hand_size for s in rules.shares if isinstance(s.scorer, Ranked)),
        default=1,
    )
    dealt = len(stage.faces) - (0 if stage.board else board)
    if not rules.steps:
        least = hand_size - board
    elif rules.has(DealOut, KillRank):
        least = int(not rules.has(KillRank))
    elif stage.board or rules.chosen_down or stage.has_hits:
        least = dealt
    else:  # Rows that are all as short are a quick question; one row shorter than the rest is a slip.
        least = min(dealt, max(hand_size - board, longest))
    for name, row in live.items():
        count, most = len(row.cards), dealt + _cards_earned(rules, stage, row)
        if count < least:
            raise CardCountError(f"too few cards: {name} has {count} and needs {least}")
        if count > most and rules.steps and not stage.has_hits:
            raise CardCountError(f"too many cards: {name} has {count} and can have only {most}")
        if stage.is_first and not (stage.has_hits or rules.is_no_peek):
            _check_faces(rules, stage, name, row)


def _check_faces(rules: Rules, stage: Stage, name: str, row: Row) -> None:
    """Where it matters which cards were up, the parentheses must fit the game."""
    ups, earned = stage.faces.count(Face.UP), _cards_earned(rules, stage, row)
    downs = len(stage.faces) - ups
    is_strict = rules.has(Follow, CallOff) or (faces_matter(rules) and not rules.has(ExtraCard))
    if is_strict and (len(row.downs) > downs + earned or len(row.cards) - len(row.downs) > ups + earned):
        raise CardCountError(f"{name} has {len(row.downs)} down cards, and this game has {downs}")


def _cards_earned(rules: Rules, stage: Stage, row: Row) -> int:
    """At most. Once hands have changed, a card that earned one may be gone."""
    shown = [card for card, face in row.cards if face is Face.UP or rules.is_no_peek]
    return rules.cards_earned(shown if stage.is_first else rules.deck)
