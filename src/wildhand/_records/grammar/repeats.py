"""Deeds that are told by pointing at an earlier one."""

from wildhand._records.grammar.cursor import doubt_if
from wildhand._records.grammar.exchanges import Exchanges
from wildhand._records.items import Item
from wildhand._records.mentions import Kind
from wildhand._records.record import DOUBTFUL, EXCHANGES, WAGERS
from wildhand._records.words import FILLERS

_AS_BEFORE = FILLERS | {"happened", "happens", "went", "goes", "exact", "sequence", "bets", "sort"}
_REACH = 12  # In facts.
_REPEATABLE = WAGERS | EXCHANGES | {"in", "out", "declare"}


class Repeats(Exchanges):
    def _repeat(self, item: Item) -> None:
        self._is_loose = True
        if item.mention.text == "same" and self._unused and self._peek(-2).kind == "who":
            self._likewise(item, self._who)
        elif item.word == "again":
            self._again(item)
        elif item.word == "ditto":
            self._ditto(item)
        elif who := self._followers():  # As in "so did Bo".
            self._likewise(item, who)
            self._who = who
        else:
            self._add("again", item)

    def _followers(self) -> list[str]:
        who, step = list[str](), 0
        while (each := self._peek(step)).word != ".":
            step += 1
            if each.kind == "who" and not (who and self._peek(step).kind == "verb"):
                who, self._at, step = [*who, each.word], self._at + step, 0
            elif who and each.kind == "cards" and each.mention.text == "(" and len(each.cards) == 1:
                self._add("cards", each, who[-1], cards=each.cards, faces=(None,))
                self._at, step = self._at + step, 0
            elif not (who and (each.word in (",", "and", "the") or each.means(Kind.POSITION))):
                break
        return who

    def _ditto(self, item: Item) -> None:
        """As in "Bo did the same" and "he did the same on fifth"."""
        if self._is_street_near() and (bet := self._own_bet() or self._earlier.bet):
            self._add("bet", item, bet.who, amount=bet.amount)
        else:
            self._likewise(item, self._who)

    def _again(self, item: Item) -> None:
        """As in "same again" and "same as on fourth", but not "the same waiter"."""
        after, text = self._peek(), item.mention.text
        if text.lower() == "same" and after.mention.is_only(Kind.WORD) and after.word not in _AS_BEFORE:
            return
        step = sum((after.word in ("as", "in", "on", "the"), self._is_at(1, "in", "on", "the")))
        like = self._street_names(self._at + step) if step or " as " in text else []
        if not like and text.lower().endswith(("as", "as in")) and after.means(Kind.NUMBER):
            self._add("again", item, word=f"round {after.amount // 100}")
            self._at += 1
            return
        self._add("again", item, word="|".join(like))
        if like:
            self._at += step + (2 if like[0].startswith("round") else 1)

    def _likewise(self, item: Item, who: list[str]) -> None:
        told = [fact for fact in self.facts[-_REACH:] if fact.kind not in ("hand", "vague")]
        last = next((fact for fact in reversed(told[-2 - len(who) :]) if fact.kind in _REPEATABLE), None)
        if last and not (last.how & DOUBTFUL and last.kind == "bet"):
            kind = "call" if last.kind in ("bet", "raise", "put", "bring-in") else last.kind
            amount = last.amount if kind in EXCHANGES else None
            self._add_each(
                kind,
                item,
                who,
                doubt_if(last.line < item.line),
                amount=amount,
                word=last.word * (kind == "declare"),
            )
