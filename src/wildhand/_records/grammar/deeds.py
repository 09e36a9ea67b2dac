"""What a verb means here, and which kind of deed it tells."""

from wildhand._parts.steps import Bet, Draw, Face, Pass, Tricks
from wildhand._records.grammar.cursor import AS_WAGERS, SIZED, STOPS, doubt_if
from wildhand._records.grammar.repeats import Repeats
from wildhand._records.items import Item
from wildhand._records.mentions import Kind
from wildhand._records.record import ALL_IN, DOUBTFUL, EXCHANGES, ONE, SEVERAL, TO, WAGERS
from wildhand._records.words import NOUN_SIGNS

_WITH_CARDS = {"add": "get", "drop": "discard"}


class Deeds(Repeats):
    def _deed(self, item: Item) -> None:
        before, after, text = self._peek(-2), self._peek(), item.mention.text.lower()
        if self._is_owner and self._first and before.word in STOPS:
            # The sentence is back to its subject.
            self._who, self._is_owner, self._noise = self._first, False, 0
        has_cards = (self._peek(1) if after.word in ("the", "with", "a") else after).kind == "cards"
        verb = self._meaning(item, has_cards=has_cards)
        is_a_noun = before.kind == "owner" or (before.word in NOUN_SIGNS and before.kind == "word")
        if self._is_told_indirectly(item, verb):
            return
        if verb == "raise-to" and not self._is_sum_near():
            self._noise += 1
        elif verb in AS_WAGERS:
            self._wager(item, verb, is_a_noun=is_a_noun)
        elif verb in ("discard", "draw", "keep", "hit") and not is_a_noun:
            self._exchange(item, verb)
        else:
            self._verb, self._is_loose = verb, self._is_loose or verb == "have"
            if text == "showing":
                self._face = Face.UP
            if has_cards or after.kind == "hand" or before.word in STOPS:
                self._noise = 0

    def _subject_of_an_insertion(self) -> str | None:
        """As in "Al, seeing that nobody wanted it, bet" and "his flush, such as it was, won"."""
        ahead = self._items[: self._at - 1]
        commas = [at for at, each in enumerate(ahead) if each.word == ","][-2:]
        if len(commas) < 2 or commas[1] != len(ahead) - 1 or ahead[commas[0] + 1].kind != "word":
            return None
        start = commas[0] - 1 - (commas[0] > 1 and ahead[commas[0] - 2].kind == "owner")
        opens = start == 0 or ahead[start - 1].word in STOPS
        is_an_insertion = start == 0 or ahead[commas[0] + 1].word.endswith(("ing", "who"))
        is_set_off = start >= 0 and opens and is_an_insertion and ahead[start].kind in ("who", "owner")
        return ahead[start].word if is_set_off and (start or not self._has_told(*WAGERS)) else None

    def _is_told_indirectly(self, item: Item, verb: str) -> bool:
        """Reads the verbs that tell no new deed of their own subject."""
        match verb:
            case "check-around" if self._is_at(-2, "have"):
                pass  # As in "the game has no action".
            case "check-around" | "fold-around":
                doubt = doubt_if(item.mention.text.lower().startswith("no"))
                self._add(verb.removesuffix("-around"), item, SEVERAL, doubt)
            case "so-did" | "ditto" | "again":
                self._repeat(item)
            case "called":
                self._called(item)
            case "is-shown":
                self._who, self._verb, self._noise = [ONE], "show", 0
            case "raised":
                self._raised(item)
            case "drive-out":
                self._driven_out(item)
            case "all-in" if self._last_own().kind in SIZED and not self._unused:
                self._all_in()
            case "fold" | "call" | "check" if not self._unused and (count := self._count_before()):
                self._add_each(verb, item, [ONE] * min(count.amount // 100, 9), DOUBTFUL)
            case _:
                return False
        return True

    def _all_in(self) -> None:
        """As in "calls all in for $40 total"."""
        last, (amount, _) = self.facts[-1], self._amount("all-in") if self._is_at(0, "for") else (None, 0)
        how = ALL_IN | TO * bool(amount and self._is_at(0, "total"))
        self.facts[-1] = last._replace(amount=last.amount or amount, how=last.how | how)

    def _count_before(self) -> Item | None:
        """As in "two folds" and "three quick calls"."""
        step = -3 if self._is_at(-2, "more", "quick", "straight") else -2
        count = self._peek(step)
        return (
            count
            if count.means(Kind.NUMBER)
            and not self._is_at(step - 1, "/")
            and self._is_at(step - 1, *STOPS, "draw", "get", "after", "another", "again", "with")
            else None
        )

    def _is_sum_near(self) -> bool:
        return any(each.kind == "sum" or each.means(Kind.BLINDS) for each in map(self._peek, range(3)))

    def _meaning(self, item: Item, *, has_cards: bool) -> str:
        """What a verb means in this game, by the words after it."""
        rules, after, text = self._rules, self._peek(), item.mention.text.lower()
        match item.word:
            case "declare" if (
                after.kind == "sum" and text in ("go", "goes", "went") and not self._is_at(-2, "there")
            ):
                return "raise-to"
            case "pay" | "play" if self._is_a_call(item):
                return "call"
            case "pay" if self._is_at(-2, "it", "that", "which") and after.kind == "sum":
                return "have"  # The sum is the pot.
            case "pay" if (has_cards or text == "bought") and rules.has(Draw):
                return "get"
            case "check" if text.startswith(("rap", "tap", "knock")) and self._is_in_a_draw():
                return "stand"
            case "bet" if rules.has(Tricks) and (has_cards or not rules.has(Bet)):
                return "play"
            case "have" if text in ("held", "holds", "hold") and rules.has(Draw) and after.word == "the":
                is_replaced = has_cards and self._is_at(2, "and") and self._is_at(3, "get", "draw")
                is_kept = self._peek(1).kind == "hand" or self._peek(1).means(Kind.RANK) or is_replaced
                return "keep" if is_kept else "have"
            case "drop" if rules.has(Draw) and after.word == "the" and self._peek(1).means(Kind.RANK):
                return "discard"
            case "pass" if has_cards and rules.has(Pass):
                return "give"
        return self._meaning_in_any_game(item, has_cards=has_cards)

    def _meaning_in_any_game(self, item: Item, *, has_cards: bool) -> str:
        after, text = self._peek(), item.mention.text.lower()
        match item.word:
            case "discard" if "rid" in text and after.kind == "who":
                return "drive-out"
            case "add" if after.word in ("a", "an") and self._peek(1).means(Kind.RANK):
                return "get"
            case "raise" if text.startswith("squeez") and (has_cards or after.word == "out"):
                return "get"
            case "drop" if after.kind == "owner" and self._has_told("cards"):
                return "have"  # As in "shows four clubs and drops his wild card into the gap".
            case "call" if after.word == "by":
                return "called"
        return _WITH_CARDS.get(item.word, item.word) if has_cards else item.word

    def _is_a_call(self, item: Item) -> bool:
        """As in "both paid" and "followed with Kc 5d", in a game with no fees or tricks."""
        rules = self._rules
        if item.word == "play":
            return item.mention.text.startswith("follow") and self._is_at(0, "with") and not rules.has(Tricks)
        has_fees = rules.triggers and self._last_own().kind not in ("bet", "raise")
        return self._is_at(0, *STOPS, "it") and not (has_fees or rules.burn or rules.has(Draw))

    def _is_in_a_draw(self) -> bool:
        return any(fact.kind in EXCHANGES for fact in self.facts[-2:])
