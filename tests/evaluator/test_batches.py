import array
import ctypes
import mmap
import os
import random
import subprocess
import sys
import sysconfig
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

import brute_force
import random_hands
import wildhand as wh


def deal(rows, size, seed=0, deck=range(54)):
    decks = np.tile(np.array(deck, np.uint8), (rows, 1))
    return np.random.default_rng(seed).permuted(decks, axis=1)[:, :size].copy()


def one_by_one(hands, wild=None, low=False):
    return [(wh.evaluate_low if low else wh.evaluate)(hand, wild) for hand in hands.tolist()]


@pytest.fixture(scope="module")
def many():
    hands = np.tile(deal(5003, 7), (60, 1))
    return hands, np.tile(one_by_one(hands[:5003], "3,9"), 60)


@pytest.mark.parametrize("low", [False, True])
@pytest.mark.parametrize("size", [5, 6, 7, 8, 9, 24, 54])
def test_each_path_matches_the_single_call_at_every_length(path, size, low):
    rng = random.Random(size)
    for rows in [*range(200), *range(255, 259), *[1500] * 30] if size <= 8 else [0, 1, 300]:
        hands, (_, wilds) = deal(rows, size, rows, random_hands.deck(rng, size)), random_hands.wild_set(rng)
        assert wh.evaluate_many(hands, wilds, low=low).tolist() == one_by_one(hands, wilds, low), wilds


@pytest.mark.parametrize("low", [False, True])
@pytest.mark.parametrize("size", [5, 6, 7, 8, 9])
def test_the_first_bad_row_is_named_wherever_it_is(path, size, low):
    rng, good = random.Random(size), deal(140, size)
    for row in range(len(good)):
        for repeated in (False, True):
            hands, (here, there) = good.copy(), rng.sample(range(size), 2)
            hands[-1] = 0 if row < len(good) - 1 else good[-1]
            hands[row, here] = (
                hands[row, there] if repeated else rng.choice([54, 55, 64 + row % 52, 128, 255])
            )
            with pytest.raises(wh.CardError, match=f"^row {row}: .*{'twice' if repeated else 'not a card'}"):
                wh.evaluate_many(hands, "3,9,Kh", low=low)


@pytest.mark.skipif(sys.platform == "win32", reason="needs mprotect")
@pytest.mark.parametrize("size", [5, 6, 7, 8])
def test_nothing_is_read_or_written_past_either_end(path, size):
    page, libc = mmap.PAGESIZE, ctypes.CDLL(None)
    memory = np.frombuffer(mmap.mmap(-1, 5 * page), np.uint8)
    for fence in (0, 2, 4):
        assert (
            libc.mprotect(ctypes.c_void_p(memory.ctypes.data + fence * page), ctypes.c_size_t(page), 0) == 0
        )
    for rows in range(1, 200):
        for start in (page, 2 * page - rows * size):
            hands = memory[start : start + rows * size].reshape(rows, size)
            hands[:] = deal(rows, size)
            out = memory[4 * page - 2 * rows : 4 * page].view(np.uint16)
            assert wh.evaluate_many(hands, "2", out=out).tolist() == one_by_one(hands, "2")


@pytest.mark.parametrize("dtype", ["i1", "u1", "<i2", ">i2", "u2", "<i4", ">u4", "<i8", ">i8", "u8", "intp"])
def test_any_integer_type_and_stride(path, dtype):
    hands = deal(2500, 14).astype(dtype)
    unaligned = np.frombuffer(b"\0" + hands[:, :7].tobytes(), dtype, offset=1).reshape(-1, 7)
    repeated = np.broadcast_to(hands[0, :6], (100, 6))
    views = [hands, hands[:, :7], hands[::-3, ::-2], np.asfortranarray(hands[:, :8]), unaligned, repeated]
    for view in views:
        values = wh.evaluate_many(view, "3,9")
        assert (values.dtype, values.tolist()) == (np.uint16, one_by_one(view, "3,9"))


@pytest.mark.parametrize(
    ("dtype", "number"),
    [("i1", -1), ("i2", 256), (">i2", 256), (">i4", -256), ("i8", 1 << 32), ("u8", 1 << 63)],
)
def test_a_wide_number_is_not_cut_down_to_a_card(dtype, number):
    hands = deal(3000, 7, deck=range(1, 52)).astype(dtype)
    hands[2999, 3] = number
    with pytest.raises(wh.CardError, match=f"row 2999: {number} is not a card"):
        wh.evaluate_many(hands)


def test_buffers_that_are_not_numpys():
    hands = deal(100, 5)
    expected = array.array("H", one_by_one(hands))
    assert wh.evaluate_many(memoryview(hands.tobytes()).cast("B", (100, 5))) == expected
    out = (ctypes.c_uint16 * 100)()
    assert wh.evaluate_many((ctypes.c_int32 * 5 * 100)(*map(tuple, hands.tolist())), out=out) is out
    assert list(out) == list(expected)


