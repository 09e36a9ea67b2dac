# Choices that all make at once. None is noted until all are made, so no view can show one early.

cdef enum:  # What a player alone in a direction may do
    FREE, CALL_ONLY, SIDE_POT


cdef void take_answer(Position *p, const Op *op, const Ask *asked, const Answer *answer) noexcept nogil:
    p.players[asked.seat].answer, p.players[asked.seat].line = answer.choice, answer.line
    served(p, asked.seat)


cdef Seats alone_in(const Position *p, int share) noexcept nogil:
    """One who goes both ways is never locked, having the whole pot at risk."""
    cdef Seats rivals = entrants(p, p.live, share)
    return rivals if count_of(rivals) == 1 and p.players[first_of(rivals)].declared == share else 0


cdef bint may_only_call(const Position *p, int seat) noexcept nogil:
    cdef int declared = p.players[seat].declared
    return p.the_locked_only_call and 0 <= declared < p.code.share_count and among(alone_in(p, declared), seat)


cdef void play_declare(Position *p, const Op *op) noexcept nogil:
    cdef int seat = next_in_turn(p), share
    cdef int64_t top = 0
    cdef Seats alone
    if seat != NOBODY:
        ask(p, ASK_DECLARE, seat)
        return
    for seat in range(p.seats):
        top = max(top, p.players[seat].bets)
        if among(p.live, seat) and p.players[seat].answer != SKIP:
            p.players[seat].declared = p.players[seat].answer
            recall_line(p, seat)
            note_about(p, "declare", seat, p.players[seat].declared)
    for share in range(p.code.share_count if op.way != FREE else 0):
        alone = alone_in(p, share)
        if alone and op.way == SIDE_POT:
            p.players[first_of(alone)].locked_at = top
            note(p, "locked", first_of(alone), "side-pot")
        elif alone:
            note(p, "locked", first_of(alone), "call-only")
    p.the_locked_only_call = op.way == CALL_ONLY
    jump(p, 1)


cdef void play_in_or_out(Position *p, const Op *op) noexcept nogil:
    if p.round < op.count:
        jump(p, 1)
        return
    cdef int seat = next_in_turn(p)
    if seat != NOBODY:
        ask(p, ASK_IN_OR_OUT, seat)
        return
    for seat in range(p.seats):
        if among(p.live, seat):
            recall_line(p, seat)
            if p.players[seat].answer == YES:
                note(p, "in", seat)
            else:
                note(p, "out", seat)
                set_status(p, seat, FOLDED)
    jump(p, 1)
    end_if_unopposed(p)
