"""Side pots and odd chips."""

from typing import NamedTuple

from wildhand._table.state import Seat, State, Status


class Pot(NamedTuple):
    amount: int
    contenders: list[Seat]


def pots(state: State) -> list[Pot]:
    """The main pot and then the side pots. Layers with the same contenders are one pot."""
    top = max(seat.bets for seat in state.seats)
    reach = {seat: _reach(state, seat, top) for seat in state.seats if seat.status is not Status.FOLDED}
    found: list[Pot] = []
    below = 0
    dead_money = state.pot - sum(seat.bets for seat in state.seats)
    for level in sorted({*reach.values(), top}):
        amount = dead_money + sum(min(s.bets, level) - min(s.bets, below) for s in state.seats)
        eligible = [seat for seat in reach if reach[seat] >= level]
        contenders = [seat for seat in eligible if seat.status is Status.LIVE] or _last_in(state, eligible)
        if found and contenders in (found[-1].contenders, []):
            found[-1] = Pot(found[-1].amount + amount, found[-1].contenders)
        else:
            found.append(Pot(amount, contenders))
        below, dead_money = level, 0
    return [pot for pot in found if pot.amount] or found[:1]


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


def _last_in(state: State, eligible: list[Seat]) -> list[Seat]:
    """With no live hand in a side pot, the last player to muck had already won it."""
    mucks = [state.seats[e.seat or 0] for log in state.streets for e in log.entries if e.kind == "muck"]
    return [seat for seat in mucks if seat in eligible][-1:] or eligible


def _reach(state: State, seat: Seat, top: int) -> int:
    """The level of bets up to which a player can win."""
    is_all_in = seat.stack == 0 and not state.rules.stakes.bust_play_free
    if is_all_in or seat.status is not Status.LIVE:
        return seat.bets
    return top if seat.locked_at is None else seat.locked_at
