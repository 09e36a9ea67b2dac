"""The evaluator's door to Python and Cython."""

cimport cython
from cpython.pycapsule cimport PyCapsule_New
from libc.stdint cimport int64_t, uint8_t, uint16_t, uint64_t
from libc.string cimport memset

from evaluator cimport *


cdef extern from "census.h" nogil:
    enum: WH_BEST_HIGH
    const wh_tables wh_built_tables
    void wh_census(int64_t *counts, unsigned size, uint64_t wild_mask, unsigned jokers, bint low)

TABLES = PyCapsule_New(<void *>&wh_built_tables, WH_TABLES_CAPSULE, NULL)

include "cards.pxi"
include "wilds.pxi"
include "batch.pxi"


cdef inline int value_of(source, wild, bint low) except -1:
    cdef uint8_t[WH_ROOM] cards
    cdef uint64_t mask = mask_of(wild)
    cdef Py_ssize_t count = read_unchecked(source, cards)
    cdef int value = wh_evaluate(&wh_built_tables, cards, count, mask, low)
    return value if value else value_when_settled(cards, count, mask, low)


cdef int value_when_settled(uint8_t *cards, Py_ssize_t count, uint64_t mask, bint low) except -1:
    settle(cards, count)
    if count < WH_FEWEST:
        raise card_input().too_few(count)
    return wh_evaluate(&wh_built_tables, cards, count, mask, low)


def evaluate(cards, wild=None):
    """evaluate(cards, wild=None)\n--\n
The value of the best five of 5 to 54 cards: 1 (7-5-4-3-2) to 7475 (five aces). Higher wins."""
    return value_of(cards, wild, False)


def evaluate_low(cards, wild=None):
    """evaluate_low(cards, wild=None)\n--\n
The value of the best ace-to-five low in 5 to 54 cards: 1 (K-K-K-K-Q) to 6175 (the wheel). Higher wins."""
    return value_of(cards, wild, True)


cdef wh_hand hand_of(source, uint64_t mask) except *:
    cdef uint8_t[WH_ROOM] cards
    cdef Py_ssize_t count = read_unchecked(source, cards)
    cdef wh_hand hand
    while not wh_gather(&wh_built_tables, cards, count, mask, &hand):
        settle(cards, count)
    return hand


def high_strength(cards, uint64_t mask):
    """An order over high hands of 0 to 54 cards; see strength.h."""
    return wh_high_strength(&wh_built_tables, hand_of(cards, mask))


def low_strength(cards, uint64_t mask):
    """An order over low hands of 0 to 54 cards; see strength.h."""
    return wh_low_strength(&wh_built_tables, hand_of(cards, mask))


def census(unsigned size, uint64_t mask, unsigned jokers, bint low):
    """How many hands of `size` cards have each value, by value."""
    if not WH_FEWEST <= size <= WH_MOST_HASHED or jokers > 2:
        raise ValueError("a census is of 5 to 8 cards, with at most two jokers")
    cdef int64_t[WH_BEST_HIGH + 1] counts
    memset(counts, 0, sizeof(counts))
    with nogil:
        wh_census(counts, size, mask, jokers, low)
    return counts


# What other extensions cimport; _native.pxd describes it.

cdef uint64_t read_wilds(object spec) except? 0xFFFFFFFFFFFFFFFF:
    return mask_of(spec)


cdef uint16_t high_value(const uint8_t *cards, size_t count, uint64_t wilds) noexcept nogil:
    return wh_evaluate(&wh_built_tables, cards, count, wilds, False)


cdef uint16_t low_value(const uint8_t *cards, size_t count, uint64_t wilds) noexcept nogil:
    return wh_evaluate(&wh_built_tables, cards, count, wilds, True)


cdef size_t high_values(
    const uint8_t *hands, size_t rows, size_t size, uint64_t wilds, uint16_t *out
) noexcept nogil:
    return wh_evaluate_batch(path_in_use, wh_batch(hands, rows, size, wilds, False, out))


cdef size_t low_values(
    const uint8_t *hands, size_t rows, size_t size, uint64_t wilds, uint16_t *out
) noexcept nogil:
    return wh_evaluate_batch(path_in_use, wh_batch(hands, rows, size, wilds, True, out))
