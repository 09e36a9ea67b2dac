"""Hands that are dealt face down, where a row may list the cards in any order and a draw changes them."""

from collections.abc import Sequence

from wildhand._core.cards import UNKNOWN, card_text, is_known
from wildhand._drivers.replay.hands import Exchange, Hand
from wildhand._drivers.replay.report import Report
from wildhand._drivers.replay.slots import Slot, clashes, pair_up, tell_all
from wildhand._formats.notation.statements import Act, Row, Verb

_BEST_FIVE = 5


class ClosedHand:
    """Follows one player's rows."""

    def __init__(self, hand: Hand, size: int, board: Sequence[Slot], report: Report, *, draws: bool) -> None:
        self._hand, self._size, self._board, self._report, self._draws = hand, size, board, report, draws
        hand.downs += [Slot(down=True) for _ in range(size)]
        self._held = list(hand.downs)
        self._drawn: list[Slot] = []
        self._unnamed = 0  # How many cards were thrown away without being named.

    def tell(self, row: Row, *, after_the_draw: bool) -> None:
        cards = () if row.trouble else row.cards
        acts = [act for act in row.acts if act.verb in (Verb.DISCARD, Verb.DRAW, Verb.STAND, Verb.TURN)]
        drawn = {card for act in acts if act.verb is Verb.DRAW for card in act.cards if is_known(card)}
        is_new = bool(self._draws and acts) and (bool(drawn & set(cards)) or clashes(self._held, cards) > 1)
        if cards and not is_new:
            self._tell_hand(cards, row, may_differ=after_the_draw and not acts)
        for act in acts:
            self._tell_act(act, row)
        if cards and is_new:
            self._tell_hand(cards, row)
        for act in row.acts:
            if act.verb is Verb.PLAY and not clashes(self._held, act.cards):
                tell_all(self._held, act.cards, row.line, down=True)

    def finish(self) -> None:
        """Where the text never says which cards went, those that stayed are not known either."""
        if self._unnamed:
            self._throw(self._old()[-self._unnamed :])
            self._hand.is_muddled |= any(slot.card != UNKNOWN for slot in self._old())

    def _old(self) -> list[Slot]:
        return [slot for slot in self._held if slot not in self._drawn]

    def _tell_act(self, act: Act, row: Row) -> None:
        cards = (
            () if act.count is not None and len(act.cards) == 1 and not is_known(act.cards[0]) else act.cards
        )
        is_first_sight = not any(slot.mentions for slot in self._held) and len(cards) == self._size
        if (
            act.verb is Verb.TURN
            or not self._draws
            or (act.verb is Verb.DRAW and is_first_sight and not self._hand.exchange)
        ):
            self._tell_hand(cards, row)
        elif act.verb is Verb.DRAW and cards and act.count not in (None, len(cards)):
            self._exchange(act.count or 0, row.line)
            self._tell_hand(cards, row)
        elif act.verb is Verb.DRAW:
            self._draw(cards, len(cards) or act.count or 0, row.line)
        elif not self._hand.exchange or self._unnamed == len(cards) > 0:
            self._exchange(len(cards) or act.count or 0, row.line)
            self._discard(cards, row.line)

    def _exchange(self, count: int, line: int) -> None:
        if self._hand.exchange is None:
            self._hand.exchange, self._unnamed = Exchange(line, []), min(count, self._size)
            self._drawn = [Slot(down=True) for _ in range(self._unnamed)]
            self._hand.downs += self._drawn
            self._held += self._drawn

    def _draw(self, cards: Sequence[int], count: int, line: int) -> None:
        self._exchange(count, line)
        if count != len(self._drawn):
            name, thrown = self._hand.name, len(self._drawn)
            self._miscount(line, f"{name} draws {count} for the {thrown} thrown away")
        else:
            tell_all(self._drawn, cards, line, down=True)

    def _discard(self, cards: Sequence[int], line: int) -> None:
        if not cards or len(cards) > self._size:
            return
        old = self._old()
        slots = [old[index] for index in pair_up(old, cards)]
        missing = [card for slot, card in zip(slots, cards, strict=True) if not slot.fits(card)]
        for slot, card in zip(slots, cards, strict=True):
            if slot.fits(card):
                slot.tell(line, card)
                self._throw([slot])
        if missing:
            message = f"{self._hand.name} discards the {card_text(missing[0])}, but does not hold it"
            self._report.add(line, "changed-card", message, card=missing[0])

    def _throw(self, slots: Sequence[Slot]) -> None:
        if self._hand.exchange:
            self._hand.exchange.thrown.extend(slots)
        self._held = [slot for slot in self._held if slot not in slots]
        self._unnamed -= len(slots)

    def _tell_hand(self, cards: Sequence[int], row: Row, *, may_differ: bool = False) -> None:
        if not cards:
            return
        own = self._without_the_board(cards)
        is_best_five = len(cards) == _BEST_FIVE and (row.hands or row.shown or len(own) < len(cards))
        if len(own) > self._size or (len(own) < self._size and not is_best_five):
            self._miscount(
                row.line, f"{self._hand.name} has {len(own)} cards here, but should have {self._size}"
            )
            return
        if may_differ and not self._hand.exchange and (changed := clashes(self._held, own)):
            self._exchange(changed, row.line)
        if self._unnamed:
            self._settle_discards(own)
        tell_all(self._held, own, row.line, down=True)

    def _without_the_board(self, cards: Sequence[int]) -> Sequence[int]:
        if len(cards) <= self._size:
            return cards
        common = {slot.card for slot in self._board} - {UNKNOWN}
        return [card for card in cards if card not in common]

    def _settle_discards(self, cards: Sequence[int]) -> None:
        """The cards that a new hand lacks are those that were thrown away."""
        lacking = [
            slot
            for slot in self._old()
            if slot.card == UNKNOWN or not any(slot.fits(card) and card != UNKNOWN for card in cards)
        ]
        if any(card != UNKNOWN for card in cards) or all(slot.card == UNKNOWN for slot in self._old()):
            lacking.sort(key=lambda slot: slot.card == UNKNOWN)
            self._throw(
                [*lacking, *(slot for slot in reversed(self._old()) if slot not in lacking)][: self._unnamed]
            )

    def _miscount(self, line: int, message: str) -> None:
        self._hand.is_muddled = True
        self._report.add(line, "wrong-card-count", message, once=("count", self._hand.name))
