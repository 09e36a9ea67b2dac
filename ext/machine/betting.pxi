# A round of betting under each limit, with its blinds or bring-in.

cdef int64_t LARGEST_BET = 100 * MAX_AMOUNT
cdef const char **BET_WORDS = ["check", "call", "bring-in", "fold", "bet", "raise"]

cdef enum:  # Openers
    BEST_SHOWING, DEALERS_LEFT, TURNER


cdef void play_bet(Position *p, const Op *op) noexcept nogil:
    """With a count, the big bet starts in that lap of the loop."""
    cdef Betting *b = &p.betting
    if p.skips_bets and not p.phase:
        end_betting(p)
        return
    if not p.phase:
        p.phase = 1
        size_the_bets(p, (BIG if p.lap >= op.count else SMALL) if op.count else op.size)
        line_up(p, first_to_act(p, op), NOBODY)
        if p.log and anyone_to_act(p):
            note_opener(p, first_from(b.queue, b.first))
    if anyone_to_act(p):
        ask_to_bet(p, first_from(b.queue, b.first))
    else:
        return_uncalled(p)
        if op.amount and b.has_begun and not b.level:
            p.outcome, p.cause = CALLED_OFF, NOBODY_OPENED
        else:
            end_betting(p)


cdef void end_betting(Position *p) noexcept nogil:
    cdef int seat
    for seat in range(p.seats):
        p.players[seat].round_bet = 0
    jump(p, 1)
    note_changes(p)  # A fold may have made the latest up card the last.


cdef void size_the_bets(Position *p, int size) noexcept nogil:
    cdef Betting *b = &p.betting
    cdef const Stakes *stakes = &p.code.stakes
    cdef int seat
    memset(b, 0, sizeof(Betting))
    for seat in range(p.seats):
        p.players[seat].acted_at = -1
    b.most_raises = stakes.max_raises if stakes.capped_heads_up or count_of(p.live) > 2 else UNLIMITED
    b.least_rise = b.most_rise = stakes.small
    if stakes.limit == POT_LIMIT or stakes.limit == NO_LIMIT:
        b.least_rise = p.least_bet
    elif stakes.limit == FIXED and size == BIG:
        b.least_rise = b.most_rise = stakes.big
    elif stakes.limit == FIXED and size != SMALL and a_pair_shows(p):
        if size == EITHER_ON_A_PAIR or follows(p, BIG_BET_ON_ANY_PAIR):
            b.most_rise = stakes.big


cdef bint a_pair_shows(const Position *p) noexcept nogil:
    cdef int seat
    for seat in range(p.seats):
        if among(p.live, seat) and wh_category(tables, WH_HIGH, showing(p, seat, WH_HIGH)):
            return True
    return False


cdef int first_to_act(Position *p, const Op *op) noexcept nogil:
    cdef int last_blind
    p.betting_rounds += 1
    if p.betting_rounds == 1:
        last_blind = post_blinds(p)
        if last_blind != NOBODY:
            return last_blind + 1
        p.betting.bring_in = p.code.stakes.bring_in
        if p.betting.bring_in:
            return worst_up_card(p)
    return p.leader if op.way == TURNER else 0 if op.way == DEALERS_LEFT else first_of(best_showing(p))


cdef int post_blinds(Position *p) noexcept nogil:
    """Returns the seat of the biggest. Heads up, the dealer has the small blind and so posts first."""
    cdef Betting *b = &p.betting
    cdef int last = NOBODY, seat, number
    cdef int64_t biggest = 0
    for number in range(p.seats):
        seat = 1 - number if p.seats == 2 else number
        if p.players[seat].blind:
            if among(p.live, seat) and p.players[seat].stack != 0:
                put_in(p, seat, "blind", p.players[seat].blind, False)
            if p.players[seat].blind >= biggest:
                last, biggest = seat, p.players[seat].blind
    if b.level < biggest and not follows(p, SHORT_BLIND_SETS_THE_CALL):
        b.level = biggest
    b.has_blinds, b.opened, b.full_level = biggest > 0, b.level > 0, b.level
    # A straddle is the least raise in its own round only.
    if p.code.stakes.limit == POT_LIMIT or p.code.stakes.limit == NO_LIMIT:
        b.least_rise = max(b.least_rise, p.straddle)
    return last


cdef int worst_up_card(const Position *p) noexcept nogil:
    """As in a casino, suits break ties, with clubs lowest. A wild is the best card."""
    cdef const wh_ranking *ranking = &tables.rankings[p.code.showing]
    cdef bint for_low = ranking.method >= WH_AS_LOW
    cdef int worst = first_of(p.live), least = 1000, card, rank, height, seat, place
    cdef Cards wild
    for seat in range(p.seats):
        wild = wild_for(p, up_cards_of(p, seat)) | WH_JOKERS
        for place in range(p.players[seat].count if among(p.live, seat) else 0):
            card = p.players[seat].cards[place].card
            if p.players[seat].cards[place].face != UP or card == UNKNOWN:
                continue
            rank = WH_ACE if is_in(wild, card) else rank_of(card)
            if for_low and rank == WH_ACE and (ranking.ace_plays_low or is_in(wild, card)):
                rank = -1
            height = (4 * rank + max(suit_of(card), 0)) * (-1 if for_low else 1)
            if height < least:
                worst, least = seat, height
    return worst


