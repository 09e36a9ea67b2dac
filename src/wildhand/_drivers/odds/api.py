"""`odds` and `odds_at`: each player's expected share of the pot, if all stay and cards speak."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from wildhand._core.batch import thread_count
from wildhand._core.limits import MAX_TRIALS
from wildhand._core.numbers import whole_number
from wildhand._drivers.odds import native, playout
from wildhand._drivers.odds.history import from_hand
from wildhand._drivers.odds.native import Progress
from wildhand._drivers.odds.plan import compile_plan
from wildhand._drivers.odds.policy import after_sure_draws, needs_the_table, policy_for
from wildhand._drivers.odds.position import Position, from_rows
from wildhand._drivers.odds.results import Odds, Tally, chances, share_names
from wildhand._drivers.odds.turns import Turn, exposed, turns_of
from wildhand._drivers.position import Cards
from wildhand._errors import LimitError, WildhandError
from wildhand._formats.rows import SeatRow, read_seat_rows
from wildhand._native import Wilds, wild_names
from wildhand._rules.game import GameLike
from wildhand._rules.steps import Face
from wildhand._rules.triggers import ExtraCard
from wildhand._table.results import PlayedHand
from wildhand._table.seating import read_seed


class _Run(NamedTuple):
    trials: int | None
    seed: int
    threads: int | None
    progress: Progress | None


def odds(
    rows: Iterable[str] | bytes,
    *,
    game: GameLike | None = None,
    wild: str | Wilds | Iterable[object] | None = None,
    board: Cards | None = None,
    dead: Cards | None = None,
    trials: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Odds:
    """The odds from rows such as `Al: (As Kd) 5h`, which give what is known so far.

    They are exact if few enough deals remain and `trials` is not given. `progress` is called now and then
    with the deals done and the deals in all.
    """
    run = _read_run(trials, seed, threads, progress)
    seats = read_seat_rows(rows)
    result = _odds_from(from_rows(seats, game, wild, board, dead), run)
    return replace(result, notes=tuple(_left_out(seats)))


def odds_at(
    hand: PlayedHand,
    street: int,
    *,
    seen_by: str | None = None,
    trials: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Odds:
    """The odds once a street's cards are out and before its betting; `street` is a `Street.number`.

    Down cards count as known if the hand ever shows them or, with `seen_by`, if that player holds them.
    """
    run = _read_run(trials, seed, threads, progress)
    return _odds_from(from_hand(hand, street, seen_by), run)


def _left_out(rows: Sequence[SeatRow]) -> Iterator[str]:
    """What rows may say for a showdown, and odds take no account of."""
    if any(row.declared for row in rows):
        yield "The declarations do not count: these odds are for cards speaking."
    if len({row.paid for row in rows if not row.folded}) > 1:
        yield "What the players paid does not count: these are shares of the main pot."


def _read_run(trials: int | None, seed: int | None, threads: int | None, progress: Progress | None) -> _Run:
    if trials is not None and (trials := whole_number(trials, "trials", 1)) > MAX_TRIALS:
        raise LimitError(f"the most trials is {MAX_TRIALS:,}")
    if progress is not None and not callable(progress):
        raise WildhandError(f"progress is a function of (done, total), not {type(progress).__name__}")
    thread_count(threads, 1)
    return _Run(trials, Random(read_seed(seed)).getrandbits(64), threads, progress)


def _odds_from(position: Position, run: _Run) -> Odds:
    turns = turns_of(position)
    seen = exposed(position, turns)
    policy = None
    if position.rules.reason_to_call_off(seen):
        tally, exact = Tally(deals=1, called_off=1), True
    elif len(position.live) == 1:
        tally, exact = Tally(deals=1), True
        tally.results[position.live[0]][(1,) * len(share_names(position.rules))] = 1
    else:
        policy = policy_for(position, turns)
        drawn = after_sure_draws(position)
        tally, exact = _play_out(drawn, turns if drawn is position else turns_of(drawn), run)
    called_off, players = chances(position, tally, exact=exact)
    return Odds(
        game=position.game,
        title=position.title,
        wild=wild_names(position.rules.wild_for_all(seen)),
        exact=exact,
        trials=tally.deals,
        called_off=called_off,
        policy=policy,
        players=players,
        _position=position,
        _tally=tally,
        _seeds=frozenset({run.seed}),
    )


def _play_out(position: Position, turns: Sequence[Turn], run: _Run) -> tuple[Tally, bool]:
    """The tally, and whether it is exact."""
    if needs_the_table(position) or _races_for_the_last_cards(position, turns):
        usual = playout.usual_trials(position)
        if run.trials is None and (tally := playout.enumerate_all(position, usual)):
            return tally, True
        return playout.sample(position, run.trials or usual, run.seed, run.progress), False
    if run.trials is None:
        plan = compile_plan(position, turns, in_sets=True)
        if deals := native.deals_to_enumerate(plan):
            return native.tally_of(
                native.enumerate_all(plan, deals, run.threads, run.progress), position
            ), True
    plan = compile_plan(position, turns)
    dealers = native.sample(
        plan, run.trials or native.usual_trials(plan), run.seed, run.threads, run.progress
    )
    return native.tally_of(dealers, position), False


def _races_for_the_last_cards(position: Position, turns: Sequence[Turn]) -> bool:
    """A plan turns a bought card at once, which is wrong if it joins a pile and the deck may run out."""
    joins_a_pile = position.rules.is_no_peek and any(
        e.face is Face.DOWN for e in position.rules.parts(ExtraCard)
    )
    return joins_a_pile and compile_plan(position, turns).deck.may_run_short
