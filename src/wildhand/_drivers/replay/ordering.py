"""The order in which a round's actions happened, and where the round ends.

Rows may come in the order of play or seat by seat, may leave out a call, and may hold a mistake. Each
way to take them is sketched out, and the one that needs the fewest excuses wins.
"""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from wildhand._drivers.replay.script import Entry
from wildhand._formats.notation.statements import Act, Verb

# What each excuse costs.
_LEFT_OUT, _WRONG_OPENER, _OUT_OF_TURN, _ODD, _ILLEGAL = 10, 12, 15, 20, 30
_OPENS = (Verb.CHECK, Verb.BET, Verb.BRING_IN)
_ANSWERS = (Verb.CALL, Verb.RAISE)
_MOST_CUTS = 4


class Seating(NamedTuple):
    """The table as a round starts."""

    ring: Sequence[int]  # Those who can bet, clockwise.
    listed: Sequence[int]  # The same, from the top of the writer's list.
    opener: int
    posted: Mapping[int, int]  # What each live player has put in, whether or not they can bet.


class Step(NamedTuple):
    seat: int
    entry: Entry | None  # None for a turn that the text leaves out.


@dataclass(slots=True)
class Plan:
    steps: list[Step] = field(default_factory=list)
    strays: list[Entry] = field(default_factory=list)
    misplaced: tuple[Entry, int] | None = None  # The first action out of turn, and whose turn it was.
    is_wrong_opener: bool = False
    cost: int = 0


def plan_round(entries: Sequence[Entry], seating: Seating) -> Plan:
    best = _as_written(entries, seating, literal=False)
    for plan in _other_plans(entries, seating) if best.cost else ():
        best = plan if plan.cost < best.cost else best
        if not best.cost:
            break
    return best


def _other_plans(entries: Sequence[Entry], seating: Seating) -> Iterator[Plan]:
    yield _as_written(entries, seating, literal=True)
    for cut in _cuts(entries):
        for opener in sorted(seating.ring, key=lambda seat: seat != seating.opener):
            yield _by_seat(entries, cut, seating, opener)
        yield _as_written(entries, seating, literal=False, cut=cut)


def _cuts(entries: Sequence[Entry]) -> list[int]:
    """Where the round's rows may end: at the last, at a player's second row, or at a gap in the text."""
    rows: dict[int | None, int] = {}
    again = (at for at, entry in enumerate(entries) if rows.setdefault(entry.seat, entry.line) != entry.line)
    gaps = [at for at, (a, b) in enumerate(pairwise(entries), 1) if b.line - a.line > 1 and b.verb in _OPENS]
    return list(dict.fromkeys([len(entries), next(again, len(entries)), *gaps[:_MOST_CUTS]]))


class _Sketch:
    """Just enough of a betting round to tell whether actions fit it."""

    def __init__(self, seating: Seating, first: int) -> None:
        self.plan = Plan()
        self._ring = list(seating.ring)
        self._put = dict(seating.posted)
        self._level = max(self._put.values(), default=0)
        self._is_forced = True  # Nothing but a blind or a bring-in has been bet.
        self._left = len(seating.posted)
        self.queue = self._from(first)

    def fits(self, seat: int, act: Act) -> bool:
        owes = self._level > self._put.get(seat, 0)
        if act.verb in _OPENS:
            return not owes or (act.verb is Verb.BET and self._is_forced)
        return bool(self._level) or act.verb not in _ANSWERS

    def leave_out(self, *, cost: int = _LEFT_OUT) -> None:
        seat = self.queue.pop(0)
        self._put[seat] = self._level
        self.plan.steps.append(Step(seat, None))
        self.plan.cost += cost

    def play(self, seat: int, entry: Entry, act: Act) -> None:
        self.plan.steps.append(Step(seat, entry))
        self.plan.cost += 0 if self.fits(seat, act) else _ILLEGAL
        self.queue.remove(seat)
        put, amount = self._put.get(seat, 0), act.amount
        matches = amount in (self._level, self._level - put)
        if act.verb in (Verb.BET, Verb.RAISE, Verb.BRING_IN) or self._lifts(act, matches=matches):
            added = amount or 1
            self._level = added if added > self._level and act.basis != "by" else self._level + added
            self._is_forced &= act.verb is Verb.BRING_IN
            self.queue = self._from(seat)[1:]
        elif act.verb is Verb.CALL and amount and not (matches or act.all_in):
            self.plan.cost += 1
        self._put[seat] = self._level
        if act.verb is Verb.FOLD or act.all_in:
            self._ring.remove(seat)
            self._left -= act.verb is Verb.FOLD
            self.queue = self.queue if self._left > 1 else []

    def close(self, entries: Sequence[Entry]) -> Plan:
        """Ends the round. Actions that it passed over are strays, and the rest are the next round's."""
        while self.queue:
            self.leave_out()
        used = {step.entry for step in self.plan.steps}
        last = max((at for at, entry in enumerate(entries) if entry in used), default=-1)
        end = next(
            (
                at
                for at in range(last + 1, len(entries))
                if last < 0 or entries[at].row is not entries[last].row
            ),
            len(entries),
        )
        self.plan.strays = [entry for entry in entries[:end] if entry not in used]
        self.plan.cost += _ILLEGAL * len(self.plan.strays) + _ILLEGAL * (last < 0)
        if (
            end < len(entries)
            and entries[end].verb in (*_ANSWERS, Verb.FOLD)
            and not _is_braced(entries[end])
        ):
            self.plan.cost += _ODD
        return self.plan

    def _lifts(self, act: Act, *, matches: bool) -> bool:
        if act.verb is Verb.PUT:
            return not matches and (act.amount is None or act.amount > self._level)
        return act.verb is Verb.CALL and not self._level and bool(act.amount)

    def _from(self, first: int) -> list[int]:
        at = self._ring.index(first)
        return self._ring[at:] + self._ring[:at]


