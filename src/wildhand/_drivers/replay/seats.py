"""Who sits where, who deals, and what each player brings to a deal."""

from collections.abc import Sequence
from typing import NamedTuple

from wildhand._core.limits import MAX_PLAYERS
from wildhand._core.text import quoted
from wildhand._drivers.replay.report import finding
from wildhand._drivers.replay.strangers import first_list, without_strangers
from wildhand._errors import LimitError, NotationError
from wildhand._formats.notation.names import Roster
from wildhand._formats.notation.prose import dealer_in
from wildhand._formats.notation.settings import EVERYONE, listed_names, read_stacks, without_remark
from wildhand._formats.notation.statements import DealText, Row, Statement, Verb
from wildhand._parts.moves import Setup
from wildhand._parts.rules import Rules
from wildhand._table.results import Finding

_DEALER_MARKS = ("dealer", "deals", "the dealer", "button", "btn", "dealing")


class Seats(NamedTuple):
    names: tuple[str, ...]  # From the dealer's left.
    listed: tuple[int, ...]
    dealer: str
    statements: list[Statement]
    notes: list[Finding]


def seat_players(deal: DealText, rules: Rules, roster: Roster, again: Setup | None) -> Seats:
    """`again` is the deal that the last one called for, by a carried pot or a burn."""
    if len({row.name for row in deal.rows}) > 2 * MAX_PLAYERS:
        raise LimitError(
            f"line {deal.rows[0].line}: there are more names than the limit of {MAX_PLAYERS} players"
        )
    last_time = [roster.find(name) or name for name in again.names] if again else []
    in_header = _listed_in_headers(deal, roster)
    deal, notes = without_strangers(deal, in_header, last_time)
    rows = deal.rows
    if not rows:
        raise NotationError(f"line {deal.statements[0].line}: no row names one of the players listed")
    order, is_listed = _order(rows, (in_header, first_list(rows), last_time))
    dealer = _named_dealer(deal, order, roster) or (again.dealer if again else None)
    if dealer is None:
        dealer = _likely_dealer(order, rows, rules, is_listed=is_listed)
        notes.append(finding(rows[0].line, "inferred", f"no dealer is named, so it is taken to be {dealer}"))
    after = order.index(dealer) + 1 if dealer in order else 0
    names = (*order[after:], *order[:after])
    statements = [s for s in deal.statements if not isinstance(s, Row) or s.name in names]
    return Seats(names, tuple(map(names.index, order)), dealer, statements, notes)


def stated_stacks(deal: DealText, names: Sequence[str], roster: Roster) -> tuple[int | None, ...] | None:
    if "stacks" not in deal.headers:
        return None
    stacks = {name and roster.find(name): sum_ for name, sum_ in read_stacks(deal.headers["stacks"]).items()}
    return tuple(stacks.get(name, stacks.get(EVERYONE)) for name in names)


def _listed_in_headers(deal: DealText, roster: Roster) -> list[str]:
    """The seating that a header gives. Stacks give it only if the rows list no cards to go by."""

    def names_in(key: str) -> list[str]:
        names = listed_names(deal.headers[key]) if key in deal.headers else []
        return list(dict.fromkeys(roster.find(name) or name for name in names))

    playing, stacks = {row.name for row in deal.rows}, names_in("stacks")
    by_stacks = playing <= set(stacks) and not playing <= set(first_list(deal.rows))
    return names_in("players") or (stacks if by_stacks else [])


def _order(rows: Sequence[Row], lists: Sequence[list[str]]) -> tuple[list[str], bool]:
    """The players clockwise, and whether a list says so, rather than the order in which they first act."""
    playing = list(dict.fromkeys(row.name for row in rows))
    if whole := next((names for names in lists if set(playing) <= set(names)), None):
        return whole, True
    acting = list(dict.fromkeys([*(row.name for row in rows if row.acts), *playing]))
    top = acting.index(playing[0]) if len(first_list(rows)) > 1 else 0
    return acting[top:] + acting[:top], False


def _named_dealer(deal: DealText, order: Sequence[str], roster: Roster) -> str | None:
    header = deal.headers.get("dealer")
    if header is None:
        marked = (row.name for row in deal.rows if row.comment.lower().split(",")[0] in _DEALER_MARKS)
        dealer = next(marked, None) or dealer_in(deal, roster)
        return dealer if dealer in order else None
    name = without_remark(header.value)
    named = roster.at_start(name)
    dealer = roster.find(name) or (named.name if named else name)
    if not named and name.count(" ") > 2:
        return None
    if dealer not in order and "sits out" not in header.value.lower():
        raise NotationError(
            f"line {header.line}: the dealer, {quoted(name)}, is not one of the players; "
            "correct the name, or add '(sits out)' after it"
        )
    return dealer


def _likely_dealer(order: Sequence[str], rows: Sequence[Row], rules: Rules, *, is_listed: bool) -> str:
    """The last in the list, unless the blinds show otherwise."""
    posting = [row.name for row in rows if any(act.verb is Verb.POST for act in row.acts)]
    if posting and rules.stakes.blinds:
        return posting[0] if len(order) == 2 else order[order.index(posting[0]) - 1]
    if rules.stakes.blinds and not is_listed:
        return order[0] if len(order) == 2 else order[-3 % len(order)]
    return order[-1]
