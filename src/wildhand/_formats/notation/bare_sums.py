"""Sums with no sign. "Al Ks 2" reads as two cards, but where cards have suits the 2 is likelier a bet."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from wildhand._core.cards import RANK_ONLY, RANKS, UNKNOWN, is_known, rank_of
from wildhand._formats.notation.statements import Act, Line, Row, Verb

_DIGITS = {RANK_ONLY + rank: str(rank + 2) for rank in range(RANKS.index("J"))}
_MOST_DIGITS = 4


def with_bare_sums(lines: Sequence[Line]) -> list[Line]:
    read = list(lines)
    rows = {at: row for at, row in enumerate(lines) if isinstance(row, Row)}
    if not any(any(map(is_known, row.cards)) for row in rows.values()):
        return read
    numbers = {at: digits for at, row in rows.items() if (digits := _last_digits(row))}
    # A number is a card after all if another row has that rank in the same place.
    others = (row for at, row in rows.items() if at not in numbers)
    places = {
        (row.name, before, rank_of(card)) for row in others for before, card in pairwise(_led(row.cards))
    }
    for at, digits in numbers.items():
        row = rows[at]
        kept = len(row.cards) - len(digits)
        is_a_card = (row.name, _led(row.cards)[kept], rank_of(row.cards[kept])) in places
        is_in_the_betting = any(
            rows[near].acts or near in numbers for near in (at - 1, at + 1) if near in rows
        )
        if not kept or (not is_a_card and (is_in_the_betting or len(digits) > 1)):
            act = Act(Verb.PUT, 100 * int("".join(digits)))
            read[at] = replace(row, cards=row.cards[:kept], down=row.down[:kept], acts=(act,))
    return read


def _led(cards: Sequence[int]) -> list[int]:
    """The cards after an unknown one, so that each has a card before it."""
    return [UNKNOWN, *cards]


def _last_digits(row: Row) -> list[str]:
    """The digits that end a row of nothing else but cards with suits."""
    last = list(
        takewhile(
            lambda pair: pair[0] in _DIGITS and not pair[1], zip(row.cards[::-1], row.down[::-1], strict=True)
        )
    )
    are_suited = all(is_known(card) or card == UNKNOWN for card in row.cards[: len(row.cards) - len(last)])
    is_possible = are_suited and len(last) <= _MOST_DIGITS and not (row.acts or row.hands or row.trouble)
    return [_DIGITS[card] for card, _ in reversed(last)] if is_possible else []
