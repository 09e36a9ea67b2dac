"""From the words that are used as names to the players whom they mean."""

import re
from collections import Counter
from collections.abc import Sequence

from wildhand._core.limits import MAX_PLAYERS
from wildhand._errors import LimitError
from wildhand._games.names import entries_in
from wildhand._records.given_names import GIVEN_NAMES
from wildhand._records.layout import Line
from wildhand._records.roster.forms import NUMBERED, name_key
from wildhand._records.roster.short_forms import (
    are_rows_apart,
    clipped,
    initials,
    nicknames,
    parts_of,
    word_names,
)
from wildhand._records.roster.tally import Tally


def find_names(lines: Sequence[Line], listed: Sequence[str], stand_ins: dict[str, str]) -> dict[str, str]:
    """Each form of a name that the text uses, and the player."""
    speakers = [line.speaker for line in lines if line.speaker]
    tally, stated = Tally(lines, speakers), {*listed, *stand_ins.values()}
    names = {form: stand_ins.get(form, form) for form in (*listed, *stand_ins, *speakers)}
    players = {name_key(form): name for form, name in names.items()}
    for key in sorted((key for key, weight in tally.weights.items() if weight >= 2), key=len, reverse=True):
        if key not in players:
            if _is_no_player(key, tally, lines):
                continue
            players[key] = _player(key, tally.forms[key], {*players.values()} - stated, lines)
        names |= dict.fromkeys(tally.forms[key], players[key])
    if len(players) > 4 * MAX_PLAYERS:
        raise LimitError(
            f"line {lines[0].number}: there are more names than the limit of {MAX_PLAYERS} players"
        )
    taken = {part for name in names for part in (name, *name.split())}
    names |= {word: word for word in word_names(lines) if word not in taken}
    everyone = {*players.values(), *names.values()}
    for name in everyone - {*stand_ins.values()}:
        names |= {part: name for part in parts_of(name) if name_key(part) not in players}
    short = nicknames(lines, everyone - {*stated, *speakers}, everyone)
    by_letter = initials(lines, everyone)
    names = clipped(lines, everyone) | names
    return {
        form: short.get(name, name) for form, name in names.items() if form.upper() not in by_letter
    } | by_letter


def _is_no_player(key: str, tally: Tally, lines: Sequence[Line]) -> bool:
    form = next(iter(tally.forms[key]))
    if tally.weights[key] < 4 and entries_in(form):
        # A game's name, though a player may be called Lou.
        name = re.escape(form)
        acts = rf"\b{name} (?:(?:fold|call|check|limp|show)(?:s|ed)|bets?\b|had\b)|\bI(?:'m| am) {name}\b"
        return not any(re.search(acts, line.text) for line in lines)
    *first_words, last_word = form.split()
    return (  # As in "Witness Al".
        bool(first_words)
        and sum(line.text.count(form) for line in lines) == 1
        and tally.weights[name_key(last_word)] > 2
        and not any(name_key(word) in GIVEN_NAMES for word in first_words)
    )


def _player(key: str, forms: Counter[str], found: set[str], lines: Sequence[Line]) -> str:
    best = max(forms, key=lambda form: (not form.isupper(), not form.islower(), forms[form]))
    longer = [name for name in found if key in map(name_key, name.split()) and name != best]
    # "Mary" is "Mary Ann" cut short, unless each has a first row of her own.
    if len(longer) == 1 and not are_rows_apart(best, longer[0], lines):
        return longer[0]
    numbered = NUMBERED.fullmatch(best)
    return f"Player {numbered[1].upper()}" if numbered and best[0] in "Pp" else best
