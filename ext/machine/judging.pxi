# Who contends for each pot, and who wins it.

cdef struct Pot:
    int64_t amount
    Seats contenders

cdef struct Scores:
    int64_t of[MOST_SHARES][MOST_SEATS]

cdef struct Verdict:
    Seats winners[MOST_SHARES]
    Seats best[MOST_SHARES]  # The same, before a sweep is asked for or an unwon pot is shared.
    # Those who went both ways and lost a share, or only tied it where that is not enough.
    Seats lost[MOST_SHARES]
    Seats tied[MOST_SHARES]
    Seats failed
    Seats in_doubt  # If not empty, the result depends on these players' untold cards, and the rest is void.


cdef inline int64_t reach_of(const Position *p, const Player *player, int64_t top) noexcept nogil:
    """The level of bets up to which a player can win."""
    if player.status != LIVE or (player.stack == 0 and not p.code.stakes.bust_play_free):
        return player.bets
    return top if player.locked_at == UNLIMITED else player.locked_at


cdef Seats contenders_at(const Position *p, int64_t level, int64_t top) noexcept nogil:
    """With no live hand in a side pot, the last player to muck had already won it."""
    cdef Seats eligible = 0, last_in = 0
    cdef int latest = 0, seat
    for seat in range(p.seats):
        if p.players[seat].status != FOLDED and reach_of(p, &p.players[seat], top) >= level:
            eligible |= bit(seat)
            if p.players[seat].mucked_at > latest:
                last_in, latest = bit(seat), p.players[seat].mucked_at
    return eligible & p.live or last_in or eligible


cdef int find_pots(const Position *p, Pot *pots) noexcept nogil:
    """The main pot and then the side pots, of which there is at most one more than the seats."""
    cdef int64_t top = 0, dead_money = pot_of(p), below = -1, level, amount, reach
    cdef int count = 0, kept = 0, seat, number
    cdef Seats contenders
    for seat in range(p.seats):
        top = max(top, p.players[seat].bets)
        dead_money -= p.players[seat].bets
    while below < top:
        level, amount = top, dead_money
        for seat in range(p.seats):
            reach = reach_of(p, &p.players[seat], top)
            if p.players[seat].status != FOLDED and below < reach < level:
                level = reach
        for seat in range(p.seats):
            amount += min(p.players[seat].bets, level) - min(p.players[seat].bets, max(below, 0))
        contenders = contenders_at(p, level, top)
        if count and (contenders == pots[count - 1].contenders or not contenders):
            pots[count - 1].amount += amount
        else:
            pots[count] = Pot(amount, contenders)
            count += 1
        below, dead_money = level, 0
    for number in range(count):
        if pots[number].amount:
            pots[kept] = pots[number]
            kept += 1
    return max(kept, 1)


cdef inline Seats entrants(const Position *p, Seats seats, int share) noexcept nogil:
    cdef int declared, seat
    for seat in range(p.seats):
        declared = p.players[seat].declared
        if declared != SKIP and declared != share and declared != p.code.share_count:
            seats &= ~bit(seat)
    return seats


cdef inline Seats best_among(
    const Position *p, Seats seats, int share, const int64_t *least, const int64_t *most, Verdict *verdict
) noexcept nogil:
    cdef int64_t floor = NO_SCORE, bar = score_to_beat(p, &p.code.shares[share])
    cdef Seats best = 0, unsure = 0
    cdef int seat
    for seat in range(p.seats):
        if among(seats, seat):
            floor = max(floor, least[seat])
    for seat in range(p.seats):
        if among(seats, seat) and most[seat] >= max(floor, bar + 1):
            best |= bit(seat)
            unsure |= bit(seat) if least[seat] != most[seat] else 0
    if unsure and not verdict.in_doubt and (count_of(best) > 1 or floor <= bar):
        verdict.in_doubt = unsure
    return best


cdef void judge(
    const Position *p, Seats contenders, const Scores *least, const Scores *most, Verdict *verdict
) noexcept nogil:
    """`least` and `most` bound each score, and differ only where a text leaves cards or suits out."""
    cdef int shares = p.code.share_count, seat, share
    cdef Seats both_ways = 0, best
    verdict.failed = verdict.in_doubt = 0
    for seat in range(p.seats):
        both_ways |= contenders & bit(seat) if p.players[seat].declared == shares else 0
    for share in range(shares):
        verdict.lost[share] = verdict.tied[share] = 0
        if both_ways:
            best = best_among(p, entrants(p, contenders, share), share, least.of[share], most.of[share], verdict)
            verdict.lost[share] = both_ways & ~best
            verdict.tied[share] = both_ways & best if count_of(best) > 1 and not p.code.both_ways_may_tie else 0
            verdict.failed |= verdict.lost[share] | verdict.tied[share]
    for share in range(shares):
        best = entrants(p, contenders & ~verdict.failed, share)
        verdict.best[share] = best_among(p, best, share, least.of[share], most.of[share], verdict)
    name_winners(p.code, contenders, verdict)


cdef inline void name_winners(const Code *code, Seats contenders, Verdict *verdict) noexcept nogil:
    cdef Seats allowed = contenders, anyone = 0
    cdef int share
    for share in range(code.share_count if code.needs_sweep else 0):
        allowed &= verdict.best[share]
    for share in range(code.share_count):
        verdict.winners[share] = verdict.best[share] & allowed
        anyone |= verdict.winners[share]
    if code.shares_unwon and not anyone:
        verdict.winners[0] = contenders
