# evaluator.h and strength.h, for the Cython modules under ext.

from libc.stdint cimport uint8_t, uint32_t, uint64_t


cdef extern from "strength.h" nogil:
    enum: WH_NATURALS, WH_DECK, WH_FEWEST, WH_MOST_HASHED
    const uint64_t WH_JOKERS
    const char *WH_TABLES_CAPSULE

    ctypedef struct wh_tables:
        pass

    ctypedef struct wh_hand:
        uint64_t naturals

    bint wh_gather(const wh_tables *t, const uint8_t *cards, size_t count, uint64_t wild_mask, wh_hand *result)
    unsigned wh_evaluate(const wh_tables *t, const uint8_t *cards, size_t count, uint64_t wild_mask, bint low)
    uint32_t wh_high_strength(const wh_tables *t, wh_hand hand)
    uint32_t wh_low_strength(const wh_tables *t, wh_hand hand)
