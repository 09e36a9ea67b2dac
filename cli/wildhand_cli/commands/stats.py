"""`wildhand stats`"""

from collections.abc import Sequence

import click

import wildhand as wh
from wildhand_cli import figures, options
from wildhand_cli.output import say, say_json, say_table, styled
from wildhand_cli.page import saving
from wildhand_cli.page.stats import stats_page
from wildhand_cli.positions import progress_shown
from wildhand_cli.wording import chance_text

_STDOUT = "-"
_USUAL_PLAYERS = 6
_BAR_WIDTH = 24
_STARTS_SHOWN = 8


@click.command()
@click.argument("game", shell_complete=options.complete_game)
@click.option("--players", type=int, metavar="N", help="How many play. Six, or as many as the game takes.")
@options.set_option
@options.trials_option
@options.seed_option
@options.threads_option
@click.option(
    "--html",
    metavar="OUT",
    type=click.Path(dir_okay=False, readable=False, allow_dash=True),
    help="Also write a web page with charts. With -, print only that.",
)
@options.json_option
def stats(
    game: str,
    players: int | None,
    settings: dict[str, str],
    trials: int | None,
    seed: int | None,
    threads: int | None,
    html: str | None,
    as_json: bool,
) -> None:
    """Show what wins a game, what holds up, and the best starts.

    Everyone stays to the end, and cards speak.

    \b
    Example:
      wildhand stats baseball --players 6
      wildhand stats holdem --players 2 --html holdem.html
    """
    if html == _STDOUT and as_json:
        raise click.UsageError("--html - and --json cannot both use standard output")
    chosen = wh.get_game(game, **settings)
    if html and html != _STDOUT:
        saving.refuse_to_overwrite(html, [game])
    count = min(_USUAL_PLAYERS, chosen.max_players) if players is None else players
    with progress_shown() as progress:
        result = wh.stats(chosen, count, trials=trials, seed=seed, threads=threads, progress=progress)
    if html == _STDOUT:
        say(stats_page(result))
        return
    if html is not None:
        saving.save(html, [stats_page(result)])
    if as_json:
        say_json(result.to_dict())
    else:
        _say_stats(result)


def _say_stats(result: "wh.Stats") -> None:
    say(f"{styled(result.title, 'bold')}, {figures.method(result)}")
    for remark in figures.remarks(result):
        say(remark)
    for share, chances in result.winning.items():
        most = max(chances.values(), default=1)
        rows = [
            [name, chance_text(wins), _bar(wins / most), *(("", "") if holds is None else _cells(holds))]
            for name, wins, holds in figures.hands(result, share)
        ]
        _say_section([f"Hand for {share}", "Wins with", "", "Holds up", ""], rows)
    for title, starts in figures.extremes(result, _STARTS_SHOWN).items():
        rows = [[s.hand, *_cells(s.equity), *[f"± {s.stderr:.1%}"] * (not result.exact)] for s in starts]
        _say_section([title, "Equity", "", ""][: len(rows[0])], rows)


def _say_section(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    say()
    say_table([[head and styled(head, "dim") for head in heads], *rows], right=(1, 3))


def _cells(chance: float) -> tuple[str, str]:
    return chance_text(chance), _bar(chance)


def _bar(part: float) -> str:
    bar = "█" * round(_BAR_WIDTH * part)
    return bar and styled(bar, "cyan")
