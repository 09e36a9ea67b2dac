/* Exact counts for the plainest flop game: two cards each, five in common, the best high hand, and nothing wild. */
#ifndef WH_ODDS_FLOP_GAME_H
#define WH_ODDS_FLOP_GAME_H

#include "strength.h"

enum { WH_FLOP_GAME_SEATS = 10, WH_FLOP_GAME_HANDS = 1326, WH_FLOP_GAME_CATEGORIES = 10, WH_FULL_BOARD = 5 };

/* The weights of the deals in which a hand is played, wins alone, and wins or ties. */
typedef struct {
    uint64_t played, won, unbeaten;
} wh_record;

typedef struct {
    const wh_tables *tables;
    uint64_t board, stock; /* The stock is all but the board and the dead cards. */
    uint64_t by_winners[1 << WH_FLOP_GAME_SEATS];
    wh_record by_category[WH_FLOP_GAME_SEATS][WH_FLOP_GAME_CATEGORIES];
    uint64_t with_a_flush[1 << 14]; /* By the slot of a board's ranks. All zero between calls. */

    /* For a duel: every hand of either range, with its weight in each. */
    unsigned hand_count;
    uint8_t hands[WH_FLOP_GAME_HANDS][2];
    uint64_t weights[WH_FLOP_GAME_HANDS][2];
    wh_record by_hand[WH_FLOP_GAME_HANDS]; /* The first player's. */
} wh_flop_game;

/* Counts every board for these hands, in `by_winners` and as played in `by_category`. */
void wh_every_board(wh_flop_game *game, const uint64_t *hands, unsigned seats, uint64_t weight);

/* Counts every pair of hands on each board whose lowest new card is `first`, in `by_hand` and `by_category`.
 * A full board is under 0. If `suits_are_alike`, one board stands for all that differ from it only in suits.
 */
void wh_duel(wh_flop_game *game, unsigned first, int suits_are_alike);

#endif
