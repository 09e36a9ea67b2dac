"""The search for the cheapest path: straight through an exact text, and otherwise a bounded beam."""

from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from wildhand._aligner import costs
from wildhand._aligner.claims import check_claims
from wildhand._aligner.duplicates import duplicates
from wildhand._aligner.path import NO_SLOT, Chosen, Path, Remark, Script, Told
from wildhand._aligner.steps import stopped, successors, tidy
from wildhand._machine import Machine
from wildhand._parts.history import Entry
from wildhand._parts.moves import Custom, Move, Setup
from wildhand._parts.rules import Rules
from wildhand._records.record import Record
from wildhand._table.results import Finding
from wildhand._table.settlement import settle


class Alignment(NamedTuple):
    machine: Machine
    findings: list[Finding]
    cost: int
    is_confirmed: bool = False  # Whether a sum at the end of the text bears out all the money.

    @property
    def faults(self) -> int:
        return sum(costs.cost_of(found) for found in self.findings if found.severity != "note")

    @property
    def nets(self) -> dict[str, int]:
        return {s.name: s.won - s.bets - s.dead_money - s.burned for s in self.machine.seats}


def align(record: Record, rules: Rules, setup: Setup, under: int | None = None) -> Alignment | None:
    """The cheapest reading, by the casino's rules but for each custom that the text bears out.

    With `under`, None unless one costs less than that.
    """
    script = Script(record, setup.names)
    best = _search(script, rules, setup, under)
    for custom in Custom if best and best.faults else ():
        if best and best.faults and custom in best.machine.at_issue:
            other = setup._replace(customs=best.machine.setup.customs | custom)
            best = _search(script, rules, other, best.cost) or best
    return best


def _search(script: Script, rules: Rules, setup: Setup, under: int | None) -> Alignment | None:
    start = furthest = Path(script, Machine(rules.program, setup))
    order, seen, crowd, cheapest = count(), set(), Counter[object](), dict[int, int]()
    # A path waits either to be followed, or to have the rest of its ways on tried.
    heap: list[tuple[int, int, Path, Iterator[Path] | None]] = [(0, 0, start, None)]
    endings: list[Alignment] = []
    steps = costs.STEPS_AT_LEAST + costs.STEPS_PER_FACT * script.size
    bound = under - 1 if under is not None else None
    while heap and steps > 0 and len(endings) < costs.MOST_ENDINGS:
        cost, _, path, rest = heappop(heap)
        if bound is not None and cost > bound:
            break
        if rest:
            for child in rest:
                heappush(heap, (child.cost, -next(order), child, None))
            continue
        while steps > 0:
            steps -= 1
            tidy(path)
            machine = path.machine
            furthest = path if path.at > furthest.at else furthest
            if cost > cheapest.setdefault(path.at, cost) + costs.BEAM_DEPTH:
                break
            if cost:
                place = path.at, len(machine.streets), len(machine.streets[-1].entries), machine.request
                key = place, path.done, path.used, machine.pot, path.laid, *[s.cards for s in machine.seats]
                if key in seen or crowd[place] >= costs.BEAM_WIDTH:
                    break
                seen.add(key)
                crowd[place] += 1
            if machine.request is None and path.at == script.size:
                endings.append(_ending(path))
                bound = endings[-1].cost if bound is None else min(bound, endings[-1].cost)
                break
            rest = successors(path)
            first = next(rest)
            if first.cost > cost:
                heappush(heap, (first.cost, -next(order), first, None))
                heappush(heap, (cost, -next(order), path, rest))
                break
            heappush(heap, (cost + costs.LESS_USUAL, -next(order), path, rest))
            path = first
    if not endings:
        return _given_up(furthest) if under is None else None
    best = min(endings, key=lambda ending: ending.cost)
    return _with_any_rival(best, endings) if under is None or best.cost < under else None


def _with_any_rival(best: Alignment, endings: list[Alignment]) -> Alignment:
    """Two readings that fit equally and pay differently are not chosen between in silence."""
    for other in endings:
        if other is not best and other.cost == best.cost and not best.faults and other.nets != best.nets:
            ours, theirs = ([e for log in a.machine.streets for e in log.entries] for a in (best, other))
            line = next((a.line for a, b in zip(ours, theirs, strict=False) if a[:5] != b[:5]), None)
            message = (
                "this can be read in two ways that fit equally well and pay differently; write it as a row, "
                "with the player's name and a total, such as 'Al raises to 3'"
            )
            best.findings.append(costs.finding(line or ours[-1].line or 1, "unsure-reading", message))
            break
    return best


def _given_up(path: Path) -> Alignment:
    message = "the play from here on is too tangled to follow; write it as rows, such as 'Al raises to 2'"
    line, path = path.fact.line, stopped(path)
    path.findings = (*path.findings[:-1], costs.finding(line, "unread-line", message))
    return _ending(path)


def _ending(path: Path) -> Alignment:
    machine = _with_all_that_was_told(path)
    settlement = settle(machine)
    found, is_confirmed = check_claims(path, machine, settlement)
    found += duplicates(machine, settlement)
    return Alignment(
        machine, [*path.findings, *found], path.cost + sum(map(costs.cost_of, found)), is_confirmed
    )


def _with_all_that_was_told(path: Path) -> Machine:
    """The deal played again, so that cards which were told late are there from the start."""
    steps = path.steps()
    told = {step.slot: step for step in steps if type(step) is Told and step.slot != NO_SLOT}
    if not told and Remark not in map(type, steps):
        return path.machine
    machine = Machine(path.machine.program, path.machine.setup)
    for number, step in enumerate(steps):
        if isinstance(step, Told):
            if step.slot == NO_SLOT:
                machine.seats[step.seat].tell(step.place, step.card)
        elif isinstance(step, Remark):
            # One that follows a street's last turn belongs to that street.
            streets = machine.streets
            log = streets[-2] if len(streets) > 1 and not streets[-1].entries else streets[-1]
            log.entries.append(Entry("comment", step.seat, text=step.text, line=step.line))
        elif not machine.outcome:
            machine.apply(_as_told(step, number, told))
    machine.stop()
    machine.pot_complete = path.machine.pot_complete
    return machine


def _as_told(step: Move | Chosen, number: int, told: dict[int, Told]) -> Move:
    if isinstance(step, Chosen):
        pairs = zip(step.slots, step.move.cards, strict=True)
        return step.move._replace(
            cards=tuple(told[slot].card if slot in told else card for slot, card in pairs)
        )
    return step._replace(cards=(told[number].card,), line=told[number].line) if number in told else step
