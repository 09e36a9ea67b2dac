"""A plain list of who bought in and who cashed out, such as `Al buys in 20`."""

import re

from wildhand._core.limits import MAX_NAME_LENGTH
from wildhand._core.money import to_cents, to_decimal
from wildhand._core.text import decode, printable, quoted
from wildhand._drivers.ledger import BuyIn
from wildhand._errors import NotationError, WildhandError

_BUYS = r"(?:re-?)?(?:buys?|bought)(?: back)?(?:[ -]?in)?(?: again)?"
_IN = rf"{_BUYS}|adds? on|added on|tops? up|topped up|(?:is |was )?in"
_OUT = r"cash(?:es|ed)?[ -]?out|leaves|left|ends|ended|finishes|finished|(?:is |was )?out"
_SUM = r"(?: for| with| at)?:? (-?[$€£]?-?[0-9.,]{0,30}[0-9]+(?: ?[$€£])?)"
_DEED = re.compile(rf"(?:({_IN})|{_OUT}){_SUM}|busts(?: out)?|busted(?: out)?", re.IGNORECASE)
_FIRST_DEED = re.compile(rf"(?<= )(?:{_DEED.pattern})", re.IGNORECASE)
_AND = re.compile(r"[,;]? (?:and )?(?:then )?")
_BULLET = re.compile(r"^(?:(?:[-*•]|[0-9]{1,3}[.)]) )?(?:[0-9]{1,2}:[0-9]{2}(?: ?[ap]m)?[:,]? (?:- )?)?")
_ADVERB = re.compile(r"(?: (?:then|also|later|finally))+$")
_TELLING = re.compile(
    r"\b(?:re-?buys?|buys?[ -]?in|bought in|cash(?:es|ed)?[ -]?out|in for)\b", re.IGNORECASE
)
_LONGEST_LINE = 400


def buy_ins(text: str | bytes) -> tuple[BuyIn, ...]:
    """The entries of a list of buy-ins and cash-outs, for `ledger`. Any other kind of text has none."""
    if not isinstance(text, str | bytes):
        raise NotationError(f"a list of buy-ins is text or bytes, not {type(text).__name__}")
    text = decode(text)
    if not _TELLING.search(text):
        return ()
    numbered = enumerate((" ".join(line.split()) for line in text.split("\n")), 1)
    lines = [(number, line) for number, line in numbered if line and not line.startswith("#")]
    read = [_deeds(line) for _, line in lines]
    # A line with no figure in it is a remark, and the first line may be a title with a date.
    strange = [
        (number, line)
        for at, ((number, line), deeds) in enumerate(zip(lines, read, strict=True))
        if not deeds and (_TELLING.search(line) or (at and re.search("[0-9]", line)))
    ]
    if sum(map(bool, read)) <= len([line for _, line in strange if not _TELLING.search(line)]):
        return ()
    garbled = _garbled_names([deed for deeds in read for deed in deeds])
    strange += [line for line, deeds in zip(lines, read, strict=True) if deeds and deeds[0][0] in garbled]
    for number, line in strange:
        raise NotationError(
            f"line {number}: cannot read {quoted(line)}; write it as 'Al buys in 20' or 'Al cashes out 35.50'"
        )
    return tuple(
        _entry(number, *deed) for (number, _), deeds in zip(lines, read, strict=True) for deed in deeds
    )


def _deeds(line: str) -> list[tuple[str, re.Match[str]]]:
    """A name and all that follows it, or nothing unless the whole line is that."""
    line = _BULLET.sub("", line.partition(" # ")[0]).removesuffix(".")
    first = _FIRST_DEED.search(line[:_LONGEST_LINE])
    name = _ADVERB.sub("", line[: first.start()].rstrip(" :,")) if first else ""
    deeds, deed = [], first
    while deed and 0 < len(name) <= MAX_NAME_LENGTH:
        deeds.append((printable(name), deed))
        if deed.end() == len(line):
            return deeds
        joint = _AND.match(line, deed.end())
        deed = joint and _DEED.match(line, joint.end())
    return []


def _garbled_names(deeds: list[tuple[str, re.Match[str]]]) -> set[str]:
    """Those, like "Bo cashs", that are a player's name and a stray word, and do not both come and go."""
    came = {name.casefold() for name, deed in deeds if deed[1]}
    went = {name.casefold() for name, deed in deeds if not deed[1]}
    anyone, both = came | went, came & went
    return {
        name
        for name, _ in deeds
        for gap in re.finditer(" (?=[a-z&])", name)
        if name.casefold() not in both and name[: gap.start()].casefold() in anyone
    }


def _entry(line: int, name: str, deed: re.Match[str]) -> BuyIn:
    try:
        cents = to_cents(deed[2] or 0)
    except WildhandError as error:
        raise type(error)(f"line {line}: {str(error).removeprefix('amount: ')}") from None
    return BuyIn(name, to_decimal(cents if deed[1] else -cents))
