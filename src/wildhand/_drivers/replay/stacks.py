"""The stacks that sentences give above the play. They matter only to a player who goes all in."""

import re
from collections.abc import Sequence

from wildhand._drivers.replay.passages import Passage
from wildhand._records.items import Item
from wildhand._records.mentions import Kind
from wildhand._records.record import ALL_IN, ONE, SEVERAL, WAGERS, Fact
from wildhand._records.roster import NARRATOR

_ROUGHLY = re.compile(r"~|\b(?:about|around|roughly|or so)\b|[0-9](?:ish|\+)", re.IGNORECASE)
_OF_A_STACK = ("stack", "stacks", "behind", "deep", "effective", "eff")
_BEFORE_A_STACK = ("have", "with", "(")
_FOR_ALL = ("effective", "eff", "each", "apiece")


def told_stacks(
    passage: Passage, facts: Sequence[Fact], players: Sequence[str], narrator: str
) -> dict[str, int]:
    all_in = {fact.who for fact in facts if fact.how & ALL_IN}
    stacks = _stacks(passage, facts, narrator) if all_in else {}
    names = [name for name in players if name in all_in or (ONE in all_in and name != narrator)]
    return {name: stack for name in names if (stack := stacks.get(name, stacks.get(SEVERAL)))}


def _stacks(passage: Passage, facts: Sequence[Fact], narrator: str) -> dict[str, int]:
    """By name, or for `SEVERAL` if all have the same."""
    first = next((fact for fact in facts if fact.kind in WAGERS), None)
    stacks: dict[str, int] = {}
    for sentence, items in passage.sentences:
        if not first or sentence.line > first.line or sentence.text == first.text:
            break
        who = SEVERAL
        for at, item in enumerate(() if _ROUGHLY.search(sentence.text) else items):
            if item.kind in ("who", "owner") and item.word != ONE:
                who = narrator if item.word == NARRATOR else item.word
            elif item.kind == "sum" and not sentence.hedges[item.at] and _is_a_stack(items, at):
                is_for_all = any(each.word in _FOR_ALL for each in items[at + 1 : at + 2])
                stacks.setdefault(SEVERAL if is_for_all else who, item.amount)
    return stacks


def _is_a_stack(items: Sequence[Item], at: int) -> bool:
    near = [*items[max(at - 1, 0) : at], *items[at + 1 : at + 2]]
    if any(each.means(Kind.TERM) or each.means(Kind.POSITION) or each.word == "/" for each in near):
        return False
    is_bracketed = at > 0 and items[at - 1].kind == "who" and items[at].at > items[at - 1].at + 1
    is_led = at > 0 and items[at - 1].word in _BEFORE_A_STACK and not items[at].means(Kind.NUMBER)
    return is_bracketed or is_led or any(each.word in _OF_A_STACK for each in items)
