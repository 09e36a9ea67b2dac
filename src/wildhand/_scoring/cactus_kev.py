"""To and from the rank that treys and phevaluator give: 1 for a royal flush, 7462 for 7-5-4-3-2."""

from wildhand._core.numbers import whole_number
from wildhand._errors import WildhandError
from wildhand._scoring.ranking import HIGH

_NATURAL_VALUES = 7462


def to_cactus_kev(value: int) -> int:
    """The Cactus Kev rank of a high value. Five of a kind has none."""
    value = whole_number(value, "a high value", 1, HIGH.size)
    if value > _NATURAL_VALUES:
        raise WildhandError(f"{value} is five of a kind, which has no Cactus Kev rank")
    return _NATURAL_VALUES + 1 - value


def from_cactus_kev(rank: int) -> int:
    """The high value of a Cactus Kev rank."""
    return _NATURAL_VALUES + 1 - whole_number(rank, "a Cactus Kev rank", 1, _NATURAL_VALUES)
