"""A sum with no verb: a bet beside a name, or else one to account for."""

from collections.abc import Sequence

from wildhand._core.cards import RANK_ONLY
from wildhand._parts.steps import Draw, HitUntilFrozen
from wildhand._records.grammar.amounts import Amounts
from wildhand._records.grammar.cursor import STOPS
from wildhand._records.items import Item
from wildhand._records.mentions import Kind
from wildhand._records.record import DOUBTFUL, EXCHANGES, NEW, ONE, PROSE, TO, WAGERS, Fact
from wildhand._records.sentences import Sentence

ELSEWHERE = "elsewhere"  # The word of a sum that may be a pot or a stack.


def nets_in(sentence: Sentence, items: Sequence[Item]) -> list[tuple[int, int]]:
    """The place and the signed value of each sum in a list such as "Al +10, Bo -9"."""
    signs = {
        at: items[at - 1].word
        for at, item in enumerate(items[2:], 2)
        if item.kind == "sum"
        and items[at - 2].kind == "who"
        and items[at - 1].word + item.mention.text in sentence.text
    }
    is_a_list = "+" in signs.values() and all(item.kind != "verb" for item in items)
    return [
        (at, items[at].amount * int(f"{sign}1"))
        for at, sign in signs.items()
        if is_a_list and sign in ("+", "-")
    ]


