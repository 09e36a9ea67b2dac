/* Strengths: in any ranking, an order over hands of any size. Higher is better, and the empty hand is 0.
 *
 * A strength is six hexadecimal digits: the place of the hand's shape in the ranking's order (in badugi, the
 * cards that count, less one), then five cards in the order that breaks ties. A card is 1 for the worst rank and
 * 13 for the best. A missing card is 0, so it is the worst kicker, and a short hand has no straight or flush.
 *
 * Nothing here checks that the cards are in the ranking's deck.
 */
#ifndef WH_STRENGTH_H
#define WH_STRENGTH_H

#include "lows.h"

/* The cards that a ranking takes, with the jokers. */
WH_INLINE uint64_t wh_deck(const wh_tables *t, unsigned ranking) {
    return (UINT64_C(1) << WH_DECK) - (UINT64_C(1) << 4 * t->rankings[ranking].lowest_rank);
}

/* It takes the hand in halves, because GCC passes a whole one through memory, and stalls on it. */
WH_APART uint32_t wh_strength_by_method(const wh_tables *t, const wh_ranking *r, uint64_t naturals, uint64_t sum) {
    const wh_hand hand = {naturals, sum};
    switch (r->method) {
        case WH_AS_HIGH: return wh_high_strength(t, hand);
        case WH_AS_STRIPPED: return wh_stripped_strength(t, r, hand);
        case WH_AS_SOKO: return wh_soko_strength(t, r, hand);
        case WH_AS_THREE_CARD: return wh_three_card_strength(t, r, hand);
        case WH_AS_LOW: return wh_low_strength(t, hand);
        case WH_AS_LOWBALL: return wh_lowball_strength(t, r, hand);
        default: return wh_badugi_strength(r, hand);
    }
}

WH_INLINE uint32_t wh_hand_strength(const wh_tables *t, unsigned ranking, wh_hand hand) {
    return wh_strength_by_method(t, &t->rankings[ranking], hand.naturals, hand.sum);
}

WH_INLINE wh_hand wh_hand_of(const wh_tables *t, uint64_t cards, uint64_t wild_mask) {
    wh_hand hand = {0, 0};
    for (; cards; cards &= cards - 1) hand = wh_join(hand, wh_card(t, wh_lowest_card(cards), wild_mask));
    return hand;
}

/* The strength of a set of cards. */
static inline uint32_t wh_strength(const wh_tables *t, unsigned ranking, uint64_t cards, uint64_t wild_mask) {
    return wh_hand_strength(t, ranking, wh_hand_of(t, cards, wild_mask));
}

/* The value of a full hand's strength, or 0 for a strength that no full hand has. */
WH_INLINE unsigned wh_value_of(const wh_tables *t, unsigned ranking, uint32_t strength) {
    const wh_ranking *r = &t->rankings[ranking];
    const uint16_t *value = &r->values[strength * WH_SCATTER >> r->scatter_shift];
    while (*value && r->strengths[*value] != strength) value++;
    return *value;
}

/* A strength's place among the ranking's categories, worst first. Unpaired lows go by their top card. */
static inline unsigned wh_category(const wh_tables *t, unsigned ranking, uint32_t strength) {
    wh_method method = t->rankings[ranking].method;
    unsigned shape = strength >> WH_SHAPE_AT, digits = strength & WH_DIGITS;
    if (!strength || (method != WH_AS_LOW && method != WH_AS_LOWBALL)) return shape;
    if (shape < WH_UNPAIRED_LOW) return method == WH_AS_LOW ? 0 : shape - 1;
    /* A short hand may be lower than any full one, and then counts among the best. */
    unsigned top_card = digits >> (wh_top(digits) & ~3u), best = method == WH_AS_LOW ? 9 : 8;
    return (method == WH_AS_LOW ? 0 : 7) + (top_card < best ? top_card : best);
}

/* The fewest wild cards and bugs with which these cards reach their strength. */
static inline unsigned wh_wilds_used(const wh_tables *t, unsigned ranking, uint64_t cards, uint64_t wild_mask) {
    uint64_t wilds = cards & (wild_mask | WH_JOKERS);
    uint32_t strength = wh_strength(t, ranking, cards, wild_mask);
    unsigned used = 0;
    /* The jokers come last, as they should: a bug can do nothing that a wild cannot. */
    for (; wilds && wh_strength(t, ranking, cards ^ wilds, wild_mask) != strength; wilds &= wilds - 1) used++;
    return used;
}

/* The search of wh_best_using. */
typedef struct {
    const wh_tables *t;
    unsigned ranking;
    uint64_t wild_mask, board;
    unsigned from_board;
    uint64_t best_cards, best_score; /* A score is the strength, and then how few wilds there are. */
} wh_search;

/* Tries each way to add `wanted` of `choice` to the cards taken, and then the board's part. */
WH_APART void wh_search_on(wh_search *s, wh_hand hand, uint64_t taken, uint64_t choice, unsigned wanted, int is_last) {
    if (wanted) {
        for (uint64_t rest; choice; choice = rest) {
            rest = choice & (choice - 1);
            wh_hand more = wh_join(hand, wh_card(s->t, wh_lowest_card(choice), s->wild_mask));
            wh_search_on(s, more, taken | (choice ^ rest), rest, wanted - 1, is_last);
        }
    } else if (!is_last) {
        wh_search_on(s, hand, taken, s->board, s->from_board, 1);
    } else {
        uint64_t score = (uint64_t)wh_hand_strength(s->t, s->ranking, hand) << 8 | (255 - wh_wilds(hand));
        if (score > s->best_score) s->best_score = score, s->best_cards = taken;
    }
}

/* The best set of exactly `from_own` of `own` and `from_board` of `board`, or all of either if it has fewer.
 * Of sets that tie, it is one with the fewest wilds. */
static inline uint64_t wh_best_using(const wh_tables *t, unsigned ranking, uint64_t own, unsigned from_own,
                                     uint64_t board, unsigned from_board, uint64_t wild_mask) {
    wh_search s = {t, ranking, wild_mask, board, from_board < wh_count(board) ? from_board : wh_count(board), 0, 0};
    wh_hand empty = {0, 0};
    wh_search_on(&s, empty, 0, own, from_own < wh_count(own) ? from_own : wh_count(own), 0);
    return s.best_cards;
}

#endif
