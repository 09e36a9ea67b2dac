"""Hands with up cards, whose rows grow street by street.

The rows are read twice. The first reading shows what each player's cards most likely are. Against that, a
row with the wrong number of cards stands out, and is left out of the second.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from wildhand._core.cards import UNKNOWN, card_text, is_known
from wildhand._drivers.replay.faces import Form, Pattern, Split
from wildhand._drivers.replay.hands import Cards, Hand
from wildhand._drivers.replay.report import Report
from wildhand._drivers.replay.slots import Mention, Slot, cards_in, differences, tell_all
from wildhand._drivers.replay.streets import Shown, fitting_streets, own_street, streets_of, true_ups
from wildhand._formats.notation.statements import Act, Board, Heading, Row, Statement, Verb
from wildhand._rules.rules import Rules
from wildhand._rules.steps import Face
from wildhand._rules.triggers import ExtraCard

_OPENS = (Verb.CHECK, Verb.BET, Verb.PUT)


def gather_open(statements: Sequence[Statement], names: Sequence[str], rules: Rules, report: Report) -> Cards:
    pattern = Pattern(rules)
    statements = _with_new_cards_as_actions(statements, pattern)
    draft = _Reading(statements, names, pattern)
    known = {hand.name: draft.known(hand) for hand in draft.cards.hands}
    shown = _Reading(statements, names, pattern, known).shown if pattern.has_streets else {}
    counted = {at: row for at, row in shown.items() if own_street(row, pattern)}
    has_common_cards = any(isinstance(statement, Board) for statement in statements)
    fitting = [fitting_streets(row, pattern, has_common_cards=has_common_cards) for row in counted.values()]
    streets = dict(zip(counted, streets_of(list(counted.values()), fitting, pattern), strict=True))
    miscounted = {at for at, fits in zip(counted, fitting, strict=True) if streets[at] not in fits}
    # The deck may be too short for an extra card, or the hand may end before it.
    is_always_dealt = (
        len(rules.triggers) == len(rules.parts(ExtraCard))
        and len(names) < len(rules.deck) // len(rules.faces or [1]) + 1
    )
    miscounted |= {
        at for at in counted if _lacks_its_extra_card(statements, at, counted[at], pattern, is_always_dealt)
    }
    cards = _Reading(statements, names, pattern, known, miscounted).cards
    for at in sorted(miscounted):
        hand = cards.hands[names.index(counted[at].row.name)]
        _report_miscount(counted[at], streets[at], hand, pattern, report)
        cards.needs[at] = _salvage(counted[at], streets[at], hand, pattern)
    cards.early_headings = set(_early_headings(statements, streets, pattern))
    return cards


class _Reading:
    """One reading of the rows: against the cards that are `known`, or else against the rows before."""

    def __init__(
        self,
        statements: Sequence[Statement],
        names: Sequence[str],
        pattern: Pattern,
        known: Mapping[str, Split] | None = None,
        left_out: frozenset[int] | set[int] = frozenset(),
    ) -> None:
        self.cards = Cards([Hand(name) for name in names])
        self.shown: dict[int, Shown] = {}
        self._pattern, self._known = pattern, known
        self._habits: dict[str, Form] = {}
        self._folded: set[str] = set()
        self._heading: int | None = None
        self._is_showdown = False
        self._street = pattern.first_street
        self._run: list[Row] = []  # The rows of cards since the last place where a street could start.
        for at, statement in enumerate(statements):
            if isinstance(statement, Row):
                hand = self.cards.hands[names.index(statement.name)]
                self._tell(at, statement, hand, has_cards=not (at in left_out or statement.trouble))
            else:
                self._pass(statement)

    def known(self, hand: Hand) -> Split:
        downs, ups = ([slot.likeliest() for slot in slots] for slots in (hand.downs, hand.ups))
        return Split(downs, ups, self._habits.get(hand.name, Form.UP))

    def _pass(self, statement: Statement) -> None:
        self._run = []
        if isinstance(statement, Heading):
            self._heading = self._pattern.heading_street(statement) or self._heading
            self._street = self._heading or self._street
            self._is_showdown = statement.kind == "showdown"

    def _tell(self, at: int, row: Row, hand: Hand, *, has_cards: bool) -> None:
        before = len(hand.ups)
        told = self._tell_cards(at, row, hand) if row.cards and has_cards else []
        fresh = cards_in(hand.ups[before:])
        if row.acts and not row.cards and not row.braced:
            self._run = []
        for act in row.acts:
            if act.verb is Verb.TURN and not self._pattern.is_no_peek:
                told += self._tell_cards(at, replace(row, cards=act.cards, down=act.down, shown=True), hand)
            elif act.verb in (Verb.DRAW, Verb.TURN) and not _is_among(act.cards, fresh):
                faces = act.down or (False,) * len(act.cards or [UNKNOWN])
                news = zip(act.cards or (UNKNOWN,) * len(faces), faces, strict=True)
                told += [
                    slot for card, down in news for slot in self._tell_new(hand, card, row.line, down=down)
                ]
            elif act.verb is Verb.FOLD:
                self._folded.add(row.name)
        self.cards.needs[at] = told

    def _tell_cards(self, at: int, row: Row, hand: Hand) -> list[Slot]:
        pattern = self._pattern
        known = (
            self._known[row.name]
            if self._known
            else Split(cards_in(hand.downs), cards_in(hand.ups), self._habits.get(row.name, Form.UP))
        )
        is_final = bool(row.hands or row.shown or self._is_showdown)
        split = pattern.split(row, known, street=self._street, is_final=is_final)
        if pattern.is_no_peek and not (hand.ups or hand.pile or split.ups):
            hand.pile = list(row.cards)
        is_final |= (
            self._habits.setdefault(row.name, split.form) is not split.form and split.form is Form.DEALT
        )
        shown = Shown(row, split, known, self._heading, is_final, self._may_start_a_street(row))
        if row.name not in self._folded:
            self.shown[at] = shown
            self._street = own_street(shown, pattern) or self._street
        downs = tell_all(hand.downs, split.downs, row.line, down=True)
        ups = tell_all(hand.ups, split.ups, row.line, in_order=split.form is not Form.SORTED)
        if pattern.is_rolled:
            lying = {True: iter(downs), False: iter(ups)}
            in_order = (
                [next(lying[down]) for down in row.down] if split.form is Form.MARKED else [*downs, *ups]
            )
            hand.order += [slot for slot in in_order if slot not in hand.order]
        return [*downs, *ups]

    def _may_start_a_street(self, row: Row) -> bool:
        last = self._run[-1] if self._run else None
        is_apart = (
            last is None
            or row.follows_prose
            or bool(row.acts) != bool(last.acts)
            or bool(row.hands) > bool(last.hands)
        )
        comes_again = (not row.acts or row.braced) and any(row.name == other.name for other in self._run)
        if is_apart or comes_again:
            self._run = []
        self._run = [*self._run[-len(self.cards.hands) :], row]
        return is_apart or comes_again or (not row.braced and any(act.verb in _OPENS for act in row.acts[:1]))

    def _tell_new(self, hand: Hand, card: int, line: int, *, down: bool) -> list[Slot]:
        """Records a card that a row gives as just dealt."""
        pattern, ups = self._pattern, cards_in(hand.ups)
        if pattern.is_no_peek and down:
            hand.pile.append(card)
            return []
        if pattern.has_streets and not pattern.is_rolled and ups:
            is_owed = pattern.earns(ups[-1]) is Face.UP
            down |= not is_owed and pattern.hole + pattern.regular_ups(ups) >= pattern.last_up_street
            hand.downs += [Slot(down=True) for _ in range(down * (pattern.hole - len(hand.downs)))]
        slot = Slot(down)
        slot.tell(line, card)
        (hand.downs if down else hand.ups).append(slot)
        hand.order.append(slot)
        return [slot]


def _is_among(cards: Sequence[int], fresh: Sequence[int]) -> bool:
    """Whether "takes the 5h" only repeats what the row's own list of cards has just added."""
    return (
        bool(fresh) and len(cards) <= len(fresh) and not differences(fresh[len(fresh) - len(cards) :], cards)
    )


