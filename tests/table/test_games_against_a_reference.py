"""Random games in the core phrases, dealt and judged again by a few lines that owe the machine nothing."""

import json
import random
from fractions import Fraction
from itertools import combinations

import pytest

import wildhand as wh

RANKS = "23456789TJQKA"
DECK = [rank + suit for rank in RANKS for suit in "cdhs"]
PLAYERS = 3
SEATS = range(PLAYERS)


class Reference:
    def __init__(self, deck):
        self.deck, self.hands, self.board, self.fallen = iter(deck), [{} for _ in SEATS], [], []

    def play(self, at, rng, verb, count, way=""):
        if verb == "deal":
            for hand in self.hands * count:
                hand[card := next(self.deck)] = way
                self.fallen += [card] * (way == "up")
        elif verb == "board":
            self.board += [next(self.deck) for _ in range(count)]
        else:
            self.exchange(at, rng, verb, count, way)

    def exchange(self, at, rng, verb, count, way):
        passed = []
        for hand in self.hands:
            choice = [card for card in hand if verb != "reveal" or hand[card] == "down"]
            cards = rng.sample(choice, min(count, len(choice)))
            if choice:
                at.apply(wh.Action({"pass": "give", "draw": "discard"}.get(verb, verb), cards=cards))
            if verb == "reveal":
                hand.update(dict.fromkeys(cards, "up"))
                self.fallen += cards
            else:
                passed.append({card: hand.pop(card) for card in cards})
                hand.update({next(self.deck): "down" for _ in cards if verb == "draw"})
        for seat in SEATS if verb == "pass" else ():
            self.hands[(seat + (1 if way == "left" else -1)) % PLAYERS].update(passed[seat])

    def wild(self, rule, hand):
        if rule == "follow Q":
            queens = [at for at, card in enumerate(self.fallen) if card[0] == "Q"]
            cards = self.fallen[queens[-1] :][:2][-1:] if queens else []
        else:
            cards = {
                "deuces": ["2c"],
                "lowest card": hand,
                "lowest down card": [card for card in hand if hand[card] == "down"],
                "lowest board card": self.board,
                "board card 2": self.board[1:2],
            }[rule]
        return sorted((card[0] for card in cards), key=RANKS.index)[:1]

    def score(self, share, hand, wilds):
        name, *clauses = share.split(", ")
        if "spade" in name:
            spades = [RANKS.index(card[0]) for card in hand if card[1] == "s" and hand[card] == "down"]
            return max((rank if "highest" in name else -rank for rank in spades), default=None)
        groups = [[*hand]] if "using own cards" in clauses else [[*hand, *self.board]]
        if "using 2 own and 3 board" in clauses:
            groups = [a + b for a in combinations(hand, 2) for b in combinations(self.board, 3)]
        wild = [rank for rule in wilds for rank in self.wild(rule, hand)]
        best = max(wh.evaluate(group, wild, ranking=name) for group in groups)
        least = {"8 or better": "8c 7d 6c 5c 4c", "pair of jacks or better": "Jc Jd 4c 3c 2c"}
        return (
            None if any(best < wh.evaluate(least[c], ranking=name) for c in clauses if c in least) else best
        )

    def shares_won(self, pot, wilds):
        by_share = [[self.score(share, hand, wilds) for hand in self.hands] for share in pot]
        tops = [(scores, max(real)) for scores in by_share if (real := [s for s in scores if s is not None])]
        return [
            sum(Fraction(scores[seat] == top, scores.count(top) * len(tops)) for scores, top in tops)
            for seat in SEATS
        ]


def random_rules(rng):
    steps = [("deal", rng.randint(3, 4), "down"), ("deal", rng.randint(1, 2), "up")]
    more = [("pass", 2, "left"), ("pass", 1, "right"), ("draw", 2), ("reveal", 1), ("board", 1)]
    more = [*rng.sample(more, 3), ("deal", 2, rng.choice(["up", "down"])), ("discard", 1), ("board", 3)]
    rng.shuffle(more)
    wilds = ["deuces", "follow Q", "lowest card", "lowest down card", "lowest board card", "board card 2"]
    rankings = ["high", "high, pair of jacks or better", "low", "low, 8 or better", "deuce-to-seven"]
    rankings += ["ace-to-six", "badugi", "soko", "three-card"]
    uses = ["", "", ", using own cards", ", using 2 own and 3 board"]
    shares = [ranking + rng.choice(uses) for ranking in rankings] + [
        "highest spade down",
        "lowest spade down",
    ]
    return steps + more, rng.sample(wilds, rng.randint(0, 2)), rng.sample(shares, rng.randint(1, 3))


@pytest.mark.parametrize("seed", range(4))
def test_the_table_deals_and_pays_as_the_reference_does(seed):
    rng = random.Random(seed)
    for _ in range(150):
        steps, wilds, pot = random_rules(rng)
        keys = {"format": 2, "steps": [" ".join(map(str, step)) for step in steps], "wild": wilds, "pot": pot}
        text = "\n".join(f"{key} = {json.dumps(value)}" for key, value in keys.items())
        deck = rng.sample(DECK, len(DECK))
        at, reference = (
            wh.Table(wh.get_game(wh.define_game(text), ante=12), PLAYERS, deck=deck),
            Reference(deck),
        )
        for step in steps:
            reference.play(at, rng, *step)
        assert [player.cards for player in at.result.players] == [tuple(h) for h in reference.hands], text
        expected = [36 * share for share in reference.shares_won(pot, wilds)]
        assert [Fraction(player.won) for player in at.result.players] == expected, text
