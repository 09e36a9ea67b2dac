"""Who is said to win, and what."""

from dataclasses import dataclass

from wildhand._parts.steps import Tricks
from wildhand._records.grammar.cursor import doubt_if
from wildhand._records.grammar.pots import Pots
from wildhand._records.items import NOBODY, Item
from wildhand._records.mentions import Kind
from wildhand._records.record import EACH, GUESSED, ONE, SEVERAL, SHARED

_PARTS = ("trick", "tricks", "half", "main", "side", "net", "profit")


@dataclass
class _Prize:
    part: str
    amount: int | None = None
    how: int = 0


class Wins(Pots):
    def _win(self, item: Item, claim: str) -> None:
        if item.word.startswith("winner"):
            self._who, self._is_owner = self._winners(), False
            if not self._who and self._peek(-3).kind == "verb":
                return  # As in "threw away the winner".
        if claim == "scoop" and self._is_at(-2, "the", "a") and self._noise:
            return
        if item.word == "good for" and "hand" in (self._peek().kind, self._peek(1).kind):
            return
        if self._is_at(-2, "to") and self._peek(-3).kind != "cards":
            self._noise += 3  # As in "plays to win".
        if item.word.endswith(" good") and not self._is_owner and self._peek(-2).kind == "who":
            self._noise += 1
            return
        if self._peek().mention.is_only(Kind.WORD) and self._is_at(0, "these", "those", "most", "many"):
            self._noise += 3
        is_unnamed = self._has_another_subject() or (claim == "split" and self._is_at(-2, "a"))
        if self._is_at(-2, "and", "to") and self._first and (self._is_owner or self._is_object):
            self._who = self._first
        prize = self._prize(claim)
        if (self._is_at(0, "with") or self._peek(1).kind == "cards") and self._rules.has(Tricks):
            self._verb = "play"
        else:
            self._award(item, claim, prize, is_unnamed=is_unnamed)

    def _winners(self) -> list[str]:
        """As in "Winners: Al and Bo"."""
        who = []
        while (each := self._peek()).kind == "who" or each.word in (":", "and", "is", "was"):
            if each.kind == "who":
                who.append(each.word)
            self._at += 1
        return who

    def _award(self, item: Item, claim: str, prize: _Prize, *, is_unnamed: bool) -> None:
        who = [ONE] if is_unnamed else self._who or self._first or [ONE]
        how = prize.how | doubt_if(self._noise > 2)
        if len(who) > 1 or who == [SEVERAL] or claim == "split":
            how |= SHARED
        if not is_unnamed and (
            (self._who == [ONE] and not self._sentence.speaker) or (self._noise and who[0][0] != "\0")
        ):
            how |= GUESSED
        if NOBODY not in who and prize.part != "tricks":
            kind = "trick" if prize.part == "trick" else "win"
            word = "net" if prize.part == "profit" else prize.part
            self._add_each(kind, item, who, how, amount=prize.amount, word=word)
        self._verb = "win"

    def _prize(self, claim: str) -> _Prize:
        prize = _Prize({"scoop": "all", "split": "half"}.get(claim, ""))
        for at in range(self._at, len(self._items)):
            if self._items[at].word == "of" and prize.part == "half" and claim != "split":
                self._at = len(self._items)  # The sum in "half of the $12" is not the share.
                break
            if self._ends_the_prize(at - self._at, prize):
                break
            if self._adds_to_the_prize(at - self._at, prize):
                self._at = at + 1
        return prize

    def _ends_the_prize(self, step: int, prize: _Prize) -> bool:
        item, after = self._peek(step), self._peek(step + 1)
        if item.word == "without" or (
            item.kind in ("who", "owner", "verb", "cards") and item.word != SEVERAL
        ):
            return True
        if item.word in ("and", "but", ";", "being", "since", "because") or item.means(
            Kind.CLAIM, "win", "beat"
        ):
            return True
        if item.kind != "sum":
            return prize.amount is not None and item.word == "," and after.word == "for"
        is_a_score = (  # As in "wins with 27".
            item.word[0].isdigit()
            and any(self._is_at(step - n, "with") for n in (1, 2, 3))
            and not self._is_at(step - 1, ",", "for")
        )
        return is_a_score or prize.amount is not None or after.word.startswith("card")

    def _adds_to_the_prize(self, step: int, prize: _Prize) -> bool:
        """Notes what an item says of the prize, and returns whether it is used up."""
        item = self._peek(step)
        if item.word == "quarter" and self._rules.stakes.small >= 100:
            prize.how |= SHARED  # A part of the pot, at such stakes.
        elif item.kind == "sum" and not (item.mention.text.isalpha() and item.means(Kind.NUMBER)):
            prize.amount = item.amount if item.word.isdigit() and item.amount < 1500 else self._cents(item)
        elif item.kind == "hand" and len(self._who) == 1 and self._is_at(step - 1, "with", "a", "an"):
            self._add("hand", item, self._who[0], GUESSED * self._is_at(step - 2, "for"), word=item.word)
        elif item.word in ("each", "apiece"):
            prize.how |= EACH
            return False
        elif not prize.part and item.word in ("whole", "entire", "halves"):
            prize.part = "all"
        elif not prize.part and (item.word in _PARTS or item.means(Kind.WAY, "high", "low", "spade")):
            prize.part = str(item.mention.senses.get(Kind.WAY, item.word))
        elif item.kind == "aside" and item.word in ("net", "profit"):
            prize.part = "net"
            return False
        else:
            return item.means(Kind.CLAIM, "pot")
        return True
