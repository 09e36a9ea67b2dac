"""Plays a write-up's deals in turn, and passes on what one leaves for the next."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import partial
from itertools import chain, islice

from wildhand._aligner.blame import without_blame, without_guesses
from wildhand._aligner.causes import published
from wildhand._aligner.search import Alignment, Effort
from wildhand._core.limits import MAX_HANDS
from wildhand._core.result import FrozenMap
from wildhand._drivers.replay import cross
from wildhand._drivers.replay.boasts import false_boasts
from wildhand._drivers.replay.carry import Carry
from wildhand._drivers.replay.endings import false_endings, unsure_hands
from wildhand._drivers.replay.facts import exact_facts, told_facts
from wildhand._drivers.replay.gaps import unread_terms
from wildhand._drivers.replay.passages import Passage, deals_of, games_of, read_passage, rounds_of
from wildhand._drivers.replay.players import (
    first_listing,
    players_of,
)
from wildhand._drivers.replay.referee import NO_HAND, Referee
from wildhand._drivers.replay.rereading import Played, bolder_readings, is_borne_out
from wildhand._drivers.replay.seating import (
    Seating,
    named_dealer,
)
from wildhand._drivers.replay.spares import note_on
from wildhand._drivers.replay.stated_rules import StatedRules
from wildhand._drivers.replay.terms import (
    Flags,
    game_line,
    named_game,
    with_shown_terms,
    with_terms,
)
from wildhand._errors import LimitError, NotationError, WildhandError
from wildhand._games.game import Game, rules_of
from wildhand._records.exact import names_in
from wildhand._records.headers import (
    Header,
    read_header,
)
from wildhand._records.layout import Line, raw_lines, undressed
from wildhand._records.record import (
    Fact,
    is_in_rows,
)
from wildhand._records.roster import with_stand_ins
from wildhand._records.sites import other_format
from wildhand._table.record import played_hand
from wildhand._table.results import PlayedHand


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
        raise NotationError(f"the text {NO_HAND}")
    return hands


class _Deals:
    def __init__(self, flags: Flags) -> None:
        self._flags = flags
        self._carry = Carry()
        self._stated_at: dict[str, int] = {}
        self._for_all: list[Header] | None = None  # The headers above the first `Game:`.
        self._game: Game | None = None
        self._names: Sequence[str] = ()

    def play_game(self, raw: list[Line]) -> Iterator[PlayedHand]:
        self._game, self._stated_at, self._names = None, {}, ()
        self._carry = self._carry if self._carry.left else Carry()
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
                    raise NotationError(f"line {passage.headers['game'].line}: this game {NO_HAND}")
                continue
            game = named_game(passage, self._flags, self._game)
            if rules_of(game).burn and len(rounds := rounds_of(passage.lines)) > 1:
                waiting += rounds[:0:-1]
                passage = read_passage(rounds[0], stand_ins, self._names)
            hand, rest, *_ = self._play_or_read_again(passage, game, stand_ins)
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
            self._carry = Carry()  # Such a hand states all that it starts from.
        players = players_of(facts)
        given = names_in(headers["players"].value) if "players" in headers else first_listing(facts)
        if not set(players) <= set(given) or len(set(map(str.casefold, given))) < len(given):
            return None
        dealer = named_dealer(passage, given, "")
        after = given.index(dealer) + 1 if dealer in given else 0
        seating = Seating((*given[after:], *given[:after]), given, 0)
        referee = Referee(passage, terms.game, "", self._carry, Effort())
        found = referee.best_seating(facts, [seating], dealer)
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

    def _play_or_read_again(self, passage: Passage, game: Game, stand_ins: dict[str, str]) -> Played:
        before, effort = copy(self), Effort()
        played = self._play(passage, game, effort)
        read = partial(read_passage, passage.lines, stand_ins, before._names)
        for other in effort.allows(bolder_readings(passage, played, read)):
            with suppress(WildhandError):
                deals = copy(before)
                if is_borne_out(other, again := deals._play(other, game, effort), played.hand):
                    vars(self).update(vars(deals))
                    return again
        return played

    def _play(self, passage: Passage, game: Game, effort: Effort) -> Played:
        """The deal under the rules that its text states."""
        if self._for_all is None:
            top = passage.headers["game"].line if "game" in passage.headers else 0
            self._for_all = [
                h for h in passage.headers.values() if h.line < top and h.key in ("ante", "stakes")
            ]
        terms, plays = (
            with_terms(game, passage, self._flags, self._for_all),
            dict[Game, tuple[Alignment, Game, list[Fact], str]](),
        )

        def play(stated: Game) -> PlayedHand:
            facts, narrator = told_facts(passage, rules_of(stated))
            shown = with_shown_terms(stated, passage, facts, terms)
            found = Referee(passage, shown, narrator, self._carry, effort).play(facts)
            plays[stated] = found, shown, facts, narrator
            return self._result(passage, found, shown, facts)

        start = passage.start or passage.lines[-1].number + 1
        rules = StatedRules(terms.game, [sentence for sentence, _ in passage.sentences], start, terms.decided)
        hand, warnings = rules.play(play)
        found, game, facts, narrator = plays[rules.game]
        self._remember(found, game)
        named = None if self._flags.game else game_line(passage, game)
        self._stated_at = self._stated_at | ({"game": named} if named else {}) | terms.lines | rules.lines
        is_said = any(
            f.severity == "error" and f.code not in ("duplicate-card", "wrong-pot", "wrong-amount")
            for f in hand.findings
        )
        gaps = list(unread_terms(passage, hand, game, is_in_rows=is_in_rows(facts)))
        gaps = [gap for gap in gaps if not is_said or gap.line <= passage.start]
        if not (gaps or warnings or found.faults):
            endings = false_endings(passage, hand, narrator)
            gaps += islice(
                chain(endings, false_boasts(passage, hand), unsure_hands(passage, hand, facts, narrator)), 1
            )
        told = [*hand.findings, *warnings, *gaps, *map(note_on, passage.spares)]
        findings = without_blame(without_guesses(told, facts) if gaps and not is_in_rows(facts) else told)
        return Played(self._finished(replace(hand, findings=findings)), found.rest, facts, narrator)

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

    def _remember(self, found: Alignment, game: Game) -> None:
        self._carry = self._carry.after(found.machine, game)
        self._game, self._names = game, found.machine.setup.names
