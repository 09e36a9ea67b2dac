"""Facts in the order of play, without the talk before it and after it."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice, takewhile

from wildhand._records.record import (
    CLAIMS,
    DOUBTFUL,
    EXCHANGES,
    ONE,
    PROSE,
    SEVERAL,
    SHOWN,
    TO,
    WAGERS,
    Fact,
)
from wildhand._records.roster import NARRATOR

_RESULT = re.compile(r"\b(?:beat|beats|defeat\w+|good for|pot)\b", re.IGNORECASE)
_IN_A_SENTENCE = 9  # Facts.
_BESIDE_SUMS = ("street", "cards", "again", "vague")
_IN_OR_OUT = ("in", "out", "stay")


def in_the_order_of_play(facts: list[Fact], start: int) -> list[Fact]:
    """`start` is the line at which the play seems to."""
    facts = _within_the_play(_with_a_round_for_each_sum(_in_their_time(facts, start)))
    return _with_the_draw_in_its_place(_with_each_draw_once(_with_each_declaration_once(facts)))


def _with_each_declaration_once(facts: list[Fact]) -> list[Fact]:
    """Loose words give a declaration only for a named player who has no other."""
    declared = {fact.who for fact in facts if fact.kind == "declare" and not fact.how & DOUBTFUL}
    kept = []
    for fact in facts:
        if not (fact.kind == "declare" and fact.how & DOUBTFUL and fact.who in (ONE, SEVERAL, *declared)):
            kept.append(fact)
            declared |= {fact.who} if fact.kind == "declare" else set()
    return kept


def _in_their_time(facts: list[Fact], start: int) -> list[Fact]:
    """Sentences before any card is dealt introduce the players, and those after the winner look back."""
    first = min(
        [start - 1, *(fact.line for fact in facts if fact.kind == "cards" and not fact.how & DOUBTFUL)]
    )
    busy = Counter(
        f.line
        for f in facts
        if f.kind in WAGERS and not f.how & DOUBTFUL and f.who not in (ONE, SEVERAL, NARRATOR)
    )
    headings = (
        f.line
        for f in facts
        if f.kind == "street"
        and not f.how & PROSE
        and any(g.group == f.group and g.kind in WAGERS for g in facts)
    )
    forced = (
        f.line for f in facts if f.kind == "bring-in" and not f.how & DOUBTFUL and f.who not in (ONE, SEVERAL)
    )
    first = min([first, *headings, *forced, *(line for line, turns in busy.items() if turns > 2)])
    facts = [
        f
        for f in facts
        if not (f.line < first and f.how & PROSE and (f.kind in WAGERS or f.kind in EXCHANGES))
    ]
    turns = [at for at, fact in enumerate(facts) if fact.kind in WAGERS and not fact.how & DOUBTFUL]
    ends = (
        at
        for at, f in enumerate(facts)
        if f.kind == "win" and not f.how & DOUBTFUL and turns and at > turns[len(turns) * 2 // 3]
    )
    end, last = next(ends, len(facts)), max(turns, default=len(facts))
    if end > last and end < len(facts):
        facts = [
            f
            for f in facts
            if f.kind not in WAGERS
            or not f.how & DOUBTFUL
            or f.group <= facts[end].group + 2 * (f.kind == "put")
        ]
    for at, fact in enumerate(facts):
        is_apart = at > end and (fact.group > facts[end].group + 1 or fact.line > facts[end].line + 1)
        is_a_musing = is_apart and fact.kind == "win" and not fact.amount
        if fact.kind == "keep" and at > last and any(f.kind == "draw" for f in facts[:last]):
            facts[at] = fact._replace(kind="cards", faces=(None,) * len(fact.cards), how=fact.how | SHOWN)
        elif fact.kind == "draw" and at > last and any(f.kind == "draw" for f in facts[:last]):
            facts[at] = fact._replace(kind="vague")
        elif at > end and fact.how & PROSE and (fact.kind in WAGERS or fact.kind in EXCHANGES or is_a_musing):
            facts[at] = fact._replace(how=fact.how | DOUBTFUL)
    return facts


def _with_a_round_for_each_sum(facts: list[Fact]) -> list[Fact]:
    """As in "I bet every street and both call: 10c on fourth, 15c on fifth"."""
    for start, bet in enumerate(facts):
        if bet.kind == "bet" and bet.amount is None:
            own = [fact for fact in facts[start : start + _IN_A_SENTENCE] if fact.group == bet.group]
            end = start + len(own)
            if rounds := _rounds_of_sums(own, islice(facts, end, None)):
                kept = [fact for each in rounds for fact in each if fact.kind not in ("street", "again")]
                return [*facts[:start], *kept, *facts[end + len(rounds) :]]
    return facts


def _rounds_of_sums(own: list[Fact], rest: Iterable[Fact]) -> list[list[Fact]]:
    """The facts after a bet with no size, with that bet and its calls in place of each sum."""
    bet, calls = own[0], [fact for fact in own if fact.kind == "call"]
    told = list(takewhile(lambda f: f.group <= bet.group + 1 and f.kind in ("put", *_BESIDE_SUMS), rest))
    is_each = calls and any(f.kind == "again" for f in own) and sum(f.kind == "put" for f in told) > 1
    return [[bet._replace(amount=f.amount), *calls] if f.kind == "put" else [f] for f in told if is_each]


def _within_the_play(facts: list[Fact]) -> list[Fact]:
    """What stands before the play or after it means something else: a sum is no bet, and a win is a boast."""
    firm = [
        at
        for at, f in enumerate(facts)
        if not f.how & DOUBTFUL
        and f.who
        and (f.kind in WAGERS or f.kind in EXCHANGES or f.kind in ("cards", "play", "in", "out"))
    ]
    named = [at for at in firm if facts[at].who not in (ONE, SEVERAL) or facts[at].kind == "check"]
    turns = [at for at in firm if facts[at].kind != "cards"]
    last_turn = max((at for at in turns if facts[at].kind != "put"), default=len(facts))
    paid = next((at for at, f in enumerate(facts) if f.kind in ("pot", "win") and at > last_turn), len(facts))
    answered = {f.group for f in facts if f.kind in ("call", "raise", "fold")}
    if not named:
        return []
    told = (f for f in facts if f.kind in ("win", "cards") or (f.kind in WAGERS and not f.how & DOUBTFUL))
    kept, last_told = [], max((f.line for f in told if f.who), default=0)
    holders = {ONE, *(fact.who for fact in facts if fact.cards)}
    start, busy = facts[named[0]].line, Counter(fact.line for fact in facts if fact.kind in WAGERS)
    while busy[start - 1] > 1:
        start -= 1
    for at, fact in enumerate(facts):
        is_a_turn = fact.kind in (*WAGERS, "in", "out", "muck") and fact.line >= start - 2 * (
            fact.kind in _IN_OR_OUT
        )
        if (
            at < named[0]
            and (fact.how & PROSE or fact.who in (ONE, SEVERAL))
            and fact.kind not in ("post", "street", "comment", "again")
            and not (fact[:3:2] == ("check", SEVERAL) and not fact.how & DOUBTFUL and fact.line > 2)
            and not (is_a_turn and (fact.kind != "put" or busy[fact.line] > 1) and fact.line > 1)
        ):
            if fact.kind == "pot":
                kept.append(fact._replace(kind="sum", word="pot", how=fact.how | DOUBTFUL))
            elif (
                fact.kind == "cards"
                and fact.who != SEVERAL
                and (fact.line > 1 or bool(fact.speaker) or not fact.how & DOUBTFUL)
            ):
                kept.append(fact)
        elif (
            fact.kind == "street"
            and at < named[0]
            and (fact.how & PROSE or fact.group < facts[named[0]].group - 3)
        ):
            continue
        elif (
            fact.kind in ("win", "hand")
            and fact.how & PROSE
            and turns
            and at < turns[-1]
            and facts[turns[-1]].kind != "muck"
        ):
            is_retold = all(facts[later].how & PROSE for later in turns if later > at) and fact.amount
            kept += [fact._replace(how=fact.how | DOUBTFUL)] * bool(is_retold)
        elif fact.kind == "hand" and fact.how & PROSE and fact.line > last_told and fact.who in holders:
            continue
        elif fact.kind == "put" and at > paid:
            kept.append(fact._replace(kind="sum", how=PROSE | fact.how & DOUBTFUL))
        elif (
            fact.kind == "put"
            and fact.how & DOUBTFUL
            and at > (turns or named)[-1]
            and not (
                (fact.how & TO and fact.line <= facts[(turns or named)[-1]].line) or fact.group in answered
            )
        ):
            is_of_the_result = any(
                f.kind in CLAIMS for f in facts if f.group == fact.group
            ) or _RESULT.search(fact.text)
            kept.append(fact._replace(kind="sum", how=PROSE | DOUBTFUL * (not is_of_the_result)))
        else:
            kept.append(fact)
    return kept


def _with_each_draw_once(facts: list[Fact]) -> list[Fact]:
    """A sentence may give everyone's count, and a later one a player's cards."""
    for at, count in enumerate(facts):
        if count.kind == "draw" and count.how & PROSE and count.who != ONE:
            later = list(takewhile(lambda fact: fact.kind not in WAGERS, islice(facts, at + 1, None)))
            alike = [fact for fact in later if fact.kind == "draw" and fact.amount == count.amount]
            if count.who == SEVERAL and alike:
                return [*facts[:at], count._replace(how=count.how | DOUBTFUL), *facts[at + 1 :]]
            own = [fact for fact in later if fact.who == count.who and fact.group > count.group]
            if any(fact.kind == "draw" and fact.amount == count.amount for fact in own):
                return [*facts[:at], *own, *(fact for fact in facts[at + 1 :] if fact not in own)]
    return facts


def _with_the_draw_in_its_place(facts: list[Fact]) -> list[Fact]:
    """A table of the draw may stand above the betting on both sides of it."""
    bet = next((at for at, fact in enumerate(facts) if fact.kind in WAGERS and not fact.how & DOUBTFUL), 0)
    after = next(
        (at for at, fact in enumerate(facts) if fact.kind == "street" and fact.amount and at > bet), 0
    )
    drawing, moved = set(), []
    for fact in facts[: bet if after else 0]:
        drawing |= {fact.who} if fact.kind in EXCHANGES else set()
        moved += [fact] * (fact.who in drawing)
    return [fact for fact in facts[:after] if fact not in moved] + moved + facts[after:]
