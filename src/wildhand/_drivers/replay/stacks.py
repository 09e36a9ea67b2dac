"""The stacks that sentences give above the play. They matter only where somebody goes all in."""

from collections.abc import Sequence
from itertools import takewhile
from math import inf

from wildhand._drivers.replay.passages import Passage
from wildhand._parts.rules import Rules
from wildhand._records.items import Item
from wildhand._records.mentions import Kind
from wildhand._records.record import ALL_IN, BOARD, DOUBTFUL, ONE, SEVERAL, WAGERS, Fact
from wildhand._records.roster import NARRATOR

_ROUGHLY = ("about", "around", "roughly", "nearly", "maybe", "like")
_FOR_ALL = ("effective", "eff", "each", "apiece", "stacks")
_BEFORE_A_STACK = ("have", "get", "got", "with", "just", "only", "stack", "stacks", "(", ")", ",", ":", "-")
_AFTER_A_STACK = (*_FOR_ALL, "stack", "behind", "deep", "left")
_TURNS = WAGERS | {"raise-to", "min-raise", "fold-around"}
_LEAST = 4  # Big bets. A smaller sum is a blind, an ante or a limit.


def told_stacks(passage: Passage, facts: Sequence[Fact], rules: Rules, narrator: str) -> dict[str, int]:
    """By name, or for `SEVERAL` if all have the same."""
    first = _first_turn(facts) if any(fact.how & ALL_IN for fact in facts) else None
    stacks, who = dict[str, int](), SEVERAL
    for sentence, items in passage.sentences:
        if not first or sentence.line > first.line:
            break
        who = who if sentence.mentions[0].column > 1 else SEVERAL
        for at, item in enumerate(items):
            if item.kind == "verb" and item.word in _TURNS and sentence.text == first.text:
                return stacks
            if item.kind in ("who", "owner") and item.word != ONE:
                who = narrator if item.word == NARRATOR else item.word
            elif _is_a_stack(items, at, rules) and not sentence.hedges[item.at]:
                is_for_all = any(each.word in _FOR_ALL for each in items[at + 1 : at + 2])
                is_of_stacks = any(each.word in _FOR_ALL or each.word == "deep" for each in items)
                if who != SEVERAL or is_of_stacks:
                    stacks.setdefault(SEVERAL if is_for_all else who, item.amount)
    return stacks


def without_stacks(facts: list[Fact], rules: Rules) -> list[Fact]:
    """A sum with no verb, above the first turn, is no bet if it is more than the first raise."""
    first = _first_turn(facts)
    end = facts.index(first) if first and rules.stakes.blinds else 0
    preflop = takewhile(lambda fact: fact.who != BOARD, facts[end:])
    least = next((fact.amount for fact in preflop if fact.kind in ("bet", "raise") and fact.amount), inf)
    return [f for at, f in enumerate(facts) if not (at < end and f.kind == "put" and (f.amount or 0) > least)]


def _first_turn(facts: Sequence[Fact]) -> Fact | None:
    return next((fact for fact in facts if fact.kind in WAGERS - {"put"} and not fact.how & DOUBTFUL), None)


def _is_a_stack(items: Sequence[Item], at: int, rules: Rules) -> bool:
    before, after = items[max(at - 1, 0) : at], items[at + 1 : at + 2]
    is_other = any(each.means(Kind.TERM) or each.word == "/" for each in (*before, *after))
    is_other |= any(each.means(Kind.CLAIM) for each in items[max(at - 2, 0) : at + 2])
    is_rough = any(each.word in (*_ROUGHLY, "+") for each in (*before, *after))
    is_marked = any(
        each.word in _BEFORE_A_STACK or each.kind in ("who", "aside") or each.means(Kind.POSITION)
        for each in before
    )
    is_marked |= any(each.word in _AFTER_A_STACK for each in after)
    is_large = items[at].kind == "sum" and items[at].amount >= _LEAST * rules.stakes.big
    return is_large and is_marked and not (is_other or is_rough)
