"""Walks the machine through a deal, giving it the rows' up cards as it asks for them.

So the machine decides in what order they fell, and what each sets off. Down cards set nothing off: they are
dealt unknown, and whoever walks tells them afterwards.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from wildhand._core.cards import UNKNOWN
from wildhand._drivers.layout.stages import Laid, Stage
from wildhand._machine import Machine, Seat
from wildhand._parts.history import Status
from wildhand._parts.moves import CHOICES_OF_CARDS, Ask, Move, Request, Setup
from wildhand._parts.rules import MOST_OPS, Rules
from wildhand._parts.steps import Deal, DealOut, Face

CHANGING_HANDS = ("draw", "discard", "give", "reveal")
TURNING = ("turn", "challenge")
_NO_BET = Move("skip")


def pass_over(machine: Machine) -> None:
    """Answers what is asked with as little as it can: an unknown card, no cards, no hit, no bet."""
    request = machine.request
    assert request
    if request.ask is Ask.BET:
        machine.apply(_NO_BET)
    elif request.ask is Ask.CARD:
        machine.deal(UNKNOWN, request.face)
    elif request.ask in CHOICES_OF_CARDS and request.ask is not Ask.TRICK:
        machine.pick(())
    elif request.ask is Ask.HIT:
        machine.apply(Move("pass"))
    else:
        machine.apply(Move("pay", amount=0) if request.ask is Ask.FEE else machine.usual_move())


def op_code(machine: Machine) -> str:
    ops = machine.program.ops
    return ops[machine.ops_done].code if machine.ops_done < len(ops) else "showdown"


class Row:
    """A row's cards, and which of its up cards the machine has yet to take."""

    def __init__(self, cards: Sequence[Laid], folded: bool) -> None:
        self.cards, self.folded = cards, folded
        self.ups = deque(place for place, (_, face) in enumerate(cards) if face is Face.UP)
        self.downs = [laid for laid in cards if laid[1] is not Face.UP]
        self.latest = -1
        self.extras = 0  # The hits and extra cards that it has taken.

    def next_up(self) -> int:
        if not self.ups:
            return UNKNOWN
        self.latest = self.ups.popleft()
        return self.cards[self.latest][0]

    def not_taken(self) -> list[Laid]:
        return self.downs + [self.cards[place] for place in self.ups]


