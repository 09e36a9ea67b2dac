"""The small words of the notation: amounts, numbers and suits."""

import re

from wildhand._core.cards import SUITS
from wildhand._core.money import to_cents

_ONES = "zero one two three four five six seven eight nine ten"
NUMBERS = {word: number for number, word in enumerate(_ONES.split())}
_SUMS = {
    **NUMBERS,
    "a": 1,
    "fifteen": 15,
    "twenty": 20,
    "twenty-five": 25,
    "thirty": 30,
    "forty": 40,
    "fifty": 50,
}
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
SUIT = r"(?:clubs?|diamonds?|hearts?|spades?|[♣♦♥♠])"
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


def read_suit(word: str) -> int:
    return "♣♦♥♠".index(word) if word in "♣♦♥♠" else SUITS.index(word[0].lower())
