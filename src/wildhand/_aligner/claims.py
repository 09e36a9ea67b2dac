"""Checks what a text says of the result: winners, sums, hands, blinds, burns and tricks."""

import re
from collections import Counter
from collections.abc import Sequence

from wildhand._aligner.blame import AS_ROWS, OF_THE_CARDS, misfit
from wildhand._aligner.causes import Cause, any_with, has_cause
from wildhand._aligner.costs import finding
from wildhand._aligner.hand_claims import has_the_hand, wrong_hand
from wildhand._aligner.missing import short_hands, unread_ending
from wildhand._aligner.path import NOBODY, Path
from wildhand._core.money import money_text
from wildhand._core.text import listed, quoted
from wildhand._machine import Machine, Seat
from wildhand._parts.history import Outcome
from wildhand._records.record import (
    DOUBTFUL,
    EACH,
    GUESSED,
    NEW,
    PROSE,
    SEVERAL,
    SHARED,
    TOSSED,
    WAGERS,
    Fact,
)
from wildhand._table.results import Finding
from wildhand._table.settlement import Payout, Settlement

_DECIDED = (Outcome.SHOWDOWN, Outcome.UNCONTESTED)
_HEARSAY = re.compile(r"\S+ (?:said|says|claim(?:s|ed)) (?:(?:that )?(?:I|s?he) ha[sd]|chop)\b")
_PARTS = {"all": "the whole pot", "half": "a share", "main": "the main pot", "side": "a side pot"}


def check_claims(
    path: Path, machine: Machine, settlement: Settlement
) -> tuple[list[Finding], bool, Finding | None]:
    """What is false, whether a stated sum bears out the pot, and otherwise any that may be meant to."""
    claims = _Claims(path, machine, settlement)
    for claim in sorted(path.script.claims, key=lambda claim: (claim.kind != "win", _is_vague(claim))):
        claims.check(claim)
    if claims.has_a_result:
        claims.found += short_hands(path, machine, is_said=bool(claims.found))
    if not path.script.is_in_rows or any(f.how & PROSE and f.how & NEW for f in path.script.facts):
        claims.found += unread_ending(path, machine, settlement.outcome, is_said=bool(claims.found))
    pots = [fact.amount for fact in path.script.record.facts if "pot" in (fact.kind, fact.word)]
    is_confirmed = claims.is_confirmed or (machine.pot in pots and not path.gap)
    is_said = any(found.code not in OF_THE_CARDS for found in claims.found)
    if is_confirmed or is_said or not claims.strays:
        return claims.found, is_confirmed, None
    stray = claims.strays[0]
    return (
        claims.found,
        False,
        misfit(stray.line, f"{quoted(stray.text)} to a pot of {money_text(machine.pot)}"),
    )


def _is_vague(claim: Fact) -> bool:
    return bool(claim.how & PROSE) and claim.amount is None


