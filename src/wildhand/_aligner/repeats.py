"""A round that is told only as "the same again", or as one of several in a sentence."""

import re
from collections.abc import Iterator
from itertools import takewhile

from wildhand._aligner import costs
from wildhand._aligner.blame import misfit
from wildhand._aligner.causes import Cause
from wildhand._aligner.path import EVERYONE, Path
from wildhand._core.text import quoted
from wildhand._machine import Machine
from wildhand._parts.history import Entry
from wildhand._parts.moves import RAISING, Ask, Move
from wildhand._records.exact import street_key
from wildhand._records.record import BY, DOUBTFUL, WAGERS, Fact
from wildhand._table.objections import objection
from wildhand._table.results import Finding

_ONLY_AGAIN = re.compile(
    r"(?:same|identical) (?:again|betting|action)|betting (?:the )?(?:same|as)", re.IGNORECASE
)
_Rise = tuple[set[int], int | None]  # Who may bet or raise, and to what.
_COPIED = ("check", "call", *RAISING)


def repeated_round(path: Path) -> Iterator[Path]:
    """The round before or the one to come, played here too, where such words stand beside it."""
    script = path.script
    if not script.agains:
        return
    turns = [at for at, fact in enumerate(script.facts) if fact.kind in WAGERS]
    last = max((at for at in turns if at < path.at), default=0)
    following = min((at for at in turns if at >= path.at), default=script.size)
    passed = [at for at in script.agains if last < at < path.at and _ONLY_AGAIN.match(script.facts[at].text)]
    for at in passed[-1:] or script.agains:
        words = script.facts[at]
        beside = [n for n in turns if script.facts[n].group == words.group]
        is_checked = bool(beside) and all(script.facts[n].kind == "check" for n in beside)
        is_between = last < at < following or last in beside
        if following in beside and following > path.at and not is_checked and not words.how & DOUBTFUL:
            rises = _rises_to_come(path, beside)
        elif is_between or (is_checked and following in beside and script.seats[following] == EVERYONE):
            last_round = [] if is_checked else _last_round(path, words.word)
            rises = [({e.seat or 0}, e.total) for e in last_round if e.kind in RAISING]
            rises = rises if is_checked or last_round else None
        else:
            continue
        if rises is not None and (child := _played(path, words, rises)):
            yield child
        return


def untold_round(path: Path) -> Iterator[Path]:
    """The round before once more, near words such as "each time". Only a sum can bear it out."""
    script, last_round = path.script, _last_round(path, "")
    rises = [({entry.seat or 0}, entry.total) for entry in last_round if entry.kind in RAISING]
    if script.is_in_rows or not rises or not (script.ends_with_a_sum or script.has_a_result):
        return
    since = [*takewhile(_is_no_turn, reversed(script.facts[: path.at]))]
    around = [*since, *takewhile(_is_no_turn, script.facts[path.at :])]
    is_told = path.fact.kind in WAGERS and any(fact.kind in ("cards", "street") for fact in since)
    lines = {path.line, path.fact.line, *(fact.line for fact in around)}
    is_repeated = any(script.facts[at].line in lines for at in script.agains)
    if is_told or not is_repeated or any(fact.kind == "check" for fact in around):
        return
    why = f"the betting for {path.machine.streets[-1].name} must have been as in the round before"
    if child := _played(path, Fact("again", path.line), rises):
        child.cost += costs.UNTOLD_ROUND
        yield child.report(path.line, "inferred", why, cause=Cause.ROUND)


def _is_no_turn(fact: Fact) -> bool:
    return fact.kind not in WAGERS or bool(fact.how & DOUBTFUL)


def _rises_to_come(path: Path, turns: list[int]) -> list[_Rise] | None:
    """The bets of a sentence such as "After each, Al bet 2 and Bo called", below those rounds' cards."""
    told = [(path.script.facts[at], path.script.seats[at]) for at in turns]
    others = {*range(len(path.script.names))} - {
        seat for fact, seat in told if fact.kind in ("check", "call")
    }
    rises = [({seat} if seat >= 0 else others, f.amount) for f, seat in told if f.kind in (*RAISING, "put")]
    rises = rises or [(others, fact.amount) for fact, _ in told if fact.kind == "call"][:1]
    is_plain = all(total for _, total in rises) and not any(f.kind == "fold" or f.how & BY for f, _ in told)
    return rises if rises and is_plain else None


def unplayed_repeat(path: Path, machine: Machine) -> Finding | None:
    """A finding for a sentence such as "Same betting.", in the thick of the play, that brought no turn."""
    lines = {e.line or 0 for log in machine.streets for e in log.entries if e.kind in _COPIED}
    for words in map(path.script.facts.__getitem__, path.script.agains if lines else ()):
        is_inside = min(lines) < words.line and (words.line < max(lines) or not machine.pot_complete)
        if _ONLY_AGAIN.match(words.text) and words.line not in lines and is_inside:
            return misfit(words.line, f"{quoted(words.text)} into the play")
    return None


def _last_round(path: Path, street: str) -> list[Entry]:
    """Of the street that is named, if it has been played."""
    named = [log for log in path.machine.streets[:-1] if street_key(log.name) in street.split("|")]
    entries = [entry for log in named or path.machine.streets for entry in log.entries][::-1]
    start = next((at for at, entry in enumerate(entries) if entry.kind in _COPIED), len(entries))
    turns = takewhile(lambda entry: entry.kind in (*_COPIED, "fold", "comment"), entries[start:])
    return [entry for entry in turns if entry.kind in _COPIED][::-1]


def _played(path: Path, words: Fact, rises: list[_Rise]) -> Path | None:
    child = path.fork(costs.RETOLD if not words.how & DOUBTFUL else costs.FINDINGS["inferred"][1])
    machine, rounds = child.machine, path.machine.betting_rounds
    while (request := machine.request) and request.ask is Ask.BET and machine.betting_rounds == rounds:
        move = Move("call" if request.price else "check", request.seat, line=words.line)
        if rises and request.seat in rises[0][0]:
            move = move._replace(kind="raise" if request.price else "bet", amount=rises.pop(0)[1])
        found = move.kind in request.kinds and objection(machine, move)
        if move.kind not in request.kinds or (
            found and (found.kind != "limit" or path.script.record.checks_limits)
        ):
            return None
        child.play(move)
    return None if rises else child
