"""The errors that bad input raises, one class for each cause."""


class WildhandError(ValueError):
    """Input that cannot be used. The message names the cause."""

    # Tracebacks and pickles should show the public home of these classes.
    __module__ = "wildhand"

    def __init_subclass__(cls) -> None:
        if cls.__module__ == __name__:
            cls.__module__ = "wildhand"


class CardError(WildhandError):
    """Something that is not a card, a card given twice, or too few or too many cards."""


class DuplicateCardError(CardError):
    """A card given twice."""


class CardCountError(CardError):
    """Too few or too many cards."""


class WildSpecError(WildhandError):
    """A wild spec that cannot be read, or that could mean two things."""


class MoneyError(WildhandError):
    """An amount that is not money, or does not fit the chips in play."""


class GameError(WildhandError):
    """An unknown game, ranking, option or value, or a faulty house-rule file."""


class PositionError(WildhandError):
    """Players or cards that cannot come about in the game."""


class IllegalActionError(WildhandError):
    """An action that the table does not allow now."""


class NotationError(WildhandError):
    """A row, write-up or hand history that cannot be read."""


class FileError(WildhandError):
    """A file that is missing, unreadable or not text."""


class LimitError(WildhandError):
    """Input past one of the documented limits."""
