/* Values by bit arithmetic on four suit masks, for five cards or any number more. */
#ifndef WH_DIRECT_H
#define WH_DIRECT_H

#include "tables.h"

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
#endif

/* The highest rank in a set that is not empty. */
WH_INLINE unsigned wh_top(unsigned ranks) {
#if defined(_MSC_VER) && !defined(__clang__)
    unsigned long index;
    _BitScanReverse(&index, ranks);
    return index;
#else
    return 31 ^ (unsigned)__builtin_clz(ranks);
#endif
}

/* The lowest card in a set that is not empty. */
WH_INLINE unsigned wh_lowest_card(uint64_t cards) {
#if defined(_MSC_VER) && !defined(__clang__)
    unsigned long index;
    _BitScanForward64(&index, cards);
    return index;
#else
    return (unsigned)__builtin_ctzll(cards);
#endif
}

WH_INLINE unsigned wh_count(uint64_t set) {
    set -= set >> 1 & UINT64_C(0x5555555555555555);
    set = (set & UINT64_C(0x3333333333333333)) + (set >> 2 & UINT64_C(0x3333333333333333));
    return (unsigned)(((set + (set >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F)) * UINT64_C(0x0101010101010101) >> 56);
}

WH_INLINE unsigned wh_lowest_bit(unsigned ranks) { return ranks & (0u - ranks); }

WH_INLINE unsigned wh_max(unsigned a, unsigned b) { return a > b ? a : b; }

WH_INLINE unsigned wh_suit(uint64_t naturals, unsigned suit) { return (uint16_t)(naturals >> 16 * suit); }

#define WH_EACH_SUIT UINT64_C(0x0001000100010001)
#define WH_ACES (WH_EACH_SUIT << WH_ACE)

/* The ranks held at least once, twice, three and four times. */
typedef struct {
    unsigned one, two, three, four;
} wh_repeats;

WH_INLINE wh_repeats wh_repeats_of(uint64_t naturals) {
    unsigned c = wh_suit(naturals, 0), d = wh_suit(naturals, 1);
    unsigned h = wh_suit(naturals, 2), s = wh_suit(naturals, 3);
    wh_repeats held = {c | d | h | s, (c & d) | (h & s) | ((c | d) & (h | s)),
                       (c & d & (h | s)) | (h & s & (c | d)), c & d & h & s};
    return held;
}

/* The set without `rank`, the ranks above it moved down to close the gap. */
WH_INLINE unsigned wh_without(unsigned ranks, unsigned rank) {
    unsigned below = (1u << rank) - 1;
    return (ranks & below) | (ranks >> 1 & ~below);
}

/* Where the top `count` ranks of a set stand among all sets of that many: a sum of binomials. */
WH_INLINE unsigned wh_index(unsigned ranks, unsigned count) {
    static const uint16_t choose[5][13] = {
        {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12},
        {0, 0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66},
        {0, 0, 0, 1, 4, 10, 20, 35, 56, 84, 120, 165, 220},
        {0, 0, 0, 0, 1, 5, 15, 35, 70, 126, 210, 330, 495},
        {0, 0, 0, 0, 0, 1, 6, 21, 56, 126, 252, 462, 792},
    };
    unsigned index = 0;
    while (count--) {
        unsigned rank = wh_top(ranks);
        index += choose[count][rank];
        ranks ^= 1u << rank;
    }
    return index;
}

/* The place within its category of a group of one rank, beside the best `count` of `others`. */
WH_INLINE unsigned wh_group_index(unsigned group, unsigned others, unsigned count) {
    unsigned rank = wh_top(group), kicker_sets = count == 1 ? 12 : count == 2 ? 66 : 220;
    return rank * kicker_sets + wh_index(wh_without(others, rank), count);
}

/* The place among two-pair hands of the top two of `pairs`, beside the best other rank of `all`. */
WH_INLINE unsigned wh_two_pair_index(unsigned pairs, unsigned all) {
    unsigned first = wh_top(pairs), second = wh_top(pairs ^ 1u << first);
    return wh_index(pairs, 2) * 11 + wh_top(wh_without(wh_without(all, first), second));
}

/* The best flush or straight flush in any suit, or 0. */
WH_INLINE unsigned wh_flush(const wh_tables *t, uint64_t naturals, unsigned wilds) {
    const uint16_t *row = t->flush[wilds < 4 ? wilds : 4];
    return wh_max(wh_max(row[wh_suit(naturals, 0)], row[wh_suit(naturals, 1)]),
                  wh_max(row[wh_suit(naturals, 2)], row[wh_suit(naturals, 3)]));
}

/* The best straight, or 0. The flush table knows it, if all the ranks are taken as one suit. */
WH_INLINE unsigned wh_straight(const wh_tables *t, unsigned ranks, unsigned wilds) {
    unsigned as_one_suit = t->flush[wilds < 4 ? wilds : 4][ranks];
    return as_one_suit >= WH_STRAIGHT_FLUSH ? as_one_suit - WH_STRAIGHT_FLUSH + WH_STRAIGHT : 0;
}

/* The best high with suits ignored. */
WH_INLINE unsigned wh_unsuited(const wh_tables *t, uint64_t naturals, unsigned wilds) {
    if (wilds >= 5) return WH_BEST_HIGH;
    wh_repeats held = wh_repeats_of(naturals);
    const unsigned at_least[] = {0, held.one, held.two, held.three, held.four, 0};
    unsigned group;
    if ((group = at_least[5 - wilds])) return WH_FIVE + wh_top(group);
    if ((group = at_least[4 - wilds])) return WH_QUADS + wh_group_index(group, held.one, 1);
    unsigned two_pairs = held.two & (held.two - 1), trips = at_least[3 - wilds];
    if (trips && two_pairs) return WH_FULL_HOUSE + wh_group_index(trips, held.two, 1);
    unsigned straight = wh_straight(t, held.one, wilds);
    if (straight) return straight;
    if (trips) return WH_TRIPS + wh_group_index(trips, held.one, 2);
    if (two_pairs) return WH_TWO_PAIR + wh_two_pair_index(held.two, held.one);
    if ((group = at_least[2 - wilds])) return WH_PAIR + wh_group_index(group, held.one, 3);
    return t->flush[0][held.one] - WH_FLUSH + WH_HIGH_CARD;
}

/* Each suit's ace moved from the top to the bottom. */
WH_INLINE uint64_t wh_aces_low(uint64_t naturals) {
    return (naturals & ~WH_ACES) << 1 | (naturals & WH_ACES) >> WH_ACE;
}

/* The set with its `wilds` lowest gaps filled. */
WH_INLINE unsigned wh_filled_from_below(unsigned ranks, unsigned wilds) {
    for (unsigned i = 0; i < 5; i++) ranks |= (ranks + (i < wilds)) & WH_ALL_RANKS;
    return ranks;
}

/* The lowest `count` ranks of a set, or all of fewer. */
WH_INLINE unsigned wh_lowest(unsigned ranks, unsigned count) {
    unsigned rest = ranks;
    while (count--) rest &= rest - 1;
    return ranks ^ rest;
}

/* A low with too few different ranks, so that every one of them plays and some must repeat. */
WH_INLINE unsigned wh_paired_low(wh_repeats held, unsigned different) {
    unsigned pair = wh_lowest_bit(held.two), second = wh_lowest_bit(held.two ^ pair);
    unsigned trips = wh_lowest_bit(held.three);
    if (different == 4) return WH_LOW_PAIR - wh_group_index(pair, held.one, 3);
    if (different == 3 && second) return WH_LOW_TWO_PAIR - wh_two_pair_index(pair | second, held.one);
    if (different == 3) return WH_LOW_TRIPS - wh_group_index(trips, held.one, 2);
    if (second) return WH_LOW_FULL_HOUSE - wh_group_index(trips, held.one, 1);
    return WH_LOW_QUADS - wh_group_index(held.four, held.one, 1);
}

/* The best low with straights and flushes ignored, where bit 0 of each suit is the best rank. */
WH_INLINE unsigned wh_direct_low(uint64_t depths, unsigned wilds) {
    wh_repeats held = wh_repeats_of(depths);
    held.one = wh_lowest(wh_filled_from_below(held.one, wilds), 5);
    unsigned different = wh_count(held.one);
    return different == 5 ? WH_BEST_LOW - wh_index(held.one, 5) : wh_paired_low(held, different);
}

#endif
