"""The state machine: it says what it waits for, and applies what it is given.

`apply` takes a move as it comes, because a replay has to go on past a mistake. Whoever wants the rules
enforced asks `objection` first.
"""

from collections.abc import Callable
from typing import Any

from wildhand._rules import steps
from wildhand._rules.rules import Rules
from wildhand._table import dealing, declaring, rounds, trickplay
from wildhand._table.betting import post_antes
from wildhand._table.customs import CASINO, Custom
from wildhand._table.moves import Ask, Flow, Move, Objection, Request
from wildhand._table.objections import objection
from wildhand._table.settlement import Settlement, settle
from wildhand._table.state import DealEnds, Outcome, Setup, State, Status

_PLAYERS: dict[type[steps.Step], Callable[[State, Any], Flow]] = {
    steps.Deal: dealing.deal,
    steps.DealOut: dealing.deal_out,
    steps.Board: dealing.board,
    steps.Draw: dealing.draw,
    steps.Bet: rounds.bet,
    steps.TurnOneEach: rounds.turn_one_each,
    steps.TurnUntilBest: rounds.turn_until_best,
    steps.HitUntilFrozen: rounds.hit_until_frozen,
    steps.Declare: declaring.declare,
    steps.InOrOut: declaring.in_or_out,
    steps.NameTrump: trickplay.name_trump,
    steps.Tricks: trickplay.play_tricks,
}


class Engine:
    """One deal. `request` is None once it is over, and `settlement` is None until then."""

    def __init__(self, rules: Rules, setup: Setup, customs: Custom = CASINO) -> None:
        self.state = State(rules, setup, customs)
        self.settlement: Settlement | None = None
        self._flow = _play(self.state)
        self.request: Request | None = next(self._flow)

    def objection(self, move: Move) -> Objection | None:
        if self.request is None:
            return Objection("action", "the hand is over")
        return objection(self.state, self.request, move)

    def apply(self, move: Move) -> None:
        self.state.line = move.line
        try:
            self.request = self._flow.send(move)
        except StopIteration:
            self._end(Outcome.SHOWDOWN)
        except DealEnds as end:
            self._end(end.outcome, end.reason)

    def stop(self, reason: str = "the hand stops before its end") -> Settlement:
        """Ends the deal where it stands, if it is not over, and leaves the pot on the table."""
        return self.settlement or self._end(Outcome.UNFINISHED, reason)

    def comment(self, text: str, seat: int | None = None, line: int | None = None) -> None:
        """Keeps a writer's remark at this point among the events."""
        state = self.state
        moves_line, state.line = state.line, line
        state.log("comment", None if seat is None else state.seats[seat], text=text)
        state.line = moves_line

    def next_setup(self) -> Setup | None:
        """The deal that a carried pot or a burn calls for, or None if the game is over."""
        state, settlement = self.state, self.settlement
        if settlement is None or not (settlement.is_dealt_again or any(seat.burned for seat in state.seats)):
            return None
        seats = state.seats if state.rules.burn else state.live()
        return Setup(
            names=tuple(seat.name for seat in seats),
            stacks=tuple(seat.stack for seat in seats),
            carried=settlement.carried + sum(seat.burned for seat in state.seats),
            round=state.setup.round + 1,
            dealer=state.setup.dealer or state.seats[-1].name,
        )

    def _end(self, outcome: Outcome, reason: str = "") -> Settlement:
        self.request = None
        self.state.snapshot()
        self.settlement = settle(self.state, outcome, reason)
        return self.settlement


def _play(state: State) -> Flow:
    post_antes(state)
    for step in state.rules.steps:
        if isinstance(step, steps.NewStreet):
            state.start_street(step.name)
        else:
            yield from _PLAYERS[type(step)](state, step)
    while (move := (yield Request(Ask.SHOWDOWN, None, ("show", "muck")))).kind == "muck":
        if move.seat is not None and state.seats[move.seat].status is Status.LIVE and len(state.live()) > 1:
            state.seats[move.seat].status = Status.MUCKED
            state.log("muck", state.seats[move.seat])
