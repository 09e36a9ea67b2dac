"""Compiles a position to the flat plan that the extension plays out."""

from collections import Counter
from collections.abc import Hashable, Sequence
from math import comb, perm, prod
from typing import NamedTuple

from wildhand._core.cards import RANK_ONLY, UNKNOWN, is_known, rank_of
from wildhand._drivers.odds.parts import Piles, Powers, mask_of, piles_for, powers_for
from wildhand._drivers.odds.position import Position
from wildhand._drivers.odds.turns import Turn, watches_up_cards
from wildhand._odds import FACE_UP, MAY_EARN, NAMES_WILD, NEXT_CARD
from wildhand._rules.cardsets import has
from wildhand._rules.steps import Face
from wildhand._rules.wilds import BoardCard


class Deck(NamedTuple):
    told: list[int]
    picked_ranks: list[int]
    unseen: list[int]
    stub_size: int
    fewest_drawn: int
    most_drawn: int
    may_run_short: bool
    runs: list[int]  # The sizes of the sets of cards, first from the stub, whose order makes no difference.

    def orders(self, drawn: int) -> int:
        """In how many ways the suits can be picked and so many cards drawn."""
        left = len(self.unseen) - len(self.picked_ranks)
        suits = Counter(map(rank_of, self.unseen))
        ways = prod(perm(suits[rank], count) for rank, count in Counter(self.picked_ranks).items())
        for run in self.runs:
            ways, left = ways * comb(left, run), left - run
        return ways * perm(left, drawn - sum(self.runs))


class NativeTurn(NamedTuple):
    pile: int
    source: int
    effects: int
    reserved: int
    round_size: int


class Plan(NamedTuple):
    """The fields, here and in the parts, are those of `wh_plan` in ext/odds/odds_plan.h."""

    deck: Deck
    piles: Piles
    powers: Powers
    held: list[int]
    face_up: int
    turns: list[NativeTurn]


class _Slot(NamedTuple):
    """A card on its way to a pile."""

    card: int
    pile: int
    effects: int = 0
    like: Hashable = None  # Slots alike in this could swap their cards; None is like no other.
    open_round: int | None = None


def compile_plan(position: Position, turns: Sequence[Turn], *, in_sets: bool = False) -> Plan:
    """The cards are drawn as the table deals them or, with `in_sets`, as suits an enumeration."""
    piles = piles_for(position.rules, len(position.live))
    powers = powers_for(position.rules, piles)
    slots = [*_seats_slots(position, turns, piles, powers), *_board_slots(position, piles)]
    stub_size = _stub_size(position, turns, slots)
    held, face_up = [0] * (piles.of_the_folded + 1), 0
    settled = _settled(slots, powers)
    for slot in settled:
        held[slot.pile] |= 1 << slot.card
        face_up |= bool(slot.effects & FACE_UP) << slot.card
    slots = [slot for slot in slots if slot not in settled]
    draws = sum(slot.card == UNKNOWN for slot in slots)
    most_drawn = draws + _most_extras(position, slots, powers)
    may_run_short = most_drawn > stub_size
    slots, runs = _in_sets(slots, may_run_short) if in_sets else (slots, [])
    told = [slot.card for slot in slots if is_known(slot.card)]
    picked = [card - RANK_ONLY for card in position.cards if RANK_ONLY <= card < UNKNOWN]
    fewest = sum(slot.card == UNKNOWN and not (may_run_short and slot.open_round) for slot in slots)
    deck = Deck(
        told, picked, position.unseen, stub_size, fewest, min(most_drawn, stub_size), may_run_short, runs
    )
    return Plan(deck, piles, powers, held, face_up, _native_turns(slots, deck))


