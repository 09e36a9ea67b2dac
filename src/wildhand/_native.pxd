# The evaluator for Cython: `from wildhand cimport high_value`. See docs/evaluator.md.

from libc.stdint cimport uint8_t, uint16_t, uint64_t

# Any wild spec as a mask: bit n is set if card n is wild. Jokers always are. Needs the GIL.
cdef uint64_t read_wilds(object spec) except? 0xFFFFFFFFFFFFFFFF

# The value of `count` card numbers, or 0 if they are not five or more different cards.
cdef uint16_t high_value(const uint8_t *cards, size_t count, uint64_t wilds) noexcept nogil
cdef uint16_t low_value(const uint8_t *cards, size_t count, uint64_t wilds) noexcept nogil

# The values of `rows` hands of `size` cards, end to end. Returns `rows`, or the index of the first bad row.
cdef size_t high_values(
    const uint8_t *hands, size_t rows, size_t size, uint64_t wilds, uint16_t *out
) noexcept nogil
cdef size_t low_values(
    const uint8_t *hands, size_t rows, size_t size, uint64_t wilds, uint16_t *out
) noexcept nogil
