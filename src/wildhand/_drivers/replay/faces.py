"""Which of a row's cards are down and which are up, where the row may not say."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from wildhand._core.cards import UNKNOWN, is_known
from wildhand._drivers.replay.slots import agree, clashes, differences
from wildhand._formats.notation.statements import Heading, Row
from wildhand._parts.cardsets import has
from wildhand._parts.rules import Rules
from wildhand._parts.steps import Face, HitUntilFrozen
from wildhand._parts.triggers import ExtraCard

BEST_FIVE = 5


class Form(Enum):
    MARKED = auto()  # The down cards are in brackets.
    UP = auto()  # The up cards alone.
    DEALT = auto()  # All the cards in dealing order.
    SORTED = auto()  # At the showdown: the cards in another order, the best five, or the down cards alone.


class Split(NamedTuple):
    downs: Sequence[int]
    ups: Sequence[int]
    form: Form = Form.MARKED


class Pattern:
    """How a game with up cards lays out a player's cards. A street's number counts the regular cards."""

    def __init__(self, rules: Rules) -> None:
        faces = self._faces = rules.faces
        self._extras = rules.parts(ExtraCard)
        self.is_no_peek = rules.is_no_peek
        self.is_rolled = Face.CHOSEN in faces
        self.has_streets = not (self.is_no_peek or rules.parts(HitUntilFrozen))
        self.hole = len(list(takewhile(lambda face: face is Face.DOWN, faces)))
        self.first_street, self.last_street = rules.first_street, len(faces)
        self.last_up_street = self.last_street if self.is_rolled else self.hole + rules.up_cards_each
        self._most_down = rules.chosen_down or faces.count(Face.DOWN)

    def earns(self, card: int) -> Face | None:
        """How the card that this up card earns is dealt, if it earns one."""
        return next((extra.face for extra in self._extras if has(extra.cards, card)), None)

    def regular_ups(self, ups: Sequence[int]) -> int:
        return len(ups) - sum(self.earns(card) is Face.UP for card in ups[:-1])

    def regular_downs(self, downs: int, ups: Sequence[int]) -> int:
        return downs - sum(self.earns(card) is Face.DOWN for card in ups)

    def heading_street(self, heading: Heading) -> int | None:
        streets = {"street": heading.number, "first": self.first_street}
        return self.last_street if heading.kind in ("river", "showdown") else streets.get(heading.kind)

    def split(self, row: Row, known: Split, *, street: int, is_final: bool) -> Split:
        """The reading that best fits what is known of the player's cards and ways, and then the street."""
        downs = [card for card, down in zip(row.cards, row.down, strict=True) if down]
        ups = [card for card, down in zip(row.cards, row.down, strict=True) if not down]
        if self.is_no_peek:
            return Split((), ups, Form.SORTED if is_final else Form.UP)
        # Bare hole cards may come before a last card in brackets.
        is_bare = not row.down[0] and known.form is Form.DEALT and bool(known.ups)
        if downs and (self.is_rolled or (not is_bare and self._marks_the_down_cards(downs, ups, known))):
            return self._marked(row, downs, ups, known)
        if self.is_rolled:
            return self._sorted(row, known, is_final=is_final) or self._rolled(row, known, is_final=is_final)
        readings = (self._in_dealing_order(row.cards, known), Split((), row.cards, Form.UP))
        best = min(readings, key=lambda split: self._misfit(split, known, street))
        is_sound = not _differences(best, known) and (len(best.ups) >= len(known.ups) or not is_final)
        return best if is_sound else self._sorted(row, known, is_final=is_final) or best

    def _marks_the_down_cards(self, downs: Sequence[int], ups: Sequence[int], known: Split) -> bool:
        """Some writers put every card in brackets, and some leave the last down card out of them."""
        if not ups:
            is_a_board = bool(known.ups) and is_known(downs[0]) and known.ups[0] in downs
            return self.regular_downs(len(downs), known.ups) <= self._most_down and not is_a_board
        street = self.hole + self.regular_ups([*known.ups[: len(ups)], *ups[len(known.ups) :]])
        return not (len(downs) == self.hole and self.last_up_street < street == self.last_street)

    def _marked(self, row: Row, downs: list[int], ups: list[int], known: Split) -> Split:
        """A row that leaves out the first down cards gets unknown ones in their place."""
        is_last_only = (
            not ups
            and len(downs) == 1 < self.hole
            and not any(agree(card, downs[0]) and card != UNKNOWN for card in known.downs[: self.hole])
        )
        if not self.is_rolled and (is_last_only or not row.down[0]):
            return Split([UNKNOWN] * self.hole + downs, ups)
        return Split(downs, ups)

    def _in_dealing_order(self, cards: Sequence[int], known: Split) -> Split:
        downs, ups = list(cards[: self.hole]), list[int]()
        regular = iter(self._faces[self.hole :])
        earned: Face | None = None
        for card in cards[self.hole :]:
            face = earned or next(regular, Face.DOWN if self.has_streets else Face.UP)
            dealt = known.ups[len(ups)] if len(ups) < len(known.ups) else card
            earned = self.earns(dealt) if face is Face.UP else None
            (ups if face is Face.UP else downs).append(card)
        return Split(downs, ups, Form.DEALT)

    def _sorted(self, row: Row, known: Split, *, is_final: bool) -> Split | None:
        left, ups = list(row.cards), []
        for up in known.ups:
            same = sorted(
                (card for card in left if UNKNOWN not in (card, up) and agree(up, card)),
                key=lambda card: card != up,
            )
            if same:
                ups.append(same[0])
                left.remove(same[0])
        unfilled = self._most_down - self.regular_downs(len(left), known.ups)
        is_whole = len(ups) == len(known.ups) and not unfilled
        is_part = is_final and unfilled >= 0 and (len(row.cards) == BEST_FIVE or not ups)
        fits = known.ups and left and (is_whole or is_part) and not clashes(known.downs, left)
        return Split(left, ups, Form.SORTED) if fits else None

    def _rolled(self, row: Row, known: Split, *, is_final: bool) -> Split:
        """A rolled hand with no brackets: the up cards, or at the end a whole hand with a fault in it."""
        if not (known.ups and len(row.cards) > len(known.ups) and is_final):
            return Split((), row.cards, Form.UP)
        downs = [card for card in row.cards if card not in known.ups]
        strange = [card for card in downs if card not in known.downs]
        ups = []
        for up in known.ups:
            if up in row.cards:
                ups.append(up)
            elif strange and len(downs) > self._most_down:
                ups.append(strange.pop())
                downs.remove(ups[-1])
        return Split(downs, ups, Form.DEALT)

    def _misfit(self, split: Split, known: Split, street: int) -> tuple[int, bool, int, bool]:
        shown = self.hole + self.regular_ups(split.ups)
        too_many = max(0, shown - self.last_up_street) if self.has_streets else 0
        is_new_way = split.form is not known.form
        off_street = abs(shown - street) if self.has_streets else 0
        faults = _differences(split, known) + too_many + (not split.ups)
        return faults, is_new_way and bool(known.ups), off_street, is_new_way


def _differences(split: Split, known: Split) -> int:
    """An up card in the place of a down card counts too."""
    turned_down = sum(is_known(card) and card in known.ups for card in split.downs)
    return differences(known.ups, split.ups) + max(turned_down, clashes(known.downs, split.downs))
