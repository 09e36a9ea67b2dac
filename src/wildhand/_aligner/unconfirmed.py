"""The guesses on which a reading of sentences rests, where nothing in the text bears them out."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from wildhand._aligner.blame import AS_ROWS, misfit, whose
from wildhand._aligner.causes import Cause, any_with, has_cause
from wildhand._aligner.costs import finding
from wildhand._aligner.path import Path, Script
from wildhand._core.text import quoted
from wildhand._parts.history import Outcome
from wildhand._records.record import DOUBTFUL, GUESSED, ONE, PROSE, SEVERAL, TOSSED, WAGERS, Fact
from wildhand._table.results import Finding

_TOO_OFTEN = 3
_BOTH_CALL = re.compile(r"\bboth (?:\w+ )?call", re.IGNORECASE)


def unconfirmed(path: Path, found: Sequence[Finding], *, is_confirmed: bool) -> Iterator[Finding]:
    """A stated sum that `is_confirmed` bears out the pot, but not who wins it."""
    supplied = [each for each in found if has_cause(each, Cause.SUPPLIED)]
    yield from _supplied_turns(path, supplied, is_confirmed=is_confirmed)
    yield from _ignored_folds(path, supplied)
    yield from _lone_callers(path)
    if not _is_named_in(path.script, "win"):
        yield from _doubtful_folds(path, supplied)
        yield from _folded_too_late(path)
    if not _is_named_in(path.script, "win", "hand"):
        yield from _doubtful_owners(path)


def overruled(path: Path) -> Finding | None:
    """A told turn that was passed over, only for another to be made up for its player or its round."""
    gaps = {found.line for found in path.findings if found.code == "missing-betting"}
    folds = {found.line for found in path.findings if has_cause(found, Cause.FOLD)}
    calls = {found.line for found in path.findings if has_cause(found, Cause.CALL)}
    if call := _lost_last_call(path):
        return misfit(call.line, f"{quoted(call.text)} into the play")
    for fact in path.set_aside:
        is_replaced = fact.who and any_with(path.findings, Cause.FOLD | Cause.CALL, fact.who)
        is_replaced = is_replaced or (fact[:3] == ("call", fact.line, SEVERAL) and fact.line in folds)
        if is_replaced or (fact.amount and (fact.line in gaps or (fact.who == ONE and fact.line in calls))):
            return misfit(fact.line, f"{quoted(fact.text)} into the play")
    return None


def _lost_last_call(path: Path) -> Fact | None:
    """The call of the last bet, where the replay has that bet win with no call."""
    turns = [f for f in path.script.facts if f.kind in WAGERS - {"fold"} and not f.how & DOUBTFUL]
    is_a_call = [fact.kind for fact in turns[-2:]] in (["bet", "call"], ["raise", "call"])
    is_lost = is_a_call and any(fact[:2] == turns[-1][:2] for fact in path.set_aside)
    is_retold = is_lost and turns[-1].how & PROSE and not turns[-2].how & PROSE
    return turns[-1] if is_lost and not is_retold and path.machine.outcome is Outcome.UNCONTESTED else None


def _unsure(line: int, why: str) -> Finding:
    return finding(line, "unsure-reading", f"{why}; {AS_ROWS}")


def _is_named_in(script: Script, *kinds: str) -> bool:
    """Whether such a claim is of a player for whom it has more than a pronoun."""
    claims = (claim for claim in script.claims if claim.kind in kinds and claim.who in script.names)
    return any(
        c.who in (script.record.narrator, c.speaker) or str(c.who).lower() in c.text.lower() for c in claims
    )


def _supplied_turns(path: Path, supplied: Sequence[Finding], *, is_confirmed: bool) -> Iterator[Finding]:
    paid = [each for each in supplied if not has_cause(each, Cause.CHECK | Cause.BET)]
    # With enough turns supplied, a sum can be made to fit.
    is_bent = len(supplied) >= _TOO_OFTEN and supplied[0].line != supplied[-1].line
    is_bent &= len({each.line for each in paid}) > 1
    is_bent |= len({has_cause(each, Cause.ROUND) for each in paid}) > 1
    is_one_fold = (
        len(paid) == 1 and not has_cause(paid[0], Cause.CALL | Cause.ROUND) and path.machine.pot_complete
    )
    if paid and (is_bent or not (is_confirmed or is_one_fold)):
        yield _unsure(paid[0].line, f"no sum bears out that {paid[0].message}")
    # One player's checks, round after round, may only be mending a wrong seating.
    checks = Counter(each.message for each in supplied if has_cause(each, Cause.CHECK))
    for each in supplied:
        if checks[each.message] >= _TOO_OFTEN:
            yield _unsure(each.line, f"{each.message}, time after time")


def _ignored_folds(path: Path, supplied: Sequence[Finding]) -> Iterator[Finding]:
    """A sum bears out how many stayed, but not which of them."""
    script, live = path.script, [seat.name for seat in path.machine.live()]
    folds = [fact for fact in script.facts if fact.kind == "fold" and not fact.how & DOUBTFUL]
    has_too_many = len({f.who if f.word != "he" else f for f in folds}) > len(script.names) - len(live)
    calls = {each.line for each in supplied if has_cause(each, Cause.CALL)}
    for each in supplied:
        if has_cause(each, Cause.FOLD) and each.line in calls:
            yield _unsure(each.line, f"{each.message}, unless it was another who did")
    for fact in folds:
        is_still_in = fact.who in live and not _is_named_in(script, "win")
        if is_still_in or (fact.word == "he" and has_too_many and any_with(supplied, Cause.CALL)):
            yield _unsure(fact.line, "a player seems to fold here, and yet to stay in the hand")


def _lone_callers(path: Path) -> Iterator[Finding]:
    """That "both called" takes two, or else a player has been missed."""
    streets = [[entry for entry in log.entries if entry.kind in WAGERS] for log in path.machine.streets]
    crowded = {entry.line for turns in streets if len({e.seat for e in turns}) > 2 for entry in turns}
    lines = {entry.line for turns in streets for entry in turns if entry.kind == "call"} - crowded
    for fact in path.script.facts:
        if fact[:3:2] == ("call", SEVERAL) and fact.line in lines and _BOTH_CALL.search(fact.text):
            yield _unsure(fact.line, "two players seem to call here, but only one is found who can")


def _doubtful_folds(path: Path, supplied: Sequence[Finding]) -> Iterator[Finding]:
    """A fold in the last round that may be another player's."""
    script = path.script
    told = [fact for fact in script.facts if fact.kind in WAGERS and not fact.how & DOUBTFUL]
    last = [fact for fact in told if fact.line == told[-1].line]
    rounds = [log.entries for log in path.machine.streets if any(e.kind in WAGERS for e in log.entries)]
    last_out = [script.names[e.seat or 0] for log in rounds[-1:] for e in log if e.kind == "fold"]
    is_loose = any(fact.word == "he" or fact.kind == "fold" for fact in last)
    for each in supplied if is_loose else ():
        if each.line == last[0].line and any(has_cause(each, Cause.FOLD, name) for name in last_out):
            yield _unsure(each.line, f"{each.message}, unless other words stand for the name")
    turns = [entry for entry in path.machine.streets[-1].entries if entry.kind in WAGERS]
    if turns and not path.machine.live()[1:] and {entry.kind for entry in turns} <= {"check", "fold"}:
        bet = "bet", turns[-1].line, script.names[turns[-1].seat or 0]
        yield from (
            _unsure(f.line, f"{f.who} seems to bet and then fold") for f in script.facts if f[:3] == bet
        )


