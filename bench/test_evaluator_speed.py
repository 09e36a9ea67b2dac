"""The evaluator with 3s and 9s wild and its checks on, against peers with no wilds, on the same hands."""

import ctypes
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import wildhand as wh
from wildhand import _native

WILD = "3,9"
BATCH = 2_000_000
CALLS = 20_000
# By path and hand size.
BATCH_TARGETS = {("avx2", 7): 5.5, ("avx512", 7): 4, ("avx512", 8): 3, ("portable", 7): 1.2}
POKERFAST = "pokerfast pf_evaluate, 7 cards"


@pytest.fixture(scope="module")
def deals():
    decks = np.tile(np.arange(52, dtype=np.uint8), (BATCH, 1))
    shuffled = np.random.default_rng(1).permuted(decks, axis=1)
    return {size: shuffled[:, :size].copy() for size in (3, 4, 5, 7, 8, 9)}


@pytest.fixture(scope="module")
def numbers(deals):
    return deals[7][:CALLS].tolist()


@pytest.fixture(scope="module")
def words(numbers):
    return [[str(card) for card in wh.Card.parse(hand)] for hand in numbers]


@pytest.fixture(scope="module")
def pf_evaluate(deals):
    """pokerfast's C loop, called directly so that none of its Python is timed."""
    package = Path(pytest.importorskip("pokerfast").__file__).parent
    library = ctypes.CDLL(str(next(package.glob("_native/pokerfast_omp.*"))))
    library.pf_evaluate.argtypes = [ctypes.c_void_p, ctypes.c_uint, ctypes.c_uint, ctypes.c_void_p]
    library.pf_init()
    values = np.zeros(BATCH, np.uint16)

    def run():
        assert library.pf_evaluate(deals[7].ctypes.data, BATCH, 7, values.ctypes.data) == 0

    run()
    ours_in_its_order = wh.evaluate_many(deals[7])[np.argsort(values)].astype(int)
    assert (np.diff(ours_in_its_order) >= 0).all(), "the peer must be ranking the same hands"
    return run


def each(hands, function):
    def run():
        for hand in hands:
            function(hand)

    return run


def each_with_wilds(hands, wild=WILD):
    def run(function=wh.evaluate, wild=wild):
        for hand in hands:
            function(hand, wild)

    return run


@pytest.mark.parametrize("scale", ["high", "low"])
@pytest.mark.parametrize("size", [7, 8])
@pytest.mark.parametrize("path", _native.VECTOR_PATHS[::-1])
def test_batch(race, deals, pf_evaluate, monkeypatch, path, size, scale):
    monkeypatch.setattr("wildhand._core.batch.vector_path", lambda: path)
    out = np.zeros(BATCH, np.uint16)
    race(
        f"Batch, {size} cards, {scale}, {path}",
        lambda: wh.evaluate_many(deals[size], WILD, low=scale == "low", out=out, threads=1),
        POKERFAST,
        pf_evaluate,
        target=BATCH_TARGETS.get((path, size)),
        items=BATCH,
    )


def test_batch_with_wilds_by_row(race, deals, pf_evaluate):
    """Beside the 3s and 9s, each row has a wild rank of its own."""
    ranks = np.array([wh.Wilds(f"{WILD},{rank}").mask for rank in "23456789TJQKA"], np.uint64)
    masks, out = np.random.default_rng(2).choice(ranks, BATCH), np.zeros(BATCH, np.uint16)
    race(
        "Batch, 7 cards, high, wilds by row",
        lambda: wh.evaluate_many(deals[7], wild_masks=masks, out=out, threads=1),
        POKERFAST,
        pf_evaluate,
        target=2,
        items=BATCH,
    )


