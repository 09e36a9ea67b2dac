"""A write-up cut into its games and their deals."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wildhand._core.cards import UNKNOWN
from wildhand._formats.notation.labels import read_header
from wildhand._formats.notation.lines import LineReader
from wildhand._formats.notation.markup import TextLine, text_lines
from wildhand._formats.notation.names import Roster
from wildhand._formats.notation.statements import (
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


@dataclass(frozen=True, slots=True)
class GameText:
    """The text from one `Game:` header to the next."""

    deals: list[DealText]
    roster: Roster


def read_write_up(text: str) -> Iterator[GameText]:
    for lines in _games(_with_headers_apart(text_lines(text))):
        reader = LineReader(lines)
        yield GameText([_deal_text(deal) for deal in _deals(reader.read())], reader.roster)


def _key(line: TextLine) -> str | None:
    header = read_header(line.text, line.number)
    return header.key if isinstance(header, Header) else "deal" if header else None


def _with_headers_apart(lines: list[TextLine]) -> list[TextLine]:
    return [
        line._replace(text=text)
        for line in lines
        for text in (_NEXT_HEADER.split(line.text) if _key(line) else [line.text])
    ]


def _games(lines: list[TextLine]) -> Iterator[list[TextLine]]:
    """The lines of each game. Headers just above a `Game:` belong with it."""
    start = 0
    for index in [at for at, line in enumerate(lines) if _key(line) == "game"][1:]:
        while index > start and _key(lines[index - 1]) not in (None, "game"):
            index -= 1
        yield lines[start:index]
        start = index
    yield lines[start:]


def _deals(lines: list[Line]) -> Iterator[list[Line]]:
    """The lines of each deal. What stands between two deals introduces the second."""
    start = end = 0
    played = over = False
    held: dict[str, Row] = {}
    more_play = _next_play(lines)
    for index, line in enumerate(lines):
        if held and _starts_a_deal(lines, index, held, over=over and more_play[index]):
            yield lines[start:end]
            start, played, over, held = end, False, False, {}
        if isinstance(line, Row) and line.voice is not Voice.ASIDE:
            played |= _is_play(line)
            held[line.name] = line if line.cards or line.name not in held else held[line.name]
        over |= played and (
            (isinstance(line, WinClaim) and line.part != "trick") or (isinstance(line, PotClaim) and line.carried)
        )
        over &= not (isinstance(line, Row) and _is_play(line) and line.voice is Voice.ROW and not line.cards)
        if not isinstance(line, Prose | Header | NewDeal | Heading) and not (
            isinstance(line, Row) and line.voice is Voice.ASIDE
        ):
            end = index + 1
    yield lines[start:]


def _is_play(row: Row) -> bool:
    return any(act.verb not in _AFTER_THE_END for act in row.acts)


def _next_play(lines: Sequence[Line]) -> list[bool]:
    """For each line, whether anyone acts on it or later."""
    later = [False] * (len(lines) + 1)
    for index in reversed(range(len(lines))):
        line = lines[index]
        acts = isinstance(line, Row) and line.voice is not Voice.ASIDE and _is_play(line)
        later[index] = acts or (later[index + 1] and not isinstance(line, NewDeal | WinClaim))
    return later


def _starts_a_deal(lines: list[Line], index: int, held: dict[str, Row], *, over: bool) -> bool:
    line = lines[index]
    if isinstance(line, NewDeal):
        return True
    if isinstance(line, Heading):
        return over and line.kind != "showdown"
    if not isinstance(line, Row) or not line.cards:
        return False
    if over and not (line.hands or line.shown) and not _shares_a_card(line, held.get(line.name)):
        return True
    following = lines[index + 1] if index + 1 < len(lines) else None
    return (
        isinstance(following, Row)
        and following.name != line.name
        and all(_is_afresh(row, held.get(row.name)) for row in (line, following))
    )


def _shares_a_card(row: Row, earlier: Row | None) -> bool:
    shared = set(row.cards) & set(earlier.cards if earlier else ()) - {UNKNOWN}
    return len(shared) > 1 or (bool(shared) and len(row.cards) > len(earlier.cards if earlier else ()))


def _is_afresh(row: Row, earlier: Row | None) -> bool:
    """Whether the row starts its player's cards again, with a new first up card."""
    if not earlier or len(row.cards) > len(earlier.cards) or not (any(row.down) and any(earlier.down)):
        return False
    up, was_up = (
        [card for card, down in zip(r.cards, r.down, strict=True) if not down] for r in (row, earlier)
    )
    return 0 < len(up) <= 2 and bool(was_up) and not set(up) & set(was_up)


def _deal_text(lines: list[Line]) -> DealText:
    deal = DealText()
    for line in lines:
        if isinstance(line, Header):
            earlier = deal.headers.get(line.key)
            more = earlier and line.key in ("options", "stacks")
            deal.headers[line.key] = (
                line._replace(value=f"{earlier.value}, {line.value}") if earlier and more else line
            )
        elif isinstance(line, NewDeal | Prose):
            deal.prose.append(Prose(*line))
        else:
            deal.statements.append(line)
    return deal


def split_at_rounds(deal: DealText) -> list[DealText]:
    """The deal cut at its `Round 2` headings, for a game in which each round is dealt afresh."""
    parts = [DealText()]
    for statement in deal.statements:
        if isinstance(statement, Heading) and statement.kind == "round" and parts[-1].rows:
            parts.append(DealText())
        parts[-1].statements.append(statement)
    starts = [part.statements[0].line for part in parts[1:]]
    for prose in deal.prose:
        parts[bisect_right(starts, prose.line)].prose.append(prose)
    parts[0].headers = deal.headers
    return parts
