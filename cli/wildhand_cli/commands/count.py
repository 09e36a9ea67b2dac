"""`wildhand count`: Five/Twenty-Five totals."""

from itertools import islice

import click

import wildhand as wh
from wildhand_cli import output, sources
from wildhand_cli.lines import open_lines
from wildhand_cli.options import json_option

_MOST_LINES = 1000  # Far more than there are cards.


@click.command("count")
@click.argument("cards", nargs=-1, required=True)
@click.option("--targets", default="5/25", show_default=True, metavar="LOW/HIGH", help="The two targets.")
@json_option
def count(cards: tuple[str, ...], targets: str, as_json: bool) -> None:
    """The best total toward each target in Five/Twenty-Five.

    An ace is 1 or 11, chosen apart for each target, and a face card is a half. Suits are optional.

    \b
    Example:
      wildhand count A A 3 K --targets 5/25
    """
    if cards == (sources.STDIN,):
        with open_lines(sources.STDIN) as lines:
            cards = tuple(line for _, line in islice(lines, _MOST_LINES))
    result = wh.count(" ".join(cards), targets)
    if as_json:
        output.say_json(result.to_dict())
        return
    output.say_table(
        (
            [label, output.styled(str(best.total), "bold"), _nearness(best)]
            for label, best in (("Low", result.low), ("High", result.high))
        ),
        right=[1],
    )


def _nearness(best: wh.Total) -> str:
    if not best.distance:
        return f"exactly {best.target}"
    return f"{best.distance} {'under' if best.total < best.target else 'over'} {best.target}"
