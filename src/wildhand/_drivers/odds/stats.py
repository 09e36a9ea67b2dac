"""`stats`: what wins a game and which starts are best, if all stay in and cards speak."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, takewhile
from math import sqrt
from operator import add
from typing import Any, NamedTuple, TypeVar

from wildhand._core.cards import JOKERS, RANK_ONLY, RANKS, card_text, is_known, rank_of, suit_of
from wildhand._core.numbers import whole_number
from wildhand._core.result import FrozenMap, Result
from wildhand._drivers.layout.walk import opening_size
from wildhand._drivers.odds.chances import category_names, check_addable
from wildhand._drivers.odds.holdem import count_exactly, is_holdem
from wildhand._drivers.odds.identity import position_key
from wildhand._drivers.odds.pieces import Progress, Run, read_run, sample
from wildhand._drivers.odds.runs import machine_block, machine_work, usual_trials
from wildhand._drivers.odds.scene import Scene
from wildhand._drivers.odds.trace import Trace, policy_in_words, trace_of
from wildhand._errors import PositionError
from wildhand._games.game import GameLike, check_players, get_game, rules_of
from wildhand._machine import CENSUS_POT, Census, Machine
from wildhand._parts.cardsets import has
from wildhand._parts.moves import Setup
from wildhand._parts.rules import Rules
from wildhand._parts.selectors import Pick
from wildhand._parts.shares import Ranked, Share, SuitCard
from wildhand._scoring.ranking import DIGITS_AT, SHAPE_AT, get_ranking

Key = TypeVar("Key")
Three = tuple[int, int, int]


@dataclass(frozen=True, slots=True)
class Start(Result):
    """A kind of starting hand, its share of the pot, and the `chance` to be dealt it."""

    hand: str
    equity: float
    stderr: float
    chance: float


class Counts(NamedTuple):
    """As `Census` gives them, but by name."""

    deals: int
    called_off: int
    kinds: dict[tuple[str, str], Three]
    starts: dict[str, Three]


@dataclass(frozen=True, slots=True, repr=False)
class Stats(Result):
    """By share and then category, worst first: the chance that the share is won with it, and that such a hand
    wins or ties. `starts` come best first. Runs of one game add up with `+` or `sum`.
    """

    game: str
    title: str
    players: int
    exact: bool
    trials: int
    called_off: float
    policy: str | None
    winning: Mapping[str, Mapping[str, float]]
    holds_up: Mapping[str, Mapping[str, float]]
    starts: tuple[Start, ...]
    _position: str = field(compare=False)
    _counts: tuple[Any, ...] = field(compare=False)  # As plain data, which any release can load.
    _seeds: frozenset[int] = field(compare=False)

    def __add__(self, other: "Stats") -> "Stats":
        if not isinstance(other, Stats):
            return NotImplemented
        check_addable(self, other)
        if self.exact or other.exact:
            return self if self.exact else other
        counts = _total([Counts(*self._counts), Counts(*other._counts)])
        return replace(self, _seeds=self._seeds | other._seeds, **_figures(counts, exact=False))

    def __radd__(self, start: int) -> "Stats":
        return self if type(start) is int and start == 0 else NotImplemented

    def __repr__(self) -> str:
        how = "exact" if self.exact else f"{self.trials:,} trials"
        return f"<Stats of {self.title} for {self.players}: {how}>"


def stats(
    game: GameLike,
    players: int,
    *,
    trials: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Stats:
    """Deals a game many times. Heads-up hold'em is counted exactly, unless `trials` is given."""
    run, chosen = read_run(trials, seed, threads, progress), get_game(game)
    check_players(chosen, players := whole_number(players, "players", 0, error=PositionError))
    rules = rules_of(chosen)
    machine = Machine(rules.program, Setup(("",) * players), keeps_events=False)
    scene = Scene(chosen.name, chosen.title, machine, machine, (), ())
    trace = trace_of(scene)
    exact = players == 2 and not run.trials and is_holdem(scene, trace) and len(rules.faces) == 2
    return Stats(
        game=chosen.name,
        title=chosen.title,
        players=players,
        exact=exact,
        policy=policy_in_words(rules, trace),
        _position=position_key(chosen.name, rules, [("", False, (), 0)] * players, (), (), (1, None, ())),
        _seeds=frozenset({run.seed}),
        **_figures(_heads_up_holdem(rules, run) if exact else _sampled(scene, trace, run), exact=exact),
    )


def _sampled(scene: Scene, trace: Trace, run: Run) -> Counts:
    rules, work = scene.now.rules, machine_work(scene, trace)
    codes = [op.code for op in rules.program.ops]
    first = codes.index("deal") if "deal" in codes else 0
    opening_ops = first + len(list(takewhile("deal".__eq__, codes[first:])))
    size, marked = opening_size(rules, len(scene.players)), _marked(rules)

    def new() -> Census:
        return Census(scene.now, opening_ops, size, marked, _by_suits(rules))

    censuses = sample(new, run.trials or usual_trials(work, run), machine_block(work), work, run)
    return _total([_named(rules, c.deals, c.called_off, c.kinds(), c.starts().items()) for c in censuses])


