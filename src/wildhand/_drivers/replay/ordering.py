"""The order in which a round's actions happened, and where the round ends.

Rows may come in the order of play or seat by seat, may leave out a call, and may hold a mistake. Each
way to take them is sketched out, and the one that needs the fewest excuses wins.
"""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile, pairwise
from typing import NamedTuple

from wildhand._drivers.replay.script import Entry
from wildhand._formats.notation.statements import Act, Verb

OPENS = (Verb.CHECK, Verb.BET, Verb.BRING_IN)
_ANSWERS = (Verb.CALL, Verb.RAISE)
# What each excuse costs.
_WRONG_SUM, _NEEDLESS_FOLD, _LEFT_OUT, _WRONG_OPENER, _OUT_OF_TURN, _ODD, _ILLEGAL = 1, 4, 10, 12, 15, 20, 25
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
    played: list[Entry] = field(default_factory=list)
    strays: list[Entry] = field(default_factory=list)
    # By whether it opens the round: the first action out of turn, and whose turn it was.
    misplaced: dict[bool, tuple[Entry, int]] = field(default_factory=dict)
    cost: int = 0

    def misplace(self, entry: Entry, due: int, *, is_first: bool) -> None:
        if is_first not in self.misplaced:
            self.misplaced[is_first] = entry, due
            self.cost += _WRONG_OPENER if is_first else _OUT_OF_TURN


def plan_round(entries: Sequence[Entry], seating: Seating) -> Plan:
    best = _as_written(entries, len(entries), seating, acts_late=False)
    for plan in _other_plans(entries, seating) if best.cost >= _LEFT_OUT else ():
        best = plan if plan.cost < best.cost else best
        if not best.cost:
            break
    return best


def _other_plans(entries: Sequence[Entry], seating: Seating) -> Iterator[Plan]:
    yield _as_written(entries, len(entries), seating, acts_late=True)
    # Rows of one action each that start with the opener are in the order of play.
    is_in_order = entries[0].seat == seating.opener and len({id(entry.row) for entry in entries}) == len(
        entries
    )
    for cut in _cuts(entries):
        seats = list(dict.fromkeys(entry.seat for entry in entries[:cut]))
        is_listed = seats == [seat for seat in seating.listed if seat in seats]
        is_by_seat = _is_braced(entries[0]) or (is_listed and not is_in_order)
        yield _going_round(entries, cut, seating, seating.opener, is_by_seat=is_by_seat)
        for opener in seating.ring if is_by_seat else [entries[0].seat or 0]:
            yield _going_round(entries, cut, seating, opener, is_by_seat=is_by_seat)
        yield _as_written(entries, cut, seating, acts_late=False)


def _cuts(entries: Sequence[Entry]) -> list[int]:
    """Where the round's rows may end: at the last, at a player's second row, or at a gap in the text."""
    lines: dict[int | None, int] = {}
    again = (at for at, entry in enumerate(entries) if lines.setdefault(entry.seat, entry.line) != entry.line)
    gaps = [at for at, (a, b) in enumerate(pairwise(entries), 1) if b.line - a.line > 1 and b.verb in OPENS]
    return list(dict.fromkeys([len(entries), next(again, len(entries)), *gaps[:_MOST_CUTS]]))


def _as_written(entries: Sequence[Entry], cut: int, seating: Seating, *, acts_late: bool) -> Plan:
    """The rows in their order. A player who is passed over was left out, or else `acts_late`."""
    acts = list(_acts(entries[:cut]))
    sketch = _Sketch(seating, acts[0][0])
    if acts[0][0] != seating.opener:
        sketch.plan.misplace(acts[0][1], seating.opener, is_first=True)
    for at, (seat, entry, act) in enumerate(acts):
        is_repeat = at > 0 and (seat, act) == (acts[at - 1][0], acts[at - 1][2])
        if not sketch.queue or (seat not in sketch.queue and act.verb in OPENS and not is_repeat):
            break
        if seat in sketch.queue:
            if acts_late and seat != sketch.queue[0]:
                sketch.plan.misplace(entry, sketch.queue[0], is_first=False)
            while not acts_late and seat != sketch.queue[0]:
                sketch.leave_out(_LEFT_OUT)
            sketch.play(seat, entry, act)
    return sketch.close(entries)


