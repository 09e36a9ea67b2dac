"""The common cards, laid out as the game's lines make them: a row, a cross, a grid, a ring, or rows."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import TypeAlias

import wildhand as wh
from wildhand_cli.page.markup import Html, tag

Lines: TypeAlias = Sequence[Sequence[str]]
Grid: TypeAlias = list[list[str | None]]

_LONGEST_ROW = 6


def board(game: wh.Game, cards: Sequence[Html]) -> Html:
    """`cards` has one for each of the game's places, and may have more where the deck ran short."""
    places = [*game.board, *map(str, range(len(game.board) + 1, len(cards) + 1))]
    grid = layout(places, [[places[at] for at in line] for line in game.lines])
    drawn = dict(zip(places, cards, strict=True))
    # Where lines say how the cards go together, a place needs no name.
    labels = {place: tag("small", place) for place in places if not (game.lines or place.isdigit())}
    rows = [
        tag(
            "tr",
            [
                tag("td", drawn.get(p or ""), labels.get(p or ""), rowspan=span)
                for p, span in _cells(grid, at)
            ],
        )
        for at in range(len(grid))
    ]
    return tag("div.board", tag("table", rows, role="presentation"), role="group", aria_label="Board")


def layout(places: Sequence[str], lines: Lines) -> Grid:
    if len(lines) == 2 and len(set(lines[0]) & set(lines[1])) == 1 and not _is_shared_end(lines):
        grid = _cross(lines)
    elif len(lines) > 3 and all(a[1:] == b[:-1] for a, b in pairwise([*lines, lines[0]])):
        grid = _ring([line[0] for line in lines])
    else:
        grid = _rows(lines)
    rest: list[str | None] = [place for place in places if not any(place in row for row in grid)]
    width = -(-len(rest) // -(-len(rest) // _LONGEST_ROW)) if rest else 1
    return grid + [rest[at : at + width] for at in range(0, len(rest), width)]


def _is_shared_end(lines: Lines) -> bool:
    """Two boards with a last card in common are still two rows."""
    return len(lines[0]) == len(lines[1]) and lines[0][-1] == lines[1][-1]


def _cross(lines: Lines) -> Grid:
    upright, across = reversed(lines) if {"left", "west"} & set(lines[0]) else lines
    (middle,) = set(upright) & set(across)
    return [[*across] if place == middle else [*[None] * across.index(middle), place] for place in upright]


def _ring(places: Sequence[str]) -> Grid:
    """Clockwise round an empty middle."""
    top, bottom = places[1 : len(places) // 2], places[: len(places) // 2 : -1]
    gap = [None] * max(len(top), len(bottom))
    return [[None, *top], [places[0], *gap, places[len(places) // 2]], [None, *bottom]]


def _rows(lines: Lines) -> Grid:
    """A row for each line that fits beside the others. Rows may share a card that is in one column."""
    rows: Grid = []
    for line in lines:
        shared = [(row, place) for row in rows for place in line if place in row]
        is_aligned = all(row.index(place) == line.index(place) for row, place in shared)
        if is_aligned and all(place in other for _, place in shared for other in lines):
            rows.append([*line])
    return rows


def _cells(grid: Grid, at: int) -> Iterator[tuple[str | None, int | None]]:
    """A row's places, each with the rows that it spans. One that the row above has drawn is left out."""
    for column, place in enumerate(grid[at]):
        has_it = [place is not None and row[column : column + 1] == [place] for row in grid]
        if not (at and has_it[at - 1]):
            span = len(list(takewhile(bool, has_it[at:])))
            yield place, span if span > 1 else None
