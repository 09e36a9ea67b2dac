"""A history's cards, taken together before it is played: what the shows reveal, and what cannot be."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

from wildhand._core.cards import UNKNOWN, card_text, cards_text, could_be, is_known
from wildhand._drivers.replay.report import finding
from wildhand._formats.phh.actions import Action, Verb
from wildhand._table.results import Finding

# A casino burns up to four cards, and once the rest are out it deals the folded ones again.
_CARDS_BEFORE_A_RESHUFFLE = 48
_LONGEST_DEAL = 7
_LOOK_AHEAD = 250  # More actions than a real hand has.
_OF_HELD_CARDS = {Verb.SHOW: "shows", Verb.DISCARD: "discards"}


class _Dealt(NamedTuple):
    action: int
    seat: int | None
    card: int
    line: int  # Where the card was first told.


def settle_cards(
    actions: Sequence[Action], names: Sequence[str], *, has_draws: bool
) -> tuple[list[Action], list[Finding]]:
    """The actions with each card that is shown later dealt as known, and the mistakes among the cards."""
    actions, repeats = _without_repeats(actions)
    dealt: list[_Dealt] = []
    places: dict[int | None, list[int]] = {}
    thrown: dict[int, list[int]] = {}  # The places that each discard takes.
    findings: dict[int | None, Finding] = {}
    for index, action in enumerate(actions):
        if action.verb in (Verb.HOLE, Verb.BOARD):
            places.setdefault(action.seat, []).extend(range(len(dealt), len(dealt) + len(action.cards)))
            dealt += [_Dealt(index, action.seat, card, action.line) for card in action.cards]
        elif (
            action.verb is Verb.SHOW or (action.verb is Verb.DISCARD and has_draws)
        ) and action.seat not in findings:
            held = places.get(action.seat, [])[:_CARDS_BEFORE_A_RESHUFFLE]
            if mistake := _reveal(action, dealt, held, names[action.seat or 0]):
                findings[action.seat] = mistake
            elif action.verb is Verb.DISCARD:
                thrown[index] = _thrown(actions[index : index + _LOOK_AHEAD], dealt, held)
                places[action.seat] = [place for place in held if place not in thrown[index]]
    settled = list(actions)
    for index, gone in thrown.items():
        settled[index] = actions[index]._replace(cards=tuple(dealt[place].card for place in gone))
    for index, run in groupby(dealt, attrgetter("action")):
        if (cards := tuple([each.card for each in run])) != actions[index].cards:
            settled[index] = actions[index]._replace(cards=cards)
    return settled, [*repeats, *findings.values(), *_duplicates(dealt, settled, names)]


def _without_repeats(actions: Sequence[Action]) -> tuple[list[Action], list[Finding]]:
    """A deal that is written twice running is one mistake, however many cards it has."""
    kept, findings = list(actions[:1]), []
    for last, action in pairwise(actions):
        is_deal = action.verb in (Verb.HOLE, Verb.BOARD) and all(map(is_known, action.cards))
        if is_deal and (action.verb, action.seat, action.cards) == (last.verb, last.seat, last.cards):
            message = f"the deal of {cards_text(action.cards[:_LONGEST_DEAL])} is written twice"
            findings.append(finding(action.line, "duplicate-card", message, action.cards[0]))
        else:
            kept.append(action)
    return kept, findings


def _reveal(show: Action, dealt: list[_Dealt], held: list[int], name: str) -> Finding | None:
    """Fills in a player's unknown cards from a show or a discard, which may list them in any order."""
    before, verb = [dealt[place].card for place in held], _OF_HELD_CARDS[show.verb]
    if len(show.cards) > len(held):
        message = f"{name} {verb} {len(show.cards)} cards but was dealt {len(held)}"
        return finding(show.line, "wrong-card-count", message)
    for card in Counter(filter(is_known, show.cards)) - Counter(before):
        open_places = [p for p in held if not is_known(dealt[p].card) and could_be(dealt[p].card, card)]
        if not open_places:
            message = f"{name} {verb} the {card_text(card)} but was dealt {cards_text(before)}"
            return finding(show.line, "changed-card", message, card)
        in_order = held[show.cards.index(card)]
        place = min(open_places, key=lambda p: (dealt[p].card == UNKNOWN, p != in_order))
        dealt[place] = dealt[place]._replace(card=card, line=show.line)
    return None


def _thrown(actions: Sequence[Action], dealt: list[_Dealt], held: list[int]) -> list[int]:
    """The places of the first action's cards. Those that it does not name are ones not seen again."""
    discard, *later = actions
    seen = {card for a in later if a.seat == discard.seat and a.verb in _OF_HELD_CARDS for card in a.cards}
    left = sorted(held, key=lambda place: is_known(dealt[place].card) * (1 + (dealt[place].card in seen)))
    gone: list[int] = []
    for card in sorted(discard.cards, key=is_known, reverse=True):
        gone.append(next((place for place in left if could_be(card, dealt[place].card)), left[0]))
        left.remove(gone[-1])
    return gone


def _duplicates(dealt: list[_Dealt], actions: Sequence[Action], names: Sequence[str]) -> Iterator[Finding]:
    holders: dict[int, _Dealt] = {}
    reported = set()
    for count, new in enumerate(dealt, start=1):
        old = holders.get(new.card)
        holders[new.card] = new
        if old is None or not is_known(new.card) or new.card in reported:
            continue
        between = actions[old.action : new.action]
        if count > _CARDS_BEFORE_A_RESHUFFLE and any(_gives_up(action, old) for action in between):
            continue
        reported.add(new.card)
        first, second = ("the board" if each.seat is None else names[each.seat] for each in (old, new))
        message = f"the {card_text(new.card)} is dealt twice: to {first} and then to {second}"
        yield finding(max(old.line, new.line), "duplicate-card", message, new.card)


def _gives_up(action: Action, held: _Dealt) -> bool:
    is_thrown = action.verb is Verb.DISCARD and held.card in action.cards
    return action.seat == held.seat and (is_thrown or action.verb is Verb.FOLD)
