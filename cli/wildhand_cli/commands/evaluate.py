"""`wildhand eval`: one hand spelt out, or a file of hands streamed."""

import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

import click

import wildhand as wh
from wildhand_cli import output
from wildhand_cli.lines import LONGEST_LINE, Lines, open_lines
from wildhand_cli.options import json_option, wild_option

_LINES_BETWEEN_UPDATES = 1000
_TOO_SMALL_TO_WAIT_FOR = 100_000
_ERASE_LINE = "\r\x1b[K"


class _Ranked(NamedTuple):
    cards: list[str]
    high: wh.Hand
    low: wh.Hand

    def to_dict(self) -> dict[str, Any]:
        high, low = self.high.to_dict(), self.low.to_dict()
        return {"cards": self.cards, "wild": high["wild"], "high": high, "low": low}


@click.command("eval")
@click.argument("cards", nargs=-1)
@wild_option
@click.option("--file", "path", type=click.Path(readable=False), help="One hand a line; - is standard input.")
@json_option
def evaluate(cards: tuple[str, ...], wild: str | None, path: str | None, as_json: bool) -> None:
    """The best high and low in five or more cards.

    With --file, each hand gives one line of results. Blank lines and lines that start with # are skipped.

    \b
    Examples:
      wildhand eval 3s 4d Ad 7d 5d 9c Js --wild 3,9
      wildhand eval --file hands.txt --wild deuces --json
    """
    if cards == ("-",) and path is None:
        cards, path = (), "-"
    if bool(cards) == (path is not None):
        raise click.UsageError("give either cards, such as As Ks Qs Js Ts, or --file")
    wilds = wh.Wilds(wild)
    if path is not None:
        with open_lines(path) as lines:
            all_good = _stream(lines, wilds, as_json)
        if not all_good:
            sys.exit(output.BAD_INPUT)
    elif as_json:
        output.say_json(_rank(" ".join(cards), wilds).to_dict())
    else:
        _show(_rank(" ".join(cards), wilds))


def _rank(text: str, wilds: wh.Wilds) -> _Ranked:
    cards = wh.Card.parse(text)
    numbers = bytes(cards)
    wh.evaluate(numbers)  # Refuses a hand too short to have a value.
    return _Ranked([*map(str, cards)], wh.best_hand(numbers, wilds), wh.best_hand(numbers, wilds, low=True))


def _show(hand: _Ranked) -> None:
    wild = [*hand.high.wild, *(["Joker"] if "Joker" in hand.cards else [])]
    output.say(f"Cards  {' '.join(hand.cards)}")
    output.say(f"Wild   {', '.join(wild) or 'nothing'}")
    output.say_table(
        [label, output.styled(best.name, "bold"), _five(best), output.styled(f"value {best.value}", "dim")]
        for label, best in (("High ", hand.high), ("Low", hand.low))
    )


def _five(hand: wh.Hand) -> str:
    pairs = zip(hand.cards, hand.plays_as, strict=True)
    return " ".join(
        held if held == played else output.styled(f"{held}={played}", "cyan") for held, played in pairs
    )


class _Summaries:
    """One line of text for each hand. A name depends on the value alone, so each is worked out only once."""

    def __init__(self, wilds: wh.Wilds) -> None:
        self._wilds = wilds
        self._ending = f"  wild {', '.join(wilds.names)}" if wilds else ""
        self._names: dict[tuple[bool, int], str] = {}

    def of(self, text: str) -> str:
        cards = wh.Card.parse(text)
        numbers = bytes(cards)
        high, low = self._best(numbers, low=False), self._best(numbers, low=True)
        return f"{' '.join(map(str, cards))}  high {high}  low {low}{self._ending}"

    def _best(self, cards: bytes, *, low: bool) -> str:
        value = (wh.evaluate_low if low else wh.evaluate)(cards, self._wilds)
        if (low, value) not in self._names:
            self._names[low, value] = f"{value} {wh.best_hand(cards, self._wilds, low=low)}"
        return self._names[low, value]


def _stream(lines: Lines, wilds: wh.Wilds, as_json: bool) -> bool:
    """Prints each hand's result or fault, and returns whether there was no fault."""
    all_good, summaries = True, _Summaries(wilds)
    for number, line in _with_progress(lines):
        text = line.replace("\ufeff", "").strip()
        try:
            if len(line) > LONGEST_LINE:
                raise wh.LimitError(f"the line is longer than the limit of {LONGEST_LINE:,} characters")
            if not text or text.startswith("#"):
                continue
            if as_json:
                output.say_json({"line": number, **_rank(text, wilds).to_dict()}, one_line=True)
            else:
                output.say(summaries.of(text))
        except wh.WildhandError as error:
            all_good = False
            output.flush()
            _erase_bar()
            output.complain(f"{lines.name}:{number}: {error}")
        if lines.size is None:  # Whatever feeds a pipe may be waiting for this answer.
            output.flush()
    return all_good


def _with_progress(lines: Lines) -> Iterator[tuple[int, str]]:
    shares_screen = sys.stdout.isatty() and sys.stderr.isatty()
    if not lines.size or (shares_screen and lines.size < _TOO_SMALL_TO_WAIT_FOR):
        yield from lines
        return
    with output.progress_bar(lines.size, "Evaluating") as bar:
        for number, line in lines:
            if shares_screen:
                _erase_bar()
            yield number, line
            if number % _LINES_BETWEEN_UPDATES == 0:
                bar.update(lines.bytes_read() - bar.pos)
            if shares_screen:  # Keep the bar below the results.
                _erase_bar()
                click.echo(bar.format_progress_line(), err=True, nl=False)
        bar.update(lines.size - bar.pos)


def _erase_bar() -> None:
    if sys.stderr.isatty():
        sys.stderr.write(_ERASE_LINE)
        sys.stderr.flush()
