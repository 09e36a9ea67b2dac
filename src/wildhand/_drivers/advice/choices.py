"""Plays out each of a player's choices on the same deals, and ranks them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, pairwise
from math import sqrt
from operator import sub
from typing import NamedTuple

from wildhand._core.result import Result
from wildhand._machine import Comparison, Machine, Playouts
from wildhand._parts.moves import CHOICES_OF_CARDS, RAISING, Ask, Move, Request
from wildhand._table.actions import action_of, choices_of_cards

_FOR_MONEY = (Ask.BET, Ask.FEE, Ask.IN_OR_OUT)
_BATCHES = 40  # Errors come from how the batches' means differ.
_USUAL_PLAYOUTS = 300_000
_FEWEST_TRIALS = 200
_ROUNDING = 1e-9


@dataclass(frozen=True, slots=True)
class Choice(Result):
    """`action` is text that a `Table` takes. `too_close`: these deals cannot tell it from the best."""

    action: str
    value: float
    stderr: float
    too_close: bool


@dataclass(frozen=True, slots=True, repr=False)
class Advice(Result):
    """The choices, best first. Their `unit` is "share", of the pot, or "money", gained from now on.

    `equity` is the player's share of the pot if they stay in, and `trials` counts the deals for each choice.
    """

    game: str
    title: str
    player: str
    kind: str
    unit: str
    choices: tuple[Choice, ...]
    equity: float
    exact: bool
    trials: int | None
    assumed: tuple[str, ...]

    def __repr__(self) -> str:
        form = "+.2f" if self.unit == "money" else ".1%"
        best = ", ".join(f"{choice.action} {choice.value:{form}}" for choice in self.choices[:3])
        return f"<Advice for {self.player}: {best}{', ...' * (len(self.choices) > 3)}>"


class Question(NamedTuple):
    game: str
    title: str
    asked: Machine
    starts: Sequence[Playouts]  # More than one if the player has lost track of cards that they saw.


def answer(question: Question, trials: int | None, seed: int) -> Advice:
    request = question.asked.request
    assert request and request.seat is not None
    moves = list(dict.fromkeys(_moves(question.asked.seen_by(request.seat).request or request)))
    comparisons = [Comparison(start, question.asked, request.seat, moves) for start in question.starts]
    most = _USUAL_PLAYOUTS // len(moves)
    every_deal = comparisons[0].enumerate(most) if trials is None and len(comparisons) == 1 else None
    if every_deal:
        batches, sizes = [every_deal], [1]
    else:
        trials = trials or max(_FEWEST_TRIALS, round(most, -2))
        ends = list(pairwise(sorted({trials * number // _BATCHES for number in range(_BATCHES + 1)})))
        sizes = [end - first for first, end in ends]
        batches = [each.sample(seed, a, b - a) for each, (a, b) in zip(cycle(comparisons), ends)]
    is_money = request.ask in _FOR_MONEY or request.price > 0
    by_move = list(zip(*batches, strict=True))
    values = [[gain / 100 if is_money else share for share, gain in means] for means in by_move]
    return Advice(
        game=question.game,
        title=question.title,
        player=question.asked.setup.names[request.seat],
        kind=request.ask.value,
        unit="money" if is_money else "share",
        choices=_ranked(moves, values, sizes),
        equity=max(_mean([share for share, _ in means], sizes) for means in by_move),
        exact=bool(every_deal),
        trials=trials,
        assumed=(),
    )


def _moves(request: Request) -> list[Move]:
    """What a bet or raise gains depends on who would fold to it, of which playouts know nothing."""
    if request.ask in CHOICES_OF_CARDS:
        return list(choices_of_cards(request))
    return [Move(kind) for kind in request.kinds if request.ask is not Ask.BET or kind not in RAISING]


def _ranked(moves: Sequence[Move], values: Sequence[list[float]], sizes: list[int]) -> tuple[Choice, ...]:
    means = [_mean(batches, sizes) for batches in values]
    order = sorted(range(len(moves)), key=lambda at: -round(means[at], 9))
    best = order[0]

    def is_too_close(at: int) -> bool:
        """On the same deals, a difference is far surer than either value."""
        error = _stderr(list(map(sub, values[best], values[at])))
        return at != best and means[best] - means[at] <= 2 * error + _ROUNDING

    return tuple(
        Choice(str(action_of(moves[at])), means[at], _stderr(values[at]), is_too_close(at)) for at in order
    )


def _mean(batches: Sequence[float], sizes: Sequence[int]) -> float:
    return sum(map(float.__mul__, batches, sizes)) / sum(sizes)


def _stderr(batches: Sequence[float]) -> float:
    count, mean = len(batches), sum(batches) / len(batches)
    return sqrt(sum([(each - mean) ** 2 for each in batches]) / count / max(1, count - 1))
