"""The inputs that the fuzzer has found faults with, and its starting points, without the fuzzer."""

from pathlib import Path

import pytest

from fuzz_targets import TARGETS, seeds

FOUND = sorted((Path(__file__).parent / "found").glob("*-*"))


@pytest.mark.parametrize("path", FOUND, ids=lambda path: path.name)
def test_a_found_input_raises_nothing_but_our_own_errors(path):
    TARGETS[path.name.partition("-")[0]](path.read_bytes())


@pytest.mark.parametrize("target", TARGETS)
def test_every_target_runs_on_its_seeds(target):
    starts = seeds(target)
    assert starts
    for data in starts:
        TARGETS[target](data)
