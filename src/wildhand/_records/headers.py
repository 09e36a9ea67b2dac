"""The values of headers: house options, money and who sits where."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from wildhand._core.limits import MAX_NAME_LENGTH
from wildhand._core.money import money_text, to_cents
from wildhand._core.text import quoted
from wildhand._errors import NotationError, WildhandError
from wildhand._records.words import NUMBERS


class Header(NamedTuple):
    line: int
    key: str
    value: str


_SUMS = {"a": 1, **{word.replace(" ", "-"): number for word, number in NUMBERS.items()}}
_COINS = {"penny": 1, "nickel": 5, "dime": 10, "quarter": 25, "half a dollar": 50, "half a buck": 50}
_CENTS = r"cents?|pence|[¢cp]"
_UNITS = r"dollars?|bucks?|euros?|pounds?|quid|chips?|usd|eur|gbp"
_DIGITS = r"(?:[0-9]++(?:[.,][0-9]++)*+|[.,][0-9]++)"
_SUM_WORDS = "|".join(sorted(_SUMS, key=len, reverse=True))

# It has no groups, so that other patterns can hold it any number of times.
AMOUNT = (
    rf"(?:(?:[$€£] ?)?{_DIGITS}(?: ?[$€£](?![0-9.,]*[0-9])| ?(?:{_UNITS})|[ -]?(?:{_CENTS}))?"
    rf"|(?:{_SUM_WORDS})[ -](?:{_UNITS}|cents?)|(?:a )?(?:{'|'.join(_COINS)}))(?![\w$€£♣♦♥♠]|[.,][0-9])"
)
_PARTS = re.compile(rf"([$€£]? ?{_DIGITS}|{_SUM_WORDS})[ -]?({_CENTS})?(?:[$€£]|{_UNITS})?")


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


def read_amount(text: str) -> int:
    """The cents in a text that matched `AMOUNT`."""
    text = text.lower()
    parts = _PARTS.fullmatch(text)
    if not parts:
        return _COINS[text.removeprefix("a ")]
    cents = _SUMS[parts[1]] * 100 if parts[1] in _SUMS else to_cents(parts[1])
    # "0.25 cents" is how many people write a quarter.
    return cents // 100 if parts[2] and not cents % 100 else cents


EVERYONE = ""
PAIR = rf"(?<![\w.,])({AMOUNT})(?: ?[/-] ?| to | and )({AMOUNT})"

_PAIR = pattern(PAIR)
_AMOUNT = pattern(rf"(?<![\w.,])(?:(?<![\w$€£.])-)?{AMOUNT}")
_LIMIT = pattern(
    r"\b(?:(?P<none>no[- ]?limit|nl)|(?P<pot>pot[- ]limit|pl)|(?P<spread>spread(?:[- ]limit)?)"
    r"|(?P<fixed>fixed(?:[- ]limit)?|limit))\b"
)
_FIXED = pattern(r"\bfixed\b")
_RANGE = pattern(r"[0-9a-z$€£¢](?: ?- ?| to )(?:[$€£.0-9]|an? )")
_AT_MOST = pattern(r"\b(?:max(?:imum)?|up to|at most)\b")
_IN_CENTS = pattern(r"(?:[¢c]|cents?)$")
_NOTHING = pattern(r"(?:none|no(?: antes?| blinds)?|nil|-|defaults?|standard)?\.?$")
_BY_DEALER = pattern(r"\b(?:dealer|for (?:the table|all|everyone))\b")
_BY_ALL = pattern(r"\b(?:each|all|every\w*|apiece|per|a head|a player)\b")
_REMARK = re.compile(r" ?\([^()]*\)| [#*].*")
_OPTION_NAME = re.compile(r"(?:^|(?<![ ,;])[ ,;]++)(?:--set )?([^\W\d][\w-]*+) ?= ?")
_ITEMS = pattern(r";|,(?![0-9])| and | & |/|(?<=[0-9]) (?=[^\W\d_][\w .'-]{0,60}[ :=][$€£]?[0-9])")
_STACK = pattern(
    rf"(.{{0,{MAX_NAME_LENGTH}}}?)(?:^|[ :=(]+|(?=[$€£]))(?:has )?({AMOUNT})\)?(?: each| apiece)?\.?"
)
_NAME = re.compile(rf"[^\W_][^:()]{{0,{MAX_NAME_LENGTH - 1}}}")
_NICKEL, _LONGEST_NAME = 5, 4


_HEADER = pattern(
    r"(?:(?P<game>game)|(?P<options>options?)|(?P<dealer>dealer|button)|(?P<ante>antes?)|(?P<rules>rules)"
    r"|(?P<stakes>stakes|limits?)|(?P<stacks>stacks)|(?P<players>players|seats|seating)|(?P<blinds>blinds)"
    r"|(?P<bring_in>bring[- ]?in)|(?P<round>round(?= ?: ?[0-9]{1,4}(?:, with antes)?$))"
    r"|(?P<legs>legs)|(?P<carried>carried in)) ?: ?"
)
_MONEY = ("ante", "stakes", "blinds", "bring_in", "stacks")
_STATES_MONEY = pattern(rf"[0-9$€£]|\b(?:{AMOUNT}|no|limit\b)")
_A_ROW = pattern(r"[({]|(?:10|[2-9])[cdhs♣♦♥♠]|(?:bet|call|check|fold|raise)s?\b")


def read_header(text: str, line: int) -> Header | None:
    header = _HEADER.match(text) if ":" in text[:12] else None
    if not header:
        return None
    key, value = str(header.lastgroup), text[header.end() :]
    # "Ante: whatever the dealer likes" sums up a rule, and states nothing.
    is_prose = key in _MONEY and value.count(" ") > 1 and not _STATES_MONEY.search(value)
    return None if is_prose or (key == "dealer" and _A_ROW.match(value)) else Header(line, key, value)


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
        if key == "ante":
            return _ante(value)
        if key == "stakes":
            return _stakes(value)
        if key == "blinds":
            return {"blinds": "none" if _NOTHING.match(value) else pair_text(*_amounts(value, key, "1/2", 2))}
        return {key: money_text(_amount(value, "bring-in"))} if key == "bring_in" else {}


def without_remark(text: str) -> str:
    return _REMARK.sub("", text).strip().rstrip(".")


def split_game(value: str) -> tuple[str, dict[str, str]]:
    """The name in a `Game:` header, and the limit and stakes that may stand beside it."""
    name = without_remark(value)
    limit = limit_in(name)
    if not limit or name.lower().endswith(".toml"):
        return name, {}
    pair = _PAIR.search(name)
    stakes = {"stakes": pair_text(pair[1], pair[2])} if pair else {}
    return _PAIR.sub("", _LIMIT.sub("", name)).strip(" ,-"), limit | stakes


def limit_in(text: str) -> dict[str, str]:
    limit = _LIMIT.search(text)
    return {"limit": str(limit.lastgroup)} if limit else {}


def pair_cents(small: str, big: str) -> tuple[int, int]:
    # In "25/50 cents" the unit serves both.
    return read_amount(f"{small} cents" if small.isdigit() and _IN_CENTS.search(big) else small), read_amount(
        big
    )


def pair_text(small: str, big: str) -> str:
    return "/".join(map(money_text, pair_cents(small, big)))


def stakes_options(small: str, big: str, text: str) -> dict[str, str]:
    """The stakes, and the limit that the words around them give. "$1-$5 limit" is a spread."""
    least, most = pair_cents(small, big)
    limit = limit_in(text)
    if most > 2 * least and limit in ({}, {"limit": "fixed"}) and not _FIXED.search(text):
        limit = {"limit": "spread"} if _RANGE.search(text) else {}
    return {"stakes": pair_text(small, big), **limit}


def read_carried(header: Header) -> int:
    with at_line(header.line):
        return _amount(header.value, "sum carried in")


def read_stacks(header: Header) -> dict[str, int]:
    """Each name's stack, or one for `EVERYONE`."""
    stacks = {}
    with at_line(header.line):
        for item in filter(None, map(str.strip, _ITEMS.split(header.value))):
            stack = _STACK.fullmatch(item)
            if not stack:
                raise NotationError(f"cannot read the stack {quoted(item)}; write stacks as 'Al 20, Bo 7.50'")
            name = EVERYONE if stack[1].lower() in ("all", "everyone", "each", "others") else stack[1].strip()
            if name in stacks:
                raise NotationError("give each stack a name of its own, as in 'Al 20, Bo 7.50'")
            stacks[name] = read_amount(stack[2])
    return stacks


