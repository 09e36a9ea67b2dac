/* The portable path, and the choice between paths. */
#include "batch.h"

#include <string.h>

#include "steps.h"
#include "values.h"

#if WH_HAS_AVX || WH_HAS_NEON
#define ROW(n) {[0 ... 63] = (int8_t)(n)}
#define ROWS_4(n) ROW(n), ROW(n + 1), ROW(n + 2), ROW(n + 3)
#define ROWS_16(n) ROWS_4(n), ROWS_4(n + 4), ROWS_4(n + 8), ROWS_4(n + 12)
#define ROWS_64(n) ROWS_16(n), ROWS_16(n + 16), ROWS_16(n + 32), ROWS_16(n + 48)
const int8_t wh_repeated_bytes[256][64] = {ROWS_64(0), ROWS_64(64), ROWS_64(128), ROWS_64(192)};
#endif

enum { BLOCK = 256, WORTH_A_TABLE = 64 };

/* With wilds, flushes are too common to branch on, so they are listed first. */
static void raise_flushes(uint16_t *values, const wh_hand *hands, size_t rows, uint64_t natural_bits) {
    uint8_t suited[BLOCK];
    size_t count = 0;
    for (size_t row = 0; row < rows; row++) {
        suited[count] = (uint8_t)row;
        count += wh_has_flush(hands[row]);
    }
    for (size_t i = 0; i < count; i++) {
        wh_hand hand = hands[suited[i]];
        unsigned flush = wh_flush(&wh_built_tables, hand.naturals & natural_bits, wh_wilds(hand));
        values[suited[i]] = (uint16_t)wh_max(values[suited[i]], flush);
    }
}

/* Does whole blocks until one holds a bad row. Short loops let the processor overlap many look-ups. */
WH_INLINE size_t hashed_rows(const wh_steps *steps, wh_batch batch, const size_t size) {
    const wh_tables *t = &wh_built_tables;
    const wh_layout layout = t->layout[size - WH_FEWEST];
    const uint16_t *table = batch.ranking == WH_LOW ? t->low : t->high;
    wh_hand hands[BLOCK];
    size_t done = 0;
    for (size_t rows; done < batch.rows; done += rows) {
        rows = batch.rows - done < BLOCK ? batch.rows - done : BLOCK;
        uint64_t faults = 0;
        for (size_t row = 0; row < rows; row++)
            faults |= wh_faults_in_sum(steps, batch.hands + (done + row) * size, size, &hands[row]);
        if (faults) break;
        uint16_t *values = batch.values + done;
        for (size_t row = 0; row < rows; row++) values[row] = table[wh_slot(t, layout, hands[row])];
        if (batch.ranking == WH_HIGH) raise_flushes(values, hands, rows, steps->natural_bits);
    }
    return done;
}

/* Like the vector paths, this may leave rows undone. */
static size_t portable_rows(wh_batch batch) {
    if (batch.rows < WORTH_A_TABLE || batch.ranking > WH_LOW || batch.wild_masks) return 0;
    wh_steps steps;
    wh_fill_steps(&wh_built_tables, &steps, batch.wild_mask & ~WH_BUG);
    switch (batch.size) { /* A copy of the loop for each size. */
        case 5: return hashed_rows(&steps, batch, 5);
        case 6: return hashed_rows(&steps, batch, 6);
        case 7: return hashed_rows(&steps, batch, 7);
        case 8: return hashed_rows(&steps, batch, 8);
        default: return 0;
    }
}

wh_path wh_widest_path(void) {
#if WH_HAS_AVX
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("avx2")) return WH_PORTABLE;
    return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") ? WH_AVX512 : WH_AVX2;
#elif WH_HAS_NEON
    return WH_NEON;
#else
    return WH_PORTABLE;
#endif
}

static size_t fast_rows(wh_path path, wh_batch batch) {
#if WH_HAS_AVX
    if (path == WH_AVX512) return wh_avx512_rows(batch);
    if (path == WH_AVX2) return wh_avx2_rows(batch);
#elif WH_HAS_NEON
    if (path == WH_NEON) return wh_neon_rows(batch);
#endif
    (void)path;
    return portable_rows(batch);
}

WH_INLINE uint64_t own_mask(const wh_batch *batch, size_t row) {
    uint64_t mask = 0;
    if (batch->wild_masks) memcpy(&mask, batch->wild_masks + row * sizeof mask, sizeof mask);
    return mask;
}

/* Returns whether the row is good. */
static int evaluate_row(const wh_batch *batch, size_t row) {
    const uint8_t *cards = batch->hands + row * batch->size;
    const uint64_t own = own_mask(batch, row), mask = batch->wild_mask | own;
    const wh_tables *t = &wh_built_tables;
    unsigned value = batch->hole ? wh_evaluate_omaha(t, batch->ranking, cards, batch->hole, batch->size, mask)
                                 : wh_evaluate(t, batch->ranking, cards, batch->size, mask);
    batch->values[row] = (uint16_t)value;
    return value && own < 2 * WH_BUG;
}

/* The fast paths play the bug as a full wild, so the rows that hold one are done again. */
static void mend_bugs(const wh_batch *batch, size_t rows) {
    const uint8_t *end = batch->hands + rows * batch->size;
    for (int joker = WH_NATURALS; joker < WH_DECK; joker++)
        for (const uint8_t *at = batch->hands; (at = memchr(at, joker, (size_t)(end - at))); at++) {
            size_t row = (size_t)(at - batch->hands) / batch->size;
            if ((batch->wild_mask | own_mask(batch, row)) & WH_BUG) evaluate_row(batch, row);
        }
}

/* Does all that a fast path has left after so many rows. */
static size_t finish(const wh_batch *batch, size_t done) {
    if (done && batch->ranking == WH_HIGH && (batch->wild_mask & WH_BUG || batch->wild_masks)) mend_bugs(batch, done);
    while (done < batch->rows && evaluate_row(batch, done)) done++;
    return done;
}

size_t wh_evaluate_batch(wh_path path, wh_batch batch) {
    return finish(&batch, batch.hole ? 0 : fast_rows(path, batch));
}

size_t wh_evaluate_padded(wh_path path, wh_batch batch) {
    wh_batch readable = batch;
    if (path != WH_PORTABLE && batch.size < WH_MOST_HASHED) readable.rows += 2; /* See load_columns. */
    return finish(&batch, batch.hole ? 0 : fast_rows(path == WH_AVX512 ? WH_AVX2 : path, readable));
}
