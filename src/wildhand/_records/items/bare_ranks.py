"""Cards that are given by rank alone, in a text that leaves suits out: "a lovely 3", "ace, 10 and 4"."""

from itertools import count, takewhile

from wildhand._core.cards import RANK_ONLY, RANKS
from wildhand._records.items.neighbours import BEFORE_CARDS, BEFORE_SUMS, Neighbours
from wildhand._records.mentions import Kind, Mention
from wildhand._records.sentences import is_a_player
from wildhand._records.spelt_cards import Spelt

_ARTICLES = ("a", "an", "another")
_LONGEST_HAND = 12
_HOW_MANY = {"two": 2, "both": 2, "three": 3}
_JOINTS = (",", "and", "-", "&", "+", "/")
_BEFORE_A_LIST = ("was", "were", "be", "with", "at", "concealed", "hid", "given")
_AFTER_A_CARD = ("was", "too", "underneath", "gave", "apiece", "each", "last", "on", "for", "to", "in", "at")
_BEFORE_A_BOARD = (
    "came",
    "comes",
    "come",
    "was",
    "is",
    "of",
    "fell",
    "out",
    "runs",
    "ran",
    ":",
    "-",
    "a",
    "an",
)
_MOST_ADJECTIVES = 2
_A_LOW = 5


