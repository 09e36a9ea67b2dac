# Loops, and the operations that they repeat until the cards say stop. Each lap uses up a card or a pass.

cdef enum:  # What keeps a loop going
    WHILE_UNSEEN, WHILE_RIVALS, WHILE_UNFROZEN


cdef Seats with_unseen_cards(const Position *p) noexcept nogil:
    cdef Seats seats = 0
    cdef int seat
    for seat in range(p.seats):
        if among(p.live, seat) and places_lying(&p.players[seat], UNSEEN):
            seats |= bit(seat)
    return seats


cdef Seats unfrozen(const Position *p, int passes) noexcept nogil:
    """With no number of passes, nobody freezes until a round in which all pass."""
    cdef Seats seats = 0
    cdef int seat
    for seat in range(p.seats if cards_to_spare(p) > 0 else 0):
        if p.players[seat].passes < passes if passes else p.lap_of_last_hit >= p.lap:
            seats |= bit(seat)
    return seats & p.live


cdef void play_while(Position *p, const Op *op) noexcept nogil:
    """`limits` holds the length of the loop."""
    if op.way == WHILE_RIVALS or (with_unseen_cards(p) if op.way == WHILE_UNSEEN else unfrozen(p, op.count)):
        p.leader = p.leader if p.lap else p.seats - 1
        p.lap += 1
        jump(p, 1)
    else:
        leave_loop(p, op)


cdef void leave_loop(Position *p, const Op *loop) noexcept nogil:
    cdef int seat
    for seat in range(p.seats):
        p.players[seat].passes = 0
    p.lap = p.lap_of_last_hit = p.leader = 0
    jump(p, loop - p.code.ops + loop.limits[0] + 1 - p.pc)
    note_changes(p)


cdef void play_again(Position *p, const Op *op) noexcept nogil:
    jump(p, -op.count)


cdef inline void ask_to_turn(Position *p, int seat) noexcept nogil:
    ask(p, ASK_TURN, seat)
    p.ask.face = UP


cdef void take_turn(Position *p, const Op *op, const Ask *asked, const Answer *answer) noexcept nogil:
    """The answer names the card if it was dealt as unknown."""
    cdef int place = first_of(places_lying(&p.players[asked.seat], UNSEEN))
    cdef Held *held = &p.players[asked.seat].cards[place]
    held.card, held.face = held.card if answer.card == NO_CARD else answer.card, UP
    served(p, asked.seat)
    note_cards(p, "turn", asked.seat, held, 1)
    expose(p, asked.seat, place, 0)


cdef void play_turn(Position *p, const Op *op) noexcept nogil:
    if not p.phase:
        p.phase, p.todo = 1, with_unseen_cards(p)
    cdef int seat = next_in_turn(p)
    if seat == NOBODY:
        jump(p, 1)
    else:
        ask_to_turn(p, seat)


cdef Seats sole_leader(const Position *p) noexcept nogil:
    cdef Seats best = best_showing(p)
    cdef Cards board = 0
    cdef int place
    if count_of(best) != 1:
        return 0
    for place in range(p.board_count if p.code.board_leads else 0):
        board |= by_rank(p.board[place])
    if not board:
        return best
    cdef uint32_t to_beat = wh_strength(tables, p.code.showing, board, wild_for_all(p))
    return best if showing(p, first_of(best), p.code.showing) > to_beat else 0


cdef void play_challenge(Position *p, const Op *op) noexcept nogil:
    """Players turn cards until one takes the lead. With `way`, those who run out stay in."""
    cdef Seats leads = sole_leader(p), unseen = with_unseen_cards(p)
    cdef Seats rivals = p.live & ~leads & (unseen if op.way else p.live)
    if p.phase == 0:
        if rivals:
            p.phase, p.leader = 1, first_from(rivals, p.leader + 1)
        else:
            p.phase = 2
    elif p.phase == 2:
        # Only the leader can have cards left, and they may matter for a low.
        if unseen:
            ask_to_turn(p, first_of(unseen))
        else:
            leave_loop(p, op - 2)
    elif among(leads, p.leader):
        jump(p, 1)
    elif among(unseen, p.leader):
        ask_to_turn(p, p.leader)
    else:
        p.phase = 0
        if among(p.live, p.leader) and not op.way:
            drop(p, p.leader, BEATEN, "beaten")


cdef void play_hit(Position *p, const Op *op) noexcept nogil:
    if not p.phase:
        p.phase, p.todo = 1, unfrozen(p, op.count) if op.count else p.live
    cdef int seat = next_in_turn(p)
    if seat == NOBODY or cards_to_spare(p) <= 0:
        jump(p, 1)
    else:
        ask(p, ASK_HIT, seat)


cdef void take_hit(Position *p, const Op *op, const Ask *asked, const Answer *answer) noexcept nogil:
    """With `way`, only passes in a row count."""
    cdef Player *player = &p.players[asked.seat]
    served(p, asked.seat)
    if asked.kind == ASK_CARD:
        count_as_dealt(player, UP)
        give_card(p, asked, answer.card, "deal", 0)
    elif answer.choice == YES:
        note(p, "hit", asked.seat)
        player.passes, p.lap_of_last_hit = 0 if op.way else player.passes, p.lap
        ask_for_card(p, asked.seat, UP)
    else:
        player.passes += 1
        note(p, "pass", asked.seat, <const char *>"frozen" if player.passes == op.count else NULL)
