import subprocess
import sys
from pathlib import Path

import pytest

import wildhand as wh

OUTSIDE = """# cython: freethreading_compatible=True
from libc.stdint cimport uint8_t, uint16_t, uint64_t
from wildhand cimport high_value, high_values, low_value, low_values, read_wilds
from wildhand cimport omaha_value, ranked_value, ranked_values, read_ranking

def one(bytes hand, wild):
    cdef const uint8_t *cards = hand
    cdef size_t count = len(hand)
    cdef uint64_t wilds = read_wilds(wild)
    cdef uint16_t high, low
    with nogil:
        high, low = high_value(cards, count, wilds), low_value(cards, count, wilds)
    return high, low

def hundred(bytes hands, wild):
    cdef const uint8_t *cards = hands
    cdef uint64_t wilds = read_wilds(wild)
    cdef uint16_t[100] highs, lows
    cdef size_t good, good_lows
    with nogil:
        good, good_lows = high_values(cards, 100, 7, wilds, highs), low_values(cards, 100, 7, wilds, lows)
    return [highs[row] for row in range(good)], [lows[row] for row in range(good_lows)]

def ranked(bytes hand, name):
    cdef const uint8_t *cards = hand
    cdef unsigned ranking = read_ranking(name) if name else 1000
    cdef uint64_t wilds = read_wilds("bug")
    cdef uint16_t[3] values = [0, 0, 0]
    with nogil:
        values[0] = ranked_value(ranking, cards, 8, wilds)
        values[1] = omaha_value(ranking, cards, 4, 8, wilds)
        ranked_values(ranking, cards, 1, 8, wilds, &values[2])
    return values
"""


def test_an_outside_extension_cimports_the_evaluator(tmp_path, monkeypatch):
    pytest.importorskip("Cython")
    (tmp_path / "outside.pyx").write_text(OUTSIDE)
    monkeypatch.setenv("PYTHONPATH", str(Path(wh.__file__).parents[1]))  # Cython misses an editable install.
    subprocess.run(
        [sys.executable, "-m", "Cython.Build.Cythonize", "-i3q", "outside.pyx"], cwd=tmp_path, check=True
    )
    monkeypatch.syspath_prepend(tmp_path)
    import outside

    assert outside.one(bytes(wh.Card.parse("3s 4d Ad 7d 5d 9c Js")), "3,9") == (7456, 6175)
    for bad in ([], [0, 1, 2, 3], [0, 1, 2, 3, 3], [0, 1, 2, 3, 54], [0, 1, 2, 3, 255]):
        assert outside.one(bytes(bad), None) == (0, 0)
    with pytest.raises(wh.WildSpecError):
        outside.one(b"", "3s")

    cards = bytes(wh.Card.parse("Joker 7c 7d Ks 7h 8h 9h Kd"))
    for name in ("high", "short-deck", "deuce-to-seven"):
        value, omaha = (
            wh.evaluate(cards, "bug", ranking=name),
            wh.evaluate_omaha(cards[:4], cards[4:], "bug", ranking=name),
        )
        assert outside.ranked(cards, name) == [value, omaha, value]
    assert outside.ranked(cards, None) == [0, 0, 0]

    hands = [bytes((row + 5 * place) % 54 for place in range(7)) for row in range(90)]
    expected = [wh.evaluate(hand, "2") for hand in hands], [wh.evaluate_low(hand, "2") for hand in hands]
    assert outside.hundred(b"".join(hands) + bytes(70), "2") == expected