def listed_names(header: Header) -> list[str]:
    """The players that a header lists, in its order."""
    if header.key == "stacks":
        return [name for name in read_stacks(header) if name != EVERYONE]
    text = without_remark(re.split(r"(?<=[\w)]{2})\. ", header.value)[0]) if header.key == "players" else ""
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


def _ante(text: str) -> dict[str, str]:
    if _NOTHING.match(text):
        return {"ante": "0"}
    by = "dealer" if _BY_DEALER.search(text) else "all" if _BY_ALL.search(text) else None
    return {"ante": money_text(_amount(text, "ante")), **({"ante_by": by} if by else {})}


def _stakes(text: str) -> dict[str, str]:
    plain = without_remark(text)
    found = len(_AMOUNT.findall(plain))
    if not found and (limit_in(text) or plain.lower() == "none"):
        return limit_in(text) or {"limit": "none"}
    if found != 1:
        small, big = _amounts(plain, "stakes", "1/2", 2)
        return stakes_options(small, big, text)
    bet = _amount(plain, "stakes")
    if _AT_MOST.search(text):
        return {
            "stakes": f"{money_text(1 if bet % _NICKEL else _NICKEL)}/{money_text(bet)}",
            "limit": "spread",
        }
    return {"stakes": f"{money_text(bet)}/{money_text(bet)}", **limit_in(text)}


def _amounts(text: str, what: str, example: str, count: int) -> list[str]:
    amounts = _AMOUNT.findall(text)[:count]
    if len(amounts) < count or any(amount.startswith("-") for amount in amounts):
        raise NotationError(f"cannot read the {what} {quoted(text)}; write it like {example}")
    return amounts


def _amount(text: str, what: str) -> int:
    return read_amount(_amounts(text, what, "0.25", 1)[0])
