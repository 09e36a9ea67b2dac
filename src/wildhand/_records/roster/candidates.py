"""The words of one line that stand where a name would."""

import re
from collections.abc import Iterator

from wildhand._records.given_names import GIVEN_NAMES
from wildhand._records.mentions import Kind, Mention
from wildhand._records.roster.forms import (
    HEADS_CARDS,
    LIKE_A_CARD,
    LONGEST,
    NARRATOR,
    NUMBERED,
    ORDINARY,
    may_be_a_name,
)
from wildhand._records.roster.signs import weight_by_what_follows
from wildhand._records.words import NOT_NAMES

_TITLED = re.compile(r"(?:Mrs?|Ms|Dr)\. [A-Z]")
_SHOUTED_CARD = re.compile(r"A[CDHS][^:]|[TJQK][CDHS] (?:10|[2-9TJQKA])[CDHS]")
_BEFORE_A_NAME = ("against", "vs", "versus", "v", "so did", "as did", "dealer")
_OF_THE_PLAY = {Kind.VERB, Kind.STREET, Kind.PRONOUN, Kind.FACE, Kind.CLAIM, Kind.HEDGE, Kind.HAND}


def candidates(line: list[Mention], text: str, lists: list[list[str]]) -> Iterator[tuple[str, int]]:
    """The words of a line that are used as a name is, each with how strongly. Lists of them are kept too."""
    at, run, is_joined = 0, list[str](), False
    while at <= len(line):
        starts = at == 0 or _opens_a_clause(line[at - 1])
        end = _name_end(line, at, text, starts=starts) if at < len(line) else at
        word = line[at].text.lower() if at < len(line) else "."
        if end > at:
            form = text[line[at].column - 1 : line[end - 1].column - 1 + len(line[end - 1].text)]
            yield form, _weight_in_place(line, at, end, form, starts=starts)
            run = [*run, form] if starts else [form]
        elif word in ("i", "me", "hero", "you", "myself"):
            run = [*run, NARRATOR] if starts else [NARRATOR]
        elif word in (",", "&", ">", "and", "then", "/", "+") or (run and word in ("the", "dealer")):
            is_joined |= bool(run) and word in ("and", "&", ">")
        elif run:
            if named := _as_a_list(run, text, is_all=word in ("all", "both"), is_joined=is_joined):
                lists.append(named)
            run, is_joined = [], False
        at = max(end, at + 1)


def _opens_a_clause(before: Mention) -> bool:
    return before.text == "dealer" or before.means(Kind.MARK) or before.means(Kind.LINK, "and", "turn")


def _is_common(form: str) -> bool:
    return form.islower() and form.isalpha()


def _as_a_list(run: list[str], text: str, *, is_all: bool, is_joined: bool) -> list[str]:
    """As in "Al, Bo and Cy". The narrator marks one that is surely of players, as in "al, bo both fold"."""
    is_uncased = text.islower() and len(run) > 2
    is_plain = is_all and sum(form.istitle() for form in run) < 2
    named = [
        form for form in run if is_uncased or not _is_common(form) or (is_plain and not form.endswith("ed"))
    ]
    if len(named) < (2 if is_joined else 3):
        return []
    return [*named, NARRATOR] if is_all else named


def _weight_in_place(line: list[Mention], at: int, end: int, form: str, *, starts: bool) -> int:
    """A word with no capital needs more to make it a name."""
    before = line[at - 1].text if at else ""
    if before == "vs" or (before.lower() in _BEFORE_A_NAME and not _is_common(form)):
        return 2
    is_among_cards = at and (before == "(" or line[at - 1].means(Kind.CARDS))
    if is_among_cards and LIKE_A_CARD.fullmatch(form) and form.istitle() and form.lower() not in GIVEN_NAMES:
        return 0
    weight = weight_by_what_follows(line, at, end)
    if not _is_common(form) or weight == 3:
        return weight
    if not starts or weight < 2:
        return 0
    acts = line[end].text.endswith("s") and line[end].means(Kind.VERB, "fold", "post", "call")
    return 2 if acts and not form.endswith("s") else 1


def _name_end(line: list[Mention], at: int, text: str, *, starts: bool) -> int:
    first = line[at]
    if (
        first.text.lower() in ("player", "seat")
        and at + 1 < len(line)
        and NUMBERED.match(text, first.column - 1)
    ):
        return at + 2 if len(line[at + 1].text) == 1 or line[at + 1].text.isdigit() else at
    if _TITLED.match(text, first.column - 1):
        return at + 3
    if at == 0 and (head := HEADS_CARDS.match(text)) and (size := _size_of_head(line, head[1], text)):
        is_an_ace = head[1] in "Aa" and not (
            text[1:3] in (": ", " (", " [")
            or all((m.means(Kind.CARDS) and m.text != "as") or m.means(Kind.VERB) for m in line[1:3])
        )
        return at if is_an_ace else size
    end = at
    while end < min(len(line), at + LONGEST) and may_be_a_name(line[end], is_first=starts and end == at):
        if end > at and (text.isupper() or not _goes_on(first, line[end - 1], line[end])):
            break
        end += 1
    return end


def _goes_on(first: Mention, last: Mention, word: Mention) -> bool:
    """As "Ann" does in "Mary Ann"."""
    is_next = word.column == last.column + len(last.text) + 1
    return is_next and word.text[0].isupper() and first.text[0].isupper() and len(first.text) > 1


def _size_of_head(line: list[Mention], head: str, text: str) -> int:
    """Whatever heads a row of cards is a name, if no word of it tells the play. This counts its words."""
    if not ORDINARY.fullmatch(head) or (head.islower() and head.find(".") == len(head) - 1):
        return 0
    words = [m for m in line if m.column <= len(head)]
    tells_play = any(not _OF_THE_PLAY.isdisjoint(m.senses) or m.text == "'s" for m in words)
    is_a_card = (bool(_SHOUTED_CARD.match(text)) and len(head) == 2) or (
        text[len(head)] == " " and any(map(_is_one_card, words))
    )
    is_linked = (words[0].means(Kind.LINK) and len(words[0].text) > 3) or (
        len(words) > 1 and words[0].text.lower() in ("the", "then", "and", "vs")
    )
    is_titled = all(word[0].isupper() for word in head.split()) or (text.islower() and len(words) < 5)
    is_common = all(m.text.lower() in NOT_NAMES or m.text == "." for m in words) and head not in "Aa"
    return len(words) if is_titled and not (tells_play or is_a_card or is_linked or is_common) else 0


def _is_one_card(word: Mention) -> bool:
    size = 3 if word.text.startswith("10") else 2
    return word.means(Kind.CARDS) and len(word.text) == size and not word.text.isupper()
