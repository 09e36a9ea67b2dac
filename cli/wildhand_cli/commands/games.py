"""`wildhand games` and `wildhand rules`"""

import shutil
import textwrap
from collections.abc import Callable, Iterator, Sequence

import click

import wildhand as wh
from wildhand_cli import options
from wildhand_cli.output import say, say_json, say_table, styled

_WIDEST_TEXT = 100


@click.command()
@click.argument("words", nargs=-1)
@options.json_option
def games(words: tuple[str, ...], as_json: bool) -> None:
    """List the games in the catalogue, by family.

    WORDS are looked for in each game's names and family, and failing that in its rules.

    \b
    Examples:
      wildhand games
      wildhand games chicago
    """
    found = _matching(words, _names) or _matching(words, lambda game: (*_names(game), *game.summary()))
    if as_json:
        say_json({"games": [game.to_dict() for game in found]})
    elif found:
        say_table(list(_rows(found)))
    else:
        say(f"No game matches {' '.join(words)!r}. `wildhand games` lists them all.")


def _names(game: wh.Game) -> tuple[str, ...]:
    return game.name, game.title, game.family, *game.aliases


def _matching(words: Sequence[str], texts_of: Callable[[wh.Game], Sequence[str]]) -> list[wh.Game]:
    def plain(text: str) -> str:
        return "".join(filter(str.isalnum, text.casefold()))

    return [
        game
        for game in wh.games()
        if all(any(plain(word) in plain(text) for text in texts_of(game)) for word in words)
    ]


def _rows(found: Sequence[wh.Game]) -> Iterator[list[str]]:
    for number, family in enumerate(dict.fromkeys(game.family for game in found)):
        yield from [[""] * 4] * bool(number)
        yield [styled(title, "bold") for title in (family.capitalize(), "Game", "Players", "Also called")]
        for game in found:
            if game.family == family:
                players = f"{game.min_players}-{game.max_players}"
                yield [f"  {game.name}", game.title, players, ", ".join(game.aliases)]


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
