"""What the scan finds: each word or phrase, with everything that it may mean."""

from enum import IntEnum, auto
from typing import NamedTuple, TypeAlias


class Kind(IntEnum):
    """A sort of meaning. The comment gives the value that goes with it."""

    NAME = auto()  # The player, if the scan was told of one so called; otherwise None.
    PRONOUN = auto()  # "narrator", "one", "several" or "nobody".
    POSITION = auto()  # "dealer", "small-blind", "big-blind" or "other".
    CARDS = auto()  # The cards' numbers, which may be unknown or have no suit.
    RANK = auto()  # 0 for a two, up to 12 for an ace.
    SUM = auto()  # Cents.
    BLINDS = auto()  # A sum in big blinds, times 100.
    NUMBER = auto()  # A whole number.
    VERB = auto()  # What a player does, such as "raise" or "discard".
    STREET = auto()  # "flop", "showdown" and so on, or a stud street's number.
    TERM = auto()  # Money that the game asks for: "ante", "blinds", "bring-in" or "stakes".
    CLAIM = auto()  # "pot", "win" or "split".
    HAND = auto()  # A hand's category.
    FACE = auto()  # "up" or "down".
    WAY = auto()  # What a player may declare or win: "high", "low", "both" or "spade".
    SUIT = auto()  # Its name.
    LIMIT = auto()  # As the option takes it.
    RULE = auto()  # None. The word may state a house rule.
    HEDGE = auto()  # What keeps the words after it from telling this hand, such as "if" or "not".
    LINK = auto()  # The part that a small word plays, such as "and", "article" or "to".
    MARK = auto()  # The punctuation mark.
    WORD = auto()  # None. It may be an ordinary word.


Value: TypeAlias = str | int | tuple[int, ...] | None
Senses: TypeAlias = dict[Kind, Value]


class Mention(NamedTuple):
    """Lines and columns count from 1. Mentions share their `senses`, which must not be changed.

    There are several senses where only the table can choose: `5c` is a card or a nickel.
    """

    line: int
    column: int
    text: str
    senses: Senses

    def means(self, kind: Kind, *values: Value) -> bool:
        """Whether it may be of this kind, with one of the values if any are given."""
        return kind in self.senses and (not values or self.senses[kind] in values)

    def is_only(self, kind: Kind) -> bool:
        return len(self.senses) == 1 and kind in self.senses
