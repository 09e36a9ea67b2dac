"""One way of reading a record so far: a position, the facts that it explains, and what that cost."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any, NamedTuple, TypeAlias

from wildhand._aligner import costs
from wildhand._aligner.blame import unread
from wildhand._aligner.causes import Cause, caused
from wildhand._aligner.hints import Hint, hints_of, is_told_loosely, without_talk
from wildhand._aligner.retellings import without_retellings
from wildhand._core.cards import UNKNOWN
from wildhand._machine import Machine
from wildhand._parts.moves import Move
from wildhand._parts.rules import Rules
from wildhand._parts.steps import Bet, Board, Deal, Face, Rounds
from wildhand._records.given_names import usual_pronoun
from wildhand._records.record import (
    ACTS,
    BOARD,
    CLAIMS,
    DOUBTFUL,
    HE,
    ONE,
    PROSE,
    SEVERAL,
    SHE,
    WAGERS,
    Fact,
    Record,
    is_in_rows,
)
from wildhand._table.results import Finding

ANYONE, EVERYONE, TABLE, NOBODY = -1, -2, -3, -4
NO_SLOT = -1
END = Fact("end", 0)
PASSIVE = frozenset({"cards", "street", "pot", "comment", "vague", "again", "unread", "miscount", "end"})


class Script:
    """A record's facts for one seating, indexed for the search."""

    def __init__(self, record: Record, rules: Rules, names: tuple[str, ...]) -> None:
        self.record, self.names = record, names
        self.first_line = next((fact.line for fact in record.facts if fact.kind != "comment"), 1)
        self.seat_of: dict[str | None, int] = {name: seat for seat, name in enumerate(names)}
        self.seat_of |= {ONE: ANYONE, SEVERAL: EVERYONE, BOARD: TABLE}
        self.claims = [fact for fact in record.facts if fact.kind in CLAIMS]
        self.facts = without_retellings([fact for fact in record.facts if fact.kind not in CLAIMS])
        self.is_in_rows = is_in_rows(self.facts)
        self.has_turns = any(fact.kind in WAGERS and not fact.how & DOUBTFUL for fact in self.facts)
        is_loose = not self.is_in_rows and is_told_loosely(self.facts, rules)
        foretold = [] if is_loose else _foretold(self.facts, rules)
        self.facts = [f for at, f in enumerate(self.facts) if at not in foretold] + [
            self.facts[at] for at in foretold
        ]
        self.size = len(self.facts)
        self.facts.append(END._replace(line=max((fact.line for fact in record.facts), default=1)))
        self.agains = [at for at, fact in enumerate(self.facts) if fact.kind == "again"]
        self.seats = [self.seat_of.get(fact.who, NOBODY) for fact in self.facts]
        self.sightings: dict[int, list[int]] = {seat: [] for seat in (*range(len(names)), TABLE)}
        self.last_seen = [-1] * len(names)  # The last fact that shows each player still in the hand.
        for at, (fact, seat) in enumerate(zip(self.facts, self.seats, strict=True)):
            if fact.kind == "cards" and seat in self.sightings:
                self.sightings[seat].append(at)
            if (
                seat >= 0
                and fact.kind not in ("comment", "vague")
                and not fact.how & DOUBTFUL
                and at < self.size - len(foretold)
            ):
                self.last_seen[seat] = at
        for places in self.sightings.values():
            places.sort(key=lambda at: at < self.size - len(foretold))
        acting = {fact.who for fact in self.facts if fact.kind in WAGERS}
        for at in range(self.size - len(foretold), self.size):
            if self.seats[at] >= 0 and self.facts[at].who not in acting:
                self.last_seen[self.seats[at]] = self.size
        self.has_a_result = bool(foretold) or _are_only_final_hands(self.facts, rules)
        last_line = max((f.line for f in self.facts if f.kind in WAGERS and not f.how & DOUBTFUL), default=0)
        after = takewhile(lambda fact: fact.kind not in WAGERS or fact.how & DOUBTFUL, reversed(record.facts))
        self.ends_with_a_sum = any(fact.kind in ("sum", "pot") for fact in after) and not self.is_in_rows
        self.hints: dict[int, list[Hint]] = {}
        if is_loose:
            self._take_hints(rules)
        for claim in self.claims:
            seat = self.seat_of.get(claim.who, NOBODY)
            is_late = claim.line >= last_line or not claim.how & PROSE
            if claim.kind in ("win", "burn", "hand") and is_late and not claim.how & DOUBTFUL:
                self.has_a_result |= claim.kind != "hand"
                if seat >= 0 and (claim.kind != "hand" or claim.line >= last_line):
                    self.last_seen[seat] = self.size

    def _take_hints(self, rules: Rules) -> None:
        turns = [at for at, fact in enumerate(self.facts) if fact.kind in WAGERS and not fact.how & DOUBTFUL]
        turns += [at for at, fact in enumerate(self.facts) if fact.kind == "check" and at > turns[-1]]
        seats = range(len(self.names))
        wins = [c.line for c in self.claims if c.kind == "win" and c.line >= self.facts[turns[-1]].line]
        early = [[self.facts[at] for at in self.sightings[seat] if at < turns[0]] for seat in seats]
        sizes = {len(own[0].cards) for own in early if len(own) == 1 and not any(own[0].faces)}
        # Boards that are listed before any betting have their down cards left out.
        are_boards = (
            len(early) > 1
            and all(early)
            and 1 < max(sizes, default=0) < len(rules.faces)
            and not sizes <= {1, 3}
        )
        for seat in seats:
            own = [(at, self.facts[at]) for at in self.sightings[seat]]
            if are_boards and not any(own[0][1].faces) and UNKNOWN not in own[0][1].cards:
                own[0] = own[0][0], own[0][1]._replace(faces=(Face.UP,) * len(own[0][1].cards))
            hints = hints_of(own, rules, turns[-1])
            self.hints[seat] = without_talk(hints, self.facts, rules, min(wins)) if wins else hints
            self.sightings[seat] = []
            if own and own[-1][0] > turns[-1] and not own[-1][1].how & DOUBTFUL:
                self.last_seen[seat], self.has_a_result = (
                    self.size,
                    self.has_a_result or len(own[-1][1].cards) > 1,
                )

    def is_after_the_result(self, fact: Fact) -> bool:
        return any(claim.kind in ("win", "burn", "hand") and claim.line <= fact.line for claim in self.claims)


