"""`wildhand odds`"""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager

import click

import wildhand as wh
from wildhand_cli import options, sources
from wildhand_cli.output import progress_bar, say, say_json, say_table, styled
from wildhand_cli.wording import counted, percent, wild_words

_SECONDS_BEFORE_A_BAR = 0.5


@click.command()
@click.argument("rows", metavar="[ROW...]", nargs=-1)
@options.game_option
@options.set_option
@options.wild_option
@options.board_option
@options.ranking_option
@click.option("--dead", metavar="CARDS", help="Cards that are out of play.")
@click.option(
    "--from",
    "file",
    metavar="FILE",
    type=click.Path(allow_dash=True, readable=False),
    help="Take the position from a write-up.",
)
@click.option("--street", type=int, metavar="N", help="With --from: the street, such as 5 for fifth street.")
@click.option("--hand", type=int, metavar="N", help="With --from: which of the file's hands, from 1.")
@click.option("--as", "seen_by", metavar="NAME", help="With --from: use only what this player could see.")
@click.option("--trials", type=int, metavar="N", help="Sample this many deals.")
@click.option("--seed", type=int, metavar="N", help="Makes the sample the same every time.")
@click.option("--threads", type=int, metavar="N", help="Threads to use. They never change the answer.")
@options.json_option
def odds(
    rows: tuple[str, ...],
    game: str | None,
    settings: dict[str, str],
    wild: str | None,
    board: str | None,
    ranking: str | None,
    dead: str | None,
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
    parentheses, x for an unknown card, and 'folds' after a player who is out. A ROW of - reads the rows from
    standard input. Everyone else stays to the end, and cards speak.

    \b
    Example:
      wildhand odds "Al: As Ah" "Bo: Kd Kc" --game holdem
      wildhand odds "Al: (As 3d) 9h 5c" "Bo: (x x) Kd Kc" --game baseball
      wildhand odds --from examples/baseball.txt --street 5 --as You
    """
    if file is None:
        _refuse({"--street": street, "--hand": hand, "--as": seen_by}, "needs --from FILE")
        if not rows:
            raise click.UsageError("give a ROW for each player, or --from FILE --street N")
        given, chosen = options.rows_given(rows), options.chosen_game(game, settings)
        with _progress() as progress:
            result = wh.odds(
                given,
                game=chosen,
                wild=wild,
                board=board,
                dead=dead,
                ranking=ranking,
                trials=trials,
                seed=seed,
                threads=threads,
                progress=progress,
            )
    else:
        _refuse(
            {"a ROW": rows or None, "--wild": wild, "--board": board, "--dead": dead, "--ranking": ranking},
            "cannot go with --from",
        )
        played = _hand_in(file, hand, game, settings)
        if street is None and played.streets:
            streets = ", ".join(f"{each.number} ({each.name})" for each in played.streets)
            raise click.UsageError(f"--from needs --street, one of {streets}")
        with _progress() as progress, _at_its_line(played):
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


def _refuse(given: Mapping[str, object], why: str) -> None:
    for flag, value in given.items():
        if value is not None:
            raise click.UsageError(f"{flag} {why}")


def _hand_in(file: str, number: int | None, game: str | None, settings: dict[str, str]) -> "wh.PlayedHand":
    label, text = sources.label(file), sources.read(file)
    chosen = None if game is None else wh.get_game(game, **settings)
    try:
        hands = wh.replay(text, game=chosen, options=settings, file=label)
    except wh.WildhandError as error:
        raise sources.located(error, label) from None
    if number is None and len(hands) == 1:
        return hands[0]
    if number is None or not 1 <= number <= len(hands):
        raise click.UsageError(f"{label} has {counted(len(hands), 'hand')}; choose one with --hand, from 1")
    return hands[number - 1]


@contextmanager
def _at_its_line(hand: "wh.PlayedHand") -> Iterator[None]:
    """Gives an impossible position its place: the line of the card at fault, or else of the hand."""
    try:
        yield
    except (wh.CardError, wh.PositionError) as error:
        faults = [each for each in hand.findings if each.code == "duplicate-card"]
        line = next((each.line for each in faults if str(each.card) in str(error).split()), hand.line)
        raise type(error)(f"{hand.file}:{line}: {error}") from None


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None]]:
    """A bar that appears only once a run has proved to be long."""
    start, bar = time.monotonic(), None

    def report(done: int, total: int) -> None:
        nonlocal bar
        if bar is None and done < total and time.monotonic() - start > _SECONDS_BEFORE_A_BAR:
            bar = stack.enter_context(progress_bar(total, "Dealing"))
        if bar is not None:
            bar.update(done - bar.pos)

    with ExitStack() as stack:
        yield report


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
        say(f"Called off: {_percent(result.called_off)}. The chances below are for a hand that is not.")
    live = [player for player in result.players if not player.folded]
    say()
    _say_shares(live, result.exact)
    _say_spread("Final hand", live, [player.categories for player in live], best_last=True)
    _say_spread("Final low", live, [player.low_categories for player in live], best_last=False)


def _say_shares(players: "Sequence[wh.PlayerOdds]", exact: bool) -> None:
    columns = {"Equity": [styled(_percent(player.equity), "green") for player in players]}
    if not exact:
        columns["Error"] = [f"{player.stderr:.2%}" for player in players]
    for share in players[0].wins:
        columns[f"Wins {share}"] = [_percent(player.wins[share]) for player in players]
    if any(player.scoop not in player.wins.values() for player in players) or len(players[0].wins) > 1:
        columns["Scoops"] = [_percent(player.scoop) for player in players]
    columns["Ties"] = [_percent(player.tie) for player in players]
    rows = zip([player.name for player in players], *columns.values(), strict=True)
    say_table(
        [[styled(head, "dim") for head in ("Player", *columns)], *rows], right=range(1, len(columns) + 1)
    )


def _say_spread(
    title: str, players: "Sequence[wh.PlayerOdds]", spreads: Sequence[Mapping[str, float]], *, best_last: bool
) -> None:
    names = [name for name in spreads[0] if any(spread[name] for spread in spreads)]
    if not names:
        return
    rows = [[name.replace("_", " "), *(_percent(spread[name]) for spread in spreads)] for name in names]
    head = [styled(text, "dim") for text in (title, *(player.name for player in players))]
    say()
    say_table([head, *(reversed(rows) if best_last else rows)], right=range(1, len(players) + 1))


def _percent(chance: float) -> str:
    return "-" if chance == 0 else "100%" if chance == 1 else percent(chance, places=2)
