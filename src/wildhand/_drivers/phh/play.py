"""Answers the table from a history's actions, and notes where the two disagree."""

from collections import Counter, defaultdict, deque
from collections.abc import Sequence

from wildhand._core.cards import UNKNOWN, cards_text, is_known, rank_of
from wildhand._drivers.phh import showdown
from wildhand._drivers.phh.bets import read_bet
from wildhand._drivers.phh.terms import Terms
from wildhand._drivers.replay.report import finding
from wildhand._formats.phh.actions import Action, Verb
from wildhand._games.game import rules_of
from wildhand._machine import Machine, Seat, StreetLog
from wildhand._parts.history import Entry, Status
from wildhand._parts.moves import RAISING, Ask, Move, Request
from wildhand._parts.steps import Draw, Face
from wildhand._table.results import Finding

_DEALS = (Verb.HOLE, Verb.BOARD)
_CHOICES = (Verb.CHECK_OR_CALL, Verb.FOLD)
_BETS = (*_CHOICES, Verb.BET_OR_RAISE, Verb.BRING_IN)


class Play:
    """One pass through a hand's actions. When it is made, the hand has gone as far as they take it."""

    def __init__(self, terms: Terms, actions: Sequence[Action]) -> None:
        self.terms = terms
        self.machine = Machine(rules_of(terms.game).program, terms.setup)
        self.findings: list[Finding] = []
        self._cards: defaultdict[int | None, deque[tuple[int, int]]] = defaultdict(deque)  # With their lines.
        self._discards: defaultdict[int | None, deque[Action]] = defaultdict(deque)
        self._dealt_at: dict[int | None, int] = {}  # The line of each holder's cards since the last bet.
        self._shows: dict[int, tuple[int, ...]] = {}
        self._last_action = {action.seat: index for index, action in enumerate(actions)}
        self._last_bet = {action.seat: index for index, action in enumerate(actions) if action.verb in _BETS}
        self._last_bets = _last_bets_by_round(actions)
        self._index = self._line = 0
        self._has_opened = self._has_mucks = self._is_derailed = False
        self._reported: set[tuple[int, str]] = set()
        self._size_the_deck(actions)
        for self._index, action in enumerate(actions):
            self._line = action.line
            self._take(action)
        self._finish()

    @property
    def has_errors(self) -> bool:
        return any(each.severity == "error" for each in self.findings)

    @property
    def has_faults(self) -> bool:
        return any(each.severity != "note" for each in self.findings)

    def _size_the_deck(self, actions: Sequence[Action]) -> None:
        """When stud runs out of cards, some houses turn a common card and others deal folded cards again."""
        has_common_card = not self.machine.rules.board_size and any(a.verb is Verb.BOARD for a in actions)
        dealt = (
            sum(len(action.cards) for action in actions if action.verb in _DEALS) if has_common_card else 0
        )
        deck = len(self.machine.rules.deck)
        self.machine.undealt = dealt if dealt > deck - 2 * len(self.machine.seats) else 4 * deck

    def _report(self, code: str, message: str, line: int | None = None) -> None:
        """What follows from a mistake is left out: all of it if the play was upset, else that street's."""
        found = finding(line or self._line, code, message)
        severity = found.severity
        occasion = len(self.machine.streets), severity
        if not self._is_derailed and (severity == "note" or occasion not in self._reported):
            self.findings.append(found)
        self._reported.add(occasion)
        self._is_derailed |= severity == "error" and code != "wrong-amount"

    def _take(self, action: Action) -> None:
        street, seat = self.machine.streets[-1], None
        if action.verb in _DEALS:
            street = self._deal(action)
        elif action.seat is not None:
            seat = action.seat
            self._act(self.machine.seats[seat], action)
        elif action.verb is Verb.UNREAD:
            self._is_derailed = True
            self.findings.append(finding(action.line, "unread-line", action.comment))
            return
        if action.comment:
            street.entries.append(Entry("comment", seat, text=action.comment, line=action.line))

    def _asking(self, ask: Ask) -> Request | None:
        request = self.machine.request
        return request if request and request.ask is ask else None

    def _deal(self, action: Action) -> StreetLog:
        rules, seat = self.machine.rules, None if action.seat is None else self.machine.seats[action.seat]
        is_due = seat is None or (seat.status is Status.LIVE and len(seat.cards) < len(rules.faces))
        if is_due:
            self._close_the_round()
        street = self.machine.streets[-1]
        self._cards[action.seat].extend([(card, action.line) for card in action.cards])
        self._dealt_at[action.seat] = action.line
        self._has_opened &= not is_due
        self._serve()
        return street

    def _serve(self, *, make_up: bool = False) -> None:
        """Deals the cards that are waiting. With `make_up`, one that the table needs and lacks is unknown."""
        while request := self._after_discards(make_up=make_up):
            if waiting := self._cards[request.seat]:
                card, line = waiting.popleft()
                if is_known(card) and card not in self.machine.rules.deck:
                    self._report("wrong-card-count", f"this deck has no {cards_text([card])}", line)
                    card = UNKNOWN
            elif self._has_mucks and self._is_moot(request):
                card, line = UNKNOWN, self._line
            elif make_up:
                self._report(
                    "wrong-card-count",
                    f"{self._holder(request.seat)} is a card short",
                    self._dealt_at.get(request.seat),
                )
                card, line = UNKNOWN, self._line
            else:
                return
            self.machine.apply(Move("deal", cards=(card,), line=line))

    def _after_discards(self, *, make_up: bool) -> Request | None:
        """The request for a card, if one is next. All may discard before any is dealt new cards."""
        while request := self._asking(Ask.DRAW):
            if waiting := self._discards[request.seat]:
                action = waiting.popleft()
                self.machine.apply(Move("discard", cards=action.cards, line=action.line))
            elif make_up:
                self._report("inferred", f"{self._holder(request.seat)} has no draw here, and so stands pat")
                self.machine.apply(Move("discard", line=self._line))
            else:
                return None
        return self._asking(Ask.CARD)

    def _is_moot(self, card: Request) -> bool:
        """Whether a muck has left a card with nothing to decide."""
        live = [seat.index for seat in self.machine.live()]
        return len(live) == 1 or card.seat not in (None, *live)

    def _refuse_extra_cards(self) -> None:
        for seat, draws in self._discards.items():
            if draws:
                self._report("illegal-action", f"{self._holder(seat)} drew once too often", draws[0].line)
                draws.clear()
        for seat, waiting in self._cards.items():
            if waiting:
                extra = cards_text(card for card, _ in waiting)[:40]
                message = f"{self._holder(seat)} is dealt {extra}, which the game does not call for here"
                self._report("wrong-card-count", message, waiting[0][1])
                waiting.clear()

    def _holder(self, seat: int | None) -> str:
        return "the board" if seat is None else self.machine.seats[seat].name

    def _act(self, seat: Seat, action: Action) -> None:
        if seat.status is not Status.LIVE:
            # Anyone may show their cards, though it wins them nothing.
            if action.verb not in (Verb.SHOW, Verb.MUCK):
                self._report("illegal-action", f"{seat.name} acted after leaving the hand")
        elif action.verb in _BETS:
            self._bet(seat, action)
        elif action.verb is Verb.DISCARD and self.machine.rules.has(Draw):
            self._close_the_round()
            self._discards[seat.index].append(action)
            self._has_opened = False
            self._serve()
        elif action.verb is Verb.DISCARD:
            self._report("illegal-action", f"{seat.name} drew, but {self.terms.game.title} has no draw")
        else:
            self._close_the_round()
            if action.verb is Verb.SHOW:
                # What was once shown stays shown.
                self._shows[seat.index] = (*self._shows.get(seat.index, ()), *(action.cards or seat.cards))
            else:
                self._muck(seat)

    def _muck(self, seat: Seat) -> None:
        if self.machine.request and seat.status is Status.LIVE:
            self.machine.line, self._has_mucks = self._line, True
            seat.muck()

    def _bet(self, seat: Seat, action: Action) -> None:
        request = self._asking(Ask.BET)
        if request is None or request.seat != seat.index or any(self._cards.values()):
            request = self._make_way(seat, action)
        if request:
            self._has_opened = True
            bets_again = self._last_bet[seat.index] > self._index
            move, mistake = read_bet(self.machine, request, seat, action, bets_again=bets_again)
            if mistake:
                self._report(*mistake)
            self.machine.apply(move)
            self._dealt_at.clear()
            self._is_derailed |= bool(mistake) and seat.stack == 0 and not move.all_in

    def _make_way(self, seat: Seat, action: Action) -> Request | None:
        """Clears what stands before a bet that the table is not asking for. None if it cannot be made."""
        if action.verb in _CHOICES and not self._asking(Ask.BET) and self._alone_has_chips(seat):
            # Some programs ask the last player with chips to act, though nobody is left to bet against.
            if action.verb is Verb.FOLD:
                self._muck(seat)
            return None
        if not self._has_opened:
            self._serve(make_up=True)
        self._refuse_extra_cards()
        self._reach(seat)
        request = self._asking(Ask.BET) if seat.can_bet else None
        if request is None:
            why = "this round of betting was over" if seat.can_bet else "had no chips left"
            self._report("illegal-action", f"{seat.name} acted, but {why}")
        return request

    def _alone_has_chips(self, seat: Seat) -> bool:
        return [other for other in self.machine.seats if other.can_bet] == [seat]

    def _reach(self, seat: Seat) -> None:
        """Passes over those before this player whose actions were left out, and reports any who act later."""
        while (request := self._asking(Ask.BET)) and request.seat != seat.index and seat.can_bet:
            due = self._holder(request.seat)
            if not self._has_opened and self._opener_is_in_doubt(seat, request):
                self.machine.streets[-1].opener = seat.index
                return
            if self._last_bets[self._index].get(request.seat, 0) > self._index:
                if self._has_opened:
                    self._report("out-of-turn", f"{seat.name} acted, but it was {due}'s turn")
                else:
                    self._report("wrong-opener", f"{seat.name} opened, but {due} should have")
                return
            self._infer(request)

    def _opener_is_in_doubt(self, seat: Seat, request: Request) -> bool:
        if self.machine.betting_rounds == 1 and self.terms.has_odd_blinds:
            return True
        up_cards = [card for seat in self.machine.live() for card in seat.lying(Face.UP)]
        # Houses differ on whether a common card in stud counts toward the best hand showing.
        if (up_cards and self.machine.board) or not all(map(is_known, up_cards)):
            return True
        # And on whether suits or seats decide between boards of the same ranks.
        boards = (each.lying(Face.UP) for each in (seat, self.machine.seats[request.seat or 0]))
        own, other = (Counter(map(rank_of, board)) for board in boards)
        return bool(own) and own == other and "bring-in" not in request.kinds

    def _close_the_round(self) -> None:
        while request := self._asking(Ask.BET):
            self._infer(request)

    def _infer(self, request: Request) -> None:
        stays = not request.price or self._last_action.get(request.seat, 0) >= self._index
        kind = request.kinds[0] if stays or "fold" not in request.kinds else "fold"
        # A player who owes nothing, and whom nobody could call, had no choice to record.
        if request.price or request.kinds[-1] in RAISING:
            self._report(
                "inferred", f"{self._holder(request.seat)} has no action here, so a {kind} is assumed"
            )
        self._has_opened = True
        self.machine.apply(Move(kind, line=self._line))

    def _finish(self) -> None:
        self._serve()
        if any(self._cards.values()) and self._asking(Ask.CARD) and self._shows:
            self._serve(make_up=True)
        if not (self._asking(Ask.CARD) or self._asking(Ask.DRAW)):
            self._refuse_extra_cards()
        if self._asking(Ask.SHOWDOWN):
            for seat in showdown.play_only_what_is_shown(self.machine, self._shows):
                self._report("inferred", f"{seat.name}'s hidden cards are never shown, so they do not play")
            showdown.kill_losing_hands(self.machine)
            self.machine.apply(Move("show"))


def _last_bets_by_round(actions: Sequence[Action]) -> list[dict[int | None, int]]:
    """For each action, where each player last bets between the deals on either side of it."""
    rounds: list[dict[int | None, int]] = []
    latest: dict[int | None, int] = {}
    for index, action in enumerate(actions):
        if action.verb in (*_DEALS, Verb.DISCARD):
            latest = {}
        elif action.verb in _BETS:
            latest[action.seat] = index
        rounds.append(latest)
    return rounds
