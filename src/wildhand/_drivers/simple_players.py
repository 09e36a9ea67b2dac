"""Players who are sensible enough that a dealt hand looks like poker. They use only what they may see.

The machine's policy chooses their cards and declares. They bet and pay by a few playouts of what they see.
"""

from random import Random

from wildhand._machine import Machine, Playouts, Seat
from wildhand._parts.moves import RAISING, Ask, Move, Request
from wildhand._parts.stakes import Limit, Stakes

_BLUFF_RATE = 0.06
_GUESSES = 20
_FULL_TABLE = 6


def choose(machine: Machine, rng: Random) -> Move:
    request = machine.request
    assert request and request.seat is not None
    seat = machine.seats[request.seat]
    if request.ask is Ask.BET:
        return _bet(machine, seat, request, rng)
    if request.ask is Ask.FEE:
        is_worth_it = _prospect(machine, seat, rng) >= 0.7 * _pot_odds(machine, request)
        return Move("pay" if is_worth_it else "fold")
    if request.ask is Ask.IN_OR_OUT:
        # Each loser matches the pot, so no more stay in at a big table than at a full one.
        players = len(machine.live())
        is_good = _prospect(machine, seat, rng) > 1.2 / min(players, _FULL_TABLE) + 0.05
        return Move("in" if is_good or rng.random() < _BLUFF_RATE * min(1, _FULL_TABLE / players) else "out")
    # A card is rolled before it is seen, so either face is as good.
    return Move(rng.choice(request.kinds)) if request.ask is Ask.FACE else machine.usual_move(declares=True)


def _bet(machine: Machine, seat: Seat, request: Request, rng: Random) -> Move:
    stay, stakes = request.kinds[0], machine.rules.stakes
    if stay == "bring-in":
        return Move(stay)
    chance, fair = _prospect(machine, seat, rng), 1 / len(machine.live())
    # The more a player has already put in this round, the better the hand that raises again.
    nerve = fair + (1 - fair) * (0.75 if seat.round_bet and request.price else 0.4 if request.price else 0.15)
    is_a_war = seat.round_bet > 8 * stakes.big
    bluffs = not request.price and rng.random() < _BLUFF_RATE
    if request.kinds[-1] in RAISING and (chance > nerve or bluffs) and not is_a_war:
        return Move(request.kinds[-1], amount=_bet_size(stakes, machine.pot, request, chance))
    gives_up = request.price and chance < max(0.8 * _pot_odds(machine, request), 0.2 * fair)
    return Move("fold" if gives_up else stay)


def _bet_size(stakes: Stakes, pot: int, request: Request, chance: float) -> int:
    if stakes.limit is Limit.FIXED:
        return request.most if request.most and chance > 0.6 else request.least
    more = int(stakes.big * chance**3 / 2) if stakes.limit is Limit.SPREAD else int(pot * chance / 2)
    amount = request.least + more // stakes.small * stakes.small
    return min(amount, request.most or amount)


def _pot_odds(machine: Machine, request: Request) -> float:
    return request.price / (machine.pot + request.price)


def _prospect(machine: Machine, seat: Seat, rng: Random) -> float:
    """The part of the pot that a player can hope for."""
    chances = _chances(machine, seat, rng)
    mean = sum(chances) / len(chances)
    return (max(chances) + mean) / 2 if machine.rules.shares else mean


def _chances(machine: Machine, seat: Seat, rng: Random) -> list[float]:
    """The chance of winning each share or trick. A hand that is always called off is anybody's."""
    playouts = Playouts(machine.seen_by(seat.index))
    playouts.sample(rng.getrandbits(64), 0, _GUESSES)
    # A pot that is carried is no loss, unless the deck has won it.
    played = _GUESSES - playouts.called_off * (not machine.rules.board_contends)
    parts = [
        [weight / count / played if count else 0 for count in ways]
        for (index, ways), weight in playouts.results().items()
        if index == seat.index
    ]
    return [sum(share) for share in zip(*parts, strict=False)] or [1 / len(machine.live())]
