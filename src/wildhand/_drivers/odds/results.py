"""Counts of how deals ended, and the public results that are worked out from them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import sqrt
from typing import Literal, TypeAlias

from wildhand._core.result import FrozenMap, Result
from wildhand._drivers.odds.position import Position
from wildhand._errors import PositionError, WildhandError
from wildhand._rules.rules import Rules
from wildhand._rules.steps import Tricks
from wildhand._scoring.names import CATEGORIES, LOW_CATEGORIES
from wildhand._scoring.scorers import High, Low, Scorer

Ways: TypeAlias = tuple[int | None, ...]
"""For each share: among how many a player split it, 0 for a loss, or None if nobody qualified."""

_EIGHT_OR_BETTER = (*LOW_CATEGORIES[:4], "no_low")
_UNPAIRED_LOW = 9  # The first digit of such a strength: see ext/strength.h.


@dataclass(slots=True)
class Tally:
    """Whole-number weights, so that the order in which deals are added up never shows."""

    deals: int = 0
    called_off: int = 0
    results: Counter[tuple[int, Ways]] = field(default_factory=Counter)  # By seat.
    kinds: Counter[tuple[int, int, int]] = field(default_factory=Counter)  # By seat, share and kind of score.

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.deals + other.deals,
            self.called_off + other.called_off,
            self.results + other.results,
            self.kinds + other.kinds,
        )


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

    def __radd__(self, start: Literal[0]) -> "Odds":
        return self if type(start) is int and start == 0 else NotImplemented

    def __repr__(self) -> str:
        shares = ", ".join(
            f"{player.name} {player.equity:.2%}" for player in self.players if not player.folded
        )
        return f"<Odds {shares}: {'exact' if self.exact else f'{self.trials:,} trials'}>"


def share_names(rules: Rules) -> list[str]:
    return [share.name for share in rules.shares] + [
        "trick" for t in rules.parts(Tricks) for _ in range(t.count)
    ]


def chances(position: Position, tally: Tally, *, exact: bool) -> tuple[float, tuple[PlayerOdds, ...]]:
    """The chance of a call-off, and each player's chances otherwise."""
    played = sum(weight for (seat, _), weight in tally.results.items() if seat == position.live[0])
    players = (_player(position, seat, tally, played or 1, exact) for seat in range(len(position.holders)))
    return tally.called_off / (tally.called_off + played), tuple(players)


def _player(position: Position, seat: int, tally: Tally, played: int, exact: bool) -> PlayerOdds:
    results = {ways: weight for (whose, ways), weight in tally.results.items() if whose == seat}
    parts = [(_part_of_the_pot(ways), weight) for ways, weight in results.items()]
    mean = Fraction(sum(part * weight for part, weight in parts), played)
    spread = 0 if exact or played < 2 else sum((part - mean) ** 2 * weight for part, weight in parts)
    names, holder = share_names(position.rules), position.holders[seat]
    wins = {
        name: sum(weight for ways, weight in results.items() if (name, 1) in zip(names, ways, strict=True))
        for name in names
    }
    return PlayerOdds(
        name=holder.name,
        folded=holder.folded,
        equity=float(mean),
        stderr=sqrt(spread / (played * (played - 1))) if spread else 0.0,
        wins=FrozenMap({name: weight / played for name, weight in wins.items()}),
        scoop=sum(weight for part, weight in parts if part == 1) / played,
        tie=sum(weight for ways, weight in results.items() if any((n or 0) > 1 for n in ways)) / played,
        categories=_spread(position.rules, High, seat, tally, played),
        low_categories=_spread(position.rules, Low, seat, tally, played),
    )


def _part_of_the_pot(ways: Ways) -> Fraction:
    awarded = [count for count in ways if count is not None]
    return Fraction(sum(Fraction(1, count) for count in awarded if count), len(awarded))


def _spread(rules: Rules, scale: type[Scorer], seat: int, tally: Tally, played: int) -> Mapping[str, float]:
    """The chance of each category, or nothing for a player who shows no such hand."""
    weights: dict[str, int] = {}
    for (whose, share, kind), weight in tally.kinds.items():
        scorer = rules.shares[share].scorer
        if whose == seat and isinstance(scorer, scale):
            names, index = _category(scorer, kind)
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
