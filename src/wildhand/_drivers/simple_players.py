"""Players who are sensible enough that a dealt hand looks like poker. They use only what they may see."""

from collections import Counter
from random import Random

from wildhand._core.cards import ACE, rank_of, suit_of
from wildhand._drivers.prospects import prospect, prospects
from wildhand._parts.cardsets import is_wild
from wildhand._parts.stakes import Limit
from wildhand._scoring.hand import describe
from wildhand._scoring.scorers import Nearest
from wildhand._scoring.tricks import taker
from wildhand._table.moves import SUIT_NAMES, Ask, Move, Request
from wildhand._table.objections import RAISING, may_discard
from wildhand._table.state import Seat, State

_PAT_HANDS = ("straight", "flush", "full_house", "straight_flush", "five_of_a_kind")
_BLUFF_RATE = 0.06
_SAFE_GAP = 7  # In half points: with the target nearer than this, another card is likely to hurt.


def choose(state: State, request: Request, rng: Random) -> Move:
    assert request.seat is not None
    return _CHOOSERS[request.ask](state, state.seats[request.seat], request, rng)


def _bet(state: State, seat: Seat, request: Request, rng: Random) -> Move:
    stay = request.kinds[0]
    if stay == "bring-in":
        return Move(stay)
    chance, fair = prospect(state, seat, rng), 1 / len(state.live())
    # The more a player has already put in this round, the better the hand that raises again.
    nerve = fair + (1 - fair) * (0.75 if seat.round_bet and request.price else 0.4 if request.price else 0.15)
    is_a_war = seat.round_bet > 8 * state.rules.stakes.big
    bluffs = not request.price and rng.random() < _BLUFF_RATE
    if request.kinds[-1] in RAISING and (chance > nerve or bluffs) and not is_a_war:
        return Move(request.kinds[-1], amount=_bet_size(state, request, chance))
    pot_odds = request.price / (state.pot + request.price) if request.price else 0
    return Move("fold" if request.price and chance < max(0.8 * pot_odds, 0.2 * fair) else stay)


def _bet_size(state: State, request: Request, chance: float) -> int:
    stakes = state.rules.stakes
    if stakes.limit is Limit.FIXED:
        return request.most if request.most and chance > 0.6 else request.least
    more = int(stakes.big * chance**3 / 2) if stakes.limit is Limit.SPREAD else int(state.pot * chance / 2)
    amount = request.least + more // stakes.small * stakes.small
    return min(amount, request.most or amount)


def _pay(state: State, seat: Seat, request: Request, rng: Random) -> Move:
    return Move(
        "pay" if prospect(state, seat, rng) >= 0.7 * request.price / (state.pot + request.price) else "fold"
    )


def _roll(state: State, seat: Seat, request: Request, rng: Random) -> Move:
    return Move(rng.choice(request.kinds))


def _discard(state: State, seat: Seat, request: Request, rng: Random) -> Move:
    weak = _useless_in_poker(state, seat) if state.rules.shares else _useless_in_tricks(state, seat)
    while not may_discard(request, seat.cards, tuple(weak)):
        weak.pop()
    return Move("discard", cards=tuple(weak))


def _useless_in_poker(state: State, seat: Seat) -> list[int]:
    """All but wilds, pairs, aces, made hands and four-flushes, lowest first."""
    cards, wild = [*seat.cards, *state.board], state.wild_for(seat.cards)
    if describe(cards, wild).category in _PAT_HANDS:
        return []
    naturals = sorted(card for card in seat.cards if not is_wild(wild, card))
    ranks = Counter(map(rank_of, cards))
    suit, length = Counter(map(suit_of, cards)).most_common(1)[0]
    if length == 4 and max(ranks.values()) == 1 and not any(is_wild(wild, card) for card in cards):
        return [card for card in naturals if suit_of(card) != suit]
    return [card for card in naturals if ranks[rank_of(card)] == 1 and rank_of(card) != ACE]


def _useless_in_tricks(state: State, seat: Seat) -> list[int]:
    return sorted(card for card in seat.cards if suit_of(card) != state.trump and rank_of(card) != ACE)


def _hit(state: State, seat: Seat, request: Request, rng: Random) -> Move:
    scorers = [share.scorer for share in state.rules.shares if isinstance(share.scorer, Nearest)]
    high, low = scorers
    is_going_low = low.totals(seat.cards)[0] <= low.target + 2
    if is_going_low:
        return Move("hit" if low.target - low.total(seat.cards) > _SAFE_GAP else "pass")
    return Move("hit" if high.target - high.total(seat.cards) >= _SAFE_GAP else "pass")


def _in_or_out(state: State, seat: Seat, request: Request, rng: Random) -> Move:
    if state.rules.shares:
        good = prospect(state, seat, rng) > 1.2 / len(state.seats) + 0.05
    else:
        trumps = [card for card in seat.cards if suit_of(card) == state.trump]
        good = len(trumps) > 1 or any((rank_of(card) or 0) >= ACE - 2 for card in trumps)
    return Move("in" if good or rng.random() < _BLUFF_RATE else "out")


def _name_trump(state: State, seat: Seat, request: Request, rng: Random) -> Move:
    longest = max(range(4), key=lambda suit: sum(card for card in seat.cards if suit_of(card) == suit))
    return Move(SUIT_NAMES[longest])


def _play(state: State, seat: Seat, request: Request, rng: Random) -> Move:
    """Leads the best card, and follows with the cheapest that wins, or else the cheapest of all."""
    by_worth = sorted(request.cards, key=lambda card: (suit_of(card) == state.trump, card))
    winning = [card for card in by_worth if taker([*state.trick, card], state.trump) == len(state.trick)]
    return Move("play", cards=((winning or by_worth)[0] if state.trick else by_worth[-1],))


def _declare(state: State, seat: Seat, request: Request, rng: Random) -> Move:
    chances = prospects(state, seat, rng)
    if min(chances) > 0.9:
        return Move(state.rules.both_ways)
    return Move(request.kinds[chances.index(max(chances))])


_CHOOSERS = {
    Ask.BET: _bet,
    Ask.FEE: _pay,
    Ask.FACE: _roll,
    Ask.DRAW: _discard,
    Ask.HIT: _hit,
    Ask.IN_OR_OUT: _in_or_out,
    Ask.TRUMP: _name_trump,
    Ask.TRICK: _play,
    Ask.DECLARE: _declare,
}
