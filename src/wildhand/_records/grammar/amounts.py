"""The sum that goes with a verb."""

import re

from wildhand._core.money import to_cents
from wildhand._core.text import quoted
from wildhand._errors import LimitError, WildhandError
from wildhand._records.grammar.cursor import SIZED, STOPS, Cursor
from wildhand._records.items import Item
from wildhand._records.mentions import Kind
from wildhand._records.record import BY, TO
from wildhand._records.words import FILLERS

_BEFORE_SUM = FILLERS - {"and", "then", "with", "card", "cards"} | {
    ":",
    "by",
    "at",
    "additional",
    "blind",
    "further",
    "big bet",
    "small bet",
}
_SPOKEN_PRICE = re.compile(r"[a-z]+ [a-z]+ty\b.*")  # As "two fifty" is.
_COUNTED = ("cards", "card", "times", "players", "of")
_AFTER_THE_SUM = frozenset(
    {*STOPS, "with", "into", "on", "against", "behind", "after", "while", "when", "as"}
)


class Amounts(Cursor):
    def _cents(self, item: Item) -> int:
        """A bare "thirty" is in cents at a table that bets them."""
        stakes = self._rules.stakes
        is_small = stakes.big < 100 and stakes.limit == "spread"
        is_small |= item.word in ("fifty", "50") and stakes.limit == "fixed" and stakes.big < 1000
        is_over_a_limit = stakes.limit in ("fixed", "spread") and item.amount > 4 * stakes.big
        is_small |= (stakes.big < 100 or is_over_a_limit) and bool(_SPOKEN_PRICE.fullmatch(item.word))
        bets = (*(fact for fact in self._own_facts() if fact.kind == "bet"), self._earlier.bet)
        is_small |= is_over_a_limit and any(bet and 0 < (bet.amount or 0) < 100 for bet in bets)
        return item.amount // (100 if item.means(Kind.NUMBER) and item.amount >= 500 and is_small else 1)

    def _amount(self, kind: str) -> tuple[int | None, int]:
        """The sum after a verb, and whether it is a total or a rise."""
        amount, how, step, is_far = None, 0, 0, False
        while kind in SIZED and step < 7 and not (kind == "call" and self._is_a_running_pot(step)):
            item = self._peek(step)
            if (found := self._sum_at(step, is_far=is_far)) is not None:
                amount, self._at = found, self._at + step + 1
                is_a_coin = item.mention.text.isalpha() and not item.means(Kind.NUMBER)
                if self._is_at(0, "more") or (is_a_coin and kind == "raise" and not how & TO):
                    how |= BY
                step = 1 if self._is_at(0, ",") else 0
                if kind == "raise" and self._is_at(step, "to"):
                    continue  # As in "raises 2, to 4".
                break
            if item.word in ("to", "by", "another"):
                how = TO if item.word == "to" else BY
            elif not self._leads_to_the_sum(step, kind):
                is_far = self._may_be_passed(step)
                if not is_far or amount is not None:
                    self._check_the_sum(step)
                    break
            step += 1
        return amount, how if amount is not None else 0

    def _sum_at(self, step: int, *, is_far: bool) -> int | None:
        item = self._peek(step)
        blinds = item.mention.senses.get(Kind.BLINDS)
        if item.kind == "sum" and (isinstance(blinds, int) or not self._is_a_count(step, is_far=is_far)):
            return self._cents(item)
        return blinds * self._context.big_blind // 100 if isinstance(blinds, int) else None

    def _is_a_count(self, step: int, *, is_far: bool) -> bool:
        """As in "two cards" and "round 2"."""
        item, after = self._peek(step), self._peek(step + 1)
        is_counted = after.kind == "word" and (after.word in _COUNTED or after.means(Kind.SUIT))
        noun = self._peek(step + 2) if after.word == "more" else after
        is_counted |= noun.mention.text == "bets" or (item.word, after.word) == ("two", "cold")
        is_counted |= after.word in ("last", "more", "final") and self._is_at(step + 2, "time", "times")
        is_counted |= after.word in ("final", "last", "more") and self._peek(step + 2).kind == "sum"
        return (
            (item.means(Kind.NUMBER) and (is_counted or (is_far and item.word.isalpha())))
            or self._is_at(step - 1, "round", "rd", "cards")
            or (is_far and after.means(Kind.CLAIM))
        )

    def _leads_to_the_sum(self, step: int, kind: str) -> bool:
        item = self._peek(step)
        if item.word in _BEFORE_SUM or item.means(Kind.POSITION) or (item.kind, item.word) == ("verb", kind):
            return True
        if item.mention.text in ("me", "him", "her", "you") and kind == "raise":
            return self._peek(step + 1).kind == "sum" or self._is_at(step + 1, "to")
        if item.word == "with" and kind in ("bet", "all-in"):  # As in "opens with a $2 bet".
            return any(
                each.kind == "sum" and not (each.mention.text.isalpha() or each.means(Kind.NUMBER))
                for each in map(self._peek, range(step + 1, step + 4))
            )
        return item.word == "," and step > 0 and self._peek(step + 1).kind != "who"

    def _may_be_passed(self, step: int) -> bool:
        """As in "bets a hefty $5" and "calls Al's $2"."""
        item = self._peek(step)
        if item.kind == "verb":
            return item.word in ("bet", "raise") and self._is_at(step - 1, "a", "the")
        is_plain = item.kind == "word" and item.word.isalpha() and item.word not in _AFTER_THE_SUM
        return is_plain or item.kind == "owner"

    def _is_a_running_pot(self, step: int) -> bool:
        """As in "Al bets 2, Bo calls (12)"."""
        item = self._peek(step)
        is_last = item.kind == "sum" and self._is_at(step + 1, ".") and len(self._own_facts()) > 1
        return is_last and self._is_bracketed(item)

    def _is_bracketed(self, item: Item) -> bool:
        return self._sentence.mentions[item.at - 1].text == "("

    def _check_the_sum(self, step: int) -> None:
        """Reports what stands where a sum should, and only looks like one."""
        item, after = self._peek(step), self._peek(step + 1)
        is_signed = step == 0 and item.word == "-" and after.kind == "sum"
        if is_signed and f"-{after.mention.text}" in self._sentence.text:
            self._add("unread", item, word="an amount cannot be negative")
        elif step < 2 and re.fullmatch(r"[0-9]+[Ool][0-9Ool]*|[Ol][0-9]+", item.mention.text):
            self._add("unread", item, word=f"{quoted(item.mention.text)} is not an amount")
            self._at += step + 1
        elif item.kind == "word" and re.fullmatch(r"[$€£]?[0-9][0-9.,]*", item.mention.text):
            try:
                to_cents(item.mention.text)
            except LimitError as error:
                raise LimitError(f"line {item.line}: {str(error).removeprefix('amount: ')}") from None
            except WildhandError as error:
                self._add("unread", item, word=str(error))
