"""Answers the table's requests for cards with those that the text gives."""

from wildhand._core.cards import UNKNOWN, is_known
from wildhand._drivers.replay.play import Play
from wildhand._drivers.replay.slots import Slot
from wildhand._parts.moves import Move, Request
from wildhand._parts.steps import Face


class Dealer:
    """Each answer returns False if the text stops here."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._piles = [(card for _, card in hand.pile) for hand in play.cards.hands]
        self._has_reshuffled = False

    def card(self, request: Request, seat: int) -> bool:
        play, down = self._play, request.face is not Face.UP
        if request.face is Face.UNSEEN:
            play.deck.dealt.update(play.cards.hands[seat].downs)
            play.apply(Move("deal", cards=(next(self._piles[seat], UNKNOWN),)))
            return True
        # Once a street's deal has begun it is finished, with unknown cards if need be.
        has_begun = len(play.machine.streets) == 1 or any(
            e.kind != "comment" for e in play.machine.streets[-1].entries
        )
        if not (has_begun or play.goes_on()):
            return False
        slot = self._common_card() if request.seat is None else play.deck.take(seat, down=down)
        self._has_reshuffled |= bool(request.cards)
        if self._has_reshuffled:
            play.reshuffled.add(slot)
        # A card may first show streets later, or at the showdown, which takes the table no further.
        acting = next((entry.line for entry in play.rows_left() if entry.act), None)
        is_here = slot.first_line <= acting if acting else not slot.down
        play.apply(Move("deal", cards=(slot.card,)), slot.first_line if is_here else None)
        return True

    def face(self, request: Request, seat: int) -> bool:
        play = self._play
        slot = next((slot for slot in play.cards.hands[seat].order if slot not in play.deck.dealt), None)
        if slot or play.goes_on():
            play.apply(Move("up" if slot and not slot.down else "down"))
        return bool(slot) or play.goes_on()

    def turn(self, request: Request, seat: int) -> bool:
        play = self._play
        unseen = play.machine.seats[seat].lying(Face.UNSEEN)
        if not (play.deck.peek(seat) or play.is_concluded or (is_known(unseen[0]) and play.goes_on())):
            return False
        slot = play.deck.take(seat)
        # Who turns next may depend on a card that is not known.
        play.is_winner_in_doubt |= slot.card == unseen[0] == UNKNOWN
        play.apply(Move("turn", cards=() if slot.card == UNKNOWN else (slot.card,)), slot.first_line)
        return True

    def _common_card(self) -> Slot:
        """The next card of the board. When a stud deck runs out, each player's row may show it instead."""
        play = self._play
        for down in () if play.deck.peek(None) or play.rules.board_size else (False, True):
            slots = [slot for seat in play.machine.live() if (slot := play.deck.peek(seat.index, down=down))]
            if len(slots) > 1 and len({slot.card for slot in slots}) == 1:
                play.deck.dealt.update(slots)
                play.shared.update(slots[1:])
                return slots[0]
        return play.deck.take(None)
