/* The best high of WIDTH hands. A card's depth is 0 for an ace and 12 for a deuce.
 *
 * In a sorted hand the wilds come first. A straight or flush uses them all, with naturals that stand side by
 * side, so there are only size - 4 runs to try: run n starts at the nth natural and ends at position 4 + n.
 */

enum { HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH, FIVE };
enum { SUIT_BITS = 0x70, REPEAT = 0x7F, MOST_RUNS = WH_MOST_HASHED - 4 };

/* Places of straights count from 1, and those of high cards and flushes from 9 (see STRAIGHTS_ABOVE). */
#define EACH_HIGH_START(X) \
    X(WH_HIGH_CARD - 9) X(WH_PAIR) X(WH_TWO_PAIR) X(WH_TRIPS) X(WH_STRAIGHT - 1) X(WH_FLUSH - 9) \
    X(WH_FULL_HOUSE) X(WH_QUADS) X(WH_STRAIGHT_FLUSH - 1) X(WH_FIVE)
static const category_starts HIGH_STARTS = CATEGORY_STARTS(EACH_HIGH_START);
static const uint8_t HIGH_WEIGHTS[16] = {
    [PAIR] = 220, [TWO_PAIR] = 11, [TRIPS] = 66, [FULL_HOUSE] = 12, [QUADS] = 12, [FIVE] = 1};
/* By top rank: the sets of five that are straights, and so take no place among flushes, counted downward from 9. */
static const uint8_t STRAIGHTS_ABOVE[16] = {0, 0, 0, 0, 9, 8, 7, 6, 5, 4, 3, 2, 0};

/* Masks of the hands with more than 0, 1, 2, 3 and 4 wilds. */
typedef struct {
    lanes more_than[5];
} wilds;

/* The first naturals of a sorted hand. With four wilds or more they are wrong, but five of a kind wins. */
VECTOR void first_naturals(lanes *naturals, const lanes *sorted, const wilds *held, const int size) {
    lanes odd = held->more_than[0] ^ held->more_than[1] ^ held->more_than[2], moved[WH_MOST_HASHED];
    const int wanted = size < 7 ? 4 : size - 3;
    UNROLLED for (int i = 0; i <= wanted; i++)
        moved[i] = i + 2 < size ? pick(held->more_than[1], sorted[i + 2], sorted[i]) : sorted[i];
    UNROLLED for (int i = 0; i < wanted; i++) naturals[i] = pick(odd, moved[i + 1], moved[i]);
}

/* 0 for none, 1 for five high, 10 for ace high. Unless `suited`, all cards are of the last suit. */
VECTOR lanes best_straight(const lanes *sorted, const lanes *naturals, const int size, const int suited) {
    /* By the depth of the lowest natural. An ace there means that the run crossed into another suit. */
    static const uint8_t HEIGHT[16] = {0, 10, 10, 10, 10, 9, 8, 7, 6, 5, 4, 3, 2};
    lanes best = all(0), wheel = all(0);
    UNROLLED for (int run = 0; run + 4 < size; run++) {
        lanes last = sorted[run + 4];
        best = most(best, look_up(HEIGHT, last) & (all(5) > minus(last, naturals[run])));
        /* A wheel is a run of fives and lower, with its first card traded for the suit's ace. */
        lanes ace = suited ? last & SUIT_BITS : all(SUIT_BITS), has_ace = naturals[0] == ace;
        UNROLLED for (int i = 1; i <= suited * run; i++) has_ace |= naturals[i] == ace;
        lanes is_wheel = has_ace & (naturals[run + 1] > (ace | 8));
        wheel |= suited ? is_wheel : is_wheel & (all(REPEAT) > last);
    }
    return most(best, wheel & 1);
}

VECTOR void depths_in_flush(lanes five[5], const lanes *run, const wilds *held) {
    UNROLLED for (int i = 0; i < 5; i++) five[i] = filled_by_wilds((run[i] & 15) | held->more_than[i], i);
}

/* Fills `five` with the depths of the best flush, and returns where there is one. */
VECTOR lanes best_flush(lanes five[5], const lanes *sorted, const lanes *naturals, const wilds *held,
                        const int size) {
    const int final = size - 5;
    lanes run_cards[5], is_flush[MOST_RUNS], found = all(0);
    UNROLLED for (int run = final; run >= 0; run--) {
        found |= is_flush[run] = all(16) > (naturals[run] ^ sorted[run + 4]);
        UNROLLED for (int i = 0; i < 5; i++)
            run_cards[i] = run == final ? sorted[run + i] : pick(is_flush[run], sorted[run + i], run_cards[i]);
    }
    depths_in_flush(five, run_cards, held);
    if (size == 8) { /* Two wilds may serve three cards in each of two suits. */
        lanes other[5], better = all(0);
        depths_in_flush(other, sorted + final, held);
        UNROLLED for (int i = 4; i >= 2; i--) better = pick(other[i] == five[i], better, five[i] > other[i]);
        better &= is_flush[final] & held->more_than[1];
        UNROLLED for (int i = 2; i < 5; i++) five[i] = pick(better, other[i], five[i]);
    }
    return found;
}

