"""The mentions around one, and the items that have been read before it."""

import re
from typing import NamedTuple

from wildhand._core.cards import RANK_ONLY, RANKS, UNKNOWN, is_known
from wildhand._records.items.item import Item
from wildhand._records.mentions import Kind, Mention
from wildhand._records.roster.forms import LIKE_A_CARD
from wildhand._records.sentences import Sentence, is_a_player
from wildhand._records.spelt_cards import in_suit, rank_of_all, spelt_cards, suit_of_all
from wildhand._records.words import SUITS

BEFORE_SUMS = frozenset(
    {"bet", "call", "raise", "raise-to", "complete", "bring-in", "put", "pay", "post", "burn"}
    | {"check-call", "check-raise", "min-raise"}
)
BEFORE_CARDS = frozenset({"get", "hit", "turn", "have", "show", "discard", "draw", "keep", "play"})
CLOSERS = {"(": ")", "[": "]"}
_RANKS_ALONE = re.compile(r"(?:10|[2-9TJQKA]){1,7}", re.IGNORECASE)
_SEVEN_RANKS = re.compile(r"(?:10|[2-9TJQKA])(?:-(?:10|[2-9TJQKA])){6}\b")  # Too many to name a hand.
_EDGE = Mention(0, 0, "", {Kind.MARK: ""})


class Usage(NamedTuple):
    """How a whole text gives its cards."""

    has_suits: bool
    has_bare_ranks: bool  # Whether "a king" is a card, and not talk of one.
    has_fives: bool  # Whether five ranks are a player's own cards, as in draw poker.
    has_asides: bool  # Whether words in brackets may be only a remark.


class Neighbours:
    def __init__(self, sentence: Sentence, texts: dict[int, str], usage: Usage) -> None:
        self._mentions, self._speaker = sentence.mentions, sentence.speaker
        self._listeners, self._addressee = sentence.listeners, sentence.addressee
        self._texts = texts
        self._has_suits, self._has_bare_ranks, self._has_fives, self._has_asides = usage
        self._items: list[Item] = []
        has_a_suit = any(mention.means(Kind.SUIT) for mention in self._mentions)
        self._suit = suit_of_all(self._mentions) if has_a_suit else None
        self._rank = rank_of_all(self._mentions) if has_a_suit else None

    def _near(self, at: int) -> Mention:
        return self._mentions[at] if 0 <= at < len(self._mentions) else _EDGE

    def _before(self, *skipping: str) -> Item | None:
        return next((item for item in reversed(self._items) if item.word not in skipping), None)

    def _spelt(self, at: int) -> tuple[tuple[int, ...], int] | None:
        mention = self._near(at)
        if self._suit is not None and (card := in_suit(self._mentions, at, self._suit)):
            return card
        if self._rank is not None and (suit := mention.senses.get(Kind.SUIT)):
            return (4 * self._rank + SUITS.index(str(suit)),), at + 1
        is_shorthand = mention.means(Kind.CARDS) and self._near(at + 1).text == "of"
        if not (
            is_shorthand
            or Kind.RANK in mention.senses
            or mention.text.lower() in ("both", "pocket", "red", "black")
        ):
            return None
        if seven := _SEVEN_RANKS.match(self._texts[mention.line], mention.column - 1):
            run = [
                each
                for each in self._mentions[at : at + 13]
                if each.line == mention.line and each.column <= seven.end()
            ]
            return tuple(rank for each in run for rank in as_ranks(each)), at + len(run)
        before = self._before("another", "only", "just")
        is_a_count = (
            before and before.word in (*BEFORE_SUMS, "draw", "discard") and mention.means(Kind.NUMBER)
        )
        return None if is_a_count else spelt_cards(self._mentions, at)

    def _down_cards(self, at: int) -> tuple[list[int], int] | None:
        """Brackets that hold only cards, and where they end."""
        closer = CLOSERS.get(self._near(at).text)
        if not closer:
            return None
        cards: list[int] = []
        for end in range(at + 1, min(at + 60, len(self._mentions))):
            mention = self._mentions[end]
            if mention.text == closer:
                return (cards, end + 1) if cards and not self._is_a_figure(at, end, cards) else None
            if mention.text.lower() == "x/x":
                cards += [UNKNOWN] * 2
            elif found := as_cards(mention) or as_ranks(mention):
                cards += found
            elif self._is_a_slip(end):
                cards.append(UNKNOWN)
            elif mention.text not in ",-/?":
                return None
        return None

    def _is_a_slip(self, at: int) -> bool:
        """Whether a word is shaped like a card and stands among cards, but is none, as "Qz" and "1s" may."""
        word = self._near(at)
        if not (
            LIKE_A_CARD.fullmatch(word.text) and word.senses.keys() <= {Kind.WORD, Kind.NAME}
        ) or is_a_player(word):
            return False
        beside = [self._near(at + step * (1 + (self._near(at + step).text in "()[]"))) for step in (-1, 1)]
        is_closed_in = all(
            each.means(Kind.CARDS) or each.means(Kind.RANK) or not each.text for each in beside
        )
        is_bracketed = self._near(at - 1).text in CLOSERS or self._near(at + 1).text in CLOSERS.values()
        return any(each.means(Kind.CARDS) for each in beside) and (is_closed_in or is_bracketed)

    def _is_a_figure(self, at: int, end: int, cards: list[int]) -> bool:
        """As in "calls (5c)", "Al (8)" and the low "(86432)"."""
        first, is_lone = self._near(at + 1), end == at + 2
        is_a_low = len(cards) == 5 and not any(map(is_known, cards)) and UNKNOWN not in cards
        if self._has_suits and (is_a_low or (is_lone and first.means(Kind.NUMBER))):
            return True
        if not (is_lone and first.means(Kind.SUM) and self._items):
            return False
        before = self._items[-1]
        return (before.kind == "verb" or before.means(Kind.CLAIM)) and before.word not in BEFORE_CARDS


def as_cards(mention: Mention) -> tuple[int, ...]:
    cards = mention.senses.get(Kind.CARDS)
    return cards if isinstance(cards, tuple) else ()


def as_ranks(mention: Mention) -> tuple[int, ...]:
    if (
        mention.text == "at"
        or not _RANKS_ALONE.fullmatch(mention.text)
        or (mention.text.isdigit() and mention.text not in ("10", *"23456789"))
    ):
        return ()
    return tuple(RANK_ONLY + RANKS.index(rank) for rank in mention.text.upper().replace("10", "T"))
