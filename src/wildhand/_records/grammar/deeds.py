"""What players do: bets with their sums, draws and hits."""

import re
from itertools import takewhile

from wildhand._core.cards import RANK_ONLY, RANKS
from wildhand._core.money import to_cents
from wildhand._errors import LimitError, WildhandError
from wildhand._parts.steps import (
    Bet,
    Discard,
    Draw,
    Face,
    HitUntilFrozen,
    InOrOut,
    Pass,
    Tricks,
)
from wildhand._records.grammar.cursor import AS_WAGERS, SIZED, STOPS, Cursor
from wildhand._records.items import NOBODY, Item
from wildhand._records.mentions import Kind
from wildhand._records.record import (
    ALL_IN,
    BY,
    DOUBTFUL,
    EXCHANGES,
    ONE,
    PROSE,
    SEVERAL,
    SHOWN,
    TO,
    WAGERS,
    Fact,
)
from wildhand._records.words import FILLERS, NOUN_SIGNS, NUMBERS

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
_AFTER_THE_SUM = frozenset(
    {*STOPS, "with", "into", "on", "against", "behind", "after", "while", "when", "as"}
)
_AS_BEFORE = FILLERS | {"happened", "happens", "went", "goes", "exact", "sequence", "bets", "sort"}
_WITH_CARDS = {"add": "get", "drop": "discard"}


