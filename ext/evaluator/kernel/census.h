/* How many hands have each value, by counting classes of hands rather than dealing them. */
#ifndef WH_CENSUS_H
#define WH_CENSUS_H

#include "tables.h"

/* Adds to counts[value] for every hand of five to eight cards, from 52 cards and `jokers` more. */
void wh_census(int64_t counts[WH_BEST_HIGH + 1], unsigned size, uint64_t wild_mask, unsigned jokers, int low);

#endif
