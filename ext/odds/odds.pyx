"""Plays out the plans that odds_plan.h describes, with the GIL released."""

cimport cython
from cpython.mem cimport PyMem_Calloc, PyMem_Free
from cpython.pycapsule cimport PyCapsule_Import
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from evaluator cimport WH_DECK, WH_TABLES_CAPSULE, wh_category, wh_count, wh_lowest_card, wh_tables

from collections import defaultdict

import wildhand._native


cdef extern from "odds_plan.h" nogil:
    enum: WH_MOST_SEATS, WH_MOST_PILES, WH_MOST_TURNS, WH_MOST_SHARES, WH_MOST_SETS, WH_MOST_QUOTAS, WH_KINDS
    enum: WH_NEXT_CARD, WH_FACE_UP, WH_MAY_EARN, WH_NAMES_WILD, WH_BY_SPADE, WH_KIND_AT, WH_PARTS

    const char *WH_EVALUATOR_CAPSULE

    ctypedef void *wh_evaluator

    ctypedef struct wh_turn:
        uint8_t pile, source, effects, reserved, round_size, place

    ctypedef struct wh_share:
        unsigned ranking, own_count, board_count
        uint32_t least_score
        uint8_t[WH_MOST_SETS] own_sets, board_sets

    ctypedef struct wh_quota:
        uint64_t cards
        unsigned count
        bint must_fall

    ctypedef struct wh_plan:
        uint8_t[WH_DECK] cards, picked_ranks, run_left
        unsigned told, picked, deck_size, stub_size, fewest_drawn, most_drawn
        unsigned seats, own_piles, board_piles, turn_count, share_count, quota_count
        uint64_t[WH_MOST_PILES] held
        wh_turn[WH_MOST_TURNS] turns
        wh_share[WH_MOST_SHARES] shares
        wh_quota[WH_MOST_QUOTAS] quotas
        uint64_t face_up, wild_mask, earners, leaders, named_piles, keys
        bint extra_is_up, last_leader_is_wild, needs_key

    ctypedef uint64_t[WH_PARTS] wh_parts

    ctypedef struct wh_tally:
        uint64_t deals, called_off
        wh_parts *results
        wh_parts *kinds

    void wh_prepare(wh_plan *plan, const wh_tables *tables, wh_evaluator evaluate)
    void wh_sample(const wh_plan *plan, uint64_t seed, uint32_t block, uint32_t count, wh_tally *tally)
    void wh_enumerate(const wh_plan *plan, unsigned first, wh_tally *tally)
    uint64_t wh_count_deals(const wh_plan *plan, uint64_t most)


cdef const wh_tables *tables = <const wh_tables *>PyCapsule_Import(WH_TABLES_CAPSULE, 0)
cdef wh_evaluator evaluate = <wh_evaluator>PyCapsule_Import(WH_EVALUATOR_CAPSULE, 0)

NEXT_CARD, BY_SPADE = WH_NEXT_CARD, WH_BY_SPADE
FACE_UP, MAY_EARN, NAMES_WILD = WH_FACE_UP, WH_MAY_EARN, WH_NAMES_WILD
MOST_PILES, MOST_SHARES, MOST_SETS, MOST_QUOTAS = WH_MOST_PILES, WH_MOST_SHARES, WH_MOST_SETS, WH_MOST_QUOTAS


cdef unsigned length_of(items, Py_ssize_t room) except? 0:
    if len(items) > room:
        raise OverflowError(f"a plan has room for {room} of these, not {len(items)}")
    return len(items)


cdef unsigned copy_bytes(uint8_t *target, items, Py_ssize_t room) except? 0:
    cdef unsigned i, count = length_of(items, room)
    for i in range(count):
        target[i] = items[i]
    return count


cdef void read_deck(wh_plan *plan, deck) except *:
    plan.deck_size = copy_bytes(plan.cards, [*deck.told, *deck.unseen], WH_DECK)
    plan.told, plan.stub_size = len(deck.told), deck.stub_size
    plan.fewest_drawn, plan.most_drawn = deck.fewest_drawn, deck.most_drawn
    plan.picked = copy_bytes(plan.picked_ranks + plan.told, deck.picked_ranks, WH_DECK - plan.told)
    cdef unsigned stub = plan.told + plan.picked
    run_left = [left for run in deck.runs for left in reversed(range(run))]
    copy_bytes(plan.run_left + stub, run_left, WH_DECK - stub)


