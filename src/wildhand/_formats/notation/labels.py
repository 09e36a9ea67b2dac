"""Lines that start with a label and not a player: headers, headings, the board and trump."""

from wildhand._core.cards import is_known, suit_of
from wildhand._core.text import quoted
from wildhand._formats.notation.statements import (
    AllAct,
    Board,
    Header,
    Heading,
    Line,
    NewDeal,
    Trump,
    Unread,
    Verb,
)
from wildhand._formats.notation.words import AMOUNT, NUMBERS, SUIT, pattern, read_suit
from wildhand._formats.tokens import scan_cards

_HEADER = pattern(
    r"(?:(?P<game>game)|(?P<options>options?)|(?P<dealer>dealer|button)|(?P<ante>antes?)"
    r"|(?P<stakes>stakes|limits?)|(?P<stacks>stacks)|(?P<players>players|seats|seating)|(?P<blinds>blinds)"
    r"|(?P<bring_in>bring[- ]?in)|(?P<round>round(?= ?: ?[0-9]{1,4}$))|(?P<carried>carried in)) ?: ?"
)
_NEW_DEAL = pattern(
    r"(?:(?:hand|deal|game) (?:#|no\.? )?(?:[0-9]++|one|two|three|four|five)(?![ -]card)|re-?deal|restart"
    r"|(?:new|next|second|third) (?:hand|deal))(?:$|[.:]$| ?[:(-] ?|[,.] )(.{0,80})$"
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_ORDINAL = rf"(?:{'|'.join(_ORDINALS)}|[0-9]{{1,2}}(?:st|nd|rd|th))"
_NUMBER = rf"(?:[0-9]{{1,3}}|{'|'.join(NUMBERS)})"
_HEADING = pattern(
    r"(?:on |betting on )?(?:the )?(?:"
    rf"(?P<street>{_ORDINAL}(?: street| st\b\.?| card\b)|[2-8](?:nd|rd|th)(?=:|$)|(?:street|card) {_NUMBER})"
    r"|(?P<flop>flop)|(?P<turn>turn)|(?P<river>river)|(?P<first>pre-?flop|hole cards)"
    r"|(?P<showdown>show ?-?down)"
    rf"|(?P<round>round {_NUMBER}|{_ORDINAL} round)|(?P<trick>trick {_NUMBER}|(?:{_ORDINAL}|last) trick)"
    r"|(?P<draw>(?:after the )?draw)"
    rf"|(?P<other>(?:(?:{_ORDINAL}|last|final) )?betting(?: round)?(?: {_NUMBER})?"
    r"|(?:before |after )?(?:the )?(?:draw|declare|declarations?)(?: round)?|deal|tricks|in or out)"
    r")(?: betting| action| round)?"
    r"(?: ?[(\[/](?!\w[a-z♣♦♥♠]\b|\w[♣♦♥♠]|10)[^()\[\]]{1,60}[)\]]?(?= ?:|$))?"
    r"(?: (?:comes|came|is|was|brings|brought)(?: the| an?)? (?=\S{2})"
    r"|[.!]?$| ?: ?| - | ?(?=[(\[])| (?=\S{2,3}(?: |$)))"
)
_BOARD = pattern(
    r"(?:the )?(board|table|cross|community|common|middle|spit|cent(?:er|re)|top|bottom|left|right)"
    r"(?: cards?)?(?: is| shows| reads)? ?[: ] ?"
)
_TRUMP = pattern(
    rf"trumps?(?: suit| card)?(?: is| are|:| -|) ?(?:({SUIT})(?!\w)|(?=\S))|"
    rf"(?:[^,.:]{{1,60}}: )?({SUIT}) (?:is|are) trumps?\W*$"
    rf"|[^,.:]{{1,60}}? (?:names?|calls?|picks?|makes?|chooses?|declares?)"
    rf" ({SUIT})(?: as| for)?(?: trumps?)\W*$"
    rf"|[^,.:]{{1,60}}? names? ({SUIT})\W*$"
)
_ALL = pattern(
    r"(?:(?:every(?:one|body)|all(?: players)?|both(?: players)?|they all) (check|pass|call)\w*"
    r"|(check)\w* (?:all )?(?:a?round|through))\W*$"
)
_MONEY = ("ante", "stakes", "blinds", "bring_in", "stacks")
_STATES_MONEY = pattern(rf"[0-9$€£]|\b(?:{AMOUNT}|no|limit\b)")
_A_ROW = pattern(r"[({]|(?:10|[2-9])[cdhs♣♦♥♠]|(?:bet|call|check|fold|raise)s?\b")
_ROUND_WORD = pattern(r"[0-9]+|[a-z]+")


def read_header(text: str, line: int) -> Header | NewDeal | None:
    if header := _HEADER.match(text):
        key, value = str(header.lastgroup), text[header.end() :]
        # "Ante: whatever the dealer likes" sums up a rule, and states nothing.
        is_prose = key in _MONEY and value.count(" ") > 1 and not _STATES_MONEY.search(value)
        is_a_row = key == "dealer" and bool(_A_ROW.match(value))
        return None if is_prose or is_a_row else Header(line, key, value)
    deal = _NEW_DEAL.match(text)
    return NewDeal(line, deal[1].strip(" ()")) if deal else None


def read_heading(text: str, line: int) -> tuple[Heading, str] | None:
    """The heading that starts the line, and the text after it."""
    match = _HEADING.match(text)
    if not match:
        return None
    kind, rest = str(match.lastgroup), text[match.end() :]
    if rest and not (match[0].rstrip().endswith((":", "-")) or scan_cards(rest)):
        return None
    return Heading(line, kind, _number(match[kind])), rest


def read_board(text: str, line: int, label: str | None = None) -> tuple[Line, str] | None:
    """Common cards after a label or under the heading `label`, and the text after them."""
    start = _BOARD.match(text)
    if not (start or label):
        return None
    runs = scan_cards(text, start.end() if start else 0)
    cards = tuple(card for run in runs for card in run.cards)
    rest = text[runs[-1].end :].strip(" .,;") if runs else ""
    if not any(map(is_known, cards)) and (rest or not cards):
        return None
    if rest and rest[0] not in "(*#-":
        word = rest.split()[0]
        return (Unread(line, f"{quoted(word)} is not a card"), "") if len(word) <= 3 and start else None
    return Board(line, cards, start[1].lower() if start else str(label)), rest


def read_table_line(text: str, line: int) -> Trump | AllAct | None:
    """Trump, or an action of the whole table."""
    if everyone := _ALL.match(text):
        return AllAct(line, Verb((everyone[1] or everyone[2]).lower()))
    trump = _TRUMP.match(text)
    if not trump:
        return None
    runs = scan_cards(text, trump.end())
    card = runs[0].cards[0] if runs else None
    turned = None if card is None else suit_of(card)
    suit = read_suit(trump[trump.lastindex]) if trump.lastindex else turned
    return None if suit is None else Trump(line, suit, card)


def _number(words: str) -> int | None:
    for word in _ROUND_WORD.findall(words.lower()):
        if word.isdigit() or word in NUMBERS:
            return NUMBERS[word] if word in NUMBERS else int(word)
        if word in _ORDINALS:
            return _ORDINALS.index(word) + 1
    return None
