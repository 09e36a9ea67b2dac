"""Money is whole cents inside and `Decimal` outside, so no decimal context can ever round it."""

import re
from decimal import Decimal
from functools import lru_cache
from numbers import Rational, Real
from typing import SupportsIndex, TypeAlias

from wildhand._core.limits import MAX_AMOUNT
from wildhand._core.numbers import as_integer
from wildhand._core.text import quoted
from wildhand._errors import LimitError, MoneyError

Amount: TypeAlias = Decimal | SupportsIndex | float | str

_SIGNS = "$€£ \N{NO-BREAK SPACE}"
_PLAIN = re.compile(r"([0-9]*)(?:\.([0-9]*)|,([0-9]{1,2}))?")
_COMMA_GROUPS = re.compile(r"([1-9][0-9]{0,2}(?:,[0-9]{3})+)(?:\.([0-9]*))?")
_POINT_GROUPS = re.compile(r"([1-9][0-9]{0,2}(?:\.[0-9]{3})+)(?:,([0-9]{1,2}))?")
_ONE_GROUP = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_LONGEST_AMOUNT = 40
_FLOAT_DIGITS = 14  # Those that a few sums leave intact.
_NOISE_EXPONENT = -30
_USUAL_STACK = 10**8  # In cents. A small amount carries the error of the stack that it was taken from.


def to_cents(amount: object, what: str = "amount") -> int:
    """Read an amount. Text may have a currency sign, thousands marks and a decimal point or comma."""
    if type(amount) is int and 0 <= amount <= MAX_AMOUNT:
        return 100 * amount
    if isinstance(amount, str):
        return _text_cents(amount, what)
    number = amount if isinstance(amount, Decimal) else _as_decimal(amount, what)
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


def without_float_noise(number: Decimal) -> Decimal:
    """The whole cents that a program meant by a sum of floats, such as 0.30000000000000004."""
    if not (number.is_finite() and _NOISE_EXPONENT < number.adjusted() < _FLOAT_DIGITS):
        return number
    numerator, denominator = number.as_integer_ratio()
    cents = (200 * numerator + denominator) // (2 * denominator)
    off = abs(100 * numerator - cents * denominator)
    is_noise = off and off * 10**_FLOAT_DIGITS <= denominator * max(abs(cents), _USUAL_STACK)
    return to_decimal(cents) if is_noise else number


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


def _as_decimal(amount: object, what: str) -> Decimal:
    """NumPy's numbers count as Python's."""
    if (whole := as_integer(amount)) is not None:
        return Decimal(whole)
    if isinstance(amount, Real) and not isinstance(amount, Rational):
        # A float stands for the number that its writer typed, which is what str() gives back.
        return Decimal(str(amount))
    raise MoneyError(f"{what}: expected an amount of money, not {type(amount).__name__}")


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
