"""Several cards that share a word: "the ace-five of clubs", "tens (spades and clubs)", "both red fours"."""

from collections.abc import Sequence
from itertools import pairwise

from wildhand._core.cards import RANK_ONLY, suit_of
from wildhand._records.mentions import Kind, Mention
from wildhand._records.words import SUITS

Spelt = tuple[tuple[int, ...], int]  # The cards, and the mention after their last.

_BETWEEN = (",", "and", "the", "-", "/", "&")
_ALL = ("all", "all of them", "every one")
_HOW_MANY = {"a": 1, "an": 1, "two": 2, "both": 2, "three": 3}
_AMONG_FIVE = frozenset(
    {",", "and", "with", "along", "plus", "the", "accompanied", "by", "pair", "a", "only", "her", "his"}
)
_COLOURS = {"red": (1, 2), "black": (0, 3)}
_PAIRS = ("both", "two", "pocket", "the", "of", "with", "had", "has", "have")


def spelt_cards(mentions: Sequence[Mention], at: int) -> Spelt | None:
    return (
        _suited_shorthand(mentions, at)
        or _of_one_suit(mentions, at)
        or _of_one_rank(mentions, at)
        or _of_one_colour(mentions, at)
    )


def suit_of_all(mentions: Sequence[Mention]) -> int | None:
    """As in "all hearts: the deuce to Al, the seven to Bo"."""
    words = [each for each in mentions if each.text != "a"]
    said = [after for all_, after in pairwise(words) if all_.text in _ALL and after.means(Kind.SUIT)]
    counted = zip(mentions, mentions[1:], mentions[2:], mentions[3:], strict=False)
    said += [
        b
        for a, b, c, d in counted
        if a.means(Kind.NUMBER) and b.means(Kind.SUIT) and c.text in ",:" and d.means(Kind.RANK)
    ]
    is_plain = said and not any(mention.means(Kind.CARDS) or mention.means(Kind.HAND) for mention in mentions)
    return SUITS.index(str(said[0].senses[Kind.SUIT])) if is_plain else None


def rank_of_all(mentions: Sequence[Mention]) -> int | None:
    """As in "both drew nines, Al the club and Bo the heart"."""
    suits = {mention.senses.get(Kind.SUIT) for mention in mentions} - {None}
    for at, (word, after) in enumerate(pairwise(mentions) if len(suits) > 1 else ()):
        is_shared = any(
            each.text.lower().startswith(("both", "each")) for each in mentions[max(at - 5, 0) : at]
        )
        if is_shared and after.text in ",:" and isinstance(rank := word.senses.get(Kind.RANK), int):
            return rank
    return None


def in_suit(mentions: Sequence[Mention], at: int, suit: int) -> Spelt | None:
    rank = _rank(mentions[at]) if at < len(mentions) else None
    is_a_count = any(
        each.text in ("cards", "of", "players") or each.means(Kind.SUIT) for each in mentions[at + 1 : at + 2]
    )
    return None if rank is None or is_a_count else ((4 * rank + suit,), at + 1)


def rest_of_five(mentions: Sequence[Mention], at: int, count: int) -> Spelt | None:
    """The ranks that make some cards up to five, as in "two sixes, a deuce, a ten and a queen"."""
    cards, is_a_list = list[int](), False  # "Three deuces" alone names a hand.
    while count + len(cards) < 5 and at + 1 < len(mentions):
        word, after = mentions[at], mentions[at + 1]
        many = 2 if word.text == "of" else _HOW_MANY.get(word.text.lower())  # As in "a pair of fours".
        if many and (rank := _rank(after, is_plural=many > 1)) is not None and not after.is_only(Kind.CARDS):
            cards, is_a_list, at = [*cards, *[RANK_ONLY + rank] * many], is_a_list or many == 1, at + 2
        elif word.text in _AMONG_FIVE:
            at += 1
        else:
            break
    goes_on = any(
        m.text in ("kicker", "high", "-", "of") or m.means(Kind.RANK) for m in mentions[at : at + 1]
    )
    return (tuple(cards), at) if count + len(cards) == 5 and is_a_list and not goes_on else None


