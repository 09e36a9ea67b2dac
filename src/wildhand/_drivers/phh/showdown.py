"""Which hands contend when a history reaches its showdown."""

from collections.abc import Mapping

from wildhand._core.cards import UNKNOWN, is_known
from wildhand._rules.steps import Face
from wildhand._table.judge import Judge, Undecidable
from wildhand._table.pots import pots
from wildhand._table.state import Seat, State, Status

_FULL_HAND = 5


def muck(state: State, seat: Seat) -> None:
    """Unlike a fold this may come at any time once betting is over. The last hand in cannot be mucked."""
    if len(state.live()) > 1:
        seat.status = Status.MUCKED
        state.log("muck", seat)


def play_only_what_is_shown(state: State, shows: Mapping[int, tuple[int, ...]]) -> list[Seat]:
    """Against a hand that is known, cards that were kept hidden do not play. Returns those who hid any."""
    told = {seat: _told(seat, shows.get(seat.index, ())) for seat in state.live()}
    hiders = [seat for seat, cards in told.items() if UNKNOWN in cards]
    if len(hiders) == len(told):
        return []
    for seat in hiders:
        known = [card for card in told[seat] if card != UNKNOWN]
        if len(state.rules.shares[0].uses.groups(known, known, state.board)[0]) < _FULL_HAND:
            muck(state, seat)
        else:
            seat.cards = told[seat]
            seat.faces = [
                Face.UNSEEN if c == UNKNOWN else f for c, f in zip(seat.cards, seat.faces, strict=True)
            ]
    return hiders


def kill_losing_hands(state: State) -> None:
    """A dealer clears away the losers first, so pots that the same players split are split as one."""
    layers = pots(state)
    if len(layers) < 2:
        return
    judge = Judge(state)
    try:
        winners = [
            [seat for verdict in judge.verdicts(pot.contenders)[0] for seat in verdict.winners]
            if len(pot.contenders) > 1
            else pot.contenders
            for pot in layers
        ]
    except Undecidable:
        return
    if sum(len(paid) > 1 for paid in winners) > 1:
        for seat in state.live():
            if not any(seat in paid for paid in winners):
                seat.status = Status.MUCKED


def _told(seat: Seat, shown: tuple[int, ...]) -> list[int]:
    """A show with unknown cards in it keeps back the down cards that it does not name."""
    if all(map(is_known, shown)):
        return seat.cards
    return [
        c if face is Face.UP or c in shown else UNKNOWN
        for c, face in zip(seat.cards, seat.faces, strict=True)
    ]
