"""A passage's facts."""

import re
from collections.abc import Sequence

from wildhand._drivers.replay.narrators import narrator_of, without_onlookers
from wildhand._drivers.replay.passages import Passage
from wildhand._drivers.replay.spares import with_spares
from wildhand._drivers.replay.timing import in_the_order_of_play
from wildhand._parts.rules import Rules
from wildhand._parts.steps import Face, NewStreet
from wildhand._records.exact import read_named_trump, read_row, street_key
from wildhand._records.grammar.cursor import Context
from wildhand._records.grammar.reader import Reader
from wildhand._records.layout import Line
from wildhand._records.record import (
    BOARD,
    DOUBTFUL,
    ONE,
    Fact,
)
from wildhand._records.roster import NARRATOR

_NUMBERED = re.compile(r"(?:Round|Trick) [0-9]+|Showdown")
_DRAWN = [(True, 0, 1), (True, 1, 3), (True, 2, 1)]
_CROSS = (0, 4, 1, 3, 2)  # Top, bottom, left, right and center, among the cards as they are read.


def exact_facts(lines: Sequence[Line], rules: Rules) -> list[Fact] | None:
    """The facts of lines that are all just as wildhand writes them."""
    streets, facts, is_showdown = {step.name for step in rules.parts(NewStreet)}, [], False
    for number, text, *_ in lines:
        if text in streets or _NUMBERED.fullmatch(text):
            facts.append(Fact("street", number, word=street_key(text)))
            is_showdown = text == "Showdown"
        elif (row := read_row(text) or read_named_trump(text)) and (is_showdown or row[-1].kind != "hand"):
            facts += [Fact(f[0], number, f[2], f[3], f[4], f[5], f[6], f[7], number, text) for f in row]
        else:
            return None
    return facts


def told_facts(passage: Passage, rules: Rules) -> tuple[list[Fact], str]:
    """The facts of any text, and the name of whoever tells it, if they play."""
    seats, stakes = passage.seats, rules.stakes
    reader = Reader(
        Context(rules, {**seats.unfilled, **seats.positions}, stakes.blinds[-1] if stakes.blinds else 0)
    )
    streets = {step.name for step in rules.parts(NewStreet)}
    headers = {header.line for header in passage.headers.values()}
    for sentence, items in passage.sentences:
        if sentence.text in streets and sentence.is_alone:
            reader.facts.append(Fact("street", sentence.line, word=street_key(sentence.text)))
        elif sentence.line not in headers or sentence.mentions[0].column > 1:
            reader.read(sentence, items)
    remarks = [Fact("comment", line.number, word=line.remark) for line in passage.lines if line.remark]
    facts = without_onlookers(reader.facts)
    if remarks:
        who = {fact.line: fact.who for fact in facts}
        facts = sorted(
            [*facts, *(f._replace(who=who.get(f.line)) for f in remarks)], key=lambda fact: fact.line
        )
    if rules.burn and (won := next((at for at, f in enumerate(facts) if f.kind == "win" and at), None)):
        facts[won:] = [f._replace(kind="burn") if _is_a_burn(f) else f for f in facts[won:]]
    facts = _with_any_cross(facts) if rules.board_size == len(_CROSS) else facts
    narrator = narrator_of(passage, facts)
    facts = [
        f._replace(who=narrator) if f.who == NARRATOR else f for f in facts if narrator or f.who != NARRATOR
    ]
    facts = in_the_order_of_play(facts, passage.start)
    return with_spares(facts, passage) if passage.spares else facts, narrator


def _with_any_cross(facts: list[Fact]) -> list[Fact]:
    """Three lines of one, three and one common cards draw a cross."""
    for at in range(len(facts) - 2):
        rows = facts[at : at + 3]
        if [(f.who in (BOARD, ONE), f.line - rows[0].line, len(f.cards)) for f in rows] == _DRAWN:
            cards = [card for row in rows for card in row.cards]
            turned = tuple(cards[place] for place in _CROSS)
            whole = rows[0]._replace(who=BOARD, cards=turned, faces=(Face.UP,) * len(turned), word="", how=0)
            return [*facts[:at], whole, *facts[at + 3 :]]
    return facts


def _is_a_burn(fact: Fact) -> bool:
    return fact.kind in ("pay", "put") and not fact.how & DOUBTFUL
