"""Tries the ways in which one deal may be peopled and seated, and keeps the one that fits best."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from wildhand._aligner.costs import finding
from wildhand._aligner.search import Alignment, Effort, align
from wildhand._core.cards import UNKNOWN
from wildhand._core.limits import MAX_PLAYERS
from wildhand._core.money import money_text
from wildhand._core.text import quoted
from wildhand._drivers.replay import cross
from wildhand._drivers.replay.carry import Carry
from wildhand._drivers.replay.passages import Passage
from wildhand._drivers.replay.players import (
    as_player,
    bystanders,
    first_listing,
    onlookers,
    players_of,
    strangers,
    without,
)
from wildhand._drivers.replay.seating import (
    Seating,
    are_in_rows,
    named_beside_the_deal,
    named_dealer,
    seatings,
)
from wildhand._drivers.replay.stacks import told_stacks, without_stacks
from wildhand._drivers.replay.terms import (
    has_limits,
)
from wildhand._errors import LimitError, NotationError, PositionError, WildhandError
from wildhand._games.game import Game, check_players, rules_of
from wildhand._parts.history import Outcome
from wildhand._records.headers import (
    at_line,
    listed_names,
)
from wildhand._records.owners import Lessons, with_other_owners, with_owners
from wildhand._records.record import (
    CLAIMS,
    DOUBTFUL,
    ONE,
    PROSE,
    SEVERAL,
    TOSSED,
    WAGERS,
    Fact,
    Record,
    is_in_rows,
)
from wildhand._records.roster import NARRATOR
from wildhand._table.results import Finding
from wildhand._table.seating import read_names

NO_HAND = "holds no hand; tell who has which cards and who bets what, as in 'Al: (As Kd) 5h bets $1'"
_OF_ANY_SEATING = ("duplicate-card", "missing-betting", "changed-card")
_MOST_TALK = 40  # Sentences for each card or bet, in a text that tells a hand.
_ONE_PLAYER = "so the other players and any blinds are missing; list them in 'Players:' and 'Blinds:' lines"


@dataclass(frozen=True)
class Referee:
    passage: Passage
    game: Game
    narrator: str
    carry: Carry
    effort: Effort

    def play(self, facts: list[Fact]) -> Alignment:
        passage, game, narrator = self.passage, self.game, self.narrator
        header, rules = passage.headers.get("players"), rules_of(game)
        facts = without_stacks(facts, rules)
        in_header = [as_player(passage, name, narrator) for name in listed_names(header)] if header else []
        unseated = strangers(facts, rules, in_header, is_formal="dealer" in passage.headers)
        players = [name for name in players_of(facts) if name not in unseated]
        unseated += bystanders(passage, facts, players)
        players = [name for name in players if name not in unseated]
        is_only_talk = all(
            f.how & PROSE and not (f.cards or f.amount)
            for f in facts
            if (f.who in players or f.word == "speaker") and not f.how & DOUBTFUL
        )
        firm = sum(
            f.who in players
            and not f.how & DOUBTFUL
            and (bool(f.cards) or f.kind in WAGERS or f.kind == "in")
            for f in facts
        )
        if not players or is_only_talk or firm * _MOST_TALK < len(passage.sentences):
            raise NotationError(f"line {passage.lines[0].number}: the text {NO_HAND}")
        facts = without(facts, unseated, in_header or players)
        placed = (*passage.seats.positions.values(), *passage.seats.anted)
        seated = (
            narrator if who == NARRATOR else who for who in placed if who not in (ONE, SEVERAL, *unseated)
        )
        players = list(dict.fromkeys([*players, *in_header, *filter(None, seated if not in_header else ())]))
        if not in_header and rules.stakes.blinds and "stacks" in passage.headers:
            stacked = (as_player(passage, name, narrator) for name in listed_names(passage.headers["stacks"]))
            players = list(dict.fromkeys([*players, *stacked]))  # A short blind may never have a turn.
        silent = [] if in_header else _only_listed(passage, facts, players, narrator, unseated)
        best = self._seated(facts, [*players, *silent], in_header)
        # A name in passing may be a player's or not, which only the sums can tell.
        vague = [
            fact.who for fact in facts if fact.kind == "vague" and fact.who and fact.line >= passage.start
        ]
        vague += [fact.speaker for fact in facts if fact.word == "speaker"]
        vague = [name for name in dict.fromkeys(vague) if name not in (*players, *silent, ONE, SEVERAL)]
        for others in (
            players * (len(players) > 1 and bool(silent)),
            *([*players, *silent, name] for name in vague[:2]),
        ):
            if best.faults and others and not (in_header or is_in_rows(facts) or self.effort.is_spent):
                with suppress(WildhandError):
                    other = self._seated(facts, others, in_header)
                    best = other if not other.faults else best
        may_watch = (
            onlookers(facts, players)[:2] if best.faults and not (in_header or is_in_rows(facts)) else []
        )
        for name in self.effort.allows(may_watch):
            with suppress(WildhandError):
                rest = [each for each in (*players, *silent) if each != name]
                other = self._seated([f for f in facts if f.who != name], rest, [])
                best = other if other.is_confirmed and not other.faults else best
        return best

    def _seated(self, facts: list[Fact], players: list[str], listed: list[str]) -> Alignment:
        passage, game, narrator = self.passage, self.game, self.narrator
        rules, again = rules_of(game), self.carry.again(game)
        runs = ([narrator if name == NARRATOR else name for name in run] for run in passage.seats.lists)
        dealer = named_dealer(passage, players, narrator) or (again.dealer if again else None)
        runs = (run if dealer in (*run, None) else [*run, str(dealer)] for run in runs)
        order = next((run for run in runs if sorted(run) == sorted(players)), players)
        told, facts = facts, with_owners(facts, order, narrator, rules, Lessons())
        with at_line(facts[0].line):
            if len(players) > MAX_PLAYERS:
                raise LimitError(f"there are more names than the limit of {MAX_PLAYERS} players")
            if len(players) == 1:
                raise PositionError(f"only the rows of {quoted(players[0])} can be read, {_ONE_PLAYER}")
        given = listed or (again.names if again and not {*again.names} - {*players} else ())
        ways = seatings(passage, facts, rules, players, given, dealer, narrator)
        found = self.best_seating(facts, ways, dealer)
        if (found.faults or any(fact.how & TOSSED and fact.cards for fact in facts)) and (
            owned := [f for f in told if f.kind != "cards" or f.who not in (ONE, SEVERAL)]
        ) != told:
            bare = [fact for fact in owned if fact.kind not in CLAIMS]
            betting = self.best_seating(bare, ways, dealer)
            if (
                other := with_owners(told, betting.machine.setup.names, narrator, rules, betting.lessons)
            ) != facts:
                second = self.best_seating(other, ways, dealer)
                found, facts = (second, other) if second.faults <= found.faults else (found, facts)
            if (
                found.faults
                and not self.effort.is_spent
                and any(f.kind in ("win", "hand") and f.who in players for f in told)
            ):
                seated = [way for way in ways if way.names == found.machine.setup.names]
                tries = (
                    self.best_seating(each, seated, dealer)
                    for each in with_other_owners(facts, [seat.name for seat in betting.machine.live()])
                )
                found = _the_only_one(tries) or found
        if not dealer and "small-blind" not in passage.seats.positions:
            message = f"no dealer is named, so it is taken to be {found.machine.setup.names[-1]}"
            is_listed = are_in_rows(facts, players) and found.machine.setup.names == ways[0].names
            is_listed &= is_in_rows(facts) or first_listing(facts)[:1] == [*ways[0].names[:1]]
            # Whoever tells a hand gives their own cards first, wherever they sit.
            is_listed &= is_in_rows(facts) or ways[0].names[0] not in (narrator, facts[0].speaker)
            is_listed |= found.machine.setup.names[-1] in named_beside_the_deal(passage)
            is_listed |= found.machine.setup.names[-1] in given[-1:]
            is_a_guess = rules.stakes.ante and rules.stakes.dealer_antes and not is_listed
            found.findings.append(
                finding(
                    passage.start or facts[0].line, "unsure-reading" if is_a_guess else "inferred", message
                )
            )
        return found

    def best_seating(self, facts: Sequence[Fact], ways: Sequence[Seating], dealer: str | None) -> Alignment:
        passage, game, narrator = self.passage, self.game, self.narrator
        rules, best, least = rules_of(game), None, 0
        with at_line(facts[0].line):
            check_players(game, len(ways[0].names))
            read_names(ways[0].names, game)
        facts = cross.in_the_tables_order(facts, game)
        stacks, facts = told_stacks(passage, facts, rules, narrator), _without_roll_call(facts)
        for seating in ways:
            excused = (*_OF_ANY_SEATING, *(["inferred", "wrong-hand"] if is_in_rows(facts) else ()))
            if best and (seating.cost >= least or all(f.code in excused for f in best.findings)):
                break
            record = Record(facts, seating.listed, has_limits(game), narrator)
            setup = self.carry.setup(passage, game, seating.names, narrator)._replace(dealer=dealer)
            if stacks and "stacks" not in passage.headers:
                known = zip(setup.names, setup.stacks or (), strict=True)
                setup = setup._replace(
                    stacks=tuple(stacks.get(name, stacks.get(SEVERAL, stack)) for name, stack in known)
                )
            found = align(record, rules, setup, self.effort, least - seating.cost if best else None)
            # Rows are not reseated only to swap one mistake for another.
            if found and not (
                best
                and found.faults
                and is_in_rows(facts)
                and sum(f.severity != "note" for f in best.findings) == 1
            ):
                best, least = _paid_as_stated(record, found), found.cost + seating.cost
        assert best
        return best


def _without_roll_call(facts: Sequence[Fact]) -> Sequence[Fact]:
    """Above the first card, "Al, Bo and Cy were in" tells who plays, and is nobody's call."""
    first = next((at for at, f in enumerate(facts) if f.cards or f.kind in WAGERS), 0)
    called = [fact for fact in facts[:first] if fact.kind == "in" and fact.line < facts[first].line]
    return [fact for fact in facts if fact not in called] if len(called) > 2 else facts


