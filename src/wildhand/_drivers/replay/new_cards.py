"""Write-ups that give each street's new card alone, where "Al 9c" means "Al gets 9c"."""

from collections.abc import Sequence
from dataclasses import replace

from wildhand._core.cards import is_known
from wildhand._drivers.replay.faces import Pattern
from wildhand._formats.notation.statements import Act, Row, Statement, Verb


def with_new_cards_as_actions(statements: Sequence[Statement], pattern: Pattern) -> Sequence[Statement]:
    """One such row among growing boards is a slip, so most of the players must be written this way."""
    rows: dict[str, dict[int, Row]] = {}
    for at, row in enumerate(statements):
        if isinstance(row, Row) and row.cards and not (row.hands or row.shown):
            rows.setdefault(row.name, {})[at] = row
    growing = [name for name, own in rows.items() if _grows(list(own.values()), pattern)]
    jotted = [new for name, own in rows.items() if name not in growing and (new := _as_actions(own, pattern))]
    if len(jotted) <= max(len(growing), 1):
        return statements
    changed = {at: row for new in jotted for at, row in new.items()}
    return [changed.get(at, statement) for at, statement in enumerate(statements)]


def _grows(rows: Sequence[Row], pattern: Pattern) -> bool:
    """Whether a row, short of the whole hand, repeats the first row's cards and adds to them."""
    first = rows[0].cards
    longer = (row.cards for row in rows[1:] if len(row.cards) > len(first) and first[-1] in row.cards[:-1])
    return any(not pattern.has_streets or len(cards) < pattern.last_street for cards in longer)


def _as_actions(rows: dict[int, Row], pattern: Pattern) -> dict[int, Row]:
    """The player's later rows with their cards as actions, or nothing if they bring no new card."""
    changed: dict[int, Row] = {}
    before, *_ = rows.values()
    for at, row in list(rows.items())[1:]:
        if pattern.is_no_peek or pattern.regular_ups(row.cards) == 1:
            is_repeat = row.cards[-1] == before.cards[-1] and (is_known(row.cards[-1]) or bool(row.acts))
            gets = () if is_repeat else (Act(Verb.DRAW, cards=row.cards, down=row.down),)
            changed[at], before = replace(row, cards=(), down=(), acts=(*gets, *row.acts)), row
    is_jotted = any(act.verb is Verb.DRAW for row in changed.values() for act in row.acts[:1])
    return changed if is_jotted else {}
