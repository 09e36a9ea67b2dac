"""Plays a position out with the table's own steps, for games in which players still have choices."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import lcm, prod
from random import Random
from typing import NamedTuple

from wildhand._core.cards import UNKNOWN, could_be, is_known
from wildhand._drivers.odds.native import Progress
from wildhand._drivers.odds.position import Position
from wildhand._drivers.odds.results import Tally
from wildhand._drivers.simple_players import choose
from wildhand._odds import KIND_AT
from wildhand._rules.steps import Draw, Face, HitUntilFrozen, NameTrump, Tricks, TurnOneEach, TurnUntilBest
from wildhand._scoring.scorers import NO_SCORE, High, Low
from wildhand._table import dealing, rounds, trickplay
from wildhand._table.moves import Ask, Flow, Move, Request
from wildhand._table.opening import showing
from wildhand._table.state import DealEnds, Outcome, Setup, State, Status

_FIXED_MOVES = {Ask.BET: Move("skip"), Ask.FEE: Move("pay")}
_STANDING = {Ask.DRAW: Move("discard"), Ask.HIT: Move("pass")}
_UNUSED_RANDOM = Random(0)  # No choice that is asked for here is left to chance.
_USUAL_SEATS_PLAYED = 12_000
_COSTS = {Draw: 2, HitUntilFrozen: 3, TurnOneEach: 6, TurnUntilBest: 12}
_DEALS_A_REPORT = 50


class _Ending(NamedTuple):
    state: State
    numbers: list[int]  # Each seat's number in the position.


def usual_trials(position: Position) -> int:
    """About a second's work."""
    cost = max(cost for step, cost in _COSTS.items() if position.rules.has(step))
    return max(100, round(_USUAL_SEATS_PLAYED // (cost * len(position.live)), -2))


def sample(position: Position, trials: int, seed: int, progress: Progress | None) -> Tally:
    tally, rng, unseen = Tally(), Random(seed), position.unseen
    for done in range(1, trials + 1):
        _record(_play(position, _Deck(unseen, rng.randrange)), tally, 1)
        if progress and (done % _DEALS_A_REPORT == 0 or done == trials):
            progress(done, trials)
    return tally


def enumerate_all(position: Position, most: int) -> Tally | None:
    """Every way that the deal can go, or None as soon as one is rarer than one in `most`."""
    endings: list[tuple[_Ending | None, int]] = []
    odometer, unseen = _Odometer(), position.unseen
    while not endings or odometer.advance():
        ending = _play(position, _Deck(unseen, odometer.pick))
        if (one_in := prod(odometer.widths)) > most:
            return None
        endings.append((ending, one_in))
    tally, whole = Tally(), lcm(*(one_in for _, one_in in endings))
    for ending, one_in in endings:
        _record(ending, tally, whole // one_in)
    return tally


def seated(position: Position, settle: Callable[[int], int]) -> State:
    """The table at this position. Unseen piles stay as they are until they are turned."""
    holders = position.holders
    state = State(position.rules, Setup(tuple(holder.name for holder in holders), round=position.round))
    for seat, holder in zip(state.seats, holders, strict=True):
        seat.status = Status.FOLDED if holder.folded else Status.LIVE
        for card, face in holder.cards:
            seat.take(
                card if card == UNKNOWN and (holder.folded or face is Face.UNSEEN) else settle(card), face
            )
        state.up_cards += seat.lying(Face.UP)
    state.board = [settle(card) for card in position.board]
    state.undealt, state.trump = position.undealt, position.trump
    return state


class _Odometer:
    """Makes every sequence of picks in turn, one sequence to a deal."""

    def __init__(self) -> None:
        self.widths: list[int] = []
        self._picks: list[int] = []

    def pick(self, count: int) -> int:
        self.widths.append(count)
        if len(self._picks) < len(self.widths):
            self._picks.append(0)
        return self._picks[len(self.widths) - 1]

    def advance(self) -> bool:
        while self._picks and self._picks[-1] + 1 == self.widths.pop():
            self._picks.pop()
        if self._picks:
            self._picks[-1] += 1
        self.widths = []
        return bool(self._picks)


class _Deck:
    def __init__(self, unseen: Sequence[int], pick: Callable[[int], int]) -> None:
        self.cards, self._pick = list(unseen), pick
        self._suited: list[int] = []

    def set_aside_suits(self, cards: Sequence[int]) -> None:
        """Cards with a rank get their suits before any unknown card can take the last of that rank."""
        for told in cards:
            if told != UNKNOWN and not is_known(told):
                fits = [card for card in self.cards if could_be(told, card)]
                self._suited.append(fits[self._pick(len(fits))])
                self.cards.remove(self._suited[-1])

    def settle(self, card: int = UNKNOWN) -> int:
        if card == UNKNOWN:
            return self.cards.pop(self._pick(len(self.cards)))
        return card if is_known(card) else self._suited.pop(0)


def _play(position: Position, deck: _Deck) -> _Ending | None:
    """The table at the end, or None if the hand is called off."""
    deck.set_aside_suits(position.cards)
    state = seated(position, deck.settle)
    numbers = _turn_the_table(position, state)
    try:
        if state.rules.reason_to_call_off(state.exposed()):
            return None
        for flow in _steps_left(position, state):
            request = next(flow, None)
            while request:
                stands = request.seat is not None and position.holders[numbers[request.seat]].stands
                request = _sent(flow, _answer(state, request, deck, stands))
    except DealEnds as end:
        if end.outcome is Outcome.CALLED_OFF:
            return None
    return _Ending(state, numbers)


def _sent(flow: Flow, move: Move) -> Request | None:
    try:
        return flow.send(move)
    except StopIteration:
        return None


def _turn_the_table(position: Position, state: State) -> list[int]:
    """Every step starts from the first seat, so whoever is next to act is moved there."""
    first = position.trick_takers[-1] if position.trick_takers else 0
    if state.rules.has(TurnUntilBest) and state.up_cards:
        first = max(state.live(), key=lambda seat: showing(state, seat)).index + 1
    state.seats = state.seats[first:] + state.seats[:first]
    numbers = [seat.index for seat in state.seats]
    for index, seat in enumerate(state.seats):
        seat.index = index
    state.trick_takers = [numbers.index(taker) for taker in position.trick_takers]
    return numbers


def _steps_left(position: Position, state: State) -> Iterator[Flow]:
    for step in position.rules.steps:
        match step:
            case NameTrump() if position.trump is None:
                yield trickplay.name_trump(state, step)
            case Draw():
                yield dealing.draw(state, step)
            case Tricks():
                yield trickplay.play_tricks(
                    state, replace(step, count=step.count - len(position.trick_takers))
                )
            case HitUntilFrozen():
                # The policy never hits after a pass, so one pass does the work of three.
                yield rounds.hit_until_frozen(state, replace(step, passes=1))
            case TurnUntilBest():
                yield rounds.turn_until_best(state, step)
            case TurnOneEach():
                yield rounds.turn_one_each(state, step)


def _answer(state: State, request: Request, deck: _Deck, stands: bool) -> Move:
    if request.ask is Ask.CARD:
        deck.cards = list(request.cards) or deck.cards
        return Move("deal", cards=(UNKNOWN if request.face is Face.UNSEEN else deck.settle(),))
    if request.ask is Ask.TURN and request.seat is not None:
        card = state.seats[request.seat].lying(Face.UNSEEN)[0]
        return Move("turn", cards=(deck.settle(card),))
    if stands and request.ask in _STANDING:
        return _STANDING[request.ask]
    return _FIXED_MOVES.get(request.ask) or choose(state, request, _UNUSED_RANDOM)


def _record(ending: _Ending | None, tally: Tally, weight: int) -> None:
    tally.deals += 1
    if ending is None:
        tally.called_off += weight
        return
    state, numbers = ending
    seats = [seat for seat in state.seats if seat.status is not Status.FOLDED]
    winners: list[list[int]] = [[taker] for taker in state.trick_takers]
    for number, share in enumerate(state.rules.shares):
        scores = {}
        for seat in seats:
            cards = seat.lying(Face.UP) if state.rules.is_no_peek else seat.cards
            score = share.best_score(cards, seat.lying(Face.DOWN), state.board, state.wild_for(cards))
            scores[seat.index] = score if seat.status is Status.LIVE else NO_SCORE
            if isinstance(share.scorer, High | Low):
                tally.kinds[numbers[seat.index]][number, max(score, 0) >> KIND_AT] += weight
        best = max(scores.values())
        winners.append([index for index, score in scores.items() if score == best != NO_SCORE])
    for seat in seats:
        ways = tuple(len(won) * (seat.index in won) if won else None for won in winners)
        tally.results[numbers[seat.index]][ways] += weight
