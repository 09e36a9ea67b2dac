"""Checks what the text claims of the pot, the hands and the winners against the table."""

from collections import Counter
from collections.abc import Iterable, Sequence

from wildhand._core.cards import RANKS, UNKNOWN
from wildhand._core.money import money_text
from wildhand._core.text import listed, quoted
from wildhand._drivers.replay.play import Play
from wildhand._formats.notation.statements import HandClaim, PotClaim, Reading, Row, Verb, WinClaim
from wildhand._scoring.hand import Hand
from wildhand._scoring.scorers import Nearest
from wildhand._table.settlement import Payout, Settlement
from wildhand._table.state import Outcome, Seat

_DECIDED = (Outcome.SHOWDOWN, Outcome.UNCONTESTED)


class Claims:
    def __init__(self, play: Play, settlement: Settlement) -> None:
        self._play, self._settlement, self._report = play, settlement, play.report
        self._seats = {seat.name: seat for seat in play.state.seats}
        self._drift = 0  # How far the writer's sum of the pot is from the table's.
        self._returned = -sum(amount for _, amount in play.money if amount < 0)
        shown = (slot.first_line for _, slot in play.cards.owned() if not slot.down)
        self._last_up_line = max(shown, default=0)
        self._unchecked_gaps = bool(play.gaps)

    def check(self, last_line: int) -> None:
        """Checks the claims up to the line where the table left the text."""
        statements = [s for s in self._play.case.statements if s.line < last_line]
        self._check_pots([s for s in statements if isinstance(s, PotClaim)])
        self._check_forced_sums()
        for statement in statements:
            if isinstance(statement, Row):
                self._check_hands(statement.line, [statement.name], statement.hands)
            elif isinstance(statement, WinClaim):
                self._check_win(statement)

    def _check_pots(self, claims: Sequence[PotClaim]) -> None:
        play = self._play
        money, gaps, slips = (
            sorted(play.money, key=lambda sum_: sum_[0]),
            sorted(play.gaps),
            sorted(play.slips),
        )
        money, gaps, slips = money[::-1], gaps[::-1], slips[::-1]
        pot = 0
        for claim in claims:
            if claim.carried:
                self._check_carried(claim)
                continue
            added = _up_to(money, claim.line)
            pot += sum(added)
            # The writer may or may not count a bet that nobody called.
            true = {pot, pot - sum(amount for amount in added if amount < 0)}
            has_gap = False
            while gaps and gaps[-1] <= claim.line:
                has_gap = bool(gaps.pop()) or True
            self._check_pot(claim, pot, true, sum(_up_to(slips, claim.line)), has_gap=has_gap)
        self._unchecked_gaps = bool(gaps)

    def _check_pot(self, claim: PotClaim, pot: int, true: set[int], slipped: int, *, has_gap: bool) -> None:
        play, said = self._play, claim.amount
        if said in true or (said == play.money[0][1] and claim.line < self._first_bet()):
            self._drift = 0
            return
        is_floor = has_gap and not play.state.pot_complete
        is_explained = (
            said - self._drift in true
            or said - self._drift - slipped in true
            or (has_gap and (said > pot or not is_floor))
        )
        if not is_explained:
            least = "at least " if is_floor else ""
            no_ante = (
                ""
                if play.rules.stakes.ante or said < pot or play.case.setup.round > 1
                else "; if there was an ante, state it with 'Ante:'"
            )
            message = f"the pot is given as {money_text(said)}, but it is {least}{money_text(pot + (0 if play.state.pot_complete else max(self._drift, 0)))}{no_ante}"
            self._report.add(claim.line, "wrong-pot", message)
            if not play.state.pot_complete and self._drift > 0 and not has_gap:
                return
        self._drift = said - pot

    def _first_bet(self) -> int:
        return next((entry.line for entry in self._play.script.entries if entry.act), 0)

    def _check_carried(self, claim: PotClaim) -> None:
        play, settlement = self._play, self._settlement
        burns = sum(seat.burned for seat in play.state.seats)
        true = (settlement.carried + burns, play.case.setup.carried)
        if (
            settlement.outcome in (*_DECIDED, Outcome.CALLED_OFF)
            and not play.gaps
            and claim.amount not in (*true, true[0] + self._drift)
        ):
            message = f"{money_text(claim.amount)} is said to be carried, but it is {money_text(true[0])}"
            self._report.add(claim.line, "wrong-pot", message)

    def _check_forced_sums(self) -> None:
        """Blinds and burns, which the table takes by itself."""
        play = self._play
        blinds = {
            e.seat: e.amount or 0 for log in play.state.streets for e in log.entries if e.kind == "blind"
        }
        for entry in play.script.entries:
            if not entry.act or entry.seat is None or entry.verb not in (Verb.POST, Verb.BURN):
                continue
            seat, said = play.state.seats[entry.seat], entry.act.amount
            due, what = (
                (blinds.get(entry.seat, 0), "blind") if entry.verb is Verb.POST else (seat.burned, "burn")
            )
            if entry.verb is Verb.BURN and (self._settlement.outcome not in _DECIDED or self._is_in_doubt()):
                continue
            if not due:
                code = "illegal-action" if entry.verb is Verb.POST else "wrong-winner"
                self._report.add(entry.line, code, f"{seat.name} has no {what} to pay", once=code)
            elif said not in (None, due):
                message = (
                    f"{seat.name}'s {what} is given as {money_text(said or 0)}, but it is {money_text(due)}"
                )
                self._report.add(entry.line, "wrong-amount", message)

    def _is_in_doubt(self) -> bool:
        play = self._play
        return play.is_winner_in_doubt or any(
            play.cards.hands[seat.index].is_muddled for seat in play.state.live()[1:] and play.state.live()
        )

    def _check_hands(self, line: int, names: Iterable[str], claims: Sequence[HandClaim]) -> None:
        play = self._play
        for seat in (self._seats[name] for name in names if claims and name in self._seats):
            hand = play.cards.hands[seat.index]
            told = max((slot.line for slot in (*hand.downs, *hand.ups)), default=0)
            # Until all the cards are out, a name may describe the board, or a hand that has changed since.
            is_whole = (
                self._settlement.outcome in (*_DECIDED, Outcome.UNKNOWN)
                and UNKNOWN not in seat.playing_cards()
            )
            if (
                is_whole
                and seat.status.is_in
                and not hand.is_muddled
                and line >= max(told, self._last_up_line)
            ):
                for claim in claims:
                    self._check_hand(line, seat, claim)

    def _check_hand(self, line: int, seat: Seat, claim: HandClaim) -> None:
        readings = {
            share.name: self._settlement.judge.reading(seat, share) for share in self._play.rules.shares
        }
        if not all(reading.is_certain for reading in readings.values()):
            return
        hands = {name: hand for name, reading in readings.items() if (hand := reading.hand())}
        totals = [
            total
            for r in readings.values()
            if isinstance(r.scorer, Nearest)
            for total in r.scorer.totals(r.scored)
        ]
        verdicts = [_holds(meaning, hands, totals) for meaning in claim.readings]
        if False in verdicts and True not in verdicts:
            is_low = all(meaning.kind == "low" for meaning in claim.readings) or "high" not in hands
            hand = hands.get("low" if is_low else "high")
            counted = listed((f"{total / 2:g}" for total in dict.fromkeys(totals)), "or")
            true = f"{hand.name}{_with_wilds(hand)}" if hand else counted
            self._report.add(
                line, "wrong-hand", f"{seat.name}'s hand is called {quoted(claim.text)}, but it is {true}"
            )

    def _check_win(self, claim: WinClaim) -> None:
        settlement = self._settlement
        if claim.part != "trick":
            self._check_hands(claim.line, claim.names, claim.hands)
        if settlement.outcome is Outcome.UNFINISHED or self._is_in_doubt():
            return
        for seat in (self._seats[name] for name in claim.names if name in self._seats):
            won = [
                (payout, amount)
                for payout in settlement.payouts
                for taker, amount in payout.amounts
                if taker is seat
            ]
            if settlement.outcome is Outcome.UNKNOWN and seat.status.is_in:
                continue
            if self._is_wrong_winner(claim, seat, [payout for payout, _ in won]):
                self._report.add(
                    claim.line,
                    "wrong-winner",
                    f"{seat.name} is said to win{_part(claim)}, but {self._true_result()}",
                    once="wrong-winner",
                )
            elif claim.amount is not None and not self._report.has_said("wrong-winner"):
                self._check_winnings(claim, seat, won)

    def _is_wrong_winner(self, claim: WinClaim, seat: Seat, won: Sequence[Payout]) -> bool:
        shares = {payout.share for payout in won} - {"uncalled"}
        winners = self._settlement.winners()
        named = {share.name for share in self._play.rules.shares}
        is_everything = claim.part == "all" or (
            len(claim.names) == 1 and claim.amount == self._play.state.pot
        )
        if not shares or (is_everything and winners != [seat]):
            return True
        if claim.part == "half" and len(claim.names) > 1:
            return False
        awarded = {payout.share for payout in self._settlement.payouts}
        return claim.part in named & awarded and claim.part not in shares and "all" not in shares

    def _true_result(self) -> str:
        settlement = self._settlement
        reasons = [payout.reason for payout in settlement.payouts if payout.share != "uncalled"]
        return listed(dict.fromkeys(reasons)) if reasons else f"nobody does: {'; '.join(settlement.rulings)}"

    def _check_winnings(self, claim: WinClaim, seat: Seat, won: Sequence[tuple[Payout, int]]) -> None:
        play, said = self._play, claim.amount or 0
        by_share, by_pot = Counter[str](), Counter[int]()
        for payout, amount in won:
            by_share[payout.share] += amount
            by_pot[payout.pot] += amount
        true = {seat.won}
        if (
            claim.part
            or sum(seat.name in s.names for s in play.case.statements if isinstance(s, WinClaim)) > 1
        ):
            true |= (
                {*by_share.values(), *by_pot.values(), *(amount for _, amount in won)}
                if claim.part != "all"
                else set()
            )
        if (len(claim.names) > 1 or claim.part == "half") and not claim.each:
            true |= {play.state.pot, *(sum(amount for _, amount in payout.amounts) for payout, _ in won)}
        true |= {amount + self._returned for amount in true}
        drift = sorted((0, self._drift + sum(slip for line, slip in play.slips if not self._drift)))
        is_floor = not play.state.pot_complete and self._unchecked_gaps
        if any(
            drift[0] <= said - amount <= drift[1]
            and (said - amount in drift or len(self._settlement.winners()) > 1)
            for amount in true
        ):
            return
        if not self._unchecked_gaps or (is_floor and said < min(true)):
            message = f"{seat.name} is said to win {money_text(said)}, but wins {'at least ' if is_floor else ''}{money_text(seat.won)}"
            self._report.add(claim.line, "wrong-amount", message)


