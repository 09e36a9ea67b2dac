"""Plays a scene out by the fastest means that covers it: exactly, if that is quick."""

from collections.abc import Sequence
from functools import lru_cache, partial
from math import comb, prod

from wildhand._core.cards import RANK_ONLY, UNKNOWN
from wildhand._drivers.odds.holdem import by_holdem
from wildhand._drivers.odds.pieces import MOST_WEIGHT, PIECE_OF_WORK, Run, sample, share_out
from wildhand._drivers.odds.plan import compile_plan
from wildhand._drivers.odds.scene import Scene
from wildhand._drivers.odds.trace import Trace, to_declare
from wildhand._errors import PositionError
from wildhand._machine import Playouts
from wildhand._odds import Dealer, FlopGame
from wildhand._parts.rules import Rules

MOST_ENUMERATED = 5_000_000
_USUAL_TRIALS = 1_000_000
# Work is counted in hands that a plan ranks. Changing these changes what every seed gives.
_USUAL_WORK = 100_000_000
_PLAN_BLOCK = 1 << 15
_TRIES_TO_FIT = (1_000, 1_000_000)
_IMAGINED_HANDS = 20  # By one who declares: see ext/machine/policy.pxi.
_MACHINE_HAND, _MACHINE_REQUEST, _MACHINE_CHOICE = 3, 2, 20


def play_out(scene: Scene, trace: Trace, run: Run) -> tuple[Sequence[Dealer | FlopGame | Playouts], bool]:
    """Whatever has counted the deals, and whether they were all the deals that there are."""
    if scene.pots or scene.is_declared or (has_one_card_to_come(scene, trace) and not run.trials):
        return by_machine(scene, trace, run)
    fast = by_holdem(scene, trace, run) or (None if scene.ranges else by_plan(scene, trace, run))
    return fast or by_machine(scene, trace, run)


def has_one_card_to_come(scene: Scene, trace: Trace) -> bool:
    """The machine then finds the outs."""
    return len(trace.cards) + [*scene.cards_of(scene.players), *scene.now.board].count(UNKNOWN) == 1


def by_plan(scene: Scene, trace: Trace, run: Run) -> tuple[list[Dealer], bool] | None:
    plan = compile_plan(scene, trace, in_sets=run.trials is None)
    if plan is None:
        return None
    deck, work = plan.deck, _hands_a_deal(scene, trace)
    if run.trials is None:
        deals, most = deck.orders(deck.fewest_drawn), MOST_ENUMERATED // run.haste
        if deals <= most and deck.fewest_drawn < deck.most_drawn:
            deals = Dealer(plan).count_deals(most)
        if deals <= most and deck.orders(deck.most_drawn) <= MOST_WEIGHT:
            return share_out(
                partial(Dealer, plan), Dealer.enumerate, sorted({0, *deck.unseen}), deals, deals * work, run
            ), True
        return by_plan(scene, trace, run._replace(trials=usual_trials(work, run)))
    return sample(partial(Dealer, plan), run.trials, _PLAN_BLOCK, work, run), False


def by_machine(scene: Scene, trace: Trace, run: Run) -> tuple[list[Playouts], bool]:
    new, work = scene.playouts, machine_work(scene, trace, declares=bool(to_declare(scene)))
    first = new()
    # Each deal is played twice, since their weights are known only once all have been seen.
    most = min(MOST_ENUMERATED, 2 * _USUAL_WORK // work) // run.haste // prod(map(len, scene.ranges.values()))
    found = None if run.trials else first.survey(most)
    if found and found[0] and found[1] * _weight_of_ranges(scene) <= MOST_WEIGHT:
        deals, whole = found
        firsts = range(len(scene.now.rules.deck))
        pieces = [firsts] if deals * work < PIECE_OF_WORK else [firsts[at : at + 1] for at in firsts]
        return share_out(
            new, lambda each, some: each.enumerate(some, whole), pieces, deals, deals * work, run, first
        ), True
    work += work_to_fit(scene, first)
    return sample(new, run.trials or usual_trials(work, run), machine_block(work), work, run), False


def machine_work(scene: Scene, trace: Trace, *, declares: bool = False) -> int:
    hands = _hands_a_deal(scene, trace) * (1 + _IMAGINED_HANDS * declares)
    requests = trace.requests + len(scene.cards)
    return _MACHINE_HAND * hands + _MACHINE_CHOICE * trace.choices.total() + _MACHINE_REQUEST * requests


def machine_block(work: int) -> int:
    return max(1, PIECE_OF_WORK // work)


def work_to_fit(scene: Scene, playouts: Playouts) -> int:
    """What it takes to find hands from the ranges that share no card. It is an error if there are none."""
    if not scene.ranges:
        return 0
    for tries in _TRIES_TO_FIT:
        if fits := playouts.fits(tries):
            return _MACHINE_HAND * len(scene.ranges) * tries // fits
    raise PositionError(
        "these ranges need the same cards, so they can never, or hardly ever, be dealt together"
    )


def _weight_of_ranges(scene: Scene) -> int:
    """Beside ranges, a card with no suit is a range of up to four."""
    if not scene.ranges:
        return 1
    suits = 4 ** sum(RANK_ONLY <= card < UNKNOWN for card in scene.cards)
    return prod((sum(hands.values()) for hands in scene.ranges.values()), start=suits)


def _hands_a_deal(scene: Scene, trace: Trace) -> int:
    held = max([len(seat.cards) for seat in trace.end.seats])
    return len(scene.players) * _hands_a_player(scene.now.rules, held, len(trace.end.board))


@lru_cache(maxsize=64)
def _hands_a_player(rules: Rules, held: int, board: int) -> int:
    hands = 0
    for uses in (share.uses for share in rules.shares):
        sizes = map(len, uses.lines) if uses.lines else [board]
        boards = sum(comb(size, min(size, uses.board or 0)) for size in sizes)
        hands += comb(held, min(held, uses.own or 0)) * boards
    return max(hands, 1)


def usual_trials(work: int, run: Run) -> int:
    """A million, or a round number fewer where a deal is slow."""
    trials = min(_USUAL_TRIALS, _USUAL_WORK // work) // run.haste
    return round(trials, -4 if trials > 50_000 else -2) or 100
