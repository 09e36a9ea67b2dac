"""The steps that repeat, with betting, until the cards say stop."""

from itertools import count

from wildhand._rules.steps import Bet, Face, HitUntilFrozen, Opener, Size, TurnOneEach, TurnUntilBest
from wildhand._table import betting
from wildhand._table.dealing import expose, give_card, note_changes
from wildhand._table.moves import Ask, Flow, Request
from wildhand._table.opening import showing
from wildhand._table.state import Seat, State, Status


def bet(state: State, step: Bet, opener: Seat | None = None) -> Flow:
    """A betting round, after which a fold may have made the latest up card the last."""
    wild_before = state.table_wild()
    yield from betting.bet(state, step, opener)
    note_changes(state, wild_before)


def turn_one_each(state: State, step: TurnOneEach) -> Flow:
    for number in count(1):
        turning = [seat for seat in state.live() if Face.UNSEEN in seat.faces]
        if not turning:
            return
        state.start_street(f"Round {number}")
        for seat in turning:
            yield from _turn(state, seat)
        yield from bet(state, Bet(Opener.BEST_HIGH, _size(number, step.big_from)))


def turn_until_best(state: State, step: TurnUntilBest) -> Flow:
    number, seat = 0, state.seats[-1]
    new_street = True
    while seat_to_turn := _next_challenger(state, seat, step):
        seat = seat_to_turn
        if new_street:
            number, new_street = number + 1, False
            state.start_street(f"Round {number}")
        while seat.status is Status.LIVE and Face.UNSEEN in seat.faces and not _leads(state, seat):
            yield from _turn(state, seat)
        if seat.status is Status.LIVE and _leads(state, seat):
            yield from bet(state, Bet(Opener.BEST_HIGH, _size(number, step.big_from)), seat)
            new_street = True
        elif seat.status is Status.LIVE and not step.beaten_stay:
            state.drop(seat, Status.BEATEN, "beaten")
    # Only the leader can have cards left, and they may matter for a low.
    for seat in state.live():
        if new_street and Face.UNSEEN in seat.faces:
            state.start_street(f"Round {number + 1}")
        while seat.status is Status.LIVE and Face.UNSEEN in seat.faces:
            yield from _turn(state, seat)


def hit_until_frozen(state: State, step: HitUntilFrozen) -> Flow:
    passes = [0] * len(state.seats)
    for number in count(1):
        unfrozen = [seat for seat in state.live() if passes[seat.index] < step.passes]
        if not (unfrozen and state.undealt):
            return
        state.start_street(f"Round {number}")
        for seat in unfrozen:
            if not state.undealt:
                break
            move = yield Request(Ask.HIT, seat.index, ("hit", "pass"))
            if move.kind == "hit":
                state.log("hit", seat)
                passes[seat.index] = 0 if step.in_a_row else passes[seat.index]
                yield from give_card(state, seat, Face.UP)
            else:
                passes[seat.index] += 1
                state.log("pass", seat, text="frozen" if passes[seat.index] == step.passes else None)
        yield from bet(state, Bet(Opener.DEALERS_LEFT, _size(number, step.big_from)))


def _size(number: int, big_from: int) -> Size:
    return Size.BIG if number >= big_from else Size.SMALL


def _next_challenger(state: State, after: Seat, step: TurnUntilBest) -> Seat | None:
    for seat in state.live(after.index + 1):
        if not _leads(state, seat) and (Face.UNSEEN in seat.faces or not step.beaten_stay):
            return seat
    return None


def _leads(state: State, seat: Seat) -> bool:
    strength = showing(state, seat)
    return all(other is seat or showing(state, other) < strength for other in state.live())


def _turn(state: State, seat: Seat) -> Flow:
    position = seat.faces.index(Face.UNSEEN)
    move = yield Request(Ask.TURN, seat.index, ("turn",), face=Face.UP)
    wild_before = state.table_wild()
    card = seat.cards[position] = move.cards[0] if move.cards else seat.cards[position]
    seat.faces[position] = Face.UP
    state.log("turn", seat, cards=(card,))
    yield from expose(state, seat, card, wild_before)
