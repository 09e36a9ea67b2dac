"""Lines of text with their dress taken off: Markdown, tables, chat stamps and odd ways to print a card."""

import re
from collections.abc import Sequence

from wildhand._core.limits import MAX_LINE_LENGTH, MAX_WRITE_UP_LINES
from wildhand._core.spelling import plain_text
from wildhand._errors import LimitError
from wildhand._records.chats import with_speakers
from wildhand._records.lines import Line as Line
from wildhand._records.tables import ONLY_CARDS, ROW_LABEL, without_tables

_BOLD = re.compile(
    r"\*{2,3}(?=\S)|(?<=\S)\*{2,3}|__|`|</?(?:b|i|em|strong|p|br|li|code) ?/?>|\\(?=[$*_#(){}\[\].-])"
    r"|\[/?(?:[biu]|code|quote|spoiler|(?:color|size|font|quote)=[^\]]{1,30}|color|size|font)\]"
    r"(?<!^\[[biu]\](?= ))"
)
_ITALIC = re.compile(r"(?<![\w*])([*_])(?=[^\s*_])([^*_]{1,200})(?<=\S)\1(?![\w*])")
_BULLET = re.compile(r"(?:> ?)*+(?:(?:[-+•·◦▪‣●]|[0-9]{1,3}[.)/]) |•)?")
_MARK = re.compile(r"\*(?!\*)|#+|//")
_REMARK = re.compile(r" (?:\*|#(?![0-9])|//) ?(?=\S)")
_BETTING = re.compile(r"\b(?:bets|(?:call|check|fold)(?:s|ed)?|raise[sd])\b", re.IGNORECASE)
_RULE = "-=*_~| "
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
    (r"(?<=\| )\?(?: \?)*(?= \|)", lambda found: found[0].replace("?", "x")),
    (r"(?<=[(\[])\?(?=[ )\]])|(?<=\? )\?(?=[ )\]])", "x"),
    (r"(?<=[0-9]) ?½|(?<=[0-9]) 1/2(?![0-9/])(?= (?:for|and|or|to)\b|[.,)]|$)", ".5"),
    (r"^([^|]+[cdhs♣♦♥♠x]) \| (?=[^|]+$)", r"\1 / "),
    (r"(?<= )b(?=[0-9]*\.[0-9])", "bets "),
    (r"(?<= )r(?=[0-9]*\.[0-9])", "raises to "),
    (r"(?:^|(?<=as ))R([0-9]{1,2})(?=[:.]| [A-Z-])", r"Round \1"),
    (rf"({_RANK}) ?:(c|d|h|s)(?:lub|iamond|eart|pade)?s?:", r"\1\2"),
    (rf"^(\w+) +\?(?= +{_RANK}[cdhs♣♦♥♠])", r"\1 x"),
    (r"(?<=\()(?:unseen|unknown|hidden)(?=\))", "x"),
    (
        r"(?i)\b(deuce|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king|ace)"
        r" \((?:the |of )?(club|diamond|heart|spade)s?\)",
        r"\1 of \2s",
    ),
    (rf"(?<![\w.'])([A-Z])\. (?={_RANK}[cdhs♣♦♥♠])", r"\1 "),
    (rf"(?<=[a-z] )\?\?(?= {_RANK}[cdhs♣♦♥♠][,.])", "x"),
    (r"(?i)\b(so), \w+ly, (?=d(?:id|oes)\b)", r"\1 "),
    (r"(?i)\b(antes?:?) [2-9] ?[x×] ?([$€£][0-9]+(?:\.[0-9]+)?)", r"\1 \2 each"),
    (r"(?i)\b(check|call|fold)s? ?[x×]([2-9])\b", lambda found: ", ".join([found[1]] * int(found[2]))),
    (rf"(?i)\((sb|bb|btn|utg|button|dealer|(?:small|big) blind), ((?:{_RANK}[cdhs♣♦♥♠] ?)+)\)", r"(\1) \2"),
    (r"(?i)\botb\b", "on the button"),
    (r"(?i)\bdlr\b", "dealer"),
    (r"(?i)\brnd\b", "Round"),
    (r"\b(UTG|MP) ?\+ ?([12])", r"\1\2"),
    (r"(?i)\b(?:EUR|USD|GBP) ?(?=[0-9])", "$"),
)
_RESPELT = [(re.compile(pattern), new) for pattern, new in _RESPELLINGS]
_MAY_NEED_IT = re.compile(
    r"[^ -~♣♦♥♠]|\?|[xX]{2}|-[cdhsCDHS]\b| \| | [br][0-9.]|1/2|\+|\bR[0-9]"
    r"|EUR|USD|GBP|:[cdhs]|(?i:dlr|rnd|otb|so, |\([a-z])|[A-Z]\. |x ?[$2-9]"
)
_STARS_ARE_DOWN = re.compile(
    r"(?:\*|star|asterisk)\S* ?(?:=|means?|marks?|is|for|on) ?[\w ]{0,20}(?:down|hidden|hole)", re.IGNORECASE
)
_STARRED = re.compile(rf"(?:({_RANK}[cdhsCDHS♣♦♥♠])|\?)\*")
_FLOP = re.compile(rf"F(?::|(?=.* - )) (?:{_RANK}[cdhs♣♦♥♠] ?){{3}}(?! ?{_RANK}[cdhs♣♦♥♠])")
_INITIALS = {"P": "Preflop", "F": "Flop", "T": "Turn", "R": "River"}
_INITIAL = re.compile(r"^([PFTR]):? ")
_MAIL_HEADER = re.compile(r"(?:from|to|cc|bcc|date|sent|reply-to): [^(]*(?:\([^()]*\))?", re.IGNORECASE)
_MOST_MAIL_HEADERS = 7
_GREETING = re.compile(r"(?:(?i:dear|hi|hey|hello) [\w .]{1,25}[,:!-]?|[A-Z][a-z]+(?:,| -))")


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
    lines = without_tables([line._replace(text=_unstyled(line.text)) for line in raw])
    lines = with_speakers(
        [line._replace(text=" ".join(line.text.split())) for line in _without_envelope(lines)]
    )
    if any(_STARS_ARE_DOWN.search(line.text) for line in lines):
        lines = [
            line._replace(text=_STARRED.sub(lambda card: f"({card[1] or 'x'})", line.text)) for line in lines
        ]
    stars = {at for at, line in enumerate(lines) if line.text.startswith("* ")}
    bets = [len(_BETTING.findall(line.text)) for line in lines] if stars else []
    are_bullets = 2 * sum(bets[at] for at in stars) > sum(bets)
    has_initials = any(_FLOP.match(line.text) for line in lines)
    kept = []
    for at, line in enumerate(lines):
        text = (
            _INITIAL.sub(lambda found: f"{_INITIALS[found[1]]}: ", line.text) if has_initials else line.text
        )
        is_listed = at < 2 or (at in stars and (are_bullets or not stars.isdisjoint((at - 1, at + 1))))
        text, remark = _without_marks(text, is_listed=is_listed)
        if text.strip(_RULE + ":") or remark:
            kept.append(line._replace(text=text, remark=remark))
    return kept


def _without_envelope(lines: list[Line]) -> list[Line]:
    """An e-mail's addresses and greeting name no player and no game, though it may be to Lou."""
    top = lines[:_MOST_MAIL_HEADERS]
    is_mail = any(line.text.lower().startswith("subject:") for line in top)
    if not (is_mail or (lines and _GREETING.fullmatch(lines[0].text))):
        return lines
    kept = (line for line in top if not (_MAIL_HEADER.fullmatch(line.text) or _GREETING.fullmatch(line.text)))
    names = (line.text.rstrip(",:!- ").split()[-1] for line in top if _GREETING.fullmatch(line.text))
    greeted = next((name for name in names if name.istitle()), "")
    return [line._replace(greeted=greeted) for line in (*kept, *lines[_MOST_MAIL_HEADERS:])]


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
        is_a_heading = mark[0][0] == "#" and (len(mark[0]) > 1 or ROW_LABEL.match(text) or text.istitle())
        if not (is_a_heading or is_listed or (mark[0] == "*" and ONLY_CARDS.search(text.partition(":")[2]))):
            return "", text
        if is_listed and mark[0] == "#":
            return text, text  # A title, or a comment.
    text, *remark = _REMARK.split(text, maxsplit=1)
    return text, "".join(remark)
