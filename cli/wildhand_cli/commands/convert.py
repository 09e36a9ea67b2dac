"""`convert`: hands from any format, written out in the notation or in PHH."""

import sys
from collections.abc import Iterator
from itertools import chain, islice
from typing import Literal

import click

import wildhand as wh
from wildhand_cli import output
from wildhand_cli.commentary import finding_line
from wildhand_cli.options import game_option, json_option, set_option, wild_option
from wildhand_cli.run import Run, files_argument


@click.command()
@files_argument
@click.option("--to", "form", type=click.Choice(["notation", "phh"]), required=True, help="What to write.")
@game_option
@set_option
@wild_option
@json_option
def convert(
    files: tuple[str, ...],
    form: Literal["notation", "phh"],
    game: str | None,
    settings: dict[str, str],
    wild: str | None,
    as_json: bool,
) -> None:
    """Print hands as they were understood.

    Each FILE is a write-up, a hand history, a folder of them, or - for standard input. Errors in a hand
    go to standard error. A hand that cannot be written is named there and left out, with exit status 2.

    \b
    Example:
      wildhand convert examples/home-game.log --to phh
    """
    run = Run(files, game, settings, wild)
    parts = _joined(_texts(run, form), form)
    if as_json:
        output.say_json({"text": "".join(parts), "failed": run.failed})
    else:
        # A file's encoding must not depend on the terminal's.
        sys.stdout.buffer.writelines(part.encode(errors="replace") for part in parts)
    sys.exit(output.BAD_INPUT if run.failed else 0)


def _joined(texts: Iterator[str], form: str) -> Iterator[str]:
    """As `write_up` joins hands, but without holding them."""
    first = list(islice(texts, 2))
    for number, text in enumerate(chain(first, texts), 1):
        yield "\n" * (number > 1) + f"[{number}]\n" * (form == "phh" and len(first) > 1) + text


def _texts(run: Run, form: Literal["notation", "phh"]) -> Iterator[str]:
    has_rake = False
    for hand in run.hands():
        for finding in hand.findings:
            if finding.severity == "error":
                output.complain(finding_line(finding, f"{hand.file}:{finding.line}"))
        try:
            text = wh.write_up([hand], format=form)
            if text and form == "notation":
                _read_back(text, hand)
                has_rake |= bool(hand.rake)
        except wh.WildhandError as error:
            run.fail(hand.file or "", type(error)(f"{hand.file}:{hand.line}: {error}"))
            continue
        yield from filter(None, [text])
    if has_rake:
        output.complain(
            "the notation has no rake or cash-out, so such hands read back with the whole pot paid"
        )


def _read_back(text: str, hand: wh.PlayedHand) -> None:
    """Refuses a text that has another pot or other winners, and warns of one that has a new error."""
    back = wh.replay(text)[0]
    if back.pot != hand.pot:
        raise wh.NotationError(
            f"the notation cannot hold this hand: its pot would be {back.pot}, not {hand.pot}"
        )
    if set(back.winners) != set(hand.winners):
        why = f" ({hand.rulings[-1]})" if hand.rulings else ""
        raise wh.NotationError(f"the notation cannot hold this hand: it would be paid differently{why}")
    errors, before = ([f.message for f in each.findings if f.severity == "error"] for each in (back, hand))
    if len(errors) > len(before):
        output.complain(f"{hand.file}:{hand.line}: this hand reads back with an error: {errors[-1]}")
