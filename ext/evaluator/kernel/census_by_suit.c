/* A census for any ranking: every hand is valued, but hands that differ only by a swap of suits share one turn. */
#include "census.h"

#include "values.h"

enum { SUITS = 4, HANDS_BETWEEN_CHECKS = 1 << 21 };

typedef struct {
    const wh_census *asked;
    int (*should_stop)(void);
    unsigned deck[SUITS]; /* Each suit's natural ranks. Suits that are alike stand together. */
    unsigned hands_valued;
    int stopped;
} walk;

/* A hand whose earlier suits are settled. Among suits that are alike, none may hold a greater set than the last. */
typedef struct {
    int64_t ways;
    unsigned suit, greatest_set;
    unsigned alike, equal; /* How many suits just before this one are like it, and how many hold `greatest_set`. */
} stage;

static void record(walk *w, wh_hand hand, int64_t ways) {
    w->asked->counts[wh_value(&wh_built_tables, w->asked->ranking, hand)] += ways;
    if (++w->hands_valued % HANDS_BETWEEN_CHECKS == 0 && !w->stopped) w->stopped = w->should_stop();
}

/* Tries each way to add cards of the suit from `ranks`, the highest first. */
static void fill_suit(walk *w, const stage *at, wh_hand hand, unsigned ranks) {
    const unsigned set = wh_suit(hand.naturals, at->suit), is_full = wh_size(hand) == w->asked->size;
    if (set > at->greatest_set || w->stopped) return;
    if (is_full || at->suit < SUITS - 1) {
        unsigned equal = set == at->greatest_set ? at->equal + 1 : 1;
        int64_t ways = at->ways * (at->alike + 1) / equal;
        if (at->suit == SUITS - 1) {
            record(w, hand, ways);
        } else {
            stage next = {ways, at->suit + 1, WH_ALL_RANKS, 0, 0};
            if (w->deck[next.suit] == w->deck[at->suit])
                next.greatest_set = set, next.alike = at->alike + 1, next.equal = equal;
            fill_suit(w, &next, hand, w->deck[next.suit]);
        }
    }
    while (ranks && !is_full) {
        unsigned rank = wh_top(ranks);
        ranks ^= 1u << rank;
        fill_suit(w, at, wh_join(hand, wh_built_tables.steps[SUITS * rank + at->suit]), ranks);
    }
}

/* No ranking tells one suit from another, so they may be sorted. */
static void fill_deck(walk *w, uint64_t naturals) {
    for (unsigned suit = 0; suit < SUITS; suit++) {
        unsigned ranks = 0, at = suit;
        for (unsigned rank = 0; rank <= WH_ACE; rank++) ranks |= (naturals >> (SUITS * rank + suit) & 1) << rank;
        for (; at && w->deck[at - 1] > ranks; at--) w->deck[at] = w->deck[at - 1];
        w->deck[at] = ranks;
    }
}

int wh_count_by_suit(const wh_census *asked, int (*should_stop)(void)) {
    const wh_tables *t = &wh_built_tables;
    const uint64_t deck = wh_deck(t, asked->ranking) & ~WH_JOKERS;
    const unsigned bugs_in_deck = asked->wild_mask & WH_BUG ? asked->jokers : 0;
    const unsigned wilds_in_deck = wh_count(deck & asked->wild_mask) + asked->jokers - bugs_in_deck;
    walk w = {asked, should_stop, {0}, 0, 0};
    fill_deck(&w, deck & ~asked->wild_mask);
    for (unsigned bugs = 0; bugs <= bugs_in_deck; bugs++) {
        wh_hand hand = wh_hand_of(t, ((UINT64_C(1) << bugs) - 1) << WH_NATURALS, WH_BUG);
        for (unsigned wilds = 0; wilds <= wilds_in_deck && wh_size(hand) <= asked->size; wilds++) {
            stage first = {wh_choose(bugs_in_deck, bugs) * wh_choose(wilds_in_deck, wilds), 0, WH_ALL_RANKS, 0, 0};
            fill_suit(&w, &first, hand, w.deck[0]);
            hand = wh_join(hand, t->steps[WH_ANY_WILD]);
        }
    }
    return w.stopped;
}
