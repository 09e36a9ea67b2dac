/* Values of card numbers in any ranking, with the cards checked. A bad hand has the value 0. */
#ifndef WH_VALUES_H
#define WH_VALUES_H

#include "strength.h"

enum { WH_FEWEST_HOLE = 4, WH_MOST_HOLE = 6, WH_FEWEST_BOARD = 3, WH_MOST_BOARD = 5 };

/* The value of a hand with at least as many cards as the ranking plays. */
WH_INLINE unsigned wh_value(const wh_tables *t, unsigned ranking, wh_hand hand) {
    if (ranking == WH_HIGH) return wh_high(t, hand);
    if (ranking == WH_LOW) return wh_low(t, hand);
    return wh_value_of(t, ranking, wh_hand_strength(t, ranking, hand));
}

/* Adds up card numbers. Returns 0 if one is repeated or not in the ranking's deck. */
WH_INLINE int wh_gather(const wh_tables *t, unsigned ranking, const uint8_t *cards, size_t count, uint64_t wild_mask,
                        wh_hand *result) {
    wh_hand hand = {0, 0};
    uint64_t seen = ranking > WH_LOW ? ~wh_deck(t, ranking) : 0;
    for (size_t i = 0; i < count; i++) {
        unsigned card = cards[i];
        if (card >= WH_DECK || seen >> card & 1) return 0;
        seen |= UINT64_C(1) << card;
        hand = wh_join(hand, wh_card(t, card, wild_mask));
    }
    *result = hand;
    return 1;
}

WH_INLINE unsigned wh_evaluate(const wh_tables *t, unsigned ranking, const uint8_t *cards, size_t count,
                               uint64_t wild_mask) {
    wh_hand hand;
    if (count < t->rankings[ranking].hand_size || !wh_gather(t, ranking, cards, count, wild_mask, &hand)) return 0;
    return wh_value(t, ranking, hand);
}

/* The best value among hands made of a pair from one list and three cards from the other. */
WH_INLINE unsigned wh_best_hashed(const wh_tables *t, const uint16_t *values, const wh_hand *twos, size_t two_count,
                                  const wh_hand *threes, size_t three_count) {
    const wh_layout layout = t->layout[0];
    unsigned best = 0;
    for (size_t i = 0; i < three_count; i++)
        for (size_t j = 0; j < two_count; j++)
            best = wh_max(best, values[wh_slot(t, layout, wh_join(threes[i], twos[j]))]);
    return best;
}

WH_INLINE unsigned wh_best_flush(const wh_tables *t, const wh_hand *twos, size_t two_count, const wh_hand *threes,
                                 size_t three_count) {
    unsigned best = 0;
    for (size_t i = 0; i < three_count; i++) {
        if (!wh_has_flush(wh_join(threes[i], wh_join(t->steps[WH_ANY_WILD], t->steps[WH_ANY_WILD])))) continue;
        for (size_t j = 0; j < two_count; j++) {
            wh_hand hand = wh_join(threes[i], twos[j]);
            best = wh_max(best, wh_flush(t, hand.naturals, wh_wilds(hand)));
        }
    }
    return best;
}

/* Exactly two of the first `hole` cards, and three of the rest. */
static inline unsigned wh_evaluate_omaha(const wh_tables *t, unsigned ranking, const uint8_t *cards, size_t hole,
                                         size_t count, uint64_t wild_mask) {
    wh_hand all, each[WH_MOST_HOLE + WH_MOST_BOARD], twos[15], threes[10];
    if (hole < WH_FEWEST_HOLE || hole > WH_MOST_HOLE || count < hole + WH_FEWEST_BOARD || count > hole + WH_MOST_BOARD)
        return 0;
    if (t->rankings[ranking].hand_size != 5 || !wh_gather(t, ranking, cards, count, wild_mask, &all)) return 0;
    size_t two_count = 0, three_count = 0;
    for (size_t a = 0; a < count; a++) each[a] = wh_card(t, cards[a], wild_mask);
    for (size_t a = 1; a < hole; a++)
        for (size_t b = 0; b < a; b++) twos[two_count++] = wh_join(each[a], each[b]);
    for (size_t a = hole + 2; a < count; a++)
        for (size_t b = hole + 1; b < a; b++)
            for (size_t c = hole; c < b; c++) threes[three_count++] = wh_join(wh_join(each[a], each[b]), each[c]);
    if (ranking == WH_LOW) return wh_best_hashed(t, t->low, twos, two_count, threes, three_count);
    if (ranking == WH_HIGH && !wh_bugs(all))
        return wh_max(wh_best_hashed(t, t->high, twos, two_count, threes, three_count),
                      wh_best_flush(t, twos, two_count, threes, three_count));
    uint32_t best = 0;
    for (size_t i = 0; i < three_count; i++)
        for (size_t j = 0; j < two_count; j++)
            best = wh_max(best, wh_hand_strength(t, ranking, wh_join(threes[i], twos[j])));
    return wh_value_of(t, ranking, best);
}

#endif