def _are_only_final_hands(facts: list[Fact], rules: Rules) -> bool:
    hands = [fact.cards for fact in facts if fact.kind == "cards" and not fact.how & DOUBTFUL]
    is_whole = bool(hands) and min(map(len, hands)) >= len(rules.faces) and not rules.has(Board)
    return is_whole and all(fact.kind in PASSIVE for fact in facts)


def _foretold(facts: list[Fact], rules: Rules) -> list[int]:
    """Whole hands that stand before the betting, which the deal comes to only at the end."""
    first = next(
        (at for at, fact in enumerate(facts) if fact.kind in WAGERS and not fact.how & (DOUBTFUL)), 0
    )
    early = list(takewhile(lambda step: not isinstance(step, Bet | Rounds), rules.steps))
    own = sum(len(step.faces) for step in early if isinstance(step, Deal))
    common = sum(step.count for step in early if isinstance(step, Board))
    rows = [
        (at, fact)
        for at, fact in enumerate(facts[:first])
        if fact.kind == "cards" and not fact.how & DOUBTFUL
    ]
    is_each_once = len({fact.who for _, fact in rows}) == len(rows) and not rules.is_no_peek
    long = [
        at
        for at, fact in rows
        if len(fact.cards) > (common if fact.who == BOARD else own + rules.cards_earned(fact.cards))
    ]
    is_whole = any(len(facts[at].cards) > (common + 3 if facts[at].who == BOARD else own + 1) for at in long)
    idle = [
        at for at in long if not (facts[at].how & ACTS or (at + 1 == first and facts[first].kind == "fold"))
    ]
    only_folds = all(facts[at + 1].kind == "fold" for at in long if at not in idle)
    return idle if is_each_once and (is_whole or len(long) > 1) and only_folds else []


