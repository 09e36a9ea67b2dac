#include "odds_flop_game.h"

#include <string.h>

enum { RANKS = 13, SUITS = 4, FLUSH_SIZE = 5 };

WH_INLINE unsigned category_of(const wh_tables *t, unsigned value) {
    return wh_category(t, WH_HIGH, t->rankings[WH_HIGH].strengths[value]);
}

WH_INLINE unsigned ranks_in(wh_hand hand, unsigned suit) { return hand.naturals >> 16 * suit & WH_ALL_RANKS; }

/* Known hands. Suits matter only on a board that gives someone a flush, and just one suit can. So those boards
 * are counted suit by suit, and all the others by their ranks alone: tens of thousands in place of millions.
 */

typedef struct {
    wh_flop_game *game;
    unsigned seats, has_flush;
    uint64_t weight, sums[WH_FLOP_GAME_SEATS];
    unsigned flushes[WH_FLOP_GAME_SEATS];
    unsigned left[RANKS]; /* How many of each rank the rest of the board may take. */
} boards;

WH_INLINE size_t slot_of(const wh_tables *t, unsigned size, uint64_t sum) {
    const wh_hand hand = {0, sum};
    return wh_slot(t, t->layout[size - WH_FEWEST], hand);
}

WH_INLINE void count_board(const boards *b, unsigned seats, uint64_t sum, uint64_t ways) {
    wh_flop_game *game = b->game;
    const wh_tables *t = game->tables;
    uint64_t *with_a_flush = &game->with_a_flush[slot_of(t, WH_FULL_BOARD, sum)];
    if (b->has_flush) {
        *with_a_flush += ways;
    } else {
        ways -= *with_a_flush;
        *with_a_flush = 0;
    }
    const uint64_t weight = ways * b->weight;
    unsigned values[WH_FLOP_GAME_SEATS], best = 0, winners = 0;
    for (unsigned seat = 0; seat < seats; seat++) {
        values[seat] = wh_max(t->high[slot_of(t, WH_FULL_BOARD + 2, sum + b->sums[seat])], b->flushes[seat]);
        best = wh_max(best, values[seat]);
        game->by_category[seat][category_of(t, values[seat])].played += weight;
    }
    for (unsigned seat = 0; seat < seats; seat++) winners |= (unsigned)(values[seat] == best) << seat;
    game->by_winners[winners] += weight;
}

/* Adds `count` more cards, in every choice of ranks from `lowest` up. */
static void add_ranks(const boards *b, unsigned lowest, unsigned count, uint64_t sum, uint64_t ways) {
    const wh_hand *steps = b->game->tables->steps;
    if (!count) count_board(b, b->seats, sum, ways);
    for (unsigned rank = lowest; count == 1 && rank < RANKS; rank++)
        if (b->left[rank]) count_board(b, b->seats, sum + steps[SUITS * rank].sum, ways * b->left[rank]);
    for (unsigned rank = lowest; count > 1 && rank < RANKS; rank++)
        for (unsigned taken = 1, choices = 1; taken <= count && taken <= b->left[rank]; taken++) {
            choices = choices * (b->left[rank] + 1 - taken) / taken;
            add_ranks(b, rank + 1, count - taken, sum + taken * steps[SUITS * rank].sum, ways * choices);
        }
}

/* Adds any of the `free` ranks in one suit to the board, and the rest in other suits if that makes a flush. */
static void add_suited(boards *b, const unsigned *held, unsigned least, unsigned suited, unsigned free,
                       unsigned count, uint64_t sum) {
    const wh_tables *t = b->game->tables;
    if (wh_count(suited) + count < least) return;
    if (wh_count(suited) >= least) {
        for (unsigned seat = 0; seat < b->seats; seat++) b->flushes[seat] = t->flush[0][suited | held[seat]];
        add_ranks(b, 0, count, sum, 1);
    }
    for (; count && free; free &= free - 1) {
        const unsigned rank = wh_lowest_card(free);
        const uint64_t step = t->steps[SUITS * rank].sum;
        add_suited(b, held, least, suited | 1u << rank, free & (free - 1), count - 1, sum + step);
    }
}

