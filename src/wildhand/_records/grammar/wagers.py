"""Checks, bets, calls and folds, and the talk that only sounds like them."""

import re
from dataclasses import dataclass

from wildhand._parts.stakes import Limit
from wildhand._parts.steps import InOrOut
from wildhand._records.grammar.bare_sums import BareSums
from wildhand._records.grammar.cursor import AS_WAGERS, STOPS, doubt_if
from wildhand._records.items import NOBODY, Item
from wildhand._records.mentions import Kind
from wildhand._records.record import ALL_IN, BY, DOUBTFUL, ONE, SEVERAL, SHOWN, TO, WAGERS, Fact
from wildhand._records.words import FILLERS


@dataclass
class _Wager:
    kind: str
    text: str  # The verb as it is written.
    after: Item  # What follows the verb.
    who: list[str]
    doubt: int
    how: int
    amount: int | None
    sense: int  # Whether the amount is a total or a rise.

    @property
    def is_bare(self) -> bool:
        """Whether the clause goes on, with no sum."""
        return self.amount is None and self.after.word not in STOPS


class Wagers(BareSums):
    def _wager(self, item: Item, verb: str, *, is_a_noun: bool) -> None:
        if self._is_no_verb(item) or self._is_a_bet_of_theirs(item, AS_WAGERS[verb][0]):
            return
        wager = self._read_wager(item, verb, is_a_noun=is_a_noun)
        if wager.kind in ("in", "out") and self._is_in_for_or_seated(wager):
            return
        if self._lacks_its_sum(wager):
            self._noise += 1
        elif self._is_an_ante(wager) or (not self._who and wager.after.word == ":"):
            return
        elif wager.who == [NOBODY] and wager.amount and self._sentence.mentions[item.at - 1].text == "and":
            self._add(wager.kind, item, ONE, DOUBTFUL, amount=wager.amount)
        elif wager.who == [NOBODY]:
            self._by_nobody(item, wager.kind)
        elif wager.text == "betting" and wager.amount is None:
            self._noise += 1
        else:
            self._weigh(wager, is_a_noun=is_a_noun)
            if not self._is_talk(wager):
                self._add_wager(item, verb, wager)

    def _is_no_verb(self, item: Item) -> bool:
        """As in "his open sevens", "completed a flush" and "$1 ante, 50c bring-in"."""
        if item.word == "post":
            return self._is_at(0, "by")
        if item.word == "complete":
            return self._peek(1).kind == "hand"
        if item.mention.text.lower() == "open":
            return self._peek().kind == "hand" or self._peek().mention.is_only(Kind.RANK)
        if item.word == "bet":
            is_a_plural = item.mention.text in ("bets", "wagers")
            return self._is_at(-2, "being", "been") or (
                is_a_plural
                and (
                    self._is_at(-2, "with", "two", "three")
                    or self._is_of_stakes()
                    or self._is_at(0, "are", "were")
                )
            )
        if item.word == "bring-in" and self._peek(1).means(Kind.CLAIM, "pot"):
            return True
        is_a_rule = self._peek(-2).kind == "sum" or self._is_at(-2, "card")
        return (
            item.word == "bring-in" and is_a_rule and (self._who in ([], [SEVERAL]) or self._is_at(-4, ","))
        )

    def _is_of_stakes(self) -> bool:
        """As in "with $1 and $2 bets"."""
        return self._peek(-2).kind == "sum" and self._peek(-3).kind != "who" and self._peek().kind != "sum"

    def _read_wager(self, item: Item, verb: str, *, is_a_noun: bool) -> _Wager:
        kind, how = AS_WAGERS[verb]
        who, doubt = self._subjects()
        if (
            kind == "call"
            and self._is_at(0, "the")
            and self._is_at(1, "bet", "raise")
            and self._is_at(2, *STOPS)
        ):
            self._at += 2
        after, start = self._peek(), self._at
        amount, sense = self._amount(kind)
        passed = [each.word for each in self._items[start : self._at]]
        if amount and after.kind == "owner" and not {"last", "remaining"}.isdisjoint(passed):
            how |= ALL_IN * (self._rules.stakes.limit in (Limit.NONE, Limit.POT) and kind != "call")
        if is_a_noun and self._is_name_after("from", "by") and self._peek(2).kind != "verb":
            who, doubt, self._at = [self._peek(1).word], DOUBTFUL, self._at + 2  # As in "a call from Bo".
        if kind == "post" and amount == self._rules.stakes.bring_in and not self._rules.stakes.blinds:
            kind = "bring-in"
        if kind in ("post", "put", "pay") and self._peek().means(Kind.TERM, "bring-in"):
            kind, self._at = "bring-in", self._at + 1
        if kind == "bring-in" and self._is_at(0, "bet") and self._peek(1).kind != "sum":
            self._at += 1  # As in "the forced 50-cent bet".
        if amount is None and kind in ("bet", "raise"):  # As in "bet again, 4 this time".
            again = (n for n in range(7) if self._peek(n).kind == "sum" and self._is_at(n + 2, "time"))
            amount = next((self._cents(self._peek(n)) for n in again), None)
        if how & TO:
            sense &= ~BY
        return _Wager(kind, item.mention.text.lower(), after, who, doubt, how, amount, sense)

    def _weigh(self, wager: _Wager, *, is_a_noun: bool) -> None:
        """Settles who makes the wager, and how surely."""
        is_a_gerund = wager.text.endswith("ing") and wager.kind != "post"
        if wager.kind == "bring-in" and wager.amount:
            wager.who, wager.doubt = self._who or wager.who, 0
        elif is_a_noun or is_a_gerund or wager.text.startswith("tr") or self._is_an_idiom(wager):
            wager.doubt = DOUBTFUL
        if self._goes_around(wager):
            wager.who, wager.doubt = [SEVERAL], DOUBTFUL
            wager.how = TO if wager.after.word == "to" else 0

    def _add_wager(self, item: Item, verb: str, wager: _Wager) -> None:
        kind, who, amount, after = wager.kind, wager.who, wager.amount, wager.after
        self._is_loose |= bool(wager.doubt) or (wager.text.endswith("ed") and kind != "bring-in")
        if kind == "check" and amount is None and after.kind == "sum" and not after.mention.text.isalpha():
            self._at += 1
        if kind == "post" and who[1:] and amount:
            self._at, amount = len(self._items), None  # The blinds are read with the stakes.
        if kind == "pass" and wager.text.startswith("fr") and self._has_just_passed(who):
            return  # As in "passes and freezes".
        if self._is_at(-2, "and") and self._only_led_up_to(kind, who[0]):
            self.facts.pop()
        if kind == "call" and amount and after.kind == "owner" and self._last_own().kind == "check":
            self._add("bet", item, after.word, DOUBTFUL, amount=amount)  # As in "checked and called my dime".
        answers = self._answers_before() if kind in ("bet", "raise") else []
        how = wager.how | wager.sense | wager.doubt
        how |= doubt_if(kind == "put" and any(fact.how & SHOWN for fact in self._own_facts()))
        word = {"pot": "pot", "min-raise": "min"}.get(verb, "he" if who is self._who and who == [ONE] else "")
        self._add_each(kind, item, who, how, amount=amount, word=word)
        self.facts += answers
        if who is self._first and self._is_object:
            self._who, self._is_object = who, False
        if not self._is_owner:
            self._noise = 0
        self._verb = kind
        if wager.text.endswith("to see") and after.kind == "cards":
            self._who, self._verb = [ONE], "show"

    def _only_led_up_to(self, kind: str, who: str) -> bool:
        """As the first verb does in "gave up and checked" and "counted out $4 and called"."""
        last = self._last_own()
        is_counted = (kind, last.kind) == ("call", "put") and not (
            last.how & DOUBTFUL or self._is_at(-3, ",")
        )
        return last.who == who and (is_counted or (kind in ("check", "call") and last.kind == "fold"))

    def _by_nobody(self, item: Item, kind: str) -> None:
        """As in "nobody bet" and "no one folded"."""
        if kind == "bet":
            self._add("check", item, SEVERAL, DOUBTFUL)
        elif kind in ("fold", "out") and self._rules.has(InOrOut):
            self._add("in", item, SEVERAL, DOUBTFUL)
        elif kind in ("fold", "out") and self.facts and self.facts[-1].kind in ("bet", "raise", "put"):
            self._add("call", item, SEVERAL, DOUBTFUL)

    def _is_in_for_or_seated(self, wager: _Wager) -> bool:
        """As in "is in $40" and "is in the big blind"."""
        has_a_sum = wager.after.word == "the" and self._peek(1).kind == "sum"
        seat = self._peek(1 + has_a_sum)
        self._at += 2 * (has_a_sum and seat.means(Kind.POSITION))
        is_seated = wager.after.word == "the" and seat.kind == "word" and seat.means(Kind.POSITION)
        return is_seated or wager.after.kind == "sum"

    def _lacks_its_sum(self, wager: _Wager) -> bool:
        """As in "puts on a show" and "pays attention"."""
        if wager.amount is not None or "pot" in wager.text:
            return False
        return wager.kind == "put" or (wager.kind in ("pay", "burn") and wager.is_bare)

    def _is_an_ante(self, wager: _Wager) -> bool:
        if wager.kind == "post":
            return any(self._peek(step).means(Kind.TERM, "ante") for step in range(2))
        if wager.kind != "put" or self._has_told(*WAGERS):
            return False
        return bool(re.search("ante|deal", self._sentence.text.lower()))

    def _is_an_idiom(self, wager: _Wager) -> bool:
        """As in "calls his mother" and "checks the clock"."""
        after = wager.after
        if not wager.is_bare or (wager.kind == "fold" and wager.text.count(" ") > 1):
            return False
        if any(
            each.means(Kind.POSITION) or each.word in ("option", "blind", "difference")
            for each in map(self._peek, range(3))
        ):
            return False
        if after.word in ("the", "a", "on", "out"):
            return wager.kind not in ("fold", "check", "pass") or self._peek(1).mention.is_only(Kind.WORD)
        if after.kind == "owner":
            is_a_hand = self._peek(1).kind in ("hand", "cards") or self._peek(1).mention.text == "open"
            return wager.kind != "fold" and not (wager.kind == "check" and is_a_hand)
        is_small = after.word in FILLERS or after.word == "what" or after.means(Kind.LINK)
        return after.kind == "word" and not (is_small or after.word.endswith("ly"))

    def _goes_around(self, wager: _Wager) -> bool:
        """As in "folds to Al", "it was checked" and a lone "checks"."""
        if not self._who and wager.kind in ("check", "fold") and wager.after.word in ("to", "around"):
            return True
        if wager.kind != "check" or wager.text in ("check", "x"):
            return False
        if wager.text == "checked" and self._is_at(-2, "was", "is", "were"):
            return True
        return not (self._who or self._in_braces) and sum(each.kind == "verb" for each in self._items) == 1

    def _is_talk(self, wager: _Wager) -> bool:
        """Talk of betting, by nobody and for nothing."""
        if (
            (not self._unused or self._noise)
            and wager.text == "bets"
            and self._is_at(0, "to", "-")
            and self._peek(1).kind == "sum"
        ):
            self._at += 2  # The stakes.
            return True
        if self._who or wager.amount is not None or wager.kind not in ("bet", "raise"):
            return False
        is_an_urging = wager.is_bare and not (self._own_facts() or self._in_braces)
        return bool(wager.doubt) or is_an_urging

    def _has_just_passed(self, who: list[str]) -> bool:
        return any(fact.kind == "pass" and fact.who in who for fact in self._own_facts()[-len(who) :])

    def _answers_before(self) -> list[Fact]:
        """Takes back the calls of "both called when Al bet"."""
        answers: list[Fact] = []
        if self._who_at > 1 and self._items[self._who_at - 2].word == "when":
            while (last := self._last_own()).kind in ("call", "fold") and all(
                last.who != f.who for f in answers
            ):
                answers.append(self.facts.pop())
        return answers[::-1]

    def _is_a_bet_of_theirs(self, item: Item, kind: str) -> bool:
        """As in "Al's $2 bet", which comes before any call of it."""
        has_sum = self._peek(-2).kind == "sum"
        step = -3 if has_sum else -2
        owner, last = self._peek(step), self._last_own()
        is_anyones = owner.word == ONE and not self._is_at(step - 1, "call")
        if owner.kind != "owner" or kind not in ("bet", "raise") or is_anyones:
            return False
        amount, how = (self._peek(-2).amount, 0) if has_sum else self._amount(kind)
        is_answered = self._peek(step - 1).kind == "verb" or (
            last.kind in ("call", "fold", "raise") and last.amount == amount
        )
        later = (
            [last]
            if is_answered and last.kind in WAGERS and (last.who != owner.word or last.who == ONE)
            else []
        )
        if later or (last.kind == "put" and last.how & DOUBTFUL):
            self.facts.pop()
        self._add(kind, item, owner.word, DOUBTFUL | how, amount=amount)
        self.facts += later
        self._is_loose = True
        return True

    def _called(self, item: Item) -> None:
        """As in "and was called" and "called by Bo"."""
        self._is_loose = True
        if self._is_name_after("by"):
            self._add("call", item, self._peek(1).word)
            self._at += 2
        elif not (self._is_at(0, "by") or self._is_at(1, "by")):
            self._add("call", item, SEVERAL, DOUBTFUL)

    def _raised(self, item: Item) -> None:
        """As in "I was raised to 4"."""
        amount, how = self._amount("raise")
        who, self._is_loose = ONE, True
        if self._is_name_after("by"):
            who, self._at = self._peek(1).word, self._at + 2
        self._add("raise", item, who, how, amount=amount)

    def _driven_out(self, item: Item) -> None:
        """As in "which drove out Al and Bo"."""
        self._is_loose, may_win = True, "enough" in item.mention.text
        # As in "queens were enough for Al" and "enough for Al to call".
        if may_win and (self._is_at(1, "to") or any(each.kind == "hand" for each in self._items)):
            return
        while self._peek().kind == "who" and self._peek(1).kind not in ("verb", "sum"):
            self._add("fold", item, self._peek().word, doubt_if(may_win))
            self._at += 1
            if self._is_name_after(",", "and"):
                self._at += 1
