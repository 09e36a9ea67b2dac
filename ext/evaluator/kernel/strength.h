/* Strengths: an order over hands of any size, for boards of fewer than five cards.
 *
 * A strength is six hexadecimal digits: the category, then the five cards in the order that breaks ties.
 * High: the category is 0 to 9; a card is 1 (deuce) to 13 (ace).
 * Low: the category is 9 less the high one; a card is 1 (king) to 13 (ace).
 * A missing card is 0, so it is the worst kicker on both scales.
 */
#ifndef WH_STRENGTH_H
#define WH_STRENGTH_H

#include "evaluator.h"

enum { WH_CATEGORY_AT = 20, WH_TOP_CATEGORY = 9 };

/* Four cards or fewer, as the ranks held exactly once, twice, three and four times. */
typedef struct {
    unsigned exactly[5];
} wh_groups;

WH_INLINE wh_groups wh_groups_of(wh_repeats held) {
    wh_groups groups = {{0, held.one ^ held.two, held.two ^ held.three, held.three ^ held.four, held.four}};
    return groups;
}

WH_INLINE uint32_t wh_short_category(const wh_groups *groups) {
    unsigned pairs = groups->exactly[2];
    return groups->exactly[4] ? 7 : groups->exactly[3] ? 3 : pairs & (pairs - 1) ? 2 : pairs != 0;
}

/* Appends a digit for each card in the groups of `size`, highest rank first. */
WH_INLINE uint32_t wh_append(uint32_t digits, const wh_groups *groups, unsigned size, int low) {
    for (unsigned ranks = groups->exactly[size]; ranks; ranks ^= 1u << wh_top(ranks))
        for (unsigned i = 0; i < size; i++) digits = digits << 4 | (low ? 13 - wh_top(ranks) : wh_top(ranks) + 1);
    return digits;
}

static inline uint32_t wh_high_strength(const wh_tables *t, wh_hand hand) {
    if (wh_size(hand) >= WH_FEWEST) return t->high_strength[wh_high(t, hand)];
    wh_groups groups = wh_groups_of(wh_repeats_of(hand.naturals));
    /* The wilds all join the best group, or are aces. */
    unsigned largest = 4;
    while (largest && !groups.exactly[largest]) largest--;
    unsigned best = 1u << (largest ? wh_top(groups.exactly[largest]) : WH_ACE);
    groups.exactly[largest] ^= best;
    groups.exactly[largest + wh_wilds(hand)] ^= best;
    uint32_t digits = 0;
    for (unsigned size = 4; size; size--) digits = wh_append(digits, &groups, size, 0);
    return wh_short_category(&groups) << WH_CATEGORY_AT | digits << 4 * (WH_FEWEST - wh_size(hand));
}

static inline uint32_t wh_low_strength(const wh_tables *t, wh_hand hand) {
    if (wh_size(hand) >= WH_FEWEST) return t->low_strength[wh_low(t, hand)];
    if (!wh_size(hand)) return 0;
    wh_repeats held = wh_repeats_of(wh_aces_low(hand.naturals));
    for (unsigned i = 0; i < wh_wilds(hand); i++) held.one |= held.one + 1;
    wh_groups groups = wh_groups_of(held);
    uint32_t digits = 0;
    for (unsigned size = 4; size > 1; size--) digits = wh_append(digits, &groups, size, 1);
    digits = wh_append(digits << 4 * (WH_FEWEST - wh_size(hand)), &groups, 1, 1);
    return (WH_TOP_CATEGORY - wh_short_category(&groups)) << WH_CATEGORY_AT | digits;
}

#endif
