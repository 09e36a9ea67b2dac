"""What the batched plan covers, and those games in the terms of ext/odds/odds_plan.h.

Each test here lists what is allowed. So a new kind of step, share or rule goes to the machine.
"""

from collections.abc import Iterable
from dataclasses import fields
from itertools import combinations
from operator import attrgetter
from typing import NamedTuple

from wildhand import _odds
from wildhand._core.cards import RANKS, SPADES, UNKNOWN, is_known
from wildhand._core.wild_spec import BUG
from wildhand._drivers.layout.stages import watches_up_cards
from wildhand._drivers.odds.scene import Scene
from wildhand._drivers.odds.trace import Trace
from wildhand._parts.cardsets import whole_rank
from wildhand._parts.history import Outcome
from wildhand._parts.rules import Rules
from wildhand._parts.shares import Ranked, Share, SuitCard, Uses
from wildhand._parts.steps import Face, TurnOneEach
from wildhand._parts.triggers import CallOff, CallOffIfNone, ExtraCard, PayOrFold
from wildhand._parts.wilds import BoardCard, Fixed, Follow, LowestHeld, Reach, WildRule
from wildhand._scoring.ranking import get_ranking

# The trace shows whether a draw or a discard is still open.
_OPS = {"street", "deal", "board", "bet", "declare", "in-or-out", "while", "turn", "again", "draw", "discard"}
# The fields of the rules that the plan has, or that are only about money and words. The rest must be plain.
_FIELDS = (
    *("steps", "shares", "wilds", "triggers", "lowest_rank", "jokers", "bug", "chosen_down"),
    *("max_players", "first_street", "both_ways", "both_ways_may_tie", "stakes", "burn"),
)
_PLAIN = Rules((), (), 0)
_other_fields = attrgetter(*(each.name for each in fields(Rules) if each.name not in _FIELDS))
_HIGH_SPADE = SuitCard(SPADES)
_MOST_PILES_IN_A_SET = 8


class NativeShare(NamedTuple):
    ranking: int
    least_score: int
    own_sets: list[int]
    board_sets: list[int]


class Piles(NamedTuple):
    """How many piles a seat and the board need, so that the shares can tell their cards apart."""

    seats: list[int]  # Those that have not folded.
    own: int
    board: int
    shares: list[NativeShare]
    by_place: bool  # Whether each of a seat's cards has a pile to itself.

    def of_seat(self, seat: int, place: int, face: Face) -> int:
        return self.seats.index(seat) * self.own + (
            place if self.by_place else (self.own - 1) * (face is not Face.UP)
        )

    def of_board(self, place: int) -> int:
        return len(self.seats) * self.own + min(place, self.board - 1)

    @property
    def of_the_folded(self) -> int:
        return len(self.seats) * self.own + self.board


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
    return sum([1 << number for number in {*numbers}])


def covers(scene: Scene, trace: Trace) -> bool:
    """Whether the rest of the deal is only cards falling, under rules that the plan has."""
    rules, end = scene.now.rules, trace.end
    extras, quotas = rules.parts(ExtraCard), [*rules.parts(CallOff), *rules.parts(CallOffIfNone)]
    moving_wilds = [rule for rule in rules.wilds if type(rule) is not Fixed]
    codes = rules.op_codes
    return (
        codes <= _OPS
        and trace.to_choose <= {"deal", "turn"}
        and end.outcome is Outcome.SHOWDOWN
        and not (trace.reshuffles or rules.board_is_a_hand)
        and _other_fields(rules) == _other_fields(_PLAIN)
        and {*rules.faces} <= {Face.UP, Face.DOWN, Face.UNSEEN, Face.CHOSEN}
        and 0 < len(rules.shares) <= _odds.MOST_SHARES
        and len(extras) <= 1
        and len(quotas) <= _odds.MOST_QUOTAS
        and len(extras) + len(quotas) + len(rules.parts(PayOrFold)) == len(rules.triggers)
        and len(moving_wilds) <= 1
        and all(_covers_wild(rules, rule) for rule in moving_wilds)
        and (not watches_up_cards(rules) or all(map(is_known, scene.start.up_cards)))
        and not (watches_up_cards(rules) and codes & {"draw", "discard"})
        and ("turn" not in codes or _turns_in_any_order(scene, trace))
    )


