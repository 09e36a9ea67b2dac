import pickle
import random
from itertools import combinations, pairwise

import numpy as np
import pytest

import brute_force
import random_hands
import wildhand as wh
from brute_force import RANKINGS
from random_hands import TEXTS
from wildhand._scoring.qualifiers import least_strength

each_ranking = pytest.mark.parametrize("ranking", RANKINGS)
SIZES = dict(zip(RANKINGS, [7475, 6175, 7462, 7462, 1092, 1092, 1413, 741, 16720, 848], strict=True))


def wild_hand(rng, ranking, size, most_wilds):
    """Cards, those of them that are wild beside the jokers, and whether the jokers are the bug."""
    while True:
        cards = random_hands.hand(rng, size, RANKINGS[ranking].lowest_rank)
        wild_cards = [card for card in rng.sample(cards, rng.randint(0, min(size, most_wilds))) if card < 52]
        if len(wild_cards) + sum(card >= 52 for card in cards) <= most_wilds:
            return cards, wild_cards, rng.random() < 0.5


def spec(wild_cards, bug):
    return wh.Wilds([f"card:{TEXTS[card]}" for card in wild_cards] + ["bug"] * bug)


def check_against_brute_force(ranking, rounds):
    rng, size = random.Random(ranking), RANKINGS[ranking].size
    for most_wilds, more_cards, hands in ((0, 4, 200), (1, 2, 40), (2, 1, 6)):
        for _ in range(hands * rounds):
            cards, wild_cards, bug = wild_hand(rng, ranking, size + rng.randint(0, more_cards), most_wilds)
            hand = wh.best_hand(cards, spec(wild_cards, bug), ranking=ranking)
            assert (hand.value, hand.wilds_used) == brute_force.best(ranking, cards, wild_cards, bug), hand


@each_ranking
def test_values_agree_with_brute_force(ranking):
    assert wh.get_ranking(ranking).size == len(brute_force.numbered_scores(ranking)) == SIZES[ranking]
    check_against_brute_force(ranking, 1)


@pytest.mark.slow
@each_ranking
def test_many_more_values_agree_with_brute_force(ranking):
    check_against_brute_force(ranking, 25)


@each_ranking
def test_one_more_wild_is_the_best_card_it_could_be(ranking):
    """With the test above, this reaches any number of wilds, and short hands too."""
    rng, scale = random.Random(ranking), wh.get_ranking(ranking)
    deck = range(4 * RANKINGS[ranking].lowest_rank, 52)
    for _ in range(400):
        cards, wild_cards, bug = wild_hand(rng, ranking, rng.randint(1, 9), 6)
        if not wild_cards:
            continue
        mask = spec(wild_cards, bug).mask
        # The other wilds move out of the way of each card in turn.
        fixed = [card for card in cards if card not in wild_cards]
        strengths = []
        for card in set(deck) - set(fixed):
            others = [other for other in deck if other != card and other not in fixed][: len(wild_cards) - 1]
            strengths.append(scale._strength([card, *fixed, *others], spec(others, bug).mask))
        strength = scale._strength(cards, mask)
        assert strength == max(strengths) or scale._read(strength).shape == "five_of_a_kind"
        assert strength >= max(strengths)


@each_ranking
def test_a_hand_is_worth_the_best_full_hand_in_it(ranking):
    rng, size = random.Random(ranking), RANKINGS[ranking].size
    for _ in range(250):
        cards, wild_cards, bug = wild_hand(rng, ranking, rng.randint(size + 1, 11), rng.choice([0, 1, 2, 6]))
        wilds = spec(wild_cards, bug)
        best = max(wh.evaluate(part, wilds, ranking=ranking) for part in combinations(cards, size))
        assert wh.evaluate(cards, wilds, ranking=ranking) == best


@each_ranking
def test_the_cards_shown_are_held_and_make_the_hand(ranking):
    rng, scale = random.Random(ranking), wh.get_ranking(ranking)
    for _ in range(1200):
        cards, wild_cards, bug = wild_hand(rng, ranking, rng.randint(1, 9), rng.choice([0, 1, 2, 3, 6]))
        wilds = spec(wild_cards, bug)
        hand = wh.best_hand(cards, wilds, ranking=ranking)
        assert set(hand.cards) <= {TEXTS[card] for card in cards}
        assert wh.best_hand(hand.cards, wilds, ranking=ranking) == hand
        assert hand.category == "five_of_a_kind" or wh.best_hand(hand.plays_as, ranking=ranking) == hand
        for held, played in zip(hand.cards, hand.plays_as, strict=True):
            assert held in (played, "Joker") or TEXTS.index(held) in wild_cards
            if held == "Joker" and bug and RANKINGS[ranking].bug_makes and played[0] != "A":
                assert hand.category in ("straight", "flush", "straight_flush")
        if len(cards) < scale.hand_size:
            assert hand.value is None
        else:
            assert hand.value == wh.evaluate(cards, wilds, ranking=scale)
            assert (scale.describe(hand.value), scale.category(hand.value)) == (hand.name, hand.category)


