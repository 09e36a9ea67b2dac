import random
from itertools import pairwise

import pytest

import random_hands
import wildhand as wh
from brute_force import RANKINGS
from random_hands import TEXTS

pokerkit = pytest.importorskip("pokerkit")


@pytest.mark.parametrize(
    ("ranking", "kind", "size"),
    [
        ("high", "StandardHighHand", 7),
        ("low", "RegularLowHand", 7),
        ("deuce-to-seven", "StandardLowHand", 5),
        ("deuce-to-seven", "StandardLowHand", 7),
        ("badugi", "BadugiHand", 4),
        ("badugi-ace-high", "StandardBadugiHand", 4),
        ("short-deck", "ShortDeckHoldemHand", 7),
        ("three-card", "RhodeIslandHoldemHand", 3),
    ],
)
def test_hands_fall_in_the_same_order(ranking, kind, size):
    rng, ranked = random.Random(size), []
    while len(ranked) < (300 if size == 7 else 1500):
        cards = [
            card for card in random_hands.hand(rng, size + 2, RANKINGS[ranking].lowest_rank) if card < 52
        ]
        text = "".join(TEXTS[card] for card in cards[:size])
        # pokerkit counts A-5-4-3-2 as a straight in deuce-to-seven.
        if ranking != "deuce-to-seven" or not set("A5432") <= set(text):
            ranked.append((wh.evaluate(text, ranking=ranking), getattr(pokerkit, kind).from_game(text)))
    for (value, hand), (next_value, next_hand) in pairwise(sorted(ranked, key=lambda pair: pair[0])):
        assert hand == next_hand if value == next_value else hand < next_hand