def _acts(entries: Sequence[Entry]) -> Iterator[tuple[int, Entry, Act]]:
    return ((e.seat, e, e.act) for e in entries if e.seat is not None and e.act)


def _as_written(entries: Sequence[Entry], seating: Seating, *, literal: bool, cut: int | None = None) -> Plan:
    """The rows in their order. A player who is passed over was left out or, if `literal`, acts late."""
    acts = list(_acts(entries[:cut]))
    sketch = _Sketch(seating, acts[0][0])
    if acts[0][0] != seating.opener:
        _misplace(sketch.plan, acts[0][1], seating.opener, is_first=True)
    for at, (seat, entry, act) in enumerate(acts):
        is_repeat = at and (seat, act) == (acts[at - 1][0], acts[at - 1][2])
        if not sketch.queue or (seat not in sketch.queue and act.verb in _OPENS and not is_repeat):
            break
        if seat not in sketch.queue:
            continue
        if literal and seat != sketch.queue[0]:
            _misplace(sketch.plan, entry, sketch.queue[0], is_first=False)
        while not literal and seat != sketch.queue[0]:
            sketch.leave_out()
        sketch.play(seat, entry, act)
    return sketch.close(entries)


def _by_seat(entries: Sequence[Entry], cut: int, seating: Seating, opener: int) -> Plan:
    """Each player's own actions in their order, taken as the turn goes round from `opener`."""
    sketch = _Sketch(seating, opener)
    own: dict[int, deque[tuple[Entry, Act]]] = {}
    for seat, entry, act in _acts(entries[:cut]):
        own.setdefault(seat, deque()).append((entry, act))
    is_listed = list(own) == [seat for seat in seating.listed if seat in own] or _is_braced(entries[0])
    while sketch.queue:
        seat = sketch.queue[0]
        waiting = own.get(seat)
        if waiting and waiting[0][1].after_check and sketch.fits(seat, Act(Verb.CHECK)):
            sketch.leave_out(cost=0)
        elif waiting and (
            sketch.fits(seat, waiting[0][1]) or (waiting[0][1].verb in _OPENS and _is_braced(waiting[0][0]))
        ):
            sketch.play(seat, *waiting.popleft())
        else:
            sketch.leave_out(cost=_ODD if waiting else _LEFT_OUT)
    plan = sketch.close(entries)
    played = [step.entry for step in plan.steps if step.entry]
    if opener != seating.opener and played:
        _misplace(plan, played[0], seating.opener, is_first=True)
    elif not is_listed:
        for at, (written, due) in enumerate(zip(sorted(played, key=lambda e: e.index), played, strict=True)):
            if written is not due and due.seat is not None:
                _misplace(plan, written, due.seat, is_first=not at)
    return plan


def _misplace(plan: Plan, entry: Entry, due: int, *, is_first: bool) -> None:
    if plan.misplaced is None:
        plan.misplaced, plan.is_wrong_opener = (entry, due), is_first
        plan.cost += _WRONG_OPENER if is_first else _OUT_OF_TURN


def _is_braced(entry: Entry) -> bool:
    return bool(entry.row and entry.row.braced)
