"""What rows say besides their cards: what each player paid, and what they declared."""

from collections.abc import Sequence

from wildhand._core.money import Amount, money_text, to_cents
from wildhand._core.text import listed
from wildhand._errors import MoneyError, PositionError
from wildhand._formats.rows import SeatRow
from wildhand._machine import Machine
from wildhand._parts.history import Status
from wildhand._parts.moves import Setup
from wildhand._parts.rules import Rules

_USUAL_POT = 100


def setup_for(rules: Rules, rows: Sequence[SeatRow], pot: Amount | None, *, must_fit: bool) -> Setup:
    """All that a player paid goes in at once, as an ante that counts as a bet."""
    has_bets = any(row.paid is not None for row in rows)
    dead_money = (0 if has_bets else _USUAL_POT) if pot is None else to_cents(pot, "pot")
    for row in rows:
        if has_bets and row.paid is None and not row.folded:
            raise PositionError(
                f"{row.name}'s row needs 'paid' like the others, or the side pots are unknown"
            )
    paid, top = tuple(row.paid or 0 for row in rows), max(row.paid or 0 for row in rows if not row.folded)
    if max(paid) > top:
        raise PositionError(
            f"{rows[paid.index(max(paid))].name} folds, but paid more than anyone who stays in"
        )
    for amount in (dead_money, *paid) if must_fit else ():
        if amount % rules.stakes.chip:
            raise MoneyError(
                f"{money_text(amount)} cannot be paid in chips of {money_text(rules.stakes.chip)}"
            )
    names = tuple(row.name for row in rows)
    return Setup(names, carried=dead_money, antes=paid, blinds=(0,), antes_are_bets=True)


def put_short_stacks_all_in(machine: Machine) -> None:
    """Whoever stayed in for less than another must have run out of money."""
    top = max(seat.bets for seat in machine.seats)
    for seat in machine.seats:
        seat.stack = 0 if seat.bets < top and seat.status is Status.LIVE else None


def pots_of(rules: Rules, rows: Sequence[SeatRow]) -> list[tuple[int, list[int]]]:
    """The main pot and the side pots, each with its contenders' seats."""
    machine = Machine(rules.program, setup_for(rules, rows, None, must_fit=False), keeps_events=False)
    for seat, row in zip(machine.seats, rows, strict=True):
        seat.status = Status.FOLDED if row.folded else Status.LIVE
    put_short_stacks_all_in(machine)
    return [(amount, [seat.index for seat in seats]) for amount, seats in machine.pots()]


def declarations(
    rules: Rules, rows: Sequence[SeatRow], *, by_all: bool = True
) -> tuple[dict[str, str | None], list[str]]:
    words = {row.name: row.declared for row in rows if not row.folded}
    if not (any(words.values()) and rules.declarations):
        return {}, ["cards speak in this game, so the declarations count for nothing"] * any(words.values())
    for name, word in words.items():
        if word in ("both", "hog") and word not in rules.declarations:
            words[name] = rules.both_ways
        elif word not in rules.declarations and (word or by_all):
            said = f"declares {word}" if word else "does not declare, as others do"
            raise PositionError(f"{name} {said}; the declarations are {listed(rules.declarations)}")
    return words, []
