"""Names that head a row but are not among the players: a short form of a name, or a slip."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from wildhand._core.cards import is_known
from wildhand._core.text import quoted
from wildhand._drivers.replay.report import finding
from wildhand._formats.notation.names import name_key
from wildhand._formats.notation.statements import DealText, Row, Statement, Unread, Verb
from wildhand._table.results import Finding

_MOST_STRANGERS = 2


def first_list(rows: Sequence[Row]) -> list[str]:
    """The players in the first rows of cards, up to the first who comes again."""
    names: list[str] = []
    for row in rows:
        has_cards = bool(row.cards or row.trouble or any(act.cards for act in row.acts))
        if has_cards and row.name not in names:
            names.append(row.name)
        elif names and not (row.name == names[-1] and (row.braced or has_cards)):
            break
    return names


def without_strangers(
    deal: DealText, listed: Sequence[str], last_time: Sequence[str]
) -> tuple[DealText, list[Finding]]:
    """The deal with each stranger's rows given to the player meant, if one is, and reported."""
    known = [*(listed or first_list(deal.rows)), *last_time]
    meant = _slips_in_the_list(deal.rows) if not listed else {}
    known = [meant.get(name) or name for name in known]
    short_forms = {}
    for name in _strangers(deal.rows, known, is_listed=bool(listed)):
        if player := _shortened(name, known):
            short_forms[name] = player
        elif listed or _is_a_slip(name, deal.rows, known):
            meant.setdefault(name, _near(name, known))
    statements: list[Statement] = []
    notes = []
    for row in deal.statements:
        if isinstance(row, Row) and row.name in short_forms:
            notes.append(
                finding(row.line, "inferred", f"{quoted(row.name)} is taken to be {short_forms[row.name]}")
            )
            statements.append(replace(row, name=short_forms[row.name]))
        elif isinstance(row, Row) and row.name in meant:
            player = meant[row.name]
            taken = f"; the row is taken to be for {player}" if player else ""
            statements.append(Unread(row.line, f"{quoted(row.name)} is not one of the players{taken}"))
            statements += [replace(row, name=player)] if player else []
        else:
            statements.append(row)
    return replace(deal, statements=statements), notes


def _strangers(rows: Sequence[Row], known: Sequence[str], *, is_listed: bool) -> list[str]:
    """Without a header, the first rows list the table only if they hold most of the names."""
    others = [name for name in dict.fromkeys(row.name for row in rows) if name not in known]
    return (
        others if is_listed or (len(others) <= _MOST_STRANGERS and len(known) > max(len(others), 1)) else []
    )


def _slips_in_the_list(rows: Sequence[Row]) -> dict[str, str | None]:
    """Names that stand once, with the up card of a player whom the rows around them lack."""
    counts = Counter(row.name for row in rows)
    first_up = {row.name: card for row in reversed(rows) if (card := _first_up_card(row)) is not None}
    slips: dict[str, str | None] = {}
    for at, row in enumerate(rows):
        if counts[row.name] == 1 and row.name in first_up:
            around = {other.name for other in rows[max(0, at - 2) : at + 3]}
            twins = [
                name for name, card in first_up.items() if card == first_up[row.name] and counts[name] > 1
            ]
            listed = first_list(rows)
            if twins and twins[0] not in around and not {row.name, twins[0]} <= set(listed):
                slips[row.name] = twins[0]
    return slips


def _first_up_card(row: Row) -> int | None:
    ups = [card for card, down in zip(row.cards, row.down, strict=True) if not down]
    return ups[0] if ups and is_known(ups[0]) and not row.hands else None


def _is_a_slip(name: str, rows: Sequence[Row], known: Sequence[str]) -> bool:
    """One who only folds may simply have had no cards worth listing."""
    own = [row for row in rows if row.name == name]
    only_folds = all(act.verb is Verb.FOLD for act in own[0].acts)
    return len(own) == 1 and (not only_folds or name.split()[0] in known or _near(name, known) is not None)


def _shortened(name: str, known: Sequence[str]) -> str | None:
    """The one player of whose name this is a word, or whose name is its first word."""
    words = [name_key(word) for word in name.split()]
    is_a_phrase = name[0].isupper() and name.split()[-1].islower()  # Such as "Al wants one".
    fits = {
        player
        for player in known
        if name_key(name) in map(name_key, player.split())
        or (name_key(player) == words[0] and not is_a_phrase)
    }
    return fits.pop() if len(fits) == 1 else None


def _near(name: str, known: Sequence[str]) -> str | None:
    by_key = {name_key(player): player for player in known}
    near = get_close_matches(name_key(name), by_key, 1, 0.7)
    return by_key[near[0]] if near else None
