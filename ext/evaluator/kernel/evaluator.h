/* The evaluator: add up a hand's cards, then look the sum up in a perfect hash.
 *
 *     wh_hand hand = {0, 0};
 *     for (...) hand = wh_join(hand, wh_card(tables, card, wild_mask));
 *     unsigned value = wh_high(tables, hand);
 *
 * strength.h builds the other rankings on this, and values.h checks input.
 */
#ifndef WH_EVALUATOR_H
#define WH_EVALUATOR_H

#include "direct.h"

/* A hand of one card, 0 to 53. */
WH_INLINE wh_hand wh_card(const wh_tables *t, unsigned card, uint64_t wild_mask) {
    uint64_t fully_wild = (wild_mask | WH_JOKERS) ^ (wild_mask & WH_BUG ? WH_JOKERS : 0);
    unsigned if_wild = 0u - (unsigned)(fully_wild >> card & 1); /* A branch would mispredict. */
    return t->steps[card ^ ((card ^ WH_ANY_WILD) & if_wild)];
}

/* Two hands that share no card, as one. */
WH_INLINE wh_hand wh_join(wh_hand a, wh_hand b) {
    wh_hand both = {a.naturals + b.naturals, a.sum + b.sum};
    return both;
}

WH_INLINE unsigned wh_size(wh_hand hand) { return hand.sum & 63; }

/* Bugs count among the wilds. */
WH_INLINE unsigned wh_wilds(wh_hand hand) { return (uint8_t)(hand.sum >> 8); }

WH_INLINE unsigned wh_bugs(wh_hand hand) { return (uint8_t)hand.sum >> 6; }

/* Whether a hand has five to eight cards, and no bug. */
WH_INLINE int wh_is_hashed(wh_hand hand) { return (uint8_t)(hand.sum - WH_FEWEST) <= WH_MOST_HASHED - WH_FEWEST; }

/* Whether five cards suit any one suit, in a hand of at most eight. */
WH_INLINE int wh_has_flush(wh_hand hand) { return (((uint32_t)hand.sum + 0x33330000u) & 0x88880000u) != 0; }

/* Where `high` and `low` hold the value of a hand of five to eight cards, suits ignored. */
WH_INLINE size_t wh_slot(const wh_tables *t, wh_layout layout, wh_hand hand) {
    uint32_t key = (uint32_t)(hand.sum >> 32);
    uint32_t shift = t->shifts[layout.first_bucket + (key >> layout.bucket_shift)];
    return layout.first_slot + ((key + shift) & layout.slot_mask);
}

/* The hand with each bug as an ace, of a suit that has none while there is such a suit. */
WH_INLINE wh_hand wh_bugs_as_aces(const wh_tables *t, wh_hand hand) {
    while (wh_bugs(hand)) {
        uint64_t missing = ~hand.naturals & WH_ACES;
        hand.naturals |= missing & (0 - missing);
        hand.sum += t->steps[4 * WH_ACE].sum - t->steps[WH_NATURALS].sum;
    }
    return hand;
}

/* The rest give the values of a hand of five cards or more. */
WH_INLINE unsigned wh_looked_up(const wh_tables *t, const uint16_t *values, wh_hand hand) {
    return values[wh_slot(t, t->layout[wh_size(hand) - WH_FEWEST], hand)];
}

WH_APART unsigned wh_unhashed_high(const wh_tables *t, uint64_t naturals, uint64_t sum) {
    const wh_hand hand = {naturals, sum};
    if (wh_count(hand.naturals & WH_ACES) + wh_wilds(hand) >= 5) return WH_BEST_HIGH;
    wh_hand plain = wh_bugs_as_aces(t, hand);
    unsigned value = wh_is_hashed(plain) ? wh_looked_up(t, t->high, plain)
                                         : wh_unsuited(t, plain.naturals, wh_wilds(plain));
    return wh_max(value, wh_straight(t, wh_repeats_of(hand.naturals).one, wh_wilds(hand)));
}

WH_INLINE unsigned wh_unsuited_high(const wh_tables *t, wh_hand hand) {
    return wh_is_hashed(hand) ? wh_looked_up(t, t->high, hand) : wh_unhashed_high(t, hand.naturals, hand.sum);
}

WH_INLINE unsigned wh_high(const wh_tables *t, wh_hand hand) {
    unsigned value = wh_unsuited_high(t, hand);
    if (wh_is_hashed(hand) && !wh_has_flush(hand)) return value;
    /* With wilds or eight cards, a hand that holds a flush may hold something better. */
    return wh_max(value, wh_flush(t, hand.naturals, wh_wilds(hand)));
}

WH_INLINE unsigned wh_low(const wh_tables *t, wh_hand hand) {
    if (wh_size(hand) > WH_MOST_HASHED) return wh_direct_low(wh_aces_low(hand.naturals), wh_wilds(hand));
    return wh_looked_up(t, t->low, hand);
}

#endif
