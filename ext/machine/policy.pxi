# How a player chooses when nobody says: by the game's shares, from the cards that the player can see.
# docs/odds.md puts it in words. Nobody bets or folds.

cdef enum:
    SAFE_GAP = 7  # In half points: with the target nearer than this, another card is likely to hurt.
    JUST_OVER = 2
    ENOUGH_HITS = 7  # Where no total is aimed at, a player hits up to this many cards.
    GOOD_LOW_RANKS = 8  # Of thirteen.
    GOOD_SUIT_CARDS = 4
    UNSEEN_WORTH = 500
    WILD_WORTH = 1000
    IMAGINED_HANDS = 20

cdef Cards CLUBS = 0x1111111111111


cdef void choose(const Position *p, Answer *answer) noexcept nogil:
    """Answers anything but a request for a card."""
    cdef int kind = p.ask.kind
    clear_answer(answer)
    if kind == ASK_TRICK:
        choose_for_trick(p, answer)
    elif kind == ASK_HIT:
        answer.choice = not wants_a_hit(p, seen_hand(p, p.ask.seat))
    elif kind == ASK_DRAW:
        if not among(p.standing, p.ask.seat):
            choose_to_draw(p, answer)
    elif kind == ASK_DISCARD or kind == ASK_GIVE or kind == ASK_REVEAL:
        choose_to_give_up(p, answer)
    elif kind == ASK_FACE:
        answer.choice = DOWN
    elif kind == ASK_TRUMP:
        answer.choice = strongest_suit(seen_hand(p, p.ask.seat).own)
    elif kind == ASK_BET:
        answer.choice = first_of(p.ask.choices) if p.calls else SKIP
    elif kind == ASK_DECLARE:
        answer.choice = p.players[p.ask.seat].declared if p.declares else SKIP
        if p.declares and answer.choice == SKIP:
            answer.choice = declaration(p, p.ask.seat)


cdef inline const Held *asked_hand(const Position *p) noexcept nogil:
    return <const Held *>p.players[p.ask.seat].cards


cdef inline Cards seen_card(Held held) noexcept nogil:
    return 0 if held.face == UNSEEN or held.face == OUTWARD else by_rank(held.card)


cdef inline Hand without(Hand hand, Cards cards) noexcept nogil:
    return Hand(hand.own & ~cards, hand.down & ~cards, hand.seat)


cdef inline Hand seen_hand(const Position *p, int seat) noexcept nogil:
    cdef const Player *player = &p.players[seat]
    cdef Cards unseen = 0
    cdef int place
    for place in range(player.count if p.code.hides_own_cards else 0):
        unseen |= by_rank(player.cards[place].card) ^ seen_card(player.cards[place])
    return without(hand_of(p, seat), unseen)


cdef inline bint is_for_low(const Share *share) noexcept nogil:
    return share.scorer == BY_RANKING and tables.rankings[share.ranking].method >= WH_AS_LOW


cdef inline Cards board_for(const Position *p, const Share *share) noexcept nogil:
    return board_of(p) if share.board else 0


cdef int64_t standing_for(const Position *p, const Share *share, Hand hand) noexcept nogil:
    """A score that also orders the hands that do not qualify."""
    cdef Cards wild = wild_for(p, hand)
    cdef Best best = best_for(p, share, hand, wild)
    if best.score != NO_SCORE or share.scorer == BY_CARD:
        return best.score
    if share.scorer == BY_COUNT:
        return -least_total(best.cards)
    return wh_strength(tables, share.ranking, best.cards, wild) << STRENGTH_AT


cdef inline int depth_of(const Position *p, const Share *share, int card) noexcept nogil:
    """How many of the deck's ranks are better for a low."""
    cdef int depth = rank_of(card) - rank_of(first_of(p.code.deck))
    return depth if not tables.rankings[share.ranking].ace_plays_low else 0 if rank_of(card) == WH_ACE else depth + 1


cdef inline int worth_of(const Position *p, const Share *aim, Cards card, Cards wild) noexcept nogil:
    """What one card is worth by itself. A game of tricks has no `aim`."""
    if not card or card & (wild | WH_JOKERS):
        return WILD_WORTH if card else UNSEEN_WORTH
    cdef int number = first_of(card)
    if not aim:
        return number + 64 * (suit_of(number) == p.trump)
    return 64 - 4 * depth_of(p, aim, number) + suit_of(number) if is_for_low(aim) else number


