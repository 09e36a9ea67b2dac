"""Who, or what hand, a sentence gives a prize to, in words that the grammar makes no claim of."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from wildhand._records.grammar.cursor import SIZED, STOPS
from wildhand._records.items import Item
from wildhand._records.mentions import Kind
from wildhand._records.words import FILLERS

_WENT_TO = "raise-to"  # The words are read as that verb.
_LEADS = ("to", "for", ">", "was", "is", "all", "came", "comes", "declare", _WENT_TO)
_BEFORE_A_TAKER = (*_LEADS, "pot", "in the middle", "in", "the", "each", "apiece", "put", "-", ",")
_BEFORE_A_PRIZE = FILLERS | {"get", "draw", "worth", "good", "enough", "whole", "entire", "-", ":"}
_AFTER_A_WIN = (*STOPS, "pot", "it", "the", "high", "low", "with", "all", "both")
_AFTER_A_BEST_HAND = ("good", "held", "holds")
_AGAINST = ("over", "against", "vs")


class Prize(NamedTuple):
    item: Item  # A sum, or a word such as "good".
    taker: Item  # A player or a hand.
    is_linked: bool  # Words tie the two together, and they do not only share a sentence.
    is_beside: bool = False


def prizes_in(items: Sequence[Item], is_at_stake: Callable[[Item], bool]) -> Iterator[Prize]:
    """As in "Three aces, $54 pot", "$22 to her" and "Al 2.00, Bo 1.95", for sums that are at stake."""
    for at, item in enumerate(items):
        is_bet = any(each.kind == "verb" and each.word in SIZED for each in items[max(at - 2, 0) : at])
        if item.kind == "sum" and (is_bet or not is_at_stake(item)):
            continue
        if item.kind == "sum" or item.word == "pot":
            between = [each.word for each in takewhile(lambda i: i.word in _BEFORE_A_TAKER, items[at + 1 :])]
            if (place := _taker_after(items, at, between)) is not None:
                yield Prize(item, items[place], is_linked=True, is_beside=place <= at + 2)
            elif item.kind == "sum" and {"to", _WENT_TO}.isdisjoint(between):
                yield from _takers_before(items, at)
        elif _says_who_wins(items, at):
            yield from _takers_before(items, at)


def _says_who_wins(items: Sequence[Item], at: int) -> bool:
    item, after = items[at], items[at + 1 : at + 3]
    if at and items[at - 1].kind == "hand":
        is_best = item.mention.text in _AFTER_A_BEST_HAND and all(each.word in STOPS for each in after[:1])
        if is_best or (_beats(item) and any(each.kind in ("hand", "owner") for each in after)):
            return True
    return item.means(Kind.CLAIM, "win", "scoop") and all(each.word in _AFTER_A_WIN for each in after[:1])


def _taker_after(items: Sequence[Item], at: int, between: list[str]) -> int | None:
    place = at + 1 + len(between)
    words = [item.word for item in items]
    if items[at].kind != "sum":  # As in "the pot is Al's" and "the pot goes to Al".
        kind = "owner" if between in (["is"], ["was"]) else "who" if between == [_WENT_TO] else None
        return place if place < len(items) and items[place].kind == kind else None
    if "way" in words[place + 1 :] and items[owner := words.index("way", place + 1) - 1].kind == "owner":
        return owner
    if "pot" in between and "to" in words[place + 1 : place + 3]:  # As in "the pot slid over to Al".
        place, between = words.index("to", place) + 1, ["to"]
    if place == len(items) or not _is_somebody(items[place]):
        return None
    return place if (between and between[-1] in _LEADS) or _is_a_label(items, at, place) else None


def _is_a_label(items: Sequence[Item], at: int, place: int) -> bool:
    """As the name is in "80c Al, 75c Bo" and "Pot $19, Al"."""
    is_last = all(item.word in STOPS or item.kind == "sum" for item in items[place + 1 : place + 2])
    run = [*takewhile(lambda item: item.kind in ("who", "sum") or item.means(Kind.WAY), items[at::-1])]
    is_named_first = next(item for item in reversed(run) if not item.means(Kind.WAY)).kind == "who"
    is_set_off = items[place - 1].word == "," and place + 2 >= len(items)
    return items[place].kind == "who" and is_last and not is_named_first and (place == at + 1 or is_set_off)


def _takers_before(items: Sequence[Item], at: int) -> Iterator[Prize]:
    """The nearest player or hand, or the one that is said to beat another; and such a hand's owner."""
    end = next((n for n in range(at) if _beats(items[n]) or items[n].word in _AGAINST), at)
    places = [n for n in range(end) if items[n].kind == "hand" or _is_a_subject(items, n)]
    if not places:
        return
    place = places[-1]
    between = items[place + 1 : end]
    is_linked = all(
        item.word in _BEFORE_A_PRIZE or item.means(Kind.WAY) or item.means(Kind.CLAIM, "win", "scoop")
        for item in between[[item.word for item in between[:1]] == [","] and not places[1:] :]
    )
    is_beside = items[place].kind == "who" and end == at and all(item.means(Kind.WAY) for item in between)
    for taker in items[place - (place > 0 and items[place - 1].kind == "owner") : place + 1]:
        yield Prize(items[at], taker, is_linked, is_beside)


def _is_a_subject(items: Sequence[Item], at: int) -> bool:
    """As "me" is not in "Al rivers me for $4"."""
    is_led = at == 0 or items[at - 1].word in (*STOPS, "for", "to")
    return _is_somebody(items[at]) and (is_led or items[at].mention.text not in ("me", "him"))


def _is_somebody(item: Item) -> bool:
    return item.kind in ("who", "owner") and item.mention.text not in ("you", "your")


def _beats(item: Item) -> bool:
    return item.means(Kind.CLAIM, "beat")