void wh_every_board(wh_flop_game *game, const uint64_t *hands, unsigned seats, uint64_t weight) {
    const wh_tables *t = game->tables;
    const wh_hand board = wh_hand_of(t, game->board, 0);
    const unsigned to_come = WH_FULL_BOARD - wh_size(board);
    boards b = {game, seats, 1, weight, {0}, {0}, {0}};
    wh_hand own[WH_FLOP_GAME_SEATS], stock = wh_hand_of(t, game->stock, 0);
    for (unsigned seat = 0; seat < seats; seat++) {
        own[seat] = wh_hand_of(t, hands[seat], 0);
        b.sums[seat] = own[seat].sum;
        stock.naturals &= ~own[seat].naturals;
    }
    for (unsigned suit = 0; suit <= SUITS; suit++) {
        const uint64_t others = suit < SUITS ? ~((uint64_t)WH_ALL_RANKS << 16 * suit) : ~UINT64_C(0);
        for (unsigned rank = 0; rank < RANKS; rank++)
            b.left[rank] = wh_count(stock.naturals & others & UINT64_C(0x0001000100010001) << rank);
        if (suit == SUITS) break;
        unsigned held[WH_FLOP_GAME_SEATS], most = 0;
        for (unsigned seat = 0; seat < seats; seat++)
            most = wh_max(most, wh_count(held[seat] = ranks_in(own[seat], suit)));
        add_suited(&b, held, FLUSH_SIZE - most, ranks_in(board, suit), ranks_in(stock, suit), to_come, board.sum);
    }
    b.has_flush = 0;
    memset(b.flushes, 0, sizeof b.flushes);
    add_ranks(&b, 0, to_come, board.sum, 1);
}

/* Two ranges. On each board their hands are ranked once and passed from worst to best, while the weight passed
 * is kept by card. What a hand beats is then that weight, less the part that holds one of its cards.
 */

enum { NO_HAND = WH_FLOP_GAME_HANDS, VALUE_WORDS = WH_BEST_HIGH / 64 + 1 };

typedef struct {
    uint64_t all[2], with[WH_NATURALS][2];
} weights;

typedef struct {
    wh_flop_game *game;
    int suits_are_alike;
    wh_hand own[WH_FLOP_GAME_HANDS];
    weights whole;
    uint16_t first_of_value[WH_BEST_HIGH + 1], next[WH_FLOP_GAME_HANDS];
} duel;

#define EACH_SIDE for (unsigned side = 0; side < 2; side++)
#define EACH_HAND(first) for (unsigned hand = first; hand != NO_HAND; hand = d->next[hand])

WH_INLINE void add_hand(weights *sums, const wh_flop_game *game, unsigned hand, uint64_t times) {
    const unsigned a = game->hands[hand][0], b = game->hands[hand][1];
    const uint64_t weight[2] = {times * game->weights[hand][0], times * game->weights[hand][1]};
    EACH_SIDE sums->all[side] += weight[side];
    EACH_SIDE sums->with[a][side] += weight[side];
    EACH_SIDE sums->with[b][side] += weight[side];
}

/* The weight of the deals in which one side has this hand, and the other one of `sums` that shares no card.
 * If the hand itself is among them, it has been taken off twice.
 */
WH_INLINE uint64_t against(const weights *sums, const wh_flop_game *game, unsigned hand, unsigned side, int is_in) {
    const uint8_t *cards = game->hands[hand];
    const uint64_t *weight = game->weights[hand];
    const uint64_t clashing = sums->with[cards[0]][!side] + sums->with[cards[1]][!side];
    return weight[side] * (sums->all[!side] - clashing + (is_in ? weight[!side] : 0));
}

