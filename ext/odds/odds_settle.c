/* The cards speak, and the tally counts who won what. */
#include <string.h>

#include "odds_batch.h"

#define EACH_LANE for (size_t lane = 0; lane < lanes; lane++)
#define ALL_LANES for (size_t lane = 0; lane < WH_LANES; lane++)
#define SPADES UINT64_C(0x8888888888888)

typedef wh_hand hands[WH_LANES];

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
    EACH_LANE ranks[lane] = (uint8_t)wh_named_rank(plan, deals, lane);
    for (uint64_t piles = plan->named_piles; piles; piles &= piles - 1) {
        wh_hand *pile = deals->piles[wh_lowest_card(piles)];
        EACH_LANE pile[lane] = with_wild_rank(plan, pile[lane], ranks[lane]);
    }
}

WH_INLINE unsigned lowest_held(const wh_plan *plan, uint64_t held) {
    uint64_t others = held & ~plan->keys;
    return others && (held & plan->keys || !plan->needs_key) ? wh_lowest_card(others) >> 2 : WH_NO_RANK;
}

/* A set of the piles that start at `first`, as one. It is put in `room` unless it is a single pile. */
WH_INLINE const wh_hand *joined(const wh_deals *deals, size_t lanes, unsigned first, unsigned set,
                                hands room) {
    const wh_hand *so_far = deals->piles[first + wh_lowest_card(set)];
    while (set &= set - 1) {
        const wh_hand *pile = deals->piles[first + wh_lowest_card(set)];
        EACH_LANE room[lane] = wh_join(so_far[lane], pile[lane]);
        so_far = room;
    }
    return so_far;
}

WH_INLINE void add_cards(const wh_deals *deals, size_t lanes, unsigned first, unsigned set, uint64_t *held) {
    for (; set; set &= set - 1) EACH_LANE held[lane] |= deals->held[first + wh_lowest_card(set)][lane];
}

WH_INLINE size_t slot(const wh_tables *t, wh_hand hand) {
    return wh_slot(t, t->layout[wh_size(hand) - WH_FEWEST], hand);
}

/* Hands of other sizes are rare, and kept out of the loops. */
static uint32_t unhashed(const wh_tables *t, wh_hand hand, int low) {
    return low ? wh_low_strength(t, hand) : wh_high_strength(t, hand);
}

/* First by ranks alone, with no branch, and then the few lanes for which that will not do. */
static void score_highs(const wh_tables *__restrict t, size_t lanes, const wh_hand *__restrict own,
                        const wh_hand *__restrict common, int32_t *__restrict best) {
    const uint32_t *strengths = t->rankings[WH_HIGH].strengths;
    uint32_t slots[WH_LANES], found[WH_LANES];
    uint8_t others[WH_LANES];
    size_t count = 0;
    EACH_LANE {
        const wh_hand hand = {0, own[lane].sum + common[lane].sum};
        slots[lane] = (uint32_t)wh_slot(t, t->layout[(hand.sum - WH_FEWEST) % 4], hand);
        others[count] = (uint8_t)lane;
        count += wh_has_flush(hand) | !wh_is_hashed(hand);
    }
    EACH_LANE found[lane] = t->high[slots[lane]];
    EACH_LANE found[lane] = strengths[found[lane]];
    while (count--) {
        const size_t lane = others[count];
        const wh_hand hand = wh_join(own[lane], common[lane]);
        found[lane] = wh_is_hashed(hand) ? wh_max(found[lane], strengths[wh_flush(t, hand.naturals, wh_wilds(hand))])
                                         : unhashed(t, hand, 0);
    }
    EACH_LANE best[lane] = best[lane] > (int32_t)found[lane] ? best[lane] : (int32_t)found[lane];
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
                        const hands common, wh_scores best) {
    const wh_tables *t = plan->tables;
    const uint32_t least = share->least_score;
    if (share->ranking == WH_LOW) KEEP_THE_BEST(if_enough(low(t, hand), least))
    else if (share->ranking != WH_HIGH || least)
        KEEP_THE_BEST(if_enough(wh_hand_strength(t, share->ranking, hand), least))
    else score_highs(t, lanes, own, common, best);
}

