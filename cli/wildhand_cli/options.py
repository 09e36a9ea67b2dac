"""The flags that several commands share."""

from contextlib import suppress

import click
from click.shell_completion import CompletionItem

import wildhand as wh
from wildhand_cli import sources


def complete_game(_ctx: click.Context, _param: click.Parameter, start: str) -> list[CompletionItem]:
    names = [name for name in wh.Game.names() if name.startswith(start)]
    return [CompletionItem(name) for name in names] or [CompletionItem(start, type="file")]


def _complete_setting(ctx: click.Context, _param: click.Parameter, start: str) -> list[CompletionItem]:
    """The options of the games named so far, and after `=` the words that one takes."""
    names = [ctx.params.get("game"), *(ctx.params.get("games") or ()), *ctx.args]
    option, equals, _ = start.partition("=")
    offers: list[str] = []
    for name in filter(None, names):
        with suppress(wh.WildhandError):
            helps = {key.replace("_", "-"): each for key, each in wh.get_game(name).option_help.items()}
            if not equals:
                offers += [f"{key}=" for key in helps]
            elif each := helps.get(option.replace("_", "-")):
                offers += [f"{option}={word}" for word in each.accepts if word == word.lower()]
    return [CompletionItem(offer) for offer in dict.fromkeys(offers) if offer.startswith(start)]


def _read_settings(_ctx: click.Context, _param: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    settings = {}
    for pair in pairs:
        option, equals, value = pair.partition("=")
        if not (equals and option.strip()):
            raise click.BadParameter(f"{pair!r} is not OPTION=VALUE, such as rain=on")
        settings[option.strip().lower().replace("-", "_")] = value.strip()
    return settings


def _join_specs(_ctx: click.Context, _param: click.Parameter, specs: tuple[str, ...]) -> str | None:
    for spec in specs:
        wh.Wilds(spec)  # An ambiguous one could pass once it stands beside another.
    return ",".join(specs) if specs else None


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
wild_option = click.option(
    "--wild",
    metavar="SPEC",
    multiple=True,
    callback=_join_specs,
    help="Wild ranks and cards, such as 3,9 or 2,Jh,Js or deuces. May be repeated.",
)
game_option = click.option(
    "--game", metavar="GAME", shell_complete=complete_game, help="A game's name, or a game file in TOML."
)
set_option = click.option(
    "--set",
    "settings",
    metavar="OPTION=VALUE",
    multiple=True,
    callback=_read_settings,
    shell_complete=_complete_setting,
    help="A house option, such as rain=on. May be repeated.",
)
stacks_option = click.option(
    "--stacks", metavar="AMOUNT", help="What each player starts with. Without it there is no limit."
)
board_option = click.option("--board", metavar="CARDS", help="The common cards.")
dead_option = click.option("--dead", metavar="CARDS", help="Cards that are out of play.")
players_option = click.option("--players", type=int, metavar="N", help="Fill the table with unknown hands.")
from_option = click.option(
    "--from",
    "file",
    metavar="FILE",
    type=click.Path(allow_dash=True, readable=False),
    help="Take the position from a write-up.",
)
hand_option = click.option(
    "--hand", type=int, metavar="N", help="With --from: which of the file's hands, from 1."
)
trials_option = click.option("--trials", type=int, metavar="N", help="Sample this many deals.")
seed_option = click.option("--seed", type=int, metavar="N", help="Makes the sample the same every time.")
threads_option = click.option(
    "--threads", type=int, metavar="N", help="Threads to use. They never change the answer."
)
ranking_option = click.option(
    "--ranking", metavar="NAME", help="Rank the hands another way, such as deuce-to-seven or badugi."
)


def chosen_game(game: str | None, settings: dict[str, str]) -> "wh.Game | None":
    """The game that --game and --set make together."""
    if game is not None:
        return wh.get_game(game, **settings)
    if settings:
        raise wh.GameError("--set changes a game's options, so it needs --game")
    return None


def rows_given(rows: tuple[str, ...]) -> "tuple[str, ...] | bytes":
    """The rows on the command line, or for `-` those on standard input."""
    return sources.read(sources.STDIN) if rows == (sources.STDIN,) else rows


def chosen_games(names: tuple[str, ...], settings: dict[str, str]) -> "list[wh.Game]":
    """An option that no game has is given to them all, so that the error can name the nearest."""
    games = [wh.get_game(name) for name in names]
    strays = {name for name in settings if not any(name in game.options for game in games)}
    return [
        wh.get_game(
            game, **{name: value for name, value in settings.items() if name in {*game.options, *strays}}
        )
        for game in games
    ]


def read_players(players: str) -> int | list[str]:
    try:
        return int(players)
    except ValueError:
        if "," not in players:
            raise wh.PositionError("--players takes a number, or names such as Al,Bo,Cy") from None
        return [name.strip() for name in players.split(",")]
