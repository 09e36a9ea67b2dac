"""Which hands contend when a history reaches its showdown."""

from collections.abc import Mapping, Sequence

from wildhand._core.cards import UNKNOWN, is_known
from wildhand._machine import Machine, Seat
from wildhand._parts.history import Status
from wildhand._parts.steps import Face
from wildhand._table.judge import Judge, Undecidable

_FULL_HAND = 5


def play_only_what_is_shown(machine: Machine, shows: Mapping[int, tuple[int, ...]]) -> list[Seat]:
    """Against a hand that is known, cards that were kept hidden do not play. Returns those who hid any."""
    told = {seat: _told(seat, shows.get(seat.index, ())) for seat in machine.live()}
    hiders = [seat for seat, cards in told.items() if UNKNOWN in cards]
    if len(hiders) == len(told):
        return []
    held = {seat: list(zip(seat.cards, seat.faces, strict=True)) for seat in hiders}
    for seat in hiders:
        for place, card in enumerate(told[seat]):
            if card == UNKNOWN:
                seat.tell(place, UNKNOWN, Face.UNSEEN)
        if seat.best(0)[1].bit_count() < min(_FULL_HAND, len(seat.cards) + len(machine.board)):
            for place, (card, face) in enumerate(held[seat]):
                seat.tell(place, card, face)
            seat.muck()
    return hiders


def kill_losing_hands(machine: Machine) -> None:
    """A dealer clears away the losers first, so pots that the same players split are split as one."""
    layers = [contenders for _, contenders in machine.pots()]
    if len(layers) < 2:
        return
    judge = Judge(machine)
    try:
        winners = [
            [seat for verdict in judge.verdicts(contenders)[0] for seat in verdict.winners]
            if len(contenders) > 1
            else contenders
            for contenders in layers
        ]
    except Undecidable:
        return
    if sum(len(paid) > 1 for paid in winners) > 1:
        for seat in machine.live():
            if not any(seat in paid for paid in winners):
                seat.status = Status.MUCKED


def _told(seat: Seat, shown: tuple[int, ...]) -> Sequence[int]:
    """A show with unknown cards in it keeps back the down cards that it does not name."""
    if all(map(is_known, shown)):
        return seat.cards
    return [
        c if face is Face.UP or c in shown else UNKNOWN
        for c, face in zip(seat.cards, seat.faces, strict=True)
    ]
