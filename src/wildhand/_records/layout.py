"""Lines of text with their dress taken off: Markdown, tables, chat stamps and odd ways to print a card."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from wildhand._core.limits import MAX_LINE_LENGTH, MAX_WRITE_UP_LINES
from wildhand._core.spelling import plain_text
from wildhand._errors import LimitError

_BOLD = re.compile(
    r"\*{2,3}(?=\S)|(?<=\S)\*{2,3}|__|`|</?(?:b|i|em|strong|p|br|li|code) ?/?>|\\(?=[$*_#(){}\[\].-])"
)
_ITALIC = re.compile(r"(?<![\w*])([*_])(?=[^\s*_])([^*_]{1,200})(?<=\S)\1(?![\w*])")
_BULLET = re.compile(r"(?:> ?)*+(?:(?:[-+•·◦▪‣●]|[0-9]{1,3}[.)/]) |•)?")
_MARK = re.compile(r"\*(?!\*)|#+|//")
_REMARK = re.compile(r" (?:\*|#(?![0-9])|//) ?(?=\S)")
_RULE = "-=*_~| "
_TIME = r"\[?(?:[0-9/.-]{6,10},? )?[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?(?: ?[AaPp][Mm])?\]?"
_CHAT = re.compile(
    rf"(?:{_TIME}(?: -)? (?:<([^<>]{{1,30}})>|([^:]{{1,30}}):)|<([^<> ]{{1,30}})>|{_TIME}(?= )) ?"
)
_SPEAKER = re.compile(rf"([^\W\d][\w .]{{0,30}}?)(?: -)? (?:(?:Today|Yesterday) at |[0-9/]{{6,10}} )?{_TIME}")
_RANK = r"(?:10|[2-9TJQKA])"
_RESPELLINGS = (
    # What a dash turns into when a file is saved in the wrong encoding.
    (r"(?:\ufffd|ï¿½|¨)+[cC]?|â€.?|(?<= )\?{1,3}[cC](?= )|(?<=[xX] )[^\w ]{1,3}(?= [xX])|[\x96\x97]", "-"),
    (rf"(?<![\w$.])({_RANK})-([cdhsCDHS])\b", r"\1\2"),
    (
        rf"(?i)(?:(?<![\w$.])|(?<=\?))({_RANK})\?(?= ?{_RANK}[?cdhs♣♦♥♠]"
        rf"|\)| \()|(?<=\?)({_RANK})\?|(?<=\? )({_RANK})\?",
        r" \1\2\3x ",
    ),
    (
        r"(?<![^ (\[])(?:\?\?|[xX]{2})(?: (?:\?\?|[xX]{2}))+(?![^ )\]])",
        lambda found: " ".join("x" * len(found[0].split())),
    ),
    (r"(?<=x x )(.*[cdhs♣♦♥♠]) [xX]{2}$", r"\1 x"),
    (r"(?<=[(\[])\?\?(?=[)\]])", "x x"),
    (r"(?<=[(\[])\?(?=[ )\]])|(?<=\? )\?(?=[ )\]])", "x"),
    (r"(?<=[0-9]) ?½|(?<=[0-9]) 1/2(?![0-9/])(?= (?:for|and|or|to)\b|[.,)]|$)", ".5"),
    (r"^([^|]+[cdhs♣♦♥♠x]) \| (?=[^|]+$)", r"\1 / "),
    (r"(?<= )b(?=[0-9]*\.[0-9])", "bets "),
    (r"(?<= )r(?=[0-9]*\.[0-9])", "raises to "),
    (r"\b(UTG|MP) ?\+ ?([12])", r"\1\2"),
    (r"(?i)\b(?:EUR|USD|GBP) ?(?=[0-9])", "$"),
)
_RESPELT = [(re.compile(pattern), new) for pattern, new in _RESPELLINGS]
_MAY_NEED_IT = re.compile(r"[^ -~♣♦♥♠]|\?|[xX]{2}|-[cdhsCDHS]\b| \| | [br][0-9.]|1/2|\+|EUR|USD|GBP")
_ROW_LABEL = re.compile(
    r"[0-9]+(?:st|nd|rd|th)?\b.*|(?:hole|down|door|up|first|second|third|fourth|fifth|sixth|seventh|river|flop"
    r"|turn|pre-?flop|round|rd|card|dealt?|draws?|drew|discard\w*|final|showdown|declar\w+|before|after)\b.*",
    re.IGNORECASE,
)
_COLUMN_VERBS = (
    ("hole|down|hidden", "({})"),
    ("discard|thr[eo]w", "discards {}"),
    ("^dr[ae]w|^new|replace", "draws {}"),
    ("kept|keep", "keeps {}"),
    ("final|show", "shows {}"),
    ("^declar", "declares {}"),
    ("^pos", "({})"),
    ("^net|^result|^stack|^seat|^paid|^total", ""),
)
_FLOP = re.compile(rf"F: (?:{_RANK}[cdhs♣♦♥♠] ?){{3}}(?! ?{_RANK}[cdhs♣♦♥♠])")
_BETS = re.compile(r"\b(?:bet|call|check|fold|raise|limp|bring|complete).*", re.IGNORECASE)
_INITIALS = {"P:": "Preflop", "F:": "Flop", "T:": "Turn", "R:": "River"}
_ONLY_CARDS = re.compile(rf"(?:[ ,()\[\]+]*(?:{_RANK}[cdhs♣♦♥♠]|x|joker))+[ )\]]*", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    text: str
    remark: str = ""  # A comment, which is kept and not read.
    speaker: str = ""  # Who says "I" in a chat.


def raw_lines(text: str) -> list[Line]:
    """The lines that hold anything, as they are."""
    if text.count("\n") > MAX_WRITE_UP_LINES:
        raise LimitError(
            f"has more lines than the limit of {MAX_WRITE_UP_LINES:,}; split it into several files"
        )
    lines = [Line(number, line.rstrip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    for line in lines:
        if len(line.text) > MAX_LINE_LENGTH:
            raise LimitError(
                f"line {line.number}: is longer than the limit of {MAX_LINE_LENGTH:,} characters"
            )
    return lines


def undressed(raw: Sequence[Line]) -> list[Line]:
    plain = [line._replace(text=_unstyled(line.text)) for line in raw]
    lines: list[Line] = []
    for is_table, run in groupby(
        _with_bars(plain), lambda line: line.text.count("|") > 1 and line.text[0] == "|"
    ):
        lines += (_table if is_table else iter)(list(run))
    stars = {at for at, line in enumerate(lines) if line.text.startswith("* ")}
    kept, speaker, speakers = [], "", _speakers(lines)
    has_initials = any(_FLOP.match(line.text) for line in lines)
    for at, line in enumerate(lines):
        text = " ".join(line.text.split())
        if named := _SPEAKER.fullmatch(text):
            speaker = named[1]
            continue
        if stamp := _CHAT.match(text):
            speaker, text = stamp[1] or stamp[2] or stamp[3] or "", text[stamp.end() :]
        elif (head := text.partition(": ")[0]) in speakers:
            speaker, text = head, text[len(head) + 2 :]
        if has_initials and text[:2] in _INITIALS:
            text = _INITIALS[text[:2]] + text[1:]
        is_listed = at < 2 or (at in stars and not stars.isdisjoint((at - 1, at + 1)))
        text, remark = _without_marks(text, is_listed=is_listed)
        if text.strip(_RULE + ":") or remark:
            kept.append(Line(line.number, text, remark, speaker))
    return kept


def _speakers(lines: Sequence[Line]) -> set[str]:
    """Those who talk in a chat with no times: most lines are headed by a name, and some say "I"."""
    said = [
        (head, rest)
        for head, _, rest in (line.text.partition(": ") for line in lines)
        if rest and len(head) < 20
    ]
    heads = [head for head, _ in said]
    is_a_chat = len(said) > 0.8 * len(lines) and any(
        heads.count(head) > 1 and re.search(r"\b[Ii]\b", rest) and not _ROW_LABEL.match(head)
        for head, rest in said
    )
    return set(heads) if is_a_chat else set()


def _unstyled(text: str) -> str:
    text = text if text.isascii() and text.isprintable() else plain_text(text)
    if text.startswith("Rules: "):
        return text
    text = _ITALIC.sub(r"\2", _BOLD.sub("", text)).strip()
    for pattern, new in _RESPELT if _MAY_NEED_IT.search(text) else ():
        text = pattern.sub(new, text)
    return text.strip() or "-"


def _without_marks(text: str, *, is_listed: bool) -> tuple[str, str]:
    """A star or a hash starts a comment, but in Markdown it starts a bullet or a heading."""
    if text.startswith("Rules: "):
        return text, ""
    text = text.strip(_RULE) if text[:2] in ("--", "==", "~~") else text
    bullet = _BULLET.match(text)
    text = text[bullet.end() :].strip() if bullet else text
    if mark := _MARK.match(text):
        text = text[mark.end() :].strip(" #")
        is_a_heading = mark[0][0] == "#" and (len(mark[0]) > 1 or _ROW_LABEL.match(text) or text.istitle())
        if not (is_a_heading or is_listed or (mark[0] == "*" and _ONLY_CARDS.search(text.partition(":")[2]))):
            return "", text
        if is_listed and mark[0] == "#":
            return text, text  # A title, or a comment.
    text, *remark = _REMARK.split(text, maxsplit=1)
    return text, "".join(remark)


def _with_bars(lines: Sequence[Line]) -> Iterator[Line]:
    """A table that is lined up with spaces, with the players across, is given bars."""
    is_table = False
    for line in lines:
        cells = re.split(r":? {2,}", line.text)
        is_table = len(cells) > 2 and bool(
            _ROW_LABEL.match(cells[0]) if is_table else cells[0].lower() == "player"
        )
        is_table &= ":" in line.text
        yield line._replace(text=f"|{'|'.join(cells)}|") if is_table else line


def _table(lines: list[Line]) -> Iterator[Line]:
    rows = [(line, [cell.strip() for cell in line.text[1:].removesuffix("|").split("|")]) for line in lines]
    rows = [(line, [cell if cell.strip("-:") else "" for cell in cells]) for line, cells in rows]
    rows = [(line, cells) for line, cells in rows if any(cells)]
    if len(rows) < 2 or any(_ONLY_CARDS.fullmatch(cell) for cell in rows[0][1]):
        yield from (line._replace(text=" ".join(cells)) for line, cells in rows)
        return
    (top, head), body = rows[0], rows[1:]
    if not all(_ROW_LABEL.fullmatch(cells[0]) for _, cells in body):
        yield from _players_down(head, body)
        return
    is_named = [
        bool(name) and not re.match(r"(?i)bet|action|pot|board|cards?|notes?|play|what", name)
        for name in head
    ]
    told = [cell for _, cells in body for cell in cells[1:] if cell]
    if all(is_named[1:]) and sum(not _ONLY_CARDS.fullmatch(cell) for cell in told) <= len(head) - 2:
        columns = (
            [(cells[0], "".join(cells[at : at + 1])) for _, cells in body] for at in range(1, len(head))
        )
        yield top._replace(text=". ".join(map(_row, head[1:], columns)))
        return
    for line, cells in body:
        said = [
            _row(name, [(cells[0], cell)])
            if named
            else f"pot {cell}"
            if name.lower().startswith("pot")
            else cell
            for name, named, cell in zip(head[1:], is_named[1:], cells[1:], strict=False)
            if cell
        ]
        yield line._replace(text=f"{'' if cells[0].isdigit() else cells[0] + ': '}{'. '.join(said)}")


def _players_down(head: list[str], body: list[tuple[Line, list[str]]]) -> Iterator[Line]:
    """Where the columns are streets with bets in them, they are told one by one after the other cells."""
    bets = [
        at
        for at, label in enumerate(head)
        if at
        and _ROW_LABEL.match(label)
        and any(_BETS.search("".join(cells[at : at + 1])) for _, cells in body)
    ]
    streets = range(bets[0], len(head)) if len(bets) > 1 else range(0)
    for line, cells in body:
        text = _row(
            cells[0],
            [pair for at, pair in enumerate(zip(head, cells, strict=False)) if at and at not in streets],
        )
        for at in streets if line is body[-1][0] else ():
            own = ((row[0], row[at]) for _, row in body if at < len(row) and row[at])
            text += f". {head[at]}. " + ". ".join(
                name + " " + _BETS.sub(r"{\g<0>}", cell) for name, cell in own
            )
        yield line._replace(text=text)


def _row(name: str, cells: Sequence[tuple[str, str]]) -> str:
    """One player's cells as a row, each with what its label says of it."""
    words = [name]
    for label, cell in cells:
        form = next((form for said, form in _COLUMN_VERBS if re.search(said, label.lower())), "{}")
        is_cards = _ONLY_CARDS.fullmatch(cell)
        if cell and (
            form != "({})" or ((is_cards or label.lower().startswith("pos")) and cell[0] not in "([")
        ):
            words.append(form.format(cell))
        elif cell:
            words.append(cell)
    return " ".join(words)
