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
@options.stacks_option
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
    chosen = options.chosen_games(games, settings)
    played = wh.deal(chosen, options.read_players(players), hands=hands, seed=seed, stacks=stacks)
    if as_json:
        results.say_hands_json((hand, hand.to_dict()) for hand in played)
        return
    for number, hand in enumerate(played):
        say("\n" * bool(number) + wh.write_up([hand]).rstrip("\n"))
