"""Each line of one game's text, read as rows, a claim, a heading, a comment or prose."""

import re
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from wildhand._core.text import quoted
from wildhand._errors import WildhandError
from wildhand._formats.notation.claims import read_names, read_pot, read_wins
from wildhand._formats.notation.labels import read_board, read_header, read_heading, read_table_line
from wildhand._formats.notation.markup import TextLine
from wildhand._formats.notation.names import Named, Roster
from wildhand._formats.notation.players import find_players
from wildhand._formats.notation.row import Parsed, parse_after, parse_row
from wildhand._formats.notation.settings import listed_names
from wildhand._formats.notation.statements import (
    Act,
    Comment,
    Header,
    Line,
    Prose,
    Row,
    Unread,
    Verb,
    Voice,
)
from wildhand._formats.notation.words import pattern
from wildhand._formats.tokens import scan_cards

_BETWEEN_ROWS = pattern(r"(?:[ ,;.!/|-]|(?:and|then|but)\b)++")
_GROUP = pattern(r"(?:(in|out)|(high|low|both|hog|spade)) ?: ?")
_TOGETHER = pattern(r" (?:both |all |each )?")
_CARD_LIKE = pattern(
    r"[ :]*(?:[(\[{]\S{1,4}[ )\]-]|[(\[]\S{1,8}$|[0-9]{1,2}[a-z♣♦♥♠?](?![a-z]{2})|\w[♣♦♥♠]|(?:\w\w){0,8}[2-9][cdhs]|[$€£])"
)
_AMOUNT_LIKE = re.compile(r"[$€£][0-9.]|[0-9][.,][0-9]")
_WORDS = re.compile(r"[^\W\d_]{2,}|\ba\b")
_VERBS = ("bets", "calls", "raises", "checks", "folds", "draws", "discards", "passes", "high")
_MOST_ROWS = 60


