"""Facts that prose may give: who deals, the ante and the stakes.

Articles also recall other nights and describe other ways to play. So a sentence that supposes or generalises
gives nothing, one in the past gives way to one in the present, and otherwise the nearest to the betting wins.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from wildhand._core.money import money_text
from wildhand._errors import WildhandError
from wildhand._formats.notation.names import Roster
from wildhand._formats.notation.settings import PAIR, limit_in, pair_text
from wildhand._formats.notation.statements import Prose
from wildhand._formats.notation.words import AMOUNT, pattern, read_amount

_SENTENCES = re.compile(r"(?<=[.!?;]) ")
_ALTERNATIVE = pattern(r"\b(?:instead of|rather than|as opposed to|not|unlike)\b[^,]*")
_SUPPOSED = pattern(
    r"\b(?:used to|could|would|might|some (?:people|players|games|houses|groups|tables|folks)|you (?:can|may)|if"
    r"|when (?:i|we) (?:was|were)|as (?:a )?kids?|high school|in college|years ago|back (?:in|then)|casinos?|next (?:week|time))\b"
)
_ELSEWHERE = pattern(r"\b(?:played|usually|often|typically|normally|sometimes|once|last (?:year|time))\b")
_SUM = rf"(?<![\w.,/$€£])({AMOUNT})"
_NOT_A_COUNT = r"(?![ -](?:cards?|players?|people|of us|times|hands|rounds|street))"
_ANTES = (
    pattern(
        rf"\bante(?:s|d|ing)?(?: up)?(?: (?:is|was|of|are|were|at|for the table|for everyone|tonight|here|just|only|set))*+:? {_SUM}{_NOT_A_COUNT}"
    ),
    pattern(rf"{_SUM}(?: (?:dealer|dealer's|table|each|apiece|as the|as an|as|for the|from the))*+ antes?\b"),
)
_BY_ALL = pattern(r"\b(?:each|apiece|every(?:one|body| player)|all|per player|a head)\b")
_BY_DEALER = pattern(
    r"\bdealer(?:'s)? (?:\w+ ){0,3}ante|\bfor (?:the (?:whole )?table|every(?:one|body)|us all|all)\b|(?:by|from) the dealer|\bdeals and ante"
)
_PAIR = pattern(rf"(?<![\w.,/$€£-]){PAIR}{_NOT_A_COUNT}(?![/-][0-9])")
_BEFORE_PAIR = pattern(
    r"\b(?:(blinds?)|stakes|limits?|bets|betting|spread)(?: (?:is|are|was|were|of|at|run|from|set))*+:? ?$"
)
_AFTER_PAIR = pattern(
    r" (?:(blinds)|stakes|(?:no|pot|fixed|spread)?[- ]?limits?|bets|betting|spread|(game))\b"
)
_EARLY_LATE = pattern(
    rf"{_SUM}(?: limit| bets?| a bet)? (?:(?:on|in|for) (?:the )?)?(?:early|earlier|first|third|3rd)\b[^$€£]{{0,50}}?"
    rf"{_SUM}(?: limit| bets?| a bet)? (?:(?:on|in|for|from) (?:the )?)?(?:late|later|last|fifth|5th|after|thereafter)\b"
)
_SMALL_BIG = pattern(rf"small bets?(?: is| of| was|:)? {_SUM}.{{1,12}}big bets?(?: is| of| was|:)? {_SUM}")
_BRING_IN = pattern(rf"\bbring-?in(?: is| of| was|:)? {_SUM}|{_SUM} bring-?in\b")
_DEALS = pattern(
    r"(?:(?:, who| who)? (?:is|was|are|am|were)|'s|'re|'m|,| as) (?:the |our )?(?:dealer\b(?!'s)|dealing\b|(?:on the )?button\b)"
    r"|,?(?: who)? (?:deals\b|dealing\b|ha[sd] the (?:deal|button)\b|(?:dealt|deal)(?=$|[.,;!)]| and | this | the hand))|'s deal\b| ?\((?:the )?(?:dealer|deals|button|d|btn)\)"
)
_DEALT_BY = pattern(r"\b(?:dealt by|(?:dealer|button)(?: is| was|,| tonight is)(?: on)?) ")
_ANTED = pattern(r" ante[sd]?\b")
_WORD_START = re.compile(r"(?<![\w'])[^\W\d_]")
_NAME_REACH = 70


class Fact(NamedTuple):
    line: int
    options: dict[str, str]


def money_facts(prose: Sequence[Prose], first_action: int, roster: Roster) -> list[Fact]:
    """The ante, the stakes and the bring-in, as far as the prose gives them."""
    sentences = list(_sentences(prose))
    anteing = {
        name
        for _, text in sentences
        for verb in _ANTED.finditer(text)
        if (name := _name_before(text, verb.start(), roster))
    }
    readers: tuple[Callable[[str], dict[str, str]], ...] = (
        lambda text: _ante(text, len(anteing)),
        _stakes,
        _blinds,
        _bring_in,
    )
    facts = []
    for read in readers:
        found = [
            (_standing(line, text, first_action), Fact(line, options))
            for line, text in sentences
            if (options := _safely(read, text))
        ]
        facts += [max(reversed(found), key=lambda pair: pair[0])[1]] if found else []
    return facts


def dealer_in(prose: Sequence[Prose], first_action: int, roster: Roster) -> str | None:
    sentences = list(_sentences(prose))
    found = [
        (_standing(line, text, first_action), name)
        for line, text in sentences
        if (name := _dealer(text, roster))
    ]
    if found:
        return max(reversed(found), key=lambda pair: pair[0])[1]
    anteing = {
        _name_before(text, verb.start(), roster) for _, text in sentences for verb in _ANTED.finditer(text)
    }
    return anteing.pop() if len(anteing) == 1 else None


def _sentences(prose: Sequence[Prose]) -> Iterator[Prose]:
    for line, text in _paragraphs(prose):
        for sentence in _SENTENCES.split(text):
            if not _SUPPOSED.search(sentence):
                yield Prose(line, _ALTERNATIVE.sub("", sentence))


def _paragraphs(prose: Sequence[Prose]) -> Iterator[Prose]:
    """The prose with its wrapped lines joined."""
    held: list[Prose] = []
    for line in prose:
        wrapped = (
            held
            and line.line == held[-1].line + 1
            and len(held[-1].text) > 40
            and held[-1].text[-1] not in ".!?:"
        )
        if held and not wrapped:
            yield Prose(held[0].line, " ".join(part.text for part in held))
            held = []
        held.append(line)
    if held:
        yield Prose(held[0].line, " ".join(part.text for part in held))


def _standing(line: int, text: str, first_action: int) -> tuple[bool, bool, int]:
    return not _ELSEWHERE.search(text), line <= first_action, -abs(first_action - line)


def _safely(read: Callable[[str], dict[str, str]], text: str) -> dict[str, str]:
    # A number in prose that is not money states nothing.
    with suppress(WildhandError):
        return read(text)
    return {}


def _ante(text: str, named: int) -> dict[str, str]:
    if "ante" not in text.lower():
        return {}
    # In "a $1 ante, $2 to call" the amount before the word is the ante.
    found = _ANTES[1].search(text) or _ANTES[0].search(text)
    if not found:
        return {}
    near = text[max(0, found.start() - 30) : found.end() + 25]
    by = (
        "dealer"
        if _BY_DEALER.search(near)
        else "all"
        if _BY_ALL.search(near) or named > 1
        else "dealer"
        if named
        else None
    )
    return {"ante": money_text(read_amount(found[1])), **({"ante_by": by} if by else {})}


def _stakes(text: str) -> dict[str, str]:
    if told := _EARLY_LATE.search(text) or _SMALL_BIG.search(text):
        return {"stakes": pair_text(told[1], told[2]), "limit": "fixed"}
    stakes = _labelled_pair(text, blinds=False)
    return {"stakes": stakes, **limit_in(text)} if stakes else {}


def _blinds(text: str) -> dict[str, str]:
    blinds = _labelled_pair(text, blinds=True)
    return {"blinds": blinds} if blinds else {}


def _labelled_pair(text: str, *, blinds: bool) -> str | None:
    for pair in _PAIR.finditer(text):
        before = _BEFORE_PAIR.search(text[max(0, pair.start() - 40) : pair.start()])
        after = _AFTER_PAIR.match(text, pair.end())
        small, big = pair_text(pair[1], pair[2]).split("/")
        signed = "/" in pair[0] and any(sign in pair[0] for sign in "$€£¢")
        # "A 5/25 game" is not a game for those stakes.
        doubles = read_amount(big) == 2 * read_amount(small)
        labelled = before or (after and (not after[2] or doubles or signed)) or (signed and doubles)
        if labelled and bool((before and before[1]) or (after and after[1])) == blinds:
            return f"{small}/{big}"
    return None


def _bring_in(text: str) -> dict[str, str]:
    found = _BRING_IN.search(text)
    return {"bring_in": money_text(read_amount(found[1] or found[2]))} if found else {}


def _dealer(text: str, roster: Roster) -> str | None:
    for words in _DEALT_BY.finditer(text):
        if named := roster.at_start(text[words.end() : words.end() + _NAME_REACH].rstrip(".")):
            return named.name
    names = (_name_before(text, verb.start(), roster) for verb in _DEALS.finditer(text))
    return next(filter(None, names), None)


def _name_before(text: str, end: int, roster: Roster) -> str | None:
    before = text[max(0, end - _NAME_REACH) : end]
    for word in _WORD_START.finditer(before):
        # The article in "a deal" is not Player A.
        if before[word.start() :] != "a" and (name := roster.find(before[word.start() :])):
            return name
    return None