def test_a_strided_out():
    hands, table = deal(2500, 7), np.zeros((2500, 2), np.uint16)
    wh.evaluate_many(hands, low=True, out=table[::-1, 1])
    assert table[::-1].tolist() == [[0, value] for value in one_by_one(hands, low=True)]


def test_contiguous_bytes_are_not_copied(many):
    hands, out = many[0], np.empty(len(many[0]), np.uint16)
    wh.evaluate_many(hands, out=out)
    tracemalloc.start()
    wh.evaluate_many(hands, out=out)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 20_000


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"hands": [[0, 1, 2, 3, 4]]}, "integer buffer.*not list"),
        ({"hands": np.zeros((1, 5))}, "integers, not float64"),
        ({"hands": np.zeros((1, 5), bool)}, "integers, not bool"),
        ({"hands": np.zeros((1, 5), object)}, "integers, not object"),
        ({"hands": np.zeros((1, 5), "M8[s]")}, "integer buffer"),
        ({"hands": bytes(5)}, "two dimensions"),
        ({"hands": np.zeros((1, 1, 5), int)}, "two dimensions"),
        ({"hands": np.zeros((1, 4), int)}, "too few"),
        ({"hands": np.zeros((1, 55), int)}, "too many"),
        ({"out": np.zeros(2, np.uint16)}, r"shape \(3,\)"),
        ({"out": np.zeros((3, 1), np.uint16)}, r"shape \(3,\)"),
        ({"out": np.zeros(3, np.int64)}, "uint16"),
        ({"out": np.zeros(3, np.dtype("u2").newbyteorder())}, "uint16"),
        ({"out": memoryview(bytes(6)).cast("H")}, "writable"),
        ({"out": [0, 0, 0]}, "writable buffer"),
        ({"out": np.lib.stride_tricks.as_strided(np.zeros(3, np.uint16), strides=[0])}, "stride of 0"),
        ({"wild_masks": np.zeros(2, np.uint64)}, r"shape \(3,\)"),
        ({"wild_masks": [0, 0]}, "each of the 3 hands"),
        ({"wild_masks": np.zeros(3)}, "a Wilds.mask for each"),
        ({"wild_masks": ["2", "3", "4"]}, "a Wilds.mask for each"),
        ({"wild_masks": 15}, "a Wilds.mask for each"),
        ({"hole": 2}, "from 4 to 6, not 2"),
        ({"hole": 5}, "cards on the board, not 2"),
        ({"hands": np.arange(15, 20)[None], "ranking": "short-deck"}, "row 0: 5s is not in the deck"),
        ({"threads": 0}, "threads"),
        ({"threads": 1.5}, "threads"),
        ({"threads": 10**6}, "most threads"),
        ({"wild": "3s"}, "could mean"),
    ],
    ids=range(28),
)
def test_bad_arguments(arguments, cause):
    with pytest.raises(wh.WildhandError, match=cause):
        wh.evaluate_many(**{"hands": deal(3, 7), **arguments})


def test_out_may_not_overwrite_the_hands():
    hands = deal(3, 7).astype(np.uint16)
    with pytest.raises(wh.WildhandError, match="overlap"):
        wh.evaluate_many(hands, out=hands[:, 0])


@pytest.mark.parametrize("threads", [None, 1, 2, 7, 256])
def test_threads_agree_on_the_values_and_the_first_bad_row(path, many, threads):
    hands, expected = many
    assert (wh.evaluate_many(hands, "3,9", threads=threads) == expected).all()
    spoilt = hands.astype(np.int16)
    spoilt[98_303:] = 0
    with pytest.raises(wh.DuplicateCardError, match="row 98303: 2c is given twice"):
        wh.evaluate_many(spoilt, threads=threads)


def test_calls_from_many_threads_at_once(many):
    hands, expected = many

    def work(seed):
        rng = random.Random(seed)
        specs = [str(random_hands.wild_set(rng)[1]) for _ in range(150)]
        singles = [
            wh.best_hand(hand, spec).value for hand, spec in zip(hands[:150].tolist(), specs, strict=True)
        ]
        batch_is_right = (wh.evaluate_many(hands, "3,9", threads=1 + seed % 3) == expected).all()
        return singles, wh.frequencies(5, specs[0]), batch_is_right

    alone, interval = [work(seed) for seed in range(16)], sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(16) as pool:
            assert list(pool.map(work, range(16))) == alone
    finally:
        sys.setswitchinterval(interval)
    assert all(batch_is_right for *_, batch_is_right in alone)


def python(code, forced=""):
    environment = {**os.environ, "WILDHAND_VECTOR_PATH": forced}
    return subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True)


