# The kernel, for the Cython modules under ext/. The headers in kernel/ describe each name.

from libc.stdint cimport uint8_t, uint32_t, uint64_t


cdef extern from "values.h" nogil:
    enum: WH_NATURALS, WH_DECK, WH_ACE, WH_MOST_HASHED, WH_MOST_VALUES
    enum: WH_HIGH, WH_LOW, WH_RANKINGS, WH_SHAPES
    enum: WH_AS_LOW, WH_AS_LOWBALL, WH_AS_BADUGI
    enum: WH_IS_TRIPS, WH_IS_STRAIGHT, WH_IS_FLUSH, WH_IS_QUADS, WH_UNPAIRED_LOW, WH_SHAPE_AT
    const uint64_t WH_JOKERS, WH_BUG
    const char *WH_TABLES_CAPSULE

    ctypedef struct wh_ranking:
        const char *name
        int method
        uint8_t hand_size, lowest_rank, ace_plays_low
        uint8_t[WH_SHAPES] places
        uint32_t best_value
        uint32_t[WH_MOST_VALUES + 1] strengths

    ctypedef struct wh_tables:
        wh_ranking[WH_RANKINGS] rankings

    ctypedef struct wh_hand:
        uint64_t naturals

    # Sets of cards.
    unsigned wh_count(uint64_t cards)
    unsigned wh_lowest_card(uint64_t cards)
    unsigned wh_top(unsigned members)
    uint64_t wh_deck(const wh_tables *t, unsigned ranking)
    uint32_t wh_strength(const wh_tables *t, unsigned ranking, uint64_t cards, uint64_t wild_mask)
    unsigned wh_wilds_used(const wh_tables *t, unsigned ranking, uint64_t cards, uint64_t wild_mask)
    uint64_t wh_best_using(
        const wh_tables *t, unsigned ranking, uint64_t own, unsigned from_own, uint64_t board, unsigned from_board,
        uint64_t wild_mask,
    )

    # Hands added up from parts.
    wh_hand wh_card(const wh_tables *t, unsigned card, uint64_t wild_mask)
    wh_hand wh_hand_of(const wh_tables *t, uint64_t cards, uint64_t wild_mask)
    wh_hand wh_join(wh_hand a, wh_hand b)
    uint32_t wh_hand_strength(const wh_tables *t, unsigned ranking, wh_hand hand)
    unsigned wh_value(const wh_tables *t, unsigned ranking, wh_hand hand)

    # What a strength tells.
    unsigned wh_category(const wh_tables *t, unsigned ranking, uint32_t strength)
    unsigned wh_value_of(const wh_tables *t, unsigned ranking, uint32_t strength)

    # Card numbers, checked.
    unsigned wh_evaluate(
        const wh_tables *t, unsigned ranking, const uint8_t *cards, size_t count, uint64_t wild_mask
    )
    unsigned wh_evaluate_omaha(
        const wh_tables *t, unsigned ranking, const uint8_t *cards, size_t hole, size_t count, uint64_t wild_mask
    )
