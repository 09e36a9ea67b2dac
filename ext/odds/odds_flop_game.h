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
    uint64_t weights[2][WH_FLOP_GAME_HANDS];
    wh_record by_hand[WH_FLOP_GAME_HANDS]; /* The first player's. */
} wh_flop_game;

/* Counts every board for these hands, in `by_winners` and as played in `by_category`. */
void wh_every_board(wh_flop_game *game, const uint64_t *hands, unsigned seats, uint64_t weight);

/* Counts every pair of hands on each board whose lowest new card is among `firsts`, which a full board ignores.
 * The first player's whole record goes in `by_hand` and `by_category`, and the second's as played.
 * `like` has for each suit the nearest lower one that could change places with it, or else the suit itself.
 * One board stands for all that differ from it only so.
 */
void wh_duel(wh_flop_game *game, uint64_t firsts, const uint8_t *like);

#endif
