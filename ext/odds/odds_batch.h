/* Deals are played side by side, one to a lane, a stage at a time.
 *
 * One deal alone is a long chain of loads that wait for each other. Across lanes nothing waits, and what the
 * plan asks for is decided once for each loop rather than once for each card.
 */
#ifndef WH_ODDS_BATCH_H
#define WH_ODDS_BATCH_H

#include "odds_plan.h"

enum {
    WH_LANES = 32,
    WH_NO_RANK = WH_ACE + 1 /* Also the rank of a joker. */
};

typedef struct {
    uint8_t cards[WH_LANES][64];
    wh_hand piles[WH_MOST_PILES][WH_LANES];
    uint64_t held[WH_MOST_PILES][WH_LANES]; /* The cards as they really are, kept only if a rule asks. */
    uint64_t face_up[WH_LANES], weight[WH_LANES];
    uint8_t drawn[WH_LANES], naming_card[WH_LANES], awaits_follower[WH_LANES];
} wh_deals;

/* Deals out the `cards` of the lanes from `first` up to `end`. */
void wh_deal(const wh_plan *plan, wh_deals *deals, size_t first, size_t end);

/* Fills `tabled_seats` and `by_triple`, once the rest of the plan is prepared. */
void wh_table_triples(wh_plan *plan);

/* Judges the first so many lanes, and adds each one's `weight` to the tally. */
void wh_settle(const wh_plan *plan, wh_deals *deals, size_t lanes, wh_tally *tally);

WH_INLINE unsigned wh_board_pile(const wh_plan *plan) { return plan->seats * plan->own_piles; }

WH_INLINE unsigned wh_first_card(uint64_t cards) {
    uint32_t low = (uint32_t)cards;
    return low ? wh_top(wh_lowest_bit(low)) : 32 + wh_top(wh_lowest_bit((uint32_t)(cards >> 32)));
}

WH_INLINE unsigned wh_last_card(uint64_t cards) {
    return cards >> 32 ? 32 + wh_top((uint32_t)(cards >> 32)) : wh_top((uint32_t)cards);
}

#endif
