"""The pass over a sentence's mentions: asides, the names of hands, and single words."""

import re
from collections.abc import Sequence
from itertools import takewhile

from wildhand._core.cards import is_known
from wildhand._games.names import namings_in
from wildhand._records.figures import words_of
from wildhand._records.hand_names import read_hand_name
from wildhand._records.items.card_runs import CardRuns
from wildhand._records.items.item import Item
from wildhand._records.items.neighbours import BEFORE_SUMS, CLOSERS, Usage
from wildhand._records.items.people import People
from wildhand._records.mentions import Kind, Mention
from wildhand._records.sentences import Sentence, is_a_player

_MISTYPED = re.compile(
    r"(?:(?:10|[2-9TJQKA])[cdhs])*(?:10|[2-9])[abefgi-jl-oq-rt-wyz](?:(?:10|[2-9TJQKA])[cdhs])*|[TJQK][zqv]"
)
_HYPHENED = re.compile(r"(?:10|[2-9TJQKA])(?:-(?:10|[2-9TJQKA])){1,3}")
_ONLY_WORDS = frozenset({Kind.WORD, Kind.LINK, Kind.HEDGE, Kind.RULE})
_TALK = {Kind.WORD, Kind.VERB, Kind.HEDGE}
_NAMES_A_GAME = ("call", "calls", "called", "chose", "chooses", "picked", "picks", "named")
_OPENS_A_HAND = frozenset({Kind.HAND, Kind.RANK, Kind.NUMBER, Kind.SUIT})
_AFTER_A_CARD = re.compile(r" (?:kickers?|cards\b|of [cdhs]|showing|up\b)")


def read_items(sentence: Sentence, texts: dict[int, str], usage: Usage) -> list[Item]:
    return _Items(sentence, texts, usage).read()


def _tells_cards(inside: Sequence[Mention]) -> bool:
    """Whether words in brackets are part of the deal, as in "(Kc on the river)" and "(Al Kc, Bo 5d)"."""
    first = inside[0]
    if (
        sum(each.is_only(Kind.CARDS) for each in inside) > 1
        and len(first.text) > 3
        and first.means(Kind.CARDS)
    ):
        return True
    if not any(each.means(Kind.CARDS) and not each.means(Kind.WORD) for each in inside):
        return False
    words = [each.text.lower() for each in inside]
    is_more = any(
        word in ("last", "end", "river", "respectively", "order", "same order") or " of " in word
        for word in words
    )
    clause = takewhile(lambda each: each.text != ",", inside)
    is_more |= words[0] in ("over", "under") and all(each.means(Kind.CARDS) for each in inside[1:])
    if is_more and "wild" not in words and not any(each.means(Kind.HEDGE) for each in clause):
        return True
    is_told = any(is_a_player(each) or each.senses.keys() & {Kind.PRONOUN, Kind.FACE} for each in inside)
    return is_told and all(
        is_a_player(each)
        or each.means(Kind.CARDS)
        or each.means(Kind.VERB, "get", "have")
        or each.text == "'d"
        or _TALK.isdisjoint(each.senses)
        for each in inside
    )


