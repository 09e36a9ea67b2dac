/* The vector kernel, 16 hands at a time. */
#include "batch.h"

#if WH_HAS_NEON
#include <arm_neon.h>

#define WIDTH 16
#define TARGET
#define ROWS_FUNCTION wh_neon_rows

#include "vector_lanes.h"

#define APPLY(name, type, a, b) ((lanes)name((type)(a), (type)(b)))
#define ZIP(item, type) (half ? APPLY(vzip2q_##item, type, a, b) : APPLY(vzip1q_##item, type, a, b))

VECTOR lanes in_each_block(const void *bytes) { return (lanes)vld1q_u8(bytes); }

VECTOR lanes load_blocks(const uint8_t *first, size_t step) {
    (void)step;
    return in_each_block(first);
}

VECTOR lanes pick(lanes mask, lanes chosen, lanes otherwise) {
    return (lanes)vbslq_s8((uint8x16_t)mask, (int8x16_t)chosen, (int8x16_t)otherwise);
}

VECTOR int any_negative(lanes a) { return vminvq_s8((int8x16_t)a) < 0; }
VECTOR lanes least(lanes a, lanes b) { return APPLY(vminq_s8, int8x16_t, a, b); }
VECTOR lanes most(lanes a, lanes b) { return APPLY(vmaxq_s8, int8x16_t, a, b); }
VECTOR lanes least_unsigned(lanes a, lanes b) { return APPLY(vminq_u8, uint8x16_t, a, b); }
VECTOR lanes most_unsigned(lanes a, lanes b) { return APPLY(vmaxq_u8, uint8x16_t, a, b); }
VECTOR lanes shuffled(lanes blocks, lanes index) { return APPLY(vqtbl1q_u8, uint8x16_t, blocks, index & (int8_t)0x8F); }

VECTOR lanes zipped(lanes a, lanes b, int bytes, int half) {
    if (bytes <= 2) return bytes == 1 ? ZIP(u8, uint8x16_t) : ZIP(u16, uint16x8_t);
    return bytes == 4 ? ZIP(u32, uint32x4_t) : ZIP(u64, uint64x2_t);
}

VECTOR uint8x8_t half_of(lanes a, int half) { return half ? vget_high_u8((uint8x16_t)a) : vget_low_u8((uint8x16_t)a); }

VECTOR wide_lanes multiplied(lanes weight, lanes times, lanes rest, int half) {
    return (wide_lanes)vmlal_u8(vmovl_u8(half_of(rest, half)), half_of(weight, half), half_of(times, half));
}

#include "vector_rows.h"
#endif
