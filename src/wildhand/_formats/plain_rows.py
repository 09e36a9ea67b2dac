"""A quick way to read rows as programs write them: `Al: As Kd` or `QQ+,AKs`. All else is left to rows.py."""

import re

from wildhand._core.cards import JOKERS, UNKNOWN, card_text
from wildhand._core.limits import MAX_PLAYERS
from wildhand._formats.ranges import read_range
from wildhand._formats.rows import SeatRow

_NUMBERS = {card_text(card): card for card in range(JOKERS[0])}
_CARD = re.compile("[2-9TJQKA][cdhs]")
_CARDS = re.compile(f"(?:{_CARD.pattern} ?){{1,20}}")
_TERM = r"[2-9TJQKA]{2}(?:[so]?\+|[so]?-[2-9TJQKA]{2}[so]?|[so])?"
# Only a + or suiting makes sure that the text is no cards.
_RANGE = f"(?=.*[+so]){_TERM}(?:,{_TERM}){{0,99}}"
_ROW = re.compile(f"(?:([A-Z][a-z]{{1,15}})(?<![Pp]aid): )?(?:({_CARDS.pattern})|({_RANGE}))")


def plain_cards(text: str) -> tuple[int, ...] | None:
    return _numbers(text) if _CARDS.fullmatch(text) else None


def plain_rows(rows: object, with_ranges: bool) -> tuple[SeatRow, ...] | None:
    if not isinstance(rows, (list, tuple)) or len(rows) > MAX_PLAYERS:
        return None
    seats: dict[str, SeatRow] = {}
    for row in rows:
        match = isinstance(row, str) and _ROW.fullmatch(row)
        if not match or match[1] in seats or (match[3] and not with_ranges):
            return None
        name, hands = match[1] or f"Player {len(seats) + 1}", read_range(match[3]) if match[3] else None
        cards = (UNKNOWN, UNKNOWN) if hands else _numbers(match[2])
        seats[name] = SeatRow(name, cards, (bool(hands),) * len(cards), None, False, None, hands)
    return tuple(seats.values())


def _numbers(text: str) -> tuple[int, ...]:
    return tuple([_NUMBERS[card] for card in _CARD.findall(text)])
