"""A hand's findings as a reader gets them: like notes told once, and each at its step."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import wildhand as wh
from wildhand_cli.wording import bare, listed

_OWN = {"me": "my", "you": "your"}
_POSSESSIVE = re.compile(r"\b(me|you)'s\b", re.I)
# After a name, what would have to change if it became several: "Al is", "Al calls", "Al's".
_SINGULAR = re.compile(r"'s\b| \w+s\b")
_CLAIMS = ("wrong-pot", "wrong-hand")


class Merged(NamedTuple):
    """One finding that stands for all those at `lines`."""

    finding: wh.Finding
    lines: Sequence[int]

    @property
    def place(self) -> str:
        return f"line{'s' * (len(self.lines) > 1)} {listed(map(str, self.lines))}"


def message(finding: wh.Finding) -> str:
    return bare(_POSSESSIVE.sub(lambda who: _OWN[who[1].lower()], finding.message))


def merged(hand: wh.PlayedHand, findings: Iterable[wh.Finding]) -> list[Merged]:
    """Notes that differ in one name alone, a player's or a street's, become one."""
    streets = [street.name for street in hand.streets]
    names = [*(player.name for player in hand.players), *streets, *map(str.lower, streets)]
    spellings = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    groups: dict[object, list[tuple[wh.Finding, str]]] = {}
    for number, finding in enumerate(findings):
        text = finding.message
        name = re.search(rf"(?<!\w)(?:{spellings})(?!\w)", text) if names else None
        start, end = name.span() if name and not _SINGULAR.match(text, name.end()) else (0, 0)
        key = (finding.code, text[:start], text[end:]) if finding.severity == "note" else number
        groups.setdefault(key, []).append((finding, text[start:end]))
    return [_as_one(group) for group in groups.values()]


def step_of(hand: wh.PlayedHand, finding: wh.Finding) -> int:
    """The index of the street at which a finding belongs; the result comes after the last street."""
    result, streets = len(hand.streets), streets_at(hand, finding.line)
    if finding.code == "wrong-winner":
        return result
    if finding.code in _CLAIMS:  # A claim is about what went before it.
        begun = [at for at, own in enumerate(_lines(hand)) if own and min(own) <= finding.line] or [0]
        return result if begun[-1] == result - 1 or streets == [result] else begun[-1]
    for at in reversed(streets if len(streets) > 1 else ()):
        street = hand.streets[at]
        is_dealt = any(finding.card in event.cards for event in street.events)
        if is_dealt or street.name.lower() in finding.message.lower():
            return at
    return streets[-1]


def streets_at(hand: wh.PlayedHand, line: int) -> list[int]:
    """The streets that a line tells of; or the one that it stands in, or after them all the result."""
    lines = _lines(hand)
    if told := [at for at, own in enumerate(lines) if line in own]:
        return told
    if line > max((max(own) for own in lines if own), default=0):
        return [len(lines)]
    # A line between two streets is the heading or the first row of the later one.
    return [next(at for at, own in enumerate(lines) if own and line < max(own))]


def _lines(hand: wh.PlayedHand) -> list[set[int]]:
    return [{event.line for event in street.events if event.line} for street in hand.streets]


def _as_one(group: Sequence[tuple[wh.Finding, str]]) -> Merged:
    (first, name), names = group[0], dict.fromkeys(name for _, name in group)
    text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", lambda _: listed(names), first.message, count=1)
    return Merged(replace(first, message=text), sorted({finding.line for finding, _ in group}))