def _marked(rules: Rules) -> int:
    """The cards that do what others of their rank do not."""
    sets = [share.scorer.selector.cards for share in rules.shares if isinstance(share.scorer, SuitCard)]
    sets += [rule.wildness().always for rule in rules.wilds]
    return sum(
        {
            1 << c
            for cards in sets
            for c in range(JOKERS[0])
            if has(cards, c) and not has(cards, RANK_ONLY + c // 4)
        }
    )


def _heads_up_holdem(rules: Rules, run: Run) -> Counts:
    hands = {1 << low | 1 << high: (low, high) for low, high in combinations(rules.deck, 2)}
    counted = count_exactly([0, 1], 0, rules.deck, [dict.fromkeys(hands, 1)] * 2, run, is_patient=True)
    assert counted
    counts = []
    for game in counted[0]:
        # Each player has each hand as often, so the first stands for both; but a tie is one deal.
        kinds = {
            (0, kind): (played, unbeaten, won + unbeaten)
            for kind, (played, won, unbeaten) in enumerate(game.by_category())
        }
        starts = []
        for hand, (played, won, unbeaten) in game.by_hand().items():
            low, high = hands[hand]
            key = (RANK_ONLY + low // 4, RANK_ONLY + high // 4), int(suit_of(low) == suit_of(high))
            starts.append((key, (played, (won + unbeaten) * CENSUS_POT // 2, 0)))
        counts.append(_named(rules, game.deals, 0, kinds, starts))
    return _total(counts)


def _named(
    rules: Rules,
    deals: int,
    called_off: int,
    kinds: Mapping[tuple[int, int], Three],
    starts: Iterable[tuple[tuple[tuple[int, ...], int] | int, Three]],
) -> Counts:
    by_name = {
        (share.name, name): kinds.get((number, kind), (0, 0, 0))
        for number, share in enumerate(rules.shares)
        for kind, name in _kind_names(rules, share)
    }
    return Counts(deals, called_off, by_name, _added((_start_name(rules, key), sums) for key, sums in starts))


def _kind_names(rules: Rules, share: Share) -> list[tuple[int, str]]:
    """Worst first, but for totals, which rise."""
    scorer = share.scorer
    if isinstance(scorer, Ranked):
        return category_names(scorer)
    if not isinstance(scorer, SuitCard):
        return [(-1, "no_hand"), *((halves, f"{halves / 2:g}") for halves in range(255))]
    cards = [card for card in rules.deck if has(scorer.selector.cards, card)]
    cards = cards[-1:] + cards[:-1] if scorer.ace_is_low else cards
    order = cards if scorer.pick is Pick.HIGHEST else cards[::-1]
    return [(-1, f"no_{scorer.suit_word}"), *((card, card_text(card)) for card in order)]


def _start_name(rules: Rules, key: tuple[tuple[int, ...], int] | int) -> str:
    """As a range would name it, where one can."""
    if isinstance(key, int):
        ranking = get_ranking(rules.showing)
        rank = ranking._ranks[(key >> DIGITS_AT[0] & 0xF) - 1]
        return f"{ranking._shapes[key >> SHAPE_AT].replace('_', ' ')} ({RANKS[rank]})"
    cards, suits = key
    cards = tuple(sorted(cards, key=lambda card: (rank_of(card) or 0, is_known(card)), reverse=True))
    words = [card_text(card).rstrip("?") for card in cards]
    if any(map(is_known, cards)):
        return " ".join(words) + " suited" * bool(suits and len(cards) < 4)
    if len(cards) == 2 and cards[0] != cards[1] and _by_suits(rules):
        return "".join(words) + "os"[suits]
    return "".join(words) + (("", "ss", "ds") if len(cards) == 4 else ("", "s"))[suits]


def _by_suits(rules: Rules) -> bool:
    scorers = [share.scorer for share in rules.shares]
    return not scorers or any(isinstance(scorer, Ranked) and scorer.ranking != "low" for scorer in scorers)


def _total(counts: Sequence[Counts]) -> Counts:
    return Counts(
        sum(each.deals for each in counts),
        sum(each.called_off for each in counts),
        _added(item for each in counts for item in each.kinds.items()),
        _added(item for each in counts for item in each.starts.items()),
    )


def _added(items: Iterable[tuple[Key, Three]]) -> dict[Key, Three]:
    sums: dict[Key, Three] = {}
    for key, three in items:
        first, second, third = map(add, sums.get(key, (0, 0, 0)), three)
        sums[key] = first, second, third
    return sums


def _figures(counts: Counts, *, exact: bool) -> dict[str, Any]:
    """The fields of a `Stats` that the counts decide."""
    played = counts.deals - counts.called_off
    winning: dict[str, dict[str, float]] = {}
    holds_up: dict[str, dict[str, float]] = {}
    for (share, name), (held, unbeaten, won) in counts.kinds.items():
        winning.setdefault(share, {})
        holds_up.setdefault(share, {})
        if held and name.startswith("no_"):
            anyone = sum(sums[2] for (whose, _), sums in counts.kinds.items() if whose == share)
            winning[share][name] = (played - anyone + won) / played
        elif held:
            winning[share][name], holds_up[share][name] = won / played, unbeaten / held
    dealt = sum(count for count, _, _ in counts.starts.values())
    starts = [
        Start(hand, won / (count * CENSUS_POT), 0.0 if exact else _stderr(count, won, squares), count / dealt)
        for hand, (count, won, squares) in counts.starts.items()
    ]
    return {
        "trials": counts.deals,
        "called_off": counts.called_off / counts.deals,
        "winning": FrozenMap({share: FrozenMap(chances) for share, chances in winning.items()}),
        "holds_up": FrozenMap({share: FrozenMap(chances) for share, chances in holds_up.items()}),
        "starts": tuple(sorted(starts, key=lambda start: (-start.equity, start.hand))),
        "_counts": tuple(counts),
    }


def _stderr(count: int, won: int, squares: int) -> float:
    """Never less than one deal's worth, as in odds."""
    mean = won / (count * CENSUS_POT)
    return max(sqrt(max(0, squares / (count * CENSUS_POT) - mean**2) / max(1, count - 1)), 1 / count)
