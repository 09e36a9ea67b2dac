"""Runs of cards, with the words on how they lie."""

from collections.abc import Sequence

from wildhand._parts.steps import Face
from wildhand._records.items.card_signs import CardSigns
from wildhand._records.items.item import Item
from wildhand._records.items.neighbours import BEFORE_CARDS, CLOSERS, as_cards, as_ranks
from wildhand._records.mentions import Kind
from wildhand._records.sentences import is_a_player
from wildhand._records.spelt_cards import Spelt, rest_of_five

_LEAD_IN = ("the", ":", "-", "a", "an", "with", "another")
_FACE_MARKS = {"d": "down", "u": "up"}  # In brackets, after a card.
_JOINERS = frozenset({",", "wild", "and", "the", "-", "&", "+", "a", "an", "plus", ">", "bonus", "extra"})


class CardRuns(CardSigns):
    def _cards(self, at: int) -> int:
        if whole := self._opens_five_ranks(at) or self._ranks_of_a_board(at):
            unmarked = (None,) * len(whole[0])
            self._items.append(Item("cards", self._mentions[at], at, cards=whole[0], faces=unmarked))
            return whole[1]
        if not self._may_open_a_run(at):
            return 0
        cards, faces, step, end, marked = list[int](), list[Face | None](), at, at, 0
        while run := self._one_run(step, goes_on=bool(cards)):
            if cards and (self._sums_them_up(step) or self._is_anothers(at, step, run[2])):
                break
            cards += run[0]
            faces += [run[1]] * len(run[0])
            step = end = run[2]
            # In "down Js Qs, up 5s" each such word stands before its cards.
            is_before = (
                not marked and self._near(at - 1).means(Kind.FACE) and self._near(end + 1).means(Kind.FACE)
            )
            if not is_before and (lie := self._face_word(end)):
                # It covers the cards since the last such word.
                faces[marked:], marked = self._lying(at, step, lie[0], len(cards) - marked), len(cards)
                step = end = lie[1]
            elif self._near(end).text == "/" and not any(faces) and self._is_a_stroke(end):
                faces, marked, step = [Face.DOWN] * len(cards), len(cards), end + 1
            while step < end + 3 and (text := self._near(step).text).lower() in _JOINERS and text != "A":
                step += 1
            if self._near(step).line != self._near(end - 1).line and step == end:
                break
        if not cards:
            return 0
        if {*faces} == {None} and self._has_fives and (rest := rest_of_five(self._mentions, end, len(cards))):
            cards, faces, end = [*cards, *rest[0]], [None] * 5, rest[1]
        if cards[1:] == cards[:1] and self._near(at + 1).text in "(," and " of " in self._near(at + 2).text:
            cards, faces = cards[:1], faces[:1]  # As in "10c (ten of clubs)".
        self._items.append(Item("cards", self._mentions[at], at, cards=tuple(cards), faces=tuple(faces)))
        return end

    def _opens_five_ranks(self, at: int) -> Spelt | None:
        is_held = self._items and self._items[-1].kind == "verb" and self._items[-1].word in ("have", "show")
        return (
            rest_of_five(self._mentions, at, 0)
            if is_held and self._has_fives and self._suit is None
            else None
        )

    def _in_a_list(self, at: int) -> Spelt | None:
        return self._listed_ranks(at) if self._has_bare_ranks and self._may_open_a_run(at) else None

    def _lying(self, start: int, end: int, face: Face, count: int) -> list[Face | None]:
        """In "4c Js, 8d up" only the last card is up."""
        if self._near(end + 1).text.lower() in _FACE_MARKS:
            return [*[None] * (count - 1), face]
        commas = [mention.text == "," for mention in self._mentions[start:end]]
        is_set_off = face is Face.UP and count == 3 and commas == [False, False, True, False]
        return [Face.DOWN, Face.DOWN, face] if is_set_off else [face] * count

    def _is_anothers(self, start: int, at: int, end: int) -> bool:
        """As the last card is in "Al Kc, and the 5d for Bo"."""
        is_owned = bool(self._items) and self._items[-1].kind == "who"
        is_apart = any(mention.text in (",", "and") for mention in self._mentions[start:at])
        return is_owned and is_apart and self._goes_to_someone(end - 1)

    def _may_open_a_run(self, at: int) -> bool:
        senses, text = self._mentions[at].senses, self._mentions[at].text
        return (
            Kind.CARDS in senses
            or Kind.RANK in senses
            or text in CLOSERS
            or text[0].isdigit()
            or bool(self._spelt(at))
        )

    def _one_run(self, at: int, *, goes_on: bool) -> tuple[Sequence[int], Face | None, int] | None:
        """The cards of one mention or one pair of brackets, and where they end."""
        if down := self._down_cards(at):
            return down[0], Face.DOWN, down[1]
        if spelt := self._spelt(at):
            return spelt[0], None, spelt[1]
        is_plural = self._has_bare_ranks and not self._has_suits and self._rank_at(at, is_plural=True)
        if is_plural and (each := self._bare_rank(at)):
            return each, None, at + 1
        if listed := None if goes_on else self._in_a_list(at):
            return listed[0], None, listed[1]
        mention = self._near(at)
        if is_a_player(mention) and not (goes_on and len(mention.text) < 3 and not self._has_suits):
            return None
        cards, before = as_cards(mention), self._before(*_LEAD_IN)
        leaders = ("who", "owner", "verb") if cards else ("who", "owner", "aside")
        is_led = goes_on or bool(before and (before.kind in leaders or before.word in BEFORE_CARDS))
        if not (cards or self._has_suits):
            is_led |= before.means(Kind.FACE) if before else bool(as_ranks(self._near(at + 1)))
        if cards:
            return (
                (cards, None, at + 1) if self._is_cards(at, before, is_led=is_led, goes_on=goes_on) else None
            )
        if self._has_bare_ranks and (named := self._bare_rank(at)):
            return named, None, at + 1
        ranks = self._without_a_suit(at, goes_on=goes_on) if is_led else ()
        return (ranks, None, at + 1) if ranks else None

    def _face_word(self, at: int) -> tuple[Face, int] | None:
        """As in "Kc down", "Kc (down)" and "Kc, down.", and where it ends."""
        word, end = self._near(at), at + 1
        if word.text == "(" and self._near(at + 2).text == ")":
            word, end = self._near(at + 1), at + 3
        elif word.text == "," and self._near(at + 2).means(Kind.MARK):
            word, end = self._near(at + 1), at + 2
        face = word.senses.get(Kind.FACE) or (end == at + 3 and _FACE_MARKS.get(word.text.lower()))
        return (Face(str(face)), end) if face and "card" not in word.text else None

    def _sums_them_up(self, at: int) -> bool:
        """As the ranks do in "Kc Kd 9s, 9s full" and "K 4 > 4"."""
        is_a_hand = self._near(at + 1).text.lower() == "full" and self._near(at).text.endswith("s")
        is_a_total = self._near(at - 1).text == ">" and not self._has_suits
        return self._mentions[at].means(Kind.RANK) and (is_a_hand or is_a_total)

    def _is_a_stroke(self, at: int) -> bool:
        after = self._near(at + 1)
        return (
            bool(as_cards(after) or (as_ranks(after) and not self._has_suits))
            and sum(m.text == "/" for m in self._mentions) == 1
        )