@pytest.mark.parametrize(
    ("ranking", "size", "hole", "target"),
    [
        ("deuce-to-seven", 5, None, 1.5),
        ("badugi", 4, None, 1.5),
        ("deuce-to-seven", 7, None, None),
        ("three-card", 3, None, None),
        ("soko", 5, None, None),
        ("high", 9, 4, None),
    ],
)
def test_batch_in_another_ranking(race, deals, pf_evaluate, ranking, size, hole, target):
    hands = deals[size] if target else deals[size][: BATCH // 10]
    out = np.zeros(len(hands), np.uint16)
    race(
        f"Batch, {size} cards, {'Omaha' if hole else ranking}",
        lambda: wh.evaluate_many(hands, WILD, ranking=ranking, hole=hole, out=out, threads=1),
        POKERFAST,
        pf_evaluate,
        target=target,
        items=len(hands),
        peer_items=BATCH,
    )


def test_more_wilds_cost_no_more(race, deals):
    out = np.zeros(BATCH, np.uint16)

    def batch(wild):
        return lambda: wh.evaluate_many(deals[7], wild, out=out, threads=1)

    race("Batch, 7 cards, high, 24 wilds", batch("2,3,4,5,6,7"), "no wilds", batch(None), items=BATCH)


@pytest.mark.parametrize("millions", [2, 20])
def test_two_threads(race, deals, millions):
    hands = np.tile(deals[7], (millions * 1_000_000 // BATCH, 1))
    out = np.zeros(len(hands), np.uint16)
    race(
        f"Batch of {millions} million, two threads",
        lambda: wh.evaluate_many(hands, WILD, out=out, threads=2),
        "one thread",
        lambda: wh.evaluate_many(hands, WILD, out=out, threads=1),
        target=1.7,
        items=len(hands),
        rounds=600 // millions,
    )


@pytest.mark.parametrize("wild", [WILD, wh.Wilds(WILD)], ids=["a string", "a Wilds"])
def test_call_on_numbers_against_pkrbot(race, numbers, words, wild):
    pkrbot = pytest.importorskip("pkrbot")
    deck = {str(card): pkrbot.Card(str(card)) for card in wh.Card.parse(range(52))}
    theirs = each([[deck[word] for word in hand] for hand in words], pkrbot.evaluate)
    work = f"One call, card numbers, {'a string' if wild is WILD else 'a Wilds'}"
    race(work, each_with_wilds(numbers, wild), "pkrbot.evaluate", theirs, target=2.5, items=CALLS, rounds=100)


def test_call_on_numbers_against_phevaluator(race, numbers):
    evaluate_cards = pytest.importorskip("phevaluator").evaluate_cards

    def theirs():
        for hand in numbers:
            evaluate_cards(*hand)

    peer = "phevaluator.evaluate_cards"
    race("One call, card numbers", each_with_wilds(numbers), peer, theirs, target=1, items=CALLS)


def test_call_on_a_string(race, words):
    evaluate_hand = pytest.importorskip("holdem_hand_evaluator").evaluate_hand
    texts = ["".join(hand) for hand in words]
    peer = "holdem_hand_evaluator.evaluate_hand"
    race(
        "One call, a string",
        each_with_wilds(texts),
        peer,
        each(texts, evaluate_hand),
        target=4,
        items=CALLS,
        rounds=100,
    )


def test_omaha_call(race, deals):
    evaluate_omaha_cards = pytest.importorskip("phevaluator").evaluate_omaha_cards
    hands = deals[9][:CALLS].tolist()
    parts = [(hand[5:], hand[:5]) for hand in hands]

    def ours(function=wh.evaluate_omaha):
        for hole, board in parts:
            function(hole, board, WILD)

    def theirs():
        for hand in hands:
            evaluate_omaha_cards(*hand)

    race("One Omaha call", ours, "phevaluator.evaluate_omaha_cards", theirs, target=4, items=CALLS)


def test_start_up(race):
    pytest.importorskip("phevaluator")

    def python(code):
        return lambda: subprocess.run([sys.executable, "-c", code], check=True)

    ours = python(f"import wildhand; wildhand.evaluate('3s 4d Ad 7d 5d 9c Js', '{WILD}')")
    race(
        "Start, import, one hand",
        ours,
        "import phevaluator",
        python("import phevaluator"),
        target=1,
        rounds=40,
    )
