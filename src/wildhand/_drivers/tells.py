"""What the others' play says of their hidden cards, which playouts take for random.

A rival's hidden cards are one number, their strength, on a normal scale where a random hand is 0 ± 1.
Each bet, check or draw makes some strengths likelier than others.
"""

from collections.abc import Iterator, Sequence
from math import exp, prod, sqrt
from operator import mul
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
_TO_CALL, _TO_GO_IN, _TO_BET, _TO_RAISE = -0.9, 0.4, 0.35, 0.85
_FOR_EACH_RAISE, _FOR_A_WHOLE_POT = 0.4, 0.7
_BLUFFS, _TRAPS = 0.17, 0.18
# How far a choice strays from the hand, and how much further for each round of cards since.
_VAGUENESS, _VAGUENESS_WITH_AGE = 0.35, 0.6
# What a draw adds to a hand, and at most what more if it kept the hand whole. A pass adds too.
_FOR_A_DRAW, _FOR_KEEPING, _FOR_AN_EARLIER_DRAW = 0.5, 1.5, 0.3
_FOR_A_PASSED_CARD = 0.4
_NEW_CARDS = ("deal", "board", "draw", "turn", "reveal", "discard", "give")
_CARDS_TO_COME = {"deal": 1.6, "board": 1.0, "draw": 3.0, "give": 3.0, "again": 3.0, "trick": 0.3}
_TRIALS, _TRIALS_IN_THE_OPEN = 300, 80


class _Tell(NamedTuple):
    bar: float
    is_bold: bool
    age: int


def prospects_given_the_play(
    positions: Sequence[Machine], entries: Sequence[Entry], seat: int, seed: int
) -> list[tuple[float, float]]:
    """By share: its part of the pot, and the chance of it. Positions differ in where passed cards went."""
    position, prospects = positions[0], _prospects(positions, _TRIALS, seed)[seat]
    rivals, shown = _rivals(position, seat), _leads_in_the_open(position, seed)
    readings = []
    for rival in rivals:
        weight, drawn = _weight_of_hidden_cards(position, rival), _gain_by_draws(rival, entries)
        odds = [odds * exp(drawn * each) for odds, each in zip(_AT_RANDOM, _STRENGTHS, strict=True)]
        for bar, is_bold, age in _tells(rival, entries, position.setup.carried):
            looks = NormalDist(
                bar + drawn / 2 - shown[rival.index] * 0.7, _VAGUENESS + _VAGUENESS_WITH_AGE * age
            )
            odds = _after_a_choice(odds, [looks.cdf(weight * each) for each in _STRENGTHS], is_bold)
        # A hand that is good for one share says less of any given share.
        readings.append((odds, weight / sqrt(len(prospects))))

    def lessened(chance: float) -> float:
        if not rivals or not 0 < chance < 1:
            return chance
        return prod(_chance_against(odds, _lead(chance, len(rivals)), weight) for odds, weight in readings)

    return [(part, lessened(chance)) for part, chance in prospects]


def chance_if_in(position: Machine, seat: int, seed: int) -> tuple[float, float]:
    """The chances of winning a pot of one share, and of being alone, if only good hands go in."""
    rivals, ((_, chance),) = _rivals(position, seat), _prospects([position], _TRIALS, seed)[seat]
    odds = [
        odds * _NORMAL.cdf((strength - _TO_GO_IN) / _VAGUENESS)
        for odds, strength in zip(_AT_RANDOM, _STRENGTHS, strict=True)
    ]
    stays_out = 1 - sum(odds) / sum(_AT_RANDOM)
    beats = _chance_against(odds, _lead(chance, len(rivals)), _weight_of_hidden_cards(position, rivals[0]))
    return (stays_out + (1 - stays_out) * beats) ** len(rivals), stays_out ** len(rivals)


def _after_a_choice(odds: Sequence[float], good_enough: Sequence[float], is_bold: bool) -> list[float]:
    """Bluffs go with good hands: a bet that few hands would make is seldom made as a bluff either."""
    bluffs = _BLUFFS * sum(map(mul, odds, good_enough)) / sum(odds)
    bold = [bluffs + (1 - _TRAPS - bluffs) * good for good in good_enough]
    after = [each * (chance if is_bold else 1 - chance) for each, chance in zip(odds, bold, strict=True)]
    whole = sum(after)
    return [each / whole for each in after] if whole else list(odds)


