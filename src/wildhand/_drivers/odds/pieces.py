"""A long run in pieces, so that threads can share it, a bar can follow it and Ctrl-C can stop it."""

import os
from collections.abc import Callable, Sequence
from random import Random
from threading import Event, Lock, Thread
from typing import NamedTuple, Protocol, TypeAlias, TypeVar

from wildhand._core.batch import thread_count
from wildhand._core.limits import MAX_TRIALS
from wildhand._core.numbers import whole_number
from wildhand._errors import LimitError, WildhandError
from wildhand._table.seating import read_seed

Progress: TypeAlias = Callable[[int, int], object]

MOST_WEIGHT = 2**64 - 1
# Work is counted in hands that a plan ranks. Changing this changes what every seed gives.
PIECE_OF_WORK = 2_000_000
_WORK_WORTH_A_THREAD = 200_000


class Counting(Protocol):
    @property
    def deals(self) -> int: ...


class Sampling(Counting, Protocol):
    def sample(self, seed: int, block: int, deals: int) -> None: ...


Native = TypeVar("Native", bound=Counting)
Piece = TypeVar("Piece")
Sampler = TypeVar("Sampler", bound=Sampling)


class Run(NamedTuple):
    trials: int | None
    seed: int
    threads: int | None
    progress: Progress | None
    haste: int = 1  # How many times less work than usual to do, where the trials are not given.


def read_run(trials: int | None, seed: int | None, threads: int | None, progress: Progress | None) -> Run:
    if trials is not None and (trials := whole_number(trials, "trials", 1)) > MAX_TRIALS:
        raise LimitError(f"the most trials is {MAX_TRIALS:,}")
    if progress is not None and not callable(progress):
        raise WildhandError(f"progress is a function of (done, total), not {type(progress).__name__}")
    threads = None if threads is None else thread_count(threads, 1)
    start = int.from_bytes(os.urandom(8)) if seed is None else Random(read_seed(seed)).getrandbits(64)
    return Run(trials, start, threads, progress)


def sample(new: Callable[[], Sampler], trials: int, size: int, work: int, run: Run) -> list[Sampler]:
    def play(dealer: Sampler, block: int) -> None:
        dealer.sample(run.seed, block, min(size, trials - block * size))

    return share_out(new, play, range(-(-trials // size)), trials, trials * work, run)


def share_out(
    new: Callable[[], Native],
    play: Callable[[Native, Piece], None],
    pieces: Sequence[Piece],
    deals: int,
    work_in_all: int,
    run: Run,
    first: Native | None = None,
) -> list[Native]:
    """The calling thread works too, with `first` if that is given, and it alone reports progress."""
    workers = min(len(pieces), run.threads or thread_count(None, work_in_all // _WORK_WORTH_A_THREAD))
    dealers, progress = [first or new()], run.progress
    if workers <= 1 and not progress:
        for piece in pieces:
            play(dealers[0], piece)
        return dealers
    dealers += [new() for _ in range(workers - 1)]
    queue, lock, stop = iter(pieces), Lock(), Event()
    done = 0

    def work(dealer: Native, report: Progress | None = None) -> None:
        nonlocal done
        played = 0
        while not stop.is_set():
            with lock:
                done, played = done + dealer.deals - played, dealer.deals
                piece = next(queue, None)
            if piece is None:
                return
            if report:
                report(done, deals)
            play(dealer, piece)

    others = []
    try:
        for dealer in dealers[1:]:
            others.append(_started(Thread(target=work, args=(dealer,), daemon=True)))
        work(dealers[0], progress)
    finally:
        stop.set()
        for thread in filter(None, others):
            thread.join()
    if progress:
        progress(deals, deals)
    return dealers


def _started(thread: Thread) -> Thread | None:
    try:
        thread.start()
    except RuntimeError:  # The system has no more threads, so the others take this one's part.
        return None
    return thread
