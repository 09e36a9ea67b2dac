/* The vector kernel: WIDTH hands at once, by sorting their cards rather than by looking hands up.
 *
 * Vector n holds the nth card of every hand, as a byte: the suit in bits 4 to 6 and, in bits 0 to 3, the
 * rank's depth below the best rank. A wild is negative, so sorting puts wilds first.
 */

/* Wilds play as the best ranks missing. In a sorted list of different depths, with the wilds first, that
 * leaves each position holding what it held or its own number, whichever is more. */
VECTOR lanes filled_by_wilds(lanes depth, const int position) { return most(depth, all(position)); }

#include "vector_values.h"

#include "vector_high.h"
#include "vector_low.h"

/* Turns WIDTH rows into one vector for each card. Each load takes two hands and may read on into a third.
 * The lanes are in the order that store_values undoes when it widens them. */
VECTOR void load_cards(lanes cards[8], const uint8_t *hands, const int size) {
    uint8_t interleave[16];
    lanes twos[8], fours[8], eights[8];
    UNROLLED for (int i = 0; i < 16; i++) interleave[i] = (uint8_t)(i / 2 + i % 2 * size);
    UNROLLED for (int i = 0; i < 8; i++) {
        lanes rows = load_blocks(hands + (i / 4 * WIDTH / 2 + i % 4 * 2) * size, 8 * (size_t)size);
        twos[i] = APPLY(shuffle_epi8, rows, in_each_block(interleave));
    }
    UNROLLED for (int i = 0; i < 4; i++) {
        fours[i] = APPLY(unpacklo_epi16, twos[2 * i], twos[2 * i + 1]);
        fours[i + 4] = APPLY(unpackhi_epi16, twos[2 * i], twos[2 * i + 1]);
    }
    UNROLLED for (int i = 0; i < 4; i++) {
        eights[i / 2 * 4 + i % 2] = APPLY(unpacklo_epi32, fours[2 * i], fours[2 * i + 1]);
        eights[i / 2 * 4 + i % 2 + 2] = APPLY(unpackhi_epi32, fours[2 * i], fours[2 * i + 1]);
    }
    UNROLLED for (int i = 0; i < 8; i += 2) {
        cards[i] = APPLY(unpacklo_epi64, eights[i], eights[i + 1]);
        cards[i + 1] = APPLY(unpackhi_epi64, eights[i], eights[i + 1]);
    }
}

VECTOR int any_bad_hand(const lanes *cards, const int size) {
    lanes bad = all(0), largest = cards[0];
    UNROLLED for (int i = 1; i < size; i++) {
        largest = most_unsigned(largest, cards[i]);
        UNROLLED for (int j = 0; j < i; j++) bad |= cards[i] == cards[j];
    }
    return any(bad | APPLY(adds_epu8, largest, all(128 - WH_DECK)));
}

/* For each rank: a bit for each suit in which it is not wild, above its depth. Jokers count as a rank. */
static void fill_rank_codes(uint8_t codes[16], uint64_t wild_mask, int low) {
    for (unsigned rank = 0; rank <= WH_ACE; rank++)
        codes[rank] = (uint8_t)((~wild_mask >> 4 * rank & 15) << 4 | (low ? (rank + 1) % 13 : WH_ACE - rank));
}

/* A wild loses its suit's bit, so taking 16 off leaves it negative. Naturals get 0, 1, 3 or 7 as a suit. */
VECTOR lanes encoded(lanes card, const uint8_t rank_codes[16]) {
    static const uint8_t KEEP_SUIT[16] = {0x1F, 0x2F, 0x4F, 0x8F, 0x1F, 0x2F, 0x4F, 0x8F,
                                          0x1F, 0x2F, 0x4F, 0x8F, 0x1F, 0x2F, 0x4F, 0x8F};
    return minus(look_up(rank_codes, shifted_down(card, 2)) & look_up(KEEP_SUIT, card), all(16));
}

VECTOR size_t rows_of(wh_batch batch, const int size, const int low) {
    uint8_t rank_codes[16] = {0};
    fill_rank_codes(rank_codes, batch.wild_mask, low);
    const size_t rows_read = WIDTH + (size < 8 ? 2 : 0); /* The last load runs up to six bytes past its hands. */
    size_t done = 0;
    for (; batch.rows - done >= rows_read; done += WIDTH) {
        lanes cards[8];
        load_cards(cards, batch.hands + done * size, size);
        if (any_bad_hand(cards, size)) break;
        UNROLLED for (int i = 0; i < size; i++) cards[i] = encoded(cards[i], rank_codes);
        if (low)
            store_lows(batch.values + done, cards, size);
        else
            store_highs(batch.values + done, cards, size);
    }
    return done;
}

TARGET size_t ROWS_FUNCTION(wh_batch batch) {
    switch (batch.size) { /* A copy of the kernel for each size and scale. */
        case 5: return batch.ranking == WH_LOW ? rows_of(batch, 5, 1) : rows_of(batch, 5, 0);
        case 6: return batch.ranking == WH_LOW ? rows_of(batch, 6, 1) : rows_of(batch, 6, 0);
        case 7: return batch.ranking == WH_LOW ? rows_of(batch, 7, 1) : rows_of(batch, 7, 0);
        default: return batch.ranking == WH_LOW ? rows_of(batch, 8, 1) : rows_of(batch, 8, 0);
    }
}
