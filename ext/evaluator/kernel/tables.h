/* The scales of values, and the tables that make_tables.py fills. */
#ifndef WH_TABLES_H
#define WH_TABLES_H

#include <stddef.h>
#include <stdint.h>

#if defined(_MSC_VER) && !defined(__clang__)
#define WH_INLINE static __forceinline
#else
#define WH_INLINE static inline __attribute__((always_inline))
#endif

enum {
    WH_NATURALS = 52,
    WH_DECK = 54,
    WH_ACE = 12,
    WH_ALL_RANKS = 0x1FFF,
    WH_FEWEST = 5,     /* The fewest cards that have a value. */
    WH_MOST_HASHED = 8 /* The most cards that the perfect hash covers. */
};

/* Bit n of a wild mask is set if card n is wild. */
#define WH_JOKERS (UINT64_C(3) << WH_NATURALS)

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
    uint64_t sum;      /* From the top: rank keys (32 bits), suit counts with wilds (4 x 4), wilds (8), size (8). */
} wh_hand;

typedef struct {
    uint32_t bucket_shift, slot_mask, first_bucket, first_slot;
} wh_layout;

enum {
    WH_BUCKETS = (1 << 12) + (1 << 14) + (1 << 14) + (1 << 16),
    WH_SLOTS = (1 << 14) + (1 << 15) + (1 << 17) + (1 << 18)
};

typedef struct {
    wh_hand steps[WH_NATURALS + 1]; /* By card; the last is any wild. */
    wh_layout layout[WH_MOST_HASHED - WH_FEWEST + 1];
    uint32_t high_strength[WH_BEST_HIGH + 1];
    uint32_t low_strength[WH_BEST_LOW + 1];
    uint16_t flush[5][WH_ALL_RANKS + 1]; /* By wilds, then one suit's ranks. Four wilds never need a flush. */
    uint16_t shifts[WH_BUCKETS];
    uint16_t high[WH_SLOTS];
    uint16_t low[WH_SLOTS];
} wh_tables;

/* Linked into wildhand._native alone. Other modules get its address from the capsule named below. */
extern const wh_tables wh_built_tables;
#define WH_TABLES_CAPSULE "wildhand._native.TABLES"

#endif
