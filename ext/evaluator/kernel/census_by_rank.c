/* Suits aside, hands with the same ranks and wild count form one class with one value. Flushes are then a
 * correction, by inclusion and exclusion: hands that hold a flush in a suit move up to its value, and hands that
 * hold one in two suits, having moved twice, move back from the lesser. */
#include "census.h"

#include "evaluator.h"

enum { RANKS = WH_ACE + 1, SUITS = 4 };

typedef struct {
    int64_t *counts;
    const uint16_t *values;
    wh_layout layout;
    uint64_t wild_mask;
    unsigned wilds;
} census;

/* Hands in the making. Their cards in the `spelt` suits are known exactly; the rest will be known by rank. */
typedef struct {
    wh_hand hand;
    unsigned wanted, spelt;
    unsigned least_flush; /* Over the spelt suits; 0 if there are none. */
    int64_t ways;         /* Negative where they are taken back. */
} hands;

static int is_natural(const census *c, unsigned rank, unsigned suit) {
    return !(c->wild_mask >> (SUITS * rank + suit) & 1);
}

static hands with_card(hands so_far, unsigned rank, unsigned suit) {
    so_far.hand = wh_join(so_far.hand, wh_built_tables.steps[SUITS * rank + suit]);
    so_far.wanted--;
    return so_far;
}

WH_INLINE void record(const census *c, hands done) {
    unsigned value = c->values[wh_slot(&wh_built_tables, c->layout, done.hand)];
    if (done.least_flush && done.least_flush <= value) return;
    if (done.least_flush) c->counts[done.least_flush] += done.ways;
    c->counts[value] += done.least_flush ? -done.ways : done.ways;
}

/* Completes hands from ranks `rank` and up, where left[rank] cards of each remain. */
static void add_ranks(const census *c, const uint8_t *left, const hands *so_far, unsigned rank) {
    static const uint8_t ways_to_take[SUITS + 1][SUITS + 1] = {{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};
    for (; rank < RANKS; rank++) {
        hands more = *so_far;
        for (unsigned taken = 1; taken <= left[rank] && more.wanted; taken++) {
            more = with_card(more, rank, 0);
            more.ways = so_far->ways * ways_to_take[left[rank]][taken];
            if (more.wanted)
                add_ranks(c, left, &more, rank + 1);
            else
                record(c, more);
        }
    }
}

static void complete(const census *c, hands so_far) {
    if (!so_far.wanted) {
        record(c, so_far);
        return;
    }
    uint8_t left[RANKS] = {0};
    for (unsigned rank = 0; rank < RANKS; rank++)
        for (unsigned suit = 0; suit < SUITS; suit++)
            left[rank] += is_natural(c, rank, suit) && !(so_far.spelt >> suit & 1);
    add_ranks(c, left, &so_far, 0);
}

static void spell_flushes(const census *c, hands so_far, unsigned first_suit);

/* Tries every set of cards in `suit`, from `rank` up. */
static void spell_suit(const census *c, hands so_far, unsigned suit, unsigned rank) {
    unsigned flush = wh_built_tables.flush[c->wilds][wh_suit(so_far.hand.naturals, suit)];
    if (flush) {
        hands suited = so_far;
        if (suited.spelt) suited.ways = -suited.ways;
        if (!suited.spelt || flush < suited.least_flush) suited.least_flush = flush;
        suited.spelt |= 1u << suit;
        complete(c, suited);
        spell_flushes(c, suited, suit + 1);
    }
    for (; so_far.wanted && rank < RANKS; rank++)
        if (is_natural(c, rank, suit)) spell_suit(c, with_card(so_far, rank, suit), suit, rank + 1);
}

static void spell_flushes(const census *c, hands so_far, unsigned first_suit) {
    if (so_far.wanted + c->wilds < WH_FEWEST) return;
    for (unsigned suit = first_suit; suit < SUITS; suit++) spell_suit(c, so_far, suit, 0);
}

void wh_count_by_rank(const wh_census *asked) {
    const wh_tables *t = &wh_built_tables;
    const int is_low = asked->ranking == WH_LOW;
    census c = {asked->counts, is_low ? t->low : t->high, t->layout[asked->size - WH_FEWEST], asked->wild_mask, 0};
    const unsigned wilds_in_deck = asked->jokers + wh_count(asked->wild_mask & ~(WH_JOKERS | WH_BUG));
    wh_hand wilds = {0, 0};
    for (; c.wilds <= asked->size && c.wilds <= wilds_in_deck; c.wilds++) {
        hands start = {wilds, asked->size - c.wilds, 0, 0, wh_choose(wilds_in_deck, c.wilds)};
        complete(&c, start);
        if (!is_low && c.wilds < 4) spell_flushes(&c, start, 0); /* Four wilds make five of a kind. */
        wilds = wh_join(wilds, t->steps[WH_ANY_WILD]);
    }
}
