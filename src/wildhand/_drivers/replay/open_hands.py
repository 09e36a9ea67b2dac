"""Hands with up cards, whose rows grow street by street."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from wildhand._core.cards import UNKNOWN, card_text, is_known
from wildhand._drivers.replay.faces import Pattern, Split
from wildhand._drivers.replay.hands import Cards, Hand
from wildhand._drivers.replay.report import Report
from wildhand._drivers.replay.slots import Slot, clashes, tell_all
from wildhand._formats.notation.statements import Heading, Row, Statement, Verb
from wildhand._rules.steps import Face


class Shown(NamedTuple):
    at: int
    row: Row
    split: Split
    heading: int | None  # The street of the heading that it stands under.
    is_final: bool
    has_folded: bool


def gather(statements: Sequence[Statement], names: Sequence[str], pattern: Pattern, report: Report) -> Cards:
    """Reads the rows once to see which have the wrong number of cards, and again without those."""
    first = _Gatherer(statements, names, pattern, {})
    if first.only_new_cards():
        first = _Gatherer(statements, names, pattern, {}, only_new=True)
    off = {shown.at: street for shown, street in _off_their_street(first.shown, pattern)}
    final = _Gatherer(statements, names, pattern, off, only_new=first.only_new) if off else first
    hands = {hand.name: hand for hand in final.cards.hands}
    for shown in first.shown:
        if shown.at in off:
            hand = hands[shown.row.name]
            _report_count(shown, off[shown.at], hand, report)
            _fill_gaps(shown, off[shown.at], hand, pattern)
    final.cards.early_headings = set(_early_headings(statements, final.shown, pattern))
    _check_extra_cards(final.shown, hands, pattern, report, statements)
    return final.cards


class _Gatherer:
    def __init__(
        self,
        statements: Sequence[Statement],
        names: Sequence[str],
        pattern: Pattern,
        left_out: Mapping[int, int],
        *,
        only_new: bool = False,
    ) -> None:
        self.cards, self.only_new, self._pattern = Cards([Hand(name) for name in names]), only_new, pattern
        self.shown: list[Shown] = []
        self._hands = {hand.name: hand for hand in self.cards.hands}
        self._habits: dict[str, str] = {}
        self._folded: set[str] = set()
        self._heading: int | None = None
        self._at_the_end = False
        self._unmatched = 0
        for index, statement in enumerate(statements):
            if isinstance(statement, Heading):
                self._heading = heading_street(statement, pattern) or (
                    None if statement.kind == "showdown" else self._heading
                )
                self._at_the_end |= statement.kind == "showdown"
            elif isinstance(statement, Row):
                self._tell(
                    index,
                    replace(statement, cards=(), down=())
                    if index in left_out or statement.trouble
                    else statement,
                )

    def only_new_cards(self) -> bool:
        """Whether the writer gives each street's new card alone, and never a growing board."""
        growing = (self._pattern.regular_ups(s.split.ups) > 1 for s in self.shown if not s.is_final)
        return self._unmatched > 1 and not any(growing)

    def _tell(self, index: int, row: Row) -> None:
        hand = self._hands[row.name]
        before = len(hand.ups)
        told = self._tell_row(index, row, hand) if row.cards else []
        fresh = hand.ups[before:]
        for act in row.acts:
            if act.verb is Verb.TURN and not self._pattern.is_no_peek:
                shown = replace(row, cards=act.cards, down=act.down, shown=True)
                told += self._tell_row(index, shown, hand)
            elif act.verb in (Verb.DRAW, Verb.TURN):
                told += self._tell_new(act.cards or (UNKNOWN,) * (not fresh), act.down, row.line, hand, fresh)
            elif act.verb is Verb.FOLD:
                self._folded.add(row.name)
        self.cards.needs[index] = told

    def _tell_row(self, index: int, row: Row, hand: Hand) -> list[Slot]:
        pattern, habit = self._pattern, self._habits.get(row.name)
        near = self._heading or next((s.split.street for s in self.shown[-1:]), None)
        split = pattern.split(row, hand, habit=habit, street=near, at_the_end=self._at_the_end)
        if pattern.is_no_peek and not (hand.ups or hand.pile or split.ups):
            hand.pile = row.cards
        if self._is_only_new(split, hand):
            return self._tell_new(split.ups, (), row.line, hand, [])
        changed_form = habit not in (None, "dealt") and split.form == "dealt"
        is_final = bool(row.hands or row.shown or self._at_the_end or changed_form)
        self._habits.setdefault(row.name, split.form)
        self.shown.append(Shown(index, row, split, self._heading, is_final, row.name in self._folded))
        if (
            self.only_new
            and not is_final
            and len(split.ups) < len(hand.ups)
            and (latest := hand.ups[-len(split.ups) :])
            and not clashes(latest, split.ups)
        ):
            return tell_all(latest, split.ups, row.line, down=False)
        downs = tell_all(hand.downs, split.downs, row.line, down=True)
        ups = tell_all(hand.ups, split.ups, row.line, down=False)
        if pattern.is_rolled:
            faces = row.down if split.form == "marked" else (*(True for _ in downs), *(False for _ in ups))
            by_face = {True: iter(downs), False: iter(ups)}
            hand.order += [slot for down in faces if (slot := next(by_face[down])) not in hand.order]
        return [*downs, *ups]

    def _is_only_new(self, split: Split, hand: Hand) -> bool:
        pattern = self._pattern
        if split.form != "up" or not hand.ups or not split.ups:
            return False
        held = [slot for slot in hand.ups if slot.card != UNKNOWN]
        latest = held[-len(split.ups) :]
        is_next_street = self._heading == pattern.street_of(hand) + 1
        if any(slot.card in split.ups for slot in held if is_known(slot.card)) or not held:
            return False
        if pattern.is_no_peek:
            return len(split.ups) <= len(held) and bool(clashes(held, split.ups))
        if pattern.regular_ups(split.ups) != 1 or not (
            is_next_street or (clashes(held[:1], split.ups[:1]) and clashes(latest, split.ups))
        ):
            return False
        self._unmatched += 1
        return self.only_new or is_next_street or pattern.is_endless

    def _tell_new(
        self, cards: Sequence[int], faces: Sequence[bool], line: int, hand: Hand, fresh: list[Slot]
    ) -> list[Slot]:
        """Records cards that a row gives as just dealt, unless its list of cards has shown them already."""
        if fresh and len(cards) <= len(fresh) and not clashes(fresh[-len(cards) :], cards):
            return []
        told, pattern = [], self._pattern
        for at, card in enumerate(cards):
            owed = bool(hand.ups) and pattern.earns(hand.ups[-1].card) is Face.UP
            is_last = (
                not (pattern.is_endless or pattern.is_rolled or owed)
                and pattern.street_of(hand) >= pattern.last_up_street
            )
            down = not pattern.is_no_peek and (is_last or (at < len(faces) and faces[at]))
            if down and hand.ups:
                hand.downs += [Slot(down=True) for _ in range(pattern.hole - len(hand.downs))]
            told.append(Slot(down))
            told[-1].tell(line, card)
            (hand.downs if down else hand.ups).append(told[-1])
        hand.order += told
        return told


