/* The vector kernel, 32 hands at a time. */
#include "batch.h"

#if WH_HAS_AVX
#include <immintrin.h>

#define WIDTH 32
#define TARGET __attribute__((target("avx2")))
#define ROWS_FUNCTION wh_avx2_rows
#define OP(name) _mm256_##name
typedef __m256i whole;

#include "vector_x86.h"

VECTOR lanes in_each_block(const void *bytes) { return (lanes)_mm256_broadcastsi128_si256(block_at(bytes)); }

VECTOR lanes load_blocks(const uint8_t *first, size_t step) {
    return (lanes)_mm256_inserti128_si256(_mm256_castsi128_si256(block_at(first)), block_at(first + step), 1);
}

VECTOR lanes pick(lanes mask, lanes chosen, lanes otherwise) {
    return (lanes)_mm256_blendv_epi8((whole)otherwise, (whole)chosen, (whole)mask);
}

VECTOR int any_negative(lanes a) { return _mm256_movemask_epi8((whole)a) != 0; }

#include "vector_rows.h"
#endif