@pytest.mark.parametrize(
    ("ranking", "cards", "wild", "name", "category"),
    [
        ("high", "Joker Kc Kd 7h 2s", "bug", "pair of kings", "pair"),
        ("high", "Joker Ac Ad Ah As", "bug", "five aces", "five_of_a_kind"),
        ("high", "Joker Joker 2c 2d Ks", "2, the bug", "royal flush", "straight_flush"),
        ("low", "Joker Ac 2d 3h 4s", "bug", "wheel", "5_high"),
        ("deuce-to-seven", "7c 5d 4h 3s 2c", None, "7-5-4-3-2 low", "7_high"),
        ("deuce-to-seven", "Ac 5d 4h 3s 2c", None, "A-5-4-3-2 low", "A_high"),
        ("deuce-to-seven", "Joker 6d 5d 4h 3s", None, "8-6-5-4-3 low", "8_high"),
        ("deuce-to-seven", "6d 5d 4h 3s 2c", None, "six-high straight", "straight"),
        ("deuce-to-seven", "6d 5d 4h 3s 2c 6c", None, "6-6-4-3-2 low", "pair"),
        ("ace-to-six", "Ac 2c 3c 4c 6c", None, "six-high flush", "flush"),
        ("ace-to-six", "Ac Kd Qc Jc Tc", None, "K-Q-J-T-A low", "K_high"),
        ("badugi", "Ac 2d 3h 4s", None, "4-3-2-A badugi", "badugi"),
        ("badugi", "Ac 2c 3h 3s", None, "two-card 3-A", "two_card"),
        ("badugi-ace-high", "Ac 2c Joker 7s", None, "three-card 7-3-2", "three_card"),
        ("short-deck", "Ac 6d 7h 8s 9c 9d 9h", None, "nine-high straight", "straight"),
        ("short-deck", "Joker Ac Ad Kc Kd 7c 9c", None, "ace-high flush", "flush"),
        ("three-card", "Ac 2d 3h", None, "three-high straight", "straight"),
        ("three-card", "Joker Ac Kc", None, "ace-high straight flush", "straight_flush"),
        ("soko", "Ac 2d 3h 4s 4c", None, "four-high four-straight", "four_straight"),
        ("soko", "Kc 9c 4c 2c", None, "king-high four-flush", "four_flush"),
    ],
)
def test_names(ranking, cards, wild, name, category):
    hand = wh.best_hand(cards, wild, ranking=ranking)
    assert (hand.name, hand.category, hand.ranking) == (name, category, ranking)


@pytest.mark.parametrize(
    ("ranking", "rising"),
    [
        ("deuce-to-seven", ["", "2c 2d", "Ac", "Kc", "2c", "Ac 2c", "5c 4c 3c 2c", "Ac Kc Qc Jc 9d"]),
        ("badugi", ["", "Kc", "Ac 2c", "Kc Qd", "2c Ad", "Kc Qd Jh"]),
        ("three-card", ["", "Kc", "Kc Qc", "Kc Qc 2d", "2c 2d", "2c 2d 3c", "5c 3c 2c"]),
        ("short-deck", ["6c 6d 6h", "Ac Ad Ah Kc Kd", "6c 7c 8c 9c Jc", "6c 6d 6h 6s"]),
        ("soko", ["Ac Ad Kc", "Ac 2d 3c 4c", "Ac 2d 3c 4c 9d", "2c 3c 4c 5c", "2c 2d 3c 3d"]),
    ],
)
def test_short_hands_are_in_order(ranking, rising):
    assert all(worse < better for worse, better in pairwise(map(wh.get_ranking(ranking)._strength, rising)))


