"""`ledger`: the night's nets, and who pays whom."""

import csv
import io
import sys
from collections.abc import Iterator

import click

import wildhand as wh
from wildhand_cli import output, sources
from wildhand_cli.options import game_option, json_option, set_option, wild_option
from wildhand_cli.results import MIXED_CHIPS, say_ledger
from wildhand_cli.run import Run, files_argument
from wildhand_cli.wording import counted

_LONGEST_LIST = 1 << 20
_FORMULA_SIGNS = ("=", "+", "-", "@")


@click.command()
@files_argument
@game_option
@set_option
@wild_option
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, for a spreadsheet.")
def ledger(
    files: tuple[str, ...],
    game: str | None,
    settings: dict[str, str],
    wild: str | None,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Add up the night, and say who pays whom.

    Each FILE is a write-up, a hand history, a list of lines such as 'Al buys in 20' and 'Al cashes out
    35.50', a folder of them, or - for standard input.

    \b
    Example:
      wildhand ledger examples/home-game.log examples/baseball.txt
    """
    if as_json and as_csv:
        raise click.UsageError("--json and --csv cannot both use standard output")
    run = Run(files, game, settings, wild)
    night = wh.ledger(_watched(_entries(run)))
    if errors := run.severities["error"]:
        output.complain(f"the hands have {counted(errors, 'error')}, which `wildhand check` lists")
    if len(run.failed) == len(run.files) and not night.nets:
        sys.exit(output.BAD_INPUT)
    if as_json:
        output.say_json(night.to_dict())
    elif as_csv:
        _say_csv(night)
        if night.mixes_chips:
            output.complain(MIXED_CHIPS)
    else:
        say_ledger(night)
    sys.exit(output.BAD_INPUT if run.failed else 0)


def _entries(run: Run) -> "Iterator[wh.PlayedHand | wh.BuyIn]":
    for name in run.files:
        label = sources.label(name)
        try:
            with sources.opened(name) as file:
                opening, whole = sources.peeked(file, _LONGEST_LIST)
                listed = _buy_ins(opening, label) if len(opening) < _LONGEST_LIST else ()
                yield from listed or run.hands_in(whole, label, prints_each=False)
        except wh.WildhandError as error:
            run.fail(label, error)


def _watched(entries: "Iterator[wh.PlayedHand | wh.BuyIn]") -> "Iterator[wh.PlayedHand | wh.BuyIn]":
    """Warns of the first hand that comes again, as when two players' files of one night overlap."""
    places: dict[int, tuple[str | None, int | None]] = {}
    for entry in entries:
        yield entry
        # Without a board, two hands may well be alike.
        if isinstance(entry, wh.PlayedHand) and entry.board:
            key = hash((entry.board, *((p.name, p.stack, p.net) for p in entry.players)))
            if first := places.get(key):
                where = f"{entry.file}:{entry.line}"
                output.complain(f"{where}: this hand is also at {first[0]}:{first[1]}; repeats count twice")
                break
            places[key] = entry.file, entry.line
    yield from entries


def _buy_ins(text: bytes, label: str) -> tuple[wh.BuyIn, ...]:
    try:
        return wh.buy_ins(text)
    except wh.FileError:
        return ()  # The replay says why, unless it is a history that was only cut off.
    except wh.WildhandError as error:
        raise sources.located(error, label) from None


def _say_csv(night: wh.Ledger) -> None:
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    rows.writerow(["kind", "player", "to", "amount"])
    rows.writerows(["net", _as_text(name), "", net] for name, net in night.nets.items())
    rows.writerows(
        [kind, "", "", left] for kind, left in (("rake", night.rake), ("carried", night.carried)) if left
    )
    rows.writerows(["payment", _as_text(p.payer), _as_text(p.payee), p.amount] for p in night.payments)
    sys.stdout.buffer.write(text.getvalue().encode(errors="replace"))


def _as_text(name: str | None) -> str:
    """A spreadsheet would run a name that starts like a formula."""
    return f"'{name}" if name and name.lstrip().startswith(_FORMULA_SIGNS) else name or ""
