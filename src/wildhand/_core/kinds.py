"""The words that `kind` fields hold, so that a type checker catches a misspelt one."""

from typing import Literal, TypeAlias

# fmt: off
ActionKind: TypeAlias = Literal[
    "check", "call", "fold", "bring-in", "bet", "raise", "pay", "up", "down", "discard", "hit", "pass",
    "in", "out", "clubs", "diamonds", "hearts", "spades", "play", "high", "low", "both", "spade", "hog",
]
PendingKind: TypeAlias = Literal[
    "bet", "fee", "face", "draw", "hit", "in-or-out", "trump", "trick", "declare",
]
EventKind: TypeAlias = Literal[
    "deal", "extra-card", "turn", "board", "discard", "draw", "reshuffle", "wild", "trump", "play", "trick",
    "ante", "blind", "bring-in", "check", "call", "bet", "raise", "pay", "uncalled", "missing-betting",
    "fold", "hit", "pass", "in", "out", "declare", "locked", "beaten", "muck", "comment",
]
# fmt: on
