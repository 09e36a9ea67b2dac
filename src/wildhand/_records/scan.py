"""One pass from text to mentions, in time that grows in line with the text."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from itertools import product

from wildhand._core.cards import JOKERS, RANK_ONLY, RANKS, SUITS, UNKNOWN
from wildhand._core.money import to_cents
from wildhand._errors import WildhandError
from wildhand._records import words
from wildhand._records.mentions import Kind, Mention, Senses, Value

Phrase = tuple[str, ...]

# One character for one, so that columns hold.
_PLAIN = str.maketrans("‐‑‒–—―−‘’′´“”♧♢♡♤❤\xa0\t", "-------''''\"\"♣♦♥♠♥  ")
_CARD = r"(10|[2-9tjqka])(?:([cdhs])|\ufe0f? ?([♣♦♥♠])[\ufe0e\ufe0f]?)"
_DIGITS = r"(?:[0-9]{1,20}(?:[.,][0-9]{1,3}){0,6}|(?<![\w.])\.[0-9]{1,2})"
_UNITS = "|".join(f"{words.WHOLE_UNITS} {words.CENT_UNITS} bb bbs".split())
_TOKEN = re.compile(
    rf"[0-9]{{1,2}}:[0-9]{{2}}|[3-6]-?bet\w{{0,4}}|(?:{_CARD}){{1,13}}(?![\w'])"
    r"|(?<!\w)[♣♦♥♠]\ufe0f?(?:10|[2-9tjqka])(?![\w♣♦♥♠])"
    rf"|(?:[$€£] ?)?{_DIGITS}(?:[ -]?(?:{_UNITS})\b| ?¢|[€£$](?![0-9.])|[cpk]\b|(?!\w))"
    r"|\w+(?:'s\b(?<=[0-9]'s))?|'(?:s|t|d|m|ll|re|ve)\b|(?<!\w)-|-(?!\w)|(?<=[0-9])-(?=[$0-9])"
    r"|[.,;:!?()\[\]{}/|&=+>]",
    re.IGNORECASE,
)
_ONE_CARD = re.compile(_CARD)
_ALL_CARDS = re.compile(f"(?:{_CARD})+")
_MONEY = re.compile(r"([$€£])? ?([0-9.,]*[0-9])[ -]?(.*)")
_SHORTHAND = re.compile(r"(?![0-9]+s?$)[2-9tjqka]{2,7}[so]?")  # Ranks alone, as in "AKs".
_THREE_BET = re.compile(r"[3-6]-?bet")
_ENGLISH = ("as", "ah", "ad")
_NO_CARDS = frozenset({"asks", "acts", "Asks", "Acts"})  # Unlike "AsKs".
_HIDDEN = {"x": 1, "xx": 2, "xxx": 3}
_PLAIN_WORD: Senses = {Kind.WORD: None}
_MAYBE_A_NAME: Senses = {Kind.NAME: None, Kind.WORD: None}


def scan(text: str, names: Mapping[str, str] | None = None) -> list[Mention]:
    """Every word, phrase and mark of the text. `names` maps each known form of a name to its player."""
    return scan_lines(enumerate(text.split("\n"), 1), names)


def scan_lines(lines: Iterable[tuple[int, str]], names: Mapping[str, str] | None = None) -> list[Mention]:
    """The same for some lines of a text, each with its number."""
    phrases, longest = _lexicon()
    players = {_keys(name): player for name, player in (names or {}).items()}
    longest_name = _longest(filter(None, players))
    mentions = []
    for number, line in lines:
        tokens = list(_TOKEN.finditer(line if line.isascii() else line.translate(_PLAIN)))
        keys = tuple([_key(token[0]) for token in tokens])
        at = 0
        while at < len(keys):
            size = max(longest.get(keys[at], 1), longest_name.get(keys[at], 1))
            while size > 1 and not (
                (phrase := keys[at : at + size]) in players
                or (phrase in phrases and not _holds_a_name(tokens[at + 1 : at + size], names or {}))
            ):
                size -= 1
            phrase = keys[at : at + size]
            start = tokens[at].start()
            written = line[start : tokens[at + len(phrase) - 1].end()]
            is_a_token = size == 1 and written not in _NO_CARDS
            senses = phrases.get(phrase) or (_senses(keys[at]) if is_a_token else _PLAIN_WORD)
            if phrase in players and (
                not written.islower() or senses is _PLAIN_WORD or written in (names or ())
            ):
                senses = {**senses, Kind.NAME: players[phrase]}
            elif senses is _PLAIN_WORD and written[0].isupper():
                senses = _MAYBE_A_NAME
            mentions.append(Mention(number, start + 1, written, senses))
            at += size
    return mentions


def _holds_a_name(tokens: Iterable[re.Match[str]], names: Mapping[str, str]) -> bool:
    """As "was Pat" does."""
    return any(token[0] in names and token[0].istitle() and len(token[0]) > 2 for token in tokens)


@lru_cache(maxsize=4096)
def _key(token: str) -> str:
    key = token.casefold()
    if key[0] in "♣♦♥♠":
        return key[1:].lstrip("\ufe0f") + key[0]
    return "3bet" if _THREE_BET.match(key) else key


def _keys(text: str) -> Phrase:
    return tuple(_key(token[0]) for token in _TOKEN.finditer(text.translate(_PLAIN)))


@lru_cache(maxsize=4096)
def _senses(key: str) -> Senses:
    """What a token that is not in the lexicon may mean."""
    senses: Senses = {}
    if _ALL_CARDS.fullmatch(key):
        senses[Kind.CARDS] = tuple(_card(*card) for card in _ONE_CARD.findall(key))
        senses |= _PLAIN_WORD if key in _ENGLISH else {}
    elif _SHORTHAND.fullmatch(key):
        ranks = tuple(RANK_ONLY + RANKS.index(rank) for rank in key.upper().rstrip("SO"))
        senses = {Kind.CARDS: ranks, Kind.WORD: None}
    rank = key.removesuffix("s").removesuffix("'").replace("10", "t").upper()
    if len(rank) == 1 and rank in RANKS:
        senses[Kind.RANK] = RANKS.index(rank)
    if money := _MONEY.fullmatch(key):
        with suppress(WildhandError):
            senses |= _sum(*money.groups(""))
    if len(key) == 1 and not key.isalnum():
        senses[Kind.MARK] = key
    return senses or _PLAIN_WORD


def _card(rank: str, letter: str, symbol: str) -> int:
    suit = SUITS.index(letter) if letter else "♣♦♥♠".index(symbol)
    return 4 * RANKS.index(rank.replace("10", "t").upper()) + suit


def _sum(sign: str, digits: str, unit: str) -> Senses:
    cents = to_cents(digits)
    if unit in ("c", "p", "¢", *words.CENT_UNITS.split()):
        return {Kind.SUM: cents if cents % 100 else cents // 100}
    if unit.startswith("bb"):
        return {Kind.BLINDS: cents}
    if unit in ("k", "$", "€", "£", *words.WHOLE_UNITS.split()):
        return {Kind.SUM: cents * 1000 if unit == "k" else cents}
    if unit:
        return {}
    return (
        {Kind.SUM: cents, Kind.NUMBER: cents // 100} if digits.isdigit() and not sign else {Kind.SUM: cents}
    )


@cache
def _lexicon() -> tuple[dict[Phrase, Senses], dict[str, int]]:
    """Each phrase's senses, and for each first word the length of its longest phrase."""
    phrases: dict[Phrase, Senses] = {}
    for phrase, kind, value in _entries():
        phrases.setdefault(phrase, {})[kind] = value
    cues = set(words.RULE_CUES.split())
    for cue in cues:
        phrases.setdefault((cue,), {Kind.WORD: None})
    for phrase, senses in phrases.items():
        if not cues.isdisjoint(phrase):
            senses[Kind.RULE] = None
    return phrases, _longest(phrases)


