/* One deal of a plan: the cards go out, and then they speak. */
#ifndef WH_ODDS_DEAL_H
#define WH_ODDS_DEAL_H

#include "odds_plan.h"

/* What a loop must allow for. Callers pass constants, so that the compiler drops the rest. */
enum {
    WH_WILDS = 1,
    WH_UP_CARDS = 2,  /* They name a wild rank, earn cards or call the deal off. */
    WH_TWO_SHARES = 4,
    WH_ANYTHING = 8 | WH_WILDS | WH_UP_CARDS | WH_TWO_SHARES
};

enum { WH_NO_RANK = WH_ACE + 1 }; /* Also the rank of a joker. */

typedef struct {
    wh_hand piles[WH_MOST_PILES];
    uint64_t held[WH_MOST_PILES]; /* Kept for WH_ANYTHING alone. */
} wh_piles;

/* What the cards that everyone sees have settled. */
typedef struct {
    uint64_t face_up;
    unsigned naming_card, awaits_follower, drawn;
} wh_seen;

WH_INLINE unsigned wh_first_card(uint64_t cards) {
    uint32_t low = (uint32_t)cards;
    return low ? wh_top(wh_lowest_bit(low)) : 32 + wh_top(wh_lowest_bit((uint32_t)(cards >> 32)));
}

WH_INLINE unsigned wh_last_card(uint64_t cards) {
    return cards >> 32 ? 32 + wh_top((uint32_t)(cards >> 32)) : wh_top((uint32_t)cards);
}

WH_INLINE unsigned wh_board_pile(const wh_plan *plan) { return plan->seats * plan->own_piles; }

WH_INLINE void wh_give(const wh_plan *plan, wh_piles *on, unsigned pile, unsigned card, int needs) {
    on->piles[pile] = wh_join(on->piles[pile], plan->steps[card]);
    if (needs == WH_ANYTHING) on->held[pile] |= UINT64_C(1) << card;
}

WH_INLINE void wh_show(const wh_plan *plan, wh_seen *seen, unsigned card) {
    unsigned is_leader = plan->leaders >> card & 1;
    seen->face_up |= UINT64_C(1) << card;
    seen->naming_card ^= (seen->naming_card ^ card) & (0u - (seen->awaits_follower | is_leader));
    seen->awaits_follower = is_leader;
}

/* Shows an up card, and deals what it earns. A seat's last pile is the one for down cards. */
WH_INLINE void wh_expose(const wh_plan *plan, const uint8_t *stub, wh_turn turn, unsigned card, wh_piles *on,
                         wh_seen *seen, int needs) {
    wh_show(plan, seen, card);
    while (plan->earners >> card & 1 && turn.effects & WH_MAY_EARN) {
        if (needs == WH_ANYTHING && seen->drawn + turn.reserved >= plan->stub_size) return;
        card = stub[seen->drawn++];
        wh_give(plan, on, turn.pile + (plan->extra_is_up ? 0 : plan->own_piles - 1), card, needs);
        if (!plan->extra_is_up) return;
        wh_show(plan, seen, card);
    }
}

WH_INLINE wh_seen wh_deal(const wh_plan *plan, const uint8_t *cards, wh_piles *on, int needs) {
    const uint8_t *stub = cards + plan->told + plan->picked;
    const unsigned board = wh_board_pile(plan);
    wh_seen seen = {plan->face_up, 4 * WH_NO_RANK, 0, 0};
    /* After the board's piles comes one for the up cards of players who folded. */
    for (unsigned pile = 0; pile <= board + plan->board_piles; pile++) {
        on->piles[pile] = plan->start[pile];
        if (needs == WH_ANYTHING) on->held[pile] = plan->held[pile];
    }
    for (const wh_turn *turn = plan->turns, *end = turn + plan->turn_count; turn < end; turn++) {
        if (needs == WH_ANYTHING && seen.drawn + turn->round_size > plan->stub_size) {
            if (seen.drawn < plan->stub_size) wh_give(plan, on, board, stub[seen.drawn++], needs);
            turn += turn->round_size - 1;
            continue;
        }
        unsigned card = needs & WH_UP_CARDS && turn->source != WH_NEXT_CARD ? cards[turn->source] : stub[seen.drawn++];
        wh_give(plan, on, turn->pile, card, needs);
        if (needs & WH_UP_CARDS && turn->effects & WH_FACE_UP) wh_expose(plan, stub, *turn, card, on, &seen, needs);
        if (needs == WH_ANYTHING && turn->effects & WH_NAMES_WILD) seen.naming_card = card;
    }
    return seen;
}

