"""A path's deal played again, so that cards which the text gives late are there from the start."""

from collections.abc import Sequence

from wildhand._aligner.betting import TURNS
from wildhand._aligner.path import NO_SLOT, Chosen, Path, Remark, Step, Told
from wildhand._machine import Machine
from wildhand._parts.history import Entry
from wildhand._parts.moves import Ask, Move, Request

Sources = dict[tuple[int | None, int], list[int]]  # By seat and card, the lines that give it.


def played_again(path: Path) -> tuple[Machine, Sources]:
    """A dealt card's event has the line that the play had come to, which may be short of its source."""
    steps = path.steps()
    told = {step.slot: step for step in steps if type(step) is Told and step.slot != NO_SLOT}
    reach = _reach(steps)
    if not told and all(
        type(step) is not Remark
        and (type(step) is not Move or step.kind != "deal" or 0 < (step.line or 0) <= most)
        for step, most in zip(steps, reach, strict=True)
    ):
        return path.machine, {}
    machine, sources = Machine(path.machine.program, path.machine.setup), Sources()
    machine.line = path.script.first_line
    for number, step in enumerate(steps):
        if isinstance(step, Told):
            if step.slot == NO_SLOT:
                machine.seats[step.seat].tell(step.place, step.card)
        elif isinstance(step, Remark):
            # One that follows a street's last turn belongs to that street.
            streets = machine.streets
            log = streets[-2] if len(streets) > 1 and not streets[-1].entries else streets[-1]
            log.entries.append(Entry("comment", step.seat, text=step.text, line=step.line))
        elif request := machine.request:
            move = _as_told(step, told)
            if not _answers(move, request):
                return path.machine, {}  # An up card that was told late would have changed the deal.
            if move.kind == "deal":
                late = told.get(number)
                card, lines = late.card if late else move.cards[0], (late and late.line, move.line)
                sources.setdefault((request.seat, card), []).append(next(filter(None, lines), path.line))
                near = next((line for line in lines if line and line <= reach[number]), machine.line)
                move = move._replace(cards=(card,), line=near)
            machine.apply(move)
    machine.stop()
    machine.pot_complete = path.machine.pot_complete
    return (machine, sources) if machine.pot == path.machine.pot else (path.machine, {})


def _reach(steps: Sequence[Step]) -> list[float]:
    """For each step, the first line of the turns that follow it."""
    reach, first, is_dealing = [], float("inf"), False
    for step in reversed(steps):
        move = step.move if type(step) is Chosen else step
        if type(move) is Move:
            if move.kind != "deal" and move.line:
                first = move.line if is_dealing else min(first, move.line)
            is_dealing = move.kind == "deal" or (is_dealing and not move.line)
        reach.append(first)
    return reach[::-1]


def _answers(move: Move, request: Request) -> bool:
    if move.kind in ("skip", "leave"):
        return move.kind == "leave" or request.ask in (Ask.BET, Ask.DECLARE)
    return move.kind in (TURNS if request.ask is Ask.BET else request.kinds)


def _as_told(step: Move | Chosen, told: dict[int, Told]) -> Move:
    if isinstance(step, Move):
        return step
    pairs = zip(step.slots, step.move.cards, strict=True)
    return step.move._replace(cards=tuple(told[slot].card if slot in told else card for slot, card in pairs))
