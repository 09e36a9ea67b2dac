"""Counts of how deals ended, and the public results that are worked out from them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from itertools import cycle
from math import lcm, sqrt
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from wildhand._core.limits import MAX_PLAYERS
from wildhand._core.result import FrozenMap, Result, with_later_fields
from wildhand._drivers.odds.identity import position_key
from wildhand._errors import PositionError, WildhandError
from wildhand._native import category_of_strength
from wildhand._old_pickles import old_odds
from wildhand._parts.rules import Rules
from wildhand._parts.shares import Ranked
from wildhand._scoring.ranking import get_ranking

Key = TypeVar("Key")
Ways: TypeAlias = tuple[int | None, ...]
"""For each share or trick: among how many a player split it, 0 for a loss, or None if nobody qualified."""

_WHOLE_POT = lcm(*range(1, MAX_PLAYERS + 1)) ** 2  # Any equal shares of it split evenly among any number.


class Tally(NamedTuple):
    """Whole-number weights, so that the order in which deals are added up never shows."""

    deals: int
    called_off: int
    results: dict[tuple[int, Ways], int]  # By seat.
    categories: dict[tuple[int, bool, str], int]  # By seat, and whether the hand is a low.
    side_results: dict[tuple[int, int, Ways], int] = {}  # noqa: RUF012  By pot, from 1, and seat.
    amounts: tuple[int, ...] = (1,)  # Of the main pot and the side pots.


def total(tallies: Sequence[Tally]) -> Tally:
    if len(tallies) == 1:
        return tallies[0]
    deals, called_off, *weights, amounts = zip(*tallies, strict=True)
    results, categories, side_results = map(added, weights)
    return Tally(sum(deals), sum(called_off), results, categories, side_results, amounts[0])


def added(weights: Iterable[Mapping[Key, int]]) -> dict[Key, int]:
    sums = Counter[Key]()
    for each in weights:
        sums.update(each)
    return dict(sums)


def by_category(
    rules: Rules, seats: Iterable[int], kinds: Mapping[tuple[int, int, int], int]
) -> dict[tuple[int, bool, str], int]:
    """The weights of the first high hand and the first low, by name: highs worst first, and lows best."""
    hands = [(number, s.scorer) for number, s in enumerate(rules.shares) if isinstance(s.scorer, Ranked)]
    firsts = {get_ranking(scorer.ranking)._is_low: (number, scorer) for number, scorer in reversed(hands)}
    weights = {}
    for seat in seats:
        for is_low, (number, scorer) in firsts.items():
            names = category_names(scorer)
            for kind, name in reversed(names) if is_low else names:
                weights[seat, is_low, name] = kinds.get((seat, number, kind), 0)
    return weights


def category_names(scorer: Ranked) -> list[tuple[int, str]]:
    """Worst first, each with its number. Those that cannot qualify are one, with the number -1."""
    ranking = get_ranking(scorer.ranking)
    names: list[tuple[int, str]] = list(enumerate(ranking.categories))
    if scorer.least:
        worst = category_of_strength(scorer.least, ranking._number)
        names[:worst] = [(-1, "no_low" if ranking._is_low else "no_hand")]
    return names


class Addable(Protocol):
    @property
    def exact(self) -> bool: ...
    @property
    def _position(self) -> str: ...
    @property
    def _seeds(self) -> frozenset[int]: ...


def check_addable(one: Addable, other: Addable) -> None:
    if one._position != other._position:
        kind = type(one).__name__.lower()
        raise PositionError(f"{kind} add up only if they come from the same position and game")
    if one._seeds & other._seeds and not (one.exact or other.exact):
        raise WildhandError("runs with the same seed dealt the same cards; give each run a seed of its own")


@with_later_fields
@dataclass(frozen=True, slots=True)
class PlayerOdds(Result):
    """One player's chances, from 0 to 1, given that the hand is not called off.

    `wins` is the chance to win each share alone, `scoop` to take the whole pot, and `tie` to split a share.
    These three are for the main pot. With one card to come, `outs` are those that win all or part of it.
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
    outs: tuple[str, ...] | None = None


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
    _position: str = field(compare=False)
    _tally: tuple[Any, ...] = field(compare=False)  # A `Tally` as plain data, which any release can load.
    _seeds: frozenset[int] = field(compare=False)
    notes: tuple[str, ...] = ()

    def __add__(self, other: "Odds") -> "Odds":
        if not isinstance(other, Odds):
            return NotImplemented
        check_addable(self, other)
        if self.exact or other.exact:
            return self if self.exact else other
        tally = total([Tally(*self._tally), Tally(*other._tally)])
        seats = [(player.name, player.folded) for player in self.players]
        called_off, players = chances(tally, seats, list(self.players[0].wins), exact=False)
        seeds = self._seeds | other._seeds
        return replace(
            self,
            trials=tally.deals,
            called_off=called_off,
            players=players,
            _tally=tuple(tally),
            _seeds=seeds,
        )

    def __radd__(self, start: int) -> "Odds":
        return self if type(start) is int and start == 0 else NotImplemented

    def __repr__(self) -> str:
        shares = ", ".join(
            f"{player.name} {player.equity:.2%}" for player in self.players if not player.folded
        )
        return f"<Odds {shares}: {'exact' if self.exact else f'{self.trials:,} trials'}>"


