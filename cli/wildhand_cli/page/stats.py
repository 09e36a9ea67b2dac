"""`stats --html`: a page of charts, with no script."""

from collections.abc import Sequence

import wildhand as wh
from wildhand_cli import figures
from wildhand_cli.page import head, resource
from wildhand_cli.page.markup import Html, tag
from wildhand_cli.wording import chance_text

_RANKS = "AKQJT98765432"
_SHADES = 8
_STARTS_SHOWN = 12


def stats_page(stats: "wh.Stats") -> str:
    title = f"{stats.title}, {figures.method(stats)}"
    shares = [_share(stats, share) for share in stats.winning]
    starts = [_starts(name, some) for name, some in figures.extremes(stats, _STARTS_SHOWN).items()]
    body = tag(
        "main",
        tag("h1", title),
        [tag("p.aside", remark) for remark in figures.remarks(stats)],
        tag("div.charts", shares),
        tag("div.charts", starts, _grid(stats.starts)),
        tag("footer", "A hand holds up when it wins or ties. Counted by wildhand."),
    )
    return f"{head(title, resource('page.css') + resource('stats.css'))}{body}\n</body>\n</html>\n"


def _share(stats: "wh.Stats", share: str) -> Html:
    hands = figures.hands(stats, share)
    most = max((wins for _, wins, _ in hands), default=1)
    rows = [
        [tag("th", name, scope="row"), _bar(wins, most), tag("td") if holds is None else _bar(holds, 1)]
        for name, wins, holds in hands
    ]
    return _chart(f"What wins {share}", ("Hand", "Wins with", "Holds up"), rows)


def _starts(title: str, starts: "Sequence[wh.Start]") -> Html:
    rows = [
        [tag("th", s.hand, scope="row"), _bar(s.equity, 1), tag("td", f"± {s.stderr:.1%}" * bool(s.stderr))]
        for s in starts
    ]
    return _chart(title, ("Start", "Share of the pot", ""), rows)


def _chart(title: str, heads: Sequence[str], rows: Sequence[Sequence[Html]]) -> Html:
    heading = tag("thead", tag("tr", [tag("th", text, scope="col") for text in heads]))
    return tag("section", tag("h2", title), tag("table", heading, tag("tbody", [tag("tr", r) for r in rows])))


def _bar(chance: float, most: float) -> Html:
    bar = tag("rect", width=f"{chance / most:.1%}", height="100%", rx=2)
    return tag("td", tag("div.bar", tag("span", chance_text(chance)), tag("svg", bar, aria_hidden="true")))


def _grid(starts: "Sequence[wh.Start]") -> Html | None:
    """Two-card starts as players know them: suited above the pairs, and offsuit below."""
    equities = {start.hand: start.equity for start in starts}
    ranks = [rank for rank in _RANKS if 2 * rank in equities]
    if not ranks or ranks[0] + ranks[-1] + "s" not in equities:
        return None
    least, most = min(equities.values()), max(equities.values())

    def cell(row: int, column: int) -> Html:
        hand = ranks[min(row, column)] + ranks[max(row, column)] + "s" * (row < column) + "o" * (row > column)
        if hand not in equities:
            return tag("td", hand)
        shade = round((_SHADES - 1) * (equities[hand] - least) / (most - least or 1))
        return tag(f"td.shade{shade}", hand, tag("small", f"{equities[hand]:.0%}"))

    rows = [tag("tr", [cell(row, column) for column in range(len(ranks))]) for row in range(len(ranks))]
    return tag("section.wide", tag("h2", "Every start"), tag("table.starts", tag("tbody", rows)))
