/* Checks the C on its own, for test_c_kernel.py: "hash", "sets", or the path with a given number.
 * Prints what it checked, and exits with 1 on any difference. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "batch.h"
#include "values.h"

static const wh_tables *const t = &wh_built_tables;
static long checked, wrong;

static void expect(unsigned value, unsigned wanted) {
    checked++;
    wrong += value != wanted;
}

/* Every multiset of ranks and wilds: what the hash holds against what the bit arithmetic works out. */
static void check_hash(wh_hand hand, unsigned first_card, unsigned size) {
    if (wh_size(hand) == size) {
        size_t slot = wh_slot(t, t->layout[size - WH_FEWEST], hand);
        expect(t->high[slot], wh_unsuited(t, hand.naturals, wh_wilds(hand)));
        expect(t->low[slot], wh_direct_low(wh_aces_low(hand.naturals), wh_wilds(hand)));
        return;
    }
    for (unsigned card = first_card; card < WH_NATURALS; card = (card | 3) + 1)
        check_hash(wh_join(hand, t->steps[card]), card + 1, size);
    check_hash(wh_join(hand, t->steps[WH_ANY_WILD]), WH_NATURALS, size);
}

static uint64_t random_bits(void) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (state ^ state >> 32) * 0x9E3779B97F4A7C15u >> 10;
}

static uint64_t random_wilds(void) {
    return (random_bits() & random_bits() & random_bits()) | (random_bits() % 4 ? 0 : WH_BUG);
}

static void deal(uint8_t *cards, size_t size, uint64_t deck) {
    while (size) {
        unsigned card = (unsigned)(random_bits() % WH_DECK);
        if (deck >> card & 1) cards[--size] = (uint8_t)card;
        deck &= ~(UINT64_C(1) << card);
    }
}

/* Random batches of every length, on a path against the single call. Every third has a bad row. */
static void check_path(wh_path path) {
    static const unsigned kinds[][2] = {{0, 5}, {0, 6}, {0, 7}, {0, 8}, {1, 5}, {1, 6}, {1, 7},
                                        {1, 8}, {2, 5}, {3, 5}, {4, 4}, {5, 4}, {7, 3}};
    for (size_t round = 0; round < 7800; round++) {
        unsigned ranking = kinds[round % 13][0];
        size_t size = kinds[round % 13][1], rows = 1 + round / 26, good = round % 3 ? rows : random_bits() % rows;
        uint64_t deck = (random_bits() & random_bits()) | UINT64_C(0xFF) << random_bits() % 47;
        uint8_t *hands = malloc(rows * size);
        uint16_t *values = malloc(rows * sizeof *values);
        uint64_t *masks = calloc(rows, sizeof *masks);
        for (size_t row = 0; row < rows; row++) deal(hands + row * size, size, deck);
        for (size_t row = 0; row < rows && round % 2; row++) masks[row] = random_wilds();
        if (good < rows) hands[good * size] = round % 5 ? hands[good * size + size - 1] : WH_DECK;
        wh_batch batch = {hands, rows, size, 0, ranking, random_wilds(), round % 2 ? (uint8_t *)masks : NULL, values};
        expect((unsigned)wh_evaluate_batch(path, batch), (unsigned)good);
        for (size_t row = 0; row < good; row++)
            expect(values[row], wh_evaluate(t, ranking, hands + row * size, size, batch.wild_mask | masks[row]));
        free(hands);
        free(values);
        free(masks);
    }
}

static uint64_t set_of(const uint8_t *cards, size_t count) {
    return count ? UINT64_C(1) << cards[0] | set_of(cards + 1, count - 1) : 0;
}

/* The calls on sets of cards, against Omaha's own and against trying every five. */
static void check_sets(void) {
    for (unsigned round = 0; round < 9000; round++) {
        unsigned ranking = round % WH_RANKINGS, hole = 4 + round / 9 % 3, count = hole + 3 + round / 27 % 3;
        if (t->rankings[ranking].hand_size != 5) continue;
        uint8_t cards[WH_DECK];
        deal(cards, count, wh_deck(t, ranking));
        uint64_t own = set_of(cards, hole), board = set_of(cards + hole, count - hole), mask = random_wilds();
        uint64_t best = wh_best_using(t, ranking, own, 2, board, 3, mask);
        expect(wh_count(best & own) << 4 | wh_count(best & board), 0x23);
        expect(wh_value_of(t, ranking, wh_strength(t, ranking, best, mask)),
               wh_evaluate_omaha(t, ranking, cards, hole, count, mask));
        best = wh_best_using(t, ranking, own | board, 5, 0, 3, mask);
        expect(wh_strength(t, ranking, best, mask), wh_strength(t, ranking, own | board, mask));
        expect(wh_count(best & (mask | WH_JOKERS)), wh_wilds_used(t, ranking, own | board, mask));
    }
}

int main(int count, char **arguments) {
    if (count != 2) return 2;
    if (!strcmp(arguments[1], "hash"))
        for (unsigned size = WH_FEWEST; size <= WH_MOST_HASHED; size++) check_hash((wh_hand){0, 0}, 0, size);
    else if (!strcmp(arguments[1], "sets"))
        check_sets();
    else
        check_path((wh_path)atoi(arguments[1]));
    printf("checked %ld, wrong %ld, table bytes %zu\n", checked, wrong, sizeof *t);
    return wrong != 0;
}