def _restore(odds: Odds, values: list[Any]) -> None:
    if not isinstance(values[8], str):
        position, tally = old_odds(*values[7:10])
        values = [*values[:8], position_key(*position), tally, values[10], ()]
    for each, value in zip(fields(Odds), values, strict=True):
        object.__setattr__(odds, each.name, value)


Odds.__setstate__ = _restore  # type: ignore[attr-defined]


def chances(
    tally: Tally, seats: Iterable[tuple[str, bool]], shares: Sequence[str], *, exact: bool
) -> tuple[float, tuple[PlayerOdds, ...]]:
    """The chance of a call-off, and each player's otherwise. A seat is a name and whether it folded."""
    first = min((seat for seat, _ in tally.results), default=0)
    played = sum(weight for (seat, _), weight in tally.results.items() if seat == first)
    players = tuple(_player(tally, seat, *who, shares, played or 1, exact) for seat, who in enumerate(seats))
    return tally.called_off / (tally.called_off + played), players


def _player(
    tally: Tally, seat: int, name: str, folded: bool, shares: Sequence[str], played: int, exact: bool
) -> PlayerOdds:
    results = [(ways, weight) for (whose, ways), weight in tally.results.items() if whose == seat]
    parts = [(_part_of_the_pot(ways), weight) for ways, weight in results]
    by_pot = [parts, *([] for _ in tally.amounts[1:])]
    for (pot, whose, ways), weight in tally.side_results.items():
        by_pot[pot] += [(_part_of_the_pot(ways), weight)] * (whose == seat)
    won, error, whole = 0, 0.0, sum(tally.amounts) * played * _WHOLE_POT
    for amount, pot_parts in zip(tally.amounts, by_pot, strict=True):
        taken = sum(part * weight for part, weight in pot_parts)
        spread = 0 if exact else played * sum(part * part * weight for part, weight in pot_parts) - taken**2
        won += amount * taken
        # Added as if pots were always won together, which can only overstate it.
        error += amount * sqrt(spread / (played - 1)) / whole if spread else 0.0
    if not (exact or folded):
        error = max(error, 1 / played)  # A sample cannot rule out what is rarer than one deal in it.
    wins = {
        share: sum(weight for ways, weight in results if (share, 1) in zip(cycle(shares), ways)) / played
        for share in shares
    }
    return PlayerOdds(
        name=name,
        folded=folded,
        equity=won / whole,
        stderr=error,
        wins=FrozenMap(wins),
        scoop=sum(weight for part, weight in parts if part == _WHOLE_POT) / played,
        tie=sum(weight for ways, weight in results if any((count or 0) > 1 for count in ways)) / played,
        categories=_spread(tally, seat, played, is_low=False),
        low_categories=_spread(tally, seat, played, is_low=True),
    )


def _part_of_the_pot(ways: Ways) -> int:
    awarded = [count for count in ways if count is not None]
    return sum(_WHOLE_POT // count for count in awarded if count) // (len(awarded) or 1)


def _spread(tally: Tally, seat: int, played: int, *, is_low: bool) -> Mapping[str, float]:
    """The chance of each category, or nothing for a player who shows no such hand."""
    spread = {
        key[2]: weight / played for key, weight in tally.categories.items() if key[:2] == (seat, is_low)
    }
    return FrozenMap(spread if any(spread.values()) else {})
