/* How many hands have each value, by counting classes of hands rather than dealing them. */
#ifndef WH_CENSUS_H
#define WH_CENSUS_H

#include "tables.h"

/* Asks to add to counts[value] for every hand of `size` cards, from the ranking's deck with `jokers` jokers. */
typedef struct {
    int64_t *counts;
    unsigned ranking, size, jokers;
    uint64_t wild_mask;
} wh_census;

/* For the hands that the perfect hash covers, in milliseconds. */
void wh_count_by_rank(const wh_census *asked);

/* For any hands of up to eight cards, in seconds. It calls `should_stop` now and then, gives up if that is
 * not 0, and returns the last answer. */
int wh_count_by_suit(const wh_census *asked, int (*should_stop)(void));

WH_INLINE int64_t wh_choose(unsigned n, unsigned k) {
    int64_t ways = 1;
    for (unsigned i = 0; i < k; i++) ways = ways * ((int64_t)n - i) / (i + 1);
    return ways;
}

#endif
