"""Whether a player who is mentioned becomes the subject."""

from wildhand._records.grammar.cursor import AS_WAGERS, STOPS, gender_of
from wildhand._records.grammar.results import Results
from wildhand._records.items import NOBODY, Item
from wildhand._records.mentions import Kind
from wildhand._records.record import ONE, PROSE, SEVERAL
from wildhand._records.roster import NARRATOR
from wildhand._records.words import FILLERS

# A player after one of these is the subject only of what follows at once.
_BEFORE_A_CLAUSE = frozenset(
    "out that let lets until decide decided figure figured knew watched watches".split()  # noqa: SIM905
)
_DEALS_TO = ("deal", "deals", "dealt", "give", "gives", "gave", "turn")


class Subjects(Results):
    def _person(self, item: Item, who: str = "") -> None:
        who, before, after = who or item.word, self._peek(-2), self._peek()
        if who[0] != "\0" and (item.kind == "who" or not self._own_facts()):
            self._named = (who, *(name for name in self._named if name != who))
        text = item.mention.text.lower()
        is_listed = after.word == "," and text == "both" and self._peek(2).means(Kind.WAY)
        is_last = after.word == "." or is_listed  # As in "Al both, Bo high".
        is_the_word = self._unused and is_last and self._rules.declarations and not self._noise
        if who == SEVERAL and (is_the_word or (self._verb == "declare" and before.kind == "verb")):
            self._declare(item, "both")
            self._is_listing = False
        elif text.endswith("self") and (before.kind == "who" or before.word in ("with", "of")):
            return
        elif text == "you" and self._who and after.mention.is_only(Kind.WORD) and after.word not in FILLERS:
            return  # As in "the start you dream of".
        elif text.endswith("self") and self._who and before.word in _DEALS_TO:
            self._verb, self._noise, self._is_object = "get", 0, False
            self._who = self._first or self._who if who == ONE else [who]
            if self._who == [ONE]:
                self._who = [self._context.positions.get("dealer", ONE)]
        elif text.endswith("self") and self._who and not self._is_listing:
            subject = next(each for each in self._items if each.kind == "who")
            self._who, self._noise, self._is_object = [subject.word], 0, False
            self._first = self._who
        elif self._keeps_the_subject(item, who):
            return
        elif self._is_an_object(item):
            self._is_loose = True
        else:
            self._make_subject(item, who)

    def _keeps_the_subject(self, item: Item, who: str) -> bool:
        """As "both" does in "Al and Bo both call", "his" in "Al shows his ace" and "me" in "showed me"."""
        before, after = self._peek(-2), self._peek()
        if not self._who:
            return False
        if who == SEVERAL and self._only_sums_up(item):
            return True
        if item.kind == "who":
            is_earned = before.word.startswith("earn") or self._is_at(-3, "which")
            is_shown_to = before.word == "show" and after.kind != "verb"
            is_shown_to &= after.kind != "cards" or item.mention.text in ("me", "him", "her")
            return is_shown_to or (is_earned and who == ONE and self._who != [NARRATOR])
        if after.word == "own" and self._is_at(-2, "and") and self._last_own().kind == "cards":
            return False  # It ends a list of the others' cards.
        is_own = self._who != [NARRATOR] or before.word in ("only", "with", "on", "in", "of")
        return (who == ONE and is_own and not self._is_a_rivals(item)) or after.means(Kind.LINK, "seat")

    def _only_sums_up(self, item: Item) -> bool:
        before, after = self._peek(-2), self._peek()
        acts = after.kind in ("verb", "who") or self._peek(1).kind == "verb" or after.means(Kind.WAY)
        if self._unused and self._noise and (not acts or (self._who[1:] and before.word == ",")):
            return True
        is_set_off = before.word == "," and item.mention.text in ("all", "both")
        return (
            len(self._who) > 1
            and self._is_listing
            and (is_set_off or before.kind in ("who", "aside", "cards"))
        )

    def _is_a_rivals(self, item: Item) -> bool:
        """As "his" is in "I showed Kc Kd against his Qs Qh"."""
        before, has_cards = self._peek(-2), self._peek().kind == "cards"
        if not self._own_facts():
            return False
        return (before.word in ("to", "against", "and", "vs", "over") and has_cards) or (
            item.word == ONE
            and before.word in STOPS
            and (has_cards or self._who == [SEVERAL])
            and self._peek(-3).kind != "verb"
            and self._who in ([NARRATOR], [SEVERAL], [self._sentence.speaker])
        )

    def _is_an_object(self, item: Item) -> bool:
        before, after = self._peek(-2), self._peek()
        if (
            item.mention.text.lower() == "him"
            and "cards" not in (after.kind, self._peek(1).kind)
            and after.kind != "sum"
        ):
            return True
        is_after_a_verb = bool(self._unused and self._noise) and before.mention.is_only(Kind.WORD)
        if (
            item.mention.text == "me"
            and is_after_a_verb
            and after.kind == "word"
            and self._peek(1).kind != "cards"
        ):
            return not after.means(Kind.LINK, "and") and after.word != ","
        is_led = before.means(Kind.LINK, "preposition", "to") and after.kind not in ("verb", "cards")
        is_led &= after.word not in (",", ":") and not (
            before.word == "for"
            and "cards" in (self._peek(1).kind, self._peek(1 + (after.word == "the")).kind)
        )
        is_acted_on = before.kind == "verb" and after.kind == "word" and before.word in AS_WAGERS
        return (is_led or is_acted_on) and item.kind == "who" and after.word != "who"

    def _make_subject(self, item: Item, who: str) -> None:
        before = self._peek(-2)
        is_joined = self._is_listing and item.kind == "who" and not self._is_object
        is_joined &= NOBODY not in (who, *self._who)
        if self._own_facts()[-1:] and self._own_facts()[-1].kind == "cards" and self._cards_at > self._who_at:
            is_joined &= (
                any(each.kind == "verb" for each in self._items[self._at : self._at + 16])
                and before.word != ":"
            )
        is_joined &= before.kind != "who" or "\0" not in who[0] + before.word[0]
        if not (is_joined or who == SEVERAL):
            self._vague()
        self._gender = gender_of(item)
        self._face = None if before.word in STOPS and before.word != ":" else self._face
        self._who = [*self._who, who] if is_joined and who not in self._who else [who]
        self._is_object = (
            before.means(Kind.LINK, "preposition", "to")
            or (before.kind == "verb" and before.word != "again")
            or before.word in _BEFORE_A_CLAUSE
        )
        self._is_listing, self._is_owner, self._noise = item.kind == "who", item.kind == "owner", 0
        self._who_at, self._unused = self._at, item if item.kind == "who" and who != NOBODY else None
        if not (self._is_object or self._is_owner):
            self._first = self._who
        if self._verb not in ("get", "turn", "draw", "hit", "declare", "play", "have", "show") or (
            self._is_owner and self._verb != "play"
        ):
            self._verb = ""
        self._is_loose |= who in (ONE, SEVERAL)

    def _position(self, item: Item) -> bool:
        """A position that acts stands for its player."""
        position, after = item.mention.senses.get(Kind.POSITION), self._peek()
        key = item.word if position == "other" else position
        who = self._context.positions.get(str(key))
        if (
            who
            and item.kind == "word"
            and item.word not in ("dealt", "deals", "dealing", "deal")
            and (
                after.kind in ("verb", "cards")
                or (after.word in ("a", "an", "the") and self._peek(1).kind == "cards")
                or (after.word == ":" and self._peek(1).kind in ("verb", "cards"))
            )
        ):
            if not (
                self._unused
                or self._peek(-2).kind in ("verb", "sum")
                or (self._who and self._peek(-3).word in ("in", "on", "from", "is"))
            ):
                self._person(item._replace(kind="who"), who)
        elif str(position).endswith("blind") and self._who and after.kind == "sum" and self._unused:
            self._verb = "post"
        return position is not None and item.kind == "word"

    def _vague(self) -> None:
        """A player who was named, and then did something in words that are not known."""
        if (
            self._unused
            and (self._noise or self._is_loose)
            and not any(self._sentence.hedges[self._unused.at :][:5])
            and self._who
            and not self._is_object
        ):
            self._add("vague", self._unused, self._who[-1], PROSE)
