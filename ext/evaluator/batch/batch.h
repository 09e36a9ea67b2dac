/* Many hands in one call, by whichever path the processor has. */
#ifndef WH_BATCH_H
#define WH_BATCH_H

#include "tables.h"

#if defined(__GNUC__) && defined(__x86_64__)
#define WH_HAS_AVX 1
#elif defined(__GNUC__) && defined(__AARCH64EL__) && defined(__ARM_NEON)
#define WH_HAS_NEON 1
#endif

/* Each kind of processor numbers its own paths, narrowest first. */
typedef enum { WH_PORTABLE, WH_AVX2, WH_AVX512, WH_NEON = 1 } wh_path;
#if WH_HAS_NEON
#define WH_PATH_NAMES "portable neon"
#else
#define WH_PATH_NAMES "portable avx2 avx512"
#endif

/* Hands of `size` card numbers each, end to end, and room for their values. */
typedef struct {
    const uint8_t *hands;
    size_t rows, size;
    size_t hole; /* Unless 0, the hands are Omaha's, and start with this many hole cards. */
    unsigned ranking;
    uint64_t wild_mask;
    const uint8_t *wild_masks; /* Unless NULL, more wilds for each row: a uint64_t each, perhaps not aligned. */
    uint16_t *values;
} wh_batch;

/* The widest path that this processor and its operating system can run. It can run all narrower ones too. */
wh_path wh_widest_path(void);

/* Returns how many rows come before the first bad one, all of which have their values. */
size_t wh_evaluate_batch(wh_path path, wh_batch batch);

/* The same for a short batch, which leaves no tail if its rows are a multiple of WH_WHOLE_VECTOR. The hands must
 * be followed by WH_PADDING bytes that may be read. Other modules get it, on the path in use, from this capsule. */
size_t wh_evaluate_padded(wh_path path, wh_batch batch);
typedef size_t (*wh_evaluator)(wh_batch batch);
enum { WH_WHOLE_VECTOR = 32, WH_PADDING = 2 * WH_MOST_HASHED };
#define WH_EVALUATOR_CAPSULE "wildhand._native.EVALUATOR"

#if WH_HAS_AVX || WH_HAS_NEON
/* Row n is the byte n, many times over. Where the compiler can see a constant, it builds it anew at each use. */
extern const int8_t wh_repeated_bytes[256][64] __attribute__((aligned(64), visibility("hidden")));
#endif

/* Each plays the bug as a full wild, and returns how many rows it did. It leaves the rest: a ranking or size that it
 * has no kernel for, a tail too short for a vector, or everything from the vector that holds a bad row. */
size_t wh_avx2_rows(wh_batch batch);
size_t wh_avx512_rows(wh_batch batch);
size_t wh_neon_rows(wh_batch batch);

#endif