def _with_new_cards_as_actions(statements: Sequence[Statement], pattern: Pattern) -> Sequence[Statement]:
    """Where a writer gives each street's new card alone, "Al 9c" means "Al gets 9c"."""
    last: dict[str, Row] = {}
    news: dict[str, dict[int, Row]] = {}
    growing: set[str] = set()
    for at, row in enumerate(statements):
        if not isinstance(row, Row) or not row.cards or row.hands or row.shown or row.trouble:
            continue
        before, last[row.name] = last.get(row.name), row
        is_one = pattern.is_no_peek or pattern.regular_ups(row.cards) == 1
        shares = before and any(
            card in before.cards for card in row.cards[: None if is_known(row.cards[0]) else 1]
        )
        if before and is_one and not (shares and (is_known(row.cards[0]) or len(row.cards) > 1 or row.acts)):
            news.setdefault(row.name, {})[at] = replace(
                row, cards=(), down=(), acts=(Act(Verb.DRAW, cards=row.cards, down=row.down), *row.acts)
            )
        elif before and is_one and len(row.cards) == 1:
            news.setdefault(row.name, {})[-at] = row
        elif before and len(before.cards) < len(row.cards) < (
            pattern.last_street if pattern.has_streets else len(statements)
        ):
            growing.add(row.name)
    jotters = [rows for name, rows in news.items() if name not in growing and any(at > 0 for at in rows)]
    if len(jotters) <= max(len(growing), 1):
        return statements
    changed = {
        abs(at): row if at > 0 else replace(row, cards=(), down=())
        for rows in jotters
        for at, row in rows.items()
    }
    return [changed.get(at, statement) for at, statement in enumerate(statements)]


