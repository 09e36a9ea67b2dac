/* The usual plan: each seat plays all its cards with the whole board, for high or low.
 *
 * Every card then comes from a fixed place in the deck, and a hand is a row of card numbers, which the
 * evaluator's vector kernel ranks. Extra cards are taken from behind all the others, which changes no chance.
 */
#include <string.h>

#include "odds_batch.h"
#include "values.h"

#define NATURALS ((UINT64_C(1) << WH_NATURALS) - 1)
#define EACH_BYTE UINT64_C(0x0101010101010101)
#define EACH_LANE for (size_t lane = 0; lane < WH_LANES; lane++)
#define THESE_LANES for (size_t lane = first; lane < end; lane++)
#define EACH_TURN for (const wh_turn *turn = plan->turns; turn < plan->turns + plan->turn_count; turn++)
#define EACH_SHARE for (size_t share = 0; share < plan->share_count; share++)

enum { ROW = WH_MOST_HASHED, MOST_HANDS = WH_MOST_SEATS * WH_LANES };

/* Hands that are ranked together. */
typedef struct {
    uint8_t rows[MOST_HANDS][ROW];
    uint64_t wilds[MOST_HANDS];
    uint16_t values[WH_MOST_SHARES][MOST_HANDS];
} hands;

static int has_plain_rules(const wh_plan *plan) {
    int is_plain = plan->own_piles == 1 && plan->board_piles == 1 && !plan->keeps_cards;
    EACH_SHARE is_plain &= plan->shares[share].ranking == WH_HIGH || plan->shares[share].ranking == WH_LOW;
    EACH_TURN {
        is_plain &= !turn->round_size && !(turn->effects & WH_NAMES_WILD);
        if (turn->effects & WH_MAY_EARN)
            is_plain &= plan->most_drawn < plan->stub_size && !(plan->extra_is_up && plan->leaders);
    }
    return is_plain;
}

/* Returns whether the seat's hand fits a row. */
static int find_places(wh_plan *plan, unsigned seat) {
    uint8_t places[WH_DECK + WH_MOST_TURNS] = {0};
    unsigned size = 0;
    for (uint64_t held = plan->held[seat] | plan->held[wh_board_pile(plan)]; held; held &= held - 1)
        places[size++] = (uint8_t)(WH_DECK + wh_lowest_card(held));
    EACH_TURN if (turn->pile == seat || turn->pile == wh_board_pile(plan)) places[size++] = turn->place;
    memcpy(plan->row_places[seat], places, ROW);
    plan->row_sizes[seat] = (uint8_t)size;
    return WH_FEWEST <= size && size <= ROW;
}

void wh_plan_rows(wh_plan *plan) {
    plan->in_rows = has_plain_rules(plan);
    for (unsigned seat = 0; seat < plan->seats && plan->in_rows; seat++) plan->in_rows = find_places(plan, seat);
}

/* Counts the extra cards as drawn. Those that fall face up may earn more. */
WH_INLINE void draw_extra_cards(const wh_plan *plan, wh_deals *deals, size_t first, size_t end) {
    for (unsigned seat = 0; seat < plan->seats; seat++) THESE_LANES deals->drawn[lane] += deals->earned[seat][lane];
    for (unsigned drawn = plan->fewest_drawn; drawn < plan->most_drawn && plan->extra_is_up; drawn++) {
        const uint8_t *cards = deals->cards[plan->told + plan->picked + drawn];
        if (plan->quota_count) THESE_LANES deals->face_up[lane] |= (uint64_t)(drawn < deals->drawn[lane]) << cards[lane];
        THESE_LANES deals->drawn[lane] += (drawn < deals->drawn[lane]) & plan->earns[cards[lane]];
    }
}

void wh_deal_rows(const wh_plan *__restrict plan, wh_deals *__restrict deals, size_t first, size_t end) {
    const int has_extras = plan->fewest_drawn < plan->most_drawn;
    THESE_LANES deals->drawn[lane] = (uint8_t)plan->fewest_drawn;
    for (unsigned seat = 0; seat < plan->seats && has_extras; seat++) THESE_LANES deals->earned[seat][lane] = 0;
    EACH_TURN {
        const uint8_t *cards = deals->cards[turn->place];
        if (turn->effects & WH_FACE_UP) wh_show(plan, deals, first, end, cards);
        if (turn->effects & WH_MAY_EARN && has_extras)
            THESE_LANES deals->earned[turn->pile][lane] += plan->earns[cards[lane]];
    }
    if (has_extras) draw_extra_cards(plan, deals, first, end);
}

/* Compilers see a transposition in this. */
WH_WIDE void fill_rows(uint8_t (*__restrict rows)[ROW], const wh_deals *__restrict deals, const uint8_t *places) {
    const uint8_t *columns[ROW];
    UNROLLED for (size_t i = 0; i < ROW; i++) columns[i] = deals->cards[places[i]];
    EACH_LANE UNROLLED for (size_t i = 0; i < ROW; i++) rows[lane][i] = columns[i][lane];
}

/* Ranks the hands from `first` up to `end`, which are of one size. */
static void rank_hands(const wh_plan *plan, hands *all, size_t first, size_t end, size_t size) {
    uint8_t packed[MOST_HANDS * ROW + WH_PADDING];
    wh_batch batch = {all->rows[first], end - first, size, 0, WH_HIGH, plan->wild_mask, NULL, NULL};
    if (plan->leaders) batch.wild_masks = (const uint8_t *)&all->wilds[first];
    if (size < ROW) {
        uint8_t *row = packed;
        for (size_t at = first; at < end; at += WH_LANES)
            UNROLLED EACH_LANE memcpy(row, all->rows[at + lane], ROW), row += size;
        batch.hands = packed;
    }
    EACH_SHARE {
        batch.ranking = plan->shares[share].ranking, batch.values = &all->values[share][first];
        plan->evaluate(batch);
    }
}

