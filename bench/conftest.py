"""Speed is a ratio to a peer in one run. `race` times the two in turns, and the run ends with the ratios."""

import time
from typing import NamedTuple

import pytest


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
