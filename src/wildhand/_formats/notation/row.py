"""One row: a name, then cards, actions or a declaration, then at most a claim or a comment."""

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache

from wildhand._core.cards import RANK_ONLY, UNKNOWN, is_known
from wildhand._core.text import quoted
from wildhand._errors import LimitError, WildhandError
from wildhand._formats.notation.actions import read_act
from wildhand._formats.notation.claims import read_win
from wildhand._formats.notation.hand_names import read_hand_name
from wildhand._formats.notation.names import Named, is_unlikely, names_at
from wildhand._formats.notation.statements import Act, HandClaim, Row, Verb, Voice, WinClaim
from wildhand._formats.notation.words import AMOUNT, pattern
from wildhand._formats.tokens import CardRun, scan_cards

_FILLER = pattern(
    r"(?:[ ,;:!/|>→&\ufffd-]|\.(?![0-9])|(?:then|and|but|too|also|again|as well|later|now|[a-z]{3,12}ly)\b)*+"
)
_REMARK = re.compile(r"(?:\*+|#+|//|<-+)(.*)")
_ASIDE = re.compile(r"\(((?:[^()]|\([^()]*\))*+)\)?|\[([^\[\]]*)\]|\"([^\"]*)\"")
_DASH_REMARK = re.compile(r"(?<=- )[^\W\d_]+(?:[ ,'][^\d$€£]+)$")
_HOW_MADE = pattern(r"(?:with|using|thanks to|counting|since|because|made with) [^$€£{}]+$")
_HAS_WORD = pattern(r"[^\W\d_]{3}|[$€£][0-9.]|\b(?:ok|up|no|me|in|sb|bb|is|so|oh)\b|^[!?]+$|^[0-9.,]{3,}$")
_BOTCHED_CARDS = pattern(
    r"(?:(?:10|[2-9tjqka])[cdhs♣♦♥♠]|x)+[ -]*\w{1,3}$|\w{2}[ -]*(?:10|[2-9tjqka])[cdhs♣♦♥♠]$"
)
_SHOWS = pattern(r"(?:show(?:s|ed|ing)?|reveal(?:s|ed)?|tables?|(ha[sd]|have|holds?|held|with))\b:? ?")
_AMOUNT = pattern(AMOUNT)
_RESULT = re.compile(r":? [+-][$€£]?[0-9.,]+[$€£]?$")
_PAST = pattern(r"\b(?:check|call|rais|fold|open|dropp|capp)ed\b")
_ENGLISH = ("as", "ah", "ad", "AS", "AH", "AD")
_LONGEST_LINE, _MOST_PARTS = 2000, 100
_LONGEST_NAME = 5  # In runs of cards, as in "8-6-4-2-A".


@dataclass(slots=True)
class _Parts:
    runs: list[CardRun] = field(default_factory=list)
    acts: list[Act] = field(default_factory=list)
    hands: list[HandClaim] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    win: WinClaim | None = None
    braced: bool = False
    shown: bool = False
    in_words: bool = False  # "Al has ..." reads as a sentence unless it is all a row.
    end: int = 0
    trouble: str | None = None
    past_limit: str | None = None


@dataclass(frozen=True, slots=True)
class Parsed:
    """A row as far as it could be read, and the text that is left."""

    row: Row
    win: WinClaim | None
    rest: str
    sure: bool  # It starts with cards that no sentence would start with.
    past_limit: str | None = None  # The error for an amount that is too large.


def parse_row(text: str, line: int) -> Parsed | None:
    """The best reading of a line as a row, whoever the players may be."""
    best = None
    for named in names_at(text):
        parsed = parse_after(named, text, line)
        is_whole = parsed and not parsed.rest and not _ends_name(parsed.row, text, named)
        if is_whole and not (best and is_unlikely(named.name)):
            return parsed
        best = best or parsed
    return best


