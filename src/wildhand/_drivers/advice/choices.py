"""Plays out each of a player's choices on the same deals, and ranks them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, pairwise
from math import sqrt
from operator import sub
from typing import NamedTuple

from wildhand._core.cards import UNKNOWN
from wildhand._core.result import LazyTuple, Result
from wildhand._drivers.odds.runs import machine_work, work_to_fit
from wildhand._drivers.odds.scene import Scene
from wildhand._drivers.odds.trace import policy_in_words, trace_of
from wildhand._machine import Comparison, Machine
from wildhand._parts.moves import CHOICES_OF_CARDS, RAISING, Ask, Move, Request
from wildhand._parts.triggers import CallsOff
from wildhand._table.actions import action_of, choices_of_cards

_FOR_MONEY = (Ask.BET, Ask.FEE, Ask.IN_OR_OUT)
_BATCHES = 40  # Errors come from how the batches' means differ.
_PAYING = {Ask.BET: ("call", "fold"), Ask.FEE: ("pay", "fold")}
_USUAL_WORK = 50_000_000  # As odds count it: about a second.
_FEWEST_TRIALS, _MOST_TRIALS = 200, 500_000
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
    In a played hand, `taken` is the action that the player did take.
    """

    game: str | None
    title: str
    player: str
    kind: str
    unit: str
    choices: tuple[Choice, ...]
    equity: float
    exact: bool
    trials: int | None
    taken: str | None
    assumed: Sequence[str]

    def __repr__(self) -> str:
        form = "+.2f" if self.unit == "money" else ".1%"
        best = ", ".join(f"{choice.action} {choice.value:{form}}" for choice in self.choices[:3])
        return f"<Advice for {self.player}: {best}{', ...' * (len(self.choices) > 3)}>"


class Question(NamedTuple):
    """A choice for one seat. With no `asked`, it is to pay a price that the pot already has, or to fold."""

    scenes: Sequence[Scene]  # More than one if the player has lost track of cards that they saw.
    seat: int
    asked: Machine | None
    ask: Ask
    price: int = 0
    taken: str | None = None
    notes: tuple[str, ...] = ()


def answer(question: Question, trials: int | None, seed: int) -> Advice:
    scene, asked, seat = question.scenes[0], question.asked, question.seat
    request = asked and asked.seen_by(seat).request
    moves = _moves(request) if request else [Move(kind) for kind in _PAYING[question.ask]]
    tried: Sequence[Move | None] = moves if asked else [None]
    comparisons = [Comparison(each.playouts(), asked or each.now, seat, tried) for each in question.scenes]
    batches, sizes, trials = _played_out(scene, comparisons, len(tried), trials, seed)
    if not asked:
        batches = [[(share, gain - question.price), (0.0, 0.0)] for ((share, gain),) in batches]
    is_money = question.ask in _FOR_MONEY or bool(request and request.price)
    by_move = list(zip(*batches, strict=True))
    values = [[gain / 100 if is_money else share for share, gain in means] for means in by_move]
    return Advice(
        game=scene.game,
        title=scene.title,
        player=scene.now.setup.names[seat],
        kind=question.ask.value,
        unit="money" if is_money else "share",
        choices=_ranked(moves, values, sizes),
        equity=max(_mean([share for share, _ in means], sizes) for means in by_move),
        exact=trials is None,
        trials=trials,
        taken=question.taken,
        assumed=LazyTuple(lambda: (*_assumptions(question), *question.notes)),
    )


def _moves(request: Request) -> list[Move]:
    """What a bet or raise gains depends on who would fold to it, of which playouts know nothing."""
    if request.ask in CHOICES_OF_CARDS:
        return list(dict.fromkeys(choices_of_cards(request)))
    return [Move(kind) for kind in request.kinds if request.ask is not Ask.BET or kind not in RAISING]


def _played_out(
    scene: Scene, comparisons: Sequence[Comparison], moves: int, trials: int | None, seed: int
) -> tuple[list[list[tuple[float, float]]], list[int], int | None]:
    """Each batch's means, its size, and the trials in all, or None if every deal was played."""
    work = work_to_fit(scene, scene.playouts()) if scene.ranges else 0
    if trials is None:
        work += machine_work(scene, trace_of(scene), declares=bool(scene.now.rules.declarations))
        most = _USUAL_WORK // (work * moves)
        if len(comparisons) == 1 and (means := comparisons[0].enumerate(2 * most)):
            return [means], [1], None
        trials = max(_FEWEST_TRIALS, min(_MOST_TRIALS, round(most, -2)))
    ends = list(pairwise(sorted({trials * number // _BATCHES for number in range(_BATCHES + 1)})))
    batches = [each.sample(seed, first, end - first) for each, (first, end) in zip(cycle(comparisons), ends)]
    return batches, [end - first for first, end in ends], trials


def _assumptions(question: Question) -> Iterator[str]:
    scene = question.scenes[0]
    rules, trace, others = scene.now.rules, trace_of(scene), len(scene.players) > 1
    calls = " Those yet to act in this round call." * (question.ask is Ask.BET and others)
    yield f"Everyone else stays in to the end, and nobody bets again.{calls}"
    if any(
        card == UNKNOWN for seat in scene.players if seat not in scene.ranges for card, _ in scene.hand(seat)
    ):
        yield "Unseen cards are random: nothing is read into how the others have played."
    to_declare = any(not seat.declared for seat in scene.now.live() if seat.index != question.seat)
    if policy := policy_in_words(rules, trace, declares=bool(rules.declarations) and to_declare):
        yield policy
    if rules.burn:
        yield "A loser pays into the next pot, and has no part in winning it back."
    if rules.has(CallsOff) or rules.ending.needs_sweep or rules.ending.legs:
        yield "A pot that is carried counts as shared by those still in, and a leg as the pot."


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
