"""The evaluator's door to Python and Cython."""

cimport cython
from cpython.pycapsule cimport PyCapsule_New
from libc.stdint cimport int64_t, uint8_t, uint16_t, uint32_t, uint64_t

from evaluator cimport *


cdef extern from "tables.h":
    const wh_tables wh_built_tables

TABLES = PyCapsule_New(<void *>&wh_built_tables, WH_TABLES_CAPSULE, NULL)

include "cards.pxi"
include "wilds.pxi"
include "rankings.pxi"
include "batch.pxi"


cdef inline int value_of(source, wild, unsigned ranking) except -1:
    cdef uint8_t[WH_ROOM] cards
    cdef Reading wilds = reading_of(wild)
    cdef Py_ssize_t count = read_unchecked(source, cards)
    cdef int value = wh_evaluate_by_steps(&wh_built_tables, ranking, cards, count, &wilds.steps)
    return value if value else any_value(cards, count, wilds.mask, ranking)


cdef int any_value(uint8_t *cards, Py_ssize_t count, uint64_t mask, unsigned ranking) except -1:
    cdef uint64_t held = checked_set(cards, count, ranking)
    if count < wh_built_tables.rankings[ranking].hand_size:
        card_input().check_size(count, ranking)
    return wh_value(&wh_built_tables, ranking, wh_hand_of(&wh_built_tables, held, mask))


def evaluate(cards, wild=None, *, ranking="high"):
    """evaluate(cards, wild=None, *, ranking='high')\n--\n
The value of the best hand in up to 54 cards. Higher wins: a high is 1 (7-5-4-3-2) to 7475 (five aces)."""
    return value_of(cards, wild, number_of(ranking))


def evaluate_low(cards, wild=None):
    """evaluate_low(cards, wild=None)\n--\n
The value of the best ace-to-five low in 5 to 54 cards: 1 (K-K-K-K-Q) to 6175 (the wheel). Higher wins."""
    return value_of(cards, wild, WH_LOW)


def evaluate_omaha(hole, board, wild=None, *, ranking="high"):
    """evaluate_omaha(hole, board, wild=None, *, ranking='high')\n--\n
The value of the best hand made of exactly two of 4 to 6 hole cards and three of 3 to 5 on the board."""
    cdef uint8_t[2 * WH_ROOM] cards
    cdef uint64_t mask = reading_of(wild).mask
    cdef unsigned number = number_of(ranking)
    cdef Py_ssize_t own = read_unchecked(hole, cards)
    cdef Py_ssize_t count = own + read_unchecked(board, cards + own)
    cdef int value = wh_evaluate_omaha(&wh_built_tables, number, cards, own, count, mask)
    if value:
        return value
    card_input().check_omaha(own, count - own, number)
    checked_set(cards, count, number)
    return wh_evaluate_omaha(&wh_built_tables, number, cards, own, count, mask)


include "shortcut.pxi"


# What other extensions cimport; _native.pxd describes it.

cdef uint64_t read_wilds(object spec) except? 0xFFFFFFFFFFFFFFFF:
    return reading_of(spec).mask


cdef int read_ranking(object name) except -1:
    return number_of(name)


cdef uint16_t ranked_value(unsigned ranking, const uint8_t *cards, size_t count, uint64_t wilds) noexcept nogil:
    return wh_evaluate(&wh_built_tables, ranking, cards, count, wilds) if ranking < WH_RANKINGS else 0


cdef uint16_t high_value(const uint8_t *cards, size_t count, uint64_t wilds) noexcept nogil:
    return wh_evaluate(&wh_built_tables, WH_HIGH, cards, count, wilds)


cdef uint16_t low_value(const uint8_t *cards, size_t count, uint64_t wilds) noexcept nogil:
    return wh_evaluate(&wh_built_tables, WH_LOW, cards, count, wilds)


cdef uint16_t omaha_value(
    unsigned ranking, const uint8_t *cards, size_t hole, size_t count, uint64_t wilds
) noexcept nogil:
    return wh_evaluate_omaha(&wh_built_tables, ranking, cards, hole, count, wilds) if ranking < WH_RANKINGS else 0


cdef size_t ranked_values(
    unsigned ranking, const uint8_t *hands, size_t rows, size_t size, uint64_t wilds, uint16_t *out
) noexcept nogil:
    if ranking >= WH_RANKINGS:
        return 0
    return wh_evaluate_batch(path_in_use, wh_batch(hands, rows, size, 0, ranking, wilds, NULL, out))


cdef size_t high_values(
    const uint8_t *hands, size_t rows, size_t size, uint64_t wilds, uint16_t *out
) noexcept nogil:
    return ranked_values(WH_HIGH, hands, rows, size, wilds, out)


cdef size_t low_values(
    const uint8_t *hands, size_t rows, size_t size, uint64_t wilds, uint16_t *out
) noexcept nogil:
    return ranked_values(WH_LOW, hands, rows, size, wilds, out)
