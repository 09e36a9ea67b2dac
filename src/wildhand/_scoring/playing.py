"""Which cards make a hand, with the fewest wilds, and what each of them plays as."""

from collections.abc import Iterable, Sequence
from itertools import permutations

from wildhand._core.cards import ACE, JOKERS
from wildhand._core.wild_spec import BUG
from wildhand._scoring.names import BADUGI_SHAPES
from wildhand._scoring.ranking import Made, Ranking

_SUITS_BEST_FIRST = (3, 2, 1, 0)
_SUITED_SHAPES = {"flush", "straight_flush", "four_flush", *BADUGI_SHAPES}
_SUIT_PAIRS = tuple(permutations(_SUITS_BEST_FIRST, 2))


def held_and_played(
    ranking: Ranking, made: Made, cards: Sequence[int], mask: int
) -> tuple[list[int], list[int]]:
    is_suited = made.shape in _SUITED_SHAPES or ranking._method == "lowball"
    if not (is_suited or mask or max(cards) >= JOKERS[0]):
        natural = _by_rank(cards, made.ranks)
        return natural, natural
    holding = _Holding(cards, mask, bugs_count=not ranking._is_low)
    size = len(made.ranks)
    if made.shape in ("flush", "straight_flush"):
        return holding.suited(made.ranks, [(suit,) * size for suit in _SUITS_BEST_FIRST])
    if made.shape == "four_flush":
        return holding.suited(
            made.ranks, [(suit,) * 4 + (other,) * (size - 4) for suit, other in _SUIT_PAIRS]
        )
    if made.shape in BADUGI_SHAPES:
        return holding.suited(made.ranks, permutations(_SUITS_BEST_FIRST, size))
    held, played = holding.unsuited(made.ranks)
    if ranking._method == "lowball" and size == 5 and len({card & 3 for card in played}) == 1:
        suit = played[0] & 3
        others = [other for other in _SUITS_BEST_FIRST if other != suit]
        return holding.suited(
            made.ranks, [(suit,) * at + (other,) + (suit,) * (4 - at) for at in range(5) for other in others]
        )
    return held, played


def _by_rank(cards: Sequence[int], ranks: Sequence[int]) -> list[int]:
    """The first card of each rank wanted. Most hands have no wilds, and need no more than this."""
    left, held_ranks, chosen = list(cards), [card >> 2 for card in cards], []
    for rank in ranks:
        at = held_ranks.index(rank)
        del held_ranks[at]
        chosen.append(left.pop(at))
    return chosen


class _Holding:
    def __init__(self, cards: Sequence[int], mask: int, *, bugs_count: bool) -> None:
        self.naturals = [card for card in cards if card not in JOKERS and not mask >> card & 1]
        self.bugs = [card for card in cards if card in JOKERS] if bugs_count and mask & BUG else []
        self.wilds = [card for card in cards if card not in self.naturals and card not in self.bugs]

    def suited(self, ranks: Sequence[int], suitings: Iterable[Sequence[int]]) -> tuple[list[int], list[int]]:
        """The hand in whichever of these suits need the fewest wilds."""
        played = max(
            ([4 * rank + suit for rank, suit in zip(ranks, suits, strict=True)] for suits in suitings),
            key=lambda cards: (len({*cards} & {*self.naturals}), len({*cards} & {*self.wilds})),
        )
        own = [card if card in self.naturals else None for card in played]
        return self._filled(own, ranks, [[card] for card in played]), played

    def unsuited(self, ranks: Sequence[int]) -> tuple[list[int], list[int]]:
        each_suit = [range(4 * rank, 4 * rank + 4) for rank in ranks]
        own: list[int | None] = []
        for wanted in each_suit:
            own.append(next((card for card in self.naturals if card in wanted and card not in own), None))
        held = self._filled(own, ranks, each_suit)
        as_itself = [card if card >> 2 == rank else None for rank, card in zip(ranks, held, strict=True)]
        played: list[int] = []
        for rank, card in zip(ranks, as_itself, strict=True):
            played.append(_stand_in(rank, [*as_itself, *played], held) if card is None else card)
        return held, played

    def _filled(
        self, own: list[int | None], ranks: Sequence[int], wanted: Sequence[Sequence[int]]
    ) -> list[int]:
        """Fills the gaps: with bugs as aces, then with wilds as themselves, and then with what is left."""
        gaps = [at for at, card in enumerate(own) if card is None]
        chosen = dict(zip([at for at in gaps if ranks[at] == ACE], self.bugs, strict=False))
        for choices in (wanted, [range(JOKERS[-1] + 1)] * len(own)):
            for at in gaps:
                spare = [card for card in self.wilds + self.bugs if card not in chosen.values()]
                if at not in chosen and (fitting := [card for card in spare if card in choices[at]]):
                    chosen[at] = fitting[0]
        return [chosen[at] if card is None else card for at, card in enumerate(own)]


def _stand_in(rank: int, taken: list[int | None], held: list[int]) -> int:
    """A card of this rank that is not in the hand yet, unless five of a kind leaves none."""
    return min(
        (4 * rank + suit for suit in _SUITS_BEST_FIRST), key=lambda card: (card in taken, card in held)
    )
