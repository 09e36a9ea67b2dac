"""Random showdowns, paid out again by a plain reading of the rules that shares no code with the table."""

import random
from collections import Counter
from itertools import combinations

import pytest

import wildhand as wh

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


def in_turn(chips, takers):
    """Hands the chips out one at a time."""
    return Counter(takers[chip % len(takers)] for chip in range(chips))


def pay_one_pot(chips, players, scores, words, ties_lose):
    if len(players) == 1:
        return Counter({players[0]: chips})

    def best(among, half):
        entered = [p for p in among if words[p] in (half, "both", "") and scores[half][p] is not None]
        return [p for p in entered if all(scores[half][p] >= scores[half][other] for other in entered)]

    def holds_up(player):
        tops = [best(players, half) for half in scores]
        return all(top == [player] if ties_lose else player in top for top in tops)

    rest = [player for player in players if words[player] != "both" or holds_up(player)]
    halves = [half for half in scores if best(rest, half)]
    won = Counter()
    for half, part in in_turn(chips if halves else 0, halves).items():
        won += in_turn(part, best(rest, half))
    return won


def pay(paid, dead, live, scores, words, ties_lose):
    pots = Counter({tuple(live): dead})
    for chip in range(1, max(paid) + 1):
        pots[tuple(player for player in live if paid[player] >= chip)] += sum(bet >= chip for bet in paid)
    return sum(
        (pay_one_pot(n, list(players), scores, words, ties_lose) for players, n in pots.items()), Counter()
    )


def baseball(hands):
    return {"high": [wh.evaluate(h, "3,9") for h in hands], "low": [wh.evaluate_low(h, "3,9") for h in hands]}


def chicago(hands):
    spades = [max((DECK.index(card) for card in hand[:3] if card[1] == "s"), default=None) for hand in hands]
    return {"high": [wh.evaluate(hand) for hand in hands], "spade": spades}


def stud_hi_lo(hands):
    lows = [max(wh.evaluate_low(five) for five in combinations(hand, 5)) for hand in hands]
    return {
        "high": [wh.evaluate(hand) for hand in hands],
        "low": [low if low >= 6120 else None for low in lows],
    }


@pytest.mark.parametrize(
    ("name", "scoring", "layout"),
    [
        ("baseball", baseball, "({} {}) {} {} {} {} ({})"),
        ("chicago", chicago, "({} {} {}) {} {} {} {}"),
        ("stud-hi-lo", stud_hi_lo, "({} {}) {} {} {} {} ({})"),
    ],
)
def test_random_showdowns(name, scoring, layout):
    rng, declares = random.Random(name), "both_tie" in wh.get_game(name).options
    for _ in range(400):
        count, ties_lose = rng.randint(2, 7), declares and rng.random() < 0.5
        cards = rng.sample(DECK, 7 * count)
        hands = [cards[seat::count] for seat in range(count)]
        scores = scoring(hands)
        live = sorted(rng.sample(range(count), rng.randint(2, count)))
        words = [rng.choice([*scores, "both"]) if declares else "" for _ in hands]
        paid = [9 if seat == live[0] else rng.choice([1, 4, 9, 9]) for seat in range(count)]
        dead = rng.randrange(4)
        rows = [
            f"P{seat}: {layout.format(*hand)} {words[seat] if seat in live else 'folds'} paid {paid[seat]}"
            for seat, hand in enumerate(hands)
        ]
        game = wh.get_game(name, short="side-pot", **({"both_tie": "loses"} if ties_lose else {}))
        expected = pay(paid, dead, live, scores, words, ties_lose)
        result = wh.showdown(rows, game=game, pot=dead, chip=1)
        assert result.payouts == {f"P{seat}": chips for seat, chips in expected.items()}, rows