cdef int least_worth(const Position *p, const Share *aim, uint64_t places, Cards wild) noexcept nogil:
    """The place of the worst of some cards of the player who is asked."""
    cdef const Held *cards = asked_hand(p)
    cdef int worst = 0, least = WILD_WORTH + 1, worth
    while places:
        worth = worth_of(p, aim, seen_card(cards[first_of(places)]), wild)
        if worth < least:
            worst, least = first_of(places), worth
        places &= places - 1
    return worst


cdef inline void pick(Answer *answer, int place) noexcept nogil:
    answer.places[answer.count] = place
    answer.count += 1


# Which share to play for

cdef int promise(const Position *p, const Share *share, Hand hand) noexcept nogil:
    """From 0 to 100. Three good low cards of five are about as much as a small pair, and four as two pair."""
    cdef int size = tables.rankings[share.ranking].hand_size, good
    cdef int64_t strength
    if share.scorer == BY_CARD:
        return 0
    if share.scorer == BY_COUNT:
        good = nearest_total(share, hand.own | board_for(p, share)) - share.target
        return max(1, 70 - 5 * max(good, -good))
    if is_for_low(share):
        good = min(size, count_of(hand.own & ~useless_for_low(p, share, hand)))
        return 1 + 99 * good * good // (size * size)
    strength = standing_for(p, share, hand) >> STRENGTH_AT
    return min(100, 15 + 20 * shape_of(strength) + (strength >> 16 & 15))


cdef inline int shape_of(int64_t strength) noexcept nogil:
    return strength >> WH_SHAPE_AT


cdef const Share *aim_of(const Position *p, Hand hand) noexcept nogil:
    cdef const Share *aim = <const Share *>p.code.shares if p.code.share_count else NULL
    cdef int most = -1, hope, number
    for number in range(p.code.share_count if p.code.share_count > 1 else 0):
        hope = promise(p, &p.code.shares[number], hand)
        if hope > most:
            aim = &p.code.shares[number]
            most = hope
    return aim


# Declarations

cdef int declaration(const Position *p, int seat) noexcept nogil:
    """The share for which the player's hand beats most of some that the others could hold; all, if it beats all.

    What they imagine depends only on what they see, so that the policy is a function of that.
    """
    cdef Hand hand = seen_hand(p, seat), rival
    cdef Hand[MOST_SEATS] shown
    cdef int[MOST_SEATS] hidden
    cdef int64_t[MOST_SHARES] own
    cdef int[MOST_SHARES] points
    cdef int shares = p.code.share_count, rivals = 0, best = 0, other, share, number, _
    cdef Cards seen = hand.own | board_of(p), wild = wild_for(p, hand), card
    cdef bint sweeps = shares > 1
    cdef int64_t score
    cdef Chance chance
    for other in range(p.seats):
        shown[rivals] = hand_shown(p, other, seat, &hidden[rivals])
        seen |= shown[rivals].own
        rivals += other != seat and among(p.live, other)
    for share in range(shares):
        own[share], points[share] = best_for(p, &p.code.shares[share], hand, wild).score, 0
    chance.is_random, chance.counter, chance.stock.size = True, seen * STRIDE ^ hand.own, 0
    for number in range(IMAGINED_HANDS if rivals else 0):
        rival = shown[number % rivals]
        if chance.stock.size < hidden[number % rivals]:
            fill_stock(&chance.stock, p.code.deck & ~seen)
        for _ in range(hidden[number % rivals]):
            card = as_set(next_card(&chance))
            rival.own, rival.down = rival.own | card, rival.down | card
        wild = wild_for(p, rival)
        for share in range(shares):
            score = best_for(p, &p.code.shares[share], rival, wild).score
            points[share] += (own[share] > score) + (own[share] >= score and own[share] != NO_SCORE)
    for share in range(shares):
        best = share if points[share] > points[best] else best
        sweeps &= points[share] == 2 * IMAGINED_HANDS
    return shares if sweeps else best


cdef inline Hand hand_shown(const Position *p, int seat, int viewer, int *hidden) noexcept nogil:
    cdef const Player *player = &p.players[seat]
    cdef Cards unseen = 0
    cdef int place
    hidden[0] = 0
    for place in range(player.count):
        if not among(who_sees(player.cards[place].face, seat), viewer):
            unseen |= by_rank(player.cards[place].card)
            hidden[0] += 1
    return without(hand_of(p, seat), unseen)


# Discards, passes and reveals

