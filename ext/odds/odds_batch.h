/* Deals are played side by side, one to a lane, a stage at a time.
 *
 * One deal alone is a long chain of loads that wait for each other. Across lanes nothing waits, and what the
 * plan asks for is decided once for each loop rather than once for each card.
 */
#ifndef WH_ODDS_BATCH_H
#define WH_ODDS_BATCH_H

#include "odds_plan.h"

/* For loops over lanes: a second copy for AVX2, where the loader can choose between the two. */
#if defined(__x86_64__) && defined(__GLIBC__) && defined(__has_attribute)
#if __has_attribute(target_clones)
#define WH_WIDE static __attribute__((target_clones("avx2", "default")))
#endif
#endif
#ifndef WH_WIDE
#define WH_WIDE static
#endif

enum {
    WH_LANES = 64,
    WH_NO_RANK = WH_ACE + 1 /* Also the rank of a joker. */
};

typedef struct {
    uint8_t cards[2 * WH_DECK][WH_LANES]; /* By place. After the deck, every card has a place to itself. */
    wh_hand piles[WH_MOST_PILES][WH_LANES];
    uint64_t held[WH_MOST_PILES][WH_LANES]; /* The cards as they really are, kept only if a rule asks. */
    uint64_t face_up[WH_LANES], weight[WH_LANES];
    uint8_t drawn[WH_LANES], naming_card[WH_LANES], awaits_follower[WH_LANES];
    uint8_t earned[WH_MOST_SEATS][WH_LANES]; /* Extra cards, for a plan in rows. */
} wh_deals;

typedef int32_t wh_scores[WH_LANES]; /* Strengths, or 0 for a hand that does not qualify. */

/* Gives every lane the plan's deck, and deals it. So a lane that is not in use still holds a possible deal. */
void wh_lay_out(const wh_plan *plan, wh_deals *deals);

/* Deals out the `cards` of the lanes from `first` up to `end`. */
void wh_deal(const wh_plan *plan, wh_deals *deals, size_t first, size_t end);

/* Fills `tabled_seats` and `by_triple`, once the rest of the plan is prepared. */
void wh_table_triples(wh_plan *plan);

/* For a plan in rows: whether it is one, its way to deal, and the scores of every lane. */
void wh_plan_rows(wh_plan *plan);
void wh_deal_rows(const wh_plan *plan, wh_deals *deals, size_t first, size_t end);
void wh_score_rows(const wh_plan *plan, const wh_deals *deals, wh_scores (*by_share)[WH_MOST_SEATS]);

/* Judges the first so many lanes, and adds each one's `weight` to the tally. */
void wh_settle(const wh_plan *plan, wh_deals *deals, size_t lanes, wh_tally *tally);

WH_INLINE uint64_t wh_unseen(const wh_plan *plan) {
    uint64_t cards = 0;
    for (unsigned at = plan->told; at < plan->deck_size; at++) cards |= UINT64_C(1) << plan->cards[at];
    return cards;
}

WH_INLINE unsigned wh_board_pile(const wh_plan *plan) { return plan->seats * plan->own_piles; }

/* Notes a card that falls face up in each lane. A leader stands as the naming card until its follower comes. */
WH_INLINE void wh_show(const wh_plan *plan, wh_deals *deals, size_t first, size_t end, const uint8_t *cards) {
    if (plan->quota_count)
        for (size_t lane = first; lane < end; lane++) deals->face_up[lane] |= UINT64_C(1) << cards[lane];
    if (!plan->leaders) return;
    const uint8_t first_leader = (uint8_t)wh_lowest_card(plan->leaders);
    for (size_t lane = first; lane < end; lane++) {
        const uint8_t is_leader = (cards[lane] & 0xFC) == first_leader;
        const uint8_t if_naming = (uint8_t)-(deals->awaits_follower[lane] | is_leader);
        deals->naming_card[lane] ^= (deals->naming_card[lane] ^ cards[lane]) & if_naming;
        deals->awaits_follower[lane] = is_leader;
    }
}

WH_INLINE unsigned wh_named_rank(const wh_plan *plan, const wh_deals *deals, size_t lane) {
    const unsigned rank = deals->naming_card[lane] >> 2;
    return wh_max(rank, WH_NO_RANK * (deals->awaits_follower[lane] > plan->last_leader_is_wild));
}

WH_INLINE unsigned wh_last_card(uint64_t cards) {
    return cards >> 32 ? 32 + wh_top((uint32_t)(cards >> 32)) : wh_top((uint32_t)cards);
}

#endif
