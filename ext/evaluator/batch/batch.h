/* Many hands in one call, by whichever path the processor has. */
#ifndef WH_BATCH_H
#define WH_BATCH_H

#include "tables.h"

#if defined(__x86_64__) && defined(__GNUC__)
#define WH_HAS_VECTORS 1
#else
#define WH_HAS_VECTORS 0
#endif

/* For loops whose length is known once they are inlined. */
#if defined(__clang__)
#define UNROLLED _Pragma("unroll")
#elif defined(__GNUC__)
#define UNROLLED _Pragma("GCC unroll 20")
#else
#define UNROLLED
#endif

typedef enum { WH_PORTABLE, WH_AVX2, WH_AVX512 } wh_path;

/* Hands of `size` card numbers each, end to end, and room for their values. */
typedef struct {
    const uint8_t *hands;
    size_t rows, size;
    size_t hole; /* Unless 0, the hands are Omaha's, and start with this many hole cards. */
    unsigned ranking;
    uint64_t wild_mask;
    const uint64_t *wild_masks; /* Unless NULL, more wilds for each row. It need not be aligned. */
    uint16_t *values;
} wh_batch;

/* The widest path that this processor and its operating system can run. It can run all narrower ones too. */
wh_path wh_widest_path(void);

/* Returns how many rows come before the first bad one, all of which have their values. */
size_t wh_evaluate_batch(wh_path path, wh_batch batch);

/* Each takes five to eight cards a hand, and returns how many rows it did. It leaves the rest: a tail too
 * short for a vector, or everything from the vector that holds a bad row. */
size_t wh_avx2_rows(wh_batch batch);
size_t wh_avx512_rows(wh_batch batch);

#endif
