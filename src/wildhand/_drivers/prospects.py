"""A rough guess at a player's chances, from a few random deals of the cards that they cannot see."""

from random import Random

from wildhand._parts.steps import Face
from wildhand._scoring.scorers import NO_SCORE, Nearest
from wildhand._table.state import Seat, State

_GUESSES = 10


def prospect(state: State, seat: Seat, rng: Random) -> float:
    """The part of the pot that a player can hope for."""
    chances = prospects(state, seat, rng)
    return (max(chances) + sum(chances) / len(chances)) / 2


def prospects(state: State, seat: Seat, rng: Random) -> list[float]:
    """The chance of winning each share."""
    rules, players = state.rules, state.live(seat.index)
    seen = {other: other.lying(Face.UP) for other in state.seats}
    own_down = seat.lying(Face.DOWN)
    known = {*own_down, *state.board, *(card for cards in seen.values() for card in cards)}
    unseen = [card for card in rules.deck if card not in known]
    exposed = state.exposed()
    counts = any(isinstance(share.scorer, Nearest) for share in rules.shares)
    wins = [0.0] * len(rules.shares)
    for _ in range(_GUESSES):
        rng.shuffle(unseen)
        deck = iter(unseen)
        board = state.board + [next(deck) for _ in range(rules.board_size - len(state.board))]
        scores = []
        for player in players:
            down = own_down if player is seat else []
            to_come = 0 if counts else max(0, len(rules.faces) - player.ups - player.downs)
            missing = len(player.cards) + to_come - len(seen[player]) - len(down)
            down = down + [card for _, card in zip(range(missing), deck, strict=False)]
            held = down + seen[player]
            wild = rules.wild_for_holder(exposed, held)
            scores.append(
                [share.best_score(held, down[: rules.chosen_down], board, wild) for share in rules.shares]
            )
        for share, (own, *others) in enumerate(zip(*scores, strict=True)):
            if own != NO_SCORE and own >= max(others):
                wins[share] += 1 / (1 + others.count(own))
    return [count / _GUESSES for count in wins]
