# What a player's cards score for a share, and what their up cards show.

cdef enum:
    # A ranked score is a strength, and under it how few wilds were used, where that breaks ties.
    STRENGTH_AT = 3
    # A count's score is four fields, most telling first: see COUNT_RULES in _parts/shares.py.
    COUNT_FIELD = 16
    HIGH_ACE_ADDS = 20

cdef const uint8_t *HALF_POINTS = [4, 6, 8, 10, 12, 14, 16, 18, 20, 1, 1, 1, 2, 0]

cdef struct Best:
    int64_t score
    Cards cards


cdef inline int least_total(Cards cards) noexcept nogil:
    """In half points, with every ace as one."""
    cdef int total = 0
    while cards:
        total += HALF_POINTS[first_of(cards) >> 2]
        cards &= cards - 1
    return total


cdef inline int64_t closeness(const Share *share, int total) noexcept nogil:
    cdef int64_t under = total <= share.target
    cdef int64_t gap = share.target - total if under else total - share.target
    return ((under & share.under_always_wins) << COUNT_FIELD | bit(COUNT_FIELD) - 1 - gap) << COUNT_FIELD | under


cdef inline int nearest_total(const Share *share, Cards cards) noexcept nogil:
    cdef int total = least_total(cards), best = total, _
    for _ in range(count_of(cards & rank_cards(4 * WH_ACE))):
        total += HIGH_ACE_ADDS
        if closeness(share, total) > closeness(share, best):
            best = total
    return best


cdef inline int64_t score_of(const Code *code, const Share *share, Cards cards, Cards wild) noexcept nogil:
    cdef int64_t strength
    if share.scorer == BY_COUNT:
        if share.must_stay_under and least_total(cards) > share.target:
            return NO_SCORE
        return closeness(share, nearest_total(share, cards)) << COUNT_FIELD | count_of(cards)
    strength = wh_strength(tables, share.ranking, cards, wild)
    if strength < share.least:
        return NO_SCORE
    if code.natural_wins:
        return strength << STRENGTH_AT | 7 - min(7, <int>wh_wilds_used(tables, share.ranking, cards, wild))
    return strength << STRENGTH_AT


cdef Best best_for(const Position *p, const Share *share, Hand hand, Cards wild) noexcept nogil:
    """The best score that a share allows these cards, and those that make it. Unknown cards are left out."""
    cdef Best best = Best(NO_SCORE - 1, 0)
    cdef Cards cards
    cdef int64_t score
    cdef int card, line
    if share.scorer == BY_CARD:
        card = select(p, &share.selector, hand)
        if card == NO_CARD:
            return Best(NO_SCORE, 0)
        if share.selector.ace_is_low and rank_of(card) == WH_ACE:
            return Best(WH_DECK + 1, bit(card))
        return Best(card if share.selector.pick == HIGHEST else WH_DECK - card, bit(card))
    for line in range(share.line_count):
        cards = board_of(p, share.lines[line]) if p.code.board_size and share.board else 0
        if share.scorer == BY_RANKING and (share.own < count_of(hand.own) or share.board < count_of(cards)):
            cards = wh_best_using(tables, share.ranking, hand.own, share.own, cards, share.board, wild)
        else:
            cards |= hand.own
        score = score_of(p.code, share, cards, wild)
        if score > best.score:
            best = Best(score, cards)
    return best


cdef inline int64_t score_to_beat(const Position *p, const Share *share) noexcept nogil:
    """The board's, where it is a hand that contends for the pot."""
    if not (p.code.board_contends and p.board_count):
        return NO_SCORE
    return best_for(p, share, Hand(board_of(p), 0, NOBODY), wild_for_all(p)).score


cdef Cards with_stand_in(Cards cards, int card) noexcept nogil:
    """Adds a card of this one's rank, in the suit that is held least. A joker stands for a fifth."""
    cdef Cards free = rank_cards(card) & ~cards or WH_JOKERS & ~cards, clubs = 0x1111111111111
    cdef int best = NO_CARD
    while free:
        card = first_of(free)
        if best == NO_CARD or count_of(cards & clubs << card % 4) < count_of(cards & clubs << best % 4):
            best = card
        free &= free - 1
    return cards | as_set(best)


cdef Cards cards_showing(const Position *p, int seat) noexcept nogil:
    """A player's up cards and the board, with a stand-in for each that has no suit or is written twice."""
    cdef const Player *player = &p.players[seat]
    cdef uint8_t[2 * MOST_HELD] vague
    cdef int count = 0, card, place
    cdef Cards cards = 0
    for place in range(player.count + p.board_count * p.code.board_plays):
        if place >= player.count:
            card = p.board[place - player.count]
        elif player.cards[place].face == UP:
            card = player.cards[place].card
        else:
            continue
        if as_set(card) & ~cards:
            cards |= bit(card)
        elif card != UNKNOWN:
            vague[count] = card
            count += 1
    for place in range(count):
        cards = with_stand_in(cards, vague[place])
    return cards


cdef inline uint32_t showing(const Position *p, int seat, unsigned ranking) noexcept nogil:
    cdef Cards wild = wild_for(p, up_cards_of(p, seat)) if p.code.wild_rule_count else p.code.always_wild
    return wh_strength(tables, ranking, cards_showing(p, seat), wild)


cdef Seats best_showing(const Position *p) noexcept nogil:
    cdef Seats best = 0
    cdef uint32_t most = 0, strength
    cdef int seat
    for seat in range(p.seats):
        if among(p.live, seat):
            strength = showing(p, seat, p.code.showing)
            if strength >= most:
                best, most = bit(seat) | (best if strength == most else 0), strength
    return best
