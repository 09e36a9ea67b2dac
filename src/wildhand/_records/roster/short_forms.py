"""Parts of names, nicknames, initials and slips of the pen."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches

from wildhand._records.given_names import GIVEN_NAMES, NAMES_LIKE_WORDS
from wildhand._records.layout import Line
from wildhand._records.mentions import Kind
from wildhand._records.roster.forms import HEADS_CARDS, NUMBERED
from wildhand._records.scan import scan
from wildhand._records.words import NOT_NAMES

_INITIAL_ACTS = re.compile(
    r"(?<![\w'’/-])([A-Z])[:.]? "
    r"(?=(?:and [A-Z] )?(?:bets?|(?:call|check|fold)(?:s|ed)?|raise[sd]?|to"
    r"|gets|catches|shows|has|pass(?:es)?|takes|draws|hits|[xcf](?=,))\b|[$0-9.]+(?:,|$)"
    r"|(?:10|[2-9TJQKA])[cdhsCDHS♣♦♥♠](?:[,.]|$| up| down))"
    r"|(?<![\w'’/-])([A-Z]) (?=and [A-Z] [a-z]{3})"
)
_WORD_ACTS = re.compile(
    r"\b([^\W\d]{3,20}) (?:bets|calls|checks|folds|raises|brings|(?:10|[2-9TJQKA])[cdhs](?=,))\b"
)
_TITLE_ACTS = re.compile(
    r"(?<![Tt]he )(?<!\b[Aa] )(?<!\b[Aa]n )\b([A-Z][a-z]{2,9}|[A-Z]{2})"
    r"(?: (?:and|&) \w+)? (?:then |just |both )?"
    r"(?:(?:call|check|fold|limp|post|muck)(?:s|ed)|(?:raise|complete|shove|move)[sd]|bets?"
    r"|brings|brought it|jams|ma[kd]es? it|(?:call|check|fold)(?=[,.]))\b"
)
_NO_NAMES = {
    Kind.PRONOUN,
    Kind.STREET,
    Kind.POSITION,
    Kind.NUMBER,
    Kind.RANK,
    Kind.CLAIM,
    Kind.TERM,
    Kind.HAND,
    Kind.WAY,
}
_OPENS_AND_ACTS = re.compile(
    r"(?:^|[.,;:] |\b(?:and|then) )([^\W\d]{3,20}) "
    r"(?:(?:bet|call|check|fold|raise|limp|complete|lead)s|(?:call|check|fold|limp)ed|makes it)\b"
)


def parts_of(name: str) -> list[str]:
    """The "B" of "Player B", or each word of "Mary Ann"."""
    if numbered := NUMBERED.fullmatch(name):
        return [numbered[1]]
    return [part for part in name.split() if part.lower() not in NOT_NAMES and len(part) > 2]


def nicknames(lines: Sequence[Line], unlisted: set[str], players: set[str]) -> dict[str, str]:
    """A name that starts another, where sentences of several names have one or the other but never both."""
    words = [{*re.findall(r"\w+", part)} for line in lines for part in line.text.lower().split(". ")]
    named = [{name for name in players if name.lower() in line} for line in words]
    return {
        short: full
        for short in unlisted
        for full in players
        if len(short) > 1 + (short.lower() in GIVEN_NAMES)
        and full != short
        and full.lower().startswith(short.lower())
        and len(full) > len(short) + 1
        and any(short in names and len(names) > 1 for names in named)
        and any(full in names for names in named)
        and not any({short, full} <= names for names in named)
    }


def clipped(lines: Sequence[Line], players: set[str]) -> dict[str, str]:
    """The first letters of one player's name, where they take a turn."""
    acting = {found[1] for line in lines for found in _WORD_ACTS.finditer(line.text)} - NOT_NAMES
    acting = {word for word in acting if scan(word)[0].senses.keys() <= {Kind.WORD, Kind.NAME, Kind.CARDS}}
    owners = {word: [name for name in players if name.lower().startswith(word.lower())] for word in acting}
    return {word: names[0] for word, names in owners.items() if len(names) == 1}


def word_names(lines: Sequence[Line]) -> dict[str, str]:
    """Names that are also words of the game, as Jack, Pop and Thad (Th Ad) are, where they take a turn."""
    text = "\n".join(line.text for line in lines)
    acting = Counter(match[1] for match in _TITLE_ACTS.finditer(text))

    def is_a_name(word: str) -> bool:
        is_inside = re.search(rf"[a-z0-9],? {word}\b", text) and not text.isupper()
        is_used_so = is_inside and (acting[word] > 1 or len(re.findall(rf"\b{word}\b", text)) > 1)
        is_free = word.lower() not in NOT_NAMES and _NO_NAMES.isdisjoint(scan(word)[0].senses)
        return word.lower() in NAMES_LIKE_WORDS or bool(is_used_so and is_free and not _is_a_card(word))

    return {word: word for word in acting if is_a_name(word)}


def _is_a_card(word: str) -> bool:
    return len(word) == 2 and word[1] in "CDHS" and word[0] in "TJQKA"


def turn_takers(lines: Sequence[Line]) -> dict[str, str]:
    """Every unknown word that opens a clause and takes a turn."""
    words = {found[1] for line in lines for found in _OPENS_AND_ACTS.finditer(line.text)}
    plain = (word for word in words if scan(word)[0].senses.keys() <= {Kind.WORD, Kind.NAME})
    return {word: word for word in plain if word.lower() not in NOT_NAMES}


def initials(lines: Sequence[Line], players: set[str]) -> dict[str, str]:
    """Those who are named in full, and then act by their first letters."""
    acting = {found[1] or found[2] for line in lines for found in _INITIAL_ACTS.finditer(line.text)}
    if len(acting) < 3 or any(re.search(r"\b(?:[Mm][ey]|[Ww]e)\b", line.text) for line in lines):
        acting -= {"I"}
    acting -= {numbered[1] for name in players if (numbered := NUMBERED.fullmatch(name))}
    text = " ".join(line.text for line in lines)
    full = [name for name in players if len(name) > 2 and name in text and not NUMBERED.fullmatch(name)]
    owners = {letter: [name for name in full if name[0].upper() == letter] for letter in acting}
    owners = {letter: [n for n in names if text.count(n) > 1] or names for letter, names in owners.items()}
    found = {letter: names[0] for letter, names in owners.items() if len(names) == 1}
    return found if len(found) > 1 or found.keys() - {"A"} else {}


def are_rows_apart(short: str, long: str, lines: Sequence[Line]) -> bool:
    heads = [head[1].casefold() for line in lines if (head := HEADS_CARDS.match(line.text))]
    first = heads[: next((at for at, head in enumerate(heads) if head in heads[:at]), len(heads))]
    return short.casefold() in first and long.casefold() in first and not NUMBERED.fullmatch(long)


def is_a_slip(name: str, others: Sequence[str]) -> bool:
    return len(name) > 3 and bool(get_close_matches(name, others, 1, 0.85))