def _covers_wild(rules: Rules, rule: WildRule) -> bool:
    if type(rule) is Follow:
        return rule.leaders in map(whole_rank, range(len(RANKS)))
    if type(rule) is LowestHeld:
        is_by_all_cards = all(share.uses == Uses() for share in rules.shares)
        is_plain = rule == LowestHeld(keys=rule.keys, needs_key=rule.needs_key)
        return bool(rule.keys) and is_plain and is_by_all_cards and not rules.board_size
    return type(rule) is BoardCard


def _turns_in_any_order(scene: Scene, trace: Trace) -> bool:
    """The plan turns each unseen card as it is dealt."""
    rules = scene.now.rules
    return (
        not rules.has(Follow, CallOffIfNone)
        and all(isinstance(share.scorer, Ranked) for share in rules.shares)
        and all(Face.UNSEEN not in seat.faces for seat in trace.end.live())
        and all(
            card == UNKNOWN
            for seat in scene.players
            for card, face in scene.hand(seat)
            if face is Face.UNSEEN
        )
    )


def piles_for(rules: Rules, trace: Trace, live: list[int]) -> Piles | None:
    """None if a share is not covered, or the plan has no room."""
    sizes = {len(trace.end.seats[seat].cards) for seat in live}
    by_place = any(share.uses.own is not None for share in rules.shares)
    has_spade = any(share.scorer == _HIGH_SPADE for share in rules.shares)
    by_lines = any(share.uses != Uses() for share in rules.shares)
    own = max(sizes) if by_place else 1 + has_spade
    board = rules.board_size if by_lines or rules.has(BoardCard) else 1
    if by_place and (len(sizes) > 1 or has_spade or rules.has(ExtraCard)):
        return None
    if (
        not 0 < min(own, board) <= max(own, board) <= _MOST_PILES_IN_A_SET
        or len(trace.end.board) < rules.board_size
    ):
        return None
    shares = [_share(share, own, board, min(sizes), len(trace.end.board)) for share in rules.shares]
    piles = Piles(live, own, board, [share for share in shares if share], by_place)
    return piles if all(shares) and piles.of_the_folded < _odds.MOST_PILES else None


def _share(share: Share, own: int, board: int, held: int, common: int) -> NativeShare | None:
    """`own` and `board` count piles, and `held` and `common` the cards in them."""
    uses = share.uses
    if share.scorer == _HIGH_SPADE:
        return NativeShare(_odds.BY_SPADE, 0, [1 << own - 1], [0])
    if type(share.scorer) is not Ranked or 0 in (uses.own, uses.board):
        return None
    ranking, lines = get_ranking(share.scorer.ranking), uses.lines or (range(board),)
    own_sets = [mask_of(piles) for piles in combinations(range(own), uses.own or own)]
    board_sets = [mask_of(piles) for line in lines for piles in combinations(line, uses.board or len(line))]
    size = (uses.own or held) + (uses.board or min(map(len, uses.lines), default=common))
    fits = all(0 < len(sets) <= _odds.MOST_SETS for sets in (own_sets, board_sets))
    is_whole = size >= ranking.hand_size
    return (
        NativeShare(ranking._number, share.scorer.least, own_sets, board_sets) if fits and is_whole else None
    )


def powers_for(rules: Rules, piles: Piles) -> Powers:
    extra = next(iter(rules.parts(ExtraCard)), ExtraCard(0))
    follow = next(iter(rules.parts(Follow)), Follow(0))
    lowest = next(iter(rules.parts(LowestHeld)), LowestHeld())
    always_wild = BUG if rules.bug else 0
    for rule in rules.wilds:
        always_wild |= rule.wildness().always
    return Powers(
        wild_mask=always_wild,
        named_piles=_named_piles(rules, piles),
        earners=extra.cards,
        # An extra card that joins an unseen pile is turned in the end.
        extra_is_up=extra.face is Face.UP or rules.has(TurnOneEach),
        leaders=follow.leaders,
        last_leader_is_wild=follow.wild_if_last,
        keys=lowest.keys,
        needs_key=lowest.needs_key,
        quotas=[
            *((trigger.cards, trigger.count, False) for trigger in rules.parts(CallOff)),
            *((trigger.cards, 1, True) for trigger in rules.parts(CallOffIfNone)),
        ],
    )


def _named_piles(rules: Rules, piles: Piles) -> int:
    for rule in rules.parts(BoardCard):
        if rule.reach is not Reach.RANK:
            in_hands = range(piles.of_board(0) if rule.reach is Reach.RANK_IN_HANDS else 0)
            return mask_of([*in_hands, piles.of_board(rule.place)])
    return mask_of(range(piles.of_the_folded)) if rules.has(Follow, BoardCard) else 0
