"""Small sums with no sign. "Al Ks 2" reads as two cards, unless the rows around it answer a bet of 2."""

from collections.abc import Sequence
from dataclasses import replace

from wildhand._core.cards import RANK_ONLY, RANKS, UNKNOWN, is_known
from wildhand._formats.notation.statements import Act, Line, Row, Verb

_ANSWERS = (Verb.CALL, Verb.RAISE, Verb.FOLD)
_SUMS = {RANK_ONLY + rank: 100 * (rank + 2) for rank in range(RANKS.index("J"))}


def with_bare_sums(lines: Sequence[Line]) -> list[Line]:
    read = list(lines)
    # Where cards have no suits, a number is a card.
    if not any(isinstance(row, Row) and any(map(is_known, row.cards)) for row in lines):
        return read
    for at, row in enumerate(lines):
        if isinstance(row, Row) and (amount := _possible_sum(row)):
            before, after = (next(iter(read[near : near + 1]), None) for near in (at - 1, at + 1))
            is_answered = isinstance(after, Row) and any(act.verb in _ANSWERS for act in after.acts[:1])
            if len(row.cards) == 1 or is_answered or amount in (_sum_in(before), _sum_in(after)):
                read[at] = replace(
                    row, cards=row.cards[:-1], down=row.down[:-1], acts=(Act(Verb.PUT, amount),)
                )
    return read


def _possible_sum(row: Row) -> int | None:
    is_suited = all(is_known(card) or card == UNKNOWN for card in row.cards[:-1])
    is_possible = row.cards and is_suited and not (row.acts or row.hands or row.down[-1] or row.trouble)
    return _SUMS.get(row.cards[-1]) if is_possible else None


def _sum_in(line: Line | None) -> int | None:
    if not isinstance(line, Row):
        return None
    return line.acts[0].amount if line.acts else _possible_sum(line)