cdef void read_piles(wh_plan *plan, piles) except *:
    plan.seats, plan.own_piles, plan.board_piles = len(piles.seats), piles.own, piles.board
    plan.share_count = length_of(piles.shares, WH_MOST_SHARES)
    for i, (ranking, least_score, own_sets, board_sets) in enumerate(piles.shares):
        plan.shares[i].ranking, plan.shares[i].least_score = ranking, least_score
        plan.shares[i].own_count = copy_bytes(plan.shares[i].own_sets, own_sets, WH_MOST_SETS)
        plan.shares[i].board_count = copy_bytes(plan.shares[i].board_sets, board_sets, WH_MOST_SETS)


cdef void read_powers(wh_plan *plan, powers) except *:
    plan.wild_mask, plan.named_piles = powers.wild_mask, powers.named_piles
    plan.earners, plan.extra_is_up = powers.earners, powers.extra_is_up
    plan.leaders, plan.last_leader_is_wild = powers.leaders, powers.last_leader_is_wild
    plan.keys, plan.needs_key = powers.keys, powers.needs_key
    plan.quota_count = length_of(powers.quotas, WH_MOST_QUOTAS)
    for i, (cards, count, must_fall) in enumerate(powers.quotas):
        plan.quotas[i] = wh_quota(cards, count, must_fall)


@cython.final
cdef class Dealer:
    """Plays deals of one plan, and counts how they end. Each thread needs its own."""

    cdef wh_plan plan
    cdef wh_tally tally
    cdef list seats

    def __cinit__(self, plan):
        read_deck(&self.plan, plan.deck)
        read_piles(&self.plan, plan.piles)
        read_powers(&self.plan, plan.powers)
        self.plan.face_up, self.seats = plan.face_up, plan.piles.seats
        for i in range(length_of(plan.held, WH_MOST_PILES)):
            self.plan.held[i] = plan.held[i]
        self.plan.turn_count = length_of(plan.turns, WH_MOST_TURNS)
        for i, (pile, source, effects, reserved, round_size) in enumerate(plan.turns):
            self.plan.turns[i] = wh_turn(pile, source, effects, reserved, round_size, 0)
        wh_prepare(&self.plan, tables, evaluate)
        cdef size_t seats = length_of(range(self.plan.seats), WH_MOST_SEATS)
        self.tally.results = <wh_parts *>PyMem_Calloc(seats * (seats + 2) * (seats + 2), sizeof(wh_parts))
        self.tally.kinds = <wh_parts *>PyMem_Calloc(seats * WH_MOST_SHARES * WH_KINDS, sizeof(wh_parts))
        if self.tally.results == NULL or self.tally.kinds == NULL:
            raise MemoryError

    def __dealloc__(self):
        PyMem_Free(self.tally.results)
        PyMem_Free(self.tally.kinds)

    def sample(self, uint64_t seed, uint32_t block, uint32_t deals):
        with nogil:
            wh_sample(&self.plan, seed, block, deals, &self.tally)

    def enumerate(self, uint8_t first):
        with nogil:
            wh_enumerate(&self.plan, first, &self.tally)

    def count_deals(self, uint64_t most):
        cdef uint64_t deals
        with nogil:
            deals = wh_count_deals(&self.plan, most)
        return deals

    @property
    def deals(self):
        return self.tally.deals

    @property
    def called_off(self):
        return self.tally.called_off

    def results(self):
        cdef size_t side = self.plan.seats + 2
        found = {}
        for seat, second, first, weight in weights(self.tally.results, self.plan.seats, side, side):
            ways = [None if count > self.plan.seats else count for count in (first, second)]
            found[self.seats[seat], tuple(ways[:self.plan.share_count])] = weight
        return found

    def kinds(self):
        cdef unsigned ranking
        found = {}
        for seat, share, kind, weight in weights(self.tally.kinds, self.plan.seats, WH_MOST_SHARES, WH_KINDS):
            ranking = self.plan.shares[share].ranking
            if ranking != WH_BY_SPADE:
                key = self.seats[seat], share, <int>wh_category(tables, ranking, kind << WH_KIND_AT) if kind else -1
                found[key] = found.get(key, 0) + weight
        return found


cdef list weights(wh_parts *cells, size_t seats, size_t rows, size_t columns):
    cdef size_t at, part
    cdef uint64_t weight
    cdef list found = []
    for at in range(seats * rows * columns):
        weight = 0
        for part in range(<size_t>WH_PARTS):
            weight += cells[at][part]
        if weight:
            found.append((at // (rows * columns), at // columns % rows, at % columns, weight))
    return found


include "flop_game.pxi"
