"""Counts of how deals ended, and the public results that are worked out from them."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import lcm, sqrt
from typing import TypeAlias

from wildhand._core.limits import MAX_PLAYERS
from wildhand._core.result import FrozenMap, Result, with_later_fields
from wildhand._drivers.odds.position import Position
from wildhand._errors import PositionError, WildhandError
from wildhand._rules.rules import Rules
from wildhand._rules.steps import Tricks
from wildhand._scoring.names import CATEGORIES, LOW_CATEGORIES
from wildhand._scoring.scorers import High, Low, Scorer

Ways: TypeAlias = tuple[int | None, ...]
"""For each share: among how many a player split it, 0 for a loss, or None if nobody qualified."""

Kinds: TypeAlias = Counter[tuple[int, int]]
"""Weights by share, and by the first two digits of the score for it."""

_WHOLE_POT = 6 * lcm(*range(1, MAX_PLAYERS + 1))  # Its halves and thirds split evenly among any number.
_EIGHT_OR_BETTER = (*LOW_CATEGORIES[:4], "no_low")
_UNPAIRED_LOW = 9  # The first digit of such a strength: see strength.h.


@dataclass(slots=True)
class Tally:
    """Whole-number weights, so that the order in which deals are added up never shows."""

    deals: int = 0
    called_off: int = 0
    results: defaultdict[int, Counter[Ways]] = field(default_factory=lambda: defaultdict(Counter))  # By seat.
    kinds: defaultdict[int, Kinds] = field(default_factory=lambda: defaultdict(Counter))

    def __add__(self, other: "Tally") -> "Tally":
        both = Tally(self.deals + other.deals, self.called_off + other.called_off)
        for tally in (self, other):
            for seat in tally.results:
                both.results[seat].update(tally.results[seat])
            for seat in tally.kinds:
                both.kinds[seat].update(tally.kinds[seat])
        return both


@dataclass(frozen=True, slots=True)
class PlayerOdds(Result):
    """One player's chances, from 0 to 1, given that the hand is not called off.

    `wins` is the chance to win each share alone, `scoop` to take the whole pot, and `tie` to split a share.
    """

    name: str
    folded: bool
    equity: float
    stderr: float
    wins: Mapping[str, float]
    scoop: float
    tie: float
    categories: Mapping[str, float]
    low_categories: Mapping[str, float]


@with_later_fields
@dataclass(frozen=True, slots=True, repr=False)
class Odds(Result):
    """`trials` counts the deals sampled or enumerated. Runs from one position add up with `+` or `sum`."""

    game: str | None
    title: str
    wild: tuple[str, ...]
    exact: bool
    trials: int
    called_off: float
    policy: str | None
    players: tuple[PlayerOdds, ...]
    _position: Position = field(compare=False)
    _tally: Tally = field(compare=False)
    _seeds: frozenset[int] = field(compare=False)
    notes: tuple[str, ...] = ()

    def __add__(self, other: "Odds") -> "Odds":
        if not isinstance(other, Odds):
            return NotImplemented
        if self._position != other._position:
            raise PositionError("odds add up only if they come from the same position and game")
        if self.exact or other.exact:
            return self if self.exact else other
        if self._seeds & other._seeds:
            raise WildhandError(
                "runs with the same seed dealt the same cards; give each run a seed of its own"
            )
        tally = self._tally + other._tally
        called_off, players = chances(self._position, tally, exact=False)
        seeds = self._seeds | other._seeds
        return replace(
            self, trials=tally.deals, called_off=called_off, players=players, _tally=tally, _seeds=seeds
        )

    def __radd__(self, start: int) -> "Odds":
        return self if type(start) is int and start == 0 else NotImplemented

    def __repr__(self) -> str:
        shares = ", ".join(
            f"{player.name} {player.equity:.2%}" for player in self.players if not player.folded
        )
        return f"<Odds {shares}: {'exact' if self.exact else f'{self.trials:,} trials'}>"


def share_names(rules: Rules) -> list[str]:
    tricks = sum(step.count for step in rules.parts(Tricks))
    return [share.name for share in rules.shares] + ["trick"] * tricks


def chances(position: Position, tally: Tally, *, exact: bool) -> tuple[float, tuple[PlayerOdds, ...]]:
    """The chance of a call-off, and each player's chances otherwise."""
    seats = range(len(position.holders))
    played = sum(tally.results[position.live[0]].values())
    players = tuple(_player(position, seat, tally, played or 1, exact) for seat in seats)
    return tally.called_off / (tally.called_off + played), players


def _player(position: Position, seat: int, tally: Tally, played: int, exact: bool) -> PlayerOdds:
    rules, holder, results = position.rules, position.holders[seat], tally.results[seat].items()
    parts = [(_part_of_the_pot(ways), weight) for ways, weight in results]
    won = sum(part * weight for part, weight in parts)
    spread = 0 if exact else played * sum(part * part * weight for part, weight in parts) - won * won
    error = sqrt(spread / (played - 1)) / (played * _WHOLE_POT) if spread else 0.0
    if not (exact or holder.folded):
        error = max(error, 1 / played)  # A sample cannot rule out what is rarer than one deal in it.
    names = share_names(rules)
    wins = {
        name: sum(weight for ways, weight in results if (name, 1) in zip(names, ways, strict=True)) / played
        for name in names
    }
    return PlayerOdds(
        name=holder.name,
        folded=holder.folded,
        equity=won / (played * _WHOLE_POT),
        stderr=error,
        wins=FrozenMap(wins),
        scoop=sum(weight for part, weight in parts if part == _WHOLE_POT) / played,
        tie=sum(weight for ways, weight in results if any((count or 0) > 1 for count in ways)) / played,
        categories=_spread(rules, High, tally.kinds[seat], played),
        low_categories=_spread(rules, Low, tally.kinds[seat], played),
    )


def _part_of_the_pot(ways: Ways) -> int:
    awarded = [count for count in ways if count is not None]
    return sum(_WHOLE_POT // count for count in awarded if count) // len(awarded)


def _spread(rules: Rules, scale: type[Scorer], kinds: Kinds, played: int) -> Mapping[str, float]:
    """The chance of each category, or nothing for a player who shows no such hand."""
    scorers = {
        number: share.scorer for number, share in enumerate(rules.shares) if type(share.scorer) is scale
    }
    weights: dict[str, int] = {}
    for (share, kind), weight in kinds.items():
        if share in scorers:
            names, index = _category(scorers[share], kind)
            weights = weights or dict.fromkeys(names, 0)
            weights[names[min(index, len(names) - 1)]] += weight
    return FrozenMap({name: weight / played for name, weight in weights.items()})


def _category(scorer: Scorer, kind: int) -> tuple[tuple[str, ...], int]:
    """The scale's categories, and where among them a strength with these first two digits falls."""
    shape, top_card = divmod(kind, 16)
    if not isinstance(scorer, Low):
        return CATEGORIES, shape
    names = _EIGHT_OR_BETTER if scorer.eight_or_better else LOW_CATEGORIES
    return names, len(LOW_CATEGORIES) - 1 - top_card if shape == _UNPAIRED_LOW else len(names)
