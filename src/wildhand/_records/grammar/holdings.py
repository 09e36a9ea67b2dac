"""Whose the cards are, what their hands are called, and the asides beside them."""

import re
from itertools import takewhile

from wildhand._core.cards import JOKERS, UNKNOWN, is_known
from wildhand._core.money import to_cents
from wildhand._parts.steps import (
    Discard,
    Draw,
    Face,
    HitUntilFrozen,
    Pass,
    Reveal,
    Tricks,
)
from wildhand._records.grammar.cursor import PLACES, SIZED, STOPS, place_named
from wildhand._records.grammar.deeds import Deeds
from wildhand._records.hand_names import read_hand_name
from wildhand._records.items import NOBODY, Item
from wildhand._records.mentions import Kind
from wildhand._records.record import (
    ALL_IN,
    BOARD,
    DOUBTFUL,
    EXCHANGES,
    GUESSED,
    NEW,
    ONE,
    PROSE,
    SEVERAL,
    SHOWN,
    Fact,
)
from wildhand._records.scan import scan
from wildhand._records.words import FILLERS

_LAST = ("last", "end", "river", "final", "seventh", "7th")
_BOARD_STREETS = frozenset({"flop", "turn", "river"})


def _extra_card(words: str, held: tuple[int, ...]) -> tuple[int, ...]:
    """The card in an aside such as "extra card: Jh"."""
    cards = (
        [m.senses[Kind.CARDS] for m in scan(words) if m.means(Kind.CARDS)]
        if re.match("extra|bonus", words)
        else []
    )
    return cards[0] if len(cards) == 1 and isinstance(cards[0], tuple) and cards[0][0] not in held else ()