def _seats_slots(position: Position, turns: Sequence[Turn], piles: Piles, powers: Powers) -> list[_Slot]:
    live, is_watched = position.live, watches_up_cards(position.rules)
    slots = []
    for turn in turns:
        is_live = turn.seat in live
        shows = is_watched and (turn.face is Face.UP or (turn.face is Face.UNSEEN and is_live))
        if is_live or shows:
            pile = piles.of_the_folded
            if is_live:
                pile = piles.of_seat(live.index(turn.seat), turn.round, turn.face)
            keeps_its_place = shows and (powers.leaders or turn.may_earn)
            like = None if keeps_its_place else (turn.seat, None if piles.by_place else pile, shows)
            effects = FACE_UP * shows | MAY_EARN * turn.may_earn
            slots.append(_Slot(turn.card, pile, effects, like, turn.round if turn.is_open else None))
    return slots


def _board_slots(position: Position, piles: Piles) -> list[_Slot]:
    naming = [rule.position for rule in position.rules.parts(BoardCard)]
    slots = []
    for place, card in enumerate(position.board):
        sets = tuple(board_set >> place & 1 for share in piles.shares for board_set in share.board_sets)
        like = ("board", () if piles.by_place or piles.board == 1 else sets, place in naming)
        slots.append(_Slot(card, piles.of_board(place), NAMES_WILD * (place in naming), like))
    return slots


def _stub_size(position: Position, turns: Sequence[Turn], slots: Sequence[_Slot]) -> int:
    """The cards left for the unknown slots, once everything else that is out has been taken away."""
    out = len(turns) + len(position.board) + len(position.dead) - sum(s.card == UNKNOWN for s in slots)
    return len(position.rules.deck) - out


def _settled(slots: Sequence[_Slot], powers: Powers) -> list[_Slot]:
    """The known cards that need no turn, and can lie on their piles from the start."""
    ups = [slot for slot in slots if slot.effects & FACE_UP and powers.leaders]
    sure = next(
        (i for i, slot in enumerate(ups) if not is_known(slot.card) or slot.effects & MAY_EARN), len(ups)
    )
    # Of the up cards that surely came first, only the latest leader and its follower matter.
    leader = max((i for i in range(sure) if has(powers.leaders, ups[i].card)), default=sure)
    in_order = [*ups[leader : leader + 2], *ups[sure:]]
    return [s for s in slots if is_known(s.card) and not s.effects & ~FACE_UP and s not in in_order]


def _most_extras(position: Position, slots: Sequence[_Slot], powers: Powers) -> int:
    earning = [slot.card for slot in slots if slot.effects & MAY_EARN]
    owed = sum(is_known(card) and has(powers.earners, card) for card in earning)
    unseen = (powers.earners & mask_of(position.unseen)).bit_count()
    return owed + unseen if owed or not all(map(is_known, earning)) else 0


def _in_sets(slots: Sequence[_Slot], may_run_short: bool) -> tuple[list[_Slot], list[int]]:
    """The slots with those that are alike brought together at the front, and the sizes of these sets."""
    sets: dict[Hashable, list[_Slot]] = {}
    rest = []
    for slot in slots:
        if slot.card == UNKNOWN and slot.like and not (may_run_short and slot.open_round):
            sets.setdefault(slot.like, []).append(slot)
        else:
            rest.append(slot)
    return [slot for alike in sets.values() for slot in alike] + rest, list(map(len, sets.values()))


def _native_turns(slots: Sequence[_Slot], deck: Deck) -> list[NativeTurn]:
    places: list[int | None] = [*deck.told, *(RANK_ONLY + rank for rank in deck.picked_ranks)]
    rounds = [slot.open_round if deck.may_run_short else None for slot in slots]
    turns = []
    for at, slot in enumerate(slots):
        source = NEXT_CARD if slot.card == UNKNOWN else places.index(slot.card)
        if source != NEXT_CARD:
            places[source] = None
        later = zip(slots[at + 1 :], rounds[at + 1 :], strict=True)
        reserved = sum(other.card == UNKNOWN and number in (None, rounds[at]) for other, number in later)
        starts_round = rounds[at] is not None and rounds.index(rounds[at]) == at
        round_size = rounds.count(rounds[at]) if starts_round else 0
        turns.append(NativeTurn(slot.pile, source, slot.effects, reserved, round_size))
    return turns
