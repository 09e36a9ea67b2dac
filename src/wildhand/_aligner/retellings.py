"""Sentences that only go over what rows have told, or are about to."""

import re
from collections.abc import Sequence
from itertools import groupby, takewhile

from wildhand._records.record import BOARD, DOUBTFUL, NEW, ONE, PROSE, SEVERAL, WAGERS, Fact, is_in_rows

SAME_TURN = {
    "bet": ("bet", "raise", "bring-in"),
    "raise": ("raise", "bet"),
    "complete": ("bet", "raise", "call"),
    "stay": ("call", "check", "in", "pass", "pay", "discard"),
    "in": ("call", "in", "check"),
    "put": ("call", "bet", "raise", "bring-in", "blind", "ante", "pay"),
    "pay": ("pay", "call", "ante", "blind"),
    "all-in": ("call", "bet", "raise"),
    "fold": ("fold", "out", "muck", "beaten"),
    "out": ("fold", "out", "beaten"),
    "muck": ("fold", "out", "muck"),
    "pass": ("pass", "check", "fold", "give"),
    "bring-in": ("bring-in", "bet"),
    **dict.fromkeys(("keep", "discard", "draw", "stand"), ("discard", "hit", "pass")),
}
_PAST = re.compile(r"(?<!get )(?<!gets )(?<!is )(?<!are )\b(?:called|checked|folded|raised)\b")
_STUD_ROW = 6  # Cards, before the last.


def without_retellings(facts: list[Fact]) -> list[Fact]:
    turns = [fact for fact in facts if fact.kind in WAGERS and not fact.how & DOUBTFUL]
    if all(fact.how & PROSE for fact in turns):
        return _without_a_look_back(facts, turns)
    rows = [fact for fact in facts if fact.kind == "cards" and not fact.how & (PROSE | NEW)]
    by_ones = {fact.who for fact in facts if fact.kind == "hit" and not fact.how & PROSE}
    rows = [row for row in rows if row.who not in by_ones]
    facts = [f for f in facts if not (f.kind == "cards" and f.how & PROSE and _are_in_rows(f, rows))]
    if not is_in_rows(turns):
        return facts
    runs = [list(run) for _, run in groupby(facts, lambda f: bool(f.how & PROSE) or f.kind == "vague")]
    return [
        fact
        for before, run in zip([[], *runs], runs, strict=False)
        for fact in ([f for f in run if f.kind not in (*WAGERS, "vague")] if _goes_over(run, before) else run)
    ]


def _goes_over(run: Sequence[Fact], before: Sequence[Fact]) -> bool:
    """Whether most of the turns in some sentences are in the rows above them, as are all their bets."""
    turns = [f for f in run if f.kind in WAGERS and f.how & PROSE and not f.how & DOUBTFUL]
    again = [turn for turn in turns if any(_is_the_same(turn, row) for row in before)]
    is_new = any(turn.kind in ("bet", "raise") and turn not in again for turn in turns)
    return len(again) > 2 and 2 * len(again) > len(turns) and not is_new and run[0].line > before[-1].line


def _is_the_same(turn: Fact, row: Fact) -> bool:
    is_alike = row.kind in (turn.kind, *SAME_TURN.get(turn.kind, ()))
    is_as_much = turn.kind not in ("bet", "raise") or turn.amount in (None, row.amount)
    return is_alike and is_as_much and turn.who in (row.who, ONE, SEVERAL)


def _without_a_look_back(facts: list[Fact], turns: Sequence[Fact]) -> list[Fact]:
    """Play that is told in the present may be summed up in the past."""
    last = [turn for turn in turns if turn.group == turns[-1].group]
    before = (
        list(takewhile(lambda fact: fact.kind in WAGERS, facts[: facts.index(last[0])][::-1])) if last else []
    )
    is_past = bool(before) and _PAST.search(last[0].text) and not any(_PAST.search(f.text) for f in before)
    if is_past and all(any(_is_the_same(turn, other) for other in before) for turn in last):
        return [fact for fact in facts if fact not in last]
    return facts


def _are_in_rows(fact: Fact, rows: Sequence[Fact]) -> bool:
    """Whether a row of the player's cards above the sentence grows into one below it."""
    above = [row.cards for row in rows if row.who == fact.who != BOARD and row.line < fact.line]
    below = [row.cards for row in rows if row.who == fact.who and row.line > fact.line]
    if not (above and below and above[-1][-1] in below[0]):
        return False
    grows = len(below[0]) > len(above[-1]) or len(below[-1]) > len(above[-1]) >= _STUD_ROW
    return grows or (not fact.how & NEW and below[0] == above[-1])
