"""Plays a scene out natively, in pieces, so that threads can share it and Ctrl-C can stop it."""

from collections.abc import Callable, Sequence
from functools import partial
from math import comb
from threading import Event, Lock, Thread
from typing import NamedTuple, TypeAlias, TypeVar

from wildhand._core.batch import thread_count
from wildhand._drivers.odds.plan import compile_plan
from wildhand._drivers.odds.scene import Scene
from wildhand._drivers.odds.trace import Trace
from wildhand._machine import Playouts
from wildhand._odds import Dealer

Progress: TypeAlias = Callable[[int, int], object]
Native = TypeVar("Native", Dealer, Playouts)

MOST_ENUMERATED = 5_000_000
_USUAL_TRIALS = 1_000_000
_MOST_WEIGHT = 2**64 - 1
# Work is counted in hands that a plan ranks. Changing these changes what every seed gives.
_USUAL_WORK = 100_000_000
_WORK_WORTH_A_THREAD = 200_000
_PLAN_BLOCK = 1 << 15
_MACHINE_BLOCK_WORK = 2_000_000
_MACHINE_HAND, _MACHINE_REQUEST, _MACHINE_CHOICE = 3, 2, 20


class Run(NamedTuple):
    trials: int | None
    seed: int
    threads: int | None
    progress: Progress | None
    haste: int = 1  # How many times less work than usual to do, where the trials are not given.


def play_out(scene: Scene, trace: Trace, run: Run) -> tuple[Sequence[Dealer | Playouts], bool]:
    """Whatever has counted the deals, and whether they were all the deals that there are."""
    return by_plan(scene, trace, run) or by_machine(scene, trace, run)


def by_plan(scene: Scene, trace: Trace, run: Run) -> tuple[list[Dealer], bool] | None:
    plan = compile_plan(scene, trace, in_sets=run.trials is None)
    if plan is None:
        return None
    deck, work = plan.deck, _hands_a_deal(scene, trace)
    if run.trials is None:
        deals, most = deck.orders(deck.fewest_drawn), MOST_ENUMERATED // run.haste
        if deals <= most and deck.fewest_drawn < deck.most_drawn:
            deals = Dealer(plan).count_deals(most)
        if deals <= most and deck.orders(deck.most_drawn) <= _MOST_WEIGHT:
            return _share_out(
                partial(Dealer, plan), Dealer.enumerate, sorted({0, *deck.unseen}), deals, work, run
            ), True
        return by_plan(scene, trace, run._replace(trials=_usual_trials(work, run)))
    return _sample(partial(Dealer, plan), run.trials, _PLAN_BLOCK, work, run), False


def by_machine(scene: Scene, trace: Trace, run: Run) -> tuple[list[Playouts], bool]:
    new = partial(Playouts, scene.start, scene.script, scene.dead)
    work = _MACHINE_HAND * _hands_a_deal(scene, trace) + _MACHINE_CHOICE * trace.choices.total()
    work += _MACHINE_REQUEST * (trace.requests + len(scene.cards))
    # Each deal is played twice, since their weights are known only once all have been seen.
    most = min(MOST_ENUMERATED, 2 * _USUAL_WORK // work) // run.haste
    if run.trials is None and (found := new().survey(most)):
        deals, whole = found
        firsts = range(len(scene.now.rules.deck))
        return _share_out(
            new, lambda each, first: each.enumerate(first, whole), firsts, deals, work, run
        ), True
    block = max(1, _MACHINE_BLOCK_WORK // work)
    return _sample(new, run.trials or _usual_trials(work, run), block, work, run), False


def _hands_a_deal(scene: Scene, trace: Trace) -> int:
    held, hands = max(len(seat.cards) for seat in trace.end.seats), 0
    for uses in (share.uses for share in scene.now.rules.shares):
        lines = map(len, uses.lines or [trace.end.board])
        hands += comb(held, min(held, uses.own or 0)) * sum(
            comb(size, min(size, uses.board or 0)) for size in lines
        )
    return len(scene.players) * max(hands, 1)


def _usual_trials(work: int, run: Run) -> int:
    """A million, or a round number fewer where a deal is slow."""
    trials = min(_USUAL_TRIALS, _USUAL_WORK // work) // run.haste
    return round(trials, -4 if trials > 50_000 else -2) or 100


def _sample(new: Callable[[], Native], trials: int, size: int, work: int, run: Run) -> list[Native]:
    def play(dealer: Native, block: int) -> None:
        dealer.sample(run.seed, block, min(size, trials - block * size))

    return _share_out(new, play, range(-(-trials // size)), trials, work, run)


def _share_out(
    new: Callable[[], Native],
    play: Callable[[Native, int], None],
    pieces: Sequence[int],
    deals: int,
    work_a_deal: int,
    run: Run,
) -> list[Native]:
    """The calling thread works too, and it alone reports progress."""
    workers = min(len(pieces), thread_count(run.threads, deals * work_a_deal // _WORK_WORTH_A_THREAD))
    dealers, progress = [new() for _ in range(workers)], run.progress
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
