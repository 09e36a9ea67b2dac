"""Cards as people type them in a row: run together, bracketed, half known or hidden."""

import re
from typing import NamedTuple

from wildhand._core.cards import JOKERS, RANK_ONLY, RANKS, SUITS, UNKNOWN

_SUIT_OF = {**{s: i for i, s in enumerate(SUITS)}, **{s: i for i, s in enumerate("♣♦♥♠")}}
_CARD = re.compile(r"(joker)|(10|[2-9tjqka])([cdhs?]| ?[♣♦♥♠])?|x|\?\?", re.IGNORECASE | re.ASCII)
_GAP = re.compile(r"(?:[ ,/|+]|-(?![a-z]{3}))*", re.IGNORECASE)
# A word is not cards when it runs on into an amount, a possessive or more letters.
_WORD = re.compile(
    r"(?:[^\W_]|\?| ?[♣♦♥♠])++(?![.,][0-9]{2}(?![\w?♣♦♥♠])|\.[0-9]|'\w| ?[¢€£$](?![ 0-9.])|[¢€£%])"
)
_BRACKETS = re.compile(r"\(([^()]{1,200})\)|\[([^\[\]]{1,200})\]")
# What a dash turns into when a file is saved in the wrong encoding.
_DAMAGED_DASH = re.compile(
    r"(?:\ufffd|ï¿½|¨)+[cC]?|â€.?|(?<= )\?{1,3}[cC](?= )|(?<=[xX] )[^\w ]{1,3}(?= [xX])|[\x96\x97~]"
)
_MOST_CARDS = 60
_INNER_GAP = re.compile(r"[ ,/|+&-]+(?![♣♦♥♠])")


class CardRun(NamedTuple):
    """One word or bracket of cards, and where it stands in its line."""

    cards: tuple[int, ...]
    down: bool
    start: int
    end: int


def scan_cards(text: str, position: int = 0) -> list[CardRun]:
    """The runs of cards that follow one another from `position` on."""
    runs: list[CardRun] = []
    while len(runs) < _MOST_CARDS and (run := _next_run(text, skip_gap(text, position))):
        runs.append(run)
        position = run.end
    # As in brackets, "xx xx" is two cards and not four.
    hidden = [run for run in runs if not run.down and text[run.start : run.end].lower() in ("xx", "??")]
    return [run._replace(cards=(UNKNOWN,)) if hidden[1:] and run in hidden else run for run in runs]


def skip_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _next_run(text: str, start: int) -> CardRun | None:
    if brackets := _BRACKETS.match(text, start):
        cards = _bracketed_cards(brackets[1] or brackets[2])
        return CardRun(cards, True, start, brackets.end()) if cards else None
    word = _WORD.match(text, start)
    if word and len(word[0]) <= 3 * _MOST_CARDS and (cards := _word_cards(word[0], bracketed=False)):
        return CardRun(cards, False, start, word.end())
    return None


def _bracketed_cards(inside: str) -> tuple[int, ...]:
    words = _INNER_GAP.split(_DAMAGED_DASH.sub(" ", inside).strip())
    # Alone, "xx" and "??" are two cards; several of them are one card each.
    if {word.lower() for word in words} <= {"xx", "??"}:
        return (UNKNOWN,) * max(len(words), 2)
    cards: list[int] = []
    for word in words:
        found = (UNKNOWN,) if word in ("?", "_") else _word_cards(word, bracketed=True)
        if word and not found:
            return ()
        cards += found
    return tuple(cards)


def _word_cards(word: str, *, bracketed: bool) -> tuple[int, ...]:
    cards = []
    position = bare = 0
    while position < len(word):
        match = _CARD.match(word, position)
        if not match:
            return ()
        joker, rank, suit = match.groups()
        cards.append(JOKERS[0] if joker else _card(rank, suit))
        bare += bool(rank and not suit)
        position = match.end()
    # Ranks with and without suits in one word spell "Jack", "that" or "25c", not cards.
    if 0 < bare < len(cards) and not (bracketed and (UNKNOWN in cards or not word.isalpha())):
        return ()
    return tuple(cards)


def _card(rank: str | None, suit: str | None) -> int:
    if rank is None:
        return UNKNOWN
    number = RANKS.index("T" if rank == "10" else rank.upper())
    return RANK_ONLY + number if suit in (None, "?") else 4 * number + _SUIT_OF[str(suit)[-1].lower()]
