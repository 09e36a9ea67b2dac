/* The best lows of WIDTH hands. A card's depth is 0 for the lowest rank, be that the ace or the deuce. */
#include "vector_values.h"

/* A low's shape: the sum, over its five cards, of how many of the same rank come before. */
enum { NO_PAIR, LOW_PAIR, LOW_TWO_PAIR, LOW_TRIPS };
#define EACH_LOW_START(X) \
    X(WH_BEST_LOW) X(WH_LOW_PAIR) X(WH_LOW_TWO_PAIR) X(WH_LOW_TRIPS) X(WH_LOW_FULL_HOUSE) X(0) X(WH_LOW_QUADS)
static const category_starts LOW_STARTS = CATEGORY_STARTS(EACH_LOW_START);
static const uint8_t LOW_WEIGHTS[16] = {0, 220, 11, 66, 12, 0, 12};

/* `five` holds the different ranks, rising, and then the repeats. The last repeat is the group that counts most. */
VECTOR place place_of_paired_low(const lanes five[5], lanes shape) {
    lanes group = five[4] & 15, second = five[3] & 15, kickers[3];
    UNROLLED for (int i = 0; i < 3; i++) kickers[i] = closing_gap(five[i], five[i + 1], group);
    lanes rest = plus(kickers[0], look_up(CHOOSE2, kickers[1]) & (shape <= LOW_TRIPS));
    rest = plus(rest, look_up(CHOOSE3, kickers[2]) & (shape == LOW_PAIR));
    lanes two_pair = shape == LOW_TWO_PAIR;
    place at = {look_up(LOW_WEIGHTS, shape), pick(two_pair, plus(look_up(CHOOSE2, group), second), group),
                pick(two_pair, closing_gap(kickers[0], kickers[1], second), rest)};
    return at;
}

/* Puts the best five first, for place_of_paired_low. Wilds are still negative. */
VECTOR void sort_for_low(lanes *cards, const int size) {
    UNROLLED for (int i = 0; i < size; i++) cards[i] &= (int8_t)0x8F;
    sort(cards, size);
    /* Adding 16 for each earlier card of the same rank, and sorting again, puts the best five first. */
    lanes earlier = all(0), previous = cards[0];
    UNROLLED for (int i = 1; i < size; i++) {
        earlier = plus(earlier, all(16)) & (cards[i] == previous);
        previous = cards[i];
        cards[i] |= earlier;
    }
    sort(cards + 1, size - 1);
}

/* Plays the wilds, and returns the shape. */
VECTOR lanes fill_low(lanes five[5]) {
    UNROLLED for (int i = 0; i < 5; i++) five[i] = filled_by_wilds(five[i], i);
    return shifted_down(plus(plus(five[2] & 0x30, five[3] & 0x30), five[4]), 4);
}

VECTOR void store_lows(uint16_t *values, lanes *cards, const int size) {
    sort_for_low(cards, size);
    lanes shape = fill_low(cards);
    place at = pick_place(shape == NO_PAIR, place_of_five(cards), place_of_paired_low(cards, shape));
    store_values(values, &LOW_STARTS, shape, at, 1);
}

/* The best value of each shape, where straights and flushes hurt. Unpaired places count from 8, and those of
 * straights from 4. */
enum { LOWBALL_FLUSH = 5, LOWBALL_STRAIGHT = 8 };
#define EACH_LOWBALL_START(X) \
    X(7462 + 8) X(6184) X(3324) X(2466) X(321) X(1599 + 8) X(165) X(0) X(1608 + 4) X(0) X(0) X(0) X(0) X(9 + 4)
static const category_starts LOWBALL_STARTS = CATEGORY_STARTS(EACH_LOWBALL_START);

