/* Strengths in the rankings where high cards are good. strength.h says what a strength is. */
#ifndef WH_HIGHS_H
#define WH_HIGHS_H

#include "evaluator.h"

enum { WH_SHAPE_AT = 20, WH_DIGITS = (1 << WH_SHAPE_AT) - 1 };

/* A strength from a shape and the digits of `count` cards. */
WH_INLINE uint32_t wh_packed(unsigned shape, uint32_t digits, unsigned count) {
    return shape << WH_SHAPE_AT | digits << 4 * (5 - count);
}

/* A strength whose first digit is a shape, as this ranking has it. */
WH_INLINE uint32_t wh_placed(const wh_ranking *r, uint32_t strength) {
    return (uint32_t)r->places[strength >> WH_SHAPE_AT] << WH_SHAPE_AT | (strength & WH_DIGITS);
}

/* Appends the top `count` ranks of a set, and a 0 for each that it lacks. */
WH_INLINE uint32_t wh_append_top(uint32_t digits, unsigned ranks, unsigned count) {
    for (ranks <<= 1; count--; ranks &= ~(1u << (digits & 15))) digits = digits << 4 | wh_top(ranks | 1);
    return digits;
}

/* The set with its highest gap filled. */
WH_INLINE unsigned wh_filled_from_above(unsigned ranks) { return ranks | 1u << wh_top((~ranks & WH_ALL_RANKS) | 1); }

/* The digits of the best run of `length` that these ranks make with at most two wilds, or 0. */
WH_INLINE uint32_t wh_best_run(unsigned ranks, unsigned wilds, unsigned length) {
    /* Bit n stands for the run whose top card has the digit n. */
    unsigned held = ranks << 1 | ranks >> WH_ACE, tops = (1u << 14) - (1u << (length - 1));
    unsigned whole = tops, lacks_one = tops, lacks_two = tops;
    for (unsigned i = 0; i < length; i++, held <<= 1) {
        lacks_two = (lacks_two & held) | lacks_one;
        lacks_one = (lacks_one & held) | whole;
        whole &= held;
    }
    tops = wilds > 1 ? lacks_two : wilds ? lacks_one : whole;
    uint32_t digits = 0;
    for (unsigned i = 0; tops && i < length; i++) digits = digits << 4 | (wh_top(tops) > i ? wh_top(tops) - i : 13);
    return digits;
}

/* The best `count` cards, at most four, by repeated ranks alone. The wilds all join the best group, or are aces. */
WH_INLINE uint32_t wh_grouped(const wh_tables *t, wh_hand hand, unsigned count) {
    static const uint8_t shapes[] = {WH_IS_UNPAIRED, WH_IS_UNPAIRED, WH_IS_PAIR, WH_IS_TRIPS, WH_IS_QUADS};
    hand = wh_bugs_as_aces(t, hand);
    wh_repeats held = wh_repeats_of(hand.naturals);
    const unsigned at_least[] = {1u << WH_ACE, held.one, held.two, held.three, held.four};
    unsigned wilds = wh_wilds(hand), size = count;
    while (!at_least[size - wilds]) size--;
    unsigned rank = wh_top(at_least[size - wilds]), second_pair = held.two & ~(1u << rank);
    uint32_t digits = (0x1111u >> 4 * (4 - size)) * (rank + 1);
    if (count == 4 && second_pair) return wh_packed(WH_IS_TWO_PAIR, digits << 8 | 0x11 * (wh_top(second_pair) + 1), 4);
    return wh_packed(shapes[size], wh_append_top(digits, held.one & ~(1u << rank), count - size), count);
}

static inline uint32_t wh_high_strength(const wh_tables *t, wh_hand hand) {
    if (wh_size(hand) < WH_FEWEST) return wh_grouped(t, hand, wh_size(hand));
    return t->rankings[WH_HIGH].strengths[wh_high(t, hand)];
}