class LineReader:
    """Reads the lines of one game, whose players it first finds from the lines as a whole."""

    def __init__(self, lines: Sequence[TextLine]) -> None:
        self._lines = _with_braces_joined(lines)
        self._parsed = [_possible_rows(line) for line in self._lines]
        starred = [bool(rows) and not rows[-1].rest for line, rows in self._pairs() if line.mark == "*"]
        plain = sum(bool(rows) and not rows[-1].rest for line, rows in self._pairs() if not line.mark)
        self._stars_are_bullets = sum(starred) >= 2 and (
            sum(starred) >= plain or any(all(starred[at : at + 2]) for at in range(len(starred) - 1))
        )
        self._parsed = [[] if self._is_comment(line) else rows for line, rows in self._pairs()]
        headers = [read_header(line.text, line.number) for line in self._lines if not self._is_comment(line)]
        listed = [name for header in headers if isinstance(header, Header) for name in listed_names(header)]
        spoken = [rows for line, rows in self._pairs() if not self._is_comment(line)]
        self.roster: Roster = find_players(spoken, listed)

    def read(self) -> list[Line]:
        read: list[Line] = []
        for index, line in enumerate(self._lines):
            try:
                read += self._read_comment(line) if self._is_comment(line) else self._read(index, line)
            except WildhandError as error:
                read.append(Unread(line.number, str(error).removeprefix("amount: ")))
        return read

    def _pairs(self) -> "zip[tuple[TextLine, list[Parsed]]]":
        return zip(self._lines, self._parsed, strict=True)

    def _is_comment(self, line: TextLine) -> bool:
        return line.mark == "#" or (line.mark == "*" and not self._stars_are_bullets)

    def _read_comment(self, line: TextLine) -> list[Line]:
        """A comment, unless it is a Markdown heading or a starred header."""
        header = read_header(line.text, line.number)
        if header and (line.mark == "*" or not isinstance(header, Header) or header.key == "game"):
            return [header]
        heading = read_heading(line.text, line.number)
        if heading and (not heading[1] or scan_cards(heading[1])):
            return self._after_heading(line)
        return [Comment(line.number, line.text), Prose(line.number, line.text)]

    def _read(self, index: int, line: TextLine) -> list[Line]:
        number, text, _ = line
        if label := read_header(text, number) or read_table_line(text, number):
            return [label]
        if not self.roster.at_start(text) or (text[:9].lower().count(":") and not self._parsed[index]):
            if found := self._after_heading(line) or self._board(line, None):
                return found
        if found := self._rows(index, line) or self._claims(line):
            return found
        if line.mark or (text.startswith("(") and text.endswith(")")):
            return [Comment(number, text.strip("()")), Prose(number, text)]
        return [Prose(number, text)]

    def _after_heading(self, line: TextLine) -> list[Line]:
        found = read_heading(line.text, line.number)
        if not found:
            return []
        heading, rest = found
        after = line._replace(text=rest, mark="")
        common = heading.kind in ("flop", "turn", "river", "street")
        more = (
            (self._board(after, heading.kind) if common else [])
            or self._rows(None, after)
            or self._claims(after)
        )
        if heading.kind == "trick":
            more = [_as_play(row) if isinstance(row, Row) else row for row in more]
        return [heading, *(more or [Prose(line.number, rest)] * bool(rest))]

    def _board(self, line: TextLine, label: str | None) -> list[Line]:
        found = read_board(line.text, line.number, label)
        if not found:
            return []
        remark = found[1].strip("()*#- ")
        pot = read_pot(remark, line.number)
        return [found[0], *([pot] if pot else [Comment(line.number, remark)] * bool(remark))]

    def _claims(self, line: TextLine) -> list[Line]:
        if pot := read_pot(line.text, line.number):
            return [pot]
        return [*read_wins(line.text, line.number, self.roster)] or self._group(line)

    def _group(self, line: TextLine) -> list[Line]:
        """The rows of "In: Al, Bo" and "Al and Bo fold"."""
        label = _GROUP.match(line.text)
        text = line.text[label.end() if label else 0 :]
        names, end = read_names(text, self.roster)
        if label and not text[end:].strip(" ."):
            act = Act(Verb(label[1].lower())) if label[1] else Act(Verb.DECLARE, word=label[2].lower())
            return [Row(line.number, name, acts=(act,)) for name in names]
        gap = _TOGETHER.match(text, end)
        shared = parse_after(Named("", None, gap.end() - 1), text, line.number) if gap and names[1:] else None
        if not shared or shared.rest or shared.row.cards:
            return []
        return [replace(shared.row, name=name, voice=Voice.SENTENCE) for name in names]

    def _rows(self, index: int | None, line: TextLine) -> list[Line]:
        number, text, _ = line
        named = self.roster.at_start(text)
        if not named:
            return self._stranger(index, line)
        parsed = parse_after(named, text, number)
        if not (parsed and parsed.row.cards) and (wins := read_wins(text, number, self.roster)):
            return [*wins]
        if not parsed:
            return self._botched(named, line)
        if not parsed.rest and not parsed.row.trouble:
            return [parsed.row, *([parsed.win] if parsed.win else [])]
        return self._several(parsed, line) or self._unfinished(parsed, named, line)

    def _several(self, first: Parsed, line: TextLine) -> list[Line]:
        """The rows of "Al bets $1, Bo calls", and a pot claim after them."""
        read: list[Line] = []
        parsed: Parsed | None = first
        while parsed and not parsed.row.trouble and len(read) < _MOST_ROWS:
            read += [parsed.row, *([parsed.win] if parsed.win else [])]
            gap = _BETWEEN_ROWS.match(parsed.rest)
            rest = line._replace(text=parsed.rest[gap.end() if gap else 0 :])
            ending = self._claims(rest) if rest.text else []
            if ending or not rest.text:
                retold = sum(isinstance(row, Row) for row in [*read, *ending]) > 1
                return [
                    _as_sentence(row) if retold and isinstance(row, Row) else row for row in read
                ] + ending
            named = self.roster.at_start(rest.text)
            parsed = parse_after(named, rest.text, line.number) if named else None
        return []

    def _unfinished(self, parsed: Parsed, named: Named, line: TextLine) -> list[Line]:
        """A line that starts as a row and goes on as something else."""
        row, rest = parsed.row, parsed.rest.strip(" ,;:.-")
        words = len(_WORDS.findall(rest))
        colon = line.text[named.end : named.end + 1] == ":" or line.text[named.end - 1] == ":"
        ended = line.text.endswith((".", "!", "?", '"', ":"))
        weak = not row.acts or row.acts[0].verb in (Verb.IN, Verb.OUT, Verb.DECLARE, Verb.DRAW, Verb.STAND)
        if (
            parsed.sure
            or row.trouble
            or (colon and words < 4)
            or not (words > 1 or ended or (weak and words))
        ):
            reason = row.trouble or f"{quoted(rest)} is not a card, an action, a claim or a comment"
            return [replace(row, trouble=reason, voice=Voice.ROW)]
        aside = [replace(row, cards=(), down=(), acts=row.acts[:1], hands=(), voice=Voice.ASIDE)]
        return [*([] if weak else aside), Prose(line.number, line.text)]

    def _botched(self, named: Named, line: TextLine) -> list[Line]:
        """A player's name before something that was meant for cards or an action."""
        rest = line.text[named.end :]
        words = rest.lstrip(" :").split()
        if not words or rest[0] not in " :([{" or words[0].lower().startswith("ante"):
            return []
        brief = len(words) <= 3 and not rest.endswith((".", "!", '"'))
        misspelt = brief and get_close_matches(words[0].lower(), _VERBS, 1, 0.72)
        after_slip = (
            len(words[0]) <= 3
            and len(words) > 1
            and parse_after(Named("", None, 0), " " + " ".join(words[1:]), 0)
        )
        if (
            misspelt
            or _CARD_LIKE.match(rest)
            or (
                after_slip
                and not after_slip.rest
                and brief | after_slip.sure
                and words[0].lower() not in ("is", "to", "now", "may", "can", "has", "had")
            )
            or (brief and rest[0] == ":" and _AMOUNT_LIKE.search(rest))
        ):
            reason = f"{quoted(words[0])} is not a card, an action or a declaration"
            return [Row(line.number, named.name, trouble=reason)]
        return []

    def _stranger(self, index: int | None, line: TextLine) -> list[Line]:
        """A row among rows, under a name that is no player's."""
        if index is None or not (rows := self._parsed[index]) or rows[0].rest:
            return []
        near = [other for at in (index - 1, index + 1) for other in self._parsed[at : at + 1]]
        if any(other and self.roster.find(other[0].row.name) for other in near) and rows[0].sure:
            return [Unread(line.number, f"{quoted(rows[0].row.name)} is not one of the players")]
        return []


