"""Speed is a ratio to a peer in one run. `race` times the two in turns, and the run ends with the ratios."""

import io
import shutil
import subprocess
import sys
import tarfile
import time
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).resolve().parents[1]
RELEASE, RELEASE_COMMIT = "0.1.0", "5ef0830"
_RUN_ON_REQUEST = """
import sys
import wildhand as wh
exec(sys.argv[1])
work = compile(sys.argv[2], "work", "exec")
for _ in sys.stdin:
    exec(work)
    print(flush=True)
"""


class Outcome(NamedTuple):
    work: str
    peer: str
    our_seconds: float
    peer_seconds: float
    target: float | None

    @property
    def ratio(self):
        return self.peer_seconds / self.our_seconds

    @property
    def verdict(self):
        if self.target is None:
            return ""
        return f"{self.target:g}x {'met' if self.ratio >= self.target else 'MISSED'}"


OUTCOMES = pytest.StashKey[list[Outcome]]()


def pytest_collection_modifyitems(items):
    """The bots play last: they leave the heap in pieces, which scatters the hands of the single calls."""
    items.sort(key=lambda item: item.path.name == "test_bot_strength.py")


@pytest.fixture
def race(benchmark, request):
    """race(work, ours, peer_name, theirs, target=..., items=...) returns how many times faster we are.

    `ours` and `theirs` take no arguments and do `items` things a call (`peer_items`, if the peer's differ).
    Each side's fastest turn counts, since noise only ever adds time. A missed target is shown, not failed.
    """

    def run(work, ours, peer, theirs, *, target=None, items=1, peer_items=None, rounds=15):
        peer_times = []

        def peers_turn():
            start = time.perf_counter()
            theirs()
            peer_times.append(time.perf_counter() - start)

        benchmark.pedantic(ours, setup=peers_turn, rounds=rounds, warmup_rounds=1)
        if benchmark.stats is None:
            pytest.skip("timing is switched off")
        peer_seconds = min(peer_times) / (peer_items or items)
        outcome = Outcome(work, peer, benchmark.stats["min"] / items, peer_seconds, target)
        benchmark.extra_info.update(peer=peer, ratio=outcome.ratio, target=target)
        request.config.stash.setdefault(OUTCOMES, []).append(outcome)
        return outcome.ratio

    return run


@pytest.fixture(scope="session")
def release_folder():
    """The release's library, built once from this repository's history into build/."""
    folder = ROOT / "build" / f"release-{RELEASE}"
    if not (folder / "built").exists():
        shutil.rmtree(folder, ignore_errors=True)
        try:
            source = subprocess.run(
                ["git", "archive", RELEASE_COMMIT], cwd=ROOT, capture_output=True, check=True
            )
            with tarfile.open(fileobj=io.BytesIO(source.stdout)) as archive:
                archive.extraction_filter = getattr(tarfile, "data_filter", None)
                archive.extractall(folder)
            build = [sys.executable, "setup.py", "build_ext", "--inplace"]
            subprocess.run(build, cwd=folder, capture_output=True, check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            pytest.skip(f"building release {RELEASE} takes git, its history, Cython and a compiler: {error}")
        (folder / "built").touch()
    return folder / "src"


@pytest.fixture
def release(release_folder):
    """release(work, setup="") gives a peer for `race`: source that runs with the release as `wh`.

    It has a process of its own. Asking it takes some microseconds, so the work should take milliseconds.
    """
    processes = []

    def start(work, setup=""):
        command = [sys.executable, "-S", "-c", _RUN_ON_REQUEST, setup, work]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        processes.append(process := subprocess.Popen(command, cwd=release_folder, bufsize=0, **pipes))

        def run():
            process.stdin.write(b"\n")
            assert process.stdout.readline(), "the release failed at this work"

        run()
        return run

    yield start
    for process in processes:
        process.communicate()


def duration(seconds):
    for unit, size in (("s", 1), ("ms", 1e-3), ("us", 1e-6)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e9:.3g} ns"


def pytest_terminal_summary(terminalreporter, config):
    rows = [
        (o.work, duration(o.our_seconds), o.peer, duration(o.peer_seconds), f"{o.ratio:.2f}x", o.verdict)
        for o in config.stash.get(OUTCOMES, [])
    ]
    if not rows:
        return
    table = [("Work", "wildhand", "Peer", "Peer's time", "Ratio", "Target"), *rows]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    terminalreporter.section("ratios: above 1, wildhand is faster")
    for row in table:
        terminalreporter.line("  ".join(map(str.ljust, row, widths)).rstrip())
