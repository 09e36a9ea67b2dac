"""The scene on one street of a played hand: its cards and declarations are out, and no bet is made."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from wildhand._core.cards import JOKERS, RANK_ONLY, UNKNOWN, card_text, could_be
from wildhand._core.numbers import as_integer
from wildhand._core.text import listed, quoted, suggestion
from wildhand._drivers.layout.given import check_deck
from wildhand._drivers.layout.walk import TURNING, pass_over
from wildhand._drivers.odds.scene import Scene
from wildhand._errors import PositionError
from wildhand._games.game import rules_of
from wildhand._machine import Machine, Seat
from wildhand._parts.history import Status
from wildhand._parts.moves import Ask, Move, Setup
from wildhand._parts.steps import Face
from wildhand._table.results import Event, Holding, PlayedHand, PlayerResult

_WithCards = TypeVar("_WithCards", Event, Holding, PlayerResult)
_NUMBERS: dict[str, int] = {
    card_text(card): card for card in (*range(JOKERS[1]), *range(RANK_ONLY, UNKNOWN + 1))
}
_LEAVING = ("fold", "out", "beaten", "knocked-out")
_BEFORE_BETTING = (
    "deal",
    "extra-card",
    "board",
    "turn",
    "beaten",
    "discard",
    "draw",
    "give",
    "reveal",
    "pass",
    "trump",
    "trick",
    "killed",
    "knocked-out",
    "declare",
)
_ANSWERED_BY = {
    "deal": (Ask.CARD, Ask.FACE),
    "extra-card": (Ask.CARD,),
    "draw": (Ask.CARD,),
    "board": (Ask.CARD,),
    "trump": (Ask.CARD, Ask.TRUMP),
    "turn": (Ask.TURN,),
    "discard": (Ask.DRAW, Ask.DISCARD),
    "give": (Ask.GIVE,),
    "reveal": (Ask.REVEAL,),
    "in": (Ask.IN_OR_OUT,),
    "hit": (Ask.HIT,),
    "pass": (Ask.HIT,),
    "play": (Ask.TRICK,),
}


def from_hand(hand: PlayedHand, street: int, seen_by: str | None) -> tuple[Scene, list[str]]:
    """The scene, and the cards that are in it twice. Either could be the slip, so both lose their suit."""
    at = street_index(checked_hand(hand), street)
    viewer = None if seen_by is None else player_named([player.name for player in hand.players], seen_by)
    scene = scene_after(hand, at, _events_so_far(hand, at), viewer)
    counts = Counter(card for card in scene.cards if card < JOKERS[0])
    if twice := [card_text(card) for card, count in counts.items() if count > 1]:
        hand = _without_suits(hand, twice)
        scene = scene_after(hand, at, _events_so_far(hand, at), viewer)
    check_deck([card for card in scene.cards if card != UNKNOWN], scene.now.rules.deck)
    if not scene.players:
        raise PositionError("odds need at least one player who has not folded")
    return scene, twice


def _without_suits(hand: PlayedHand, cards: Collection[str]) -> PlayedHand:
    def blurred(parts: Iterable[_WithCards]) -> tuple[_WithCards, ...]:
        return tuple(replace(p, cards=tuple(f"{c[0]}?" if c in cards else c for c in p.cards)) for p in parts)

    streets = [replace(s, events=blurred(s.events), players=blurred(s.players)) for s in hand.streets]
    return replace(hand, streets=streets, players=blurred(hand.players))


def checked_hand(hand: PlayedHand) -> PlayedHand:
    if not isinstance(hand, PlayedHand):
        raise PositionError(f"expected a hand from replay or deal, not {type(hand).__name__}")
    if not hand.streets:
        raise PositionError("the hand could not be read, so it has no streets")
    return hand


def scene_after(hand: PlayedHand, at: int, past: Sequence[Event], viewer: str | None) -> Scene:
    """`past` has the hand's events up to some point in the street whose index is `at`."""
    rules, names = rules_of(hand.rules), tuple(player.name for player in hand.players)
    machine = Machine(rules.program, Setup(names, round=hand.round), keeps_events=False)
    for event in past:
        _play(machine, event, None if event.player is None else names.index(event.player))
    for seat in machine.seats:
        _tell(machine, seat, hand, at)
    if viewer:
        machine = machine.seen_by(names.index(viewer))
    # Cards that are yet to be turned are as good as undealt.
    if any(op.code in TURNING for op in rules.program.ops[max(0, machine.ops_done - 1) :]):
        for seat in machine.seats:
            seat.hold(
                [(UNKNOWN if f is Face.UNSEEN else c, f) for c, f in zip(seat.cards, seat.faces, strict=True)]
            )
    declared = {event.player: event.detail for event in past if event.kind == "declare"}
    for seat in machine.seats:
        seat.declared = word if (word := declared.get(seat.name)) in rules.declarations else None
    dead = [_NUMBERS[text] for event in past if event.kind == "trump" for text in event.cards]
    return Scene(hand.game, hand.title, machine, machine, (), dead)


