# Whole deals from the shuffle: what wins them, and how each start fares. _machine.pyi says what each member is.

cdef enum:
    MOST_KINDS = 256
    START_SLOTS = 1 << 16
    MOST_NAMED = 4  # A longer start goes by its shape and top rank.
    MOST_MARKED = 3  # With more cards, marked ones would make too many starts.
    WHOLE_POT = 1 << 20

cdef struct Kind:
    uint64_t held, unbeaten, winning

cdef struct Start:
    uint64_t key, count, won, won_squared

CENSUS_POT = WHOLE_POT


@cython.final
cdef class Census:
    cdef Playouts playouts
    cdef Kind kinds_by_share[MOST_SHARES][MOST_KINDS]
    cdef Start slots[START_SLOTS]
    cdef int opening_ops, size
    cdef Cards marked
    cdef bint by_suits
    cdef readonly uint64_t deals, called_off

    def __cinit__(self, Machine machine not None, int opening_ops, int size, Cards marked, bint by_suits):
        self.playouts, self.opening_ops, self.size = Playouts(machine), opening_ops, size
        self.marked, self.by_suits = WH_JOKERS | (marked if size <= MOST_MARKED else 0), by_suits

    def sample(self, uint64_t seed, uint32_t block, uint32_t deals):
        cdef Scene *scene = &self.playouts.scene
        cdef Chance *chance = &self.playouts.chance
        cdef uint64_t[MOST_SEATS] keys
        cdef uint32_t _
        cdef int seat
        start_block(chance, seed, block)
        with nogil:
            for _ in range(deals):
                self.playouts.play(self.opening_ops)
                for seat in range(scene.p.seats):
                    keys[seat] = self.start_of(&scene.p, seat)
                play_out(scene, chance, False, THE_END)
                self.count(&scene.p, keys)

    cdef uint64_t start_of(self, const Position *p, int seat) noexcept nogil:
        """A byte for each card or rank that the player sees, and one for how many suits are matched."""
        cdef const Held *held = <const Held *>p.players[seat].cards
        cdef Cards cards = 0
        cdef uint64_t key
        cdef int longest = 0, second = 0, length, number, suits
        for number in range(min(self.size, p.players[seat].count)):
            cards |= seen_card(held[number])
        if count_of(cards) > MOST_NAMED:
            number = wh_strength(tables, p.code.showing, cards, wild_for(p, Hand(cards, cards, seat)))
            return (<uint64_t>number >> 16) + 1 << 56
        for number in range(4 if self.by_suits else 0):
            length = count_of(cards & CLUBS << number)
            longest, second = max(longest, length), max(second, min(longest, length))
        suits = 2 * (count_of(cards) == 4 and second == 2) or longest >= (3 if count_of(cards) == 3 else 2)
        key = with_symbols(with_symbols(0, cards & ~self.marked, False), cards & self.marked, True)
        return key << 8 | suits

    cdef void count(self, const Position *p, const uint64_t *keys) noexcept nogil:
        cdef Scores scores
        cdef Verdict verdict
        cdef Kind *kind
        cdef Start *start
        cdef uint64_t won
        cdef int share, seat, number
        self.deals += 1
        if not is_won(p, p.live, &scores, &verdict):
            self.called_off += 1
            return
        for seat in range(p.seats):
            for share in range(p.code.share_count if among(p.live, seat) else 0):
                number = kind_of(p, &p.code.shares[share], seat, scores.of[share][seat])
                kind = &self.kinds_by_share[share][number]
                kind.held += 1
                if among(verdict.winners[share], seat):
                    kind.unbeaten += 1
                    kind.winning += seat == first_of(verdict.winners[share])
            if keys[seat]:
                start = self.slot_for(keys[seat])
                won = <uint64_t>(part_won(p, p.live, seat, &verdict) * <int>WHOLE_POT + 0.5)
                start.count += 1
                start.won += won
                start.won_squared += won * won // <int>WHOLE_POT

    cdef inline Start *slot_for(self, uint64_t key) noexcept nogil:
        cdef size_t at = key * STRIDE >> 48
        while self.slots[at].key and self.slots[at].key != key:
            at = (at + 1) % START_SLOTS
        self.slots[at].key = key
        return &self.slots[at]

    def kinds(self):
        cdef const Kind *kind
        cdef int share, number
        found = {}
        for share in range(MOST_SHARES):
            for number in range(MOST_KINDS):
                kind = &self.kinds_by_share[share][number]
                if kind.held:
                    found[share, number - 1] = kind.held, kind.unbeaten, kind.winning
        return found

    def starts(self):
        cdef const Start *start
        cdef int at
        found = {}
        for at in range(START_SLOTS):
            start = &self.slots[at]
            if start.key:
                cards = int(start.key >> 8 & 0xFFFFFFFF).to_bytes(4).lstrip(b"\0")
                key = tuple([card - 1 for card in cards]), start.key & 255
                key = (start.key >> 56) - 1 << 16 if start.key >> 56 else key
                found[key] = start.count, start.won, start.won_squared
        return found


cdef inline uint64_t with_symbols(uint64_t key, Cards cards, bint keeps_suits) noexcept nogil:
    cdef int card
    while cards:
        card = min(first_of(cards), <int>WH_NATURALS)
        key = key << 8 | 1 + (card if keeps_suits else RANK_ONLY + rank_of(card))
        cards &= cards - 1
    return key


cdef inline int kind_of(const Position *p, const Share *share, int seat, int64_t score) noexcept nogil:
    """From 1, a category, a card or a total in half points; and 0 for a hand that does not qualify."""
    if share.scorer == BY_RANKING or score == NO_SCORE:
        return category_of(share, score)
    cdef Cards cards = best_for(p, share, hand_of(p, seat), 0).cards
    return 1 + (first_of(cards) if share.scorer == BY_CARD else min(nearest_total(share, cards), MOST_KINDS - 2))