def _rivals(position: Machine, seat: int) -> list[Seat]:
    return [rival for rival in position.live() if rival.index != seat]


def _prospects(positions: Sequence[Machine], trials: int, seed: int) -> list[list[tuple[float, float]]]:
    """By seat and share: its part of the pot, and the chance against random cards. Tricks are a share."""
    first = positions[0]
    shares, lost = range(len(first.rules.shares) or 1), 0
    parts, won = [[0.0 for _ in shares] for _ in first.seats], [[0.0 for _ in shares] for _ in first.seats]
    for block, position in enumerate(positions):
        playouts = Playouts(position)
        playouts.sample(seed, block, trials // len(positions))
        lost += playouts.called_off * first.rules.board_contends  # Any other pot that is carried is no loss.
        for (seat, ways), deals in playouts.results().items():
            awarded = [(at if first.rules.shares else 0, n) for at, n in enumerate(ways) if n is not None]
            for share, winners in awarded:
                parts[seat][share] += deals / len(awarded)
                won[seat][share] += deals / len(awarded) / winners if winners else 0
    return [
        [(part / (sum(own) + lost), wins / part) for part, wins in zip(own, taken, strict=True) if part]
        or [(1, 0 if lost else 1 / len(first.live()))]
        for own, taken in zip(parts, won, strict=True)
    ]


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
    hidden = len(rival.lying(Face.DOWN)) + len(rival.lying(Face.OUTWARD)) / 2  # They see as many of ours.
    return 0.97 * sqrt(hidden / max(1, hidden + to_come)) if hidden else 0


def _leads_in_the_open(position: Machine, seed: int) -> dict[int, float]:
    """How each hand looks to an onlooker. A bet says little more of one that already looks the best."""
    live = position.live()
    leads = dict.fromkeys((seat.index for seat in live), 0.0)
    if live[1:] and any(seat.lying(Face.UP) for seat in live) and any(seat.lying(Face.DOWN) for seat in live):
        prospects = _prospects([position.seen_by(None)], _TRIALS_IN_THE_OPEN, seed)
        for seat in leads:
            share = sum(part * chance for part, chance in prospects[seat])
            leads[seat] = _lead(share, len(live) - 1) - _lead(1 / len(live), len(live) - 1)
    return leads


def _gain_by_draws(rival: Seat, entries: Sequence[Entry]) -> float:
    held, gain = len(rival.cards), 0.0
    replaced = any(entry.kind == "draw" and entry.seat == rival.index for entry in entries)
    for entry in entries:
        if entry.kind == "discard" and entry.seat == rival.index and held:
            kept = max(0, 1 - len(entry.cards) / (held if replaced else held + len(entry.cards)))
            gain = _FOR_AN_EARLIER_DRAW * gain + _FOR_A_DRAW + _FOR_KEEPING * kept**3
    passed = sum(len(entry.cards) for entry in entries if entry.kind == "give" and entry.seat == rival.index)
    return gain + _FOR_A_PASSED_CARD * passed


def _tells(rival: Seat, entries: Sequence[Entry], pot: int) -> Iterator[_Tell]:
    """Each choice of the rival's between putting in more and not."""
    rounds: list[list[tuple[float, bool]]] = [[]]
    raises = 0
    for entry in entries:
        if entry.kind in _NEW_CARDS and rounds[-1]:
            rounds, raises = [*rounds, []], 0
        is_bold = entry.kind in RAISING
        size = min(2, (entry.amount or 0) / pot) if pot else 0
        if entry.seat == rival.index and entry.kind == "call":
            rounds[-1].append((_TO_CALL + _FOR_A_WHOLE_POT * size, True))
        if entry.seat == rival.index and (is_bold or entry.kind in ("check", "call")):
            bar = _TO_BET if entry.kind in ("bet", "check") else _TO_RAISE
            bar += _FOR_EACH_RAISE * max(0, raises - 1) + _FOR_A_WHOLE_POT * size * is_bold
            rounds[-1].append((bar, is_bold))
        raises += is_bold
        pot += entry.amount or 0
    for number, choices in enumerate(rounds, 1):
        yield from (_Tell(bar, is_bold, len(rounds) - number) for bar, is_bold in choices)
