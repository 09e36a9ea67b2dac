"""Formats that are not write-ups, known by how they start, so that none is read as one."""

import re

_FORMATS = (
    ("a PokerStars hand history", r"PokerStars (?:\w+ ){0,3}(?:Hand|Game) #"),
    ("a Full Tilt hand history", r"Full ?Tilt ?Poker Game #"),
    ("a GGPoker hand history", r"Poker Hand #\w+: "),
    ("an 888poker hand history", r"\*+ ?(?:888|Pacific|Cassava)\w*(?: \w+){0,2} Hand History"),
    ("a partypoker hand history", r"\*+ ?Hand History for Game"),
    ("a Winamax hand history", r"Winamax Poker - "),
    ("an Ignition or Bovada hand history", r"(?:Ignition|Bovada|Bodog)\S* Hand #"),
    (
        "a Winning Poker Network hand history",
        r"(?:Game )?Hand #[0-9]{6,} - .{0,80}\((?:No|Pot|Fixed) Limit\)",
    ),
    ("an Absolute Poker hand history", r"Stage #[0-9]+: "),
    ("an iPoker hand history", r"<session\b|GAME #[0-9]{6,}"),
    ("a Poker Now log", r"\"?entry\"?,\"?at\"?,\"?order|\"?-- starting hand #"),
    ("an Open Hand History file", r"(?:\[\s{0,80})?\{\s{0,80}\"ohh\""),
    ("a site's hand history", r"\*\*\* (?:HOLE CARDS|SUMMARY) \*\*\*(?=[^\0]{0,3000}Total pot.{0,80}Rake)"),
    ("JSON", r"\A(?:\[\s{0,80})?\{\s{0,80}\"[^\"\n]{1,80}\" ?:"),
    ("XML or a web page", r"\A<(?:\?xml|!doctype html|html)"),
    ("rich text (RTF)", r"\A\{\\rtf"),
    ("a PDF file", r"\A%PDF-"),
)
_START = re.compile(
    "^[ >]{0,8}(?:" + "|".join(f"({start})" for _, start in _FORMATS) + ")", re.MULTILINE | re.IGNORECASE
)


def other_format(text: str) -> tuple[int, str] | None:
    """The line at which another format starts, and its name."""
    found = _START.search(text)
    return found and (text.count("\n", 0, found.start()) + 1, _FORMATS[(found.lastindex or 1) - 1][0])
