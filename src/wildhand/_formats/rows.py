"""Rows that each give one seat of a position: `Al: (As Kd) 5h 6h 7h 8h (9c) high paid 50`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from wildhand._core.cards import JOKERS, is_known
from wildhand._core.limits import MAX_LINE_LENGTH, MAX_NAME_LENGTH, MAX_PLAYERS
from wildhand._core.money import to_cents
from wildhand._core.spelling import plain_text
from wildhand._core.text import decode, printable, quoted
from wildhand._errors import CardError, LimitError, NotationError, PositionError
from wildhand._formats.ranges import HandRange, read_range
from wildhand._formats.tokens import CardRun, scan_cards, skip_gap

DECLARATION = (
    r"(?P<both>both(?: ways)?|hi(?:gh)?(?: ?[/&-] ?| and | )?low?|low? ?[/&-] ?hi(?:gh)?|swing|pig)"
    r"|(?P<hog>(?:the )?hog)|(?P<high>hi(?:gh)?)|(?P<low>low?)|(?P<spade>spades?)"
)
_AFTER_CARDS = re.compile(
    rf"[ ,;-]*(?:{DECLARATION}|(?P<folded>fold(?:s|ed)?)|paid:? *(?P<paid>[$€£]? ?[^ ;]*[^ ;,]))(?![^ ,;])",
    re.IGNORECASE,
)
_USUAL_WORDS = ("high", "low", "spade", "both", "hog")
_OWN_WORD = re.compile(r"[ ,;]+([^ ,;]+)")
_SEAT_NAME = re.compile(r"(?:player|seat) \w{1,2}\b", re.IGNORECASE)
_NAME_WORD = re.compile(r" *[^\W\d_](?:[^\W\d_]|['.-])*(?![^ (\[])")
_LIKE_CARDS = re.compile(r"[tjqka]x$|[tjqka][cdhs][tjqka][cdhs]", re.IGNORECASE)
_RANGE = re.compile(
    r" *(?:[(\[](?P<inside>[^()\[\]]*)[)\]]|(?P<bare>[^ ,(\[]+(?:(?: ?[,-] ?|: )[^ ,(\[]+)*))"
)
_AFTER_A_RANGE = re.compile(rf" ?[,-] ?(?:{DECLARATION}|fold(?:s|ed)?|paid.*)(?![^ ,;]).*", re.IGNORECASE)
# What no row of cards has: a + or a weight at the end of a term, or ranks that run on into s or o.
_MARK_OF_A_RANGE = re.compile(
    r"\+(?: ?[,:]|$)|\w: ?[0-9.]|%|^(?:any|random)$"
    r"|(?<![^ ,-])(?:10|[2-9tjqkax]){2,}+(?:ds|ss|[sor])(?![^ ,:+-])",
    re.IGNORECASE,
)
_MAY_HAVE_A_RANGE = re.compile(r"[,+%-]|\w: ?[0-9.]|any|random|\Sx|[0-9tjqka]{2}(?:ds|[sor])", re.IGNORECASE)
_NAMELESS_RANGE = re.compile(
    r"[(\[]?[2-9TJQKA]{2}[^ :]*(?::(?:[01]?\.[0-9]+|[01]|[0-9]+%)(?:[,)][^ ]*)?)?(?: |$)"
)


@dataclass(frozen=True, slots=True)
class SeatRow:
    name: str
    cards: tuple[int, ...]
    down: tuple[bool, ...]
    declared: str | None
    folded: bool
    paid: int | None
    range: HandRange | None = None  # It stands for the first of the row's cards, which are unknown.


class Room(NamedTuple):
    """The most cards that a row can hold. Text for more than that may be a range."""

    down: int
    in_all: int


def read_seat_rows(
    rows: Iterable[str] | bytes, shares: Iterable[str] = (), room: Room | None = None
) -> tuple[SeatRow, ...]:
    """One seat for each row. A lone string, or a file's bytes, holds a row on each line.

    `shares` are a game's own words that declare. Given the game's `room`, ranges are read too.
    """
    words = {word.casefold(): word for word in shares}
    seats: list[SeatRow] = []
    jokers = 0
    for row in _row_texts(rows):
        row, hands = (row, None) if room is None else _without_range(row, room)
        seat = _read_row(row, f"Player {len(seats) + 1}", jokers, words)
        seat = replace(seat, range=hands) if hands else seat
        if any(seat.name.casefold() == other.name.casefold() for other in seats):
            raise PositionError(f"two rows have the name {quoted(seat.name)}")
        jokers += sum(card in JOKERS for card in seat.cards)
        seats.append(seat)
    return tuple(seats)


def read_cards(text: str) -> tuple[int, ...]:
    """Cards that may be unknown (`x`) or have no suit."""
    if not isinstance(text, str):
        raise CardError(f"expected cards as text, not {type(text).__name__}")
    text = _plain_row(text)
    runs = scan_cards(text)
    if rest := text[skip_gap(text, runs[-1].end if runs else 0) :]:
        raise CardError(f"{quoted(rest.split()[0])} is not a card")
    return _numbered(runs, 0)


def _row_texts(rows: Iterable[str] | bytes) -> list[str]:
    if isinstance(rows, bytes):
        rows = decode(rows)
    if isinstance(rows, str):
        rows = (line for line in rows.splitlines() if line.strip())
    elif isinstance(rows, dict) or not isinstance(rows, Iterable):
        raise NotationError(f"expected rows such as 'Al: As Kd', not {type(rows).__name__}")
    texts = list(islice(rows, MAX_PLAYERS + 1))
    if len(texts) > MAX_PLAYERS:
        raise LimitError(f"there are more rows than the limit of {MAX_PLAYERS} players")
    for text in texts:
        if not isinstance(text, str):
            raise NotationError(f"a row is text such as 'Al: As Kd', not {type(text).__name__}")
    return [_plain_row(text) for text in texts]


def _plain_row(text: str) -> str:
    if len(text) > MAX_LINE_LENGTH:
        raise LimitError(f"a row is longer than the limit of {MAX_LINE_LENGTH:,} characters")
    return " ".join(plain_text(text).split())


def _read_row(row: str, default_name: str, jokers: int, words: Mapping[str, str]) -> SeatRow:
    if not row:
        raise NotationError("a row is empty; write a name and cards, such as 'Al: As Kd'")
    name, start = _name(row)
    if len(name) > MAX_NAME_LENGTH:
        raise LimitError(f"the name {quoted(name)} is longer than the limit of {MAX_NAME_LENGTH} characters")
    # A share's name may look like cards, as "ace-to-six" does, so it is taken out first.
    for own in _OWN_WORD.finditer(row, start):
        if (word := words.get(own[1].casefold())) and word not in _USUAL_WORDS:
            row = f"{row[: own.start()]} high{row[own.end() :]}"
            break
    else:
        word = None
    runs = scan_cards(row, start)
    said = _after_cards(row, runs[-1].end if runs else start)
    return SeatRow(
        name=printable(name) or default_name,
        cards=_numbered(runs, jokers),
        down=tuple(run.down for run in runs for _ in run.cards),
        declared=word or said.get("declaration"),
        folded="fold" in said,
        paid=to_cents(said["paid"], f"paid in {quoted(row)}") if "paid" in said else None,
    )


def _without_range(row: str, room: Room) -> tuple[str, HandRange | None]:
    """The row with unknown down cards in place of its range, if it has one."""
    if not _MAY_HAVE_A_RANGE.search(row):
        return row, None
    name, start = ("", 0) if _NAMELESS_RANGE.match(row) else _name(row)
    if row[start - 1 : start] != ":" and _NAMELESS_RANGE.match(last_word := name.rpartition(" ")[2]):
        start -= len(last_word)
    if not (match := _RANGE.match(row, start)):
        return row, None
    is_bare = match["inside"] is None
    text = _AFTER_A_RANGE.sub("", match["bare"]) if is_bare else match["inside"].strip()
    end = match.start("bare") + len(text) if is_bare else match.end()
    if _MARK_OF_A_RANGE.search(text):
        hands = read_range(text)
        if is_bare and _NAMELESS_RANGE.match(row[end:].strip()):
            raise NotationError(f"the hands of a range have commas between them, unlike in {quoted(row)}")
    else:
        runs = scan_cards(text if is_bare else f"({text})")
        is_cards = runs and (not is_bare or runs[-1].end == len(text))
        has_room = sum(len(run.cards) for run in runs) <= (room.in_all if is_bare else room.down)
        if is_cards and (has_room or not re.search("[,-]", text)):
            return row, None
        try:
            hands = read_range(text)
        except NotationError:
            if re.match(r"[2-9TJQKA]{2}[^,-]*[,-]", text):
                raise
            return row, None  # The reader of cards says what is wrong.
        if hands.size < min(room.down, 2) or (not is_cards and is_bare and scan_cards(row, end)):
            return row, None
    return f"{row[:start].rstrip()} ({' '.join('x' * hands.size)}){row[end:]}".strip(), hands


def _name(row: str) -> tuple[str, int]:
    """The row's name, which may be empty, and where the rest starts."""
    name, colon, _ = row.partition(":")
    if colon and not name.lower().endswith("paid"):
        return name.strip(), len(name) + 1
    if seat := _SEAT_NAME.match(row):
        return seat[0], seat.end()
    runs = scan_cards(row)
    if runs[1:] and row[: runs[0].end].isalpha() and runs[0].end == 1 and is_known(runs[1].cards[0]):
        raise NotationError(
            f"{quoted(row[0])} in {quoted(row)} may be a name or a card; add a name and a colon"
        )
    end = 0
    while not (scan_cards(row, end) or _AFTER_CARDS.match(row, end)):
        word = _NAME_WORD.match(row, end)
        if not word or _LIKE_CARDS.match(word[0].strip()):
            break
        end = word.end()
    return row[:end], end


def _after_cards(row: str, position: int) -> dict[str, str]:
    said: dict[str, str] = {}
    while match := _AFTER_CARDS.match(row, position):
        word = str(match.lastgroup)
        kind = {"paid": "paid", "folded": "fold"}.get(word, "declaration")
        if kind in said:
            raise NotationError(f"{quoted(row)} has more than one {kind}")
        said[kind] = match["paid"] or word
        position = match.end()
    if rest := row[position:].strip(" ,;"):
        word = rest[: rest.find(")") + 1] if rest.startswith("(") and ")" in rest else rest.split()[0]
        if said:
            raise NotationError(f"cannot read {quoted(word)} in {quoted(row)}; cards come first in a row")
        raise CardError(f"{quoted(word)} in {quoted(row)} is not a card, a declaration, 'folds' or 'paid 50'")
    return said


def _numbered(runs: list[CardRun], jokers: int) -> tuple[int, ...]:
    """The cards, with the second joker told apart from the first."""
    cards = []
    for card in (card for run in runs for card in run.cards):
        cards.append(JOKERS[min(jokers, 1)] if card in JOKERS else card)
        jokers += card in JOKERS
    return tuple(cards)