class Deeds(Cursor):
    def _deed(self, item: Item) -> None:
        before, after, text = self._peek(-2), self._peek(), item.mention.text.lower()
        if self._is_owner and self._first and before.word in STOPS:
            # The sentence is back to its subject.
            self._who, self._is_owner, self._noise = self._first, False, 0
        has_cards = (self._peek(1) if after.word in ("the", "with", "a") else after).kind == "cards"
        verb, own = self._meaning(item, has_cards=has_cards), self._own_facts()
        is_a_noun = before.kind == "owner" or (before.word in NOUN_SIGNS and before.kind == "word")
        count = self._peek(-3) if before.word in ("more", "quick", "straight") else before
        is_counted = count.means(Kind.NUMBER) and self._peek(-3 - (count is not before)).word in (
            *STOPS,
            "draw",
            "get",
            "after",
        )
        if verb in ("check-around", "fold-around"):
            self._add(verb.removesuffix("-around"), item, SEVERAL, DOUBTFUL * text.startswith("no"))
        elif verb in ("so-did", "ditto", "again"):
            self._repeat(item)
        elif verb == "called":
            self._called(item)
        elif verb == "all-in" and own and own[-1].kind in SIZED and not self._unused:
            self.facts[-1] = own[-1]._replace(how=own[-1].how | ALL_IN)
        elif is_counted and verb in ("fold", "call", "check") and not self._unused:
            self._counted(item, verb, count.amount // 100)
        elif verb == "raise-to" and not any(
            self._peek(n).kind == "sum" or self._peek(n).means(Kind.BLINDS) for n in range(3)
        ):
            self._noise += 1
        elif verb in ("drive-out", "raised"):
            self._done_to(item, verb)
        elif verb in AS_WAGERS:
            self._wager(item, verb, is_a_noun=is_a_noun)
        elif verb in ("discard", "draw", "keep", "hit") and not is_a_noun:
            self._verb = verb
            self._exchange(item, verb)
        else:
            self._verb, self._is_loose = verb, self._is_loose or verb == "have"
            self._face = Face.UP if text == "showing" else self._face
            self._noise = 0 if has_cards or after.kind == "hand" or before.word in STOPS else self._noise

    def _meaning(self, item: Item, *, has_cards: bool) -> str:
        """What a verb means in this game, by the words after it."""
        rules, after, text = self._rules, self._peek(), item.mention.text.lower()
        match item.word:
            case "declare" if after.kind == "sum" and text in ("go", "goes", "went"):
                return "raise-to"
            case "pay" if after.word in (*STOPS, "it") and not (
                rules.triggers or rules.burn or rules.has(Draw)
            ):
                return "call"
            case "check" if text.startswith(("rap", "tap", "knock")) and self._is_in_a_draw():
                return "stand"
            case "bet" if rules.has(Tricks) and (has_cards or not rules.has(Bet)):
                return "play"
            case "have" if text in ("held", "holds", "hold") and rules.has(Draw) and after.word == "the":
                return "keep" if self._peek(1).kind == "hand" or self._peek(1).means(Kind.RANK) else "have"
            case "discard" if "rid" in text and after.kind == "who":
                return "drive-out"
            case "add" if after.word in ("a", "an") and self._peek(1).means(Kind.RANK):
                return "get"
            case "call" if after.word == "by":
                return "called"
            case "pass" if has_cards and rules.has(Pass):
                return "give"
        return _WITH_CARDS.get(item.word, item.word) if has_cards else item.word

    def _called(self, item: Item) -> None:
        """As in "and was called" and "called by Bo"."""
        self._is_loose = True
        if self._peek().word == "by" and self._peek(1).kind == "who":
            self._add("call", item, self._peek(1).word)
            self._at += 2
        elif "by" not in (self._peek().word, self._peek(1).word):
            self._add("call", item, SEVERAL, DOUBTFUL)

    def _done_to(self, item: Item, verb: str) -> None:
        """As in "I was raised to 4" and "which drove out Al and Bo"."""
        self._is_loose = True
        if verb == "raised":
            amount, how = self._amount("raise")
            is_named = self._peek().word == "by" and self._peek(1).kind == "who"
            self._add("raise", item, self._peek(1).word if is_named else ONE, how, amount=amount)
            self._at += 2 * is_named
        while verb != "raised" and self._peek().kind == "who" and self._peek(1).kind != "verb":
            self._add("fold", item, self._peek().word)
            self._at += 1 + (self._peek(1).word in (",", "and") and self._peek(2).kind == "who")

    def _has_drawn(self) -> bool:
        return any(fact.kind in EXCHANGES for fact in self._own_facts())

    def _is_in_a_draw(self) -> bool:
        return any(fact.kind in EXCHANGES for fact in self.facts[-2:])

    def _repeat(self, item: Item) -> None:
        """As in "so did Bo", "Bo did the same" and "same again"."""
        who, self._is_loose, step = self._who if item.word == "ditto" else [], True, 0
        while item.word == "so-did" and (each := self._peek(step)).word != ".":
            step += 1
            if each.kind == "who" and not (who and self._peek(step).kind == "verb"):
                who, self._at, step = [*who, each.word], self._at + step, 0
            elif not (who and (each.word in (",", "and", "the") or each.means(Kind.POSITION))):
                break
        bet = next((fact for fact in reversed(self.facts) if fact.kind == "bet"), None)
        if item.word == "so-did" and not who:
            self._add("again", item)
        elif item.word == "ditto" and bet and any(self._peek(n).means(Kind.STREET) for n in range(3)):
            self._add("bet", item, bet.who, amount=bet.amount)
        elif item.word != "again":
            self._likewise(item, who)
            self._who = who or self._who
        elif not (
            item.mention.text.lower() == "same"
            and self._peek().mention.is_only(Kind.WORD)
            and self._peek().word not in _AS_BEFORE
        ):
            step = int(self._peek().word in ("as", "in", "on", "the")) + (
                self._peek(1).word in ("in", "on", "the")
            )
            like = self._street_names(self._at + step) if step or " as " in item.mention.text else []
            self._add("again", item, word="|".join(like))
            self._at += (step + 1 + like[0].startswith("round")) if like else 0

    def _likewise(self, item: Item, who: list[str]) -> None:
        last = next(
            (f for f in reversed(self.facts[-3:]) if f.kind in (*WAGERS, *EXCHANGES, "in", "out")), None
        )
        for name in who if last and not (last.how & DOUBTFUL and last.kind == "bet") else ():
            assert last
            kind = "call" if last.kind in ("bet", "raise", "put", "bring-in") else last.kind
            self._add(
                kind,
                item,
                name,
                DOUBTFUL * (last.line < item.line),
                amount=last.amount if kind in EXCHANGES else None,
            )

    def _cents(self, item: Item) -> int:
        """A bare "thirty" is in cents at a table that bets them."""
        stakes = self._rules.stakes
        is_small = stakes.big < 100 and stakes.limit == "spread"
        return item.amount // (100 if item.means(Kind.NUMBER) and item.amount >= 500 and is_small else 1)

    def _counted(self, item: Item, verb: str, count: int) -> None:
        """As in "two folds"."""
        for _ in range(min(count, 9)):
            self._add(verb, item, ONE, DOUBTFUL)

    def _amount(self, kind: str) -> tuple[int | None, int]:
        """The sum after a verb, and whether it is a total or a rise."""
        amount, how, step, is_far = None, 0, 0, False
        while kind in SIZED and step < 7:
            item, after = self._peek(step), self._peek(step + 1)
            step += 1
            blinds = item.mention.senses.get(Kind.BLINDS)
            is_a_count = (
                item.means(Kind.NUMBER)
                and after.kind == "word"
                and after.word in ("cards", "card", "times", "players", "of")
            )
            is_a_count |= self._peek(step - 2).word in ("round", "rd")
            is_a_count |= is_far and (
                (item.means(Kind.NUMBER) and item.word.isalpha()) or after.means(Kind.CLAIM)
            )
            if kind == "call" and self._is_a_running_pot(step - 1):
                break
            if (item.kind == "sum" and not is_a_count) or isinstance(blinds, int):
                amount = (
                    self._cents(item)
                    if item.kind == "sum"
                    else (blinds if isinstance(blinds, int) else 0) * self._context.big_blind // 100
                )
                how |= BY * (
                    after.word == "more"
                    or (
                        item.mention.text.isalpha()
                        and not item.means(Kind.NUMBER)
                        and kind == "raise"
                        and not how & TO
                    )
                )
                self._at, step = self._at + step, 0
                if kind != "raise" or "to" not in (after.word, self._peek(1).word * (after.word == ",")):
                    break
                step = after.word == ","
            elif item.word in ("to", "by", "another"):
                how = TO if item.word == "to" else BY
            elif not (
                item.word in _BEFORE_SUM
                or item.means(Kind.POSITION)
                or (
                    item.word == "with"
                    and kind == "bet"
                    and any(
                        self._peek(step + n).kind == "sum"
                        and not self._peek(step + n).mention.text.isalpha()
                        and not self._peek(step + n).means(Kind.NUMBER)
                        for n in range(3)
                    )
                )
                or (item.word == "," and step > 1 and after.kind != "who")
                or (item.kind == "verb" and item.word == kind)
            ):
                is_far = (
                    item.kind == "owner"
                    or (
                        item.kind == "verb"
                        and item.word in ("bet", "raise")
                        and self._peek(step - 2).word in ("a", "the")
                    )
                    or (item.kind == "word" and item.word.isalpha() and item.word not in _AFTER_THE_SUM)
                )
                if not is_far or amount is not None:
                    self._check_the_sum(item, step)
                    break
        return amount, how if amount is not None else 0

    def _is_a_running_pot(self, step: int) -> bool:
        """As in "Al bets 2, Bo calls (12)"."""
        item = self._peek(step)
        is_last = item.kind == "sum" and self._peek(step + 1).word == "." and len(self._own_facts()) > 1
        return is_last and self._sentence.mentions[item.at - 1].text == "("

    def _check_the_sum(self, item: Item, step: int) -> None:
        text = item.mention.text
        if (
            item.word == "-"
            and self._peek(step).kind == "sum"
            and step == 1
            and f"-{self._peek(step).mention.text}" in self._sentence.text
        ):
            self._add("unread", item, word="an amount cannot be negative")
        elif item.kind == "word" and re.fullmatch(r"[$€£]?[0-9][0-9.,]*", text):
            try:
                to_cents(text)
            except LimitError as error:
                raise LimitError(f"line {item.line}: {str(error).removeprefix('amount: ')}") from None
            except WildhandError as error:
                self._add("unread", item, word=str(error))

    def _answers_before(self) -> list[Fact]:
        """Takes back the calls of "both called when Al bet"."""
        is_later = self._who_at > 1 and self._items[self._who_at - 2].word == "when"
        answers = (
            list(takewhile(lambda fact: fact.kind in ("call", "fold"), self._own_facts()[::-1])) * is_later
        )
        del self.facts[len(self.facts) - len(answers) :]
        return answers[::-1]

    def _is_a_bet_of_theirs(self, item: Item, kind: str) -> bool:
        """As in "Al's $2 bet", which comes before any call of it."""
        step = 1 + (self._peek(-2).kind == "sum")
        owner, own = self._peek(-1 - step), self._own_facts()
        if owner.kind != "owner" or kind not in ("bet", "raise") or owner.word == ONE:
            return False
        amount, how = self._amount(kind) if step == 1 else (self._peek(-2).amount, 0)
        is_answered = self._peek(-2 - step).kind == "verb" or (
            own
            and own[-1].kind in ("call", "fold", "raise")
            and own[-1].who != owner.word
            and own[-1].amount == amount
        )
        later = [fact for fact in own[-1:] if is_answered and fact.kind in WAGERS and fact.who != owner.word]
        del self.facts[
            len(self.facts) - len(later or [f for f in own[-1:] if f.kind == "put" and f.how & DOUBTFUL]) :
        ]
        self._add(kind, item, owner.word, DOUBTFUL | how, amount=amount)
        self.facts += later
        self._is_loose = True
        return True

    def _wager(self, item: Item, verb: str, *, is_a_noun: bool) -> None:  # noqa: C901
        kind, how = AS_WAGERS[verb]
        who, doubt = self._subjects()
        after, text, _before = self._peek(), item.mention.text.lower(), self._peek(-2)
        if self._is_a_bet_of_theirs(item, kind):
            return
        if (
            kind == "call"
            and after.word == "the"
            and self._peek(1).word in ("bet", "raise")
            and self._peek(2).word in STOPS
        ):
            self._at, after = self._at + 2, self._peek(2)
        amount, sense = self._amount(kind)
        if amount is None and kind in ("bet", "raise"):
            again = (n for n in range(7) if self._peek(n).kind == "sum" and self._peek(n + 2).word == "time")
            amount = next((self._cents(self._peek(n)) for n in again), None)
        sense &= ~BY if how & TO else ~0
        is_bare = amount is None and after.word not in STOPS
        if kind in ("in", "out") and (
            after.kind == "sum"
            or (after.word == "the" and self._peek(1).kind == "word" and self._peek(1).means(Kind.POSITION))
        ):
            return
        is_placed = any(
            self._peek(step).means(Kind.POSITION) or self._peek(step).word == "option" for step in range(3)
        )
        is_idiom = (
            is_bare
            and not is_placed
            and (
                (after.kind == "owner" and kind != "fold")
                or (
                    after.kind == "word"
                    and after.word not in (*FILLERS, "what")
                    and not after.word.endswith("ly")
                    and not after.means(Kind.LINK)
                )
                or (
                    after.word in ("the", "a", "on", "out")
                    and (kind not in ("fold", "check", "pass") or self._peek(1).mention.is_only(Kind.WORD))
                )
            )
        )
        if (
            kind in ("put", "pay", "burn")
            and amount is None
            and (kind == "put" or is_bare)
            and "pot" not in text
        ):
            self._noise += 1
            return
        if (
            kind == "put"
            and re.search("ante|deal", self._sentence.text.lower())
            and not any(f.kind in WAGERS for f in self._own_facts())
        ) or (not self._who and after.word == ":"):
            return
        if who == [NOBODY]:
            if kind == "bet":
                self._add("check", item, SEVERAL, DOUBTFUL)
            elif kind in ("fold", "out") and (
                self._rules.has(InOrOut)
                or (self.facts[-1:] and self.facts[-1].kind in ("bet", "raise", "put"))
            ):
                self._add("in" if self._rules.has(InOrOut) else "call", item, SEVERAL, DOUBTFUL)
            return
        if kind == "bring-in" and amount:
            who, doubt = self._who or who, 0
        elif is_a_noun or is_idiom or (text.endswith("ing") and kind != "post") or text.startswith("tr"):
            doubt = DOUBTFUL
        is_lone = (
            not self._who
            and sum(each.kind == "verb" for each in self._items) == 1
            and text != "x"
            and not self._in_braces
        )
        is_passive = self._peek(-2).word in ("was", "is", "were") and text == "checked"
        if (not self._who and kind in ("check", "fold") and after.word in ("to", "around")) or (
            kind == "check" and (is_passive or (is_lone and text != "check"))
        ):
            who, doubt, how = [SEVERAL], DOUBTFUL, TO * (after.word == "to")
        if text == "betting" and amount is None:
            self._noise += 1
            return
        is_an_urging = not (self._own_facts() or self._in_braces) and after.word not in STOPS
        if (doubt or is_an_urging) and not self._who and amount is None and kind in ("bet", "raise"):
            return  # Talk of betting, by nobody and for nothing.
        self._is_loose |= bool(doubt) or (text.endswith("ed") and kind != "bring-in")
        word = {"pot": "pot", "min-raise": "min"}.get(verb, "he" if who is self._who and who == [ONE] else "")
        if kind == "check" and amount is None and after.kind == "sum" and not after.mention.text.isalpha():
            self._at += 1
        if kind == "post" and who[1:] and amount:
            self._at = len(self._items)  # The blinds are read with the stakes.
            amount = None
        if (
            kind == "pass"
            and any(f.kind == "pass" and f.who in who for f in self._own_facts()[-len(who) :])
            and text.startswith("fr")
        ):
            return  # As in "passes and freezes".
        answers = self._answers_before() if kind in ("bet", "raise") else []
        doubt |= DOUBTFUL * (kind == "put" and any(fact.how & SHOWN for fact in self._own_facts()))
        for name in who:
            self._add(kind, item, name, how | sense | doubt, amount=amount, word=word)
        self.facts += answers
        if not self._is_owner:
            self._noise = 0
        self._verb = kind

    def _exchange(self, item: Item, verb: str) -> None:
        """A draw, a discard or a hit. Its cards, if any are named, come as the next item."""
        rules, step = self._rules, 0
        while (
            self._peek(step).word in ("the", "a", "an", "only", "just", "another", "back")
            or self._peek(step).mention.text == "all"
            or self._peek(step).kind == "owner"
        ):
            step += 1
        after, (who, doubt) = self._peek(step), self._subjects()
        count = (
            after.amount // 100
            if after.means(Kind.NUMBER)
            else 1
            if after.word == "card"
            else 0
            if after.word == NOBODY
            else None
        )
        count = (
            NUMBERS.get(after.mention.text.lower().removeprefix("all "), count)
            if after.kind != "cards"
            else None
        )
        if who == [NOBODY] or not (rules.has(Draw, Discard, HitUntilFrozen)):
            return
        if rules.has(HitUntilFrozen):
            if after.kind != "cards" and (verb == "hit" or count == 1):
                for name in who:
                    self._add("hit", item, name, doubt)
                self._verb = "get"
        elif (
            verb in ("keep", "discard")
            and step
            and after.kind != "cards"
            and after.mention.means(Kind.RANK)
            and (verb == "keep" or self._peek(step + 1).word != "cards")
            and after.word != SEVERAL
            and self._peek(step - 1).word != SEVERAL
        ):
            self._add(verb, item, who[0], doubt, cards=self._ranks(step))
            self._verb = "get" if self._peek().word == "for" else verb
        elif count is not None and verb in ("draw", "discard") and count < len(RANKS):
            self._at += step + 1
            for name in who:
                self._add(verb, item, name, doubt, amount=count)
            self._verb = "get" if verb == "draw" else verb
        elif verb == "discard" and after.word == "everything":
            for name in who:
                self._add(verb, item, name, doubt, amount=len(rules.faces))

    def _ranks(self, step: int) -> tuple[int, ...]:
        """As in "the jack and the five"."""
        ranks = []
        while (item := self._peek(step)).word in ("and", "the", ",", "a") or (
            item.kind != "cards" and item.mention.means(Kind.RANK)
        ):
            step += 1
            if item.word != "a" and isinstance(rank := item.mention.senses.get(Kind.RANK), int):
                ranks.append(RANK_ONLY + rank)
                self._at, step = self._at + step, 0
        return tuple(ranks)

    def _is_answered(self) -> bool:
        """As the sum is in "another 20, both called"."""
        step = int(self._peek().word in ("again", "more"))
        answer = next(
            (self._peek(n) for n in range(step + 1, step + 4) if self._peek(n).kind != "who"), self._peek()
        )
        return (
            self._peek(step).word in (",", "and")
            and answer.kind == "verb"
            and answer.word in ("call", "raise")
        )

    def _sum(self, item: Item) -> None:
        """A sum with no verb: a bet beside a name, or else one to account for."""
        before, after = self._peek(-2), self._peek()
        is_beside = (
            self._who
            and not self._noise
            and not self._is_owner
            and before.mention.text != "all"
            and (before.kind in ("who", "cards") or before.word in (":", "{", "-"))
        )
        is_a_total = self._rules.has(HitUntilFrozen) and item.word.replace(".", "").isdigit()
        if self._is_a_running_pot(-1):
            self._add("pot", item, amount=item.amount, how=DOUBTFUL)
        elif (
            is_a_total
            and item.amount % 50 == 0
            and (
                (item.word.endswith(".5") and item.amount > 50)
                or self._cents(item) > 4 * self._rules.stakes.big
            )
        ):
            self._noise += 1
        elif is_beside and before.kind == "who" and self._sentence.mentions[item.at - 1].text == "(":
            self._unused = None  # A stack or a blind.
        elif (
            is_beside
            and (self._verb == "draw" or self._has_drawn())
            and item.means(Kind.NUMBER)
            and self._rules.has(Draw)
        ):
            for who in self._who:
                self._add("draw", item, who, amount=item.amount // 100)
        elif (
            after.word == "on"
            and before.word in (",", "and")
            and (bets := [f for f in self._own_facts() if f.kind == "bet"])
        ):
            self._add(
                "bet", item, bets[-1].who, amount=self._cents(item), word=bets[-1].word
            )  # On another street.
        elif after.word in ("/", "-") and self._peek(1).kind == "sum":
            self._at += 2
        elif (
            is_beside
            and not any(fact.kind == "post" for fact in self._own_facts())
            and (after.word in STOPS or after.kind in ("aside", "who") or after.word in ("each", "again"))
        ):
            self._add("put", item, self._who[-1], amount=self._cents(item))
        elif after.word == "to" and self._peek(1).kind == "who" and self._peek(2).kind != "verb":
            self._add("win", item, self._peek(1).word, PROSE, amount=self._cents(item))
            self._at, self._is_loose = self._at + 2, True
        elif (
            self._verb in ("post", "")
            and self._who
            and any(fact.kind == "post" for fact in self._own_facts())
        ):
            in_cents = item.means(Kind.NUMBER) and "cents" in self._sentence.text and item.amount >= 500
            self._add("post", item, self._who[-1], amount=item.amount // (100 if in_cents else 1))
        elif any(each.means(Kind.TERM) and each.word != "spread" for each in self._items):
            return  # The stakes, which are read with the game.
        elif (
            (not item.means(Kind.NUMBER) or (after.word == "from" and self._peek(1).kind == "who"))
            and not (
                item.mention.text.isalpha()
                and before.word not in ("a", "the", "another")
                and self._peek(-3).word != "a"
                and not (self._is_owner and self._at - self._who_at < 3)
            )
            and after.word != "of"
        ):
            self._is_loose = True
            giver = self._peek(1).word if after.word == "from" and self._peek(1).kind == "who" else None
            is_total = TO * (before.word == "to")
            self._at += 2 * bool(giver)
            self._add(
                "put",
                item,
                giver or (self._who[-1] if (self._unused or self._is_owner) and self._who else ONE),
                DOUBTFUL | is_total,
                amount=self._cents(item),
            )
        elif ((before.word == "another" or before.word in STOPS) and self._is_answered()) or (
            before.word == "," == after.word and item.word.isdigit() and self._peek(-3).kind == "verb"
        ):
            self._add("put", item, ONE, DOUBTFUL, amount=self._cents(item))
        elif before.word == "to" and self._who and after.word in STOPS:
            self._add("put", item, self._who[-1], DOUBTFUL | TO, amount=self._cents(item))
        else:
            self._noise += 1
