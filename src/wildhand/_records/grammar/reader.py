"""Subjects, headings and unknown words, and the pass over each sentence."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import takewhile

from wildhand._core.cards import UNKNOWN
from wildhand._core.money import to_cents
from wildhand._core.text import quoted
from wildhand._parts.steps import (
    Face,
    HitUntilFrozen,
)
from wildhand._records.grammar.cursor import AS_WAGERS, PLACES, STOPS, place_named
from wildhand._records.grammar.results import Results
from wildhand._records.items import NOBODY, Item
from wildhand._records.mentions import Kind
from wildhand._records.record import (
    ACTS,
    BOARD,
    DOUBTFUL,
    NEW,
    ONE,
    PROSE,
    SEVERAL,
    WAGERS,
    Fact,
)
from wildhand._records.roster import NARRATOR
from wildhand._records.sentences import Sentence
from wildhand._records.words import FILLERS

_ROW_WORDS = ("bets", "calls", "checks", "folds", "raises", "raise", "draws", "discards", "passes")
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


class Reader(Results):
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
        return (
            item.kind == "cards"
            and self._has_board
            and any(self._peek(n).means(Kind.STREET) for n in range(3))
        )

    def _take(self, item: Item) -> None:
        if item.kind in ("who", "owner"):
            self._person(item)
        elif item.kind == "cards":
            self._cards(item)
        elif item.kind == "aside":
            self._aside(item)
        elif item.kind == "hand":
            self._hand(item)
        elif item.kind == "mistyped" and (self._who or self._own_facts()) and not self._noise:
            if (own := self._own_facts()) and own[-1].kind == "cards":
                self.facts[-1] = own[-1]._replace(
                    cards=(*own[-1].cards, UNKNOWN),
                    faces=(*own[-1].faces, Face.UP if any(own[-1].faces) else None),
                )
            self._add("unread", item, word=f"{quoted(item.mention.text)} is not a card")
        elif not (self._heading(item) or self._claim(item) or self._choice(item) or self._position(item)):
            if item.kind == "verb":
                self._deed(item)
            elif item.kind == "sum":
                self._sum(item)
            else:
                self._word(item)
        is_aside = item.kind == "aside" or (
            item.kind == "cards" and "(" in (item.mention.text, self._peek(-2).word) and len(item.cards) == 1
        )
        if (
            item.kind not in ("who", "owner")
            and not is_aside
            and item.word not in (*",&()+/", "and", "the", "dealer")
        ):
            self._is_listing = False

    def _person(self, item: Item, who: str = "") -> None:
        who, before, after = who or item.word, self._peek(-2), self._peek()
        if who[0] != "\0" and (item.kind == "who" or not self._own_facts()):
            self._named = (who, *(name for name in self._named if name != who))
        text = item.mention.text.lower()
        is_the_word = self._unused and after.word == "." and self._rules.declarations and not self._noise
        if who == SEVERAL and (is_the_word or (self._verb == "declare" and before.kind == "verb")):
            self._declare(item, "both")
        elif text == "you" and self._who and after.mention.is_only(Kind.WORD) and after.word not in FILLERS:
            return  # As in "the start you dream of".
        elif text.endswith("self") and self._who and before.word in ("dealt", "gave", "deals", "gives"):
            self._verb, self._noise = "get", 0
        elif text.endswith("self") and self._who and not self._is_listing:
            subject = next(each for each in self._items if each.kind == "who")
            self._who, self._noise, self._is_object = [subject.word], 0, False
            self._first = self._who
        elif self._keeps_the_subject(item, who):
            return
        elif self._is_an_object(item):
            self._is_loose = True
        else:
            self._make_subject(item, who)

    def _keeps_the_subject(self, item: Item, who: str) -> bool:
        """As "both" does in "Al and Bo both call", "his" in "Al shows his ace" and "me" in "showed me"."""
        before, after = self._peek(-2), self._peek()
        if not self._who:
            return False
        if who == SEVERAL:
            is_idle = after.kind not in ("verb", "who") and self._peek(1).kind != "verb"
            is_idle &= not after.means(Kind.WAY) and bool(self._unused and self._noise)
            if is_idle or (
                self._who[1:]
                and self._is_listing
                and (
                    before.kind in ("who", "aside", "cards")
                    or (before.word == "," and item.mention.text in ("all", "both"))
                )
            ):
                return True
        if item.kind == "who":
            is_earned = (
                who == ONE
                and (before.word.startswith("earn") or self._peek(-3).word == "which")
                and self._who != [NARRATOR]
            )
            return is_earned or (before.word == "show" and after.kind not in ("verb", "cards"))
        is_rival = (
            before.word in ("to", "against", "and", "vs", "over")
            and after.kind == "cards"
            and bool(self._own_facts())
        )
        is_rival |= (
            item.word == ONE
            and before.word in STOPS
            and (after.kind == "cards" or self._who == [SEVERAL])
            and self._who[0] != ONE
            and bool(self._own_facts())
            and self._peek(-3).kind != "verb"
            and (self._who in ([NARRATOR], [SEVERAL], [self._sentence.speaker]))
        )
        is_own = self._who != [NARRATOR] or before.word in ("only", "with", "on", "in", "of")
        return (who == ONE and is_own and not is_rival) or after.means(Kind.LINK, "seat")

    def _is_an_object(self, item: Item) -> bool:
        before, after = self._peek(-2), self._peek()
        if (
            item.mention.text.lower() == "him"
            and "cards" not in (after.kind, self._peek(1).kind)
            and after.kind != "sum"
        ):
            return True
        is_led = before.means(Kind.LINK, "preposition", "to") and after.kind not in ("verb", "cards")
        is_led &= after.word not in (",", ":")
        is_acted_on = before.kind == "verb" and after.kind == "word" and before.word in AS_WAGERS
        return (is_led or is_acted_on) and item.kind == "who" and after.word != "who"

    def _make_subject(self, item: Item, who: str) -> None:
        before, text = self._peek(-2), item.mention.text.lower()
        is_joined = self._is_listing and item.kind == "who" and not self._is_object
        is_joined &= NOBODY not in (who, *self._who)
        if self._own_facts()[-1:] and self._own_facts()[-1].kind == "cards" and self._cards_at > self._who_at:
            is_joined &= (
                any(each.kind == "verb" for each in self._items[self._at : self._at + 8])
                and before.word != ":"
            )
        is_joined &= before.kind != "who" or "\0" not in who[0] + before.word[0]
        if not (is_joined or who == SEVERAL):
            self._vague()
        self._is_she = text in ("she", "her", "hers")
        self._face = None if before.word in STOPS and before.word != ":" else self._face
        self._who = [*self._who, who] if is_joined and who not in self._who else [who]
        self._is_object = (
            before.means(Kind.LINK, "preposition", "to") or before.kind == "verb" or before.word == "out"
        )
        self._is_listing, self._is_owner, self._noise = item.kind == "who", item.kind == "owner", 0
        self._who_at, self._unused = self._at, item if item.kind == "who" and who != NOBODY else None
        if not (self._is_object or self._is_owner):
            self._first = self._who
        if self._verb not in ("get", "turn", "draw", "hit", "declare", "play", "have", "show") or (
            self._is_owner and self._verb != "play"
        ):
            self._verb = ""
        self._is_loose |= who in (ONE, SEVERAL)

    def _position(self, item: Item) -> bool:
        """A position that acts stands for its player."""
        position, after = item.mention.senses.get(Kind.POSITION), self._peek()
        key = item.word if position == "other" else position
        who = self._context.positions.get(str(key))
        if (
            who
            and item.kind == "word"
            and item.word not in ("dealt", "deals", "dealing", "deal")
            and (
                after.kind in ("verb", "cards")
                or (after.word == ":" and self._peek(1).kind in ("verb", "cards"))
            )
        ):
            if not (
                self._unused
                or self._peek(-2).kind in ("verb", "sum")
                or (self._who and self._peek(-3).word in ("in", "on", "from", "is"))
            ):
                self._person(item._replace(kind="who"), who)
        elif str(position).endswith("blind") and self._who and after.kind == "sum" and self._unused:
            self._verb = "post"
        return position is not None and item.kind == "word"

    def _heading(self, item: Item) -> bool:
        street, after = item.mention.senses.get(Kind.STREET), self._peek()
        before = self._peek(-2)
        if isinstance(street, int) and after.word in ("round", "time", "seat", "trick", "deal"):
            return False
        is_first = all(each.word in ("the", "on", "at", "then") for each in self._items[: self._at - 1])
        names: list[str] = []
        if item.word in ("round", "rd", "trick") and after.means(Kind.NUMBER) and is_first:
            names = [f"{'trick' if item.word == 'trick' else 'round'} {after.amount // 100}"]
            self._at += 1
            self._verb = "play" if item.word == "trick" else ""
        elif (
            item.kind == "verb"
            and is_first
            and after.word in (":", ".")
            and not item.mention.text.lower().startswith(("go", "sa"))
            and item.word in ("draw", "declare", "show", "in", "out")
        ):
            names, self._verb = [{"show": "showdown"}.get(item.word, item.word)], item.word
        elif (
            item.word in PLACES
            and self._has_board
            and (
                is_first
                or after.word in ("card", "was", "is", ":")
                or before.word == "the"
                or after.kind == "cards"
            )
        ):
            if self._place_at >= 0 and item.word in ("cross", "table"):
                return True
            self._place, self._place_at = place_named(item.word), self._at
            return True
        elif street is None or (
            street == "turn" and (before.kind in ("who", "owner") or before.word == "in")
        ):
            return False
        elif isinstance(street, int):
            names = self._street_names(self._at - 1)
        else:
            names = [str(street), *["seventh street"] * (street == "river")]
            if street == "board" and after.word == "'s":
                return True
            if street in ("flop", "turn", "river", "board") and self._has_board and before.kind != "owner":
                self._place, self._place_at = str(street), self._at
            self._verb = "declare" if street == "declare" else self._verb
        is_heading = is_first and (
            self._peek().word in (":", ".", "-") or self._peek().kind in ("aside", "cards", "sum")
        )
        self._is_showdown |= "showdown" in names and is_heading
        if is_first or before.word in ("on", "the"):
            names = ["draw"] if street == "after the draw" else names
            self._add(
                "street",
                item,
                how=0 if is_heading else PROSE,
                word="|".join(names),
                amount=street == "after the draw",
            )
        if is_heading and self._peek().kind == "sum" and self._items[self._at].at > item.at + 1:
            self._add("pot", item, amount=self._peek().amount, how=DOUBTFUL * self._peek().means(Kind.NUMBER))
            self._at += 1
        return True

    def _word(self, item: Item) -> None:
        word, before, after = item.word, self._peek(-2), self._peek()
        if word == "who":
            self._is_object, self._is_loose = False, True
        elif word in ("{", "}"):
            self._in_braces = word == "{"
        elif (
            word == "down"
            and self._unused
            and before.kind == "who"
            and after.kind != "cards"
            and Face.CHOSEN in self._rules.faces
        ):
            for who in self._who:
                self._add("cards", item, who, NEW, cards=(UNKNOWN,), faces=(Face.DOWN,))
        elif item.means(Kind.FACE) and (after.word in ("first", "/") or before.word == "/"):
            return  # It tells how the cards are listed.
        elif face := item.mention.senses.get(Kind.FACE):
            self._face, self._is_loose = Face(str(face)), True
        elif (
            (short := re.fullmatch(r"([bcfrk])([0-9]*\.?[0-9]*)", word)) and self._unused and not self._noise
        ):
            if short[2].strip("."):
                self._add(_LETTERS[short[1]], item, self._who[-1], amount=to_cents(f"{float(short[2]):.2f}"))
            else:
                self._wager(item, _LETTERS[short[1]], is_a_noun=False)
        elif word.isalpha() and word not in FILLERS and not item.means(Kind.LINK, "does", "turn"):
            is_in_a_row = (
                self._who and not self._is_loose and not self._noise and self._items[0].kind == "who"
            )
            rest = [each for each in self._items[self._at :] if each.kind != "aside" and each.word != "to"]
            is_last = len(rest) <= 2 and self._items[-1].word != "."
            is_typo = (
                get_close_matches(word, _ROW_WORDS, 1, 0.75)
                if (is_in_a_row and is_last) or self._in_braces
                else ()
            )
            is_odd = (
                is_in_a_row
                and is_last
                and (
                    before.kind == "cards"
                    or (item.mention.text.isupper() and not self._sentence.text.isupper())
                )
                and len(item.mention.senses) <= 2
                and after.word == "."
                and not item.mention.text.islower()
            )
            if is_typo or is_odd or (self._in_braces and before.word in ("{", "-")):
                self._add("unread", item, word=f"{quoted(item.mention.text)} is not an action")
                self._unused = item
                if is_typo and (verb := is_typo[0].removesuffix("s")) in AS_WAGERS:
                    self._wager(item, verb, is_a_noun=False)  # So that the rest of the round can be followed.
            else:
                self._noise += not word.endswith("ly")
                self._is_loose |= (
                    not self._own_facts() or self._unused is not None or (self._at > 0 and after.word != ".")
                )

    def _vague(self) -> None:
        """A player who was named, and then did something in words that are not known."""
        if (
            self._unused
            and (self._noise or self._is_loose)
            and not any(self._sentence.hedges[self._unused.at :][:5])
            and self._who
            and not self._is_object
        ):
            self._add("vague", self._unused, self._who[-1], PROSE)

    def _close(self, start: int) -> None:
        if self._unused and not self._noise and self._items[max(self._who_at - 2, 0)].word == "then":
            self._likewise(self._unused, self._who)  # As in "Al folds, then Bo."
        self._vague()
        named_streets = {street for item in self._items if (street := item.mention.senses.get(Kind.STREET))}
        if len(named_streets - {"board", "showdown"}) > 1 and any(
            f.kind in WAGERS for f in self.facts[start:]
        ):
            self._add("again", self._items[-1], how=DOUBTFUL)
        facts = self.facts[start:] = _with_calls_for_each(self.facts[start:])
        subjects = {fact.who for fact in facts if fact.who}
        is_shared = not self._sentence.is_alone or bool(self._sentence.speaker)
        is_prose = self._is_loose or is_shared or (len(subjects) > 1 and any(f.kind in WAGERS for f in facts))
        for at, fact in enumerate(facts):
            acts = fact.kind == "cards" and any(
                f.kind in WAGERS and f.who == fact.who for f in facts[at + 1 : at + 2]
            )
            if (
                (fact.kind == "pass" or fact[:3:2] == ("hit", SEVERAL))
                and is_prose
                and self._rules.has(HitUntilFrozen)
            ):
                fact = fact._replace(how=fact.how | DOUBTFUL)  # It may sum up several rounds.
            how = fact.how | ACTS * (acts and not is_prose) | PROSE * (is_prose and fact.kind != "street")
            self.facts[start + at] = fact._replace(how=how)
        named = [fact.who for fact in facts if fact.who and fact.who not in (ONE, SEVERAL, BOARD)]
        self._last = named[-1:] or self._last
