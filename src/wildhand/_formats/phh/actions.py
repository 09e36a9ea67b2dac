"""One string of a hand's `actions`, such as `p3 cbr 200 # A small raise`."""

import re
from decimal import Decimal
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from wildhand._core.cards import RANK_ONLY, RANKS, SUITS, UNKNOWN
from wildhand._core.money import to_cents, without_float_noise
from wildhand._core.text import printable, quoted
from wildhand._errors import NotationError, WildhandError

_CARDS = {
    **{(rank + suit).lower(): 4 * r + s for r, rank in enumerate(RANKS) for s, suit in enumerate(SUITS)},
    **{f"{rank.lower()}?": RANK_ONLY + r for r, rank in enumerate(RANKS)},
    **{f"?{suit}": UNKNOWN for suit in f"{SUITS}?"},
}
_PLAYER = re.compile("p([0-9]{1,3})")
_DECIMAL = re.compile(r"[0-9]{1,30}(?:\.[0-9]{1,40}|(?:\.[0-9]{0,40})?e[+-]?[0-9]{1,3})")


class Verb(Enum):
    HOLE = "dh"
    BOARD = "db"
    BRING_IN = "pb"
    CHECK_OR_CALL = "cc"
    BET_OR_RAISE = "cbr"
    FOLD = "f"
    DISCARD = "sd"
    SHOW = "sm with cards, or with a dash for those that were dealt"
    MUCK = "sm"
    NOTHING = "a comment alone"
    UNREAD = "anything else; the comment says what is wrong"


class Action(NamedTuple):
    verb: Verb
    seat: int | None = None
    cards: tuple[int, ...] = ()
    amount: int | None = None
    comment: str = ""
    line: int = 0


def read_action(text: str, line: int, players: int) -> Action:
    return Action(*_action(text, players)[:-1], line)


@lru_cache(maxsize=8192)  # A file says "p3 f" very many times.
def _action(text: str, players: int) -> Action:
    written, _, comment = text.partition("#")
    try:
        action = _read(written.lower().split(), players)
    except WildhandError as error:
        return Action(Verb.UNREAD, comment=f"{quoted(text)} cannot be read: {error}")
    return action._replace(comment=printable(" ".join(comment.split()))) if comment else action


def _read(words: list[str], players: int) -> Action:
    match words:
        case [player, "f" | "cc" | "pb" | "sm" | "sd" as verb]:
            return Action(Verb(verb), _seat(player, players))
        case ["d", "dh", player, cards]:
            return Action(Verb.HOLE, _seat(player, players), _cards(cards))
        case ["d", "db", cards]:
            return Action(Verb.BOARD, None, _cards(cards))
        case [player, "cbr", amount]:
            cents = to_cents(without_float_noise(Decimal(amount)) if _DECIMAL.fullmatch(amount) else amount)
            return Action(Verb.BET_OR_RAISE, _seat(player, players), amount=cents)
        case [player, "sm", cards]:
            return Action(Verb.SHOW, _seat(player, players), () if cards == "-" else _cards(cards))
        case [player, "sd", cards]:
            return Action(Verb.DISCARD, _seat(player, players), _cards(cards))
        case []:
            return Action(Verb.NOTHING)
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
