"""A game's shares, wild rules and triggers in the terms of ext/odds/odds_plan.h."""

from collections.abc import Iterable
from typing import NamedTuple

from wildhand import _odds
from wildhand._native import card_numbers
from wildhand._rules.rules import Rules
from wildhand._rules.shares import AllCards, DownCards, Exactly, Share
from wildhand._rules.steps import Face
from wildhand._rules.triggers import CallOff, CallOffIfNone, ExtraCard
from wildhand._rules.wilds import BoardCard, Exposed, Fixed, Follow, LowestHeld
from wildhand._scoring.scorers import High, HighSpade, Low, Scorer

_SCORERS: dict[type[Scorer], int] = {High: _odds.BY_HIGH, Low: _odds.BY_LOW, HighSpade: _odds.BY_SPADE}
_WORST_EIGHT_LOW = card_numbers("8c 7c 6c 5c 4c")


class NativeShare(NamedTuple):
    scorer: int
    least_score: int
    own_sets: list[int]
    board_sets: list[int]


class Piles(NamedTuple):
    """How many piles a seat and the board need, so that the shares can tell their cards apart."""

    seats: int
    own: int
    board: int
    shares: list[NativeShare]
    by_place: bool  # Whether each of a seat's cards has a pile to itself.

    def of_seat(self, live_seat: int, place: int, face: Face) -> int:
        return live_seat * self.own + (place if self.by_place else (self.own - 1) * (face is Face.DOWN))

    def of_board(self, place: int) -> int:
        return self.seats * self.own + min(place, self.board - 1)

    @property
    def of_the_folded(self) -> int:
        return self.seats * self.own + self.board


class Powers(NamedTuple):
    """What cards do besides making hands."""

    wild_mask: int
    named_piles: int
    earners: int
    extra_is_up: bool
    leaders: int
    last_leader_is_wild: bool
    keys: int
    needs_key: bool
    quotas: list[tuple[int, int, bool]]


def mask_of(numbers: Iterable[int]) -> int:
    return sum({1 << number for number in numbers})


def piles_for(rules: Rules, seats: int) -> Piles:
    uses = {type(share.uses) for share in rules.shares}
    own = len(rules.faces) if Exactly in uses else 2 if DownCards in uses else 1
    board = rules.board_size if uses - {AllCards, DownCards} or rules.has(BoardCard) else 1
    return Piles(seats, own, board, [_share(share, own, board) for share in rules.shares], Exactly in uses)


def powers_for(rules: Rules, piles: Piles) -> Powers:
    extra = next(iter(rules.parts(ExtraCard)), ExtraCard(0))
    follow = next(iter(rules.parts(Follow)), Follow(0))
    lowest = next(iter(rules.parts(LowestHeld)), LowestHeld(0))
    always_wild = 0
    for rule in (*rules.parts(Fixed), lowest):
        always_wild |= rule.for_all(Exposed((), (), True))
    return Powers(
        wild_mask=always_wild,
        named_piles=_named_piles(rules, piles),
        earners=extra.cards,
        # An extra card that joins an unseen pile is turned in the end.
        extra_is_up=extra.face is Face.UP or rules.is_no_peek,
        leaders=follow.leaders,
        last_leader_is_wild=follow.wild_if_last,
        keys=lowest.keys,
        needs_key=lowest.needs_key,
        quotas=[
            *((trigger.cards, trigger.count, False) for trigger in rules.parts(CallOff)),
            *((trigger.cards, 1, True) for trigger in rules.parts(CallOffIfNone)),
        ],
    )


def _share(share: Share, own: int, board: int) -> NativeShare:
    """Asks the share which cards may play together, with pile numbers standing in for cards."""
    groups = [mask_of(group) for group in share.uses.groups(range(own), [own - 1], range(own, own + board))]
    must_qualify = isinstance(share.scorer, Low) and share.scorer.eight_or_better
    return NativeShare(
        scorer=_SCORERS[type(share.scorer)],
        least_score=share.scorer.score(_WORST_EIGHT_LOW, 0) if must_qualify else 0,
        own_sets=sorted({group % (1 << own) for group in groups}),
        board_sets=sorted({group >> own for group in groups}),
    )


def _named_piles(rules: Rules, piles: Piles) -> int:
    for rule in rules.parts(BoardCard):
        if not rule.rank_on_board:
            in_hands = range(piles.of_board(0) if rule.rank_in_hands else 0)
            return mask_of([*in_hands, piles.of_board(rule.position)])
    return mask_of(range(piles.of_the_folded)) if rules.has(Follow, BoardCard) else 0
