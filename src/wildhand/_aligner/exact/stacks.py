"""The stacks at the end of a history are a claim, and this checks it."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from wildhand._aligner.costs import finding
from wildhand._aligner.exact.payouts import reasons, split_payouts
from wildhand._core.money import money_text
from wildhand._machine import Machine, Seat
from wildhand._parts.history import Outcome
from wildhand._table.results import Finding
from wildhand._table.settlement import Settlement, settle

_FINEST_EXPONENT = -30


def wrong_stacks(machine: Machine, claimed: Sequence[Decimal | None], line: int) -> Finding | None:
    settlement = settle(machine)
    if settlement.outcome is Outcome.UNKNOWN:
        return None
    starts = machine.setup.stacks or ()
    gaps: dict[Seat, int | Fraction] = {
        seat: _cents(claim) - seat.stack
        for seat, start, claim in zip(machine.seats, starts, claimed, strict=True)
        if claim is not None and start is not None and seat.stack is not None
    }
    # Where pots are split to the cent, a history may have split them exactly.
    slack = split_payouts(settlement) if machine.rules.stakes.chip == 1 else Counter()
    wrong = {seat: gap for seat, gap in gaps.items() if gap and not -slack[seat] < gap < slack[seat]}
    if not wrong:
        return None
    truths = [
        f"{seat.name} ends with {money_text(stack)}, not {money_text(round(stack + wrong[seat]))}"
        for seat in wrong
        if (stack := seat.stack) is not None
    ]
    missing = -round(sum(gaps.values()))
    moves_a_pot = not missing and any(not (seat.won and seat.won + gap) for seat, gap in wrong.items())
    message = f"finishing_stacks is wrong: {'; '.join(truths)}{_why(settlement, wrong, missing)}"
    return finding(line, "wrong-winner" if moves_a_pot else "wrong-amount", message)


def _cents(amount: Decimal) -> int | Fraction:
    numerator, denominator = amount.as_integer_ratio() if amount.adjusted() > _FINEST_EXPONENT else (0, 1)
    return numerator * 100 if denominator == 1 else Fraction(numerator * 100, denominator)


def _why(settlement: Settlement, wrong: dict[Seat, int | Fraction], missing: int) -> str:
    if missing > 0 and all(seat.won and gap < 0 for seat, gap in wrong.items()):
        return f" ({money_text(missing)} is missing, which may be a rake)"
    return reasons(settlement)
