/* The cards speak, and the tally counts who won what. */
#include <string.h>

#include "odds_batch.h"

#define EACH_LANE for (size_t lane = 0; lane < lanes; lane++)
#define SPADES UINT64_C(0x8888888888888)

typedef wh_hand hands[WH_LANES];
typedef int32_t scores[WH_LANES]; /* Strengths, or 0 for a hand that does not qualify. */

static void call_off(const wh_plan *plan, wh_deals *deals, size_t lanes, wh_tally *tally) {
    for (const wh_quota *quota = plan->quotas; quota < plan->quotas + plan->quota_count; quota++)
        EACH_LANE {
            uint64_t fallen = deals->face_up[lane] & quota->cards, beyond = fallen;
            for (unsigned i = 0; i < quota->count - 1; i++) beyond &= beyond - 1;
            uint64_t lost = deals->weight[lane] & (0 - (uint64_t)((beyond != 0) != quota->must_fall));
            tally->called_off += lost;
            deals->weight[lane] -= lost;
        }
}

WH_INLINE wh_hand with_wild_rank(const wh_plan *plan, wh_hand hand, unsigned rank) {
    uint64_t turning = hand.naturals >> rank & UINT64_C(0x0001000100010001);
    hand.naturals ^= turning << rank;
    /* The product gathers each suit's bit into the top four. */
    hand.sum += plan->turning_wild[rank][turning * UINT64_C(0x1000200040008000) >> 60];
    return hand;
}

static void turn_the_named_rank_wild(const wh_plan *plan, wh_deals *deals, size_t lanes) {
    uint8_t ranks[WH_LANES];
    EACH_LANE {
        int names_nothing = deals->awaits_follower[lane] > plan->last_leader_is_wild;
        ranks[lane] = names_nothing ? WH_NO_RANK : deals->naming_card[lane] >> 2;
    }
    for (uint64_t piles = plan->named_piles; piles; piles &= piles - 1) {
        wh_hand *pile = deals->piles[wh_first_card(piles)];
        EACH_LANE pile[lane] = with_wild_rank(plan, pile[lane], ranks[lane]);
    }
}

WH_INLINE unsigned lowest_held(const wh_plan *plan, uint64_t held) {
    uint64_t others = held & ~plan->keys;
    return others && (held & plan->keys || !plan->needs_key) ? wh_first_card(others) >> 2 : WH_NO_RANK;
}

/* A set of the piles that start at `first`, as one. It is put in `room` unless it is a single pile. */
WH_INLINE const wh_hand *joined(const wh_deals *deals, size_t lanes, unsigned first, unsigned set,
                                hands room) {
    const wh_hand *so_far = deals->piles[first + wh_first_card(set)];
    while (set &= set - 1) {
        const wh_hand *pile = deals->piles[first + wh_first_card(set)];
        EACH_LANE room[lane] = wh_join(so_far[lane], pile[lane]);
        so_far = room;
    }
    return so_far;
}

WH_INLINE void add_cards(const wh_deals *deals, size_t lanes, unsigned first, unsigned set, uint64_t *held) {
    for (; set; set &= set - 1) EACH_LANE held[lane] |= deals->held[first + wh_first_card(set)][lane];
}

WH_INLINE size_t slot(const wh_tables *t, wh_hand hand) {
    return wh_slot(t, t->layout[wh_size(hand) - WH_FEWEST], hand);
}

/* Hands of other sizes are rare, and kept out of the loops. */
static uint32_t unhashed(const wh_tables *t, wh_hand hand, int low) {
    return low ? wh_low_strength(t, hand) : wh_high_strength(t, hand);
}

WH_INLINE uint32_t high(const wh_tables *t, wh_hand hand, int flushes_are_common) {
    if (!wh_is_hashed(hand)) return unhashed(t, hand, 0);
    unsigned value = t->high[slot(t, hand)];
    if (flushes_are_common || wh_has_flush(hand))
        value = wh_max(value, wh_flush(t, hand.naturals, wh_wilds(hand)));
    return t->rankings[WH_HIGH].strengths[value];
}

WH_INLINE uint32_t low(const wh_tables *t, wh_hand hand) {
    const uint32_t *by_value = t->rankings[WH_LOW].strengths;
    return wh_is_hashed(hand) ? by_value[t->low[slot(t, hand)]] : unhashed(t, hand, 1);
}

WH_INLINE uint32_t if_enough(uint32_t strength, uint32_t least) { return strength & (0u - (strength >= least)); }

#define KEEP_THE_BEST(strength)                          \
    EACH_LANE {                                          \
        wh_hand hand = wh_join(own[lane], common[lane]); \
        best[lane] = wh_max(best[lane], strength);       \
    }

