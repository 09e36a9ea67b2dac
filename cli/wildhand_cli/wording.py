"""Small pieces of English."""

import re
from collections.abc import Iterable, Sequence

_PLURALS = "deuces threes fours fives sixes sevens eights nines tens jacks queens kings aces"
_RANK_WORDS = dict(zip("23456789TJQKA", _PLURALS.split(), strict=True))
_PRONOUNS = ("you", "i", "we")


def listed(items: Iterable[str]) -> str:
    *rest, last = items
    return f"{', '.join(rest)} and {last}" if rest else last


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def wild_words(wild: Iterable[str], others: Iterable[str] = ()) -> str:
    """`threes, nines and the Js`."""
    words = [*(_RANK_WORDS.get(name) or f"the {name}" for name in wild), *others]
    if "the bug" in words:
        words = [word for word in words if word not in ("the joker", "jokers")]
        words[words.index("the bug")] = "the joker as the bug"
    return listed(words or ["nothing"])


def agreeing(names: Sequence[str], phrase: str) -> str:
    """The names and a phrase. In it, `is|are` has the form for one player, then for several or "You"."""
    subject = "I" if listed(names).casefold() == "me" else listed(names)
    form = len(names) > 1 or subject.casefold() in _PRONOUNS
    if subject.casefold() == "i":
        phrase = phrase.replace("is|are", "am")
    return " ".join(
        [subject, *(word.split("|")[form] if "|" in word else word for word in phrase.split(" "))]
    )


def bare(text: str) -> str:
    """Cards with no mark for a suit that was not given: `A 4`, as they were written."""
    return re.sub(r"\b([2-9TJQKA])\?", r"\1", text)


def percent(chance: float, places: int = 1) -> str:
    """Never rounded to a certainty that it is not."""
    step = 10 ** -(places + 2)
    shown = min(max(chance, step), 1 - step) if 0 < chance < 1 else chance
    mark = "<" if 0 < chance < step / 2 else ">" if 1 - step / 2 < chance < 1 else ""
    return f"{mark}{shown:.{places}%}"


def chance_text(chance: float) -> str:
    """For a column of chances."""
    return "-" if chance == 0 else "100%" if chance == 1 else percent(chance, places=2)
