"""Cards that one deck cannot have held."""

from collections import Counter

from wildhand._aligner.again import Sources
from wildhand._aligner.causes import Cause, caused
from wildhand._aligner.costs import finding
from wildhand._core.cards import JOKERS, RANKS, SUITS, UNKNOWN, card_text, is_known, rank_of
from wildhand._machine import Machine
from wildhand._parts.history import Entry
from wildhand._table.results import Finding
from wildhand._table.settlement import Settlement

_FROM_THE_DECK = frozenset({"deal", "extra-card", "draw", "board", "trump", "turn"})


def duplicates(machine: Machine, settlement: Settlement, sources: Sources) -> list[Finding]:
    seen: dict[int, Entry] = {}
    ranks, found, deck = Counter[int | None](), [], machine.rules.deck
    entries = [e for log in machine.streets for e in log.entries if e.cards]
    dealt = [card for e in entries if e.kind in _FROM_THE_DECK for card in e.cards if card != UNKNOWN]
    if len(set(dealt).intersection(deck)) == len(dealt):
        return []
    unseen: list[int] = []  # Those that were known before they were turned.
    for event in entries:
        for card in event.cards:
            if event.kind == "turn" and card in unseen:
                unseen.remove(card)
                continue
            unseen += [card] * (event.kind in _FROM_THE_DECK and event.kind != "turn" and event.text != "up")
            lines = sources.get((event.seat, card)) if event.kind in _FROM_THE_DECK else None
            entry = event._replace(line=lines.pop(0)) if lines else event
            if entry.kind == "reshuffle":
                # A discard may come round again. If some are unknown, any card may have been among them.
                seen = {
                    c: e for c, e in seen.items() if card not in (c, UNKNOWN) and not {c, card} <= {*JOKERS}
                }
                ranks.clear()
            elif entry.kind in _FROM_THE_DECK and card != UNKNOWN:
                line, rank = entry.line or 1, rank_of(card)
                if card in JOKERS:
                    card = next(
                        (joker for joker in JOKERS[: machine.rules.jokers] if joker not in seen), card
                    )
                if card in seen:
                    twice = _twice(machine, settlement, card, *sorted((seen[card], entry), key=_line))
                    found.append(caused(twice, Cause.OWN_CARD) if seen[card].seat == entry.seat else twice)
                elif is_known(card) and card not in deck:
                    found.append(
                        finding(line, "wrong-card-count", f"this deck has no {card_text(card)}", card)
                    )
                else:
                    seen |= {card: entry} if is_known(card) else {}
                    ranks[rank] += 1
                    if rank is not None and ranks[rank] == len(SUITS) + 1:
                        message = f"this gives {_owner(machine, entry)} a fifth {RANKS[rank]}, of only four"
                        found.append(finding(line, "duplicate-card", message, card))
    return found


def _line(entry: Entry) -> int:
    return entry.line or 1


def _owner(machine: Machine, entry: Entry) -> str:
    if entry.kind == "trump":
        return "the trump card"
    return "the board" if entry.seat is None else machine.setup.names[entry.seat]


def _twice(machine: Machine, settlement: Settlement, card: int, first: Entry, second: Entry) -> Finding:
    name, owner = card_text(card), _owner(machine, second)
    message = (
        f"the {name} is given to {owner} here, but it went to {_owner(machine, first)} on line {first.line}"
    )
    if (first.seat, first.line) == (second.seat, second.line):
        message = f"the {name} is given to {owner} twice"
    shares = {share.name: number for number, share in enumerate(machine.rules.shares)}
    for payout in settlement.payouts:
        for seat, _ in payout.amounts if payout.share in shares else ():
            hand = settlement.judge.readings(seat)[shares[payout.share]].hand
            if hand and name in hand.cards and not {seat.index, None}.isdisjoint((first.seat, second.seat)):
                message += f"; it is among the five cards of the winner, {seat.name}"
                return finding(_line(second), "duplicate-card", message, card)
    return finding(_line(second), "duplicate-card", message, card)
