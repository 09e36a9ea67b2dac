"""Which of a row's cards are down and which are up, where the row may not say."""

from collections.abc import Sequence
from typing import NamedTuple

from wildhand._core.cards import UNKNOWN
from wildhand._drivers.replay.hands import Hand
from wildhand._drivers.replay.slots import Slot, clashes
from wildhand._formats.notation.statements import Row
from wildhand._rules.cardsets import has
from wildhand._rules.rules import Rules
from wildhand._rules.steps import Face, HitUntilFrozen
from wildhand._rules.triggers import ExtraCard

_BEST_FIVE = 5


class Split(NamedTuple):
    """A row's cards by face. `form` says how the row was read, and `street` counts the regular cards."""

    downs: tuple[int, ...]
    ups: tuple[int, ...]
    form: str  # "marked", "up", "dealt", "sorted" or "new"
    street: int | None = None


class Pattern:
    """How a game with up cards lays out a player's cards."""

    def __init__(self, rules: Rules) -> None:
        self._faces = rules.faces
        self._extras = rules.parts(ExtraCard)
        self.is_no_peek = Face.UNSEEN in rules.faces or not rules.faces
        self.is_rolled = Face.CHOSEN in rules.faces
        self.is_endless = self.is_no_peek or bool(rules.parts(HitUntilFrozen))
        self.first_street, self.last_street = rules.first_street, len(rules.faces)
        self.hole = (
            0 if self.is_no_peek else next((i for i, f in enumerate(rules.faces) if f is not Face.DOWN), 0)
        )
        self.last_up_street = self.last_street if self.is_rolled else self.hole + rules.up_cards_each
        self._most_down = rules.chosen_down or rules.faces.count(Face.DOWN)

    def earns(self, card: int) -> Face | None:
        """How the card that this up card earns is dealt, if it earns one."""
        return next((extra.face for extra in self._extras if has(extra.cards, card)), None)

    def split(
        self, row: Row, hand: Hand, *, habit: str | None, street: int | None, at_the_end: bool
    ) -> Split:
        """The reading that best fits the cards known so far, the player's earlier rows and the street."""
        downs = tuple(card for card, down in zip(row.cards, row.down, strict=True) if down)
        ups = tuple(card for card, down in zip(row.cards, row.down, strict=True) if not down)
        if self.is_no_peek:
            return Split((), ups, "up")
        if downs and (self.is_rolled or self._is_marked(downs, ups, hand)):
            return self._marked(row, downs, ups, hand)
        if self.is_rolled:
            return self._sorted(row, hand, at_the_end=True) or self._counted((), ups, "up")
        readings = [self._counted((), row.cards, "up"), self._in_dealing_order(row.cards)]
        readings.sort(key=lambda split: self._misfit(split, hand, habit, street))
        fits = not clashes(hand.ups, readings[0].ups) and not clashes(hand.downs, readings[0].downs)
        if fits and len(readings[0].ups) >= len(hand.ups):
            return readings[0]
        return self._sorted(row, hand, at_the_end=at_the_end) or readings[0]

    def regular_ups(self, ups: Sequence[int]) -> int:
        return len(ups) - sum(self.earns(card) is Face.UP for card in ups[:-1])

    def street_of(self, hand: Hand) -> int:
        ups = [slot.card for slot in hand.ups]
        return self.hole + self.regular_ups(ups)

    def _extra_downs(self, ups: Sequence[int]) -> int:
        return sum(self.earns(card) is Face.DOWN for card in ups)

    def _is_marked(self, downs: Sequence[int], ups: Sequence[int], hand: Hand) -> bool:
        """Whether the brackets hold just the down cards. Some writers bracket every card, or not the last."""
        if self.is_endless:
            return len(downs) <= self._most_down
        most_down = self._most_down + self._extra_downs([*ups] or [slot.card for slot in hand.ups])
        is_whole = self.hole + self.regular_ups(ups) == self.last_street > self.last_up_street
        return (
            len(downs) <= most_down
            and not (is_whole and len(downs) == self.hole)
            and not (not ups and hand.ups and downs[0] != UNKNOWN and hand.ups[0].card == downs[0])
        )

    def _marked(self, row: Row, downs: tuple[int, ...], ups: tuple[int, ...], hand: Hand) -> Split:
        is_last_only = len(downs) < self.hole and (
            not row.down[0] or (not ups and self.street_of(hand) == self.last_up_street)
        )
        if (
            is_last_only
            and not self.is_rolled
            and not any(slot.card == downs[0] != UNKNOWN for slot in hand.downs[: self.hole])
        ):
            before = self.hole + self._extra_downs(ups or [slot.card for slot in hand.ups]) - len(downs)
            last = not ups or (row.down[-1] and self.earns(ups[-1]) is not Face.DOWN)
            downs = (UNKNOWN,) * max(self.hole, before + last) + downs
        return self._counted(downs, ups, "marked")

    def _in_dealing_order(self, cards: Sequence[int]) -> Split:
        downs, ups = list(cards[: self.hole]), list[int]()
        regular = iter(self._faces[self.hole :])
        earned: Face | None = None
        for card in cards[self.hole :]:
            face = earned or next(regular, Face.UP if self.is_endless else Face.DOWN)
            (ups if face is Face.UP else downs).append(card)
            earned = self.earns(card) if face is Face.UP else None
        return self._counted(tuple(downs), tuple(ups), "dealt")

    def _sorted(self, row: Row, hand: Hand, *, at_the_end: bool) -> Split | None:
        """A hand shown in an order of its own: all its cards, its best five, or just those that were down."""
        left, ups = list(row.cards), []
        for slot in hand.ups:
            if slot.card != UNKNOWN and (
                same := [card for card in left if card != UNKNOWN and slot.fits(card)]
            ):
                ups.append(same[0])
                left.remove(same[0])
        room = self._most_down + self._extra_downs([slot.card for slot in hand.ups])
        is_whole = len(ups) == len(hand.ups) > 0 and len(left) == room
        is_part = (row.hands or row.shown or at_the_end) and (
            len(row.cards) == _BEST_FIVE or (not ups and len(left) > 1) or (not ups and room == 1)
        )
        if is_whole or (
            is_part and hand.ups and len(left) <= room and not (self.is_rolled and len(ups) == len(row.cards))
        ):
            return Split(tuple(left), tuple(ups), "sorted")
        return None

    def _counted(self, downs: tuple[int, ...], ups: tuple[int, ...], form: str) -> Split:
        if (
            self.is_endless
            or not (ups or self.is_rolled)
            or (self.is_rolled and form == "up" and len(ups) > 1)
        ):
            return Split(downs, ups, form)
        shown = len(downs) - self._extra_downs(ups) if downs else 0
        hidden = max(shown, 0) if self.is_rolled else max(shown, self.hole)
        return Split(downs, ups, form, hidden + self.regular_ups(ups))

    def _misfit(self, split: Split, hand: Hand, habit: str | None, street: int | None) -> tuple[int, ...]:
        too_many = split.form == "up" and max(0, (split.street or 0) - self.last_up_street)
        faults = clashes(hand.ups, split.ups) + clashes(hand.downs, split.downs) + too_many
        faults += _lacking(hand.ups, split.ups) + (not split.ups)
        off_street = abs((split.street or 0) - (street or self.first_street)) if not self.is_endless else 0
        return (
            faults,
            split.form != habit and habit is not None and bool(hand.ups),
            off_street,
            split.form == "up",
        )


def _lacking(slots: Sequence[Slot], cards: Sequence[int]) -> int:
    return max(0, len(slots) - len(cards))
