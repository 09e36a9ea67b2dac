/* A flat plan for the rest of a deal, and the counts that playing it out many times gives.
 *
 * Cards go onto piles. Each live seat has `own_piles` of them, and the board's come after the seats'. Most
 * games need one pile a seat; more are for rules that tell a player's cards apart.
 */
#ifndef WH_ODDS_PLAN_H
#define WH_ODDS_PLAN_H

#include "batch.h"
#include "strength.h"

enum {
    WH_MOST_SEATS = 26,
    WH_MOST_PILES = 64,
    WH_MOST_TURNS = 96,
    WH_MOST_SHARES = 2,
    WH_MOST_SETS = 15,
    WH_MOST_QUOTAS = 4,
    WH_KINDS = 16 * WH_SHAPES, /* A score's kind is its first two digits: see strength.h. */
    WH_KIND_AT = 16,
    WH_NEXT_CARD = 255,
    WH_TABLED_SEATS = 10,
    WH_TRIPLES = 13 * 13 * 13,
    WH_PARTS = 4 /* A count is kept in parts, so that one deal need not wait for the last to be added. */
};

/* What a turn's card may bring about. */
enum { WH_FACE_UP = 1, WH_MAY_EARN = 2, WH_NAMES_WILD = 4 };

/* One card onto one pile. */
typedef struct {
    uint8_t pile;
    uint8_t source; /* A place in the plan's `cards`, or WH_NEXT_CARD. */
    uint8_t effects;
    uint8_t reserved;   /* Cards owed to others, which no extra card may use up. */
    uint8_t round_size; /* If not 0, this many turns give way to one common card when the deck is short. */
    uint8_t place;      /* Filled by wh_prepare: where its card lies, if no card before it is an extra one. */
} wh_turn;

enum { WH_BY_SPADE = WH_RANKINGS }; /* In place of a ranking. */

/* A hand for a share is any set of a seat's piles with any set of the board's. Sets are bit masks. */
typedef struct {
    unsigned ranking, own_count, board_count;
    uint32_t least_score;
    uint8_t own_sets[WH_MOST_SETS], board_sets[WH_MOST_SETS];
} wh_share;

/* A deal is called off if `count` of these cards fall face up or, with `must_fall`, unless they do. */
typedef struct {
    uint64_t cards;
    unsigned count;
    int must_fall;
} wh_quota;

typedef struct {
    /* The deck: `told` cards that turns name, then the unseen ones. In a deal, `picked` cards with only a rank
     * told come first of those, and then the stub. */
    uint8_t cards[WH_DECK];
    unsigned told, picked, deck_size;
    unsigned stub_size; /* Less than the rest of the deck if unseen cards are out of play. */
    unsigned fewest_drawn, most_drawn; /* From the stub, in one deal. */
    uint8_t picked_ranks[WH_DECK];
    uint8_t run_left[WH_DECK]; /* By place: how many of the next cards could change places with this one. */

    unsigned seats, own_piles, board_piles, turn_count, share_count, quota_count;
    uint64_t held[WH_MOST_PILES]; /* The cards that each pile starts with. */
    uint64_t face_up;
    wh_turn turns[WH_MOST_TURNS];
    wh_share shares[WH_MOST_SHARES];
    wh_quota quotas[WH_MOST_QUOTAS];

    uint64_t wild_mask;
    uint64_t earners; /* Up cards that earn another. */
    int extra_is_up;
    uint64_t leaders; /* A whole rank. The up card after the latest of them names a wild rank. */
    int last_leader_is_wild; /* If nothing follows it, it names its own rank. */
    uint64_t named_piles; /* The piles on which a named rank is wild. */
    uint64_t keys;        /* If not 0, the lowest other rank that a seat holds is wild for it. */
    int needs_key;

    /* Filled by wh_prepare. */
    const wh_tables *tables;
    wh_evaluator evaluate;
    uint8_t earns[WH_DECK]; /* By card: whether it is among the earners. */
    int keeps_cards;
    int may_go_unwon; /* A deal in which nobody qualifies for any share counts as called off. */
    int in_rows; /* See odds_rows.c. */
    uint8_t row_sizes[WH_MOST_SEATS], row_places[WH_MOST_SEATS][WH_MOST_HASHED];
    /* If cards only fall, and set nothing off: the places in `cards` from which each pile gets its own. */
    int only_falls;
    uint8_t sources[WH_MOST_TURNS], sources_end[WH_MOST_PILES];
    /* For known hands that play two cards with three of the board: the best score by their ranks alone. */
    uint32_t tabled_seats[WH_MOST_SHARES];
    int32_t by_triple[WH_MOST_SHARES][WH_TABLED_SEATS][WH_TRIPLES];
    wh_hand steps[WH_DECK], start[WH_MOST_PILES];
    uint64_t turning_wild[WH_ACE + 2][16]; /* By rank and set of suits: what that adds to a hand's sum. */
} wh_plan;

typedef uint64_t wh_parts[WH_PARTS];

/* Weights of deals. A seat's result for a share is the number of its winners if the seat is one of them,
 * 0 if it is not, and seats + 1 if nobody qualified.
 */
typedef struct {
    uint64_t deals, called_off;
    wh_parts *results; /* [seats][seats + 2][seats + 2], by second share and then first. */
    wh_parts *kinds;   /* [seats][WH_MOST_SHARES][WH_KINDS] */
} wh_tally;

void wh_prepare(wh_plan *plan, const wh_tables *tables, wh_evaluator evaluate);

/* Plays random deals that depend on nothing but the seed and the block. */
void wh_sample(const wh_plan *plan, uint64_t seed, uint32_t block, uint32_t count, wh_tally *tally);

/* Plays every deal whose first unknown card is `first`. With no unknown card, the one deal is under 0. */
void wh_enumerate(const wh_plan *plan, unsigned first, wh_tally *tally);

/* How many deals wh_enumerate plays in all, counting no further than `most` + 1. */
uint64_t wh_count_deals(const wh_plan *plan, uint64_t most);

#endif
