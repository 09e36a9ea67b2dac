# Where a playout's unknown cards come from: at random, or every way in turn, like an odometer.

cdef enum:
    MOST_WHEELS = 128

# SplitMix64: each word is a hash of a counter, so a block of deals can start anywhere in the stream.
cdef uint64_t STRIDE = 0x9E3779B97F4A7C15

cdef struct Stock:
    int size
    uint8_t cards[MOST_IN_PLAY]

cdef struct Chance:
    Stock stock
    bint is_random
    uint64_t counter
    # The odometer has a wheel for each pick that could go more than one way.
    int wheels, wheels_set
    uint8_t picks[MOST_WHEELS]
    uint8_t widths[MOST_WHEELS]
    int set_left, set_from  # Cards that could change places are taken in rising order, so a set comes up once.
    double one_in  # How rare this deal is.
    int taken, latest  # How many cards it has taken, and the last of them.


cdef inline void fill_stock(Stock *stock, Cards cards) noexcept nogil:
    stock.size = 0
    while cards:
        stock.cards[stock.size] = first_of(cards)
        stock.size += 1
        cards &= cards - 1


cdef inline void start_block(Chance *chance, uint64_t seed, uint32_t block) noexcept nogil:
    chance.is_random, chance.counter = True, seed + (<uint64_t>block << 32) * STRIDE


cdef inline uint64_t random_word(Chance *chance) noexcept nogil:
    chance.counter += STRIDE
    cdef uint64_t word = (chance.counter ^ chance.counter >> 30) * <uint64_t>0xBF58476D1CE4E5B9
    word = (word ^ word >> 27) * <uint64_t>0x94D049BB133111EB
    return word ^ word >> 31


cdef inline int pick_among(Chance *chance, int count) noexcept nogil:
    if chance.is_random:
        return (random_word(chance) >> 8) * count >> 56
    if count == 1 or chance.wheels == MOST_WHEELS:  # So many make a deal too rare to be counted.
        return 0
    if chance.wheels == chance.wheels_set:
        chance.picks[chance.wheels] = 0
        chance.wheels_set += 1
    chance.widths[chance.wheels] = count
    chance.wheels += 1
    return min(<int>chance.picks[chance.wheels - 1], count - 1)


cdef bint turn_wheels(Chance *chance, int fixed) noexcept nogil:
    """Moves on to the next deal, if there is one in which the first so many wheels stay as they are."""
    cdef int last = chance.wheels - 1
    while last >= fixed and chance.picks[last] + 1 == chance.widths[last]:
        last -= 1
    if last < fixed:
        return False
    chance.picks[last] += 1
    chance.wheels_set = last + 1
    return True


cdef inline int take_at(Chance *chance, int at) noexcept nogil:
    cdef Stock *stock = &chance.stock
    cdef int card = stock.cards[at]
    stock.size -= 1
    if chance.is_random:
        stock.cards[at] = stock.cards[stock.size]
    else:
        memmove(&stock.cards[at], &stock.cards[at + 1], stock.size - at)
        chance.taken, chance.latest = chance.taken + 1, card
    return card


cdef inline int next_card(Chance *chance, int together=1) noexcept nogil:
    """`together` counts the cards, from this one on, whose order will make no difference."""
    cdef int size = chance.stock.size, taken
    if not size:
        return UNKNOWN
    if chance.is_random:
        return take_at(chance, pick_among(chance, size))
    if not chance.set_left:
        chance.set_left, chance.set_from = max(1, min(together, size)), 0
        for taken in range(chance.set_left):
            chance.one_in = chance.one_in * (size - taken) / (taken + 1)
    chance.set_left -= 1
    chance.set_from += pick_among(chance, size - chance.set_from - chance.set_left)
    return take_at(chance, chance.set_from)


cdef int card_of_rank(Chance *chance, int told) noexcept nogil:
    cdef int[MOST_IN_PLAY] places
    cdef int count = 0, at
    for at in range(chance.stock.size):
        places[count] = at
        count += rank_of(chance.stock.cards[at]) == rank_of(told)
    if not count:
        return UNKNOWN
    chance.one_in *= count
    return take_at(chance, places[pick_among(chance, count)])
