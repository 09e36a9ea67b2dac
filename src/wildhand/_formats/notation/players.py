"""Who the players are. "Al folds" and "Smart money folds" have one form, so the lines around them decide."""

from collections import Counter
from collections.abc import Iterable, Sequence

from wildhand._formats.notation.names import Roster, is_unlikely, name_key
from wildhand._formats.notation.row import Parsed
from wildhand._formats.notation.statements import Verb

_WEAK = (Verb.PUT, Verb.DECLARE, Verb.IN, Verb.OUT, Verb.PAY, Verb.STAY)


def find_players(lines: Sequence[Sequence[Parsed]], listed: Iterable[str]) -> Roster:
    """The roster, from each line's possible rows and the names that headers list."""
    runs = _runs(lines)
    rows = [parsed for run in runs for parsed in run]
    counts = Counter(_key(parsed) for parsed in rows)
    listed = list(listed)
    keys = {name_key(name) for name in listed}
    keys |= {_key(parsed) for parsed in rows if _acts(parsed) and (parsed.sure or counts[_key(parsed)] > 1)}
    groups = [run for run in runs if len({_key(parsed) for parsed in run}) > 1]
    keys |= {_key(parsed) for run in groups for parsed in run if _acts(parsed)}
    # Rows of cards alone are a hand if nobody acts, and otherwise only beside those who do.
    dealt = [run for run in groups if not keys or any(_key(parsed) in keys for parsed in run)]
    whole = [parsed for run in dealt for parsed in run if not parsed.rest or any(parsed.row.down)]
    is_a_showdown = any(parsed.row.hands for parsed in whole)
    keys |= {
        _key(parsed) for parsed in whole if parsed.sure or (parsed.row.cards and (keys or is_a_showdown))
    }
    keys = keys or {_key(row) for row in rows if any(row.row.down) or (row.sure and row.row.hands)}
    names = [(parsed.row.name, parsed.row.alias) for parsed in rows if _key(parsed) in keys]
    slips = _slips({name for name, _ in names}, counts, runs)
    return Roster([*(pair for pair in names if pair[0] not in slips), *((name, None) for name in listed)])


def _key(parsed: Parsed) -> str:
    return name_key(parsed.row.name)


def _acts(parsed: Parsed) -> bool:
    return not parsed.rest and any(act.verb not in _WEAK or parsed.sure for act in parsed.row.acts)


def _runs(lines: Sequence[Sequence[Parsed]]) -> list[list[Parsed]]:
    """The rows, grouped where no other line stands between them."""
    whole = [parsed for line in lines for parsed in line if not parsed.rest]
    # A name such as "An" or "Dr. No" is a player's only if it both holds cards and acts.
    vouched = {_key(parsed) for parsed in whole if parsed.sure or (parsed.row.cards and _acts(parsed))} & {
        _key(parsed) for parsed in whole if _acts(parsed)
    }
    runs: list[list[Parsed]] = [[]]
    for line in lines:
        rows = [
            p for p in line if (p.sure or not p.rest) and (_key(p) in vouched or not is_unlikely(p.row.name))
        ]
        if rows:
            runs[-1] += rows
        elif runs[-1]:
            runs.append([])
    return runs


def _slips(names: set[str], counts: Counter[str], runs: list[list[Parsed]]) -> set[str]:
    """Names such as "Betty cals" that are a player's name and a word that could not be read."""
    keys = {name_key(name) for name in names}
    opening = next((run for run in runs if any(_key(parsed) in keys for parsed in run)), [])
    unseated = names - {parsed.row.name for parsed in opening if parsed.row.cards and not parsed.row.acts}
    return {
        name
        for name in unseated
        if counts[name_key(name)] == 1
        and (
            name_key(name.rpartition(" ")[0]) in keys
            or (name.split()[-1].islower() and name != name.split()[0] and name_key(name.split()[0]) in keys)
        )
    }
