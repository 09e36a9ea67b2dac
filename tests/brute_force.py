"""A slow evaluator that shares nothing with the real one: every five, with every wild as every rank."""

from collections.abc import Callable
from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

SHAPES = [
    [1, 1, 1, 1, 1],
    [2, 1, 1, 1],
    [2, 2, 1],
    [3, 1, 1],
    "straight",
    "flush",
    [3, 2],
    [4, 1],
    "both",
    [5],
]
ALL_FIVES = list(combinations_with_replacement(range(13), 5))


def grouped(ranks):
    order = sorted(ranks, key=lambda rank: (ranks.count(rank), rank), reverse=True)
    return SHAPES.index(sorted(map(ranks.count, set(ranks)), reverse=True)), order


def high_score(ranks, suited):
    shape, order = grouped(ranks)
    if order == [12, 3, 2, 1, 0]:
        order = [3, 2, 1, 0, -1]
    if shape == 0 and order[0] - order[4] == 4:
        return SHAPES.index("both" if suited else "straight"), *order
    return SHAPES.index("flush") if shape == 0 and suited else shape, *order


def low_score(ranks):
    shape, order = grouped([-1 if rank == 12 else rank for rank in ranks])
    return -shape, *(-rank for rank in order)


def numbered(scores):
    return {score: value for value, score in enumerate(sorted(set(scores)), 1)}


HIGH_VALUES = numbered(high_score(ranks, suited) for ranks in ALL_FIVES for suited in (False, True))
LOW_VALUES = numbered(low_score(ranks) for ranks in ALL_FIVES if len(set(ranks)) > 1)


@cache
def best_of_five(ranks, suited):
    """The high and low of these natural ranks, with wilds to make up five."""
    fives = [ranks + extra for extra in combinations_with_replacement(range(13), 5 - len(ranks))]
    high = max(HIGH_VALUES[high_score(five, suited)] for five in fives)
    return high, max(LOW_VALUES.get(low_score(five), 0) for five in fives)


