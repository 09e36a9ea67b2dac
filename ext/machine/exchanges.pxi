# The operations in which players choose among their own cards: draw, discard, give and reveal.

cdef enum:  # Draws
    PLAIN_DRAW, MORE_BESIDE_AN_ACE, KEEPING_FACES


cdef inline void ask_to_choose(Position *p, int kind, int seat, uint64_t places, int count) noexcept nogil:
    """Asks for so many of these cards, or for all if they are fewer. A player who has none is passed over."""
    if places:
        ask(p, kind, seat)
        p.ask.places = places
        p.ask.least = p.ask.most = min(count, count_of(places))
    else:
        served(p, seat)


cdef void throw_away(Position *p, int seat, const Answer *answer, const char *kind="discard") noexcept nogil:
    cdef Player *player = &p.players[seat]
    cdef int count = min(answer.count, MOST_IN_PLAY - p.muck_count), number
    cdef Held *thrown = &p.muck[p.muck_count]
    cdef uint64_t places = 0
    for number in range(count):
        thrown[number] = player.cards[answer.places[number]]
        thrown[number].mark, thrown[number].order = seat, 0
        places |= bit(answer.places[number])
    remove_cards(player, places)
    p.muck_count += count
    served(p, seat)
    note_cards(p, kind, seat, thrown, count)


cdef void play_draw(Position *p, const Op *op) noexcept nogil:
    cdef int seat, most = op.limits[(p.round - 1) % op.limit_count] if op.limit_count > 1 else op.limits[0]
    if p.left and among(p.live, p.actor):
        ask_for_card(p, p.actor, p.faces_due[p.left - 1])
        return
    p.held_back = p.left = 0
    seat = next_in_turn(p)
    if seat == NOBODY or not most:
        jump(p, 1)
        if op.way == KEEPING_FACES:
            note_changes(p)
    else:
        ask(p, ASK_DRAW, seat)
        p.ask.places, p.ask.most = all_places(&p.players[seat]), most
        p.ask.extra, p.ask.price = op.way == MORE_BESIDE_AN_ACE, affordable(&p.players[seat], op.amount)


cdef void take_draw(Position *p, const Op *op, const Ask *asked, const Answer *answer) noexcept nogil:
    cdef Held held
    cdef int before = p.muck_count, number
    if asked.kind == ASK_DRAW:
        if asked.price and answer.count:
            pay(p, asked.seat, asked.price * answer.count)
        throw_away(p, asked.seat, answer)
        p.actor, p.standing = asked.seat, p.standing & ~bit(asked.seat)
        p.left = p.held_back = p.muck_count - before
        for number in range(p.left):
            p.faces_due[number] = p.muck[p.muck_count - 1 - number].face if op.way == KEEPING_FACES else DOWN
    elif op.way == KEEPING_FACES:
        p.left -= 1
        give_card(p, asked, answer.card, "draw", p.left)
    else:
        held = new_card(answer.card, asked.face)
        add_card(&p.players[asked.seat], held)
        p.left -= 1
        note_cards(p, "draw", asked.seat, &held, 1)


cdef void play_discard(Position *p, const Op *op) noexcept nogil:
    cdef int seat = next_in_turn(p)
    cdef uint64_t kept
    if seat == NOBODY:
        jump(p, 1)
    else:
        kept = places_lying(&p.players[seat], UP) if op.way else 0
        ask_to_choose(p, ASK_DISCARD, seat, all_places(&p.players[seat]) & ~kept, op.count)


cdef void take_discard(Position *p, const Op *op, const Ask *asked, const Answer *answer) noexcept nogil:
    throw_away(p, asked.seat, answer)


cdef void take_marks(Position *p, const Op *op, const Ask *asked, const Answer *answer) noexcept nogil:
    """Keeps a choice of cards secret until all have made theirs."""
    cdef Player *player = &p.players[asked.seat]
    cdef int number
    for number in range(answer.count):
        player.cards[answer.places[number]].mark = number + 1
    player.line = answer.line
    served(p, asked.seat)


cdef int marked_cards(const Player *player, Held *cards, uint64_t *places) noexcept nogil:
    """Copies them out in the order in which they were chosen, and returns how many there are."""
    cdef int count = 0, place
    places[0] = 0
    for place in range(player.count):
        if player.cards[place].mark:
            cards[player.cards[place].mark - 1] = player.cards[place]
            places[0] |= bit(place)
            count += 1
    return count


cdef inline void recall_line(const Position *p, int seat) noexcept nogil:
    if p.log:
        set_line(p, p.players[seat].line)