def _up_to(sums: list[tuple[int, int]], line: int) -> list[int]:
    """Takes from the end of the list the amounts that stand before the line or on it."""
    taken = []
    while sums and sums[-1][0] <= line:
        taken.append(sums.pop()[1])
    return taken


def _part(claim: WinClaim) -> str:
    return {
        "all": " the whole pot",
        "high": " the high",
        "low": " the low",
        "spade": " the spade half",
        "trick": " a trick",
    }.get(claim.part or "", "" if claim.amount is None else f" {money_text(claim.amount)}")


def _with_wilds(hand: Hand) -> str:
    wilds = [
        f"{held} as {played}"
        for held, played in zip(hand.cards, hand.plays_as, strict=True)
        if held != played
    ]
    return f" ({' '.join(hand.cards)}{', with ' + listed(wilds) if wilds else ''})"


def _holds(meaning: Reading, hands: dict[str, Hand], totals: Sequence[int]) -> bool | None:
    """Whether one meaning of a hand's name is true, or None if the game has no such hands."""
    if meaning.kind == "total":
        return set(meaning.values) <= set(totals) if totals else None
    hand = hands.get("low" if meaning.kind == "low" or "high" not in hands else "high")
    if hand is None:
        return None
    ranks = [RANKS.index(card[0]) for card in hand.plays_as]
    if hand is hands.get("low"):
        if meaning.kind not in ("low", "high_card"):
            return None
        whole = len(meaning.values) == len(ranks)
        return (
            sorted(ranks) == sorted(meaning.values)
            if whole
            else tuple(ranks[: len(meaning.values)]) == meaning.values
        )
    telling = tuple(dict.fromkeys(ranks))[: len(meaning.values)]
    is_either_way = meaning.kind == "two_pair" and len(meaning.values) == 2
    return hand.category == meaning.kind and (
        telling == meaning.values or (is_either_way and telling[::-1] == meaning.values)
    )
