"""Money is whole cents inside and `Decimal` outside, so no decimal context can ever round it."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import TypeAlias

from wildhand._core.limits import MAX_AMOUNT
from wildhand._core.text import quoted
from wildhand._errors import LimitError, MoneyError

Amount: TypeAlias = Decimal | int | float | str

_SIGNS = "$€£ \N{NO-BREAK SPACE}"
_PLAIN = re.compile(r"([0-9]*)(?:\.([0-9]*)|,([0-9]{1,2}))?")
_COMMA_GROUPS = re.compile(r"([1-9][0-9]{0,2}(?:,[0-9]{3})+)(?:\.([0-9]*))?")
_POINT_GROUPS = re.compile(r"([1-9][0-9]{0,2}(?:\.[0-9]{3})+)(?:,([0-9]{1,2}))?")
_ONE_GROUP = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_LONGEST_AMOUNT = 40


def to_cents(amount: object, what: str = "amount") -> int:
    """Read an amount. Text may have a currency sign, thousands marks and a decimal point or comma."""
    if isinstance(amount, str):
        return _text_cents(amount, what)
    if isinstance(amount, bool) or not isinstance(amount, Decimal | int | float):
        raise MoneyError(f"{what}: expected an amount of money, not {type(amount).__name__}")
    # A float stands for the number that its writer typed, which is what str() gives back.
    number = Decimal(str(amount)) if isinstance(amount, float) else Decimal(amount)
    if not number.is_finite():
        raise MoneyError(f"{what}: {amount} is not an amount of money")
    if number < 0:
        raise MoneyError(f"{what}: an amount cannot be negative")
    if number > MAX_AMOUNT:
        raise _too_large(what)
    if not number:
        return 0
    if number.adjusted() >= -2:
        numerator, denominator = number.as_integer_ratio()
        if 100 % denominator == 0:
            return numerator * (100 // denominator)
    raise MoneyError(f"{what}: {amount} is finer than a cent")


@lru_cache(maxsize=1024)  # A hand moves the same few amounts again and again.
def to_decimal(cents: int) -> Decimal:
    return Decimal(money_text(cents))


def exact_cents(amount: Decimal) -> int:
    """The cents in one of our own results, which may be negative or past the limit on input."""
    numerator, denominator = amount.as_integer_ratio()
    return numerator * 100 // denominator


def money_text(cents: int) -> str:
    whole, part = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}{whole}.{part:02d}"


def _text_cents(text: str, what: str) -> int:
    digits = text.strip().strip(_SIGNS)
    if len(digits) > _LONGEST_AMOUNT and digits.isdigit():
        raise _too_large(what)
    if digits.startswith(("-", "−")):
        raise MoneyError(f"{what}: an amount cannot be negative")
    if _ONE_GROUP.fullmatch(digits) and "." in digits:
        thousands = digits.replace(".", "")
        raise MoneyError(f"{what}: {quoted(text)} is ambiguous; write {thousands}, or two decimals")
    match = _PLAIN.fullmatch(digits) or _COMMA_GROUPS.fullmatch(digits) or _POINT_GROUPS.fullmatch(digits)
    if not match or len(digits) > _LONGEST_AMOUNT or not digits.strip(".,"):
        raise MoneyError(f"{what}: {quoted(text)} is not an amount of money")
    whole, *fractions = match.groups("")
    whole = whole.replace(",", "").replace(".", "")
    return to_cents(Decimal(f"0{whole}.{''.join(fractions)}"), what)


def _too_large(what: str) -> LimitError:
    return LimitError(f"{what}: the largest amount is {MAX_AMOUNT:,}")
