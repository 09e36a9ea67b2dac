"""The house rules that sentences state, before any game has said whether it can take them."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from wildhand._core.cards import RANKS, card_text
from wildhand._core.money import money_text
from wildhand._records import rule_words
from wildhand._records.items import Item
from wildhand._records.mentions import Kind
from wildhand._records.rule_words import RulePhrase
from wildhand._records.scan import scan
from wildhand._records.sentences import Sentence

_HYPHEN = re.compile(r"(?<=\w)-(?=\w)")
_COUNTED = re.compile(r"^(?:two|four) (?=\S+s\b|one eyed|red|black)")  # As in "all four twos".
_IDLE_HEDGES = {
    "earlier": r"\b(?:deal(?:t|ing)|called|anted|sat down|gathered|got together)\b"
    r"|\bwere playing\b.*\bante\b|\bin a(?: \S+){0,3} game\b|\bi (?:visited|saw|watched)\b",
    "would": r"^consider\b",
    "if": r"\bif you(?:'ve| have|'re| are)?(?:n't| never| not| don't| new| wonder)|in case you",
    "habit": r"\b(?:likes|loves)\b",
}
_SUITS = {"red": "dh", "black": "cs", "one": "hs", "suicide": "h"}


class Force(Enum):
    STATED = auto()
    POSSIBLE = auto()  # It is said of a habit or of another day, or hangs on an "if".


class RuleMention(NamedTuple):
    line: int
    words: str
    force: Force
    phrase: RulePhrase
    choices: tuple[dict[str, str], ...]  # The options that would apply it, the likeliest first.
    is_denied: bool


class WildMention(NamedTuple):
    line: int
    words: str
    force: Force
    cards: tuple[str, ...]  # Ranks and single cards. With none, the words do not say which.
    sentence: str


@cache
def _compiled(source: str) -> re.Pattern[str]:
    return re.compile(source)


def _plain(sentence: Sentence) -> str:
    return _respelt(sentence.text)


@lru_cache(maxsize=64)
def _respelt(text: str) -> str:
    text = _HYPHEN.sub(" ", text.lower().replace("\ufe0f", ""))
    for words, meant in rule_words.RESPELLINGS:
        text = _compiled(words).sub(meant, text)
    return text


def hedges_on_a_rule(sentence: Sentence, at: int) -> frozenset[str]:
    """Without those that are only a way to begin a story, as in "Kate dealt it last week"."""
    idle = {hedge for hedge, words in _IDLE_HEDGES.items() if _compiled(words).search(sentence.text.lower())}
    return sentence.hedges[at] - idle


def without_rule_cards(sentence: Sentence, items: list[Item]) -> list[Item]:
    """In "3s and 9s wild" and "the Jh and Js are wild" nobody is dealt a card."""
    if not any(item.kind == "cards" for item in items) or not any(wild.cards for wild in wilds_in(sentence)):
        return items
    wild = {name for each in wilds_in(sentence) for name in each.cards}

    def is_named_wild(at: int, item: Item) -> bool:
        lead = [each for each in items[max(at - 2, 0) : at] if each.word != "the"]
        is_held = any(before.kind in ("who", "owner") for before in lead[-1:])
        names = map(card_text, item.cards)
        is_a_rank = item.mention.means(Kind.RANK)
        return not is_held and all(name in wild or (is_a_rank and name[0] in wild) for name in names)

    return [item for at, item in enumerate(items) if item.kind != "cards" or not is_named_wild(at, item)]


def speaks_of_this_game(sentence: Sentence) -> bool:
    return bool(_compiled(rule_words.OF_THIS_GAME).search(_plain(sentence)))


def rules_in(sentence: Sentence) -> Iterator[RuleMention]:
    text = _plain(sentence)
    for phrase in rule_words.PHRASES:
        match = _compiled(rf"(?<!\w)(?:{phrase.words})(?!\w)").search(text)
        force = match and _force(sentence, match, has_a_condition=phrase.has_a_condition)
        if not (match and force) or (phrase.is_void_if and "if" in sentence.hedges[_at(sentence, match)]):
            continue
        is_denied = _is_denied(match) or (phrase.denied and match[0].startswith(("no ", "without ")))
        if is_denied and not phrase.denied:
            continue
        sets = (phrase.denied if is_denied else phrase.sets).split("|")
        choices = tuple(_options(choice, match.groups()) for choice in sets if choice)
        force = Force.POSSIBLE if phrase.is_weak else force
        yield RuleMention(_line(sentence, match), match[0], force, phrase, choices, bool(is_denied))


def wilds_in(sentence: Sentence) -> Iterator[WildMention]:
    text = _plain(sentence)
    if "wild" not in text:
        return
    matches = [match for form in rule_words.WILDS for match in _compiled(form).finditer(text)]
    if not matches and not _compiled(rule_words.NOTHING_WILD).search(text):
        matches += _compiled(rule_words.SOMETHING_WILD).finditer(text)
    for match in matches:
        cards = _cards(match[1]) if match.groups() else ()
        is_denied = _is_denied(match) and not re.search(r" (?:but|except) ", match[0])
        if (force := _force(sentence, match)) and not is_denied and (cards or not match.groups()):
            yield WildMention(_line(sentence, match), match[0] if cards else text, force, cards, text)


def says(sentence: Sentence, pattern: str) -> str | None:
    """The words that match, if they are said of this hand."""
    match = _compiled(pattern).search(_plain(sentence))
    return match[0] if match and _force(sentence, match) is Force.STATED and not _is_denied(match) else None


def ranks_in(sentence: Sentence) -> tuple[str, ...]:
    """The ranks that a sentence speaks of as a whole, such as "sevens"."""
    return _cards(", ".join(_compiled(rule_words.PLURAL_RANK).findall(_plain(sentence))))


def _at(sentence: Sentence, match: re.Match[str]) -> int:
    """The mention at which a match starts."""
    text, position = sentence.text.lower(), 0
    for at, mention in enumerate(sentence.mentions):
        position = max(text.find(mention.text.lower(), position), position) + len(mention.text)
        if position > match.start():
            return at
    return len(sentence.mentions) - 1


def _line(sentence: Sentence, match: re.Match[str]) -> int:
    return sentence.mentions[_at(sentence, match)].line


def _force(sentence: Sentence, match: re.Match[str], *, has_a_condition: bool = False) -> Force | None:
    at = _at(sentence, match)
    hedges = hedges_on_a_rule(sentence, at)
    if "elsewhere" in hedges or "would" in hedges:
        return None
    # A title may ask a question about a game that it states.
    doubts = {"if", "habit", "earlier", "question"} - ({"question"} if sentence.line == 1 else set())
    doubts -= {"if"} if has_a_condition else set()
    return Force.POSSIBLE if hedges & doubts else Force.STATED


def _is_denied(match: re.Match[str]) -> bool:
    before = match.string[max(0, match.start() - 60) : match.start()]
    return bool(
        _compiled(rule_words.DENIED_BEFORE).search(before)
        or _compiled(rule_words.DENIED_AFTER).match(match.string, match.end())
    )


def _options(template: str, groups: tuple[str, ...]) -> dict[str, str]:
    options = {}
    for name, _, value in (pair.partition("=") for pair in template.split()):
        options[name] = value.format(*(_value(name, group) for group in groups))
    return options


def _value(option: str, words: str) -> str:
    """Words as the option takes them: cards for one such as `fee_on`, and otherwise a number or a sum."""
    if option.endswith("_on"):
        return wild_spec(_cards(words))
    senses = scan(words)[0].senses
    cents = senses.get(Kind.SUM)
    if Kind.NUMBER in senses or not isinstance(cents, int):
        return str(senses.get(Kind.NUMBER, words))
    return money_text(cents)


def wild_spec(cards: tuple[str, ...]) -> str:
    return ",".join(card if len(card) == 1 else f"card:{card}" for card in cards)


def _cards(words: str) -> tuple[str, ...]:
    items = [scan(item) for item in _compiled(rule_words.ITEM).findall(_COUNTED.sub("", words))]
    # "2s" is all the twos, but beside "Jh" the "Js" is one card.
    has_suits = any(item[-1].is_only(Kind.CARDS) and len(item[-1].text) <= 3 for item in items)
    cards: list[str] = []
    for item in items:
        rank, held = item[-1].senses.get(Kind.RANK), item[-1].senses.get(Kind.CARDS)
        if isinstance(held, tuple) and (rank is None or (has_suits and item[-1].text[0].isalpha())):
            cards += [card_text(card) for card in held if card_text(card) != "Joker"]
        elif isinstance(rank, int):
            suits = _SUITS.get(item[0].text) if len(item) > 1 else None
            cards += [RANKS[rank] + suit for suit in suits or ("",)]
        elif item[-1].text == "axe":
            cards.append("Kd")
    return tuple(dict.fromkeys(cards))
