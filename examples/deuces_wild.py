"""The best cards to hold in Deuces Wild video poker, from every possible draw. It needs NumPy.

python examples/deuces_wild.py 2c Ks Qs Js 7d
"""

import sys
from itertools import chain, combinations
from math import comb

import numpy as np

import wildhand as wh

DEUCES = wh.Wilds("deuces")
HIGH = wh.get_ranking("high")
ROYAL = wh.evaluate("As Ks Qs Js Ts")
# Coins paid for one, on a full-pay machine.
NATURAL_ROYAL, FOUR_DEUCES, WILD_ROYAL = 800, 200, 25
PAYS = {
    "five_of_a_kind": 15,
    "straight_flush": 9,
    "four_of_a_kind": 5,
    "full_house": 3,
    "flush": 2,
    "straight": 2,
    "three_of_a_kind": 1,
}


def payouts(hands):
    values = wh.evaluate_many(hands, DEUCES)
    by_category = np.array([PAYS.get(category, 0) for category in HIGH.categories])
    paid = by_category[np.searchsorted(HIGH.first_values, values, side="right") - 1]
    deuces = (hands < 4).sum(axis=1)
    paid[values == ROYAL] = np.where(deuces[values == ROYAL], WILD_ROYAL, NATURAL_ROYAL)
    paid[deuces == 4] = FOUR_DEUCES
    return paid


def holds(hand):
    """Each way to hold, with what it pays on average, best first."""
    deck = [card for card in range(52) if card not in hand]
    results = []
    for kept in range(6):
        draws = np.fromiter(chain.from_iterable(combinations(deck, 5 - kept)), np.uint8)
        hands = np.empty((comb(len(deck), 5 - kept), 5), np.uint8)
        hands[:, kept:] = draws.reshape(len(hands), 5 - kept)
        for held in combinations(hand, kept):
            hands[:, :kept] = held
            results.append((payouts(hands).mean(), held))
    return sorted(results, reverse=True)


def main():
    try:
        hand = wh.Card.parse(" ".join(sys.argv[1:]) or "2c Ks Qs Js 7d")
    except wh.WildhandError as error:
        sys.exit(str(error))
    if len(hand) != 5 or max(hand) > 51:
        sys.exit("give five cards, and no joker")
    dealt = wh.best_hand(hand, DEUCES)
    print(f"{' '.join(map(str, hand))}: {'wild' if dealt.wilds_used else 'natural'} {dealt}")
    for average, held in holds(hand)[:3]:
        print(f"{average:9.4f}  hold {' '.join(map(str, held)) or 'nothing'}")


if __name__ == "__main__":
    main()
