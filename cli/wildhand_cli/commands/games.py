"""`wildhand games` and `wildhand rules`"""

import shutil
import textwrap

import click

import wildhand as wh
from wildhand_cli import options
from wildhand_cli.output import say, say_json, say_table, styled

_WIDEST_TEXT = 100


@click.command()
@options.json_option
def games(as_json: bool) -> None:
    """List the games in the catalogue.

    \b
    Example:
      wildhand games
    """
    if as_json:
        say_json({"games": [game.to_dict() for game in wh.games()]})
        return
    rows = [
        [game.name, game.title, f"{game.min_players}-{game.max_players}", ", ".join(game.aliases)]
        for game in wh.games()
    ]
    say_table([[styled(title, "bold") for title in ("Name", "Game", "Players", "Also called")], *rows])


@click.command()
@click.argument("game", shell_complete=options.complete_game)
@options.set_option
@click.option("--short", is_flag=True, help="Print a card of a few lines for the table.")
@click.option("--toml", "as_toml", is_flag=True, help="Print the game as a file to start your own from.")
@options.json_option
def rules(game: str, settings: dict[str, str], short: bool, as_toml: bool, as_json: bool) -> None:
    """Explain a game as its options make it.

    GAME is a name from `wildhand games`, or a game file in TOML.

    \b
    Example:
      wildhand rules baseball --set rain=on
    """
    if as_toml and (short or as_json):
        raise click.UsageError("--toml goes with neither --short nor --json")
    chosen = wh.get_game(game, **settings)
    if as_json:
        say_json({**chosen.to_dict(), "rules": chosen.summary() if short else chosen.explain()})
    elif short or as_toml:
        for line in chosen.summary() if short else chosen.to_toml().splitlines():
            say(line)
    else:
        _say_in_full(chosen)


def _say_in_full(chosen: wh.Game) -> None:
    say(styled(chosen.title, "bold"))
    width = min(shutil.get_terminal_size().columns, _WIDEST_TEXT)
    for rule in chosen.explain():
        say(
            textwrap.fill(
                rule, max(width, 20), initial_indent="- ", subsequent_indent="  ", break_on_hyphens=False
            )
        )
    say()
    say(styled("Options in force", "bold") + " (change one with --set OPTION=VALUE)")
    say_table([_option_row(chosen, name) for name in chosen.options], indent="  ")


def _option_row(game: wh.Game, name: str) -> list[str]:
    value, about = game.options[name], game.option_help[name]
    text = ("on" if value else "off") if isinstance(value, bool) else value
    return [
        f"{name.replace('_', '-')}={text}",
        f"{about.meaning} {styled('(' + '|'.join(about.accepts) + ')', 'dim')}",
    ]