class BareRanks(Neighbours):
    def _rank_at(self, at: int, *, is_plural: bool = False) -> int | None:
        mention = self._near(at)
        text, rank = mention.text, mention.senses.get(Kind.RANK)
        if text in ("A", "T", "J", "Q", "K"):
            is_an_article = text == "A" and self._near(at + 1).text.islower() and not self._is_placed(at)
            is_a_name = is_a_player(mention) or (is_an_article and self._near(at - 1).text in ("", ":"))
            return None if is_plural or is_a_name else RANK_ONLY + RANKS.index(text)
        is_a_letter = len(text) == 1 and text.isalpha()
        fits = isinstance(rank, int) and not is_a_letter and text.lower().endswith("s") == is_plural
        return RANK_ONLY + rank if isinstance(rank, int) and fits else None

    def _bare_rank(self, at: int) -> tuple[int, ...]:
        """As in "Al's eight", "a second ace", "Al king", "a king down" and "seven for Al"."""
        card, mention, after = self._rank_at(at), self._near(at), self._near(at + 1)
        if (plural := self._rank_at(at, is_plural=True)) is not None:
            return (plural,) * self._is_one_each(at)
        if card is None or mention.text == "A" or after.means(Kind.SUM):
            return ()
        is_a_noun = after.text in _AFTER_A_CARD or not (
            after.means(Kind.WAY) or after.means(Kind.RANK) or after.is_only(Kind.WORD)
        )
        is_beside_a_name = self._follows_a_name() and self._is_of_the_deal(at)
        is_drawn = self._near(at - 1).text == "," and self._follows_a_draw()
        is_given = after.text == "for" and self._goes_to_someone(at)
        is_paired = self._near(at - 1).text == "the" and self._near(at - 2).text.lower().startswith("pair")
        is_told = is_a_noun and (self._has_an_article(at) or is_beside_a_name or is_paired)
        is_told &= not (self._near(at - 2).text == "to" and self._near(at - 3).text.startswith("draw"))
        is_told &= not (mention.means(Kind.NUMBER) and self._follows_a_wager_in_clause())
        is_told |= (
            after.text in ("on", "at") and self._near(at + 3).text == "end" and not mention.means(Kind.NUMBER)
        )
        return (card,) * (is_told or is_drawn or is_given or after.means(Kind.FACE))

    def _is_one_each(self, at: int) -> bool:
        """As in "both got tens" and "tens for Al and Bo"."""
        if self._goes_to_someone(at):
            return self._near(at + 3).text in (",", "and") or self._near(at + 2).means(
                Kind.PRONOUN, "several"
            )
        lead = [item for item in self._items if item.word not in ("also", "each")][-3:]
        subject = lead[:-1]
        is_dealt = any(verb.kind == "verb" and verb.word in ("get", "draw", "have") for verb in lead[-1:])
        is_over = self._near(at + 1).means(Kind.MARK) or self._near(at + 1).means(Kind.FACE)
        is_listed = len(subject) > 1 and subject[0].word == "and" and self._is_placed(at)
        is_of_several = is_listed or any(each.mention.means(Kind.PRONOUN, "several") for each in subject[-1:])
        return is_dealt and is_over and is_of_several

    def _listed_ranks(self, start: int) -> Spelt | None:
        """Two or more, as in "had 10-6", "queen-eight down" and "were a four and two kings"."""
        cards, at, end = list[int](), start, start
        while found := self._entry(at, is_first=not cards):
            cards, at = [*cards, *found[0]], found[1]
            if len(cards) > _LONGEST_HAND:
                return None
            end = at
            while at < end + 2 and self._near(at).text in _JOINTS:
                at += 1
        words = self._mentions[start:end]
        is_hyphened = not any(each.text in (",", "and") for each in words)
        if len(cards) < 2 or (len(words) < 3 and words[-1].text.endswith("s") and not self._is_dealt()):
            return None
        is_a_pair = [each.text for each in words[1:-1]] == ["/"] and self._follows_a_name()
        if is_a_pair or (
            self._is_placed(end - 1) and not (self._near(end).text == "up" and words[-1].text.endswith("s"))
        ):
            return tuple(cards), end
        is_named = self._near(end).means(Kind.WAY) or self._near(end).means(Kind.HAND)
        is_named |= self._near(end).text in ("of", "full", "kicker") or self._near(end).means(Kind.TERM)
        if is_hyphened and len(cards) < _A_LOW and self._is_in_a_list_of_boards():
            return tuple(cards), end
        is_a_hand = len(cards) > 3 if is_hyphened else len(cards) >= _A_LOW
        is_a_hand &= not (self._has_fives and len(cards) == _A_LOW)
        is_a_hand |= words[-1].text.endswith("s") and len({*cards}) * 2 <= len(cards) > 2
        return (tuple(cards), end) if self._leads_to_a_list() and not (is_named or is_a_hand) else None

    def _ranks_of_a_board(self, start: int) -> Spelt | None:
        """As in "the flop came 9-6-2" and "the board was king, nine, four, 4, 2"."""
        lead = self._before(*_BEFORE_A_BOARD)
        if not (lead and (lead.means(Kind.STREET, "flop", "board"))):
            return None
        cards, at, end = list[int](), start, start
        while (card := self._rank_at(at)) is not None and len(cards) < _A_LOW:
            cards, end = [*cards, card], at + 1
            at = next(n for n in count(end) if self._near(n).text not in (*_JOINTS, "a", "an"))
        is_suited = self._suit is not None or self._near(at).means(Kind.CARDS) or self._near(end).text == "of"
        return (tuple(cards), end) if len(cards) in (3, _A_LOW) and not is_suited else None

    def _entry(self, at: int, *, is_first: bool) -> Spelt | None:
        word = self._near(at).text.lower()
        rank_at = at + 1 + (self._near(at + 1).text == "more")
        if word in _HOW_MANY and (card := self._rank_at(rank_at, is_plural=True)) is not None:
            return (card,) * _HOW_MANY[word], rank_at + 1
        plural, ahead = self._rank_at(at, is_plural=True), [self._near(at + n).text for n in (1, 2, 3)]
        if plural is not None and ahead == ["back", "to", "back"]:
            return (plural, plural), at + 4
        if [word, self._near(at + 1).text, self._near(at + 2).text] == ["a", "pair", "of"] and not is_first:
            pair = self._rank_at(at + 3, is_plural=True)
            return None if pair is None else ((pair, pair), at + 4)
        if word in _ARTICLES and not is_first and self._rank_at(at) is None:
            nouns = (n for n in range(at + 1, at + 2 + _MOST_ADJECTIVES) if self._rank_at(n) is not None)
            at = next((n for n in nouns if self._has_an_article(n)), at)
        card = self._rank_at(at)
        is_anothers = not is_first and self._goes_to_someone(at)
        return None if card is None or is_anothers else ((card,), at + 1)

    def _is_placed(self, at: int) -> bool:
        return self._near(at + 1).means(Kind.FACE)

    def _is_in_a_list_of_boards(self) -> bool:
        """As in "Al, 8-6-8-3; Bo, 5-5-7-J"."""
        return [item.kind if item.word != "," else "," for item in self._items[-2:]] == ["who", ","]

    def _follows_a_name(self) -> bool:
        return bool(self._items) and self._items[-1].kind == "who"

    def _is_dealt(self) -> bool:
        return bool(self._items) and self._items[-1].mention.text.endswith("dealt")

    def _leads_to_a_list(self) -> bool:
        items = self._items[::-1]
        at = next((n for n, item in enumerate(items[:3]) if item.word in _ARTICLES), -1) + 1
        if at >= len(items):
            return False
        lead, earlier = items[at], items[at + 1 : at + 5]
        if lead.kind == "verb":
            return lead.word in BEFORE_CARDS and lead.word not in ("draw", "discard", "keep", "play")
        is_held = any(item.means(Kind.FACE) or item.word in ("cards", "have", "they") for item in earlier)
        is_held |= any(item.kind in ("who", "owner", "cards") for item in earlier[:2])
        is_a_wager = any(item.kind == "verb" and item.word in BEFORE_SUMS for item in earlier)
        return (lead.word in _BEFORE_A_LIST or lead.means(Kind.FACE)) and is_held and not is_a_wager

    def _has_an_article(self, at: int) -> bool:
        """Or an owner, with at most a few words to describe the card."""
        for before in map(self._near, range(at - 1, at - 2 - _MOST_ADJECTIVES, -1)):
            if before.text.lower() in _ARTICLES or before.means(Kind.LINK, "owner"):
                return True
            if not _describes(before):
                break
        return False

    def _is_of_the_deal(self, at: int) -> bool:
        """Whether a word beside a name is a card: one that is no number, or one of a list of such."""
        if not self._near(at).means(Kind.NUMBER):
            return True
        cards = [item for item in self._items if item.kind in ("cards", "sum")]
        is_bet = any(item.kind == "verb" and item.word in (*BEFORE_SUMS, "check") for item in self._items)
        is_answered = self._near(at + 3).means(Kind.VERB, "call", "fold", "raise")
        return bool(cards) and cards[-1].kind == "cards" and not (is_bet or is_answered)

    def _follows_a_wager_in_clause(self) -> bool:
        """As in "bet her usual 10", but not "called with a 10"."""
        clause = takewhile(lambda item: item.word not in (*_JOINTS, "with", "on", ";"), reversed(self._items))
        return any(item.kind == "verb" and item.word in ("bet", "raise", "raise-to") for item in clause)

    def _follows_a_draw(self) -> bool:
        before = self._before(",", "respectively")
        return before is not None and before.kind == "verb" and before.word in ("draw", "get")

    def _goes_to_someone(self, at: int) -> bool:
        taker = self._near(at + 2)
        is_a_person = is_a_player(taker) or taker.means(Kind.PRONOUN) or taker.text == "her"
        return self._near(at + 1).text in ("to", "for") and is_a_person


def _describes(word: Mention) -> bool:
    is_plain = word.senses.keys() <= {Kind.WORD, Kind.RULE, Kind.FACE} or word.means(Kind.LINK, "article")
    is_plain &= not word.text.endswith("est") and word.text not in ("game", "total", "point")
    return (is_plain or word.text in ("second", "third")) and word.text.isalpha() and word.text.islower()
