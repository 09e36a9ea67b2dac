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
from wildhand._rules.game import Game, rules_of, stated_options
from wildhand._table.engine import Engine
from wildhand._table.moves import Move, Request
from wildhand._table.results import Finding
from wildhand._table.state import Setup, Status, StreetLog

_BOARD_BY = {"flop": 3, "turn": 4}
_LIMITS = frozenset({"stakes", "limit", "blinds"})


@dataclass(frozen=True, slots=True)
class Case:
    """A deal as it comes before the referee."""

    statements: Sequence[Statement]
    game: Game
    setup: Setup
    listed: Sequence[int]  # The seats from the top of the writer's list, which need not be the dealer's left.
    notes: Sequence[Finding]


class Play:
    def __init__(self, case: Case, guess: Guess) -> None:
        self.case, self.rules, self.names = case, rules_of(case.game), case.setup.names
        self.stated = stated_options(case.game)
        self.report = Report(guess)
        self.cards = gather_cards(case.statements, self.names, self.rules, self.report)
        self.script = Script(case.statements, self.cards, self.rules, self.report)
        self.deck = Deck(self.cards)
        self.engine = Engine(self.rules, case.setup)
        self.state = self.engine.state
        self.line = case.statements[0].line  # The furthest line that the table has reached.
        self.money: list[tuple[int, int]] = [(0, self.state.pot)]  # Each sum put in the pot, by line.
        self.gaps: list[int] = list(self.script.unread)  # Lines after which the pot is not surely known.
        self.slips: list[tuple[int, int]] = []  # By how much each wrong call misstates the pot.
        self.reshuffled: set[Slot] = set()
        self.shared: set[Slot] = set()
        self.is_winner_in_doubt = False
        self.claimed = {name for s in case.statements if isinstance(s, WinClaim) for name in s.names}
        self.is_concluded = (
            bool(self.claimed) or any(map(_is_a_showdown, case.statements)) or self._ends_on_whole_hands()
        )

    @property
    def checks_limits(self) -> bool:
        return "stakes" in self.stated or (
            not _LIMITS.isdisjoint(self.stated)
            and bool(self.rules.stakes.blinds)
            and "blinds" in self.stated
            and "limit" in self.stated
        )

    def apply(self, move: Move, line: int | None = None) -> None:
        """Makes a move that stands on a line of the text, or else is taken to stand at the furthest."""
        line = line or self.line
        self.line = max(self.line, line)
        streets, before = self.state.streets, self.state.pot
        street, logged = len(streets) - 1, len(streets[-1].entries)
        self.engine.apply(move._replace(line=line))
        events = [
            *streets[street].entries[logged:],
            *(e for log in streets[street + 1 :] for e in log.entries),
        ]
        returned = sum(event.amount or 0 for event in events if event.kind == "uncalled")
        if added := self.state.pot - before + returned:
            self.money.append((line, added))
        if returned:
            self.money.append((self.line, -returned))

    def use(self, entry: Entry, street: StreetLog | None = None) -> None:
        """Marks an entry as played, and keeps its comment on the given street or the present one."""
        if entry.comment and not entry.done:
            self.engine.comment(entry.comment, entry.seat, entry.line)
            if street:
                street.entries.append(self.state.streets[-1].entries.pop())
        entry.done = True

    def is_ahead(self, entry: Entry) -> bool:
        """Whether the entry belongs to a street that the table has not reached."""
        if entry.heading:
            return self._is_heading_ahead(entry.heading)
        if entry.seat is not None and not self.is_live(entry.seat):
            return False
        return any(slot not in self.deck.dealt for slot in entry.needs)

    def is_live(self, seat: int) -> bool:
        return self.state.seats[seat].status is Status.LIVE

    def goes_on(self) -> bool:
        """Whether the text has more to tell."""
        return self.is_concluded or any(self._tells_more())

    def is_unread_between(self, first: int, last: int) -> bool:
        unread = self.script.unread
        at = bisect_left(unread, first)
        return at < len(unread) and unread[at] <= last

    def object_to(self, entry: Entry, message: str, *, once: object = None) -> None:
        """Reports an illegal action, after which the pot may not be what the writer has in mind."""
        if entry.voice is Voice.ROW:
            self.report.add(entry.line, "illegal-action", message, once=once)
            self.gaps.append(entry.line)

    def asked(self) -> tuple[Request, int]:
        """The request of a player that the table is waiting on, and that player's seat."""
        request = self.engine.request
        assert request is not None and request.seat is not None
        return request, request.seat

    def _tells_more(self) -> Iterator[bool]:
        for entry in self.script.pending():
            if entry.voice is not Voice.ASIDE and not entry.heading:
                yield entry.verb not in (None, Verb.POST) or self.is_ahead(entry)

    def _is_heading_ahead(self, heading: Heading) -> bool:
        rules, state = self.rules, self.state
        if rules.board_size:
            by = {
                **_BOARD_BY,
                "river": rules.board_size,
                "street": min(heading.number or 0, rules.board_size),
            }
            return len(state.board) < min(by.get(heading.kind, 0), rules.board_size)
        street = {"street": heading.number or 0, "river": len(rules.faces)}.get(heading.kind, 0)
        return max(seat.ups + seat.downs for seat in state.seats) < min(street, len(rules.faces))

    def _ends_on_whole_hands(self) -> bool:
        """Whether the last rows give players' whole hands, and nothing else."""
        last = [s for s in self.case.statements if isinstance(s, Row) and s.voice is not Voice.ASIDE][-2:]
        has_bets = any(entry.act for entry in self.script.entries)
        is_dealt = len(self.cards.board) >= self.rules.board_size
        whole = (
            not row.acts
            and len(row.cards) >= max(len(self.rules.faces), 1)
            and not (has_bets and any(row.down) and self.rules.declarations)
            for row in last
        )
        return len(last) == 2 and is_dealt and all(whole)


def _is_a_showdown(statement: Statement) -> bool:
    if isinstance(statement, Heading):
        return statement.kind == "showdown"
    return isinstance(statement, Row) and (
        (statement.shown and bool(statement.hands)) or any(act.verb is Verb.MUCK for act in statement.acts)
    )
