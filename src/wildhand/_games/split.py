"""The `split` option: any poker game for high alone, or split with cards speaking or by a declare."""

from dataclasses import replace

from wildhand._games.options import Option
from wildhand._games.rankings import is_low
from wildhand._parts.rules import Rules
from wildhand._parts.shares import Ranked, Share
from wildhand._parts.steps import Bet, Declare, NewStreet, Rounds, Step

_WAYS = ("declare", "cards-speak", "high-only")


def split_option(rules: Rules) -> Option:
    """A lowball has a fourth value, so that the default says how it plays."""
    written = _as_written(rules)
    return Option("split", written, "how the pot is split", tuple(dict.fromkeys((*_WAYS, written))))


def with_split(rules: Rules, way: str) -> Rules:
    if way == _as_written(rules):
        return rules
    steps = (*rules.steps, NewStreet("Declare"), Declare()) if way == "declare" else _undeclared(rules.steps)
    return replace(rules, steps=steps, shares=_shares(rules.shares, way))


def _is_high(share: Share) -> bool:
    return isinstance(share.scorer, Ranked) and not is_low(share.scorer.ranking)


def _as_written(rules: Rules) -> str:
    if rules.has(Declare):
        return "declare"
    if all(map(_is_high, rules.shares)):
        return "high-only"
    return "low-only" if len(rules.shares) == 1 else "cards-speak"


def _shares(shares: tuple[Share, ...], way: str) -> tuple[Share, ...]:
    """A split game keeps its shares. Any other gains the half that it lacks, from the same cards."""
    highs = tuple(filter(_is_high, shares))
    high = Share("", Ranked("high"), next(share.uses for share in shares if isinstance(share.scorer, Ranked)))
    if way == "high-only":
        return highs or (high,)
    if highs == shares:
        return (*shares, *(Share("", Ranked("low"), uses) for uses in dict.fromkeys(s.uses for s in shares)))
    return (high, *shares) if len(shares) == 1 else shares


def _undeclared(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """Without any declare, nor a bet after it that would only repeat the one before."""
    kept: list[Step] = []
    declared = False
    for step in steps:
        if isinstance(step, NewStreet) and kept and isinstance(kept[-1], NewStreet):
            kept.pop()
        repeats = declared and isinstance(step, Bet) and len(kept) > 1 and isinstance(kept[-2], Bet | Rounds)
        declared = isinstance(step, Declare)
        if not (declared or repeats):
            kept.append(step)
    return tuple(kept[:-1] if isinstance(kept[-1], NewStreet) else kept)
