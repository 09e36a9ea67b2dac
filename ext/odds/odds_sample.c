/* Random deals. */
#include <string.h>

#include "odds_batch.h"

enum { PICKS_A_WORD = 4, FRACTION_BITS = 58 };

/* SplitMix64: each word is a hash of a counter, so a block can start anywhere in the stream. */
#define STRIDE UINT64_C(0x9E3779B97F4A7C15)

WH_INLINE uint64_t random_fraction(uint64_t *counter) {
    uint64_t word = *counter += STRIDE;
    word = (word ^ word >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    word = (word ^ word >> 27) * UINT64_C(0x94D049BB133111EB);
    return (word ^ word >> 31) >> (64 - FRACTION_BITS);
}

/* Swaps one of the `count` cards to the front, and returns what is left of the fraction for another pick. */
WH_INLINE uint64_t pick(uint8_t *cards, uint64_t count, uint64_t fraction) {
    uint64_t scaled = fraction * count;
    uint8_t *chosen = cards + (scaled >> FRACTION_BITS), card = *chosen;
    *chosen = *cards;
    *cards = card;
    return scaled & ((UINT64_C(1) << FRACTION_BITS) - 1);
}

/* Shuffles only as much of each deck as a deal can use, and returns the counter. */
static uint64_t shuffle(const wh_plan *plan, wh_deals *deals, uint64_t counter) {
    const size_t size = plan->deck_size, stub = plan->told + plan->picked, end = stub + plan->most_drawn;
    for (size_t at = plan->told; at < stub; at++)
        for (size_t lane = 0; lane < WH_LANES; lane++) {
            do pick(&deals->cards[lane][at], size - at, random_fraction(&counter));
            while (deals->cards[lane][at] / 4 != plan->picked_ranks[at]);
        }
    for (size_t at = stub; at < end; at++)
        for (size_t lane = 0; lane < WH_LANES; lane += PICKS_A_WORD) {
            uint64_t fraction = random_fraction(&counter);
            for (size_t i = 0; i < PICKS_A_WORD; i++)
                fraction = pick(&deals->cards[lane + i][at], size - at, fraction);
        }
    return counter;
}

static void play_lanes(const wh_plan *plan, wh_deals *deals, size_t lanes, wh_tally *tally) {
    for (size_t lane = 0; lane < lanes; lane++) deals->weight[lane] = 1;
    wh_deal(plan, deals, 0, lanes);
    wh_settle(plan, deals, lanes, tally);
}

void wh_play(const wh_plan *plan, const uint8_t *cards, wh_tally *tally) {
    wh_deals deals;
    memcpy(deals.cards[0], cards, WH_DECK);
    play_lanes(plan, &deals, 1, tally);
}

void wh_sample(const wh_plan *plan, uint64_t seed, uint32_t block, uint32_t count, wh_tally *tally) {
    uint64_t counter = seed + ((uint64_t)block << 32) * STRIDE;
    wh_deals deals;
    for (size_t lane = 0; lane < WH_LANES; lane++) memcpy(deals.cards[lane], plan->cards, WH_DECK);
    while (count) {
        const uint32_t lanes = count < WH_LANES ? count : WH_LANES;
        counter = shuffle(plan, &deals, counter);
        play_lanes(plan, &deals, lanes, tally);
        count -= lanes;
    }
}
