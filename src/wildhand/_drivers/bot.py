"""`Bot`: advice for the cards, and the pot's odds and a little guile for the money."""

from collections.abc import Sequence
from decimal import Decimal
from math import prod
from random import Random

from wildhand._core.limits import MAX_AMOUNT
from wildhand._core.money import exact_cents, to_decimal
from wildhand._drivers.advice.api import advise
from wildhand._drivers.advice.choices import Choice
from wildhand._drivers.advice.questions import from_view
from wildhand._drivers.tells import chance_if_in, prospects_given_the_play
from wildhand._errors import IllegalActionError
from wildhand._machine import Machine, Seat
from wildhand._parts.moves import CHOICES_OF_CARDS, RAISING
from wildhand._parts.stakes import Limit, Stakes
from wildhand._parts.steps import Face
from wildhand._table.actions import Action, Pending, action_of, asked
from wildhand._table.seating import read_seed
from wildhand._table.view import View, memory_of, position_of

_PLAYOUTS = 3000  # For all of a decision's choices.
_FEWEST_TRIALS, _MOST_TRIALS = 20, 200  # For each.
# How far a hand must be from its fair share toward the whole pot.
_EDGE_TO_BET, _EDGE_TO_RAISE = 0.08, 0.35
_BLUFF_RATE, _RAISE_BLUFF_RATE, _IN_BLUFF_RATE, _TRAP_RATE = 0.06, 0.01, 0.01, 0.05
_MORE_TO_PAY = 0.3  # In each round to come, as a part of this price.


class Bot:
    """Plays any game from a player's view. A seed repeats its moves, given the same views in order."""

    __module__ = "wildhand"

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(read_seed(seed))

    def choose(self, view: View) -> Action:
        """A legal action for the player whose view this is, and whose turn it must be."""
        memory_of(view)  # Which refuses anything but a view.
        pending = view.pending
        if pending is None:
            raise IllegalActionError(
                f"this view is not of the player to act, who is {view.waiting_for}"
                if view.waiting_for
                else "the hand is over"
            )
        if len(pending.actions) == 1:
            return pending.actions[0]
        if pending.kind in ("bet", "fee"):
            return self._wager(view, pending)
        position, seed = position_of(view, self._rng), self._rng.getrandbits(64)
        if pending.kind == "in-or-out" and self._rng.random() < _IN_BLUFF_RATE:
            return Action("in")
        if pending.kind == "in-or-out" and _losers_burn(position):
            return Action("in" if _gain_by_going_in(position, seed) > 0 else "out")
        usual = action_of(position.seen_by(asked(position).seat).usual_move())
        if position.rules.declarations and asked(position).ask in CHOICES_OF_CARDS:
            return usual  # Playouts that declare are too slow to weigh so many choices.
        trials = min(_MOST_TRIALS, max(_FEWEST_TRIALS, _PLAYOUTS // len(pending.actions)))
        choices = advise(view, trials=trials, seed=seed).choices
        best = self._declare(view, pending, choices) if pending.kind == "declare" else _surest(choices, usual)
        return next(action for action in pending.actions if str(action) == best)

    def _size_up(self, view: View) -> tuple[Machine, list[tuple[float, float]]]:
        question, seed = from_view(view, _MOST_TRIALS, self._rng), self._rng.getrandbits(64)
        positions = [scene.now for scene in question.scenes]
        return positions[0], prospects_given_the_play(positions, memory_of(view).entries, question.seat, seed)

    def _declare(self, view: View, pending: Pending, choices: Sequence[Choice]) -> str:
        """Advice takes hidden cards for random, and so would go all ways far too often."""
        all_ways = str(pending.actions[-1])
        one_way = next(choice for choice in choices if choice.action != all_ways)
        if choices[0] is one_way:
            return one_way.action
        sweeps = prod(chance for _, chance in self._size_up(view)[1])
        return all_ways if sweeps > one_way.value else one_way.action

    def _wager(self, view: View, pending: Pending) -> Action:
        position, prospects = self._size_up(view)
        stay, last = pending.actions[0], pending.actions[-1]
        seat, live = _asked_seat(position), position.live()
        rivals = max(1, len(live) - 1)
        hope = sum(part * chance for part, chance in prospects)
        edge, luck = (hope * (rivals + 1) - 1) / rivals, self._rng.random()
        if last.kind in RAISING:
            is_good = edge > (_EDGE_TO_RAISE if last.kind == "raise" else _EDGE_TO_BET)
            bluff_rate = (_RAISE_BLUFF_RATE if last.kind == "raise" else _BLUFF_RATE) / rivals
            if luck > _TRAP_RATE if is_good else luck < bluff_rate and seat.lying(Face.DOWN):
                return Action(last.kind, self._size(view, pending, position.rules.stakes))
        price = exact_cents(pending.to_pay)
        # The others who are counted as rivals have to call too, now and in the rounds to come.
        level = seat.round_bet + price if pending.kind == "bet" else 0
        calls = sum(max(0, level - each.round_bet) for each in live if each is not seat and each.can_bet)
        rounds = sum(op.code in ("bet", "again") for op in position.program.ops[position.ops_done + 1 :])
        later = _MORE_TO_PAY * price * rounds
        is_worth_it = hope * (position.pot + price + calls + later * len(live)) >= price + later
        return stay if is_worth_it or stay.kind == "bring-in" else Action("fold")

    def _size(self, view: View, pending: Pending, stakes: Stakes) -> Decimal:
        """It says nothing of the hand: the big bet under a fixed limit, and otherwise a part of the pot."""
        assert pending.min_amount is not None
        if stakes.limit is Limit.FIXED:
            return pending.max_amount or pending.min_amount
        more = int(exact_cents(view.pot) * self._rng.uniform(0.4, 0.8))
        amount = to_decimal((exact_cents(pending.min_amount) + more) // stakes.chip * stakes.chip)
        return max(pending.min_amount, min(amount, pending.max_amount or Decimal(MAX_AMOUNT)))


def _asked_seat(position: Machine) -> Seat:
    return position.seats[asked(position).seat or 0]


def _surest(choices: Sequence[Choice], usual: Action) -> str:
    """So few playouts often put a worse choice first, so the usual one stands unless it is clearly beaten."""
    words = sorted(str(usual).split())
    close = (choice.action for choice in choices if choice.too_close)
    return next((action for action in close if sorted(action.split()) == words), choices[0].action)


def _losers_burn(position: Machine) -> bool:
    """Whether those who go in play each other for one prize, and the losers burn."""
    rules = position.rules
    return (
        bool(rules.burn) and len(rules.shares) == 1 and not rules.board_contends and len(position.live()) > 1
    )


def _gain_by_going_in(position: Machine, seed: int) -> float:
    """What is burned or carried makes the next pot, in which everyone has an equal part."""
    seat, pot, burn = _asked_seat(position), position.pot, position.rules.burn
    burned = min(pot, (burn and burn.most) or pot)
    wins, is_alone = chance_if_in(position, seat.index, seed)
    return wins * pot - (1 - wins) * burned + ((1 - is_alone) * burned - is_alone * pot) / len(position.seats)
