"""Bolder readings of sentences that did not fit. One counts only if the text's own result bears it out."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from wildhand._core.money import exact_cents
from wildhand._drivers.replay.endings import names_a_winner
from wildhand._drivers.replay.gaps import last_wager_line
from wildhand._drivers.replay.passages import Boldness, Passage
from wildhand._drivers.replay.spares import ways_to_give
from wildhand._errors import WildhandError
from wildhand._records.record import DOUBTFUL, Fact, is_in_rows
from wildhand._table.results import PlayedHand

_ALL = Boldness.RANKS | Boldness.ASIDES | Boldness.NAMES


class Played(NamedTuple):
    hand: PlayedHand
    rest: int  # The line of any deal that follows in the same text.
    facts: list[Fact]
    narrator: str


def bolder_readings(first: Passage, played: Played, read: Callable[[Boldness], Passage]) -> Iterator[Passage]:
    faults = _faults(played.hand)
    is_in_prose = not is_in_rows(played.facts) or faults <= {"unread-line", "unsure-reading"}
    if not (faults and is_in_prose) or "changed-card" in faults:
        return
    tried, with_asides = [first], first
    for way in (*_ALL, _ALL):
        try:
            other = read(way)
        except WildhandError:
            continue
        with_asides = other if way == Boldness.ASIDES else with_asides
        if not any(other.reads_like(each) for each in tried):
            tried.append(other)
            yield other
    for spares in ways_to_give(with_asides, played.hand, played.facts, played.narrator):
        yield replace(first, spares=spares)


def _faults(hand: PlayedHand) -> set[str]:
    """A card that is dealt twice is so however the words are read."""
    return {found.code for found in hand.findings if found.severity != "note"} - {"duplicate-card"}


def _duplicates(hand: PlayedHand) -> set[str | None]:
    return {found.card for found in hand.findings if found.code == "duplicate-card"}


def is_borne_out(passage: Passage, played: Played, first: PlayedHand) -> bool:
    """Whether it mends the first reading, and the text gives its pot and, where cards decide, its winner."""
    hand, facts, way = played.hand, played.facts, passage.boldness
    if not hand.winners or _faults(hand) or _duplicates(hand) != _duplicates(first):
        return False
    last = last_wager_line(hand)
    claims = [fact for fact in facts if fact.line >= last and fact.kind in ("win", "hand", "sum", "pot")]
    true = {exact_cents(sum_) for sum_ in (hand.pot, *(player.won for player in hand.players)) if sum_}
    has_the_sum = any(claim.amount in true for claim in claims)
    has_the_winner = hand.outcome == "uncontested" or any(
        claim.who in hand.winners and (claim.kind == "sum" or not claim.how & DOUBTFUL) for claim in claims
    )
    # Ranks and spare cards move no money, and the other liberties add no doubtful card.
    needs_the_sum, needs_the_winner = way & ~Boldness.RANKS, way & Boldness.RANKS or passage.spares
    return (has_the_sum or not needs_the_sum) and (
        has_the_winner or not needs_the_winner or names_a_winner(passage, hand, played.narrator)
    )
