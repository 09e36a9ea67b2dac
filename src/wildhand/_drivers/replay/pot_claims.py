"""Checks what the text claims of the pot, the blinds and the burns."""

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from wildhand._core.money import money_text
from wildhand._drivers.replay.play import Play
from wildhand._formats.notation.statements import PotClaim, Verb
from wildhand._parts.history import Outcome
from wildhand._table.settlement import Settlement

DECIDED = (Outcome.SHOWDOWN, Outcome.UNCONTESTED)


class Reckoning(NamedTuple):
    """How the writer's own count of the pot stands at the end."""

    drift: int  # How far it is from the table's. A sum that only carries a slip forward is no new mistake.
    has_gap: bool  # Whether money that the table does not know of may have gone in since the last claim.


def check_pots(play: Play, claims: Sequence[PotClaim]) -> Reckoning:
    money, slips = deque(sorted(play.money, key=lambda pair: pair[0])), deque(sorted(play.slips))
    gaps = deque((line, 1) for line in sorted(play.gaps))
    first_action = next((entry.line for entry in play.script.entries if entry.act), 0)
    earlier = {*accumulate(amount for _, amount in money), *(claim.amount for claim in claims)}
    pot = drift = 0
    for claim in claims:
        added = _up_to(claim.line, money)
        pot += sum(added)
        # The writer may or may not count a bet that nobody called, and blinds that are not posted yet.
        true = {pot, pot - sum(amount for amount in added if amount < 0)}
        true |= {play.money[0][1]} if claim.line < first_action else set()
        drifts = {0, drift, drift + sum(_up_to(claim.line, slips))}
        has_gap = bool(_up_to(claim.line, gaps))
        if fitting := [off for off in drifts if claim.amount - off in true]:
            drift = min(fitting, key=abs)
            if claim.bad_start not in (None, *earlier) and not play.gaps:
                message = f"the total is right, but the pot never stood at {money_text(claim.bad_start or 0)}"
                play.report.add(claim.line, "wrong-pot", message)
            continue
        is_floor = has_gap and not play.machine.pot_complete
        if not has_gap or (is_floor and claim.amount < pot):
            # What an earlier claim added to a pot with gaps in it still counts.
            told = 0 if play.machine.pot_complete else max(drift, 0)
            _report_pot(play, claim, pot + told, is_floor=is_floor)
            if told and not has_gap:
                play.gaps.append(claim.line)
                gaps.appendleft((claim.line, 1))
        drift = claim.amount - pot
    return Reckoning(drift + sum(slip for _, slip in slips), bool(gaps))


def check_carried(play: Play, settlement: Settlement, claims: Iterable[PotClaim], drift: int) -> None:
    carried = settlement.carried + sum(seat.burned for seat in play.machine.seats)
    is_known = settlement.outcome in (*DECIDED, Outcome.CALLED_OFF) and not play.gaps
    for claim in claims:
        if is_known and claim.amount not in (carried, carried + drift, play.case.setup.carried):
            message = f"{money_text(claim.amount)} is said to be carried, but it is {money_text(carried)}"
            play.report.add(claim.line, "wrong-pot", message)


def check_forced_sums(play: Play, *, is_decided: bool) -> None:
    """Blinds and burns, which the table takes by itself."""
    blinds = {e.seat: e.amount or 0 for log in play.machine.streets for e in log.entries if e.kind == "blind"}
    for entry in play.script.entries:
        is_burn = entry.verb is Verb.BURN and is_decided
        if entry.act and entry.seat is not None and (entry.verb is Verb.POST or is_burn):
            seat, said = play.machine.seats[entry.seat], entry.act.amount
            due, what = (seat.burned, "burn") if is_burn else (blinds.get(entry.seat, 0), "blind")
            if not due:
                code = "wrong-winner" if is_burn else "illegal-action"
                play.report.add(entry.line, code, f"there is no {what} for {seat.name} to pay", once=code)
            elif said is not None and said != due:
                message = f"the {what} is {money_text(due)} for {seat.name}, not {money_text(said)}"
                play.report.add(entry.line, "wrong-amount", message)


def _report_pot(play: Play, claim: PotClaim, pot: int, *, is_floor: bool) -> None:
    true = f"{'at least ' if is_floor else ''}{money_text(pot)}"
    may_lack_ante = claim.amount > pot and not play.money[0][1]
    hint = "; if there was an ante, give it in an 'Ante:' line" if may_lack_ante else ""
    play.report.add(
        claim.line, "wrong-pot", f"the pot is given as {money_text(claim.amount)}, but it is {true}{hint}"
    )


def _up_to(line: int, sums: deque[tuple[int, int]]) -> list[int]:
    """Takes the amounts that stand before the line or on it."""
    taken = []
    while sums and sums[0][0] <= line:
        taken.append(sums.popleft()[1])
    return taken
