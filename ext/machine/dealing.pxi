# The operations that start a street, and that put cards on the table.

cdef void play_street(Position *p, const Op *op) noexcept nogil:
    p.numbered_streets += op.way
    if p.log:
        note_street(p, p.numbered_streets if op.way else 0)
    jump(p, 1)


cdef inline int face_left(const Position *p, const Player *player) noexcept nogil:
    """How a rolled card must lie, or CHOSEN if its player may still choose."""
    if player.chosen_downs >= p.code.chosen_downs:
        return UP
    return DOWN if player.chosen_ups >= p.code.chosen_ups else CHOSEN


cdef inline void count_for_op(Player *player, const Op *op, int face) noexcept nogil:
    count_as_dealt(player, face)
    if op.way == CHOSEN:
        player.chosen_ups += face == UP
        player.chosen_downs += face != UP


cdef void play_deal(Position *p, const Op *op) noexcept nogil:
    """A card to each player or, with a count, an equal part of so many."""
    cdef int seat, face
    if not p.phase:
        p.phase, p.left = 1, op.count // p.seats if op.count else 1
    p.todo &= p.live
    if p.todo:
        seat = first_of(p.todo)
        face = face_left(p, &p.players[seat]) if op.way == CHOSEN else op.way
        if face == CHOSEN:
            ask(p, ASK_FACE, seat)
        else:
            ask_for_card(p, seat, face)
    elif not p.left:
        jump(p, 1)
    else:
        p.left -= 1
        # One up card stands in for a card each. If even that is lacking, the hands stay as they are.
        if cards_to_spare(p) >= count_of(p.live):
            p.todo = p.live
        elif cards_left(p) > 0 and not p.code.board_size and p.board_count < MOST_HELD:
            ask_for_card(p, NOBODY, UP)
        else:
            count_for_all(p, op)


cdef void count_for_all(Position *p, const Op *op) noexcept nogil:
    cdef int face, seat
    for seat in range(p.seats):
        if among(p.live, seat):
            face = face_left(p, &p.players[seat]) if op.way == CHOSEN else op.way
            count_for_op(&p.players[seat], op, UP if face == CHOSEN else face)
    note_changes(p)


cdef void take_deal(Position *p, const Op *op, const Ask *asked, const Answer *answer) noexcept nogil:
    if asked.kind == ASK_FACE:
        ask_for_card(p, asked.seat, answer.choice)
    elif asked.seat == NOBODY:
        p.board[p.board_count] = answer.card
        turn_up_common_cards(p, 1)
        count_for_all(p, op)
    else:
        served(p, asked.seat)
        count_for_op(&p.players[asked.seat], op, asked.face)
        give_card(p, asked, answer.card, "deal", count_of(p.todo) if asked.face == UP else 0)


cdef void turn_up_common_cards(Position *p, int count) noexcept nogil:
    cdef Held[MOST_HELD] turned
    cdef int place
    if p.log and count:
        for place in range(count):
            turned[place] = new_card(p.board[p.board_count + place], UP)
        note_cards(p, "board", NOBODY, turned, count)
    p.board_count += count


cdef void play_board(Position *p, const Op *op) noexcept nogil:
    """The cards are turned up together, once all are dealt."""
    if p.left < op.count and cards_left(p) > 0 and p.board_count + p.left < MOST_HELD:
        ask_for_card(p, NOBODY, UP)
    else:
        turn_up_common_cards(p, p.left)
        jump(p, 1)
        note_changes(p)


cdef void take_board(Position *p, const Op *op, const Ask *asked, const Answer *answer) noexcept nogil:
    p.board[p.board_count + p.left] = answer.card
    p.left += 1
