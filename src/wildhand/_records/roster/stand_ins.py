"""Names that are rewritten before the scan, so that they cannot pass for something else."""

import re

from wildhand._core.limits import MAX_NAME_LENGTH, MAX_PLAYERS
from wildhand._core.text import quoted
from wildhand._errors import LimitError
from wildhand._records.exact import QUOTED, unquoted
from wildhand._records.layout import Line
from wildhand._records.mentions import Kind
from wildhand._records.roster.forms import HEADS_CARDS, LONGEST, ORDINARY
from wildhand._records.scan import scan
from wildhand._records.words import NOT_NAMES

_ACTS = r"(?:bets|calls|checks|folds|raises|posts|brings|stands|discards|draws|passes|wins|is in|is out)\b"
_HEADS_AN_ACTION = re.compile(rf"(\S.{{0,199}}?):? {_ACTS}", re.IGNORECASE)
_DRESSED = re.compile(
    r"^[*_`|].*[*_`|]$|^[-*+|#>•]+ |^[0-9]+[.)] |\*\*|: | - |^\[?[0-9]+:[0-9]"
    r"|^[<\[]\w+[>\]] | > |^(?:check|fold)\w+ to "
    r"|\((?:sb|bb|btn|utg\S*|co|mp|hj|d|\w* ?(?:blind|button|deal\w*)|hero|you|me|[$€£0-9].*)\)",
    re.IGNORECASE,
)
_SEAT_AND_NAME = re.compile(
    r"^Seat [0-9]{1,2}: ?(?=[^\W\d]{2,}\b(?<!xx)(?<![TJQKA][cdhs]))|^(?:Player \S{1,2}: ?|\w+:)(?=you\b)"
    r"|^Player \w{1,2}:(?=[^\W\d]{3,} )",
    re.IGNORECASE,
)


def with_stand_ins(lines: list[Line]) -> tuple[list[Line], dict[str, str]]:
    """The lines with a plain word for each name that could pass for something else, and whose each is."""
    written = {
        token: unquoted(token)
        for line in lines
        if '"' in line.text and re.match(r"\W{0,8}players\W{0,3}:", line.text, re.IGNORECASE)
        for token in re.findall(rf"(?<=[:,*] ){QUOTED}(?=,|$)", line.text)
    }
    acting, holding = (
        {head[1] for line in lines if (head := pattern.match(line.text.lstrip()))}
        for pattern in (_HEADS_AN_ACTION, HEADS_CARDS)
    )
    bare = [name for name in sorted(acting & holding, key=len, reverse=True) if name not in written]
    written |= {name: name for name in bare[: 4 * MAX_PLAYERS] if _is_odd(name)}
    names = {}
    for number, (form, name) in enumerate(written.items()):
        if len(name) > MAX_NAME_LENGTH:
            raise LimitError(
                f"the name {quoted(name)} is longer than the limit of {MAX_NAME_LENGTH} characters"
            )
        word = f"Zq{''.join('bfgmnprvwy'[int(digit)] for digit in str(number))}zq"
        names[word] = name
        # A word such as "River" is the player only where it heads a row.
        where = (
            rf"^\s*{re.escape(form)}(?=:? {_ACTS}|:? ?[(\[]|:? (?:\S\S\S? ){{3}}\S)" if form.isalpha() else ""
        )
        found = re.compile(where or rf"(?<![^\s,(]){re.escape(form)}(?![^\s,:.!)'(])")
        lines = [
            line._replace(text=found.sub(word, line.text)) if form in line.text else line for line in lines
        ]
    return lines, names


def _is_odd(name: str) -> bool:
    if name.count(" ") > LONGEST or _DRESSED.search(name) or _SEAT_AND_NAME.match(name):
        return False
    if len(name) > MAX_NAME_LENGTH or not ORDINARY.fullmatch(name):
        return not any(mention.means(Kind.CARDS) and mention.column > 1 for mention in scan(name))
    first, *rest = scan(name)
    is_a_word = (
        Kind.WORD not in first.senses and first.senses.keys() - {Kind.NAME, Kind.LINK, Kind.PRONOUN}
    ) or name.lower() in NOT_NAMES
    return bool(is_a_word) and not rest and len(name) > 2 and name.lower() not in ("hero", "button")


def without_seat_numbers(lines: list[Line]) -> list[Line]:
    """In "Player E:YOU" and "Seat 1: Al" the second name is the one that is used."""
    return [
        line._replace(text=_SEAT_AND_NAME.sub("", line.text)) if ":" in line.text else line for line in lines
    ]
