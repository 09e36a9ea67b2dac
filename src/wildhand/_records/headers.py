"""The values of headers: house options, money and who sits where."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from wildhand._core.limits import MAX_NAME_LENGTH
from wildhand._core.money import money_text, to_cents
from wildhand._core.text import quoted
from wildhand._errors import NotationError, WildhandError
from wildhand._records.figures import Figure, figures_in, words_of
from wildhand._records.mentions import Kind
from wildhand._records.money_words import ante_payer
from wildhand._records.scan import scan


class Header(NamedTuple):
    line: int
    key: str
    value: str


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


EVERYONE = ""

_AT_MOST = _pattern(r"\b(?:max(?:imum)?|up to|at most)\b")
_NEGATIVE = re.compile(r"(?:^|[/(:]|[^\w\s$€£¢] )-[$€£]?[0-9.]")
_NOTHING = _pattern(r"(?:none|no(?: antes?| blinds)?|nil|n/a|-|defaults?|standard)?(?:\.?$|(?<=none)[,;] )")
_REMARK = re.compile(r" ?\([^()]*\)| [#*].*")
_OPTION_NAME = re.compile(r"(?:^|(?<![ ,;])[ ,;]++)(?:--set )?([^\W\d][\w-]*+) ?= ?")
_ITEMS = _pattern(r";|,(?![0-9])| and | & |/|(?<=[0-9]) (?=[^\W\d_][\w .'-]{0,60}[ :=][$€£]?[0-9])")
_STACK = _pattern(
    rf"(.{{0,{MAX_NAME_LENGTH}}}?)(?:^|[ :=(]+|(?=[$€£]))(?:has )?"
    r"((?:[$€£] ?)?[0-9.,]*[0-9] ?[^\W\d]*?[$€£¢]?|\w+ (?:dollars?|bucks?|cents))\)?"
    r"(?: each| apiece| eff\w*)?\.?"
)
_NAME = re.compile(rf"[^\W_][^:()]{{0,{MAX_NAME_LENGTH - 1}}}")
_ALL = ("all", "everyone", "each", "others", "effective")
_POSITION = _pattern(
    r"(?<=\w) (?:(?:on|in) (?:the )?)?(?:deal(?:ing|s|t)|sb|bb|btn|utg|button|(?:small|big) blind)(?=[,.;]|$)"
)
_NICKEL, _LONGEST_NAME = 5, 4


_HEADER = _pattern(
    r"(?:(?P<game>game)|(?P<options>options?)|(?P<dealer>dealer|button)|(?P<ante>antes?)|(?P<rules>rules)"
    r"|(?P<stakes>stakes|limits?)|(?P<stacks>stacks)|(?P<players>players|seats|seating)|(?P<blinds>blinds)"
    r"|(?P<bring_in>bring[- ]?in)|(?P<round>round(?= ?: ?[0-9]{1,4}(?:, with antes)?$))"
    r"|(?P<legs>legs)|(?P<carried>carried in)) ?: ?"
)
_MONEY = ("ante", "stakes", "blinds", "bring_in", "stacks")
_AS_USUAL = _pattern(r"^(?:(?:the |as )?usual|(?:the )?dealer(?: only)?)\.?$")
_ROUGHLY = _pattern(r"~|\b(?:about|around|roughly|deep|covers?|big blinds)\b|[0-9] ?(?:bb|ish|\+)")
_A_ROW = _pattern(r"[({]|(?:10|[2-9])[cdhs♣♦♥♠]|(?:bet|call|check|fold|raise)s?\b")


def read_header(text: str, line: int) -> Header | None:
    header = _HEADER.match(text) if ":" in text[:12] else None
    if not header:
        return None
    key, value = str(header.lastgroup), text[header.end() :]
    # "Ante: whatever the dealer likes" sums up a rule, and states nothing.
    is_prose = key in _MONEY and value.count(" ") > 1 and not _states_money(value)
    is_prose |= key in _MONEY and bool((_ROUGHLY if key == "stacks" else _AS_USUAL).search(value))
    is_prose |= key == "stakes" and "ante" in value.lower() and not _figures(value, key)
    return None if is_prose or (key == "dealer" and _A_ROW.match(value)) else Header(line, key, value)


def _states_money(text: str) -> bool:
    return any(
        m.means(Kind.LIMIT) or m.text.lower() == "no" or re.search("[0-9]", m.text) or m.is_only(Kind.SUM)
        for m in scan(text)
    )


@contextmanager
def at_line(line: int) -> Iterator[None]:
    try:
        yield
    except WildhandError as error:
        raise type(error)(f"line {line}: {error}") from None


def header_options(header: Header) -> dict[str, str]:
    """The options that a header sets, as `--set` would take them."""
    key, value = header.key, header.value
    with at_line(header.line):
        if key == "options":
            return _options(without_remark(value))
        if key == "stakes":
            return _stakes(value)
        if key in ("ante", "blinds") and _NOTHING.match(value):
            return {key: "0" if key == "ante" else "none"}
        if key == "ante":
            words = words_of(scan(value))
            return {
                key: _figure(value, key).text,
                **({"ante_by": "dealer"} if "dealer" in words else ante_payer(words)),
            }
        if key == "blinds":
            return {key: _figure(value, key, size=2).text}
        return (
            {key: _figure(value, "bring-in").text} if key == "bring_in" and not _NOTHING.match(value) else {}
        )


def without_remark(text: str) -> str:
    return _REMARK.sub("", text).strip().rstrip(".")


def limit_in(text: str) -> dict[str, str]:
    limits = (m.senses[Kind.LIMIT] for m in scan(text) if m.means(Kind.LIMIT) and m.text.lower() != "limits")
    return next(({"limit": str(limit)} for limit in limits), {})


def read_carried(header: Header) -> int:
    with at_line(header.line):
        return _figure(header.value, "sum carried in").cents[0]


def read_stacks(header: Header) -> dict[str, int]:
    """Each name's stack, or one for `EVERYONE`."""
    stacks = {}
    with at_line(header.line):
        for item in filter(None, map(str.strip, _ITEMS.split(header.value))):
            stack = _STACK.fullmatch(item)
            if not stack:
                raise NotationError(f"cannot read the stack {quoted(item)}; write stacks as 'Al 20, Bo 7.50'")
            name = EVERYONE if stack[1].lower() in _ALL else stack[1].strip()
            if name in stacks:
                raise NotationError("give each stack a name of its own, as in 'Al 20, Bo 7.50'")
            stacks[name] = _figure(stack[2], "stack").cents[0]
    return stacks


