/* Strengths in the rankings where low cards are good. Ranks go by depth here: 0 is the best, ace or deuce. */
#ifndef WH_LOWS_H
#define WH_LOWS_H

#include "highs.h"

enum { WH_UNPAIRED_LOW = WH_IS_FIVE }; /* A low's first digit is this less its shape. */

WH_INLINE uint64_t wh_depths(const wh_ranking *r, wh_hand hand) {
    return r->ace_plays_low ? wh_aces_low(hand.naturals) : hand.naturals;
}

/* Appends each depth of a set `times` times, the worst first. */
WH_INLINE uint32_t wh_append_depths(uint32_t digits, unsigned depths, unsigned times) {
    for (; depths; depths ^= 1u << wh_top(depths))
        for (unsigned i = 0; i < times; i++) digits = digits << 4 | (13 - wh_top(depths));
    return digits;
}

/* Four cards or fewer. The missing cards stand between the groups and the other kickers. */
static inline uint32_t wh_short_low(uint64_t depths, unsigned wilds, unsigned size) {
    if (!size) return 0;
    wh_repeats held = wh_repeats_of(depths);
    unsigned pairs = held.two ^ held.three;
    unsigned shape = held.four ? WH_IS_QUADS : held.three ? WH_IS_TRIPS : wh_count(pairs);
    uint32_t digits = wh_append_depths(wh_append_depths(0, held.four, 1), held.three, 3);
    digits = wh_append_depths(digits, pairs, 2) << 4 * (5 - size);
    digits = wh_append_depths(digits, wh_filled_from_below(held.one, wilds) ^ held.two, 1);
    return wh_packed(WH_UNPAIRED_LOW - shape, digits, 5);
}

static inline uint32_t wh_low_strength(const wh_tables *t, wh_hand hand) {
    if (wh_size(hand) < WH_FEWEST) return wh_short_low(wh_aces_low(hand.naturals), wh_wilds(hand), wh_size(hand));
    return t->rankings[WH_LOW].strengths[wh_low(t, hand)];
}

/* Whether these five ranks can be had in one suit only. */
WH_INLINE int wh_must_flush(uint64_t depths, unsigned five) {
    uint64_t cards = depths & WH_EACH_SUIT * five;
    return cards >> (wh_lowest_card(cards) & 48) == five;
}

/* Straights and flushes hurt, so sets of five ranks are tried from the lowest up until one is neither. */
static inline uint32_t wh_lowball_strength(const wh_tables *t, const wh_ranking *r, wh_hand hand) {
    const uint32_t *usual = t->rankings[WH_LOW].strengths;
    uint64_t depths = wh_depths(r, hand);
    unsigned wilds = wh_wilds(hand);
    if (wh_size(hand) < WH_FEWEST) return wh_short_low(depths, wilds, wh_size(hand));
    wh_repeats held = wh_repeats_of(depths);
    unsigned five = wh_lowest(wh_filled_from_below(held.one, wilds), 5), choice = wilds ? WH_ALL_RANKS : held.one;
    if (wh_count(five) < 5) return usual[wh_direct_low(depths, wilds)];
    uint32_t best = 0;
    for (; five; five = (five - choice) & choice) {
        if (wh_count(five) != 5 || wh_count(five & ~held.one) > wilds) continue;
        uint32_t unpaired = usual[WH_BEST_LOW - wh_index(five, 5)];
        int straight = five == 31 * wh_lowest_bit(five), flush = !wilds && wh_must_flush(depths, five);
        if (!straight && !flush) return unpaired;
        unsigned shape = !flush ? WH_IS_STRAIGHT : straight ? WH_IS_STRAIGHT_FLUSH : WH_IS_FLUSH;
        best = wh_max(best, unpaired - (shape << WH_SHAPE_AT));
    }
    unsigned pair = wh_lowest_bit(held.two);
    return pair ? usual[WH_LOW_PAIR - wh_group_index(pair, wh_lowest(held.one ^ pair, 3), 3)] : best;
}

/* Takes each rank, from the best, if it and those before it can all have different suits. */
static inline uint32_t wh_badugi_strength(const wh_ranking *r, wh_hand hand) {
    static const uint16_t without_suit[4] = {0x5555, 0x3333, 0x0F0F, 0x00FF};
    uint64_t depths = wh_depths(r, hand);
    unsigned wilds = wh_wilds(hand) < 4 ? wh_wilds(hand) : 4, count = wilds, taken = 0;
    unsigned suit_sets = 1; /* Bit n is set if the ranks taken can use up just the set of suits n. */
    for (unsigned left = wh_repeats_of(depths).one; left && count < 4; left &= left - 1) {
        unsigned depth = wh_lowest_bit(left), grown = 0;
        for (unsigned suit = 0; suit < 4; suit++)
            grown |= (suit_sets & without_suit[suit] & (0u - !!(wh_suit(depths, suit) & depth))) << (1 << suit);
        suit_sets = grown ? grown : suit_sets;
        taken |= grown ? depth : 0;
        count += grown != 0;
    }
    return count ? wh_packed(count - 1, wh_append_depths(0, wh_filled_from_below(taken, wilds), 1), count) : 0;
}

#endif
