"""Which of a game's statistics are shown, in the terminal and on the page alike."""

from collections.abc import Iterator, Sequence

import wildhand as wh
from wildhand_cli.wording import counted, percent

_RARELY_WINS = 0.00005
_OFTEN_ENOUGH = 150  # Of starts that were dealt less often, the luckiest would look the best.


def method(stats: "wh.Stats") -> str:
    how = "exact" if stats.exact else counted(stats.trials, "trial")
    return f"{counted(stats.players, 'player')}: {how}"


def remarks(stats: "wh.Stats") -> Iterator[str]:
    yield "Everyone stays to the end, and cards speak."
    if stats.policy:
        yield f"Policy: {stats.policy}"
    if stats.called_off:
        yield f"Called off or not won: {percent(stats.called_off)}. The chances are for the other deals."
    if rare := len(stats.starts) - len(_ranked(stats)):
        which = "The starts were" if rare == len(stats.starts) else f"Left out: {counted(rare, 'start')}"
        yield f"{which} dealt too seldom to rank. Ask for more trials."


def hands(stats: "wh.Stats", share: str) -> list[tuple[str, float, float | None]]:
    """Best first: a name, the chance that the share is won with it, and that it holds up."""
    return [
        (name.replace("_", " "), wins, stats.holds_up[share].get(name))
        for name, wins in reversed(list(stats.winning[share].items()))
        if wins >= _RARELY_WINS
    ]


def extremes(stats: "wh.Stats", count: int) -> "dict[str, Sequence[wh.Start]]":
    starts = _ranked(stats)
    if len(starts) <= 2 * count:
        return {"Starts": starts} if starts else {}
    return {"Best starts": starts[:count], "Worst starts": starts[-count:]}


def _ranked(stats: "wh.Stats") -> "list[wh.Start]":
    """The starts that were dealt often enough to rank, if they are most of those that a player gets."""
    hands = stats.trials * stats.players
    often = [start for start in stats.starts if stats.exact or start.chance * hands >= _OFTEN_ENOUGH]
    return often if 2 * sum(start.chance for start in often) > 1 else []
