"""Hands that are dealt face down, where a row may list the cards in any order and a draw changes them."""

from collections.abc import Sequence

from wildhand._core.cards import UNKNOWN, card_text, is_known
from wildhand._drivers.replay.faces import BEST_FIVE
from wildhand._drivers.replay.hands import Cards, Exchange, Hand
from wildhand._drivers.replay.report import Report
from wildhand._drivers.replay.slots import Slot, cards_in, clashes, pair_up, tell_all
from wildhand._formats.notation.statements import Act, Heading, Row, Statement, Verb
from wildhand._parts.rules import Rules
from wildhand._parts.steps import Draw

_WITH_CARDS = (Verb.DISCARD, Verb.DRAW, Verb.STAND, Verb.TURN)


def gather_closed(statements: Sequence[Statement], cards: Cards, rules: Rules, report: Report) -> None:
    common = set(cards_in(cards.board)) - {UNKNOWN}
    hands = {hand.name: _ClosedHand(hand, rules, common, report) for hand in cards.hands}
    is_draw_time = False
    for statement in statements:
        if isinstance(statement, Heading):
            is_draw_time |= statement.kind in ("draw", "showdown")
        elif isinstance(statement, Row):
            is_draw_time |= bool(statement.hands or statement.shown)
            hands[statement.name].tell(statement, is_draw_time=is_draw_time)
            is_draw_time |= any(hand.exchange for hand in cards.hands)
    for hand in hands.values():
        hand.finish()


class _ClosedHand:
    """Follows one player's rows."""

    def __init__(self, hand: Hand, rules: Rules, common: set[int], report: Report) -> None:
        self._hand, self._common, self._report = hand, common, report
        self._size, self._draws = len(rules.faces), bool(rules.parts(Draw))
        hand.downs += [Slot(down=True) for _ in range(self._size)]
        self._kept = list(hand.downs)
        self._drawn: list[Slot] = []
        self._unnamed = 0  # How many cards were thrown away without being named.

    def tell(self, row: Row, *, is_draw_time: bool) -> None:
        """Once it `is_draw_time`, new cards in a player's row imply a draw that no row gives."""
        cards = row.cards
        acts = [act for act in row.acts if act.verb in _WITH_CARDS]
        drawn = {card for act in acts if act.verb is Verb.DRAW and act.count is None for card in act.cards}
        # Beside a draw, a row's own cards may be the old hand or the new one.
        is_new = bool(acts) and (
            not (drawn - {UNKNOWN}).isdisjoint(cards) or clashes(self._held(), cards) > 1
        )
        if not is_new:
            self._tell_hand(cards, row, may_have_drawn=is_draw_time and self._draws and not acts)
        for act in acts:
            self._tell_act(act, row)
        if is_new:
            self._tell_hand(cards, row)
        for act in row.acts:
            if act.verb is Verb.PLAY and not clashes(self._held(), act.cards):
                self._settle_discards(())
                tell_all([*self._kept, *self._drawn], act.cards, row.line)

    def finish(self) -> None:
        """Where the text never says which cards went, those that stayed are not known either."""
        if self._hand.exchange and self._unnamed:
            self._hand.exchange.is_vague = True
            self._throw(self._kept[-self._unnamed :])

    def _held(self) -> list[int]:
        return cards_in([*self._kept, *self._drawn])

    def _tell_act(self, act: Act, row: Row) -> None:
        is_a_count = act.count is not None and len(act.cards) == 1 and not is_known(act.cards[0])
        cards = () if is_a_count else act.cards
        count = len(cards) if act.count is None else act.count
        is_first_sight = (
            len(cards) == self._size and not self._hand.exchange and set(self._held()) == {UNKNOWN}
        )
        if (
            act.verb is Verb.TURN
            or not self._draws
            or (act.verb is Verb.DRAW and act.count is None and is_first_sight)
        ):
            self._tell_hand(cards, row)
            return
        self._exchange(count, row.line)
        if act.verb is not Verb.DRAW:
            self._discard(cards, row.line)
        elif count != len(self._drawn):
            self._miscount(row.line, f"draws {count} for the {len(self._drawn)} thrown away")
        elif len(cards) > count:
            self._tell_hand(cards, row)
        else:
            tell_all(self._drawn, cards, row.line, down=True)

    def _exchange(self, count: int, line: int) -> None:
        if self._hand.exchange is None:
            self._hand.exchange, self._unnamed = Exchange(line), min(count, self._size)
            self._drawn = [Slot(down=True) for _ in range(self._unnamed)]
            self._hand.downs += self._drawn

    def _discard(self, cards: Sequence[int], line: int) -> None:
        if len(cards) > self._unnamed:
            return
        slots = [self._kept[index] for index in pair_up(cards_in(self._kept), cards)]
        for slot, card in zip(slots, cards, strict=True):
            if slot.fits(card):
                slot.tell(line, card)
                self._throw([slot])
            else:
                message = f"{self._hand.name} cannot discard the {card_text(card)}, not holding it"
                self._report.add(line, "changed-card", message, card=card, once=("changed", line))

    def _throw(self, slots: Sequence[Slot]) -> None:
        if self._hand.exchange:
            self._hand.exchange.thrown += slots
        self._kept = [slot for slot in self._kept if slot not in slots]
        self._unnamed -= len(slots)

    def _tell_hand(self, cards: Sequence[int], row: Row, *, may_have_drawn: bool = False) -> None:
        own = [card for card in cards if card not in self._common or len(cards) <= self._size]
        is_best_five = len(cards) == BEST_FIVE and (row.hands or row.shown or len(own) < len(cards))
        if len(own) > self._size or (cards and len(own) < self._size and not is_best_five):
            self._miscount(row.line, f"has {len(own)} cards here, but should have {self._size}")
        elif own:
            if may_have_drawn and (changed := clashes(self._held(), own)):
                self._exchange(changed, row.line)
            self._settle_discards(own)
            tell_all([*self._kept, *self._drawn], own, row.line)

    def _settle_discards(self, cards: Sequence[int]) -> None:
        """The cards that a new hand lacks are those that were thrown away. Of unknown cards, any will do."""
        told = set(cards) - {UNKNOWN}
        if told or set(cards_in(self._kept)) == {UNKNOWN}:
            by_need = sorted(self._kept, key=lambda slot: (any(map(slot.fits, told)), slot.card != UNKNOWN))
            self._throw(by_need[: self._unnamed])

    def _miscount(self, line: int, fault: str) -> None:
        self._hand.is_muddled = True
        self._report.add(
            line, "wrong-card-count", f"{self._hand.name} {fault}", once=("count", self._hand.name)
        )