/* A deck without its lowest ranks. Wilds never want those, so only the order and the lowest straight differ. */
static inline uint32_t wh_stripped_strength(const wh_tables *t, const wh_ranking *r, wh_hand hand) {
    if (wh_size(hand) < WH_FEWEST) return wh_placed(r, wh_grouped(t, hand, wh_size(hand)));
    const uint32_t *usual = t->rankings[WH_HIGH].strengths;
    uint32_t best = wh_max(wh_placed(r, usual[wh_unsuited_high(t, hand)]),
                           wh_placed(r, usual[wh_flush(t, hand.naturals, wh_wilds(hand))]));
    if (!r->ace_plays_low) return best;
    /* Each ace may stand just below the deck instead. A run that ends there has the ace as its last digit. */
    uint64_t moved = (hand.naturals & ~WH_ACES) | (hand.naturals & WH_ACES) >> (13 - r->lowest_rank);
    unsigned suited = wh_flush(t, moved, wh_wilds(hand));
    unsigned unsuited = wh_straight(t, wh_repeats_of(moved).one, wh_wilds(hand));
    uint32_t run = usual[suited >= WH_STRAIGHT_FLUSH ? suited : unsuited];
    return wh_max(best, wh_placed(r, (run & 15) == r->lowest_rank ? run + 13 - r->lowest_rank : run));
}

/* Below two pair there is at most one full wild, and a bug can only be an ace. */
static inline uint32_t wh_soko_strength(const wh_tables *t, const wh_ranking *r, wh_hand hand) {
    uint32_t usual = wh_high_strength(t, hand), best = wh_placed(r, usual), digits;
    if (usual >> WH_SHAPE_AT > WH_IS_PAIR) return best;
    unsigned ace = wh_bugs(hand) ? 1u << WH_ACE : 0, wilds = wh_wilds(hand) - wh_bugs(hand);
    wh_repeats held = wh_repeats_of(hand.naturals);
    if ((digits = wh_best_run(held.one | ace, wilds, 4))) {
        unsigned others = held.one;
        for (unsigned at = 0; at < 16; at += 4) others &= ~(1u << ((digits >> at & 15) - 1));
        best = wh_packed(r->places[WH_IS_FOUR_STRAIGHT], wh_append_top(digits, others | held.two, 1), 5);
    }
    for (unsigned suit = 0; suit < 4; suit++) {
        unsigned ranks = wh_suit(hand.naturals, suit), four = wilds ? wh_filled_from_above(ranks | ace) : ranks | ace;
        if (wh_count(four) < 4) continue;
        digits = wh_append_top(wh_append_top(0, four, 4), (held.one ^ ranks) | held.two, 1);
        best = wh_max(best, wh_packed(r->places[WH_IS_FOUR_FLUSH], digits, 5));
    }
    return best;
}

static inline uint32_t wh_three_card_strength(const wh_tables *t, const wh_ranking *r, wh_hand hand) {
    unsigned wilds = wh_wilds(hand);
    if (wh_size(hand) < 3) return wh_placed(r, wh_grouped(t, hand, wh_size(hand)));
    if (wilds >= 3) return r->strengths[r->best_value];
    uint32_t best = wh_placed(r, wh_grouped(t, hand, 3)), digits;
    if ((digits = wh_best_run(wh_repeats_of(hand.naturals).one, wilds, 3)))
        best = wh_max(best, wh_packed(r->places[WH_IS_STRAIGHT], digits, 3));
    for (unsigned suit = 0; suit < 4; suit++) {
        unsigned ranks = wh_suit(hand.naturals, suit);
        if (wh_count(ranks) + wilds < 3) continue;
        unsigned shape = (digits = wh_best_run(ranks, wilds, 3)) ? WH_IS_STRAIGHT_FLUSH : WH_IS_FLUSH;
        if (!digits) digits = wh_append_top(0, wilds ? wh_filled_from_above(ranks) : ranks, 3);
        best = wh_max(best, wh_packed(r->places[shape], digits, 3));
    }
    return best;
}

#endif
