"""Seeded hands that reach the rare corners: thin decks make flushes, straights and quads common."""

import wildhand as wh

TEXTS = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"] + ["Joker", "Joker"]


def wild_set(rng):
    """Some wild cards, as numbers and as a spec."""
    ranks = rng.sample(range(13), rng.choice([0, 0, 1, 2, 4]))
    cards = {4 * rank + suit for rank in ranks for suit in range(4)}
    cards.update(rng.sample(range(52), rng.choice([0, 0, 1, 3, 10])))
    return cards, wh.Wilds([TEXTS[card] for card in cards])


def deck(rng, at_least, lowest_rank=0):
    """All the cards, or only some ranks and suits; with jokers or without."""
    while True:
        ranks = rng.choice(
            [
                range(13),
                rng.sample(range(13), rng.randint(2, 8)),
                [12, *range(lowest_rank, lowest_rank + 5), 11],
            ]
        )
        suits = rng.sample(range(4), rng.choice([1, 2, 4, 4]))
        cards = [4 * rank + suit for rank in ranks if rank >= lowest_rank for suit in suits] + [52, 53][
            : rng.randint(0, 2)
        ]
        if len(cards) >= at_least:
            return cards


def hand(rng, size, lowest_rank=0):
    return rng.sample(deck(rng, size, lowest_rank), size)
