/* Random deals, in loops that are each compiled for what a plan needs. */
#include <string.h>

#include "odds_deal.h"

enum { PICKS_A_WORD = 4, FRACTION_BITS = 58 };

void wh_prepare(wh_plan *plan, const wh_tables *tables) {
    plan->tables = tables;
    for (unsigned card = 0; card < WH_DECK; card++) plan->steps[card] = wh_card(tables, card, plan->wild_mask);
    memset(plan->start, 0, sizeof plan->start);
    for (unsigned pile = 0; pile < WH_MOST_PILES; pile++)
        for (uint64_t held = plan->held[pile]; held; held &= held - 1)
            plan->start[pile] = wh_join(plan->start[pile], plan->steps[wh_first_card(held)]);
    memset(plan->turning_wild, 0, sizeof plan->turning_wild);
    for (unsigned card = 0; card < WH_NATURALS; card++)
        for (unsigned suits = 0; suits < 16; suits++)
            if (suits >> card % 4 & 1)
                plan->turning_wild[card / 4][suits] += tables->steps[WH_NATURALS].sum - tables->steps[card].sum;
}

static int needs_of(const wh_plan *plan) {
    int needs = plan->share_count == 2 ? WH_TWO_SHARES : 0;
    if (plan->wild_mask || plan->leaders) needs |= WH_WILDS;
    if (plan->leaders || plan->earners || plan->quota_count || plan->told || plan->picked)
        needs |= WH_WILDS | WH_UP_CARDS;
    return plan->own_piles > 1 || plan->board_piles > 1 || plan->may_run_short || plan->keys ? WH_ANYTHING : needs;
}

/* SplitMix64: each word is a hash of a counter, so a block can start anywhere in the stream. */
#define STRIDE UINT64_C(0x9E3779B97F4A7C15)

WH_INLINE uint64_t random_fraction(uint64_t *counter) {
    uint64_t word = *counter += STRIDE;
    word = (word ^ word >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    word = (word ^ word >> 27) * UINT64_C(0x94D049BB133111EB);
    return (word ^ word >> 31) >> (64 - FRACTION_BITS);
}

/* Swaps one of the `count` cards to the front, and returns what is left of the fraction for another pick. */
WH_INLINE uint64_t pick(uint8_t *cards, unsigned count, uint64_t fraction) {
    uint64_t scaled = fraction * count;
    uint8_t *chosen = cards + (scaled >> FRACTION_BITS), card = *chosen;
    *chosen = *cards;
    *cards = card;
    return scaled & ((UINT64_C(1) << FRACTION_BITS) - 1);
}

/* Shuffles only as much of the deck as a deal can use. */
WH_INLINE void shuffle(const wh_plan *plan, uint8_t *cards, uint64_t *counter) {
    const unsigned size = plan->deck_size, stub = plan->told + plan->picked, end = stub + plan->most_drawn;
    unsigned at = plan->told;
    for (; at < stub; at++) {
        do pick(cards + at, size - at, random_fraction(counter));
        while (cards[at] / 4 != plan->picked_ranks[at]);
    }
    while (at + PICKS_A_WORD <= end) {
        uint64_t fraction = random_fraction(counter);
        for (unsigned i = 0; i < PICKS_A_WORD; i++, at++) fraction = pick(cards + at, size - at, fraction);
    }
    if (at == end) return;
    for (uint64_t fraction = random_fraction(counter); at < end; at++) fraction = pick(cards + at, size - at, fraction);
}

/* With no counter, the cards are played as they lie. */
WH_INLINE void play(const wh_plan *plan, uint8_t *cards, uint64_t *counter, uint32_t deals, wh_tally *tally,
                    int needs) {
    wh_piles on;
    while (deals--) {
        if (counter) shuffle(plan, cards, counter);
        wh_settle(plan, &on, wh_deal(plan, cards, &on, needs), 1, tally, needs);
    }
}

#define LOOP_FOR(needs) \
    case needs: play(plan, cards, counter, deals, tally, needs); break

static void play_in_the_best_loop(const wh_plan *plan, const uint8_t *deck, uint64_t *counter, uint32_t deals,
                                  wh_tally *tally) {
    uint8_t cards[WH_DECK];
    memcpy(cards, deck, sizeof cards);
    switch (needs_of(plan)) {
        LOOP_FOR(0);
        LOOP_FOR(WH_TWO_SHARES);
        LOOP_FOR(WH_WILDS);
        LOOP_FOR(WH_WILDS | WH_TWO_SHARES);
        LOOP_FOR(WH_WILDS | WH_UP_CARDS);
        LOOP_FOR(WH_WILDS | WH_UP_CARDS | WH_TWO_SHARES);
        LOOP_FOR(WH_ANYTHING);
    }
}

void wh_play(const wh_plan *plan, const uint8_t *cards, wh_tally *tally) {
    play_in_the_best_loop(plan, cards, NULL, 1, tally);
}

void wh_sample(const wh_plan *plan, uint64_t seed, uint32_t block, uint32_t deals, wh_tally *tally) {
    uint64_t counter = seed + ((uint64_t)block << 32) * STRIDE;
    play_in_the_best_loop(plan, plan->cards, &counter, deals, tally);
}
