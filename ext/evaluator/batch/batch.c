/* The portable path, and the choice between paths. */
#include "batch.h"

#include <string.h>

#include "values.h"

/* A wh_hand in one register, where the compiler offers that on every processor. */
#if defined(__GNUC__)
typedef uint64_t packed __attribute__((vector_size(sizeof(wh_hand))));
WH_INLINE packed sum_of(packed a, packed b) { return a + b; }
WH_INLINE packed union_of(packed a, packed b) { return a | b; }
WH_INLINE packed pack(wh_hand hand) { return (packed){hand.naturals, hand.sum}; }
WH_INLINE wh_hand unpack(packed hand) { return (wh_hand){hand[0], hand[1]}; }
#else
typedef wh_hand packed;
WH_INLINE packed sum_of(packed a, packed b) { return wh_join(a, b); }
WH_INLINE packed union_of(packed a, packed b) { return (packed){a.naturals | b.naturals, 0}; }
WH_INLINE packed pack(wh_hand hand) { return hand; }
WH_INLINE wh_hand unpack(packed hand) { return hand; }
#endif

enum { BLOCK = 256, WORTH_A_TABLE = 64 };

/* Steps for every byte. Wilds keep a bit in `naturals`, so that one test finds any repeated card, and a byte
 * that is no card adds nothing to the size. */
typedef struct {
    packed of[256];
    uint64_t natural_bits;
} byte_steps;

static void fill_steps(byte_steps *steps, uint64_t wild_mask) {
    *steps = (byte_steps){0};
    for (unsigned card = 0; card < WH_DECK; card++) {
        wh_hand step = wh_card(&wh_built_tables, card, wild_mask);
        steps->natural_bits |= step.naturals;
        step.naturals = UINT64_C(1) << (16 * (card & 3) + (card >> 2));
        steps->of[card] = pack(step);
    }
}

/* Returns whether every hand is good. A repeated card carries in the sum of the bits, but not in their union. */
WH_INLINE int add_up(packed *hands, const byte_steps *steps, const uint8_t *cards, size_t rows, const size_t size) {
    uint64_t faults = 0;
    for (size_t row = 0; row < rows; row++, cards += size) {
        packed sum = steps->of[cards[0]], seen = sum;
        UNROLLED for (size_t i = 1; i < size; i++) {
            sum = sum_of(sum, steps->of[cards[i]]);
            seen = union_of(seen, steps->of[cards[i]]);
        }
        hands[row] = sum;
        faults |= (unpack(seen).naturals ^ unpack(sum).naturals) | (wh_size(unpack(sum)) ^ size);
    }
    return !faults;
}

/* With wilds, flushes are too common to branch on, so they are listed first. */
static void raise_flushes(uint16_t *values, const packed *hands, size_t rows, uint64_t natural_bits) {
    uint8_t suited[BLOCK];
    size_t count = 0;
    for (size_t row = 0; row < rows; row++) {
        suited[count] = (uint8_t)row;
        count += wh_has_flush(unpack(hands[row]));
    }
    for (size_t i = 0; i < count; i++) {
        wh_hand hand = unpack(hands[suited[i]]);
        unsigned flush = wh_flush(&wh_built_tables, hand.naturals & natural_bits, wh_wilds(hand));
        values[suited[i]] = (uint16_t)wh_max(values[suited[i]], flush);
    }
}

/* Does whole blocks until one holds a bad row. Short loops let the processor overlap many look-ups. */
WH_INLINE size_t hashed_rows(const byte_steps *steps, wh_batch batch, const size_t size) {
    const wh_tables *t = &wh_built_tables;
    const wh_layout layout = t->layout[size - WH_FEWEST];
    const uint16_t *table = batch.ranking == WH_LOW ? t->low : t->high;
    packed hands[BLOCK];
    size_t done = 0;
    for (size_t rows; done < batch.rows; done += rows) {
        rows = batch.rows - done < BLOCK ? batch.rows - done : BLOCK;
        if (!add_up(hands, steps, batch.hands + done * size, rows, size)) break;
        uint16_t *values = batch.values + done;
        for (size_t row = 0; row < rows; row++) values[row] = table[wh_slot(t, layout, unpack(hands[row]))];
        if (batch.ranking == WH_HIGH) raise_flushes(values, hands, rows, steps->natural_bits);
    }
    return done;
}

static size_t one_by_one(wh_batch batch) {
    for (size_t row = 0; row < batch.rows; row++) {
        const uint8_t *cards = batch.hands + row * batch.size;
        uint64_t own_mask = 0;
        if (batch.wild_masks) memcpy(&own_mask, (const char *)batch.wild_masks + row * sizeof own_mask, sizeof own_mask);
        const uint64_t mask = batch.wild_mask | own_mask;
        unsigned value = batch.hole ? wh_evaluate_omaha(&wh_built_tables, batch.ranking, cards, batch.hole, batch.size, mask)
                                    : wh_evaluate(&wh_built_tables, batch.ranking, cards, batch.size, mask);
        if (!value || own_mask >= 2 * WH_BUG) return row;
        batch.values[row] = (uint16_t)value;
    }
    return batch.rows;
}

/* Like the vector paths, this may leave rows undone. */
static size_t portable_rows(wh_batch batch) {
    if (batch.rows < WORTH_A_TABLE) return 0;
    byte_steps steps;
    fill_steps(&steps, batch.wild_mask);
    switch (batch.size) { /* A copy of the loop for each size. */
        case 5: return hashed_rows(&steps, batch, 5);
        case 6: return hashed_rows(&steps, batch, 6);
        case 7: return hashed_rows(&steps, batch, 7);
        default: return hashed_rows(&steps, batch, 8);
    }
}

wh_path wh_widest_path(void) {
#if WH_HAS_VECTORS
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("avx2")) return WH_PORTABLE;
    return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") ? WH_AVX512 : WH_AVX2;
#else
    return WH_PORTABLE;
#endif
}

static size_t fast_rows(wh_path path, wh_batch batch) {
#if WH_HAS_VECTORS
    if (path == WH_AVX512) return wh_avx512_rows(batch);
    if (path == WH_AVX2) return wh_avx2_rows(batch);
#else
    (void)path;
#endif
    return portable_rows(batch);
}

size_t wh_evaluate_batch(wh_path path, wh_batch batch) {
    if (!batch.rows) return 0;
    int is_plain = !batch.hole && !batch.wild_masks && batch.ranking <= WH_LOW && !(batch.wild_mask & WH_BUG);
    size_t done = is_plain && batch.size >= WH_FEWEST && batch.size <= WH_MOST_HASHED ? fast_rows(path, batch) : 0;
    batch.hands += done * batch.size;
    batch.values += done;
    batch.rows -= done;
    return done + one_by_one(batch);
}
