"""The slow side of reading cards: other libraries' objects, and the message for each fault."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import Any, Self

from wildhand._core.cards import JOKERS, RANKS, SUITS, card_text
from wildhand._core.numbers import as_integer, shown
from wildhand._errors import CardCountError, CardError, DuplicateCardError, GameError
from wildhand._native import RANKING_NAMES, card_numbers, ranking_facts

DECK_SIZE = 54
_SOME_JOKER = DECK_SIZE  # As in card_input.h.
_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)
_TREYS = {
    1 << (16 + rank) | 0x8000 >> suit | rank << 8 | prime: 4 * rank + suit
    for rank, prime in enumerate(_PRIMES)
    for suit in range(len(SUITS))
}
_NUMBERS = "cards are numbered 0 to 51, and jokers 52 and 53"


class Card(int):
    """One card, from any form that names one. As an integer it is the card's number."""

    __module__ = "wildhand"
    __slots__ = ()

    def __new__(cls, card: object) -> Self:
        numbers = card_numbers([int(card) if isinstance(card, Card) else card])
        if len(numbers) != 1:
            raise CardCountError(f"expected one card, not {len(numbers)}")
        return super().__new__(cls, numbers[0])

    @classmethod
    def parse(cls, cards: str | bytes | Iterable[object]) -> tuple[Self, ...]:
        """Any number of different cards, in the order given."""
        return tuple([int.__new__(cls, number) for number in card_numbers(cards)])

    @property
    def rank(self) -> str | None:
        """One of `23456789TJQKA`, or None for a joker."""
        return None if self in JOKERS else RANKS[self >> 2]

    @property
    def suit(self) -> str | None:
        """One of `cdhs`, or None for a joker."""
        return None if self in JOKERS else SUITS[self & 3]

    def __bool__(self) -> bool:
        return True

    def __str__(self) -> str:
        return card_text(self)

    def __format__(self, spec: str) -> str:
        return super().__format__(spec) if spec.endswith("d") else format(str(self), spec)

    def __repr__(self) -> str:
        return f"Card('{self}')"


def first_items(cards: object, most: int) -> list[object]:
    """The start of any iterable; an endless one must not hang us."""
    if isinstance(cards, Card):
        return [cards]
    try:
        items = iter(cards)  # type: ignore[call-overload]
    except TypeError:
        raise CardError(f"expected cards such as 'As Kd', not {type(cards).__name__}") from None
    return list(islice(items, most))


def number_of(item: Any) -> int:
    """The number of a card that is not text."""
    if isinstance(item, Card):
        return _SOME_JOKER if item in JOKERS else item
    kind: type = type(item)
    libraries = _libraries(kind)
    if "eval7" in libraries and hasattr(item, "suit"):
        return _from_number(4 * item.rank + item.suit)
    if "pokerkit" in libraries and hasattr(item, "suit"):
        return card_numbers(item.rank.value + item.suit.value)[0]
    if "phevaluator" in libraries and hasattr(item, "id_"):
        return _from_number(item.id_)
    if (number := as_integer(item)) is None:
        hint = "; give the cards as one flat list" if isinstance(item, Iterable) else ""
        raise CardError(f"expected a card such as 'As' or 51, not {type(item).__name__}{hint}")
    return _from_number(number)


@lru_cache(maxsize=32)
def _libraries(kind: type) -> frozenset[str]:
    return frozenset(str(base.__module__).partition(".")[0] for base in kind.__mro__)


def _from_number(number: int) -> int:
    if 0 <= number < DECK_SIZE:
        return number
    if number in _TREYS:
        return _TREYS[number]
    raise out_of_range(number)


def out_of_range(number: int) -> CardError:
    return CardError(f"{shown(number)} is not a card: {_NUMBERS}")


def bad_byte(number: int) -> CardError:
    return CardError(f"the byte {number} is not a card: {_NUMBERS}; give text as a str")


def unreadable(text: str, at: int) -> CardError:
    from wildhand._core.text import quoted  # Slow to import, and only errors need it.

    start = at
    while start and at - start < 20 and text[start - 1].isalnum():
        start -= 1
    words = text[start : at + 100].replace(",", " ").split()
    word = words[0] if words else text
    return CardError(f"{quoted(word)} is not a card: write a rank and a suit, such as As or 10h, or Joker")


def repeated(card: int, count: int) -> CardError:
    if count > DECK_SIZE:
        return too_many()
    if card == _SOME_JOKER:
        return DuplicateCardError("there are only two jokers")
    if card in JOKERS:
        return DuplicateCardError(f"joker {card} is given twice: the two jokers are 52 and 53")
    return DuplicateCardError(f"{card_text(card)} is given twice")


def outside_deck(card: int, ranking: int) -> CardError:
    deck = f"{RANKS[ranking_facts(ranking)['lowest_rank']]} to A"
    return CardError(
        f"{card_text(card)} is not in the deck of the {RANKING_NAMES[ranking]} ranking, which is {deck}"
    )


def check_size(count: int, ranking: int) -> None:
    if count < (fewest := ranking_facts(ranking)["hand_size"]):
        scale = f" in the {RANKING_NAMES[ranking]} ranking" if fewest != 5 else ""
        raise CardCountError(f"too few cards: a value{scale} needs at least {fewest}, not {count}")
    if count > DECK_SIZE:
        raise too_many()


def check_omaha(hole: int, board: int, ranking: int) -> None:
    if (size := ranking_facts(ranking)["hand_size"]) != 5:
        raise GameError(f"an Omaha hand is five cards, but the {RANKING_NAMES[ranking]} ranking plays {size}")
    for count, fewest, what in ((hole, 4, "hole cards"), (board, 3, "cards on the board")):
        if not fewest <= count <= fewest + 2:
            given = count if count <= DECK_SIZE else "more than a deck"
            raise CardCountError(f"Omaha takes {fewest} to {fewest + 2} {what}, not {given}")


def too_many() -> CardError:
    return CardCountError(f"too many cards: a deck has {DECK_SIZE}, jokers included")
