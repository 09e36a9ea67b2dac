"""`wildhand frequencies`: how common each category is."""

from collections.abc import Iterator, Mapping
from typing import Any

import click

import wildhand as wh
from wildhand_cli import output
from wildhand_cli.options import json_option, wild_option

_BAR_WIDTH = 24


@click.command("frequencies")
@click.option(
    "--cards", "size", type=int, default=5, show_default=True, metavar="N", help="Hand size, 5 to 8."
)
@wild_option
@click.option("--jokers", type=int, default=0, metavar="N", help="Jokers in the deck, up to 2.")
@click.option("--low", is_flag=True, help="Count ace-to-five lows.")
@json_option
def frequencies(size: int, wild: str | None, jokers: int, low: bool, as_json: bool) -> None:
    """Exact counts and chances of each kind of hand.

    \b
    Example:
      wildhand frequencies --cards 7 --wild 3,9
    """
    wilds = wh.Wilds(wild)
    counts = wh.frequencies(size, wilds, jokers=jokers, low=low)
    if as_json:
        output.say_json(counts)
        return
    total = sum(counts.values())
    wild_words = [*wilds.names, *([] if not jokers else ["one joker" if jokers == 1 else "two jokers"])]
    output.say(f"{total:,} hands of {size} cards. Wild: {', '.join(wild_words) or 'nothing'}.")
    output.say()
    heading = [
        output.styled(word, "bold")
        for word in ("Best low" if low else "Best hand", "Count", "Chance", "Odds")
    ]
    rows = [_row(category, count, total, max(counts.values())) for category, count in counts.items()]
    output.say_table([[*heading, ""], *rows], right=[1, 2, 3])
    if upsets := list(_upsets(counts, wh.frequencies(size, low=low))):
        output.say()
        output.say("These wilds make a higher hand commoner than a lower one:")
        for upset in upsets:
            output.say(f"  {upset}")


def _row(category: str, count: int, total: int, commonest: int) -> list[str]:
    if not count:
        return [_label(category), "0", "0%", "never", ""]
    one_in = total / count
    bar = "█" * round(_BAR_WIDTH * count / commonest)
    odds = f"1 in {one_in:,.{0 if one_in >= 100 else 1}f}"
    return [
        _label(category),
        f"{count:,}",
        f"{count / total:.4%}",
        odds,
        output.styled(bar, "cyan") if bar else "",
    ]


def _upsets(counts: Mapping[Any, int], natural: Mapping[Any, int]) -> Iterator[str]:
    """Leaves out what is so with no wilds too, such as a pair being commoner than no pair in seven cards."""
    order = list(counts)
    for place, higher in enumerate(order, 1):
        rarer = [
            _label(lower)
            for lower in order[place:]
            if counts[higher] > counts[lower] > 0 and natural[higher] <= natural[lower]
        ]
        if rarer:
            yield f"{_label(higher)} is commoner than {', '.join(rarer)}"


def _label(category: str) -> str:
    return category.replace("_", " ").replace("T ", "10 ")
