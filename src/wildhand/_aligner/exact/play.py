"""Answers the machine from a history's facts, and notes where the two disagree."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from wildhand._aligner.costs import finding
from wildhand._aligner.exact import showdown
from wildhand._aligner.exact.bets import BETS, Mistake, read_bet
from wildhand._aligner.exact.dealer import Dealer
from wildhand._aligner.exact.notes import Notes
from wildhand._aligner.exact.steps import Muck, Opener
from wildhand._core.cards import UNKNOWN, cards_text, is_known, rank_of
from wildhand._core.money import money_text
from wildhand._games.game import rules_of
from wildhand._machine import Machine, Seat
from wildhand._parts.history import Entry, Status
from wildhand._parts.moves import RAISING, Ask, Move, Request
from wildhand._parts.steps import Draw, Face
from wildhand._records.history import History
from wildhand._records.record import NEW, SHOWN, Fact

_BET, _CARD, _DRAW, _LIVE = Ask.BET, Ask.CARD, Ask.DRAW, Status.LIVE  # An enum is slow to look in.
_LONGEST_DEAL = 7


class Play:
    """One pass through a history. When it is made, the hand has gone as far as the facts take it."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.machine = machine = Machine(rules_of(history.game).program, history.setup, False)
        self.claims: list[Fact] = []
        self.seat_of: dict[str | None, Seat] = {seat.name: seat for seat in machine.seats}
        self._early_folds: dict[int | None, int] = {}  # With their lines.
        self._notes = notes = Notes(machine)
        self._dealer = Dealer(history, machine, notes, self._early_folds)
        self.findings, self.streets = notes.findings, self._dealer.streets
        self._index, self._has_opened = 0, False
        for self._index, fact in enumerate(history.facts):
            kind, notes.line = fact.kind, fact.line
            if kind in BETS:
                self._bet(self.seat_of[fact.who], fact)
            elif kind == "cards" and fact.how & NEW:
                self._deal(self.seat_of.get(fact.who), fact)
            else:
                self._take(self.seat_of.get(fact.who), fact)
        self._finish()

    @property
    def has_errors(self) -> bool:
        return any(each.severity == "error" for each in self.findings)

    def _apply(self, move: Move) -> None:
        if move.kind == "fold":
            self._dealer.take_folded_cards(move.seat)
        self._dealer.steps.append(move)
        self.machine.apply(move)

    def _asking(self, ask: Ask) -> Request | None:
        request = self.machine.request
        return request if request and request.ask is ask else None

    def _later(self) -> Iterator[Fact]:
        return iter(self.history.facts[self._index + 1 :])

    def _take(self, seat: Seat | None, fact: Fact) -> None:
        if fact.kind == "cards":
            self._dealer.glimpse(seat and seat.index, fact)
            if seat and seat.status is _LIVE and not self.history.is_from_a_site:
                self._close_the_round()
        elif fact.kind == "comment":
            self._dealer.steps.append(Entry("comment", seat and seat.index, text=fact.word, line=fact.line))
        elif fact.kind == "vague":
            self._notes.report("inferred", fact.word)
        elif fact.kind == "unread":
            self._notes.is_derailed = True
            self.findings.append(finding(fact.line, "unread-line", fact.word))
        elif seat and fact.kind == "discard":
            self._draw(seat, fact)
        elif seat and fact.kind == "muck":
            if seat.status is _LIVE:
                self._dealer.serve()
                self._close_the_round()
                self._dealer.muck(seat)
        else:
            self.claims.append(fact)

    def _deal(self, seat: Seat | None, fact: Fact) -> None:
        holder, is_site = seat and seat.index, self.history.is_from_a_site
        last = self.history.facts[self._index - 1]
        if last.cards == fact.cards and self._index and _is_repeated(last, fact):
            message = f"the deal of {cards_text(fact.cards[:_LONGEST_DEAL])} is written twice"
            self.findings.append(finding(fact.line, "duplicate-card", message, fact.cards[0]))
            return
        if is_site and seat is None:
            self._dealer.serve()
        if seat is None or (seat.status is _LIVE and len(seat.cards) < len(self.machine.rules.faces)):
            self._close_the_round()
            self._has_opened = False
        self._dealer.expect_cards(holder, fact)
        if not is_site or seat is None:
            self._dealer.serve()
        elif self.machine.rules.up_cards_each:
            self._dealer.serve(hides=False)

    def _draw(self, seat: Seat, fact: Fact) -> None:
        if not self.machine.rules.has(Draw):
            self._notes.report(
                "illegal-action", f"{seat.name} drew, but {self.history.game.title} has no draw"
            )
        elif seat.status is not _LIVE:
            self._notes.report("illegal-action", f"{seat.name} acted after leaving the hand")
        else:
            self._dealer.serve()
            self._close_the_round()
            self._has_opened = False
            self._dealer.expect_draw(seat, fact)
            self._dealer.serve(hides=False)

    def _bet(self, seat: Seat, fact: Fact) -> None:
        request = self.machine.request
        if not request or request.ask is not _BET or request.seat != seat.index or self._dealer.waiting:
            request = self._make_way(seat, fact)
            if not request:
                return
        self._has_opened = True
        move, mistake = read_bet(self.machine, request, seat, fact, is_lenient=self.history.is_from_a_site)
        if mistake:
            if seat.stack is None and 0 < (move.amount or 0) < request.least and not self._bets_again(fact):
                short = f"{money_text(move.amount or 0)} is too little to {move.kind}"
                mistake = Mistake("inferred", f"{short}, so {seat.name} is taken to be all in")
                move = move._replace(all_in=True)
            self._notes.report(*mistake)
        self._apply(move)
        self._dealer.dealt_at.clear()
        if mistake and seat.stack == 0 and not move.all_in:
            self._notes.is_derailed = True
        if self._early_folds:
            self._fold_early_folders()

    def _bets_again(self, fact: Fact) -> bool:
        return any(later.who == fact.who and later.kind in BETS for later in self._later())

    def _fold_early_folders(self) -> None:
        """A fold out of turn waits for the round to begin, so that it does not decide who opens."""
        while self._early_folds and (request := self._asking(_BET)):
            seat = request.seat
            if seat not in self._early_folds:
                if not self._has_opened and len(self.machine.live()) - len(self._early_folds) > 1:
                    return
                seat = next(iter(self._early_folds))
            self._has_opened = True
            self._apply(Move("fold", seat, line=self._early_folds.pop(seat)))

    def _make_way(self, seat: Seat, fact: Fact) -> Request | None:
        """Clears what stands before a bet that the table is not asking for. None if it cannot be made."""
        if seat.status is not _LIVE or seat.index in self._early_folds:
            self._notes.report("illegal-action", f"{seat.name} acted after leaving the hand")
            return None
        if self.history.is_from_a_site:
            if not self._asking(_BET):
                self._has_opened = False
            self._dealer.serve()
            self._fold_early_folders()
            request = self._asking(_BET)
            if request and request.seat == seat.index and not self._dealer.waiting:
                return request
            if fact.kind == "fold" and not (request and self._may_open(seat, request)):
                self._early_folds[seat.index] = fact.line
                self._fold_early_folders()
                return None
        if fact.kind in ("fold", "stay", "check") and not self._asking(_BET) and self._alone_has_chips(seat):
            # Some programs ask the last player with chips to act, though nobody is left to bet against.
            if fact.kind == "fold":
                self._dealer.muck(seat)
            return None
        if not self._has_opened:
            self._dealer.serve(make_up=True)
        self._dealer.refuse_what_waits()
        self._reach(seat)
        request = self._asking(_BET) if seat.can_bet else None
        if request is None:
            why = "this round of betting was over" if seat.can_bet else "had no chips left"
            self._notes.report("illegal-action", f"{seat.name} acted, but {why}")
        return request

    def _alone_has_chips(self, seat: Seat) -> bool:
        return [other for other in self.machine.seats if other.can_bet] == [seat]

    def _reach(self, seat: Seat) -> None:
        """Passes over those before this player whose actions were left out, and reports any who act later."""
        while (request := self._asking(_BET)) and request.seat != seat.index and seat.can_bet:
            due = self.machine.seats[request.seat or 0].name
            if self._may_open(seat, request):
                self._dealer.steps.append(Opener(seat.index))
                return
            this_round = takewhile(lambda f: not f.how & NEW and f.kind != "discard", self._later())
            if any(later.who == due and later.kind in BETS for later in this_round):
                if self._has_opened:
                    self._notes.report("out-of-turn", f"{seat.name} acted, but it was {due}'s turn")
                else:
                    self._notes.report("wrong-opener", f"{seat.name} opened, but {due} should have")
                return
            self._infer(request)

    def _may_open(self, seat: Seat, request: Request) -> bool:
        """Whether some house would have this player open, in place of the one who is asked."""
        if self._has_opened:
            return False
        if self.machine.betting_rounds == 1 and self.history.has_odd_blinds:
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
        while request := self._asking(_BET):
            self._infer(request)

    def _infer(self, request: Request) -> None:
        name, line = self.machine.seats[request.seat or 0].name, self._early_folds.pop(request.seat, None)
        acts = (later.who == name for later in self.history.facts[self._index :])
        stays = line is None and (not request.price or any(acts))
        kind = request.kinds[0] if stays or "fold" not in request.kinds else "fold"
        # A player who owes nothing, and whom nobody could call, had no choice to record.
        if line is None and (request.price or request.kinds[-1] in RAISING) and not self._is_bomb_pot():
            self._notes.report("inferred", f"{name} has no action here, so a {kind} is assumed")
        self._has_opened = True
        self._apply(Move(kind, request.seat, line=line or self._notes.line))

    def _is_bomb_pot(self) -> bool:
        """Whether a site has all ante in place of the first round."""
        blinds, is_first = self.history.setup.blinds, self.machine.betting_rounds == 1
        return self.history.is_from_a_site and is_first and blinds is not None and not any(blinds)

    def _finish(self) -> None:
        self._dealer.serve(hides=bool(self.claims or self._dealer.waiting))
        if (
            self._dealer.waiting
            and self._asking(_CARD)
            and any(each.fact.how & SHOWN for each in self._dealer.sightings)
        ):
            self._dealer.serve(make_up=True)
        self._fold_early_folders()
        for seat in self._early_folds:
            self._dealer.muck(self.machine.seats[seat or 0])
        if self._dealer.has_mucks:
            self._dealer.serve()
        if not self._asking(_CARD) and not self._asking(_DRAW):
            self._dealer.refuse_what_waits()
        self._dealer.look_at_the_cards()
        if self._asking(Ask.SHOWDOWN) and not self._stops_before_a_show():
            self._show_down()

    def _stops_before_a_show(self) -> bool:
        """Whether a site's hand is cut off while a player may yet show the cards that win."""
        if not self.history.is_from_a_site or any(fact.kind == "rake" for fact in self.claims):
            return False
        live, paid = self.machine.live(), sum(f.amount or 0 for f in self.claims if f.kind == "win")
        return len(live) > 1 and paid != self.machine.pot and any(UNKNOWN in seat.cards for seat in live)

    def _show_down(self) -> None:
        shows: dict[int, tuple[int, ...]] = {}
        for _, fact, _ in self._dealer.sightings:
            if fact.how & SHOWN:  # What was once shown stays shown.
                seat = self.seat_of[fact.who]
                shows[seat.index] = (*shows.get(seat.index, ()), *(fact.cards or seat.cards))
        # A site need not say that a loser mucked.
        paid = {fact.who for fact in self.claims if fact.kind == "win"} if self.history.is_from_a_site else ()
        for seat in self.machine.live() if paid else ():
            if seat.name not in paid and (seat.index not in shows or UNKNOWN in seat.cards):
                self._dealer.muck(seat)
        for seat in showdown.play_only_what_is_shown(self.machine, shows):
            self._notes.report("inferred", f"{seat.name}'s hidden cards are never shown, so they do not play")
            if seat.status is not _LIVE:
                self._dealer.steps.append(Muck(seat.index, self._notes.line))
        if not self.history.later_boards:
            showdown.kill_losing_hands(self.machine)
        self._apply(Move("show"))


def _is_repeated(last: Fact, deal: Fact) -> bool:
    """A deal that is written twice running is one mistake, however many cards it has."""
    return (last.kind, last.who, last.how) == (deal.kind, deal.who, deal.how) and all(
        map(is_known, deal.cards)
    )
