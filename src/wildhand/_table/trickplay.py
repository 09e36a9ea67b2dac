"""Trump and tricks."""

from wildhand._core.cards import suit_of
from wildhand._rules.steps import Face, NameTrump, Tricks
from wildhand._scoring.tricks import playable, taker
from wildhand._table.dealing import next_card, position_of
from wildhand._table.moves import SUIT_NAMES, Ask, Flow, Request
from wildhand._table.state import DealEnds, Outcome, State


def name_trump(state: State, step: NameTrump) -> Flow:
    if step.turned:
        card = yield from next_card(state, None, Face.UP)
        state.trump = suit_of(card)
        state.log("trump", cards=(card,), text=None if state.trump is None else SUIT_NAMES[state.trump])
    else:
        dealer = state.seats[-1]
        move = yield Request(Ask.TRUMP, dealer.index, SUIT_NAMES)
        state.trump = SUIT_NAMES.index(move.kind)
        state.log("trump", dealer, text=move.kind)


def play_tricks(state: State, step: Tricks) -> Flow:
    leader = 0
    for number in range(1, step.count + 1):
        state.start_street(f"Trick {number}")
        players = state.live(leader)
        state.trick = []
        for seat in players:
            allowed = playable(seat.lying(Face.DOWN), state.trick)
            card = (yield Request(Ask.TRICK, seat.index, ("play",), cards=allowed)).cards[0]
            position = position_of(card, seat, Face.DOWN)
            position = seat.faces.index(Face.DOWN) if position is None else position
            seat.cards[position], seat.faces[position] = card, Face.UP
            state.trick.append(card)
            state.log("play", seat, cards=(card,))
        if state.trump is None or None in map(suit_of, state.trick):
            raise DealEnds(Outcome.UNKNOWN, f"trick {number} depends on a suit that is not given")
        winner = players[taker(state.trick, state.trump)]
        leader = winner.index
        state.trick_takers.append(leader)
        state.log("trick", winner)
