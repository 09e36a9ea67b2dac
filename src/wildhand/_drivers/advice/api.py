"""`advise`: what each choice is worth to the player who has to make it."""

from random import Random

from wildhand._core.numbers import whole_number
from wildhand._drivers.advice.choices import Advice, Question, answer
from wildhand._errors import PositionError
from wildhand._machine import Playouts
from wildhand._table.seating import read_seed
from wildhand._table.view import View, memory_of, position_of

_MOST_GUESSES = 20  # At where passed cards have gone.
_TRIALS_A_GUESS = 100


def advise(view: View, *, trials: int | None = None, seed: int | None = None) -> Advice:
    """Ranks the choices of the player whose view this is, from nothing but the view."""
    trials, rng = None if trials is None else whole_number(trials, "trials", 1), Random(read_seed(seed))
    return answer(_from_view(view, trials, rng), trials, rng.getrandbits(64))


def _from_view(view: View, trials: int | None, rng: Random) -> Question:
    memory = memory_of(view)
    if view.pending is None:
        why = f"the table is waiting for {view.waiting_for}" if view.waiting_for else "the hand is over"
        raise PositionError(f"{view.player or 'an onlooker'} has nothing to choose: {why}")
    guesses = 1
    if any(entry.kind == "give" for entry in memory.entries):
        guesses = min(_MOST_GUESSES, 1 + trials // _TRIALS_A_GUESS) if trials else _MOST_GUESSES
    machines = [position_of(view, rng) for _ in range(guesses)]
    return Question(memory.game.name, memory.game.title, machines[0], list(map(Playouts, machines)))
