"""`wildhand advise`"""

import textwrap

import click

import wildhand as wh
from wildhand_cli import options
from wildhand_cli.output import say, say_json, say_table, styled
from wildhand_cli.positions import at_its_line, hand_in, refuse
from wildhand_cli.wording import counted, listed

_MOST_SHOWN = 8
_WIDTH = 100


@click.command()
@click.argument("rows", metavar="[ROW...]", nargs=-1)
@click.option("--as", "player", metavar="NAME", help="The player who has to choose.")
@click.option("--kind", metavar="KIND", help="A later choice with the same cards, such as declare.")
@options.game_option
@options.set_option
@options.wild_option
@options.board_option
@options.dead_option
@options.players_option
@click.option("--pot", metavar="AMOUNT", help="The pot, with all that the others put in.")
@click.option("--to-pay", metavar="AMOUNT", help="Ask whether to pay this much to stay in.")
@options.from_option
@click.option("--street", type=int, metavar="N", help="With --from: the last choice on this street.")
@options.hand_option
@options.trials_option
@options.seed_option
@options.json_option
def advise(
    rows: tuple[str, ...],
    player: str | None,
    kind: str | None,
    game: str | None,
    settings: dict[str, str],
    wild: str | None,
    board: str | None,
    dead: str | None,
    players: int | None,
    pot: str | None,
    to_pay: str | None,
    file: str | None,
    street: int | None,
    hand: int | None,
    trials: int | None,
    seed: int | None,
    as_json: bool,
) -> None:
    """Rank a player's choices by playing each one out.

    The ROWs are as for `odds`, and the question is the player's next draw, discard, pass, reveal, hit,
    in-or-out or declaration; or with --to-pay, a call or fee. From a write-up it is their declaration, or
    else their last choice, judged by what they could see.

    \b
    Example:
      wildhand advise "Al: Ah Kh 9h 4h Ks" --players 3 --as Al --game five-card-draw
      wildhand advise "Al: (As Kd) 3h" "Bo: (x x) 9c" --as Al --game night-baseball --pot 2 --to-pay 2
      wildhand advise --from examples/baseball.txt --as You
    """
    if file is None:
        refuse({"--street": street, "--hand": hand}, "needs --from FILE")
        if not (rows and player and game):
            raise click.UsageError(
                "give a ROW for each player with --as NAME and --game GAME, or --from FILE"
            )
        advice = wh.advise(
            options.rows_given(rows),
            player=player,
            kind=kind,
            game=options.chosen_game(game, settings),
            wild=wild,
            board=board,
            dead=dead,
            players=players,
            pot=pot,
            to_pay=to_pay,
            trials=trials,
            seed=seed,
        )
    else:
        cards = {"a ROW": rows or None, "--wild": wild, "--board": board, "--dead": dead, "--kind": kind}
        refuse({**cards, "--players": players, "--pot": pot, "--to-pay": to_pay}, "cannot go with --from")
        played = hand_in(file, hand, game, settings)
        with at_its_line(played):
            advice = wh.advise_at(played, player or _the_writer(played), street, trials=trials, seed=seed)
    if as_json:
        say_json(advice.to_dict())
    else:
        _say_advice(advice)


def _the_writer(hand: "wh.PlayedHand") -> str:
    names = [player.name for player in hand.players]
    for name in names:
        if name.casefold() in ("you", "i", "me", "hero"):
            return name
    raise click.UsageError(f"say whose choice with --as NAME{f', one of {listed(names)}' if names else ''}")


def _say_advice(advice: "wh.Advice") -> None:
    how = "exact" if advice.trials is None else f"{counted(advice.trials, 'trial')} each"
    say(f"{styled(advice.title, 'bold')}, {advice.kind} for {advice.player}: {how}")
    say()
    taken = next((choice for choice in advice.choices if _is_same(choice.action, advice.taken)), None)
    shown = [c for at, c in enumerate(advice.choices) if at < _MOST_SHOWN or c is taken]
    form, heading = (".2f", "Expected gain") if advice.unit == "money" else (".1%", "Share of pot")
    rows = [
        [_words(choice), f"{choice.value:{form}}", *[f"{choice.stderr:{form}}"] * (not advice.exact)]
        for choice in shown
    ]
    heads = [styled(head, "dim") for head in ("Choice", heading, "Error")[: len(rows[0])]]
    say_table([heads, *rows], right=(1, 2))
    if left_out := len(advice.choices) - len(shown):
        say(f"and {counted(left_out, 'other')}, which --json lists")
    say()
    say(_verdict(advice, taken))
    for at, sentence in enumerate(advice.assumed):
        start = " " * len("Assumed: ")
        say(
            textwrap.fill(
                sentence, _WIDTH, initial_indent=start if at else "Assumed: ", subsequent_indent=start
            )
        )


def _verdict(advice: "wh.Advice", taken: "wh.Choice | None") -> str:
    best, close = advice.choices[0], [_words(choice) for choice in advice.choices if choice.too_close]
    text = f"Best: {styled(_words(best), 'green')}."
    if close:
        rivals = listed(close) if len(close) < 4 else f"{len(close)} others"
        text += f" {'As good' if advice.exact else 'Too close to tell apart from it'}: {rivals}."
    if taken:
        judged = "right" if taken is best else "about as good" if taken.too_close else "not the best"
        text += f" {advice.player} chose {_words(taken)}, which was {judged}."
    return text


def _is_same(action: str, other: str | None) -> bool:
    return sorted(action.split()) == sorted((other or "").split())


def _words(choice: "wh.Choice") -> str:
    return "stand pat" if choice.action == "discard" else choice.action
