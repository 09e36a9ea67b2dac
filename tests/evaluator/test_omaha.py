import random
from itertools import combinations

import numpy as np
import pytest

import brute_force
import random_hands
import wildhand as wh

OF_FIVE = [name for name, rules in brute_force.RANKINGS.items() if rules.size == 5]


@pytest.mark.parametrize("ranking", OF_FIVE)
def test_the_value_is_the_best_of_two_and_three(ranking):
    rng = random.Random(ranking)
    for _ in range(30):
        own, common = rng.randint(4, 6), rng.randint(3, 5)
        wild = [*random_hands.wild_set(rng)[1].names, *rng.choice([[], ["bug"]])]
        wilds = wh.Wilds([f"card:{name}" if len(name) == 2 else name for name in wild])
        hands = [
            random_hands.hand(rng, own + common, brute_force.RANKINGS[ranking].lowest_rank) for _ in range(20)
        ]
        best = [
            max(
                wh.evaluate(two + three, wilds, ranking=ranking)
                for two in combinations(hand[:own], 2)
                for three in combinations(hand[own:], 3)
            )
            for hand in hands
        ]
        assert [wh.evaluate_omaha(hand[:own], hand[own:], wilds, ranking=ranking) for hand in hands] == best
        assert wh.evaluate_many(np.array(hands), wilds, hole=own, ranking=ranking).tolist() == best


def test_phevaluator_agrees():
    theirs = pytest.importorskip("phevaluator").evaluate_omaha_cards
    rng = random.Random(1)
    for _ in range(3000):
        cards = [card for card in random_hands.hand(rng, 11) if card < 52][:9]
        assert wh.to_cactus_kev(wh.evaluate_omaha(cards[5:], cards[:5])) == theirs(*cards)


def test_a_joker_may_be_named_on_each_side():
    assert wh.evaluate_omaha("Joker As 2c 3d", "Joker Ks Qs") == wh.evaluate("As Ks Qs Js Ts")


@pytest.mark.parametrize(
    ("hole", "board", "ranking", "cause"),
    [
        ("As Ks Qs", "2c 3c 4c", "high", "4 to 6 hole cards, not 3"),
        (range(54), range(54), "high", "4 to 6 hole cards, not 54"),
        ("As Ks Qs Js", "2c 3c", "low", "3 to 5 cards on the board, not 2"),
        ("As Ks Qs Js", range(6), "high", "3 to 5 cards on the board, not 6"),
        ("As Ks Qs Js", "2c 3c As", "high", "As is given twice"),
        ("As Ks Qs Js", "2c 7c 8c", "short-deck", "2c is not in the deck"),
        ("As Ks Qs Js", "2c 3c 4c", "badugi", "five cards, but the badugi ranking plays 4"),
    ],
)
def test_bad_hands(hole, board, ranking, cause):
    with pytest.raises(wh.WildhandError, match=cause):
        wh.evaluate_omaha(hole, board, ranking=ranking)
