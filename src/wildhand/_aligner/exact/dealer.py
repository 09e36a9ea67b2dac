"""Holds the cards and draws that a history tells until the machine asks for them."""

from collections import defaultdict, deque
from collections.abc import Container

from wildhand._aligner.exact.cards import Cards, Sighting
from wildhand._aligner.exact.notes import Notes
from wildhand._aligner.exact.steps import Discard, Muck, Step, streets_of
from wildhand._core.cards import UNKNOWN, cards_text
from wildhand._machine import Machine, Seat, StreetLog
from wildhand._parts.history import Status
from wildhand._parts.moves import Ask
from wildhand._parts.steps import Face
from wildhand._records.history import History
from wildhand._records.record import NEW, Fact
from wildhand._table.results import Finding

_CARD, _DRAW = Ask.CARD, Ask.DRAW  # An enum is slow to look in.


class Dealer:
    def __init__(
        self, history: History, machine: Machine, notes: Notes, folding: Container[int | None]
    ) -> None:
        """`folding` has the seats of those who have folded out of turn, and so take no cards."""
        self._history, self._machine, self._notes, self._folding = history, machine, notes, folding
        self.steps: list[Step] = []
        self.waiting: defaultdict[int | None, deque[tuple[int, int]]] = defaultdict(deque)  # With lines.
        self.dealt_at: dict[int | None, int] = {}  # The line of each holder's cards since the last bet.
        self.sightings: list[Sighting] = []
        self.has_mucks = False
        self._draws: defaultdict[int | None, deque[Fact]] = defaultdict(deque)
        self._cards = Cards(machine)
        machine.undealt = self._undealt = _deck_size(history, machine)

    def streets(self) -> list[StreetLog]:
        return streets_of(self._machine, self._undealt, self.steps, self._cards)

    def expect_cards(self, holder: int | None, fact: Fact) -> None:
        self.waiting[holder].extend([(card, fact.line) for card in fact.cards])
        self.dealt_at[holder] = fact.line

    def expect_draw(self, seat: Seat, fact: Fact) -> None:
        self._draws[seat.index].append(fact)

    def take_folded_cards(self, seat: int | None) -> None:
        self._cards.fold(seat)

    def serve(self, *, make_up: bool = False, hides: bool = True) -> None:
        """Deals and draws what is waiting. With `make_up`, what the table needs and lacks is made up.

        A down card that a site does not give is hidden, unless without `hides` it may yet be given.
        """
        machine, hides = self._machine, hides and self._history.is_from_a_site
        while request := machine.request:
            holder = request.seat
            if request.ask is not _CARD:
                if request.ask is _DRAW and self._exchange(machine.seats[holder or 0], make_up=make_up):
                    continue
                return
            if waiting := self.waiting.get(holder):
                card, line = waiting.popleft()
                if not waiting:
                    del self.waiting[holder]
            elif (hides and request.face is Face.DOWN) or (self.has_mucks and self._is_moot(holder)):
                card, line = UNKNOWN, self._notes.line
            elif make_up:
                message = f"{self._name(holder)} is a card short"
                self._notes.report("wrong-card-count", message, self.dealt_at.get(holder))
                card, line = UNKNOWN, self._notes.line
            else:
                return
            self.steps.append(self._cards.add(holder, card, line))
            machine.deal(card, request.face)

    def _exchange(self, seat: Seat, *, make_up: bool) -> bool:
        step = Discard((), self._notes.line)
        if draws := self._draws.get(seat.index):
            fact = draws.popleft()
            places, mistake = self._cards.discard(seat, fact, self._history.facts)
            if (fact.amount or 0) > len(places):
                message = f"{seat.name} discards {fact.amount} cards, but holds {len(places)}"
                self._notes.report("wrong-card-count", message, fact.line)
            self._notes.findings += filter(None, [mistake])
            step = Discard(places, fact.line)
        elif seat.index not in self._folding and not (self.has_mucks and self._is_moot(seat.index)):
            if not make_up:
                return False
            self._notes.report("inferred", f"{seat.name} has no draw here, and so is taken to stand pat")
        self.steps.append(step)
        self._machine.pick(step.places)
        return True

    def _is_moot(self, holder: int | None) -> bool:
        """Whether a muck has left a card with nothing to decide."""
        live = [seat.index for seat in self._machine.live()]
        return len(live) == 1 or holder not in (None, *live)

    def refuse_what_waits(self) -> None:
        for holder, waiting in self.waiting.items():
            extra = cards_text(card for card, _ in waiting)[:40]
            message = f"{self._name(holder)} is dealt {extra}, which the game does not call for here"
            self._notes.report("wrong-card-count", message, waiting[0][1])
        for draws in filter(None, self._draws.values()):
            self._notes.report("illegal-action", f"{draws[0].who} drew, but no draw is due", draws[0].line)
        self.waiting.clear()
        self._draws.clear()

    def _name(self, seat: int | None) -> str:
        return "the board" if seat is None else self._machine.seats[seat].name

    def muck(self, seat: Seat) -> None:
        if self._machine.request and seat.status is Status.LIVE:
            self.has_mucks = True
            self.steps.append(Muck(seat.index, self._notes.line))
            seat.muck()

    def glimpse(self, holder: int | None, fact: Fact) -> None:
        self.sightings.append(self._cards.sighting(holder, fact))

    def look_at_the_cards(self) -> None:
        findings, mistakes = self._notes.findings, dict[int | None, Finding]()
        # A deal that went wrong is why a show does not fit it.
        is_sound = not any(each.code in ("wrong-card-count", "unread-line") for each in findings)
        for sighting in self.sightings:
            if sighting.holder not in mistakes and (found := self._cards.reveal(sighting)):
                mistakes[sighting.holder] = found
        for board in self._history.later_boards:
            self._cards.add_board(board)
        findings += [*(mistakes.values() if is_sound else ()), *self._cards.impossible()]


def _deck_size(history: History, machine: Machine) -> int:
    """When stud runs out of cards, some houses turn a common card and others deal folded cards again."""
    deck = len(machine.rules.deck)
    if not machine.rules.up_cards_each:
        return deck
    deals = [fact for fact in history.facts if fact.how & NEW]
    has_common_card = any(fact.who not in history.setup.names for fact in deals)
    dealt = sum(len(fact.cards) for fact in deals) if has_common_card else 0
    return dealt if dealt > deck - 2 * len(machine.seats) else 2 * deck
