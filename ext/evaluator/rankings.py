"""The rankings, and every strength that a full hand can have in each. make_tables.py writes them out as C."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

RANKS = range(13)
ACE = 12
SHAPES = range(12)
(HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH, FIVE) = SHAPES[:10]
FOUR_STRAIGHT, FOUR_FLUSH = SHAPES[10:]
BY_REPEATS = {
    (): HIGH_CARD,
    (2,): PAIR,
    (2, 2): TWO_PAIR,
    (3,): TRIPS,
    (3, 2): FULL_HOUSE,
    (4,): QUADS,
    (5,): FIVE,
}

# Orders of shapes, worst first.
USUAL = tuple(SHAPES[:10])
REVERSED = USUAL[::-1]
FLUSH_OVER_FULL_HOUSE = (*USUAL[:FLUSH], FULL_HOUSE, FLUSH, *USUAL[QUADS:])
WITH_FOURS = (HIGH_CARD, PAIR, FOUR_STRAIGHT, FOUR_FLUSH, *USUAL[TWO_PAIR:])
OF_THREE = (HIGH_CARD, PAIR, FLUSH, STRAIGHT, TRIPS, STRAIGHT_FLUSH)


class Ranking(NamedTuple):
    """As `wh_ranking` in tables.h."""

    name: str
    method: str
    order: tuple[int, ...]
    hand_size: int = 5
    lowest_rank: int = 0
    ace_plays_low: bool = True


# A ranking's number is its place here. Pickled hands hold it, so a new ranking goes last.
RANKINGS = (
    HIGH := Ranking("high", "HIGH", USUAL),
    LOW := Ranking("low", "LOW", REVERSED),
    Ranking("deuce-to-seven", "LOWBALL", REVERSED, ace_plays_low=False),
    Ranking("ace-to-six", "LOWBALL", REVERSED),
    Ranking("badugi", "BADUGI", (), hand_size=4),
    Ranking("badugi-ace-high", "BADUGI", (), hand_size=4, ace_plays_low=False),
    Ranking("short-deck", "STRIPPED", FLUSH_OVER_FULL_HOUSE, lowest_rank=4),
    Ranking("three-card", "THREE_CARD", OF_THREE, hand_size=3),
    Ranking("soko", "SOKO", WITH_FOURS),
    Ranking("manila", "STRIPPED", FLUSH_OVER_FULL_HOUSE, lowest_rank=5, ace_plays_low=False),
)


def pack(first: int, digits: Iterable[int]) -> int:
    """A strength, as strength.h defines it."""
    return sum(digit << 20 - 4 * place for place, digit in enumerate([first, *digits]))


def by_weight(ranks: Iterable[int]) -> tuple[int, list[int]]:
    """The shape that repeated ranks make, and the ranks in the order that breaks ties."""
    groups = sorted(((count, rank) for rank, count in Counter(ranks).items()), reverse=True)
    shape = BY_REPEATS[tuple(count for count, _ in groups if count > 1)]
    return shape, [rank for count, rank in groups for _ in range(count)]


def run_in(ranks: Sequence[int], length: int, ranking: Ranking) -> list[int]:
    """The best run of this length, from its top down, or nothing."""
    ladder = [*reversed(RANKS[ranking.lowest_rank :]), *[ACE] * ranking.ace_plays_low]
    runs = (ladder[top : top + length] for top in range(len(ladder) - length + 1))
    return next(filter(set(ranks).issuperset, runs), [])


def high_strength(ranks: Sequence[int], ranking: Ranking = HIGH, *, suited: bool = False) -> int:
    shape, order = by_weight(ranks)
    if run := run_in(ranks, ranking.hand_size, ranking):
        shape, order = STRAIGHT_FLUSH if suited else STRAIGHT, run
    elif suited:
        shape = FLUSH
    elif FOUR_STRAIGHT in ranking.order and (run := run_in(ranks, 4, ranking)):
        shape, order = FOUR_STRAIGHT, [*run, sum(ranks) - sum(run)]
    return pack(ranking.order.index(shape), (rank + 1 for rank in order))


def low_strength(depths: Sequence[int], ranking: Ranking = LOW, *, suited: bool = False) -> int:
    """A depth is 0 for the lowest rank, be that the ace or the deuce."""
    shape, order = by_weight(depths)
    if ranking.method == "LOWBALL" and shape == HIGH_CARD and order[0] - order[4] == 4:
        shape = STRAIGHT_FLUSH if suited else STRAIGHT
    elif ranking.method == "LOWBALL" and suited:
        shape = FLUSH
    return pack(ranking.order.index(shape), (13 - depth for depth in order))


def badugis() -> Iterator[int]:
    for size in range(1, 5):
        for depths in combinations(reversed(RANKS), size):
            yield pack(size - 1, (13 - depth for depth in depths))


def four_flushes(ranking: Ranking) -> Iterator[int]:
    for four in combinations(reversed(RANKS), 4):
        for ranks in ((*four, fifth) for fifth in RANKS):
            if not run_in(ranks, 5, ranking):
                yield pack(ranking.order.index(FOUR_FLUSH), (rank + 1 for rank in ranks))


def strengths(ranking: Ranking) -> list[int]:
    """Worst first, so that the nth has the value n."""
    if ranking.method == "BADUGI":
        return sorted(badugis())
    is_low, deck = ranking.order == REVERSED, RANKS[ranking.lowest_rank :]
    strength = low_strength if is_low else high_strength
    hands = combinations_with_replacement(deck, ranking.hand_size)
    found = {strength(ranks, ranking) for ranks in hands if not is_low or len(set(ranks)) > 1}
    found.update(strength(ranks, ranking, suited=True) for ranks in combinations(deck, ranking.hand_size))
    found.update(four_flushes(ranking) if FOUR_FLUSH in ranking.order else ())
    return sorted(found)
