"""A choice in a played hand, as the player saw it then."""

from collections.abc import Sequence

from wildhand._core.cards import UNKNOWN
from wildhand._core.money import to_cents
from wildhand._drivers.advice.choices import Question
from wildhand._drivers.advice.questions import fee_due, next_choice, restake
from wildhand._drivers.layout.given import check_deck
from wildhand._drivers.odds.history import checked_hand, player_named, scene_after, street_index
from wildhand._drivers.odds.scene import Scene
from wildhand._errors import PositionError
from wildhand._parts.moves import Ask
from wildhand._table.results import Event, PlayedHand

_FOR_A_PRICE = ("call", "pay", "fold")
_MADE_AT_ONCE = (("give",), ("reveal",), ("in", "out"), ("declare",))
_CHOICES = (*_FOR_A_PRICE, "discard", "hit", "pass", "play", "give", "reveal", "in", "out", "declare")
_BETS = ("blind", "bring-in", "call", "bet", "raise")


def from_hand(hand: PlayedHand, player: str, street: int | None) -> Question:
    name = player_named([each.name for each in checked_hand(hand).players], player)
    streets = range(len(hand.streets)) if street is None else [street_index(hand, street)]
    if hand.outcome == "unfinished" and street is None:
        last = max((at for at in streets if hand.streets[at].events), default=0)
        if question := _question(hand, name, last, len(hand.streets[last].events), None):
            return question
    made = [
        (event.kind == "declare", at, place, event)
        for at in streets
        for place, event in enumerate(hand.streets[at].events)
        if event.player == name and event.kind in _CHOICES
    ]
    for _, at, place, event in sorted(made, key=lambda each: each[:3], reverse=True):
        if question := _question(hand, name, at, place, event):
            return question
    where = "in this hand" if street is None else "on that street"
    raise PositionError(f"{name} had no cards to choose {where}, and nothing to pay or declare")


def _question(hand: PlayedHand, name: str, at: int, place: int, made: Event | None) -> Question | None:
    """The choice that led to an event, or with none, the one that comes next."""
    events = list(hand.streets[at].events[:place])
    while events and made and _goes_with(events[-1], made):
        events.pop()
    past = [*(event for street in hand.streets[:at] for event in street.events), *events]
    scene = _scene_for(hand, at, past, name)
    machine, seat = scene.now, scene.now.setup.names.index(name)
    if seat not in scene.players:
        return None
    dead_money, bets, all_in = _money(hand, past)
    kind, request, price = made and made.kind, machine.request, 0
    has_a_new_card = any([event.cards for event in past if event.player == name][-1:])
    ask = Ask.FEE if request and request[:2] == (Ask.FEE, seat) and has_a_new_card else Ask.BET
    if ask is Ask.FEE:
        price = (
            to_cents(made.amount)
            if made and made.amount
            else fee_due(machine, seat, dead_money + sum(bets)) or 0
        )
        dead_money += price
    elif kind in (None, "call", "fold"):
        price = _call_the_round(scene, seat, events, made, bets, all_in)
    restake(scene, dead_money, bets, all_in)
    taken = " ".join([str(made.detail) if kind == "declare" else made.kind, *made.cards]) if made else None
    notes = () if hand.pot_complete else ("The write-up leaves some betting out, so the pot may be larger.",)
    if price:
        return Question([scene], seat, None, ask, price, taken, notes)
    asked = None if kind in _FOR_A_PRICE else next_choice(machine, seat)
    return asked and asked.request and Question([scene], seat, asked, asked.request.ask, 0, taken, notes)


def _goes_with(event: Event, made: Event) -> bool:
    """Whether it is another's part of a choice that all make at once, or the price of the cards drawn."""
    if event.player == made.player:
        return (event.kind, made.kind) == ("pay", "discard")
    return any(event.kind in kinds and made.kind in kinds for kinds in _MADE_AT_ONCE)


def _scene_for(hand: PlayedHand, at: int, past: Sequence[Event], name: str) -> Scene:
    scene = scene_after(hand, at, past, name)
    check_deck([card for card in scene.cards if card != UNKNOWN], scene.now.rules.deck)
    return scene


def _money(hand: PlayedHand, past: Sequence[Event]) -> tuple[int, list[int], set[int]]:
    """The money that is nobody's bet, each seat's bets, and the seats that are all in."""
    names = [player.name for player in hand.players]
    dead_money, bets, all_in = to_cents(hand.carried_in), [0] * len(names), set()
    for event in past:
        if event.amount and event.player:
            seat, amount = names.index(event.player), to_cents(event.amount)
            dead_money += amount * (event.kind in ("ante", "pay"))
            bets[seat] += amount * ((event.kind in _BETS) - (event.kind == "uncalled"))
            all_in |= {seat} if event.detail == "all in" else set()
    return dead_money, bets, all_in


def _call_the_round(
    scene: Scene, seat: int, street: Sequence[Event], made: Event | None, bets: list[int], all_in: set[int]
) -> int:
    """Adds a call for all who can to `bets`, and returns the player's."""
    totals = {event.player: to_cents(event.total) for event in street if event.kind in _BETS and event.total}
    level, before = max(totals.values(), default=0), bets[seat]
    for other in scene.players:
        bets[other] += (level - totals.get(scene.now.setup.names[other], 0)) * (other not in all_in)
    if made and made.kind == "call" and made.amount:
        bets[seat] = before + to_cents(made.amount)
        all_in |= {seat} if made.detail == "all in" else set()
    return bets[seat] - before