WH_INLINE int wh_is_called_off(const wh_plan *plan, uint64_t face_up) {
    for (unsigned i = 0; i < plan->quota_count; i++) {
        unsigned count = 0;
        for (uint64_t fallen = face_up & plan->quotas[i].cards; fallen; fallen &= fallen - 1) count++;
        if (count < plan->quotas[i].least || count > plan->quotas[i].most) return 1;
    }
    return 0;
}

WH_INLINE wh_hand wh_with_wild_rank(const wh_plan *plan, wh_hand hand, unsigned rank) {
    uint64_t turning = hand.naturals >> rank & UINT64_C(0x0001000100010001);
    hand.naturals ^= turning << rank;
    /* The product gathers each suit's bit into the top four. */
    hand.sum += plan->turning_wild[rank][turning * UINT64_C(0x1000200040008000) >> 60];
    return hand;
}

WH_INLINE unsigned wh_named_rank(const wh_plan *plan, wh_seen seen) {
    return seen.awaits_follower > (unsigned)plan->last_leader_is_wild ? WH_NO_RANK : seen.naming_card >> 2;
}

WH_INLINE unsigned wh_lowest_held(const wh_plan *plan, uint64_t held) {
    uint64_t others = held & ~plan->keys;
    return others && (held & plan->keys || !plan->needs_key) ? wh_first_card(others) >> 2 : WH_NO_RANK;
}

/* A strength, or 0 if the hand does not qualify. */
WH_INLINE uint32_t wh_poker_score(const wh_tables *t, const wh_share *share, wh_hand hand, int needs) {
    const int is_hashed = wh_size(hand) - WH_FEWEST <= WH_MOST_HASHED - WH_FEWEST;
    if (share->scorer == WH_BY_LOW) {
        uint32_t strength = is_hashed ? t->low_strength[wh_low(t, hand)] : wh_low_strength(t, hand);
        return strength & (0u - (strength >= share->least_score));
    }
    if (!is_hashed) return wh_high_strength(t, hand);
    if (!(needs & WH_WILDS) || needs == WH_ANYTHING) return t->high_strength[wh_high(t, hand)];
    /* Wilds make flushes so common that a test for one would mispredict. */
    unsigned unsuited = t->high[wh_slot(t, t->layout[wh_size(hand) - WH_FEWEST], hand)];
    return t->high_strength[wh_max(unsuited, wh_flush(t, hand.naturals, wh_wilds(hand)))];
}

/* Joins each set of the piles that start at `first`, and returns the cards in any of them. */
WH_INLINE uint64_t wh_join_sets(const wh_piles *on, unsigned first, const uint8_t *sets, unsigned count,
                                wh_hand *joined) {
    uint64_t held = 0;
    for (unsigned i = 0; i < count; i++) {
        wh_hand hand = {0, 0};
        for (unsigned set = sets[i]; set; set &= set - 1) {
            unsigned pile = first + wh_top(wh_lowest_bit(set));
            hand = wh_join(hand, on->piles[pile]);
            held |= on->held[pile];
        }
        joined[i] = hand;
    }
    return held;
}

