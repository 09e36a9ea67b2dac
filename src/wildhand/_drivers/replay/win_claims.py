"""Checks who the text says won, and how much."""

from collections import Counter
from collections.abc import Sequence

from wildhand._core.money import money_text
from wildhand._core.text import listed
from wildhand._drivers.replay.play import Play
from wildhand._drivers.replay.pot_claims import Reckoning
from wildhand._formats.notation.statements import WinClaim
from wildhand._machine import Seat
from wildhand._parts.history import Outcome
from wildhand._table.settlement import Payout, Settlement

_PARTS = {"all": "the whole pot", "high": "the high", "low": "the low", "spade": "the spade half"}
_WRONG_WINNER = "wrong-winner"


class WinClaims:
    def __init__(self, play: Play, settlement: Settlement, reckoning: Reckoning) -> None:
        self._play, self._settlement, self._reckoning = play, settlement, reckoning
        claims = [statement for statement in play.case.statements if isinstance(statement, WinClaim)]
        self._times_named = Counter(
            name for claim in claims if claim.amount is not None for name in claim.names
        )
        self._payouts = [payout for payout in settlement.payouts if payout.share != "uncalled"]
        self._returned = -sum(amount for _, amount in play.money if amount < 0)

    def check(self, claim: WinClaim, seat: Seat) -> bool:
        """Reports what is false in the claim. Returns False once a winner has been wrongly named."""
        if self._settlement.outcome is Outcome.UNKNOWN and seat.status.is_in:
            return True
        won = [
            (payout, amount) for payout in self._payouts for taker, amount in payout.amounts if taker is seat
        ]
        if claim.amount == 0 and not won:
            return True
        if claim.part == "trick":
            self._check_trick(claim, seat)
        elif self._is_wrong_winner(claim, seat, {payout.share for payout, _ in won}):
            what = _PARTS.get(claim.part or "", "" if claim.amount is None else money_text(claim.amount))
            message = f"{f'{seat.name} is said to win {what}'.strip()}, but {self._true_result()}"
            self._play.report.add(claim.line, _WRONG_WINNER, message, once=_WRONG_WINNER)
        elif claim.amount is not None and not self._play.report.has_said(_WRONG_WINNER):
            self._check_amount(claim, claim.amount, seat, won)
        return not self._play.report.has_said(_WRONG_WINNER)

    def _check_trick(self, claim: WinClaim, seat: Seat) -> None:
        tricks = [e for log in self._play.machine.streets for e in log.entries if e.kind == "trick"]
        takers = [trick.seat for trick in tricks if (trick.line or 0) <= claim.line]
        # After the last trick, "Al takes a trick" may sum up the hand.
        if takers and seat.index not in (takers if len(takers) == len(tricks) else takers[-1:]):
            message = (
                f"{seat.name} is said to take the trick, but it went to {self._play.names[takers[-1] or 0]}"
            )
            self._play.report.add(claim.line, _WRONG_WINNER, message)

    def _is_wrong_winner(self, claim: WinClaim, seat: Seat, shares: set[str]) -> bool:
        is_alone = len(claim.names) == 1
        if claim.part == "all" or (
            is_alone and claim.part != "half" and claim.amount == self._play.machine.pot != seat.won
        ):
            return seat not in self._settlement.winners() or (
                is_alone and len(self._settlement.winners()) > 1
            )
        is_awarded = any(payout.share == claim.part for payout in self._payouts)
        return not shares or (is_awarded and shares.isdisjoint((claim.part, "all")))

    def _true_result(self) -> str:
        reasons = dict.fromkeys(payout.reason for payout in self._payouts)
        return listed(reasons) or f"nobody did: {'; '.join(self._settlement.rulings)}"

    def _check_amount(
        self, claim: WinClaim, said: int, seat: Seat, won: Sequence[tuple[Payout, int]]
    ) -> None:
        true = self._amounts_meant(claim, seat, won)
        drift, has_gap = self._reckoning
        # A slip in the pot shows in full in a lone winner's sum, and in part in a share.
        least, most = sorted((0, drift))
        is_shared = len(self._settlement.winners()) > 1
        fits = any(
            said - sum_ in (least, most) or (is_shared and least < said - sum_ < most) for sum_ in true
        )
        is_floor = has_gap and not self._play.machine.pot_complete
        if not fits and (not has_gap or (is_floor and said < min(true))):
            amount = f"{'at least ' if is_floor else ''}{money_text(seat.won)}"
            message = f"{seat.name} is said to win {money_text(said)}, but won {amount}"
            self._play.report.add(claim.line, "wrong-amount", message, once=claim)

    def _amounts_meant(self, claim: WinClaim, seat: Seat, won: Sequence[tuple[Payout, int]]) -> set[int]:
        """The sums that the claim could rightly give. Each may include a bet that nobody called."""
        true = {seat.won}
        if claim.part not in (None, "all") or self._times_named[seat.name] > 1:
            parts = Counter[object]()
            for payout, amount in [part for part in won if part[0].share == claim.part] or won:
                parts.update({payout.share: amount, payout.pot: amount, (payout.share, payout.pot): amount})
            true |= set(parts.values())
        if (len(claim.names) > 1 or claim.part == "half") and not claim.each:
            true |= {self._play.machine.pot, *(sum(sum_ for _, sum_ in payout.amounts) for payout, _ in won)}
        return true | {amount + self._returned for amount in true}
