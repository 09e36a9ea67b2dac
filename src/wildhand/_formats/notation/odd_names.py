"""Names that the notation could take for something else. A plain word stands in for each while it is read."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count

from wildhand._core.limits import MAX_NAME_LENGTH
from wildhand._core.text import printable, quoted
from wildhand._errors import LimitError
from wildhand._formats.notation.labels import read_board, read_header, read_heading, read_table_line
from wildhand._formats.notation.names import names_at
from wildhand._formats.tokens import plain_text, scan_cards

_QUOTED = re.compile(r'"(?:[^"\\\n]|\\.){1,800}"')
_PLAYERS = re.compile(r'^\W{0,8}players\W{0,3}:.*".*', re.IGNORECASE | re.MULTILINE)
_START = r"^[ \t]{0,20}(?:[-•>] )?"
_ACTS = r"(?:bets|calls|checks|folds|raises|posts|brings|stands|discards|draws|passes|wins|is in|is out)\b"
_BEFORE_AN_ACTION = re.compile(rf"{_START}(\S.{{0,199}}?):? {_ACTS}", re.MULTILINE | re.IGNORECASE)
_BEFORE_CARDS = re.compile(
    rf"{_START}(\S.{{0,199}}?)(?:: ?| )(?=[(\[]?(?:x[ x)]|(?:10|[2-9TJQKA])[cdhs♣♦♥♠]))(.*)", re.MULTILINE
)
_LISTING = re.compile(r"^((?:players|dealer|stacks|winner):)(.*)", re.IGNORECASE | re.MULTILINE)
# Markdown, a label before the name, or a word on the seat such as "(SB)".
_MORE_THAN_A_NAME = re.compile(
    r"^[*_`|].*[*_`|]$|^[*+|#]+ |^[0-9]+[.)] |\*\*|: | - "
    r"|\((?:sb|bb|btn|utg\S*|co|mp|hj|d|\w* ?(?:blind|button|deal\w*)|hero|you|me|[$€£0-9].*)\)",
    re.IGNORECASE,
)
_LONGEST_NAME = 4  # In words.


def in_quotes(name: str) -> str:
    """The name as it may stand anywhere in a write-up, once a `Players:` line has it so."""
    text = json.dumps(name, ensure_ascii=False)
    return "".join(c if c.isprintable() and c == plain_text(c) else json.dumps(c)[1:-1] for c in text)


def with_stand_ins(text: str) -> tuple[str, dict[str, str]]:
    """The text with a stand-in for each odd name, and the name that each stands for."""
    spare, names = _spare_words(text), dict[str, str]()
    written = {token: name for line in _PLAYERS.findall(text) for token, name in _quoted_names(line)}
    if written:
        stand_ins = {name: next(spare) for name in dict.fromkeys(written.values())}
        text = _QUOTED.sub(lambda m: stand_ins[written[m[0]]] if m[0] in written else m[0], text)
        names = {stand_in: name for name, stand_in in stand_ins.items()}
    for name, sizes in _bare_names(text):
        stand_in = next(spare)
        text, names[stand_in] = _replaced(text, name, stand_in, sizes), name
    for name in names.values():
        if len(name) > MAX_NAME_LENGTH:
            raise LimitError(
                f"the name {quoted(name)} is longer than the limit of {MAX_NAME_LENGTH} characters"
            )
    return text, names


def _spare_words(text: str) -> Iterator[str]:
    lower = text.lower()
    stem = next(stem for n in count(1) if (stem := f"zq{_letters(n)}") not in lower)
    return (f"{stem.title()}{_letters(n)}zq" for n in count())


def _letters(number: int) -> str:
    return "".join("bfgmnprvwy"[int(digit)] for digit in str(number))


def _quoted_names(line: str) -> Iterator[tuple[str, str]]:
    for token in _QUOTED.finditer(line):
        # Quotes inside a name, as in 'Al "Ace" Day', are part of it.
        is_whole = line[: token.start()].rstrip(" *")[-1:] in ":," and line[token.end() :].lstrip()[:1] in ","
        with suppress(ValueError):
            name = json.loads(token[0])
            if is_whole and name.strip() and name == printable(name):
                yield token[0], name


def _bare_names(text: str) -> list[tuple[str, set[int]]]:
    """What heads both a row of cards and an action is a player, however it is spelt.

    With each goes the number of cards in other players' rows, which tells its rows from a board's.
    """
    rows = [(name, rest) for name, rest in set(_BEFORE_CARDS.findall(text))]
    holding = {name for name, _ in rows}
    acting = set(_BEFORE_AN_ACTION.findall(text)) | {
        name for name in holding if len(name) > MAX_NAME_LENGTH and name.isalpha()
    }
    odd = [name for name in sorted(holding & acting, key=lambda name: (-len(name), name)) if _is_odd(name)]
    sizes = {_size(rest) for name, rest in rows if name in acting and name not in odd} if odd else set()
    return [(name, sizes) for name in odd[:_MOST_BARE_NAMES]]


_MOST_BARE_NAMES = 100


def _is_odd(name: str) -> bool:
    plain = " ".join(plain_text(name).split())
    if plain.count(" ") >= _LONGEST_NAME or _MORE_THAN_A_NAME.search(plain) or name != printable(name):
        return False
    return is_a_label(plain) or not any(named.end == len(plain) for named in names_at(f"{plain} folds"))


def is_a_label(name: str) -> bool:
    """Whether a row under this name would pass for a header, a heading, the board or trump."""
    row = f"{name}: As Kd"
    return (
        bool(read_header(row, 0) or read_heading(row, 0) or read_board(row, 0) or read_table_line(row, 0))
        and name.lower() != "dealer"
    )


def _size(rest: str) -> int:
    return sum(len(run.cards) for run in scan_cards(plain_text(rest)))


def _replaced(text: str, name: str, stand_in: str, sizes: set[int]) -> str:
    anywhere = re.compile(rf"(?<![^\s,(]){re.escape(name)}(?![^\s,:.!)'(])")
    if not is_a_label(name):
        return anywhere.sub(stand_in, text)

    def in_a_row(row: re.Match[str]) -> str:
        size = _size(row[2])
        is_a_players = (
            re.match(_ACTS, row[2]) or row[2].startswith("(") or size in sizes - {0} or (size and not sizes)
        )
        return f"{stand_in}{row[1]}{row[2]}" if is_a_players else row[0]

    text = re.sub(rf"{_START}{re.escape(name)}(: ?| )(.+)", in_a_row, text, flags=re.MULTILINE)
    return _LISTING.sub(lambda header: header[1] + anywhere.sub(stand_in, header[2]), text)
