"""`Bot`: advice for the cards, and the pot's odds and a little guile for the money."""

from decimal import Decimal
from random import Random

from wildhand._core.limits import MAX_AMOUNT
from wildhand._core.money import exact_cents, to_decimal
from wildhand._drivers.advice.api import advise
from wildhand._errors import IllegalActionError
from wildhand._games.game import rules_of
from wildhand._parts.moves import RAISING
from wildhand._parts.stakes import Limit, Stakes
from wildhand._table.actions import Action, Pending
from wildhand._table.seating import read_seed
from wildhand._table.view import View, memory_of

_PLAYOUTS, _FEWEST_TRIALS, _MOST_TRIALS = 5000, 20, 400  # For all of a decision's choices, and for each.
# One who bets, or has chosen which cards to keep, is as hard to beat as so many more unknown hands.
_RIVALS_PER_BET, _RIVALS_PER_DISCARD = 0.7, 2.0
# How far a hand must be from its fair share toward the whole pot.
_EDGE_TO_BET, _EDGE_TO_RAISE = 0.08, 0.25
_BLUFF_RATE, _RAISE_BLUFF_RATE, _IN_BLUFF_RATE, _TRAP_RATE = 0.12, 0.02, 0.02, 0.1


class Bot:
    """Plays any game from a player's view. A seed repeats its moves, given the same views in order."""

    __module__ = "wildhand"

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(read_seed(seed))

    def choose(self, view: View) -> Action:
        """A legal action for the player whose view this is, and whose turn it must be."""
        stakes, pending = rules_of(memory_of(view).game).stakes, view.pending
        if pending is None:
            raise IllegalActionError(
                f"this view is not of the player to act, who is {view.waiting_for}"
                if view.waiting_for
                else "the hand is over"
            )
        if len(pending.actions) == 1:
            return pending.actions[0]
        trials = min(_MOST_TRIALS, max(_FEWEST_TRIALS, _PLAYOUTS // len(pending.actions)))
        advice = advise(view, trials=trials, seed=self._rng.getrandbits(64))
        if pending.kind in ("bet", "fee"):
            return self._wager(view, pending, stakes, advice.equity)
        if pending.kind == "in-or-out" and self._rng.random() < _IN_BLUFF_RATE:
            return Action("in")
        return next(action for action in pending.actions if str(action) == advice.choices[0].action)

    def _wager(self, view: View, pending: Pending, stakes: Stakes, equity: float) -> Action:
        stay, last = pending.actions[0], pending.actions[-1]
        rivals = sum(not seat.folded for seat in view.players) - 1
        knowing = {seat.name for seat in view.players if "down" in seat.faces and not seat.folded}
        kinds = [event.kind for event in view.events if event.player in knowing - {view.player}]
        bets, choices = sum(kind in RAISING for kind in kinds), kinds.count("discard")
        # Playouts take the others' down cards for random, which they are not once drawn to or bet on.
        hope = equity ** (1 + (_RIVALS_PER_BET * bets**0.75 + _RIVALS_PER_DISCARD * choices) / rivals)
        edge, luck = (hope * (rivals + 1) - 1) / rivals, self._rng.random()
        if last.kind in RAISING:
            is_good = edge > (_EDGE_TO_RAISE if last.kind == "raise" else _EDGE_TO_BET)
            bluff_rate = (_RAISE_BLUFF_RATE if last.kind == "raise" else _BLUFF_RATE) / rivals
            if luck > _TRAP_RATE if is_good else luck < bluff_rate and view.player in knowing:
                return Action(last.kind, self._size(view, pending, stakes))
        is_worth_it = hope * float(view.pot + pending.to_pay) >= float(pending.to_pay)
        return stay if is_worth_it or stay.kind == "bring-in" else Action("fold")

    def _size(self, view: View, pending: Pending, stakes: Stakes) -> Decimal:
        """It says nothing of the hand: the big bet under a fixed limit, and otherwise a part of the pot."""
        assert pending.min_amount is not None
        if stakes.limit is Limit.FIXED:
            return pending.max_amount or pending.min_amount
        more = int(exact_cents(view.pot) * self._rng.uniform(0.3, 0.7))
        amount = to_decimal((exact_cents(pending.min_amount) + more) // stakes.chip * stakes.chip)
        return max(pending.min_amount, min(amount, pending.max_amount or Decimal(MAX_AMOUNT)))
