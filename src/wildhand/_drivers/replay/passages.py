"""A write-up cut into its deals, and each deal's text scanned."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Flag, auto
from itertools import pairwise

from wildhand._core.limits import MAX_GAME_LINES
from wildhand._errors import LimitError
from wildhand._games.names import entries_in
from wildhand._records.headers import Header, listed_names, read_header
from wildhand._records.house_rules import without_rule_cards
from wildhand._records.items import Item, Usage, read_items
from wildhand._records.layout import Line
from wildhand._records.mentions import Kind
from wildhand._records.record import SEVERAL, Fact
from wildhand._records.roster import NARRATOR, NARRATORS, find_names, turn_takers, without_seat_numbers
from wildhand._records.scan import scan
from wildhand._records.seats import Seats
from wildhand._records.sentences import Sentence, read_sentences
from wildhand._records.words import NOT_NAMES

_GAME = re.compile(r"[\W_]{0,8}game[*_ ]{0,3}:", re.IGNORECASE)
_NEW_DEAL = re.compile(
    r"(?:(?:hand|deal|game) (?:#|no\.? )?(?:[0-9]++|one|two|three|four|five)(?![ -]card)|re-?deal|restart"
    r"|(?:new|next) (?:hand|deal)|(?:second|third) hand)(?:$|[.:]$| ?[:(-] ?|[,.] )",
    re.IGNORECASE,
)
_NEW_ROUND = re.compile(
    r"(?:round|rd) (?:[2-9]|[1-9][0-9]|two|three|four|five)\b|(?:second|third) round\W*$", re.IGNORECASE
)
_CARD = r"(?:10|[2-9TJQKA])[cdhs♣♦♥♠](?![a-z](?<![tjqka])|[a-z](?![cdhs♣♦♥♠]))"
_SUITED = re.compile(
    rf"(?<![\w$.]){_CARD}(?<![0-9]c)(?<!a[sdhc])|(?: of |-)(?:clubs|diamonds|hearts|spades)|[♣♦♥♠]",
    re.IGNORECASE,
)
# Where no card has a small letter for its suit, "5c" is a nickel.
_SMALL_SUIT = re.compile(r"[0-9TJQK][dh]\b|[TJQKA]c\b|\b[2-46-9]c\b|[0-9TJQKA][cdhs](?:10|[2-9TJQKA])[cdhs]")
_IN_CENTS = re.compile(r"(?<=[05])c\b")
_BARE_ANTE = re.compile(r"(antes? [0-9]+)\b(?![.¢][0-9]|¢| ?c)")
_ROW = re.compile(rf"[^\W\d][\w .':-]{{0,30}}?:? ?(?:[(\[]x|[(\[]?{_CARD})", re.IGNORECASE)
_WON = re.compile(
    r"(?:\S+ ){1,3}wins?(?:[.!]|$| (?:the |[$€£0-9]))|winner:|(?:\S+ ){1,3}takes it down", re.IGNORECASE
)
_PLAYS = re.compile(r"\b(?:bets?|calls?|checks?|folds?|wins?)\b", re.IGNORECASE)
_A_VERB = re.compile(
    r" (?:wins?|leads?|plays?|shows?|gets?|has|had|with|turns?|takes?|draws?|discards?)\b|^trick",
    re.IGNORECASE,
)
_CARDS = re.compile(_CARD, re.IGNORECASE)
_DEEDS = ("check", "fold", "bet", "call", "raise", "bring-in", "muck")
_BEFORE_A_DEED = (":", "the", "have", "get", "with", "-")
_AFTER_A_CALL = (*",.;!", "and", "with", "the", "from", "on", "in", "have", "for")
_SIGNATURE = re.compile(
    r"(?:[-~]+ ?|[xo]+ |[A-Z][\w' ]{1,24}[,!] )?([A-Z][^\W\d_]+|[a-z]+(?= x))(?: [A-Z])?(?: [xo]+)?!?"
    r"|[-~]+ ?(\w+)"
)
_BYLINE = re.compile(r"(?:[Pp]osted by (?=\w+(?:$| in | on ))|By (?=\w+$))([A-Z][a-z]+)")
_HEADLINE = re.compile(r"(?:[A-Z][a-z']*,? (?:(?:the|an?|of|to|and|in|on) )*){3,}[A-Z][a-z]+")
_OF_A_DRAW = re.compile(r"card.draw\b|\bdraw poker|(?:before|after) the draw", re.IGNORECASE)
_A_FEW_SUITS = 7
_A_PARAGRAPH = 150  # In characters.
_ONLY_SET_UP = frozenset({"options", "stacks", "round", "carried", "legs", "rules"})


def games_of(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """Each `Game:` line after the first starts another part. What stands above the first goes with it."""
    starts = [at for at, line in enumerate(lines) if _GAME.match(line.text)]
    is_preamble = starts and sum(bool(_ROW.match(line.text)) for line in lines[: starts[0]]) < 2
    for start, end in pairwise([0, *starts[1 if is_preamble else 0 :], len(lines)]):
        if end - start > MAX_GAME_LINES:
            raise LimitError(
                f"line {lines[start].number}: this game has more lines than the limit of {MAX_GAME_LINES:,}"
            )
        if end > start:
            yield list(lines[start:end])


def deals_of(lines: list[Line]) -> list[list[Line]]:
    """A heading such as "Hand 2" starts another deal, and so do fresh cards after a winner."""
    starts, first, won_at = [0], None, None
    last_play = max((at for at, line in enumerate(lines) if _PLAYS.search(line.text)), default=0)
    for at, line in enumerate(lines):
        text = line.text
        if _NEW_DEAL.match(text) and first is not None:
            starts.append(at)
            first = won_at = None
        elif (row := _ROW.match(text)) and len(text) < 80 and not _A_VERB.search(row[0]):
            size, is_listed = (
                len(_CARDS.findall(text)),
                any(_ROW.match(near.text) for near in lines[at + 1 : at + 2]),
            )
            if (
                won_at is not None
                and first is not None
                and is_listed
                and size <= max(first, 3)
                and at < last_play
            ):
                titles = (
                    n for n in range(won_at + 1, at) if len(lines[n].text) < 70 and entries_in(lines[n].text)
                )
                starts.append(next(titles, won_at + 1))
                first = None
            first, won_at = size if first is None else first, None if is_listed else won_at
        elif first is not None and _WON.match(text):
            won_at = at
    return [lines[start:end] for start, end in pairwise([*starts, len(lines)])]


def rounds_of(lines: list[Line]) -> list[list[Line]]:
    """In a game that goes on for rounds, each is a deal."""
    starts = [
        at
        for at, line in enumerate(lines)
        if _NEW_ROUND.match(line.text) and any(_CARDS.search(e.text) for e in lines[:at])
    ]
    return [lines[start:end] for start, end in pairwise([0, *starts, len(lines)])]


class Boldness(Flag):
    """Liberties with the words, which a first reading does not take."""

    NONE = 0
    RANKS = auto()  # "A king" is a card, though others have suits.
    ASIDES = auto()  # Words in brackets are part of the sentence.
    NAMES = auto()  # Any unknown word that takes a turn is a name.


@dataclass
class Passage:
    """The text of one deal."""

    lines: list[Line]
    headers: dict[str, Header] = field(default_factory=dict)
    definition: list[str] = field(default_factory=list)  # The lines of a game file.
    names: dict[str, str] = field(default_factory=dict)  # Each form of a name, and its player.
    sentences: list[tuple[Sentence, list[Item]]] = field(default_factory=list)
    seats: Seats = field(default_factory=Seats)
    start: int = 0  # The line at which the play begins.
    usual_ante: Sentence | None = None  # Where an ante with no sum is taken to be the game's usual one.
    boldness: Boldness = Boldness.NONE
    spares: tuple[Fact, ...] = ()  # Cards that go to the hands that lack them.

    def reads_like(self, other: "Passage") -> bool:
        return [items for _, items in self.sentences] == [items for _, items in other.sentences]

    def take_header(self, header: Header) -> bool:
        if header.key == "rules":
            if not (self.definition or header.value.startswith("format")):
                return False
            self.definition.append(header.value)
        self.headers.setdefault(header.key, header)
        return True


def read_passage(
    lines: list[Line], stand_ins: dict[str, str], known: Sequence[str], boldness: Boldness = Boldness.NONE
) -> Passage:
    """`known` is the players of the deal before."""
    passage, told = Passage(lines, boldness=boldness), []
    for line in without_seat_numbers(lines):
        header = read_header(line.text, line.number)
        is_taken = header and passage.take_header(header)
        if line.text and not (is_taken and header and header.key in _ONLY_SET_UP):
            told.append(line)
    if signed := _signed(told):
        passage.seats.signed, told = signed[1], [line for line in told if line.number != signed[0]]
    listed = [
        name
        for key in ("players", "stacks")
        if key in passage.headers
        for name in listed_names(passage.headers[key])
        if name not in ("me", "I")
    ]
    known = [name for name in known if name not in NARRATORS]
    passage.names = find_names(told, [*listed, *known], stand_ins) if told else {}
    passage.names = (turn_takers(told) if Boldness.NAMES in boldness else {}) | passage.names
    mixes = Boldness.RANKS in boldness
    has_suits = sum(len(_SUITED.findall(line.text)) for line in told) >= (_A_FEW_SUITS if mixes else 2)
    has_fives = any(_OF_A_DRAW.search(line.text) for line in told)
    usage = Usage(has_suits, mixes or not has_suits, has_fives, Boldness.ASIDES not in boldness)
    told = _with_cents(told)
    texts = {line.number: line.text for line in told}
    for sentence in read_sentences(told, passage.names):
        items = read_items(sentence, texts, usage)
        items = items if passage.start else without_rule_cards(sentence, items)
        if not passage.start and sentence.line < 4 and _is_a_headline(sentence, told):
            items = [item for item in items if item.kind != "verb"]
        passage.sentences.append((sentence, items))
        passage.seats.read(sentence, items)
        if not passage.start and _tells_play(sentence, items):
            passage.start = sentence.line + (sentence.mentions[0].column > 1)
    return passage


def _is_a_headline(sentence: Sentence, lines: Sequence[Line]) -> bool:
    below = next((line.text for line in lines if line.number > sentence.line + 1), "")
    is_above_prose = sentence.is_alone and sentence.text[-1].isalpha() and len(below) > _A_PARAGRAPH
    return bool(_HEADLINE.fullmatch(sentence.text)) or (
        is_above_prose and not re.search("[0-9]", sentence.text)
    )


def _with_cents(lines: list[Line]) -> list[Line]:
    """The lines with a sign on the sums that the whole text shows to be cents."""
    whole = "\n".join(line.text for line in lines)
    if not _SMALL_SUIT.search(whole) and len(_SUITED.findall(whole)) > 3:
        lines = [line._replace(text=_IN_CENTS.sub("¢", line.text)) for line in lines]
    if " in cents" in whole:
        lines = [line._replace(text=_BARE_ANTE.sub(r"\1¢", line.text)) for line in lines]
    return lines


def _signed(lines: Sequence[Line]) -> tuple[int, str] | None:
    """The line and the name with which a letter ends, or of a byline."""
    bylines = (line for line in (*lines[:3], *lines[-1:]) if _BYLINE.match(line.text))
    if byline := next(bylines, None):
        return byline.number, _BYLINE.findall(byline.text)[0]
    body = [line for line in lines[-4:] if not line.text.lower().startswith(("ps", "p.s"))]
    signed = _SIGNATURE.fullmatch(body[-1].text) if body and len(lines) > 3 and not body[-1].speaker else None
    if not (signed and any(re.search(r"\bI\b", line.text) for line in lines)):
        return None
    name = signed[1] or signed[2]
    senses = (sense for mention in scan(name) for sense in mention.senses)
    is_a_name = name.lower() not in NOT_NAMES and {Kind.NAME, Kind.WORD}.issuperset(senses)
    return (body[-1].number, name) if is_a_name else None


def _tells_play(sentence: Sentence, items: Sequence[Item]) -> bool:
    is_a_rule = any(item.means(Kind.TERM, "ante") or item.word == "wild" for item in items[:4])
    if is_a_rule and "checked" not in sentence.text:
        return False
    told = [item for item in items if item.word not in _BEFORE_A_DEED and item.kind != "aside"]
    for at, (one, other) in enumerate(pairwise(told)):
        after = items[items.index(other) + 1 :][:1]
        is_a_deed = other.kind == "verb" and other.word in _DEEDS
        # A dealer calls a game, too.
        is_a_deed &= other.word != "call" or all(e.kind == "sum" or e.word in _AFTER_A_CALL for e in after)
        is_a_deed &= not (at and told[at - 1].word in ("after", "when", "before", "since"))
        is_named = one.word[:1] != "\0" or len(items) < 4 or (at and told[at - 1].kind == "who")
        is_named = is_named or (one.word == SEVERAL and other.word == "check")
        is_a_deed |= other.mention.text in ("brought it in", "kept", "drew") and one.word != SEVERAL
        is_named = (
            is_named
            or other.word == "bring-in"
            or (one.word == NARRATOR and any(each.kind == "sum" for each in items[items.index(other) :][:3]))
        )
        if (
            one.kind == "who"
            and (other.kind == "cards" or (is_a_deed and is_named))
            and not sentence.hedges[other.at]
        ):
            return True
    return False
