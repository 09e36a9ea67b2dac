"""Counts of how deals ended, and the public results that are worked out from them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import lru_cache
from itertools import cycle
from math import lcm, sqrt
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from wildhand._core.limits import MAX_PLAYERS
from wildhand._core.result import FrozenMap, LazyTuple, Result, with_later_fields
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
_NO_HANDS = FrozenMap[str, float]({})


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
    keys = _category_keys(rules, tuple(seats))
    weights = dict.fromkeys(keys.values(), 0)
    for kind, weight in kinds.items():
        if weight and kind in keys:
            weights[keys[kind]] = weight
    return weights


@lru_cache(maxsize=64)
def _category_keys(rules: Rules, seats: tuple[int, ...]) -> dict[tuple[int, int, int], tuple[int, bool, str]]:
    hands = [(number, s.scorer) for number, s in enumerate(rules.shares) if isinstance(s.scorer, Ranked)]
    firsts = {get_ranking(scorer.ranking)._is_low: (number, scorer) for number, scorer in reversed(hands)}
    return {
        (seat, number, kind): (seat, is_low, name)
        for seat in seats
        for is_low, (number, scorer) in firsts.items()
        for kind, name in category_names(scorer)[:: -1 if is_low else 1]
    }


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
    def _position(self) -> object: ...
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
    _position: Sequence[str] = field(compare=False)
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
        called_off, players = chances(tally, seats, tuple(self.players[0].wins), exact=False)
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
    if not isinstance(values[8], tuple | LazyTuple):
        position, tally = old_odds(*values[7:10])
        values = [*values[:8], (position_key(*position), ""), tally, values[10], ()]
    for each, value in zip(fields(Odds), values, strict=True):
        object.__setattr__(odds, each.name, value)


Odds.__setstate__ = _restore  # type: ignore[attr-defined]


def chances(
    tally: Tally,
    seats: Sequence[tuple[str, bool]],
    shares: tuple[str, ...],
    *,
    exact: bool,
    outs: Sequence[tuple[str, ...]] | None = None,
) -> tuple[float, tuple[PlayerOdds, ...]]:
    """The chance of a call-off, and each player's otherwise. A seat is a name and whether it folded."""
    pots: list[list[list[tuple[Ways, int]]]] = [[[] for _ in tally.amounts] for _ in seats]
    for (seat, ways), weight in tally.results.items():
        pots[seat][0].append((ways, weight))
    for (pot, seat, ways), weight in tally.side_results.items():
        pots[seat][pot].append((ways, weight))
    played = sum([weight for _, weight in pots[next(iter(tally.results))[0]][0]]) if tally.results else 0
    spreads: list[tuple[dict[str, float], ...]] = [({}, {}) for _ in seats]
    for (seat, is_low, name), weight in tally.categories.items():
        spreads[seat][is_low][name] = weight / played if played else 0.0
    players = [
        _player(
            name,
            folded,
            pots[seat],
            tally.amounts,
            spreads[seat],
            shares,
            played or 1,
            exact,
            outs[seat] if outs else None,
        )
        for seat, (name, folded) in enumerate(seats)
    ]
    return tally.called_off / (tally.called_off + played), tuple(players)


def _player(
    name: str,
    folded: bool,
    pots: Sequence[Sequence[tuple[Ways, int]]],
    amounts: Sequence[int],
    spreads: Sequence[Mapping[str, float]],
    shares: tuple[str, ...],
    played: int,
    exact: bool,
    outs: tuple[str, ...] | None,
) -> PlayerOdds:
    won, error, whole = 0, 0.0, sum(amounts) * played * _WHOLE_POT
    for amount, results in zip(amounts, pots, strict=True):
        taken = squares = 0
        for ways, weight in results:
            part = _part_of_the_pot(ways)
            taken, squares = taken + part * weight, squares + part * part * weight
        won += amount * taken
        if not exact and played > 1:
            # Added as if pots were always won together, which can only overstate it.
            error += amount * sqrt((played * squares - taken**2) / (played - 1)) / whole
    if not (exact or folded):
        error = max(error, 1 / played)  # A sample cannot rule out what is rarer than one deal in it.
    wins, scoops, ties = dict.fromkeys(shares, 0), 0, 0
    for ways, weight in pots[0]:
        won_alone, is_a_scoop, is_a_tie = _meaning_of(ways, shares)
        scoops, ties = scoops + weight * is_a_scoop, ties + weight * is_a_tie
        for share in won_alone:
            wins[share] += weight
    highs, lows = map(_unless_all_zero, spreads)
    alone = FrozenMap({share: weight / played for share, weight in wins.items()})
    return PlayerOdds(
        name, folded, won / whole, error, alone, scoops / played, ties / played, highs, lows, outs
    )


def _unless_all_zero(spread: Mapping[str, float]) -> Mapping[str, float]:
    return FrozenMap(spread) if any(spread.values()) else _NO_HANDS


@lru_cache(maxsize=1024)
def _meaning_of(ways: Ways, shares: tuple[str, ...]) -> tuple[set[str], bool, bool]:
    """The shares that are won alone, whether that is the whole pot, and whether any is split."""
    won_alone = {share for share, count in zip(cycle(shares), ways) if count == 1}
    return won_alone, _part_of_the_pot(ways) == _WHOLE_POT, any((count or 0) > 1 for count in ways)


@lru_cache(maxsize=1024)
def _part_of_the_pot(ways: Ways) -> int:
    awarded = [count for count in ways if count is not None]
    return sum(_WHOLE_POT // count for count in awarded if count) // (len(awarded) or 1)