cdef void line_up(Position *p, int first, int without) noexcept nogil:
    cdef int seat
    p.betting.first, p.betting.queue = first, 0
    for seat in range(p.seats):
        if seat != without and can_bet(&p.players[seat]):
            p.betting.queue |= bit(seat)


cdef bint anyone_to_act(const Position *p) noexcept nogil:
    cdef Seats queue = p.betting.queue
    cdef int seat
    if count_of(queue) != 1:
        return queue != 0
    cdef int alone = first_of(queue)
    for seat in range(p.seats):
        if seat != alone:
            if can_bet(&p.players[seat]) or p.players[seat].round_bet > p.players[alone].round_bet:
                return True
    return False


cdef void ask_to_bet(Position *p, int seat) noexcept nogil:
    cdef Betting *b = &p.betting
    cdef Player *player = &p.players[seat]
    cdef int64_t owed = b.bring_in or b.level - player.round_bet, reach = opponents_reach(p, seat), least, most
    ask(p, ASK_BET, seat)
    p.ask.choices = bit(BRING_IN) if b.bring_in else bit(CALL if owed else CHECK) | bit(FOLD)
    p.ask.price = affordable(player, owed)
    least, most = range_of_raises(p, seat, owed, reach)
    if least <= LARGEST_BET and most > max(b.level, b.bring_in) and may_raise(p, seat, reach):
        p.ask.choices |= bit(RAISE if b.opened else BET)
        if most == INT64_MAX:
            most = UNLIMITED
        elif most > LARGEST_BET:
            most = least if p.code.stakes.limit == FIXED else LARGEST_BET
        p.ask.least, p.ask.most = least, most


cdef bint may_raise(Position *p, int seat, int64_t reach) noexcept nogil:
    cdef Betting *b = &p.betting
    cdef const Player *player = &p.players[seat]
    if raised_from(p) > 0 and b.most_raises != UNLIMITED and b.raises >= b.most_raises:
        return False
    if player.stack == p.ask.price or may_only_call(p, seat) or lacks_openers(p, seat):
        return False
    # A short all-in does not reopen the betting for one who has acted since the last full bet.
    if player.acted_at >= 0 and b.opened and not is_full(p, b.level - player.acted_at):
        return False
    return reach > b.level


cdef bint lacks_openers(const Position *p, int seat) noexcept nogil:
    """Only the cards that the player sees count. One that was never told may be good enough."""
    cdef const Player *player = &p.players[seat]
    cdef int64_t least = p.code.ops[p.pc].amount
    cdef Hand hand = Hand(0, 0, seat)
    cdef int place
    if not least or p.betting.level or p.betting.bring_in:
        return False
    for place in range(player.count):
        if among(who_sees(player.cards[place].face, seat), seat):
            if player.cards[place].card >= WH_DECK:
                return False
            hand.own |= bit(player.cards[place].card)
            hand.down |= bit(player.cards[place].card) if player.cards[place].face == DOWN else 0
    return wh_strength(tables, WH_HIGH, hand.own | cards_showing(p, seat), wild_for(p, hand)) < least


cdef inline bint is_full(const Position *p, int64_t rise) noexcept nogil:
    """Under a fixed limit half a bet counts as a bet."""
    return rise * (2 if p.code.stakes.limit == FIXED else 1) >= p.betting.least_rise


cdef int64_t raised_from(Position *p) noexcept nogil:
    """What a raise is added to. Under a fixed limit, an all-in for less than half a bet is completed."""
    cdef Betting *b = &p.betting
    if not b.opened:
        return 0
    if p.code.stakes.limit == FIXED and b.full_level < b.level and not follows(p, RAISE_ON_TOP_OF_A_SHORT_BET):
        return b.full_level
    return b.level


cdef int64_t pot_for_sizing(Position *p, int bettor) noexcept nogil:
    """The pot that limits a raise, in which a short blind counts as a whole one."""
    cdef int64_t pot = pot_of(p), biggest = 0
    cdef const Player *player
    cdef int seat
    for seat in range(p.seats if p.betting.has_blinds else 0):
        biggest = max(biggest, p.players[seat].blind)
    for seat in range(p.seats):
        player = &p.players[seat]
        if seat == bettor or not player.blind or player.round_bet >= biggest:
            continue
        if player.blind < biggest and follows(p, POT_ROUNDS_THE_SMALL_BLIND_UP):
            pot += biggest - player.round_bet
        elif player.round_bet < player.blind and not follows(p, POT_COUNTS_BLINDS_AS_POSTED):
            pot += player.blind - player.round_bet
    return pot


