"""Each player's share of the pot: as bars with their figures, and as a table.

Lengths are percentages, so a bar fits any width while its text keeps its size.
"""

from collections.abc import Sequence

from wildhand_cli.chances import Chances, Replayed
from wildhand_cli.page.markup import Html, tag
from wildhand_cli.page.text import typeset
from wildhand_cli.wording import percent

_COLOURS = 10
_ROOM_FOR_A_FIGURE = 0.11


def street_shares(replayed: Replayed, at: int, *, is_betting: bool) -> Html | None:
    """They stand in the story between the cards and the betting, which is when they hold."""
    chances = replayed.chances[at]
    rows = [
        tag(
            f"li.{colour}",
            tag("bdi", name),
            tag("svg", _bar(0, share), aria_hidden="true"),
            tag("b", percent(share)),
        )
        for name, colour, share in _shares(replayed, chances)
    ]
    remark = tag("p.aside", typeset(text)) if (text := chances.remark()) else None
    if not rows:
        return remark
    heading = "Shares before the betting" if is_betting else "Shares of the pot"
    return tag("div.shares", tag("h4", heading), tag("ul", rows), remark)


def whole_chart(replayed: Replayed, links: Sequence[Html]) -> Html:
    """A bar for each street. `links` lead to the streets, where each share stands by its player's name."""
    names = [player.name for player in replayed.hand.players]
    streets = [
        (link, each) for link, each in zip(links, replayed.chances, strict=True) if _shares(replayed, each)
    ]
    bars = [tag("li", link, _stacked(_shares(replayed, chances))) for link, chances in streets]
    legend = [tag(f"li.key.{_colour(seat)}", name) for seat, name in enumerate(names)]
    head = tag("tr", [tag("th", column, scope="col") for column in ("Street", *names)])
    body = [
        tag(
            "tr",
            tag("th", link, scope="row"),
            [
                tag("td", "out" if (share := chances.share(name)) is None else percent(share))
                for name in names
            ],
        )
        for link, chances in streets
    ]
    table = tag("table.figures", tag("thead", head), tag("tbody", body))
    return tag(
        "section.panel.chart",
        tag("h4", "Shares of the pot"),
        tag("ul.legend", legend),
        tag("ol.bars", bars),
        tag("div.scroll", table, tabindex=0, role="region", aria_label="Shares of the pot, as a table"),
        tag("p.aside", replayed.method()),
    )


def _shares(replayed: Replayed, chances: Chances) -> list[tuple[str, str, float]]:
    """The name, colour and share of each player who has one."""
    seats = enumerate(player.name for player in replayed.hand.players)
    return [
        (name, _colour(seat), share) for seat, name in seats if (share := chances.share(name)) is not None
    ]


def _colour(seat: int) -> str:
    return f"series{seat % _COLOURS}"


def _bar(start: float, share: float) -> Html:
    return tag("rect", x=f"{start:.1%}", width=f"{share:.1%}", height="100%")


def _stacked(shares: Sequence[tuple[str, str, float]]) -> Html:
    parts, start = [], 0.0
    for name, colour, share in shares:
        figure = tag("text", percent(share, 0), x=f"{start + share / 2:.1%}", y="50%")
        title = tag("title", f"{name}: {percent(share)}")
        parts.append(
            tag(f"g.{colour}", title, _bar(start, share), figure if share > _ROOM_FOR_A_FIGURE else None)
        )
        start += share
    return tag("svg", parts, aria_hidden="true")
