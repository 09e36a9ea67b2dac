"""Bolder readings of sentences that did not fit. One counts only if the text's own result bears it out."""

from collections.abc import Iterator

from wildhand._core.money import exact_cents
from wildhand._drivers.replay.passages import Boldness
from wildhand._records.record import DOUBTFUL, WAGERS, Fact, is_in_rows
from wildhand._table.results import PlayedHand

_ALL = Boldness.RANKS | Boldness.ASIDES | Boldness.NAMES
_OF_THE_CARDS = frozenset({"duplicate-card", "changed-card"})


def bolder_ways(hand: PlayedHand, facts: list[Fact]) -> Iterator[Boldness]:
    faults = {found.code for found in hand.findings if found.severity != "note"}
    is_in_prose = not is_in_rows(facts) or faults <= {"unread-line", "unsure-reading"}
    if faults and is_in_prose and faults.isdisjoint(_OF_THE_CARDS):
        yield from (*_ALL, _ALL)


def is_borne_out(hand: PlayedHand, facts: list[Fact], way: Boldness) -> bool:
    """Whether it has no fault, and the text gives its pot and, where cards decide, its winner."""
    if not hand.winners or any(found.severity != "note" for found in hand.findings):
        return False
    last = max((e.line or 0 for street in hand.streets for e in street.events if e.kind in WAGERS), default=0)
    claims = [fact for fact in facts if fact.line >= last and fact.kind in ("win", "hand", "sum", "pot")]
    true = {exact_cents(sum_) for sum_ in (hand.pot, *(player.won for player in hand.players)) if sum_}
    has_the_sum = any(claim.amount in true for claim in claims)
    has_the_winner = hand.outcome == "uncontested" or any(
        claim.who in hand.winners and (claim.kind == "sum" or not claim.how & DOUBTFUL) for claim in claims
    )
    # Ranks move no money, and the other liberties add no doubtful card.
    needs_the_sum, needs_the_winner = way != Boldness.RANKS, bool(way & Boldness.RANKS)
    return (has_the_sum or not needs_the_sum) and (has_the_winner or not needs_the_winner)