def listed_names(header: Header) -> list[str]:
    """The players that a header lists, in its order."""
    if header.key == "stacks":
        return [name for name in read_stacks(header) if name != EVERYONE]
    text = without_remark(re.split(r"(?<=[\w)]{2})\. ", header.value)[0]) if header.key == "players" else ""
    text = _POSITION.sub("", text)
    names = [name.strip() for name in re.split(r"[;,>]|\band | & |\bthen ", text) if name.strip()]
    # "Players: 7" and "Players: two to seven, or more at a pinch" list nobody.
    are_names = all(
        _NAME.fullmatch(name) and name.count(" ") < _LONGEST_NAME and not name[0].isdigit() for name in names
    )
    return names if len(names) > 1 and are_names else []


def _options(text: str) -> dict[str, str]:
    if _NOTHING.match(text):
        return {}
    before, *pairs = _OPTION_NAME.split(text)
    if before.strip():
        raise NotationError(f"cannot read the option {quoted(before)}; write options such as 'rain=on'")
    names = [name.lower().replace("-", "_") for name in pairs[::2]]
    return {name: value.strip(" ,;\"'") for name, value in zip(names, pairs[1::2], strict=True)}


def _stakes(text: str) -> dict[str, str]:
    plain, limit = without_remark(text), limit_in(text)
    figures = _figures(plain, "stakes")
    if not figures and (limit or plain.lower() == "none"):
        return limit or {"limit": "none"}
    if len(figures) == 1 == len(figures[0].cents):
        (bet,) = _figure(plain, "stakes").cents
        if _AT_MOST.search(text):
            return {
                "stakes": f"{money_text(1 if bet % _NICKEL else _NICKEL)}/{money_text(bet)}",
                "limit": "spread",
            }
        return {"stakes": f"{money_text(bet)}/{money_text(bet)}", **limit}
    figure = _figure(plain, "stakes", size=2)
    small, big = figure.cents
    # "$1-$5 limit" is a spread.
    if big > 2 * small and limit in ({}, {"limit": "fixed"}) and "fixed" not in text.lower():
        limit = {} if figure.joint in ("/", "and") else {"limit": "spread"}
    return {"stakes": figure.text, **limit}


def _figures(text: str, what: str) -> list[Figure]:
    """A header may give other terms too, as in "Stakes: $1 ante, $1/$2". Those are read as prose."""
    figures = figures_in(scan(text))
    own = [figure for figure in figures if figure.label in ("", what, "a blind" if what == "blinds" else "")]
    return own or [figure for figure in figures if figure.label != "ante"]


def _figure(text: str, what: str, size: int = 1) -> Figure:
    figures = _figures(text, what)
    fitting = [figure for figure in figures if len(figure.cents) == size]
    if not fitting and len(figures) >= size:
        cents = tuple(cents for figure in figures for cents in figure.cents)
        fitting = [figures[0]._replace(cents=cents[:size], joint="and")]
    if not fitting and (digits := re.search("[0-9]{9,}", text)):
        to_cents(digits[0])  # Its error names the limit.
    if not fitting or _NEGATIVE.search(text):
        example = "1/2" if size == 2 else "0.25"
        raise NotationError(f"cannot read the {what} {quoted(text)}; write it like {example}")
    return min(fitting, key=lambda figure: figure.is_bare and size == 1)