cdef void choose_to_give_up(const Position *p, Answer *answer) noexcept nogil:
    """One card at a time: the one that is missed least for the aim, and then for each other share."""
    cdef const Held *cards = asked_hand(p)
    cdef Hand hand = seen_hand(p, p.ask.seat)
    cdef const Share *aim = aim_of(p, hand)
    cdef uint64_t left = p.ask.places, spare
    cdef int place, number
    while answer.count < p.ask.least:
        spare = missed_least(p, aim, hand, left) if aim else left
        for number in range(p.code.share_count):
            if spare & spare - 1 and &p.code.shares[number] != aim:
                spare = missed_least(p, &p.code.shares[number], hand, spare)
        place = least_worth(p, aim, spare, wild_for(p, hand))
        pick(answer, place)
        hand = given_up(p, hand, cards[place])
        left &= ~bit(place)


cdef inline Hand given_up(const Position *p, Hand hand, Held held) noexcept nogil:
    cdef Hand rest = without(hand, seen_card(held))
    return Hand(hand.own, rest.down, hand.seat) if p.ask.kind == ASK_REVEAL else rest


cdef uint64_t missed_least(const Position *p, const Share *share, Hand hand, uint64_t places) noexcept nogil:
    cdef const Held *cards = asked_hand(p)
    cdef int64_t most = 0, score
    cdef uint64_t best = 0
    while places:
        score = standing_for(p, share, given_up(p, hand, cards[first_of(places)]))
        if score >= most or not best:
            best, most = bit(first_of(places)) | (best if score == most else 0), score
        places &= places - 1
    return best


# Draws

cdef void choose_to_draw(const Position *p, Answer *answer) noexcept nogil:
    cdef const Player *player = &p.players[p.ask.seat]
    cdef Hand hand = seen_hand(p, p.ask.seat)
    cdef const Share *aim = aim_of(p, hand)
    cdef Cards useless = useless_for(p, aim, hand) & ~suit_cards_to_keep(p, hand) & ~other_made_hands(p, aim, hand)
    cdef Cards aces = hand.own & ~board_of(p) & rank_cards(4 * WH_ACE)
    cdef int most = p.ask.most + (p.ask.extra and aces & ~useless != 0), place
    cdef uint64_t places = 0
    for place in range(player.count):
        places |= <uint64_t>(seen_card(player.cards[place]) & useless != 0) << place
    while places and answer.count < most:
        place = least_worth(p, aim, places, 0)
        pick(answer, place)
        places &= ~bit(place)


cdef Cards useless_for(const Position *p, const Share *aim, Hand hand) noexcept nogil:
    if not aim:
        return hand.own & ~rank_cards(4 * WH_ACE) & ~(CLUBS << p.trump if p.trump >= 0 else 0)
    if aim.scorer == BY_CARD:
        return hand.own
    if aim.scorer == BY_COUNT:
        return not_missed(p, aim, hand, 0)
    return useless_for_low(p, aim, hand) if is_for_low(aim) else useless_for_high(p, aim, hand)


cdef Cards suit_cards_to_keep(const Position *p, Hand hand) noexcept nogil:
    cdef const Selector *selector
    cdef Cards kept = 0, better
    cdef int card, number
    for number in range(p.code.share_count):
        selector = &p.code.shares[number].selector
        card = select(p, selector, hand) if p.code.shares[number].scorer == BY_CARD else NO_CARD
        if card != NO_CARD:
            better = bit(card) - 1 if selector.pick == LOWEST else ~(2 * bit(card) - 1)
            kept |= bit(card) if count_of(better & selector.cards & p.code.deck) < GOOD_SUIT_CARDS else 0
    return kept


cdef Cards other_made_hands(const Position *p, const Share *aim, Hand hand) noexcept nogil:
    """The cards of three of a kind or better that plays with the board for another share."""
    cdef const Share *share
    cdef Cards kept = 0
    cdef Best best
    cdef int number
    for number in range(p.code.share_count if p.board_count else 0):
        share = &p.code.shares[number]
        if share != aim and share.scorer == BY_RANKING and not is_for_low(share) and share.board:
            best = best_for(p, share, hand, wild_for(p, hand))
            if shape_of(best.score >> STRENGTH_AT) >= tables.rankings[share.ranking].places[WH_IS_TRIPS]:
                kept |= best.cards
    return kept


cdef Cards useless_for_high(const Position *p, const Share *share, Hand hand) noexcept nogil:
    """All but wilds, pairs, aces, hands that use every card, and four-flushes."""
    cdef const wh_ranking *ranking = &tables.rankings[share.ranking]
    cdef Cards wild = wild_for(p, hand) | WH_JOKERS, cards = hand.own | board_for(p, share)
    cdef Cards once = 0, twice = 0, suited, four_flush = 0
    cdef int shape = shape_of(standing_for(p, share, hand) >> STRENGTH_AT), suit
    if shape >= min(ranking.places[WH_IS_STRAIGHT], ranking.places[WH_IS_FLUSH]):
        if shape != ranking.places[WH_IS_QUADS]:
            return 0
    for suit in range(4):
        suited = cards >> suit & CLUBS
        once, twice = once | suited, twice | once & suited
        four_flush = suited << suit if count_of(suited) == 4 else four_flush
    if four_flush and not twice and not cards & wild:
        return hand.own & ~four_flush
    return hand.own & ~wild & ~(15 * twice) & ~rank_cards(4 * WH_ACE)


