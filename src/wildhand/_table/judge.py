"""The machine's verdict on one pot, with its reasons in words."""

from typing import NamedTuple

from wildhand._core.text import listed
from wildhand._machine import COUNT_FIELD_BITS, TIE_BREAK_BITS, Machine, Seat
from wildhand._parts.shares import COUNT_RULES, Nearest, Ranked, Scorer, part_of
from wildhand._table.readings import NO_SCORE, Reading, read


class Undecidable(Exception):
    """The result depends on a card or a suit that was never told."""


class Verdict(NamedTuple):
    share: str
    winners: list[Seat]
    reason: str


class Judge:
    def __init__(self, machine: Machine) -> None:
        self._machine, self._shares = machine, machine.rules.shares
        self._readings: dict[tuple[int, int], Reading] = {}

    def reading(self, seat: Seat, share: int) -> Reading:
        key = seat.index, share
        if key not in self._readings:
            self._readings[key] = read(self._machine, seat, share)
        return self._readings[key]

    def readings(self, seat: Seat) -> dict[str, Reading]:
        return {share.name: self.reading(seat, number) for number, share in enumerate(self._shares)}

    def verdicts(self, contenders: list[Seat]) -> tuple[list[Verdict], list[str]]:
        """One verdict for each share that has a winner, and what decided them besides the hands."""
        results, in_doubt = self._machine.judge(contenders, lambda seat, n: self.reading(seat, n)[:2])
        if in_doubt:
            raise Undecidable(listed(f"{seat.name}'s" for seat in in_doubt))
        verdicts, unwon, rulings, rest = [], [], [], []
        for seat in contenders:
            lost, tied = (self._names([seat in result[at] for result in results]) for at in (1, 2))
            if lost or tied:
                failure = f"lost {lost}" if lost else f"only tied {tied}"
                ways = "both ways" if len(results) == 2 else "every way"
                rulings.append(f"{seat.name} went {ways} and {failure}, and so won nothing")
            else:
                rest.append(seat)
        for number, (winners, _, _) in enumerate(results):
            if winners:
                verdicts.append(
                    Verdict(self._shares[number].name, winners, self._reason(winners, rest, number))
                )
            else:
                unwon.append(self._shares[number].name)
        for name in unwon if verdicts else ():
            heirs = listed(f"the {verdict.share}" for verdict in verdicts)
            rulings.append(f"nobody won the {name} {part_of(len(results))}, so it goes to {heirs}")
        return verdicts, rulings

    def _names(self, chosen: list[bool]) -> str:
        if not any(chosen):
            return ""
        return listed(f"the {share.name}" for share, is_so in zip(self._shares, chosen, strict=True) if is_so)

    def _reason(self, winners: list[Seat], contenders: list[Seat], share: int) -> str:
        """In the past tense, which also suits a player named You."""
        top = self.reading(winners[0], share)
        held = f" with {top.name}" if top.name else ""
        if len(winners) > 1:
            return f"{listed(seat.name for seat in winners)} tied{held}"
        losers = [seat for seat in self._machine.entrants(contenders, share) if seat not in winners]
        if not losers:
            return f"{winners[0].name} won unopposed{held}"
        second = max(losers, key=lambda seat: self.reading(seat, share).most)
        next_best = self.reading(second, share)
        if not (top.is_certain and next_best.is_certain):
            return f"{winners[0].name} won{held}, whatever the cards and suits that are not given"
        if next_best.most == NO_SCORE:
            return f"{winners[0].name} alone qualified,{held}"
        rule = _margin(self._shares[share].scorer, top, next_best)
        return f"{winners[0].name} beat {second.name}{held} against {next_best.name}{rule and f': {rule}'}"


def _margin(scorer: Scorer, winner: Reading, loser: Reading) -> str:
    """The rule that put one score above another, where the names alone do not show it."""
    first_difference = (winner.least ^ loser.least).bit_length() - 1
    if isinstance(scorer, Nearest):
        return COUNT_RULES[-1 - first_difference // COUNT_FIELD_BITS]
    if isinstance(scorer, Ranked) and first_difference < TIE_BREAK_BITS:
        return "fewer wilds win a tie"
    return "the other cards decide" if winner.name == loser.name else ""