def _the_only_one(readings: Iterable[Alignment]) -> Alignment | None:
    """A reading with no fault, if all such pay alike."""
    clean = [each for each in readings if not each.faults]
    return clean[0] if clean and all(each.nets == clean[0].nets for each in clean) else None


def _only_listed(
    passage: Passage, facts: Sequence[Fact], players: Sequence[str], narrator: str, unseated: Sequence[str]
) -> list[str]:
    """Those who are listed beside the players, or the narrator's one opponent, and then only called "he"."""
    runs = [run for run in passage.seats.lists if any(name in players or name == NARRATOR for name in run)]
    is_in_rows = (
        len(
            {
                f.who
                for f in facts
                if (f.kind == "cards" and not f.how & PROSE and len(f.cards) == 1) or UNKNOWN in f.cards
            }
        )
        > 1
    )
    has_unnamed = any(fact.who in (ONE, SEVERAL) and fact.kind in WAGERS for fact in facts)
    names = [name for run in runs for name in run] if has_unnamed and not is_in_rows else []
    if len(players) == 1 and narrator and any(fact.word == "he" for fact in facts):
        names = names or [name for name in passage.names.values() if name != narrator][:1] or ["Villain"]
    return [name for name in dict.fromkeys(names) if name not in (NARRATOR, *players, *unseated)]


def _paid_as_stated(record: Record, found: Alignment) -> Alignment:
    """Final hands and a pot, with no betting, are a showdown: the stated pot is paid out."""
    machine = found.machine
    if machine.pot_complete or machine.outcome is not Outcome.SHOWDOWN:
        return found
    pots = [fact for fact in record.facts if fact.kind == "pot" or fact[::6] == ("sum", "pot")]
    has_betting = any(e.kind in WAGERS - {"fold"} for log in machine.streets for e in log.entries)
    untold = (pots[-1].amount or 0) - machine.pot if len({pot.amount for pot in pots}) == 1 else 0
    if has_betting or untold <= 0:
        return found
    paid = align(
        record, machine.rules, machine.setup._replace(carried=machine.setup.carried + untold), Effort()
    )
    note = f"no betting is given, so this pot is paid out, with {money_text(untold)} as carried in"
    findings: list[Finding] = [*(paid or found).findings, finding(pots[-1].line, "inferred", note)]
    return (paid or found)._replace(findings=findings)
