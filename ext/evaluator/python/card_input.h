/* Card numbers from Python's strings and integers, with no allocation. */
#ifndef WH_CARD_INPUT_H
#define WH_CARD_INPUT_H

#include <Python.h>

#include "tables.h"

enum {
    WH_SOME_JOKER = WH_DECK, /* A joker by name: whichever of the two is free. */
    WH_ROOM = WH_DECK + 1    /* One card more than can be right. */
};

/* What a character can be, as a kind and the part of a card's number that it gives. */
enum { WH_IS_RANK = 0x40, WH_IS_SUIT = 0x80, WH_IS_GAP = 0xC0, WH_KIND = 0xC0 };

#define WH_RANK(letter, rank) [letter] = WH_IS_RANK | 4 * rank
#define WH_SUIT(letter, suit) [letter] = WH_IS_SUIT | suit

WH_INLINE unsigned wh_meaning(Py_UCS4 letter) {
    static const uint8_t ascii[128] = {
        WH_RANK('2', 0),  WH_RANK('3', 1),  WH_RANK('4', 2),  WH_RANK('5', 3),  WH_RANK('6', 4),
        WH_RANK('7', 5),  WH_RANK('8', 6),  WH_RANK('9', 7),  WH_RANK('T', 8),  WH_RANK('t', 8),
        WH_RANK('J', 9),  WH_RANK('j', 9),  WH_RANK('Q', 10), WH_RANK('q', 10), WH_RANK('K', 11),
        WH_RANK('k', 11), WH_RANK('A', 12), WH_RANK('a', 12), WH_SUIT('c', 0),  WH_SUIT('C', 0),
        WH_SUIT('d', 1),  WH_SUIT('D', 1),  WH_SUIT('h', 2),  WH_SUIT('H', 2),  WH_SUIT('s', 3),
        WH_SUIT('S', 3),  [' '] = WH_IS_GAP, [','] = WH_IS_GAP, ['-'] = WH_IS_GAP, ['\t'] = WH_IS_GAP,
        ['\n'] = WH_IS_GAP, ['\r'] = WH_IS_GAP, ['\v'] = WH_IS_GAP, ['\f'] = WH_IS_GAP,
    };
    static const uint8_t symbols[8] = {3, 2, 1, 0, 3, 2, 1, 0}; /* Unicode's order, from U+2660. */
    if (letter < 128) return ascii[letter];
    if (letter - 0x2660 < 8) return WH_IS_SUIT | symbols[letter - 0x2660];
    int is_dash = letter - 0x2010 < 6 || letter == 0x2212;
    int is_unseen = letter - 0xFE0E < 2 || letter == 0xFEFF || letter == 0x200B; /* Emoji selectors, BOM. */
    return is_dash || is_unseen || Py_UNICODE_ISSPACE(letter) ? WH_IS_GAP : 0;
}

WH_INLINE int wh_says_joker(int kind, const void *data, Py_ssize_t at, Py_ssize_t length) {
    if (length - at < 5) return 0;
    for (int i = 0; i < 5; i++)
        if ((PyUnicode_READ(kind, data, at + i) | 0x20) != (Py_UCS4)"joker"[i]) return 0;
    return 1;
}

WH_INLINE Py_ssize_t wh_scan(int kind, const void *data, Py_ssize_t length, uint8_t *cards, Py_ssize_t count) {
    Py_ssize_t at = 0;
    while (at < length && count < WH_ROOM) {
        unsigned first = wh_meaning(PyUnicode_READ(kind, data, at));
        if (first == WH_IS_GAP) {
            at++;
            continue;
        }
        /* Reading one past the last character is safe: Python ends each string with a zero. */
        Py_ssize_t suit_at = at + 1;
        if (!first && PyUnicode_READ(kind, data, at) == '1' && PyUnicode_READ(kind, data, suit_at++) == '0')
            first = wh_meaning('T');
        if ((first & WH_KIND) != WH_IS_RANK) return -1 - at;
        unsigned second = wh_meaning(PyUnicode_READ(kind, data, suit_at));
        if ((second & WH_KIND) == WH_IS_SUIT) {
            cards[count++] = (uint8_t)(first + second - WH_IS_RANK - WH_IS_SUIT);
            at = suit_at + 1;
        } else if (wh_says_joker(kind, data, at, length)) {
            cards[count++] = WH_SOME_JOKER;
            at += 5;
        } else {
            return -1 - at;
        }
    }
    return count;
}

/* Appends the cards in a string to the `count` in `cards`, up to WH_ROOM in all.
 * Returns the new count, or -1 less the position of the first thing that is not a card. */
static inline Py_ssize_t wh_read_text(PyObject *text, uint8_t *cards, Py_ssize_t count) {
    const void *data = PyUnicode_DATA(text);
    Py_ssize_t length = PyUnicode_GET_LENGTH(text);
    int kind = PyUnicode_KIND(text);
    if (kind == PyUnicode_1BYTE_KIND) return wh_scan(PyUnicode_1BYTE_KIND, data, length, cards, count);
    return wh_scan(kind, data, length, cards, count);
}

/* The number in a plain int, or WH_DECK or more for anything else. Reads the int's digit in place, for speed. */
WH_INLINE size_t wh_read_int(PyObject *item) {
    if (!PyLong_CheckExact(item)) return WH_DECK;
    PyLongObject *number = (PyLongObject *)item;
#if PY_VERSION_HEX >= 0x030C0000
    return PyUnstable_Long_IsCompact(number) ? (size_t)PyUnstable_Long_CompactValue(number) : WH_DECK;
#else
    return (size_t)Py_SIZE(item) <= 1 ? (size_t)Py_SIZE(item) * number->ob_digit[0] : WH_DECK;
#endif
}

/* Reads a list or tuple of plain card numbers. Returns how many, or -1 if it is long or holds anything else. */
WH_INLINE Py_ssize_t wh_read_ints(PyObject *items, uint8_t *cards) {
    const Py_ssize_t count = PySequence_Fast_GET_SIZE(items);
    PyObject **objects = PySequence_Fast_ITEMS(items);
    UNROLLED for (Py_ssize_t at = 0; at < 12; at++) {
        if (at == count) return count;
        size_t number = wh_read_int(objects[at]);
        if (number >= WH_DECK) break;
        cards[at] = (uint8_t)number;
    }
    return -1;
}

#endif
