"""Runs a plan in the extension, in pieces, so that threads can share it and Ctrl-C can stop it."""

from collections.abc import Callable, Sequence
from threading import Event, Lock, Thread
from typing import TypeAlias

from wildhand._core.batch import thread_count
from wildhand._drivers.odds.plan import Plan
from wildhand._drivers.odds.position import Position
from wildhand._drivers.odds.results import Tally
from wildhand._odds import Dealer

Progress: TypeAlias = Callable[[int, int], object]

MOST_ENUMERATED = 5_000_000
_BLOCK = 1 << 15  # Changing it changes what every seed gives.
_USUAL_TRIALS = 1_000_000
_USUAL_HANDS_RANKED = 100_000_000
_HANDS_WORTH_A_THREAD = 200_000
_MOST_WEIGHT = 2**64 - 1


def usual_trials(plan: Plan) -> int:
    """A million, or fewer where a deal takes many hands to judge."""
    return min(_USUAL_TRIALS, int(round(_USUAL_HANDS_RANKED // _hands_a_deal(plan), -4)))


def deals_to_enumerate(plan: Plan) -> int | None:
    """How many deals remain, or None if they are too many."""
    deck = plan.deck
    deals = deck.orders(deck.fewest_drawn)
    if deals <= MOST_ENUMERATED and deck.fewest_drawn < deck.most_drawn:
        deals = Dealer(plan).count_deals(MOST_ENUMERATED)
    return deals if deals <= MOST_ENUMERATED and deck.orders(deck.most_drawn) <= _MOST_WEIGHT else None


def enumerate_all(plan: Plan, deals: int, threads: int | None, progress: Progress | None) -> list[Dealer]:
    firsts = sorted({0, *plan.deck.unseen})
    return _share_out(
        plan, lambda dealer, at: dealer.enumerate(firsts[at]), len(firsts), deals, threads, progress
    )


def sample(
    plan: Plan, trials: int, seed: int, threads: int | None, progress: Progress | None
) -> list[Dealer]:
    def play_block(dealer: Dealer, block: int) -> None:
        dealer.sample(seed, block, min(_BLOCK, trials - block * _BLOCK))

    return _share_out(plan, play_block, -(-trials // _BLOCK), trials, threads, progress)


def tally_of(dealers: Sequence[Dealer], position: Position) -> Tally:
    tally, live, shares = Tally(), position.live, len(position.rules.shares)
    for dealer in dealers:
        tally.deals += dealer.deals
        tally.called_off += dealer.called_off
        for seat, second, first, weight in dealer.results():
            ways = tuple(None if count > len(live) else count for count in (first, second)[:shares])
            tally.results[live[seat]][ways] += weight
        for seat, share, kind, weight in dealer.kinds():
            tally.kinds[live[seat]][share, kind] += weight
    return tally


def _hands_a_deal(plan: Plan) -> int:
    return plan.piles.seats * sum(len(share.own_sets) * len(share.board_sets) for share in plan.piles.shares)


def _share_out(
    plan: Plan,
    play: Callable[[Dealer, int], None],
    pieces: int,
    deals: int,
    threads: int | None,
    progress: Progress | None,
) -> list[Dealer]:
    """The calling thread works too, and it alone reports progress."""
    workers = min(pieces, thread_count(threads, deals * _hands_a_deal(plan) // _HANDS_WORTH_A_THREAD))
    dealers = [Dealer(plan) for _ in range(workers)]
    queue, lock, stop = iter(range(pieces)), Lock(), Event()
    done = 0

    def work(dealer: Dealer, report: Progress | None = None) -> None:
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
