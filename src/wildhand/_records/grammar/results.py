"""Which claim a word makes, and what players declare."""

import re

from wildhand._parts.stakes import Limit
from wildhand._parts.steps import Draw, InOrOut, NameTrump, Tricks
from wildhand._records.grammar.cursor import STOPS
from wildhand._records.grammar.wins import Wins
from wildhand._records.items import NOBODY, Item
from wildhand._records.mentions import Kind
from wildhand._records.record import DOUBTFUL, ONE, PROSE, SEVERAL, SHARED

_MOST_DRAWN = 11  # Cards, tricks or points.


class Results(Wins):
    def _claim(self, item: Item) -> bool:
        claim = item.mention.senses.get(Kind.CLAIM)
        if item.word == "pot" and self._is_at(0, "to") and self._peek(1).kind == "sum" and self._has_board:
            self._wager(item, "pot", is_a_noun=False)  # As in "I pot to 7".
            return True
        if (
            item.kind == "verb"
            and item.word in ("draw", "get")
            and not re.search("back|f[io]u?nd|brick", item.mention.text)
            and self._takes_a_prize()
        ):
            claim = "win"
        if claim == "carried":
            if (before := self._peek(-3)).kind == "sum":
                self.facts[self._start :] = [f for f in self._own_facts() if f.kind not in ("put", "sum")]
                self._add("carried", item, amount=before.amount)
        elif claim == "pot":
            self._pot(item)
        elif claim == "beat":
            if self._is_owner and self._who[0] != ONE and self._peek(-2).kind == "hand":
                self._add("win", item, self._who[0], PROSE | SHARED)
            self._first = self._who or self._first or [ONE]
            self._who, self._is_owner = [], False
        elif claim:
            self._win(item, str(claim))
        return bool(claim)

    def _takes_a_prize(self) -> bool:
        for item in self._items[self._at : self._at + 4]:
            if (
                (item.means(Kind.CLAIM, "pot") and item.word != "in the middle")
                or item.means(Kind.WAY)
                or item.word in ("trick", "half", "halves", "tricks", "lot", "money")
            ):
                return True
            if item.word in ("main", "side") and self._rules.stakes.limit in (Limit.NONE, Limit.POT):
                return True
            is_a_count = item.means(Kind.NUMBER) and (item.word.isalpha() or item.amount <= 100 * _MOST_DRAWN)
            if item.kind == "sum" and not is_a_count:
                return self._peek(1).word != "to" or self._peek(2).kind != "verb"
            if item.word not in ("the", "a", "whole", "entire", "full", "main", "side", SEVERAL) and not (
                item.means(Kind.NUMBER) and self._rules.has(Tricks)
            ):
                break
        return False

    def _choice(self, item: Item) -> bool:
        """A suit for trump, a declaration, or "in" or "out" with no verb."""
        return self._trump(item) or self._declaration(item) or self._in_or_out(item)

    def _trump(self, item: Item) -> bool:
        if item.word == "trump" or (
            item.word == "play" and item.mention.text.lower() == "trumps" and not self._who
        ):
            self._place, self._place_at = "trump", self._at
            return True
        if not (item.means(Kind.SUIT) and self._rules.has(NameTrump)) or self._is_at(-2, "of"):
            return False
        if "trump" not in self._sentence.text.lower() and not re.search(
            "name|call|pick|chose", self._sentence.text
        ):
            return False
        self._add("trump", item, word=str(item.mention.senses[Kind.SUIT]))
        self._unused = None
        return True

    def _declaration(self, item: Item) -> bool:
        choices = self._rules.declarations
        word = item.mention.senses.get(Kind.WAY) or (item.word if item.word in choices else None)
        if not word:
            return False
        before, after = self._peek(-2), self._peek()
        is_declaring = self._verb == "declare" or bool(
            self._unused and any(f.kind == "declare" for f in self.facts[-4:])
        )
        if not self._who and is_declaring and choices and (after.word in STOPS or after.kind == "aside"):
            self._add(
                "declare", item, self._sentence.speaker or self._subject_before() or ONE, word=str(word)
            )
            return True
        is_plain = (before.kind in ("who", "cards") or before.word == ":") and after.word in STOPS
        has_noise = self._noise and not (is_declaring and before.word == "for" and self._unused)
        if self._who and not (self._is_owner or has_noise) and (is_declaring or (is_plain and choices)):
            self._declare(item, str(word))
            return True
        is_declared = is_declaring or "declare" in self._earlier.kinds or self._has_told("declare")
        if choices and is_declared and (who := self._first or self._who) and NOBODY not in who:
            self._add_each("declare", item, who, DOUBTFUL, word=str(word))  # As in "Al was alone for high".
        return False

    def _in_or_out(self, item: Item) -> bool:
        """As in "Al in", "Al pat" and "Out: Al, Bo"."""
        if item.word == "pat" and self._unused and self._peek(-2).kind == "who" and self._rules.has(Draw):
            self._add_each("stand", item, self._who)
            return True
        if item.word not in ("in", "out") or item.kind != "word":
            return False
        if self._unused and self._is_at(0, *STOPS) and self._peek(-2).kind == "who":
            self._add_each(item.word, item, self._who)
            return True
        if self._at == 1 and self._is_at(0, ":") and self._rules.has(InOrOut):
            for each in self._items:
                if each.kind == "who":
                    self._add(item.word, each, each.word)
            self._at = len(self._items)
            return True
        return False

    def _declare(self, item: Item, word: str) -> None:
        if NOBODY not in self._who:
            self._add_each("declare", item, self._who, word=word)
