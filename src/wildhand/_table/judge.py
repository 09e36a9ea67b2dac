"""Who wins one pot, and by which rule."""

from typing import NamedTuple

from wildhand._core.text import listed
from wildhand._rules.shares import Share
from wildhand._scoring.scorers import NO_SCORE
from wildhand._table.readings import Reading, read
from wildhand._table.state import Seat, State


class Undecidable(Exception):
    """The result depends on a card or a suit that was never told."""


class Verdict(NamedTuple):
    share: str
    winners: list[Seat]
    reason: str


class Judge:
    def __init__(self, state: State) -> None:
        self._state = state
        self._readings: dict[tuple[int, str], Reading] = {}

    def reading(self, seat: Seat, share: Share) -> Reading:
        key = seat.index, share.name
        if key not in self._readings:
            self._readings[key] = read(self._state, seat, share)
        return self._readings[key]

    def verdicts(self, contenders: list[Seat]) -> tuple[list[Verdict], list[str]]:
        """One verdict for each share that has a winner, and what decided them besides the hands."""
        failures = {seat: failure for seat in contenders if (failure := self._failure(seat, contenders))}
        rulings = [f"{seat.name} {failure}, and so won nothing" for seat, failure in failures.items()]
        rest = [seat for seat in contenders if seat not in failures]
        winners = {
            share: self._best(self._entrants(rest, share), share) for share in self._state.rules.shares
        }
        verdicts = [Verdict(s.name, best, self._reason(best, rest, s)) for s, best in winners.items() if best]
        for share, best in winners.items():
            if verdicts and not best:
                rulings.append(f"nobody won the {share.name} half, so it goes to the {verdicts[0].share}")
        return verdicts, rulings

    def _entrants(self, seats: list[Seat], share: Share) -> list[Seat]:
        return [seat for seat in seats if seat.declared in (None, share.name, self._state.rules.both_ways)]

    def _failure(self, seat: Seat, contenders: list[Seat]) -> str | None:
        """How a player who went both ways fell short, if they did."""
        rules = self._state.rules
        if seat.declared != rules.both_ways:
            return None
        lost, tied = [], []
        for share in rules.shares:
            best = self._best(self._entrants(contenders, share), share)
            if seat not in best:
                lost.append(f"the {share.name}")
            elif len(best) > 1 and not rules.both_ways_may_tie:
                tied.append(f"the {share.name}")
        if lost or tied:
            return f"went both ways and {'lost' if lost else 'only tied'} {listed(lost or tied)}"
        return None

    def _best(self, seats: list[Seat], share: Share) -> list[Seat]:
        readings = {seat: self.reading(seat, share) for seat in seats}
        floor = max((reading.least for reading in readings.values()), default=NO_SCORE)
        best = [seat for seat, reading in readings.items() if reading.most >= max(floor, 0)]
        is_sure = len(best) == 1 and floor != NO_SCORE
        if not is_sure and not all(readings[seat].is_certain for seat in best):
            raise Undecidable(listed(f"{s.name}'s" for s in best if not readings[s].is_certain))
        return best

    def _reason(self, winners: list[Seat], contenders: list[Seat], share: Share) -> str:
        """In the past tense, which also suits a player named You."""
        top = self.reading(winners[0], share)
        held = f" with {name}" if (name := top.name()) else ""
        if len(winners) > 1:
            return f"{listed(seat.name for seat in winners)} tied{held}"
        losers = [seat for seat in self._entrants(contenders, share) if seat not in winners]
        if not losers:
            return f"{winners[0].name} won unopposed{held}"
        second = max(losers, key=lambda seat: self.reading(seat, share).most)
        next_best = self.reading(second, share)
        if not (top.is_certain and next_best.is_certain):
            return f"{winners[0].name} won{held}, whatever the cards and suits that are not given"
        if next_best.most == NO_SCORE:
            return f"{winners[0].name} alone qualified,{held}"
        rule = share.scorer.margin(top.least, next_best.least)
        rule = rule or ("the other cards decide" if top.name() == next_best.name() else None)
        because = f": {rule}" if rule else ""
        return f"{winners[0].name} beat {second.name}{held} against {next_best.name()}{because}"
