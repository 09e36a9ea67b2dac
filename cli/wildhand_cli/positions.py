"""What `odds`, `advise` and `stats` share: a hand from a file, and a long run."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager

import click

import wildhand as wh
from wildhand_cli import sources
from wildhand_cli.output import progress_bar
from wildhand_cli.wording import counted

_SECONDS_BEFORE_A_BAR = 0.5


def refuse(given: Mapping[str, object], why: str) -> None:
    for flag, value in given.items():
        if value is not None:
            raise click.UsageError(f"{flag} {why}")


def hand_in(file: str, number: int | None, game: str | None, settings: dict[str, str]) -> "wh.PlayedHand":
    label, text = sources.label(file), sources.read(file)
    chosen = None if game is None else wh.get_game(game, **settings)
    try:
        hands = wh.replay(text, game=chosen, options=settings, file=label)
    except wh.WildhandError as error:
        raise sources.located(error, label) from None
    if number is None and len(hands) == 1:
        return hands[0]
    if number is None or not 1 <= number <= len(hands):
        raise click.UsageError(f"{label} has {counted(len(hands), 'hand')}; choose one with --hand, from 1")
    return hands[number - 1]


@contextmanager
def at_its_line(hand: "wh.PlayedHand") -> Iterator[None]:
    """Gives an impossible position its place: the line of the card at fault, or else of the hand."""
    try:
        yield
    except (wh.CardError, wh.PositionError) as error:
        faults = [each for each in hand.findings if each.code == "duplicate-card"]
        line = next((each.line for each in faults if str(each.card) in str(error).split()), hand.line)
        raise type(error)(f"{hand.file}:{line}: {error}") from None


@contextmanager
def progress_shown() -> Iterator[Callable[[int, int], None]]:
    """A bar that appears only once a run has proved to be long."""
    start, bar = time.monotonic(), None

    def report(done: int, total: int) -> None:
        nonlocal bar
        if bar is None and done < total and time.monotonic() - start > _SECONDS_BEFORE_A_BAR:
            bar = stack.enter_context(progress_bar(total, "Dealing"))
        if bar is not None:
            bar.update(done - bar.pos)

    with ExitStack() as stack:
        yield report
