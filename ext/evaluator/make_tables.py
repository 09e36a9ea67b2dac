"""Writes the evaluator's tables as C. The build runs it; docs/algorithm.md explains them.

Every value here comes from sorting five-card hands and taking the best that a larger hand holds. The
arithmetic in direct.h reaches the same values another way, so each can be tested against the other.
"""

import sys
from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations, combinations_with_replacement
from pathlib import Path

from rankings import HIGH, LOW, RANKINGS, RANKS, SHAPES, Ranking, high_strength, low_strength, strengths

WILD = 13
SCATTER = 0x9E3779B1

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


def dense(ranking: Ranking) -> Values:
    return {strength: value for value, strength in enumerate(strengths(ranking), 1)}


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
    """By wild count, the best flush that a set of ranks in one suit makes; 0 for none."""
    natural = [0] * 8192
    for mask in range(8192):
        natural[mask] = suited.get(mask) or max(natural[mask & ~(1 << rank)] for rank in RANKS)
    rows = [natural]
    for _ in range(4):
        rows.append([max(rows[-1][mask | 1 << rank] for rank in RANKS) for mask in range(8192)])
    return rows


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
    """What each card, with the jokers as bugs, and then a wild, adds to a `wh_hand`."""
    naturals = [
        [1 << (16 * suit + rank), KEYS[rank] << 32 | 1 << (16 + 4 * suit) | 1]
        for rank in RANKS
        for suit in range(4)
    ]
    wild = KEYS[WILD] << 32 | 0x1111_01_01
    return [*naturals, [0, wild | 0x40], [0, wild | 0x40], [0, wild]]


def scattered(values: Values, bits: int) -> list[int]:
    """A hash table from strengths to values, which ends with a free place."""
    table = [0] * ((1 << bits) + 64)
    for strength, value in values.items():
        table[table.index(0, (strength * SCATTER & 0xFFFFFFFF) >> 32 - bits, -1)] = value
    return table


def ranking_fields(ranking: Ranking) -> list:
    name, method, order, *numbers = ranking
    places = [order.index(shape) if shape in order else 0 for shape in SHAPES]
    values = dense(ranking)
    bits = min(len(values).bit_length() + 3, 16)
    scale = [len(values), 32 - bits, [0, *values], scattered(values, bits)]
    return [f'"{name}"', f"WH_AS_{method}", *map(int, numbers), places, *scale]


def all_tables() -> dict[str, list]:
    fives = {sum(SYMBOLS[r] for r in ranks): ranks for ranks in combinations_with_replacement(RANKS, 5)}
    high = {hand: high_strength(ranks) for hand, ranks in fives.items()}
    low = {
        hand: low_strength([(r + 1) % 13 for r in ranks])
        for hand, ranks in fives.items()
        if is_possible(hand)
    }
    suited = {
        sum(1 << r for r in ranks): high_strength(ranks, suited=True) for ranks in combinations(RANKS, 5)
    }
    high_values, low_values = dense(HIGH), dense(LOW)
    return {
        "steps": card_steps(),
        "rankings": [ranking_fields(ranking) for ranking in RANKINGS],
        "flush": flush_table({mask: high_values[strength] for mask, strength in suited.items()}),
        **hash_tables(
            with_wilds({hand: high_values[strength] for hand, strength in high.items()}),
            with_wilds({hand: low_values[strength] for hand, strength in low.items()}),
        ),
    }


def initializer(item: list | int | str) -> str:
    if not isinstance(item, list):
        return hex(item) if isinstance(item, int) and item >> 31 else str(item)
    words = [*map(initializer, item)]
    return "{" + ",\n".join(",".join(words[at : at + 32]) for at in range(0, len(words), 32)) + "}"


def main(target: str) -> None:
    fields = "".join(f".{name} = {initializer(items)},\n" for name, items in all_tables().items())
    Path(target).write_text(f'#include "tables.h"\n\nconst wh_tables wh_built_tables = {{\n{fields}}};\n')


if __name__ == "__main__":
    main(sys.argv[1])