class Walk:
    """With `is_over`, a card that a row lacks was never dealt; otherwise it is unknown."""

    def __init__(
        self, machine: Machine, stage: Stage, rows: Sequence[Row], board: Sequence[int], *, is_over: bool
    ) -> None:
        self.machine, self.stage, self.rows, self.board = machine, stage, rows, deque(board)
        self.is_over, self.opening = is_over, opening_size(machine.rules, len(rows))
        for seat, row in zip(machine.seats, rows, strict=True):
            if row.folded and not row.ups:
                self._fold(seat, held=0)

    @property
    def is_dealing(self) -> bool:
        request = self.machine.request
        is_sequel = request and (request.ask is Ask.FEE or (request.ask is Ask.CARD and request.extra))
        return bool(is_sequel or (request and op_code(self.machine) in ("deal", "board")))

    def step(self) -> None:
        machine, request = self.machine, self.machine.request
        assert request
        if request.seat is None:
            if request.ask is Ask.CARD:
                is_given = self.board and op_code(machine) != "trump"
                self.deal(request, self.board.popleft() if is_given else UNKNOWN, Face.UP)
            else:
                pass_over(machine)
            return
        seat, row = machine.seats[request.seat], self.rows[request.seat]
        if request.ask is Ask.CARD:
            self._deal_to(seat, row, request)
        elif request.ask is Ask.FACE:
            # In the row's order. A finished row that gives only up cards took its down cards first.
            before = row.cards[: row.ups[0]] if row.ups else ()
            is_up = (
                row.ups
                and (row.downs or not self.is_over)
                and seat.downs >= sum(face is not Face.UP for _, face in before)
            )
            machine.apply(Move("up" if is_up else "down"))
        elif request.ask is Ask.HIT and any(map(self._has_a_hit_to_come, self.rows)):
            seat.forget_passes()  # Rows do not say who is frozen.
            hits = self._has_a_hit_to_come(row)
            row.extras += hits
            machine.apply(Move("hit" if hits else "pass"))
        elif request.ask is Ask.DISCARD:
            self._discard(seat, row, request)
        elif request.ask is Ask.REVEAL:
            machine.apply(Move("reveal", cards=tuple(row.next_up() for _ in range(request.least))))
        else:
            pass_over(machine)
        if row.folded and not row.ups and seat.status is Status.LIVE:
            self._fold(seat, len(seat.cards))

    def deal(self, request: Request, card: int | None, face: Face) -> None:
        self.machine.deal(card, face)

    def _deal_to(self, seat: Seat, row: Row, request: Request) -> None:
        face, ahead = request.face, self.machine.program.ops[self.machine.ops_done :]
        if face is Face.UNSEEN:
            turns = [self.machine.ops_done + at for at, op in enumerate(ahead) if op.code in TURNING]
            is_past = turns and turns[0] < self.stage.ops.start and not self.is_over
            if is_past or (turns and self._has_an_up_card_to_spare(row)):
                face = Face.UP
            elif self.is_over:
                face = Face.DOWN
        was_never_dealt = self.is_over and not row.ups and not any(op.code in CHANGING_HANDS for op in ahead)
        if (
            seat.status is Status.FOLDED
            or (was_never_dealt and face is Face.UP)
            or (request.extra and self._leaves_out_an_extra_card(row, face))
        ):
            self.deal(request, None, face)
        else:
            row.extras += request.extra
            card = row.next_up() if face is Face.UP else UNKNOWN
            if face is not Face.UP and self.is_over and self.stage.is_first and seat.downs < len(row.downs):
                card = row.downs[seat.downs][0]  # A common card may kill it.
            if row.folded and not row.ups:
                self._fold(seat, len(seat.cards) + 1)
            self.deal(request, card, face)

    def _leaves_out_an_extra_card(self, row: Row, face: Face) -> bool:
        """A row that goes on to its last card is judged as it is written. Nor does a pile give up a card."""
        machine, faces = self.machine, self.stage.faces
        if machine.undealt <= sum(max(0, self.opening - seat.ups - seat.downs) for seat in machine.live()):
            return True
        if machine.ops_done < self.stage.ops.start:  # The card that earned it may since have changed hands.
            return len(row.cards) <= len(faces) + row.extras
        if face is not Face.UP and any(laid[1] is not Face.UP for laid in row.cards[row.latest + 1 :][:1]):
            return False
        ends_down = faces[-1:] == (Face.DOWN,) and row.cards and row.cards[-1][1] is Face.DOWN
        return bool(ends_down) and not machine.rules.chosen_down and len(row.cards) == len(faces) + row.extras

    def _has_a_hit_to_come(self, row: Row) -> bool:
        if (
            self.machine.ops_done < self.stage.ops.start
        ):  # Hands have changed since, so only their sizes tell.
            return len(row.cards) > len(self.stage.faces) + row.extras and not row.folded
        return self._has_an_up_card_to_spare(row)

    def _has_an_up_card_to_spare(self, row: Row) -> bool:
        later = self.machine.program.ops[self.machine.ops_done + 1 : self.stage.ops.stop]
        return len(row.ups) > sum(op.number if op.code == "reveal" else op.way == Face.UP for op in later)

    def _discard(self, seat: Seat, row: Row, request: Request) -> None:
        """Throws the cards that the row does not give, up cards first."""
        cards, faces = seat.cards, seat.faces
        down_only = self.machine.program.ops[self.machine.ops_done].way
        places = [place for place, face in enumerate(faces) if face is not Face.UP or not down_only]
        places.sort(key=lambda at: (cards[at] != UNKNOWN, faces[at] is not Face.UP or not row.cards, -at))
        for place in places[: request.least]:
            if cards[place] != UNKNOWN:  # The row's card must have come later.
                row.ups.appendleft(row.cards.index((cards[place], Face.UP)))
                seat.tell(place, UNKNOWN)
        self.machine.pick(places[: request.least])

    def _fold(self, seat: Seat, held: int) -> None:
        seat.status = Status.FOLDED
        self.machine.undealt -= max(0, len(self.rows[seat.index].cards) - held, self.opening - held)


def opening_size(rules: Rules, players: int) -> int:
    """How many cards each player gets at first."""
    for step in rules.steps:
        if isinstance(step, Deal | DealOut):
            return len(step.faces) if isinstance(step, Deal) else step.total // players
    return 0


@lru_cache(maxsize=64)
def stages_of(rules: Rules, players: int) -> tuple[Stage, ...]:
    """Found by walking a deal of unknown cards, in which every card that can be turned is."""
    machine = Machine(replace(rules, triggers=()).program, Setup(("",) * players), keeps_events=False)
    machine.undealt *= players
    ops, seat = machine.program.ops, machine.seats[0]
    walk = Walk(machine, Stage(range(MOST_OPS, 0)), [Row((), False)] * players, (), is_over=False)
    changes = [at for at, op in enumerate(ops) if op.code in CHANGING_HANDS]
    stages = []
    for start, stop in zip([0, *(at + 1 for at in changes)], [*changes, len(ops)], strict=True):
        sizes = set()
        while machine.request and machine.ops_done < stop and op_code(machine) != "trick":
            if machine.ops_done >= start and not walk.is_dealing:
                sizes.add(len(seat.cards))
            walk.step()
        has_hits = any(op.code == "hit" for op in ops[:stop])
        sizes.add(len(seat.cards))
        stages.append(Stage(range(start, stop), seat.faces, frozenset(sizes), len(machine.board), has_hits))
        if not machine.request:
            break
    return tuple(stages)
