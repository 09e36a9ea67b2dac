/* Random deals. */
#include <string.h>

#include "odds_batch.h"

#define EACH_LANE for (size_t lane = 0; lane < WH_LANES; lane++)

/* SplitMix64: each word is a hash of a counter, so a block can start anywhere in the stream. */
#define STRIDE UINT64_C(0x9E3779B97F4A7C15)

WH_INLINE uint64_t random_word(uint64_t *counter) {
    uint64_t word = *counter += STRIDE;
    word = (word ^ word >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    word = (word ^ word >> 27) * UINT64_C(0x94D049BB133111EB);
    return word ^ word >> 31;
}

/* A number below `count` for each lane, from 16 bits. Lemire's rejection leaves them exactly even. */
WH_INLINE void random_picks(uint16_t *picks, uint16_t count, uint64_t *counter) {
    const uint16_t uneven = (uint16_t)(0x10000u % count);
    uint16_t fractions[WH_LANES], least;
    do {
        UNROLLED for (size_t lane = 0; lane < WH_LANES; lane += sizeof(uint64_t) / sizeof *fractions) {
            const uint64_t word = random_word(counter);
            memcpy(&fractions[lane], &word, sizeof word);
        }
        least = UINT16_MAX;
        EACH_LANE {
            const uint16_t rest = (uint16_t)(fractions[lane] * count);
            least = rest < least ? rest : least;
        }
    } while (least < uneven);
    EACH_LANE picks[lane] = (uint16_t)((uint32_t)fractions[lane] * count >> 16);
}

/* The unseen cards, in order. */
typedef struct {
    uint8_t first[WH_DECK], count[WH_DECK]; /* By place: its choices, among the cards that earlier places leave. */
    int8_t below_gap[WH_DECK][WH_LANES];    /* Each card that is not among them, less one. */
    size_t gaps;
} stock;

static void take_stock(const wh_plan *plan, stock *left) {
    const uint64_t unseen = wh_unseen(plan);
    left->gaps = 0;
    for (int card = 0; unseen >> card; card++)
        if (!(unseen >> card & 1)) memset(left->below_gap[left->gaps++], card - 1, WH_LANES);
    for (size_t at = plan->told; at < plan->deck_size; at++)
        left->first[at] = 0, left->count[at] = (uint8_t)(plan->deck_size - at);
    for (size_t at = plan->told; at < plan->told + plan->picked; at++) {
        const unsigned rank = plan->picked_ranks[at];
        left->first[at] = (uint8_t)wh_count(unseen & ((UINT64_C(1) << 4 * rank) - 1));
        left->count[at] = (uint8_t)wh_count(unseen >> 4 * rank & 15);
        for (size_t earlier = plan->told; earlier < at; earlier++) {
            left->first[at] -= plan->picked_ranks[earlier] < rank;
            left->count[at] -= plan->picked_ranks[earlier] == rank;
        }
    }
}

/* Fills as much of each deck as a deal can use, and returns the counter. A pick counts among the cards that are
 * left, and then steps over each that is not. Unlike swapping cards, that can be done for all lanes at once. */
WH_WIDE uint64_t shuffle(const wh_plan *__restrict plan, wh_deals *__restrict deals, const stock *__restrict left,
                         uint64_t counter) {
    int8_t below_pick[WH_DECK][WH_LANES];
    for (size_t at = plan->told; at < plan->told + plan->picked + plan->most_drawn; at++) {
        uint16_t random[WH_LANES];
        int8_t picks[WH_LANES];
        random_picks(random, left->count[at], &counter);
        EACH_LANE picks[lane] = (int8_t)(left->first[at] + random[lane]);
        EACH_LANE below_pick[at][lane] = (int8_t)(picks[lane] - 1);
        for (size_t earlier = at; earlier-- > plan->told;)
            EACH_LANE picks[lane] += picks[lane] > below_pick[earlier][lane];
        for (size_t gap = 0; gap < left->gaps; gap++)
            EACH_LANE picks[lane] += picks[lane] > left->below_gap[gap][lane];
        memcpy(deals->cards[at], picks, WH_LANES);
    }
    return counter;
}

void wh_sample(const wh_plan *plan, uint64_t seed, uint32_t block, uint32_t count, wh_tally *tally) {
    uint64_t counter = seed + ((uint64_t)block << 32) * STRIDE;
    wh_deals deals;
    stock left;
    take_stock(plan, &left);
    wh_lay_out(plan, &deals);
    while (count) {
        const uint32_t lanes = count < WH_LANES ? count : WH_LANES;
        counter = shuffle(plan, &deals, &left, counter);
        for (size_t lane = 0; lane < WH_LANES; lane++) deals.weight[lane] = 1;
        wh_deal(plan, &deals, 0, WH_LANES);
        wh_settle(plan, &deals, lanes, tally);
        count -= lanes;
    }
}
