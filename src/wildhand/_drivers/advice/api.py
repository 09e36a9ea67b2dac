"""`advise` and `advise_at`: what each choice is worth to the player who has to make it."""

from collections.abc import Iterable
from random import Random

from wildhand._core.money import Amount
from wildhand._core.numbers import whole_number
from wildhand._drivers.advice.choices import Advice, answer
from wildhand._drivers.advice.questions import from_rows, from_view, skip_to
from wildhand._drivers.advice.retrospect import from_hand
from wildhand._drivers.layout.given import Cards, WildSpec
from wildhand._drivers.odds.terms import read_scene
from wildhand._errors import PositionError
from wildhand._games.game import GameLike
from wildhand._table.results import PlayedHand
from wildhand._table.seating import read_seed
from wildhand._table.view import View

_MOST_TRIALS = 10_000_000


def advise(
    view: View | Iterable[str] | bytes,
    *,
    player: str | None = None,
    kind: str | None = None,
    game: GameLike | None = None,
    wild: WildSpec | None = None,
    board: Cards | None = None,
    dead: Cards | None = None,
    players: int | None = None,
    pot: Amount | None = None,
    to_pay: Amount | None = None,
    trials: int | None = None,
    seed: int | None = None,
) -> Advice:
    """Ranks the choices of the player whose view this is, from nothing but the view.

    Rows, as for `odds`, may stand in for the view. The question is then `player`'s next choice, or next of a
    `kind`; or given `to_pay`, whether to pay that for a `pot` that holds all that the others put in.
    """
    trials, rng = _read_trials(trials), Random(read_seed(seed))
    if isinstance(view, View):
        if any(given is not None for given in (player, kind, game, wild, board, dead, players, pot, to_pay)):
            raise PositionError("a view says all about its position, so it takes only trials and seed")
        question = from_view(view, trials, rng)
    elif player is None or game is None:
        raise PositionError("advice needs a player's view from Table.view, or rows with a player and a game")
    else:
        scene, notes = read_scene(view, players, game, wild, board, dead)
        if kind is not None:
            skip_to(scene, kind)
        question = from_rows(scene, notes, player, pot, to_pay)
    return answer(question, trials, rng.getrandbits(64))


def advise_at(
    hand: PlayedHand,
    player: str,
    street: int | None = None,
    *,
    trials: int | None = None,
    seed: int | None = None,
) -> Advice:
    """Ranks the choices that a player had in a hand, from what they could see then.

    It is their last choice on that street; or with none, their declaration or else their last choice of all.
    If the hand stops short, it is the choice that they now face.
    """
    trials, rng = _read_trials(trials), Random(read_seed(seed))
    return answer(from_hand(hand, player, street), trials, rng.getrandbits(64))


def _read_trials(trials: int | None) -> int | None:
    return None if trials is None else whole_number(trials, "trials", 1, _MOST_TRIALS)
