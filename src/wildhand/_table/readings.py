"""What a player's cards are worth for a share, even when a write-up has not told all of them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from wildhand._core.cards import UNKNOWN, card_text, is_known, rank_of
from wildhand._machine import Machine, Program, Seat
from wildhand._parts.cardsets import whole_rank
from wildhand._parts.shares import Nearest, Ranked, Share, SuitCard
from wildhand._parts.steps import Face
from wildhand._scoring.hand import Hand, describe
from wildhand._scoring.partial import are_plain, spread, suitings
from wildhand._scoring.ranking import named

NO_SCORE = -1
"""The score of cards that do not qualify. Every other score is zero or more, and higher is better."""

_ANY_SCORE = 1 << 62


class Reading(NamedTuple):
    """The least and the most that the cards can score. Where they are the same, the cards have a name."""

    least: int
    most: int
    name: str | None = None
    hand: Hand | None = None
    scored: Sequence[int] = ()

    @property
    def is_certain(self) -> bool:
        return self.least == self.most


def read(machine: Machine, seat: Seat, number: int) -> Reading:
    share, told = machine.rules.shares[number], (*seat.playing_cards(), *machine.board)
    if isinstance(share.scorer, Ranked) and machine.wild_is_in_doubt:
        return _at_least(seat, number, share, [UNKNOWN] * len(told))
    if are_plain(told):
        return _of_real_cards(machine, seat, number, told, None)
    if UNKNOWN in _cards_used(machine, seat, share):
        return _at_least(seat, number, share, [card if is_known(card) else UNKNOWN for card in told])
    if isinstance(share.scorer, Nearest):
        return _of_real_cards(machine, seat, number, told, spread(told))
    elsewhere = {card for other in machine.seats for card in other.cards} | set(machine.board)
    ways, wild = list(suitings(told, elsewhere)), seat.wild
    is_short = any(way.count(UNKNOWN) > told.count(UNKNOWN) for way in ways)
    if is_short or any(_may_or_may_not_be_wild(card, wild) for card in told):
        return _at_least(seat, number, share, [UNKNOWN] * len(told))
    scores = [seat.best(number, way)[0] for way in ways]
    if min(scores) < max(scores):
        return Reading(min(scores), max(scores))
    return _of_real_cards(machine, seat, number, told, ways[0])


def is_low(hand: Hand) -> bool:
    return named(hand.ranking)._is_low


def showing(machine: Machine, seat: Seat) -> str | None:
    """What a player's up cards make with the board."""
    rules, up = machine.rules, seat.lying(Face.UP)
    if not (up and rules.shares) or UNKNOWN in up or UNKNOWN in machine.board:
        return None
    cards, wild = seat.showing
    if isinstance(rules.shares[0].scorer, Nearest):
        return _count_name(machine.program, 0, cards)
    return _described(cards, wild, rules.showing).name


def totals(machine: Machine, seat: Seat) -> dict[str, float]:
    """What a player's cards add up to for each share that goes to a count."""
    return {
        share.name: machine.program.total(number, cards) / 2
        for number, share in enumerate(machine.rules.shares)
        if isinstance(share.scorer, Nearest) and (cards := read(machine, seat, number).scored)
    }


@lru_cache(maxsize=256)  # What a player shows is mostly the same from one view to the next.
def _described(cards: tuple[int, ...], wild: int, ranking: str) -> Hand:
    return describe(cards, wild, named(ranking))


def _of_real_cards(
    machine: Machine, seat: Seat, number: int, told: Sequence[int], stand_ins: Sequence[int] | None
) -> Reading:
    scorer = machine.rules.shares[number].scorer
    score, chosen, wild = seat.best(number, stand_ins)
    cards = tuple([card for card in stand_ins or told if chosen >> card & 1])
    uses = machine.rules.shares[number].uses
    if uses.own and uses.board and not uses.lines and UNKNOWN not in told:
        cards = _first_that_scores(machine, number, stand_ins or told, score, wild) or cards
    if isinstance(scorer, SuitCard):
        name = card_text(cards[0]) if cards else f"no {scorer.suit_word}"
        return Reading(score, score, name + " in the hole" * scorer.down_only)
    if not cards:
        return Reading(score, score)
    if not isinstance(scorer, Ranked):
        out = ", over the target" if score == NO_SCORE else ""
        return Reading(score, score, _count_name(machine.program, number, cards) + out, scored=cards)
    hand = _described(cards, wild, scorer.ranking)
    if stand_ins:
        hand = _as_told(hand, {card_text(a): card_text(b) for a, b in zip(stand_ins, told, strict=True)})
    if score == NO_SCORE:
        return Reading(score, score, f"no qualifying {'low' if is_low(hand) else 'hand'}", hand, cards)
    return Reading(score, score, hand.name, hand, cards)


def _first_that_scores(
    machine: Machine, number: int, cards: Sequence[int], score: int, wild: int
) -> tuple[int, ...]:
    """Of choices that tie, the one that is shown has the cards that came first."""
    uses, held = machine.rules.shares[number].uses, len(cards) - len(machine.board)
    own, board = (
        list(combinations(part, min(len(part), count or 0)))
        for part, count in ((cards[:held], uses.own), (cards[held:], uses.board))
    )
    choices = (mine + common for mine in own for common in board)
    return next((choice for choice in choices if machine.program.score(number, choice, wild) == score), ())


def _count_name(program: Program, share: int, cards: Sequence[int]) -> str:
    return f"{program.total(share, cards) / 2:g} in {len(cards)} card{'s' * (len(cards) != 1)}"


def _as_told(hand: Hand, told: dict[str, str]) -> Hand:
    """A stand-in's suit was never told, so it is not shown."""
    plays_as = [told[a] if a == b else b for a, b in zip(hand.cards, hand.plays_as, strict=True)]
    return replace(hand, cards=tuple(told[card] for card in hand.cards), plays_as=tuple(plays_as))


def _cards_used(machine: Machine, seat: Seat, share: Share) -> Sequence[int]:
    own, board = seat.playing_cards(), machine.board
    if isinstance(share.scorer, SuitCard) and share.scorer.down_only:
        up = seat.lying(Face.UP).count(UNKNOWN)
        return [UNKNOWN] * (own.count(UNKNOWN) - up)
    if machine.rules.board_size and (isinstance(share.scorer, SuitCard) or share.uses.board == 0):
        return own
    lines = share.uses.lines or (range(len(board)),)
    return [*own, *(board[place] for line in lines for place in line if place < len(board))]


def _at_least(seat: Seat, number: int, share: Share, known: Sequence[int]) -> Reading:
    """With unknown cards a hand may be anything from what its known cards make upward."""
    score, cards, _ = seat.best(number, known, shared_wilds_only=True)
    scorer = share.scorer
    if isinstance(scorer, Nearest):
        score = NO_SCORE if scorer.must_stay_under else 0
    elif isinstance(scorer, Ranked) and (ranking := named(scorer.ranking))._is_low:
        # A card that completes a short low may pair it.
        score = score if cards.bit_count() >= ranking.hand_size else NO_SCORE if scorer.least else 0
    return Reading(score, _ANY_SCORE)


def _may_or_may_not_be_wild(card: int, wild: int) -> bool:
    rank = whole_rank(rank_of(card))
    return not is_known(card) and wild & rank not in (0, rank)
