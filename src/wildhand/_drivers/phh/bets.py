"""The move that a betting action means at the table, and what is wrong with it."""

from typing import NamedTuple

from wildhand._core.money import money_text
from wildhand._formats.phh.actions import Action, Verb
from wildhand._machine import Machine, Seat
from wildhand._parts.moves import Move, Request
from wildhand._table.objections import objection


class Mistake(NamedTuple):
    code: str
    message: str


def read_bet(
    machine: Machine, request: Request, seat: Seat, action: Action, *, bets_again: bool
) -> tuple[Move, Mistake | None]:
    is_forced = "bring-in" in request.kinds
    passive = "bring-in" if is_forced else "call"
    if action.amount is None:
        move = Move("fold" if action.verb is Verb.FOLD else passive, seat.index, line=action.line)
        if is_forced == (action.verb is Verb.BRING_IN):
            return move, None
        problem = "must bring it in or complete" if is_forced else "brings it in, but no bring-in is due"
        return move, Mistake("illegal-action", f"{seat.name} {problem}")
    level = max([other.round_bet for other in machine.seats])
    if action.amount <= level:
        message = f"{seat.name} must bet more than {money_text(level)}, not {money_text(action.amount)}"
        return Move(passive, seat.index, line=action.line), Mistake("wrong-amount", message)
    kind = "bet" if "bet" in request.kinds or not level else "raise"
    move = Move(kind, seat.index, action.amount, line=action.line)
    problem = _wrong_size(machine, request, seat, move)
    if problem and seat.stack is None and action.amount < request.least and not bets_again:
        message = f"{money_text(action.amount)} is too little to {kind}, so {seat.name} is taken to be all in"
        return move._replace(all_in=True), Mistake("inferred", message)
    return move, Mistake("wrong-amount", problem) if problem else None


def _wrong_size(machine: Machine, request: Request, seat: Seat, move: Move) -> str:
    amount = move.amount or 0
    if seat.stack is not None and amount > seat.round_bet + seat.stack:
        return f"{seat.name} has only {money_text(seat.round_bet + seat.stack)}, not {money_text(amount)}"
    # Houses differ on when a short all-in reopens the betting, so only the size of a raise is judged.
    found = objection(machine, move) if move.kind in request.kinds else None
    if found is None or found.kind != "limit":
        return ""
    totals = [o.stack and o.round_bet + o.stack for o in machine.live() if o is not seat]
    is_all_that_can_be_called = None not in totals and amount == max(filter(None, totals), default=0)
    return "" if is_all_that_can_be_called and amount < request.least else found.message