cdef int64_t opponents_reach(const Position *p, int bettor) noexcept nogil:
    """The most that any other player could put in this round."""
    cdef int64_t reach = 0
    cdef int seat
    for seat in range(p.seats):
        if seat != bettor and can_bet(&p.players[seat]):
            if p.players[seat].stack == UNLIMITED:
                return INT64_MAX
            reach = max(reach, p.players[seat].round_bet + p.players[seat].stack)
    return reach


cdef (int64_t, int64_t) range_of_raises(Position *p, int seat, int64_t owed, int64_t reach) noexcept nogil:
    cdef Betting *b = &p.betting
    cdef const Stakes *stakes = &p.code.stakes
    cdef const Player *player = &p.players[seat]
    cdef int64_t base = raised_from(p), least = base + b.least_rise, most = INT64_MAX
    if stakes.limit == FIXED:
        most = base + b.most_rise
    elif stakes.limit == SPREAD:
        most = base + stakes.big - b.raised_by
        most = most if most >= least else base
    elif stakes.limit == POT_LIMIT:
        most = max(least, b.level + pot_for_sizing(p, seat) + (0 if b.bring_in else owed))
    if player.stack != UNLIMITED:
        least, most = min(least, player.round_bet + player.stack), min(most, player.round_bet + player.stack)
    if stakes.limit == FIXED and least != most:
        return least, most
    # There is no need to bet more than anyone can call.
    return min(least, max(reach, b.bring_in)), most


cdef void take_bet(Position *p, const Op *op, const Ask *asked, const Answer *answer) noexcept nogil:
    cdef Betting *b = &p.betting
    cdef int seat = asked.seat if answer.seat == NOBODY else answer.seat, choice = answer.choice
    cdef Player *player = &p.players[seat]
    cdef int64_t before = b.level, base, bring_in = b.bring_in, total
    if choice == SKIP:
        p.pot_complete = False
        note(p, "missing-betting")
        end_betting(p)
        return
    if not b.has_begun and seat != asked.seat:
        line_up(p, seat, NOBODY)
    base = raised_from(p)
    b.queue &= ~bit(seat)
    b.has_begun, b.bring_in = True, 0
    if choice == FOLD:
        drop(p, seat, FOLDED, "fold")
        if p.outcome != PLAYING:
            return_uncalled(p)
    elif choice == CHECK or (choice == CALL and player.round_bet >= b.level):
        note(p, "check", seat)
    elif choice == CALL:
        total = answer.amount if answer.all_in and answer.amount >= 0 else b.level
        put_in(p, seat, "call", min(total, b.level), answer.all_in)
    else:
        put_in(p, seat, BET_WORDS[choice], answer.amount if answer.amount > 0 else bring_in, answer.all_in)
    if choice == BRING_IN and player.stack == 0 and b.level < bring_in:
        if not follows(p, SHORT_BRING_IN_SETS_THE_CALL):
            b.level = bring_in
    if b.level > before:
        if choice != BRING_IN or b.level >= b.least_rise:
            count_raise(p, base)
        line_up(p, seat, seat)
    # One who only met a bring-in may still raise whoever completes it.
    player.acted_at = b.level if b.opened else 0


cdef void count_raise(Position *p, int64_t base) noexcept nogil:
    cdef Betting *b = &p.betting
    cdef int64_t rise = b.level - base
    if base:
        b.raises += is_full(p, rise)
        b.raised_by += rise
    if is_full(p, rise):
        b.full_level = b.level
    b.opened = True
    if p.code.stakes.limit == FIXED:
        # Once the big bet is taken on an open pair, every raise is big.
        b.least_rise = b.most_rise if rise >= b.most_rise else b.least_rise
    elif p.code.stakes.limit != SPREAD:
        b.least_rise = max(b.least_rise, rise)


cdef void put_in(Position *p, int seat, const char *kind, int64_t total, bint all_in) noexcept nogil:
    cdef Player *player = &p.players[seat]
    cdef Event e = event(kind, seat)
    e.amount = spend(player, max(0, total - player.round_bet))
    if all_in and player.stack == UNLIMITED:
        player.stack = 0
    player.round_bet += e.amount
    player.bets += e.amount
    p.betting.level = max(p.betting.level, player.round_bet)
    if p.log:
        e.total = player.round_bet
        if player.stack == 0:
            e.text = "all in"
        write(p, e)


cdef void return_uncalled(Position *p) noexcept nogil:
    cdef int top = 0, seat
    cdef int64_t matched = 0, excess
    for seat in range(1, p.seats):
        matched = max(matched, min(p.players[seat].round_bet, p.players[top].round_bet))
        top = seat if p.players[seat].round_bet > p.players[top].round_bet else top
    excess = p.players[top].round_bet - matched
    if excess:
        p.players[top].round_bet -= excess
        p.players[top].bets -= excess
        p.players[top].stack += excess if p.players[top].stack != UNLIMITED else 0
        note_money(p, "uncalled", top, excess)
