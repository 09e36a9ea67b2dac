"""Plays a write-up's deals in turn, and passes on what one leaves for the next."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple, TypeVar

from wildhand._aligner.blame import without_blame, without_guesses
from wildhand._aligner.causes import published
from wildhand._aligner.costs import finding
from wildhand._aligner.search import Alignment, Effort, align
from wildhand._core.cards import UNKNOWN
from wildhand._core.limits import MAX_HANDS, MAX_PLAYERS
from wildhand._core.money import money_text
from wildhand._core.result import FrozenMap
from wildhand._core.text import quoted
from wildhand._drivers.replay import cross
from wildhand._drivers.replay.facts import exact_facts, told_facts
from wildhand._drivers.replay.gaps import unread_terms
from wildhand._drivers.replay.passages import Passage, deals_of, games_of, read_passage, rounds_of
from wildhand._drivers.replay.players import (
    bystanders,
    first_listing,
    onlookers,
    players_of,
    strangers,
    without,
)
from wildhand._drivers.replay.rereading import bolder_ways, is_borne_out
from wildhand._drivers.replay.seating import (
    Seating,
    are_in_rows,
    named_beside_the_deal,
    named_dealer,
    seatings,
)
from wildhand._drivers.replay.stated_rules import StatedRules
from wildhand._drivers.replay.terms import (
    Flags,
    game_line,
    has_limits,
    named_game,
    with_shown_terms,
    with_terms,
)
from wildhand._errors import LimitError, NotationError, PositionError, WildhandError
from wildhand._games.game import Game, check_players, rules_of
from wildhand._parts.history import Outcome
from wildhand._parts.moves import Setup
from wildhand._records.exact import by_name, names_in
from wildhand._records.headers import (
    EVERYONE,
    Header,
    at_line,
    listed_names,
    read_carried,
    read_header,
    read_stacks,
)
from wildhand._records.layout import Line, raw_lines, undressed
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
from wildhand._records.roster import NARRATOR, name_key, with_stand_ins
from wildhand._records.sites import other_format
from wildhand._table.record import played_hand
from wildhand._table.results import Finding, PlayedHand
from wildhand._table.seating import read_names
from wildhand._table.settlement import next_setup

_OF_ANY_SEATING = ("duplicate-card", "missing-betting", "changed-card")
_MOST_TALK = 40  # Sentences for each card or bet, in a text that tells a hand.
_NO_HAND = "holds no hand; tell who has which cards and who bets what, as in 'Al: (As Kd) 5h bets $1'"
_ONE_PLAYER = "so the other players and any blinds are missing; list them in 'Players:' and 'Blinds:' lines"


def replay_write_up(text: str, flags: Flags) -> list[PlayedHand]:
    deals, hands = _Deals(flags), list[PlayedHand]()
    for lines in games_of(raw_lines(text)):
        for hand in deals.play_game(lines):
            hands.append(hand)
            if len(hands) > MAX_HANDS:
                raise LimitError(
                    f"has more hands than the limit of {MAX_HANDS:,}; split it into several files"
                )
    if not hands:
        raise NotationError(f"the text {_NO_HAND}")
    return hands


_Try = TypeVar("_Try")


class _Played(NamedTuple):
    hand: PlayedHand
    rest: int  # The line of any deal that follows in the same text.
    facts: list[Fact]


class _Deals:
    def __init__(self, flags: Flags) -> None:
        self._flags = flags
        self._left: Setup | None = None  # The deal that the last one calls for.
        self._left_by: Game | None = None
        self._stacks: dict[str, int | None] = {}
        self._stated_at: dict[str, int] = {}
        self._for_all: list[Header] | None = None  # The headers above the first `Game:`.
        self._game: Game | None = None
        self._names: Sequence[str] = ()
        self._effort = Effort()

    def play_game(self, raw: list[Line]) -> Iterator[PlayedHand]:
        self._game, self._stated_at, self._names = None, {}, ()
        self._stacks = self._stacks if self._left else {}
        if hand := self._play_exactly(raw):
            yield hand
            return
        if other := other_format("\n".join(line.text for line in raw[:400])):
            raise NotationError(
                f"line {raw[other[0] - 1].number}: this is {other[1]}, "
                f"which cannot be read; write the hand as rows"
            )
        lines, stand_ins = with_stand_ins(raw)
        waiting = deals_of(undressed(lines))[::-1]
        while waiting:
            passage = read_passage(waiting.pop(), stand_ins, self._names)
            if not passage.start and not any(
                item.kind == "cards" for _, items in passage.sentences for item in items
            ):
                if "game" in passage.headers and not waiting:
                    raise NotationError(f"line {passage.headers['game'].line}: this game {_NO_HAND}")
                continue
            game = named_game(passage, self._flags, self._game)
            if rules_of(game).burn and len(rounds := rounds_of(passage.lines)) > 1:
                waiting += rounds[:0:-1]
                passage = read_passage(rounds[0], stand_ins, self._names)
            hand, rest, _ = self._play_or_read_again(passage, game, stand_ins)
            waiting += [[line for line in passage.lines if line.number >= rest]] if rest else []
            yield hand

    def _play_exactly(self, raw: list[Line]) -> PlayedHand | None:
        """A deal that is all just as wildhand writes it needs no scan."""
        passage, at = Passage(raw), 0
        while (
            at < len(raw)
            and (header := read_header(raw[at].text, raw[at].number))
            and passage.take_header(header)
        ):
            at += 1
        headers = passage.headers
        if "dealer" not in headers or "ante" not in headers or at == len(raw) or "game" not in headers:
            return None
        try:
            terms = with_terms(named_game(passage, self._flags, None), passage, self._flags, [])
        except WildhandError:
            return None
        facts = exact_facts(raw[at:], rules_of(terms.game))
        if (
            not facts
            or facts[0].kind != "street"
            or (terms.game.options["blinds"] != "none" and "blinds" not in headers)
        ):
            return None
        if passage.definition:
            self._left, self._stacks = None, {}  # Such a hand states all that it starts from.
        players = players_of(facts)
        given = names_in(headers["players"].value) if "players" in headers else first_listing(facts)
        if not set(players) <= set(given) or len(set(map(str.casefold, given))) < len(given):
            return None
        dealer = named_dealer(passage, given, "")
        after = given.index(dealer) + 1 if dealer in given else 0
        seating = Seating((*given[after:], *given[:after]), given, 0)
        found = self._aligned(passage, facts, terms.game, [seating], dealer, "")
        if found.rest or (
            found.faults
            and any(
                f.kind == "cards" and f.line > win.line for win in facts if win.kind == "win" for f in facts
            )
        ):
            return None
        self._stated_at = ({} if self._flags.game else {"game": headers["game"].line}) | terms.lines
        self._remember(found, terms.game)
        return self._finished(self._result(passage, found, terms.game, facts))

    def _play_or_read_again(self, passage: Passage, game: Game, stand_ins: dict[str, str]) -> _Played:
        self._effort = Effort()
        before, tried = copy(self), [passage]
        played = self._play(passage, game)
        for way in self._while_there_is_time(bolder_ways(played.hand, played.facts)):
            with suppress(WildhandError):
                other, deals = read_passage(passage.lines, stand_ins, before._names, way), copy(before)
                if not any(other.reads_like(each) for each in tried):
                    tried.append(other)
                    again = deals._play(other, game)
                    if is_borne_out(again.hand, again.facts, way):
                        vars(self).update(vars(deals))
                        return again
        return played

    def _while_there_is_time(self, tries: Iterable[_Try]) -> Iterator[_Try]:
        return takewhile(lambda _: not self._effort.is_spent, tries)

    def _play(self, passage: Passage, game: Game) -> _Played:
        """The deal under the rules that its text states."""
        if self._for_all is None:
            top = passage.headers["game"].line if "game" in passage.headers else 0
            self._for_all = [
                h for h in passage.headers.values() if h.line < top and h.key in ("ante", "stakes")
            ]
        terms, plays = (
            with_terms(game, passage, self._flags, self._for_all),
            dict[Game, tuple[Alignment, Game, list[Fact]]](),
        )

        def play(stated: Game) -> PlayedHand:
            facts, narrator = told_facts(passage, rules_of(stated))
            shown = with_shown_terms(stated, passage, facts, terms)
            found = self._referee(passage, facts, shown, narrator)
            plays[stated] = found, shown, facts
            return self._result(passage, found, shown, facts)

        start = passage.start or passage.lines[-1].number + 1
        rules = StatedRules(terms.game, [sentence for sentence, _ in passage.sentences], start, terms.decided)
        hand, warnings = rules.play(play)
        found, game, facts = plays[rules.game]
        self._remember(found, game)
        named = None if self._flags.game else game_line(passage, game)
        self._stated_at = self._stated_at | ({"game": named} if named else {}) | terms.lines | rules.lines
        is_said = any(
            f.severity == "error" and f.code not in ("duplicate-card", "wrong-pot", "wrong-amount")
            for f in hand.findings
        )
        gaps = list(unread_terms(passage, hand, game, is_in_rows=is_in_rows(facts)))
        gaps = [gap for gap in gaps if not is_said or gap.line <= passage.start]
        told = [*hand.findings, *warnings, *gaps]
        findings = without_blame(without_guesses(told, facts) if gaps and not is_in_rows(facts) else told)
        return _Played(self._finished(replace(hand, findings=findings)), found.rest, facts)

    def _finished(self, hand: PlayedHand) -> PlayedHand:
        lines = {
            name: line for name, line in self._stated_at.items() if name == "game" or name in hand.options
        }
        return replace(hand, stated_at=FrozenMap(lines), findings=published(hand.findings))

    def _result(self, passage: Passage, found: Alignment, game: Game, facts: Sequence[Fact]) -> PlayedHand:
        first = next(fact.line for fact in facts if fact.kind != "again")
        line = min([passage.start or first, first, *(header.line for header in passage.headers.values())])
        hand = played_hand(
            found.machine, game, findings=without_blame(found.findings), file=self._flags.file, line=line
        )
        return cross.turned_as_told(hand, facts, game)

    def _referee(self, passage: Passage, facts: list[Fact], game: Game, narrator: str) -> Alignment:
        header, rules = passage.headers.get("players"), rules_of(game)
        in_header = [self._player(passage, name, narrator) for name in listed_names(header)] if header else []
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
            raise NotationError(f"line {passage.lines[0].number}: the text {_NO_HAND}")
        facts = without(facts, unseated, in_header or players)
        placed = (*passage.seats.positions.values(), *passage.seats.anted)
        seated = (
            narrator if who == NARRATOR else who for who in placed if who not in (ONE, SEVERAL, *unseated)
        )
        players = list(dict.fromkeys([*players, *in_header, *filter(None, seated if not in_header else ())]))
        if not in_header and rules.stakes.blinds and "stacks" in passage.headers:
            stacked = (
                self._player(passage, name, narrator) for name in listed_names(passage.headers["stacks"])
            )
            players = list(dict.fromkeys([*players, *stacked]))  # A short blind may never have a turn.
        silent = [] if in_header else _only_listed(passage, facts, players, narrator, unseated)
        best = self._seated(passage, facts, game, [*players, *silent], narrator, in_header)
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
            if best.faults and others and not (in_header or is_in_rows(facts) or self._effort.is_spent):
                with suppress(WildhandError):
                    other = self._seated(passage, facts, game, others, narrator, in_header)
                    best = other if not other.faults else best
        may_watch = (
            onlookers(facts, players)[:2] if best.faults and not (in_header or is_in_rows(facts)) else []
        )
        for name in self._while_there_is_time(may_watch):
            with suppress(WildhandError):
                rest = [each for each in (*players, *silent) if each != name]
                other = self._seated(passage, [f for f in facts if f.who != name], game, rest, narrator, [])
                best = other if other.is_confirmed and not other.faults else best
        return best

    def _seated(
        self,
        passage: Passage,
        facts: list[Fact],
        game: Game,
        players: list[str],
        narrator: str,
        listed: list[str],
    ) -> Alignment:
        rules, again = rules_of(game), self._again(game)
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
        found = self._aligned(passage, facts, game, ways, dealer, narrator)
        if (found.faults or any(fact.how & TOSSED and fact.cards for fact in facts)) and (
            owned := [f for f in told if f.kind != "cards" or f.who not in (ONE, SEVERAL)]
        ) != told:
            bare = [fact for fact in owned if fact.kind not in CLAIMS]
            betting = self._aligned(passage, bare, game, ways, dealer, narrator)
            if (
                other := with_owners(told, betting.machine.setup.names, narrator, rules, betting.lessons)
            ) != facts:
                second = self._aligned(passage, other, game, ways, dealer, narrator)
                found, facts = (second, other) if second.faults <= found.faults else (found, facts)
            if (
                found.faults
                and not self._effort.is_spent
                and any(f.kind in ("win", "hand") and f.who in players for f in told)
            ):
                seated = [way for way in ways if way.names == found.machine.setup.names]
                tries = (
                    self._aligned(passage, each, game, seated, dealer, narrator)
                    for each in with_other_owners(facts, [seat.name for seat in betting.machine.live()])
                )
                found = _the_only_one(tries) or found
        if not dealer and "small-blind" not in passage.seats.positions:
            message = f"no dealer is named, so it is taken to be {found.machine.setup.names[-1]}"
            is_listed = are_in_rows(facts, players) and found.machine.setup.names == ways[0].names
            # Whoever tells a hand gives their own cards first, wherever they sit.
            is_listed &= is_in_rows(facts) or ways[0].names[0] not in (narrator, facts[0].speaker)
            is_listed |= found.machine.setup.names[-1] in named_beside_the_deal(passage)
            is_a_guess = rules.stakes.ante and rules.stakes.dealer_antes and not (given or is_listed)
            found.findings.append(
                finding(
                    passage.start or facts[0].line, "unsure-reading" if is_a_guess else "inferred", message
                )
            )
        return found

    def _player(self, passage: Passage, written: str, narrator: str) -> str:
        is_narrator = written.lower() in ("i", "me", "you", "hero") and narrator
        return narrator if is_narrator else passage.names.get(written, written)

    def _aligned(
        self,
        passage: Passage,
        facts: Sequence[Fact],
        game: Game,
        ways: Sequence[Seating],
        dealer: str | None,
        narrator: str,
    ) -> Alignment:
        rules, best, least = rules_of(game), None, 0
        with at_line(facts[0].line):
            check_players(game, len(ways[0].names))
            read_names(ways[0].names, game)
        facts = cross.in_the_tables_order(facts, game)
        for seating in ways:
            excused = (*_OF_ANY_SEATING, *(["inferred", "wrong-hand"] if is_in_rows(facts) else ()))
            if best and (seating.cost >= least or all(f.code in excused for f in best.findings)):
                break
            record = Record(facts, seating.listed, has_limits(game), narrator)
            setup = self._setup(passage, game, seating.names, narrator)._replace(dealer=dealer)
            found = align(record, rules, setup, self._effort, least - seating.cost if best else None)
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

    def _again(self, game: Game) -> Setup | None:
        return self._left if self._left_by is not None and self._left_by.extends == game.extends else None

    def _setup(self, passage: Passage, game: Game, names: tuple[str, ...], narrator: str) -> Setup:
        again, headers = self._again(game), passage.headers
        setup = Setup(names, tuple(map(self._stacks.get, names)), self._left.carried if self._left else 0)
        if again:
            legs = dict(zip(again.names, again.legs, strict=False))
            setup = setup._replace(
                round=again.round,
                antes_again=again.antes_again,
                legs=tuple(legs.get(name, 0) for name in names),
            )
        if header := headers.get("stacks"):
            stacks = by_name(header.value) or read_stacks(header)
            stacks = {self._player(passage, name, narrator): cents for name, cents in stacks.items()}
            stacks |= {
                name: cents
                for name in names
                for other, cents in stacks.items()
                if name_key(other) == name_key(name) != "" and name not in stacks and other not in names
            }
            setup = setup._replace(stacks=tuple(stacks.get(name, stacks.get(EVERYONE)) for name in names))
        if header := headers.get("legs"):
            legs = {
                passage.names.get(name, name): cents // 100 for name, cents in by_name(header.value).items()
            }
            if not (legs and legs.keys() <= set(names) and max(legs.values()) < 10):
                raise NotationError(f"line {header.line}: cannot read the legs; write them as 'Al 2, Bo 1'")
            setup = setup._replace(legs=tuple(legs.get(name, 0) for name in names))
        if header := headers.get("round"):
            number, _, antes = header.value.partition(",")
            setup = setup._replace(round=max(1, int(number)), antes_again=bool(antes))
        return setup._replace(carried=read_carried(headers["carried"])) if "carried" in headers else setup

    def _remember(self, found: Alignment, game: Game) -> None:
        machine = found.machine
        self._left, self._left_by, self._game, self._names = (
            next_setup(machine),
            game,
            game,
            machine.setup.names,
        )
        # An all-in tells how much a player had for that deal, but not what they have for the next.
        stacks = zip(machine.seats, machine.setup.stacks or (), strict=False)
        self._stacks = self._stacks | {seat.name: seat.stack for seat, stack in stacks if stack is not None}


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
