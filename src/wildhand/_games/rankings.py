"""The rankings that a share may name, and the least hand that wins one."""

import re
from itertools import combinations

from wildhand._core.cards import ACE
from wildhand._core.ranking_spec import ALIASES
from wildhand._native import RANKING_NAMES
from wildhand._parts.selectors import EVERY_CARD
from wildhand._parts.shares import Ranked
from wildhand._parts.steps import in_figures_or_words
from wildhand._scoring.ranking import get_ranking

RANKING_WORDS = sorted((*RANKING_NAMES, *ALIASES), key=len, reverse=True)


def is_low(ranking: str) -> bool:
    return get_ranking(ranking)._is_low


def lowest_rank_of(ranking: str) -> int:
    deck = get_ranking(ranking)._deck
    return (deck & -deck).bit_length() // 4


def ranked(word: str, least: str) -> Ranked:
    ranking = get_ranking(word)
    if not least:
        return Ranked(ranking.name)
    least = re.sub(r"(?<![-\w])[0-9]{1,2}(?![-\w])", lambda n: in_figures_or_words(int(n[0])), least.lower())
    least = re.sub(r"^an? (?=\w{4})|(?<=pair)s", "", least)
    if ranking._is_low:  # Here "eights or better" is no pair.
        least = re.sub(r"^(\w+?)(?:(?<=x)e|')?s$", r"\1", least)
    return for_hands_of(ranking.hand_size, Ranked(ranking.name, qualifier=f"{least} or better"))


def for_hands_of(cards: int, scorer: Ranked) -> Ranked:
    """The scorer with its least hand in terms of so many cards."""
    if not scorer.qualifier:
        return scorer
    from wildhand._scoring.qualifiers import least_strength  # Few games need it.

    least = least_strength(get_ranking(scorer.ranking), scorer.qualifier, cards)
    return Ranked(scorer.ranking, least, scorer.qualifier)


def can_qualify(scorer: Ranked, cards: int, lowest_rank: int, *, has_wilds: bool) -> bool:
    """Whether any of the best hands of so many cards from the deck is good enough."""
    ranking = get_ranking(scorer.ranking)
    size, deck = min(cards, ranking.hand_size), range(4 * ACE + 3, 4 * lowest_rank - 1, -1)
    if ranking._is_low:
        ranks = sorted({*range(lowest_rank, ACE)[:6], ACE})
        hands = [[4 * rank + at % 4 for at, rank in enumerate(hand)] for hand in combinations(ranks, size)]
    else:
        hands = [list(deck[: 4 * size : 4])]
    hands.append(list(deck[:size]))
    return any(ranking._strength(hand, EVERY_CARD * has_wilds) >= scorer.least for hand in hands)
