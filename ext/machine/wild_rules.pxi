# What is wild: a pure function of the cards that lie on the table.

# A player's cards. One with no suit counts as its rank's club, which serves wherever only ranks matter.
cdef struct Hand:
    Cards own, down
    int seat


cdef inline bint plays(const Position *p, Held held) noexcept nogil:
    """Where cards are turned one by one, those that were neither turned nor told do not play."""
    return held.card != UNKNOWN or held.face != UNSEEN or (p.code.is_no_peek and not p.code.turns_cards)


cdef inline Cards by_rank(int card) noexcept nogil:
    return bit(card) if card < WH_DECK else 0 if card >= UNKNOWN else bit(4 * (card - RANK_ONLY))


cdef inline Hand hand_of(const Position *p, int seat) noexcept nogil:
    cdef const Player *player = &p.players[seat]
    cdef Hand hand = Hand(0, 0, seat)
    cdef Cards card
    cdef int place
    for place in range(player.count):
        card = by_rank(player.cards[place].card)
        hand.own |= card
        hand.down |= card if player.cards[place].face != UP else 0
    # A stud game's one common card counts as held; a board that the rules deal does not.
    for place in range(0 if p.code.board_size else p.board_count):
        hand.own |= by_rank(p.board[place])
    return hand


cdef inline Hand up_cards_of(const Position *p, int seat) noexcept nogil:
    cdef Hand hand = hand_of(p, seat)
    return Hand(hand.own & ~hand.down, 0, seat)


cdef inline Cards board_of(const Position *p, uint64_t places=~<uint64_t>0) noexcept nogil:
    cdef Cards cards = 0
    cdef int place
    for place in range(p.board_count):
        cards |= as_set(p.board[place]) if among(places, place) else 0
    return cards


cdef inline bint is_own(const Selector *selector) noexcept nogil:
    return selector.source < FROM_BOARD


cdef int nth_up_card(const Player *player, int number) noexcept nogil:
    """In the order in which they fell."""
    cdef uint64_t left = places_lying(player, UP)
    cdef int first = 0, place, _
    for _ in range(number + 1):
        if not left:
            return NO_CARD
        first = first_of(left)
        for place in range(first, player.count):
            if among(left, place) and player.cards[place].fell < player.cards[first].fell:
                first = place
        left &= ~bit(first)
    return player.cards[first].card


cdef int select(const Position *p, const Selector *selector, Hand hand) noexcept nogil:
    """A card, or NO_CARD. It is UNKNOWN if a common card or an up card that decides it was never told."""
    cdef Cards cards = hand.down if selector.source == FROM_DOWN else hand.own
    cdef const uint8_t *row = <const uint8_t *>p.board
    cdef int count = p.board_count, place
    if selector.source == FROM_UP:
        return NO_CARD if hand.seat == NOBODY else nth_up_card(&p.players[hand.seat], selector.place)
    if selector.source == FROM_FALLEN:
        row = <const uint8_t *>p.fallen
        count = p.fallen_count
    if selector.pick == NTH:
        return row[selector.place] if selector.place < count else NO_CARD
    if selector.pick == AFTER:
        for place in reversed(range(count)):
            if is_in(selector.cards, row[place]):
                return row[place + 1] if place + 1 < count else NO_CARD
        return NO_CARD
    if not is_own(selector):
        cards = 0
        for place in range(count):
            if row[place] == UNKNOWN:
                return UNKNOWN
            cards |= by_rank(row[place])
    cards &= selector.cards
    if selector.ace_is_low:
        cards = cards & rank_cards(4 * WH_ACE) or cards
    return NO_CARD if not cards else first_of(cards) if selector.pick == LOWEST else last_of(cards)


cdef bint more_up_cards_to_come(const Position *p) noexcept nogil:
    cdef const Player *player
    cdef int seat
    if p.sequel.owed[UP] or p.pc <= p.code.last_hit:
        return True
    for seat in range(p.seats):
        player = &p.players[seat]
        if player.status == LIVE:
            if player.ups < p.code.up_cards_each or (p.code.turns_cards and places_lying(player, UNSEEN)):
                return True
    return False


cdef Cards wild_for_all(const Position *p) noexcept nogil:
    cdef Cards wild = p.code.always_wild
    cdef const WildRule *rule
    cdef int card, number
    for number in range(p.code.wild_rule_count):
        rule = &p.code.wild_rules[number]
        if is_own(&rule.selector):
            continue
        card = select(p, &rule.selector, Hand(0, 0, NOBODY))
        wild |= rank_cards(card) if rule.reach == WHOLE_RANK else as_set(card) & ~WH_JOKERS
        if rule.if_last and p.fallen_count and is_in(rule.selector.cards, p.fallen[p.fallen_count - 1]):
            wild |= 0 if more_up_cards_to_come(p) else rule.if_last
    return wild


cdef Cards wild_for_holder(const Position *p, Hand hand) noexcept nogil:
    """What is wild for the holder of these cards, besides what is for all."""
    cdef Cards wild = 0
    cdef const WildRule *rule
    cdef int number
    for number in range(p.code.wild_rule_count):
        rule = &p.code.wild_rules[number]
        if rule.reach == RANK_IN_HANDS:
            wild |= rank_cards(select(p, &rule.selector, hand)) & ~board_of(p)
        elif is_own(&rule.selector) and (hand.own & rule.needs or not rule.needs):
            wild |= rank_cards(select(p, &rule.selector, hand))
    return wild


cdef inline Cards wild_for(const Position *p, Hand hand) noexcept nogil:
    return wild_for_all(p) | wild_for_holder(p, hand) if p.code.wild_rule_count else p.code.always_wild


cdef bint wild_is_in_doubt(const Position *p) noexcept nogil:
    cdef int number
    for number in range(p.code.wild_rule_count):
        if select(p, &p.code.wild_rules[number].selector, Hand(0, 0, NOBODY)) == UNKNOWN:
            return True
    return False
