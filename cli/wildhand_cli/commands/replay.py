"""`replay` and `check`: written-up hands, played again and refereed."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator

import click

import wildhand as wh
from wildhand_cli import output, sources
from wildhand_cli.commentary import finding_line, say_hand
from wildhand_cli.options import game_option, json_option, set_option
from wildhand_cli.results import hands_json, say_ledger
from wildhand_cli.wording import counted

files_argument = click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(allow_dash=True, readable=False)
)


class _Run:
    """The hands in some files, a file at a time. A file that cannot be used is reported and passed over."""

    def __init__(self, files: Iterable[str], game: str | None, settings: dict[str, str]) -> None:
        self.files = list(sources.expand(files))
        self.failed: list[dict[str, str]] = []
        self.severities: Counter[str] = Counter()
        self.hand_count = 0
        self._game = None if game is None else wh.get_game(game, **settings)
        self._settings = settings

    def hands(self) -> Iterator[wh.PlayedHand]:
        for name in self.files:
            label = sources.label(name)
            try:
                hands = wh.replay(sources.read(name), game=self._game, options=self._settings, file=label)
            except wh.WildhandError as error:
                self._fail(label, str(error))
                continue
            for hand in hands:
                self.hand_count += 1
                self.severities.update(finding.severity for finding in hand.findings)
                yield hand

    def say_json(self, data: dict[str, object]) -> None:
        output.say_json({**data, "failed": self.failed})

    def _fail(self, label: str, cause: str) -> None:
        message = cause if cause.startswith(f"{label}:") else f"{label}: {cause}"
        self.failed.append({"file": label, "message": message})
        output.flush()  # So that the two streams keep their order where they are joined.
        output.complain(message)


@click.command()
@files_argument
@game_option
@set_option
@json_option
def replay(files: tuple[str, ...], game: str | None, settings: dict[str, str], as_json: bool) -> None:
    """Play written-up hands street by street.

    Each FILE is a write-up, a PHH hand history, a folder of them, or - for standard input. Down cards
    are shown in parentheses and wild cards with a *. Several hands end with a ledger.

    \b
    Example:
      wildhand replay examples/baseball.txt
      wildhand replay examples/baseball.txt --set rain=on
    """
    run = _Run(files, game, settings)
    if as_json:
        run.say_json(hands_json(list(run.hands())))
    else:
        ledger = wh.ledger(_told(run.hands()))
        if run.hand_count > 1:
            output.say()
            say_ledger(ledger)
    sys.exit(output.BAD_INPUT if run.failed else 0)


@click.command()
@files_argument
@game_option
@set_option
@json_option
def check(files: tuple[str, ...], game: str | None, settings: dict[str, str], as_json: bool) -> None:
    """List the mistakes in written-up hands.

    Each FILE is a write-up, a PHH hand history, a folder of them, or - for standard input. The exit
    status is 1 if any finding is an error, and 2 if a file could not be used.

    \b
    Example:
      wildhand check examples/follow-the-queen.txt
    """
    run = _Run(files, game, settings)
    if as_json:
        run.say_json(hands_json(list(run.hands())))
    else:
        for hand in run.hands():
            for finding in hand.findings:
                output.say(finding_line(finding, f"{hand.file}:{finding.line}"))
        _say_summary(run)
    sys.exit(output.BAD_INPUT if run.failed else output.FOUND_ERRORS if run.severities["error"] else 0)


def _told(hands: Iterable[wh.PlayedHand]) -> Iterator[wh.PlayedHand]:
    for number, hand in enumerate(hands):
        if number:
            output.say("\n")
        say_hand(hand)
        yield hand


def _say_summary(run: _Run) -> None:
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
