# Rankings by number, for _scoring/ranking.py. _core/ranking_spec.py reads all but their exact names.

from cpython.exc cimport PyErr_CheckSignals


cdef extern from "census.h" nogil:
    ctypedef struct wh_census:
        int64_t *counts
        unsigned ranking, size, jokers
        uint64_t wild_mask

    void wh_count_by_rank(const wh_census *asked)
    int wh_count_by_suit(const wh_census *asked, int (*should_stop)() except -1 nogil) except -1


RANKING_NAMES = tuple([wh_built_tables.rankings[number].name.decode() for number in range(WH_RANKINGS)])
cdef dict ranking_numbers = dict(zip(RANKING_NAMES, range(WH_RANKINGS)))


cdef inline int number_of(ranking) except -1:
    return WH_HIGH if ranking is "high" else look_up_ranking(ranking)


cdef int look_up_ranking(ranking) except -1:
    number = ranking_numbers.get(ranking) if type(ranking) is str else None
    if number is None:
        number = python_side("wildhand._core.ranking_spec").ranking_number(ranking)
    return checked(number)


cdef int checked(size_t number) except -1:
    if number >= WH_RANKINGS:
        raise ValueError(f"no ranking has the number {number}")
    return number


cdef uint64_t checked_set(uint8_t *cards, Py_ssize_t count, unsigned ranking) except? 0:
    """Settles the cards, and refuses one that is not in the ranking's deck."""
    cdef uint64_t held = settle(cards, count), strays = held & ~wh_deck(&wh_built_tables, ranking)
    if strays:
        raise card_input().outside_deck(wh_lowest_card(strays), ranking)
    return held


def ranking_facts(size_t ranking):
    """The fields of `wh_ranking`, but for the strengths."""
    cdef const wh_ranking *r = &wh_built_tables.rankings[checked(ranking)]
    return {
        "method": {WH_AS_LOW: "low", WH_AS_LOWBALL: "lowball", WH_AS_BADUGI: "badugi"}.get(r.method, "high"),
        "hand_size": r.hand_size,
        "lowest_rank": r.lowest_rank,
        "ace_plays_low": r.ace_plays_low != 0,
        "places": (<const char *>r.places)[:WH_SHAPES],
        "best_value": r.best_value,
    }


cdef uint32_t strength_of(cards, uint64_t mask, unsigned ranking) except? 0xFFFFFFFF:
    cdef uint8_t[WH_ROOM] numbers
    cdef Py_ssize_t count = read_unchecked(cards, numbers)
    return wh_strength(&wh_built_tables, ranking, checked_set(numbers, count, ranking), mask)


def strength_of_cards(cards, uint64_t mask, size_t ranking):
    """An order over hands of 0 to 54 cards; see strength.h."""
    return strength_of(cards, mask, checked(ranking))


def strength_of_value(size_t value, size_t ranking):
    if value > wh_built_tables.rankings[checked(ranking)].best_value:
        raise ValueError(f"no hand has the value {value}")
    return wh_built_tables.rankings[ranking].strengths[value]


def value_of_strength(uint32_t strength, size_t ranking):
    return wh_value_of(&wh_built_tables, checked(ranking), strength)


def category_of_strength(uint32_t strength, size_t ranking):
    return wh_category(&wh_built_tables, checked(ranking), strength)


cdef int is_interrupted() except -1 nogil:
    with gil:
        return PyErr_CheckSignals()


def census(unsigned size, uint64_t mask, unsigned jokers, size_t ranking):
    """How many hands of `size` cards have each value, by value."""
    cdef const wh_ranking *r = &wh_built_tables.rankings[checked(ranking)]
    if not r.hand_size <= size <= WH_MOST_HASHED or jokers > 2:
        raise ValueError("a census is of full hands of at most 8 cards, with at most two jokers")
    cdef bytearray room = bytearray(sizeof(int64_t) * (r.best_value + 1))
    cdef wh_census asked = wh_census(<int64_t *><char *>room, ranking, size, jokers, mask)
    with nogil:
        if ranking == WH_LOW or (ranking == WH_HIGH and not (jokers and mask & WH_BUG)):
            wh_count_by_rank(&asked)
        else:
            wh_count_by_suit(&asked, is_interrupted)
    return memoryview(room).cast("q").tolist()
