/* The evaluator: add up a hand's cards, then look the sum up in a perfect hash.
 *
 *     wh_hand hand = {0, 0};
 *     for (...) hand = wh_join(hand, wh_card(tables, card, wild_mask));
 *     unsigned value = wh_high(tables, hand);
 *
 * Only wh_evaluate checks its input.
 */
#ifndef WH_EVALUATOR_H
#define WH_EVALUATOR_H

#include "direct.h"

/* A hand of one card, 0 to 53. */
WH_INLINE wh_hand wh_card(const wh_tables *t, unsigned card, uint64_t wild_mask) {
    unsigned if_wild = 0u - (unsigned)((wild_mask | WH_JOKERS) >> card & 1); /* A branch would mispredict. */
    return t->steps[card ^ ((card ^ WH_NATURALS) & if_wild)];
}

/* Two hands that share no card, as one. */
WH_INLINE wh_hand wh_join(wh_hand a, wh_hand b) {
    wh_hand both = {a.naturals + b.naturals, a.sum + b.sum};
    return both;
}

WH_INLINE unsigned wh_size(wh_hand hand) { return (uint8_t)hand.sum; }

WH_INLINE unsigned wh_wilds(wh_hand hand) { return (uint8_t)(hand.sum >> 8); }

/* Whether five cards suit any one suit, in a hand of at most eight. */
WH_INLINE int wh_has_flush(wh_hand hand) { return (((uint32_t)hand.sum + 0x33330000u) & 0x88880000u) != 0; }

/* Where `high` and `low` hold the value of a hand of five to eight cards, suits ignored. */
WH_INLINE size_t wh_slot(const wh_tables *t, wh_layout layout, wh_hand hand) {
    uint32_t key = (uint32_t)(hand.sum >> 32);
    uint32_t shift = t->shifts[layout.first_bucket + (key >> layout.bucket_shift)];
    return layout.first_slot + ((key + shift) & layout.slot_mask);
}

/* The values of a hand of five cards or more. */
WH_INLINE unsigned wh_high(const wh_tables *t, wh_hand hand) {
    if (wh_size(hand) > WH_MOST_HASHED) return wh_direct_high(t, hand.naturals, wh_wilds(hand));
    unsigned value = t->high[wh_slot(t, t->layout[wh_size(hand) - WH_FEWEST], hand)];
    /* With wilds or eight cards, a hand that holds a flush may hold something better. */
    return wh_has_flush(hand) ? wh_max(value, wh_flush(t, hand.naturals, wh_wilds(hand))) : value;
}

WH_INLINE unsigned wh_low(const wh_tables *t, wh_hand hand) {
    if (wh_size(hand) > WH_MOST_HASHED) return wh_direct_low(hand.naturals, wh_wilds(hand));
    return t->low[wh_slot(t, t->layout[wh_size(hand) - WH_FEWEST], hand)];
}

/* Adds up card numbers. Returns 0 if one is out of range or repeated. */
WH_INLINE int wh_gather(const wh_tables *t, const uint8_t *cards, size_t count, uint64_t wild_mask,
                        wh_hand *result) {
    wh_hand hand = {0, 0};
    uint64_t seen = 0;
    for (size_t i = 0; i < count; i++) {
        unsigned card = cards[i];
        if (card >= WH_DECK || seen >> card & 1) return 0;
        seen |= UINT64_C(1) << card;
        hand = wh_join(hand, wh_card(t, card, wild_mask));
    }
    *result = hand;
    return 1;
}

/* The value of some card numbers, or 0 if they are not five or more different cards. */
WH_INLINE unsigned wh_evaluate(const wh_tables *t, const uint8_t *cards, size_t count, uint64_t wild_mask,
                               int low) {
    wh_hand hand;
    if (count < WH_FEWEST || !wh_gather(t, cards, count, wild_mask, &hand)) return 0;
    return low ? wh_low(t, hand) : wh_high(t, hand);
}

#endif
