"""The end of a deal: each pot is judged and paid, and losers burn."""

from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from operator import sub
from typing import NamedTuple

from wildhand._core.cards import ACE, is_known, rank_of, suit_of
from wildhand._core.money import money_text
from wildhand._core.text import listed
from wildhand._table.customs import Custom
from wildhand._table.judge import Judge, Undecidable, Verdict
from wildhand._table.pots import Pot, pots, split
from wildhand._table.state import Outcome, Seat, State, Status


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

    def winners(self) -> list[Seat]:
        paid = {seat for payout in self.payouts if payout.share != "uncalled" for seat, _ in payout.amounts}
        return sorted(paid, key=lambda seat: seat.index)


def settle(state: State, outcome: Outcome, reason: str = "") -> Settlement:
    settlement = Settlement(outcome, Judge(state))
    if outcome in (Outcome.CALLED_OFF, Outcome.UNFINISHED, Outcome.UNKNOWN):
        settlement.carried, settlement.is_dealt_again = state.pot, outcome is Outcome.CALLED_OFF
        settlement.rulings.append(reason)
    elif state.trick_takers:
        _pay_tricks(state, settlement)
    else:
        _pay_pots(state, settlement)
    if state.rules.burn and settlement.outcome is Outcome.SHOWDOWN:
        _burn(state, settlement, min(state.pot, state.rules.burn.most))
    for payout in settlement.payouts:
        for seat, amount in payout.amounts:
            seat.won += amount
            seat.stack = None if seat.stack is None else seat.stack + amount
    return settlement


def _pay_pots(state: State, settlement: Settlement) -> None:
    layers = pots(state)
    for number, pot in enumerate(layers):
        if len(pot.contenders) == 1:
            settlement.payouts.append(_unopposed(state, number, pot))
            continue
        where = "" if len(layers) == 1 else f"in side pot {number}, " if number else "in the main pot, "
        rulings = dict.fromkeys(_pay_contested(state, settlement, number, pot))
        settlement.rulings += [where + ruling for ruling in rulings]


def _pay_contested(state: State, settlement: Settlement, number: int, pot: Pot) -> list[str]:
    """Pays one pot, or carries it, and returns the rulings."""
    try:
        verdicts, rulings = settlement.judge.verdicts(pot.contenders)
    except Undecidable as whose:
        settlement.outcome = Outcome.UNKNOWN
        settlement.carried += pot.amount
        return [f"the result is unknown: it depends on {whose} cards, which are not fully given"]
    if not verdicts:
        settlement.carried += pot.amount
        settlement.is_dealt_again = True
        return [*rulings, "neither half has a winner, so the pot is carried"]
    parts = split(pot.amount, len(verdicts), state.rules.stakes.chip)
    if parts[0] != parts[-1]:
        rulings.append(f"the odd chip goes to the {verdicts[0].share} half")
    for verdict, amounts in zip(verdicts, _tied_amounts(state, verdicts, parts), strict=True):
        takers = verdict.winners
        if min(amounts) != max(amounts):
            how = "to the first" if state.setup.odd_chips_together else "one each"
            by_suit = state.rules.up_cards_each and state.follows(Custom.ODD_CHIPS_BY_SUIT)
            takers = sorted(takers, key=lambda s: _suit_order(s, verdict.share)) if by_suit else takers
            order = "by suit" if by_suit else "from the dealer's left"
            rulings.append(f"among tied hands, odd chips go {how} {order}")
        paid = sorted(zip(takers, amounts, strict=True), key=lambda pair: pair[0].index)
        settlement.payouts.append(Payout(number, verdict.share, paid, verdict.reason))
    return rulings


def _tied_amounts(state: State, verdicts: list[Verdict], parts: list[int]) -> list[list[int]]:
    """Each share as its winners split it. Those who tie for all of a pot split it as one."""
    chip, together, winners = state.rules.stakes.chip, state.setup.odd_chips_together, verdicts[0].winners
    apart = [split(p, len(v.winners), chip, together=together) for v, p in zip(verdicts, parts, strict=True)]
    if len(verdicts) == 1 or any(verdict.winners != winners for verdict in verdicts):
        return apart
    so_far = [split(total, len(winners), chip) for total in accumulate(parts, initial=0)]
    as_one = [list(map(sub, after, before)) for before, after in pairwise(so_far)]
    return apart if as_one == apart or state.follows(Custom.ODD_CHIPS_IN_EACH_HALF) else as_one


def _suit_order(seat: Seat, share: str) -> tuple[int, int]:
    """First comes the highest card of all, or for a low the lowest. Clubs are low and spades high."""
    cards = [(rank_of(card) or 0, suit_of(card) or 0) for card in seat.cards if is_known(card)]
    if share == "low":
        return min(((-1 if rank == ACE else rank, suit) for rank, suit in cards), default=(ACE, 0))
    return min(((-rank, -suit) for rank, suit in cards), default=(1, 0))


def _unopposed(state: State, number: int, pot: Pot) -> Payout:
    seat = pot.contenders[0]
    next_highest = max(other.bets for other in state.seats if other is not seat)
    if number and pot.amount == seat.bets - next_highest:
        return Payout(
            number, "uncalled", [(seat, pot.amount)], f"nobody matched this much of {seat.name}'s bets"
        )
    where = "this pot" if number else "the hand"
    if any(other.status is Status.BEATEN for other in state.seats):
        where += ": the others folded, or ran out of cards without beating the best hand"
    return Payout(number, "all", [(seat, pot.amount)], f"only {seat.name} remained in {where}")


def _pay_tricks(state: State, settlement: Settlement) -> None:
    parts = split(state.pot, len(state.trick_takers), state.rules.stakes.chip)
    for number, (taker, part) in enumerate(zip(state.trick_takers, parts, strict=True), start=1):
        seat = state.seats[taker]
        settlement.payouts.append(Payout(0, "trick", [(seat, part)], f"{seat.name} took trick {number}"))


def _burn(state: State, settlement: Settlement, price: int) -> None:
    winners = settlement.winners()
    for seat in state.seats:
        if seat.status.is_in and seat not in winners:
            seat.burned = seat.spend(price)
    if burners := [f"{seat.name} burned {money_text(seat.burned)}" for seat in state.seats if seat.burned]:
        settlement.rulings.append(f"{listed(burners)} into the next pot")
