# One playout: a position's unknown cards are filled in, and the policy plays it to its end.

cdef enum:
    MOST_BLANKS = 256
    THE_END = MOST_OPS + 1  # Past every operation.

# A card that is told but not yet dealt. Its place in the script is where the machine asked for it.
cdef struct Cue:
    int8_t seat
    uint8_t card, face, is_extra, is_hit, folds

cdef struct Scene:
    int cue, cue_count
    Cue script[MOST_IN_PLAY]
    const Answer *tried  # If not null, it answers the first request of this kind to this seat.
    int tried_kind, tried_seat
    uint8_t nowhere  # For a card that is out of play.
    Position p  # Last, as its players are.

# A card that is not fully told, as offsets into a scene. An up card is also among the fallen.
cdef struct Blank:
    int at, also_at, told
    int together  # How many blanks, from this one on, could change places.


cdef inline bint waits_to_be_turned(const Position *p, int face) noexcept nogil:
    """Such a card stays unknown until it is needed, so that far fewer deals cover every case."""
    return face == UNSEEN and p.code.turns_cards


cdef inline void fill_blanks(Scene *scene, Chance *chance, const Blank *blanks, int count) noexcept nogil:
    cdef uint8_t *base = <uint8_t *>scene
    cdef const Blank *blank
    cdef bint any_fell = False
    cdef int number, card
    for number in range(count):
        blank = &blanks[number]
        card = next_card(chance, blank.together) if blank.told == UNKNOWN else card_of_rank(chance, blank.told)
        base[blank.at] = base[blank.also_at] = card
        any_fell |= blank.at != blank.also_at
    if any_fell:
        note_changes(&scene.p)


cdef void fill_hands(Position *p, Chance *chance) noexcept nogil:
    cdef Held *held
    cdef int seat, place
    for seat in range(p.seats):
        for place in range(p.players[seat].count if among(p.live, seat) else 0):
            held = &p.players[seat].cards[place]
            if held.card == UNKNOWN:
                held.card = next_card(chance)


cdef void restock(Position *p, Chance *chance) noexcept nogil:
    """The discards become the stock, so whatever is still unknown must first come from the old one."""
    cdef Stock discards
    cdef int place
    fill_hands(p, chance)
    discards.size = p.ask.reshuffled
    for place in range(discards.size):
        discards.cards[place] = p.muck[place].card if p.muck[place].card < WH_DECK else next_card(chance)
    for place in range(discards.size, p.muck_count):
        if p.muck[place].card >= WH_DECK:
            p.muck[place].card = next_card(chance)
    chance.stock = discards


cdef inline int cards_together(const Position *p, bint board_is_a_set) noexcept nogil:
    cdef const Op *op = &p.code.ops[p.pc]
    cdef int due = p.left if op.play == play_draw and op.way != KEEPING_FACES else 1
    if op.play == play_board and board_is_a_set:
        due = op.count - p.left
    return min(due, p.ask.reshuffled or p.undealt)


cdef bint follows_script(Scene *scene, Answer *answer) noexcept nogil:
    """Answers by the next cue, if that bears on what is asked. A card that a blank has earned has no cue."""
    cdef Position *p = &scene.p
    cdef const Cue *cue = &scene.script[scene.cue]
    cdef int due = 0, later
    clear_answer(answer)
    if p.ask.kind == ASK_FACE:
        answer.choice = UP if cue.face == UP else DOWN
    elif p.ask.kind == ASK_HIT:
        answer.choice = not (cue.is_hit and cue.seat == p.ask.seat)
        if cue.is_hit:
            p.players[p.ask.seat].passes = 0
    elif p.ask.kind != ASK_CARD:
        return False
    elif cue.seat == p.ask.seat and cue.is_extra == p.ask.extra:
        scene.cue += 1
        answer.card, p.ask.face = cue.card, cue.face
        if cue.folds:
            set_status(p, cue.seat, FOLDED)
    else:
        for later in range(scene.cue, scene.cue_count):
            due += scene.script[later].card != NO_CARD
            if scene.script[later].folds and scene.script[later].seat == p.ask.seat:
                return p.ask.extra  # A row that folds gives all the cards that it earned.
        return p.ask.extra and p.undealt <= due
    return True


cdef inline void play_out(Scene *scene, Chance *chance, bint board_is_a_set, int until_op) noexcept nogil:
    cdef Position *p = &scene.p
    cdef Player *player
    cdef Answer answer
    while p.outcome == PLAYING and p.pc < until_op:
        if scene.cue < scene.cue_count and follows_script(scene, &answer):
            pass
        elif p.ask.kind == ASK_CARD:
            if p.ask.reshuffled:
                restock(p, chance)
            if waits_to_be_turned(p, p.ask.face):
                answer.card = UNKNOWN
            else:
                answer.card = next_card(chance, 1 if chance.is_random else cards_together(p, board_is_a_set))
        elif scene.tried and p.ask.kind == scene.tried_kind and p.ask.seat == scene.tried_seat:
            answer, scene.tried = scene.tried[0], NULL
        elif p.ask.kind == ASK_TURN:
            player = &p.players[p.ask.seat]
            answer.card = player.cards[first_of(places_lying(player, UNSEEN))].card
            if answer.card == UNKNOWN:
                answer.card = next_card(chance)
        else:
            if p.ask.kind == ASK_REVEAL and p.code.turns_cards:
                fill_hands(p, chance)
            elif p.ask.kind == ASK_TRICK and p.code.has_trump and p.trump < 0:  # Its card was not told.
                p.trump = suit_of(next_card(chance))
            choose(p, &answer)
        apply(p, &answer)
    if p.outcome == SHOWDOWN and p.code.turns_cards:
        fill_hands(p, chance)
