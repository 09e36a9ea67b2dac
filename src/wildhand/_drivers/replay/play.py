"""One pass over a deal: the table, the script, and how far each has got."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wildhand._drivers.replay.gathering import gather_cards
from wildhand._drivers.replay.hands import Deck
from wildhand._drivers.replay.report import Guess, Report
from wildhand._drivers.replay.script import Entry, Script
from wildhand._drivers.replay.slots import Slot
from wildhand._formats.notation.statements import Heading, Row, Statement, Verb, Voice, WinClaim
from wildhand._games.game import Game, rules_of, stated_options
from wildhand._machine import Machine, StreetLog
from wildhand._parts.history import Status
from wildhand._parts.moves import Move, Request, Setup


@dataclass(frozen=True, slots=True)
class Case:
    """A deal as it comes before the referee."""

    statements: Sequence[Statement]
    game: Game
    setup: Setup
    listed: Sequence[int]  # The seats from the top of the writer's list, which need not be the dealer's left.


class Play:
    def __init__(self, case: Case, guess: Guess) -> None:
        self.case, self.rules, self.names = case, rules_of(case.game), case.setup.names
        self.stated = stated_options(case.game)
        self.checks_limits = "stakes" in self.stated or {"blinds", "limit"} <= self.stated.keys()
        self.report = Report(guess)
        self.cards = gather_cards(case.statements, self.names, self.rules, self.report)
        self.script = Script(case.statements, self.cards, self.rules, self.report)
        self.deck = Deck(self.cards)
        self.machine = Machine(self.rules.program, case.setup._replace(customs=guess.customs))
        self.line = case.statements[0].line  # The furthest line that the table has reached.
        self.money: list[tuple[int, int]] = [(0, self.machine.pot)]  # Each sum put in the pot, by line.
        self.slips: list[tuple[int, int]] = []  # By how much each wrong call misstates the pot.
        self.gaps: list[int] = list(self.script.unread)  # Lines from which the pot is not surely known.
        self.folds: dict[int, Entry] = {}
        self.spent: set[tuple[int | None, Verb | None]] = set()  # What each seat has done for the last time.
        self.reshuffled: set[Slot] = set()  # Cards dealt after the discards went back into the deck.
        self.shared: set[Slot] = set()  # A common card, where each player's row shows it.
        self.is_winner_in_doubt = False
        self.claimed = {name for s in case.statements if isinstance(s, WinClaim) for name in s.names}
        self.is_concluded = any(map(_concludes, case.statements)) or self._ends_on_whole_hands()

    def asked(self) -> tuple[Request, int]:
        """The request that the table is waiting on, and the seat that it asks."""
        request = self.machine.request
        assert request is not None and request.seat is not None
        return request, request.seat

    def apply(self, move: Move, line: int | None = None) -> None:
        """Makes a move that stands on a line of the text, or else is taken to stand at the furthest."""
        line = line or self.line
        self.line = max(self.line, line)
        street, before = self.machine.streets[-1], self.machine.pot
        logged = len(street.entries)
        self.machine.apply(move._replace(line=line))
        returned = sum(event.amount or 0 for event in street.entries[logged:] if event.kind == "uncalled")
        if added := self.machine.pot - before + returned:
            self.money.append((line, added))
        if returned:
            self.money.append((self.line, -returned))

    def use(self, entry: Entry, street: StreetLog | None = None) -> None:
        """Marks an entry as played, and keeps its comment on the given street or the present one."""
        if entry.comment and not entry.done:
            self.machine.comment(entry.comment, entry.seat, entry.line)
            if street:
                street.entries.append(self.machine.streets[-1].entries.pop())
        if entry.seat is not None and entry.verb is Verb.FOLD:
            self.folds.setdefault(entry.seat, entry)
        entry.done = True

    def note(self, message: str) -> None:
        self.report.add(self.line, "inferred", message)

    def object_to(self, entry: Entry, message: str, *, once: object = None) -> None:
        """Reports an illegal action, after which the pot may not be what the writer has in mind."""
        if entry.voice is Voice.ROW:
            self.report.add(entry.line, "illegal-action", message, once=once)
            self.gaps.append(entry.line)

    def object_to_a_dead_hand(self, entry: Entry, seat: int) -> None:
        """Reports an action by one who is out of the hand. To say again that they folded is harmless."""
        fold = self.folds.get(seat)
        has_new_cards = fold and any(slot not in self.deck.dealt for slot in entry.needs)
        if has_new_cards or entry.verb not in (Verb.FOLD, Verb.OUT, Verb.MUCK):
            why = f"folded on line {fold.line}" if fold else "went out of the hand"
            self.object_to(entry, f"{self.names[seat]} {why}, and cannot act", once=("out", seat))
            self.doubt_the_fold(seat)
        entry.done = True

    def doubt_the_fold(self, seat: int) -> None:
        if fold := self.folds.get(seat):
            self.report.suggest(self.report.guess.without_fold(fold.spot))

    def is_live(self, seat: int) -> bool:
        return self.machine.seats[seat].status is Status.LIVE

    def is_ahead(self, entry: Entry) -> bool:
        """Whether the entry belongs to a street that the table has not reached."""
        if entry.heading:
            return self._is_heading_ahead(entry.heading)
        if entry.seat is not None and not self.is_live(entry.seat):
            return False
        return any(slot not in self.deck.dealt for slot in entry.needs)

    def rows_left(self, seat: int | None = None) -> Iterator[Entry]:
        """What the table has not played yet of one player's rows, or of the whole text, without the prose."""
        pending = self.script.pending() if seat is None else self.script.pending_for(seat)
        return (entry for entry in pending if entry.voice is not Voice.ASIDE and entry.verb is not Verb.POST)

    def goes_on(self) -> bool:
        """Whether the text has more to tell."""
        return self.is_concluded or any(
            e.act or (not e.heading and self.is_ahead(e)) for e in self.rows_left()
        )

    def is_unread_between(self, first: int, last: int) -> bool:
        unread = self.script.unread
        at = bisect_left(unread, first)
        return at < len(unread) and unread[at] <= last

    def _is_heading_ahead(self, heading: Heading) -> bool:
        """A board game's streets count its common cards, and a stud game's each player's."""
        last = self.rules.board_size or len(self.rules.faces)
        streets = {"street": heading.number or 0, "river": last}
        if self.rules.board_size:
            streets |= {"flop": 3, "turn": 4}
        dealt = (
            len(self.machine.board)
            if self.rules.board_size
            else max(s.ups + s.downs for s in self.machine.seats)
        )
        return dealt < min(streets.get(heading.kind, 0), last)

    def _ends_on_whole_hands(self) -> bool:
        """Whether the last rows give players' whole hands, as a showdown does."""
        last = [s for s in self.case.statements if isinstance(s, Row) and s.voice is not Voice.ASIDE][-2:]
        if self.rules.declarations and any(row.acts or any(row.down) for row in last):
            return not any(entry.act for entry in self.script.entries)
        verbs = {entry.verb for entry in self.script.entries if entry.act}
        if verbs == {Verb.DISCARD}:  # With no betting, a draw that everyone has made leads to the showdown.
            return all(hand.exchange for hand in self.cards.hands)
        whole = [row for row in last if not row.acts and len(row.cards) >= max(len(self.rules.faces), 1)]
        return len(whole) == 2 and len(self.cards.board) >= self.rules.board_size


def _concludes(statement: Statement) -> bool:
    if isinstance(statement, Row):
        return (statement.shown and bool(statement.hands)) or any(a.verb is Verb.MUCK for a in statement.acts)
    return isinstance(statement, WinClaim) or (
        isinstance(statement, Heading) and statement.kind == "showdown"
    )
