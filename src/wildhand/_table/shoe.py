"""A shuffled deck that answers the engine's requests for cards."""

from collections.abc import Sequence
from random import Random

from wildhand._table.engine import Engine
from wildhand._table.moves import DEALERS_ASKS, Ask, Move


class Shoe:
    def __init__(self, deck: Sequence[int], rng: Random, on_top: Sequence[int] = ()) -> None:
        self._rng = rng
        self._cards = [card for card in deck if card not in on_top]
        rng.shuffle(self._cards)
        self._cards += reversed(on_top)

    def serve(self, engine: Engine) -> None:
        """Does the dealer's work until a player must act or the deal is over."""
        while (request := engine.request) and request.ask in DEALERS_ASKS:
            if request.ask is not Ask.CARD:
                engine.apply(Move(request.kinds[0]))
                continue
            if request.cards:
                self._cards = self._rng.sample(request.cards, len(request.cards))
            engine.apply(Move("deal", cards=(self._cards.pop(),)))
