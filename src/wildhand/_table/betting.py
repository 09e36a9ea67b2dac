"""Antes, blinds, bring-ins, and a round of betting under each limit."""

from operator import attrgetter

from wildhand._core.limits import MAX_AMOUNT
from wildhand._rules.stakes import Limit
from wildhand._rules.steps import Bet, Size
from wildhand._table.customs import Custom
from wildhand._table.moves import Ask, Flow, Move, Request
from wildhand._table.opening import a_pair_shows, bring_in_seat, opening_seat
from wildhand._table.state import DealEnds, Seat, State, Status

_LARGEST_BET = 100 * MAX_AMOUNT


def post_antes(state: State) -> None:
    setup, stakes = state.setup, state.rules.stakes
    antes = setup.antes
    if antes is None:
        ante = stakes.ante if setup.round == 1 else 0
        antes = (0 if stakes.dealer_antes else ante,) * (len(state.seats) - 1) + (ante,)
    for seat, ante in zip(state.seats, antes, strict=True):
        if paid := seat.spend(ante):
            if setup.antes_are_bets:
                seat.bets += paid
            else:
                seat.dead_money += paid
            state.log("ante", seat, amount=paid)


def bet(state: State, step: Bet, opener: Seat | None = None) -> Flow:
    """One round of betting, opened by the given player or else as the step says."""
    betting = _Round(state, step)
    try:
        yield from betting.play(opener)
    except DealEnds:
        betting.return_uncalled()
        raise
    for seat in state.seats:
        seat.round_bet = 0


