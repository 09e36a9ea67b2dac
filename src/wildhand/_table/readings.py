"""What a player's cards are worth for a share, even when a write-up has not told all of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from wildhand._core.cards import UNKNOWN, card_text, is_known, rank_of
from wildhand._rules.cardsets import whole_rank
from wildhand._rules.shares import Share
from wildhand._rules.steps import Face
from wildhand._scoring.hand import Hand
from wildhand._scoring.partial import are_plain, suitings
from wildhand._scoring.scorers import NO_SCORE, Scorer
from wildhand._table.state import Seat, State

_ANY_SCORE = 1 << 80


@dataclass(frozen=True, slots=True)
class Reading:
    """The least and the most that the cards can score, and the cards as scored and as told."""

    least: int
    most: int
    scorer: Scorer
    wild: int = 0
    scored: Sequence[int] = ()
    told: Sequence[int] = ()

    @property
    def is_certain(self) -> bool:
        return self.least == self.most

    def name(self) -> str | None:
        return self.scorer.name(self.scored, self.wild) if self.is_certain and self._has_cards() else None

    def hand(self) -> Hand | None:
        hand = self.scorer.hand(self.scored, self.wild) if self.is_certain and self.scored else None
        if hand is None or self.scored == self.told:
            return hand
        # A stand-in's suit was never told, so it is not shown.
        told = {card_text(a): card_text(b) for a, b in zip(self.scored, self.told, strict=True)}
        plays_as = [told[a] if a == b else b for a, b in zip(hand.cards, hand.plays_as, strict=True)]
        return replace(hand, cards=tuple(told[card] for card in hand.cards), plays_as=tuple(plays_as))

    def _has_cards(self) -> bool:
        return bool(self.scored) or self.least == NO_SCORE


def read(state: State, seat: Seat, share: Share) -> Reading:
    own = seat.playing_cards()
    wild = state.wild_for(own)
    if any(rule.is_in_doubt(state.exposed()) for rule in state.rules.wilds):
        return _floor([], 0, share.scorer)
    groups = share.uses.groups(own, seat.lying(Face.DOWN), state.board)
    if are_plain([*own, *state.board]):
        scores = [share.scorer.score(group, wild) for group in groups]
        best = max(scores)
        group = groups[scores.index(best)]
        return Reading(best, best, share.scorer, wild, group, group)
    elsewhere = {card for other in state.seats for card in other.cards} | set(state.board)
    readings = [
        _floor(group, state.table_wild(), share.scorer)
        if UNKNOWN in group
        else _read_vague(group, wild, share.scorer, elsewhere)
        for group in groups
    ]
    surest = max(readings, key=lambda reading: reading.least)
    return replace(surest, most=max(reading.most for reading in readings))


def _floor(told: list[int], wild: int, scorer: Scorer) -> Reading:
    """With unknown cards a hand may be anything from what its known cards make upward."""
    return Reading(scorer.floor([*{card for card in told if is_known(card)}], wild), _ANY_SCORE, scorer)


def _read_vague(told: list[int], wild: int, scorer: Scorer, elsewhere: set[int]) -> Reading:
    if any(_may_or_may_not_be_wild(card, wild) for card in told):
        return _floor([], 0, scorer)
    ways = list(suitings(told, elsewhere)) if scorer.uses_suits else [told]
    if any(UNKNOWN in way for way in ways):
        return _floor([], 0, scorer)
    scores = [scorer.score(way, wild) for way in ways]
    return Reading(min(scores), max(scores), scorer, wild, ways[0], told)


def _may_or_may_not_be_wild(card: int, wild: int) -> bool:
    rank = whole_rank(rank_of(card))
    return not is_known(card) and wild & rank not in (0, rank)