cdef void play_give(Position *p, const Op *op) noexcept nogil:
    cdef Held[MOST_SEATS][MOST_HELD] given
    cdef int[MOST_SEATS] counts
    cdef int seat = next_in_turn(p), to, number
    cdef uint64_t places
    cdef Event e
    if seat != NOBODY:
        ask_to_choose(p, ASK_GIVE, seat, all_places(&p.players[seat]), op.count)
        return
    for seat in range(p.seats):
        counts[seat] = marked_cards(&p.players[seat], given[seat], &places)
        remove_cards(&p.players[seat], places)
    for seat in range(p.seats):
        if not counts[seat]:
            continue
        to = last_of(p.live & bit(seat) - 1 or p.live) if op.way else first_from(p.live, seat + 1)
        for number in range(counts[seat]):
            given[seat][number].mark = given[seat][number].order = 0
            add_card(&p.players[to], given[seat][number])
        if p.log:
            e = event("give", seat)
            e.cards, e.count, e.about, e.also_seen_by = given[seat], counts[seat], to, bit(to)
            recall_line(p, seat)
            write(p, e)
    jump(p, 1)


cdef inline uint64_t places_in_order(const Player *player) noexcept nogil:
    cdef uint64_t places = 0
    cdef int place
    for place in range(player.count):
        places |= bit(place) if player.cards[place].order and player.cards[place].face != UP else 0
    return places


cdef void play_order(Position *p, const Op *op) noexcept nogil:
    """Each in turn names the next card that they will reveal. A record tells only the turning, and skips this."""
    cdef const Player *player
    cdef uint64_t fixed, free
    cdef int number, seat
    for number in range(op.count if p.fixes_orders else 0):
        for seat in range(p.seats):
            player = &p.players[seat]
            fixed = places_in_order(player)
            free = all_places(player) & ~places_lying(player, UP) & ~fixed
            if free and among(p.live, seat) and count_of(fixed) == number:
                ask_to_choose(p, ASK_REVEAL, seat, free, 1)
                return
    jump(p, 1)


cdef void take_order(Position *p, const Op *op, const Ask *asked, const Answer *answer) noexcept nogil:
    cdef Player *player = &p.players[asked.seat]
    cdef int last = 0, place
    for place in range(player.count):
        last = max(last, player.cards[place].order)
    player.cards[answer.places[0] if answer.count else first_of(asked.places)].order = min(last + 1, 255)
    player.line = answer.line


cdef void mark_next_in_order(Player *player, int count) noexcept nogil:
    cdef uint64_t left = places_in_order(player)
    cdef int number, first, place
    for number in range(count):
        first = first_of(left)
        for place in range(first, player.count):
            if among(left, place) and player.cards[place].order < player.cards[first].order:
                first = place
        player.cards[first].mark = number + 1
        left &= ~bit(first)


cdef void play_reveal(Position *p, const Op *op) noexcept nogil:
    """All the cards are turned together. Then each counts as fallen, seat by seat, and may set something off."""
    cdef Player *player
    cdef int seat = next_in_turn(p) if p.phase < 2 else NOBODY, place
    if seat != NOBODY:
        player = &p.players[seat]
        if count_of(places_in_order(player)) >= op.count:
            mark_next_in_order(player, op.count)
            served(p, seat)
        else:
            ask_to_choose(p, ASK_REVEAL, seat, all_places(player) & ~places_lying(player, UP), op.count)
    elif p.phase < 2:
        p.phase = 2
        for seat in range(p.seats):
            if among(p.live, seat):
                turn_marked_cards(p, seat, op.count)
    elif p.actor == p.seats:
        jump(p, 1)
        note_changes(p)
    else:
        player = &p.players[p.actor]
        p.left += 1
        for place in range(player.count):
            if player.cards[place].mark == p.left:
                player.cards[place].mark = 0
                player.ups += 1
                expose(p, p.actor, place, 0)
                return
        p.actor, p.left = p.actor + 1, 0


cdef void turn_marked_cards(Position *p, int seat, int due) noexcept nogil:
    cdef Player *player = &p.players[seat]
    cdef Held[MOST_HELD] turned
    cdef uint64_t places
    cdef int count, place
    for place in range(player.count):
        if player.cards[place].mark:
            player.cards[place].face, player.cards[place].order = UP, 0
    count = marked_cards(player, turned, &places)
    player.ups += max(0, due - count)
    if count:
        recall_line(p, seat)
        note_cards(p, "reveal", seat, turned, count)


cdef void play_kill(Position *p, const Op *op) noexcept nogil:
    """The rank of a board card leaves every hand or, with `way`, puts out all who show it."""
    cdef Cards rank = rank_cards(p.board[op.count]) if op.count < p.board_count else 0
    cdef const Held *held
    cdef Answer found
    cdef int seat, place
    for seat in range(p.seats):
        found.count = 0
        for place in range(p.players[seat].count if among(p.live, seat) else 0):
            held = &p.players[seat].cards[place]
            if is_in(rank, held.card) and (held.face == UP if op.way else held.face != UNSEEN):
                found.places[found.count] = place
                found.count += 1
        if found.count and op.way:
            set_status(p, seat, FOLDED)
            note(p, "knocked-out", seat)
        elif found.count:
            throw_away(p, seat, &found, "killed")
    jump(p, 1)
    if op.way:
        end_if_unopposed(p)
    if p.outcome == PLAYING:
        note_changes(p)