def parse_after(named: Named, text: str, line: int) -> Parsed | None:
    """The row that follows a name, if cards, an action or a declaration come next."""
    if _RESULT.match(text, named.end):
        return None
    parts = _read_parts(text[:_LONGEST_LINE], named.end)
    if not (parts.runs or parts.acts or parts.trouble or (parts.hands and parts.shown)):
        return None
    cards = tuple(card for run in parts.runs for card in run.cards)
    rest = text[parts.end :]
    told = not (cards or parts.braced) and (text.endswith((".", "!")) or _PAST.search(text, 0, parts.end))
    row = Row(
        line,
        named.name,
        named.alias,
        cards,
        tuple(run.down for run in parts.runs for _ in run.cards),
        tuple(parts.acts),
        tuple(parts.hands),
        " ".join(parts.comments),
        _noted(parts) if cards and (parts.shown or not parts.acts) else (),
        parts.braced,
        parts.shown,
        Voice.SENTENCE if told else Voice.ROW,
        parts.trouble,
    )
    sure = parts.braced or (not parts.in_words and any(_is_sure(run, text) for run in parts.runs))
    return Parsed(
        row, parts.win and parts.win._replace(line=line, names=(named.name,)), rest, sure, parts.past_limit
    )


def _noted(parts: _Parts) -> tuple[HandClaim, ...]:
    named = ((read_hand_name(words, 0), len(words)) for words in parts.comments)
    return tuple(name[0] for name, length in named if name and name[1] == length and name[0].readings)


def _is_sure(run: CardRun, text: str) -> bool:
    suited = any(not RANK_ONLY <= card < UNKNOWN for card in run.cards) or "?" in text[run.start : run.end]
    return run.down or (suited and text[run.start : run.end] not in _ENGLISH)


def _ends_name(row: Row, text: str, named: Named) -> bool:
    """Whether the row's first "card" is rather the end of its name, as in "Mary K (As Kd)"."""
    word = text[named.end :].split(" ", 2)[1:2]
    return (
        text[named.end : named.end + 1] == " "
        and word[0].isalpha()
        and len(row.cards) > len(word[0])
        and not (is_known(row.cards[0]) or row.cards[0] == UNKNOWN or row.down[0])
        and (is_known(row.cards[len(word[0])]) or row.down[len(word[0])])
        and not any(is_known(card) for card in row.cards[: len(word[0])])
    )


@lru_cache(maxsize=2048)
def _read_parts(text: str, start: int) -> _Parts:
    parts = _Parts(end=start)
    try:
        for _ in range(_MOST_PARTS):
            if parts.end == len(text) or not _read_part(parts, text):
                break
    except WildhandError as error:
        parts.trouble = str(error).removeprefix("amount: ")
        parts.past_limit = parts.trouble if isinstance(error, LimitError) else None
    return parts


def _read_part(parts: _Parts, text: str) -> bool:
    filler = _FILLER.match(text, parts.end)
    at = filler.end() if filler else parts.end
    if at == len(text) or text[at] in "{}":
        parts.braced |= at < len(text)
        parts.end = min(at + 1, len(text))
        return True
    if text[at - 2 : at] == " -" and text[at] in "0123456789$€£" and parts.acts:
        parts.trouble = f"{quoted(text[at - 1 :])} is negative"
        return False
    started = bool(parts.runs or parts.acts or parts.shown)
    # "Al, as ever, ..." and "Al then ..." are sentences.
    if not started and text[parts.end : at].strip(" :|>→\ufffd.-") and not parts.braced:
        return False
    end = (
        _cards(parts, text, at)
        or (started and _claim(parts, text, at))
        or _act(parts, text, at)
        or _comment(parts, text, at)
    )
    parts.end = end or parts.end
    return bool(end)


def _cards(parts: _Parts, text: str, at: int) -> int:
    if parts.hands or parts.braced or (parts.runs and (parts.acts or not parts.comments)):
        return 0
    if not parts.runs and (shows := _SHOWS.match(text, at)):
        parts.shown, parts.in_words = True, not parts.acts
        at = shows.end()
        if not scan_cards(text, at) or _is_hand_name(text, at):
            return at if read_hand_name(text, at) else 0
    runs = [run for run in scan_cards(text, at) if text[run.end : run.end + 4].lower() != "-bet"]
    if parts.acts and not any(_is_sure(run, text) for run in runs):
        return 0
    runs = runs[: _cards_before_claim(runs, text)]
    parts.runs += runs
    return runs[-1].end if runs else 0


