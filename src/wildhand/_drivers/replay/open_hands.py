"""Hands with up cards, whose rows grow street by street.

A first reading of the rows shows what each player's cards most likely are. Against that, a row with the
wrong number of cards stands out, and it is left out of the last reading.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from wildhand._core.cards import UNKNOWN
from wildhand._drivers.replay import miscounts
from wildhand._drivers.replay.faces import Form, Pattern, Split
from wildhand._drivers.replay.hands import Cards, Hand
from wildhand._drivers.replay.new_cards import with_new_cards_as_actions
from wildhand._drivers.replay.report import Report
from wildhand._drivers.replay.slots import Mention, Slot, agree, cards_in, differences, tell_all
from wildhand._drivers.replay.streets import (
    AT_A_BREAK,
    AT_AN_OPENER,
    AT_THE_FIRST_SEAT,
    IN_MID_LIST,
    Shown,
    own_street,
)
from wildhand._formats.notation.statements import Act, Comment, Heading, Row, Statement, Verb, Voice
from wildhand._parts.rules import Rules
from wildhand._parts.steps import Face

_HABIT = 5  # How many of a player's first rows show the writer's way.
_OPENS = (Verb.CHECK, Verb.BET, Verb.PUT)


def gather_open(statements: Sequence[Statement], names: Sequence[str], rules: Rules, report: Report) -> Cards:
    pattern = Pattern(rules)
    statements = with_new_cards_as_actions(statements, pattern)
    known = _Reading(statements, names, pattern).likeliest()
    reading = _Reading(statements, names, pattern, known)
    if not pattern.has_streets:
        for hand in reading.cards.hands:
            _match_the_pile(hand, pattern)
        return reading.cards
    streets, miscounted = miscounts.place_rows(statements, reading.shown, pattern, rules, len(names))
    cards = _Reading(statements, names, pattern, known, miscounted).cards if miscounted else reading.cards
    for at in miscounted:
        hand = cards.hands[names.index(reading.shown[at].row.name)]
        cards.miscounted_lines.add(reading.shown[at].row.line)
        miscounts.report_miscount(reading.shown[at], streets[at], pattern, report)
        cards.needs[at] = miscounts.salvage(reading.shown[at], streets[at], hand, pattern)
    cards.early_headings = set(miscounts.early_headings(statements, streets, pattern))
    return cards


class _Reading:
    """One reading of the rows: against the cards that are `known`, or else against the rows before."""

    def __init__(
        self,
        statements: Sequence[Statement],
        names: Sequence[str],
        pattern: Pattern,
        known: Mapping[str, Split] | None = None,
        left_out: Collection[int] = (),
    ) -> None:
        self.cards = Cards([Hand(name) for name in names])
        self.shown: dict[int, Shown] = {}  # The rows whose number of cards points to a street.
        self._pattern, self._known = pattern, known
        self._forms: dict[str, list[Form]] = {name: [] for name in names}
        rows = [row for row in statements if isinstance(row, Row) and row.cards]
        is_short = any(len(row.cards) < pattern.first_street and not any(row.down) for row in rows)
        self._usual_form = Form.UP if is_short else Form.DEALT
        self._rows = Counter(row.name for row in statements if isinstance(row, Row))
        self._folded: set[str] = set()
        self._heading: int | None = None
        self._has_betting = self._is_heading_spent = False  # Both since the last street's heading.
        self._is_showdown = False
        self._street = pattern.first_street
        self._list: dict[str, Row] = {}  # The rows of cards since the last break in the text.
        self._start_cost = AT_A_BREAK
        for at, statement in enumerate(statements):
            if isinstance(statement, Row):
                hand = self.cards.hands[names.index(statement.name)]
                self._tell(at, statement, hand, has_cards=at not in left_out)
            elif not isinstance(statement, Comment):
                self._pass(statement)

    def likeliest(self) -> dict[str, Split]:
        return {
            hand.name: Split(
                [slot.likeliest() for slot in hand.downs],
                [slot.likeliest() for slot in hand.ups],
                max(forms, key=forms.count) if (forms := self._forms[hand.name][:_HABIT]) else Form.UP,
            )
            for hand in self.cards.hands
        }

    def _pass(self, statement: Statement) -> None:
        self._list = {}
        if isinstance(statement, Heading):
            if street := self._pattern.heading_street(statement):
                self._heading, self._has_betting, self._is_heading_spent = street, False, False
            self._street = self._heading or self._street
            self._is_showdown = statement.kind == "showdown"

    def _tell(self, at: int, row: Row, hand: Hand, *, has_cards: bool) -> None:
        before = len(hand.ups)
        self._note_where_a_street_may_start(row)
        self._has_betting |= bool(row.acts) and row.voice is not Voice.ASIDE
        told = self._tell_cards(at, row, hand) if row.cards and has_cards else []
        fresh = cards_in(hand.ups[before:])
        for act in row.acts:
            if act.verb is Verb.TURN and not self._pattern.is_no_peek:
                told += self._tell_cards(at, replace(row, cards=act.cards, down=act.down, shown=True), hand)
            elif act.verb in (Verb.DRAW, Verb.TURN) and not _repeats(act, fresh):
                told += self._tell_new(act, hand, row.line)
            elif act.verb is Verb.FOLD:
                self._folded.add(row.name)
        self.cards.needs[at] = told

    def _note_where_a_street_may_start(self, row: Row) -> None:
        last = next(reversed(self._list.values()), None)
        if not row.cards:
            self._list = self._list if row.braced or row.trouble else {}
            return
        is_another_kind = not last or bool(row.acts) != bool(last.acts) or bool(row.hands) > bool(last.hands)
        comes_again = (not row.acts or row.braced) and row.name in self._list
        is_back_at_the_top = row.name == next((name for name in self._list if name not in self._folded), None)
        opens = not row.braced and any(act.verb in _OPENS for act in row.acts[:1])
        is_a_break = is_another_kind or comes_again or row.follows_prose
        self._is_heading_spent |= self._has_betting and (is_a_break or opens)
        if is_a_break:
            self._list, self._start_cost = {}, AT_A_BREAK
        elif is_back_at_the_top or opens:
            self._start_cost = min(self._start_cost, AT_AN_OPENER)
            self._list = {} if is_back_at_the_top else self._list
        elif row.name == next((name for name in self._forms if name not in self._folded), None):
            is_by_seat = row.braced or not row.acts
            self._start_cost = min(self._start_cost, AT_AN_OPENER if is_by_seat else AT_THE_FIRST_SEAT)
        self._list[row.name] = row

    def _tell_cards(self, at: int, row: Row, hand: Hand) -> list[Slot]:
        pattern, forms = self._pattern, self._forms[row.name]
        so_far = Split(cards_in(hand.downs), cards_in(hand.ups), forms[0] if forms else self._usual_form)
        known = self._known[row.name] if self._known else so_far
        is_final = bool(row.hands or row.shown or self._is_showdown)
        split = pattern.split(row, known, street=self._street, is_final=is_final)
        forms.append(split.form)
        is_revealed = (
            split.form is Form.DEALT and known.form is not Form.DEALT and len(forms) > 1 and not any(row.down)
        )
        shown = Shown(
            row,
            split,
            known,
            self._heading,
            is_final or is_revealed,
            self._start_cost,
            self._is_heading_spent,
        )
        # A player's one row may give the cards as they lay at the fold, among others' later ones.
        has_folded = row.name in self._folded or (
            self._rows[row.name] == 1 and row.acts[:1] == (Act(Verb.FOLD),)
        )
        if not has_folded and (street := own_street(shown, pattern)):
            self.shown[at], self._street, self._start_cost = shown, street, IN_MID_LIST
        if pattern.is_no_peek and not (hand.ups or hand.pile or split.ups):
            hand.pile = [Mention(row.line, card) for card in row.cards]
        downs = tell_all(hand.downs, split.downs, row.line, down=True)
        ups = tell_all(hand.ups, split.ups, row.line, in_order=split.form is not Form.SORTED)
        if pattern.is_rolled:
            lying = {True: iter(downs), False: iter(ups)}
            dealt = [next(lying[down]) for down in row.down] if split.form is Form.MARKED else downs + ups
            hand.order += [slot for slot in dealt if slot not in hand.order]
        return downs + ups

    def _tell_new(self, act: Act, hand: Hand, line: int) -> list[Slot]:
        """Records the cards that an action gives as just dealt or turned."""
        cards = act.cards or (UNKNOWN,) * (act.count or 1)
        told = []
        for card, is_bracketed in zip(cards, act.down or (False,) * len(cards), strict=True):
            if self._pattern.is_no_peek and is_bracketed:
                hand.pile.append(Mention(line, card))
                continue
            slot = Slot(down=is_bracketed or self._has_all_up_cards(hand))
            slot.tell(line, card)
            while slot.down and hand.ups and len(hand.downs) < self._pattern.hole:
                hand.downs.append(Slot(down=True))
            (hand.downs if slot.down else hand.ups).append(slot)
            told.append(slot)
        hand.order += told
        return told

    def _has_all_up_cards(self, hand: Hand) -> bool:
        pattern, ups = self._pattern, cards_in(hand.ups)
        if not (ups and pattern.has_streets) or pattern.is_rolled or pattern.earns(ups[-1]) is Face.UP:
            return False
        return pattern.hole + pattern.regular_ups(ups) >= pattern.last_up_street


def _match_the_pile(hand: Hand, pattern: Pattern) -> None:
    """Where a no-peek pile is given, each card turned from it is a second mention, and the rest lie down."""
    pile = list(hand.pile)
    earlier = [UNKNOWN, *(slot.likeliest() for slot in hand.ups)]
    for slot, before in zip(hand.ups, earlier, strict=False):
        same = [
            told
            for told in pile
            if told.card != UNKNOWN and any(agree(told.card, v) for v in slot.versions())
        ]
        for told in (same or ([] if pattern.earns(before) is Face.UP else pile))[:1]:
            pile.remove(told)
            # The pile was listed first, so it outweighs one later row.
            slot.mentions += [told, told] if told.card != UNKNOWN else []
    hand.downs += [Slot(True, told.card, [told]) for told in pile]


def _repeats(act: Act, fresh: Sequence[int]) -> bool:
    """Whether "takes the 5h" only repeats what the row's own list of cards has just added."""
    older = len(fresh) - len(act.cards)
    return bool(fresh) and older >= 0 and not differences(fresh[older:], act.cards)
