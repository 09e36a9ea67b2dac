"""House options: how a value is read, and the values in force for one game.

A value is kept as the text that `--set` would take, so that it can be written into a hand and read back.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Self, TypeAlias

from wildhand._core.money import money_text, to_cents
from wildhand._core.numbers import as_integer
from wildhand._core.text import listed, quoted, suggestion
from wildhand._core.wild_spec import BUG, spell
from wildhand._errors import GameError, WildhandError
from wildhand._native import Wilds, wild_mask
from wildhand._scoring.count import read_targets

Default: TypeAlias = "str | Callable[[Settings], str]"

NONE = "none"
_SYNONYMS = {"true": "on", "yes": "on", "false": "off", "no": "off"}
_LONGEST_NUMBER = 3


@dataclass(frozen=True)
class Option:
    """An option whose value is one of `words`. Its subclasses take other forms as well."""

    name: str
    default: Default
    meaning: str
    words: tuple[str, ...] = ()

    def defaulting_to(self, default: Default) -> Self:
        return replace(self, default=default)

    def accepts(self) -> tuple[str, ...]:
        return self.words

    @staticmethod
    def word(value: object) -> str:
        """The value as one of an option's words would be spelt, or nothing if it cannot be one."""
        if value is None or isinstance(value, bool):
            return NONE if value is None else "on" if value else "off"
        if type(value) is int and 0 <= value < 10**_LONGEST_NUMBER:
            return str(value)
        word = value.strip().lower().replace("_", "-").replace(" ", "-") if isinstance(value, str) else ""
        return _SYNONYMS.get(word, word)

    def read(self, value: object) -> str:
        # A `Card` is an integer too, and must stay what it is.
        if not isinstance(value, int) and (number := as_integer(value)) is not None:
            value = number
        word = self.word(value)
        for meant in (word, "off", NONE) if word in ("off", NONE) else (word,):
            if meant in self.words:
                return meant
        if value is None or isinstance(value, bool):
            value = word
        try:
            return self.read_other(value)
        except GameError:
            raise
        except WildhandError as error:
            hint = suggestion(value, self.words) if isinstance(value, str) else ""
            raise type(error)(f"option {self.name}: {str(error).removeprefix('amount: ')}{hint}") from None

    def read_other(self, value: object) -> str:
        raise self.refusal(value)

    def amounts(self, text: str) -> list[int]:
        """The sums of money in a value."""
        return []

    def public(self, text: str) -> bool | int | str | Decimal:
        """The value as Python callers see it."""
        if self.accepts() == ("off", "on"):
            return text == "on"
        return int(text) if text.isdigit() else text

    def refusal(self, value: object) -> GameError:
        is_short = isinstance(value, str | float | Decimal) or (
            isinstance(value, int) and abs(value) < 10**20
        )
        text = str(value) if is_short else type(value).__name__
        choices = listed(self.accepts(), "or")
        return GameError(
            f"option {self.name} takes {choices}, not {quoted(text)}{suggestion(text, self.words)}"
        )


def choice(name: str, words: str, meaning: str) -> Option:
    """An option written as `default|other`."""
    return Option(name, words.split("|")[0], meaning, tuple(words.split("|")))


def switch(name: str, default: Default, meaning: str) -> Option:
    return Option(name, default, meaning, ("off", "on"))


@dataclass(frozen=True)
class Number(Option):
    def accepts(self) -> tuple[str, ...]:
        return ("NUMBER", *self.words)

    def read_other(self, value: object) -> str:
        if type(value) is int and 0 <= value < 10**_LONGEST_NUMBER:
            return str(value)
        if isinstance(value, str) and value.strip().isdecimal() and len(value.strip()) <= _LONGEST_NUMBER:
            return str(int(value))
        raise self.refusal(value)


@dataclass(frozen=True)
class Money(Option):
    may_be_zero: bool = False

    def accepts(self) -> tuple[str, ...]:
        return (*self.words, "AMOUNT")

    def read_other(self, value: object) -> str:
        cents = to_cents(value)
        if not (cents or self.may_be_zero):
            raise GameError(f"option {self.name} must be more than nothing")
        return money_text(cents)

    def amounts(self, text: str) -> list[int]:
        return [] if text in self.words else [to_cents(part) for part in text.split("/")]

    def public(self, text: str) -> str | Decimal:
        return text if text in self.words or "/" in text else Decimal(text)


@dataclass(frozen=True)
class MoneyPair(Money):
    def accepts(self) -> tuple[str, ...]:
        return (*self.words, "SMALL/BIG")

    def read_other(self, value: object) -> str:
        parts = value.split("/") if isinstance(value, str) else value
        if not isinstance(parts, list | tuple) or len(parts) != 2:
            raise self.refusal(value)
        small, big = (Money.read_other(self, part) for part in parts)
        if to_cents(small) > to_cents(big):
            raise GameError(f"option {self.name}: the smaller amount comes first, as in {big}/{small}")
        return f"{small}/{big}"


@dataclass(frozen=True)
class CardSet(Option):
    """Ranks and single cards, written as a wild spec."""

    words: tuple[str, ...] = (NONE,)
    most: int = 52

    def accepts(self) -> tuple[str, ...]:
        return ("CARDS", *self.words)

    def read_other(self, value: object) -> str:
        # In a TOML file `wild = 2` and `wild = [3, 9]` can only mean ranks.
        if type(value) is int and 2 <= value <= 10:
            value = str(value)
        elif isinstance(value, list | tuple):
            value = [str(item) if type(item) is int and 2 <= item <= 10 else item for item in value]
        if not isinstance(value, str | Wilds | Iterable):
            raise self.refusal(value)
        mask = wild_mask(value)
        if mask.bit_count() > self.most:
            raise GameError(f"option {self.name} takes at most {self.most} cards")
        return spell(mask) or NONE

    def public(self, text: str) -> str:
        return text


@dataclass(frozen=True)
class Targets(Option):
    def accepts(self) -> tuple[str, ...]:
        return ("LOW/HIGH",)

    def read_other(self, value: object) -> str:
        return "/".join(f"{halves / 2:g}" for halves in read_targets(value))


def option_name(written: str) -> str:
    return written.strip().lower().replace("-", "_").replace(" ", "_")


def card_mask(text: str) -> int:
    """The cards in a `CardSet` value."""
    return 0 if text == NONE else wild_mask(text)


class Settings:
    """Every option of one game with its value: the one stated, or else the default."""

    def __init__(self, options: Sequence[Option], stated: Mapping[str, str]) -> None:
        self.stated = stated
        self.options = {option.name: option for option in options}

    def __contains__(self, name: str) -> bool:
        return name in self.options

    def __getitem__(self, name: str) -> str:
        if name in self.stated:
            return self.stated[name]
        option = self.options[name]
        text = option.default if isinstance(option.default, str) else option.default(self)
        if name == "chip" or not (amounts := option.amounts(text)):
            return text
        chip = self.cents("chip")
        return "/".join(money_text(-(-amount // chip) * chip) for amount in amounts)

    def is_on(self, name: str) -> bool:
        return self[name] == "on"

    def amounts(self, name: str) -> list[int]:
        return self.options[name].amounts(self[name])

    def cents(self, name: str) -> int:
        return to_cents(self[name])

    def cards(self, name: str) -> int:
        return card_mask(self[name]) & ~BUG

    def off_the_chip(self, chip: int) -> list[str]:
        """The stated options whose amounts cannot be paid in such chips."""
        return [name for name in self.stated if any(amount % chip for amount in self.amounts(name))]
