"""What a hand is worth when sentences give its name, or its ranks, in place of all its cards."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from wildhand._aligner.causes import Cause, caused
from wildhand._aligner.costs import finding
from wildhand._aligner.path import Script
from wildhand._core.cards import ACE, RANKS, UNKNOWN, card_text, is_known, rank_of
from wildhand._core.text import possessive, quoted
from wildhand._machine import Machine, Seat
from wildhand._parts.cardsets import whole_rank
from wildhand._parts.history import Outcome
from wildhand._parts.shares import Ranked
from wildhand._records.hand_names import Meaning, meanings_of
from wildhand._records.record import DOUBTFUL, PROSE, TOSSED, Fact
from wildhand._scoring.ranking import named
from wildhand._table.judge import Judge
from wildhand._table.readings import Reading
from wildhand._table.results import Finding

_RANKS = range(ACE + 1)
_SETS = {
    "pair": (2,),
    "two_pair": (2, 2),
    "three_of_a_kind": (3,),
    "full_house": (3, 2),
    "four_of_a_kind": (4,),
    "five_of_a_kind": (5,),
}
_RUNS = [tuple((top - below) % len(_RANKS) for below in range(5)) for top in _RANKS[RANKS.index("5") :]]
_A_BARE_PLURAL = re.compile(r"\w+s")
_Told = tuple[Reading, int, str]  # With the line and the reason for a note.


def judge_by_names(script: Script, machine: Machine) -> tuple[Judge, list[Finding]]:
    """A judge who takes such hands as they are told, if that decides a showdown which the cards do not."""
    plain, live = Judge(machine), machine.live()
    has_sentences = not script.is_in_rows or any(claim.how & PROSE for claim in script.claims)
    is_a_showdown = machine.outcome is Outcome.SHOWDOWN and machine.rules.shares
    if not (has_sentences and is_a_showdown and _is_in_doubt(machine, plain)):
        return plain, []
    told, notes = dict[Seat, list[Reading]](), list[Finding]()
    for seat in live:
        readings = told[seat] = [*plain.readings(seat)]
        for number, reading in enumerate(readings):
            if reading.is_certain or not _may_be_told_so(script, machine, seat, number):
                continue
            by_name = _by_name(script, machine, seat, number, reading)
            if found := by_name or _by_ranks(script, machine, seat, number, reading):
                readings[number], line, why = found
                # A bare "aces" may be two of a player's cards, and not the whole hand.
                is_firm = by_name and not _A_BARE_PLURAL.fullmatch(readings[number].name or "")
                cause = Cause.NAMED_HAND if is_firm else Cause.NAMED_HAND | Cause.NEEDS_A_WINNER
                notes.append(caused(finding(line, "inferred", why), cause))
    judge = Judge(machine, told)
    return (plain, []) if _is_in_doubt(machine, judge) else (judge, notes)


def _is_in_doubt(machine: Machine, judge: Judge) -> bool:
    return bool(machine.judge({seat: judge.readings(seat) for seat in machine.live()})[1])


def _may_be_told_so(script: Script, machine: Machine, seat: Seat, number: int) -> bool:
    """Not if the text means to give every card, and so has lost some."""
    suited = [fact for fact in _cards_of(script, seat) if all(map(is_known, fact.cards))]
    lacks_one = [card for card in (*seat.cards, *machine.board) if not is_known(card)] == [UNKNOWN]
    is_meant = lacks_one or (suited[1:] and len(suited[0].cards) == len(seat.cards))
    return isinstance(machine.rules.shares[number].scorer, Ranked) and not is_meant


def _cards_of(script: Script, seat: Seat) -> list[Fact]:
    return [fact for fact in script.facts if fact.kind == "cards" and fact.who == seat.name]


def _by_name(script: Script, machine: Machine, seat: Seat, number: int, reading: Reading) -> _Told | None:
    share, cards = machine.rules.shares[number], (*seat.cards, *machine.board)
    is_low = _is_low(machine, number)
    plain = [
        card_text(card) for card in cards if card != UNKNOWN and not whole_rank(rank_of(card)) & seat.wild
    ]
    untold = seat.cards.count(UNKNOWN)
    free = len(cards) - len(plain) - untold + min(untold, share.uses.own or untold)
    own = (claim for claim in script.claims if claim.kind == "hand" and claim.who == seat.name)
    for claim in reversed([claim for claim in own if not claim.how & (DOUBTFUL | TOSSED)]):
        meanings = [meaning for meaning in meanings_of(claim.word) if can_make(meaning, plain, free)]
        hands = (hand for meaning in meanings for hand in _hands(meaning, is_low=is_low))
        scores = [machine.program.score(number, hand, 0) for hand in hands]
        if scores := [score for score in scores if reading.least <= score <= reading.most]:
            why = f"{possessive(seat.name)} cards are not all given, so {quoted(claim.word)} is taken as told"
            return Reading(min(scores), max(scores), claim.word), claim.line, why
    return None


def _by_ranks(script: Script, machine: Machine, seat: Seat, number: int, reading: Reading) -> _Told | None:
    own = [fact for fact in _cards_of(script, seat) if fact.how & PROSE or not script.is_in_rows]
    if not own or UNKNOWN in (*seat.cards, *machine.board) or machine.wild_is_in_doubt or seat.wild:
        return None
    why = f"{possessive(seat.name)} cards are given by rank, and are taken to make no flush"
    plain = reading.most - 1 if _is_low(machine, number) else reading.least
    return Reading(plain, plain + 1), own[-1].line, why  # A span, so that it is not taken as certain.


def _is_low(machine: Machine, number: int) -> bool:
    scorer = machine.rules.shares[number].scorer
    return isinstance(scorer, Ranked) and named(scorer.ranking)._is_low


def can_make(meaning: Meaning, plain: Sequence[str], free: int) -> bool:
    """Whether some cards hold the hand, with so many more that are wild or not given."""
    if meaning.kind in ("total", "high_card") or (meaning.kind == "low" and len({*meaning.values}) != 5):
        return True
    suits = Counter(card[1:] for card in plain)
    most = max((count for suit, count in suits.items() if suit != "?"), default=0)
    if meaning.kind.endswith("flush") and most + suits["?"] + free < 5:
        return False
    ranks = Counter(RANKS.find(card[0]) for card in plain)
    return meaning.kind == "flush" or any((Counter(each) - ranks).total() <= free for each in _sets(meaning))


def _hands(meaning: Meaning, *, is_low: bool) -> Iterator[tuple[int, ...]]:
    """Five cards for each hand that has the name."""
    is_suited = meaning.kind.endswith("flush")
    for sets in _sets(meaning) if is_low == (meaning.kind == "low") else ():
        others = [rank for rank in _RANKS if rank not in sets]
        for kickers in combinations(others, 5 - len(sets)) if len({*sets}) > 1 or len(sets) < 5 else ():
            yield tuple(4 * rank + (0 if is_suited else at % 4) for at, rank in enumerate((*sets, *kickers)))


def _sets(meaning: Meaning) -> Iterator[Sequence[int]]:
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
