"""What is said of the pot's size."""

import re
from collections.abc import Sequence
from itertools import takewhile

from wildhand._core.money import to_cents
from wildhand._errors import WildhandError
from wildhand._records.grammar.cursor import STOPS, doubt_if
from wildhand._records.grammar.remarks import Remarks
from wildhand._records.items import Item
from wildhand._records.mentions import Kind
from wildhand._records.record import PROSE
from wildhand._records.words import FILLERS

_OF_A_POT = (":", "have", "at", "grown", "ended", "stands", "came", "comes", "exactly", "reached", "stood")
_PLUS = ("plus", "+")


def _first_sums(rest: Sequence[Item]) -> list[Item]:
    """Those in figures, up to the next clause."""
    clause = takewhile(
        lambda each: each.kind not in ("verb", "cards", "who", "hand") or each.word == "have", rest
    )
    return [each for each in clause if each.kind == "sum" and not each.mention.text.isalpha()]


class Pots(Remarks):
    def _pot(self, item: Item) -> None:
        before, rest = self._peek(-2), self._items[self._at :]
        if before.kind == "owner" or self._is_name_after("to"):
            self._add("win", item, before.word if before.kind == "owner" else self._peek(1).word, PROSE)
        elif (
            self._has_board
            and item.word == "in the middle"
            and any(each.kind == "cards" for each in rest[:2])
        ):
            self._place, self._place_at = "board", self._at
        elif self._size_of_the_pot(item, rest) and self._last_own().kind == "pot":
            self._who, self._is_owner = [], False

    def _size_of_the_pot(self, item: Item, rest: Sequence[Item]) -> bool:
        """False if its total cannot be read."""
        sums, said = _first_sums(rest), self._sum_before()
        is_just_said = said is self._peek(-2) or bool(
            said and self._is_at(-3, "in") and rest[:1] and rest[0].word in ",:"
        )
        is_added_up = any(each.word in _PLUS for each in rest)
        has_equals = any(each.mention.text.startswith("=") for each in rest)
        if has_equals and (total := re.search(r"= ?\D?([0-9.,]*[0-9])", self._sentence.text)):
            return self._pot_added_up(item, rest, total[1])
        if sums and not (is_added_up or is_just_said) and (step := rest.index(sums[0])) < 5:
            self._pot_then_sum(item, rest[:step], sums[0])
        elif said and (is_just_said or self._is_at(-3, "in") or item.word.startswith("in ")):
            self.facts[self._start :] = [
                f for f in self._own_facts() if f.kind not in ("put", "sum") or f.amount != said.amount
            ]
            self._add("pot", item, amount=said.amount, how=PROSE)
        elif is_added_up:
            self._at = len(self._items)
        return True

    def _sum_before(self) -> Item | None:
        """As in "a $12 pot" and "$12 in the pot"."""
        for each in map(self._peek, (-2, -3, -4)):
            if each.kind == "sum" and not (each.means(Kind.NUMBER) and each.mention.text.isalpha()):
                return each
        return None

    def _pot_added_up(self, item: Item, rest: Sequence[Item], total: str) -> bool:
        """As in "the pot is 4 + 8 = 12"."""
        try:
            amount, self._at = to_cents(total), len(self._items)
        except WildhandError:
            return False
        sums = _first_sums(rest)
        is_plain = (
            len(sums) > 1 and rest[0].word in ("is", "was") and rest[1] is sums[0] and rest[2].word in _PLUS
        )
        self._add("pot", item, amount=amount, word=str(sums[0].amount) if is_plain else "")
        return True

    def _pot_then_sum(self, item: Item, between: Sequence[Item], size: Item) -> None:
        """As in "the pot is now $12" and "pot of $12 to Al"."""
        self._at += len(between) + 1
        is_usual = all(
            each.word in FILLERS or each.word in (*_OF_A_POT, "after") or each.means(Kind.STREET)
            for each in between
        )
        self._add("pot", item, amount=size.amount, how=doubt_if(not is_usual))
        if self._is_name_after("to") and self._is_at(2, *STOPS):
            self._add("win", item, self._peek(1).word, PROSE)
