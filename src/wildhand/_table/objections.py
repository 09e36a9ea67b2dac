"""Why a move does not answer a request."""

from wildhand._core.cards import ACE, UNKNOWN, card_text, is_known, rank_of
from wildhand._core.money import money_text
from wildhand._core.text import listed, quoted
from wildhand._rules.steps import Face
from wildhand._table.dealing import position_of
from wildhand._table.moves import Ask, Move, Objection, Request
from wildhand._table.state import Seat, State

RAISING = ("bet", "raise")


def objection(state: State, request: Request, move: Move) -> Objection | None:
    if request.seat is None:
        return None
    seat = state.seats[request.seat]
    if move.seat is not None and move.seat != request.seat:
        return Objection("turn", f"it is {seat.name}'s turn, not {state.seats[move.seat].name}'s")
    if move.kind not in request.kinds:
        return _to_the_kind(state, seat, request, move)
    if move.kind in RAISING:
        return _to_the_amount(state, seat, request, move)
    if request.ask is Ask.DRAW:
        return _to_the_discards(seat, request, move)
    if request.ask is Ask.TRICK:
        return _to_the_play(seat, request, move)
    return None


def may_discard(request: Request, held: list[int], thrown: tuple[int, ...]) -> bool:
    """Whether a draw of this size is allowed, given what it keeps."""
    most = request.most or 0
    aces = sum(card == UNKNOWN or rank_of(card) == ACE for card in held)
    keeps_an_ace = aces > sum(rank_of(card) == ACE for card in thrown)
    return len(thrown) <= most + (request.extra and keeps_an_ace)


def _to_the_kind(state: State, seat: Seat, request: Request, move: Move) -> Objection:
    allowed = f"{seat.name} may {listed(request.kinds, 'or')}"
    if request.ask is not Ask.BET:
        return Objection(
            "action", f"{seat.name} must choose {listed(request.kinds, 'or')}, not {quoted(move.kind)}"
        )
    if move.kind in RAISING and not set(RAISING) & set(request.kinds):
        if state.may_only_call(seat):
            return Objection("action", f"{allowed}: a player alone in a direction may not {move.kind}")
        if seat.stack == request.price:
            return Objection("stack", f"{allowed}, having no money to {move.kind} with")
        return Objection("limit", f"{allowed}: no more raises are allowed in this round")
    owed = f": there is {money_text(request.price)} to {request.kinds[0]}" if request.price else ""
    return Objection("action", f"{allowed}, not {quoted(move.kind)}{owed}")


def _to_the_amount(state: State, seat: Seat, request: Request, move: Move) -> Objection | None:
    least, most, chip = request.least, request.most, state.rules.stakes.chip
    all_in = None if seat.stack is None else seat.round_bet + seat.stack
    amount = move.amount or 0
    if all_in is not None and amount > all_in:
        return Objection("stack", f"{seat.name} has only {money_text(all_in)}, not {money_text(amount)}")
    if most is None:
        allowed, fits = f"at least {money_text(least)}", amount >= least
    elif request.only_ends or least == most:
        allowed, fits = listed(map(money_text, sorted({least, most})), "or"), amount in (least, most)
    else:
        allowed, fits = f"{money_text(least)} to {money_text(most)}", least <= amount <= most
    verb = "raise to" if move.kind == "raise" else "bet"
    if not fits and not (move.all_in and all_in is None and amount < least):
        return Objection("limit", f"{seat.name} may {verb} {allowed}, not {money_text(amount)}")
    if amount % chip and amount not in (least, most):
        return Objection("limit", f"{money_text(amount)} cannot be paid in chips of {money_text(chip)}")
    return None


def _to_the_discards(seat: Seat, request: Request, move: Move) -> Objection | None:
    for card in move.cards:
        if position_of(card, seat, Face.DOWN) is None:
            return Objection("action", f"{seat.name} does not hold the {card_text(card)}")
    if may_discard(request, seat.cards, move.cards):
        return None
    ace = ", or one more beside an ace" if request.extra else ""
    return Objection("action", f"{seat.name} may draw up to {request.most}{ace}, not {len(move.cards)}")


def _to_the_play(seat: Seat, request: Request, move: Move) -> Objection | None:
    if len(move.cards) != 1:
        return Objection("action", f"{seat.name} must play one card")
    card = move.cards[0]
    if position_of(card, seat, Face.DOWN) is None:
        return Objection("action", f"{seat.name} does not hold the {card_text(card)}")
    if card not in request.cards and is_known(card) and all(map(is_known, seat.cards)):
        return Objection(
            "action", f"{seat.name} must follow suit with {listed(map(card_text, request.cards), 'or')}"
        )
    return None
