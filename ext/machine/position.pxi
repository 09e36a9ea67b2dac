# What every operation does with cards, seats and money.

cdef inline size_t size_for(int seats) noexcept nogil:
    return sizeof(Position) - (MOST_SEATS - seats) * sizeof(Player)


cdef inline void copy_position(Position *to, const Position *p) noexcept nogil:
    """The copy keeps no events."""
    memcpy(to, p, size_for(p.seats))
    to.log = NULL


cdef inline uint64_t bit(int number) noexcept nogil:
    return <uint64_t>1 << number


cdef inline bint among(uint64_t members, int number) noexcept nogil:
    return members >> number & 1


cdef inline int count_of(uint64_t members) noexcept nogil:
    return wh_count(members)


cdef inline int first_of(uint64_t members) noexcept nogil:
    return wh_lowest_card(members)


cdef inline int last_of(uint64_t members) noexcept nogil:
    return 32 + wh_top(members >> 32) if members >> 32 else wh_top(members)


cdef inline int first_from(Seats seats, int start) noexcept nogil:
    """The first of some seats, clockwise from one."""
    return start + first_of(seats >> start) if seats >> start else first_of(seats)


cdef inline int rank_of(int card) noexcept nogil:
    """-1 for a joker or an unknown card."""
    return card >> 2 if card < WH_NATURALS else card - RANK_ONLY if RANK_ONLY <= card < UNKNOWN else -1


cdef inline int suit_of(int card) noexcept nogil:
    return card & 3 if card < WH_NATURALS else -1


cdef inline Cards rank_cards(int card) noexcept nogil:
    return 0 if rank_of(card) < 0 else <Cards>15 << 4 * rank_of(card)


cdef inline Cards as_set(int card) noexcept nogil:
    return bit(card) if card < WH_DECK else 0


cdef inline bint is_in(Cards cards, int card) noexcept nogil:
    """Whether the card is surely in the set: one with no suit is, if its whole rank is."""
    if card < WH_DECK:
        return among(cards, card)
    return rank_cards(card) != 0 and cards & rank_cards(card) == rank_cards(card)


cdef inline Seats who_sees(int face, int seat) noexcept nogil:
    """Bits past the last seat stand for onlookers, who see only what every player does."""
    if face == OUTWARD:
        return bit(MOST_SEATS) - 1 & ~bit(seat)
    return ~<Seats>0 if face == UP else bit(seat) if face == DOWN else 0


cdef inline uint64_t places_lying(const Player *player, int face) noexcept nogil:
    cdef uint64_t places = 0
    cdef int place
    for place in range(player.count):
        places |= <uint64_t>(player.cards[place].face == face) << place
    return places


cdef inline uint64_t all_places(const Player *player) noexcept nogil:
    return bit(player.count) - 1


cdef inline void add_card(Player *player, Held held) noexcept nogil:
    if player.count < MOST_HELD:
        player.cards[player.count] = held
        player.count += 1


cdef inline Held new_card(int card, int face) noexcept nogil:
    return Held(card, face, MOST_IN_PLAY, 0, 0)


cdef inline void remove_cards(Player *player, uint64_t places) noexcept nogil:
    cdef int kept = 0, place
    for place in range(player.count):
        player.cards[kept] = player.cards[place]
        kept += not among(places, place)
    player.count = kept


cdef inline void tell(Position *p, Held *held, int card) noexcept nogil:
    """Says what a card that was already dealt is."""
    held.card = card
    if held.fell < p.fallen_count:
        p.fallen[held.fell] = card


cdef inline int cards_left(const Position *p) noexcept nogil:
    return p.undealt + p.muck_count


cdef inline int cards_to_spare(const Position *p) noexcept nogil:
    """What the players may have, once the board is provided for."""
    return cards_left(p) - max(0, p.code.board_size - p.board_count)


cdef int64_t pot_of(const Position *p) noexcept nogil:
    cdef int64_t pot = p.carried
    cdef int seat
    for seat in range(p.seats):
        pot += p.players[seat].bets + p.players[seat].dead_money
    return pot


cdef inline int64_t affordable(const Player *player, int64_t amount) noexcept nogil:
    return amount if player.stack == UNLIMITED else min(amount, player.stack)


cdef inline int64_t spend(Player *player, int64_t amount) noexcept nogil:
    """Takes the amount from the stack, or all that is there, and returns what was taken."""
    amount = affordable(player, amount)
    if player.stack != UNLIMITED:
        player.stack -= amount
    return amount


cdef inline bint can_bet(const Player *player) noexcept nogil:
    return player.status == LIVE and player.stack != 0 and player.locked_at == UNLIMITED


cdef inline bint follows(Position *p, unsigned custom) noexcept nogil:
    """Asked only where the answer matters, so that a replay knows which other readings to try."""
    p.at_issue |= custom
    return p.customs & custom != 0


cdef inline void set_status(Position *p, int seat, int status) noexcept nogil:
    p.players[seat].status = status
    p.live = p.live | bit(seat) if status == LIVE else p.live & ~bit(seat)


cdef inline void ask(Position *p, int kind, int seat) noexcept nogil:
    memset(&p.ask, 0, sizeof(Ask))
    p.ask.kind, p.ask.seat, p.ask.face = kind, seat, DOWN


cdef inline void jump(Position *p, int ops) noexcept nogil:
    p.pc += ops
    p.phase = p.left = p.actor = p.todo = 0


cdef inline int next_in_turn(Position *p, int start=0) noexcept nogil:
    """The next live seat that this operation has to serve, or NOBODY. On its first call that is all of them."""
    if not p.phase:
        p.phase, p.todo = 1, p.live
    p.todo &= p.live
    return first_from(p.todo, start) if p.todo else NOBODY


cdef inline void served(Position *p, int seat) noexcept nogil:
    p.todo &= ~bit(seat)
