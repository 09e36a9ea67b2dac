"""Exact odds for plain hold'em, by ext/odds/odds_flop_game.h. All that is not listed here goes elsewhere."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import accumulate, combinations, product
from math import comb, prod
from operator import ne

from wildhand._core.cards import JOKERS, SUITS, UNKNOWN, could_be, is_known
from wildhand._drivers.odds.cover import covers, mask_of
from wildhand._drivers.odds.pieces import MOST_WEIGHT, PIECE_OF_WORK, Run, share_out
from wildhand._drivers.odds.scene import Scene
from wildhand._drivers.odds.trace import Trace
from wildhand._odds import FLOP_GAME_SEATS, FlopGame
from wildhand._parts.shares import Ranked, Uses
from wildhand._parts.wilds import Fixed

_DECK = tuple(range(JOKERS[0]))
_FULL_BOARD = 5
_CLUBS = mask_of(_DECK[:: len(SUITS)])
# Work is counted in hands ranked.
_MOST_WORK = 400_000_000
_BOARDS_BY_RANKS = (200, 250, 500, 2_000, 10_000, 40_000)  # By the cards to come, with the cost of a call.
_DUEL_HAND, _DUEL_BOARD = 3, 100
_BOARDS_ALIKE = (1, 1, 3, 19)  # At least, by how many suits are like a lower one.


def is_holdem(scene: Scene, trace: Trace) -> bool:
    rules = scene.now.rules
    return (
        [(share.scorer, share.uses) for share in rules.shares] == [(Ranked(), Uses())]
        and rules.deck == _DECK
        and {*rules.wilds} <= {Fixed(0)}
        and not (rules.triggers or trace.choices or scene.script)
        and rules.board_size == len(trace.end.board) == _FULL_BOARD
        and len(scene.players) <= FLOP_GAME_SEATS
        and all(len(trace.end.seats[seat].cards) == 2 for seat in scene.players)
        and covers(scene, trace)
    )


def by_holdem(scene: Scene, trace: Trace, run: Run) -> tuple[list[FlopGame], bool] | None:
    if run.trials or not is_holdem(scene, trace):
        return None
    held = {seat: [card for card, _ in scene.hand(seat)] for seat in scene.players}
    own = [card for cards in held.values() for card in cards]
    others = scene.cards
    for card in own:
        others.remove(card)
    if len(own) != 2 * len(held) or not all(is_known(card) or card == UNKNOWN for card in others):
        return None
    if not (scene.ranges or all(map(is_known, own))):
        return None
    if any(held[seat] != [UNKNOWN] * 2 for seat in scene.ranges):  # The range is for one card of the two.
        return None
    stock = sorted({*_DECK}.difference(others))
    ranges = [scene.ranges.get(seat) or _hands_that_fit(cards, stock, own) for seat, cards in held.items()]
    counted = count_exactly(scene.players, mask_of(filter(is_known, scene.start.board)), stock, ranges, run)
    return counted if counted and any(game.deals for game in counted[0]) else None


def count_exactly(
    seats: list[int],
    board: int,
    stock: Sequence[int],
    ranges: Sequence[Mapping[int, int]],
    run: Run,
    *,
    is_patient: bool = False,
) -> tuple[list[FlopGame], bool] | None:
    """None if that would be slow."""
    to_come, in_stock = _FULL_BOARD - board.bit_count(), mask_of(stock)
    new = partial(FlopGame, seats, board, in_stock)
    boards = comb(len(stock) - 2 * len(seats), to_come)
    if boards * prod(sum(weights.values()) for weights in ranges) > MOST_WEIGHT:
        return None
    work = prod(map(len, ranges)) * len(seats) * _BOARDS_BY_RANKS[to_come]
    if len(seats) == 2 and work > 2 * _BOARDS_BY_RANKS[to_come]:
        first, second = map(dict, ranges)
        like = _like_suits({board: 1}, {in_stock: 1}, first, second)
        duel_work = comb(len(stock), to_come) * (_DUEL_BOARD + _DUEL_HAND * len(first | second))
        duel_work //= _BOARDS_ALIKE[sum(map(ne, like, range(len(SUITS))))]
        if duel_work <= work and (is_patient or duel_work <= _MOST_WORK):
            deals = _pairs(first, second) * boards
            is_long = to_come and duel_work > PIECE_OF_WORK
            pieces = _pieces_of_a_duel(stock, to_come, deals) if is_long else {in_stock: deals}

            def duel(game: FlopGame, firsts: int) -> None:
                game.duel(firsts, like)
                game.deals += pieces[firsts]

            return share_out(partial(new, first, second), duel, list(pieces), deals, duel_work, run), True
    if work > _MOST_WORK:
        return None
    deals_of_hands = [hands for hands in product(*ranges) if sum(hands).bit_count() == 2 * len(seats)]
    step = 1 + _BOARDS_BY_RANKS[-1] // _BOARDS_BY_RANKS[to_come]

    def every_board(game: FlopGame, start: int) -> None:
        for hands in deals_of_hands[start : start + step]:
            game.every_board(
                hands, prod([weights[hand] for weights, hand in zip(ranges, hands, strict=True)])
            )
            game.deals += boards

    starts = range(0, len(deals_of_hands), step)
    return share_out(new, every_board, starts, len(deals_of_hands) * boards, work, run), True


def _hands_that_fit(cards: Sequence[int], stock: Sequence[int], held: Sequence[int]) -> dict[int, int]:
    firsts, seconds = (
        [told] if is_known(told) else [card for card in stock if could_be(told, card) and card not in held]
        for told in cards
    )
    return Counter([1 << first | 1 << second for first in firsts for second in seconds if first != second])


def _like_suits(*weights: Mapping[int, int]) -> list[int]:
    """For each suit, the nearest lower one that it could change places with in all of these, or itself."""

    def are_alike(low: int, high: int) -> bool:
        step, lows, swap = high - low, _CLUBS << low, 1 + (1 << high - low)
        return all(
            each.get(cards ^ ((cards ^ cards >> step) & lows) * swap) == weight
            for each in weights
            for cards, weight in each.items()
        )

    like = list(range(len(SUITS)))
    for low, high in combinations(range(len(SUITS)), 2):
        if are_alike(low, high):
            like[high] = low
    return like


def _pairs(first: Mapping[int, int], second: Mapping[int, int]) -> int:
    """How many pairs of hands share no card."""
    holding = Counter([card for hand in second for card in (hand & -hand, hand & hand - 1)])
    return sum([len(second) - holding[h & -h] - holding[h & h - 1] + (h in second) for h in first])


def _pieces_of_a_duel(stock: Sequence[int], to_come: int, deals: int) -> dict[int, int]:
    """Each lowest new card of a board, as a set, with about its part of the deals."""
    ends = [0, *accumulate(comb(later, to_come - 1) for later in reversed(range(len(stock))))]
    return {
        1 << c: deals * ends[at + 1] // ends[-1] - deals * ends[at] // ends[-1] for at, c in enumerate(stock)
    }
