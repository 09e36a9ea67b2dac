"""All that pickles of release 0.1.0 need. They name private modules and classes that are gone.

Importing this puts a stand-in for each such module where pickle will find it. A stand-in class only keeps
what was stored, and the public class that held it builds itself afresh from that.
"""

import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

from wildhand._core.cards import SPADES
from wildhand._parts import shares, steps, triggers, wilds
from wildhand._parts.moves import FIRST_RELEASE, Move, Setup
from wildhand._parts.rules import Rules

_GONE = (
    *(f"_rules.{name}" for name in ("game", "rules", "shares", "stakes", "steps", "triggers", "wilds")),
    "_drivers.odds.position",
    "_drivers.odds.results",
    "_scoring.scorers",
    "_table.moves",
    "_table.state",
)
_MOVED = ("Game", "OptionHelp", "Odds", "PlayerOdds")
_ONLY_ABOUT_MONEY = ("NewStreet", "Bet", "Declare", "InOrOut", "Burn", "PayOrFold")
# The parts of the rules that no longer have the same name and fields.
_RESHAPED: dict[str, Callable[..., object]] = {
    "HitUntilFrozen": lambda passes, in_a_row, big_from: steps.HitUntilFrozen(big_from, passes, in_a_row),
    "BoardCard": lambda place, called, in_hands, on_board: wilds.BoardCard(
        place, called, wilds.Reach("rank" if on_board else "rank-in-hands" if in_hands else "card")
    ),
    "LowestHeld": lambda keys, needs_key: wilds.LowestHeld(keys=keys, needs_key=needs_key),
    "High": shares.Ranked,
    "Low": lambda eight_or_better: shares.Ranked("low", _worst_eight_low() * eight_or_better),
    "HighSpade": lambda: shares.SuitCard(SPADES),
    "OneLine": lambda lines: shares.Uses(lines=lines),
    **dict.fromkeys(("AllCards", "DownCards", "Exactly"), shares.Uses),
}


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


def old_odds(
    players: tuple[Any, ...], position: Relic, tally: Relic
) -> tuple[tuple[Any, ...], tuple[Any, ...]]:
    """The arguments of today's key to the position, and today's tally."""
    game, _, stored, holders, board, dead, *play = position.state
    rules, hands = _old_rules(stored.state), []
    for name, cards, folded, stands in (holder.state for holder in holders):
        laid = [(held.state[0], _today(held.state[1])) for held in cards]
        hands.append((name, folded, laid, int(rules.has(steps.Draw) and not stands)))
    deals, called_off, by_seat = (tally.state[1][name] for name in ("deals", "called_off", "results"))
    results = {(seat, ways): weight for seat in by_seat for ways, weight in by_seat[seat].items()}
    categories = {
        (seat, is_low, name): round(chance * sum(by_seat[seat].values()))
        for seat, player in enumerate(players)
        for is_low, spread in ((False, player.categories), (True, player.low_categories))
        for name, chance in spread.items()
    }
    return (game, rules, hands, board, dead, tuple(play)), (deals, called_off, results, categories)


def _worst_eight_low() -> int:
    from wildhand._scoring.qualifiers import least_strength  # Slow to import, and few pickles need it.
    from wildhand._scoring.ranking import LOW

    return least_strength(LOW, "eight or better")


def _old_rules(state: dict[str, Any]) -> Rules:
    """Only what bears on odds."""
    parts: dict[str, Any] = {
        name: tuple(filter(None, map(_today, state[name])))
        for name in ("steps", "shares", "wilds", "triggers")
    }
    return Rules(
        **parts, **{name: state[name] for name in ("max_players", "lowest_rank", "jokers", "chosen_down")}
    )


def _today(part: Any) -> Any:
    """A part of the rules as it is today, or None if it is only about money."""
    if not isinstance(part, Relic):
        return tuple(map(_today, part)) if isinstance(part, tuple) else part
    kind = type(part).__name__
    if kind in _ONLY_ABOUT_MONEY:
        return None
    homes = (steps, shares, triggers, wilds)
    build = _RESHAPED.get(kind) or next(getattr(home, kind) for home in homes if hasattr(home, kind))
    return build(*map(_today, part.state))


def _stand_in_for(name: str) -> Any:
    if not name[:1].isupper():
        raise AttributeError(name)
    return getattr(sys.modules["wildhand"], name) if name in _MOVED else _Stored(name, (Relic,), {})


for _name in _GONE:
    _module = sys.modules[f"wildhand.{_name}"] = ModuleType(f"wildhand.{_name}")
    _module.__getattr__ = _stand_in_for  # type: ignore[method-assign]
