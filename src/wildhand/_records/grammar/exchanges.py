"""Draws, discards and hits. Their cards, if any are named, come as the next item."""

import re

from wildhand._core.cards import RANK_ONLY, RANKS
from wildhand._parts.steps import Discard, Draw, HitUntilFrozen
from wildhand._records.grammar.wagers import Wagers
from wildhand._records.items import NOBODY, Item
from wildhand._records.mentions import Kind
from wildhand._records.record import DOUBTFUL, NEW, SEVERAL
from wildhand._records.words import NUMBERS

_HYPHENED = re.compile(r"(?:10|[2-9TJQKA])(?:-(?:10|[2-9TJQKA]))+")
_BEFORE_A_COUNT = ("the", "a", "an", "only", "just", "another", "back")


def _count_of(item: Item) -> int | None:
    """As in "three", "a card", "none" and "all five"."""
    if item.kind == "cards":
        return None
    count = item.amount // 100 if item.means(Kind.NUMBER) else {"card": 1, NOBODY: 0}.get(item.word)
    return NUMBERS.get(item.mention.text.lower().removeprefix("all "), count)


def _is_of_cards(item: Item) -> bool:
    return item.kind in ("cards", "hand") or item.mention.means(Kind.RANK) or item.word in ("cards", "hand")


class Exchanges(Wagers):
    def _exchange(self, item: Item, verb: str) -> None:
        rules, step, self._verb = self._rules, 0, verb
        while (
            (after := self._peek(step)).word in _BEFORE_A_COUNT
            or after.mention.text == "all"
            or after.kind == "owner"
        ):
            step += 1
        count, (who, doubt) = _count_of(after), self._subjects()
        if who == [NOBODY] or not rules.has(Draw, Discard, HitUntilFrozen):
            is_theirs = verb == "discard" and self._peek().kind == "owner"  # As in "threw away her tens".
            is_theirs &= who != [NOBODY] and (_is_of_cards(after) or after.means(Kind.POSITION))
            self._add_each("fold", item, who * is_theirs, DOUBTFUL)
        elif rules.has(HitUntilFrozen):
            if after.kind != "cards" and (verb == "hit" or count == 1):
                self._add_each("hit", item, who, doubt)
                self._verb = "get"
            elif verb == "draw" and after.mention.means(Kind.RANK) and after.word.isdigit():
                self._add("hit", item, who[0], doubt)
                self._add("cards", item, who[0], doubt | NEW, cards=self._ranks(step)[:1], faces=(None,))
        elif verb in ("keep", "discard") and self._names_a_rank(step, verb):
            self._add(verb, item, who[0], doubt, cards=self._ranks(step))
            self._verb = "get" if self._is_at(0, "for", ">") else verb
        elif verb in ("keep", "discard") and after.kind == "hand" and _HYPHENED.fullmatch(after.word):
            ranks = (RANK_ONLY + RANKS.index(rank) for rank in after.word.replace("10", "T").split("-"))
            self._add(verb, item, who[0], doubt, cards=tuple(ranks))
            self._at += step + 1
        elif count is not None and verb in ("draw", "discard") and count < len(RANKS):
            self._at += step + 1
            if verb == "draw" and self._is_at(0, "to") and self._peek(2).mention.is_only(Kind.RANK):
                self._at += 2  # As in "three to the jacks".
                self._add("keep", item, who[0], doubt, cards=self._ranks(0))
            self._add_each(verb, item, who, doubt, amount=count)
            self._verb = "get" if verb == "draw" else verb
        elif (
            verb == "discard"
            and after.word in ("everything", SEVERAL)
            and self._is_at(step + 1, "but", "except")
        ):
            self._at += step + 2
            self._exchange(item, "keep")
        elif verb == "discard" and after.word == "everything":
            self._add_each(verb, item, who, doubt, amount=len(rules.faces))

    def _names_a_rank(self, step: int, verb: str) -> bool:
        """As in "threw the three", but not "threw the three cards" or "threw all three"."""
        item = self._peek(step)
        is_led = step or (verb == "keep" and item.mention.text.endswith("s"))  # As in "keeps tens".
        if not is_led or item.kind == "cards" or not item.mention.means(Kind.RANK):
            return False
        is_a_count = verb != "keep" and self._is_at(step + 1, "cards")
        return not is_a_count and SEVERAL not in (item.word, self._peek(step - 1).word)

    def _ranks(self, step: int) -> tuple[int, ...]:
        """As in "the jack and the five"."""
        ranks = []
        while (item := self._peek(step)).word in ("and", "the", ",", "a", "+") or (
            item.kind != "cards" and item.mention.means(Kind.RANK)
        ):
            step += 1
            if item.word != "a" and isinstance(rank := item.mention.senses.get(Kind.RANK), int):
                ranks.append(RANK_ONLY + rank)
                self._at, step = self._at + step, 0
        return tuple(ranks)
