"""A sentence's mentions with their meanings narrowed by their neighbours, and runs of cards made one."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wildhand._core.cards import RANK_ONLY, RANKS, UNKNOWN, is_known
from wildhand._games.names import namings_in
from wildhand._parts.steps import Face
from wildhand._records.hand_names import read_hand_name
from wildhand._records.mentions import Kind, Mention
from wildhand._records.record import ONE, SEVERAL
from wildhand._records.roster import NARRATOR
from wildhand._records.sentences import Sentence, is_a_player
from wildhand._records.spelt_cards import in_suit, spelt_cards, suit_of_all

NOBODY = "\0nobody"
_PEOPLE = {"narrator": NARRATOR, "one": ONE, "several": SEVERAL, "nobody": NOBODY}
_OWNERS = {"my": NARRATOR, "your": NARRATOR, "his": ONE, "her": ONE, "hers": ONE, "mine": NARRATOR}
_BEFORE_SUMS = frozenset(
    {"bet", "call", "raise", "raise-to", "complete", "bring-in", "put", "pay", "post", "burn"}
)
_BEFORE_CARDS = frozenset({"get", "hit", "turn", "have", "show", "discard", "draw", "keep", "play"})
_JOINERS = frozenset({",", "wild", "and", "the", "-", "&", "+", "a", "an", "plus", ">", "bonus", "extra"})
_RANKS_ALONE = re.compile(r"(?:10|[2-9TJQKA]){1,7}", re.IGNORECASE)
_MISTYPED = re.compile(
    r"(?:(?:10|[2-9TJQKA])[cdhs])*(?:10|[2-9])[abefgi-jl-oq-rt-wyz](?:(?:10|[2-9TJQKA])[cdhs])*|[TJQK][zqv]"
)
_HYPHENED = re.compile(r"(?:10|[2-9TJQKA])(?:-(?:10|[2-9TJQKA])){1,3}")
_ONLY_WORDS = frozenset({Kind.WORD, Kind.LINK, Kind.HEDGE, Kind.RULE})
_TALK = {Kind.WORD, Kind.VERB, Kind.HEDGE}
_NAMES_A_GAME = ("call", "calls", "called", "chose", "chooses", "picked", "picks", "named")
_CLOSERS = {"(": ")", "[": "]"}


class Item(NamedTuple):
    """`kind` is "who", "owner", "verb", "cards", "sum", "hand", "aside", "mistyped" or "word"."""

    kind: str
    mention: Mention  # Its first.
    at: int
    word: str = ""  # The player, the verb, or the text.
    amount: int = 0
    cards: tuple[int, ...] = ()
    faces: tuple[Face | None, ...] = ()

    @property
    def line(self) -> int:
        return self.mention.line

    def means(self, kind: Kind, *values: str | int) -> bool:
        return self.kind not in ("who", "cards", "aside") and self.mention.means(kind, *values)


def read_items(sentence: Sentence, texts: dict[int, str], *, has_suits: bool) -> list[Item]:
    return _Items(sentence, texts, has_suits).read()


class _Items:
    def __init__(self, sentence: Sentence, texts: dict[int, str], has_suits: bool) -> None:
        self._mentions, self._speaker, self._listener = sentence.mentions, sentence.speaker, sentence.listener
        self._texts, self._has_suits = texts, has_suits
        self._items: list[Item] = []
        self._suit = suit_of_all(self._mentions) if " all " in sentence.text else None

    def read(self) -> list[Item]:
        at = 0
        while at < len(self._mentions):
            mention = self._mentions[at]
            if self._spelt(at):
                at = self._cards(at)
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
        return self._items

    def _spelt(self, at: int) -> tuple[tuple[int, ...], int] | None:
        mention = self._near(at)
        if self._suit is not None and (card := in_suit(self._mentions, at, self._suit)):
            return card
        if not (Kind.RANK in mention.senses or mention.text.lower() in ("both", "pocket", "red", "black")):
            return None
        before = self._before("another", "only", "just")
        is_a_count = (
            before and before.word in (*_BEFORE_SUMS, "draw", "discard") and mention.means(Kind.NUMBER)
        )
        return None if is_a_count else spelt_cards(self._mentions, at)

    def _near(self, at: int) -> Mention:
        return self._mentions[at] if 0 <= at < len(self._mentions) else Mention(0, 0, "", {Kind.MARK: ""})

    def _before(self, *skipping: str) -> Item | None:
        return next((item for item in reversed(self._items) if item.word not in skipping), None)

    def _person(self, at: int) -> int:
        mention, after = self._mentions[at], self._near(at + 1)
        text = mention.text.lower()
        if is_a_player(mention):
            # A name such as "A" or "1" is a name only where one could stand.
            before = self._items[-1] if self._items else None
            is_free = before is None or before.word in (*",.:;", "and", "then") or len(mention.senses) == 1
            is_used = (
                not after.senses.keys() <= {Kind.WORD, Kind.NAME, Kind.SUM, Kind.NUMBER}
                or (text.isalpha() and len(text) > 1)
                or after.text in ":([{,"
            )
            if (
                len(text) < 3
                and not mention.senses.keys() <= {Kind.NAME, Kind.WORD}
                and not (is_free and is_used)
            ):
                return 0
            who = str(mention.senses[Kind.NAME])
        elif (
            text in ("blinds", "each")
            and after.means(Kind.VERB)
            and (text == "blinds" or self._near(at - 1).text in ("", ":"))
        ):
            who = SEVERAL
        elif (
            text == "all" and after.senses.keys() <= {Kind.WORD, Kind.FACE, Kind.RULE} and not self._acts(at)
        ):
            return 0
        elif mention.means(Kind.PRONOUN) or text in _OWNERS:
            who = _OWNERS.get(text) or _PEOPLE[str(mention.senses[Kind.PRONOUN])]
            if who == NARRATOR and self._speaker and text != "hero":
                acts = (
                    after.means(Kind.VERB, "check", "bet", "call", "raise", "fold", "bring-in")
                    or after.text in ("and", ",")
                    or after.is_only(Kind.CARDS)
                )
                who = (acts and self._listener) or ONE if text.startswith("you") else self._speaker
        else:
            return 0
        owns = after.text.lower() == "'s" and not after.means(Kind.VERB)
        if text == "her" and (
            after.text in (*",.;:!)", "", "and")
            or after.text == "the"
            or (self._near(at - 1).text in ("for", "to") and self._near(at - 2).means(Kind.CARDS))
        ):
            self._items.append(Item("who", mention, at, who))
            return at + 1
        if owns and self._near(at + 2).text in ("on", "in", "dealing", "got"):
            self._items.append(Item("who", mention, at, who))
            return at + 2
        self._items.append(Item("owner" if owns or text in _OWNERS else "who", mention, at, who))
        return at + 1 + owns

    def _acts(self, at: int) -> bool:
        return any(self._near(at + step).means(Kind.VERB) for step in (1, 2))

    def _goes_to_someone(self, at: int) -> bool:
        taker = self._near(at + 2)
        return self._near(at + 1).text in ("to", "for") and (is_a_player(taker) or taker.means(Kind.PRONOUN))

    def _is_a_plural(self, at: int) -> bool:
        """Whether "9s" is the nines."""
        near = [self._near(at + step).text.lower() for step in range(-2, 6)]
        return (
            self._near(at - 1).means(Kind.NUMBER)
            or self._near(at - 1).means(Kind.HAND)
            or near[1] in ("of", "over", "pocket", "rolled", "both")
            or near[3] in ("are", "were", "full", "over", "up" * (near[1] != "the"))
            or ("wild" in near[3:] and near[1] not in ("a", "the"))
            or (near[3] == "and" and self._near(at + 2).means(Kind.RANK))
            or (near[1] == "and" and self._near(at - 2).means(Kind.RANK))
        )

    def _bracket(self, at: int) -> int:
        """Brackets that hold neither cards, a sum nor a word on how cards lie are an aside."""
        closer = _CLOSERS.get(self._mentions[at].text)
        if not closer:
            return 0
        end = next((n for n in range(at, len(self._mentions)) if self._mentions[n].text == closer), 0)
        inside = self._mentions[at + 1 : end or None]
        if not inside or self._down_cards(at):
            return 0
        first, last = inside[0], inside[-1]
        if len(inside) == 1 and first.means(Kind.SUM) and not is_a_player(first):
            return self._word(at + 1) + 1
        if (
            sum(mention.is_only(Kind.CARDS) for mention in inside) > 1
            and len(first.text) > 3
            and first.means(Kind.CARDS)
        ):
            return 0
        has_cards = any(each.means(Kind.CARDS) and not each.means(Kind.WORD) for each in inside)
        is_told = any(is_a_player(each) or each.senses.keys() & {Kind.PRONOUN, Kind.FACE} for each in inside)
        words = {each.text.lower() for each in inside}
        is_more = bool(words & {"last", "river", "respectively", "order"}) or any(
            " of " in word for word in words
        )
        if (
            has_cards
            and is_more
            and not any(each.means(Kind.HEDGE) or each.text == "wild" for each in inside)
        ):
            return 0
        if (
            has_cards
            and is_told
            and all(
                each.means(Kind.CARDS) or not each.senses.keys() & _TALK
                for each in inside
                if not is_a_player(each)
            )
        ):
            return 0
        text = self._texts[first.line][
            first.column - 1 : last.column - 1 + len(last.text) if last.line == first.line else None
        ]
        self._items.append(Item("aside", first, at + 1, text, len(inside)))
        return (end or len(self._mentions)) + 1

    def _down_cards(self, at: int) -> tuple[list[int], int] | None:
        closer, cards = _CLOSERS.get(self._near(at).text), list[int]()
        before = self._items[-1] if self._items else None
        for end in range(at + 1, min(at + 60, len(self._mentions))) if closer else ():
            mention = self._mentions[end]
            if mention.text == closer:
                is_a_sum = (
                    end == at + 2
                    and self._near(at + 1).means(Kind.SUM)
                    and before
                    and (before.kind == "verb" or before.means(Kind.CLAIM))
                )
                is_a_low = len(cards) == 5 and not any(map(is_known, cards)) and UNKNOWN not in cards
                if self._has_suits and (
                    is_a_low or (end == at + 2 and self._near(at + 1).means(Kind.NUMBER))
                ):
                    return None
                return (
                    (cards, end + 1)
                    if cards and not (is_a_sum and before and before.word not in _BEFORE_CARDS)
                    else None
                )
            if mention.text.lower() == "x/x":
                cards += [UNKNOWN] * 2
            elif found := _as_cards(mention) or _as_ranks(mention):
                cards += found
            elif mention.text not in ",-/?":
                return None
        return None

    def _hand(self, at: int) -> int:
        mention = self._mentions[at]
        senses = mention.senses
        if not (
            Kind.HAND in senses
            or Kind.RANK in senses
            or Kind.NUMBER in senses
            or Kind.SUIT in senses
            or mention.text in ("nut", "total")
            or (
                mention.text == "="
                and bool(self._items)
                and self._items[-1].kind in ("cards", "who", "aside")
            )
        ):
            return 0
        if mention.text == "2" and [self._near(at + step).text for step in (1, 2)] == ["pair", "of"]:
            return 0
        text = self._texts[mention.line]
        named = read_hand_name(text[mention.column - 1 : mention.column + 79])
        if (
            not named
            or not named[0]
            or mention.text == "a"
            or (mention.text == "A" and self._follows_cards())
        ):
            return 0
        name = text[mention.column - 1 : mention.column - 1 + named[1]]
        before = self._before("the", ":")
        is_short = " " not in name and Kind.CARDS in senses
        is_told = (
            before
            and before.kind == "verb"
            and before.word in (*_BEFORE_SUMS, "draw", "discard", "hit", "get")
        )
        if (
            is_short
            or (not self._has_suits and before and before.kind == "who" and _HYPHENED.fullmatch(name))
            or re.match(r" (?:kickers?|of [cdhs]|showing|up\b)", text[mention.column - 1 + named[1] :])
            or (is_told and (Kind.SUM in senses or Kind.CARDS in senses))
            or (Kind.CARDS in senses and not re.search(r"full|[a-z]{4}", name))
        ):
            return 0
        self._items.append(Item("hand", mention, at, name))
        end = at
        while (near := self._near(end)).line == mention.line and near.column < mention.column + named[1]:
            end += 1
        return end

    def _follows_cards(self) -> bool:
        return (
            bool(self._items) and self._items[-1].kind == "cards" and not is_known(self._items[-1].cards[-1])
        )

    def _one_run(self, at: int, *, goes_on: bool) -> tuple[Sequence[int], Face | None, int] | None:
        """The cards of one mention or one pair of brackets, and where they end."""
        if down := self._down_cards(at):
            return down[0], Face.DOWN, down[1]
        if spelt := self._spelt(at):
            return spelt[0], None, spelt[1]
        mention, after = self._near(at), self._near(at + 1)
        if is_a_player(mention) and not (goes_on and len(mention.text) < 3 and not self._has_suits):
            return None
        cards, before = _as_cards(mention), self._before("the", ":", "-", "a", "an", "with")
        is_led = goes_on or bool(
            before
            and (
                before.kind in ("who", "owner")
                or before.word in _BEFORE_CARDS
                or (cards and before.kind == "verb")
            )
        )
        if not cards:
            return self._without_a_suit(at, is_led=is_led, goes_on=goes_on)
        has_company = goes_on or (
            after.text == ","
            and not mention.means(Kind.SUM)
            and not mention.means(Kind.WORD)
            and self._near(at + 2).is_only(Kind.CARDS)
        )
        has_company |= after.means(Kind.CARDS) or bool(self._down_cards(at + 1))
        verb = self._before("to", "for", "it", "by", "another", "up", "in")
        if (
            mention.means(Kind.SUM)
            and not has_company
            and verb
            and verb.kind == "verb"
            and verb.word in _BEFORE_SUMS
            and verb.mention.text.lower() not in ("lead", "leads", "led")
        ):
            return None
        ends = (
            after.means(Kind.MARK)
            or after.means(Kind.FACE)
            or (after.means(Kind.VERB) and (mention.text != "as" or self._near(at - 1).means(Kind.CARDS)))
            or (after.text in ("and", "for", "to") and mention.text != "as")
        )
        if mention.means(Kind.VERB):
            is_sure = has_company and not (self._near(at + 1).text == "," and not goes_on)
        elif len(mention.text) > 5 and mention.means(Kind.WORD) and is_known(cards[0]):
            # "3 spades" may be a count.
            is_sure = (
                goes_on or "-" in mention.text or any(self._near(at + n).means(Kind.CARDS) for n in (1, 2))
            )
            is_sure |= (
                not (mention.text[0].isdigit() or mention.text[0] == "a") or self._near(at - 1).text == "the"
            )
        elif mention.means(Kind.WORD) and is_known(cards[0]):
            has_company = after.means(Kind.CARDS) or bool(self._down_cards(at + 1))
            is_led |= self._near(at - 1).text.lower() == "the" or bool(before and before.means(Kind.STREET))
            is_led |= mention.text.isupper() and not self._texts[mention.line].isupper()
            is_led |= mention.text.istitle() and (self._goes_to_someone(at) or (at > 0 and self._has_suits))
            is_sure = (
                has_company and (is_led or not mention.text.islower() or not after.means(Kind.RANK))
            ) or (is_led and (ends or mention.text[0].isupper()))
        elif mention.means(Kind.WORD):
            is_sure = (
                is_led
                and not (goes_on and self._has_suits and self._near(at - 1).text == ",")
                and mention.text[:2].isupper()
            )
        elif mention.means(Kind.RANK):  # "9s" may be the nines.
            is_sure = has_company or after.text.lower() not in ("are", "were", "wild", "full")
            is_sure &= self._near(at - 1).text != "both" or has_company
            is_sure &= (
                has_company
                or is_led
                or bool(
                    before
                    and before.kind == "sum"
                    and self._items[-2:-1]
                    and self._items[-2].means(Kind.STREET)
                )
                or self._near(at - 1).text.lower()
                in ("the", ":", "-", "=", "", "card", "bonus card", "extra card")
                or (after.means(Kind.FACE) and self._near(at - 1).text != "both")
                or bool(before and before.means(Kind.STREET))
                or (at > 0 and self._has_suits and not self._is_a_plural(at))
            )
        else:
            is_sure = True
        return (cards, None, at + 1) if is_sure else None

    def _without_a_suit(
        self, at: int, *, is_led: bool, goes_on: bool
    ) -> tuple[Sequence[int], None, int] | None:
        mention, before = self._near(at), self._before(":", "a", "an")
        ranks_alone, rank = _as_ranks(mention), mention.senses.get(Kind.RANK)
        is_one = self._near(at - 1).text.lower() in ("a", "an") and not mention.text.lower().endswith("s")
        is_in_a_run = (
            goes_on and self._near(at - 1).text.isalnum() and not self._near(at + 1).means(Kind.RANK)
        ) or (
            ((before and before.word in _BEFORE_CARDS) or (before and before.kind == "who"))
            and self._near(at + 1).means(Kind.RANK)
        )
        if (
            isinstance(rank, int)
            and is_led
            and not self._has_suits
            and mention.text != "a"
            and (
                is_one
                or (
                    is_in_a_run
                    and not mention.text.lower().endswith("s")
                    and mention.text.isalpha()
                    and len(mention.text) > 2
                )
            )
        ):
            return (RANK_ONLY + rank,), None, at + 1
        if (
            not (ranks_alone and is_led)
            or mention.text == "a"
            or self._near(at + 1).text.lower() in ("cards", "card")
        ):
            return None
        after = self._near(at + 1)
        if mention.text == "A" and self._has_suits and after.means(Kind.CARDS):
            return None
        if goes_on:
            named = read_hand_name(self._texts[mention.line][mention.column - 1 : mention.column + 40])
            is_sure = not self._has_suits and not (
                named
                and named[0]
                and self._near(at + 2).text != "of"
                and mention.text != "A"
                and after.text.isalpha()
                and len(after.text) > 1
            )
        elif before and before.kind == "verb":
            is_sure = not mention.text.isdigit() or (
                not self._has_suits and before.word not in ("draw", "discard", "have")
            )
        else:
            is_listed = after.text == "-" or not any(each.means(Kind.VERB) for each in self._mentions)
            is_listed &= sum(bool(_as_ranks(each)) for each in self._mentions) > 2
            is_sure = not self._has_suits and (
                not mention.text.isdigit() or bool(_as_ranks(after)) or is_listed
            )
        return (ranks_alone, None, at + 1) if is_sure and after.text != "'s" else None

    def _cards(self, at: int) -> int:
        cards, faces, end, marked = list[int](), list[Face | None](), at, 0
        step, first = at, self._mentions[at]
        if not (
            Kind.CARDS in first.senses
            or Kind.RANK in first.senses
            or first.text in _CLOSERS
            or first.text[0].isdigit()
            or self._spelt(at)
        ):
            return 0
        while run := self._one_run(step, goes_on=bool(cards)):
            if cards and self._mentions[step].means(Kind.RANK) and self._starts_a_hand(step):
                break
            cards += run[0]
            faces += [run[1]] * len(run[0])
            step = end = run[2]
            # A word on how they lie covers the cards since the last such word.
            is_bracketed = self._near(end).text == "(" and self._near(end + 2).text == ")"
            skip = is_bracketed or (self._near(end).text == "," and self._near(end + 2).means(Kind.MARK))
            face = self._near(end + skip).senses.get(Kind.FACE)
            # In "down Js Qs, up 5s" each such word stands before its cards.
            is_before = (
                self._near(at - 1).means(Kind.FACE) and self._near(end + 1).means(Kind.FACE) and not marked
            )
            if face and "card" not in self._near(end + skip).text and not is_before:
                faces[marked:], marked = [Face(str(face))] * (len(cards) - marked), len(cards)
                step = end = end + 1 + skip + is_bracketed
            elif self._near(end).text == "/" and not any(faces) and self._is_a_stroke(end):
                faces, marked, step = [Face.DOWN] * len(cards), len(cards), end + 1
            while (
                self._near(step).text.lower() in _JOINERS and step < end + 3 and self._near(step).text != "A"
            ):
                step += 1
            if self._near(step).line != self._near(end - 1).line and step == end:
                break
        if not cards:
            return 0
        self._items.append(Item("cards", self._mentions[at], at, cards=tuple(cards), faces=tuple(faces)))
        return end

    def _starts_a_hand(self, at: int) -> bool:
        return self._near(at + 1).text.lower() == "full" and self._near(at + 2).text.lower() == "of"

    def _is_a_stroke(self, at: int) -> bool:
        return bool(_as_cards(self._near(at + 1))) and sum(m.text == "/" for m in self._mentions) == 1

    def _odd_cents(self, at: int) -> tuple[int, int] | None:
        """The end of "a dollar ninety" or "three dollars and five cents", and where it ends."""
        has_and = self._near(at + 1).text == "and"
        rest = self._near(at + 1 + has_and)
        cents = rest.senses.get(Kind.SUM)
        if not (re.search(r"(?:dollar|buck)s?$", self._mentions[at].text) and isinstance(cents, int)):
            return None
        if has_and and cents < 100 and rest.text.endswith("cents") and "dollars" in self._mentions[at].text:
            return cents, at + 3
        is_spelt = rest.means(Kind.NUMBER) and rest.text[0].isalpha() and not has_and and cents >= 1000
        return (cents // 100, at + 2) if is_spelt else None

    def _is_a_game(self, at: int) -> bool:
        mention = self._near(at)
        rest = self._texts[mention.line][mention.column - 1 :][:40] if mention.text[:1].isalnum() else ""
        return any(start == 0 for _, start, _ in namings_in(rest)) and not is_a_player(mention)

    def _word(self, at: int) -> int:
        mention = self._mentions[at]
        senses, text = mention.senses, mention.text
        amount = senses.get(Kind.SUM)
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
            item = Item("mistyped" if _MISTYPED.fullmatch(text) else "word", mention, at, text.lower())
        self._items.append(item)
        return at + 1


def _as_cards(mention: Mention) -> tuple[int, ...]:
    cards = mention.senses.get(Kind.CARDS)
    return cards if isinstance(cards, tuple) else ()


def _as_ranks(mention: Mention) -> tuple[int, ...]:
    if not _RANKS_ALONE.fullmatch(mention.text) or (
        mention.text.isdigit() and mention.text not in ("10", *"23456789")
    ):
        return ()
    return tuple(RANK_ONLY + RANKS.index(rank) for rank in mention.text.upper().replace("10", "T"))
