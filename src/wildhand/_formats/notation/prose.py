"""Facts that prose may give: who deals, the ante and the stakes.

Articles also recall other nights and describe other ways to play. So a sentence that supposes or generalises
gives nothing, one in the past gives way to one in the present, and otherwise the nearest to the betting wins.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import TypeVar

from wildhand._core.money import money_text
from wildhand._errors import WildhandError
from wildhand._formats.notation.names import Roster
from wildhand._formats.notation.settings import PAIR, pair_cents, pair_text, stakes_options
from wildhand._formats.notation.statements import DealText, Prose
from wildhand._formats.notation.words import AMOUNT, pattern, read_amount

Fact = TypeVar("Fact")

_SENTENCES = re.compile(r"(?<=[.!?;]) | but (?=(?:we|ours?|this|here|tonight|today|now)\b)")
_CLAUSES = pattern(r"(?=, | - | \(| and | but | so )")
_ALTERNATIVE = pattern(r"\b(?:instead of|rather than|as opposed to|not|unlike)\b[^,]*")
_SUPPOSED = pattern(
    r"\b(?:could|would|might|if|you (?:can|may)|some (?:people|players|games|houses|groups|tables|folks))\b"
)
_ANOTHER_TABLE = pattern(
    r"\b(?:used to|when (?:i|we) (?:was|were)|as (?:a )?kids?|high school|in college|years ago"
    r"|back (?:in|then)|casinos?|next (?:week|time))\b"
)
_ELSEWHERE = pattern(r"\b(?:played|usually|often|typically|normally|sometimes|once|last (?:year|time))\b")
_SUM = rf"(?<![\w.,/$€£])({AMOUNT})"
_NOT_A_COUNT = r"(?![ -](?:cards?|players?|people|of us|times|hands|rounds|street))"

_SUM_THEN_ANTE = pattern(
    rf"{_SUM}(?: (?:dealer's|dealer|table|each|apiece|as the|as an|as|for the|from the))*+"
    r" antes?\b(?!:| of| is)"
)
_ANTE_THEN_SUM = pattern(
    r"\bante(?:s|d|ing)?(?: up)?(?: (?:is|was|of|are|were|at|for the table|for everyone|tonight|here"
    rf"|just|only|set))*+[:,]? {_SUM}{_NOT_A_COUNT}"
)
_FOR_THE_TABLE = pattern(
    rf"\b(?:puts?|posts?|tosse[sd]|throws|threw)(?: in| up)? {_SUM}(?: in)?"
    r" for (?:the (?:whole )?table|every(?:one|body)|us all|all)\b"
)
_ANTED = pattern(r"(?: deals and)? ante[sd]?\b")
_BY_ALL = pattern(r"\b(?:each|apiece|every(?:one|body| player)|all|per player|a head)\b")
_BY_DEALER = pattern(
    r"\bdealer(?:'s)? (?:\w+ ){0,3}ante|\bfor (?:the (?:whole )?table|every(?:one|body)|us all|all)\b"
    r"|(?:by|from) the dealer|\bdeals and ante"
)

_PAIR = pattern(rf"(?<![\w.,/$€£-]){PAIR}{_NOT_A_COUNT}(?![/-][0-9])")
_BEFORE_PAIR = pattern(
    r"\b(?:(blinds?)|stakes|limits?|bets|betting|spread)(?: (?:is|are|was|were|of|at|run|from|set))*+:? ?$"
)
_AFTER_PAIR = pattern(r" (?:(blinds)|stakes|(?:no|pot|fixed)?[- ]?limits?|bets|betting|spread|(game))\b")
_SIZED = rf"{_SUM}(?: limit| bets?| a bet)? (?:(?:on|in|for|from) (?:the )?)?"
_EARLY_LATE = pattern(
    rf"{_SIZED}(?:early|earlier|first|third|3rd)\b[^$€£]{{0,50}}?"
    rf"{_SIZED}(?:late|later|last|fifth|5th|after|thereafter)\b"
)
_SMALL_BIG = pattern(rf"small bets?(?: is| of| was|:)? {_SUM}.{{1,12}}big bets?(?: is| of| was|:)? {_SUM}")
_BRING_IN = pattern(rf"\bbring-?in(?: is| of| was|:)? {_SUM}|{_SUM} bring-?in\b")

_DEALS = pattern(
    r"(?:(?:,? who)? (?:is|was|are|am|were)|'s|'re|'m|,| as) (?:the |our |on the )?"
    r"(?:dealer\b(?!'s)|dealing|button)"
    r"|,?(?: who)? (?:(?:shuffles and )?deals\b(?! (?:\w+er than|\w+ly|like|well)\b)"
    r"|dealing\b|ha[sd] the (?:deal|button)\b"
    r"|dealt?(?=$|[.,;!)]| and | this | the hand))"
    r"|'s deal\b| ?\((?:the )?(?:dealer|deals|button|d|btn)\)"
)
_DEALT_BY = pattern(
    r"\b(?:dealt by|deal (?:passes|goes|moves) to|(?:dealer|button)(?: is| was|,| tonight is)(?: on)?) "
)
_WORD_START = re.compile(r"(?<![\w'])[^\W\d_]")
_NAME_REACH, _NEARBY, _WRAPPED, _LONGEST_SENTENCE = 70, 30, 40, 600


def money_facts(deal: DealText, roster: Roster) -> list[tuple[int, dict[str, str]]]:
    """The options that the prose gives for the ante, the stakes, the blinds and the bring-in, by line."""
    header = deal.headers.get("game")
    sentences = list(
        _sentences([Prose(header.line, f"{header.value}."), *deal.prose] if header else deal.prose)
    )
    anteing = len(_those_who_ante(sentences, roster))
    readers = (lambda text: _ante(text, anteing), _stakes, _blinds, _bring_in)
    return [fact for read in readers if (fact := _best(read, sentences, deal))]


def dealer_in(deal: DealText, roster: Roster) -> str | None:
    sentences = list(_sentences(deal.prose))
    anteing = _those_who_ante(sentences, roster)
    named = _best(lambda text: _dealer(text, roster), sentences, deal)
    return named[1] if named else anteing.pop() if len(anteing) == 1 else None


def _best(
    read: Callable[[str], Fact | None], sentences: Sequence[Prose], deal: DealText
) -> tuple[int, Fact] | None:
    start = next((row.line for row in deal.rows if row.acts), deal.rows[-1].line)

    def standing(at: int) -> tuple[bool, bool, int, int]:
        line, text = sentences[at]
        return bool(_ELSEWHERE.search(text)), line > start, abs(start - line), -at

    for at in sorted(range(len(sentences)), key=standing):
        # A number in prose that is not money states nothing.
        with suppress(WildhandError):
            if fact := read(sentences[at].text):
                return sentences[at].line, fact
    return None


def _sentences(prose: Sequence[Prose]) -> Iterator[Prose]:
    for line, text in _paragraphs(prose):
        for sentence in _SENTENCES.split(text):
            if len(sentence) <= _LONGEST_SENTENCE and not _ANOTHER_TABLE.search(sentence):
                told = takewhile(lambda clause: not _SUPPOSED.search(clause), _CLAUSES.split(sentence))
                yield Prose(line, _ALTERNATIVE.sub("", "".join(told)))


def _paragraphs(prose: Sequence[Prose]) -> Iterator[Prose]:
    """The prose with its wrapped lines joined."""
    start = 0
    for at, (line, text) in enumerate(prose, 1):
        below = prose[at].text if at < len(prose) and prose[at].line == line + 1 else ""
        goes_on = below and (len(text) > _WRAPPED or not below[0].isupper()) and text[-1] not in ".!?:"
        if not goes_on:
            yield Prose(prose[start].line, " ".join(part.text for part in prose[start:at]))
            start = at


def _those_who_ante(sentences: Sequence[Prose], roster: Roster) -> set[str]:
    names = (
        _name_before(text, verb.start(), roster) for _, text in sentences for verb in _ANTED.finditer(text)
    )
    return set(filter(None, names))


def _ante(text: str, anteing: int) -> dict[str, str] | None:
    found = _SUM_THEN_ANTE.search(text) or _ANTE_THEN_SUM.search(text) or _FOR_THE_TABLE.search(text)
    if not found:
        return None
    ante, near = (
        {"ante": money_text(read_amount(found[1]))},
        text[max(0, found.start() - _NEARBY) : found.end() + _NEARBY],
    )
    if not _BY_DEALER.search(near) and (_BY_ALL.search(near) or anteing > 1):
        return ante | {"ante_by": "all"}
    return ante | {"ante_by": "dealer"} if anteing or _BY_DEALER.search(near) else ante


def _stakes(text: str) -> dict[str, str] | None:
    if told := _EARLY_LATE.search(text) or _SMALL_BIG.search(text):
        return {"stakes": pair_text(told[1], told[2]), "limit": "fixed"}
    pair = _labelled_pair(text, blinds=False)
    return stakes_options(pair[1], pair[2], text) if pair else None


def _blinds(text: str) -> dict[str, str] | None:
    pair = _labelled_pair(text, blinds=True)
    return {"blinds": pair_text(pair[1], pair[2])} if pair else None


def _labelled_pair(text: str, *, blinds: bool) -> re.Match[str] | None:
    for pair in _PAIR.finditer(text):
        before = _BEFORE_PAIR.search(text[max(0, pair.start() - _NAME_REACH) : pair.start()])
        after = _AFTER_PAIR.match(text, pair.end())
        small, big = pair_cents(pair[1], pair[2])
        is_money, doubles = "/" in pair[0] and any(sign in pair[0] for sign in "$€£¢"), big == 2 * small
        # "A 5/25 game" is not a game for those stakes.
        is_labelled = before or (after and (not after[2] or doubles or is_money)) or (is_money and doubles)
        if is_labelled and bool((before and before[1]) or (after and after[1])) == blinds:
            return pair
    return None


def _bring_in(text: str) -> dict[str, str] | None:
    found = _BRING_IN.search(text)
    return {"bring_in": money_text(read_amount(found[1] or found[2]))} if found else None


def _dealer(text: str, roster: Roster) -> str | None:
    for words in _DEALT_BY.finditer(text):
        if named := roster.at_start(text[words.end() : words.end() + _NAME_REACH].rstrip(".")):
            return named.name
    return next(
        filter(None, (_name_before(text, verb.start(), roster) for verb in _DEALS.finditer(text))), None
    )


def _name_before(text: str, end: int, roster: Roster) -> str | None:
    before = text[max(0, end - _NAME_REACH) : end]
    names = (before[word.start() :] for word in _WORD_START.finditer(before))
    # The article in "a deal" is not Player A.
    is_a_noun = text[end : end + 6].lower().rstrip(" .,;!)") == " deal"
    return next(filter(None, (roster.find(name) for name in names if not (is_a_noun and name in "aA"))), None)
