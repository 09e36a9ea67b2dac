import dataclasses
import pickle
import random
from itertools import combinations, pairwise, product

import pytest

import brute_force
import random_hands
import wildhand as wh
from random_hands import TEXTS

high_strength, low_strength = (wh.get_ranking(name)._strength for name in ("high", "low"))


@pytest.mark.parametrize(
    ("cards", "name", "plays_as"),
    [
        ("7c 5d 4c Kh 2c", "king high", "Kh 7c 5d 4c 2c"),
        ("6c 6d 4c Kh 2c", "pair of sixes", "6c 6d Kh 4c 2c"),
        ("2d 6c 6d Kh 2c", "two pair, sixes and deuces", "6c 6d 2d 2c Kh"),
        ("Qs Qd 3c Kh 2c", "three queens", "Qs Qd Qh Kh 2c"),
        ("Ac 2d 4h 5s 3c", "five-high straight", "5s 4h 3c 2d Ac"),
        ("As Ks 8s 7s 3h", "ace-high flush", "As Ks Qs 8s 7s"),
        ("8c 7c 8d 7d 9h", "full house, eights over sevens", "8c 8d 8s 7c 7d"),
        ("Kc Kd Kh Ks 2c", "four kings", "Kc Kd Kh Ks 2c"),
        ("3s 4d Ad 7d 5d 9c Js", "eight-high straight flush", "8d 7d 6d 5d 4d"),
        ("Joker Kh Qh Jh Th", "royal flush", "Ah Kh Qh Jh Th"),
        ("Tc Td Th 3c 9d", "five tens", "Tc Td Th Ts Ts"),
        ("3c", "ace high", "As"),
        ("3c 9c", "pair of aces", "As Ah"),
        ("5h 6h 7h 8h", "eight high", "8h 7h 6h 5h"),
        ("4c Kd 4d 9c", "three fours", "4c 4d 4s Kd"),
    ],
)
def test_high_names(cards, name, plays_as):
    hand = wh.best_hand(cards, "3,9")
    assert (str(hand), " ".join(hand.plays_as)) == (name, plays_as)


@pytest.mark.parametrize(
    ("cards", "name", "category"),
    [
        ("Ac 2d Joker 4h 5s", "wheel", "5_high"),
        ("8c 6d 4h 2s Ac Kd", "8-6-4-2-A low", "8_high"),
        ("Tc 6d 4h 2s Ac", "T-6-4-2-A low", "T_high"),
        ("Kc Kd 4h 4s Ac Ad", "4-4-A-A-K low", "pair_or_worse"),
        ("7c Joker", "7-A low", "7_high"),
        ("Joker", "A low", "5_high"),
    ],
)
def test_low_names(cards, name, category):
    hand = wh.best_hand(cards, low=True)
    assert (hand.name, hand.category) == (name, category)


@pytest.mark.parametrize("low", [False, True])
def test_the_five_are_held_and_really_make_the_hand(low):
    rng = random.Random(low)
    for _ in range(2500):
        cards, (wild_cards, wilds) = random_hands.hand(rng, rng.randint(5, 12)), random_hands.wild_set(rng)
        hand = wh.best_hand(cards, wilds, low=low)
        assert hand.value == (wh.evaluate_low if low else wh.evaluate)(cards, wilds)
        assert all(
            hand.cards.count(text) <= [TEXTS[card] for card in cards].count(text) for text in hand.cards
        )
        played = [TEXTS.index(text) for text in hand.plays_as]
        assert brute_force.values(played)[low] == hand.value
        assert len(set(played)) == (4 if hand.category == "five_of_a_kind" else 5)
        for held, card in zip(map(TEXTS.index, hand.cards), played, strict=True):
            assert held == card or held in wild_cards or held == 52


def test_natural_cards_are_preferred():
    assert wh.best_hand("Joker As Ks Qs Js Ts").cards == ("As", "Ks", "Qs", "Js", "Ts")
    assert wh.best_hand("Joker 5c 4c 3c 2c Ac", low=True).cards == ("5c", "4c", "3c", "2c", "Ac")


@pytest.mark.parametrize(
    ("strength", "rising"),
    [
        (
            high_strength,
            ["", "Kc", "Kc 2d", "Kc Qc Jc Tc", "Kc Qc Jc Tc 2d", "Joker", "2c 2d", "2c 2d 3c", "3c 3d"],
        ),
        (high_strength, ["Ac Ad Kc Qc Jc", "3c 3d 2c 2d", "3c 3d 2c 2d 4c", "Ac Ad Ah Kc Kd", "2c 2d 2h 2s"]),
        (low_strength, ["", "Kc Kd Kh Ks", "Kc Kd", "Ac Ad", "Ac Ad Kc", "Kc", "Ac", "Kc Qc", "2c Ac"]),
        (
            low_strength,
            ["Ac Ad 2c 3c 4c", "Kc Qc Jc", "8c 7c 2c", "8c 6c 5c", "4c 3c 2c Ac", "Kc Qc Jc Tc 9c"],
        ),
    ],
)
def test_boards_of_different_sizes_compare(strength, rising):
    assert all(strength(worse, 0) < strength(better, 0) for worse, better in pairwise(rising))


@pytest.mark.parametrize("strength", [high_strength, low_strength])
def test_a_wild_on_a_short_board_is_the_best_card_it_could_be(strength):
    deck = [*range(0, 4), *range(20, 23), 44, 48, 49]
    for wilds, naturals in product((1, 2), range(3)):
        for cards in combinations(deck, naturals):
            stand_ins = combinations(set(range(52)) - set(cards), wilds)
            best = max(strength(cards + extra, 0) for extra in stand_ins)
            assert strength(cards + (52, 53)[:wilds], 0) == best


def test_hands_compare_by_strength_alone():
    natural, wild = wh.best_hand("Kc Kd Kh 7c 2d"), wh.best_hand("Ks 9c 9d 7h 2c", "9")
    assert natural == wild
    assert len({natural, wild}) == 1
    assert wh.best_hand("Kc Kd Kh") < natural <= wild < wh.best_hand("Ac Ad Ah")
    assert wh.best_hand("Kc Kd Kh").value is None
    assert natural != natural.value
    with pytest.raises(TypeError, match="cannot be compared"):
        max(natural, wh.best_hand("Kc", low=True))


def test_a_hand_is_a_frozen_result():
    hand = wh.best_hand("2s Kc Jc 2d Qc", "deuces")
    assert hand.to_dict() == {
        "value": 7462,
        "category": "straight_flush",
        "name": "royal flush",
        "cards": ["2s", "Kc", "Qc", "Jc", "2d"],
        "plays_as": ["Ac", "Kc", "Qc", "Jc", "Tc"],
        "wild": ["2"],
        "ranking": "high",
        "wilds_used": 2,
    }
    copy = pickle.loads(pickle.dumps(hand))
    assert (copy, copy.to_dict()) == (hand, hand.to_dict())
    with pytest.raises(dataclasses.FrozenInstanceError):
        hand.value = 1


def test_no_cards():
    with pytest.raises(wh.CardCountError, match="at least one"):
        wh.best_hand("")