cdef Cards useless_for_low(const Position *p, const Share *share, Hand hand) noexcept nogil:
    """Cards that add nothing, pair, or are too high. A made low stands with a slightly higher top card."""
    cdef const wh_ranking *ranking = &tables.rankings[share.ranking]
    cdef bint by_suits = ranking.method == WH_AS_BADUGI
    cdef Hand kept = without(hand, not_missed(p, share, hand, not by_suits))
    cdef Cards naturals = kept.own & ~wild_for(p, hand) & ~WH_JOKERS
    cdef int64_t strength = standing_for(p, share, kept) >> STRENGTH_AT
    cdef bint is_full = count_of(kept.own | board_for(p, share)) >= ranking.hand_size
    cdef bint is_made = is_full and shape_of(strength) == (3 if by_suits else WH_UNPAIRED_LOW)
    cdef int limit = max(<int>ranking.hand_size, count_of(p.code.deck & CLUBS) * GOOD_LOW_RANKS // 13), card
    cdef Cards too_high = 0, worst = 0
    if is_made and strength >= share.least:
        limit += 3 if by_suits else 1
    while naturals:
        card = first_of(naturals)
        too_high |= bit(card) if depth_of(p, share, card) >= limit else 0
        worst = bit(card) if depth_of(p, share, card) else worst
        naturals &= naturals - 1
    return hand.own & ~kept.own | (too_high or (worst if is_full and not is_made else 0))


cdef Cards not_missed(const Position *p, const Share *share, Hand hand, bint pairs_hurt) noexcept nogil:
    """The cards, from the highest down, without which the hand is no worse."""
    cdef Cards left = hand.own & ~wild_for(p, hand) & ~WH_JOKERS, spare = 0, card
    cdef int64_t score = standing_for(p, share, hand), rest
    while left:
        card = bit(last_of(left))
        left ^= card
        rest = standing_for(p, share, without(hand, card))
        if rest >= score or (pairs_hurt and (hand.own | board_for(p, share)) & ~card & rank_cards(first_of(card))):
            hand, score, spare = without(hand, card), rest, spare | card
    return spare


# Hits, trump and tricks

cdef bint wants_a_hit(const Position *p, Hand hand) noexcept nogil:
    """Aims at the lowest target that is not already passed, or else at the highest."""
    cdef const Share *aim = NULL
    cdef const Share *highest = NULL
    cdef const Share *share
    cdef int number
    for number in range(p.code.share_count):
        share = &p.code.shares[number]
        if share.scorer != BY_COUNT:
            continue
        if not highest or share.target > highest.target:
            highest = share
        if not aim or share.target < aim.target:
            aim = share if least_total(hand.own | board_for(p, share)) <= share.target + JUST_OVER else aim
    if not highest:
        return p.players[p.ask.seat].count < ENOUGH_HITS
    return aim and aim.target - nearest_total(aim, hand.own | board_for(p, aim)) >= SAFE_GAP + (aim != highest)


cdef int strongest_suit(Cards cards) noexcept nogil:
    cdef int[4] sums = [0, 0, 0, 0]
    cdef int best = 0, suit
    cards &= ~WH_JOKERS
    while cards:
        sums[first_of(cards) & 3] += first_of(cards)
        cards &= cards - 1
    for suit in range(1, 4):
        best = suit if sums[suit] > sums[best] else best
    return best


cdef void choose_for_trick(const Position *p, Answer *answer) noexcept nogil:
    """Leads the best card, and follows with the cheapest that wins, or else the cheapest of all."""
    cdef const Held *cards = asked_hand(p)
    cdef int to_beat = trick_worth(p, p.trick[best_in_trick(p)], p.trick[0]) if p.trick_count else 0
    cdef int best = 0, most = -2 * WILD_WORTH, liking, place
    cdef uint64_t places = p.ask.places
    while places:
        place = first_of(places)
        liking = worth_of(p, NULL, seen_card(cards[place]), 0)
        if p.trick_count:
            liking = -liking
            if cards[place].face != UNSEEN and trick_worth(p, cards[place].card, p.trick[0]) > to_beat:
                liking += WILD_WORTH
        if liking > most:
            best, most = place, liking
        places &= places - 1
    pick(answer, best)
