"""Who sits where, who deals, and what each player brings to a deal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import NamedTuple

from wildhand._core.limits import MAX_PLAYERS
from wildhand._core.text import printable, quoted
from wildhand._drivers.replay.terms import at_line, first_action_line
from wildhand._errors import LimitError, NotationError
from wildhand._formats.notation.names import Roster, name_key
from wildhand._formats.notation.prose import dealer_in
from wildhand._formats.notation.settings import EVERYONE, listed_names, read_stacks, without_remark
from wildhand._formats.notation.statements import DealText, Row, Statement, Unread, Verb, Voice
from wildhand._rules.rules import Rules
from wildhand._table.results import Finding

_DEALER_MARKS = ("dealer", "deals", "the dealer", "button", "btn", "dealing")


class Seats(NamedTuple):
    names: tuple[str, ...]  # From the dealer's left.
    listed: tuple[int, ...]
    dealer: str
    statements: list[Statement]
    notes: list[Finding]


def seat_players(
    deal: DealText, rules: Rules, roster: Roster, last_time: Sequence[str], last_dealer: str | None
) -> Seats:
    """`last_time` holds those dealt in again after a carried pot, in their order."""
    rows = [row for row in deal.rows if row.voice is not Voice.ASIDE]
    header = _listed_in_headers(deal, roster)
    statements, notes = _without_strangers(deal.statements, rows, header)
    rows = [s for s in statements if isinstance(s, Row) and s.voice is not Voice.ASIDE]
    dealt = _first_list(rows)
    order = list(dict.fromkeys(row.name for row in rows))
    whole = next((list(names) for names in (header, dealt, last_time) if set(order) <= set(names)), None)
    is_listed = whole is not None
    if whole:
        order = whole
    elif len(dealt) == 1:
        order = list(dict.fromkeys([*(row.name for row in rows if row.acts), *order]))
    if len(order) > MAX_PLAYERS:
        raise LimitError(f"line {rows[0].line}: there are more names than the limit of {MAX_PLAYERS} players")
    dealer = _named_dealer(deal, rows, roster) or last_dealer
    if dealer is None or (dealer not in order and dealer != last_dealer and "dealer" not in deal.headers):
        dealer = _likely_dealer(order, rows, rules, is_listed=is_listed)
        notes.append(
            Finding(
                rows[0].line,
                "note",
                "inferred",
                f"no dealer is named, so it is taken to be {printable(dealer)}",
            )
        )
    after = order.index(dealer) + 1 if dealer in order else 0
    names = (*order[after:], *order[:after])
    statements = [s for s in statements if not isinstance(s, Row) or s.name in names]
    return Seats(names, tuple(names.index(name) for name in order), dealer, statements, notes)


def stated_stacks(deal: DealText, names: Sequence[str], roster: Roster) -> tuple[int | None, ...] | None:
    header = deal.headers.get("stacks")
    if not header:
        return None
    stacks = {roster.find(name) or EVERYONE: amount for name, amount in read_stacks(header).items()}
    return tuple(stacks.get(name, stacks.get(EVERYONE)) for name in names)


def _listed_in_headers(deal: DealText, roster: Roster) -> list[str]:
    """The seating that a header gives. Stacks give it only if the rows list no cards to go by."""
    players, stacks = (
        list(dict.fromkeys(roster.find(name) or name for name in listed_names(deal.headers[key])))
        if key in deal.headers
        else []
        for key in ("players", "stacks")
    )
    rows = [row for row in deal.rows if row.voice is not Voice.ASIDE]
    names = {row.name for row in rows}
    return players or (stacks if names <= set(stacks) and not names <= set(_first_list(rows)) else [])


def _first_list(rows: Sequence[Row]) -> list[str]:
    """The players in the first rows of cards, up to the first who comes again."""
    names: list[str] = []
    for row in rows:
        is_braces = row.braced and not row.cards
        if (
            (row.name in names
            and not is_braces)
            or not (row.cards or row.trouble or is_braces or any(act.cards for act in row.acts))
        ):
            if names:
                break
        elif row.name not in names:
            names.append(row.name)
    return names


def _without_strangers(
    statements: Sequence[Statement], rows: Sequence[Row], header: Sequence[str]
) -> tuple[list[Statement], list[Finding]]:
    """Deals with names that turn up only after the players are known: a short form, or a slip."""
    counts = Counter(row.name for row in rows)
    known = list(header) or _first_list(rows)
    others = [name for name in counts if name not in known]
    is_full_list = bool(header) or (len(known) > 1 and len(others) <= 2 and len(known) > len(others))
    meant: dict[str, str | None] = {}
    for name in others:
        short = [
            player
            for player in known
            if name_key(name) in map(name_key, player.split())
            or name_key(player) == name_key(name.split()[0])
        ]
        only_folds = all(act.verb is Verb.FOLD for row in rows if row.name == name for act in row.acts)
        if len(short) == 1 and is_full_list:
            meant[name] = short[0]
        elif is_full_list and (header or (counts[name] == 1 and (not only_folds or _near(name, known)))):
            meant[name] = None
    read: list[Statement] = []
    notes = []
    for statement in statements:
        if not isinstance(statement, Row) or statement.name not in meant:
            read.append(statement)
            continue
        name, player = statement.name, meant[statement.name] or _near(statement.name, known)
        if meant[name]:
            notes.append(
                Finding(
                    statement.line,
                    "note",
                    "inferred",
                    f"{quoted(name)} is taken to be {printable(str(player))}",
                )
            )
        else:
            hint = f"; the row is taken as {player}'s" if player else ""
            read.append(Unread(statement.line, f"{quoted(name)} is not one of the players{hint}"))
        read += [replace(statement, name=player)] if player else []
    return read, notes


def _near(name: str, known: Sequence[str]) -> str | None:
    by_key = {name_key(player): player for player in known}
    near = get_close_matches(name_key(name), by_key, 1, 0.7)
    return by_key[near[0]] if near else None


def _named_dealer(deal: DealText, rows: Sequence[Row], roster: Roster) -> str | None:
    if header := deal.headers.get("dealer"):
        name = without_remark(header.value)
        named = roster.at_start(name)
        dealer = roster.find(name) or (named.name if named else None)
        if dealer:
            return dealer
        if "sits out" not in header.value.lower():
            with at_line(header.line):
                raise NotationError(f"the dealer, {quoted(name)}, is not one of the players")
        return name
    marked = (row.name for row in rows if row.comment.lower().split(",")[0] in _DEALER_MARKS)
    return next(marked, None) or dealer_in(deal.prose, first_action_line(deal), roster)


def _likely_dealer(order: Sequence[str], rows: Sequence[Row], rules: Rules, *, is_listed: bool) -> str:
    """The last in the list, unless the blinds show otherwise."""
    posting = [row.name for row in rows if any(act.verb is Verb.POST for act in row.acts)]
    if posting and rules.stakes.blinds:
        return posting[0] if len(order) == 2 else order[order.index(posting[0]) - 1]
    if rules.stakes.blinds and not is_listed:
        return order[0] if len(order) == 2 else order[-3 % len(order)]
    return order[-1]
