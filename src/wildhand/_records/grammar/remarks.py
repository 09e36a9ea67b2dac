"""What hands are called, and the asides beside them."""

import re

from wildhand._core.cards import RANK_ONLY
from wildhand._core.money import to_cents
from wildhand._records.grammar.cursor import SIZED, STOPS
from wildhand._records.grammar.holdings import Holdings
from wildhand._records.hand_names import read_hand_name
from wildhand._records.items import Item
from wildhand._records.mentions import Kind
from wildhand._records.record import ALL_IN, BOARD, DOUBTFUL, GUESSED, NEW, ONE, PROSE, SEVERAL
from wildhand._records.roster import NARRATOR
from wildhand._records.scan import scan

_BEFORE_A_HAND = ("have", "show", "for", "with", ",", "-", ":", "=")
_POT = re.compile(r"pot:? (?:is |of )?([$€£]?[0-9]+(?:\.[0-9]{2})?)", re.IGNORECASE)


def _extra_card(words: str, held: tuple[int, ...]) -> tuple[int, ...]:
    """The card in an aside such as "extra card: Jh"."""
    cards = (
        [m.senses[Kind.CARDS] for m in scan(words) if m.means(Kind.CARDS)]
        if re.match(r"extra|bonus|plus |\+", words)
        else []
    )
    return cards[0] if len(cards) == 1 and isinstance(cards[0], tuple) and cards[0][0] not in held else ()


def _is_a_hand_name(aside: Item) -> bool:
    named = read_hand_name(aside.word)
    is_whole = named is not None and named[1] == len(aside.word)
    return is_whole and (" " in aside.word.strip() or aside.mention.means(Kind.HAND))


class Remarks(Holdings):
    def _hand(self, item: Item) -> None:
        is_a_stage = self._is_at(0, ",") and self._is_at(1, "then") and self._peek(2).kind == "hand"
        if is_a_stage or any(self._is_at(step, "missed", "missing", "busted") for step in (-2, -3)):
            return
        before = self._peek(-3 if self._is_at(-2, "a", "an", "the", "just", "only") else -2)
        if ranks := self._ranks_of_a_whole_hand(item, before):
            self._cards(item._replace(kind="cards", cards=ranks, faces=(None,) * len(ranks)))
        elif self._is_name_after("for") and self._is_at(2, *STOPS) and not self._is_at(3, "who"):
            self._at += 2
            self._add("hand", item, self._peek(-1).word, PROSE, word=item.word)
        elif (how := self._how_it_names_the_cards(item, before)) is not None:
            self._add("hand", item, self.facts[-1].who, how, word=item.word)
        elif self._is_the_subjects_hand(before):
            is_beside_cards = any(f.kind == "cards" and not f.how & DOUBTFUL for f in self._own_facts())
            self._add("hand", item, self._who[-1], 0 if is_beside_cards else GUESSED, word=item.word)
            self._unused = None
        self._is_loose |= not self._who

    def _ranks_of_a_whole_hand(self, item: Item, before: Item) -> tuple[int, ...]:
        """As in "Al shows K-K-9-9-8" and "Bo had king-seven", where those are as many as a player holds."""
        is_held = before.kind in ("who", "owner") or before.word in ("have", "show", ":", "with")
        if not (is_held and self._who and "-" in item.word) or self._who[-1] in (ONE, *self._earlier.suited):
            return ()
        ranks = [mention.senses.get(Kind.RANK) for mention in scan(item.word.replace("-", " "))]
        cards = tuple(RANK_ONLY + rank for rank in ranks if isinstance(rank, int))
        return cards if len(cards) == len(ranks) == len(self._rules.faces) else ()

    def _how_it_names_the_cards(self, item: Item, before: Item) -> int | None:
        """How the hand is told, if it is the name of the cards just shown."""
        if not (
            self.facts and (self._is_at(0, *STOPS) or (self._is_at(0, "with") and self._is_at(1, "the")))
        ):
            return None
        last = self.facts[-1]
        is_shown = last.kind == "cards" and len(last.cards) > 1 and not last.how & (NEW | DOUBTFUL)
        if not is_shown or last.line != item.line or last.who in (BOARD, SEVERAL):
            return None
        is_listed = self._is_at(0, "and") or (self._is_at(0, ",") and self._peek(1).kind in ("who", "hand"))
        is_listed |= any(each.means(Kind.CLAIM, "beat") or each.kind == "sum" for each in self._items)
        if (
            last.group == self._group - 1
            and self._at <= 2
            and not (self._who or is_listed or self._is_at(-2, "against", "vs"))
        ):
            return PROSE  # As in "Al shows Kc Kd. Two pair."
        if (
            last.who == ONE
            and before.word in (",", "-", "=", ":")
            and last.group == self._group
            and not self._noise
        ):
            return PROSE
        is_made = last.group == self._group and before.word in ("have", "for") and self._noise < 3
        return 0 if is_made and self._who in ([last.who], [ONE]) else None

    def _is_the_subjects_hand(self, before: Item) -> bool:
        is_named = (len(self._who) == 1 and self._who[0][0] != "\0") or self._who[:1] == [NARRATOR]
        is_led = before.kind in ("cards", "who", "owner", "hand", "aside") or before.word in _BEFORE_A_HAND
        is_a_draw = self._is_at(0, "draw", "showing", "have", "on", "up", "wild", "are")
        is_a_draw |= self._is_at(0, "was", "were") and not self._is_at(1, "best", "enough", "the")
        is_a_draw |= self._is_at(0, "with") and self._is_at(1, "one", "no")
        is_changing = self._verb in ("get", "keep", "discard", "draw")
        return is_named and is_led and not (self._noise or is_a_draw or is_changing)

    def _aside(self, item: Item) -> None:
        text, last = item.word, self._last_own()
        if item.mention.means(Kind.VERB, "all-in") and last.kind in SIZED:
            self._mark_last(ALL_IN)
        elif pot := _POT.fullmatch(text):
            self._add("pot", item, amount=to_cents(pot[1]))
        elif last.kind == "cards" and (extra := _extra_card(text, last.cards)):
            self.facts[-1] = last._replace(cards=last.cards + extra, faces=(*last.faces, last.faces[-1]))
        elif item.mention.means(Kind.FACE) and item.amount == 1:
            return
        elif last.kind in ("cards", "win") and last.who != BOARD and _is_a_hand_name(item):
            self._add("hand", item, last.who, word=text)
        elif (last.kind not in ("", "street", "win") and last.who != ONE and not self._is_loose) or len(
            self._items
        ) == 1:
            self._add("comment", item, last.who, word=text)
