"""A deal's statements as one list of entries, in the words that this game has for them."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from wildhand._drivers.replay.hands import Cards
from wildhand._drivers.replay.report import Report, Spot
from wildhand._drivers.replay.slots import Slot
from wildhand._formats.notation.statements import (
    Act,
    AllAct,
    Board,
    Comment,
    Heading,
    Row,
    Statement,
    Unread,
    Verb,
    Voice,
)
from wildhand._parts import steps
from wildhand._parts.rules import Rules
from wildhand._parts.triggers import PayOrFold

BETTING = frozenset(
    {Verb.CHECK, Verb.BET, Verb.CALL, Verb.RAISE, Verb.FOLD, Verb.PUT, Verb.BRING_IN, Verb.STAY}
)
# Each of these answers a request of its own, and betting that comes after one is a later round's.
TURNS = frozenset({Verb.DECLARE, Verb.DISCARD, Verb.DRAW, Verb.PASS, Verb.IN, Verb.OUT, Verb.PLAY})
_NOUNS = {
    Verb.PAY: "payment for a card",
    Verb.BURN: "burn",
    Verb.PLAY: "tricks",
    Verb.POST: "blinds",
}


@dataclass(eq=False, slots=True)
class Entry:
    """An action, or with no `act` a line that only shows cards, heads a street or comments."""

    index: int
    line: int
    seat: int | None = None
    act: Act | None = None
    needs: Sequence[Slot] = ()
    row: Row | None = None
    heading: Heading | None = None
    comment: str = ""
    voice: Voice = Voice.ROW
    done: bool = False

    @property
    def verb(self) -> Verb | None:
        return self.act.verb if self.act else None

    @property
    def spot(self) -> Spot:
        return Spot(self.line, self.index)


class Script:
    def __init__(self, statements: Sequence[Statement], cards: Cards, rules: Rules, report: Report) -> None:
        self.entries: list[Entry] = []
        self.unread: list[int] = []
        self._rules, self._report, self._cards = rules, report, cards
        self._seats = {hand.name: seat for seat, hand in enumerate(cards.hands)}
        self._meanings = _meanings(rules)
        self._first_pending = 0
        for index, statement in enumerate(statements):
            self._add(index, statement)
        self._own = [deque(e for e in self.entries if e.seat == seat) for seat in self._seats.values()]
        self._trust_the_usual_voice()
        self._fold_those_who_muck_early()

    def pending(self, start: int = 0) -> Iterator[Entry]:
        while self._first_pending < len(self.entries) and self.entries[self._first_pending].done:
            self._first_pending += 1
        indexes = range(max(start, self._first_pending), len(self.entries))
        return (self.entries[index] for index in indexes if not self.entries[index].done)

    def pending_for(self, seat: int) -> Iterator[Entry]:
        own = self._own[seat]
        while own and own[0].done:
            own.popleft()
        return (entry for entry in own if not entry.done)

    def _append(self, line: int, seat: int | None = None, act: Act | None = None) -> Entry:
        self.entries.append(Entry(len(self.entries), line, seat, act))
        return self.entries[-1]

    def _add(self, index: int, statement: Statement) -> None:
        line = statement.line
        if isinstance(statement, Row):
            self._add_row(statement, self._cards.needs.get(index, ()))
        elif isinstance(statement, Board):
            self._append(line).needs = self._cards.needs[index]
        elif isinstance(statement, Heading):
            is_early = index in self._cards.early_headings
            self._append(line).heading = statement._replace(kind="other") if is_early else statement
        elif isinstance(statement, Comment):
            self._append(line).comment = statement.text
        elif isinstance(statement, AllAct):
            self._append(
                line, act=Act(self._meanings.get(statement.verb) or Verb.CHECK)
            ).voice = Voice.SENTENCE
        elif isinstance(statement, Unread):
            self._cannot_read(line, statement.message)

    def _add_row(self, row: Row, needs: Sequence[Slot]) -> None:
        if row.trouble:
            self._cannot_read(row.line, f"{row.name}'s row cannot be read: {row.trouble}")
        acts = [meant for act in row.acts if (meant := self._meant(act, row))]
        for act in acts or (None,):
            entry = self._append(row.line, self._seats[row.name], act)
            entry.needs, entry.row, entry.voice = needs, row, row.voice
        entry.comment = row.comment

    def _cannot_read(self, line: int, message: str) -> None:
        self.unread.append(line)
        self._report.add(line, "unread-line", message)

    def _meant(self, act: Act, row: Row) -> Act | None:
        """The action as this game means it, or None if it only tells of cards, or has no place here."""
        if act.verb in self._meanings:
            verb = self._meanings[act.verb]
            exchange = self._cards.hands[self._seats[row.name]].exchange
            if verb is Verb.DISCARD and exchange and exchange.line != row.line:
                return None
            return replace(act, verb=verb) if verb else None
        if row.voice is Voice.ROW:
            what = _NOUNS.get(act.verb, "betting" if act.verb in BETTING else "drawing")
            message = f"with the options given, this game has no {what}"
            self._report.add(row.line, "illegal-action", message, once=what)
            self.unread.append(row.line)
        return None

    def _fold_those_who_muck_early(self) -> None:
        last_bet = max((entry.index for entry in self.entries if entry.verb in BETTING), default=0)
        for entry in self.entries[:last_bet]:
            if entry.act and entry.verb is Verb.MUCK:
                entry.act = replace(entry.act, verb=Verb.FOLD)

    def _trust_the_usual_voice(self) -> None:
        """Where nearly all of the betting is told in short sentences, they are this writer's rows."""
        bets = [entry for entry in self.entries if entry.verb in BETTING and entry.row]
        lines = {voice: {entry.line for entry in bets if entry.voice is voice} for voice in Voice}
        if len(lines[Voice.SENTENCE]) > 3 * len(lines[Voice.ROW]):
            for entry in bets:
                entry.voice = Voice.ROW if entry.voice is Voice.SENTENCE else entry.voice


def _meanings(rules: Rules) -> dict[Verb, Verb | None]:
    """What each verb that the game knows stands for in it."""
    meanings: dict[Verb, Verb | None] = {
        Verb.MUCK: Verb.MUCK,
        **dict.fromkeys((Verb.DRAW, Verb.TURN, Verb.KEEP)),
    }
    meanings[Verb.DECLARE] = Verb.DECLARE if rules.declarations else None
    if rules.burn:
        meanings |= dict.fromkeys((Verb.IN, Verb.STAY), Verb.IN)
        meanings |= dict.fromkeys((Verb.OUT, Verb.FOLD, Verb.PASS), Verb.OUT)
        meanings |= dict.fromkeys((Verb.BURN, Verb.PAY), Verb.BURN)
    else:
        meanings |= {verb: verb for verb in (*BETTING, Verb.POST)}
        meanings |= {Verb.IN: Verb.STAY, Verb.OUT: Verb.FOLD, Verb.PASS: Verb.CHECK}
    if rules.parts(steps.Draw):
        meanings |= dict.fromkeys((Verb.DISCARD, Verb.DRAW, Verb.STAND), Verb.DISCARD)
    if rules.parts(steps.HitUntilFrozen):
        meanings |= {Verb.DRAW: Verb.DRAW, **dict.fromkeys((Verb.PASS, Verb.STAY, Verb.STAND), Verb.PASS)}
    if rules.parts(steps.Tricks):
        meanings[Verb.PLAY] = Verb.PLAY
    if rules.parts(PayOrFold):
        meanings[Verb.PAY] = Verb.PAY
    return meanings
