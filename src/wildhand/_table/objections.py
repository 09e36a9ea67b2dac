"""Why a move does not answer what the machine asks."""

from collections.abc import Sequence
from typing import NamedTuple

from wildhand._core.cards import ACE, UNKNOWN, card_text, is_known, rank_of
from wildhand._core.money import money_text
from wildhand._core.text import listed, quoted
from wildhand._machine import Machine, Seat
from wildhand._parts.moves import CHOICES_OF_CARDS, RAISING, Ask, Move, Request
from wildhand._parts.steps import Face, cards_in_words


class Objection(NamedTuple):
    """Why a move is illegal. A replay can leave out the `limit` kind where no stakes were stated."""

    kind: str  # "turn", "action", "limit" or "stack"
    message: str


def objection(machine: Machine, move: Move) -> Objection | None:
    request = machine.request
    if request is None:
        return Objection("action", "the hand is over")
    if request.seat is None:
        return None
    seat = machine.seats[request.seat]
    if move.seat is not None and move.seat != request.seat:
        return Objection("turn", f"it is {seat.name}'s turn, not {machine.seats[move.seat].name}'s")
    if move.kind not in request.kinds:
        return _to_the_kind(seat, request, move)
    if request.ask is Ask.BET and move.kind in RAISING:
        return _to_the_amount(machine, seat, request, move)
    message = _to_the_cards(machine, seat, request, move) if request.ask in CHOICES_OF_CARDS else None
    return Objection("action", f"{seat.name} {message}") if message else None


def may_draw(request: Request, thrown: Sequence[int]) -> bool:
    """Whether a draw of this size is allowed, given what it keeps."""
    aces = sum(card == UNKNOWN or rank_of(card) == ACE for card in request.cards)
    keeps_an_ace = aces > sum(rank_of(card) == ACE for card in thrown)
    return len(thrown) <= (request.most or 0) + (request.extra and keeps_an_ace)


def _to_the_kind(seat: Seat, request: Request, move: Move) -> Objection:
    allowed = f"{seat.name} may {listed(request.kinds, 'or')}"
    if request.ask is not Ask.BET:
        return Objection(
            "action", f"{seat.name} must choose {listed(request.kinds, 'or')}, not {quoted(move.kind)}"
        )
    if move.kind in RAISING and not set(RAISING) & set(request.kinds):
        if seat.lacks_openers:
            return Objection("action", f"{allowed}, lacking the least hand that may open")
        if seat.may_only_call:
            return Objection("action", f"{allowed}: a player alone in a direction may not {move.kind}")
        if seat.stack == request.price:
            return Objection("stack", f"{allowed}, having no money to {move.kind} with")
        return Objection("limit", f"{allowed}: no more raises are allowed in this round")
    owed = f": there is {money_text(request.price)} to {request.kinds[0]}" if request.price else ""
    return Objection("action", f"{allowed}, not {quoted(move.kind)}{owed}")


def _to_the_amount(machine: Machine, seat: Seat, request: Request, move: Move) -> Objection | None:
    least, most, chip = request.least, request.most, machine.rules.stakes.chip
    all_in = None if seat.stack is None else seat.round_bet + seat.stack
    amount = move.amount or 0
    if all_in is not None and amount > all_in:
        return Objection("stack", f"{seat.name} has only {money_text(all_in)}, not {money_text(amount)}")
    only_ends = request.only_ends or least == most
    fits = amount in (least, most) if only_ends else least <= amount <= (amount if most is None else most)
    if not fits and not (move.all_in and all_in is None and amount < least):
        if most is None:
            allowed = f"at least {money_text(least)}"
        else:
            allowed = (" or " if only_ends else " to ").join(map(money_text, sorted({least, most})))
        verb = "raise to" if move.kind == "raise" else "bet"
        return Objection("limit", f"{seat.name} may {verb} {allowed}, not {money_text(amount)}")
    if amount % chip and amount not in (least, most):
        return Objection("limit", f"{money_text(amount)} cannot be paid in chips of {money_text(chip)}")
    return None


def _to_the_cards(machine: Machine, seat: Seat, request: Request, move: Move) -> str | None:
    cards = move.cards
    if request.ask is not Ask.DRAW and len(cards) != request.least:
        return f"must {move.kind} {cards_in_words(request.least)}"
    if (stranger := machine.not_held(cards)) is not None:
        is_up = stranger in seat.cards and stranger not in request.cards and request.ask is not Ask.TRICK
        name = card_text(stranger)
        where = "face up" if stranger in seat.lying(Face.UP) else "in the order already"
        return f"cannot {move.kind} the {name}, which is {where}" if is_up else f"does not hold the {name}"
    if request.ask is Ask.DRAW and not may_draw(request, cards):
        ace = ", or one more beside an ace" if request.extra else ""
        return f"may draw up to {request.most}{ace}, not {len(cards)}"
    is_sure = request.ask is Ask.TRICK and all(map(is_known, (*cards, *seat.cards)))
    if is_sure and cards[0] not in request.cards:
        return f"must follow suit with {listed(map(card_text, request.cards), 'or')}"
    return None
