"""The pass over each sentence, and the words that no clause takes."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import pairwise, takewhile

from wildhand._core.cards import UNKNOWN
from wildhand._core.money import to_cents
from wildhand._core.text import quoted
from wildhand._parts.steps import Face, HitUntilFrozen
from wildhand._records.grammar.bare_sums import ELSEWHERE
from wildhand._records.grammar.cursor import AS_WAGERS, doubt_if
from wildhand._records.grammar.headings import Headings
from wildhand._records.items import Item
from wildhand._records.mentions import Kind
from wildhand._records.record import ACTS, BOARD, DOUBTFUL, NEW, ONE, PROSE, SEVERAL, TO, WAGERS, Fact
from wildhand._records.sentences import Sentence
from wildhand._records.words import FILLERS

_ROW_WORDS = ("bets", "calls", "checks", "folds", "raises", "raise", "draws", "discards", "passes")
# How the cards after such a word lie, as in "Kc Kd under the 5h".
_STACKED = {"under": Face.UP, "beneath": Face.UP, "underneath": Face.UP, "over": Face.DOWN}
_TWO_ROUNDS = re.compile(r"^(?:On|In) (?:both,|(?:the )?\w+(?:nd|rd|th),? (?:\w+th,? )*and \w+(?:rd|th)\b)")
_LETTERS = {"b": "bet", "c": "call", "f": "fold", "r": "raise", "k": "check"}


def _with_calls_for_each(facts: list[Fact]) -> list[Fact]:
    """In "Al bet 1 on fourth and 2 on fifth, and Bo called both times" the call follows each bet."""
    turns = [fact for fact in facts if fact.kind in WAGERS]
    bets = list(takewhile(lambda fact: fact.kind == "bet" and fact.who == turns[0].who, turns))
    calls = turns[len(bets) :]
    if len(bets) < 2 or not calls or any(fact.kind != "call" for fact in calls):
        return facts
    others = [fact for fact in facts if fact.kind not in (*WAGERS, "again", "street")]
    return others + [turn for bet in bets for turn in (bet, *calls)]


def _lacks_a_size(fact: Fact) -> bool:
    return fact.kind in ("bet", "raise") and fact.amount is None


def _with_late_sums(facts: list[Fact]) -> list[Fact]:
    """In "took the last raise, to $8" the sum that comes apart from its verb is the size of the wager."""
    kept: list[Fact] = []
    for fact in facts:
        is_after_cards = kept[1:] and kept[-1].kind == "cards" and kept[-1].who == kept[-2].who
        if is_after_cards and fact.kind == "put" and fact.how & TO and _lacks_a_size(kept[-2]):
            kept[-2] = kept[-2]._replace(
                amount=fact.amount, how=kept[-2].how | TO
            )  # As in "opens Kc Kd to 6".
            continue
        last = kept[-1] if kept else fact
        is_stray = fact.kind == "put" and fact.how & DOUBTFUL and fact.who in (ONE, last.who)
        is_stray = is_stray and (last.kind == "raise" or (last.kind == "bet" and not fact.how & TO))
        if ELSEWHERE in (last.word, fact.word):
            kept.append(fact)
        elif (
            last.kind == "put" and fact.kind == "bet" and fact.amount is None and last.who in (ONE, fact.who)
        ):
            kept[-1] = fact._replace(amount=last.amount, how=last.how)  # As in "a $2 bet".
        elif is_stray and last.amount in (None, fact.amount):
            kept[-1] = last._replace(amount=fact.amount, how=last.how | fact.how & TO)
        else:
            kept.append(fact)
    return kept


class Reader(Headings):
    def read(self, sentence: Sentence, items: Sequence[Item]) -> None:
        self._begin(sentence, items)
        while self._at < len(items):
            item = items[self._at]
            self._at += 1
            if not self._is_hedged(item):
                self._take(item)
            else:
                self._is_loose = True
        self._close(self._start)

    def _is_hedged(self, item: Item) -> bool:
        hedges = self._sentence.hedges[item.at]
        return bool(hedges) and (
            hedges != {"not"} or (item.kind not in ("who", "word", "owner") and not self._is_common(item))
        )

    def _is_common(self, item: Item) -> bool:
        """As in "I didn't love the Ks on the river"."""
        return item.kind == "cards" and self._has_board and self._is_street_near()

    def _take(self, item: Item) -> None:
        if (item.kind == "verb" or item.means(Kind.CLAIM, "win")) and (
            who := self._subject_of_an_insertion()
        ):
            self._who, self._is_owner, self._noise = [who], False, 0
        if item.kind in ("who", "owner"):
            self._person(item)
        elif item.kind == "cards":
            self._cards(item)
        elif item.kind == "aside":
            self._aside(item)
        elif item.kind == "hand":
            self._hand(item)
        elif item.kind == "slip":
            self._add("unread", item, word=f"{quoted(item.mention.text)} is not a card")
        elif item.kind == "mistyped" and (self._who or self._own_facts()) and not self._noise:
            self._mistyped(item)
        elif self._heading(item) or self._claim(item) or self._choice(item) or self._position(item):
            pass
        elif item.kind == "verb":
            self._deed(item)
        elif item.kind == "sum":
            self._sum(item)
        else:
            self._word(item)
        self._is_listing = self._is_listing and self._may_stand_in_a_list(item)

    def _may_stand_in_a_list(self, item: Item) -> bool:
        """As in "Al (Kc), Bo and the dealer"."""
        if item.kind == "cards":
            return len(item.cards) == 1 and "(" in (item.mention.text, self._peek(-2).word)
        return item.kind in ("who", "owner", "aside") or item.word in (
            *",&()+/",
            "and",
            "the",
            "dealer",
            *["then"] * self._is_at(-2, "and"),
        )

    def _mistyped(self, item: Item) -> None:
        if (last := self._last_own()).kind == "cards":
            face = Face.UP if any(last.faces) else None
            self.facts[-1] = last._replace(cards=(*last.cards, UNKNOWN), faces=(*last.faces, face))
        self._add("unread", item, word=f"{quoted(item.mention.text)} is not a card")

    def _word(self, item: Item) -> None:
        word, before, after = item.word, self._peek(-2), self._peek()
        is_beside_a_name = self._unused and before.kind == "who"
        if word == "who":
            self._is_object, self._is_loose = False, True
        elif word == "with" and is_beside_a_name and self._lacks_its_call():
            self._add("call", item, self._who[-1])
        elif word in ("{", "}"):
            self._in_braces = word == "{"
        elif (
            word in ("down", "unseen")
            and is_beside_a_name
            and after.kind != "cards"
            and Face.CHOSEN in self._rules.faces
        ):
            self._add_each("cards", item, self._who, NEW, cards=(UNKNOWN,), faces=(Face.DOWN,))
        elif item.means(Kind.FACE) and (after.word in ("first", "/") or before.word == "/"):
            return  # It tells how the cards are listed.
        elif (
            word in _STACKED
            and self._rules.up_cards_each
            and self._last_own().kind == "cards"
            and "cards" in (after.kind, self._peek(1).kind)
        ):
            self._face = _STACKED[word]
        elif face := item.mention.senses.get(Kind.FACE):
            self._face, self._is_loose = Face(str(face)), True
            if not self._own_facts() and (after.word == ":" or after.kind == "who"):
                self._face_of_all = self._face
        elif (
            self._unused and not self._noise and (short := re.fullmatch(r"([bcfrk])([0-9]*\.?[0-9]*)", word))
        ):
            if short[2].strip("."):
                self._add(_LETTERS[short[1]], item, self._who[-1], amount=to_cents(f"{float(short[2]):.2f}"))
            else:
                self._wager(item, _LETTERS[short[1]], is_a_noun=False)
        elif word.isalpha() and word not in FILLERS and not item.means(Kind.LINK, "does", "turn"):
            self._unknown_word(item)

    def _lacks_its_call(self) -> bool:
        """As in "Al called with the 8c, and Bo with a pair"."""
        turns = [fact.kind for fact in self._own_facts() if fact.kind in WAGERS]
        is_a_list = all(each.kind != "verb" or each.word == "have" for each in self._items[self._at :])
        return turns[-1:] == ["call"] and self._is_at(-3, ",", "and") and is_a_list

    def _unknown_word(self, item: Item) -> None:
        ends_a_row = self._ends_a_row()
        typos = get_close_matches(item.word, _ROW_WORDS, 1, 0.75) if ends_a_row or self._in_braces else ()
        if (
            typos
            or (ends_a_row and self._stands_out(item))
            or (self._in_braces and self._is_at(-2, "{", "-"))
        ):
            self._add("unread", item, word=f"{quoted(item.mention.text)} is not an action")
            self._unused = item
            if typos and (verb := typos[0].removesuffix("s")) in AS_WAGERS:
                self._wager(item, verb, is_a_noun=False)  # So that the rest of the round can be followed.
            return
        if not item.word.endswith("ly"):
            self._noise += 1
        if self._unused or not (self._is_at(0, ".") and self._own_facts()):
            self._is_loose = True

    def _ends_a_row(self) -> bool:
        items = self._items
        if not self._who or self._is_loose or self._noise or items[0].kind != "who" or items[-1].word == ".":
            return False
        return sum(each.kind != "aside" and each.word != "to" for each in items[self._at :]) <= 2

    def _stands_out(self, item: Item) -> bool:
        """As in "Al Kc 5d ZAPS"."""
        text = item.mention.text
        if text.islower() or len(item.mention.senses) > 2 or not self._is_at(0, "."):
            return False
        if item.means(Kind.WAY) or self._sentence.speaker:
            return False
        return self._peek(-2).kind == "cards" or (text.isupper() and not self._sentence.text.isupper())

    def _close(self, start: int) -> None:
        if self._unused and not self._noise and self._items[max(self._who_at - 2, 0)].word == "then":
            self._likewise(self._unused, self._who)  # As in "Al folds, then Bo."
        self._vague()
        has_wagers = self._has_told(*WAGERS)
        named_streets = {street for item in self._items if (street := item.mention.senses.get(Kind.STREET))}
        if has_wagers and _TWO_ROUNDS.search(self._sentence.text):
            self._add("again", self._items[-1])
        elif has_wagers and len(named_streets - {"board", "showdown"}) > 1:
            self._add("again", self._items[-1], how=DOUBTFUL)
        facts = _with_calls_for_each(_with_late_sums(self.facts[start:]))
        is_shared = not self._sentence.is_alone or self._sentence.speaker
        if self._is_loose or is_shared or (has_wagers and len({fact.who for fact in facts if fact.who}) > 1):
            self.facts[start:] = map(self._as_prose, facts)
        else:
            self.facts[start:] = _as_a_row(facts)
        named = [
            fact.who
            for fact in facts
            if fact.who and fact.kind != "vague" and fact.who not in (ONE, SEVERAL, BOARD)
        ]
        self._last = named[-1:] or self._last

    def _as_prose(self, fact: Fact) -> Fact:
        if fact.kind == "street":
            return fact
        may_sum_up_rounds = fact.kind == "pass" or (fact.kind == "hit" and fact.who == SEVERAL)
        return fact._replace(
            how=fact.how | PROSE | doubt_if(may_sum_up_rounds and self._rules.has(HitUntilFrozen))
        )


def _as_a_row(facts: list[Fact]) -> list[Fact]:
    """Marks the cards that go on to an action."""
    return [
        fact._replace(how=fact.how | ACTS)
        if fact.kind == "cards" and then.kind in WAGERS and then.who == fact.who
        else fact
        for fact, then in pairwise(facts)
    ] + facts[-1:]
