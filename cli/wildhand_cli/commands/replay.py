"""`replay` and `check`: written-up hands, played again and refereed."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext

import click

import wildhand as wh
from wildhand_cli import output
from wildhand_cli.chances import Replayed, replayed
from wildhand_cli.commentary import finding_line, say_hand
from wildhand_cli.options import game_option, json_option, set_option, wild_option
from wildhand_cli.results import say_hands_json, say_ledger
from wildhand_cli.run import Run, files_argument
from wildhand_cli.wording import counted

_STDOUT = "-"


@click.command()
@files_argument
@game_option
@set_option
@wild_option
@click.option("--odds", "with_odds", is_flag=True, help="Add each player's share of the pot on each street.")
@click.option("--summary", is_flag=True, help="Leave out the streets: print each result and its findings.")
@click.option(
    "--html",
    metavar="OUT",
    type=click.Path(dir_okay=False, readable=False, allow_dash=True),
    help="Also write a web page. With -, print only that.",
)
@json_option
def replay(
    files: tuple[str, ...],
    game: str | None,
    settings: dict[str, str],
    wild: str | None,
    with_odds: bool,
    summary: bool,
    html: str | None,
    as_json: bool,
) -> None:
    """Play written-up hands street by street.

    Each FILE is a write-up, a hand history, a folder of them, or - for standard input. Down cards
    are shown in parentheses and wild cards with a *. Several hands end with a ledger.

    \b
    Example:
      wildhand replay examples/baseball.txt
      wildhand replay examples/baseball.txt --set rain=on
      wildhand replay examples/baseball.txt --odds --html baseball.html
    """
    if html == _STDOUT and as_json:
        raise click.UsageError("--html - and --json cannot both use standard output")
    run = Run(files, game, settings, wild)
    hands: Iterable[Replayed]
    if html is None:
        hands = (replayed(hand, with_odds=with_odds and (as_json or not summary)) for hand in run.hands())
    else:
        inputs = [*run.files, *filter(None, [game])]
        hands = _with_a_page(_for_a_page(run, with_odds=with_odds, as_json=as_json), html, inputs)
    if as_json:
        say_hands_json(((each.hand, each.to_dict()) for each in hands), failed=run.failed)
    elif html != _STDOUT:
        ledger = wh.ledger(_told(hands, is_summary=summary))
        if run.hand_count > 1:
            output.say()
            say_ledger(ledger)
    sys.exit(output.BAD_INPUT if run.failed else 0)


@click.command()
@files_argument
@game_option
@set_option
@wild_option
@json_option
def check(
    files: tuple[str, ...], game: str | None, settings: dict[str, str], wild: str | None, as_json: bool
) -> None:
    """List the mistakes in written-up hands.

    Each FILE is a write-up, a hand history, a folder of them, or - for standard input. The exit
    status is 1 if any finding is an error, and 2 if a file could not be used.

    \b
    Example:
      wildhand check examples/follow-the-queen.txt
    """
    run = Run(files, game, settings, wild)
    if as_json:
        say_hands_json(((hand, hand.to_dict()) for hand in run.hands()), failed=run.failed)
    else:
        for hand in run.hands(prints_each=False):
            for finding in hand.findings:
                output.say(finding_line(finding, f"{hand.file}:{finding.line}"))
        _say_summary(run)
    sys.exit(output.BAD_INPUT if run.failed else output.FOUND_ERRORS if run.severities["error"] else 0)


def _for_a_page(run: Run, *, with_odds: bool, as_json: bool) -> Iterator[Replayed]:
    """Nothing is printed until the page is done, so odds show their progress, and a night's are quick."""
    hands = list(run.hands())
    with output.progress_bar(len(hands), "Odds") if with_odds else nullcontext() as bar:
        for hand in hands:
            yield replayed(hand, with_odds=with_odds, quick=len(hands) > 1 and not as_json)
            if bar:
                bar.update(1)


def _with_a_page(hands: Iterable[Replayed], out: str, inputs: Sequence[str]) -> list[Replayed]:
    """The page is written before anything is printed, so that a closed pipe cannot stop it."""
    from wildhand_cli.page import page, saving  # Spares `check` the time to load them.

    if out != _STDOUT:
        saving.refuse_to_overwrite(out, inputs)
    kept = list(hands)
    if kept and out == _STDOUT:
        sys.stdout.buffer.writelines(part.encode(errors="replace") for part in page(kept))
    elif kept:
        saving.save(out, page(kept))
    return kept


def _told(hands: Iterable[Replayed], *, is_summary: bool) -> Iterator[wh.PlayedHand]:
    game = None
    for each in hands:
        if game:
            output.say("\n")
        say_hand(each, is_summary=is_summary, is_new_game=each.hand.rules != game)
        game = each.hand.rules
        yield each.hand


def _say_summary(run: Run) -> None:
    """Only a person is told the totals: a script gets the findings and nothing else."""
    if sys.stdout.isatty() and run.hand_count:
        found = [
            counted(run.severities[kind], kind)
            for kind in ("error", "warning", "note")
            if run.severities[kind]
        ]
        output.say(
            output.styled(f"{counted(run.hand_count, 'hand')}: {', '.join(found) or 'no findings'}", "dim")
        )