class _Items(CardRuns, People):
    """Each reader takes a mention's place and returns the next one to read, or 0 if it does not apply."""

    def read(self) -> list[Item]:
        at = 0
        while at < len(self._mentions):
            mention = self._mentions[at]
            is_dealt = self._has_bare_ranks and self._rank_at(at, is_plural=True) and self._is_one_each(at)
            is_listed = self._opens_five_ranks(at) or self._in_a_list(at) or self._ranks_of_a_board(at)
            if self._spelt(at) or is_listed or is_dealt:
                at = self._cards(at) or self._word(at)
            elif _ONLY_WORDS.issuperset(mention.senses) and len(mention.text) > 5:
                at = self._word(at)
            else:
                at = (
                    self._person(at)
                    or self._bracket(at)
                    or self._hand(at)
                    or self._cards(at)
                    or self._word(at)
                )
        read = {item.at for item in self._items if item.kind != "word"}
        slips = (at for at in range(len(self._mentions)) if at not in read and self._is_a_slip(at))
        return [*self._items, *(Item("slip", self._mentions[at], at) for at in slips)]

    def _bracket(self, at: int) -> int:
        """Brackets that hold neither cards, a sum nor a word on how cards lie are an aside."""
        closer = CLOSERS.get(self._mentions[at].text)
        if not closer:
            return 0
        end = next(
            (n for n in range(at, len(self._mentions)) if self._mentions[n].text == closer),
            len(self._mentions),
        )
        inside = self._mentions[at + 1 : end]
        if not inside or self._down_cards(at):
            return 0
        first, last = inside[0], inside[-1]
        if len(inside) == 1 and first.means(Kind.SUM) and not is_a_player(first):
            return self._word(at + 1) + 1
        is_opened = not self._has_asides and any(each.means(Kind.CARDS) for each in inside)
        if is_opened or _tells_cards(inside) or (self._has_bare_ranks and self._tells_ranks(at + 1, end)):
            return 0
        stop = last.column - 1 + len(last.text) if last.line == first.line else None
        self._items.append(
            Item("aside", first, at + 1, self._texts[first.line][first.column - 1 : stop], len(inside))
        )
        return end + 1

    def _tells_ranks(self, start: int, end: int) -> bool:
        """As in "(Al a 3)" and "(with 5-2 in the hole)"."""
        rest = [self._mentions[at] for at in range(start, end) if self._rank_at(at) is None]
        return (
            0 < len(rest) < end - start
            and all(
                is_a_player(each)
                or each.senses.keys() & {Kind.PRONOUN, Kind.FACE}
                or each.means(Kind.VERB, "get", "have")
                or each.means(Kind.LINK, "owner", "and")
                or each.text in (",", "-", "a", "an", "with", "for", "to")
                for each in rest
            )
            and any(each.text.isalpha() for each in rest)
        )

    def _hand(self, at: int) -> int:
        if not self._may_open_a_hand(at):
            return 0
        mention = self._mentions[at]
        text, start = self._texts[mention.line], mention.column - 1
        named = read_hand_name(text[start : start + 80])
        if not named or not named[0]:
            return 0
        stop = start + named[1]
        if _AFTER_A_CARD.match(text, stop) or self._is_cards_or_a_sum(mention, text[start:stop]):
            return 0
        self._items.append(Item("hand", mention, at, text[start:stop]))
        end = at
        while (near := self._near(end)).line == mention.line and near.column <= stop:
            end += 1
        return end

    def _may_open_a_hand(self, at: int) -> bool:
        mention = self._mentions[at]
        if mention.text == "a" or (mention.text == "A" and self._follows_cards()):
            return False
        if mention.text == "2" and self._near(at + 1).text == "pair" and self._near(at + 2).text == "of":
            return False
        if mention.text == "set" and self._near(at + 1).means(Kind.LINK, "owner"):
            return False  # As in "set his aces aside".
        if mention.text == "=":
            return bool(self._items) and self._items[-1].kind in ("cards", "who", "aside")
        return not _OPENS_A_HAND.isdisjoint(mention.senses) or mention.text in ("nut", "total")

    def _is_cards_or_a_sum(self, first: Mention, name: str) -> bool:
        """As "9s", "Al K-7" and "bets 8 high" are, though each could name a hand."""
        before, is_cards = self._before("the", ":"), first.means(Kind.CARDS)
        if is_cards and not (" " in name and re.search(r"full|[a-z]{4}", name)):
            return True
        if (
            before
            and before.kind == "verb"
            and not before.mention.text.endswith("to see")
            and before.word in (*BEFORE_SUMS, "draw", "discard", "hit", "get")
        ):
            return is_cards or first.means(Kind.SUM)
        is_held = bool(before and (before.kind == "who" or before.word in ("have", "show")))
        is_whole = bool(before and before.word == "show" and _HYPHENED.fullmatch(name.partition("-")[2]))
        return not self._has_suits and is_held and (is_whole or bool(_HYPHENED.fullmatch(name)))

    def _follows_cards(self) -> bool:
        return (
            bool(self._items) and self._items[-1].kind == "cards" and not is_known(self._items[-1].cards[-1])
        )

    def _odd_cents(self, at: int) -> tuple[int, int] | None:
        """The end of "a dollar ninety" or "three dollars and five cents", and where it ends."""
        has_and = self._near(at + 1).text == "and"
        rest = self._near(at + 1 + has_and)
        cents = rest.senses.get(Kind.SUM)
        if not (re.search(r"(?:dollar|buck)s?$", self._mentions[at].text) and isinstance(cents, int)):
            return None
        is_spelt_out = re.search("dollars|one dollar", self._mentions[at].text)
        if has_and and cents < 100 and rest.text.endswith("cents") and is_spelt_out:
            return cents, at + 3
        is_spelt = rest.means(Kind.NUMBER) and rest.text[0].isalpha() and not has_and and cents >= 1000
        return (cents // 100, at + 2) if is_spelt else None

    def _spoken_number(self, at: int) -> tuple[int, int] | None:
        """As in "a hundred and ten", "two hundred" and "four seventy", in cents, and where it ends."""
        first, value = self._near(at), self._spelt_value(at)
        if value is None or not (
            first.text.lower() == "hundred" or (first.means(Kind.NUMBER) and value < 1000)
        ):
            return None
        end = at + 1 + (self._near(at + 1).text == "hundred")
        has_hundred = self._near(end - 1).text.lower() == "hundred"
        rest_at = end + (has_hundred and self._near(end).text == "and")
        rest, hundreds = self._spelt_value(rest_at) or 0, value if value >= 1000 else 100 * value
        if (
            rest < 10_000
            and rest >= (100 if has_hundred else 2000)
            and self._near(rest_at).text[-4:] != "ents"
        ):
            return hundreds + rest, rest_at + 1
        return (hundreds, end) if end > at + 1 else None

    def _spelt_value(self, at: int) -> int | None:
        value = self._near(at).senses.get(Kind.SUM)
        return value if isinstance(value, int) and self._near(at).text[0].isalpha() else None

    def _is_a_game(self, at: int) -> bool:
        mention = self._near(at)
        rest = self._texts[mention.line][mention.column - 1 :][:40] if mention.text[:1].isalnum() else ""
        return any(start == 0 for _, start, _ in namings_in(rest)) and not is_a_player(mention)

    def _word(self, at: int) -> int:
        mention = self._mentions[at]
        senses, text = mention.senses, mention.text
        amount = senses.get(Kind.SUM)
        if isinstance(amount, int) and (spoken := self._spoken_number(at)):
            words = words_of(self._mentions[at : spoken[1]])
            self._items.append(Item("sum", mention, at, words, spoken[0]))
            return spoken[1]
        if isinstance(amount, int) and (rest := self._odd_cents(at)):
            self._items.append(Item("sum", mention, at, text.lower(), amount + rest[0]))
            return rest[1]
        if text.lower() in _NAMES_A_GAME and self._is_a_game(at + 1):
            item = Item("word", mention._replace(senses={Kind.POSITION: "dealer"}), at, "dealt")
        elif isinstance(amount, int):
            item = Item("sum", mention, at, text.lower(), amount)
        elif Kind.VERB in senses:
            item = Item("verb", mention, at, str(senses[Kind.VERB]))
        else:
            item = Item(
                "mistyped" if _MISTYPED.fullmatch(text) or self._is_a_slip(at) else "word",
                mention,
                at,
                text.lower(),
            )
        self._items.append(item)
        return at + 1
