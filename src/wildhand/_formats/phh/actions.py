"""One string of a hand's `actions`, such as `p3 cbr 200 # A small raise`."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from wildhand._core.cards import RANK_ONLY, RANKS, SUITS, UNKNOWN
from wildhand._core.money import to_cents, without_float_noise
from wildhand._core.text import printable, quoted
from wildhand._errors import NotationError, WildhandError
from wildhand._records.record import BOARD, NEW, SHOWN, Fact

_CARDS = {
    **{(rank + suit).lower(): 4 * r + s for r, rank in enumerate(RANKS) for s, suit in enumerate(SUITS)},
    **{f"{rank.lower()}?": RANK_ONLY + r for r, rank in enumerate(RANKS)},
    **{f"?{suit}": UNKNOWN for suit in f"{SUITS}?"},
}
_PLAYER = re.compile("p([0-9]{1,3})")
_DECIMAL = re.compile(r"[0-9]{1,30}(?:\.[0-9]{1,40}|(?:\.[0-9]{0,40})?e[+-]?[0-9]{1,3})")
_BARE = {"f": "fold", "cc": "stay", "pb": "bring-in", "sm": "muck", "sd": "discard"}


class _Action(NamedTuple):
    kind: str | None
    seat: int | None = None
    amount: int | None = None
    cards: tuple[int, ...] = ()
    how: int = 0
    word: str = ""


def read_actions(texts: Sequence[str], lines: Sequence[int], names: Sequence[str]) -> list[Fact]:
    facts = []
    for text, line in zip(texts, lines, strict=True):
        kind, seat, amount, cards, how, word = _action(text, len(names))
        who = BOARD if seat is None else names[seat]
        if kind:
            facts.append(Fact(kind, line, who, amount, cards, (), word, how))
        if word and kind != "unread":
            facts.append(Fact("comment", line, None if how & NEW else who, word=word))
    return facts


@lru_cache(maxsize=8192)  # A file says "p3 f" very many times.
def _action(text: str, players: int) -> _Action:
    written, _, comment = text.partition("#")
    try:
        action = _read(written.lower().split(), players)
    except WildhandError as error:
        return _Action("unread", word=f"{quoted(text)} cannot be read: {error}")
    return action._replace(word=printable(" ".join(comment.split()))) if comment else action


def _read(words: list[str], players: int) -> _Action:
    match words:
        case [player, verb] if verb in _BARE:
            return _Action(_BARE[verb], _seat(player, players))
        case ["d", "dh", player, cards]:
            return _Action("cards", _seat(player, players), None, _cards(cards), NEW)
        case ["d", "db", cards]:
            return _Action("cards", None, None, _cards(cards), NEW)
        case [player, "cbr", amount]:
            cents = to_cents(without_float_noise(Decimal(amount)) if _DECIMAL.fullmatch(amount) else amount)
            return _Action("raise", _seat(player, players), cents)
        case [player, "sm", cards]:  # A dash stands for those that were dealt.
            return _Action(
                "cards", _seat(player, players), None, () if cards == "-" else _cards(cards), SHOWN
            )
        case [player, "sd", cards]:
            return _Action("discard", _seat(player, players), len(_cards(cards)), _cards(cards))
        case []:
            return _Action(None)
    raise NotationError("PHH has no such action")


def _seat(word: str, players: int) -> int:
    player = _PLAYER.fullmatch(word)
    if not (player and 1 <= int(player[1]) <= players):
        raise NotationError(f"the players are p1 to p{players}")
    return int(player[1]) - 1


def _cards(word: str) -> tuple[int, ...]:
    word = word.replace("10", "t")
    try:
        return tuple([_CARDS[word[at : at + 2]] for at in range(0, len(word), 2)])
    except KeyError as missing:
        raise NotationError(f"{quoted(missing.args[0])} is not a card") from None
