"""`wildhand frequencies`: how common each category is."""

from collections.abc import Iterator, Mapping
from typing import Any

import click

import wildhand as wh
from wildhand_cli import output
from wildhand_cli.options import json_option, wild_option

_BAR_WIDTH = 24


@click.command("frequencies")
@click.option("--cards", "size", type=int, metavar="N", help="Hand size, up to 8.  [default: a full hand]")
@wild_option
@click.option(
    "--jokers", type=int, metavar="N", help="Jokers in the deck, up to 2.  [default: 0, or 1 for the bug]"
)
@click.option(
    "--ranking", default="high", metavar="NAME", help="A ranking, such as deuce-to-seven or badugi."
)
@click.option("--low", is_flag=True, help="Count ace-to-five lows.")
@json_option
def frequencies(
    size: int | None, wild: str | None, jokers: int | None, ranking: str, low: bool, as_json: bool
) -> None:
    """Exact counts and chances of each kind of hand.

    \b
    Example:
      wildhand frequencies --cards 7 --wild 3,9
    """
    wilds, scale = wh.Wilds(wild), wh.get_ranking(ranking)
    if jokers is None:
        jokers = int("bug" in wilds.names)
    size = scale.hand_size if size is None else size
    counts = wh.frequencies(size, wilds, jokers=jokers, ranking=scale, low=low)
    if as_json:
        output.say_json(counts)
        return
    total = sum(counts.values())
    wild_words = [name for name in wilds.names if name != "bug"]
    if jokers:
        wild_words.append(
            ("one joker" if jokers == 1 else "two jokers") + " as the bug" * ("bug" in wilds.names)
        )
    output.say(f"{total:,} hands of {size} cards. Wild: {', '.join(wild_words) or 'nothing'}.")
    output.say()
    heading = [
        output.styled(word, "bold")
        for word in ("Best low" if "pair_or_worse" in counts else "Best hand", "Count", "Chance", "Odds")
    ]
    rows = [_row(category, count, total, max(counts.values())) for category, count in counts.items()]
    output.say_table([[*heading, ""], *rows], right=[1, 2, 3])
    if wild_words and (upsets := list(_upsets(counts, wh.frequencies(size, ranking=scale, low=low)))):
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
