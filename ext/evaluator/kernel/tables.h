/* The rankings, their scales of values, and the tables that make_tables.py fills. */
#ifndef WH_TABLES_H
#define WH_TABLES_H

#include <stddef.h>
#include <stdint.h>

#if defined(_MSC_VER) && !defined(__clang__)
#define WH_INLINE static __forceinline
#define WH_APART static __declspec(noinline)
#else
#define WH_INLINE static inline __attribute__((always_inline))
#define WH_APART static __attribute__((noinline, unused))
#endif

/* For loops whose length is known once they are inlined. */
#if defined(__clang__)
#define UNROLLED _Pragma("unroll")
#elif defined(__GNUC__)
#define UNROLLED _Pragma("GCC unroll 20")
#else
#define UNROLLED
#endif

enum {
    WH_NATURALS = 52,
    WH_DECK = 54,
    WH_ANY_WILD = WH_DECK, /* Its place among the steps. */
    WH_ACE = 12,
    WH_ALL_RANKS = 0x1FFF,
    WH_FEWEST = 5,     /* The fewest cards that the perfect hash covers. */
    WH_MOST_HASHED = 8 /* And the most. */
};

/* Bit n of a set of cards stands for card n. A wild mask is such a set, with or without the jokers, which are
 * wild in any case. If it has WH_BUG, they play as the bug. */
#define WH_JOKERS (UINT64_C(3) << WH_NATURALS)
#define WH_BUG (UINT64_C(1) << WH_DECK)

/* The first high value of each category. */
enum {
    WH_HIGH_CARD = 1,
    WH_PAIR = 1278,
    WH_TWO_PAIR = 4138,
    WH_TRIPS = 4996,
    WH_STRAIGHT = 5854,
    WH_FLUSH = 5864,
    WH_FULL_HOUSE = 7141,
    WH_QUADS = 7297,
    WH_STRAIGHT_FLUSH = 7453,
    WH_FIVE = 7463,
    WH_BEST_HIGH = 7475
};

/* The best low value of each shape. */
enum {
    WH_BEST_LOW = 6175,
    WH_LOW_PAIR = 4888,
    WH_LOW_TWO_PAIR = 2028,
    WH_LOW_TRIPS = 1170,
    WH_LOW_FULL_HOUSE = 312,
    WH_LOW_QUADS = 156
};

/* A hand is the sum of its cards' steps, in any order; all zero is the empty hand. */
typedef struct {
    uint64_t naturals; /* Bit 16 * suit + rank for each card that is not wild. */
    uint64_t sum;      /* From the top: rank keys (32 bits), suit counts with wilds (4 x 4), wilds with bugs (8),
                        * bugs (2), size (6). */
} wh_hand;

typedef struct {
    uint32_t bucket_shift, slot_mask, first_bucket, first_slot;
} wh_layout;

enum {
    WH_BUCKETS = (1 << 12) + (1 << 14) + (1 << 14) + (1 << 16),
    WH_SLOTS = (1 << 14) + (1 << 15) + (1 << 17) + (1 << 18)
};

/* A ranking goes by its place in rankings.py. These two have the perfect hash. */
enum { WH_HIGH, WH_LOW, WH_RANKINGS = 10, WH_MOST_VALUES = 16720 };

/* What a hand's cards make, in whatever order a ranking puts them. */
enum {
    WH_IS_UNPAIRED, WH_IS_PAIR, WH_IS_TWO_PAIR, WH_IS_TRIPS, WH_IS_STRAIGHT, WH_IS_FLUSH, WH_IS_FULL_HOUSE,
    WH_IS_QUADS, WH_IS_STRAIGHT_FLUSH, WH_IS_FIVE, WH_IS_FOUR_STRAIGHT, WH_IS_FOUR_FLUSH, WH_SHAPES
};

/* Which function of highs.h or lows.h works out a strength. The lows come last. */
typedef enum {
    WH_AS_HIGH, WH_AS_STRIPPED, WH_AS_SOKO, WH_AS_THREE_CARD, WH_AS_LOW, WH_AS_LOWBALL, WH_AS_BADUGI
} wh_method;

#define WH_SCATTER 0x9E3779B1u

typedef struct {
    char name[24];
    wh_method method;
    uint8_t hand_size, lowest_rank;
    uint8_t ace_plays_low;     /* In a low, always; otherwise in a straight. */
    uint8_t places[WH_SHAPES]; /* Each shape's place in the order, worst first; 0 if it has none. */
    uint32_t best_value, scatter_shift;
    uint32_t strengths[WH_MOST_VALUES + 1]; /* By value. */
    uint16_t values[(1 << 16) + 64];        /* Each in the first free place from where its strength is scattered. */
} wh_ranking;

typedef struct {
    wh_hand steps[WH_ANY_WILD + 1]; /* By card, with the jokers as bugs. */
    wh_layout layout[WH_MOST_HASHED - WH_FEWEST + 1];
    wh_ranking rankings[WH_RANKINGS];
    uint16_t flush[5][WH_ALL_RANKS + 1]; /* By wilds, then one suit's ranks. */
    uint16_t shifts[WH_BUCKETS];
    uint16_t high[WH_SLOTS];
    uint16_t low[WH_SLOTS];
} wh_tables;

/* Linked into wildhand._native alone. Other modules get its address from the capsule named below. */
extern const wh_tables wh_built_tables;
#define WH_TABLES_CAPSULE "wildhand._native.TABLES"

#endif