class Told(NamedTuple):
    """A card that was dealt unknown, and is given later. Its slot is the step that dealt it."""

    seat: int
    place: int
    card: int
    line: int
    slot: int


class Chosen(NamedTuple):
    """A move that names cards, with their slots, since more may be told of them later."""

    move: Move
    slots: tuple[int, ...]


class Remark(NamedTuple):
    text: str
    seat: int | None
    line: int


Step: TypeAlias = Move | Told | Chosen | Remark


class Path:
    __slots__ = (
        "actor",
        "at",
        "cost",
        "done",
        "doubts",
        "drift",
        "findings",
        "gap",
        "gone",
        "idle",
        "laid",
        "length",
        "line",
        "machine",
        "passing",
        "pronouns",
        "rest",
        "script",
        "set_aside",
        "slots",
        "trail",
        "used",
    )  # fmt: skip

    def __init__(self, script: Script, machine: Machine) -> None:
        self.script, self.machine = script, machine
        self.cost = self.length = 0
        self.at = 0  # The first fact that is not explained.
        self.done = 0  # The facts after it that are, as bits counted from it.
        self.used = -1  # A fact about several players that has served at least one.
        self.trail: tuple[Any, Step] | None = None
        self.findings: tuple[Finding, ...] = ()
        self.slots: tuple[tuple[int, ...], ...] = ((),) * len(script.names)
        self.passing: tuple[tuple[int, tuple[int, ...]], ...] = ()  # Slots that are about to change hands.
        self.laid: tuple[int, ...] = ()  # The common cards, even before the machine turns them up.
        self.gone: tuple[int, ...] = ()  # Cards that players have parted with.
        self.drift = 0  # How far the writer's count of the pot may be from the table's, after a slip.
        self.gap = False  # Whether untold money may have gone in since the pot was last given.
        self.actor = NOBODY
        self.idle: Fact | None = None  # Words that were passed over where the next turn is due.
        self.doubts: tuple[Finding, ...] = ()  # Such words, where the play then needed mending.
        self.pronouns: tuple[tuple[int, Fact], ...] = ()  # Seats that acted as "he" or "she".
        self.set_aside: tuple[Fact, ...] = ()  # Turns that are plainly told, and were not played.
        self.rest = 0  # The line at which another deal starts.
        self.line = script.facts[0].line

    def fork(self, cost: int = 0) -> "Path":
        twin = Path.__new__(Path)
        twin.script, twin.machine, twin.cost = self.script, self.machine.copy(), self.cost + cost
        twin.at, twin.done, twin.used, twin.length = self.at, self.done, self.used, self.length
        twin.trail, twin.findings, twin.slots = self.trail, self.findings, self.slots
        twin.passing, twin.laid, twin.gone, twin.drift = self.passing, self.laid, self.gone, self.drift
        twin.gap, twin.actor, twin.line = self.gap, self.actor, self.line
        twin.idle, twin.doubts, twin.rest, twin.pronouns = self.idle, self.doubts, self.rest, self.pronouns
        twin.set_aside = self.set_aside
        return twin

    @property
    def fact(self) -> Fact:
        return self.script.facts[self.at]

    @property
    def progress(self) -> int:
        """In the text and in the deal, which may run on through streets that no fact tells."""
        return self.at + len(self.machine.streets)

    @property
    def has_errors(self) -> bool:
        return any(found.severity == "error" for found in self.findings)

    def is_done(self, at: int) -> bool:
        return at < self.at or bool(self.done >> at - self.at & 1)

    def ahead(self) -> Iterator[tuple[int, Fact, int]]:
        """The next facts to explain, each with its place and its seat."""
        script, done = self.script, self.done
        for at in range(self.at, min(script.size, self.at + costs.REACH)):
            if not done & 1:
                yield at, script.facts[at], script.seats[at]
            done >>= 1

    def explain(self, at: int) -> "Path":
        if at >= self.at:
            done = self.done | 1 << at - self.at
            while done & 1:
                done >>= 1
                self.at += 1
            self.done, self.line = done, max(self.line, self.script.facts[at].line)
        return self

    def serve(self, at: int, seat: int) -> "Path":
        """Uses a fact for one player's turn. One about several players stays for the next of them."""
        self.actor = seat
        if self.script.facts[at].word == "he":
            self.cost += costs.OTHER_PRONOUN * self._is_unlike(seat, self.script.facts[at])
            self.pronouns += ((seat, self.script.facts[at]),)
        if self.idle and (self.idle.kind != "vague" or self.idle.who in (self.script.names[seat], ONE)):
            # "The others call" may leave out one whose unknown words were a fold.
            is_called_for = self.script.seats[at] == EVERYONE and self.script.facts[at].kind == "call"
            self.doubts += (unread(self.idle),) * (
                is_called_for and self.idle.who != ONE and not self.stays(seat)
            )
            self.idle = None
        if self.script.seats[at] != EVERYONE:
            return self.explain(at)
        self.used = at
        return self

    def _is_unlike(self, seat: int, turn: Fact) -> bool:
        """Whether a "he" is taken for one who has been "she", or is usually so called."""
        said = [fact.how & (HE | SHE) for own, fact in self.pronouns if own == seat and fact.how & (HE | SHE)]
        usual = {"he": HE, "she": SHE}.get(usual_pronoun(self.script.names[seat]) or "", 0)
        return (said[-1] if said else usual) | turn.how & (HE | SHE) == HE | SHE

    def note(self, step: Step) -> None:
        self.trail, self.length = (self.trail, step), self.length + 1

    def play(self, move: Move) -> "Path":
        self.machine.apply(move)
        self.trail, self.length = (self.trail, move), self.length + 1
        return self

    def killed(self, seat: int) -> list[int]:
        """The cards that a dead rank has taken from a player."""
        entries = (entry for log in self.machine.streets for entry in log.entries)
        return [card for e in entries if e.kind == "killed" and e.seat == seat for card in e.cards]

    def tell(self, seat: int, place: int, card: int, line: int, *, is_news: bool = False) -> None:
        """A card that `is_news` even to its player stays unknown in the deal."""
        player = self.machine.seats[seat]
        if len(self.slots[seat]) != len(player.cards):  # A dead rank has taken some, and the rest have moved.
            self.hold(seat, (NO_SLOT,) * len(player.cards))
        player.tell(place, card)
        self.note(Told(seat, place, card, line, NO_SLOT if is_news else self.slots[seat][place]))

    def hold(self, seat: int, slots: tuple[int, ...]) -> None:
        self.slots = (*self.slots[:seat], slots, *self.slots[seat + 1 :])

    def supply(self, move: Move, cause: Cause, why: str) -> "Path":
        """Takes a turn that the text leaves out."""
        who = self.script.names[self.machine.request.seat or 0] if self.machine.request else None
        self.play(move._replace(line=self.line))
        return self._add(caused(costs.finding(self.line, "inferred", why), cause, who))

    def report(
        self, line: int, code: str, message: str, card: int | None = None, cause: Cause = Cause.NONE
    ) -> "Path":
        return self._add(caused(costs.finding(line, code, message, card), cause))

    def _add(self, found: Finding) -> "Path":
        code = found.code
        self.findings += (found,)
        self.cost += costs.cost_of(found)
        idle, self.idle = self.idle, None
        if idle and (idle.kind == "vague" or idle.how & DOUBTFUL):
            self.doubts += (unread(idle),) * (
                code != "missing-betting" or idle.kind != "vague" or not self.machine.request
            )
        elif idle and found.severity == "note" and (code == "inferred" or not self.script.is_in_rows):
            self.cost += costs.NO_RETELLING
        return self

    def stays(self, seat: int) -> bool:
        """Whether the rest of the text shows the player still in the hand."""
        last = self.script.last_seen[seat]
        return last >= self.at and not self.is_done(last)

    def steps(self) -> list[Step]:
        steps, trail = [], self.trail
        while trail:
            trail, step = trail
            steps.append(step)
        return steps[::-1]
