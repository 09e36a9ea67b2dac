/* The vector kernel, 64 hands at a time. */
#include "batch.h"

#if WH_HAS_AVX
#include <immintrin.h>

#define WIDTH 64
#define TARGET __attribute__((target("avx512f,avx512bw")))
#define ROWS_FUNCTION wh_avx512_rows
#define OP(name) _mm512_##name
typedef __m512i whole;

#include "vector_x86.h"

VECTOR lanes in_each_block(const void *bytes) { return (lanes)_mm512_broadcast_i32x4(block_at(bytes)); }

VECTOR lanes load_blocks(const uint8_t *first, size_t step) {
    whole blocks = _mm512_castsi128_si512(block_at(first));
    blocks = _mm512_inserti32x4(blocks, block_at(first + step), 1);
    blocks = _mm512_inserti32x4(blocks, block_at(first + 2 * step), 2);
    return (lanes)_mm512_inserti32x4(blocks, block_at(first + 3 * step), 3);
}

VECTOR lanes pick(lanes mask, lanes chosen, lanes otherwise) {
    enum { FIRST_PICKS_SECOND_ELSE_THIRD = 0xCA };
    return (lanes)_mm512_ternarylogic_epi32((whole)mask, (whole)chosen, (whole)otherwise,
                                            FIRST_PICKS_SECOND_ELSE_THIRD);
}

VECTOR int any_negative(lanes a) { return _mm512_movepi8_mask((whole)a) != 0; }

#include "vector_rows.h"
#endif