/* For the rules that look at which cards a seat really holds. They have one set of piles a side. */
static void score_cards(const wh_plan *plan, const wh_deals *deals, size_t lanes, const wh_share *share,
                        unsigned first_pile, const hands common, wh_scores best) {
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

/* Whether each set is of `size` piles that end with one card. With `dealt`, that may be still to come. */
static int are_single_cards(const wh_plan *plan, unsigned first, const uint8_t *sets, unsigned count,
                            unsigned size, unsigned dealt) {
    for (unsigned i = 0; i < count; i++) {
        if (wh_count(sets[i]) != size) return 0;
        for (unsigned set = sets[i]; set; set &= set - 1) {
            const unsigned pile = first + wh_lowest_card(set);
            const unsigned to_come = plan->sources_end[pile] - (pile ? plan->sources_end[pile - 1] : 0);
            if (to_come > dealt || wh_size(plan->start[pile]) + to_come != 1) return 0;
        }
    }
    return 1;
}

static void table_seat(const wh_plan *plan, const wh_share *share, unsigned seat, int32_t *by_triple) {
    const wh_tables *t = plan->tables;
    const wh_hand *piles = plan->start + seat * plan->own_piles;
    const uint16_t *values = share->ranking == WH_LOW ? t->low : t->high;
    for (unsigned at = 0; at < WH_TRIPLES; at++) {
        const uint64_t sum = t->steps[at % 13 * 4].sum + t->steps[at / 13 % 13 * 4].sum + t->steps[at / 169 * 4].sum;
        unsigned best = 0;
        for (const uint8_t *set = share->own_sets; set < share->own_sets + share->own_count; set++) {
            const wh_hand hand = {0, sum + piles[wh_lowest_card(*set)].sum + piles[wh_last_card(*set)].sum};
            best = wh_max(best, values[slot(t, hand)]);
        }
        by_triple[at] = (int32_t)if_enough(t->rankings[share->ranking].strengths[best], share->least_score);
    }
}

void wh_table_triples(wh_plan *plan) {
    uint64_t cards = plan->wild_mask ? WH_JOKERS : 0;
    for (unsigned at = 0; at < plan->deck_size; at++) cards |= UINT64_C(1) << plan->cards[at];
    for (unsigned pile = 0; pile < WH_MOST_PILES; pile++) cards |= plan->held[pile];
    if (cards & WH_JOKERS || !plan->only_falls || plan->named_piles || plan->most_drawn < 3) return;
    for (unsigned i = 0; i < plan->share_count; i++) {
        const wh_share *share = &plan->shares[i];
        if (share->ranking != WH_HIGH && share->ranking != WH_LOW) continue;
        if (!are_single_cards(plan, wh_board_pile(plan), share->board_sets, share->board_count, 3, 1)) continue;
        for (unsigned seat = 0; seat < plan->seats && seat < WH_TABLED_SEATS; seat++) {
            if (!are_single_cards(plan, seat * plan->own_piles, share->own_sets, share->own_count, 2, 0)) continue;
            table_seat(plan, share, seat, plan->by_triple[i][seat]);
            plan->tabled_seats[i] |= 1u << seat;
        }
    }
}

/* Only three cards of one suit can make a flush, so only those are played with each pair of a seat's cards. */
static void score_by_triples(const wh_plan *plan, const wh_deals *deals, size_t lanes, const wh_share *share,
                             wh_scores *by_seat) {
    const wh_tables *t = plan->tables;
    const size_t number = share - plan->shares;
    const hands *board = deals->piles + wh_board_pile(plan);
    uint16_t ranks[8][WH_LANES], suits[8][WH_LANES], triples[WH_MOST_SETS][WH_LANES];
    struct { uint8_t lane, suit; uint16_t ranks; } suited[WH_MOST_SETS * WH_LANES + 1];
    size_t count = 0;
    for (unsigned pile = 0; pile < plan->board_piles; pile++) EACH_LANE {
        const unsigned bit = wh_lowest_card(board[pile][lane].naturals);
        ranks[pile][lane] = bit % 16, suits[pile][lane] = (uint16_t)(bit / 16);
    }
    for (unsigned j = 0; j < share->board_count; j++) {
        const unsigned set = share->board_sets[j], a = wh_lowest_card(set), c = wh_last_card(set);
        const unsigned b = wh_lowest_card(set & (set - 1));
        EACH_LANE triples[j][lane] = (uint16_t)(169 * ranks[a][lane] + 13 * ranks[b][lane] + ranks[c][lane]);
        if (share->ranking == WH_HIGH) EACH_LANE {
            if ((suits[a][lane] ^ suits[b][lane]) | (suits[a][lane] ^ suits[c][lane])) continue;
            suited[count].lane = (uint8_t)lane, suited[count].suit = (uint8_t)suits[a][lane];
            suited[count++].ranks = (uint16_t)(1u << ranks[a][lane] | 1u << ranks[b][lane] | 1u << ranks[c][lane]);
        }
    }
    for (uint64_t seats = plan->tabled_seats[number]; seats; seats &= seats - 1) {
        const unsigned seat = wh_lowest_card(seats);
        const int32_t *by_triple = plan->by_triple[number][seat];
        const wh_hand *piles = plan->start + seat * plan->own_piles;
        int32_t *__restrict best = by_seat[seat];
        for (unsigned j = 0; j < share->board_count; j++)
            EACH_LANE best[lane] = wh_max(best[lane], by_triple[triples[j][lane]]);
        for (const uint8_t *set = share->own_sets; set < share->own_sets + share->own_count; set++) {
            const uint64_t one = piles[wh_lowest_card(*set)].naturals, other = piles[wh_last_card(*set)].naturals;
            if (wh_lowest_card(one) / 16 != wh_lowest_card(other) / 16) continue;
            for (size_t i = 0; i < count; i++) {
                const unsigned held = ((one | other) >> 16 * suited[i].suit & WH_ALL_RANKS) | suited[i].ranks;
                const uint32_t flush = t->rankings[WH_HIGH].strengths[t->flush[0][held]];
                best[suited[i].lane] = wh_max(best[suited[i].lane], if_enough(flush, share->least_score));
            }
        }
    }
}

static void score_share(const wh_plan *plan, const wh_deals *deals, size_t lanes, const wh_share *share,
                        wh_scores *by_seat) {
    hands board_room[WH_MOST_SETS], own_room;
    const wh_hand *boards[WH_MOST_SETS] = {0};
    const uint32_t tabled = plan->tabled_seats[share - plan->shares];
    memset(by_seat, 0, plan->seats * sizeof(wh_scores));
    if (tabled) score_by_triples(plan, deals, lanes, share, by_seat);
    if (wh_count(tabled) == plan->seats) return;
    for (unsigned j = 0; j < share->board_count && share->board_sets[j]; j++)
        boards[j] = joined(deals, lanes, wh_board_pile(plan), share->board_sets[j], board_room[j]);
    for (unsigned seat = 0; seat < plan->seats; seat++) {
        if (tabled >> seat & 1) continue;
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
WH_WIDE void find_results(unsigned seats, const wh_scores *__restrict by_seat, wh_scores *__restrict results) {
    wh_scores best = {0}, winners = {0};
    for (unsigned seat = 0; seat < seats; seat++)
        ALL_LANES best[lane] = by_seat[seat][lane] > best[lane] ? by_seat[seat][lane] : best[lane];
    for (unsigned seat = 0; seat < seats; seat++) ALL_LANES winners[lane] += by_seat[seat][lane] == best[lane];
    ALL_LANES winners[lane] += best[lane] == 0;
    for (unsigned seat = 0; seat < seats; seat++)
        ALL_LANES results[seat][lane] = winners[lane] & -(by_seat[seat][lane] == best[lane]);
}

WH_INLINE void add_weights(wh_parts *counts, const wh_scores cells, unsigned shift, const uint64_t *weights) {
    for (size_t lane = 0; lane < WH_LANES; lane += WH_PARTS)
        UNROLLED for (size_t part = 0; part < WH_PARTS; part++)
            counts[(uint32_t)cells[lane + part] >> shift][part] += weights[lane + part];
}

void wh_settle(const wh_plan *plan, wh_deals *deals, size_t lanes, wh_tally *tally) {
    const size_t seats = plan->seats, side = seats + 2;
    wh_scores by_seat[WH_MOST_SHARES][WH_MOST_SEATS], results[WH_MOST_SHARES][WH_MOST_SEATS];
    tally->deals += lanes;
    for (size_t lane = lanes; lane < WH_LANES; lane++) deals->weight[lane] = 0;
    call_off(plan, deals, lanes, tally);
    if (plan->in_rows) wh_score_rows(plan, deals, by_seat);
    else if (plan->named_piles) turn_the_named_rank_wild(plan, deals, lanes);
    for (unsigned i = 0; i < plan->share_count; i++) {
        if (!plan->in_rows) score_share(plan, deals, lanes, &plan->shares[i], by_seat[i]);
        find_results(plan->seats, (const wh_scores *)by_seat[i], results[i]);
    }
    const int is_split = plan->share_count == 2;
    if (plan->may_go_unwon) EACH_LANE {
        if (results[0][0][lane] <= (int)seats || results[is_split][0][lane] <= (int)seats) continue;
        tally->called_off += deals->weight[lane];
        deals->weight[lane] = 0;
    }
    for (size_t seat = 0; seat < seats; seat++) {
        int32_t *cells = results[0][seat];
        if (is_split) ALL_LANES cells[lane] += (int16_t)results[1][seat][lane] * (int16_t)side;
        add_weights(tally->results + seat * side * side, cells, 0, deals->weight);
        wh_parts *kinds = tally->kinds + seat * WH_MOST_SHARES * WH_KINDS;
        for (unsigned i = 0; i < plan->share_count; i++)
            add_weights(kinds + i * WH_KINDS, by_seat[i][seat], WH_KIND_AT, deals->weight);
    }
}