/* Five cards only. A wild breaks any flush. */
VECTOR void store_lowballs(uint16_t *values, lanes *cards) {
    /* Wilds that would fill the lowest straight must go higher. By how many of its top cards are natural: */
    static const uint8_t PLACE_INSTEAD[16] = {0, 1, 2, 3, 8};
    lanes differences = cards[0] < 0, on_top = all(0);
    UNROLLED for (int i = 1; i < 5; i++) differences |= cards[i] ^ cards[0];
    sort_for_low(cards, 5);
    lanes has_wild = cards[0] < 0;
    UNROLLED for (int i = 1; i < 5; i++) on_top = minus(on_top, cards[i] == all(i));
    lanes shape = fill_low(cards), in_a_row = minus(cards[4], cards[0]) == 4, straight = in_a_row & ~has_wild;
    place unpaired = place_of_five(cards), of_straight = {all(0), all(0), cards[4]};
    /* Each top card has one straight, which takes no place among the rest. */
    unpaired.rest = plus(plus(unpaired.rest, minus(all(12), cards[4])), look_up(PLACE_INSTEAD, on_top) & in_a_row);
    place at = pick_place(shape == NO_PAIR, unpaired, place_of_paired_low(cards, shape));
    shape |= (straight & LOWBALL_STRAIGHT) | (((differences & (int8_t)0xF0) == 0) & LOWBALL_FLUSH);
    store_values(values, &LOWBALL_STARTS, shape, pick_place(straight, of_straight, at), 1);
}

#define EACH_BADUGI_START(X) X(0) X(13) X(91) X(377) X(1092)
static const category_starts BADUGI_STARTS = CATEGORY_STARTS(EACH_BADUGI_START);

/* Four cards only. Once they are sorted by rank, their subsets stand in a fixed order, and the last that has no
 * clash is the best. */
VECTOR void store_badugis(uint16_t *values, lanes *cards) {
    static const uint8_t EIGHTS[16] = {0, 8, 16, 24, 32, 40, 48, 56, 64, 72, 80, 88, 96};
    static const uint8_t SUBSETS[11] = {0xC, 0xA, 0x9, 0x6, 0x5, 0x3, 0xE, 0xD, 0xB, 0x7, 0xF};
    lanes depths[4], apart[4][4];
    UNROLLED for (int i = 0; i < 4; i++)
        cards[i] = look_up(EIGHTS, cards[i]) | (shifted_down(cards[i], 4) & 7) | (cards[i] & (int8_t)0x80);
    sort(cards, 4);
    UNROLLED for (int i = 0; i < 4; i++) {
        depths[i] = shifted_down(cards[i], 3);
        UNROLLED for (int j = 0; j < i; j++)
            apart[j][i] = (cards[j] < 0) | ((depths[i] > depths[j]) & (((cards[i] ^ cards[j]) & 7) > 0));
    }
    lanes best[4] = {depths[0], all(0), all(0), all(0)}, size = all(1);
    UNROLLED for (int n = 0; n < 11; n++) {
        const int subset = SUBSETS[n];
        /* The one exception: the middle two lose to the outer two if their top cards tie. */
        lanes is_better = subset == 0x6 ? ~(apart[0][3] & (depths[2] == depths[3])) : all(-1);
        int count = 0;
        UNROLLED for (int i = 0; i < 4; i++)
            UNROLLED for (int j = 0; j < i; j++)
                if (subset >> i & subset >> j & 1) is_better &= apart[j][i];
        UNROLLED for (int i = 0; i < 4; i++) {
            if (!(subset >> i & 1)) continue;
            best[count] = pick(is_better, filled_by_wilds(depths[i], count), best[count]);
            count++;
        }
        size = most(size, is_better & all(count));
    }
    static const uint8_t CHOOSE3_EIGHTS[16] = BY_RANK(CHOOSE_3, / 8), CHOOSE3_REST[16] = BY_RANK(CHOOSE_3, % 8);
    lanes rest = plus(look_up(CHOOSE3_REST, best[2]), look_up(CHOOSE4_REST, best[3]));
    place at = {plus(look_up(CHOOSE3_EIGHTS, best[2]), look_up(CHOOSE4_EIGHTS, best[3])), all(8),
                plus(plus(best[0], look_up(CHOOSE2, best[1])), rest)};
    store_values(values, &BADUGI_STARTS, size, at, 1);
}
