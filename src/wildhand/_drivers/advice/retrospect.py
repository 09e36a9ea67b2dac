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
    events = hand.streets[at].events
    secret = next((kinds for kinds in _MADE_AT_ONCE if made and made.kind in kinds), ())
    while place and events[place - 1].kind in secret and events[place - 1].player != name:
        place -= 1
    past = [*(event for street in hand.streets[:at] for event in street.events), *events[:place]]
    scene = scene_after(hand, at, past, name)
    machine, seat = scene.now, scene.now.setup.names.index(name)
    check_deck([card for card in scene.cards if card != UNKNOWN], machine.rules.deck)
    if seat not in scene.players:
        return None
    for event in past:
        if event.kind == "declare" and event.player:
            machine.seats[machine.setup.names.index(event.player)].declared = event.detail
    dead_money, bets, all_in = _money(hand, past)
    taken = made and " ".join([made.detail or "" if made.kind == "declare" else made.kind, *made.cards])
    notes = () if hand.pot_complete else ("The write-up leaves some betting out, so the pot may be larger.",)
    request = machine.request
    if made is None or made.kind in _FOR_A_PRICE:
        if request and request.ask is Ask.FEE and request.seat == seat:
            ask, price = Ask.FEE, fee_due(machine, seat, dead_money + sum(bets)) or 0
            price = to_cents(made.amount) if made and made.amount else price
            dead_money += price
        else:
            ask, price = Ask.BET, _call_the_round(scene, seat, events[:place], made, bets, all_in)
        if price and (ask is Ask.FEE or not (made and made.kind == "pay")):
            restake(scene, dead_money, bets, all_in)
            return Question([scene], seat, None, ask, price, taken, notes)
        if made:
            return None
    restake(scene, dead_money, bets, all_in)
    asked = next_choice(machine, seat)
    return asked and asked.request and Question([scene], seat, asked, asked.request.ask, 0, taken, notes)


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
