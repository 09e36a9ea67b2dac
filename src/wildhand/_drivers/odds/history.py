"""The position on one street of a played hand: its cards are out, and its betting has not begun."""

from collections.abc import Sequence
from dataclasses import replace

from wildhand._core.cards import JOKERS, RANK_ONLY, UNKNOWN, card_text, could_be, is_known
from wildhand._core.numbers import as_integer
from wildhand._core.text import listed, quoted, suggestion
from wildhand._drivers.odds.position import Held, Holder, Position, completed
from wildhand._errors import PositionError
from wildhand._rules.game import rules_of
from wildhand._rules.steps import Draw, Face
from wildhand._table.moves import SUIT_NAMES
from wildhand._table.results import Event, Holding, PlayedHand, game_of

_NUMBERS = {card_text(card): card for card in (*range(JOKERS[1]), *range(RANK_ONLY, UNKNOWN + 1))}
_LEAVING = ("fold", "out", "beaten")
_MOVING_CARDS = ("deal", "extra-card", "board", "turn", "beaten", "discard", "draw", "pass", "trump", "trick")


def from_hand(hand: PlayedHand, street: int, seen_by: str | None) -> Position:
    if not isinstance(hand, PlayedHand):
        raise PositionError(f"expected a hand from replay or deal, not {type(hand).__name__}")
    at, viewer = _street_index(hand, street), _viewer(hand, seen_by)
    rules, names = rules_of(game_of(hand)), [player.name for player in hand.players]
    past = _events_so_far(hand, at)
    holders = [
        Holder(
            name=holding.name,
            cards=_cards_held(hand, at, holding, viewer in (None, holding.name)),
            folded=any(event.kind in _LEAVING and event.player == holding.name for event in past),
            stands=_stands(hand, past, holding.name),
        )
        for holding in hand.streets[at].players
    ]
    trumps = [SUIT_NAMES.index(event.detail) for event in past if event.kind == "trump" and event.detail]
    position = Position(
        game=hand.game,
        title=hand.title,
        rules=rules,
        holders=tuple(holders),
        board=tuple(_NUMBERS[text] for text in hand.streets[at].board),
        dead=_dead_cards(past, viewer),
        round=hand.round,
        trump=trumps[0] if trumps else None,
        trick_takers=tuple(names.index(str(event.player)) for event in past if event.kind == "trick"),
    )
    return completed(_with_jokers_apart(position))


def _street_index(hand: PlayedHand, street: object) -> int:
    numbers = [each.number for each in hand.streets]
    if not numbers:
        raise PositionError("the hand could not be read, so it has no streets")
    if as_integer(street) not in numbers:
        streets = listed(f"{each.number} ({each.name})" for each in hand.streets)
        raise PositionError(f"the hand has no such street; its streets are {streets}")
    return numbers.index(as_integer(street) or 0)


def _viewer(hand: PlayedHand, seen_by: object) -> str | None:
    if seen_by is None:
        return None
    if not isinstance(seen_by, str):
        raise PositionError(f"seen_by is a player's name, not {type(seen_by).__name__}")
    names = {player.name.casefold(): player.name for player in hand.players}
    wanted = " ".join(seen_by.casefold().split())
    for spelling in (wanted, f"player {wanted}", wanted.removeprefix("player ")):
        if spelling in names:
            return names[spelling]
    hint = suggestion(wanted, names.values()) or f"; the players are {listed(names.values())}"
    raise PositionError(f"the hand has no player {quoted(seen_by)}{hint}")


def _events_so_far(hand: PlayedHand, at: int) -> list[Event]:
    events = hand.streets[at].events
    end = max((i + 1 for i, event in enumerate(events) if event.kind in _MOVING_CARDS), default=0)
    return [*(event for street in hand.streets[:at] for event in street.events), *events[:end]]


def _cards_held(hand: PlayedHand, at: int, holding: Holding, sees_down_cards: bool) -> tuple[Held, ...]:
    cards = [_NUMBERS[text] for text in holding.cards]
    # A card keeps its place in a hand until a draw, so until then a later street may say what it is.
    thrown = [
        e for street in hand.streets[at + 1 :] for e in street.events if e.kind == "discard" and e.cards
    ]
    if all(event.player != holding.name for event in thrown):
        shown = next(player.cards for player in hand.players if player.name == holding.name)
        for place, later in enumerate(_NUMBERS[text] for text in shown[: len(cards)]):
            cards[place] = later if could_be(cards[place], later) else cards[place]
    # Cards that nobody has seen are as good as undealt.
    visible = (Face.UP, Face.DOWN) if sees_down_cards else (Face.UP,)
    faces = map(Face, _faces_before_a_part_trick(holding, hand.streets[at].events))
    return tuple(
        Held(card if face in visible else UNKNOWN, face) for card, face in zip(cards, faces, strict=True)
    )


def _stands(hand: PlayedHand, past: Sequence[Event], name: str) -> bool:
    limits = [step.limits for step in rules_of(game_of(hand)).parts(Draw)]
    if limits and not limits[0][(hand.round - 1) % len(limits[0])]:
        return True
    return any(
        e.player == name and (e.kind == "discard" or (e.kind, e.detail) == ("pass", "frozen")) for e in past
    )


def _dead_cards(past: Sequence[Event], viewer: str | None) -> tuple[int, ...]:
    dead: list[int] = []
    for event in past:
        if event.kind == "trump" or (event.kind == "discard" and viewer in (None, event.player)):
            dead += [_NUMBERS[text] for text in event.cards]
        elif event.kind == "reshuffle":
            dead = [card for card in dead if card_text(card) not in event.cards]
    return tuple(filter(is_known, dead))


def _faces_before_a_part_trick(holding: Holding, events: Sequence[Event]) -> list[str]:
    """A hand may stop in the middle of a trick, whose cards then go back to their players."""
    faces = list(holding.faces)
    for event in () if any(event.kind == "trick" for event in events) else events:
        if event.kind == "play" and event.player == holding.name:
            lying = list(zip(holding.cards, faces, strict=True))
            faces[lying.index((event.cards[0], Face.UP))] = Face.DOWN
    return faces


def _with_jokers_apart(position: Position) -> Position:
    """Both jokers are written alike, so all but the first to be met are the second."""
    jokers = iter(JOKERS)

    def apart(card: int) -> int:
        return next(jokers, JOKERS[1]) if card in JOKERS else card

    holders = [
        replace(h, cards=tuple(Held(apart(card), face) for card, face in h.cards)) for h in position.holders
    ]
    board, dead = tuple(map(apart, position.board)), tuple(map(apart, position.dead))
    return replace(position, holders=tuple(holders), board=board, dead=dead)
