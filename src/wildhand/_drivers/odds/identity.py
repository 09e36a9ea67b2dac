"""What makes two runs of odds the same position, so that they may be added.

A pickle holds the key, so for a position that was possible before, it must never change.
"""

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256
from struct import pack

from wildhand._core.cards import UNKNOWN
from wildhand._drivers.layout.stages import Laid, faces_matter
from wildhand._parts.rules import Rules
from wildhand._parts.shares import Nearest, Ranked, Scorer, SuitCard
from wildhand._parts.steps import Face
from wildhand._parts.triggers import PayOrFold

_ONLY_ABOUT_MONEY = ("street", "bet", "declare", "in-or-out")


def position_key(
    game: str | None,
    rules: Rules,
    hands: Sequence[tuple[str, bool, Sequence[Laid], int]],
    board: Sequence[int],
    dead: Sequence[int],
    play: tuple[int, int | None, Sequence[int]],
) -> str:
    """A hand is a name, whether it folded, its cards, and how often it has yet to choose among them.

    `play` is the round, the trump suit, and who took each trick.
    """
    seats, gone, by_face = [], list(dead), faces_matter(rules)
    for name, folded, cards, choices in hands:
        shown = [card for card, face in cards if face is Face.UP and by_face]
        hidden = [card for card, face in cards if not (face is Face.UP and by_face)]
        seats.append([name, shown] if folded else [name, _so_far(shown), _told(hidden), choices])
        gone += hidden * folded
    return json.dumps([game, _bearing_on_odds(rules), seats, _so_far(board), _told(gone), play])


def terms_key(
    declared: Sequence[str | None],
    rules: Rules,
    pots: Sequence[tuple[int, Sequence[int]]],
    ranges: Mapping[int, Mapping[int, int]],
) -> str:
    """A range may have very many hands, so it goes by a checksum."""
    sums = {seat: _checksum(hands) for seat, hands in ranges.items()}
    return json.dumps([declared, rules.both_ways_may_tie, pots, sums])


def _checksum(weights: Mapping[int, int]) -> str:
    hands = sorted(weights)
    return sha256(pack(f"<{2 * len(hands)}Q", *hands, *map(weights.__getitem__, hands))).hexdigest()


def _told(cards: Sequence[int]) -> list[int]:
    return sorted(card for card in cards if card != UNKNOWN)


def _so_far(cards: Sequence[int]) -> list[int]:
    return list(bytes(cards).rstrip(bytes([UNKNOWN])))


def _bearing_on_odds(rules: Rules) -> list[object]:
    ops: list[object] = []
    for op in rules.program.ops:
        if op.code not in _ONLY_ABOUT_MONEY:
            ops += [op.code] * op.number if op.code == "board" else [[op.code, op.number, op.way, op.limits]]
    always, moving = 0, []
    for cards, *rest in (rule.wildness() for rule in rules.wilds):
        always |= cards
        moving += [json.dumps(rest)] * bool(rest[0])
    triggers = sorted(json.dumps(each.effect()) for each in rules.triggers if not isinstance(each, PayOrFold))
    shares = [
        [_scoring(s.scorer), s.uses.own, s.uses.board, sorted(map(sorted, s.uses.lines))]
        for s in rules.shares
    ]
    deck = [rules.lowest_rank, rules.jokers, rules.bug, rules.natural_wins, rules.chosen_down]
    ending = [rules.board_is_a_hand, rules.ending.needs_sweep, rules.ending.shares_unwon]
    return [ops, always, sorted(moving), triggers, shares, deck, ending]


def _scoring(scorer: Scorer) -> list[object]:
    match scorer:
        case Ranked(ranking, least):
            return [ranking, least]
        case SuitCard():
            return list(scorer.selector)
    assert isinstance(scorer, Nearest)
    return [scorer.target, scorer.under_always_wins, scorer.must_stay_under]
