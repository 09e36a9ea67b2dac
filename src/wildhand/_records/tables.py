"""Tables turned into the rows and sentences that they stand for."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from wildhand._records.lines import Line

Row = tuple[Line, list[str]]

ROW_LABEL = re.compile(
    r"[0-9]+(?:st|nd|rd|th)?\b.*|(?:hole|down|door|up|first|second|third|fourth|fifth|sixth|seventh|river"
    r"|flop"
    r"|turn|pre-?flop|round|rd|card|dealt?|draws?|drew|discard\w*|final|showdown|declar\w+|before|after)\b.*",
    re.IGNORECASE,
)
ONLY_CARDS = re.compile(r"(?:[ ,()\[\]+]*(?:(?:10|[2-9TJQKA])[cdhs♣♦♥♠]|x|joker))+[ )\]]*", re.IGNORECASE)
_RULE = re.compile(r":?-+:?(?: ?\| ?:?-+:?)+")
_OF_PLAYERS = re.compile(r"(?:player|name|who)s?", re.IGNORECASE)
_HEAD = re.compile("player|name|who|street|st|round|rd", re.IGNORECASE)
_OF_STREETS = re.compile(
    r"(?:street|st|rd|round|stage|when|step|(?:\w+ )?card|flip|phase)\b.*", re.IGNORECASE
)
_NOT_A_NAME = re.compile(
    r"$|bet|action|pot|board|cards?|notes?|play|what|comment|wild|common|result", re.IGNORECASE
)
_BETS = re.compile(r"\b(?:bet|call|check|fold|raise|limp|bring|complete).*", re.IGNORECASE)
_IN_BRACES = r"{\g<0>}"
_EXTRA = re.compile(r" \((?:\+|(?:extra|bonus|free)(?: card)?:?) ?(\w+[♣♦♥♠]?)\)", re.IGNORECASE)
# What a column's heading says of a cell that holds only cards, a number or one word.
_COLUMNS = (
    ("hole|down|hidden|^pos|^seat", "({})"),
    ("discard|thr[eo]w", "discards {}"),
    ("kept|keep", "keeps {}"),
    ("final|finish|end|showed|shown|shows|showdown|after", "shows {}"),
    ("dr[ae]w|^new|replace|take|took", "draws {}"),
    ("^declar", "declares {}"),
    ("^w[io]n", "wins {}"),
    ("^pot", "(pot {})"),
)
_PAID = re.compile(r"^paid|put in|contributed|^in the pot|^[$€£] in$|^in for$", re.IGNORECASE)
_UNREAD_COLUMNS = re.compile(r"net|result|stack|paid|total|put in|profit|\+/-", re.IGNORECASE)


def without_tables(lines: Sequence[Line]) -> list[Line]:
    plain: list[Line] = []
    for is_table, run in groupby(
        _with_bars(lines), lambda line: line.text.count("|") > 1 and line.text[0] == "|"
    ):
        plain += (_table if is_table else iter)(list(run))
    return plain


def _with_bars(lines: Sequence[Line]) -> Iterator[Line]:
    """Gives outer bars to a table that has none, or is lined up with spaces with the players across."""
    is_ruled = is_spaced = False
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        is_a_head = line.text.count("|") > 1 and _HEAD.fullmatch(line.text.partition("|")[0].strip())
        is_ruled = "|" in line.text and (
            is_ruled or bool(is_a_head or (below and _RULE.fullmatch(below.text)))
        )
        cells = re.split(r":? {2,}", line.text)
        is_labelled = ROW_LABEL.match(cells[0]) if is_spaced else cells[0].lower() == "player"
        is_spaced = len(cells) > 2 and bool(is_labelled) and ":" in line.text
        if is_spaced or (is_ruled and line.text[0] != "|"):
            yield line._replace(text=f"|{'|'.join(cells) if is_spaced else line.text}|")
        else:
            yield line


def _table(lines: list[Line]) -> Iterator[Line]:
    split = [_EXTRA.sub(r" \1", line.text)[1:].removesuffix("|").split("|") for line in lines]
    width = max(map(len, split))
    rows = [
        (line, [cell.strip() if cell.strip("-: ") else "" for cell in cells] + [""] * (width - len(cells)))
        for line, cells in zip(lines, split, strict=True)
    ]
    has_a_head = any(rows[0][1]) and not any(map(ONLY_CARDS.fullmatch, rows[0][1]))
    rows = [(line, cells) for line, cells in rows if any(cells)]
    if len(rows) < 2 or not has_a_head:
        joint = ": " if width == 2 else " "
        return (line._replace(text=joint.join(filter(None, cells))) for line, cells in rows)
    (top, head), body = rows[0], rows[1:]
    who = next((at for at, label in enumerate(head) if _OF_PLAYERS.fullmatch(label)), 0)
    if not who and (
        _OF_STREETS.fullmatch(head[0]) or all(ROW_LABEL.fullmatch(cells[0]) for _, cells in body)
    ):
        return _players_across(top, head, body)
    if (
        all(map(_UNREAD_COLUMNS.match, head[1:]))
        and _OF_PLAYERS.fullmatch(head[0])
        and "stack" not in head[1].lower()
    ):
        return iter(())
    if width == 2 and (
        who or not any(ONLY_CARDS.search(cells[1]) or _BETS.search(cells[1]) for _, cells in body)
    ):
        return (line._replace(text=": ".join(cells)) for line, cells in body)
    order = [who, *(at for at in range(width) if at != who)]
    return _players_down(
        [head[at] for at in order], [(line, [cells[at] for at in order]) for line, cells in body]
    )


def _players_across(top: Line, head: list[str], body: list[Row]) -> Iterator[Line]:
    """Cards alone are gathered into each player's row. With betting, each street is told in turn."""
    told = [cell for _, cells in body for cell in cells[1:] if cell]
    are_all_names = not any(map(_NOT_A_NAME.match, head[1:]))
    if are_all_names and sum(not ONLY_CARDS.fullmatch(cell) for cell in told) < len(head) - 1:
        columns = ([(cells[0], cells[at]) for _, cells in body] for at in range(1, len(head)))
        yield top._replace(text=". ".join(map(_row, head[1:], columns)))
        return
    for line, (street, *cells) in body:
        said = [
            f"pot {cell}"
            if name.lower().startswith("pot")
            else cell
            if _NOT_A_NAME.match(name)
            else _row(name, [(street, cell)])
            for name, cell in zip(head[1:], cells, strict=True)
            if cell
        ]
        label = (
            ""
            if street.isdigit() or street[:1] in "("
            else street + (". " if ONLY_CARDS.search(street[-2:]) else ": ")
        )
        yield line._replace(text=label + ". ".join(cell.rstrip(".") for cell in said))


