"""Each line of one game's text, read as rows, a claim, a heading, a comment or prose."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from wildhand._core.cards import is_known
from wildhand._core.text import quoted
from wildhand._errors import LimitError, WildhandError
from wildhand._formats.notation.bare_sums import with_bare_sums
from wildhand._formats.notation.claims import read_names, read_pot, read_wins
from wildhand._formats.notation.faulty_rows import botched_row, unfinished_row, without_a_mistyped_card
from wildhand._formats.notation.labels import read_board, read_header, read_heading, read_table_line
from wildhand._formats.notation.markup import TextLine
from wildhand._formats.notation.names import Named, is_unlikely, name_key, names_at
from wildhand._formats.notation.players import find_players
from wildhand._formats.notation.row import Parsed, parse_after, parse_row
from wildhand._formats.notation.settings import listed_names
from wildhand._formats.notation.statements import Act, Comment, Header, Line, Prose, Row, Unread, Verb, Voice
from wildhand._formats.notation.words import pattern
from wildhand._formats.tokens import scan_cards

_BETWEEN_ROWS = pattern(r"(?:[ ,;.!/|-]|(?:and|then|but)\b)*+")
_GROUP = pattern(r"(?:(in|out)|(high|low|both|hog|spade)) ?: ?")
_TOGETHER = pattern(r"(?: both| all| each)?(?= )")
_SENTENCE = re.compile(r"(?<=[.!]) ")
_BOARD_HEADINGS = ("flop", "turn", "river", "street")
_MOST_ROWS, _LONGEST_LIST, _WORDS_IN_A_ROW = 60, 400, 4


class LineReader:
    """Reads the lines of one game, whose players it first finds from the lines as a whole."""

    def __init__(self, lines: Sequence[TextLine]) -> None:
        self._lines = _with_names_carried_down(lines)
        possible = [_possible_rows(line) for line in self._lines]
        for at, rows in enumerate(possible[:-1], 1):
            # A row's long comment does not run on into the next line.
            if rows and rows[0].sure and not rows[0].rest:
                self._lines[at] = self._lines[at]._replace(is_wrapped=False)
        self._stars_are_bullets = _are_bullets(self._lines, possible)
        pairs = list(zip(self._lines, possible, strict=True))
        self._possible = [[] if self._is_comment(line) else rows for line, rows in pairs]
        spoken = [(line, rows) for line, rows in pairs if not self._is_comment(line)]
        headers = (read_header(line.text, line.number) for line, _ in spoken)
        listed = [name for header in headers if isinstance(header, Header) for name in listed_names(header)]
        # Words that a sentence happens to carry onto a new line make nobody a player.
        unwrapped = {
            name_key(row.row.name)
            for line, rows in spoken
            for row in rows
            if not line.is_wrapped or any(row.row.down) or (row.sure and row.row.cards[1:] and not row.rest)
        }
        votes = [[row for row in rows if name_key(row.row.name) in unwrapped] for _, rows in spoken]
        self.roster = find_players(votes, listed)

    def read(self) -> list[Line]:
        read: list[Line] = []
        for at, line in enumerate(self._lines):
            try:
                read += self._read_comment(line) if self._is_comment(line) else self._read(at, line)
            except LimitError as error:
                raise LimitError(f"line {line.number}: {str(error).removeprefix('amount: ')}") from None
            except WildhandError as error:
                read.append(Unread(line.number, str(error).removeprefix("amount: ")))
        return with_bare_sums(read)

    def _is_comment(self, line: TextLine) -> bool:
        return line.mark == "#" or (line.mark == "*" and not self._stars_are_bullets)

    def _read_comment(self, line: TextLine) -> list[Line]:
        """A comment, unless it is a Markdown heading or a starred header."""
        header = read_header(line.text, line.number)
        if header and (line.mark == "*" or not isinstance(header, Header) or header.key == "game"):
            return [header]
        heading = read_heading(line.text, line.number)
        if heading and (not heading[1] or scan_cards(heading[1])):
            return self._heading(line)
        return [Comment(line.number, line.text), Prose(line.number, line.text)]

    def _read(self, at: int, line: TextLine) -> list[Line]:
        number, text = line.number, line.text
        if label := read_header(text, number) or read_table_line(text, number):
            return [label]
        if self._starts_a_sentence(at):
            return [Prose(number, text)]
        is_a_row = bool(self._possible[at]) and self.roster.at_start(text) is not None
        found = [] if is_a_row else self._heading(line) or self._board(line, None)
        if (
            found := found
            or self._rows(line, self._rows_beside(at))
            or self._claims(line)
            or self._stranger(at)
        ):
            return found
        remark = [Comment(number, text.strip("()"))] if line.mark or text[0] + text[-1] == "()" else []
        wins = [
            win
            for sentence in ([] if remark else _SENTENCE.split(text)[1:])
            for win in read_wins(sentence, number, self.roster)
            if win.amount is not None or "the pot" in sentence
        ]
        return [*remark, Prose(number, text), *wins]

    def _starts_a_sentence(self, at: int) -> bool:
        """Whether a line that could be an action runs on into words on the next."""
        line, below = self._lines[at], self._lines[min(at + 1, len(self._lines) - 1)]
        runs_on = below.number == line.number + 1 and below.text[0].islower() and not below.mark
        is_cut = line.text.count(" ") > _WORDS_IN_A_ROW and line.text[0].isupper() and line.text[-1].isalnum()
        named = (
            runs_on and is_cut and not self.roster.at_start(below.text) and self.roster.at_start(line.text)
        )
        parsed = parse_after(named, line.text, line.number) if named else None
        return bool(parsed and not (parsed.rest or parsed.row.cards or parsed.row.braced or parsed.win))

    def _rows_beside(self, at: int) -> int:
        """How many of the lines just above and below are a player's rows."""
        beside = (rows for other in (at - 1, at + 1) for rows in self._possible[other : other + 1])
        return sum(bool(rows and not rows[0].rest and self.roster.find(rows[0].row.name)) for rows in beside)

    def _heading(self, line: TextLine) -> list[Line]:
        found = read_heading(line.text, line.number)
        if not found:
            return []
        heading, rest = found
        after = line._replace(text=rest, mark="")
        board = self._board(after, heading.kind) if heading.kind in _BOARD_HEADINGS else []
        more = (
            board
            or self._rows(after, 0)
            or self._claims(after)
            or ([Prose(line.number, rest)] if rest else [])
        )
        everyone = read_table_line(rest, line.number)
        plays = [_as_a_play(row) if isinstance(row, Row) and heading.kind == "trick" else row for row in more]
        return [heading, *([everyone] if everyone else plays)]

    def _board(self, line: TextLine, label: str | None) -> list[Line]:
        found = read_board(line.text, line.number, label)
        mended = without_a_mistyped_card(line.text, 0)
        if (
            mended
            and (not found or isinstance(found[0], Unread))
            and (whole := read_board(mended[0], line.number, label))
        ):
            return [Unread(line.number, mended[1]), whole[0]]
        if not found:
            return []
        board, remark = found[0], found[1].strip("()*#- ")
        return [board, read_pot(remark, line.number) or Comment(line.number, remark)] if remark else [board]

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
        shared = (
            parse_after(Named("", None, gap.end()), text, line.number)
            if gap and names[1:] and len(text) < _LONGEST_LIST
            else None
        )
        if not shared or shared.row.cards:
            return []
        rest = line._replace(text=_after_the_gap(shared.rest))
        more = (self._rows(rest, 0) or self._claims(rest)) if rest.text else []
        is_whole = not rest.text or (more and not any(isinstance(said, Prose) for said in more))
        return (
            [*(replace(shared.row, name=name, voice=Voice.SENTENCE) for name in names), *more]
            if is_whole
            else []
        )

    def _rows(self, line: TextLine, rows_beside: int) -> list[Line]:
        named = self.roster.at_start(line.text)
        if not named:
            return []
        parsed = parse_after(named, line.text, line.number)
        if not (parsed and parsed.row.cards) and (wins := read_wins(line.text, line.number, self.roster)):
            return [*wins]
        if whole := (parsed and self._several(parsed, line)) or self._mistyped(named, line):
            return whole
        if parsed:
            return [*unfinished_row(parsed, named, line)]
        return [*botched_row(named, line, is_among_rows=rows_beside == 2)]

    def _mistyped(self, named: Named, line: TextLine) -> list[Line]:
        """Rows that are whole but for one card, whose place an unknown card then holds."""
        mended = without_a_mistyped_card(line.text, named.end)
        parsed = parse_after(named, mended[0], line.number) if mended else None
        read = self._several(parsed, line) if parsed else []
        return (
            [replace(read[0], trouble=mended[1]), *read[1:]]
            if mended and read and isinstance(read[0], Row)
            else []
        )

    def _several(self, first: Parsed, line: TextLine) -> list[Line]:
        """A whole row, or the rows of "Al bets $1, Bo calls" and a claim after them."""
        read: list[Line] = []
        parsed: Parsed | None = first
        while parsed and len(read) < _MOST_ROWS:
            if parsed.past_limit:
                raise LimitError(parsed.past_limit)
            if parsed.row.trouble:
                break
            read += [parsed.row, *([parsed.win] if parsed.win else [])]
            rest = line._replace(text=_after_the_gap(parsed.rest))
            everyone = read_table_line(rest.text, line.number) if parsed.row.acts else None
            ending = [everyone] if everyone else self._claims(rest) if rest.text else []
            if ending or not rest.text:
                is_retold = sum(isinstance(row, Row) for row in [*read, *ending]) > 1
                return [
                    _as_a_sentence(row) if is_retold and isinstance(row, Row) else row for row in read
                ] + ending
            named = self.roster.at_start(rest.text)
            parsed = parse_after(named, rest.text, line.number) if named else None
        return []

    def _stranger(self, at: int) -> list[Line]:
        """A row among rows, under a name that is no player's."""
        first = next(iter(self._possible[at]), None)
        if not first or (self._lines[at].is_wrapped and not first.row.acts):
            return []
        if first.sure and not (first.rest or is_unlikely(first.row.name)) and self._rows_beside(at):
            return [Unread(first.row.line, f"{quoted(first.row.name)} is not one of the players")]
        return []


