"""The hand histories of poker sites: PokerStars' text, GGPoker's dialect of it, and PokerNow's log."""

import re

STARS_HEADER = r"(?:PokerStars (?:\w+ ){0,3}(?:Hand|Game) #|Poker Hand #\w+: )"
_STARS = re.compile(rf"^[ \t]{{0,40}}{STARS_HEADER}", re.MULTILINE)
_POKERNOW = re.compile(
    r'\s*(?:[,;\t]*+"?(?:entry|at|order)\b"?){3}|(?:.*\n){0,400}?"?-- (?:start|end)ing hand #'
)
_PLAY = re.compile(r"^\W{0,4}game\W{0,3}:", re.MULTILINE | re.IGNORECASE)


def is_stars(opening: str) -> bool:
    """Whether a text starts with such a hand, or with no more than a covering note and a part of one."""
    found = "Poker" in opening and _STARS.search(opening)
    return bool(found and not _PLAY.search(opening, 0, found.start()))


def is_pokernow(opening: str) -> bool:
    return ("entry" in opening or "ing hand #" in opening) and bool(_POKERNOW.match(opening))
