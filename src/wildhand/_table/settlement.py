"""The end of a deal: each pot is judged and paid, and losers burn."""

from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from operator import sub
from typing import NamedTuple

from wildhand._core.cards import ACE, is_known, rank_of, suit_of
from wildhand._core.limits import MAX_CARRIED
from wildhand._core.money import money_text
from wildhand._core.text import listed, possessive
from wildhand._errors import LimitError
from wildhand._machine import Machine, Seat
from wildhand._parts.history import Outcome, Status
from wildhand._parts.moves import Custom, Setup
from wildhand._parts.shares import part_of
from wildhand._table.judge import Judge, Undecidable, Verdict

_PLAYED_OUT = (Outcome.SHOWDOWN, Outcome.UNCONTESTED, Outcome.CALLED_OFF)


class Payout(NamedTuple):
    pot: int  # The main pot is 0.
    share: str
    amounts: list[tuple[Seat, int]]
    reason: str


@dataclass(slots=True)
class Settlement:
    outcome: Outcome
    judge: Judge
    payouts: list[Payout] = field(default_factory=list)
    rulings: list[str] = field(default_factory=list)
    carried: int = 0
    is_dealt_again: bool = False
    legs: tuple[int, ...] = ()  # Each seat's, once this deal has given any.

    def winners(self) -> list[Seat]:
        paid = {seat for payout in self.payouts if payout.share != "uncalled" for seat, _ in payout.amounts}
        return sorted(paid, key=lambda seat: seat.index)


def settle(machine: Machine, judge: Judge | None = None) -> Settlement:
    """Pays the deal out, once. One that is not over is stopped, and its pot stays on the table."""
    if isinstance(machine.settlement, Settlement):
        return machine.settlement
    machine.stop()
    assert machine.outcome
    settlement = machine.settlement = Settlement(machine.outcome, judge or Judge(machine))
    if machine.outcome in (Outcome.SHOWDOWN, Outcome.UNCONTESTED):
        _pay_pots(machine, settlement)
    else:
        settlement.carried, settlement.is_dealt_again = machine.pot, machine.outcome is Outcome.CALLED_OFF
        settlement.rulings.append(_why_nobody_wins(machine))
    if machine.rules.burn and settlement.outcome in _PLAYED_OUT and not machine.called_off_by:
        _burn(machine, settlement, min(machine.pot, machine.rules.burn.most or machine.pot))
    for payout in settlement.payouts:
        for seat, amount in payout.amounts:
            seat.collect(amount)
    return settlement


def next_setup(machine: Machine) -> Setup | None:
    """The deal that a carried pot or a burn calls for, or None if the game is over."""
    settlement, setup = settle(machine), machine.setup
    burned = sum(seat.burned for seat in machine.seats)
    if not (settlement.is_dealt_again or burned):
        return None
    if settlement.carried + burned > 100 * MAX_CARRIED:
        raise LimitError(f"the pot has grown past the limit of {MAX_CARRIED:,}")
    # Where too few are left to play again, all are dealt back in.
    rules, live = machine.rules, machine.live()
    seats = (
        machine.seats if len(live) < 2 or rules.burn or rules.ending.legs or machine.nobody_opened else live
    )
    return Setup(
        names=tuple(seat.name for seat in seats),
        stacks=tuple(seat.stack for seat in seats),
        carried=settlement.carried + burned,
        round=setup.round + 1,
        dealer=setup.dealer or setup.names[-1],
        antes_again=rules.ending.antes_again or machine.nobody_opened,
        legs=settlement.legs or setup.legs,
        fixes_orders=setup.fixes_orders,
    )


def split(amount: int, ways: int, chip: int, *, together: bool = False) -> list[int]:
    """Equal parts in whole chips. The first parts get the odd chips, and then anything less than a chip.

    With `together`, the very first part gets all that is left over.
    """
    chips, loose = divmod(amount, chip)
    each, odd = divmod(chips, ways)
    if together:
        odd, loose = 0, loose + odd * chip
    parts = [(each + (i < odd)) * chip for i in range(ways)]
    parts[odd] += loose
    return parts


