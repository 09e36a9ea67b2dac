"""`wildhand odds`"""

from collections.abc import Mapping, Sequence

import click

import wildhand as wh
from wildhand_cli import options
from wildhand_cli.output import say, say_json, say_table, styled
from wildhand_cli.positions import at_its_line, hand_in, progress_shown, refuse
from wildhand_cli.wording import chance_text, counted, wild_words

_MOST_OUTS_LISTED = 21


@click.command()
@click.argument("rows", metavar="[ROW...]", nargs=-1)
@options.game_option
@options.set_option
@options.wild_option
@options.board_option
@options.ranking_option
@options.dead_option
@options.players_option
@options.from_option
@click.option("--street", type=int, metavar="N", help="With --from: the street, such as 5 for fifth street.")
@options.hand_option
@click.option("--as", "seen_by", metavar="NAME", help="With --from: use only what this player could see.")
@options.trials_option
@options.seed_option
@options.threads_option
@options.json_option
def odds(
    rows: tuple[str, ...],
    game: str | None,
    settings: dict[str, str],
    wild: str | None,
    board: str | None,
    ranking: str | None,
    dead: str | None,
    players: int | None,
    file: str | None,
    street: int | None,
    hand: int | None,
    seen_by: str | None,
    trials: int | None,
    seed: int | None,
    threads: int | None,
    as_json: bool,
) -> None:
    """Give each player's expected share of the pot.

    Give one ROW for each player, clockwise from the dealer's left, with the cards so far: down cards in
    parentheses, x for an unknown card, and 'folds' after a player who is out. A range may stand for the down
    cards. A ROW of - reads the rows from standard input. Everyone else stays to the end, and cards speak
    unless a row declares.

    \b
    Example:
      wildhand odds "Al: As Ah" "Bo: Kd Kc" --game holdem
      wildhand odds "Al: As Ks" "Bo: QQ+,AK" --players 4 --game holdem
      wildhand odds "Al: (As 3d) 9h 5c" "Bo: (x x) Kd Kc" --game baseball
      wildhand odds --from examples/baseball.txt --street 5 --as You
    """
    if file is None:
        refuse({"--street": street, "--hand": hand, "--as": seen_by}, "needs --from FILE")
        if not rows:
            raise click.UsageError("give a ROW for each player, or --from FILE --street N")
        given, chosen = options.rows_given(rows), options.chosen_game(game, settings)
        with progress_shown() as progress:
            result = wh.odds(
                given,
                game=chosen,
                wild=wild,
                board=board,
                dead=dead,
                ranking=ranking,
                players=players,
                trials=trials,
                seed=seed,
                threads=threads,
                progress=progress,
            )
    else:
        for_rows = {
            "--wild": wild,
            "--board": board,
            "--dead": dead,
            "--ranking": ranking,
            "--players": players,
        }
        refuse({"a ROW": rows or None, **for_rows}, "cannot go with --from")
        played = hand_in(file, hand, game, settings)
        if street is None and played.streets:
            streets = ", ".join(f"{each.number} ({each.name})" for each in played.streets)
            raise click.UsageError(f"--from needs --street, one of {streets}")
        with progress_shown() as progress, at_its_line(played):
            result = wh.odds_at(
                played,
                street or 0,
                seen_by=seen_by,
                trials=trials,
                seed=seed,
                threads=threads,
                progress=progress,
            )
    if as_json:
        say_json(result.to_dict())
    else:
        _say_odds(result)


def _say_odds(result: "wh.Odds") -> None:
    how = f"exact, from {counted(result.trials, 'deal')}" if result.exact else counted(result.trials, "trial")
    say(f"{styled(result.title, 'bold')}: {how}")
    if result.wild:
        say(f"Wild: {wild_words(result.wild)}")
    if result.policy:
        say(f"Policy: {result.policy}")
    for note in result.notes:
        say(f"Note: {note}")
    if result.called_off == 1:
        say("The hand is called off" + ("." if result.exact else " in every trial."))
        return
    if result.called_off:
        say(f"Called off: {chance_text(result.called_off)}. The chances below are for a hand that is not.")
    live = [player for player in result.players if not player.folded]
    say()
    _say_shares(live, result.exact)
    _say_outs(live)
    _say_spread("Final hand", live, [player.categories for player in live], best_last=True)
    _say_spread("Final low", live, [player.low_categories for player in live], best_last=False)


def _say_shares(players: "Sequence[wh.PlayerOdds]", exact: bool) -> None:
    columns = {"Equity": [styled(chance_text(player.equity), "green") for player in players]}
    if not exact:
        columns["Error"] = [f"{player.stderr:.2%}" for player in players]
    for share in players[0].wins:
        columns[f"Wins {share}"] = [chance_text(player.wins[share]) for player in players]
    if any(player.scoop not in player.wins.values() for player in players) or len(players[0].wins) > 1:
        columns["Scoops"] = [chance_text(player.scoop) for player in players]
    columns["Ties"] = [chance_text(player.tie) for player in players]
    rows = zip([player.name for player in players], *columns.values(), strict=True)
    say_table(
        [[styled(head, "dim") for head in ("Player", *columns)], *rows], right=range(1, len(columns) + 1)
    )


def _say_outs(players: "Sequence[wh.PlayerOdds]") -> None:
    """The favourite's are only counted, since they are most of the deck."""
    if outs := {player.name: player.outs for player in players if player.outs is not None}:
        most = max(map(len, outs.values()))
        say()
        for name, cards in outs.items():
            is_listed = cards and (len(cards) < most or len(cards) <= _MOST_OUTS_LISTED)
            say(f"Outs for {name}: {len(cards)}" + f" ({' '.join(cards)})" * bool(is_listed))


def _say_spread(
    title: str, players: "Sequence[wh.PlayerOdds]", spreads: Sequence[Mapping[str, float]], *, best_last: bool
) -> None:
    names = [name for name in spreads[0] if any(spread[name] for spread in spreads)]
    if not names:
        return
    rows = [[name.replace("_", " "), *(chance_text(spread[name]) for spread in spreads)] for name in names]
    head = [styled(text, "dim") for text in (title, *(player.name for player in players))]
    say()
    say_table([head, *(reversed(rows) if best_last else rows)], right=range(1, len(players) + 1))
