"""Cards that are dealt, shown, drawn or played, and how they lie."""

from typing import TypeAlias

from wildhand._core.cards import JOKERS, RANK_ONLY, UNKNOWN, is_known, rank_of
from wildhand._parts.steps import Discard, Draw, Face, HitUntilFrozen, Reveal, Tricks
from wildhand._records.grammar.cursor import PLACES, STOPS, doubt_if
from wildhand._records.grammar.holders import Holders
from wildhand._records.items import Item
from wildhand._records.mentions import Kind
from wildhand._records.record import BOARD, DOUBTFUL, EXCHANGES, NEW, ONE, SEVERAL, SHOWN, Fact

_LAST = ("last", "end", "river", "final", "seventh", "7th")
_HOLE = ("hole", "under", "underneath", "hole cards", "hole card")
_Faces: TypeAlias = tuple[Face | None, ...]


def _rank_only(card: int) -> int:
    return RANK_ONLY + (rank_of(card) or 0) if is_known(card) else UNKNOWN


def _number(item: Item, kind: Kind) -> int:
    return int(str(item.mention.senses[kind]))


class Holdings(Holders):
    def _cards(self, item: Item) -> None:
        if self._is_in_cents(item):
            self._sum(item._replace(kind="sum", amount=_number(item, Kind.SUM)))
        elif self._is_a_number_drawn(item) and len(item.cards) == 1 and self._peek(-2).kind == "who":
            self._add_each("draw", item, self._who, amount=_number(item, Kind.NUMBER))
        elif self._is_no_card(item):
            return
        elif self._is_one_each(item):
            self._add("cards", item, ONE, cards=item.cards, faces=item.faces)
            self._at += 2
        else:
            self._give_out(item)

    def _is_in_cents(self, item: Item) -> bool:
        """Whether the "5c" of "Al 5c, both call" is a bet."""
        is_either = item.mention.means(Kind.SUM) and item.mention.means(Kind.CARDS)
        if len(item.cards) > 1 or not is_either or self._rules.stakes.small >= 100:
            return False
        rest = self._items[self._at :]
        answer = next((each for each in rest if each.kind in ("verb", "cards") or each.word == ";"), item)
        is_answered = answer.kind == "verb" and answer.word in ("call", "raise", "raise-to", "fold", "called")
        is_no_card = self._has_board or (is_answered and self._peek().word in (",", "and", "again", "more"))
        return is_no_card and self._peek(-3 if self._is_at(-2, ",") else -2).kind == "who"

    def _is_no_card(self, item: Item) -> bool:
        is_bare = (self._is_at(-2, "for", "to") or not self._who) and not self._is_name_after("for", "to")
        is_blank = {*item.cards} <= {UNKNOWN, *JOKERS[self._rules.jokers :]}
        if is_blank and len(self._items) > 1 and (is_bare or self._noise):
            return True  # Kisses, or a figure of speech.
        if is_bare and len(item.cards) == 1 and item.mention.means(Kind.RANK) and self._noise > 1:
            return True  # "The 4s" are the fours.
        if self._is_a_total(item):
            return True
        is_a_pocket = item.mention.text.lower() == "pocket" and not is_known(item.cards[0])
        return is_a_pocket and (not self._who or self._noise > 0)

    def _is_a_total(self, item: Item) -> bool:
        """As in "Al's 6 took the low", in a game of totals."""
        is_owned = self._peek(-2).kind == "owner" and item.mention.means(Kind.NUMBER) and not any(item.faces)
        return is_owned and self._rules.has(HitUntilFrozen) and len(item.cards) == 1

    def _is_a_low(self, item: Item) -> bool:
        """As in "T9543", where other cards have suits."""
        return len(item.cards) == len(item.mention.text) == 5 and (
            bool(self._earlier.suited)
            or any(is_known(card) for fact in self._own_facts() for card in fact.cards)
        )

    def _give_out(self, item: Item) -> None:
        who, doubt = self._holder(item)
        if self._is_a_low(item):
            return
        doubt |= doubt_if(self._noise and item.mention.means(Kind.WORD) and not is_known(item.cards[0]))
        is_a_plural = len(item.cards) == 1 and item.mention.means(Kind.RANK) and who == ONE and self._noise
        if self._names_the_pairs(item, who):
            return
        doubt |= doubt_if(is_a_plural or self._may_be_two_pair(item))
        item = self._as_they_lie(item)
        self._face, self._is_loose = None, self._is_loose or self._is_owner
        if who == BOARD:
            self._common(item, doubt)
            return
        if names := self._each_with_the_rank(item, who):
            for name in names:
                self._hold(item, self._verb, name, doubt)
            return
        if who == SEVERAL:
            who, doubt = ONE, DOUBTFUL
        if (
            who == ONE
            and not (self._who or self._last_own().who == ONE or self._opens_with_a_noun())
            and self._verb in (*EXCHANGES, "get", "have")
        ):
            who = self._asked_about or self._sentence.speaker or (self._last or [ONE])[0]
        verb = self._verb_for_cards(item)
        if self._is_a_move(verb):
            self._move(item, verb, who, doubt)
            return
        self._hold(item, verb, who, doubt)
        self._noise, self._cards_at = 0, -2 if self._peek(-1).kind == "who" else self._at

    def _opens_with_a_noun(self) -> bool:
        """As in "The poor man had", which is not said of whoever was named last."""
        first, second = self._items[0], self._peek(1 - self._at)
        return (
            first.word in ("the", "our") and second.mention.is_only(Kind.WORD) and not self._sentence.speaker
        )

    def _names_the_pairs(self, item: Item, who: str) -> bool:
        """As in "Al 9s" and "Al 10s and 8s", once Al has been given a whole hand with such pairs."""
        is_of_the_result = self._is_showdown or "win" in self._earlier.kinds or self._has_told("win", "hand")
        is_named = self._is_two_plurals(item) or (is_of_the_result and not self._verb)
        if self._verb not in ("", "have", "show") or self._rules.has(Tricks) or not is_named:
            return False
        held = {card for fact in self.facts if fact.who == who for card in fact.cards} - {UNKNOWN}
        words = self._sentence.mentions[item.at : item.at + 2 * len(item.cards) : 2]
        if who in (ONE, BOARD) or len(held) < len(self._rules.faces) or any(item.faces):
            return False
        ranks = [rank_of(card) for card in held]
        is_plural = all(word.means(Kind.RANK) and word.text.endswith("s") for word in words)
        return is_plural and len(item.cards) < 3 and all(ranks.count(rank_of(c)) > 1 for c in item.cards)

    def _each_with_the_rank(self, item: Item, who: str) -> list[str]:
        """As in "Al and Bo each drew a ten", "both got tens" and "tens for Al and Bo"."""
        if (
            item.cards[1:]
            or item.cards[0] == UNKNOWN
            or is_known(item.cards[0])
            or self._is_a_move(self._verb)
        ):
            return []
        is_plural = item.mention.text.endswith("s")
        if is_plural and self._peek(-1).kind == "who":
            names = [who]
            while self._is_name_after(",", "and") and self._peek(2).word in STOPS:
                names, self._at = [*names, self._peek(1).word], self._at + 2
            return names
        is_each = any(each.means(Kind.LINK, "each") or each.mention.text == "both" for each in self._items)
        if not self._who and self._items[0].word == "each":
            return [SEVERAL]
        has_several = who == SEVERAL or (bool(self._who[1:]) and who == self._who[-1])
        return self._who if has_several and (is_each or is_plural) else []

    def _may_be_two_pair(self, item: Item) -> bool:
        """As "8s and 7s" may, where a hand has more cards than two."""
        return (
            self._is_two_plurals(item) and len(self._rules.faces) > 2 and not (self._verb or any(item.faces))
        )

    def _is_two_plurals(self, item: Item) -> bool:
        words = [
            word.means(Kind.RANK) or word.text for word in self._sentence.mentions[item.at : item.at + 3]
        ]
        return len(item.cards) == 2 and words in ([True, "and", True], [True, "&", True])

    def _as_they_lie(self, item: Item) -> Item:
        before, after, dealt = self._peek(-2), self._peek(), self._rules.faces[:2]
        face = self._face or (self._face_of_all if len(item.cards) == 1 and not self._verb else None)
        cards, faces = item.cards, item.faces if any(item.faces) else (face,) * len(item.cards)
        is_bracketed = item.mention.text == "("
        if is_bracketed and before.means(Kind.STREET) and len(cards) > 1:
            faces = (None,) * len(cards)
        if cards[:2] == (UNKNOWN, UNKNOWN) and dealt == (Face.DOWN, Face.UP):
            cards, faces = cards[1:], faces[1:]  # "xx" is also how one hidden card is written.
        is_beside_a_name = before.kind == "who" and after.word not in (":", ".") and after.kind != "cards"
        is_a_door_card = (
            is_bracketed and is_beside_a_name and len(cards) == 1 and dealt == (Face.DOWN, Face.DOWN)
        )
        is_a_list = sum(each.kind == "cards" for each in self._items) > 2
        if is_a_door_card and (is_a_list or any(each.kind == "verb" for each in self._items)):
            faces = (None,)  # As in "Al (Kc) bets".
        return item._replace(cards=cards, faces=faces)

    def _common(self, item: Item, doubt: int) -> None:
        cards, place = item.cards, self._place
        is_new = place in ("turn", "river", "trump", "flop", *PLACES[:5]) and len(cards) in (1, 3)
        is_the_flop = place == "flop" and "flop" in self._streets and not (doubt or self._noise or self._who)
        if is_the_flop and len(cards) in (2, 4):
            self._add("miscount", item, word=f"this makes {len(cards)} common cards, but there should be 3")
            cards, is_new = (*cards, UNKNOWN)[:3], True
        how = NEW | doubt if is_new else doubt
        self._add("cards", item, BOARD, how, cards=cards, faces=(Face.UP,) * len(cards), word=place)
        self._place_at, self._place, self._board_told = -1, "", self._board_told + len(cards)

    def _verb_for_cards(self, item: Item) -> str:
        verb = self._verb
        is_replacing = verb in ("keep", "discard") and self._last_own().kind == verb and self._noise
        kept = {rank_of(card) for card in self._last_own().cards if not is_known(card)}
        is_more = verb == self._last_own().kind == "keep" and kept and rank_of(item.cards[0]) not in kept
        if (is_more and self._is_at(-2, ",")) or (
            is_replacing and (self._is_at(-2, "with") or self._is_at(-3, "with"))
        ):
            return "get"
        return "reveal" if verb == "turn" and self._rules.has(Reveal) else verb

    def _is_a_move(self, verb: str) -> bool:
        """Whether the verb does something with the cards that this game allows."""
        if verb == "play":
            return self._rules.has(Tricks)
        if verb == "discard":
            return self._rules.has(Draw, Discard)
        return verb in ("give", "reveal", "keep")

    def _move(self, item: Item, verb: str, who: str, doubt: int) -> None:
        cards, last, is_an_exchange = item.cards, self._last_own(), verb in ("discard", "keep")
        if is_an_exchange and last.kind == verb and last.who == who:
            cards = self.facts.pop().cards + cards
        self._add(verb, item, who, 0 if verb == "play" else doubt, cards=cards)
        is_swapped = is_an_exchange and (
            self._is_at(0, "for") or (self._is_at(0, "and") and not self._is_at(1, "the"))
        )
        self._verb = "get" if is_swapped else verb

    def _hold(self, item: Item, verb: str, who: str, doubt: int) -> None:
        last, cards, faces = self._last_own(), item.cards, self._with_every_face(item.faces)
        is_new = self._is_new(item, verb, who)
        if is_new and self._is_a_hit(item, verb) and len(cards) == 1:
            faces = (None,)  # Brackets do not put a hit face down.
        if is_new:
            self._add_the_asking(item, verb, who, doubt)
        is_shown = self._is_showdown or (verb in ("show", "turn") and not is_new and len(cards) > 1)
        if last is self._last_own() and self._goes_on(last, item, who) and not (is_shown and last.how & NEW):
            self._extend(cards, faces, is_new=is_new)
            return
        word, near = "", self._named
        if who == ONE and (self._who == [ONE] or self._peek(-1).kind == "who"):
            word = "he"
        elif who == ONE and self._sentence.speaker:
            word, near = "speaker", (self._sentence.speaker,)
        how = NEW if is_new else SHOWN if is_shown else 0
        self._add("cards", item, who, how | doubt, cards=cards, faces=faces, word=word, near=near)

    def _is_new(self, item: Item, verb: str, who: str) -> bool:
        if not verb:
            return self._is_a_bare_hit(item, who)
        if not (verb in ("get", "draw", "hit") or (verb == "turn" and self._rules.is_no_peek)):
            return False
        if self._is_at(-2, "(") and self._peek(-3).kind == "who":
            return False
        last = self._last_own()
        has_drawn = self._rules.has(Draw) and last.kind == "draw" and last.who == who
        # In "draws 2: Kc Kd 5h 4s 2c" the whole hand follows.
        is_whole = has_drawn and len(item.cards) > (last.amount or 0) > 0 and self._is_at(-2, ":")
        return not is_whole or self._is_a_hit(item, verb)

    def _is_a_bare_hit(self, item: Item, who: str) -> bool:
        """As in "Al 5d", once Al has cards."""
        return (
            self._rules.has(HitUntilFrozen)
            and len(item.cards) == 1
            and not (item.faces[0] or self._is_showdown or self._is_owner)
            and self._peek(-2).kind != "owner"
            and who in self._earlier.holders
            and not any(each.word in _HOLE for each in self._items)
        )

    def _is_a_hit(self, item: Item, verb: str) -> bool:
        if not self._rules.has(HitUntilFrozen) or self._last_own().kind == "hit":
            return False
        is_dealt = not self._earlier.kinds.isdisjoint(("street", "hit")) or self._has_told("street", "hit")
        return verb != "get" or (len(item.cards) == 1 and is_dealt and not self._is_showdown)

    def _add_the_asking(self, item: Item, verb: str, who: str, doubt: int) -> None:
        """The hit or draw that brought new cards."""
        last = self._last_own()
        if self._is_a_hit(item, verb):
            if who == ONE and item.cards[1:]:
                return  # One each, which `owners` gives out.
            self._add("hit", item, who, doubt)
        elif self._rules.has(Draw) and (
            verb == "draw" or (last.who == who and last.kind in ("discard", "keep"))
        ):
            self._add("draw", item, who, doubt, amount=len(item.cards))

    def _with_every_face(self, faces: _Faces) -> _Faces:
        """Beside cards that are down the rest are up, but for a last card that the game deals down."""
        if Face.DOWN not in faces:
            return faces
        is_closed = Face.UP in faces or any(self._peek(step).mention.text in _LAST for step in range(3))
        ends_down = not faces[-1] and is_closed and self._rules.faces[-1] is Face.DOWN
        filled = tuple(face or Face.UP for face in faces)
        return (*filled[:-1], Face.DOWN) if ends_down else filled

    def _goes_on(self, last: Fact, item: Item, who: str) -> bool:
        """Whether the cards are more of those just told."""
        if last.kind != "cards" or last.who != who:
            return False
        if who == ONE and (self._is_owner or self._who_at > self._cards_at or self._peek(-1).kind == "who"):
            return False  # It may be another "he".
        if sorted(map(_rank_only, item.cards)) == sorted(last.cards):
            return False  # As in "T7 off (Th 7d)".
        return {*item.cards} & {*last.cards} <= {UNKNOWN}

    def _extend(self, cards: tuple[int, ...], faces: _Faces, *, is_new: bool) -> None:
        last, drawn = self.facts[-1], self.facts[-2:][0]
        if not (any(last.faces) or Face.DOWN in faces):
            faces = (None,) * len(cards)
        self.facts[-1] = last._replace(cards=last.cards + cards, faces=last.faces + faces)
        is_their_draw = (drawn.kind, drawn.line, drawn.who) == ("draw", last.line, last.who)
        if is_new and is_their_draw and drawn.amount == len(last.cards):
            self.facts[-2] = drawn._replace(amount=len(last.cards + cards))
