"""Writes the evaluator's tables as C. The build runs it; docs/algorithm.md explains them.

Every value here comes from sorting five-card hands and taking the best that a larger hand holds. The
arithmetic in direct.h reaches the same values another way, so each can be tested against the other.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import combinations, combinations_with_replacement
from pathlib import Path

RANKS = range(13)
ACE = 12
WILD = 13
(HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH, FIVE) = range(10)
SHAPES = {
    (1, 1, 1, 1, 1): HIGH_CARD,
    (2, 1, 1, 1): PAIR,
    (2, 2, 1): TWO_PAIR,
    (3, 1, 1): TRIPS,
    (3, 2): FULL_HOUSE,
    (4, 1): QUADS,
    (5,): FIVE,
}

# One key for each rank and one for all wilds. They were drawn at random until no two hands of one size
# shared both a bucket and a slot, which `displacements` checks.
KEYS = (
    0xC9E9C616, 0x35BF992D, 0x18072E8C, 0x7CE42C82, 0x0741C7A8, 0xE4B06CE6, 0xD5F4B3B2,
    0x63CA828D, 0x6EC9D286, 0x9B810E76, 0xC324C985, 0xC4647159, 0x008A05A6, 0xB2221A58,
)  # fmt: skip
# For each hand size: how many of a sum's top bits pick its bucket, and how many low bits its slot.
BITS = {5: (12, 14), 6: (14, 15), 7: (14, 17), 8: (16, 18)}

# A multiset of ranks is one integer, so adding a card is one addition: a count for each symbol, four bits
# apiece, stands above the sum of the keys.
COUNTS_AT = 40
SYMBOLS = [(1 << (COUNTS_AT + 4 * symbol)) + key for symbol, key in enumerate(KEYS)]
A_FIFTH = sum(1 << (COUNTS_AT + 4 * rank) for rank in RANKS) * 3
TOO_MANY = A_FIFTH // 3 * 8

Values = dict[int, int]


def by_weight(ranks: Iterable[int]) -> tuple[int, list[int]]:
    """The category that repeated ranks make, and the ranks in the order that breaks ties."""
    groups = sorted(((count, rank) for rank, count in Counter(ranks).items()), reverse=True)
    return SHAPES[tuple(count for count, _ in groups)], [rank for count, rank in groups for _ in range(count)]


def pack(category: int, digits: Iterable[int]) -> int:
    """A strength, as strength.h defines it."""
    for digit in digits:
        category = category << 4 | digit
    return category


def high_strength(ranks: tuple[int, ...], *, suited: bool = False) -> int:
    category, order = by_weight(ranks)
    if order == [ACE, 3, 2, 1, 0]:
        category, order = STRAIGHT, [3, 2, 1, 0, ACE]
    elif category == HIGH_CARD and order[0] - order[4] == 4:
        category = STRAIGHT
    if suited:
        category = STRAIGHT_FLUSH if category == STRAIGHT else FLUSH
    return pack(category, (rank + 1 for rank in order))


def low_strength(ranks: tuple[int, ...]) -> int:
    category, order = by_weight((rank + 1) % 13 for rank in ranks)
    return pack(FIVE - category, (13 - rank for rank in order))


def dense(strengths: Iterable[int]) -> Values:
    return {strength: value for value, strength in enumerate(sorted(strengths), 1)}


def is_possible(hand: int) -> bool:
    """Whether no rank is held more than four times."""
    return not (hand + A_FIFTH) & TOO_MANY


def with_wilds(naturals: Values) -> Values:
    """Every five-card multiset: one with a wild is worth the best that the wild could replace."""
    values, layer = dict(naturals), naturals
    for _ in range(5):
        wilder: Values = defaultdict(int)
        for hand, value in layer.items():
            for rank in RANKS:
                if hand >> (COUNTS_AT + 4 * rank) & 15:
                    swapped = hand - SYMBOLS[rank] + SYMBOLS[WILD]
                    wilder[swapped] = max(wilder[swapped], value)
        values.update(layer := wilder)
    return {hand: value for hand, value in values.items() if is_possible(hand)}


def one_card_more(values: Values) -> Values:
    """A hand is worth the best of the hands one card smaller that it holds."""
    larger: Values = {}
    for hand in sorted(values, key=values.__getitem__):
        larger.update(dict.fromkeys([hand + symbol for symbol in SYMBOLS], values[hand]))
    return {hand: value for hand, value in larger.items() if is_possible(hand)}


def flush_table(suited: Values) -> list[list[int]]:
    """By wild count, the best flush that a set of ranks in one suit makes; 0 for none. The last row is 0."""
    natural = [0] * 8192
    for mask in range(8192):
        natural[mask] = suited.get(mask) or max(natural[mask & ~(1 << rank)] for rank in RANKS)
    rows = [natural]
    for _ in range(3):
        rows.append([max(rows[-1][mask | 1 << rank] for rank in RANKS) for mask in range(8192)])
    return [*rows, [0] * 8192]


def displacements(keys: Iterable[int], bucket_bits: int, slot_bits: int) -> list[int]:
    """For each bucket, a shift that moves all its keys to free slots. The fullest buckets choose first."""
    slots = 1 << slot_bits
    buckets: dict[int, list[int]] = defaultdict(list)
    for key in keys:
        buckets[key >> (32 - bucket_bits)].append(key % slots)
    shifts = [0] * (1 << bucket_bits)
    taken = bytearray(2 * slots)  # Two copies end to end, so that a search may wrap round.
    for bucket, homes in sorted(buckets.items(), key=lambda item: (-len(item[1]), item[0])):
        if len(set(homes)) < len(homes):
            raise ValueError("two hands share a bucket and a slot: the keys must change")
        shifts[bucket] = shift = first_fit(taken, homes)
        for home in homes:
            taken[(home + shift) % slots] = taken[(home + shift) % slots + slots] = 1
    return shifts


def first_fit(taken: bytearray, homes: list[int]) -> int:
    step = 256
    for start in range(0, min(len(taken) // 2, 1 << 16), step):
        clashes = 0
        for home in homes:
            clashes |= int.from_bytes(taken[home + start : home + start + step], "little")
        if (free := clashes.to_bytes(step, "little").find(0)) >= 0:
            return start + free
    raise ValueError("a bucket fits nowhere: the table needs more slots")


def hash_tables(high: Values, low: Values) -> dict[str, list]:
    tables: dict[str, list] = {"layout": [], "shifts": [], "high": [], "low": []}
    for size, (bucket_bits, slot_bits) in BITS.items():
        if size > 5:
            high, low = one_card_more(high), one_card_more(low)
        slots, first = 1 << slot_bits, len(tables["high"])
        shifts = displacements((hand & 0xFFFFFFFF for hand in high), bucket_bits, slot_bits)
        tables["layout"].append([32 - bucket_bits, slots - 1, len(tables["shifts"]), first])
        tables["shifts"] += shifts
        for name, values in (("high", high), ("low", low)):
            column = [0] * slots
            for hand, value in values.items():
                column[(hand + shifts[(hand & 0xFFFFFFFF) >> (32 - bucket_bits)]) % slots] = value
            tables[name] += column
    return tables


def card_steps() -> list[list[int]]:
    """What each card, and then a wild, adds to a `wh_hand`."""
    naturals = [
        [1 << (16 * suit + rank), KEYS[rank] << 32 | 1 << (16 + 4 * suit) | 1]
        for rank in RANKS
        for suit in range(4)
    ]
    return [*naturals, [0, KEYS[WILD] << 32 | 0x1111_01_01]]


def all_tables() -> dict[str, list]:
    fives = {sum(SYMBOLS[r] for r in ranks): ranks for ranks in combinations_with_replacement(RANKS, 5)}
    high = {hand: high_strength(ranks) for hand, ranks in fives.items()}
    low = {hand: low_strength(ranks) for hand, ranks in fives.items() if is_possible(hand)}
    suited = {
        sum(1 << r for r in ranks): high_strength(ranks, suited=True) for ranks in combinations(RANKS, 5)
    }
    high_values, low_values = dense([*high.values(), *suited.values()]), dense(low.values())
    return {
        "steps": card_steps(),
        "high_strength": [0, *high_values],
        "low_strength": [0, *low_values],
        "flush": flush_table({mask: high_values[strength] for mask, strength in suited.items()}),
        **hash_tables(
            with_wilds({hand: high_values[strength] for hand, strength in high.items()}),
            with_wilds({hand: low_values[strength] for hand, strength in low.items()}),
        ),
    }


def initializer(items: list) -> str:
    if isinstance(items[0], list):
        return "{" + ",\n".join(map(initializer, items)) + "}"
    words = [str(item) if item < 1 << 31 else hex(item) for item in items]
    return "{" + ",\n".join(",".join(words[at : at + 32]) for at in range(0, len(words), 32)) + "}"


def main(target: str) -> None:
    fields = "".join(f".{name} = {initializer(items)},\n" for name, items in all_tables().items())
    Path(target).write_text(f'#include "tables.h"\n\nconst wh_tables wh_built_tables = {{\n{fields}}};\n')


if __name__ == "__main__":
    main(sys.argv[1])