def street_index(hand: PlayedHand, street: object) -> int:
    numbers = [each.number for each in hand.streets]
    if as_integer(street) not in numbers:
        streets = listed(f"{each.number} ({each.name})" for each in hand.streets)
        raise PositionError(f"the hand has no such street; its streets are {streets}")
    return numbers.index(as_integer(street) or 0)


def player_named(players: Sequence[str], name: object) -> str:
    if not isinstance(name, str):
        raise PositionError(f"a player is given by name, not by {type(name).__name__}")
    names = {player.casefold(): player for player in players}
    wanted = " ".join(name.casefold().split())
    for spelling in (wanted, f"player {wanted}", wanted.removeprefix("player ")):
        if spelling in names:
            return names[spelling]
    hint = suggestion(wanted, names.values()) or f"; the players are {listed(names.values())}"
    raise PositionError(f"the hand has no player {quoted(name)}{hint}")


def _events_so_far(hand: PlayedHand, at: int) -> list[Event]:
    events = hand.streets[at].events
    end = max((i + 1 for i, event in enumerate(events) if event.kind in _BEFORE_BETTING), default=0)
    return [*(event for street in hand.streets[:at] for event in street.events), *events[:end]]


def _play(machine: Machine, event: Event, seat: int | None) -> None:
    """Takes the machine up to the request that the event answers, and answers it. Bets play no part."""
    if event.kind in _LEAVING and seat is not None:
        if (request := machine.request) and request.ask is Ask.FEE and request.seat == seat:
            machine.apply(Move("fold"))
        machine.seats[seat].status = Status.FOLDED
    asks, texts = _ANSWERED_BY.get(event.kind, ()), list(event.cards)
    while asks and (request := machine.request):
        is_extra = request.ask is Ask.CARD and request.extra
        if request.ask not in asks or request.seat != seat or is_extra != (event.kind == "extra-card"):
            if request.ask is Ask.CARD:  # A write-up may lack a card.
                machine.deal(None, request.face)
            else:
                pass_over(machine)
        elif request.ask is Ask.FACE:
            machine.apply(Move(event.detail or "down"))
        elif request.ask is Ask.CARD:
            face = Face(event.detail) if event.detail in tuple(Face) else request.face
            machine.deal(_new_card(machine, texts.pop(0)), face)
            if not texts:
                return
        else:
            kind = str(event.detail) if request.ask is Ask.TRUMP else event.kind
            is_new = request.ask is Ask.TURN and machine.seats[seat or 0].lying(Face.UNSEEN)[0] == UNKNOWN
            cards = [_new_card(machine, text) if is_new else _NUMBERS[text] for text in texts]
            machine.apply(Move(kind, cards=() if request.ask is Ask.TURN and not is_new else tuple(cards)))
            return


def _tell(machine: Machine, seat: Seat, hand: PlayedHand, at: int) -> None:
    """A card keeps its place until cards leave the hand, so until then a later street may tell it."""
    later = [event for street in hand.streets[at + 1 :] for event in street.events if event.cards]
    is_changed = any(
        e.kind == "give" or (e.kind in ("discard", "killed") and e.player == seat.name) for e in later
    )
    shown = (hand.streets[at] if is_changed else hand).players[seat.index].cards
    for place, (card, text) in enumerate(zip(seat.cards, shown, strict=False)):
        if card >= RANK_ONLY and could_be(card, _NUMBERS[text]):
            seat.tell(place, _new_card(machine, text))


def _new_card(machine: Machine, text: str) -> int:
    """Both jokers are written alike, so one is the second if the first is out."""
    if _NUMBERS[text] not in JOKERS:
        return _NUMBERS[text]
    request = machine.request
    reshuffled = len(request.cards) if request and request.ask is Ask.CARD else 0
    out = [*machine.board, *machine.discards[reshuffled:], *(card for s in machine.seats for card in s.cards)]
    return JOKERS[1] if JOKERS[0] in out else JOKERS[0]
