"""Choices that all make at once. None is logged until all are made, so no view can show one early."""

from collections.abc import Generator

from wildhand._rules.steps import Declare, InOrOut
from wildhand._table.moves import Ask, Flow, Move, Request
from wildhand._table.state import DealEnds, Outcome, Seat, State, Status


def declare(state: State, step: Declare) -> Flow:
    for seat, move in (yield from _ask_all(state, Ask.DECLARE, state.rules.declarations)):
        # A replay skips a declaration that its text leaves out, and that player's cards speak.
        if move.kind != "skip":
            seat.declared, state.line = move.kind, move.line
            state.log("declare", seat, text=move.kind)
    for seat in state.alone_in_a_direction() if step.locked != "free" else ():
        state.log("locked", seat, text=step.locked)
        if step.locked == "side-pot":
            seat.locked_at = max(other.bets for other in state.seats)
    state.the_locked_only_call = step.locked == "call-only"


def in_or_out(state: State, step: InOrOut) -> Flow:
    if state.setup.round == 1:
        return
    for seat, move in (yield from _ask_all(state, Ask.IN_OR_OUT, ("in", "out"))):
        state.line = move.line
        state.log(move.kind, seat)
        if move.kind == "out":
            seat.status = Status.FOLDED
    if not state.live():
        raise DealEnds(Outcome.CALLED_OFF, "nobody is in")
    if len(state.live()) == 1:
        raise DealEnds(Outcome.UNCONTESTED)


def _ask_all(
    state: State, ask: Ask, kinds: tuple[str, ...]
) -> Generator[Request, Move, list[tuple[Seat, Move]]]:
    answers = []
    for seat in state.live():
        answers.append((seat, (yield Request(ask, seat.index, kinds))))
    return answers
