"""What the others' play says of their hidden cards, which playouts take for random.

A rival's hidden cards are one number, their strength, on a normal scale where a random hand is 0 ± 1.
Each bet, check or draw makes some strengths likelier than others.
"""

from collections.abc import Iterator, Sequence
from math import exp, prod, sqrt
from statistics import NormalDist
from typing import NamedTuple

from wildhand._machine import Machine, Playouts, Seat
from wildhand._parts.history import Entry
from wildhand._parts.moves import RAISING
from wildhand._parts.steps import Face

_NORMAL = NormalDist()
_STRENGTHS = [step / 3 for step in range(-9, 11)]
_AT_RANDOM = [_NORMAL.pdf(strength) for strength in _STRENGTHS]
# How good a hand must look to its player before they put money in. A large bet takes more.
_TO_GO_IN, _TO_BET, _TO_RAISE, _FOR_EACH_RAISE, _FOR_A_WHOLE_POT = 0.4, 0.15, 0.5, 0.4, 0.4
_BLUFFS, _TRAPS = 0.06, 0.05
# How far a choice strays from the hand, and how much further for each round of cards since.
_VAGUENESS, _VAGUENESS_WITH_AGE = 0.35, 0.6
# What a draw adds to a hand, and at most what more if it kept the hand whole.
_FOR_A_DRAW, _FOR_KEEPING, _FOR_AN_EARLIER_DRAW = 0.3, 1.3, 0.3
_NEW_CARDS = ("deal", "board", "draw", "turn", "reveal", "discard", "give")
_CARDS_TO_COME = {"deal": 1.6, "board": 1.0, "draw": 3.0, "give": 3.0, "again": 3.0, "trick": 0.3}
_TRIALS_IN_THE_OPEN = 80


class _Tell(NamedTuple):
    bar: float
    is_bold: bool
    age: int


def chance_given_the_play(
    position: Machine, entries: Sequence[Entry], seat: int, equity: float, seed: int
) -> float:
    """A player's share of the pot, from their `equity` against random cards."""
    rivals = [rival for rival in position.live() if rival.index != seat]
    if not rivals or not 0 < equity < 1:
        return equity
    lead, shown = _lead(equity, len(rivals)), _leads_in_the_open(position, seed)
    chances = []
    for rival in rivals:
        weight = _weight_of_hidden_cards(position, rival)
        drawn = _gain_by_draws(rival, entries)
        odds = [odds * exp(drawn * each) for odds, each in zip(_AT_RANDOM, _STRENGTHS, strict=True)]
        for bar, is_bold, age in _tells(rival, entries, position.setup.carried):
            looks = NormalDist(bar + drawn / 3 - shown[rival.index], _VAGUENESS + _VAGUENESS_WITH_AGE * age)
            for at, strength in enumerate(_STRENGTHS):
                bold = _BLUFFS + (1 - _BLUFFS - _TRAPS) * looks.cdf(weight * strength)
                odds[at] *= bold if is_bold else 1 - bold
        chances.append(_chance_against(odds, lead, weight))
    return prod(chances)


def chance_if_in(position: Machine, seat: int, equity: float) -> tuple[float, float]:
    """The chances of winning, and of being alone, where the others go in only with good hands."""
    rivals = [rival for rival in position.live() if rival.index != seat]
    odds = [
        odds * _NORMAL.cdf((strength - _TO_GO_IN) / _VAGUENESS)
        for odds, strength in zip(_AT_RANDOM, _STRENGTHS, strict=True)
    ]
    stays_out = 1 - sum(odds) / sum(_AT_RANDOM)
    beats = _chance_against(odds, _lead(equity, len(rivals)), _weight_of_hidden_cards(position, rivals[0]))
    return (stays_out + (1 - stays_out) * beats) ** len(rivals), stays_out ** len(rivals)


def _lead(share: float, rivals: int) -> float:
    """A share of the pot as a lead over each rival, on the normal scale."""
    return _NORMAL.inv_cdf(min(max(share ** (1 / rivals), 0.002), 0.998))


def _chance_against(odds: Sequence[float], lead: float, weight: float) -> float:
    luck = NormalDist(0, sqrt(1 - weight**2))
    wins = (each * luck.cdf(lead - weight * at) for each, at in zip(odds, _STRENGTHS, strict=True))
    return sum(wins) / sum(odds)


def _weight_of_hidden_cards(position: Machine, rival: Seat) -> float:
    """From 0 to nearly 1: how far the result is settled by what this rival alone has seen."""
    to_come = sum(
        _CARDS_TO_COME.get(op.code, 0) * (op.number if op.code == "board" else 1)
        for op in position.program.ops[position.ops_done :]
    )
    hidden = len(rival.lying(Face.DOWN))
    return 0.97 * sqrt(hidden / (hidden + to_come)) if hidden else 0


def _leads_in_the_open(position: Machine, seed: int) -> dict[int, float]:
    """How each hand looks to an onlooker. A bet says little more of one that already looks the best."""
    live, shares = position.live(), [0.0] * len(position.seats)
    if any(seat.lying(Face.UP) for seat in live) and any(seat.lying(Face.DOWN) for seat in live):
        playouts = Playouts(position.seen_by(None))
        playouts.sample(seed, 0, _TRIALS_IN_THE_OPEN)
        for (index, ways), deals in playouts.results().items():
            shares[index] += deals * sum(1 / count for count in ways if count)
    whole, others = sum(shares), len(live) - 1
    even = _lead(1 / len(live), others)
    return {seat.index: _lead(shares[seat.index] / whole, others) - even if whole else 0 for seat in live}


def _gain_by_draws(rival: Seat, entries: Sequence[Entry]) -> float:
    held, gain = len(rival.cards), 0.0
    replaced = any(entry.kind == "draw" and entry.seat == rival.index for entry in entries)
    for entry in entries:
        if entry.kind == "discard" and entry.seat == rival.index and held:
            kept = max(0, 1 - len(entry.cards) / (held if replaced else held + len(entry.cards)))
            gain = _FOR_AN_EARLIER_DRAW * gain + _FOR_A_DRAW + _FOR_KEEPING * kept**3
    return gain


def _tells(rival: Seat, entries: Sequence[Entry], pot: int) -> Iterator[_Tell]:
    """Each choice of the rival's between putting in more and not."""
    rounds: list[list[tuple[float, bool]]] = [[]]
    raises = 0
    for entry in entries:
        if entry.kind in _NEW_CARDS and rounds[-1]:
            rounds, raises = [*rounds, []], 0
        is_bold = entry.kind in RAISING
        if entry.seat == rival.index and (is_bold or entry.kind in ("check", "call")):
            bar = _TO_BET if entry.kind in ("bet", "check") else _TO_RAISE
            size = min(2, (entry.amount or 0) / pot) if is_bold and pot else 0
            rounds[-1].append((bar + _FOR_EACH_RAISE * max(0, raises - 1) + _FOR_A_WHOLE_POT * size, is_bold))
        raises += is_bold
        pot += entry.amount or 0
    for age, choices in enumerate(reversed(rounds)):
        yield from (_Tell(bar, is_bold, age) for bar, is_bold in choices)
