"""What is claimed of the pot and its winners, and what players declare."""

import re

from wildhand._core.money import to_cents
from wildhand._errors import WildhandError
from wildhand._parts.steps import (
    InOrOut,
    NameTrump,
    Tricks,
)
from wildhand._records.grammar.cursor import STOPS
from wildhand._records.grammar.holdings import Holdings
from wildhand._records.items import NOBODY, Item
from wildhand._records.mentions import Kind
from wildhand._records.record import (
    DOUBTFUL,
    EACH,
    GUESSED,
    ONE,
    PROSE,
    SEVERAL,
    SHARED,
)
from wildhand._records.words import FILLERS

_OF_A_POT = (":", "have", "at", "grown", "ended", "stands", "came", "comes", "exactly", "reached", "stood")


class Results(Holdings):
    def _claim(self, item: Item) -> bool:
        claim = item.mention.senses.get(Kind.CLAIM)
        if (
            item.kind == "verb"
            and item.word in ("draw", "get")
            and "back" not in item.mention.text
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
            self._first = self._who or self._first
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
            if item.kind == "sum" and not item.means(Kind.NUMBER):
                return self._peek(1).word != "to" or self._peek(2).kind != "verb"
            if item.word not in ("the", "a", "whole", "entire", "full", "main", "side", SEVERAL) and not (
                item.means(Kind.NUMBER) and self._rules.has(Tricks)
            ):
                break
        return False

    def _pot(self, item: Item) -> None:
        before, rest = self._peek(-2), self._items[self._at :]
        if before.kind == "owner" or (self._peek().word == "to" and self._peek(1).kind == "who"):
            self._add("win", item, before.word if before.kind == "owner" else self._peek(1).word, PROSE)
            return
        if (
            self._has_board
            and item.word == "in the middle"
            and any(each.kind == "cards" for each in rest[:2])
        ):
            self._place, self._place_at = "board", self._at
            return
        stop = next(
            (
                at
                for at, each in enumerate(rest)
                if each.kind in ("verb", "cards", "who", "hand") and each.word != "have"
            ),
            len(rest),
        )
        sums = [each for each in rest[:stop] if each.kind == "sum" and not each.mention.text.isalpha()]
        equals = next((at for at, each in enumerate(rest) if each.mention.text.startswith("=")), None)
        said = next(
            (
                each
                for each in (before, self._peek(-3), self._peek(-4))
                if each.kind == "sum" and not (each.means(Kind.NUMBER) and each.mention.text.isalpha())
            ),
            None,
        )
        if equals is not None and (total := re.search(r"= ?\D?([0-9.,]*[0-9])", self._sentence.text)):
            try:
                amount, self._at = to_cents(total[1]), len(self._items)
            except WildhandError:
                return
            is_plain = (
                len(sums) > 1
                and rest[0].word in ("is", "was")
                and rest[1] is sums[0]
                and rest[2].word in ("plus", "+")
            )
            self._add("pot", item, amount=amount, word=str(sums[0].amount) if is_plain else "")
        elif (
            sums
            and not any(each.word in ("plus", "+") for each in rest)
            and rest.index(sums[0]) < 5
            and said is not before
        ):
            self._at += rest.index(sums[0]) + 1
            is_usual = all(
                each.word in FILLERS
                or each.word in _OF_A_POT
                or each.means(Kind.STREET)
                or each.word == "after"
                for each in rest[: rest.index(sums[0])]
            )
            self._add("pot", item, amount=sums[0].amount, how=DOUBTFUL * (not is_usual))
            if self._peek().word == "to" and self._peek(1).kind == "who" and self._peek(2).word in STOPS:
                self._add("win", item, self._peek(1).word, PROSE)
        elif said and (said is before or self._peek(-3).word == "in" or item.word.startswith("in ")):
            self.facts[self._start :] = [
                f for f in self._own_facts() if f.kind not in ("put", "sum") or f.amount != said.amount
            ]
            self._add("pot", item, amount=said.amount, how=PROSE)
        elif any(each.word in ("plus", "+") for each in rest):
            self._at = len(self._items)
        self._who = [] if self._own_facts() and self._own_facts()[-1].kind == "pot" else self._who

    def _win(self, item: Item, claim: str) -> None:  # noqa: C901
        if item.word.startswith("winner"):
            self._who = []
            while self._peek().kind == "who" or self._peek().word in (":", "and", "is", "was"):
                self._who += [self._peek().word] * (self._peek().kind == "who")
                self._at += 1
        is_of_a_hand = item.word == "good for" and "hand" in (self._peek().kind, self._peek(1).kind)
        if is_of_a_hand:
            return
        self._noise += 3 * (self._peek(-2).word == "to" and not self._peek(-3).kind == "cards")
        if item.word.endswith(" good") and not self._is_owner and self._peek(-2).kind == "who":
            self._noise += 1
            return
        self._noise += 3 * (
            self._peek().mention.is_only(Kind.WORD)
            and self._peek().word in ("these", "those", "most", "many")
        )
        is_unnamed = self._has_another_subject()
        if self._peek(-2).word in ("and", "to") and self._first and (self._is_owner or self._is_object):
            self._who = self._first
        part, amount, how = {"scoop": "all", "split": "half"}.get(claim, ""), None, 0
        for at in range(self._at, len(self._items)):
            each = self._items[at]
            if (
                (each.kind in ("who", "owner", "verb", "cards") and each.word != SEVERAL)
                or each.word in ("and", "but", ";", "of" * bool(part == "half" and claim != "split"))
                or each.means(Kind.CLAIM, "win", "beat")
            ):
                self._at = len(self._items) if each.word == "of" else self._at
                break
            if each.kind == "sum" and (
                amount is not None or self._peek(at - self._at + 1).word.startswith("card")
            ):
                break
            if (
                each.kind == "sum"
                and each.word[0].isdigit()
                and any(self._peek(at - self._at - n).word == "with" for n in (1, 2, 3))
                and self._peek(at - self._at - 1).word not in (",", "for")
            ):
                break
            if amount is not None and each.word == "," and self._peek(at - self._at + 1).word == "for":
                break
            if (
                each.kind == "sum"
                and amount is None
                and not (each.mention.text.isalpha() and each.means(Kind.NUMBER))
            ):
                amount, self._at = (
                    each.amount if each.word.isdigit() and each.amount < 1500 else self._cents(each),
                    at + 1,
                )
            elif (
                each.kind == "hand"
                and len(self._who) == 1
                and self._peek(at - self._at - 1).word in ("with", "a", "an")
            ):
                self._add("hand", each, self._who[0], word=each.word)
                self._at = at + 1
            elif each.word in ("each", "apiece"):
                how |= EACH
            elif each.word in ("whole", "entire", "halves") and not part:
                part, self._at = "all", at + 1
            elif not part and (
                each.word in ("trick", "tricks", "half", "main", "side", "net", "profit")
                or each.means(Kind.WAY, "high", "low", "spade")
            ):
                part, self._at = str(each.mention.senses.get(Kind.WAY, each.word)), at + 1
            elif each.kind == "aside" and each.word in ("net", "profit"):
                part = "net"
            elif each.means(Kind.CLAIM, "pot"):
                self._at = at + 1
        if (self._peek().word == "with" or self._peek(1).kind == "cards") and self._rules.has(Tricks):
            self._verb = "play"
            return
        who = [ONE] if is_unnamed else self._who or self._first or [ONE]
        how |= SHARED * (len(who) > 1 or who == [SEVERAL] or claim == "split") | DOUBTFUL * (self._noise > 2)
        how |= GUESSED * (self._who == [ONE] and not is_unnamed and not self._sentence.speaker)
        for name in who if NOBODY not in who and part != "tricks" else ():
            kind = "trick" if part == "trick" else "win"
            self._add(kind, item, name, how, amount=amount, word="net" if part == "profit" else part)
        self._verb = "win"

    def _choice(self, item: Item) -> bool:
        """A declaration, a suit for trump, or "in" or "out" with no verb."""
        rules, way, after = self._rules, item.mention.senses.get(Kind.WAY), self._peek()
        if item.word == "trump" or (
            item.word == "play" and item.mention.text.lower() == "trumps" and not self._who
        ):
            self._place, self._place_at = "trump", self._at
            return True
        if (
            item.means(Kind.SUIT)
            and rules.has(NameTrump)
            and (
                "trump" in self._sentence.text.lower()
                or re.search(r"name|call|pick|chose", self._sentence.text)
            )
            and self._peek(-2).word != "of"
        ):
            self._add("trump", item, word=str(item.mention.senses[Kind.SUIT]))
            self._unused = None
            return True
        word = item.word if item.word in rules.declarations and not way else way
        if (
            word
            and not self._who
            and self._verb == "declare"
            and rules.declarations
            and (after.word in STOPS or after.kind == "aside")
        ):
            self._add(
                "declare", item, self._sentence.speaker or self._subject_before() or ONE, word=str(word)
            )
            return True
        if word and self._who and not self._is_owner and not self._noise:
            is_plain = self._peek(-2).kind in ("who", "cards") or self._peek(-2).word == ":"
            if self._verb == "declare" or (is_plain and rules.declarations and after.word in STOPS):
                self._declare(item, str(word))
                return True
        if item.word in ("in", "out") and item.kind == "word":
            if self._unused and after.word in STOPS and self._peek(-2).kind == "who":
                for who in self._who:
                    self._add(item.word, item, who)
                return True
            if self._at == 1 and after.word == ":" and rules.has(InOrOut):
                for each in self._items:
                    self._add(item.word, each, each.word) if each.kind == "who" else None
                self._at = len(self._items)
                return True
        return False

    def _declare(self, item: Item, word: str) -> None:
        for who in self._who if NOBODY not in self._who else ():
            self._add("declare", item, who, word=word)