class _Round:
    def __init__(self, state: State, step: Bet) -> None:
        self.state, self.step, self.stakes = state, step, state.rules.stakes
        stakes = self.stakes
        self.level = 0  # The total that a player must match.
        self.opened = False  # Whether there is a bet, which a bring-in is not.
        self.full_level = 0  # The level at the last full bet or raise.
        self.blinds: list[tuple[int, Seat]] = []  # As they are due, whatever was posted.
        self.raises = 0
        self.raised_by = 0  # The sum of the raises.
        self.acted_at: dict[int, int] = {}  # The level when each seat last acted.
        self.queue: list[Seat] = []
        self.bring_in = 0
        # The least by which a full bet or raise lifts the level, and under a fixed limit the most.
        self.least_rise = self.most_rise = stakes.small
        if stakes.limit is Limit.FIXED and step.size is Size.BIG:
            self.least_rise = self.most_rise = stakes.big
        elif stakes.limit is Limit.FIXED and self._a_pair_allows_the_big_bet():
            self.most_rise = stakes.big
        elif stakes.limit in (Limit.POT, Limit.NONE) and stakes.blinds and state.setup.blinds is None:
            self.least_rise = stakes.blinds[-1]

    def _a_pair_allows_the_big_bet(self) -> bool:
        size, state = self.step.size, self.state
        if size is Size.SMALL_EVEN_ON_A_PAIR:
            return a_pair_shows(state) and state.follows(Custom.BIG_BET_ON_ANY_PAIR)
        return size is Size.EITHER_ON_A_PAIR and a_pair_shows(state)

    def play(self, opener: Seat | None) -> Flow:
        state = self.state
        self._line_up(self._first_seat(opener))
        if self._anyone_to_act():
            state.streets[-1].opener = self.queue[0].index
        while self._anyone_to_act():
            move = yield self._request(self.queue[0])
            if move.kind == "skip":
                state.pot_complete = False
                state.log("missing-betting")
                return
            self._apply(self.queue[0] if move.seat is None else state.seats[move.seat], move)
        self.return_uncalled()

    def _first_seat(self, opener: Seat | None) -> int:
        state = self.state
        state.betting_rounds += 1
        if state.betting_rounds == 1 and (state.setup.blinds or self.stakes.blinds):
            return self._post_blinds()
        if state.betting_rounds == 1 and self.stakes.bring_in:
            self.bring_in = self.stakes.bring_in
            return bring_in_seat(state, self.step.opener).index
        return (opener or opening_seat(state, self.step.opener)).index

    def _post_blinds(self) -> int:
        """Posts the blinds and returns the seat after the biggest."""
        state = self.state
        blinds = state.setup.blinds or self.stakes.blinds
        # Heads up, the dealer has the small blind.
        seats = state.seats[::-1] if len(state.seats) == 2 else state.seats
        posted = self.blinds = [(blind, seat) for blind, seat in zip(blinds, seats, strict=False) if blind]
        for blind, seat in posted:
            if seat.status is Status.LIVE and seat.stack != 0:
                self._put_in(seat, "blind", blind)
        if not posted:
            return 0
        biggest, last = max(reversed(posted), key=lambda pair: pair[0])
        if self.level < biggest and not state.follows(Custom.SHORT_BLIND_SETS_THE_CALL):
            self.level = biggest
        self.opened, self.full_level = self.level > 0, self.level
        return last.index + 1

    def _line_up(self, first: int, without: Seat | None = None) -> None:
        self.queue = [seat for seat in self.state.live(first) if seat.can_bet and seat is not without]

    def _anyone_to_act(self) -> bool:
        if len(self.queue) != 1:
            return bool(self.queue)
        seat = self.queue[0]
        return any(o is not seat and (o.can_bet or o.round_bet > seat.round_bet) for o in self.state.seats)

    def _request(self, seat: Seat) -> Request:
        owed = self.bring_in or self.level - seat.round_bet
        kinds: tuple[str, ...] = ("bring-in",) if self.bring_in else ("call" if owed else "check", "fold")
        price = owed if seat.stack is None else min(owed, seat.stack)
        reach = self._opponents_reach(seat)
        least, most = self._range(seat, owed, reach)
        has_room = least <= _LARGEST_BET and (most is None or most > max(self.level, self.bring_in))
        if not (has_room and self._may_raise(seat, price, reach)):
            return Request(Ask.BET, seat.index, kinds, price)
        kinds += ("raise" if self.opened else "bet",)
        only_ends = self.stakes.limit is Limit.FIXED
        if most is not None and most > _LARGEST_BET:
            most = least if only_ends else _LARGEST_BET
        return Request(Ask.BET, seat.index, kinds, price, least, most, only_ends)

    def _may_raise(self, seat: Seat, price: int, reach: int | None) -> bool:
        cap = self.stakes.max_raises
        is_capped = self._raised_from() > 0 and cap is not None and self.raises >= cap
        if is_capped or seat.stack == price or self.state.may_only_call(seat):
            return False
        # A short all-in does not reopen the betting for one who has acted since the last full bet.
        since = self.acted_at.get(seat.index)
        if since is not None and self.opened and not self._is_full(self.level - since):
            return False
        return reach is None or reach > self.level

    def _is_full(self, rise: int) -> bool:
        """Under a fixed limit half a bet counts as a bet."""
        return rise * (2 if self.stakes.limit is Limit.FIXED else 1) >= self.least_rise

    def _raised_from(self) -> int:
        """What a raise is added to. Under a fixed limit, an all-in for less than half a bet is completed."""
        if not self.opened:
            return 0
        is_short = self.stakes.limit is Limit.FIXED and self.full_level < self.level
        if is_short and not self.state.follows(Custom.RAISE_ON_TOP_OF_A_SHORT_BET):
            return self.full_level
        return self.level

    def _pot_for_sizing(self, bettor: Seat) -> int:
        """The pot that limits a raise, in which a short blind counts as a whole one."""
        state, biggest = self.state, max((blind for blind, _ in self.blinds), default=0)
        pot = state.pot
        for blind, seat in self.blinds:
            if seat is bettor or seat.round_bet >= biggest:
                continue
            if blind < biggest and state.follows(Custom.POT_ROUNDS_THE_SMALL_BLIND_UP):
                pot += biggest - seat.round_bet
            elif seat.round_bet < blind and not state.follows(Custom.POT_COUNTS_BLINDS_AS_POSTED):
                pot += blind - seat.round_bet
        return pot

    def _opponents_reach(self, seat: Seat) -> int | None:
        """The most that any other player could put in this round."""
        reach = 0
        for other in self.state.seats:
            if other is not seat and other.can_bet:
                if other.stack is None:
                    return None
                reach = max(reach, other.round_bet + other.stack)
        return reach

    def _range(self, seat: Seat, owed: int, reach: int | None) -> tuple[int, int | None]:
        stakes = self.stakes
        base = self._raised_from()
        least = base + self.least_rise
        most: int | None = None
        if stakes.limit is Limit.FIXED:
            most = base + self.most_rise
        elif stakes.limit is Limit.SPREAD:
            most = base + stakes.big - self.raised_by
            most = most if most >= least else base
        elif stakes.limit is Limit.POT:
            most = max(least, self.level + self._pot_for_sizing(seat) + (0 if self.bring_in else owed))
        if seat.stack is not None:
            all_in = seat.round_bet + seat.stack
            least, most = min(least, all_in), all_in if most is None else min(most, all_in)
        if stakes.limit is Limit.FIXED and least != most:
            return least, most
        # There is no need to bet more than anyone can call.
        return (least if reach is None else min(least, max(reach, self.bring_in))), most

    def _apply(self, seat: Seat, move: Move) -> None:
        if not self.acted_at and seat is not self.queue[0]:
            self._line_up(seat.index)
        if seat in self.queue:
            self.queue.remove(seat)
        before, base, bring_in, self.bring_in = self.level, self._raised_from(), self.bring_in, 0
        if move.kind == "fold":
            self.state.drop(seat, Status.FOLDED, "fold")
        elif move.kind == "check" or (move.kind == "call" and seat.round_bet >= self.level):
            self.state.log("check", seat)
        elif move.kind == "call":
            total = move.amount if move.all_in and move.amount is not None else self.level
            self._put_in(seat, "call", min(total, self.level), all_in=move.all_in)
        else:
            self._put_in(seat, move.kind, move.amount or bring_in, all_in=move.all_in)
        is_short = move.kind == "bring-in" and seat.stack == 0 and self.level < bring_in
        if is_short and not self.state.follows(Custom.SHORT_BRING_IN_SETS_THE_CALL):
            self.level = bring_in
        if self.level > before:
            if move.kind != "bring-in" or self.level >= self.least_rise:
                self._count_raise(base)
            self._line_up(seat.index, without=seat)
        # One who only met a bring-in may still raise whoever completes it.
        self.acted_at[seat.index] = self.level if self.opened else 0

    def _count_raise(self, base: int) -> None:
        rise = self.level - base
        if base:
            self.raises += self._is_full(rise)
            self.raised_by += rise
        if self._is_full(rise):
            self.full_level = self.level
        self.opened = True
        if self.stakes.limit is Limit.FIXED:
            # Once the big bet is taken on an open pair, every raise is big.
            self.least_rise = self.most_rise if rise >= self.most_rise else self.least_rise
        elif self.stakes.limit is not Limit.SPREAD:
            self.least_rise = max(self.least_rise, rise)

    def _put_in(self, seat: Seat, kind: str, total: int, *, all_in: bool = False) -> None:
        added = seat.spend(max(0, total - seat.round_bet))
        if all_in and seat.stack is None:
            seat.stack = 0
        seat.round_bet += added
        seat.bets += added
        self.level = max(self.level, seat.round_bet)
        self.state.log(
            kind, seat, amount=added, total=seat.round_bet, text="all in" if seat.stack == 0 else None
        )

    def return_uncalled(self) -> None:
        second, top = sorted(self.state.seats, key=attrgetter("round_bet"))[-2:]
        if excess := top.round_bet - second.round_bet:
            top.round_bet -= excess
            top.bets -= excess
            if top.stack is not None:
                top.stack += excess
            self.state.log("uncalled", top, amount=excess)
