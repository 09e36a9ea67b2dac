"""Whose the cards are: a player's or the table's."""

from itertools import pairwise, takewhile

from wildhand._parts.steps import Discard, Draw, Pass
from wildhand._records.grammar.cursor import PLACES, STOPS, doubt_if, gender_of, place_named
from wildhand._records.grammar.deeds import Deeds
from wildhand._records.items import NOBODY, Item
from wildhand._records.mentions import Kind
from wildhand._records.record import BOARD, DOUBTFUL, ONE
from wildhand._records.words import FILLERS

_CAME = ("came", "comes", "fell", "landed", "arrived", "followed", "appeared")
_BOARD_STREETS = frozenset({"flop", "turn", "river"})


class Holders(Deeds):
    def _holder(self, item: Item) -> tuple[str, int]:
        """Who has the cards, and whether that is in doubt."""
        if taker := self._taker():
            return taker, 0
        if self._has_board and len(item.cards) == 1 and self._rules.board_size > 2 and self._takes_a_place():
            return BOARD, 0
        before, after = self._peek(-2), self._peek()
        is_listed = before.word in ("", ",", ":") or before.means(Kind.STREET)  # Cards have no word.
        if is_listed and after.kind == "who" and self._is_at(1, *STOPS) and not self._unused:
            self._at += 1  # As in "Kc Al, 6s Bo".
            return after.word, 0
        if (doubt := self._doubt_of_the_board(item)) is not None:
            return BOARD, doubt
        if self._who and NOBODY not in self._who:
            return self._who[-1], doubt_if(self._noise > 1)
        if subject := self._subject_to_come():
            return subject, 0
        if self._items[0].word == "last" and (subject := self._subject_before()) and subject[0] != "\0":
            return subject, 0
        if self._asked_about:
            return self._asked_about, 0
        words = sum(
            each.kind == "word" and each.word.isalpha() and each.word not in FILLERS for each in self._items
        )
        if self._place and self._has_board and words <= 1:
            return BOARD, 0
        return ONE, doubt_if(words > 1 or len(item.cards) == 1)

    def _subject_to_come(self) -> str | None:
        """As in "Catching the Kc, Al bet"."""
        first = self._items[0]
        if first.kind != "verb" or not first.mention.text.endswith("ing"):
            return None
        rest = pairwise(self._items[self._at :])
        return next((each.word for comma, each in rest if (comma.word, each.kind) == (",", "who")), None)

    def _taker(self) -> str | None:
        """As in "the Kc for Al" and "the Kc to pair Al"."""
        if self._is_at(0, "to") and self._is_at(1, "pair") and self._peek(2).kind == "who":
            self._at += 3
            return self._peek(-1).word
        is_given = self._is_name_after("for", "to") and self._peek(2).kind != "verb"
        if not is_given or self._verb in ("give", "discard", "play"):
            return None
        taker, self._at = self._peek(1), self._at + 2
        self._gender = gender_of(taker)
        if taker.mention.text.endswith("self") and taker.word == ONE:
            return next(each.word for each in self._items if each.kind == "who")
        return taker.word

    def _takes_a_place(self) -> bool:
        """As in "the Kh at the top"."""
        start = self._at + (self._is_at(0, ",") and self._is_at(1, "on", "at", "in"))
        rest = takewhile(lambda each: each.kind == "word" and each.word not in STOPS, self._items[start:])
        if place := next((each for each in rest if each.word in PLACES[:7]), None):
            self._place, self._at = place_named(place.word), self._items.index(place) + 1
        return place is not None

    def _doubt_of_the_board(self, item: Item) -> int | None:
        """How doubtful it is that the cards are common, or None if nothing says that they are."""
        rules, size = self._rules, len(item.cards)
        soon = [each.mention.senses.get(Kind.STREET) for each in self._items[self._at : self._at + 4]]
        if self._has_board and soon and soon[0] in _BOARD_STREETS:
            self._place = str(soon[0])
            return 0
        if self._last_own().word == "board" and self._is_at(-2, "then", "/", "|"):
            self._place = "board"
            return 0
        if self._place_at > self._who_at or (self._place == "trump" and self._place_at > 0):
            return 0
        if self._has_board and size == 1 and self._peek().mention.text in _CAME:
            return 0
        if self._has_board and (not self._who or self._noise) and not _BOARD_STREETS.isdisjoint(soon):
            return 0
        is_turned = self._verb == "turn" or (self._verb == "show" and not self._board_told)
        has_room = size < len(rules.faces) and self._board_told + size <= rules.board_size
        if is_turned and has_room and self._peek(-2).word != ":":
            return 0
        is_never_own = size in (1, 3) and len(rules.faces) in (2, 4, 5) and self._has_board
        is_never_own &= not (rules.up_cards_each or rules.has(Draw, Discard, Pass))
        is_never_own &= not (self._is_owner and self._noise < 2)
        if (
            is_never_own
            and self._verb not in ("show", "have")
            and (self._noise or not self._unused or self._verb)
        ):
            self._place = ""
            return DOUBTFUL
        return None

    def _is_one_each(self, item: Item) -> bool:
        """As in "2h, 6s, and 9d for me"."""
        return (
            self._is_name_after("for", "to")
            and not (self._who or self._has_board or any(item.faces))
            and any(each.means(Kind.STREET) for each in self._items)
            and len(item.cards) > 1 + self._rules.cards_earned(item.cards)
        )