static inline void wh_score_sets(const wh_plan *plan, const wh_piles *on, const wh_share *share, uint32_t *scores) {
    wh_hand own[WH_MOST_SETS], board[WH_MOST_SETS];
    const uint64_t common = wh_join_sets(on, wh_board_pile(plan), share->board_sets, share->board_count, board);
    for (unsigned seat = 0; seat < plan->seats; seat++) {
        uint64_t held = common | wh_join_sets(on, seat * plan->own_piles, share->own_sets, share->own_count, own);
        if (share->scorer == WH_BY_SPADE) {
            uint64_t spades = held & UINT64_C(0x8888888888888);
            scores[seat] = spades ? wh_last_card(spades) : 0;
            continue;
        }
        const unsigned lowest = plan->keys ? wh_lowest_held(plan, held) : WH_NO_RANK;
        uint32_t best = 0;
        for (unsigned i = 0; i < share->own_count; i++)
            for (unsigned j = 0; j < share->board_count; j++) {
                wh_hand hand = wh_join(own[i], board[j]);
                if (plan->keys) hand = wh_with_wild_rank(plan, hand, lowest);
                best = wh_max(best, wh_poker_score(plan->tables, share, hand, WH_ANYTHING));
            }
        scores[seat] = best;
    }
}

typedef uint32_t wh_scores[WH_MOST_SHARES][WH_MOST_SEATS];

WH_INLINE void wh_score(const wh_plan *plan, wh_piles *on, unsigned wild_rank, wh_scores scores, int needs) {
    const unsigned board = wh_board_pile(plan);
    if (needs == WH_ANYTHING) {
        for (unsigned pile = 0; wild_rank != WH_NO_RANK && pile < board + plan->board_piles; pile++)
            if (plan->named_piles >> pile & 1) on->piles[pile] = wh_with_wild_rank(plan, on->piles[pile], wild_rank);
        for (unsigned i = 0; i < plan->share_count; i++) wh_score_sets(plan, on, &plan->shares[i], scores[i]);
        return;
    }
    for (unsigned seat = 0; seat < plan->seats; seat++) {
        wh_hand hand = wh_join(on->piles[seat], on->piles[board]);
        if (needs & WH_UP_CARDS && plan->leaders) hand = wh_with_wild_rank(plan, hand, wild_rank);
        scores[0][seat] = wh_poker_score(plan->tables, &plan->shares[0], hand, needs);
        if (needs & WH_TWO_SHARES) scores[1][seat] = wh_poker_score(plan->tables, &plan->shares[1], hand, needs);
    }
}

/* The best score for a share, and the result of those who hold it. */
typedef struct {
    uint32_t score, result;
} wh_best;

WH_INLINE wh_best wh_best_of(const uint32_t *scores, unsigned seats) {
    wh_best best = {0, 0};
    for (unsigned seat = 0; seat < seats; seat++) {
        best.result = (best.result & (0u - (scores[seat] <= best.score))) + (scores[seat] >= best.score);
        best.score = wh_max(best.score, scores[seat]);
    }
    best.result += best.score == 0;
    return best;
}

WH_INLINE unsigned wh_result(wh_best best, uint32_t score) { return best.result & (0u - (score == best.score)); }

WH_INLINE void wh_settle(const wh_plan *plan, wh_piles *on, wh_seen seen, uint64_t weight, wh_tally *tally,
                         int needs) {
    tally->deals++;
    if (needs & WH_UP_CARDS && wh_is_called_off(plan, seen.face_up)) {
        tally->called_off += weight;
        return;
    }
    wh_scores scores;
    wh_score(plan, on, wh_named_rank(plan, seen), scores, needs);
    const unsigned seats = plan->seats, side = seats + 2;
    const int is_split = needs == WH_ANYTHING ? plan->share_count == 2 : needs & WH_TWO_SHARES;
    const wh_best first = wh_best_of(scores[0], seats), second = wh_best_of(scores[1], is_split ? seats : 0);
    uint64_t *results = tally->results, *kinds = tally->kinds;
    for (unsigned seat = 0; seat < seats; seat++, results += side * side, kinds += WH_MOST_SHARES * WH_KINDS) {
        unsigned other = is_split ? wh_result(second, scores[1][seat]) : 0;
        results[other * side + wh_result(first, scores[0][seat])] += weight;
        kinds[scores[0][seat] >> WH_KIND_AT] += weight;
        if (is_split) kinds[WH_KINDS + (scores[1][seat] >> WH_KIND_AT)] += weight;
    }
}

#endif