def _players_down(head: list[str], body: list[Row]) -> Iterator[Line]:
    """Where the columns are streets with bets in them, they are told one by one after the other cells."""
    bets = [
        at
        for at in range(1, len(head))
        if ROW_LABEL.match(head[at]) and any(_BETS.search(cells[at]) for _, cells in body)
    ]
    streets = range(bets[0], len(head)) if len(bets) > 1 else range(0)
    for line, cells in body:
        text = _row(cells[0], [(head[at], cells[at]) for at in range(1, len(head)) if at not in streets])
        for at in streets if line is body[-1][0] else ():
            own = (
                f"{row[0]} {_BETS.sub(_IN_BRACES, row[at])}"
                if at in bets
                else _row(row[0], [(head[at], row[at])])
                for _, row in body
                if row[at]
            )
            text += f". {head[at]}. {'. '.join(own)}"
        yield line._replace(text=text)


def _row(name: str, cells: Sequence[tuple[str, str]]) -> str:
    """One player's cells as a row, each with what its label says of it."""
    words = [name]
    forms = [
        next((form for said, form in _COLUMNS if re.search(said, label.lower())), "{}") for label, _ in cells
    ]
    # A table of final hands may stand after the betting, too late to tell a draw.
    idle = ("({})", "draws {}") if "shows {}" in forms else ("({})",)
    for form, (label, cell) in zip(forms, cells, strict=True):
        if cell and _PAID.search(label):
            words.append(f"(put in {cell})")
            continue
        if not cell or _UNREAD_COLUMNS.match(label) or (form in idle and cell.isdigit()):
            continue
        is_a_seat = label.lower().startswith(("pos", "seat"))
        is_bare = ONLY_CARDS.fullmatch(cell) or is_a_seat or (form != "({})" and not _BETS.search(cell))
        words.append(form.format(cell) if is_bare and not (form == "({})" and cell[0] in "([") else cell)
    return " ".join(words)
