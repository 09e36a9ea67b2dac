# Trump, and tricks with no bowers.

cdef const char **SUIT_TEXTS = ["clubs", "diamonds", "hearts", "spades"]


cdef void play_trump(Position *p, const Op *op) noexcept nogil:
    if not op.way:
        ask(p, ASK_TRUMP, last_of(p.live))
    elif cards_left(p) > 0:
        ask_for_card(p, NOBODY, UP)
    else:
        jump(p, 1)


cdef void take_trump(Position *p, const Op *op, const Ask *asked, const Answer *answer) noexcept nogil:
    cdef Held turned = new_card(answer.card, UP)
    p.trump = suit_of(answer.card) if op.way else answer.choice
    note_cards(p, "trump", asked.seat, &turned, op.way, SUIT_TEXTS[p.trump] if p.trump >= 0 else NULL)
    jump(p, 1)


cdef inline int trick_worth(const Position *p, int card, int led) noexcept nogil:
    return (2 * (suit_of(card) == p.trump) + (suit_of(card) == suit_of(led))) * 128 + card


cdef int best_in_trick(const Position *p) noexcept nogil:
    """The place of the card that takes the trick so far."""
    cdef int best = 0, place
    for place in range(1, p.trick_count):
        if trick_worth(p, p.trick[place], p.trick[0]) > trick_worth(p, p.trick[best], p.trick[0]):
            best = place
    return best


cdef void play_trick(Position *p, const Op *op) noexcept nogil:
    cdef int place
    if not p.phase:
        p.trick_count = 0
    cdef int seat = next_in_turn(p, p.leader)
    if seat == NOBODY:
        end_trick(p)
        return
    cdef const Player *player = &p.players[seat]
    cdef uint64_t held = all_places(player) & ~places_lying(player, UP), following = 0
    cdef int led = suit_of(p.trick[0]) if p.trick_count else -1
    for place in range(player.count if led >= 0 else 0):
        following |= held & bit(place) if suit_of(player.cards[place].card) == led else 0
    ask_to_choose(p, ASK_TRICK, seat, following or held, 1)


cdef void take_trick(Position *p, const Op *op, const Ask *asked, const Answer *answer) noexcept nogil:
    cdef Held *held = &p.players[asked.seat].cards[answer.places[0]]
    held.face = UP
    p.trick[p.trick_count], p.played_by[p.trick_count] = held.card, asked.seat
    p.trick_count += 1
    served(p, asked.seat)
    note_cards(p, "play", asked.seat, held, 1)


cdef void end_trick(Position *p) noexcept nogil:
    cdef int place
    jump(p, 1)
    if not p.trick_count or p.taker_count == MOST_HELD:
        return
    for place in range(p.trick_count):
        if suit_of(p.trick[place]) < 0 or (p.code.has_trump and p.trump < 0):
            p.outcome = UNDECIDED
            return
    p.leader = p.takers[p.taker_count] = p.played_by[best_in_trick(p)]
    p.taker_count += 1
    note(p, "trick", p.leader)
