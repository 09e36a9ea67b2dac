"""What a player can do at a `Table`, and what the table waits for."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from itertools import combinations, islice
from typing import Any, NamedTuple, cast

from wildhand._core.cards import JOKERS, UNKNOWN, card_text, card_texts
from wildhand._core.kinds import ActionKind, PendingKind
from wildhand._core.money import Amount, to_cents, to_decimal
from wildhand._core.result import Result
from wildhand._core.text import quoted
from wildhand._errors import IllegalActionError, WildhandError
from wildhand._machine import Machine
from wildhand._native import card_numbers
from wildhand._parts.moves import CHOICES_OF_CARDS, KINDS, RAISING, Ask, Move, Request
from wildhand._table.objections import may_draw, objection

_WITH_CARDS = {kind for ask in CHOICES_OF_CARDS for kind in KINDS[ask]}
_MOST_LISTED = 5000


@dataclass(frozen=True, slots=True, init=False)
class Action(Result):
    """A player's move. The amount of a bet or raise is the player's total for the round."""

    kind: ActionKind
    amount: Decimal | None = None
    cards: tuple[str, ...] = ()

    def __init__(self, kind: ActionKind, amount: Amount | None = None, cards: Iterable[object] = ()) -> None:
        # One move has one form, however it is given. What has none is kept for `apply` to refuse.
        if not (amount is None or isinstance(amount, Decimal)):
            with suppress(WildhandError):
                amount = to_decimal(to_cents(amount))
        if type(cards) is not tuple:
            with suppress(WildhandError):
                cards = card_texts(cards_or_unknown(cards))
        object.__setattr__(self, "kind", kind)
        object.__setattr__(self, "amount", amount)
        object.__setattr__(self, "cards", cards)

    def __str__(self) -> str:
        return " ".join([self.kind, *([] if self.amount is None else [str(self.amount)]), *self.cards])


@dataclass(frozen=True, slots=True)
class Pending(Result):
    """What the table waits for. Each of `actions` can be applied as it is.

    A bet or raise is listed at its least and its most. Unless the limit is fixed, any whole number of chips
    from `min_amount` to `max_amount` will do as well; a `max_amount` of None is then no limit. Where
    there are more than 5,000 ways to choose cards, only so many are listed.
    """

    kind: PendingKind
    player: str
    actions: tuple[Action, ...]
    to_pay: Decimal
    min_amount: Decimal | None
    max_amount: Decimal | None


class Menu(NamedTuple):
    """A `Pending`, and by the identity of each action with no cards the move that needs no more checking."""

    pending: Pending
    moves: dict[int, Move]
    seat: int | None


def menu(machine: Machine) -> Menu | None:
    request = machine.request
    if request is None or request.seat is None:
        return None
    name = machine.setup.names[request.seat]
    if not request.cards:
        return _usual_menu(name, request)
    as_seen = machine.seen_by(request.seat).request
    assert as_seen
    return _menu(name, as_seen)


def legal_move(action: Action | str | Mapping[str, Any], machine: Machine, seat: int | None) -> Move:
    """The move that an action, or its text, stands for. Raises an error if the rules do not allow it."""
    request = asked(machine)
    move = _read_action(_from_json(action) if isinstance(action, Mapping) else action, request)
    return checked(move._replace(seat=request.seat if seat is None else seat), machine)


def asked(machine: Machine) -> Request:
    if machine.request is None:
        raise IllegalActionError("the hand is over")
    return machine.request


def checked(move: Move, machine: Machine) -> Move:
    """The move itself, if the rules allow it."""
    request = asked(machine)
    assert request.seat is not None
    if move.kind == "leave":
        if move.seat not in [seat.index for seat in machine.live()]:
            raise IllegalActionError("a player who has no hand cannot leave it")
        return move
    # A choice of cards is judged by what its player can see, so that a refusal gives nothing away.
    seen = machine.seen_by(request.seat) if move.cards else machine
    if move.cards and move.kind in request.kinds and move.seat == request.seat:
        seat = seen.seats[request.seat]
        for card in Counter(move.cards) - Counter(seat.cards):
            if card == UNKNOWN:
                raise IllegalActionError(f"x stands for an unseen card, and {seat.name} has too few of those")
            raise IllegalActionError(f"{seat.name} does not hold the {card_text(card)}")
    if found := objection(seen, move):
        raise IllegalActionError(found.message)
    return move


def action_of(move: Move) -> Action:
    amount = None if move.amount is None else to_decimal(move.amount)
    return Action(cast(ActionKind, move.kind), amount, card_texts(move.cards))


def _from_json(data: Mapping[str, Any]) -> Action:
    """What `Action.to_dict` made."""
    if stray := [key for key in data if key not in ("kind", "amount", "cards")]:
        raise IllegalActionError(f"an action has a kind, an amount and cards, and no {quoted(str(stray[0]))}")
    if not isinstance(data.get("kind"), str):
        raise IllegalActionError("an action needs a kind, such as 'call'")
    return Action(data["kind"], data.get("amount"), data.get("cards") or ())


def _menu(name: str, request: Request) -> Menu:
    may_raise = request.ask is Ask.BET and request.kinds[-1] in RAISING
    actions = tuple(
        map(action_of, choices_of_cards(request))
        if request.ask in CHOICES_OF_CARDS
        else _plain_actions(request)
    )
    pending = Pending(
        kind=cast(PendingKind, request.ask.value),
        player=name,
        actions=actions,
        to_pay=to_decimal(request.price),
        min_amount=to_decimal(request.least) if may_raise else None,
        max_amount=to_decimal(request.most) if may_raise and request.most is not None else None,
    )
    moves = {id(action): _read_action(action, request) for action in actions if not action.cards}
    return Menu(pending, moves, request.seat)


_usual_menu = lru_cache(maxsize=1024)(_menu)  # A table asks the same few things again and again.


def _plain_actions(request: Request) -> Iterator[Action]:
    for kind in cast("tuple[ActionKind, ...]", request.kinds):
        if kind in RAISING:
            ends = sorted({request.least, request.most or request.least})
            yield from (Action(kind, to_decimal(amount)) for amount in ends)
        else:
            yield Action(kind)


def choices_of_cards(request: Request) -> Iterator[Move]:
    sizes = range(request.least, (request.most or 0) + request.extra + 1)
    ways: Iterable[tuple[int, ...]] = (way for size in sizes for way in _ways_to_choose(request.cards, size))
    if request.extra:
        ways = (way for way in ways if may_draw(request, way))
    return (Move(request.kinds[0], cards=way) for way in islice(ways, _MOST_LISTED))


def _ways_to_choose(cards: tuple[int, ...], size: int) -> Iterator[tuple[int, ...]]:
    """One unseen card is as good as another."""
    seen = [card for card in cards if card != UNKNOWN]
    for unseen in range(min(size, len(cards) - len(seen)) + 1):
        yield from (way + (UNKNOWN,) * unseen for way in combinations(seen, size - unseen))


def _read_action(action: Action | str, request: Request) -> Move:
    kind, amount, cards = _parts(action)
    if kind in _WITH_CARDS:
        if amount is not None:
            raise IllegalActionError(f"{quoted(kind)} takes cards, not an amount")
        return Move(kind, cards=_own_cards(cards, request))
    if cards:
        raise IllegalActionError(f"{quoted(kind)} takes no cards")
    if kind in RAISING:
        return Move(kind, amount=request.least if amount is None else to_cents(amount))
    if amount is not None and kind in (*request.kinds, "leave"):
        raise IllegalActionError(f"{quoted(kind)} takes no amount")
    return Move(kind)


def _parts(action: Action | str) -> tuple[str, object, str | tuple[str, ...]]:
    if isinstance(action, Action) and isinstance(action.kind, str):
        return action.kind, action.amount, action.cards
    if not isinstance(action, str):
        raise IllegalActionError(
            f"an action is an Action, its to_dict() or text such as 'raise 4', not {type(action).__name__}"
        )
    kind, _, rest = " ".join(action.split()).partition(" ")
    kind = kind.lower()
    return (kind, None, rest) if kind in _WITH_CARDS else (kind, rest.removeprefix("to ") or None, ())


def cards_or_unknown(cards: Iterable[object]) -> list[int]:
    """Cards, with an unknown one for each `x`."""
    words = cards.replace(",", " ").split() if isinstance(cards, str) else cards
    if not isinstance(words, list | tuple):
        return list(card_numbers(cards))
    named: list[Any] = []
    places = []

    def numbers_so_far() -> list[int]:
        return list(card_numbers(" ".join(named) if isinstance(cards, str) else named))

    for word in words:
        if isinstance(word, str) and word.lower() == "x":
            places.append(len(numbers_so_far()))  # One word may be several cards.
        else:
            named.append(word)
    numbers = numbers_so_far()
    for place in reversed(places):
        numbers.insert(place, UNKNOWN)
    return numbers


def _own_cards(cards: str | tuple[str, ...], request: Request) -> tuple[int, ...]:
    """Both jokers are written alike, so a lone `Joker` is whichever one the player holds."""
    numbers = tuple(cards_or_unknown(cards))
    if JOKERS[0] not in request.cards and JOKERS[1] not in numbers:
        return tuple(JOKERS[1] if card == JOKERS[0] else card for card in numbers)
    return numbers