def heading_street(heading: Heading, pattern: Pattern) -> int | None:
    if pattern.is_endless:
        return None
    numbered = {"street": heading.number, "river": pattern.last_street, "first": pattern.first_street}
    return numbered.get(heading.kind)


def _off_their_street(rows: Sequence[Shown], pattern: Pattern) -> Iterator[tuple[Shown, int]]:
    """The rows whose number of cards is not that of the rows around them, each with the street meant."""
    counted = [shown for shown in rows if shown.split.street and not shown.has_folded]
    reached = 0
    groups = list(_groups(counted))
    for at, group in enumerate(groups):
        levels = [_level(shown, pattern) for shown in group]
        following = _level(groups[at + 1][0], pattern) if at + 1 < len(groups) else None
        meant = _street_meant(group, levels, reached, following, pattern)
        for shown, level in zip(group, levels, strict=True):
            if level != (
                meant if shown.is_final or level > pattern.last_street else min(meant, pattern.last_up_street)
            ):
                yield shown, meant
        reached = max(reached, min(meant, pattern.last_up_street))


def _level(shown: Shown, pattern: Pattern) -> int:
    """The row's street. A last down card may be left out of any row but one that shows the whole hand."""
    street = shown.split.street or 0
    if shown.split.form == "up" and not pattern.is_rolled:
        return street + (pattern.last_street if street > pattern.last_up_street else 0)
    return street if shown.is_final or street > pattern.last_street else min(street, pattern.last_up_street)