@each_ranking
def test_first_values_sort_a_batch_into_categories(ranking):
    scale = wh.get_ranking(ranking)
    values = np.arange(1, scale.size + 1)
    places = np.searchsorted(scale.first_values, values, side="right") - 1
    assert [scale.categories[place] for place in places] == [scale.category(value) for value in values]
    assert set(places) == set(range(len(scale.categories)))
    assert pickle.loads(pickle.dumps(scale)) is scale


@each_ranking
def test_a_name_reads_back_as_the_worst_hand_that_has_it(ranking):
    scale = wh.get_ranking(ranking)
    firsts = {scale.describe(value): value for value in range(scale.size, 0, -1)}
    strength = wh._native.strength_of_value
    for name, value in random.Random(1).sample(sorted(firsts.items()), min(len(firsts), 500)):
        least = least_strength(scale, f"{name} or better")
        assert strength(value - 1, scale._number) <= least - (value > 1) <= strength(value, scale._number), (
            name
        )


@pytest.mark.parametrize(
    ("ranking", "phrase", "size", "fails", "passes"),
    [
        ("low", "8 or better", None, "9c 4c 3c 2c Ac", "8c 7c 6c 5c 4c"),
        ("low", "An Eight or better", None, "4c 3c 2c Ac", "8c 7c 6c 5c 4c"),
        ("low", "8 or better", 2, "9c Ac", "8c 7c"),
        ("deuce-to-seven", "9-7 or better", None, "9c 8d 4c 3c 2c", "9c 7d 6c 5c 4c"),
        ("high", "a pair of jacks or better", None, "Tc Td Ac Kc Qc", "Jc Jd"),
        ("high", "9's or better", None, "8c 8d Ac Kc Qc", "9c 9d 2c 3c 4c"),
        ("high", "trips or better", None, "Ac Ad Kc Kd Qc", "2c 2d 2h"),
        ("high", "kings up", None, "Qc Qd Jc Jd Ac", "Kc Kd 2c 2d 3c"),
        ("three-card", "queen high or better", None, "Jc Tc 8d", "Qc 3c 2d"),
        ("short-deck", "flush or better", None, "Ac Ad Ah Kc Kd", "6c 7c 8c 9c Jc"),
        ("badugi", "badugi or better", None, "Ac 2d 3h 4h", "Kc Qd Jh Ts"),
        ("badugi", "8 or better", None, "9s Ac 2d 3h", "8c 7d 6h 5s"),
    ],
)
def test_qualifiers(ranking, phrase, size, fails, passes):
    scale = wh.get_ranking(ranking)
    assert scale._strength(fails) < least_strength(scale, phrase, size) <= scale._strength(passes)


@pytest.mark.parametrize(
    ("ranking", "phrase"),
    [("low", "4 or better"), ("low", "flush"), ("three-card", "two pair"), ("high", "jaks"), ("high", "")],
)
def test_a_qualifier_that_names_no_hand(ranking, phrase):
    with pytest.raises(wh.GameError, match=f"'{phrase}'"):
        least_strength(wh.get_ranking(ranking), phrase)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: wh.evaluate("Ac Kc Qc Jc 5c", "5", ranking="short-deck"), wh.CardError, "5c .* short-deck"),
        (lambda: wh.best_hand("2d", ranking="short-deck"), wh.CardError, "2d .* 6 to A"),
        (lambda: wh.evaluate("Ac Kc Qc", ranking="badugi"), wh.CardCountError, "badugi .* at least 4, not 3"),
        (lambda: wh.evaluate("Ac Kc Qc Jc Tc", ranking="badugy"), wh.GameError, "'badugy'.* mean 'badugi'"),
        (lambda: wh.get_ranking(None), wh.GameError, "not NoneType"),
        (lambda: wh.get_ranking("high").describe(0), wh.WildhandError, "from 1 to 7475, not 0"),
        (lambda: wh.best_hand("Ac", low="deuce-to-seven"), wh.GameError, "ranking="),
        (lambda: wh.frequencies(5, low=wh.get_ranking("badugi")), wh.GameError, "ranking="),
        (lambda: wh.evaluate_many(np.arange(5)[None], low="badugi"), wh.GameError, "ranking="),
        (lambda: wh.best_hand("Ac", low=True, ranking="badugi"), wh.GameError, "cannot go with the badugi"),
        (lambda: wh.Wilds("3s, bug"), wh.WildSpecError, "whole ranks or single spades"),
    ],
)
def test_errors_name_the_cause(call, error, words):
    with pytest.raises(error, match=words):
        call()