/* Takes a hand's extra cards from this place on, and returns the place after them. */
static size_t rank_alone(const wh_plan *plan, const wh_deals *deals, hands *all, size_t at, size_t place) {
    const size_t seat = at / WH_LANES, lane = at % WH_LANES;
    const uint64_t wilds = plan->wild_mask | (plan->leaders ? all->wilds[at] : 0);
    wh_hand hand = {0, 0};
    for (size_t i = 0; i < plan->row_sizes[seat]; i++)
        hand = wh_join(hand, wh_card(plan->tables, all->rows[at][i], wilds));
    for (size_t end = place + deals->earned[seat][lane]; place < end; place++) {
        hand = wh_join(hand, wh_card(plan->tables, deals->cards[place][lane], wilds));
        end += plan->extra_is_up & plan->earns[deals->cards[place][lane]];
    }
    EACH_SHARE all->values[share][at] = (uint16_t)wh_value(plan->tables, plan->shares[share].ranking, hand);
    return place;
}

/* The set of lanes whose count is not 0. */
WH_INLINE uint64_t lanes_with(const uint8_t *counts) {
    uint64_t lanes = 0;
    for (size_t first = 0; first < WH_LANES; first += 8) {
        uint64_t eight = 0;
        UNROLLED for (size_t i = 0; i < 8; i++) eight |= (uint64_t)counts[first + i] << 8 * i;
        /* Any count carries into the top bit of its byte, and the product gathers those bits. */
        lanes |= ((eight + 0x7F * EACH_BYTE) & 0x80 * EACH_BYTE) * UINT64_C(0x0002040810204081) >> 56 << first;
    }
    return lanes;
}

/* Ranks again the hands that earned cards. Most of them then just fill a row. */
static void add_extra_cards(const wh_plan *plan, const wh_deals *deals, hands *all) {
    uint16_t whose[MOST_HANDS];
    uint8_t next_place[WH_LANES];
    size_t filled = 0;
    hands longer;
    memset(next_place, (int)(plan->told + plan->picked + plan->fewest_drawn), WH_LANES);
    for (size_t seat = 0; seat < plan->seats; seat++)
        for (uint64_t lanes = lanes_with(deals->earned[seat]); lanes; lanes &= lanes - 1) {
            const size_t lane = wh_lowest_card(lanes), at = seat * WH_LANES + lane;
            const uint8_t card = deals->cards[next_place[lane]][lane];
            const unsigned earned = deals->earned[seat][lane] + (plan->extra_is_up & plan->earns[card]);
            if (earned > 1 || plan->row_sizes[seat] != ROW - 1) {
                next_place[lane] = (uint8_t)rank_alone(plan, deals, all, at, next_place[lane]);
                continue;
            }
            next_place[lane]++;
            memcpy(longer.rows[filled], all->rows[at], ROW);
            longer.rows[filled][ROW - 1] = card;
            if (plan->leaders) longer.wilds[filled] = all->wilds[at];
            whose[filled++] = (uint16_t)at;
        }
    if (!filled) return;
    size_t count = filled;
    for (; count % WH_WHOLE_VECTOR; count++) /* Whole vectors are quicker than a tail. */
        memcpy(longer.rows[count], longer.rows[0], ROW), longer.wilds[count] = 0;
    rank_hands(plan, &longer, 0, count, ROW);
    EACH_SHARE for (size_t i = 0; i < filled; i++) all->values[share][whose[i]] = longer.values[share][i];
}

void wh_score_rows(const wh_plan *plan, const wh_deals *deals, wh_scores (*by_share)[WH_MOST_SEATS]) {
    const size_t seats = plan->seats;
    hands all;
    if (plan->leaders) {
        EACH_LANE all.wilds[lane] = UINT64_C(15) << 4 * wh_named_rank(plan, deals, lane) & NATURALS;
        for (size_t seat = 1; seat < seats; seat++) EACH_LANE all.wilds[seat * WH_LANES + lane] = all.wilds[lane];
    }
    for (size_t seat = 0, first = 0; seat < seats; seat++) {
        fill_rows(&all.rows[seat * WH_LANES], deals, plan->row_places[seat]);
        if (seat + 1 < seats && plan->row_sizes[seat + 1] == plan->row_sizes[seat]) continue;
        rank_hands(plan, &all, first * WH_LANES, (seat + 1) * WH_LANES, plan->row_sizes[seat]);
        first = seat + 1;
    }
    if (plan->fewest_drawn < plan->most_drawn) add_extra_cards(plan, deals, &all);
    EACH_SHARE {
        const uint32_t *strengths = plan->tables->rankings[plan->shares[share].ranking].strengths;
        const int32_t least = (int32_t)plan->shares[share].least_score;
        for (size_t seat = 0; seat < seats; seat++) {
            int32_t *scores = by_share[share][seat];
            EACH_LANE scores[lane] = (int32_t)strengths[all.values[share][seat * WH_LANES + lane]];
            if (least) EACH_LANE scores[lane] = scores[lane] >= least ? scores[lane] : 0;
        }
    }
}