def _possible_rows(line: TextLine) -> list[Parsed]:
    """The rows that the line would hold if each name in it were a player's."""
    if read_header(line.text, line.number):
        return []
    heading = read_heading(line.text, line.number)
    text = heading[1] if heading else line.text
    rows: list[Parsed] = []
    while len(rows) < _MOST_ROWS and (parsed := parse_row(text, line.number)):
        gap = _BETWEEN_ROWS.match(parsed.rest)
        text = parsed.rest[gap.end() :] if gap else ""
        rows.append(parsed)
        if not parsed.rest or read_pot(text, 0):
            return [replace(row, rest="") for row in rows]
    return rows[:1]


def _with_braces_joined(lines: Sequence[TextLine]) -> list[TextLine]:
    """Gives a line of braces the name on the line above it."""
    joined = list(lines)
    for index, line in enumerate(lines):
        if index and line.text.startswith("{"):
            above = joined[index - 1].text
            parsed = parse_row(above, 0)
            name = parsed.row.name if parsed else above.strip(":") if above.count(" ") < 3 else ""
            joined[index] = line._replace(text=f"{name}: {line.text}", mark=joined[index - 1].mark)
    return joined


def _as_sentence(row: Row) -> Row:
    return row if row.cards else replace(row, voice=Voice.SENTENCE)


def _as_play(row: Row) -> Row:
    if len(row.cards) != 1 or row.acts:
        return row
    return replace(row, cards=(), down=(), acts=(Act(Verb.PLAY, cards=row.cards),))