/* What repeated ranks make: the depth of the group that the wilds join, and of the best other pair. */
typedef struct {
    lanes category, first, second;
} groups;

/* Takes a hand sorted by rank alone, and turns each repeat of a natural rank into REPEAT. */
VECTOR groups take_groups(lanes *ranks, const wilds *held, const int size) {
    /* By the size of the best group, less one, and then whether there is another pair. */
    static const uint8_t CATEGORY[16] = {HIGH_CARD, PAIR, TRIPS,      QUADS, FIVE, 0, 0, 0,
                                         HIGH_CARD, TWO_PAIR, FULL_HOUSE, QUADS, FIVE};
    lanes wanted = all(0x40); /* 16 for each repeat that can still help toward five of a kind. */
    UNROLLED for (int i = 0; i < 4; i++) wanted = minus(wanted, held->more_than[i] & 16);
    lanes is_new[WH_MOST_HASHED], repeats = all(0), best = ranks[0], second = all(-1);
    UNROLLED for (int i = 1; i < size; i++) {
        is_new[i] = ranks[i] > ranks[i - 1];
        repeats = least(plus(repeats, all(16)), wanted) & ~is_new[i];
        best = least_unsigned(best, minus(ranks[i], repeats));
    }
    UNROLLED for (int i = 1; i < size; i++) {
        second = least_unsigned(second, ranks[i] | is_new[i] | (ranks[i] == (best | SUIT_BITS)));
        ranks[i] |= 15 & ~is_new[i];
    }
    lanes extra_cards = shifted_down(minus(all(0x7F + 0x40), plus(best, wanted)), 4);
    lanes category = look_up(CATEGORY, extra_cards | (8 & ~(second < 0)));
    groups found = {pick(held->more_than[4], all(FIVE), category), best & 15 & ~held->more_than[4], second & 15};
    return found;
}

/* `different` are the best different ranks held. */
VECTOR place place_of_groups(groups held, const lanes different[4], lanes category) {
    lanes depths[3], kickers[3];
    UNROLLED for (int i = 0; i < 3; i++) {
        depths[i] = closing_gap(different[i], different[i + 1], held.first | SUIT_BITS);
        kickers[i] = minus(all(SUIT_BITS + 11), depths[i]);
    }
    lanes first = minus(all(WH_ACE), held.first), second = minus(all(WH_ACE), held.second);
    lanes two_pair = category == TWO_PAIR;
    lanes rest = kickers[0] & (category == QUADS);
    rest |= plus(second, second > first) & (category == FULL_HOUSE);
    rest |= plus(look_up(CHOOSE2, kickers[0]), kickers[1]) & (category == TRIPS);
    rest |= pick(kickers[0] > second, plus(kickers[0], all(-1)), kickers[1]) & two_pair;
    rest |= plus(plus(look_up(CHOOSE3, kickers[0]), look_up(CHOOSE2, kickers[1])), kickers[2]) & (category == PAIR);
    place at = {look_up(HIGH_WEIGHTS, category), pick(two_pair, plus(look_up(CHOOSE2, first), second), first), rest};
    return at;
}

VECTOR place place_of_no_straight(const lanes depths[5]) {
    lanes ranks[5];
    UNROLLED for (int i = 0; i < 5; i++) ranks[4 - i] = minus(all(WH_ACE), depths[i]);
    place at = place_of_five(ranks);
    at.rest = plus(at.rest, look_up(STRAIGHTS_ABOVE, ranks[4]));
    return at;
}

VECTOR void store_highs(uint16_t *values, lanes *cards, const int size) {
    lanes naturals[MOST_RUNS + 1], five[5];
    wilds held;

    sort(cards, size);
    UNROLLED for (int i = 0; i < 5; i++) held.more_than[i] = cards[i] < 0;
    first_naturals(naturals, cards, &held, size);
    lanes straight_flush = best_straight(cards, naturals, size, 1);
    lanes has_flush = best_flush(five, cards, naturals, &held, size);

    UNROLLED for (int i = 0; i < size; i++) cards[i] |= SUIT_BITS;
    sort(cards, size);
    groups repeated = take_groups(cards, &held, size);

    sort(cards + 1, size - 1);
    first_naturals(naturals, cards, &held, size);
    lanes straight = best_straight(cards, naturals, size, 0);
    UNROLLED for (int i = 0; i < 5; i++) five[i] = pick(has_flush, five[i], cards[i] & 15);

    lanes category = most(most(repeated.category, has_flush & FLUSH),
                          most((straight > 0) & STRAIGHT, (straight_flush > 0) & STRAIGHT_FLUSH));
    place at = place_of_groups(repeated, naturals, category);
    at.rest |= (straight & (category == STRAIGHT)) | (straight_flush & (category == STRAIGHT_FLUSH));
    at = pick_place((category == HIGH_CARD) | (category == FLUSH), place_of_no_straight(five), at);
    store_values(values, &HIGH_STARTS, category, at, 0);
}
