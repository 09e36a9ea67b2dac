"""Whether a mention that could be cards is: "5c" may be a nickel, "as" a word and "9s" the nines."""

from wildhand._core.cards import RANK_ONLY, is_known
from wildhand._records.hand_names import read_hand_name
from wildhand._records.items.bare_ranks import BareRanks
from wildhand._records.items.item import Item
from wildhand._records.items.neighbours import BEFORE_CARDS, BEFORE_SUMS, as_cards, as_ranks
from wildhand._records.mentions import Kind

_CENTS = ("25c", "50c")  # As in "5c-50c".
_BEFORE_A_CARD = ("the", ":", "-", "=", "", "card", "bonus card", "extra card")


class CardSigns(BareRanks):
    """`goes_on` says that cards come just before, and `is_led` that cards are to be expected."""

    def _is_cards(self, at: int, before: Item | None, *, is_led: bool, goes_on: bool) -> bool:
        mention, after = self._near(at), self._near(at + 1)
        is_listed = after.text == "," and self._near(at + 2).is_only(Kind.CARDS)
        is_listed = is_listed and not (mention.means(Kind.SUM) or mention.means(Kind.WORD))
        has_company = goes_on or is_listed or self._has_cards_next(at)
        is_led = is_led or bool(before and before.means(Kind.STREET) and not self._is_a_blank(at))
        if mention.means(Kind.SUM) and not has_company and self._follows_a_wager():
            return False
        if mention.means(Kind.SUM) and self._near(at + 1 + (after.text in ("-", "/", "to"))).text in _CENTS:
            return False
        if mention.means(Kind.VERB):
            return has_company and (goes_on or after.text != ",")
        if self._is_a_blank(at):
            is_after_a_list = goes_on and self._has_suits and self._near(at - 1).text == ","
            return is_led and not is_after_a_list and mention.text[:2].isupper()
        if mention.means(Kind.WORD) and len(mention.text) > 5:
            return goes_on or self._is_no_count(at)
        if mention.means(Kind.WORD):
            return self._is_no_word(at, is_led=is_led)
        if mention.means(Kind.RANK):
            return has_company or self._is_no_rank(at, before, is_led=is_led)
        return True

    def _is_a_blank(self, at: int) -> bool:
        """A word whose first card is not known, such as "xx"."""
        mention = self._near(at)
        return mention.means(Kind.WORD) and not is_known(as_cards(mention)[0])

    def _has_cards_next(self, at: int) -> bool:
        return self._near(at + 1).means(Kind.CARDS) or bool(self._down_cards(at + 1))

    def _follows_a_wager(self) -> bool:
        verb = self._before("to", "for", "it", "by", "another", "up", "in")
        if not verb or verb.kind != "verb" or verb.word not in BEFORE_SUMS:
            return False
        return verb is not self._items[-1] or verb.mention.text.lower() not in ("lead", "leads", "led")

    def _is_no_count(self, at: int) -> bool:
        """As "3 spades" may be."""
        text = self._near(at).text
        return (
            "-" in text
            or not (text[0].isdigit() or text[0] == "a")
            or self._near(at - 1).text in ("the", ":")
            or (self._near(at - 1).text == "," and self._near(at + 1).text == "." and at < 3)
            or any(self._near(at + step).means(Kind.CARDS) for step in (1, 2))
        )

    def _is_no_word(self, at: int, *, is_led: bool) -> bool:
        """As "as", "Ah" and "ad" may be."""
        mention, text = self._near(at), self._near(at).text
        is_led = (
            is_led
            or self._near(at - 1).text.lower() == "the"
            or (text.isupper() and not self._texts[mention.line].isupper())
            or (text.istitle() and (self._goes_to_someone(at) or (at > 0 and self._has_suits)))
        )
        if self._has_cards_next(at) and (
            is_led or not text.islower() or not self._near(at + 1).means(Kind.RANK)
        ):
            return True
        return is_led and (text[0].isupper() or self._ends_a_phrase(at))

    def _ends_a_phrase(self, at: int) -> bool:
        after = self._near(at + 1)
        if after.means(Kind.MARK) or after.means(Kind.FACE):
            return True
        if self._near(at).text == "as":
            return after.means(Kind.VERB) and self._near(at - 1).means(Kind.CARDS)
        return after.means(Kind.VERB) or after.text in ("and", "for", "to")

    def _is_no_rank(self, at: int, before: Item | None, *, is_led: bool) -> bool:
        """As "9s" may be."""
        earlier, after = self._near(at - 1), self._near(at + 1)
        if earlier.text == "both" or after.text.lower() in ("are", "were", "wild", "full"):
            return False
        follows_a_street = len(self._items) > 1 and self._items[-2].means(Kind.STREET)
        return (
            is_led
            or bool(before and before.kind == "sum" and follows_a_street)  # As in "Turn (12) 9s".
            or earlier.text.lower() in _BEFORE_A_CARD
            or after.means(Kind.FACE)
            or (at > 0 and self._has_suits and not self._is_a_plural(at))
        )

    def _is_a_plural(self, at: int) -> bool:
        """As in "three 9s", "9s full" and "9s and 4s"."""
        earlier, ahead = self._near(at - 1), [self._near(at + step).text.lower() for step in range(1, 6)]
        before, after = earlier.text.lower(), ahead[0]
        return (
            earlier.means(Kind.NUMBER)
            or earlier.means(Kind.HAND)
            or before in ("of", "over", "pocket", "rolled", "both")
            or after in ("are", "were", "full", "over", "up")
            or ("wild" in ahead and before != "a")
            or (after == "and" and self._near(at + 2).means(Kind.RANK))
            or (before == "and" and self._near(at - 2).means(Kind.RANK))
        )

    def _without_a_suit(self, at: int, *, goes_on: bool) -> tuple[int, ...]:
        """As in "gets a king" and "Al K 7", where cards are to be expected."""
        mention, after, before = self._near(at), self._near(at + 1), self._before(":", "a", "an")
        rank = mention.senses.get(Kind.RANK)
        if mention.text == "a":
            return ()
        if isinstance(rank, int) and not self._has_suits and self._is_one_card(at, before, goes_on=goes_on):
            return (RANK_ONLY + rank,)
        ranks = as_ranks(mention)
        if not ranks or after.text.lower() in ("cards", "card") or after.text == "'s":
            return ()
        if mention.text == "A" and self._has_suits and after.means(Kind.CARDS):
            return ()
        return ranks if self._are_ranks_cards(at, before, goes_on=goes_on) else ()

    def _is_one_card(self, at: int, before: Item | None, *, goes_on: bool) -> bool:
        """As in "a king" and "has king queen"."""
        text, earlier = self._near(at).text, self._near(at - 1).text
        if text.lower().endswith("s"):
            return False
        if self._near(at + 1).means(Kind.RANK):
            is_in_a_run = bool(before and (before.word in BEFORE_CARDS or before.kind == "who"))
            is_in_a_run &= not self._near(at + 1).text.lower().endswith("s")
        else:
            is_in_a_run = goes_on and earlier.isalnum()
        return earlier.lower() in ("a", "an") or (is_in_a_run and text.isalpha() and len(text) > 2)

    def _are_ranks_cards(self, at: int, before: Item | None, *, goes_on: bool) -> bool:
        is_a_number, after = self._near(at).text.isdigit(), self._near(at + 1)
        if goes_on:
            return not (self._has_suits or self._opens_a_hand_name(at))
        if before and before.kind == "verb":
            may_count = before.word in ("draw", "discard", "have") and not as_ranks(after)
            return not is_a_number or not (self._has_suits or may_count)
        if self._has_suits:
            return False
        is_a_row = after.text in (",", "/") and as_ranks(self._near(at + 2)) and not self._near(at + 3).text
        if not is_a_number or as_ranks(after) or is_a_row:
            return True
        is_a_list = after.text == "-" or not any(
            each.means(Kind.VERB, *BEFORE_SUMS, "check", "fold") for each in self._mentions
        )
        return is_a_list and sum(each.means(Kind.RANK) for each in self._mentions) > 2 - self._has_a_street()

    def _has_a_street(self) -> bool:
        return any(each.means(Kind.STREET) or each.text.lower() == "round" for each in self._mentions[:2])

    def _opens_a_hand_name(self, at: int) -> bool:
        """As the last 7 does in "K 7 4 2, 7 low"."""
        mention, after = self._near(at), self._near(at + 1).text
        if mention.text == "A" or not after.isalpha() or len(after) < 2 or self._near(at + 2).text == "of":
            return False
        named = read_hand_name(self._texts[mention.line][mention.column - 1 : mention.column + 40])
        return bool(named and named[0])
