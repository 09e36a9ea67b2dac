"""A hand's name read back, as in "8 or better", "pair of jacks or better" or "trips"."""

import re
from bisect import bisect_left
from collections import Counter
from functools import partial

from wildhand._core.cards import ACE, RANKS
from wildhand._core.text import quoted
from wildhand._errors import GameError
from wildhand._native import strength_of_value
from wildhand._scoring.names import RANK_NAMES, RANK_PLURALS, WHEEL, Category
from wildhand._scoring.ranking import DIGITS_AT, SHAPE_AT, Ranking

_ONE = {
    **{word: rank for rank, name in enumerate(RANK_NAMES) for word in (name, RANKS[rank].lower())},
    **{"two": 0, "trey": 1, "10": RANKS.index("T")},
}
_SEVERAL = {
    **{f"{word}s": rank for word, rank in _ONE.items()},
    **dict(zip(RANK_PLURALS, range(13), strict=True)),
}
_OF_A_KIND = rf" (of a kind|(?=({'|'.join(_SEVERAL)})\b))"
# The first that matches counts. Each has the sizes of the groups that its ranks stand for.
_SHAPES: dict[Category, tuple[str, tuple[int, ...]]] = {
    "straight_flush": ("straight flush", (1,)),
    "four_flush": ("four (to a )?flush", (1,)),
    "four_straight": ("four (to a )?straight", (1,)),
    "flush": ("flush", (1,) * 5),
    "straight": ("straight", (1,)),
    "five_of_a_kind": (f"five{_OF_A_KIND}", (5,)),
    "four_of_a_kind": (f"quads?|four{_OF_A_KIND}", (4, 1)),
    "full_house": ("full( house)?", (3, 2)),
    "three_of_a_kind": (f"trips?|three{_OF_A_KIND}", (3, 1, 1)),
    "two_pair": ("two pairs?|up", (2, 2, 1)),
    "high_card": ("high card|no pair", (1,) * 5),
    "pair": ("(one )?pair", (2, 1, 1, 1)),
    "one_card": ("one card", (1,)),
    "two_card": ("two cards?", (1,) * 2),
    "three_card": ("three cards?", (1,) * 3),
    "badugi": ("four cards?( badugi)?|badugi", (1,) * 4),
}
_BY_REPEATS = {tuple(size for size in sizes if size > 1): shape for shape, (_, sizes) in _SHAPES.items()}
_NICKNAMES = {
    r"royal( flush)?": f"{RANK_NAMES[ACE]} straight flush",
    "wheel": " ".join(RANKS[rank].lower() for rank in WHEEL),
}
_FILLERS = {"of", "and", "over", "high", "low", "any"}


def least_strength(ranking: Ranking, phrase: str, cards: int | None = None) -> int:
    """The least strength that a phrase lets through. `cards` is for a game whose hands are short."""
    size = min(cards or ranking.hand_size, ranking.hand_size)
    shape, ranks = _read(phrase, ranking._shapes[size - 1] if ranking._method == "badugi" else "high_card")
    digits = [ranking._ranks.index(rank) + 1 for rank in ranks]
    if ranking._method in ("low", "lowball"):  # Missing cards stand after the groups.
        grouped = sum(ranks.count(rank) > 1 for rank in ranks)
        digits[grouped:grouped] = [0] * (ranking.hand_size - size)
    if shape in ranking._shapes and len(ranks) <= size:
        least = ranking._shapes.index(shape) << SHAPE_AT
        least += sum(digit << at for digit, at in zip(digits, DIGITS_AT, strict=False))
        if size < ranking.hand_size or _first_from(ranking, least) - least < 1 << SHAPE_AT - 4 * len(digits):
            return least
    raise GameError(f"{quoted(phrase)} names no hand in the {ranking.name} ranking")


def _first_from(ranking: Ranking, least: int) -> int:
    """The least strength of a full hand from `least` up, or one beyond all strengths."""
    strength = partial(strength_of_value, ranking=ranking._number)
    value = bisect_left(range(ranking.size + 1), least, 1, key=strength)
    return strength(value) if value <= ranking.size else 1 << SHAPE_AT + 8


def _read(phrase: str, unpaired: Category) -> tuple[Category, list[int]]:
    """The shape, and as many of its ranks as are told."""
    text = re.sub(r"^an? (?!([kqjt]|high)\b)| or better$|['’]", "", " ".join(phrase.lower().split()))
    text = re.sub("[-_, ]+", " ", text)
    for nickname, meaning in _NICKNAMES.items():
        text = re.sub(nickname, meaning, text)
    shape = None
    for named, (pattern, _) in _SHAPES.items():
        text, found = re.subn(rf"\b({pattern})\b", " ", text, count=1)
        if found:
            shape = named
            break
    words = [word for word in text.split() if word not in _FILLERS]
    ranks = [_SEVERAL.get(word, _ONE.get(word, -1)) for word in words]
    if shape is None and ranks and not (plurals := sum(word in _SEVERAL for word in words)):
        repeats = tuple(size for size in Counter(ranks).values() if size > 1)
        if -1 not in ranks and repeats in _BY_REPEATS:
            return _BY_REPEATS[repeats] if repeats else unpaired, ranks
    elif shape is None and ranks:
        shape = "pair" if plurals == 1 else "two_pair"
    if shape is None or -1 in ranks or len(ranks) > len(sizes := _SHAPES[shape][1]):
        raise GameError(f"{quoted(phrase)} is not a hand: write one such as '8', 'pair of jacks' or 'trips'")
    return shape, [rank for rank, size in zip(ranks, sizes, strict=False) for _ in range(size)]
