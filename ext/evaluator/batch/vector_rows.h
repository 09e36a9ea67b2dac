/* The vector kernel: WIDTH hands at once, by sorting their cards rather than by looking hands up. */
#include "vector_high.h"
#include "vector_low.h"

enum { READ_AHEAD = 2048 };

/* Turns WIDTH rows of `size` bytes into one vector for each column. Each load takes two rows and may read on into
 * two more. The lanes are in the order that store_values undoes when it widens them. */
VECTOR void load_columns(lanes columns[8], const uint8_t *rows, const int size) {
    uint8_t interleave[16];
    lanes twos[8], fours[8], eights[8];
    UNROLLED for (int i = 0; i < 16; i++) interleave[i] = (uint8_t)(i / 2 + i % 2 * size);
    UNROLLED for (int i = 0; i < 8; i++) {
        lanes two_rows = load_blocks(rows + (i / 4 * WIDTH / 2 + i % 4 * 2) * size, 8 * (size_t)size);
        twos[i] = shuffled(two_rows, in_each_block(interleave));
    }
    UNROLLED for (int i = 0; i < 8; i++) fours[i] = zipped(twos[i % 4 * 2], twos[i % 4 * 2 + 1], 2, i / 4);
    UNROLLED for (int i = 0; i < 8; i++) {
        const int first = i / 4 * 4 + i % 2 * 2;
        eights[i] = zipped(fours[first], fours[first + 1], 4, i / 2 % 2);
    }
    UNROLLED for (int i = 0; i < 8; i++) columns[i] = zipped(eights[i & 6], eights[i | 1], 8, i % 2);
}

/* Negative where a hand holds a byte that is no card. */
VECTOR lanes strays_in(const lanes *cards, const int size) {
    lanes largest = cards[0];
    UNROLLED for (int i = 1; i < size; i++) largest = most_unsigned(largest, cards[i]);
    return largest | plus(largest, all(128 - WH_DECK));
}

/* For each rank: a bit for each suit in which it is wild, above its depth. Jokers count as a rank. */
static void fill_rank_codes(uint8_t codes[16], uint64_t wild_mask, const wh_ranking *r) {
    for (unsigned rank = 0; rank <= WH_ACE + 1; rank++) {
        unsigned depth = r->method == WH_AS_HIGH ? WH_ACE - rank : (rank + r->ace_plays_low) % 13;
        codes[rank] = (uint8_t)(((wild_mask | WH_JOKERS) >> 4 * rank & 15) << 4 | (rank <= WH_ACE ? depth : 13));
    }
}

/* A wild keeps its suit's bit, so adding 0x70 leaves it negative. The suits become 0, 1, 3 and 7, for wilds too. */
VECTOR lanes encoded(lanes card, const uint8_t rank_codes[16]) {
    static const uint8_t KEEP_SUIT[16] = {0x1F, 0x2F, 0x4F, 0x8F, 0x1F, 0x2F, 0x4F, 0x8F,
                                          0x1F, 0x2F, 0x4F, 0x8F, 0x1F, 0x2F, 0x4F, 0x8F};
    lanes keep = look_up(KEEP_SUIT, card);
    return plus(look_up(rank_codes, shifted_down(card, 2)) & keep, all(0x70)) & plus(keep, all(0x70));
}

/* Negative where the row's own mask, a byte to a vector, makes the card wild. */
VECTOR lanes is_in_mask(lanes card, const lanes mask[8]) {
    static const uint8_t BIT[16] = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    lanes byte = mask[0];
    UNROLLED for (int i = 1; i < 7; i++) byte = pick(card > all(8 * i - 1), mask[i], byte);
    return all(0x80) & ~((byte & look_up(BIT, card)) == all(0));
}

/* Reads the hands from row `first` on, sorted with their wilds first. Returns whether they are all good. */
VECTOR int read_hands(lanes cards[8], const wh_batch *batch, size_t first, const uint8_t rank_codes[16],
                      const int size, const int has_masks) {
    const uint8_t *rows = batch->hands + first * size;
    for (int at = 0; at < WIDTH * size; at += 64) __builtin_prefetch((const void *)((uintptr_t)rows + at + READ_AHEAD));
    lanes numbers[8], mask[8];
    load_columns(numbers, rows, size);
    lanes faults = strays_in(numbers, size);
    UNROLLED for (int i = 0; i < size; i++) cards[i] = encoded(numbers[i], rank_codes);
    if (has_masks) {
        load_columns(mask, batch->wild_masks + first * sizeof(uint64_t), 8);
        faults |= mask[6] | (mask[7] != all(0));
        UNROLLED for (int i = 0; i < size; i++) cards[i] |= is_in_mask(numbers[i], mask);
    }
    sort(cards, size);
    UNROLLED for (int i = 1; i < size; i++) faults |= cards[i] == cards[i - 1];
    return !any_negative(faults);
}

VECTOR size_t rows_of(wh_batch batch, const wh_method method, const int size, const int has_masks) {
    uint8_t rank_codes[16] = {0};
    fill_rank_codes(rank_codes, batch.wild_mask, &wh_built_tables.rankings[batch.ranking]);
    const size_t rows_read = WIDTH + (size < 8 ? 2 : 0);
    size_t done = 0;
    for (; batch.rows - done >= rows_read; done += WIDTH) {
        lanes cards[8];
        if (!read_hands(cards, &batch, done, rank_codes, size, has_masks)) break;
        if (method == WH_AS_HIGH) store_highs(batch.values + done, cards, size);
        if (method == WH_AS_LOW) store_lows(batch.values + done, cards, size);
        if (method == WH_AS_LOWBALL) store_lowballs(batch.values + done, cards);
        if (method == WH_AS_BADUGI) store_badugis(batch.values + done, cards);
    }
    return done;
}

/* A copy of the kernel for each case, as a function of its own so that it has the registers to itself. */
#define EACH_KERNEL(X) \
    X(HIGH, 5) X(HIGH, 6) X(HIGH, 7) X(HIGH, 8) X(LOW, 5) X(LOW, 6) X(LOW, 7) X(LOW, 8) X(LOWBALL, 5) X(BADUGI, 4)
#define DEFINE(name, cards)                                                                               \
    WH_APART TARGET size_t name##cards(wh_batch batch) { return rows_of(batch, WH_AS_##name, cards, 0); } \
    WH_APART TARGET size_t name##cards##_MASKED(wh_batch batch) { return rows_of(batch, WH_AS_##name, cards, 1); }
#define TRY(name, cards)                                                                     \
    if (wh_built_tables.rankings[batch.ranking].method == WH_AS_##name && batch.size == cards) \
        return batch.wild_masks ? name##cards##_MASKED(batch) : name##cards(batch);

EACH_KERNEL(DEFINE)

size_t ROWS_FUNCTION(wh_batch batch) {
    EACH_KERNEL(TRY)
    return 0;
}
