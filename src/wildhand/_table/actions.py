"""What a player can do at a `Table`, and what the table waits for."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations
from typing import cast

from wildhand._core.cards import JOKERS, card_texts
from wildhand._core.kinds import ActionKind, PendingKind
from wildhand._core.money import Amount, to_cents, to_decimal
from wildhand._core.result import Result
from wildhand._core.text import quoted
from wildhand._errors import IllegalActionError, WildhandError
from wildhand._native import card_numbers
from wildhand._table.moves import Ask, Move, Request
from wildhand._table.objections import RAISING, may_discard
from wildhand._table.record import optional_money
from wildhand._table.state import State

_WITH_CARDS = ("discard", "play")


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
                cards = card_texts(card_numbers(cards))
        object.__setattr__(self, "kind", kind)
        object.__setattr__(self, "amount", amount)
        object.__setattr__(self, "cards", cards)

    def __str__(self) -> str:
        return " ".join([self.kind, *([] if self.amount is None else [str(self.amount)]), *self.cards])


@dataclass(frozen=True, slots=True)
class Pending(Result):
    """What the table waits for. Each of `actions` can be applied as it is.

    A bet or raise is listed at its least and its most. Unless the limit is fixed, any whole number of chips
    from `min_amount` to `max_amount` will do as well; a `max_amount` of None is then no limit.
    """

    kind: PendingKind
    player: str
    actions: tuple[Action, ...]
    to_pay: Decimal
    min_amount: Decimal | None
    max_amount: Decimal | None


def pending(state: State, request: Request) -> Pending:
    assert request.seat is not None
    may_raise = request.kinds[-1] in RAISING
    return Pending(
        kind=cast(PendingKind, request.ask.value),
        player=state.seats[request.seat].name,
        actions=tuple(_legal_actions(state, request, request.seat)),
        to_pay=to_decimal(request.price),
        min_amount=to_decimal(request.least) if may_raise else None,
        max_amount=optional_money(request.most) if may_raise else None,
    )


def read_action(action: Action | str, state: State, request: Request) -> Move:
    """The move that an action, or its text, stands for. Whether the move is legal is not judged here."""
    kind, amount, cards = _parts(action)
    if kind in _WITH_CARDS:
        if amount is not None:
            raise IllegalActionError(f"{quoted(kind)} takes cards, not an amount")
        return Move(kind, cards=_own_cards(cards, state, request))
    if cards:
        raise IllegalActionError(f"{quoted(kind)} takes no cards")
    if kind in RAISING:
        return Move(kind, amount=request.least if amount is None else to_cents(amount))
    if amount is not None and kind in request.kinds:
        raise IllegalActionError(f"{quoted(kind)} takes no amount")
    return Move(kind)


def _parts(action: Action | str) -> tuple[str, object, str | tuple[str, ...]]:
    if isinstance(action, Action) and isinstance(action.kind, str):
        return action.kind, action.amount, action.cards
    if not isinstance(action, str):
        raise IllegalActionError(
            f"an action is an Action or text such as 'raise 4', not {type(action).__name__}"
        )
    kind, _, rest = " ".join(action.split()).partition(" ")
    kind = kind.lower()
    return (kind, None, rest) if kind in _WITH_CARDS else (kind, rest.removeprefix("to ") or None, ())


def _own_cards(cards: str | tuple[str, ...], state: State, request: Request) -> tuple[int, ...]:
    """Both jokers are written alike, so a lone `Joker` is whichever one the player holds."""
    held = () if request.seat is None else state.seats[request.seat].cards
    numbers = tuple(card_numbers(cards))
    if JOKERS[0] not in held and JOKERS[1] not in numbers:
        return tuple(JOKERS[1] if card == JOKERS[0] else card for card in numbers)
    return numbers


def _legal_actions(state: State, request: Request, seat: int) -> Iterator[Action]:
    held = state.seats[seat].cards
    if request.ask is Ask.DRAW:
        draws = (cards for size in range(len(held) + 1) for cards in combinations(held, size))
        yield from (Action("discard", None, card_texts(c)) for c in draws if may_discard(request, held, c))
    elif request.ask is Ask.TRICK:
        yield from (Action("play", None, (card,)) for card in card_texts(request.cards))
    else:
        for kind in cast("tuple[ActionKind, ...]", request.kinds):
            if kind in RAISING:
                ends = sorted({request.least, request.most or request.least})
                yield from (Action(kind, to_decimal(amount)) for amount in ends)
            else:
                yield Action(kind)
