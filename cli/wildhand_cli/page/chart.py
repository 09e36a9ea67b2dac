"""A line for each player's share of the pot, street by street.

Positions across are percentages, so the chart fits any width while its text keeps its size.
"""

from collections.abc import Iterator
from itertools import pairwise

from wildhand_cli.chances import Replayed
from wildhand_cli.page.markup import Html, tag
from wildhand_cli.wording import percent

_TOP, _HEIGHT, _FOOT = 12, 200, 30
_LEFT, _RIGHT = 16, 94
_COLOURS = 8
_MOST_LABELS = 8


def odds_chart(replayed: Replayed) -> Html:
    hand = replayed.hand
    lines = [_line(replayed, player.name, seat) for seat, player in enumerate(hand.players)]
    legend = [tag(f"li.{_series(seat)}", player.name) for seat, player in enumerate(hand.players)]
    label = "Each player's share of the pot by street. The figures stand beside the players on each street."
    drawing = tag(
        "svg",
        _axes(replayed),
        lines,
        width="100%",
        height=_TOP + _HEIGHT + _FOOT,
        role="img",
        aria_label=label,
    )
    return tag(
        "section.panel.chart",
        tag("h3", "Shares of the pot"),
        drawing,
        tag("ul.legend", legend),
        tag("p.aside", replayed.method()),
    )


def _series(seat: int) -> str:
    """Once the colours run out they come round again, dashed."""
    return f"series{seat % _COLOURS}{'.dashed' if seat >= _COLOURS else ''}"


def _x(index: int, count: int) -> str:
    return f"{_LEFT + (_RIGHT - _LEFT) * (index / (count - 1) if count > 1 else 0.5):.1f}%"


def _y(share: float) -> str:
    return f"{_TOP + _HEIGHT * (1 - share):.1f}"


def _axes(replayed: Replayed) -> Iterator[Html]:
    for share in (0, 0.25, 0.5, 0.75, 1):
        yield tag("line.grid", x1=44, x2="100%", y1=_y(share), y2=_y(share))
        yield tag("text", f"{share:.0%}", x=36, y=_y(share), dy=4, text_anchor="end")
    streets = replayed.hand.streets
    for index in range(0, len(streets), -(-len(streets) // _MOST_LABELS)):
        name = streets[index].name.removesuffix(" Street").replace("Round ", "R")
        yield tag("text", name, x=_x(index, len(streets)), y=_TOP + _HEIGHT + 22, text_anchor="middle")


def _line(replayed: Replayed, name: str, seat: int) -> Html:
    streets = replayed.hand.streets
    shares = [
        (i, share) for i, each in enumerate(replayed.chances) if (share := each.share(name)) is not None
    ]
    points = [(_x(index, len(streets)), _y(share)) for index, share in shares]
    strokes = [tag("line", x1=x1, y1=y1, x2=x2, y2=y2) for (x1, y1), (x2, y2) in pairwise(points)]
    dots = [
        tag("circle", tag("title", f"{name}, {streets[index].name}: {percent(share)}"), cx=x, cy=y, r=4)
        for (index, share), (x, y) in zip(shares, points, strict=True)
    ]
    return tag(f"g.{_series(seat)}", strokes, dots)