class Holdings(Deeds):
    def _owners(self, item: Item) -> tuple[list[str], int]:
        if self._peek().word == "to" and self._peek(1).word == "pair" and self._peek(2).kind == "who":
            self._at += 3
            return [self._peek(-1).word], 0
        after, then = self._peek(), self._peek(1)
        if (
            after.word in ("for", "to")
            and then.kind == "who"
            and self._peek(2).kind != "verb"
            and self._verb not in ("give", "discard", "play")
        ):
            self._at += 2
            is_reflexive = then.mention.text.endswith("self") and then.word == ONE
            subject = next((each.word for each in self._items if each.kind == "who"), ONE)
            self._is_she = then.mention.text.lower().startswith("her")
            return [subject if is_reflexive else then.word], 0
        if self._has_board and len(item.cards) == 1 and self._rules.board_size > 2 and self._takes_a_place():
            return [BOARD], 0
        if (
            after.kind == "who"
            and then.word in STOPS
            and not self._unused
            and (self._peek(-2).word in ",:" or self._peek(-2).means(Kind.STREET))
        ):
            self._at += 1  # As in "Kc Al, 6s Bo".
            return [after.word], 0
        if (doubt := self._doubt_of_the_board(item)) is not None:
            return [BOARD], doubt
        if self._who and NOBODY not in self._who:
            return self._who[-1:], DOUBTFUL * (self._noise > 1)
        is_alone = (
            sum(
                each.kind == "word" and each.word.isalpha() and each.word not in FILLERS
                for each in self._items
            )
            <= 1
        )
        if self._place and self._has_board and is_alone:
            return [BOARD], 0
        return [ONE], DOUBTFUL * (not is_alone or len(item.cards) == 1)

    def _takes_a_place(self) -> bool:
        """As in "the Kh at the top"."""
        rest = takewhile(lambda each: each.kind == "word" and each.word not in STOPS, self._items[self._at :])
        if place := next((each for each in rest if each.word in PLACES[:7]), None):
            self._place, self._at = place_named(place.word), self._items.index(place) + 1
        return place is not None

    def _doubt_of_the_board(self, item: Item) -> int | None:
        """How doubtful it is that the cards are common, or None if nothing says that they are."""
        rules, size = self._rules, len(item.cards)
        soon = [each.mention.senses.get(Kind.STREET) for each in self._items[self._at : self._at + 4]]
        if self._has_board and soon and soon[0] in _BOARD_STREETS:
            self._place = str(soon[0])
            return 0
        if self._place_at > self._who_at or (self._place == "trump" and self._place_at > 0):
            return 0
        if self._has_board and (not self._who or self._noise) and not _BOARD_STREETS.isdisjoint(soon):
            return 0
        is_turned = self._verb == "turn" or (self._verb == "show" and not self._board_told)
        has_room = size < len(rules.faces) and self._board_told + size <= rules.board_size
        if is_turned and has_room and self._peek(-2).word != ":":
            return 0
        is_never_own = size in (1, 3) and len(rules.faces) in (2, 4, 5) and self._has_board
        is_never_own &= not (rules.up_cards_each or rules.has(Draw, Discard, Pass))
        if (
            is_never_own
            and self._verb not in ("show", "have")
            and (self._noise or not self._unused or self._verb)
        ):
            self._place = ""
            return DOUBTFUL
        return None

    def _is_one_each(self, item: Item) -> bool:
        """As in "2h, 6s, and 9d for me"."""
        is_last = self._peek().word in ("for", "to") and self._peek(1).kind == "who" and not self._who
        is_a_street = any(fact.kind == "street" for fact in self._own_facts())
        return (
            is_last
            and is_a_street
            and len(item.cards) > 1 + self._rules.cards_earned(item.cards)
            and not any(item.faces)
            and not self._has_board
        )

    def _is_in_cents(self, item: Item) -> bool:
        """Whether the "5c" of "Al 5c, both call" is a bet."""
        if len(item.cards) > 1 or not item.mention.means(Kind.SUM) or self._rules.stakes.small >= 100:
            return False
        rest = self._items[self._at :]
        answer = next((each for each in rest if each.kind in ("verb", "cards") or each.word == ";"), item)
        is_answered = answer.kind == "verb" and answer.word in ("call", "raise", "raise-to", "fold", "called")
        is_no_card = self._has_board or (is_answered and self._peek().word in (",", "and", "again", "more"))
        return is_no_card and self._peek(-2).kind == "who"

    def _cards(self, item: Item) -> None:  # noqa: C901
        rules, verb = self._rules, self._verb
        if self._is_in_cents(item):
            self._sum(item._replace(kind="sum", amount=int(item.mention.text[:-1])))
            return
        is_bare = self._peek(-2).word in ("for", "to") or not self._who
        if (
            {*item.cards} <= {UNKNOWN, *JOKERS[rules.jokers :]}
            and len(self._items) > 1
            and (is_bare or self._noise)
        ):
            return  # Kisses, or a figure of speech.
        if is_bare and len(item.cards) == 1 and item.mention.means(Kind.RANK) and self._noise > 1:
            return  # "The 4s" are the fours.
        if (
            item.mention.text.lower() == "pocket"
            and (not self._who or self._noise)
            and not is_known(item.cards[0])
        ):
            return
        if self._is_one_each(item):
            self._add("cards", item, ONE, cards=item.cards, faces=item.faces)
            self._at += 2
            return
        # As in "Al called with the 8c, and Bo with the 8h".
        is_gapped = self._unused and any(
            self._peek(-n).word == "with"
            and self._peek(-n - 1).kind == "who"
            and self._peek(-n - 2).word in (",", "and")
            for n in (2, 3)
        )
        is_gapped = (
            is_gapped and self._peek().word in (".", ";") and any(f.kind == "call" for f in self._own_facts())
        )
        (who,), doubt = self._owners(item)
        is_a_low = (
            len(item.cards) == 5
            and len(item.mention.text) == 5
            and any(is_known(c) for f in self.facts for c in f.cards)
        )
        if is_a_low:
            return  # As in "T9543".
        doubt |= DOUBTFUL * (
            bool(self._noise) and item.mention.means(Kind.WORD) and not is_known(item.cards[0])
        )
        cards, faces = item.cards, item.faces if any(item.faces) else (self._face,) * len(item.cards)
        if item.mention.text == "(" and self._peek(-2).means(Kind.STREET) and len(cards) > 1:
            faces = (None,) * len(cards)
        if cards[:2] == (UNKNOWN, UNKNOWN) and rules.faces[:2] == (Face.DOWN, Face.UP):
            cards, faces = cards[1:], faces[1:]  # "xx" is also how one hidden card is written.
        is_beside_a_name = (
            self._peek(-2).kind == "who" and self._peek().word not in (":", ".") and len(cards) == 1
        )
        if is_beside_a_name and item.mention.text == "(" and any(each.kind == "verb" for each in self._items):
            faces = (
                (None,)
                if rules.faces[:2] == (Face.DOWN, Face.DOWN) and self._peek().kind != "cards"
                else faces
            )
        last = (self._own_facts() or [Fact("", 0)])[-1]
        self._face, self._is_loose = None, self._is_loose or self._is_owner
        if who == BOARD:
            how = NEW * (
                self._place in ("turn", "river", "trump", "flop", *PLACES[:5]) and len(cards) in (1, 3)
            )
            if (
                self._place == "flop"
                and len(cards) in (2, 4)
                and not (doubt or self._noise or self._who)
                and "flop" in self._streets
            ):
                self._add(
                    "miscount", item, word=f"this makes {len(cards)} common cards, but there should be 3"
                )
                cards, how = (*cards, UNKNOWN)[:3], NEW
            self._add(
                "cards",
                item,
                BOARD,
                how | doubt,
                cards=cards,
                faces=(Face.UP,) * len(cards),
                word=self._place,
            )
            self._place_at, self._place, self._board_told = -1, "", self._board_told + len(cards)
            return
        if who == SEVERAL:
            who, doubt = ONE, DOUBTFUL
        if who == ONE and not self._who and verb in (*EXCHANGES, "get", "have"):
            who = self._sentence.speaker or (self._last or [ONE])[0]
        if (
            verb in ("keep", "discard")
            and last.kind == verb
            and self._noise
            and "with" in (self._peek(-2).word, self._peek(-3).word)
        ):
            verb = "get"
        if verb == "turn" and rules.has(Reveal):
            verb = "reveal"
        if verb in ("play", "give", "reveal", "keep") or (verb == "discard" and rules.has(Draw, Discard)):  # noqa: SIM102
            if verb != "play" or rules.has(Tricks):
                if last.kind == verb and verb in ("discard", "keep") and last.who == who:
                    cards = self.facts.pop().cards + cards
                self._add(verb, item, who, doubt * (verb != "play"), cards=cards)
                is_swapped = (
                    verb in ("discard", "keep")
                    and self._peek().word in ("for", "and")
                    and self._peek(1).word != "the"
                )
                self._verb = "get" if is_swapped else verb
                return
        is_new = verb in ("get", "draw", "hit") or (verb == "turn" and rules.is_no_peek)
        is_new &= not (self._peek(-2).word == "(" and self._peek(-3).kind == "who")
        is_new |= (
            rules.has(HitUntilFrozen)
            and len(cards) == 1
            and not (faces[0] or verb or self._is_showdown)
            and any(f.who == who and f.cards for f in self.facts[: self._start])
            and not any(
                each.word in ("hole", "under", "underneath", "hole cards", "hole card")
                for each in self._items
            )
        )
        is_later = (
            len(cards) == 1
            and any(fact.kind in ("street", "hit") for fact in self.facts)
            and not self._is_showdown
        )
        if is_new and rules.has(HitUntilFrozen) and last.kind != "hit" and (verb != "get" or is_later):
            self._add("hit", item, who, doubt)
        elif (
            is_new
            and rules.has(Draw)
            and last.who == who
            and last.kind == "draw"
            and len(cards) > (last.amount or 0) > 0
            and self._peek(-2).word == ":"
        ):
            is_new = False
        elif (
            is_new
            and rules.has(Draw)
            and (verb == "draw" or (last.who == who and last.kind in ("discard", "keep")))
        ):
            self._add("draw", item, who, doubt, amount=len(cards))
        if Face.DOWN in faces:
            is_closed = Face.UP in faces or any(self._peek(n).word in _LAST for n in range(3))
            last_marked = max(at for at, face in enumerate(faces) if face)
            faces = tuple(
                face
                or (
                    rules.faces[-1]
                    if is_closed and last_marked < at == len(faces) - 1 and rules.faces[-1] is Face.DOWN
                    else Face.UP
                )
                for at, face in enumerate(faces)
            )
        is_shown = (
            verb in ("show", "turn") and not is_new and (len(cards) > 1 or self._is_showdown)
        ) or self._is_showdown
        how = NEW * is_new | SHOWN * (is_shown and not is_new) | doubt
        if (
            last.kind == "cards"
            and last.who == who
            and last is self.facts[-1]
            and not (
                who == ONE
                and (self._is_owner or self._who_at > self._cards_at or self._peek(-1).kind == "who")
            )
            and not set(cards) & {*last.cards} - {UNKNOWN}
            and not (is_shown and last.how & NEW)
        ):
            faces = (*last.faces, *(faces if any(last.faces) or Face.DOWN in faces else [None] * len(cards)))
            self.facts[-1] = last._replace(cards=last.cards + cards, faces=faces)
            if (
                (drawn := self.facts[-2:][0]).kind == "draw"
                and drawn[1:4] == (last.line, who, len(last.cards))
                and is_new
            ):
                self.facts[-2] = drawn._replace(amount=len(last.cards + cards))
        else:
            is_he = who == ONE and (self._who == [ONE] or self._peek(-1).kind == "who")
            speaker = self._sentence.speaker if who == ONE and not is_he else ""
            word, near = "he" * is_he or "speaker" * bool(speaker), (speaker,) if speaker else self._named
            self._add("cards", item, who, how, cards=cards, faces=faces, word=word, near=near)
        self._noise, self._cards_at = 0, -2 if self._peek(-1).kind == "who" else self._at
        if is_gapped:
            self._likewise(item, [who])

    def _hand(self, item: Item) -> None:
        before = (
            self._peek(-2)
            if self._peek(-2).word not in ("a", "an", "the", "just", "only")
            else self._peek(-3)
        )
        is_led = before.kind in ("cards", "who", "owner", "hand", "aside") or before.word in (
            "have",
            "show",
            "for",
            "with",
            ",",
            "-",
            ":",
            "=",
        )
        if any(self._peek(-n).word in ("missed", "missing", "busted") for n in (2, 3)):
            return
        is_a_draw = self._peek().word in ("draw", "showing", "have", "on", "up", "wild", "are")
        last = self.facts[-1] if self.facts else Fact("", 0)
        is_shown = last.kind == "cards" and last.line == item.line and last.who not in (BOARD, SEVERAL)
        is_shown &= len(last.cards) > 1 and not last.how & (NEW | DOUBTFUL) and self._peek().word in STOPS
        is_next = self._at <= 2 and not self._who and last.group == self._group - 1
        is_made = (
            last.group == self._group and before.word in ("have", "for") and self._who in ([last.who], [ONE])
        )
        is_next &= self._peek().word != "and"
        if self._peek().word == "for" and self._peek(1).kind == "who" and self._peek(2).word in STOPS:
            self._at += 2
            self._add("hand", item, self._peek(-1).word, PROSE, word=item.word)
        elif is_shown and (is_next or is_made) and not is_a_draw:
            self._add("hand", item, last.who, PROSE * is_next, word=item.word)
        elif (len(self._who) == 1 and self._who[0][0] != "\0") or self._who[:1] == ["\0narrator"]:  # noqa: SIM102
            if (
                is_led
                and not self._noise
                and not is_a_draw
                and self._verb not in ("get", "keep", "discard", "draw")
            ):
                is_beside_cards = any(f.kind == "cards" and not f.how & DOUBTFUL for f in self._own_facts())
                self._add(
                    "hand",
                    item,
                    self._who[-1],
                    GUESSED * (not is_beside_cards),
                    word=item.word,
                )
                self._unused = None
        self._is_loose |= not self._who

    def _aside(self, item: Item) -> None:
        text, own = item.word, self._own_facts()
        named = read_hand_name(text)
        pot = re.fullmatch(r"pot:? (?:is |of )?([$€£]?[0-9]+(?:\.[0-9]{2})?)", text, re.IGNORECASE)
        if (
            item.means(Kind.VERB) is False
            and item.mention.means(Kind.VERB, "all-in")
            and own
            and own[-1].kind in SIZED
        ):
            self.facts[-1] = own[-1]._replace(how=own[-1].how | ALL_IN)
        elif pot:
            self._add("pot", item, amount=to_cents(pot[1]))
        elif own and own[-1].kind == "cards" and (extra := _extra_card(text, own[-1].cards)):
            self.facts[-1] = own[-1]._replace(
                cards=own[-1].cards + extra, faces=(*own[-1].faces, own[-1].faces[-1])
            )
        elif item.mention.means(Kind.FACE) and item.amount == 1:
            return
        elif (
            named
            and named[1] == len(text)
            and " " in text.strip() + " " * item.mention.means(Kind.HAND)
            and own
            and own[-1].kind in ("cards", "win")
            and own[-1].who != BOARD
        ):
            self._add("hand", item, own[-1].who, word=text)
        elif (own and own[-1].kind not in ("street", "win") and not self._is_loose) or len(self._items) == 1:
            self._add("comment", item, own[-1].who if own else None, word=text)
