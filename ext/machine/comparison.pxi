# What each of one player's moves is worth to them. _machine.pyi says what each member is.

cdef enum:
    PICKS_A_DEAL = 1 << 24  # The part of the random stream that each deal has to itself.

cdef struct Worth:
    double share, gain


cdef double part_won(const Position *p, Seats contenders, int seat, const Verdict *verdict) noexcept nogil:
    """Of one pot. One that is carried is as good as shared, unless the deck's hand has won it."""
    cdef double won = 0
    cdef int parts = 0, number
    for number in range(p.taker_count):
        parts += among(contenders, p.takers[number])
        won += p.takers[number] == seat
    for number in range(p.code.share_count):
        parts += verdict.winners[number] != 0
        won += 1.0 / count_of(verdict.winners[number]) if among(verdict.winners[number], seat) else 0
    if not among(contenders, seat) or (p.code.board_contends and not parts):
        return 0
    return won / parts if parts else 1.0 / count_of(contenders)


cdef double share_won(const Position *p, int seat) noexcept nogil:
    """Of all the pots together."""
    cdef Pot[MOST_SEATS + 2] pots
    cdef Scores scores
    cdef Verdict verdict
    cdef int64_t pot = pot_of(p)
    cdef double share = 0
    cdef int number
    if not among(p.live, seat):
        return 0
    score_all(p, p.live, &scores)
    for number in range(find_pots(p, pots)):
        judge_playout(p, pots[number].contenders, &scores, &verdict)
        share += part_won(p, pots[number].contenders, seat, &verdict) * (pots[number].amount if pot else 1)
    return share / pot if pot else share


cdef inline int64_t paid_by(const Position *p, int seat) noexcept nogil:
    return p.players[seat].bets + p.players[seat].dead_money


@cython.final
cdef class Comparison:
    cdef Playouts playouts
    cdef Answer *answers  # One with a count of -1 stands for the policy's.
    cdef int count, seat
    cdef int64_t most_burned

    def __cinit__(self, Playouts playouts not None, Machine asked not None, int seat, moves):
        cdef Scene *start = &playouts.start
        cdef Position scratch
        cdef int number
        self.playouts, self.count, self.seat = playouts, len(moves), checked_seat(&start.p, seat)
        self.answers = <Answer *>PyMem_Malloc(self.count * sizeof(Answer))
        if not self.answers:
            raise MemoryError
        for number in range(self.count):
            self.answers[number].count = -1
            if moves[number] is not None:
                copy_position(&scratch, asked.p)
                read_move(asked.program, &scratch, moves[number], &self.answers[number])
        start.tried_kind, start.tried_seat = asked.p.ask.kind, seat
        start.p.calls = start.p.declares = True
        if burn := asked.rules.burn:
            self.most_burned = burn.most or INT64_MAX

    def __dealloc__(self):
        PyMem_Free(self.answers)

    cdef void play(self, int number, Worth *worth) noexcept nogil:
        cdef const Position *p = &self.playouts.scene.p
        cdef const Player *player = &p.players[self.seat]
        self.playouts.start.tried = &self.answers[number] if self.answers[number].count >= 0 else NULL
        self.playouts.play(THE_END)
        cdef double share = share_won(p, self.seat), one_in = 1
        cdef int64_t paid = paid_by(p, self.seat) - paid_by(&self.playouts.start.p, self.seat)
        if p.outcome == SHOWDOWN and player.status != FOLDED and not share:
            paid += affordable(player, min(pot_of(p), self.most_burned))
        if not self.playouts.chance.is_random:
            one_in = self.playouts.chance.one_in
        worth.share += share / one_in
        worth.gain += (share * pot_of(p) - paid) / one_in

    def sample(self, uint64_t seed, uint64_t first, uint64_t deals):
        cdef Chance *chance = &self.playouts.chance
        cdef Worth worth
        cdef uint64_t deal
        cdef int number
        chance.is_random, means = True, []
        for number in range(self.count):
            worth = Worth(0, 0)
            with nogil:
                for deal in range(first, first + deals):
                    chance.counter = seed + deal * PICKS_A_DEAL * STRIDE
                    self.play(number, &worth)
            PyErr_CheckSignals()
            means.append((worth.share / deals, worth.gain / deals))
        return means

    def enumerate(self, uint64_t most):
        cdef Chance *chance = &self.playouts.chance
        cdef Worth worth
        cdef int number
        if self.playouts.ranges.count:
            return None
        chance.is_random, means = False, []
        for number in reversed(range(self.count)):  # The last moves draw the most cards.
            worth, chance.wheels_set = Worth(0, 0), 0
            with nogil:
                self.play(number, &worth)
                while chance.one_in <= most and turn_wheels(chance, 0):
                    self.play(number, &worth)
            if chance.one_in > most:
                return None
            means.append((worth.share, worth.gain))
        return means[::-1]
