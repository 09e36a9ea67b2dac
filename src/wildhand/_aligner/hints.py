"""What sentences say of a stud hand. They give its cards in any order, and only those that matter."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wildhand._aligner.matching import unmatched
from wildhand._core.cards import UNKNOWN, is_known
from wildhand._parts.rules import Rules
from wildhand._parts.steps import Board, Discard, Draw, Face, HitUntilFrozen, Pass, Reveal
from wildhand._records.record import DOUBTFUL, NEW, PROSE, SHOWN, WAGERS, Fact


class Hint(NamedTuple):
    card: int
    at: int  # The first fact to give it.
    is_up: bool  # Or likely so.
    is_sure: bool  # Whether the text says how it lies.
    is_listed: bool  # Among the player's other cards, which says nothing of when it came.


def is_told_loosely(facts: Sequence[Fact], rules: Rules) -> bool:
    """Whether it is stud, and not in rows that repeat each player's cards, which are held to more."""
    if (
        rules.up_cards_each < 2
        or rules.is_no_peek
        or rules.has(Board, Discard, Draw, HitUntilFrozen, Pass, Reveal)
    ):
        return False
    last = max(at for at, fact in enumerate(facts) if fact.kind in WAGERS and not fact.how & DOUBTFUL)
    cards = [fact for fact in facts[:last] if fact.kind == "cards"]
    rows = [
        (fact.who, card) for fact in cards if not fact.how & PROSE for card in fact.cards if is_known(card)
    ]
    is_the_deal = all(not fact.how & PROSE and len(fact.cards) == _first_down(rules) + 1 for fact in cards)
    return len(set(rows)) == len(rows) and not (
        cards and is_the_deal and len(cards) > 1 and last == len(facts) - 1
    )


def hints_of(own: Sequence[tuple[int, Fact]], rules: Rules, last_turn: int) -> list[Hint]:
    """`own` is the facts that show a player's cards, each with its place."""
    hints: list[Hint] = []
    for at, fact in own:
        # With no suits, a hole card may be of the same rank as an up card.
        is_hole = are_suitless_hole_cards(fact, rules.faces.count(Face.DOWN), is_late=at > last_turn)
        known = [hint.card for hint in hints if not (is_hole and hint.is_up)]
        strange = unmatched(fact.cards, known)[0]
        repeats = len(strange) < len(fact.cards) - fact.cards.count(UNKNOWN)
        is_again = fact.how & NEW and not fact.how & DOUBTFUL and at < last_turn
        if len(fact.cards) == 1 and fact.cards[0] != UNKNOWN and (is_again or not is_known(fact.cards[0])):
            strange, repeats = [0], False
        ups = list(_likely_up(fact, rules, is_first=not hints, repeats=repeats, is_late=at > last_turn))
        is_listed = len(fact.cards) > 1 + rules.cards_earned(fact.cards) and not fact.how & NEW
        is_listed &= bool(hints) or sum(ups) > 1 + rules.cards_earned(fact.cards)
        is_a_board = repeats and len(fact.cards) <= rules.up_cards_each and all(ups)
        hints += [
            Hint(fact.cards[n], at, ups[n], is_a_board or fact.faces[n] is not None, is_listed)
            for n in strange
        ]
        if fact.cards == (UNKNOWN,) and fact.how & NEW:
            hints.append(Hint(UNKNOWN, at, False, True, False))
    return hints


def without_talk(hints: list[Hint], facts: Sequence[Fact], rules: Rules, result_line: int) -> list[Hint]:
    """Where a hand has too many, a rank that is in doubt or that follows the result is only talk."""
    talk = [
        hint
        for hint in hints
        if hint.card != UNKNOWN
        and not is_known(hint.card)
        and facts[hint.at].how & PROSE
        and (facts[hint.at].how & DOUBTFUL or facts[hint.at].line > result_line)
    ]
    surplus = len(hints) - len(rules.faces) - rules.cards_earned([hint.card for hint in hints if hint.is_up])
    return [hint for hint in hints if surplus <= 0 or hint not in talk[-surplus:]]


def are_suitless_hole_cards(fact: Fact, downs: int, *, is_late: bool) -> bool:
    has_no_suits = all(card != UNKNOWN and not is_known(card) for card in fact.cards)
    is_all = is_late and len(fact.cards) == downs and Face.UP not in fact.faces
    return has_no_suits and (is_all or {*fact.faces} == {Face.DOWN})


def _first_down(rules: Rules) -> int:
    return next((at for at, face in enumerate(rules.faces) if face is not Face.DOWN), 0)


def _likely_up(fact: Fact, rules: Rules, *, is_first: bool, repeats: bool, is_late: bool) -> Iterator[bool]:
    size, first, downs = len(fact.cards), _first_down(rules), rules.faces.count(Face.DOWN)
    earned = rules.cards_earned(fact.cards[first:])
    is_hole = not repeats and bool(fact.how & SHOWN or is_late) and size <= (downs or size)
    is_hole |= (
        not repeats
        and not fact.how & NEW
        and size == (first if is_first else downs) > 1 + rules.cards_earned(fact.cards) * (not is_first)
    )
    for at, (card, face) in enumerate(zip(fact.cards, fact.faces, strict=True)):
        if face or card == UNKNOWN:
            yield face is Face.UP
        elif size >= len(rules.faces) or (is_first and first < size <= first + 1 + earned):
            yield first <= at < size - (downs - first) * (size >= len(rules.faces))
        else:
            yield UNKNOWN in fact.cards or not is_hole or Face.UP in fact.faces