def _after_the_gap(text: str) -> str:
    gap = _BETWEEN_ROWS.match(text)
    return text[gap.end() :] if gap else text


def _possible_rows(line: TextLine) -> list[Parsed]:
    """The rows that the line would hold if each name in it were a player's."""
    if read_header(line.text, line.number) or read_board(line.text, line.number):
        return []
    heading = read_heading(line.text, line.number)
    text = heading[1] if heading else line.text
    rows: list[Parsed] = []
    while len(rows) < _MOST_ROWS and (parsed := parse_row(text, line.number)):
        rows.append(parsed)
        text = _after_the_gap(parsed.rest)
        if not text or text.lower().startswith(("pot", "the pot")):
            return [replace(row, rest="") for row in rows]
        if text.count("}") > text.count("{") or text == parsed.rest or parsed.rest == f" {text}":
            break
    return rows[:1]


def _are_bullets(lines: Sequence[TextLine], possible: Sequence[Sequence[Parsed]]) -> bool:
    """Whether stars mark the items of a list of rows, and not comments."""
    marks = [
        line.mark if rows and not rows[-1].rest else None for line, rows in zip(lines, possible, strict=True)
    ]
    return ("*", "*") in pairwise(marks) or marks.count("*") > max(marks.count(""), 1)


def _with_names_carried_down(lines: Sequence[TextLine]) -> list[TextLine]:
    """Gives the label on the line above to a line of braces, and to cards that stand under a label alone."""
    named = list(lines)
    above = None
    for at, line in enumerate(lines):
        is_open = above and above.text.count("{") > above.text.count("}") and "}" in line.text
        text = "{" + line.text if is_open and "{" not in line.text else line.text
        if above and (label := _label_for(text, above.text)):
            named[at] = line._replace(text=f"{label}: {text}", mark=above.mark)
        # A comment may stand between a row and its braces.
        is_a_comment = line.mark and not (above and above.mark == line.mark) and not parse_row(line.text, 0)
        above = above if is_a_comment and not read_heading(line.text, 0) else named[at]
    return named


