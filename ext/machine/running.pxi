# The loop that plays a program, and the showdown that ends every one.

cdef inline void advance(Position *p) noexcept nogil:
    cdef const Op *op
    while p.ask.kind == NOTHING and p.outcome == PLAYING:
        if p.sequel.seat != NOBODY:
            play_sequel(p)
        else:
            op = &p.code.ops[p.pc]
            op.play(p, op)


cdef inline void apply(Position *p, const Answer *answer) noexcept nogil:
    """Takes the answer to what is asked, and goes on until something else is or the deal is over."""
    cdef Ask asked = p.ask
    cdef const Op *op = &p.code.ops[p.pc]
    p.ask.kind = NOTHING
    if asked.kind == ASK_CARD and answer.card != NO_CARD:
        take_from_deck(p, &asked)
    if p.sequel.seat != NOBODY:
        take_sequel(p, &asked, answer)
    else:
        op.take(p, op, &asked, answer)
    advance(p)


cdef inline void clear_answer(Answer *answer) noexcept nogil:
    answer.choice = answer.count = answer.all_in = 0
    answer.seat = answer.line = answer.amount = -1
    answer.card = NO_CARD


cdef void play_showdown(Position *p, const Op *op) noexcept nogil:
    ask(p, ASK_SHOWDOWN, NOBODY)


cdef void take_showdown(Position *p, const Op *op, const Ask *asked, const Answer *answer) noexcept nogil:
    if answer.choice == YES:
        p.outcome = SHOWDOWN
    elif answer.seat != NOBODY:
        muck(p, answer.seat)


cdef void muck(Position *p, int seat) noexcept nogil:
    """Gives up a hand, which may still win a side pot that no live one is in. The last hand cannot."""
    if among(p.live, seat) and count_of(p.live) > 1:
        set_status(p, seat, MUCKED)
        p.mucks += 1
        p.players[seat].mucked_at = p.mucks
        note(p, "muck", seat)


cdef inline bint is_secret(int kind) noexcept nogil:
    """Whether an answer stays unknown to the others until all have given theirs."""
    return kind in (ASK_GIVE, ASK_REVEAL, ASK_IN_OR_OUT, ASK_DECLARE)


cdef void hide_from(Position *p, int viewer) noexcept nogil:
    """Makes all that a player may not know unknown: cards, and what others have chosen in secret."""
    cdef Player *player
    cdef Held *held
    cdef bint in_secret = is_secret(p.ask.kind)
    cdef int seat, place
    for seat in range(p.seats):
        player = &p.players[seat]
        if in_secret and seat != viewer and among(p.live, seat):
            p.todo |= bit(seat)
            player.answer = 0
        for place in range(0 if p.outcome == SHOWDOWN and among(p.live, seat) else player.count):
            held = &player.cards[place]
            held.mark = 0 if in_secret and seat != viewer else held.mark
            held.order = held.order if seat == viewer else 0
            held.card = held.card if among(who_sees(held.face, seat), viewer) else UNKNOWN
    for place in range(p.muck_count):
        held = &p.muck[place]
        held.card = held.card if among(who_sees(held.face, held.mark), viewer) else UNKNOWN
    if p.ask.kind == ASK_BET and p.code.ops[p.pc].amount:
        ask_to_bet(p, p.ask.seat)  # Whether they may open tells of their cards.
    if p.ask.kind in (ASK_TRICK, ASK_REVEAL) and p.ask.seat != viewer:
        p.ask.places = all_places(&p.players[p.ask.seat]) & ~places_lying(&p.players[p.ask.seat], UP)


cdef bint may_yet_drop_out(const Position *p) noexcept nogil:
    """Whether a bet or an "in or out" is under way or to come."""
    cdef const Op *op = &p.code.ops[p.pc]
    while op.play != play_showdown:
        if op.play == play_bet or (op.play == play_in_or_out and p.round >= op.count):
            return True
        op += 1
    return False


cdef void leave(Position *p, int seat) noexcept nogil:
    """Folds a player at any moment at which some player is asked."""
    cdef bint is_betting = p.ask.kind == ASK_BET
    cdef int place
    for place in range(p.players[seat].count):
        p.players[seat].cards[place].mark = 0
    if p.sequel.seat == seat:
        p.sequel.owed[UP] = p.sequel.owed[DOWN] = 0
    p.betting.queue &= ~bit(seat)
    p.left_too_late |= 0 if may_yet_drop_out(p) else bit(seat)
    set_status(p, seat, FOLDED)
    note(p, "fold", seat, "left")
    end_if_unopposed(p)
    if p.outcome != PLAYING:
        return_uncalled(p)
    elif not is_betting:
        note_changes(p)
    if is_betting or p.ask.seat == seat or p.outcome != PLAYING:
        p.ask.kind = NOTHING
    advance(p)
