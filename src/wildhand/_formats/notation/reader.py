"""A write-up cut into its games and their deals."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from wildhand._core.cards import UNKNOWN
from wildhand._core.limits import MAX_GAME_LINES, MAX_HANDS
from wildhand._errors import LimitError
from wildhand._formats.notation.labels import read_header
from wildhand._formats.notation.lines import LineReader
from wildhand._formats.notation.markup import TextLine, text_lines
from wildhand._formats.notation.names import Roster, is_unlikely
from wildhand._formats.notation.row import parse_row
from wildhand._formats.notation.statements import (
    Comment,
    DealText,
    Header,
    Heading,
    Line,
    NewDeal,
    PotClaim,
    Prose,
    Row,
    Verb,
    Voice,
    WinClaim,
)

_NEXT_HEADER = re.compile(
    r"[,;.|]? (?=(?:game|options|dealer|ante|stakes|stacks|players|blinds):)", re.IGNORECASE
)
_AFTER_THE_END = (Verb.BURN, Verb.PAY, Verb.MUCK, Verb.DECLARE, Verb.PUT)
_FILE_WIDE = ("ante", "stakes")
_FIRST_STUD_STREET, _NEARBY = 3, 6


@dataclass(frozen=True, slots=True)
class GameText:
    """The text from one `Game:` header to the next."""

    deals: list[DealText]
    roster: Roster


def read_write_up(text: str) -> Iterator[GameText]:
    lines = _with_headers_apart(text_lines(text))
    headers = [read_header(line.text, line.number) for line in lines]
    keys = [header.key if isinstance(header, Header) else "deal" if header else None for header in headers]
    games = list(pairwise([0, *_game_starts(lines, keys), len(lines)]))
    check_hand_count(len(games))
    # Headers above the first `Game:` serve every game, unless they are a first hand's own.
    above = takewhile(lambda header: header.key != "game", (h for h in headers if isinstance(h, Header)))
    file_wide = [header for header in above if header.key in _FILE_WIDE and "game" in keys[: games[0][1]]]
    for start, end in games:
        if end - start > MAX_GAME_LINES:
            raise LimitError(
                f"line {lines[start].number}: this game has more lines than the limit of {MAX_GAME_LINES:,}; "
                "start each hand with a 'Game:' line"
            )
    for start, end in games:
        reader = LineReader(lines[start:end])
        deals = [_deal_text(deal) for deal in _deals(reader.read())]
        deals[0].file_headers = file_wide
        _share_out([(line.number, line.text) for line in lines[start:end]], deals)
        yield GameText(deals, reader.roster)


def check_hand_count(count: int) -> None:
    if count > MAX_HANDS:
        raise LimitError(f"has more hands than the limit of {MAX_HANDS:,}; split it into several files")


def split_at_rounds(deal: DealText) -> list[DealText]:
    """The deal cut at its `Round 2` headings, for a game in which each round is dealt afresh."""
    parts = [DealText(headers=deal.headers, file_headers=deal.file_headers)]
    has_rows, last_row = False, deal.rows[-1].line
    for statement in deal.statements:
        if (
            isinstance(statement, Heading)
            and statement.kind == "round"
            and has_rows
            and statement.line <= last_row
        ):
            parts.append(DealText())
            has_rows = False
        has_rows |= _is_a_row(statement)
        parts[-1].statements.append(statement)
    starts = [part.statements[0].line for part in parts[1:]]
    for prose in deal.prose:
        parts[bisect_right(starts, prose.line)].prose.append(prose)
    _share_out(deal.lines.items(), parts)
    return parts


def _share_out(lines: Iterable[tuple[int, str]], deals: Sequence[DealText]) -> None:
    """Gives every line to a deal that has rows, so that none goes unaccounted for."""
    played = [deal for deal in deals if deal.rows]
    starts = [min(s.line for s in (*d.statements, *d.prose, *d.headers.values())) for d in played[1:]]
    for number, text in lines if played else ():
        own = played[bisect_right(starts, number)].lines
        own[number] = f"{own[number]}; {text}" if number in own else text


def _with_headers_apart(lines: list[TextLine]) -> list[TextLine]:
    apart = []
    for line in lines:
        is_split = read_header(line.text, line.number) or line.text.count(":") > 1
        apart += [line._replace(text=text) for text in _NEXT_HEADER.split(line.text)] if is_split else [line]
    return apart


def _game_starts(lines: Sequence[TextLine], keys: Sequence[str | None]) -> Iterator[int]:
    """Where each game but the first starts. Headers just above a `Game:` belong with it."""
    starts = [at for at, key in enumerate(keys) if key == "game"]
    follows_a_hand = starts and _has_rows(lines[: starts[0]]) and _has_rows(lines[starts[0] :])
    for at in starts[0 if follows_a_hand else 1 :]:
        while keys[at - 1] not in (None, "game"):
            at -= 1
        yield at


def _has_rows(lines: Sequence[TextLine]) -> bool:
    """Whether two lines running are surely rows, whoever the players may be."""
    rows = (parse_row(line.text, line.number) for line in lines[:MAX_GAME_LINES])
    are_rows = (
        bool(row and not row.rest and not is_unlikely(row.row.name) and (row.sure or row.row.acts))
        for row in rows
    )
    return (True, True) in pairwise(are_rows)


def _deals(lines: list[Line]) -> Iterator[list[Line]]:
    """The lines of each deal. What stands between two deals introduces the second."""
    start = end = 0
    is_won, held = False, dict[str, Row]()
    more_play = _play_follows(lines)
    for at, line in enumerate(lines):
        if held and _starts_a_deal(lines, at, held, is_over=is_won and more_play[at]):
            yield lines[start:end]
            start, is_won, held = end, False, {}
        if isinstance(line, Row) and _is_a_row(line) and (line.cards or line.name not in held):
            held[line.name] = line
        if held and _ends_a_deal(line):
            is_won = True
        elif _is_play(line):
            is_won = False
        if _is_a_row(line) or not isinstance(line, Row | Prose | Header | NewDeal | Heading):
            end = at + 1
    yield lines[start:]


def _is_a_row(line: Line) -> bool:
    return isinstance(line, Row) and line.voice is not Voice.ASIDE


def _is_play(line: Line) -> bool:
    return (
        isinstance(line, Row) and _is_a_row(line) and any(act.verb not in _AFTER_THE_END for act in line.acts)
    )


def _ends_a_deal(line: Line) -> bool:
    return (isinstance(line, WinClaim) and line.part != "trick") or (
        isinstance(line, PotClaim) and line.carried
    )


def _play_follows(lines: Sequence[Line]) -> list[bool]:
    """For each line, whether anyone acts between it and the next sign that a deal ends."""
    follows = [False] * (len(lines) + 1)
    for at in reversed(range(len(lines))):
        follows[at] = _is_play(lines[at]) or (
            follows[at + 1] and not isinstance(lines[at], NewDeal | WinClaim)
        )
    return follows


def _starts_a_deal(lines: Sequence[Line], at: int, held: dict[str, Row], *, is_over: bool) -> bool:
    line = lines[at]
    if isinstance(line, Heading):
        is_first = line.kind in ("first", "round") or (
            line.kind == "street" and (line.number or 0) <= _FIRST_STUD_STREET
        )
        return is_over and is_first
    if isinstance(line, NewDeal):
        # "Second deal" may also head the second up cards.
        below = [row for row in lines[at + 1 : at + _NEARBY] if isinstance(row, Row) and row.cards][:2]
        return is_over or not below or not all(_extends(row, held.get(row.name)) for row in below)
    if not (isinstance(line, Row) and line.cards):
        return False
    if is_over and not (line.hands or line.shown or _goes_on_from(line, held.get(line.name))):
        return True
    pair = [row for row in lines[at : at + 2] if isinstance(row, Row)]
    return len({row.name for row in pair}) == 2 and all(_is_afresh(row, held.get(row.name)) for row in pair)


def _extends(row: Row, start: Row | None) -> bool:
    """Whether the row has all the cards of another, and then more."""
    cards = start.cards if start else ()
    return bool(set(cards) - {UNKNOWN}) and len(row.cards) > len(cards) and row.cards[: len(cards)] == cards


def _goes_on_from(row: Row, earlier: Row | None) -> bool:
    if earlier and _extends(earlier, row):
        return False
    before = set(earlier.cards if earlier else ()) - {UNKNOWN}
    shared = before & set(row.cards)
    return len(shared) > 1 or (bool(shared) and len(set(row.cards) - {UNKNOWN}) > len(before))


def _is_afresh(row: Row, earlier: Row | None) -> bool:
    """Whether the row starts its player's cards again, with another first up card."""
    if not earlier or len(row.cards) > len(earlier.cards) or not (any(row.down) and any(earlier.down)):
        return False
    up, was_up = (
        {card for card, down in zip(r.cards, r.down, strict=True) if not down} for r in (row, earlier)
    )
    return 0 < len(up) <= 2 and bool(was_up) and up.isdisjoint(was_up)


