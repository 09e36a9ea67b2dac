"""The steps that put cards on the table, and what an up card sets off."""

from collections.abc import Generator

from wildhand._core.cards import UNKNOWN, could_be, is_known
from wildhand._native import wild_names
from wildhand._rules.cardsets import has
from wildhand._rules.steps import Board, Deal, DealOut, Draw, Face
from wildhand._rules.triggers import ExtraCard, PayOrFold
from wildhand._table.moves import Ask, Flow, Move, Request
from wildhand._table.state import DealEnds, Outcome, Seat, State, Status


def next_card(
    state: State, seat: Seat | None, face: Face, *, extra: bool = False, new_deck: tuple[int, ...] = ()
) -> Generator[Request, Move, int]:
    move = yield Request(
        Ask.CARD, seat.index if seat else None, ("deal",), face=face, cards=new_deck, extra=extra
    )
    state.undealt -= 1
    return move.cards[0]


def give_card(state: State, seat: Seat, face: Face, *, extra: bool = False, reserved: int = 0) -> Flow:
    """Deals a player one card. `reserved` cards are owed to others, so no extra card may come from them."""
    card = yield from next_card(state, seat, face, extra=extra)
    wild_before = state.table_wild() if face is Face.UP else 0
    seat.take(card, face)
    if not extra:
        _count_as_dealt(seat, face)
    state.log("extra-card" if extra else "deal", seat, cards=(card,), text=face.value)
    if face is Face.UP:
        yield from expose(state, seat, card, wild_before, reserved)


def expose(state: State, seat: Seat, card: int, wild_before: int, reserved: int = 0) -> Flow:
    """Does whatever a player's new up card brings about."""
    state.up_cards.append(card)
    set_off = [trigger for trigger in state.rules.triggers if has(trigger.cards, card)]
    earned = [t for t in set_off if isinstance(t, ExtraCard) and state.undealt > reserved]
    state.extra_up_card_owed = any(extra.face is Face.UP for extra in earned)
    note_changes(state, wild_before)
    for trigger in set_off:
        if isinstance(trigger, PayOrFold) and seat.status is Status.LIVE:
            yield from _pay_or_fold(state, seat, trigger.price(state.pot))
    for extra in earned:
        if seat.status is Status.LIVE:
            # Where nobody sees their down cards, one more down card joins the pile.
            face = Face.UNSEEN if extra.face is Face.DOWN and state.rules.is_no_peek else extra.face
            yield from give_card(state, seat, face, extra=True, reserved=reserved)
    state.extra_up_card_owed = False


def note_changes(state: State, wild_before: int) -> None:
    """Logs a change of wilds, and calls the hand off if the cards now showing demand it."""
    if (wild := state.table_wild()) != wild_before:
        state.log("wild", text=",".join(wild_names(wild)))
    if state.rules.triggers and (reason := state.rules.reason_to_call_off(state.exposed())):
        raise DealEnds(Outcome.CALLED_OFF, reason)


def deal(state: State, step: Deal) -> Flow:
    for face in step.faces:
        players = state.live()
        if state.undealt < len(players):
            yield from _common_card(state, face)
            continue
        for position, seat in enumerate(players, start=1):
            its_face = (yield from _choose_face(state, seat)) if face is Face.CHOSEN else face
            yield from give_card(state, seat, its_face, reserved=len(players) - position)


def deal_out(state: State, step: DealOut) -> Flow:
    yield from deal(state, Deal((Face.UNSEEN,) * (step.total // len(state.seats))))


def board(state: State, step: Board) -> Flow:
    wild_before = state.table_wild()
    yield from _turn_common_cards(state, step.count)
    note_changes(state, wild_before)


def draw(state: State, step: Draw) -> Flow:
    most = step.limits[(state.setup.round - 1) % len(step.limits)]
    for seat in state.live() if most else ():
        move = yield Request(Ask.DRAW, seat.index, ("discard",), most=most, extra=step.one_more_beside_an_ace)
        thrown = [_give_up(seat, card) for card in move.cards if seat.cards]
        state.log("discard", seat, cards=tuple(thrown))
        for _ in range(len(thrown)):
            new_deck: tuple[int, ...] = ()
            if not state.undealt:
                # A player's own discards come back only when there is nothing else.
                new_deck, thrown = (tuple(state.discards), thrown) if state.discards else (tuple(thrown), [])
                state.discards, state.undealt = [], len(new_deck)
                state.log("reshuffle", cards=new_deck)
            card = yield from next_card(state, seat, Face.DOWN, new_deck=new_deck)
            seat.take(card, Face.DOWN)
            state.log("draw", seat, cards=(card,))
        state.discards += thrown


def position_of(card: int, seat: Seat, face: Face) -> int | None:
    """Where among a player's cards that lie one way the card is, or could be if a write-up is vague."""
    held = [(i, own) for i, own in enumerate(seat.cards) if seat.faces[i] is face]
    fits = [(own != card, own == UNKNOWN, i) for i, own in held if could_be(own, card) or could_be(card, own)]
    return min(fits)[2] if fits else None


def _give_up(seat: Seat, card: int) -> int:
    position = position_of(card, seat, Face.DOWN) or 0
    del seat.faces[position]
    held = seat.cards.pop(position)
    return held if is_known(held) or card == UNKNOWN else card


def _count_as_dealt(seat: Seat, face: Face) -> None:
    if face is Face.UP:
        seat.ups += 1
    else:
        seat.downs += 1


def _faces_left(state: State, seat: Seat) -> tuple[Face, ...]:
    rules = state.rules
    return (Face.UP,) * (seat.ups < rules.up_cards_each) + (Face.DOWN,) * (seat.downs < rules.chosen_down)


def _choose_face(state: State, seat: Seat) -> Generator[Request, Move, Face]:
    faces = _faces_left(state, seat)
    if len(faces) == 1:
        return faces[0]
    move = yield Request(Ask.FACE, seat.index, tuple(face.value for face in faces))
    return Face(move.kind)


def _common_card(state: State, face: Face) -> Flow:
    """One up card in place of a card each. If even that is lacking, the hands stay as they are."""
    yield from _turn_common_cards(state, min(1, state.undealt))
    wild_before = state.table_wild()
    for seat in state.live():
        _count_as_dealt(seat, _faces_left(state, seat)[0] if face is Face.CHOSEN else face)
    note_changes(state, wild_before)


def _turn_common_cards(state: State, count: int) -> Flow:
    cards = []
    for _ in range(count):
        cards.append((yield from next_card(state, None, Face.UP)))
    if cards:
        state.board += cards
        state.log("board", cards=tuple(cards))


def _pay_or_fold(state: State, seat: Seat, price: int) -> Flow:
    price = price if seat.stack is None else min(price, seat.stack)
    if not price:
        return
    move = yield Request(Ask.FEE, seat.index, ("pay", "fold"), price)
    if move.kind == "fold":
        wild_before = state.table_wild()
        state.extra_up_card_owed = False
        state.drop(seat, Status.FOLDED, "fold")
        note_changes(state, wild_before)
    else:
        paid = seat.spend(price if move.amount is None else move.amount)
        seat.dead_money += paid
        state.log("pay", seat, amount=paid)
