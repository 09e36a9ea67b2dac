"""The stacks that sentences give above the play. They matter only where somebody goes all in."""

import re
from collections.abc import Sequence

from wildhand._drivers.replay.passages import Passage
from wildhand._parts.rules import Rules
from wildhand._records.items import Item
from wildhand._records.mentions import Kind
from wildhand._records.record import ALL_IN, DOUBTFUL, ONE, SEVERAL, WAGERS, Fact
from wildhand._records.roster import NARRATOR

_ROUGHLY = re.compile(r"about|around|roughly|over|nearly|maybe|like")
_FOR_ALL = ("effective", "eff", "each", "apiece", "stacks")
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
    """A large sum with no verb, above the first turn, is no bet."""
    first = _first_turn(facts)
    end = facts.index(first) if first and rules.stakes.blinds and first.kind != "call" else 0
    least = _LEAST * rules.stakes.big * 2
    return [f for at, f in enumerate(facts) if not (at < end and f.kind == "put" and (f.amount or 0) > least)]


def _first_turn(facts: Sequence[Fact]) -> Fact | None:
    return next((fact for fact in facts if fact.kind in WAGERS - {"put"} and not fact.how & DOUBTFUL), None)


def _is_a_stack(items: Sequence[Item], at: int, rules: Rules) -> bool:
    before, after = items[max(at - 1, 0) : at], items[at + 1 : at + 2]
    is_other = any(each.means(Kind.TERM) or each.word == "/" for each in (*before, *after))
    is_other |= any(each.means(Kind.CLAIM) for each in items[max(at - 2, 0) : at + 2])
    is_rough = any(_ROUGHLY.fullmatch(each.word) for each in before) or any(
        each.word == "+" for each in after
    )
    is_large = items[at].kind == "sum" and items[at].amount >= _LEAST * rules.stakes.big
    return is_large and not (is_other or is_rough)
