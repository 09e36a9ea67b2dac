/* The best high of WIDTH hands. A card's depth is 0 for an ace and 12 for a deuce.
 *
 * In a sorted hand the wilds come first. A straight or flush uses them all, with naturals that stand side by
 * side, so there are only size - 4 runs to try: run n starts at the nth natural and ends at position 4 + n.
 */
#include "vector_values.h"

enum { HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH, FIVE };
enum { SUIT_BITS = 0x70, MOST_RUNS = WH_MOST_HASHED - 4 };

/* Places of straights count from 1, and those of high cards and flushes from 9 (see STRAIGHTS_ABOVE). */
#define EACH_HIGH_START(X) \
    X(WH_HIGH_CARD - 9) X(WH_PAIR) X(WH_TWO_PAIR) X(WH_TRIPS) X(WH_STRAIGHT - 1) X(WH_FLUSH - 9) \
    X(WH_FULL_HOUSE) X(WH_QUADS) X(WH_STRAIGHT_FLUSH - 1) X(WH_FIVE)
static const category_starts HIGH_STARTS = CATEGORY_STARTS(EACH_HIGH_START);
static const uint8_t HIGH_WEIGHTS[16] = {
    [PAIR] = 220, [TWO_PAIR] = 11, [TRIPS] = 66, [FULL_HOUSE] = 12, [QUADS] = 12, [FIVE] = 1};
/* By top rank: the sets of five that are straights, and so take no place among flushes, counted downward from 9. */
static const uint8_t STRAIGHTS_ABOVE[16] = {0, 0, 0, 0, 9, 8, 7, 6, 5, 4, 3, 2, 0};

/* Masks of the hands with more than 0, 1, 2 and 3 wilds. */
typedef struct {
    lanes more_than[4];
} wilds;

/* The first naturals of a sorted hand. With four wilds or more they are wrong, but five of a kind wins. */
VECTOR void first_naturals(lanes *naturals, const lanes *sorted, const wilds *held, const int size) {
    lanes odd = held->more_than[0] ^ held->more_than[1] ^ held->more_than[2], moved[WH_MOST_HASHED];
    const int wanted = size < 7 ? 4 : size - 3;
    UNROLLED for (int i = 0; i <= wanted; i++)
        moved[i] = i + 2 < size ? pick(held->more_than[1], sorted[i + 2], sorted[i]) : sorted[i];
    UNROLLED for (int i = 0; i < wanted; i++) naturals[i] = pick(odd, moved[i + 1], moved[i]);
}

/* 0 for none, 1 for five high, 10 for ace high. Unless `suited`, cards have no suit, and any repeats come last. */
VECTOR lanes best_straight(const lanes *sorted, const lanes *naturals, const int size, const int suited) {
    /* By the depth of the lowest natural. An ace there means that the run crossed into another suit. */
    static const uint8_t HEIGHT[16] = {0, 10, 10, 10, 10, 9, 8, 7, 6, 5, 4, 3, 2};
    lanes best = all(0), wheel = all(0);
    UNROLLED for (int run = 0; run + 4 < size; run++) {
        lanes last = sorted[run + 4];
        best = most(best, look_up(HEIGHT, last) & (all(5) > minus(last, naturals[run])));
        /* A wheel is a run of fives and lower, with its first card traded for the suit's ace. */
        if (suited) {
            lanes ace = last & all(SUIT_BITS), has_ace = naturals[0] == ace;
            UNROLLED for (int i = 1; i <= run; i++) has_ace |= naturals[i] == ace;
            wheel |= has_ace & (naturals[run + 1] > (ace | all(8)));
        } else {
            wheel |= (naturals[run + 1] > all(8)) & (all(16) > last);
        }
    }
    return most(best, (suited ? wheel : wheel & (naturals[0] == all(0))) & all(1));
}