def values(cards, wild_cards=()):
    """The best high and low of five or more card numbers."""
    results = []
    for five in combinations(sorted(cards), 5):
        naturals = [card for card in five if card < 52 and card not in wild_cards]
        results.append(
            best_of_five(tuple(card // 4 for card in naturals), len({card % 4 for card in naturals}) <= 1)
        )
    return max(high for high, _ in results), max(low for _, low in results)


# Every ranking: a full hand's score, from its (rank, suit) pairs as they play.


def is_suited(hand):
    return len({suit for _, suit in hand}) == 1


def ranks_of(hand):
    return [rank for rank, _ in hand]


def reversed_high(ranks, suited):
    shape, order = grouped(ranks)
    if shape == 0:
        straight = order[0] - order[4] == 4
        shape = SHAPES.index(["flush", "both"][straight]) if suited else SHAPES.index("straight") * straight
    return -shape, *(-rank for rank in order)


def ace_low(hand):
    return [(-1 if rank == 12 else rank, suit) for rank, suit in hand]


def badugi_score(hand):
    return max(
        (size, *sorted(-rank for rank, _ in part))
        for size in range(1, 5)
        for part in combinations(hand, size)
        if len({rank for rank, _ in part}) == len({suit for _, suit in part}) == size
    )


def short_deck_score(hand):
    shape, *order = high_score(ranks_of(hand), is_suited(hand))
    if order == [12, 7, 6, 5, 4]:
        shape, order = SHAPES.index("both" if is_suited(hand) else "straight"), [7, 6, 5, 4, 3]
    return {5: 6, 6: 5}.get(shape, shape), *order


def manila_score(hand):
    shape, *order = high_score(ranks_of(hand), is_suited(hand))
    return {5: 6, 6: 5}.get(shape, shape), *order


def three_card_score(hand):
    ranks = ranks_of(hand)
    order = sorted(ranks, key=lambda rank: (ranks.count(rank), rank), reverse=True)
    order = [1, 0, -1] if order == [12, 1, 0] else order
    if len(set(ranks)) < 3:
        return 4 if len(set(ranks)) == 1 else 1, *order
    return [[0, 2], [3, 5]][order[0] - order[2] == 2][is_suited(hand)], *order


def soko_score(hand):
    shape, *order = high_score(ranks_of(hand), is_suited(hand))
    scores = [(shape + 2 * (shape > 1), *order)]
    for place, (fifth, _) in enumerate(hand):
        four = hand[:place] + hand[place + 1 :]
        ranks = sorted(ranks_of(four), reverse=True)
        if is_suited(four) and len(set(ranks)) == 4:
            scores.append((3, *ranks, fifth))
        ranks = [2, 1, 0, -1] if ranks == [12, 2, 1, 0] else ranks
        if ranks == [ranks[0] - step for step in range(4)]:
            scores.append((2, *ranks, fifth))
    return max(scores)


class Rules(NamedTuple):
    score: Callable
    size: int = 5
    lowest_rank: int = 0
    # The shapes for which a bug may be other than an ace. None where it is simply wild.
    bug_makes: tuple | None = None


RANKINGS = {
    "high": Rules(lambda hand: high_score(ranks_of(hand), is_suited(hand)), bug_makes=(4, 5, 8)),
    "low": Rules(lambda hand: low_score(ranks_of(hand))),
    "deuce-to-seven": Rules(lambda hand: reversed_high(ranks_of(hand), is_suited(hand))),
    "ace-to-six": Rules(lambda hand: reversed_high(ranks_of(ace_low(hand)), is_suited(hand))),
    "badugi": Rules(lambda hand: badugi_score(ace_low(hand)), 4),
    "badugi-ace-high": Rules(badugi_score, 4),
    "short-deck": Rules(short_deck_score, lowest_rank=4, bug_makes=(4, 6, 8)),
    "three-card": Rules(three_card_score, 3, bug_makes=(2, 3, 5)),
    "soko": Rules(soko_score, bug_makes=(6, 7, 10)),
    "manila": Rules(manila_score, lowest_rank=5, bug_makes=(4, 6, 8)),
}


@cache
def numbered_scores(ranking):
    rules = RANKINGS[ranking]
    suitings = [(0, 0, 0, 0, 0), (0, 1, 2, 3, 0)]
    if ranking == "soko":
        suitings += [tuple(int(place == odd) for place in range(5)) for odd in range(5)]
    hands = (
        tuple(zip(ranks, suits, strict=False))
        for ranks in combinations_with_replacement(range(rules.lowest_rank, 13), rules.size)
        for suits in suitings
    )
    return numbered(
        rules.score(hand)
        for hand in hands
        if len(set(hand)) == len(hand) or (rules.bug_makes and len(set(ranks_of(hand))) == 1)
    )


@cache
def best_with_wilds(ranking, naturals, wilds, bugs):
    """Each wild as every card that is not in the hand; a card may repeat only for five of a kind."""
    rules = RANKINGS[ranking]
    deck = [(rank, suit) for rank in range(rules.lowest_rank, 13) for suit in range(4)]
    best = ()
    for extra in combinations_with_replacement(deck, wilds + bugs):
        hand = naturals + extra
        if len(set(hand)) < len(hand) and not (rules.bug_makes and ranks_of(hand).count(hand[0][0]) == 5):
            continue
        score = rules.score(hand)
        if not rules.bug_makes or score[0] in rules.bug_makes or ranks_of(extra).count(12) >= bugs:
            best = max(best, score)
    return numbered_scores(ranking)[best]


def best_of(ranking, hands, wild_cards=(), bug=False):
    """The best value among some full hands of card numbers, and the fewest wilds that reach it."""
    results = []
    for hand in hands:
        naturals = tuple(divmod(card, 4) for card in sorted(hand) if card < 52 and card not in wild_cards)
        wilds, bugs = len(hand) - len(naturals), sum(card >= 52 for card in hand) * bug
        results.append((best_with_wilds(ranking, naturals, wilds - bugs, bugs), -wilds))
    value, fewest = max(results)
    return value, -fewest


def best(ranking, cards, wild_cards=(), bug=False):
    return best_of(ranking, combinations(cards, RANKINGS[ranking].size), wild_cards, bug)
