# Reading cards. The usual forms never leave C; other objects, and every error, go to _core/card_input.py.

from cpython.number cimport PyIndex_Check, PyNumber_Index
from cpython.object cimport PyObject
from cpython.sequence cimport PySequence_Fast_GET_SIZE, PySequence_Fast_ITEMS


cdef extern from "card_input.h":
    enum: WH_SOME_JOKER, WH_ROOM
    Py_ssize_t wh_read_text(object text, uint8_t *cards, Py_ssize_t count)
    size_t wh_read_int(PyObject *item)
    Py_ssize_t wh_read_ints(object items, uint8_t *cards)


cdef dict imported = {}


cdef object python_side(str name):
    """A module that is loaded when first needed. Entries never change, so threads may share them."""
    module = imported.get(name)
    return imported.setdefault(name, __import__(name, fromlist=["*"])) if module is None else module


cdef object card_input():
    return python_side("wildhand._core.card_input")


cdef inline Py_ssize_t read_text(text, uint8_t *cards, Py_ssize_t count) except -1:
    count = wh_read_text(text, cards, count)
    if count < 0:
        raise card_input().unreadable(text, -1 - count)
    return count


cdef size_t read_integer(item) except? 0:
    """The number in a Card or a NumPy integer, or WH_DECK or more for anything else."""
    if not PyIndex_Check(item) or type(item) is bool:
        return WH_DECK
    try:
        number = PyNumber_Index(item)
    except TypeError:
        return WH_DECK
    return wh_read_int(<PyObject *>number)


cdef Py_ssize_t read_item(item, uint8_t *cards, Py_ssize_t count) except -1:
    cdef size_t number
    cdef Py_ssize_t after
    if not isinstance(item, str):
        number = read_integer(item)
        cards[count] = number if number < WH_NATURALS else card_input().number_of(item)
        return count + 1
    after = read_text(item, cards, count)
    if after == count:
        raise card_input().unreadable(item, 0)
    return after


cdef inline Py_ssize_t read_sequence(items, uint8_t *cards) except -1:
    cdef Py_ssize_t count = wh_read_ints(items, cards)
    return count if count >= 0 else read_mixed_sequence(items, cards)


cdef Py_ssize_t read_mixed_sequence(items, uint8_t *cards) except -1:
    cdef Py_ssize_t count = 0, at = 0
    # The size is asked afresh each time, because reading an odd item runs code that could change the list.
    while at < PySequence_Fast_GET_SIZE(items) and count < WH_ROOM:
        item = <object>PySequence_Fast_ITEMS(items)[at]
        count = read_item(item, cards, count)
        at += 1
    return count


cdef Py_ssize_t read_bytes(bytes numbers, uint8_t *cards) except -1:
    cdef Py_ssize_t at, count = min(len(numbers), <Py_ssize_t>WH_ROOM)
    cdef const uint8_t *data = numbers
    for at in range(count):
        if data[at] >= WH_DECK:
            raise card_input().bad_byte(data[at])
        cards[at] = data[at]
    return count


cdef inline Py_ssize_t read_unchecked(source, uint8_t *cards) except -1:
    """Fills `cards`, which has WH_ROOM. They may repeat, and may be WH_SOME_JOKER."""
    if type(source) is list or type(source) is tuple:
        with cython.critical_section(source):
            return read_sequence(source, cards)
    return read_text(source, cards, 0) if isinstance(source, str) else read_other(source, cards)


cdef Py_ssize_t read_other(source, uint8_t *cards) except -1:
    if type(source) is bytes:
        return read_bytes(source, cards)
    return read_sequence(card_input().first_items(source, WH_ROOM), cards)


cdef uint64_t settle(uint8_t *cards, Py_ssize_t count) except? 0:
    """Gives each named joker a free number, refuses a repeated card, and returns the set."""
    cdef uint64_t seen = 0
    cdef Py_ssize_t at
    for at in range(count):
        if cards[at] != WH_SOME_JOKER:
            if seen >> cards[at] & 1:
                raise card_input().repeated(cards[at], count)
            seen |= <uint64_t>1 << cards[at]
    for at in range(count):
        if cards[at] == WH_SOME_JOKER:
            if seen & WH_JOKERS == WH_JOKERS:
                raise card_input().repeated(WH_SOME_JOKER, count)
            cards[at] = WH_NATURALS + (seen >> WH_NATURALS & 1)
            seen |= <uint64_t>1 << cards[at]
    return seen


def card_numbers(cards):
    """Any cards as their numbers, checked to be real and all different."""
    cdef uint8_t[WH_ROOM] numbers
    cdef Py_ssize_t count = read_unchecked(cards, numbers)
    settle(numbers, count)
    return (<char *>numbers)[:count]
