# The exact counts of odds_flop_game.h. _odds.pyi says what each member is.

cdef extern from "odds_flop_game.h" nogil:
    enum: WH_FLOP_GAME_SEATS, WH_FLOP_GAME_HANDS, WH_FLOP_GAME_CATEGORIES

    ctypedef struct wh_record:
        uint64_t played, won, unbeaten

    ctypedef struct wh_flop_game:
        const wh_tables *tables
        uint64_t board, stock
        uint64_t *by_winners
        wh_record[WH_FLOP_GAME_SEATS][WH_FLOP_GAME_CATEGORIES] by_category
        unsigned hand_count
        uint8_t[WH_FLOP_GAME_HANDS][2] hands
        uint64_t[2][WH_FLOP_GAME_HANDS] weights
        wh_record[WH_FLOP_GAME_HANDS] by_hand

    void wh_every_board(wh_flop_game *game, const uint64_t *hands, unsigned seats, uint64_t weight)
    void wh_duel(wh_flop_game *game, uint64_t firsts, const uint8_t *like)


FLOP_GAME_SEATS = WH_FLOP_GAME_SEATS


cdef inline tuple record_of(wh_record record):
    return record.played, record.won, record.unbeaten


@cython.final
cdef class FlopGame:
    cdef wh_flop_game game
    cdef list seats, hands
    cdef public uint64_t deals
    cdef readonly uint64_t called_off

    def __cinit__(self, list seats, uint64_t board, uint64_t stock, dict first={}, dict second={}):
        cdef wh_flop_game *game = &self.game
        cdef uint64_t hand
        cdef unsigned at
        length_of(seats, WH_FLOP_GAME_SEATS)
        game.tables, game.board, game.stock = tables, board, stock
        self.seats, self.hands = seats, list(first | second)
        game.hand_count = length_of(self.hands, WH_FLOP_GAME_HANDS)
        for at in range(game.hand_count):
            hand = key = self.hands[at]
            game.hands[at][0], game.hands[at][1] = wh_lowest_card(hand), wh_lowest_card(hand & hand - 1)
            game.weights[0][at], game.weights[1][at] = first.get(key, 0), second.get(key, 0)

    def every_board(self, tuple hands, uint64_t weight):
        cdef uint64_t[WH_FLOP_GAME_SEATS] held
        cdef unsigned seats = len(self.seats), seat
        for seat in range(seats):
            held[seat] = hands[seat]
        with nogil:
            wh_every_board(&self.game, held, seats, weight)

    def duel(self, uint64_t firsts, like):
        cdef uint8_t[4] suits = [like[0] & 3, like[1] & 3, like[2] & 3, like[3] & 3]
        with nogil:
            wh_duel(&self.game, firsts, suits)

    def by_hand(self):
        return {hand: record_of(self.game.by_hand[at]) for at, hand in enumerate(self.hands)}

    def by_category(self):
        return [record_of(self.game.by_category[0][kind]) for kind in range(WH_FLOP_GAME_CATEGORIES)]

    def results(self):
        cdef unsigned winners, at
        found = defaultdict(int)
        if self.hands:
            played, won, unbeaten = map(sum, zip(*self.by_category()))
            for seat, (alone, beaten) in zip(self.seats, [(won, played - unbeaten), (played - unbeaten, won)]):
                found[seat, (0,)], found[seat, (1,)], found[seat, (2,)] = beaten, alone, unbeaten - won
        for winners in range(1 << len(self.seats)):
            for at in range(len(self.seats) if self.game.by_winners[winners] else 0):
                found[self.seats[at], (wh_count(winners) * (winners >> at & 1),)] += self.game.by_winners[winners]
        return {key: weight for key, weight in found.items() if weight}

    def kinds(self):
        cdef Py_ssize_t at, kind
        return {
            (self.seats[at], 0, kind): self.game.by_category[at][kind].played
            for at in range(len(self.seats))
            for kind in range(WH_FLOP_GAME_CATEGORIES)
        }
