"""`wildhand showdown`"""

import click

import wildhand as wh
from wildhand_cli import options, results
from wildhand_cli.output import say, say_json, styled
from wildhand_cli.wording import agreeing, wild_words


@click.command()
@click.argument("rows", metavar="ROW...", nargs=-1, required=True)
@options.game_option
@options.set_option
@options.wild_option
@options.board_option
@options.ranking_option
@click.option("--pot", metavar="AMOUNT", help="The pot, or with 'paid' in the rows the dead money.")
@click.option("--chip", metavar="AMOUNT", help="The smallest chip.")
@options.json_option
def showdown(
    rows: tuple[str, ...],
    game: str | None,
    settings: dict[str, str],
    wild: str | None,
    board: str | None,
    ranking: str | None,
    pot: str | None,
    chip: str | None,
    as_json: bool,
) -> None:
    """Say who wins what, and which rule decided it.

    Give one ROW for each player, clockwise from the dealer's left: a name, the cards with the down cards in
    parentheses, and then perhaps a declaration, 'folds' or 'paid 50'. A ROW of - reads the rows from standard
    input. With no game or ranking, the best high hand wins.

    \b
    Example:
      wildhand showdown --game baseball --pot 20 \\
        "Al: (Ad 2d) 5d 9c Kc Qh (4d) both" "Bo: (Ks Kh) Kd 8c 8s 7h (6c) high"
    """
    chosen = options.chosen_game(game, settings)
    result = wh.showdown(
        options.rows_given(rows), game=chosen, wild=wild, board=board, pot=pot, chip=chip, ranking=ranking
    )
    if as_json:
        say_json(result.to_dict())
        return
    has_jokers = any(
        "Joker" in cards for cards in (result.board, *(player.cards for player in result.players))
    )
    say(f"Wild: {wild_words([*result.wild, *['joker'] * has_jokers])}")
    if result.board:
        say(f"Board: {' '.join(result.board)}")
    results.say_players(result.players)
    say()
    results.say_awards(result.awards, result.rulings)
    say()
    for name, amount in result.payouts.items():
        verb = "wins|win" if name in result.winners else "takes|take back"
        say(styled(agreeing([name], f"{verb} {amount}"), "green"))
    for player in result.players:
        if player.burned:
            say(styled(agreeing([player.name], f"burns|burn {player.burned}"), "red"))
    if result.carried:
        say(f"{result.carried} stays in the pot")
