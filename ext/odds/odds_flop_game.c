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
    uint64_t all, with[WH_NATURALS];
} weights;

typedef struct {
    wh_flop_game *game;
    const uint8_t *like;
    wh_hand own[WH_FLOP_GAME_HANDS];
    weights whole[2];
    uint16_t first_of_value[WH_BEST_HIGH + 1], next[WH_FLOP_GAME_HANDS];
    uint64_t values[VALUE_WORDS]; /* The set of those that some hand has on this board. */
} duel;

#define EACH_SIDE for (unsigned side = 0; side < 2; side++)
#define EACH_HAND(first) for (unsigned hand = first; hand != NO_HAND; hand = d->next[hand])

WH_INLINE void add_hand(weights *sums, const uint8_t *cards, uint64_t weight) {
    sums->all += weight, sums->with[cards[0]] += weight, sums->with[cards[1]] += weight;
}

/* The weight of the hands that have neither card. One that has both has been taken off twice. */
WH_INLINE uint64_t beside(const weights *sums, const uint8_t *cards, uint64_t with_both) {
    return sums->all - sums->with[cards[0]] - sums->with[cards[1]] + with_both;
}

WH_INLINE void add_record(wh_record *sum, wh_record more) {
    sum->played += more.played, sum->won += more.won, sum->unbeaten += more.unbeaten;
}

/* Counts the hands of one value. The second player's worse hands are in `worse`, and in `no_better` too. */
WH_INLINE void pass_value(duel *d, unsigned value, uint64_t times, const weights *live, weights *worse,
                          weights *no_better) {
    wh_flop_game *game = d->game;
    const unsigned first = d->first_of_value[value], category = category_of(game->tables, value);
    wh_record sum = {0, 0, 0};
    uint64_t second_played = 0;
    d->first_of_value[value] = NO_HAND;
    EACH_HAND(first) add_hand(no_better, game->hands[hand], game->weights[1][hand]);
    EACH_HAND(first) {
        const uint8_t *cards = game->hands[hand];
        const uint64_t own = game->weights[0][hand], other = game->weights[1][hand], weight = times * own;
        const wh_record record = {weight * beside(&live[1], cards, other), weight * beside(worse, cards, 0),
                                  weight * beside(no_better, cards, other)};
        second_played += other * beside(&live[0], cards, own);
        add_record(&sum, record);
        add_record(&game->by_hand[hand], record);
    }
    EACH_HAND(first) add_hand(worse, game->hands[hand], game->weights[1][hand]);
    add_record(&game->by_category[0][category], sum);
    game->by_category[1][category].played += times * second_played;
}

static void duel_on(duel *__restrict d, wh_hand board, uint64_t times) {
    const wh_flop_game *game = d->game;
    const wh_tables *t = game->tables;
    uint64_t words[2] = {0, 0}; /* Which words of `values` are in use. */
    weights live[2] = {d->whole[0], d->whole[1]}, worse = {0, {0}}, no_better = {0, {0}};
    for (unsigned hand = 0; hand < game->hand_count; hand++) {
        if (d->own[hand].naturals & board.naturals) {
            EACH_SIDE add_hand(&live[side], game->hands[hand], 0 - game->weights[side][hand]);
            continue;
        }
        const wh_hand seven = wh_join(d->own[hand], board);
        const unsigned value = wh_has_flush(seven) ? wh_flush(t, seven.naturals, 0) : t->high[slot_of(t, 7, seven.sum)];
        d->values[value / 64] |= UINT64_C(1) << value % 64;
        words[value / 4096] |= UINT64_C(1) << value / 64 % 64;
        d->next[hand] = d->first_of_value[value];
        d->first_of_value[value] = (uint16_t)hand;
    }
    for (unsigned half = 0; half < 2; half++)
        for (uint64_t left = words[half]; left; left &= left - 1) {
            const unsigned word = 64 * half + wh_lowest_card(left);
            for (uint64_t values = d->values[word]; values; values &= values - 1)
                pass_value(d, 64 * word + wh_lowest_card(values), times, live, &worse, &no_better);
            d->values[word] = 0;
        }
}

/* How many boards are this one with like suits changed, or 0 unless it is the one with those in order. */
static unsigned boards_alike(wh_hand board, const uint8_t *like) {
    unsigned orders = 1, repeats = 1, count[SUITS] = {0}, run[SUITS] = {0};
    for (unsigned suit = 0; suit < SUITS; suit++) {
        const unsigned ranks = ranks_in(board, suit), before = ranks_in(board, like[suit]);
        if (ranks > before) return 0;
        orders *= count[suit] = count[like[suit]] + 1;
        repeats *= run[suit] = ranks == before ? run[like[suit]] + 1 : 1;
    }
    return orders / repeats;
}

static void add_cards(duel *d, wh_hand board, uint64_t stock, uint64_t choices) {
    if (wh_size(board) == WH_FULL_BOARD) {
        const unsigned times = boards_alike(board, d->like);
        if (times) duel_on(d, board, times);
        return;
    }
    for (; choices; choices &= choices - 1) {
        const unsigned card = wh_lowest_card(choices);
        const uint64_t higher = stock & ~UINT64_C(1) << card;
        add_cards(d, wh_join(board, d->game->tables->steps[card]), higher, higher);
    }
}

void wh_duel(wh_flop_game *game, uint64_t firsts, const uint8_t *like) {
    const wh_hand *steps = game->tables->steps;
    duel d = {.game = game, .like = like};
    for (unsigned value = 0; value <= WH_BEST_HIGH; value++) d.first_of_value[value] = NO_HAND;
    for (unsigned hand = 0; hand < game->hand_count; hand++) {
        d.own[hand] = wh_join(steps[game->hands[hand][0]], steps[game->hands[hand][1]]);
        EACH_SIDE add_hand(&d.whole[side], game->hands[hand], game->weights[side][hand]);
    }
    add_cards(&d, wh_hand_of(game->tables, game->board, 0), game->stock, game->stock & firsts);
}
