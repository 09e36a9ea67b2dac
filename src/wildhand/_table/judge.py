"""The machine's verdict on one pot, with its reasons in words."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from wildhand._core.cards import RANKS, card_texts
from wildhand._core.text import listed, possessive
from wildhand._machine import COUNT_FIELD_BITS, TIE_BREAK_BITS, Machine, Seat
from wildhand._parts.shares import COUNT_RULES, Nearest, Ranked, Scorer, part_of
from wildhand._scoring.hand import Hand
from wildhand._scoring.names import RANK_NAMES
from wildhand._scoring.partial import are_plain
from wildhand._table.readings import NO_SCORE, Reading, read


class Undecidable(Exception):
    """The result depends on a card or a suit that was never told."""


class Verdict(NamedTuple):
    share: str
    winners: list[Seat]
    reason: str


class Judge:
    def __init__(self, machine: Machine, told: Mapping[Seat, list[Reading]] | None = None) -> None:
        """`told` is what a write-up says that hands are worth, where it does not give their cards."""
        self._machine, self._shares = machine, machine.rules.shares
        self._readings: dict[Seat, list[Reading]] = {**(told or {})}
        self._ways = "both ways" if len(self._shares) == 2 else "every way"

    def readings(self, seat: Seat) -> list[Reading]:
        """One for each share."""
        if seat not in self._readings:
            self._readings[seat] = [read(self._machine, seat, share) for share in range(len(self._shares))]
        return self._readings[seat]

    def verdicts(self, contenders: list[Seat]) -> tuple[list[Verdict], list[str]]:
        """One verdict for each share that has a winner, and what decided them besides the hands."""
        results, in_doubt = self._machine.judge({seat: self.readings(seat) for seat in contenders})
        if in_doubt:
            raise Undecidable(listed(possessive(seat.name) for seat in in_doubt))
        if self._machine.rules.board_contends and not are_plain(self._machine.board):
            raise Undecidable("the deck's")
        failures = {seat for *_, lost, tied in results for seat in lost + tied}
        rulings = [self._failure(seat, results) for seat in contenders if seat in failures]
        verdicts, unwon = [], []
        ending, best = self._machine.rules.ending, [result[1] for result in results]
        is_swept = any(all(seat in seats for seats in best) for seat in contenders)
        if not (is_swept if ending.needs_sweep else any(best)):
            rulings += self._why_unwon(best, contenders)
            shared = Verdict("all", contenders, "nobody won, so those still in shared the pot")
            return [shared] * ending.shares_unwon, rulings
        for number, (winners, *_) in enumerate(results):
            name = self._shares[number].name
            if winners:
                reason = self._reason(best[number], contenders, number)
                if winners != best[number]:
                    reason += f", but only {listed(seat.name for seat in winners)} had every share"
                verdicts.append(Verdict(name, winners, reason))
            else:
                unwon.append(name)
        for name in unwon if verdicts else ():
            heirs = listed(f"the {verdict.share}" for verdict in verdicts)
            rulings.append(f"nobody won the {name} {part_of(len(results))}, so it goes to {heirs}")
        return verdicts, rulings

    def _why_unwon(self, best: list[list[Seat]], contenders: list[Seat]) -> Iterator[str]:
        for number, seats in enumerate(best):
            if seats:
                yield f"for the {self._shares[number].name}, {self._reason(seats, contenders, number)}"
        if self._machine.rules.board_contends and not any(best):
            yield f"the deck held {' '.join(card_texts(self._machine.board))}"

    def _failure(self, seat: Seat, results: Sequence[tuple[list[Seat], ...]]) -> str:
        """How a player who went both ways fell short."""
        lost, tied = (
            [
                f"the {share.name}{_held(reading)}"
                for share, reading, result in zip(self._shares, self.readings(seat), results, strict=True)
                if seat in result[at]
            ]
            for at in (2, 3)
        )
        how = "lost" if lost else "only tied"
        return f"{seat.name} went {self._ways} and {how} {listed(lost or tied)}, and so won nothing"

    def _reason(self, winners: list[Seat], contenders: list[Seat], share: int) -> str:
        """In the past tense, which also suits a player named You."""
        top = self.readings(winners[0])[share]
        names, held = listed(seat.name for seat in winners), _held(top)
        entrants = self._machine.entrants(contenders, share)
        losers = {seat: self.readings(seat)[share] for seat in entrants if seat not in winners}
        # Only failing in another direction can cost a player a share for which their hand is good enough.
        if forfeits := [seat.name for seat, reading in losers.items() if reading.least >= top.most]:
            how = "tied" if len(winners) > 1 else "won"
            return f"{names} {how}{held}, as {listed(forfeits)} went {self._ways} and fell short"
        if len(winners) > 1:
            return f"{names} tied{held}"
        if not losers:
            how = "beat the deck" if self._machine.rules.board_contends else "won unopposed"
            return f"{names} {how}{held}"
        second, next_best = max(losers.items(), key=lambda loser: loser[1].most)
        if not (top.is_certain and next_best.is_certain):
            return f"{names} won{held}, whatever the cards and suits that are not given"
        if next_best.most == NO_SCORE:
            return f"{names} alone qualified,{held}"
        rule = _margin(self._shares[share].scorer, top, next_best)
        return f"{names} beat {second.name}{held} against {next_best.name}{rule and f': {rule}'}"


def _held(reading: Reading) -> str:
    return f" with {reading.name}" if reading.name else ""


def _margin(scorer: Scorer, winner: Reading, loser: Reading) -> str:
    """The rule that put one score above another, where the names alone do not show it."""
    first_difference = (winner.least ^ loser.least).bit_length() - 1
    if isinstance(scorer, Nearest):
        return COUNT_RULES[-1 - first_difference // COUNT_FIELD_BITS]
    if isinstance(scorer, Ranked) and first_difference < TIE_BREAK_BITS:
        return "fewer wilds win a tie"
    return (
        _kicker(winner.hand, loser.hand) if winner.hand and loser.hand and winner.name == loser.name else ""
    )


def _kicker(winner: Hand, loser: Hand) -> str:
    """The first card in which two hands of one name differ."""
    ranks = ([RANK_NAMES[RANKS.index(card[0])] for card in hand.plays_as] for hand in (winner, loser))
    mine, theirs = next(((a, b) for a, b in zip_longest(*ranks, fillvalue="none") if a != b), ("", ""))
    card = "next card" if "flush" in winner.category else "kicker"
    return f"the {card} decides, {mine} against {theirs}" if mine else ""
