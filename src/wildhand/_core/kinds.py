"""The words that `kind` fields hold, so that a type checker catches a misspelt one."""

from typing import Literal, TypeAlias

# fmt: off
ActionKind: TypeAlias = Literal[
    "check", "call", "fold", "bring-in", "bet", "raise", "pay", "up", "down", "discard", "hit", "pass",
    "in", "out", "clubs", "diamonds", "hearts", "spades", "play", "high", "low", "both", "spade", "hog",
    "give", "reveal", "leave",
]
PendingKind: TypeAlias = Literal[
    "bet", "fee", "face", "draw", "hit", "in-or-out", "trump", "trick", "declare", "discard", "give",
    "reveal",
]
EventKind: TypeAlias = Literal[
    "deal", "extra-card", "turn", "board", "discard", "draw", "reshuffle", "wild", "trump", "play", "trick",
    "ante", "blind", "bring-in", "check", "call", "bet", "raise", "pay", "uncalled", "missing-betting",
    "fold", "hit", "pass", "in", "out", "declare", "locked", "beaten", "muck", "comment",
    "give", "reveal", "killed", "knocked-out",
]
# fmt: on
