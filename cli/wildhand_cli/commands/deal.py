"""`wildhand deal`"""

import click

import wildhand as wh
from wildhand_cli import options, results
from wildhand_cli.output import say


@click.command()
@click.argument("games", metavar="GAME...", nargs=-1, required=True, shell_complete=options.complete_game)
@click.option(
    "--players", default="4", show_default=True, metavar="N", help="How many play, or their names: Al,Bo,Cy."
)
@click.option(
    "--hands", default=1, show_default=True, metavar="N", help="How many games to play to their end."
)
@click.option("--seed", type=int, metavar="N", help="The same seed deals the same hands.")
@click.option(
    "--stacks", metavar="AMOUNT", help="What each player starts with. Without it there is no limit."
)
@options.set_option
@options.json_option
def deal(
    games: tuple[str, ...],
    players: str,
    hands: int,
    seed: int | None,
    stacks: str | None,
    settings: dict[str, str],
    as_json: bool,
) -> None:
    """Deal and play out hands, and print them in the notation.

    The deal goes round the table. With several games it is dealer's choice, and --set changes those that have
    the option.

    \b
    Example:
      wildhand deal baseball chicago lou --players 5 --hands 10 --seed 1
    """
    chosen = _with_settings([wh.get_game(game) for game in games], settings)
    played = wh.deal(chosen, _read_players(players), hands=hands, seed=seed, stacks=stacks)
    if as_json:
        results.say_hands_json((hand, hand.to_dict()) for hand in played)
        return
    for number, hand in enumerate(played):
        say("\n" * bool(number) + wh.write_up([hand]).rstrip("\n"))


def _with_settings(games: list[wh.Game], settings: dict[str, str]) -> list[wh.Game]:
    """An option that no game has is given to them all, so that the error can name the nearest."""
    strays = {name for name in settings if not any(name in game.options for game in games)}
    return [
        wh.get_game(
            game, **{name: value for name, value in settings.items() if name in {*game.options, *strays}}
        )
        for game in games
    ]


def _read_players(players: str) -> int | list[str]:
    try:
        return int(players)
    except ValueError:
        if "," not in players:
            raise wh.PositionError("--players takes a number, or names such as Al,Bo,Cy") from None
        return [name.strip() for name in players.split(",")]
