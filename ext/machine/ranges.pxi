# Down cards that are one of many hands. A deal takes one from each range, and none may share a card.

cdef enum:
    MOST_RANGES = MOST_IN_PLAY
    MOST_IN_RANGE = 8

cdef struct Range:
    int size, count, picked
    const Cards *hands
    const uint64_t *weights_up_to  # Running totals.
    Blank blanks[MOST_IN_RANGE]

cdef struct Ranges:
    int count
    Range each[MOST_RANGES]


cdef inline bint try_hands(Ranges *ranges, Chance *chance) noexcept nogil:
    """Whether they fit. After a clash all must be picked anew, or the later ranges would give way."""
    cdef Range *each
    cdef Cards taken = 0
    cdef uint64_t point
    cdef int number, at, span
    for number in range(ranges.count):
        each = &ranges.each[number]
        point, at, span = random_word(chance) % each.weights_up_to[each.count - 1], 0, each.count
        while span > 1:
            at += span // 2 * (each.weights_up_to[at + span // 2 - 1] <= point)
            span -= span // 2
        if each.hands[at] & taken:
            return False
        each.picked = at
        taken |= each.hands[at]
    return True


cdef bint next_hands(Ranges *ranges, bint is_first) noexcept nogil:
    """Moves on to the next hands that fit, like an odometer."""
    cdef int at = 0 if is_first else ranges.count - 1
    cdef Range *each
    if is_first:
        ranges.each[0].picked = -1
    while 0 <= at < ranges.count:
        each = &ranges.each[at]
        each.picked += 1
        if each.picked == each.count:
            at -= 1
        elif not each.hands[each.picked] & cards_picked(ranges, at):
            at += 1
            if at < ranges.count:
                ranges.each[at].picked = -1
    return at == ranges.count


cdef inline Cards cards_picked(const Ranges *ranges, int count) noexcept nogil:
    cdef Cards cards = 0
    cdef int number
    for number in range(count):
        cards |= ranges.each[number].hands[ranges.each[number].picked]
    return cards


cdef inline uint64_t weight_picked(const Ranges *ranges) noexcept nogil:
    cdef const Range *each
    cdef uint64_t weight = 1
    cdef int number
    for number in range(ranges.count):
        each = &ranges.each[number]
        weight *= each.weights_up_to[each.picked] - (each.weights_up_to[each.picked - 1] if each.picked else 0)
    return weight


cdef inline void lay_hands(const Ranges *ranges, Scene *scene) noexcept nogil:
    cdef uint8_t *base = <uint8_t *>scene
    cdef const Range *each
    cdef Cards cards
    cdef int number, place
    for number in range(ranges.count):
        each = &ranges.each[number]
        cards = each.hands[each.picked]
        for place in range(each.size):
            base[each.blanks[place].at] = base[each.blanks[place].also_at] = first_of(cards)
            cards &= cards - 1