static void score_hands(const wh_plan *plan, const wh_share *share, size_t lanes, const hands own,
                        const hands common, scores best) {
    const wh_tables *t = plan->tables;
    const uint32_t least = share->least_score;
    if (share->ranking == WH_LOW) KEEP_THE_BEST(if_enough(low(t, hand), least))
    else if (share->ranking != WH_HIGH || least) KEEP_THE_BEST(if_enough(wh_hand_strength(t, share->ranking, hand), least))
    else if (plan->wild_mask || plan->named_piles) KEEP_THE_BEST(high(t, hand, 1))
    else KEEP_THE_BEST(high(t, hand, 0))
}

/* For the rules that look at which cards a seat really holds. They have one set of piles a side. */
static void score_cards(const wh_plan *plan, const wh_deals *deals, size_t lanes, const wh_share *share,
                        unsigned first_pile, const hands common, scores best) {
    uint64_t held[WH_LANES] = {0};
    add_cards(deals, lanes, first_pile, share->own_sets[0], held);
    add_cards(deals, lanes, wh_board_pile(plan), share->board_sets[0], held);
    if (share->ranking == WH_BY_SPADE) {
        EACH_LANE best[lane] = wh_last_card((held[lane] & SPADES) | 1);
        return;
    }
    hands own, board;
    const wh_hand *natural = joined(deals, lanes, first_pile, share->own_sets[0], own);
    EACH_LANE {
        unsigned rank = lowest_held(plan, held[lane]);
        own[lane] = with_wild_rank(plan, natural[lane], rank);
        board[lane] = with_wild_rank(plan, common[lane], rank);
    }
    score_hands(plan, share, lanes, own, board, best);
}

static void score_share(const wh_plan *plan, const wh_deals *deals, size_t lanes, const wh_share *share,
                        scores *by_seat) {
    hands board_room[WH_MOST_SETS], own_room;
    const wh_hand *boards[WH_MOST_SETS] = {0};
    for (unsigned j = 0; j < share->board_count && share->board_sets[j]; j++)
        boards[j] = joined(deals, lanes, wh_board_pile(plan), share->board_sets[j], board_room[j]);
    memset(by_seat, 0, plan->seats * sizeof(scores));
    for (unsigned seat = 0; seat < plan->seats; seat++) {
        const unsigned first_pile = seat * plan->own_piles;
        if (plan->keys || share->ranking == WH_BY_SPADE) {
            score_cards(plan, deals, lanes, share, first_pile, boards[0], by_seat[seat]);
            continue;
        }
        for (unsigned i = 0; i < share->own_count; i++) {
            const wh_hand *own = joined(deals, lanes, first_pile, share->own_sets[i], own_room);
            for (unsigned j = 0; j < share->board_count; j++)
                score_hands(plan, share, lanes, own, boards[j], by_seat[seat]);
        }
    }
}

/* Each seat's result for a share, as wh_tally defines it. Whole rows are worked, so that they vectorise. */
static void find_results(unsigned seats, const scores *by_seat, scores *results) {
    const size_t lanes = WH_LANES;
    scores best = {0}, winners = {0};
    for (unsigned seat = 0; seat < seats; seat++)
        EACH_LANE best[lane] = by_seat[seat][lane] > best[lane] ? by_seat[seat][lane] : best[lane];
    for (unsigned seat = 0; seat < seats; seat++)
        EACH_LANE winners[lane] += by_seat[seat][lane] == best[lane];
    EACH_LANE winners[lane] += best[lane] == 0;
    for (unsigned seat = 0; seat < seats; seat++)
        EACH_LANE results[seat][lane] = winners[lane] & -(by_seat[seat][lane] == best[lane]);
}

void wh_settle(const wh_plan *plan, wh_deals *deals, size_t lanes, wh_tally *tally) {
    const size_t seats = plan->seats, side = seats + 2;
    scores by_seat[WH_MOST_SHARES][WH_MOST_SEATS], results[WH_MOST_SHARES][WH_MOST_SEATS];
    tally->deals += lanes;
    call_off(plan, deals, lanes, tally);
    if (plan->named_piles) turn_the_named_rank_wild(plan, deals, lanes);
    for (unsigned i = 0; i < plan->share_count; i++) {
        score_share(plan, deals, lanes, &plan->shares[i], by_seat[i]);
        find_results(plan->seats, (const scores *)by_seat[i], results[i]);
    }
    const int is_split = plan->share_count == 2;
    if (plan->may_go_unwon) EACH_LANE {
        if (results[0][0][lane] <= (int)seats || results[is_split][0][lane] <= (int)seats) continue;
        tally->called_off += deals->weight[lane];
        deals->weight[lane] = 0;
    }
    for (size_t seat = 0; seat < seats; seat++) {
        uint64_t *counts = tally->results + seat * side * side;
        uint64_t *kinds = tally->kinds + seat * WH_MOST_SHARES * WH_KINDS;
        EACH_LANE {
            const uint64_t weight = deals->weight[lane];
            counts[(is_split ? results[1][seat][lane] * side : 0) + results[0][seat][lane]] += weight;
            kinds[by_seat[0][seat][lane] >> WH_KIND_AT] += weight;
            if (is_split) kinds[WH_KINDS + (by_seat[1][seat][lane] >> WH_KIND_AT)] += weight;
        }
    }
}
