"""Compiles a scene and its trace to the flat plan that ext/odds plays out in batches."""

from collections import Counter
from collections.abc import Hashable, Sequence
from math import comb, perm, prod
from typing import NamedTuple

from wildhand._core.cards import RANK_ONLY, UNKNOWN, is_known, rank_of
from wildhand._drivers.layout.stages import watches_up_cards
from wildhand._drivers.odds.cover import Piles, Powers, covers, mask_of, piles_for, powers_for
from wildhand._drivers.odds.scene import Cue, Scene
from wildhand._drivers.odds.trace import Trace
from wildhand._odds import FACE_UP, MAY_EARN, NAMES_WILD, NEXT_CARD
from wildhand._parts.cardsets import has
from wildhand._parts.steps import Face, TurnOneEach
from wildhand._parts.wilds import BoardCard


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


def compile_plan(scene: Scene, trace: Trace, *, in_sets: bool = False) -> Plan | None:
    """The cards are drawn as the machine deals them or, with `in_sets`, as suits an enumeration.

    None unless the plan is sure to end every deal as the machine would.
    """
    rules = scene.now.rules
    piles = piles_for(rules, trace, scene.players) if covers(scene, trace) else None
    if piles is None:
        return None
    powers = powers_for(rules, piles)
    slots = _slots(scene, trace, piles, powers)
    held, face_up = [0] * (piles.of_the_folded + 1), 0
    settled = _settled(slots, powers)
    for slot in settled:
        held[slot.pile] |= 1 << slot.card
        face_up |= bool(slot.effects & FACE_UP) << slot.card
    slots = [slot for slot in slots if slot not in settled]
    cards = scene.cards
    unseen = sorted({*rules.deck} - {*cards})
    draws = sum(slot.card == UNKNOWN for slot in slots)
    stub_size, most_drawn = trace.end.undealt + draws, draws + _most_extras(unseen, slots, powers)
    may_run_short = most_drawn > stub_size
    if may_run_short and (rules.board_size or rules.is_no_peek or scene.now.discards):
        return None  # It knows only stud's way with a short deck.
    slots, runs = _in_sets(slots, may_run_short) if in_sets else (slots, [])
    told = [slot.card for slot in slots if is_known(slot.card)]
    picked = [card - RANK_ONLY for card in cards if RANK_ONLY <= card < UNKNOWN]
    fewest = sum(slot.card == UNKNOWN and not (may_run_short and slot.open_round) for slot in slots)
    deck = Deck(told, picked, unseen, stub_size, fewest, min(most_drawn, stub_size), may_run_short, runs)
    return Plan(deck, piles, powers, held, face_up, _native_turns(slots, deck))


def _slots(scene: Scene, trace: Trace, piles: Piles, powers: Powers) -> list[_Slot]:
    """The up cards that have fallen, the cards that are held, and then those to come, in their order."""
    start, live, rules = scene.start, scene.players, scene.now.rules
    is_watched, turns = watches_up_cards(rules), rules.has(TurnOneEach)
    slots = [_Slot(card, piles.of_the_folded, FACE_UP) for card in start.up_cards if is_watched]
    cues: list[tuple[Cue, int | None]] = [
        (Cue(seat.index, seat.cards[place], seat.faces[place], False), None)
        for place in range(max(len(seat.cards) for seat in start.seats))
        for seat in start.seats
        if place < len(seat.cards)
    ]
    held = len(cues)
    cues += [(Cue(None, card, Face.UP, False), None) for card in start.board]
    cues += [*((cue, None) for cue in scene.script), *trace.cards]
    places, common = Counter[int | None](), list[_Slot]()
    for at, ((seat, card, face, is_extra, *_), open_round) in enumerate(cues):
        shows = is_watched and (
            (face is Face.UP and at >= held) or (face is Face.UNSEEN and turns and seat in live)
        )
        if card is None or not (seat is None or seat in live or shows):
            continue
        places[seat] += 1
        if seat is None:
            slot = _board_slot(scene, piles, card, places[seat] - 1)._replace(open_round=open_round)
            (common if rules.board_size else slots).append(slot)
            continue
        pile = piles.of_seat(seat, places[seat] - 1, face) if seat in live else piles.of_the_folded
        may_earn = (
            shows
            and seat in live
            and bool(powers.earners)
            and not (is_known(card) or has(powers.earners, card))
        )
        keeps_its_place = is_extra or may_earn or (shows and powers.leaders)
        like = None if keeps_its_place else (seat, None if piles.by_place else pile, shows)
        slots.append(_Slot(card, pile, FACE_UP * shows | MAY_EARN * may_earn, like, open_round))
    return slots + common


def _board_slot(scene: Scene, piles: Piles, card: int, place: int) -> _Slot:
    rules = scene.now.rules
    names_wild = any(rule.place == place for rule in rules.parts(BoardCard))
    lines = tuple(place in line for share in rules.shares for line in share.uses.lines)
    return _Slot(card, piles.of_board(place), NAMES_WILD * names_wild, ("board", lines, names_wild))


def _settled(slots: Sequence[_Slot], powers: Powers) -> list[_Slot]:
    """The known cards that need no turn, and can lie on their piles from the start."""
    ups = [slot for slot in slots if slot.effects & FACE_UP and powers.leaders]
    sure = next((i for i, slot in enumerate(ups) if not is_known(slot.card)), len(ups))
    # Of the up cards that surely came first, only the latest leader and its follower matter.
    leader = max((i for i in range(sure) if has(powers.leaders, ups[i].card)), default=sure)
    in_order = [*ups[leader : leader + 2], *ups[sure:]]
    return [s for s in slots if is_known(s.card) and not s.effects & ~FACE_UP and s not in in_order]


def _most_extras(unseen: Sequence[int], slots: Sequence[_Slot], powers: Powers) -> int:
    return (powers.earners & mask_of(unseen)).bit_count() * any(slot.effects & MAY_EARN for slot in slots)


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
