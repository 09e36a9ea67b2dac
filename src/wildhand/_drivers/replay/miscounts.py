"""Rows of a stud hand that have too many or too few cards."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from wildhand._core.cards import card_text, is_known
from wildhand._drivers.replay.faces import Form, Pattern
from wildhand._drivers.replay.hands import Hand
from wildhand._drivers.replay.report import Report
from wildhand._drivers.replay.slots import Mention, Slot, agree, cards_in
from wildhand._drivers.replay.streets import Shown, fitting_streets, own_street, streets_of, true_ups
from wildhand._formats.notation.statements import Board, Heading, Row, Statement, Verb
from wildhand._parts.rules import Rules
from wildhand._parts.steps import Face
from wildhand._parts.triggers import ExtraCard


def place_rows(
    statements: Sequence[Statement], shown: Mapping[int, Shown], pattern: Pattern, rules: Rules, players: int
) -> tuple[dict[int, int], dict[int, None]]:
    """The street of each row by its index, and the indexes of those that are miscounted, in order."""
    has_common_cards = any(isinstance(statement, Board) for statement in statements)
    fitting = {
        at: fitting_streets(row, pattern, has_common_cards=has_common_cards) for at, row in shown.items()
    }
    last_cards = [
        (row.row.name, row.split.downs[-1]) for row in shown.values() if row.is_final and row.split.downs
    ]
    rows_of = Counter(row.row.name for row in shown.values())
    for at, row in shown.items():
        # After bracketed hole cards, a bare card too many is the last one only if the showdown agrees.
        if row.split.form is Form.DEALT and row.row.down[0] and not row.row.down[-1] and not row.row.hands:
            told = [card for name, card in last_cards if name == row.row.name]
            agrees = (
                any(agree(card, row.row.cards[-1]) for card in told)
                if told
                else row.heading == pattern.last_street or rows_of[row.row.name] == 1
            )
            fitting[at] = fitting[at] if agrees else set()
    streets = dict(zip(shown, streets_of(list(shown.values()), list(fitting.values()), pattern), strict=True))
    # An extra card may never come if the deck is short, or if a fee or a call-off comes first.
    always_comes = rules.parts(ExtraCard) == list(rules.triggers) and players * pattern.last_street < len(
        rules.deck
    )

    def lacks_its_extra_card(at: int) -> bool:
        row, ups = shown[at].row, true_ups(shown[at])
        follows = any(
            isinstance(other, Row) and other.name == row.name for other in statements[at + 1 : at + 2]
        )
        is_given = follows or any(act.verb is Verb.DRAW for act in row.acts)
        return (
            _earns_one_more(ups, pattern)
            and not is_given
            and (always_comes or len(shown[at].known.ups) > len(ups))
        )

    return streets, dict.fromkeys(
        at for at in shown if streets[at] not in fitting[at] or lacks_its_extra_card(at)
    )


def report_miscount(shown: Shown, street: int, pattern: Pattern, report: Report) -> None:
    row, ups = shown.row, true_ups(shown)
    surplus = (own_street(shown, pattern) or 0) - street or pattern.hole + pattern.regular_ups(ups) - street
    fault = f"which is too {'many' if surplus > 0 else 'few'} for this street"
    if _earns_one_more(ups, pattern) and surplus <= 0:
        fault = f"but the {card_text(ups[-1])} earns another"
    message = f"this row gives {row.name} {len(row.cards)} card{'s' * (len(row.cards) > 1)}, {fault}"
    report.add(row.line, "wrong-card-count", message, once=("count", row.name))


def salvage(shown: Shown, street: int, hand: Hand, pattern: Pattern) -> list[Slot]:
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


def early_headings(
    statements: Sequence[Statement], streets: Mapping[int, int], pattern: Pattern
) -> Iterator[int]:
    """The headings that name a later street than the cards under them show."""
    below = pattern.last_street
    for at in reversed(range(len(statements))):
        statement, below = statements[at], streets.get(at, below)
        named = pattern.heading_street(statement) if isinstance(statement, Heading) else None
        if named and below < min(named, pattern.last_up_street):
            yield at


def _earns_one_more(ups: Sequence[int], pattern: Pattern) -> bool:
    return bool(ups) and pattern.earns(ups[-1]) is Face.UP