def _lacks_its_extra_card(
    statements: Sequence[Statement], at: int, shown: Shown, pattern: Pattern, is_always_dealt: bool
) -> bool:
    ups = true_ups(shown)
    follows = any(isinstance(row, Row) and row.name == shown.row.name for row in statements[at + 1 : at + 2])
    is_given = follows or any(act.verb is Verb.DRAW for act in shown.row.acts)
    is_due = is_always_dealt or len(shown.known.ups) > len(ups)
    return bool(ups) and pattern.earns(ups[-1]) is Face.UP and is_due and not is_given


def _report_miscount(shown: Shown, street: int, hand: Hand, pattern: Pattern, report: Report) -> None:
    row, ups = shown.row, true_ups(shown)
    surplus = (own_street(shown, pattern) or 0) - street
    if ups and pattern.earns(ups[-1]) is Face.UP and surplus <= 0:
        fault = f"but the {card_text(ups[-1])} earns another"
    else:
        fault = f"too {'many' if surplus > 0 or not surplus and len(ups) > street - pattern.hole else 'few'} for this street"
    count = f"{len(row.cards)} card{'s' * (len(row.cards) > 1)}"
    report.add(
        row.line, "wrong-card-count", f"{hand.name} has {count} here, {fault}", once=("count", hand.name)
    )


def _salvage(shown: Shown, street: int, hand: Hand, pattern: Pattern) -> list[Slot]:
    """Takes from a miscounted row the up cards that no other row gives. Returns those out by its street."""
    line, held = shown.row.line, {slot.card: slot for slot in (*hand.ups, *hand.downs)}
    most = min(street, pattern.last_up_street) - pattern.hole
    hand.is_muddled |= shown.is_final
    for card in shown.split.ups:
        if is_known(card) and card in held:
            held[card].mentions = sorted([*held[card].mentions, Mention(line, card)])
        elif card not in held and not shown.is_final and pattern.regular_ups(cards_in(hand.ups)) < most:
            hand.is_muddled = True
            hand.ups.append(Slot(card=card, mentions=[Mention(line, card)]))
            hand.order.append(hand.ups[-1])
    if pattern.is_rolled:
        return hand.order[:street]
    ups = cards_in(hand.ups)
    return [slot for at, slot in enumerate(hand.ups, 1) if pattern.regular_ups(ups[:at]) <= most]


def _early_headings(
    statements: Sequence[Statement], streets: Mapping[int, int], pattern: Pattern
) -> Iterator[int]:
    """The headings that name a later street than the cards under them show."""
    below = pattern.last_street
    for at in reversed(range(len(statements))):
        statement, below = statements[at], streets.get(at, below)
        named = pattern.heading_street(statement) if isinstance(statement, Heading) else None
        if named and below < min(named, pattern.last_up_street):
            yield at
