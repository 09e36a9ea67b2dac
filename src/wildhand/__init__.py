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
from wildhand._native import Wilds, evaluate, evaluate_low, vector_path

__version__ = "0.1.0"

# Only the evaluator loads at import. Every other name loads its module when first used.
_HOMES = {
    "Card": "_core.card_input",
    "Count": "_scoring.count",
    "Hand": "_scoring.hand",
    "Total": "_scoring.count",
    "best_hand": "_scoring.hand",
    "count": "_scoring.count",
}

TYPE_CHECKING = False  # Type checkers take this as true, and `typing` is slow to import.
if TYPE_CHECKING:
    from wildhand._core.card_input import Card
    from wildhand._scoring.count import Count, Total, count
    from wildhand._scoring.hand import Hand, best_hand
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'wildhand' has no attribute {name!r}")
        value = globals()[name] = getattr(__import__(f"wildhand.{_HOMES[name]}", fromlist=[name]), name)
        return value


del TYPE_CHECKING


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


__all__ = [
    "Card",
    "CardCountError",
    "CardError",
    "Count",
    "DuplicateCardError",
    "FileError",
    "GameError",
    "Hand",
    "IllegalActionError",
    "LimitError",
    "MoneyError",
    "NotationError",
    "PositionError",
    "Total",
    "WildSpecError",
    "WildhandError",
    "Wilds",
    "best_hand",
    "count",
    "evaluate",
    "evaluate_low",
    "vector_path",
]
