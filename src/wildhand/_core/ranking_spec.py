"""The `ranking=` and `low=` arguments, as a ranking's number."""

from wildhand._errors import GameError
from wildhand._native import RANKING_NAMES

_HIGH, _LOW = RANKING_NAMES.index("high"), RANKING_NAMES.index("low")
ALIASES = {
    "ace-to-five": "low",
    "a-5": "low",
    "2-7": "deuce-to-seven",
    "a-6": "ace-to-six",
    "ace-high-badugi": "badugi-ace-high",
    "sökö": "soko",
}


def ranking_number(ranking: object, low: object = False) -> int:
    if isinstance(low, str | bytes) or hasattr(low, "_number"):
        raise GameError(
            "low= is True or False: to name a ranking, use ranking=, as in ranking='deuce-to-seven'"
        )
    number = _number_of(ranking)
    if low and number not in (_HIGH, _LOW):
        raise GameError(
            f"low means the ace-to-five low, so it cannot go with the {RANKING_NAMES[number]} ranking"
        )
    return _LOW if low else number


def _number_of(ranking: object) -> int:
    if isinstance(number := getattr(ranking, "_number", None), int):
        return number
    if not isinstance(ranking, str):
        raise GameError(f"a ranking is a name such as 'deuce-to-seven', not {type(ranking).__name__}")
    name = "-".join(ranking.lower().replace("_", " ").split())
    if (name := ALIASES.get(name, name)) in RANKING_NAMES:
        return RANKING_NAMES.index(name)
    from wildhand._core.text import listed, quoted, suggestion  # Slow to import, and only errors need it.

    hint = suggestion(name, RANKING_NAMES) or "."
    raise GameError(f"unknown ranking {quoted(ranking)}{hint} The rankings are {listed(RANKING_NAMES)}")