def _rank(mention: Mention, *, is_plural: bool = False) -> int | None:
    rank = mention.senses.get(Kind.RANK)
    is_right = mention.text != "a" and mention.text.lower().endswith("s") == is_plural
    return rank if isinstance(rank, int) and is_right else None


def _of_one_suit(mentions: Sequence[Mention], start: int) -> Spelt | None:
    ranks = list[int]()
    for at, mention in enumerate(mentions[start : start + 16], start):
        last = mention.senses.get(Kind.CARDS)
        if ranks and isinstance(last, tuple) and len(last) == 1 and " of " in mention.text.lower():
            # In "a king, the five of clubs" the king has no suit.
            between = [each.text.lower() for each in mentions[max(at - 2, 0) : at]]
            is_apart = (
                len({*ranks}) < len(ranks)
                or between == [",", "the"]
                or (len(ranks) == 1 and between[-1] == ",")
            )
            return (
                None
                if is_apart
                else (tuple(4 * rank + (suit_of(last[0]) or 0) for rank in ranks) + last, at + 1)
            )
        if (rank := _rank(mention)) is not None:
            ranks.append(rank)
        elif not ranks or mention.text.lower() not in _BETWEEN:
            break
    return None


def _suited_shorthand(mentions: Sequence[Mention], at: int) -> Spelt | None:
    """As in "K9 of hearts"."""
    ranks, words = mentions[at].senses.get(Kind.CARDS), mentions[at + 1 : at + 3]
    if not (
        isinstance(ranks, tuple) and mentions[at].means(Kind.WORD) and [w.text for w in words[:1]] == ["of"]
    ):
        return None
    suit = words[-1].senses.get(Kind.SUIT)
    if not suit or len({*ranks}) < max(len(ranks), 2) or min(ranks) < RANK_ONLY:
        return None
    return tuple(4 * (rank - RANK_ONLY) + SUITS.index(str(suit)) for rank in ranks), at + 3


def _of_one_rank(mentions: Sequence[Mention], start: int) -> Spelt | None:
    first, rest = mentions[start], list(mentions[start + 1 : start + 11])
    if first.means(Kind.NUMBER) or first.text.lower() == "pocket":
        found = _of_one_rank(mentions, start + 1) if rest else None
        pair = _rank(rest[0], is_plural=True) if rest and not first.means(Kind.NUMBER) else None
        is_given = any(each.means(Kind.CARDS) for each in rest[1:3])
        return found or (None if pair is None or is_given else ((RANK_ONLY + pair,) * 2, start + 2))
    rank = _rank(first, is_plural=True)
    if rank is None or not rest or rest[0].text not in ("of", "(", ",", ":", "in"):
        return None
    cards, end = list[int](), 0
    for at, mention in enumerate(rest[1:], start + 2):
        if mention.means(Kind.SUIT):
            cards, end = [*cards, 4 * rank + SUITS.index(str(mention.senses[Kind.SUIT]))], at + 1
        elif mention.text.lower() not in (*_BETWEEN, "a"):
            end += mention.text == ")"
            break
    return (tuple(cards), end) if len(set(cards)) == len(cards) > 1 else None


def _of_one_colour(mentions: Sequence[Mention], start: int) -> Spelt | None:
    at = start + (mentions[start].text.lower() in _PAIRS[:3])
    words = mentions[at : at + 3]
    is_led = at > start or (at > 0 and mentions[at - 1].text.lower() in _PAIRS)
    suits = _COLOURS.get(words[0].text.lower()) if len(words) > 1 and is_led else None
    rank = _rank(words[1], is_plural=True) if suits else None
    is_given = any(each.means(Kind.CARDS) or each.text == "wild" for each in mentions[at + 2 : at + 4])
    return (
        (tuple(4 * rank + suit for suit in suits), at + 2)
        if suits and rank is not None and not is_given
        else None
    )
