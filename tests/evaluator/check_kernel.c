/* Checks the C on its own, for test_c_kernel.py. Prints what it checked, and exits with 1 on any difference. */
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
        expect(t->high[slot], wh_direct_unsuited(t, hand.naturals, wh_wilds(hand), 0));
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

static void deal(uint8_t *cards, size_t size, uint64_t deck) {
    while (size) {
        unsigned card = (unsigned)(random_bits() % WH_DECK);
        if (deck >> card & 1) cards[--size] = (uint8_t)card;
        deck &= ~(UINT64_C(1) << card);
    }
}

/* Random batches of every length, on a path against the single call. Every third has a bad row. */
static void check_path(wh_path path) {
    for (size_t round = 0; round < 2400; round++) {
        size_t size = 5 + round % 4, rows = 1 + round / 8, good = round % 3 ? rows : random_bits() % rows;
        uint64_t deck = (random_bits() & random_bits()) | UINT64_C(0xFF) << random_bits() % 47;
        uint8_t *hands = malloc(rows * size);
        uint16_t *values = malloc(rows * sizeof *values);
        for (size_t row = 0; row < rows; row++) deal(hands + row * size, size, deck);
        if (good < rows) hands[good * size] = round % 5 ? hands[good * size + size - 1] : WH_DECK;
        wh_batch batch = {hands, rows, size, 0, round / 4 % 2, random_bits() & random_bits() & random_bits(), NULL, values};
        expect((unsigned)wh_evaluate_batch(path, batch), (unsigned)good);
        for (size_t row = 0; row < good; row++)
            expect(values[row], wh_evaluate(t, batch.ranking, hands + row * size, size, batch.wild_mask));
        free(hands);
        free(values);
    }
}

int main(int count, char **arguments) {
    if (count != 2) return 2;
    if (!strcmp(arguments[1], "hash"))
        for (unsigned size = WH_FEWEST; size <= WH_MOST_HASHED; size++) check_hash((wh_hand){0, 0}, 0, size);
    else
        check_path(strcmp(arguments[1], "avx512") ? WH_PORTABLE : WH_AVX512);
    printf("checked %ld, wrong %ld, table bytes %zu\n", checked, wrong, sizeof *t);
    return wrong != 0;
}
