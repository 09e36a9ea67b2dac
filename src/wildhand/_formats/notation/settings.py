"""The values of headers: house options, money and who sits where."""

import re

from wildhand._core.limits import MAX_NAME_LENGTH
from wildhand._core.money import money_text
from wildhand._core.text import quoted
from wildhand._errors import NotationError
from wildhand._formats.notation.statements import Header
from wildhand._formats.notation.words import AMOUNT, pattern, read_amount

EVERYONE = ""

PAIR = rf"({AMOUNT})(?: ?[/-] ?| to | and )({AMOUNT})"
_PAIR = pattern(PAIR)
_AMOUNT = pattern(rf"(?<![\w.,]){AMOUNT}")
_LIMIT = pattern(
    r"\b(?:(?P<none>no[- ]?limit|nl)|(?P<pot>pot[- ]limit|pl)|(?P<spread>spread(?:[- ]limit)?)|(?P<fixed>fixed(?:[- ]limit)?|limit))\b"
)
_IN_CENTS = pattern(r"(?:[¢c]|cents?)$")
_NOTHING = pattern(r"(?:none|no(?: antes?| blinds)?|nil|-|defaults?|standard)?\.?$")
_BY = pattern(
    r"\b(?:(?P<all>each|all|every\w*|apiece|per|a head|a player)|(?P<dealer>dealer|for the table))\b"
)
_REMARK = re.compile(r" ?\([^()]*\)| [#*].*")
_OPTION_NAME = re.compile(r"(?:^|[ ,;]+)(?:--set )?([^\W\d][\w-]*+) ?= ?")
_ITEMS = pattern(r";|,(?![0-9])| and | & |/")
_STACK = pattern(
    rf"(.{{0,{MAX_NAME_LENGTH}}}?)(?:^|[ :=(]+|(?=[$€£]))(?:has )?({AMOUNT})\)?(?: each| apiece)?\.?"
)
_NAME = re.compile(rf"[^\W\d_][\w\ufffd .'-]{{0,{MAX_NAME_LENGTH}}}")
_NEXT_STACK = re.compile(r"(?<=[0-9]) (?=[^\W\d_][\w .'-]{0,60}[ :=][$€£]?[0-9])")


def header_options(header: Header) -> dict[str, str]:
    """The options that a header sets, as `--set` would take them."""
    if header.key == "options":
        return _options(without_remark(header.value))
    if header.key == "ante":
        return _ante(header.value)
    if header.key == "stakes":
        return _stakes(without_remark(header.value)) | limit_in(header.value)
    if header.key == "blinds":
        return {"blinds": "none" if _NOTHING.match(header.value) else _pair(header.value, "blinds")}
    if header.key == "bring_in":
        return {"bring_in": _amount(header.value, "bring-in")}
    return {}


def without_remark(text: str) -> str:
    return _REMARK.sub("", text).strip(" .")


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


def pair_text(small: str, big: str) -> str:
    # In "25/50 cents" the unit serves both.
    unit = " cents" if small.isdigit() and _IN_CENTS.search(big) else ""
    return f"{money_text(read_amount(small + unit))}/{money_text(read_amount(big))}"


def read_carried(header: Header) -> int:
    return read_amount(_amount(header.value, "sum carried in"))


def read_stacks(header: Header) -> dict[str, int]:
    """Each name's stack, or one for `EVERYONE`."""
    stacks = {}
    items = [part for item in _ITEMS.split(header.value) for part in _NEXT_STACK.split(item.strip())]
    for item in filter(None, items):
        stack = _STACK.fullmatch(item)
        if not stack:
            raise NotationError(
                f"cannot read the stack {quoted(item)}; write stacks such as 'Al 20, Bo 7.50'"
            )
        name = EVERYONE if stack[1].lower() in ("all", "everyone", "each", "others") else stack[1].strip()
        if name in stacks:
            raise NotationError("give each stack a name of its own, as in 'Al 20, Bo 7.50'")
        stacks[name] = read_amount(stack[2])
    return stacks


def listed_names(header: Header) -> list[str]:
    """The players that a header lists, in its order."""
    if header.key == "stacks":
        return [name for name in read_stacks(header) if name != EVERYONE]
    if header.key != "players":
        return []
    names = [name.strip() for name in _ITEMS.split(without_remark(header.value)) if name.strip()]
    # "Players: 7" and "Players: any number will do" list nobody.
    return (
        names
        if len(names) > 1 and all(_NAME.fullmatch(name) and name.count(" ") < 4 for name in names)
        else []
    )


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
    by = _BY.search(text)
    return {"ante": _amount(text, "ante"), **({"ante_by": str(by.lastgroup)} if by else {})}


def _stakes(text: str) -> dict[str, str]:
    amounts = _AMOUNT.findall(text)
    if not amounts and (limit_in(text) or text.lower() == "none"):
        return {"limit": "none"} if text.lower() == "none" else {}
    if len(amounts) == 1 and "-" not in text.partition(amounts[0])[0]:
        return {"stakes": pair_text(amounts[0], amounts[0])}
    return {"stakes": _pair(text, "stakes")}


def _pair(text: str, what: str) -> str:
    amounts = _AMOUNT.findall(text)
    if len(amounts) != 2 or text.startswith("-") or "/-" in text:
        raise NotationError(f"cannot read the {what} {quoted(text)}; write two amounts, such as 1/2")
    return pair_text(*amounts)


def _amount(text: str, what: str) -> str:
    amount = _AMOUNT.search(text)
    if not amount or text[: amount.start()].rstrip("$€£").endswith("-"):
        raise NotationError(f"cannot read the {what} {quoted(text)}; write an amount, such as 0.25")
    return money_text(read_amount(amount[0]))