def test_the_environment_forces_a_path(path):
    assert python("import wildhand; print(wildhand.vector_path())", path.upper()).stdout.strip() == path


def test_an_impossible_path_is_refused():
    result = python(
        "import wildhand; wildhand.evaluate_many(memoryview(bytes(range(5))).cast('B', (1, 5)))", "mmx"
    )
    assert "WildhandError: WILDHAND_VECTOR_PATH is 'mmx', but this machine has only portable" in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="reads the processor's flags from Linux")
def test_the_widest_path_is_the_default():
    flags = Path("/proc/cpuinfo").read_text().split()
    widest = "avx512" if "avx512bw" in flags else "avx2" if "avx2" in flags else "portable"
    widest = "neon" if "asimd" in flags else widest
    assert python("import wildhand; print(wildhand.vector_path())").stdout.strip() == widest


def test_a_first_hand_loads_only_the_evaluator():
    code = """
import sys
import sysconfig
before = set(sys.modules)
import wildhand
wildhand.evaluate("As Ks Qs Js 3c", "3,9")
print(*set(sys.modules) - before)
"""
    loaded = set(python(code).stdout.split())
    ours = {name.removeprefix("wildhand") for name in loaded if name.startswith("wildhand")}
    assert ours == {"", "._native", "._errors", "._core", "._core.wild_spec"}
    assert not loaded & {"typing", "re", "dataclasses", "numpy", "click"}


@pytest.mark.parametrize("ranking", brute_force.RANKINGS)
def test_every_ranking_with_wilds_by_row(path, ranking):
    rng, rules = random.Random(ranking), brute_force.RANKINGS[ranking]
    specs = [wh.Wilds(f"{random_hands.wild_set(rng)[1]},{bug}") for bug in ("", "", "bug") for _ in range(30)]
    for size in [*range(rules.size, 10), *[rules.size] * 20]:
        hands = deal(300, size, size, random_hands.deck(rng, size, rules.lowest_rank))
        shared, by_row = rng.choice([wh.Wilds(), rng.choice(specs)]), rng.choices(specs, k=len(hands))
        masks = np.array([wilds.mask for wilds in by_row], np.uint64)
        for given, each in ((None, [shared] * len(hands)), (masks, [f"{shared},{own}" for own in by_row])):
            expected = [wh.evaluate(*row, ranking=ranking) for row in zip(hands.tolist(), each, strict=True)]
            assert wh.evaluate_many(hands, shared, ranking=ranking, wild_masks=given).tolist() == expected


def test_masks_in_any_form_follow_their_rows(path, many):
    hands = many[0][:40_000]
    choices = [wh.Wilds(spec) for spec in ("Q", "Q,7", None)]
    which = np.random.default_rng(1).integers(3, size=len(hands))
    expected = np.choose(which, [wh.evaluate_many(hands, wilds) for wilds in choices])
    masks = np.array([wilds.mask for wilds in choices], np.uint64)[which]
    unaligned = np.frombuffer(b"\0" + masks.tobytes(), np.uint64, offset=1)
    forms = [masks.astype("i8"), masks.astype(">u8"), masks.repeat(2)[::2], unaligned, masks.tolist()]
    for form in [*forms, [choices[n] for n in which]]:
        assert (wh.evaluate_many(hands.astype("i2"), wild_masks=form, threads=2) == expected).all()
    assert len(wh.evaluate_many(hands[:0], wild_masks=masks[:0])) == 0


@pytest.mark.parametrize("bit", [55, 56, 63])
def test_a_mask_that_is_none_is_named(path, bit):
    masks = np.zeros(200, np.uint64)
    masks[70] = 1 << bit
    with pytest.raises(wh.WildSpecError, match=f"row 70: {1 << bit:#x} is not a Wilds.mask"):
        wh.evaluate_many(deal(200, 7), wild_masks=masks)


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="needs a free-threaded Python")
def test_the_gil_stays_off():
    result = python("import sys, wildhand; wildhand.odds(['As Ah', 'Kd Kc']); print(sys._is_gil_enabled())")
    assert (result.stdout.strip(), result.stderr) == ("False", "")


def test_threads_may_share_wild_specs_and_change_a_list_in_use():
    shared, hand = [0, 5, 10, 15, 51], [48, 49, 0, 5, 22]
    specs = [",".join(ranks) for ranks in combinations("23456789TJQKA", 4)]  # More than are remembered.
    expected = {spec: wh.evaluate(hand, wh.Wilds(spec)) for spec in specs}

    def work(seed):
        for spec in random.Random(seed).choices(specs, k=2000):
            shared[:] = [0, 5, 10, 15, "As", *range(20, 20 + seed)] if seed % 2 else [0, 5, 10, 15, 51]
            with suppress(wh.CardError):
                wh.evaluate(shared)
            assert wh.evaluate(hand, spec[::-1][::-1]) == expected[spec]

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(work, range(8)))
