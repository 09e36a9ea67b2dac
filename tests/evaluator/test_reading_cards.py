import array
import itertools
import pickle

import numpy as np
import pytest

import wildhand as wh
from random_hands import TEXTS

NUMBERS = [51, 45, 34, 0, 29]


def numbers(cards):
    return [int(card) for card in wh.Card.parse(cards)]


@pytest.mark.parametrize(
    "cards",
    [
        "As Kd Th 2c 9d",
        "ASKD10H2C9D",
        " as,kd, th-2c - 9d\n",
        "A♠ K♦ 10♥ 2♣ 9♦",
        "A♤K♢T♡2♧9♢",
        "A♠\ufe0f\N{NO-BREAK SPACE}K♦\ufe0f–T♥\ufe0e—2♣\t9♦",
        "As\N{NO-BREAK SPACE}Kd Th 2c 9d",
        ["As", "Kd", "10h", "2c", "9d"],
        ("As Kd", 34, wh.Card("2c"), np.str_("9d")),
        NUMBERS,
        bytes(NUMBERS),
        bytearray(NUMBERS),
        memoryview(bytes(NUMBERS)),
        array.array("q", NUMBERS),
        np.array(NUMBERS, np.int8),
        list(np.array(NUMBERS, np.uint64)),
        dict.fromkeys(NUMBERS),
    ],
    ids=range(17),
)
def test_every_form_reads_the_same(cards):
    assert numbers(cards) == NUMBERS
    assert wh.evaluate(cards) == wh.evaluate(iter(NUMBERS))


def test_the_whole_deck():
    assert numbers(TEXTS) == numbers("".join(TEXTS).lower()) == list(range(54))
    assert [str(card) for card in wh.Card.parse(range(54))] == TEXTS


def test_a_named_joker_takes_whichever_number_is_free():
    assert numbers("JOKERJsjoker") == [52, 39, 53]
    assert numbers(["Joker", 52]) == [53, 52]
    assert numbers([wh.Card("Joker"), wh.Card("Joker")]) == [52, 53]


@pytest.mark.parametrize(
    ("cards", "error", "cause"),
    [
        ("As Kd Th 2c 1d", wh.CardError, "'1d' is not a card"),
        ("As Kd Th 2c 9", wh.CardError, "'9' is not a card"),
        ("As Kd Th 2c 10", wh.CardError, "'10' is not a card"),
        ("As Kd Th 2c 1", wh.CardError, "'1' is not a card"),
        ("As Kd Th 2c Joke", wh.CardError, "'Joke' is not a card"),
        ("As Kd Th 2c A s", wh.CardError, "'A' is not a card"),
        ("Ass Kd Th 2c 9d", wh.CardError, "'Ass' is not a card"),
        ("As Kd Th 2c 9d\0", wh.CardError, "is not a card"),
        ("As Kd Th 2c 9d \x1b[2J", wh.CardError, "'\ufffd\\[2J' is not a card"),
        ("As Kd Th 2c 9d \ud800\U0001f0a1", wh.CardError, "is not a card"),
        (["As", "Kd", "Th", "2c", "9d", ""], wh.CardError, "'' is not a card"),
        ([0, 1, 2, 3, 54], wh.CardError, "54 is not a card"),
        ([0, 1, 2, 3, -1], wh.CardError, "-1 is not a card"),
        ([0, 1, 2, 3, 256 + 4], wh.CardError, "260 is not a card"),
        ([0, 1, 2, 3, 2**64 + 4], wh.CardError, "a huge number"),
        ([0, 1, 2, 3, 4.0], wh.CardError, "not float"),
        ([5, 2, 3, 4, True], wh.CardError, "not bool"),
        ([0, 1, 2, 3, None], wh.CardError, "not NoneType"),
        ([[0, 1, 2, 3, 4]], wh.CardError, "one flat list"),
        (np.zeros((5, 5), int), wh.CardError, "one flat list"),
        (b"AsKdTh2c9d", wh.CardError, "give text as a str"),
        (None, wh.CardError, "not NoneType"),
        (7, wh.CardError, "not int"),
        ("As Kd Th 2c as", wh.DuplicateCardError, "As is given twice"),
        ([0, 1, 2, 52, 52], wh.DuplicateCardError, "52 and 53"),
        ("As Kd Joker Joker Joker", wh.DuplicateCardError, "only two jokers"),
        ("As Kd Th 2c", wh.CardCountError, "at least 5, not 4"),
        ("", wh.CardCountError, "not 0"),
        ("As" * 1000, wh.CardCountError, "too many"),
        (bytes(1000), wh.CardCountError, "too many"),
        (itertools.cycle(range(54)), wh.CardCountError, "too many"),
    ],
    ids=range(31),
)
@pytest.mark.parametrize("evaluate", [wh.evaluate, wh.evaluate_low])
def test_bad_cards_are_refused_with_the_cause(evaluate, cards, error, cause):
    with pytest.raises(error, match=cause):
        evaluate(cards)


def test_a_repeated_wild_is_refused_too():
    with pytest.raises(wh.DuplicateCardError, match="3s"):
        wh.evaluate("3s 3s 4d 5d 6d", "3")


def test_a_list_emptied_while_it_is_read():
    class Emptier:
        def __index__(self):
            cards.clear()
            return 1

    cards = [0, Emptier(), 2, 3, 4]
    with pytest.raises(wh.CardCountError):
        wh.evaluate(cards)


def test_card():
    card = wh.Card("10♥")
    assert (card, card.rank, card.suit, str(card), repr(card)) == (34, "T", "h", "Th", "Card('Th')")
    assert f"{card:>3}{card:3d}" == " Th 34"
    assert wh.Card("2c")
    assert (wh.Card(53).rank, wh.Card(53).suit) == (None, None)
    for original in (card, wh.Card(53)):
        for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
            copy = pickle.loads(pickle.dumps(original, protocol))
            assert (type(copy), copy) == (wh.Card, original)
    with pytest.raises(wh.CardCountError):
        wh.Card("As Kd")


MAKERS = {
    "treys": lambda treys, text: treys.Card.new(text),
    "eval7": lambda eval7, text: eval7.Card(text),
    "phevaluator": lambda phevaluator, text: phevaluator.Card(text),
    "pokerkit": lambda pokerkit, text: next(pokerkit.Card.parse(text)),
}


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("library", MAKERS)
def test_other_libraries_cards(library):
    module = pytest.importorskip(library)
    deck = [MAKERS[library](module, text) for text in TEXTS[:52]]
    assert numbers(deck) == list(range(52))
    assert wh.evaluate(deck[-5:], [deck[47]]) == 7475
    assert wh.count(deck[:2]).low.total == 4


def test_what_only_looks_like_another_librarys_card():
    treys, pokerkit = pytest.importorskip("treys"), pytest.importorskip("pokerkit")
    for card in (treys.Card.new("As") + 1, *pokerkit.Card.parse("??A?")):
        with pytest.raises(wh.CardError, match="is not a card"):
            wh.Card(card)
