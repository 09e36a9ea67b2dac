"""All that pickles of release 0.1.0 need. They name private modules and classes that are gone.

Importing this puts a stand-in for each such module where pickle will find it. A stand-in class only keeps
what was stored, and the public class that held it builds itself afresh from that.
"""

import sys
from types import ModuleType
from typing import Any

from wildhand._parts.moves import FIRST_RELEASE, Move, Setup

_GONE = (
    *(f"_rules.{name}" for name in ("game", "rules", "shares", "stakes", "steps", "triggers", "wilds")),
    "_scoring.scorers",
    "_table.moves",
    "_table.state",
)
_MOVED = ("Game", "OptionHelp")


class _Stored(type):
    def __getattr__(cls, name: str) -> "Relic":
        """Some versions of Python pickle an enum's member by its name."""
        if not name.isupper():
            raise AttributeError(name)
        member: Relic = cls(name.lower())
        return member


class Relic(metaclass=_Stored):
    """`state` is a named tuple's or a dataclass's values in order, an enum's one value, or a `__dict__`."""

    state: Any

    def __new__(cls, *values: object) -> "Relic":
        relic = super().__new__(cls)
        relic.state = values
        return relic

    def __setstate__(self, state: object) -> None:
        self.state = state


def old_deal(setup: Relic, moves: tuple[Relic, ...]) -> tuple[Setup, list[Move]]:
    """A table's setup and moves in today's form. Its deal ends under the rules that it began with."""
    return Setup(*setup.state)._replace(customs=FIRST_RELEASE), [Move(*move.state) for move in moves]


def _stand_in_for(name: str) -> Any:
    if not name[:1].isupper():
        raise AttributeError(name)
    return getattr(sys.modules["wildhand"], name) if name in _MOVED else _Stored(name, (Relic,), {})


for _name in _GONE:
    _module = sys.modules[f"wildhand.{_name}"] = ModuleType(f"wildhand.{_name}")
    _module.__getattr__ = _stand_in_for  # type: ignore[method-assign]