def _is_hand_name(text: str, at: int) -> bool:
    runs = scan_cards(text, at)
    named = read_hand_name(text, at)
    return bool(named and named[1] > runs[-1].end)


def _cards_before_claim(runs: list[CardRun], text: str) -> int:
    """How many runs are cards. "8 high flush", "8s full" and "25 cents" can pass for cards at first."""
    is_suited = False
    for index, run in enumerate(runs):
        word, amount = text[run.start : run.end], _AMOUNT.match(text, run.start)
        is_an_article = word == "a" and is_suited and text[run.end : run.end + 2].strip().isalpha()
        if is_an_article or (amount and amount.end() > run.end):
            return index
        is_bare = not run.down and all(RANK_ONLY <= card < UNKNOWN for card in run.cards) and "?" not in word
        may_be_a_name = index and len(runs) - index <= _LONGEST_NAME and (is_bare or word[-1] in "sS")
        named = read_hand_name(text, run.start) if may_be_a_name else None
        if (
            named
            and named[1] >= runs[-1].end
            and ((is_bare and is_suited) or _starts_the_name(text, runs, index, named[1]))
        ):
            return index
        is_suited |= not (run.down or is_bare or UNKNOWN in run.cards)
    return len(runs)


def _starts_the_name(text: str, runs: list[CardRun], index: int, end: int) -> bool:
    """Whether a run that could be a card belongs to the hand's name that ends at `end`."""
    run = runs[index]
    word, beyond = text[run.start : run.end], text[runs[-1].end : end].strip(" -").lower()
    is_dashed = text[run.end : run.end + 1] == "-" and "-" not in text[runs[0].end : run.start]
    if is_dashed or (word == "a" and not text[runs[0].start : run.start].islower()):
        return True
    # "8 high" is a card and a declaration, and "A flush" a card and a name. But "4 eights" counts eights.
    rest = read_hand_name(text, runs[-1].end + 1)
    is_a_count = word.isdigit() and rest and rest[1] == end and beyond.endswith("s") and " " not in beyond
    return beyond not in ("", "high", "low") and bool(not rest or is_a_count)


def _claim(parts: _Parts, text: str, at: int) -> int:
    if named := read_hand_name(text, at):
        parts.hands += [named[0]] if named[0].readings else []
        return named[1]
    if not parts.win and (won := read_win(text, at, 0)):
        parts.win = won[0]
        return won[1]
    return 0


def _act(parts: _Parts, text: str, at: int) -> int:
    found = read_act(text, at)
    if not found:
        return 0
    act, end = found
    last = parts.acts[-1] if parts.acts else None
    if last and act.verb is Verb.PUT and not act.all_in and not parts.braced:
        # "Calls, $2" is one action, and "folds $2" is none.
        if last.amount is not None or last.verb not in (
            Verb.BET,
            Verb.CALL,
            Verb.RAISE,
            Verb.PAY,
            Verb.CHECK,
        ):
            return 0
        parts.acts[-1] = replace(last, amount=act.amount)
    elif last and last.verb is act.verb is Verb.DRAW and not last.cards:
        parts.acts[-1] = act  # "Hits and gets a 6" is one card.
    elif last and (last.verb, act.verb) == (Verb.CALL, Verb.RAISE) and text[:at].lower().endswith(" and "):
        parts.acts[-1] = replace(act, basis=act.basis or "by")
    else:
        parts.acts.append(act)
    return end


def _comment(parts: _Parts, text: str, at: int) -> int:
    if remark := _REMARK.match(text, at):
        parts.comments.append(remark[1].strip(" *"))
        return len(text)
    aside = _ASIDE.match(text, at)
    words = (aside[aside.lastindex or 1] or "").strip() if aside else ""
    if aside and (
        parts.hands or (_HAS_WORD.search(words) and (parts.acts or not _BOTCHED_CARDS.match(words)))
    ):
        if scan_cards(words) and not aside[0].endswith((")", "]", '"')):
            return 0
        parts.comments.append(words)
        return aside.end()
    remark = _DASH_REMARK.match(text, at) or (_HOW_MADE.match(text, at) if parts.hands else None)
    if remark and (parts.runs or parts.acts):
        parts.comments.append(remark[0])
        return len(text)
    return 0
