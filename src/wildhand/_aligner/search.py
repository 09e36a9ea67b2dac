"""The search for the cheapest path: straight through an exact text, and otherwise a bounded beam."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count, islice, takewhile
from typing import NamedTuple, TypeVar

from wildhand._aligner import costs
from wildhand._aligner.again import played_again
from wildhand._aligner.blame import (
    OF_THE_CARDS,
    is_only_guessed,
    whose,
    without_guesses,
    words_at_fault,
)
from wildhand._aligner.claims import check_claims
from wildhand._aligner.duplicates import duplicates
from wildhand._aligner.loose import place_the_rest
from wildhand._aligner.named_hands import judge_by_names
from wildhand._aligner.path import Path, Script
from wildhand._aligner.repeats import unplayed_repeat
from wildhand._aligner.steps import stopped, successors, tidy
from wildhand._aligner.unconfirmed import overruled, unconfirmed
from wildhand._core.cards import card_text, is_known
from wildhand._machine import Machine
from wildhand._parts.history import Outcome
from wildhand._parts.moves import Custom, Setup
from wildhand._parts.rules import Rules
from wildhand._records.owners import Lessons, pronoun_of
from wildhand._records.record import GUESSED, Fact, Record
from wildhand._table.results import Finding
from wildhand._table.settlement import settle


class Alignment(NamedTuple):
    machine: Machine
    findings: list[Finding]
    cost: int
    rest: int = 0  # The line at which another deal starts, after one that is called off.
    pronouns: tuple[tuple[int, Fact], ...] = ()
    is_confirmed: bool = False  # Whether a stated sum bears out the pot.

    @property
    def lessons(self) -> Lessons:
        names, entries = self.machine.setup.names, (e for log in self.machine.streets for e in log.entries)
        return Lessons(
            {names[e.seat or 0]: e.line or 0 for e in entries if e.kind in ("fold", "out")},
            {names[seat]: pronoun_of(fact) for seat, fact in self.pronouns},
            [(fact.line, pronoun_of(fact), names[seat]) for seat, fact in self.pronouns],
        )

    @property
    def faults(self) -> int:
        return sum(costs.cost_of(found) for found in self.findings if found.severity != "note")

    @property
    def nets(self) -> dict[str, int]:
        return {s.name: s.won - s.bets - s.dead_money - s.burned for s in self.machine.seats}


_Try = TypeVar("_Try")


@dataclass
class Effort:
    """The steps that all the searches of one deal have taken."""

    steps: int = 0

    @property
    def is_spent(self) -> bool:
        return self.steps > costs.STEPS_FOR_A_DEAL

    def allows(self, tries: Iterable[_Try]) -> Iterator[_Try]:
        return takewhile(lambda _: not self.is_spent, tries)


def align(
    record: Record, rules: Rules, setup: Setup, effort: Effort, under: int | None = None
) -> Alignment | None:
    """The cheapest reading, by the casino's rules but for each custom that the text bears out.

    With `under`, None unless one costs less than that.
    """
    script = Script(record, rules, setup.names)
    best = _search(script, rules, setup, effort, under)
    for custom in Custom if best and best.faults else ():
        if best and best.faults > costs.STRETCHED * 3 and custom in best.machine.at_issue:
            other = setup._replace(customs=best.machine.setup.customs | custom)
            best = _search(script, rules, other, effort, best.cost) or best
    return best


def _search(
    script: Script, rules: Rules, setup: Setup, effort: Effort, under: int | None
) -> Alignment | None:
    beam = _Beam(Path(script, Machine(rules.program, setup)), None if under is None else under - 1)
    beam.run()
    effort.steps += beam.steps_taken
    if not beam.endings:
        return _given_up(beam.furthest) if under is None else None
    best = min(beam.endings, key=lambda ending: ending.cost)
    return _with_any_rival(best, beam.endings) if under is None or best.cost < under else None


class _Beam:
    """Follows the path that has come furthest for its cost, and turns back only when that rises."""

    def __init__(self, start: Path, bound: int | None) -> None:
        self.furthest, self.endings, self.steps_taken = start, list[Alignment](), 0
        self._bound = bound  # No dearer path is of use.
        self._steps = costs.STEPS_AT_LEAST + costs.STEPS_PER_FACT * start.script.size
        self._steps //= 1 if bound is None else costs.FEWER_FOR_A_RIVAL
        # A path waits either to be followed, or to have the rest of its ways on tried.
        self._heap: list[tuple[int, int, int, Path, Iterator[Path] | None]] = [(0, 0, 0, start, None)]
        self._order = count()
        self._seen: dict[object, int] = {}
        self._crowd: dict[object, list[int]] = {}
        self._cheapest: dict[tuple[int, int], int] = {}

    def run(self) -> None:
        """Where the steps run out short of an ending, the earlier choices are let stand, and it goes on."""
        self._spend()
        for left_open in (costs.LEFT_OPEN, 0):
            reached = -1
            while self._bound is None and self.furthest.progress > reached:
                reached, self._steps = self.furthest.progress, costs.STEPS_TO_PRESS_ON
                self._heap = sorted(entry for entry in self._heap if entry[3].progress >= reached - left_open)
                self._spend()

    def _spend(self) -> None:
        while self._heap and self._steps > 0 and len(self.endings) < costs.MOST_ENDINGS:
            _, _, cost, path, rest = heappop(self._heap)
            if self._bound is not None and cost > self._bound:
                continue
            if rest is None:
                self._follow(path)
            else:
                # Rows that went on to fit so far leave no room for a fault this early.
                is_settled = path.script.is_in_rows and self.furthest.at - path.at > costs.LOOK_BACK
                for child in rest:
                    if not is_settled or child.findings == path.findings:
                        self._wait(child, child.cost)

    def _wait(self, path: Path, cost: int, rest: Iterator[Path] | None = None) -> None:
        heappush(self._heap, (cost * costs.FACTS_PER_COST - path.at, -next(self._order), cost, path, rest))

    def _follow(self, path: Path) -> None:
        cost, size = path.cost, path.script.size
        while self._steps > 0:
            self._steps, self.steps_taken = self._steps - 1, self.steps_taken + 1
            tidy(path)
            if path.progress > self.furthest.progress:
                self.furthest = path
            if cost and self._is_outdone(path):
                return
            if path.at == size and path.machine.request is None:
                self._end(path)
                return
            rest = successors(path)
            first = next(rest)
            self._wait(path, cost + (first.cost == cost) * costs.LESS_USUAL, rest)
            if first.cost > cost:
                self._wait(first, first.cost)
                return
            path = first

    def _is_outdone(self, path: Path) -> bool:
        machine, cost = path.machine, path.cost
        stage = path.at, len(machine.streets)
        cheapest = self._cheapest[stage] = min(cost, self._cheapest.get(stage, cost))
        place = path.at, len(machine.streets), len(machine.streets[-1].entries), machine.request
        crowd = self._crowd.setdefault(place, [])
        if cost > cheapest + costs.BEAM_DEPTH or sum(other <= cost for other in crowd) >= costs.BEAM_WIDTH:
            return True
        key = place, path.done, path.used, machine.pot, path.laid, *[seat.cards for seat in machine.seats]
        if self._seen.get(key, cost + 1) <= cost:
            return True
        self._seen[key] = cost
        crowd.append(cost)
        return False

    def _end(self, path: Path) -> None:
        ending = _ending(path)
        self.endings.append(ending)
        self._bound = ending.cost if self._bound is None else min(self._bound, ending.cost)
        if not ending.findings:
            self._steps = min(self._steps, costs.STEPS_FOR_A_RIVAL)


def _with_any_rival(best: Alignment, endings: list[Alignment]) -> Alignment:
    """Two readings that fit equally and pay differently are not chosen between in silence."""
    for other in endings:
        is_whole = other.machine.pot_complete and best.machine.pot_complete
        is_whole &= not any(settle(each.machine).outcome is Outcome.UNKNOWN for each in (best, other))
        if is_whole and other.cost == best.cost and not best.faults and other.nets != best.nets:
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
    place_the_rest(path)
    machine, sources = played_again(path)
    judge, notes = judge_by_names(path.script, machine)
    settlement = settle(machine, judge)
    found, is_confirmed, strays = check_claims(path, machine, settlement)
    twice = duplicates(machine, settlement, sources)
    playing = {
        card_text(card) for cards in (machine.board, *(s.cards for s in machine.live())) for card in cards
    }
    if len(twice) == 1 and twice[0].card in playing:
        found = [each for each in found if each.code not in OF_THE_CARDS]  # They may follow from the slip.
    found += _unless_guessed(twice, path.script.facts) if twice else []
    cost, found = path.cost + sum(map(costs.cost_of, found)), [*path.findings, *found, *notes]
    strays = strays or unplayed_repeat(path, machine)
    if unplayed := overruled(path):
        found.append(unplayed)
        cost += costs.NO_RETELLING
    # Words that were passed over may have told the turn that was supplied, unless the money bears it out.
    at_fault = words_at_fault(path.script.facts, found) * path.script.is_in_rows
    path.doubts = path.doubts or at_fault
    is_in_doubt = path.doubts and (at_fault or path.has_errors or not (is_confirmed and machine.pot_complete))
    if strays and not is_in_doubt:
        found.append(strays)
        cost += costs.UNTOLD_CARD  # Too little to bend the reading toward a sum that may be anything.
    elif not (is_in_doubt or path.script.is_in_rows or path.has_errors):
        found += islice(unconfirmed(path, found, is_confirmed=is_confirmed), 1)
    if is_in_doubt:
        found.append(path.doubts[0])
        machine.pot_complete = False
    if not path.script.is_in_rows:
        found = without_guesses(found, path.script.record.facts)
    return Alignment(machine, found, cost, path.rest, path.pronouns, is_confirmed)


def _unless_guessed(twice: Sequence[Finding], facts: Sequence[Fact]) -> Iterator[Finding]:
    """Each duplicate, or where the reader may have made it, the line that was not understood."""
    told = [(card, fact) for fact in facts for card in fact.cards]
    times = Counter(card_text(card) for card, _ in told)
    guessed = {card_text(card): fact for card, fact in told if is_only_guessed(fact)}
    unnamed = [(card_text(card), fact) for card, fact in told if fact.how & GUESSED]
    times_unnamed = Counter(card for card, _ in unnamed)
    guessed |= {card: fact for card, fact in unnamed if times_unnamed[card] == times[card]}
    # A card that is told once and dealt twice has stood in for another that was not read.
    guessed |= {card_text(card): f for card, f in told if is_known(card) and times[card_text(card)] == 1}
    for each in twice:
        fact = guessed.get(each.card or "")
        yield costs.finding(fact.line, "unread-line", whose(fact.cards)) if fact else each
