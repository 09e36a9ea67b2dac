/* The cards go out, turn by turn, as the table would deal them. */
#include <string.h>

#include "odds_batch.h"

static void list_sources(wh_plan *plan) {
    unsigned count = 0, next = plan->told + plan->picked;
    plan->only_falls = !plan->keeps_cards;
    for (wh_turn *turn = plan->turns; turn < plan->turns + plan->turn_count; turn++) {
        turn->place = (uint8_t)(turn->source == WH_NEXT_CARD ? next++ : turn->source);
        plan->only_falls &= !turn->effects && !turn->round_size;
    }
    for (unsigned pile = 0; pile < WH_MOST_PILES; pile++) {
        for (const wh_turn *turn = plan->turns; turn < plan->turns + plan->turn_count; turn++)
            if (turn->pile == pile) plan->sources[count++] = turn->place;
        plan->sources_end[pile] = (uint8_t)count;
    }
}

void wh_prepare(wh_plan *plan, const wh_tables *tables, wh_evaluator evaluate) {
    plan->tables = tables, plan->evaluate = evaluate;
    plan->keeps_cards = plan->keys != 0;
    plan->may_go_unwon = 1;
    for (const wh_share *share = plan->shares; share < plan->shares + plan->share_count; share++) {
        plan->keeps_cards |= share->ranking == WH_BY_SPADE;
        plan->may_go_unwon &= share->ranking == WH_BY_SPADE || share->least_score;
    }
    for (unsigned card = 0; card < WH_DECK; card++) {
        plan->steps[card] = wh_card(tables, card, plan->wild_mask);
        plan->earns[card] = plan->earners >> card & 1;
    }
    memset(plan->start, 0, sizeof plan->start);
    for (unsigned pile = 0; pile < WH_MOST_PILES; pile++)
        for (uint64_t held = plan->held[pile]; held; held &= held - 1)
            plan->start[pile] = wh_join(plan->start[pile], plan->steps[wh_lowest_card(held)]);
    memset(plan->turning_wild, 0, sizeof plan->turning_wild);
    const uint64_t wild = tables->steps[WH_ANY_WILD].sum;
    for (unsigned card = 0; card < WH_NATURALS; card++)
        for (unsigned suits = 0; suits < 16; suits++)
            if (suits >> card % 4 & 1) plan->turning_wild[card / 4][suits] += wild - tables->steps[card].sum;
    list_sources(plan);
    wh_table_triples(plan);
    wh_plan_rows(plan);
}

void wh_lay_out(const wh_plan *plan, wh_deals *deals) {
    for (unsigned place = 0; place < WH_DECK; place++) {
        memset(deals->cards[place], plan->cards[place], WH_LANES);
        memset(deals->cards[WH_DECK + place], (int)place, WH_LANES);
    }
    wh_deal(plan, deals, 0, WH_LANES);
}

WH_INLINE unsigned draw(const wh_plan *plan, wh_deals *deals, size_t lane) {
    return deals->cards[plan->told + plan->picked + deals->drawn[lane]++][lane];
}

WH_INLINE void give(const wh_plan *plan, wh_deals *deals, size_t lane, size_t pile, unsigned card) {
    deals->piles[pile][lane] = wh_join(deals->piles[pile][lane], plan->steps[card]);
    if (plan->keeps_cards) deals->held[pile][lane] |= UINT64_C(1) << card;
}

/* Deals what an up card earns. A seat's last pile is the one for down cards. */
static void give_extra_cards(const wh_plan *plan, wh_deals *deals, size_t lane, wh_turn turn) {
    while (deals->drawn[lane] + (unsigned)turn.reserved < plan->stub_size) {
        uint8_t cards[WH_LANES];
        const unsigned card = cards[lane] = (uint8_t)draw(plan, deals, lane);
        give(plan, deals, lane, turn.pile + (plan->extra_is_up ? 0 : plan->own_piles - 1), card);
        if (!plan->extra_is_up) return;
        wh_show(plan, deals, lane, lane + 1, cards);
        if (!plan->earns[card]) return;
    }
}

#define EACH_LANE for (size_t lane = first; lane < end; lane++)