def _going_round(
    entries: Sequence[Entry], cut: int, seating: Seating, opener: int, *, is_by_seat: bool
) -> Plan:
    """Each player's own actions in their order, taken as the turn goes round from `opener`."""
    sketch = _Sketch(seating, opener)
    own: dict[int, deque[tuple[Entry, Act]]] = {}
    for seat, entry, act in _acts(entries[:cut]):
        own.setdefault(seat, deque()).append((entry, act))
    while sketch.queue:
        seat = sketch.queue[0]
        if not (waiting := own.get(seat)):
            sketch.leave_out(_LEFT_OUT)
        elif waiting[0][1].after_check and sketch.fits(seat, Act(Verb.CHECK)):
            sketch.leave_out(0)
        elif sketch.fits(seat, waiting[0][1]) or (is_by_seat and waiting[0][1].verb in OPENS):
            sketch.play(seat, *waiting.popleft())
        else:
            sketch.leave_out(_ODD)
    plan = sketch.close(entries)
    if plan.played and opener != seating.opener:
        plan.misplace(plan.played[0], seating.opener, is_first=True)
    in_the_text = sorted(plan.played, key=lambda entry: entry.index)
    for at, (written, due) in enumerate(zip(in_the_text, plan.played, strict=True)):
        if written is not due and not is_by_seat:
            plan.misplace(written, due.seat or 0, is_first=at == 0)
            break
    return plan


class _Sketch:
    """Just enough of a betting round to tell whether actions fit it."""

    def __init__(self, seating: Seating, first: int) -> None:
        self.plan = Plan()
        self._ring, self._put = list(seating.ring), dict(seating.posted)
        self._level = max(self._put.values())
        self._is_forced = True  # Nothing but a blind or a bring-in has been bet.
        self._live = len(seating.posted)
        self._passed_over: set[int] = set()  # Those taken to have checked.
        self.queue = self._ring_from(first)

    def fits(self, seat: int, act: Act) -> bool:
        if act.verb in OPENS:
            return self._level == self._put[seat] or (act.verb is Verb.BET and self._is_forced)
        return bool(self._level) or act.verb not in _ANSWERS

    def leave_out(self, cost: int) -> None:
        seat = self.queue.pop(0)
        if not self._level:
            self._passed_over.add(seat)
        self._put[seat] = self._level
        self.plan.steps.append(Step(seat, None))
        self.plan.cost += cost

    def play(self, seat: int, entry: Entry, act: Act) -> None:
        plan, amount = self.plan, act.amount
        plan.steps.append(Step(seat, entry))
        plan.played.append(entry)
        plan.cost += _ILLEGAL * (not self.fits(seat, act)) + _NEEDLESS_FOLD * (
            act.verb is Verb.FOLD and not self._level
        )
        self.queue.remove(seat)
        is_a_call = amount in (self._level, self._level - self._put[seat])
        if self._lifts(act, is_a_call=is_a_call):
            added = amount or 1
            self._level = added if added > self._level and act.basis != "by" else self._level + added
            self._is_forced &= act.verb is Verb.BRING_IN
            self.queue = self._ring_from(seat)[1:]
        elif amount and not (is_a_call or act.all_in):
            plan.cost += _WRONG_SUM
        self._put[seat] = self._level
        if act.verb is Verb.FOLD or act.all_in:
            self._ring.remove(seat)
            self._live -= act.verb is Verb.FOLD
            self.queue = self.queue if self._live > 1 else []

    def close(self, entries: Sequence[Entry]) -> Plan:
        """Ends the round. Actions that it passed over are strays, and the rest are the next round's."""
        plan = self.plan
        while self.queue:
            self.leave_out(_LEFT_OUT)
        played = set(plan.played)
        last = max(plan.played, key=lambda entry: entry.index, default=entries[-1])
        later = list(dropwhile(lambda entry: entry.index <= last.index or entry.row is last.row, entries))
        plan.strays = [entry for entry in entries[: len(entries) - len(later)] if entry not in played]
        plan.cost += _ILLEGAL * len(plan.strays)
        if later and later[0].verb in (*_ANSWERS, Verb.FOLD) and not _is_braced(later[0]):
            plan.cost += _ODD
        # One who acts in the very next row is unlikely to have had a turn here that the text leaves out.
        if later and later[0].seat in self._passed_over:
            plan.cost += _LEFT_OUT
        return plan

    def _lifts(self, act: Act, *, is_a_call: bool) -> bool:
        if act.verb is Verb.PUT:
            return not is_a_call and (act.amount is None or act.amount > self._level)
        if act.verb is Verb.BET and not self._is_forced:
            return (act.amount or 0) > self._level
        opens_anyway = act.verb is Verb.CALL and not self._level and bool(act.amount)
        return opens_anyway or act.verb in (Verb.BET, Verb.RAISE, Verb.BRING_IN)

    def _ring_from(self, first: int) -> list[int]:
        at = self._ring.index(first)
        return self._ring[at:] + self._ring[:at]


def _acts(entries: Sequence[Entry]) -> Iterator[tuple[int, Entry, Act]]:
    return ((entry.seat, entry, entry.act) for entry in entries if entry.seat is not None and entry.act)


def _is_braced(entry: Entry) -> bool:
    return bool(entry.row and entry.row.braced)
