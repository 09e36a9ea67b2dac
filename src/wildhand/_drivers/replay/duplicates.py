"""Cards that one deck cannot have held."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from wildhand._core.cards import JOKERS, RANKS, SUITS, UNKNOWN, card_text, is_known, rank_of
from wildhand._drivers.replay.hands import BOARD
from wildhand._drivers.replay.play import Play
from wildhand._drivers.replay.slots import Slot
from wildhand._table.settlement import Settlement


class Duplicate(NamedTuple):
    """A card and where it was shown first. A fifth card of a rank, among cards with no suit, has no first."""

    owner: str
    slot: Slot
    first_owner: str = ""
    first: Slot | None = None


def duplicates(play: Play) -> Iterator[Duplicate]:
    thrown = {slot for hand in play.cards.hands if hand.exchange for slot in hand.exchange.thrown}
    seen: dict[int, list[tuple[str, Slot]]] = {}
    ranks = Counter[int | None]()
    # Jokers are all alike, so any that is drawn after a reshuffle may be any that was thrown away.
    jokers = [slot for _, slot in play.cards.owned() if slot.card in JOKERS]
    back = min(len(thrown.intersection(jokers)), len(play.reshuffled.intersection(jokers)))
    excused = jokers if len(jokers) <= play.rules.jokers + back else []
    for owner, slot in sorted(play.cards.owned(), key=lambda pair: pair[1].line):
        if slot.card == UNKNOWN or slot in play.shared or slot in excused:
            continue
        holders = seen.setdefault(slot.card, []) if is_known(slot.card) else []
        # A discard may come round again once the discards are shuffled.
        both = (
            pair
            for pair in holders
            if {slot, pair[1]}.isdisjoint(thrown) or {slot, pair[1]}.isdisjoint(play.reshuffled)
        )
        if earlier := next(both, None):
            yield Duplicate(owner, slot, *earlier)
            continue
        holders.append((owner, slot))
        if slot not in play.reshuffled:
            ranks[rank_of(slot.card)] += 1
            if ranks[rank_of(slot.card)] == len(SUITS) + 1:
                yield Duplicate(owner, slot)


def report_duplicates(play: Play, settlement: Settlement) -> None:
    for twice in duplicates(play):
        card = twice.slot.card
        winner = _winner_with(card, (twice.owner, twice.first_owner), play, settlement)
        among = f"; it is among the five cards of the winner, {winner}" if winner else ""
        play.report.add(twice.slot.line, "duplicate-card", _described(twice) + among, card=card)


def _described(twice: Duplicate) -> str:
    owner, slot, first_owner, first = twice
    if first is None:
        return f"this gives {owner} a fifth {RANKS[rank_of(slot.card) or 0]}, but a deck has only four"
    if (owner, slot.line) == (first_owner, first.line):
        return f"the {card_text(slot.card)} is given to {owner} twice"
    went = f"it went to {first_owner} on line {first.line}"
    return f"the {card_text(slot.card)} is given to {owner} here, but {went}"


def _winner_with(card: int, holders: tuple[str, str], play: Play, settlement: Settlement) -> str | None:
    shares = {share.name: number for number, share in enumerate(play.rules.shares)}
    for payout in settlement.payouts:
        for seat, _ in payout.amounts if payout.share in shares else ():
            hand = settlement.judge.readings(seat)[shares[payout.share]].hand
            if hand and card_text(card) in hand.cards and (seat.name in holders or BOARD in holders):
                return seat.name
    return None