WH_INLINE void play_turn(const wh_plan *plan, wh_deals *deals, size_t first, size_t end, wh_turn turn) {
    uint8_t cards[WH_LANES];
    if (turn.source == WH_NEXT_CARD) {
        EACH_LANE give(plan, deals, lane, turn.pile, cards[lane] = (uint8_t)draw(plan, deals, lane));
    } else {
        EACH_LANE give(plan, deals, lane, turn.pile, cards[lane] = deals->cards[turn.source][lane]);
    }
    if (turn.effects & WH_NAMES_WILD) EACH_LANE deals->naming_card[lane] = cards[lane];
    if (!(turn.effects & WH_FACE_UP)) return;
    wh_show(plan, deals, first, end, cards);
    if (!(turn.effects & WH_MAY_EARN)) return;
    /* The lanes are listed first because a branch on each card would mispredict. */
    uint8_t earning[WH_LANES];
    size_t count = 0;
    EACH_LANE {
        earning[count] = (uint8_t)lane;
        count += plan->earns[cards[lane]];
    }
    while (count--) give_extra_cards(plan, deals, earning[count], turn);
}

static void play_turns(const wh_plan *__restrict plan, wh_deals *__restrict deals, size_t first, size_t end,
                       const wh_turn *turns, size_t count) {
    for (size_t i = 0; i < count; i++) play_turn(plan, deals, first, end, turns[i]);
}

/* Lanes with cards enough for the round play it together, and each other lane gets a common card. */
static void play_round(const wh_plan *plan, wh_deals *deals, size_t first, size_t end, const wh_turn *turns) {
    size_t from = first;
    EACH_LANE {
        if (deals->drawn[lane] + (unsigned)turns->round_size <= plan->stub_size) continue;
        if (from < lane) play_turns(plan, deals, from, lane, turns, turns->round_size);
        from = lane + 1;
        if (deals->drawn[lane] < plan->stub_size)
            give(plan, deals, lane, wh_board_pile(plan), draw(plan, deals, lane));
    }
    play_turns(plan, deals, from, end, turns, turns->round_size);
}

WH_INLINE void fill_pile(const wh_plan *__restrict plan, wh_deals *__restrict deals, size_t first, size_t end,
                         size_t pile, const uint8_t *sources, size_t count) {
    EACH_LANE {
        wh_hand hand = plan->start[pile];
        for (size_t i = 0; i < count; i++) hand = wh_join(hand, plan->steps[deals->cards[sources[i]][lane]]);
        deals->piles[pile][lane] = hand;
    }
}

/* The usual counts have loops of their own, which are unrolled. */
static void fill_piles(const wh_plan *__restrict plan, wh_deals *__restrict deals, size_t first, size_t end) {
    for (size_t pile = 0, from = 0; pile < wh_board_pile(plan) + plan->board_piles; pile++) {
        const uint8_t *sources = plan->sources + from;
        const size_t count = plan->sources_end[pile] - from;
        from += count;
        switch (count) {
            case 0: fill_pile(plan, deals, first, end, pile, sources, 0); break;
            case 1: fill_pile(plan, deals, first, end, pile, sources, 1); break;
            case 2: fill_pile(plan, deals, first, end, pile, sources, 2); break;
            case 4: fill_pile(plan, deals, first, end, pile, sources, 4); break;
            case 5: fill_pile(plan, deals, first, end, pile, sources, 5); break;
            default: fill_pile(plan, deals, first, end, pile, sources, count);
        }
    }
}

void wh_deal(const wh_plan *plan, wh_deals *deals, size_t first, size_t end) {
    EACH_LANE {
        deals->face_up[lane] = plan->face_up;
        deals->naming_card[lane] = 4 * WH_NO_RANK;
        deals->drawn[lane] = deals->awaits_follower[lane] = 0;
    }
    if (plan->in_rows) {
        wh_deal_rows(plan, deals, first, end);
        return;
    }
    if (plan->only_falls) {
        fill_piles(plan, deals, first, end);
        return;
    }
    /* After the board's piles comes one for the up cards of players who folded. */
    for (size_t pile = 0; pile <= wh_board_pile(plan) + plan->board_piles; pile++) {
        const wh_hand start = plan->start[pile];
        EACH_LANE deals->piles[pile][lane] = start;
        if (plan->keeps_cards) EACH_LANE deals->held[pile][lane] = plan->held[pile];
    }
    for (const wh_turn *turn = plan->turns, *last = turn + plan->turn_count; turn < last;) {
        if (turn->round_size) play_round(plan, deals, first, end, turn);
        else play_turns(plan, deals, first, end, turn, 1);
        turn += turn->round_size ? turn->round_size : 1;
    }
}