/* A flush is the best hand only with two wilds or fewer, and then its last card is natural. */
VECTOR void depths_in_flush(lanes five[5], const lanes *run, const wilds *held) {
    UNROLLED for (int i = 0; i < 5; i++) {
        five[i] = run[i] & all(15) & (i < 2 ? ~held->more_than[i] : ~(lanes){0});
        if (i % 4) five[i] = filled_by_wilds(five[i], i);
    }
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

/* Takes a hand sorted by rank alone, and moves each repeat of a rank to the end. It gains 16 for each earlier card of
 * its rank, and its depth is turned over, so the last card is of the largest group, and the best of those. */
VECTOR void move_repeats_last(lanes *cards, const wilds *held, const int size) {
    /* With eight cards, three wilds may make five of a kind both of a pair and of worse trips. */
    lanes most_that_count = all(0x3F) ^ (held->more_than[2] & all(0x20)), mark = all(0), previous = cards[0];
    UNROLLED for (int i = 1; i < size; i++) {
        mark = (i == 1 ? all(0x1F) : plus(mark | all(15), all(16))) & (cards[i] == previous);
        previous = cards[i];
        cards[i] ^= size == 8 ? least(mark, most_that_count) : mark;
    }
    sort(cards + 1, size - 1);
}

/* What repeated ranks make: the depth of the group that the wilds join, and of the best other pair. */
typedef struct {
    lanes category, first, second;
} groups;

VECTOR groups groups_in(const lanes *cards, lanes best_natural, const wilds *held, const int size) {
    /* By the size of the best group, less one, and then whether there is another pair. */
    static const uint8_t CATEGORY[16] = {HIGH_CARD, PAIR,     TRIPS,      QUADS, FIVE, FIVE, FIVE, FIVE,
                                         HIGH_CARD, TWO_PAIR, FULL_HOUSE, QUADS, FIVE, FIVE, FIVE, FIVE};
    lanes last = most(cards[size - 1], all(0)), next = cards[size - 2], after = cards[size - 3];
    if (size == 8) { /* A second set of trips may be worse than a pair. */
        lanes two_sets = next > all(0x1F);
        next = pick(two_sets, after, next), after = pick(two_sets, cards[size - 4], after);
    }
    lanes other = pick(((next ^ last) & all(15)) == all(0), after, next), extra_cards = shifted_down(last, 4);
    UNROLLED for (int i = 0; i < 4; i++) extra_cards = minus(extra_cards, held->more_than[i]);
    lanes first = pick(last > all(15), ~last & all(15), best_natural);
    groups found = {look_up(CATEGORY, extra_cards | ((other > all(15)) & all(8))),
                    pick(held->more_than[3], most(cards[4], all(0)), first), ~other & all(15)};
    return found;
}

/* `different` are the best different ranks held. */
VECTOR place place_of_groups(groups held, const lanes different[4], lanes category) {
    lanes kickers[3];
    UNROLLED for (int i = 0; i < 3; i++)
        kickers[i] = minus(all(11), closing_gap(different[i], different[i + 1], held.first));
    lanes first = minus(all(WH_ACE), held.first), second = minus(all(WH_ACE), held.second);
    lanes two_pair = category == all(TWO_PAIR);
    lanes rest = kickers[0] & (category == all(QUADS));
    rest |= plus(second, second > first) & (category == all(FULL_HOUSE));
    rest |= plus(look_up(CHOOSE2, kickers[0]), kickers[1]) & (category == all(TRIPS));
    rest |= pick(kickers[0] > second, plus(kickers[0], all(-1)), kickers[1]) & two_pair;
    lanes three_kickers = plus(plus(look_up(CHOOSE3, kickers[0]), look_up(CHOOSE2, kickers[1])), kickers[2]);
    rest |= three_kickers & (category == all(PAIR));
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

/* Takes cards sorted by suit and rank. */
VECTOR void store_highs(uint16_t *values, lanes *cards, const int size) {
    lanes naturals[MOST_RUNS + 1], five[5];
    wilds held;

    UNROLLED for (int i = 0; i < 4; i++) held.more_than[i] = cards[i] < 0;
    first_naturals(naturals, cards, &held, size);
    lanes straight_flush = best_straight(cards, naturals, size, 1);
    lanes has_flush = best_flush(five, cards, naturals, &held, size);

    UNROLLED for (int i = 0; i < size; i++) cards[i] &= all(~SUIT_BITS);
    sort(cards, size);
    move_repeats_last(cards, &held, size);
    first_naturals(naturals, cards, &held, size);
    groups repeated = groups_in(cards, naturals[0], &held, size);
    lanes straight = best_straight(cards, naturals, size, 0);
    UNROLLED for (int i = 0; i < 5; i++) five[i] = pick(has_flush, five[i], cards[i]);

    lanes category = most(most(repeated.category, has_flush & all(FLUSH)),
                          most((straight > all(0)) & all(STRAIGHT), (straight_flush > all(0)) & all(STRAIGHT_FLUSH)));
    place at = place_of_groups(repeated, naturals, category);
    at.rest |= (straight & (category == all(STRAIGHT))) | (straight_flush & (category == all(STRAIGHT_FLUSH)));
    at = pick_place((category == all(HIGH_CARD)) | (category == all(FLUSH)), place_of_no_straight(five), at);
    store_values(values, &HIGH_STARTS, category, at, 0);
}