def _label_for(text: str, above: str) -> str | None:
    if not (text.startswith("{") or _is_all_cards(text)):
        return None
    if heading := read_heading(above, 0):
        is_board = heading[0].kind in ("flop", "turn", "river") and not heading[1] and _is_a_board(text)
        return heading[0].kind if is_board else None
    names, parsed = [named.name for named in names_at(above)], parse_row(above, 0)
    alone = next((name for name in names if name == above.strip(":") and not is_unlikely(name)), None)
    if not text.startswith("{"):
        return None if parsed or above.endswith(".") else alone
    return parsed.row.name if parsed else alone or next(iter(names), None)


def _is_a_board(text: str) -> bool:
    runs = scan_cards(text)
    return (
        bool(runs)
        and runs[-1].end == len(text.rstrip("."))
        and all(is_known(c) for run in runs for c in run.cards)
    )


def _is_all_cards(text: str) -> bool:
    """Whether the line starts with cards that are no name: more than one, or in brackets."""
    runs = scan_cards(text)
    return bool(runs) and (
        runs[0].down
        or (runs[-1].end == len(text.rstrip(".")) and (is_known(runs[0].cards[0]) or not text.isalpha()))
    )


def _as_a_sentence(row: Row) -> Row:
    return row if row.cards else replace(row, voice=Voice.SENTENCE)


def _as_a_play(row: Row) -> Row:
    is_one_card = len(row.cards) == 1 and not row.acts
    return replace(row, cards=(), down=(), acts=(Act(Verb.PLAY, cards=row.cards),)) if is_one_card else row
