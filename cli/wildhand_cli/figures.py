"""Which of a game's statistics are shown, in the terminal and on the page alike."""

from collections.abc import Iterator, Sequence

import wildhand as wh
from wildhand_cli.wording import counted, percent

_RARELY_WINS = 0.00005
_SURE_ENOUGH = 0.04  # Of starts that were dealt too seldom for this error, the luckiest would look the best.


def method(stats: "wh.Stats") -> str:
    how = "exact" if stats.exact else counted(stats.trials, "trial")
    return f"{counted(stats.players, 'player')}: {how}"


def remarks(stats: "wh.Stats") -> Iterator[str]:
    yield "Everyone stays to the end, and cards speak."
    if stats.policy:
        yield f"Policy: {stats.policy}"
    if stats.called_off:
        yield f"Called off or not won: {percent(stats.called_off)}. The chances are for the other deals."


def hands(stats: "wh.Stats", share: str) -> list[tuple[str, float, float | None]]:
    """Best first: a name, the chance that the share is won with it, and that it holds up."""
    return [
        (name.replace("_", " "), wins, stats.holds_up[share].get(name))
        for name, wins in reversed(list(stats.winning[share].items()))
        if wins >= _RARELY_WINS
    ]


def extremes(stats: "wh.Stats", count: int) -> "dict[str, Sequence[wh.Start]]":
    starts = [start for start in stats.starts if start.stderr <= _SURE_ENOUGH]
    starts = starts if len(starts) > count else list(stats.starts)
    if len(starts) <= 2 * count:
        return {"Starts": starts} if starts else {}
    return {"Best starts": starts[:count], "Worst starts": starts[-count:]}
