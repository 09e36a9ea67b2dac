"""Rows just as wildhand writes them, which need no scan."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from wildhand._core.cards import JOKERS, RANK_ONLY, UNKNOWN, card_text
from wildhand._core.text import printable
from wildhand._parts.shares import SUIT_NAMES
from wildhand._parts.steps import Face
from wildhand._records.record import ALL_IN, BOARD, NEW, TO, Fact

QUOTED = r'"(?:[^"\\\n]|\\.){1,800}"'
_CARDS = {card_text(card): card for card in (*range(JOKERS[1]), *range(RANK_ONLY, UNKNOWN + 1))}
_CARD = r"(?:[2-9TJQKA][cdhs?]|Joker|x)(?![\w-])"
_RUN = rf"{_CARD}(?: {_CARD})*"
_LYING = rf"(?:\({_RUN}\)|{_CARD})(?: (?:\({_RUN}\)|{_CARD}))*"
_SUM = r"([0-9]{1,12}\.[0-9]{2})"
_PLAIN = {
    "checks": "check",
    "folds": "fold",
    "passes": "pass",
    "is in": "in",
    "is out": "out",
    "mucks": "muck",
    "leaves the hand": "leave",
    "stands pat": "stand",
    "takes the trick": "trick",
    "takes a card": "hit",
}
_WITH_A_SUM = {
    "posts": "post",
    "brings it in for": "bring-in",
    "bets": "bet",
    "calls": "call",
    "raises to": "raise",
    "pays": "pay",
    "wins": "win",
    "burns": "burn",
}
_PLACES = ("Top", "Bottom", "Left", "Right", "Center", "Flop", "Turn", "River")
_WITH_CARDS = {"plays": "play", "reveals": "reveal", "passes": "give", "discards": "discard"}
_ROW = re.compile(
    rf"({QUOTED}|[^\W\d_][\w '-]{{0,59}}?)(?:: ({_LYING})(?: (.+))?| ({'|'.join(_PLAIN)})"
    rf"| ({'|'.join(_WITH_A_SUM)}) {_SUM}(, all in)?| (gets|turns|takes) ({_LYING})| declares ([\w.-]+)"
    rf"| ({'|'.join(_WITH_CARDS)}) ({_RUN})(?: and draws ({_RUN})| to .+)?)"
)
_POT = re.compile(rf"Pot is {_SUM}|{_SUM} is carried")
_TRUMP = re.compile(rf"Trump: (?:({'|'.join(SUIT_NAMES)})|({_CARD}))")
_NAME_AND_SUM = re.compile(rf"({QUOTED}|[^,\s][^,]{{0,60}}) ([0-9]{{1,12}}(?:\.[0-9]{{2}})?)(?:, |$)")
_NAME = re.compile(rf"{QUOTED}|[^,\s][^,]*")


def unquoted(written: str) -> str:
    with suppress(ValueError):
        name = json.loads(written) if written.startswith('"') else written
        return str(name) if name.strip() and name == printable(name) else written
    return written


def names_in(listing: str) -> list[str]:
    return [unquoted(name.strip()) for name in _NAME.findall(listing)]


def by_name(listing: str) -> dict[str, int]:
    """The cents beside each name, if the listing is as wildhand writes one."""
    pairs = [] if _NAME_AND_SUM.sub("", listing) else _NAME_AND_SUM.findall(listing)
    return {unquoted(name): _cents(sum_ if "." in sum_ else f"{sum_}00") for name, sum_ in pairs}


def street_key(name: str) -> str:
    return " ".join(name.casefold().split())


def _cents(digits: str) -> int:
    return int(digits.replace(".", ""))


def _lying(text: str) -> tuple[tuple[int, ...], tuple[Face, ...]]:
    cards, faces, face = [], [], Face.UP
    for word in text.split():
        face = Face.DOWN if word[0] == "(" else face
        cards.append(_CARDS[word.strip("()")])
        faces.append(face)
        face = Face.UP if word[-1] == ")" else face
    return tuple(cards), tuple(faces)


@lru_cache(maxsize=4096)
def read_row(text: str) -> Sequence[Fact] | None:
    """The facts of one line, with no line number; or None if wildhand would not write it so."""
    if row := _ROW.fullmatch(text):
        return tuple(_of_a_player(row))
    if pot := _POT.fullmatch(text):
        return (Fact("pot" if pot[1] else "carried", 0, amount=_cents(pot[1] or pot[2])),)
    if text.startswith("# "):
        return (Fact("comment", 0, word=text[2:]),)
    return (Fact("comment", 0, word=text[1:-1]),) if text[0] == "(" and text[-1] == ")" else None


def _of_a_player(row: re.Match[str]) -> Iterator[Fact]:
    name, held, claim, plain, verb, amount, all_in, getting, new, word, choice, chosen, drawn = row.groups()
    who = BOARD if name == "Board" else unquoted(name)
    if name == "Trump" and held and not claim:
        yield Fact("cards", 0, BOARD, None, *_lying(held), "trump", NEW)
    elif held:
        cards, faces = _lying(held)
        is_marked = Face.DOWN in faces or who == BOARD
        who, place = (BOARD, name.lower()) if name in _PLACES else (who, "")
        yield Fact("cards", 0, who, None, cards, faces if is_marked else (None,) * len(cards), place)
        yield from [Fact("hand", 0, who, word=claim)] * bool(claim)
    elif plain:
        yield Fact(_PLAIN[plain], 0, who)
    elif verb:
        yield Fact(_WITH_A_SUM[verb], 0, who, _cents(amount), how=TO | ALL_IN * bool(all_in))
    elif getting:
        yield from [Fact("hit", 0, who)] * (getting == "takes")
        yield Fact("cards", 0, who, None, *_lying(new), how=NEW)
    elif word:
        yield Fact("declare", 0, who, word=word)
    else:
        yield Fact(_WITH_CARDS[choice], 0, who, cards=_lying(chosen)[0])
        if drawn:
            cards = _lying(drawn)[0]
            yield Fact("draw", 0, who, len(cards))
            yield Fact("cards", 0, who, None, cards, (Face.DOWN,) * len(cards), how=NEW)


def read_named_trump(text: str) -> Sequence[Fact] | None:
    trump = _TRUMP.fullmatch(text)
    return (Fact("trump", 0, word=trump[1]),) if trump and trump[1] else None
