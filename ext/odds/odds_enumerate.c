/* Every deal in turn, like an odometer whose wheels are the places in the deck. */
#include "odds_batch.h"

typedef struct {
    uint8_t cards[WH_DECK];
    uint64_t unseen[WH_DECK + 1]; /* By place: the cards that no earlier place holds. */
    uint64_t untried[WH_DECK];
    unsigned end;
} odometer;

/* Cards that could change places are taken in rising order only, so that each set of them comes up once. */
WH_INLINE uint64_t choices(const wh_plan *plan, const odometer *wheels, unsigned at) {
    uint64_t cards = wheels->unseen[at];
    if (at < plan->told + plan->picked) return cards & UINT64_C(15) << 4 * plan->picked_ranks[at];
    if (at > plan->told && plan->run_left[at - 1]) cards &= ~UINT64_C(0) << wheels->cards[at - 1];
    for (unsigned i = 0; i < plan->run_left[at]; i++) cards ^= UINT64_C(1) << wh_last_card(cards);
    return cards;
}

/* Moves a wheel to its next card, and the later wheels to their first. */
WH_INLINE void turn_wheel(const wh_plan *plan, odometer *wheels, unsigned at) {
    for (;;) {
        wheels->cards[at] = (uint8_t)wh_lowest_card(wheels->untried[at]);
        wheels->untried[at] &= wheels->untried[at] - 1;
        wheels->unseen[at + 1] = wheels->unseen[at] ^ UINT64_C(1) << wheels->cards[at];
        if (++at == wheels->end) return;
        wheels->untried[at] = choices(plan, wheels, at);
    }
}

/* A deal that draws fewer cards stands for every way in which the others could lie. */
WH_INLINE uint64_t weight_of(const wh_plan *plan, const odometer *wheels, unsigned used) {
    uint64_t weight = 1;
    for (; used < wheels->end; used++) weight *= plan->deck_size - used;
    return weight;
}

/* Goes through the deals that start with one of `firsts`, judging them if there is a tally. */
static uint64_t walk(const wh_plan *plan, uint64_t firsts, uint64_t most, wh_tally *tally) {
    const unsigned start = plan->told, stub = start + plan->picked;
    const int draws_vary = plan->fewest_drawn < plan->most_drawn;
    odometer wheels = {{0}, {0}, {0}, stub + plan->most_drawn};
    wheels.unseen[start] = wh_unseen(plan);
    const int is_settled = start == wheels.end;
    if (!(wheels.untried[start] = (is_settled ? 1 : choices(plan, &wheels, start)) & firsts)) return 0;
    wh_deals deals;
    wh_lay_out(plan, &deals);
    if (is_settled) {
        deals.weight[0] = 1;
        if (tally) wh_settle(plan, &deals, 1, tally);
        return 1;
    }
    uint64_t count = 0;
    for (unsigned at = start;; at--) {
        const size_t lane = count++ % WH_LANES;
        turn_wheel(plan, &wheels, at);
        for (at = start; at < wheels.end; at++) deals.cards[at][lane] = wheels.cards[at];
        if (draws_vary) {
            wh_deal(plan, &deals, lane, lane + 1);
            at = stub + deals.drawn[lane];
        }
        deals.weight[lane] = weight_of(plan, &wheels, at);
        while (at > start && !wheels.untried[at - 1]) at--;
        if (tally && (at == start || lane + 1 == WH_LANES)) {
            if (!draws_vary) wh_deal(plan, &deals, 0, lane + 1);
            wh_settle(plan, &deals, lane + 1, tally);
        }
        if (at == start || count > most) return count;
    }
}

void wh_enumerate(const wh_plan *plan, unsigned first, wh_tally *tally) {
    walk(plan, UINT64_C(1) << first, UINT64_MAX, tally);
}

uint64_t wh_count_deals(const wh_plan *plan, uint64_t most) { return walk(plan, UINT64_MAX, most, NULL); }
