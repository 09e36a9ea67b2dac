"""`odds` and `odds_at`: each player's expected share of the pot, if all stay and cards speak."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from wildhand._core.batch import thread_count
from wildhand._core.limits import MAX_TRIALS
from wildhand._core.numbers import whole_number
from wildhand._core.text import listed
from wildhand._drivers.layout.given import Cards, WildSpec, rows_for
from wildhand._drivers.layout.stages import is_contested
from wildhand._drivers.layout.walk import CHANGING_HANDS
from wildhand._drivers.odds.chances import Odds, Tally, by_category, chances, total
from wildhand._drivers.odds.history import from_hand
from wildhand._drivers.odds.identity import position_key
from wildhand._drivers.odds.runs import Progress, Run, play_out
from wildhand._drivers.odds.scene import Scene, from_rows
from wildhand._drivers.odds.trace import Trace, past_sure_choices, policy_in_words, trace_of
from wildhand._errors import LimitError, WildhandError
from wildhand._formats.rows import SeatRow
from wildhand._games.game import GameLike, get_game
from wildhand._native import wild_names
from wildhand._parts.history import Outcome
from wildhand._scoring.ranking import Ranking
from wildhand._table.results import PlayedHand
from wildhand._table.seating import read_seed

_HASTE = 40


def odds(
    rows: Iterable[str] | bytes,
    *,
    game: GameLike | None = None,
    wild: WildSpec | None = None,
    board: Cards | None = None,
    dead: Cards | None = None,
    ranking: str | Ranking | None = None,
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
    chosen = None if game is None else get_game(game)
    seats = rows_for(chosen, rows)
    result = _odds_from(from_rows(seats, chosen, wild, board, dead, ranking), run)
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
    quick: bool = False,
) -> Odds:
    """The odds once a street's cards are out and before its betting; `street` is a `Street.number`.

    Down cards count as known if the hand ever shows them or, with `seen_by`, if that player holds them.
    `quick` does a fortieth of the usual work, for the many streets of a night.
    """
    run = _read_run(trials, seed, threads, progress)._replace(haste=_HASTE if quick else 1)
    scene, twice = from_hand(hand, street, seen_by)
    notes = (f"A card that is given twice has its suit taken as unknown: {listed(twice)}.",) if twice else ()
    return replace(_odds_from(scene, run), notes=notes)


def _left_out(rows: Sequence[SeatRow]) -> Iterator[str]:
    """What rows may say for a showdown, and odds take no account of."""
    if any(row.declared for row in rows):
        yield "The declarations do not count: these odds are for cards speaking."
    if len({row.paid for row in rows if not row.folded}) > 1:
        yield "What the players paid does not count: these are shares of the main pot."


def _read_run(trials: int | None, seed: int | None, threads: int | None, progress: Progress | None) -> Run:
    if trials is not None and (trials := whole_number(trials, "trials", 1)) > MAX_TRIALS:
        raise LimitError(f"the most trials is {MAX_TRIALS:,}")
    if progress is not None and not callable(progress):
        raise WildhandError(f"progress is a function of (done, total), not {type(progress).__name__}")
    thread_count(threads, 1)
    return Run(trials, Random(read_seed(seed)).getrandbits(64), threads, progress)


def _odds_from(scene: Scene, run: Run) -> Odds:
    rules, live, trace = scene.now.rules, scene.players, trace_of(scene)
    shares = [share.name for share in rules.shares] or ["trick"]
    exact, policy = True, None
    if scene.now.outcome is Outcome.CALLED_OFF:
        tally = Tally(1, 1, {}, {})
    elif not is_contested(rules, len(live)):
        tally = Tally(1, 0, {(live[0], (1,) * len(shares)): 1}, {})
    else:
        policy, ahead = policy_in_words(rules, trace), past_sure_choices(scene)
        dealers, exact = play_out(ahead, trace if ahead is scene else trace_of(ahead), run)
        tally = total(
            [Tally(d.deals, d.called_off, d.results(), by_category(rules, live, d.kinds())) for d in dealers]
        )
    seats = [(seat.name, seat.index not in live) for seat in scene.now.seats]
    called_off, players = chances(tally, seats, shares, exact=exact)
    return Odds(
        game=scene.game,
        title=scene.title,
        wild=wild_names(scene.now.wild),
        exact=exact,
        trials=tally.deals,
        called_off=called_off,
        policy=policy,
        players=players,
        _position=_key(scene, trace, seats),
        _tally=tuple(tally),
        _seeds=frozenset({run.seed}),
    )


def _key(scene: Scene, trace: Trace, seats: Sequence[tuple[str, bool]]) -> str:
    now = scene.now
    hands = [
        (*who, scene.hand(seat), sum(trace.choices[code, seat] for code in CHANGING_HANDS))
        for seat, who in enumerate(seats)
    ]
    play = now.setup.round, now.trump, now.trick_takers
    return position_key(scene.game, now.rules, hands, now.board, [*scene.dead, *now.discards], play)
