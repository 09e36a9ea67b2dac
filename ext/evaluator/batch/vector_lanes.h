/* Vectors of bytes, one hand to a lane, at any width. Operators work lane by lane, and a comparison gives
 * a mask: -1 where it holds and 0 elsewhere. The includer defines WIDTH, TARGET, OP and `whole`. */

#define VECTOR WH_INLINE TARGET

typedef int8_t lanes __attribute__((vector_size(WIDTH)));
typedef uint8_t unsigned_lanes __attribute__((vector_size(WIDTH)));

/* What each width must supply. A block is 16 bytes, the unit within which bytes can move. */
VECTOR lanes in_each_block(const void *bytes);
VECTOR lanes load_blocks(const uint8_t *first, size_t step);
VECTOR lanes pick(lanes mask, lanes chosen, lanes otherwise);
VECTOR int any(lanes mask);

#define APPLY(name, a, b) ((lanes)OP(name)((whole)(a), (whole)(b)))

VECTOR __m128i block_at(const void *bytes) { return _mm_loadu_si128((const __m128i *)bytes); }
VECTOR lanes all(int byte) { return (lanes)OP(set1_epi8)((char)byte); }
VECTOR lanes least(lanes a, lanes b) { return APPLY(min_epi8, a, b); }
VECTOR lanes most(lanes a, lanes b) { return APPLY(max_epi8, a, b); }
VECTOR lanes least_unsigned(lanes a, lanes b) { return APPLY(min_epu8, a, b); }
VECTOR lanes most_unsigned(lanes a, lanes b) { return APPLY(max_epu8, a, b); }

/* These wrap round, where + and - on signed lanes must not overflow. */
VECTOR lanes plus(lanes a, lanes b) { return (lanes)((unsigned_lanes)a + (unsigned_lanes)b); }
VECTOR lanes minus(lanes a, lanes b) { return (lanes)((unsigned_lanes)a - (unsigned_lanes)b); }
VECTOR lanes shifted_down(lanes a, int bits) { return (lanes)OP(srli_epi16)((whole)a, bits) & 15; }

/* The table's entry for the low four bits of each lane, or 0 where the lane is negative. */
VECTOR lanes look_up(const uint8_t table[16], lanes index) {
    return APPLY(shuffle_epi8, in_each_block(table), index);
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
