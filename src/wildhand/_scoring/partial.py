"""Stand-ins for cards that the evaluator cannot take: those with no suit, and those written twice."""

from collections.abc import Collection, Iterator, Sequence
from itertools import permutations

from wildhand._core.cards import JOKERS, UNKNOWN, is_known, rank_of, suit_of

_SUITS = (0, 1, 2, 3)


def are_plain(cards: Sequence[int]) -> bool:
    """Whether the evaluator can take the cards as they are."""
    return not cards or (is_known(max(cards)) and len(set(cards)) == len(cards))


def suitings(cards: Sequence[int], elsewhere: Collection[int]) -> Iterator[list[int]]:
    """The cards with their open suits filled in, in the ways that most and least favour each suit.

    Cards that lie `elsewhere` are not used. A score that is the same in all these ways depends on no suit.
    """
    for order in permutations(_SUITS):
        yield spread(cards, elsewhere, order)
        if all(map(is_known, cards)):
            return
        yield _filled(cards, elsewhere, order, gather=True)


def spread(cards: Sequence[int], elsewhere: Collection[int] = (), order: Sequence[int] = _SUITS) -> list[int]:
    """The cards with their open suits filled in so as to make no flush. Unknown cards stay unknown."""
    return _filled(cards, elsewhere, order, gather=False)


def _filled(
    cards: Sequence[int], elsewhere: Collection[int], order: Sequence[int], *, gather: bool
) -> list[int]:
    filled = [card if is_known(card) and card not in cards[:i] else UNKNOWN for i, card in enumerate(cards)]
    for i, card in enumerate(cards):
        if filled[i] != UNKNOWN or card == UNKNOWN:
            continue
        rank = rank_of(card)
        # A fifth card of a rank has no suit left, and a joker is the nearest thing to it.
        twins = [] if rank is None else [4 * rank + suit for suit in order]
        free = [twin for twin in twins if twin not in filled] or [j for j in JOKERS if j not in filled]
        if not (gather and not is_known(card)):
            held = [suit_of(other) for other in filled]
            free.sort(key=lambda twin: held.count(suit_of(twin)))
        if not is_known(card):
            free.sort(key=elsewhere.__contains__)
        filled[i] = free[0] if free else UNKNOWN
    return filled
