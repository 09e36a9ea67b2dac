"""`odds` and `odds_at`: each player's expected share of the pot, if all stay in."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from wildhand._core.cards import card_texts, is_known
from wildhand._core.result import LazyTuple
from wildhand._core.text import listed
from wildhand._drivers.layout.given import Cards, WildSpec
from wildhand._drivers.layout.stages import is_contested
from wildhand._drivers.odds.chances import Odds, Tally, by_category, chances, total
from wildhand._drivers.odds.history import from_hand
from wildhand._drivers.odds.identity import position_key, terms_key
from wildhand._drivers.odds.pieces import Progress, Run, read_run
from wildhand._drivers.odds.runs import play_out
from wildhand._drivers.odds.scene import Scene
from wildhand._drivers.odds.terms import read_scene
from wildhand._drivers.odds.trace import Trace, past_sure_choices, policy_in_words, to_declare, trace_of
from wildhand._games.game import GameLike
from wildhand._machine import Playouts
from wildhand._native import wild_names
from wildhand._odds import Dealer, FlopGame
from wildhand._parts.history import Outcome
from wildhand._scoring.ranking import Ranking
from wildhand._table.results import PlayedHand

_HASTE = 40
_wild_names = lru_cache(maxsize=64)(wild_names)


def odds(
    rows: Iterable[str] | bytes,
    *,
    game: GameLike | None = None,
    wild: WildSpec | None = None,
    board: Cards | None = None,
    dead: Cards | None = None,
    ranking: str | Ranking | None = None,
    players: int | None = None,
    trials: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Odds:
    """The odds from rows such as `Al: (As Kd) 5h` or `Bo: QQ+,AKs`, which give what is known so far.

    Unknown hands fill the table to `players`.
    The odds are exact if few enough deals remain and `trials` is not given. `progress` is called now and then
    with the deals done and the deals in all.
    """
    run = read_run(trials, seed, threads, progress)
    return _odds_from(*read_scene(rows, players, game, wild, board, dead, ranking), run)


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
    run = read_run(trials, seed, threads, progress)._replace(haste=_HASTE if quick else 1)
    scene, twice = from_hand(hand, street, seen_by)
    notes = (f"A card that is given twice has its suit taken as unknown: {listed(twice)}.",) if twice else ()
    return _odds_from(scene, notes, run)


def _odds_from(scene: Scene, notes: tuple[str, ...], run: Run) -> Odds:
    rules, live, trace = scene.now.rules, scene.players, trace_of(scene)
    shares = tuple([share.name for share in rules.shares]) or ("trick",)
    exact, policy, outs = True, None, None
    if scene.now.outcome is Outcome.CALLED_OFF:
        tally = Tally(1, 1, {}, {})
    elif not is_contested(rules, len(live)):
        tally = Tally(1, 0, {(live[0], (1,) * len(shares)): 1}, {})
    else:
        policy = policy_in_words(rules, trace, declares=bool(to_declare(scene)))
        ahead = past_sure_choices(scene) if trace.choices else scene
        dealers, exact = play_out(ahead, trace if ahead is scene else trace_of(ahead), run)
        tally = total([_tally(scene, dealer) for dealer in dealers])
        outs = _outs(scene, dealers) if exact and rules.shares else None
    seats = [(seat.name, seat.index not in live) for seat in scene.now.seats]
    called_off, players = chances(tally, seats, shares, exact=exact, outs=outs)
    return Odds(
        game=scene.game,
        title=scene.title,
        wild=_wild_names(scene.now.wild),
        exact=exact,
        trials=tally.deals,
        called_off=called_off,
        policy=policy,
        players=players,
        _position=_key(scene, trace, seats),
        _tally=tuple(tally),
        _seeds=frozenset({run.seed}),
        notes=notes,
    )


def _tally(scene: Scene, dealer: Dealer | FlopGame | Playouts) -> Tally:
    categories = by_category(scene.now.rules, scene.players, dealer.kinds())
    tally = Tally(dealer.deals, dealer.called_off, dealer.results(), categories)
    if not (scene.pots and isinstance(dealer, Playouts)):
        return tally
    side_pots = range(1, len(scene.pots))
    return tally._replace(
        side_results={
            (pot, *key): weight for pot in side_pots for key, weight in dealer.results(pot).items()
        },
        amounts=tuple(amount for amount, _ in scene.pots),
    )


def _outs(scene: Scene, dealers: Sequence[Dealer | FlopGame | Playouts]) -> list[tuple[str, ...]] | None:
    """None unless every deal took one card, and that was still to come."""
    found = [outs for dealer in dealers if isinstance(dealer, Playouts) and (outs := dealer.outs())]
    if len(found) < len(dealers):
        return None
    if not all(map(is_known, scene.cards_of([seat.index for seat in scene.now.live() if not seat.stands]))):
        return None
    return [card_texts(sorted(sum(cards, ()), reverse=True)) for cards in zip(*found, strict=True)]


def _key(scene: Scene, trace: Trace, seats: Sequence[tuple[str, bool]]) -> Sequence[str]:
    """Few results are ever added, so most of it waits. It must not keep the scene alive."""
    now, terms = scene.now, ""
    hands = [(*who, scene.hand(seat), trace.changes_of_hand(seat)) for seat, who in enumerate(seats)]
    play = now.setup.round, now.trump, now.trick_takers
    position = scene.game, now.rules, hands, now.board, [*scene.dead, *now.discards], play
    if scene.ranges or scene.pots or scene.is_declared:
        terms = terms_key([seat.declared for seat in now.seats], now.rules, scene.pots, scene.ranges)
    return LazyTuple(lambda: (position_key(*position), terms))
