"""What a hand is worth when sentences give its name, or its ranks, in place of all its cards."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from wildhand._aligner.causes import Cause, caused
from wildhand._aligner.costs import finding
from wildhand._aligner.path import Script
from wildhand._core.cards import ACE, UNKNOWN, is_known
from wildhand._core.text import possessive, quoted
from wildhand._machine import Machine, Seat
from wildhand._parts.history import Outcome
from wildhand._parts.shares import Ranked
from wildhand._records.hand_names import Meaning, read_hand_name
from wildhand._records.record import DOUBTFUL, PROSE, TOSSED, Fact
from wildhand._scoring.ranking import named
from wildhand._table.judge import Judge
from wildhand._table.readings import Reading
from wildhand._table.results import Finding

_RANKS, _FIVE = range(ACE + 1), 3
_SETS = {
    "pair": (2,),
    "two_pair": (2, 2),
    "three_of_a_kind": (3,),
    "full_house": (3, 2),
    "four_of_a_kind": (4,),
    "five_of_a_kind": (5,),
}
_RUNS = [tuple((top - below) % len(_RANKS) for below in range(5)) for top in _RANKS[_FIVE:]]
_A_FLUSH = re.compile(r"(?<!no )(?:flush|royal)", re.IGNORECASE)


def judge_by_names(script: Script, machine: Machine) -> tuple[Judge, list[Finding]]:
    """A judge who takes such hands as they are told, if that decides a showdown which the cards do not."""
    plain, live = Judge(machine), machine.live()
    is_in_prose = not script.is_in_rows or any(claim.how & PROSE for claim in script.claims)
    is_a_showdown = machine.outcome is Outcome.SHOWDOWN and machine.rules.shares
    if not (is_in_prose and is_a_showdown and _is_in_doubt(machine, plain)):
        return plain, []
    told, notes = dict[Seat, list[Reading]](), list[Finding]()
    for seat in live:
        readings = told[seat] = [*plain.readings(seat)]
        for number, reading in enumerate(readings):
            if found := None if reading.is_certain else _as_told(script, machine, seat, number, reading):
                readings[number], line, why = found
                notes.append(caused(finding(line, "inferred", why), Cause.NAMED_HAND))
    judge = Judge(machine, told)
    return (plain, []) if _is_in_doubt(machine, judge) else (judge, notes)


def _is_in_doubt(machine: Machine, judge: Judge) -> bool:
    return bool(machine.judge({seat: judge.readings(seat) for seat in machine.live()})[1])


def _as_told(
    script: Script, machine: Machine, seat: Seat, number: int, reading: Reading
) -> tuple[Reading, int, str] | None:
    scorer, cards = machine.rules.shares[number].scorer, (*seat.cards, *machine.board)
    # One card short among suited ones is likelier a slip than a hand that is told by its name.
    if not isinstance(scorer, Ranked) or [card for card in cards if not is_known(card)] == [UNKNOWN]:
        return None
    for claim in reversed([each for each in script.claims if _names(each, seat, script)]):
        meanings = (read_hand_name(claim.word) or ((), 0))[0]
        hands = (
            hand for meaning in meanings for hand in _hands(meaning, is_low=named(scorer.ranking)._is_low)
        )
        scores = [machine.program.score(number, hand, 0) for hand in hands]
        if scores := [score for score in scores if reading.least <= score <= reading.most]:
            why = f"{possessive(seat.name)} cards are not all given, so {quoted(claim.word)} is taken as told"
            return Reading(min(scores), max(scores), claim.word), claim.line, why
    own = [fact for fact in script.facts if fact.cards and fact.who == seat.name and fact.how & PROSE]
    may_have_a_flush = any(_A_FLUSH.search(fact.text) for fact in (*script.claims, *own))
    if not own or UNKNOWN in cards or may_have_a_flush or machine.wild_is_in_doubt or seat.wild:
        return None
    why = f"{possessive(seat.name)} cards are given by rank, and are taken to make no flush"
    return Reading(reading.least, reading.least), own[-1].line, why


def _names(claim: Fact, seat: Seat, script: Script) -> bool:
    is_in_prose = claim.how & PROSE or not script.is_in_rows
    return claim[:3:2] == ("hand", seat.name) and bool(is_in_prose) and not claim.how & (DOUBTFUL | TOSSED)


def _hands(meaning: Meaning, *, is_low: bool) -> Iterator[tuple[int, ...]]:
    """Five cards for each hand that has the name."""
    is_suited = meaning.kind.endswith("flush")
    for sets in sets_named(meaning) if is_low == (meaning.kind == "low") else ():
        others = [rank for rank in _RANKS if rank not in sets]
        for kickers in combinations(others, 5 - len(sets)) if len({*sets}) > 1 or len(sets) < 5 else ():
            yield tuple(4 * rank + (0 if is_suited else at % 4) for at, rank in enumerate((*sets, *kickers)))


def sets_named(meaning: Meaning) -> Iterator[Sequence[int]]:
    """Each way in which ranks can make the hand, without its kickers."""
    kind, given = meaning
    if kind == "low":
        yield from [given] * (len({*given}) == 5)
    elif kind.startswith("straight"):
        yield from (run for run in _RUNS if given[:1] in ((), run[:1]))
    elif kind in ("flush", "high_card"):
        runs = [{*run} for run in _RUNS]
        fives = combinations(reversed(_RANKS), 5)
        yield from (five for five in fives if given[:1] in ((), five[:1]) and {*five} not in runs)
    elif (sizes := _SETS.get(kind)) and len({*given}) == len(given) <= len(sizes):
        for rest in permutations([rank for rank in _RANKS if rank not in given], len(sizes) - len(given)):
            sets = [rank for rank, size in zip((*given, *rest), sizes, strict=True) for _ in range(size)]
            if kind != "two_pair" or not rest or sets[0] > sets[-1]:  # As in "kings up".
                yield sets