class BareSums(Amounts):
    def _sum(self, item: Item) -> None:
        before, after, is_beside = self._peek(-2), self._peek(), self._is_beside_a_name()
        ends = after.word in (*STOPS, "each", "again", "with") or after.kind in ("aside", "who")
        if self._is_a_running_pot(-1):
            self._add("pot", item, amount=item.amount, how=DOUBTFUL)
        elif self._rules.has(HitUntilFrozen) and self._read_as_points(item, is_beside=is_beside):
            pass
        elif (is_beside and before.kind == "who" and self._is_bracketed(item)) or self._is_no_bet():
            self._unused = None  # A stack, a blind or a net.
        elif is_beside and self._is_a_number_drawn(item):
            self._add_each("draw", item, self._who, amount=item.amount // 100)
        elif after.word == "on" and before.word in (",", "and") and (bet := self._own_bet()):
            self._add("bet", item, bet.who, amount=self._cents(item), word=bet.word)  # On another street.
        elif after.word in ("/", "-", *["to"] * (not self._who)) and self._peek(1).kind == "sum":
            self._at += 2
        elif is_beside and ends and not self._has_told("post"):
            self._add("put", item, self._who[-1], amount=self._cents(item))
        elif before.word == "to" and self._peek(-3).kind == "who" and self._follows_a_bet() and ends:
            self._add("raise", item, self._peek(-3).word, TO, amount=self._cents(item))  # As in "Bo to 4".
        elif self._is_name_after("to") and self._peek(2).kind != "verb":
            self._add("win", item, self._peek(1).word, PROSE, amount=self._cents(item))
            self._at, self._is_loose = self._at + 2, True
        elif self._verb in ("post", "") and self._who and self._has_told("post") and after.word != "handed":
            in_cents = item.means(Kind.NUMBER) and "cents" in self._sentence.text and item.amount >= 500
            self._add("post", item, self._who[-1], amount=item.amount // (100 if in_cents else 1))
        elif not any(each.means(Kind.TERM) and each.word != "spread" for each in self._items):
            self._stray_sum(item)  # Stakes are not stray: they are read with the game.

    def _is_no_bet(self) -> bool:
        """As in "Stacks: Al 40, Bo 100" and "Al +10, Bo -10"."""
        is_early = self._earlier.kinds.isdisjoint(WAGERS) and not self._has_told(*WAGERS)
        is_a_stack = is_early and any(each.word in ("stack", "stacks", "counts") for each in self._items)
        return is_a_stack or self._at - 1 in dict(nets_in(self._sentence, self._items))

    def _stray_sum(self, item: Item) -> None:
        how = DOUBTFUL | TO if self._is_at(-2, "to") else DOUBTFUL
        if self._is_at(0, "more") and self._is_at(1, "from"):
            self._at += 1
        if self._is_money(item):
            who = self._who[-1] if (self._unused or self._is_owner) and self._who else ONE
            if self._is_name_after("from"):
                self._add("put", item, self._peek(1).word, how, amount=self._cents(item))
                self._at, self._is_loose = self._at + 2, True
                return
            self._is_loose = True
        elif self._is_answered() or self._is_between_deeds(item):
            who = ONE
        elif how & TO and self._who and (self._is_at(0, *STOPS, "again") or self._peek().kind == "aside"):
            who = self._who[-1]
        else:
            self._noise += 1
            return
        word = "" if self._may_be_a_wagers_size() else ELSEWHERE
        self._add("put", item, who, how, amount=self._cents(item), word=word)

    def _may_be_a_wagers_size(self) -> bool:
        """As in "a $2 bet" and "bet again, $2 this time", but not "bets into $32" or "with $40 behind"."""
        if self._peek().kind == "verb" or self._peek(1).mention.text == "bet":
            return True
        is_led = self._is_at(-2, *STOPS, "to", "for", "of", "a", "another", "full", "was", "this")
        return is_led and not self._is_at(0, "behind", "left", "out", "in", "stack")

    def _follows_a_bet(self) -> bool:
        return (
            bool(self._unused) and self._is_at(-4, ",", ";", "and") and self._has_told("bet", "raise", "put")
        )

    def _own_bet(self) -> Fact | None:
        return next((fact for fact in reversed(self._own_facts()) if fact.kind == "bet"), None)

    def _is_beside_a_name(self) -> bool:
        before = self._peek(-2)
        if not self._who or self._noise or self._is_owner or before.mention.text == "all":
            return False
        return before.kind in ("who", "cards") or before.word in (":", "{", "-")

    def _read_as_points(self, item: Item, *, is_beside: bool) -> bool:
        """Reads the card in "Al 7, Bo passes" and passes over the total in "Al 26.5"."""
        verbs = {each.word for each in self._items if each.kind == "verb"}
        rank = item.mention.senses.get(Kind.RANK) if item.word.isdigit() else None
        if is_beside and isinstance(rank, int) and verbs and verbs <= {"pass", "hit", "draw"}:
            self._add("hit", item, self._who[-1])
            self._add("cards", item, self._who[-1], NEW, cards=(RANK_ONLY + rank,), faces=(None,))
            return True
        if not item.word.replace(".", "").isdigit() or item.amount % 50:
            return False
        has_a_half = item.word.endswith(".5") and item.amount > 50
        is_a_total = has_a_half or self._cents(item) > 4 * self._rules.stakes.big
        self._noise += is_a_total
        return is_a_total

    def _is_a_number_drawn(self, item: Item) -> bool:
        """As in "Al draws 3, Bo 1"."""
        is_drawing = self._verb == "draw" or self._has_told(*EXCHANGES)
        return is_drawing and item.mention.means(Kind.NUMBER) and self._rules.has(Draw)

    def _is_money(self, item: Item) -> bool:
        """As in "$2", "another dime" and "5 from Al", but not "a quarter of it"."""
        is_a_part = self._is_at(0, "of") and not self._is_at(2, "own")
        if is_a_part or (item.means(Kind.NUMBER) and not self._is_name_after("from")):
            return False
        return (
            not item.mention.text.isalpha()
            or self._is_name_after("from")
            or self._is_at(0, "again")
            or self._is_at(-2, "a", "the", "another")
            or self._is_at(-3, "a")
            or (self._is_owner and self._at - self._who_at < 3)
        )

    def _is_answered(self) -> bool:
        """As the sum is in "another 20, both called"."""
        step = 1 if self._is_at(0, "again", "more") else 0
        if not (self._is_at(-2, "another", "have", *STOPS) and self._is_at(step, ",", ";", "and")):
            return False
        ahead = map(self._peek, range(step + 1, step + 7))
        answer = next(
            (each for each in ahead if each.kind not in ("who", "sum") and each.word not in (",", "and")),
            self._peek(),
        )
        return answer.kind == "verb" and answer.word in ("call", "raise")

    def _is_between_deeds(self, item: Item) -> bool:
        """As in "check, 20, fold"."""
        is_set_off = self._is_at(-2, ",") and self._is_at(0, ",")
        return is_set_off and item.word.isdigit() and self._peek(-3).kind == "verb"