def _longest(phrases: Iterable[Phrase]) -> dict[str, int]:
    return {phrase[0]: len(phrase) for phrase in sorted(phrases, key=len)}


def _entries() -> Iterator[tuple[Phrase, Kind, Value]]:
    for kind, meanings in words.PHRASES.items():
        for value, forms in meanings.items():
            yield from ((phrase, kind, value) for form in forms.split(",") for phrase in _spelt_out(form))
    for name, number in words.NUMBERS.items():
        phrase = tuple(name.split())
        yield from ((phrase, Kind.NUMBER, number), (phrase, Kind.SUM, 100 * number))
        yield from (((*phrase, unit), Kind.SUM, 100 * number) for unit in words.WHOLE_UNITS.split())
        yield from (((*phrase, "more", unit), Kind.SUM, 100 * number) for unit in ("dollars", "bucks"))
        yield from (((*phrase, unit), Kind.SUM, number) for unit in words.CENT_UNITS.split())
    for (name, number), (coins, cents) in product(list(words.NUMBERS.items())[2:10], words.COINS.items()):
        yield from (((name, *more, coins), Kind.SUM, number * cents) for more in ((), ("more",)))
    for rank, names in enumerate(words.RANKS):
        letter = RANKS[rank].lower().replace("t", "10")
        for name in names.split()[::-1]:
            plural = {"six": "sixes", "lady": "ladies"}.get(name, f"{name}s")
            yield from (((name,), Kind.RANK, rank), ((plural,), Kind.RANK, rank))
        for name, (suit, suit_name) in product([*names.split(), letter], enumerate(words.SUITS)):
            yield (name, "of", suit_name), Kind.CARDS, (4 * rank + suit,)
        for suit, suit_name in enumerate(words.SUITS):
            phrase = letter, suit_name
            yield from ((phrase, Kind.CARDS, (4 * rank + suit,)), (phrase, Kind.WORD, None))
        yield (f"{RANKS[rank].lower()}x",), Kind.CARDS, (RANK_ONLY + rank,)
    yield from (((word,), Kind.CARDS, (UNKNOWN,) * count) for word, count in _HIDDEN.items())
    yield from ((("x",), Kind.VERB, "check"), (("a",), Kind.RANK, len(RANKS) - 1))
    yield ("joker",), Kind.CARDS, (JOKERS[0],)


def _spelt_out(form: str) -> Iterator[Phrase]:
    choices = []
    for part in form.split():
        either = ["/"] if part in ("/", "(/)") else part.strip("()").split("/")
        choices.append([form for word in either for form in _inflected(word)] + [""] * part.startswith("("))
    return (tuple(filter(None, phrase)) for phrase in product(*choices))


def _inflected(word: str) -> list[str]:
    stem = word.removesuffix("+")
    if stem == word:
        return [word]
    return [stem, stem + ("es" if stem.endswith(("s", "ch", "sh")) else "s"), stem.removesuffix("e") + "ed"]
