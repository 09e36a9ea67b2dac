"""Checks the names that the text gives to hands."""

from collections.abc import Mapping, Sequence

from wildhand._core.cards import RANKS, UNKNOWN
from wildhand._core.text import listed, quoted
from wildhand._drivers.replay.play import Play
from wildhand._drivers.replay.script import BETTING
from wildhand._formats.notation.statements import HandClaim, Reading
from wildhand._machine import Seat
from wildhand._parts.history import Outcome
from wildhand._parts.shares import Nearest
from wildhand._scoring.count import possible_halves
from wildhand._scoring.hand import Hand
from wildhand._table.settlement import Settlement


class HandClaims:
    def __init__(self, play: Play, settlement: Settlement) -> None:
        self._play, self._settlement = play, settlement
        last_up_card = max((slot.first_line for _, slot in play.cards.owned() if not slot.down), default=0)
        last_bet = max((entry.line for entry in play.script.entries if entry.verb in BETTING), default=0)
        # Up cards may first be told at the showdown, when they have long been out.
        self._all_out = min(last_up_card, last_bet)

    def check(self, line: int, seat: Seat, claims: Sequence[HandClaim]) -> None:
        if not (claims and self._is_final(line, seat)):
            return
        names = [share.name for share in self._play.rules.shares]
        readings = dict(zip(names, self._settlement.judge.readings(seat), strict=True))
        if not all(reading.is_certain for reading in readings.values()):
            return
        hands = {share: hand for share, reading in readings.items() if (hand := reading.hand)}
        counts = [share.name for share in self._play.rules.shares if isinstance(share.scorer, Nearest)]
        totals = list(possible_halves(card >> 2 for card in readings[counts[0]].scored)) if counts else []
        for claim in claims:
            verdicts = {_is_true(meaning, hands, totals) for meaning in claim.readings}
            # For one who goes low, "six high" may name the low.
            if seat.declared == "low" and "low" in hands:
                verdicts |= {
                    _is_true(meaning, {"low": hands["low"]}, totals) or None for meaning in claim.readings
                }
            if verdicts - {None} == {False}:
                hand = _hand_meant(claim.readings[0], hands)
                true = _spelt_out(hand) if hand else listed((f"{total / 2:g}" for total in totals), "or")
                message = f"{seat.name} is said to have {quoted(claim.text)}, but the cards make {true}"
                self._play.report.add(line, "wrong-hand", message)

    def _is_final(self, line: int, seat: Seat) -> bool:
        """Until all the cards are out, a name may describe the board, or a hand that has changed since."""
        hand = self._play.cards.hands[seat.index]
        told = max((slot.line for slot in (*hand.downs, *hand.ups)), default=0)
        is_over = self._settlement.outcome not in (Outcome.UNFINISHED, Outcome.CALLED_OFF)
        is_whole = UNKNOWN not in seat.playing_cards() and not hand.is_muddled
        return is_over and is_whole and seat.status.is_in and line >= max(told, self._all_out)


def _hand_meant(meaning: Reading, hands: Mapping[str, Hand]) -> Hand | None:
    return hands.get("low" if meaning.kind == "low" or "high" not in hands else "high")


def _is_true(meaning: Reading, hands: Mapping[str, Hand], totals: Sequence[int]) -> bool | None:
    """Whether one meaning of a hand's name is true, or None if the game has no such hands."""
    if meaning.kind == "total":
        return set(meaning.values) <= set(totals) if totals else None
    hand, named = _hand_meant(meaning, hands), list(meaning.values)
    if hand is None:
        return None
    ranks = [RANKS.index(card[0]) for card in hand.plays_as]
    if hand is hands.get("low"):
        is_named = sorted(ranks) == sorted(named) or ranks[: len(named)] == named
        return is_named if meaning.kind in ("low", "high_card") else None
    telling = list(dict.fromkeys(ranks))[: len(named)]
    return hand.category == meaning.kind and named in (
        telling,
        telling[::-1] if meaning.kind == "two_pair" else telling,
    )


def _spelt_out(hand: Hand) -> str:
    wilds = [
        f"{held} as {played}"
        for held, played in zip(hand.cards, hand.plays_as, strict=True)
        if held != played
    ]
    return f"{hand.name} ({' '.join(hand.cards)}{f', with {listed(wilds)}' if wilds else ''})"
