/* Vectors of bytes, one hand to a lane, at any width. Operators work lane by lane, and a comparison gives
 * a mask: -1 where it holds and 0 elsewhere. The includer defines WIDTH and TARGET. */
#ifndef WH_VECTOR_LANES_H
#define WH_VECTOR_LANES_H

#include "batch.h"

#define VECTOR WH_INLINE TARGET

typedef int8_t lanes __attribute__((vector_size(WIDTH)));
typedef uint8_t unsigned_lanes __attribute__((vector_size(WIDTH)));
typedef uint16_t wide_lanes __attribute__((vector_size(WIDTH)));

/* What each processor must supply. A block is 16 bytes, the unit within which bytes can move. */
VECTOR lanes in_each_block(const void *bytes);
VECTOR lanes load_blocks(const uint8_t *first, size_t step);
VECTOR lanes pick(lanes mask, lanes chosen, lanes otherwise);
VECTOR int any_negative(lanes a);
VECTOR lanes least(lanes a, lanes b);
VECTOR lanes most(lanes a, lanes b);
VECTOR lanes least_unsigned(lanes a, lanes b);
VECTOR lanes most_unsigned(lanes a, lanes b);
/* The block's byte for the low four bits of each lane, or 0 where the lane is negative. */
VECTOR lanes shuffled(lanes blocks, lanes index);
/* Items of `bytes` bytes from `a` and `b` in turn, out of the first or second half of each block. */
VECTOR lanes zipped(lanes a, lanes b, int bytes, int half);
/* weight * times + rest, for the first or second half of each block. `times` is below 128. */
VECTOR wide_lanes multiplied(lanes weight, lanes times, lanes rest, int half);

VECTOR lanes all(int byte) { return byte ? *(const lanes *)wh_repeated_bytes[byte & 255] : (lanes){0}; }

/* These wrap round, where + and - on signed lanes must not overflow. */
VECTOR lanes plus(lanes a, lanes b) { return (lanes)((unsigned_lanes)a + (unsigned_lanes)b); }
VECTOR lanes minus(lanes a, lanes b) { return (lanes)((unsigned_lanes)a - (unsigned_lanes)b); }

/* The four bits from bit `first` up. */
VECTOR lanes shifted_down(lanes a, int first) { return (lanes)((wide_lanes)a >> first) & all(15); }

VECTOR lanes look_up(const uint8_t table[16], lanes index) {
    __asm__("" : "+r"(table)); /* Hidden from the compiler, as wh_repeated_bytes is, so that it is simply loaded. */
    return shuffled(in_each_block(table), index);
}

/* Sorts up to eight vectors, lane by lane, lowest first. */
VECTOR void sort(lanes *items, const int count) {
    static const uint8_t network[19][2] = {{0, 2}, {1, 3}, {4, 6}, {5, 7}, {0, 4}, {1, 5}, {2, 6},
                                           {3, 7}, {0, 1}, {2, 3}, {4, 5}, {6, 7}, {2, 4}, {3, 5},
                                           {1, 4}, {3, 6}, {1, 2}, {3, 4}, {5, 6}};
    UNROLLED for (int step = 0; step < 19; step++) {
        const int a = network[step][0], b = network[step][1];
        if (b >= count) continue;
        lanes lower = least(items[a], items[b]);
        items[b] = most(items[a], items[b]);
        items[a] = lower;
    }
}

#endif