def _why_nobody_wins(machine: Machine) -> str:
    if machine.outcome is Outcome.UNFINISHED:
        return "the hand stops before its end"
    if machine.outcome is Outcome.UNKNOWN:
        return f"trick {len(machine.trick_takers) + 1} depends on a suit that is not given"
    if machine.nobody_opened:
        return "nobody opened"
    return machine.called_off_by.reason(machine.up_cards) if machine.called_off_by else "nobody is in"


def _pay_pots(machine: Machine, settlement: Settlement) -> None:
    layers = machine.pots()
    for number, (amount, contenders) in enumerate(layers):
        faces_the_deck = machine.rules.board_contends and machine.outcome is Outcome.SHOWDOWN and not number
        if len(contenders) == 1 and not faces_the_deck:
            if number or _after_legs(machine, settlement, amount, contenders):
                settlement.payouts.append(_unopposed(machine, number, amount, contenders[0]))
        elif not machine.rules.shares:
            settlement.payouts += _by_tricks(machine, number, amount, contenders)
        else:
            where = "" if len(layers) == 1 else f"in side pot {number}, " if number else "in the main pot, "
            rulings = dict.fromkeys(_pay_contested(machine, settlement, number, amount, contenders))
            settlement.rulings += [where + ruling for ruling in rulings]


def _pay_contested(
    machine: Machine, settlement: Settlement, number: int, amount: int, contenders: list[Seat]
) -> list[str]:
    """Pays one pot, or carries it, and returns the rulings."""
    try:
        verdicts, rulings = settlement.judge.verdicts(contenders)
    except Undecidable as whose:
        settlement.outcome = Outcome.UNKNOWN
        settlement.carried += amount
        return [f"the result is unknown: it depends on {whose} cards, which are not fully given"]
    shares = len(machine.rules.shares)
    if not verdicts:
        settlement.carried += amount
        settlement.is_dealt_again = True
        nobody = {1: "no hand qualifies", 2: "neither half has a winner"}.get(shares, "no share has a winner")
        if machine.rules.board_contends:
            nobody = "nobody beat the deck"
        if machine.rules.ending.needs_sweep:
            nobody = f"nobody has {'both' if shares == 2 else 'every share'}"
        return [*rulings, f"{nobody}, so the pot is carried"]
    if not number and machine.rules.ending.legs:
        paid_off = _after_legs(machine, settlement, amount, [s for v in verdicts for s in v.winners])
        if not paid_off:
            settlement.rulings[-1:-1] = [verdict.reason for verdict in verdicts]
            return rulings
        verdicts = [
            v._replace(winners=won) for v in verdicts if (won := [s for s in v.winners if s in paid_off])
        ]
    parts = split(amount, len(verdicts), machine.rules.stakes.chip)
    if parts[0] != parts[-1]:
        rulings.append(f"the odd chip goes to the {verdicts[0].share} {part_of(shares)}")
    for verdict, amounts in zip(verdicts, _tied_amounts(machine, verdicts, parts), strict=True):
        takers = verdict.winners
        if min(amounts) != max(amounts):
            how = "to the first" if machine.setup.odd_chips_together else "one each"
            by_suit = machine.rules.up_cards_each and machine.follows(Custom.ODD_CHIPS_BY_SUIT)
            takers = sorted(takers, key=lambda s: _suit_order(s, verdict.share)) if by_suit else takers
            order = "by suit" if by_suit else "from the dealer's left"
            rulings.append(f"among tied hands, odd chips go {how} {order}")
        paid = sorted(zip(takers, amounts, strict=True), key=lambda pair: pair[0].index)
        settlement.payouts.append(Payout(number, verdict.share, paid, verdict.reason))
    return rulings


