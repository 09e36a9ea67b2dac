/* The operations that AVX2 and AVX-512 spell alike. The includer also defines OP and `whole`. */
#include "vector_lanes.h"

#define APPLY(name, a, b) ((lanes)OP(name)((whole)(a), (whole)(b)))
#define ZIP(item) (half ? APPLY(unpackhi_##item, a, b) : APPLY(unpacklo_##item, a, b))

VECTOR __m128i block_at(const void *bytes) { return _mm_loadu_si128((const __m128i *)bytes); }
VECTOR lanes least(lanes a, lanes b) { return APPLY(min_epi8, a, b); }
VECTOR lanes most(lanes a, lanes b) { return APPLY(max_epi8, a, b); }
VECTOR lanes least_unsigned(lanes a, lanes b) { return APPLY(min_epu8, a, b); }
VECTOR lanes most_unsigned(lanes a, lanes b) { return APPLY(max_epu8, a, b); }
VECTOR lanes shuffled(lanes blocks, lanes index) { return APPLY(shuffle_epi8, blocks, index); }

VECTOR lanes zipped(lanes a, lanes b, int bytes, int half) {
    return bytes == 1 ? ZIP(epi8) : bytes == 2 ? ZIP(epi16) : bytes == 4 ? ZIP(epi32) : ZIP(epi64);
}

VECTOR wide_lanes multiplied(lanes weight, lanes times, lanes rest, int half) {
    return (wide_lanes)APPLY(maddubs_epi16, zipped(weight, rest, 1, half), zipped(times, all(1), 1, half));
}
