"""The move that a betting fact means at the table, and what is wrong with it."""

from typing import NamedTuple

from wildhand._core.money import money_text
from wildhand._machine import Machine, Seat
from wildhand._parts.moves import Move, Request
from wildhand._records.record import ALL_IN, TO, Fact
from wildhand._table.objections import objection

BETS = frozenset({"fold", "check", "call", "stay", "bring-in", "raise"})


class Mistake(NamedTuple):
    code: str
    message: str


def read_bet(
    machine: Machine, request: Request, seat: Seat, fact: Fact, *, is_lenient: bool
) -> tuple[Move, Mistake | None]:
    """Sites have their own ways of raising after a short all-in, and `is_lenient` allows them all."""
    is_forced, amount = request.kinds[0] == "bring-in", fact.amount or 0
    passive = "bring-in" if is_forced else "call"
    if fact.kind != "raise":
        move = Move("fold" if fact.kind == "fold" else passive, seat.index, None, (), False, fact.line)
        if is_forced != (fact.kind == "bring-in"):
            problem = "must bring it in or complete" if is_forced else "brings it in, but no bring-in is due"
            return move, Mistake("illegal-action", f"{seat.name} {problem}")
        return move, _wrong_price(machine, request, seat, fact) if fact.kind in ("check", "call") else None
    level = _level(machine)
    if amount <= level:
        message = f"{seat.name} must bet more than {money_text(level)}, not {money_text(amount)}"
        return Move(passive, seat.index, line=fact.line), Mistake("wrong-amount", message)
    kind = "bet" if "bet" in request.kinds or not level else "raise"
    move = Move(kind, seat.index, amount, (), False, fact.line)
    problem = _wrong_size(machine, request, seat, move, is_lenient) or _not_all_in(
        seat, fact, amount - seat.round_bet
    )
    return move, Mistake("wrong-amount", problem) if problem else None


def _level(machine: Machine) -> int:
    return max([seat.round_bet for seat in machine.seats])


def _wrong_price(machine: Machine, request: Request, seat: Seat, fact: Fact) -> Mistake | None:
    paid, price = (fact.amount or 0) - (seat.round_bet if fact.how & TO else 0), request.price
    if request.seat != seat.index:
        owed = _level(machine) - seat.round_bet
        price = min(owed, seat.stack or owed)
    if paid != price:
        # Where nobody can be made to pay a short blind in full, a call need only match the most that is out.
        is_alone = not any(other.can_bet for other in machine.seats if other is not seat)
        if is_alone and paid == max(0, _level(machine) - seat.round_bet) < price:
            return None
        return Mistake("wrong-amount", f"{seat.name} has {money_text(price)} to call, not {money_text(paid)}")
    problem = _not_all_in(seat, fact, paid)
    return Mistake("wrong-amount", problem) if problem else None


def _not_all_in(seat: Seat, fact: Fact, paid: int) -> str:
    left = fact.how & ALL_IN and (seat.stack or paid) - paid
    return f"{seat.name} is said to be all in, but has {money_text(left)} left" if left else ""


def _wrong_size(machine: Machine, request: Request, seat: Seat, move: Move, is_lenient: bool) -> str:
    amount = move.amount or 0
    if seat.stack is not None and amount > seat.round_bet + seat.stack:
        return f"{seat.name} has only {money_text(seat.round_bet + seat.stack)}, not {money_text(amount)}"
    # Houses differ on when a short all-in reopens the betting, so only the size of a raise is judged.
    found = objection(machine, move) if move.kind in request.kinds else None
    if found is None or found.kind != "limit":
        return ""
    if is_lenient and any(other.stack == 0 for other in machine.live()):
        most = _level(machine) + machine.rules.stakes.big if request.only_ends else request.least
        if amount <= most:
            return ""
    totals = [o.stack and o.round_bet + o.stack for o in machine.live() if o is not seat]
    is_all_that_can_be_called = None not in totals and amount == max(filter(None, totals), default=0)
    return "" if is_all_that_can_be_called and amount < request.least else found.message