def _after_legs(machine: Machine, settlement: Settlement, amount: int, winners: list[Seat]) -> list[Seat]:
    """Those winners of the main pot who take it. In a game of legs each earns one, and the pot may stay."""
    goal = machine.rules.ending.legs
    if not goal:
        return winners
    before = machine.setup.legs or (0,) * len(machine.seats)
    legs = settlement.legs = tuple(
        had + (seat in winners) for had, seat in zip(before, machine.seats, strict=True)
    )
    earned = listed(f"{seat.name} won leg {legs[seat.index]} of {goal}" for seat in dict.fromkeys(winners))
    done = [seat for seat in winners if legs[seat.index] >= goal]
    settlement.rulings.append(earned + ", so the pot is carried" * (not done))
    if not done:
        settlement.carried += amount
        settlement.is_dealt_again = True
    return done


def _tied_amounts(machine: Machine, verdicts: list[Verdict], parts: list[int]) -> list[list[int]]:
    """Each share as its winners split it. Those who tie for all of a pot split it as one."""
    chip, together, winners = machine.rules.stakes.chip, machine.setup.odd_chips_together, verdicts[0].winners
    apart = [split(p, len(v.winners), chip, together=together) for v, p in zip(verdicts, parts, strict=True)]
    if len(verdicts) == 1 or any(verdict.winners != winners for verdict in verdicts):
        return apart
    so_far = [split(total, len(winners), chip) for total in accumulate(parts, initial=0)]
    as_one = [list(map(sub, after, before)) for before, after in pairwise(so_far)]
    return apart if as_one == apart or machine.follows(Custom.ODD_CHIPS_IN_EACH_HALF) else as_one


def _suit_order(seat: Seat, share: str) -> tuple[int, int]:
    """First comes the highest card of all, or for a low the lowest. Clubs are low and spades high."""
    cards = [(rank_of(card) or 0, suit_of(card) or 0) for card in seat.cards if is_known(card)]
    if share == "low":
        return min(((-1 if rank == ACE else rank, suit) for rank, suit in cards), default=(ACE, 0))
    return min(((-rank, -suit) for rank, suit in cards), default=(1, 0))


def _unopposed(machine: Machine, number: int, amount: int, seat: Seat) -> Payout:
    next_highest = max([other.bets for other in machine.seats if other is not seat])
    if number and amount == seat.bets - next_highest:
        why = f"nobody matched this much of {possessive(seat.name)} bets"
        return Payout(number, "uncalled", [(seat, amount)], why)
    where = "this pot" if number else "the hand"
    if any(other.status is Status.BEATEN for other in machine.seats):
        where += ": the others folded, or ran out of cards without beating the best hand"
    return Payout(number, "all", [(seat, amount)], f"only {seat.name} remained in {where}")


def _by_tricks(machine: Machine, number: int, amount: int, contenders: list[Seat]) -> list[Payout]:
    """A pot goes by the tricks that its contenders took. If they took none, they share it."""
    takers = [(machine.seats[taker], f"took trick {at + 1}") for at, taker in enumerate(machine.trick_takers)]
    claims = [claim for claim in takers if claim[0] in contenders]
    claims = claims or [(seat, "shared a pot in which nobody took a trick") for seat in contenders]
    parts = split(amount, len(claims), machine.rules.stakes.chip)
    return [
        Payout(number, "trick", [(seat, part)], f"{seat.name} {why}")
        for (seat, why), part in zip(claims, parts, strict=True)
    ]


def _burn(machine: Machine, settlement: Settlement, price: int) -> None:
    winners = settlement.winners()
    for seat in machine.seats:
        has_lost = settlement.outcome is Outcome.SHOWDOWN and seat.status.is_in and seat not in winners
        if has_lost or seat.left_too_late:
            seat.burn(price)
    if burners := [f"{seat.name} burned {money_text(seat.burned)}" for seat in machine.seats if seat.burned]:
        settlement.rulings.append(f"{listed(burners)} into the next pot")
