"""`wildhand play`"""

import sys
from contextlib import redirect_stdout
from pathlib import Path

import click

import wildhand as wh
from wildhand_cli import options, results
from wildhand_cli.output import say
from wildhand_cli.playing.night import Night


@click.command()
@click.argument("games", metavar="GAME...", nargs=-1, required=True, shell_complete=options.complete_game)
@click.option(
    "--players", metavar="N", help="How many play, you included; or names, yours first. [default: 4]"
)
@click.option("--hands", type=click.IntRange(1), metavar="N", help="Stop after so many games.")
@click.option("--seed", type=int, metavar="N", help="The same seed deals the same cards.")
@options.stacks_option
@click.option("--save", metavar="FILE", help="Keep the night, with every card, as a write-up in a new file.")
@options.set_option
@options.json_option
def play(
    games: tuple[str, ...],
    players: str | None,
    hands: int | None,
    seed: int | None,
    stacks: str | None,
    save: str | None,
    settings: dict[str, str],
    as_json: bool,
) -> None:
    """Sit down and play against bots.

    Type a move's letter, or hint, undo, rules or quit. With several games it is dealer's choice.

    \b
    Example:
      wildhand play baseball anaconda two-card-guts --players 5 --save night.txt
    """
    chosen = options.chosen_games(games, settings)
    given = options.read_players(players) if players else min(4, *(game.max_players for game in chosen))
    # Whatever a table refuses, it refuses now, and not in the middle of the night.
    names = [wh.Table(game, given, seed=seed, stacks=stacks).players for game in chosen].pop()
    record = _Record(save)
    night = Night(chosen, ("You", *names[:-1]) if isinstance(given, int) else names, seed, record.add)
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        night.play(hands, stacks)
        if night.hands:
            say()
            results.say_ledger(wh.ledger(night.hands))
    if as_json:
        results.say_hands_json((hand, hand.to_dict()) for hand in night.hands)


class _Record:
    """Each deal is written as it ends, so that none is lost however the night does."""

    def __init__(self, name: str | None) -> None:
        self._name = name
        if name is not None and self._write("") and Path(name).is_file():
            raise wh.FileError(f"{name}: exists; give --save a new name")

    def add(self, hand: wh.PlayedHand) -> None:
        if self._name is not None:
            self._write(wh.write_up([hand]).rstrip("\n") + "\n\n")

    def _write(self, text: str) -> int:
        """Appends, and returns the size of the file."""
        path = Path(self._name or "")
        try:
            with path.open("a", encoding="utf-8", newline="\n") as file:
                file.write(text)
            return path.stat().st_size
        except (OSError, ValueError) as error:
            cause = str(getattr(error, "strerror", None) or error).lower()
            raise wh.FileError(f"{self._name}: cannot be written: {cause}") from None
