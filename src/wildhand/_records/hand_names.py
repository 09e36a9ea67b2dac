"""Hands as people name them: "Four 8s", "kings full of fours", "8-6 low", "total 24½"."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from wildhand._core.cards import ACE, RANKS


class Meaning(NamedTuple):
    """One meaning of a hand's name: a high category, "low" or "total", and the ranks or halves named."""

    kind: str
    values: tuple[int, ...] = ()


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_SUIT = r"(?:clubs?|diamonds?|hearts?|spades?|[♣♦♥♠])"
_WORDS = "two three four five six seven eight nine ten jack queen king ace"
_RANK_OF = {
    **{word: rank for rank, word in enumerate(_WORDS.split())},
    **{letter.lower(): rank for rank, letter in enumerate(RANKS)},
    **{"deuce": 0, "trey": 1, "10": RANKS.index("T")},
}
_FIVE = RANKS.index("5")
_ANY_RANK = "|".join(sorted(_RANK_OF, key=len, reverse=True))
_RANK_WORD = _pattern(_ANY_RANK)
_R = f"(?:{_ANY_RANK})"
_P = rf"(?:sixes|(?!(?-i:as\b)){_R}'?s)"
# After a count, "four 8h" can only mean eights.
_COUNTED = rf"{_R}[cdh♣♦♥♠]"
_SET = rf"(?:(?:,| -|:|\ of|\ in)? ({_P}))?"
_RUN = rf"{_R}(?:[- ,]?{_R}){{4}}"
_TOTAL = r"[0-9]{1,3}(?:[.,]50?| ?½| 1/2)?"
_TOTAL_PARTS = _pattern(r"([0-9]{1,3})([.,]50?| ?½| 1/2)?")

# Each form gives the kinds of hand that it may mean. Its groups hold ranks, in the order that breaks ties.
_FORMS = (
    (r"royal(?: straight)?(?: flush)?", "royal"),
    (r"steel wheel", "steel"),
    (r"broadway(?: straight)?", "broadway"),
    (r"(?:wheel|bicycle)(?: low)?|perfect low", "wheel"),
    *(
        (
            rf"(?:({_R})(?:[ -]high,?)? |nut )?(?:{_SUIT} )?{words}(?: in {_SUIT})?"
            rf"(?:(?:,| -|:)? (?:{_R}(?: to | through |-to-)({_R})"
            rf"|({_R})[ -]high|to (?:the |an? )?({_R})|{_RUN}(?! low)))?",
            kind,
        )
        for words, kind in (
            ("straight[ -]flush", "straight_flush"),
            ("flush", "flush"),
            ("straight", "straight"),
        )
    ),
    (rf"(?:three |3 )({_P}),? (?:and|over|with) (?:two |2 |a pair of )({_P})", "full_house"),
    (
        rf"(?:full[ -]house|(?:full )?boat)"
        rf"(?:(?:,| -|:| of)? ({_P})(?: full)?(?: (?:of|over|and|on|&) ({_P}))?)?",
        "full_house",
    ),
    (rf"({_P}) full(?![ -]house)(?: of ({_P}))?", "full_house"),
    (rf"(?:five|5)[ -]of[ -]a[ -]kind{_SET}|(?:five|5) ({_P})|five ({_COUNTED})", "five_of_a_kind"),
    (
        rf"(?:(?:four|4)[ -]of[ -]a[ -]kind|quads?){_SET}|(?:four|4) ({_P})|four ({_COUNTED})",
        "four_of_a_kind",
    ),
    (
        rf"(?:(?:three|3)[ -]of[ -]a[ -]kind|trips?|triple|set){_SET}|(?:three|3) ({_P})|three ({_COUNTED})",
        "three_of_a_kind",
    ),
    (rf"(?:two|2|three)[ -]pairs?(?:(?:,| -|:)? ({_P})(?: up| (?:and|over|&) ({_P}))?)?", "two_pair"),
    (rf"({_P}) up|({_P}) (?:and|&) ({_P})", "two_pair"),
    (rf"({_P}) over ({_P})", "two_pair full_house"),
    (rf"(?:one |1 )?pair{_SET}|(?:two|2) ({_P})", "pair"),
    (rf"high card(?:,? ({_R}))?|({_R})[ -]high(?![/-]lo)|no pair|nothing", "high_card"),
    (rf"({_R}(?:[- ]?{_R}){{0,4}})[ -](?:for )?low|low[: ] ?(?:of )?({_R}(?:-?{_R}){{1,4}})", "low"),
    (rf"({_R}(?:-{_R}){{1,4}})", "low"),
    (rf"({_R})[ -]high low", "low"),
    (
        r"no low|nut low|los(?:es?|t)|no good|second best"
        r"|(?:busted|missed)(?: flush| straight| low)?(?: draw)?",
        "",
    ),
    (rf"(?:{_R} of spades|no spade)(?: in the hole| down)?", ""),
    (rf"(?:with )?(?:an? )?{_R} kicker|with an? {_R}|in {_SUIT}|for (?:the )?(?:high|low)", ""),
    (rf"((?![tjqka]s\b){_P})", "pair three_of_a_kind"),
)
_LEAD = r"(?:(?:with|for|has|makes|making|=) )?(?:(?:high|low): )?(?:(?:an?|the) (?!high\b))?"
_TOTALS = _pattern(
    rf"(?:(?:=|totals?:?(?: of)?|for|with|has|makes|counts?) ?"
    rf"|(?={_TOTAL} (?:points|or|and)|[0-9]+(?: ?½| 1/2)))"
    rf"({_TOTAL})(?:(?: or | and | ?/ ?)({_TOTAL}))?(?: points)?(?![\w$€£-]|[.,][0-9]| \w)"
)
_NAMED = {
    "royal": (Meaning("straight_flush", (ACE,)),),
    "steel": (Meaning("straight_flush", (_FIVE,)),),
    "broadway": (Meaning("straight", (ACE,)),),
    "wheel": (Meaning("low", (3, 2, 1, 0, ACE)), Meaning("straight", (_FIVE,))),
}


@cache
def _patterns() -> list[tuple[re.Pattern[str], list[str]]]:
    return [(_pattern(rf"{_LEAD}(?:{form})(?![\w'♣♦♥♠])"), kinds.split()) for form, kinds in _FORMS]


@lru_cache(maxsize=1024)
def read_hand_name(text: str, position: int = 0) -> tuple[tuple[Meaning, ...], int] | None:
    """The hand named at `position`, and where the name ends. A mere remark on a hand has no meanings."""
    if totals := _TOTALS.match(text, position):
        halves = tuple(_halves(total) for total in totals.groups() if total)
        return (Meaning("total", halves),), totals.end()
    matches = [(match, kinds) for form, kinds in _patterns() if (match := form.match(text, position))]
    if not matches:
        return None
    match, kinds = max(matches, key=lambda found: found[0].end())
    ranks = _ranks(match, several=kinds == ["low"])
    readings = tuple(reading for kind in kinds for reading in _NAMED.get(kind, (Meaning(kind, ranks),)))
    return readings, match.end()


def meanings_of(name: str) -> tuple[Meaning, ...]:
    named = read_hand_name(name)
    return named[0] if named else ()


def _ranks(match: re.Match[str], *, several: bool) -> tuple[int, ...]:
    words = [_RANK_WORD.findall(group)[: None if several else 1] for group in match.groups() if group]
    return tuple(_RANK_OF[word.lower()] for found in words for word in found)


def _halves(total: str) -> int:
    whole, half = _TOTAL_PARTS.findall(total)[0]
    return 2 * int(whole) + bool(half)