static void duel_on(duel *__restrict d, wh_hand board, uint64_t times) {
    wh_flop_game *__restrict game = d->game;
    const wh_tables *t = game->tables;
    uint64_t values[VALUE_WORDS] = {0};
    weights live = d->whole, passed = {{0}, {{0}}};
    for (unsigned hand = 0; hand < game->hand_count; hand++) {
        if (d->own[hand].naturals & board.naturals) {
            add_hand(&live, game, hand, ~UINT64_C(0));
            continue;
        }
        const wh_hand seven = wh_join(d->own[hand], board);
        const unsigned value = wh_has_flush(seven) ? wh_high(t, seven) : t->high[slot_of(t, 7, seven.sum)];
        values[value / 64] |= UINT64_C(1) << value % 64;
        d->next[hand] = d->first_of_value[value];
        d->first_of_value[value] = (uint16_t)hand;
    }
    for (unsigned word = 0; word < VALUE_WORDS; word++)
        for (uint64_t left = values[word]; left; left &= left - 1) {
            const unsigned value = 64 * word + wh_lowest_card(left), first = d->first_of_value[value];
            wh_record sums[2] = {{0}};
            d->first_of_value[value] = NO_HAND;
            EACH_HAND(first) {
                game->by_hand[hand].won += times * against(&passed, game, hand, 0, 0);
                EACH_SIDE sums[side].won += against(&passed, game, hand, side, 0);
            }
            EACH_HAND(first) add_hand(&passed, game, hand, 1);
            EACH_HAND(first) {
                const uint64_t unbeaten = against(&passed, game, hand, 0, 1), played = against(&live, game, hand, 0, 1);
                game->by_hand[hand].unbeaten += times * unbeaten;
                game->by_hand[hand].played += times * played;
                sums[0].unbeaten += unbeaten;
                sums[0].played += played;
                sums[1].unbeaten += against(&passed, game, hand, 1, 1);
                sums[1].played += against(&live, game, hand, 1, 1);
            }
            EACH_SIDE {
                wh_record *record = &game->by_category[side][category_of(t, value)];
                record->played += times * sums[side].played;
                record->won += times * sums[side].won;
                record->unbeaten += times * sums[side].unbeaten;
            }
        }
}

/* How many boards are this one with its suits changed, or 0 unless it is the one with its suits in order. */
static unsigned boards_alike(wh_hand board) {
    unsigned ways = 24;
    for (unsigned suit = 1, run = 1; suit < SUITS; suit++) {
        if (ranks_in(board, suit) > ranks_in(board, suit - 1)) return 0;
        run = ranks_in(board, suit) == ranks_in(board, suit - 1) ? run + 1 : 1;
        ways /= run;
    }
    return ways;
}

static void add_cards(duel *d, wh_hand board, uint64_t stock) {
    if (wh_size(board) == WH_FULL_BOARD) {
        const unsigned times = d->suits_are_alike ? boards_alike(board) : 1;
        if (times) duel_on(d, board, times);
        return;
    }
    for (; stock; stock &= stock - 1)
        add_cards(d, wh_join(board, d->game->tables->steps[wh_lowest_card(stock)]), stock & (stock - 1));
}

void wh_duel(wh_flop_game *game, unsigned first, int suits_are_alike) {
    const wh_hand *steps = game->tables->steps, board = wh_hand_of(game->tables, game->board, 0);
    const int is_full = wh_size(board) == WH_FULL_BOARD;
    if (is_full ? first : !(game->stock >> first & 1)) return;
    duel d = {game, suits_are_alike, {{0}}, {{0}, {{0}}}, {0}, {0}};
    for (unsigned value = 0; value <= WH_BEST_HIGH; value++) d.first_of_value[value] = NO_HAND;
    for (unsigned hand = 0; hand < game->hand_count; hand++) {
        d.own[hand] = wh_join(steps[game->hands[hand][0]], steps[game->hands[hand][1]]);
        add_hand(&d.whole, game, hand, 1);
    }
    add_cards(&d, is_full ? board : wh_join(board, steps[first]), game->stock >> first >> 1 << first << 1);
}