def _folded_too_late(path: Path) -> Iterator[Finding]:
    """A fold that is played as a muck may belong in the betting, or be no fold at all."""
    names, entries = path.script.names, path.machine.streets[-1].entries
    mucked = {("fold", entry.line, names[entry.seat or 0]) for entry in entries if entry.kind == "muck"}
    for before, fact in pairwise(path.script.facts):
        if fact[:3] not in mucked or not fact.how & PROSE:
            continue
        is_shown = before.cards[1:] and (before.who, before.group) == (fact.who, fact.group)
        is_shown = is_shown or any(
            f.who == fact.who and f.cards[4:] and f.line >= fact.line for f in path.script.facts
        )
        if is_shown or not fact.how & DOUBTFUL:
            yield _unsure(fact.line, f"{fact.who} seems to fold when the betting is over")


def _doubtful_owners(path: Path) -> Iterator[Finding]:
    facts, live = path.script.facts, [seat.name for seat in path.machine.live()]
    for fact in facts if live[1:] else ():
        # A hand that goes to whoever was named last is in doubt only if a rival's has no name either.
        rivals = (f for f in facts if f.how & GUESSED and f.cards[1:] and f.who not in (fact.who, f.speaker))
        if (
            fact.how & TOSSED
            and fact.cards
            and fact.who in live
            and (not fact.cards[1:] or any(f.who in live for f in rivals))
        ):
            yield finding(fact.line, "unsure-reading", whose(fact.cards))
