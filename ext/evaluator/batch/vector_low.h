/* The best low of WIDTH hands. A card's depth is 0 for an ace and 12 for a king. */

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

VECTOR void store_lows(uint16_t *values, lanes *cards, const int size) {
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
    UNROLLED for (int i = 0; i < 5; i++) cards[i] = filled_by_wilds(cards[i], i);
    lanes shape = shifted_down(plus(plus(cards[2] & 0x30, cards[3] & 0x30), cards[4]), 4);
    place at = pick_place(shape == NO_PAIR, place_of_five(cards), place_of_paired_low(cards, shape));
    store_values(values, &LOW_STARTS, shape, at, 1);
}