def _groups(rows: Sequence[Shown]) -> Iterator[list[Shown]]:
    """Lists of the players' cards. A row with an action stands alone, since a street may end at any."""
    group: list[Shown] = []
    for shown in rows:
        last = group[-1] if group else shown
        is_apart = (
            shown.row.acts
            or last.row.acts
            or shown.at != last.at + 1
            or shown.is_final != last.is_final
        )
        if group and (is_apart or any(shown.row.name == other.row.name for other in group)):
            yield group
            group = []
        group.append(shown)
    if group:
        yield group


def _street_meant(
    group: Sequence[Shown], levels: Sequence[int], reached: int, following: int | None, pattern: Pattern
) -> int:
    first = group[0]
    top = pattern.last_street if first.is_final else pattern.last_up_street
    heading = min(first.heading or 0, top)
    if first.is_final and any(shown.row.hands for shown in group) and first.split.form != "up":
        # A hand is named when all its cards are out, unless everyone else has folded.
        return (
            top
            if max(levels) >= top or (len(group) > 1 and reached == pattern.last_up_street)
            else max(reached, min(levels))
        )
    if len(group) > 1:
        votes = Counter(level for level in levels if level <= top)
        usual = max(reached + 1, pattern.first_street)
        return max(
            votes,
            key=lambda level: (votes[level], level == heading, level == following, level == usual, level),
            default=top,
        )
    level = levels[0]
    if level > top or level < reached:
        return (
            min(
                top,
                max(
                    reached,
                    following if following is not None and following == heading else 0,
                    pattern.first_street,
                ),
            )
            if level < reached or following is None
            else min(top, max(reached, following))
        )
    if following is not None and reached <= following < level and not first.is_final:
        return following if following > reached or heading != level else level
    is_short = following is not None and level < heading == following
    return (
        heading
        if is_short
        or (
            following is not None
            and reached == heading < level
            and first.row.acts
            and first.row.acts[0].verb is Verb.CALL
        )
        else level
    )


def _report_count(shown: Shown, street: int, hand: Hand, report: Report) -> None:
    count = len(shown.row.cards)
    have = shown.split.street or 0
    expected = count + (street if shown.is_final or shown.split.form != "up" else street) - have
    hand.is_muddled |= shown.is_final
    if expected == count:
        expected -= 1
    report.add(
        shown.row.line,
        "wrong-card-count",
        f"{hand.name} has {count} cards here, but should have {expected} at this point",
        once=("count", hand.name),
    )


def _fill_gaps(shown: Shown, street: int, hand: Hand, pattern: Pattern) -> None:
    """Takes from a miscounted row the up cards that no other row gives."""
    if shown.is_final:
        return
    held = {slot.card for slot in (*hand.ups, *hand.downs)}
    for card in shown.split.ups:
        if card not in held and pattern.street_of(hand) < min(street, pattern.last_up_street):
            hand.is_muddled = True
            hand.ups.append(Slot())
            hand.ups[-1].tell(shown.row.line, card)
            hand.order.append(hand.ups[-1])


def _early_headings(
    statements: Sequence[Statement], rows: Sequence[Shown], pattern: Pattern
) -> Iterator[int]:
    """The headings that name a later street than the cards under them show."""
    levels = {
        shown.at: _level(shown, pattern) for shown in rows if shown.split.street and not shown.has_folded
    }
    below: int | None = None
    for index, statement in reversed(list(enumerate(statements))):
        below = levels.get(index, below)
        street = heading_street(statement, pattern) if isinstance(statement, Heading) else None
        if street and below is not None and below < min(street, pattern.last_up_street):
            yield index


def _check_extra_cards(
    rows: Sequence[Shown],
    hands: Mapping[str, Hand],
    pattern: Pattern,
    report: Report,
    statements: Sequence[Statement],
) -> None:
    """Finds rows that end on a card which earns another, though the player's later rows go on."""
    for shown in rows:
        ups, hand = shown.split.ups, hands[shown.row.name]
        owed = ups and shown.split.street and pattern.earns(ups[-1]) is Face.UP and len(hand.ups) > len(ups)
        given_next = any(
            isinstance(s, Row) and s.name == hand.name for s in statements[shown.at + 1 : shown.at + 2]
        )
        if owed and not given_next and hand.ups[len(ups)].first_line != shown.row.line:
            message = f"{hand.name}'s {card_text(ups[-1])} earns another card, which this row lacks"
            report.add(shown.row.line, "wrong-card-count", message, once=("count", hand.name))
