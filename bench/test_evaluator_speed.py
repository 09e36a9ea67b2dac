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
# By path and hand size. The AVX2 path has only to beat the portable one.
BATCH_TARGETS = {("avx512", 7): 4, ("avx512", 8): 3, ("portable", 7): 1.2}


@pytest.fixture(scope="module")
def deals():
    decks = np.tile(np.arange(52, dtype=np.uint8), (BATCH, 1))
    shuffled = np.random.default_rng(1).permuted(decks, axis=1)
    return {size: shuffled[:, :size].copy() for size in (7, 8)}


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


def each_with_wilds(hands):
    def run(function=wh.evaluate, wild=WILD):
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
        "pokerfast pf_evaluate, 7 cards",
        pf_evaluate,
        target=BATCH_TARGETS.get((path, size)),
        items=BATCH,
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


def test_call_on_numbers_against_pkrbot(race, numbers, words):
    pkrbot = pytest.importorskip("pkrbot")
    deck = {str(card): pkrbot.Card(str(card)) for card in wh.Card.parse(range(52))}
    theirs = each([[deck[word] for word in hand] for hand in words], pkrbot.evaluate)
    race(
        "One call, card numbers", each_with_wilds(numbers), "pkrbot.evaluate", theirs, target=1.5, items=CALLS
    )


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
        target=2.5,
        items=CALLS,
    )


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
        target=0.8,
        rounds=40,
    )