def _deal_text(lines: list[Line]) -> DealText:
    deal = DealText()
    rows = [line.line for line in lines if _is_a_row(line)] or [0]
    bets = [
        line.line for line in lines if isinstance(line, Row) and line.voice is Voice.ROW and _is_play(line)
    ]
    remarks = {line.line for line in lines if isinstance(line, Comment)}
    follows_prose = False
    for line in lines:
        if isinstance(line, Header):
            _add_header(deal.headers, line)
        elif isinstance(line, NewDeal | Prose):
            deal.prose.append(Prose(*line))
            deal.title = line.title if isinstance(line, NewDeal) else deal.title
        elif isinstance(line, Row):
            deal.statements.append(replace(line, follows_prose=True) if follows_prose else line)
        elif not _is_idle_talk(line, rows[0], max(bets[-1:], default=0)):
            deal.statements.append(line)
        follows_prose = follows_prose if line.line in remarks else isinstance(line, Prose)
    return deal


def _is_idle_talk(line: Line, first_row: int, last_bet: int) -> bool:
    """Before the betting is over a win is a hope or a rule, and before the deal a pot is a boast."""
    if isinstance(line, WinClaim):
        return line.line < first_row or (
            line.line < last_bet and line.part != "trick" and line.amount is None
        )
    return isinstance(line, PotClaim) and line.line < first_row and line.is_in_a_sentence


def _add_header(headers: dict[str, Header], header: Header) -> None:
    earlier = headers.get(header.key)
    adds_on = earlier and header.key in ("options", "stacks")
    headers[header.key] = (
        header._replace(value=f"{earlier.value}, {header.value}") if earlier and adds_on else header
    )