class _Claims:
    def __init__(self, path: Path, machine: Machine, settlement: Settlement) -> None:
        self._path, self._machine, self._settlement = path, machine, settlement
        self._entries = [entry for log in machine.streets for entry in log.entries]
        self._payouts = [payout for payout in settlement.payouts if payout.share != "uncalled"]
        self._winners = settlement.winners()
        self._named = Counter(c.who for c in path.script.claims if c.kind == "win" and c.amount is not None)
        # A card that is wrong or missing, or a declaration, leaves the result in doubt.
        is_muddled = any(
            found.code == "wrong-card-count" or has_cause(found, Cause.BAD_DECLARATION)
            for found in path.findings
        )
        self.has_a_result = settlement.outcome is not Outcome.UNFINISHED and not (
            is_muddled and len(machine.live()) > 1
        )
        if settlement.outcome is Outcome.CALLED_OFF and any(
            f.code == "illegal-action" for f in path.findings
        ):
            self.has_a_result = False  # It is the result of the play that should not have gone on.
        self._has_wrong_winner = self.is_confirmed = False
        self.found: list[Finding] = []
        self.strays: list[Fact] = []  # Sums that may be the pot, but are not.

    def check(self, claim: Fact) -> None:
        index = self._path.script.seat_of.get(claim.who, NOBODY)
        if self._path.rest and claim.line >= self._path.rest:
            return
        if claim.kind == "sum":
            self._check_sum(claim)
        elif claim.kind == "carried":
            self._check_carried(claim)
        elif index >= 0:
            self._check_player(claim, self._machine.seats[index])
        elif claim.kind == "win" and self.has_a_result and self._winners:
            seat = self._winners[0]
            fitting = [each for each in self._winners if claim.amount in self._amounts_meant(claim, each)]
            if claim.how & GUESSED and [each.name for each in self._winners] == [
                self._path.script.record.narrator
            ]:
                self._keep(claim, misfit(claim.line, f"{quoted(claim.text)} to a pot that {seat.name} wins"))
            elif claim.word == "all" and self._winners[1:] and not claim.how & SHARED:
                self._keep(claim, misfit(claim.line, f"{quoted(claim.text)} to a pot that is shared"))
            elif claim.word == "half" and claim.who == SEVERAL and claim.amount and not self._winners[1:]:
                self._keep(claim, misfit(claim.line, f"{quoted(claim.text)} to a pot that {seat.name} wins"))
            elif claim.amount == self._machine.pot:
                self.is_confirmed = True
            elif claim.amount not in (
                None,
                *(each.won - each.bets - each.dead_money for each in self._winners),
            ):
                self._check_amount(claim, claim.amount or 0, (fitting or [seat])[0])

    def _add(self, claim: Fact, code: str, message: str) -> None:
        self._keep(claim, finding(claim.line, code, message))

    def _keep(self, claim: Fact, found: Finding) -> None:
        if claim.how & DOUBTFUL and claim.amount and any_with(self._path.findings, Cause.SUPPLIED):
            how = "if it is what a player won, write 'Al wins 5'"
            self.found.append(misfit(claim.line, f"{quoted(claim.text)} into the play", how))
        elif claim.how & DOUBTFUL and claim.kind == "win" and 2 * (claim.amount or 0) > self._machine.pot:
            self.strays += [claim] * (not self._path.script.is_in_rows)
        elif found not in self.found and not (claim.how & DOUBTFUL or self._is_table_talk(claim)):
            self.found.append(found)

    def _is_table_talk(self, claim: Fact) -> bool:
        """What a player only said, or a figure of speech beside a result that is told in full."""
        if not _is_vague(claim) or claim.kind not in ("win", "hand"):
            return False
        is_told = self.is_confirmed and all(seat.name in self._named for seat in self._winners)
        wins_nothing = claim.kind == "win" and not claim.word and "pot" not in claim.text
        is_hearsay = _HEARSAY.match(claim.text) and (claim.kind == "hand" or claim.word == "half")
        return (is_told and wins_nothing) or bool(is_hearsay)

    def _check_player(self, claim: Fact, seat: Seat) -> None:
        if claim.kind == "post":
            blind = sum(e.amount or 0 for e in self._entries if e.kind == "blind" and e.seat == seat.index)
            if self._machine.betting_rounds:
                self._check_due(claim, seat, blind, "blind")
        elif claim.kind == "trick":
            self._check_trick(claim, seat)
        elif not self.has_a_result:
            return
        elif claim.kind == "burn" and self._settlement.outcome in _DECIDED and not self._has_wrong_winner:
            self._check_due(claim, seat, seat.burned, "burn")
        elif claim.kind == "win":
            self._check_win(claim, seat)
        elif (
            claim.kind == "hand"
            and not any(f.line == claim.line and f.code == "wrong-winner" for f in self.found)
            and (why := wrong_hand(self._path, self._machine, self._settlement, claim, seat))
        ):
            rivals = (each for each in self._machine.live() if each is not seat and claim.how & TOSSED)
            if not any(has_the_hand(self._settlement, claim, each) for each in rivals):
                self._add(claim, "wrong-hand", why)

    def _check_due(self, claim: Fact, seat: Seat, due: int, what: str) -> None:
        if not due and claim.amount != 0:
            code = "wrong-winner" if what == "burn" else "illegal-action"
            if not any(found.code == code for found in self.found):
                self._add(claim, code, f"there is no {what} for {seat.name} to pay")
        elif claim.amount not in (None, due):
            said = money_text(claim.amount or 0)
            self._add(claim, "wrong-amount", f"the {what} is {money_text(due)} for {seat.name}, not {said}")

    def _check_carried(self, claim: Fact) -> None:
        machine, said = self._machine, claim.amount or 0
        carried = self._settlement.carried + sum(seat.burned for seat in machine.seats)
        is_known = self._settlement.outcome in (*_DECIDED, Outcome.CALLED_OFF) and machine.pot_complete
        if is_known and said not in (
            carried,
            carried + self._path.drift,
            self._settlement.carried,
            machine.setup.carried,
        ):
            self._add(
                claim,
                "wrong-pot",
                f"{money_text(said)} is said to be carried, but it is {money_text(carried)}",
            )

    def _check_sum(self, claim: Fact) -> None:
        """A sum that is told with the result must be one that the hand has."""
        machine, said = self._machine, claim.amount or 0
        returned = sum(entry.amount or 0 for entry in self._entries if entry.kind == "uncalled")
        whole = {machine.pot, machine.pot + returned, *(seat.won for seat in self._winners)}
        self.is_confirmed |= said in whole
        paid = [(seat.won, seat.bets + seat.dead_money, seat.burned) for seat in machine.seats]
        parts = {
            sum_ for won, cost, burned in paid for sum_ in (cost, abs(won - cost), burned, cost + burned)
        }
        parts |= {sum_ or 0 for entry in self._entries for sum_ in (entry.amount, entry.total)}
        burns = sum(burned for _, _, burned in paid)
        parts |= {
            burns,
            burns + self._settlement.carried,
            machine.rules.stakes.chip,
            machine.pot // 2 * (len(self._winners) > 1 or not re.search("each|apiece", claim.text)),
            machine.pot * (len(paid) - 1),
        }
        if (
            said not in whole | parts
            and said - self._path.drift not in whole
            and (machine.pot_complete or not (self._path.script.is_in_rows or self._path.gap))
            and self.has_a_result
            and not self._has_wrong_winner
        ):
            if claim.how & DOUBTFUL and 2 * said > machine.pot and not self._path.script.is_in_rows:
                self.strays.append(claim)
            why = f"nobody wins or pays {money_text(said)}, and the pot is {money_text(machine.pot)}"
            self._add(claim, "unread-line", f"{why}; if it is what a player won, write 'Al wins 5'")

    def _check_trick(self, claim: Fact, seat: Seat) -> None:
        tricks = [entry for entry in self._entries if entry.kind == "trick"]
        takers = [trick.seat or 0 for trick in tricks if (trick.line or 0) <= claim.line]
        # After the last trick, "Al takes a trick" may sum up the hand.
        if takers and seat.index not in (takers if len(takers) == len(tricks) else takers[-1:]):
            taker = self._machine.seats[takers[-1]].name
            self._add(claim, "wrong-winner", f"{seat.name} is said to take the trick, but it went to {taker}")

    def _won(self, seat: Seat) -> list[tuple[Payout, int]]:
        return [(payout, sum_) for payout in self._payouts for taker, sum_ in payout.amounts if taker is seat]

    def _check_win(self, claim: Fact, seat: Seat) -> None:
        won = self._won(seat)
        is_open = self._settlement.outcome is Outcome.UNKNOWN and seat.status.is_in
        if is_open or (claim.amount == 0 and not won) or self._has_wrong_winner:
            return
        returned = [e.amount for e in self._entries if e.kind == "uncalled" and e.seat == seat.index]
        if (seat.won and not won and claim.amount == seat.won) or (
            claim.amount in returned and " back" in claim.text
        ):
            return  # Only a bet that nobody could match.
        if self._is_wrong_winner(claim, seat, {payout.share for payout, _ in won}):
            what = _PARTS.get(claim.word, claim.word and f"the {claim.word}")
            what = what or ("" if claim.amount is None else money_text(claim.amount))
            reasons = listed(dict.fromkeys(payout.reason for payout in self._payouts))
            truth = reasons or f"nobody did: {'; '.join(self._settlement.rulings)}"
            self._add(claim, "wrong-winner", f"{f'{seat.name} is said to win {what}'.strip()}, but {truth}")
            self._has_wrong_winner = not (claim.how & DOUBTFUL or self._is_table_talk(claim))
        elif claim.amount is not None:
            self._check_amount(claim, claim.amount, seat)

    def _is_wrong_winner(self, claim: Fact, seat: Seat, shares: set[str]) -> bool:
        is_alone = not claim.how & SHARED
        takes_all = claim.amount == self._machine.pot != seat.won and not claim.word
        if claim.word == "all" or (is_alone and takes_all):
            return seat not in self._winners or (is_alone and len(self._winners) > 1)
        is_awarded = any(payout.share == claim.word for payout in self._payouts)
        return not shares or (is_awarded and shares.isdisjoint((claim.word, "all")))

    def _check_amount(self, claim: Fact, said: int, seat: Seat) -> None:
        true, path = self._amounts_meant(claim, seat), self._path
        self.is_confirmed |= said in true
        if said == self._machine.rules.stakes.chip and "odd" in claim.text:
            return
        # A slip in the pot shows in full in a lone winner's sum, and in part in a share.
        least, most = sorted((0, path.drift))
        is_shared = len(self._winners) > 1
        fits = any(
            said - sum_ in (least, most) or (is_shared and least < said - sum_ < most) for sum_ in true
        )
        if (
            not fits
            and path.gap
            and not path.script.is_in_rows
            and any(f.kind in WAGERS for f in path.script.facts)
        ):
            self._add(
                claim,
                "unread-line",
                f"the betting that could be read does not come to {money_text(said)}; {AS_ROWS}",
            )
        elif not fits and (not path.gap or said < min(true)):
            amount = f"{'at least ' if path.gap else ''}{money_text(seat.won)}"
            if not (claim.how & SHARED and any(found.line == claim.line for found in self.found)):
                self._add(
                    claim, "wrong-amount", f"{seat.name} is said to win {money_text(said)}, but won {amount}"
                )

    def _is_told_otherwise(self, claim: Fact, seat: Seat) -> bool:
        """Whether other words give what the player won, so that these may give the profit."""
        return any(each.amount == seat.won and each is not claim for each in self._path.script.claims)

    def _amounts_meant(self, claim: Fact, seat: Seat) -> set[int]:
        """The sums that the claim could rightly give. Each may include a bet that nobody called."""
        won: Sequence[tuple[Payout, int]] = self._won(seat)
        true = {seat.won}
        is_loose = (
            claim.how & PROSE and not claim.word and any(c.kind == "sum" for c in self._path.script.claims)
        )
        if claim.word not in ("", "all") or self._named[seat.name] > 1 or is_loose:
            parts = Counter[object]()
            for payout, amount in [part for part in won if part[0].share == claim.word] or won:
                parts.update({payout.share: amount, payout.pot: amount, (payout.share, payout.pot): amount})
            true |= set(parts.values())
        if (claim.how & SHARED or claim.word == "half") and not claim.how & EACH:
            true |= {self._machine.pot, *(sum(sum_ for _, sum_ in payout.amounts) for payout, _ in won)}
        returned = sum(entry.amount or 0 for entry in self._entries if entry.kind == "uncalled")
        is_net = claim.word == "net" or (claim.how & PROSE and self._is_told_otherwise(claim, seat))
        profit = {seat.won - seat.bets - seat.dead_money} if is_net else set()
        return true | {amount + returned for amount in true} | profit
