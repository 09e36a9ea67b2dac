/* The quickest way to add up and check five to eight cards: a table of steps made for one wild mask. */
#ifndef WH_STEPS_H
#define WH_STEPS_H

#include <string.h>

#include "evaluator.h"

/* A wh_hand in one register, where the compiler offers that on every processor. */
#if defined(__GNUC__)
typedef uint64_t wh_lump __attribute__((vector_size(sizeof(wh_hand))));
WH_INLINE wh_lump wh_sum_of(wh_lump a, wh_lump b) { return a + b; }
WH_INLINE wh_lump wh_union_of(wh_lump a, wh_lump b) { return a | b; }
WH_INLINE wh_lump wh_pack(wh_hand hand) { return (wh_lump){hand.naturals, hand.sum}; }
WH_INLINE wh_hand wh_unpack(wh_lump hand) { return (wh_hand){hand[0], hand[1]}; }
#else
typedef wh_hand wh_lump;
WH_INLINE wh_lump wh_sum_of(wh_lump a, wh_lump b) { return wh_join(a, b); }
WH_INLINE wh_lump wh_union_of(wh_lump a, wh_lump b) { return (wh_lump){a.naturals | b.naturals, 0}; }
WH_INLINE wh_lump wh_pack(wh_hand hand) { return hand; }
WH_INLINE wh_hand wh_unpack(wh_lump hand) { return hand; }
#endif

/* Wilds keep a bit in `naturals`, so that one test finds any repeated card. A byte that is no card adds nothing. */
typedef struct {
    wh_hand of[256];
    uint64_t natural_bits;
} wh_steps;

static inline void wh_fill_steps(const wh_tables *t, wh_steps *steps, uint64_t wild_mask) {
    memset(steps, 0, sizeof *steps);
    for (unsigned card = 0; card < WH_DECK; card++) {
        steps->of[card] = wh_card(t, card, wild_mask);
        steps->natural_bits |= steps->of[card].naturals;
        steps->of[card].naturals = UINT64_C(1) << (16 * (card & 3) + (card >> 2));
    }
}

/* Returns 0 if the bytes are different cards: a repeated one carries in the sum of the bits, but not in their union. */
WH_INLINE uint64_t wh_faults_in_sum(const wh_steps *steps, const uint8_t *cards, size_t size, wh_hand *result) {
    wh_lump sum = wh_pack(steps->of[cards[0]]), seen = sum;
    UNROLLED for (size_t i = 1; i < WH_MOST_HASHED; i++) {
        if (i >= WH_FEWEST && i == size) break;
        sum = wh_sum_of(sum, wh_pack(steps->of[cards[i]]));
        seen = wh_union_of(seen, wh_pack(steps->of[cards[i]]));
    }
    *result = wh_unpack(sum);
    return (wh_unpack(seen).naturals ^ result->naturals) | (wh_size(*result) ^ size);
}

/* A high or low value, or 0 if the cards are bad, or this is not a case for the table. */
WH_INLINE unsigned wh_evaluate_by_steps(const wh_tables *t, unsigned ranking, const uint8_t *cards, size_t count,
                                        const wh_steps *steps) {
    wh_hand hand;
    if (ranking > WH_LOW || count < WH_FEWEST || count > WH_MOST_HASHED) return 0;
    if (wh_faults_in_sum(steps, cards, count, &hand)) return 0;
    hand.naturals &= steps->natural_bits;
    return ranking == WH_LOW ? wh_low(t, hand) : wh_high(t, hand);
}

#endif
