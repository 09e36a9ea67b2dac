/* From a hand's parts to its dense value: the same sums of binomials as in direct.h, a byte at a time.
 *
 * Vector n holds the nth card of every hand, as a byte: the suit in bits 4 to 6 and, in bits 0 to 3, the
 * rank's depth below the best rank. A wild is negative, so sorting puts wilds first.
 */
#ifndef WH_VECTOR_VALUES_H
#define WH_VECTOR_VALUES_H

#include "vector_lanes.h"

#define CHOOSE_2(n) ((n) * ((n)-1) / 2)
#define CHOOSE_3(n) (CHOOSE_2(n) * ((n)-2) / 3)
#define CHOOSE_4(n) (CHOOSE_3(n) * ((n)-3) / 4)
#define CHOOSE_5(n) (CHOOSE_4(n) * ((n)-4) / 5)
#define BY_RANK(f, then) \
    {f(0) then, f(1) then, f(2) then, f(3) then,  f(4) then,  f(5) then, f(6) then, \
     f(7) then, f(8) then, f(9) then, f(10) then, f(11) then, f(12) then}

static const uint8_t CHOOSE2[16] = BY_RANK(CHOOSE_2, +0), CHOOSE3[16] = BY_RANK(CHOOSE_3, +0);
/* These outgrow a byte, so each is kept as eights and a remainder. */
static const uint8_t CHOOSE4_EIGHTS[16] = BY_RANK(CHOOSE_4, / 8), CHOOSE4_REST[16] = BY_RANK(CHOOSE_4, % 8);
static const uint8_t CHOOSE5_EIGHTS[16] = BY_RANK(CHOOSE_5, / 8), CHOOSE5_REST[16] = BY_RANK(CHOOSE_5, % 8);

/* A hand's place within its category is weight * times + rest. */
typedef struct {
    lanes weight, times, rest;
} place;

/* Where each category starts, as two bytes. */
typedef struct {
    uint8_t low_byte[16], high_byte[16];
} category_starts;

#define LOW_BYTE(value) (value) & 255,
#define HIGH_BYTE(value) (value) >> 8,
#define CATEGORY_STARTS(EACH) {{EACH(LOW_BYTE)}, {EACH(HIGH_BYTE)}}

/* Wilds play as the best ranks missing. In a sorted list of different depths, with the wilds first, that
 * leaves each position holding what it held or its own number, whichever is more. */
VECTOR lanes filled_by_wilds(lanes depth, const int position) { return most(depth, all(position)); }

VECTOR place pick_place(lanes mask, place chosen, place otherwise) {
    place result = {pick(mask, chosen.weight, otherwise.weight), pick(mask, chosen.times, otherwise.times),
                    pick(mask, chosen.rest, otherwise.rest)};
    return result;
}

/* The place of five different ranks, lowest first, among all such sets. */
VECTOR place place_of_five(const lanes ranks[5]) {
    lanes small = plus(plus(ranks[0], look_up(CHOOSE2, ranks[1])), look_up(CHOOSE3, ranks[2]));
    place five = {plus(look_up(CHOOSE4_EIGHTS, ranks[3]), look_up(CHOOSE5_EIGHTS, ranks[4])), all(8),
                  plus(small, plus(look_up(CHOOSE4_REST, ranks[3]), look_up(CHOOSE5_REST, ranks[4])))};
    return five;
}

/* What stands in one place of a rising list, given it and the next, once `gone` is taken out and the gap closed. */
VECTOR lanes closing_gap(lanes here, lanes next, lanes gone) { return pick(gone > here, here, plus(next, all(-1))); }

/* Writes start + place for highs and start - place for lows. */
VECTOR void store_values(uint16_t *values, const category_starts *starts, lanes category, place at, const int low) {
    lanes low_byte = look_up(starts->low_byte, category), high_byte = look_up(starts->high_byte, category);
    UNROLLED for (int half = 0; half < 2; half++) {
        wide_lanes start = (wide_lanes)zipped(low_byte, high_byte, 1, half);
        wide_lanes offset = multiplied(at.weight, at.times, at.rest, half);
        wide_lanes value = low ? start - offset : start + offset;
        __builtin_memcpy(values + half * WIDTH / 2, &value, WIDTH);
    }
}

#endif
