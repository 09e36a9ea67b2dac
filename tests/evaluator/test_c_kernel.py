"""What Python cannot reach: each entry of the hash, and code for other compilers and processors."""

import platform
import re
import shutil
import subprocess
import sys
from functools import cache
from math import comb
from pathlib import Path

import pytest

HERE = Path(__file__).parent
EXT = HERE.parents[1] / "ext" / "evaluator"
INCLUDES = [f"-I{EXT / folder}" for folder in ("kernel", "batch")]
ARM = ("aarch64-linux-gnu-gcc", "qemu-aarch64")
# Stands in for the compiler's header, and turns each intrinsic into plain C.
EMULATED_INTRINSICS = """
#define SIMDE_NO_NATIVE
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#define target(features) unused
"""


@pytest.fixture(scope="module")
def check(tmp_path_factory):
    if not shutil.which("cc") or sys.platform == "win32":
        pytest.skip("needs a Unix C compiler")
    folder = tmp_path_factory.mktemp("kernel")
    subprocess.run([sys.executable, EXT / "make_tables.py", folder / "tables.c"], check=True)

    @cache
    def program(compiler, *sources_and_flags):
        tables, target = folder / f"{compiler}.o", folder / f"check{len([*folder.iterdir()])}"
        if not tables.exists():
            subprocess.run([compiler, "-c", *INCLUDES, folder / "tables.c", "-o", tables], check=True)
        build = [compiler, "-O1", "-w", *INCLUDES, HERE / "check_kernel.c", tables, *sources_and_flags]
        subprocess.run([*build, "-o", target], check=True)
        return target

    def run(what, *sources_and_flags, compiler="cc", emulator=()):
        command = [*emulator, program(compiler, *sources_and_flags), what]
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.returncode == 0, result
        return [int(number) for number in re.findall(r"\d+", result.stdout)]

    return run


@pytest.fixture(scope="module")
def plain_batch(tmp_path_factory):
    """The batch code as a compiler without GNU extensions sees it."""
    source = tmp_path_factory.mktemp("plain") / "plain_batch.c"
    source.write_text('#include <string.h>\n#include "direct.h"\n#undef __GNUC__\n#include "batch.c"\n')
    return source


def test_every_hash_entry_matches_the_bit_arithmetic(check, plain_batch):
    # Multisets of 13 ranks and a wild, less those that hold five of a rank.
    entries = sum(comb(size + 13, 13) - 13 * comb(size + 8, 13) for size in range(5, 9))
    checked, wrong, table_bytes = check("hash", plain_batch)
    assert (checked, wrong) == (2 * entries, 0)
    assert table_bytes <= 8_000_000


def test_the_portable_path_without_gnu_extensions(check, plain_batch):
    checked, wrong, _ = check("0", plain_batch)
    assert checked > 200_000
    assert wrong == 0


def test_the_calls_on_sets_of_cards(check, plain_batch):
    checked, wrong, _ = check("sets", plain_batch)
    assert checked > 20_000
    assert wrong == 0


@pytest.mark.slow
@pytest.mark.skipif(not all(map(shutil.which, ARM)), reason="needs gcc-aarch64-linux-gnu and qemu-user")
def test_the_neon_path_under_qemu(check):
    sources = [EXT / "batch/batch.c", EXT / "batch/neon.c", "-O3", "-static"]
    checked, wrong, _ = check("1", *sources, compiler=ARM[0], emulator=ARM[1:])
    assert checked > 200_000
    assert wrong == 0


@pytest.mark.slow
@pytest.mark.skipif(platform.machine() != "x86_64", reason="the path is for x86-64")
@pytest.mark.skipif(not Path("/usr/include/simde").is_dir(), reason="needs the SIMDe headers (libsimde-dev)")
def test_the_avx512_source_with_emulated_instructions(check, tmp_path):
    (tmp_path / "immintrin.h").write_text(EMULATED_INTRINSICS)
    sources = [EXT / "batch/batch.c", EXT / "batch/avx512.c", "-Dwh_avx2_rows=wh_avx512_rows"]
    checked, wrong, _ = check("2", f"-I{tmp_path}", "-O0", *sources)
    assert checked > 200_000
    assert wrong == 0
