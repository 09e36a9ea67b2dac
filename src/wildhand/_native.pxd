# The evaluator for Cython: `from wildhand cimport high_value`. See docs/evaluator.md.

from libc.stdint cimport uint8_t, uint16_t, uint64_t

# Any wild spec as a mask: bit n is set if card n is wild. Jokers always are, and bit 54 makes them the bug. Needs the GIL.
cdef uint64_t read_wilds(object spec) except? 0xFFFFFFFFFFFFFFFF

# A ranking's number, from its name. Needs the GIL.
cdef int read_ranking(object name) except -1

# The value of `count` card numbers, or 0 if they are too few, repeat, or are not of the ranking's deck.
cdef uint16_t ranked_value(unsigned ranking, const uint8_t *cards, size_t count, uint64_t wilds) noexcept nogil
cdef uint16_t high_value(const uint8_t *cards, size_t count, uint64_t wilds) noexcept nogil
cdef uint16_t low_value(const uint8_t *cards, size_t count, uint64_t wilds) noexcept nogil

# The same for exactly two of the first `hole` cards, 4 to 6, and three of the other 3 to 5.
cdef uint16_t omaha_value(
    unsigned ranking, const uint8_t *cards, size_t hole, size_t count, uint64_t wilds
) noexcept nogil

# The values of `rows` hands of `size` cards, end to end. Returns `rows`, or the index of the first bad row.
cdef size_t ranked_values(
    unsigned ranking, const uint8_t *hands, size_t rows, size_t size, uint64_t wilds, uint16_t *out
) noexcept nogil
cdef size_t high_values(
    const uint8_t *hands, size_t rows, size_t size, uint64_t wilds, uint16_t *out
) noexcept nogil
cdef size_t low_values(
    const uint8_t *hands, size_t rows, size_t size, uint64_t wilds, uint16_t *out
) noexcept nogil
