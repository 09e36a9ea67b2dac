"""The evaluator and referee for home poker."""

from wildhand._errors import (
    CardCountError,
    CardError,
    DuplicateCardError,
    FileError,
    GameError,
    IllegalActionError,
    LimitError,
    MoneyError,
    NotationError,
    PositionError,
    WildhandError,
    WildSpecError,
)

__version__ = "0.1.0"

__all__ = [
    "CardCountError",
    "CardError",
    "DuplicateCardError",
    "FileError",
    "GameError",
    "IllegalActionError",
    "LimitError",
    "MoneyError",
    "NotationError",
    "PositionError",
    "WildSpecError",
    "WildhandError",
]
