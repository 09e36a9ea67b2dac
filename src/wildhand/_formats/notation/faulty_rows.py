"""Lines that start with a player's name but are not whole rows: each is a faulty row, or else prose."""

import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches

from wildhand._core.text import quoted
from wildhand._formats.notation.markup import TextLine
from wildhand._formats.notation.names import Named
from wildhand._formats.notation.row import Parsed, parse_after
from wildhand._formats.notation.statements import Act, Prose, Row, Verb, Voice
from wildhand._formats.notation.words import pattern
from wildhand._formats.tokens import scan_cards

_CARD_LIKE = pattern(
    r"\{|[(\[](?![^)\]]{0,60}[a-z]{4})|[(\[]\S{1,8}$"
    r"|[0-9]{1,2}(?!st|nd|rd|th)[a-z?](?![a-z]{2})|\w{1,20}[♣♦♥♠]"
    r"|(?:[2-9tjqka][cdhs]){1,12}\w?[0-9]|(?:[2-9tjqka][cdhs]){2}|\w{0,20}[2-9][cdhs]|[$€£]"
)
_TWO_LETTERS = re.compile(r"(?:10|[0-9TJQKA])[a-z]")
_TWO_LETTER_CARDS = re.compile(rf"(?<![\w$€£.,])(?:{_TWO_LETTERS.pattern}){{1,30}}(?![\w'])")
_WORD = re.compile(r"[^\W\d_]{2,}|\ba\b")
_GAP = re.compile(r"[ {]")
_VERBS = ("bets", "calls", "raises", "checks", "folds", "draws", "discards", "passes", "high")
_WITH_CARDS = ("plays", "leads")
_SMALL_WORDS = pattern(r"(?:is|to|now|may|can|has|had|did|was|and|or|not|got|gets|all|ante\w*)$")
# Sentences often start with these and mean something else: "Al in the end", "You take a breath".
_WEAK = (Verb.IN, Verb.OUT, Verb.DECLARE, Verb.DRAW, Verb.STAND, Verb.STAY, Verb.PASS, Verb.PAY)
_SENTENCE_ENDS = (".", "!", "?", '"', ":")
_BRIEF, _MOST_WORDS_SKIPPED = 3, 12


def without_a_mistyped_card(text: str, start: int) -> tuple[str, str] | None:
    """The text with an unknown card in the place of one such as "Kz", and the reason to report."""
    for word in _TWO_LETTER_CARDS.finditer(text, start):
        cards = [card if scan_cards(card) else "x" for card in _TWO_LETTERS.findall(word[0])]
        if cards.count("x") == 1:
            return (
                f"{text[: word.start()]}{' '.join(cards)}{text[word.end() :]}",
                f"{quoted(word[0])} is not a card",
            )
    return None


def unfinished_row(parsed: Parsed, named: Named, line: TextLine) -> Iterator[Row | Prose]:
    """A line that starts as a row and goes on as something else."""
    row, rest = parsed.row, parsed.rest.strip(" ,;:.-")
    if _is_meant_as_a_row(parsed, named, line):
        reason = row.trouble or f"{quoted(rest)} is not a card, an action, a claim or a comment"
        acts = row.acts if row.acts and not row.braced else (*row.acts, *_actions_in(parsed.rest))
        # The cards stand unless they are what could not be read.
        cards = () if _CARD_LIKE.match(rest) and not (row.acts or row.hands) else row.cards
        yield replace(
            row, cards=cards, down=row.down[: len(cards)], acts=acts, trouble=reason, voice=Voice.ROW
        )
        return
    if row.acts and row.acts[0].verb not in _WEAK:
        yield Row(row.line, row.name, acts=row.acts[:1], voice=Voice.ASIDE)
    yield Prose(line.number, line.text)


def botched_row(named: Named, line: TextLine, *, is_among_rows: bool) -> Iterator[Row]:
    """A player's name before something that was meant for cards or an action."""
    rest = line.text[named.end :]
    words = rest.lstrip(" :").split()
    if not words or rest[0] not in " :([{" or _SMALL_WORDS.match(words[0]) or _is_an_article(named, line):
        return
    acts = _actions_in(rest.lstrip(" :"))
    is_brief = len(words) <= _BRIEF + 1 and not rest.endswith(_SENTENCE_ENDS)
    is_misspelt = get_close_matches(words[0].lower(), _VERBS, 1, 0.72)
    is_garbled = bool(acts) and (is_among_rows or (len(words[0]) <= 2 and acts[0].verb is not Verb.PUT))
    is_garbled |= words[0].lower() in _WITH_CARDS and bool(scan_cards(" ".join(words[1:])))
    if (_CARD_LIKE.match(" ".join(words)) and (is_brief or not line.is_wrapped)) or (
        is_brief and (is_misspelt or is_garbled)
    ):
        reason = f"{quoted(words[0].lstrip('{'))} is not a card, an action or a declaration"
        yield Row(line.number, named.name, acts=acts, braced="{" in rest, trouble=reason)


def _is_meant_as_a_row(parsed: Parsed, named: Named, line: TextLine) -> bool:
    row, words = parsed.row, len(_WORD.findall(parsed.rest))
    has_colon = ":" in line.text[named.end - 1 : named.end + 1]
    if not has_colon and words >= _BRIEF and (line.is_wrapped or _is_an_article(named, line)):
        return False
    is_a_phrase = not row.acts and len(row.cards) == 1 and words  # "Al: a dentist"
    if parsed.sure or row.trouble or (has_colon and words <= _BRIEF and not is_a_phrase):
        return True
    is_weak = not row.acts or row.acts[0].verb in _WEAK
    return words <= (0 if is_weak else 1) and not line.text.endswith(_SENTENCE_ENDS)


def _is_an_article(named: Named, line: TextLine) -> bool:
    """Whether "A" starts a sentence, as in "A 5s would be wild", rather than naming a seat."""
    return line.text[: named.end + 1].lower() == "a " and len(_WORD.findall(line.text)) > _BRIEF


def _actions_in(text: str) -> tuple[Act, ...]:
    """The actions that can still be read further on, so that one bad word does not upset the round."""
    for gap in list(_GAP.finditer(text))[:_MOST_WORDS_SKIPPED]:
        parsed = parse_after(Named("", None, gap.start()), text, 0)
        if parsed and not parsed.rest and parsed.row.acts:
            return parsed.row.acts
    return ()
