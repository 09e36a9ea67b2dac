# What is asked, as a `Request`, and a `Move`, as the answer.

cdef object Request = moves.Request, Move = moves.Move
cdef tuple ASKS = tuple(moves.Ask)
cdef tuple BETS = tuple([BET_WORDS[choice].decode() for choice in range(RAISE + 1)])
cdef tuple BET_KINDS = tuple([
    tuple([word for at, word in enumerate(BETS) if choices >> at & 1]) for choices in range(1 << len(BETS))
])
cdef tuple WORDS = tuple([BETS if ask is moves.Ask.BET else moves.KINDS.get(ask) for ask in ASKS])


cdef inline tuple words_for(Program program, int kind):
    return WORDS[kind] or program.rules.declarations


cdef object request_for(Program program, const Position *p):
    cdef const Ask *asked = &p.ask
    cdef tuple cards = (), kinds, fields
    cdef bint only_ends
    if asked.reshuffled:
        cards = tuple([p.muck[place].card for place in range(asked.reshuffled)])
    elif asked.places:
        cards = cards_at(&p.players[asked.seat], asked.places)
    kinds = BET_KINDS[asked.choices] if asked.kind == ASK_BET else words_for(program, asked.kind)
    only_ends = asked.choices >= bit(BET) and p.code.stakes.limit == FIXED
    fields = (
        ASKS[asked.kind], optional(asked.seat), kinds, asked.price, asked.least, optional(asked.most), only_ends,
        FACE_WORDS[asked.face], cards, asked.extra,
    )
    return new_tuple(Request, fields)


cdef inline tuple cards_at(const Player *player, uint64_t places):
    return tuple([player.cards[place].card for place in range(player.count) if among(places, place)])


cdef inline int checked_card(int card) except -1:
    if not (0 <= card < WH_DECK or RANK_ONLY <= card <= UNKNOWN):
        raise ValueError(f"{card} is not a card")
    return card


cdef int checked_face(face) except -1:
    return FACE_WORDS[:CHOSEN].index(face)


cdef inline int checked_seat(const Position *p, int seat) except -1:
    if not 0 <= seat < p.seats:
        raise ValueError(f"there is no seat {seat}")
    return seat


cdef inline bint could_be(int told, int card) noexcept nogil:
    if told == card or told == UNKNOWN or (among(WH_JOKERS, min(told, 63)) and among(WH_JOKERS, min(card, 63))):
        return True
    return told >= RANK_ONLY and rank_of(told) == rank_of(card)


cdef int place_of(const Player *player, uint64_t places, int card) noexcept nogil:
    """Where among some of a player's cards this one is, or could be if a text is vague; or -1."""
    cdef int best = -1, least = 3, own, misfit, place
    for place in range(player.count):
        own = player.cards[place].card
        if among(places, place) and (could_be(own, card) or could_be(card, own)):
            misfit = 0 if own == card else 1 + (own == UNKNOWN)
            if misfit < least:
                best, least = place, misfit
    return best


cdef inline uint64_t places_open(const Position *p) noexcept nogil:
    """The cards that an answer may name. Failing to follow suit is a mistake that a replay goes on from."""
    cdef const Player *player = &p.players[p.ask.seat]
    return all_places(player) & ~places_lying(player, UP) if p.ask.kind == ASK_TRICK else p.ask.places


cdef int read_move(Program program, Position *p, move, Answer *answer) except -1:
    """A card that the move names, and the player does not hold, stands for the first one that they do."""
    cdef uint64_t places
    cdef int place, card
    cdef Held *held
    kind, seat, amount, cards, all_in, line = move
    clear_answer(answer)
    if kind == "skip" and (p.ask.kind == ASK_BET or p.ask.kind == ASK_DECLARE):
        answer.choice = SKIP
    else:
        answer.choice = words_for(program, p.ask.kind).index(kind)
    answer.seat = NOBODY if seat is None else checked_seat(p, seat)
    answer.amount = -1 if amount is None else min(amount, 1000 * LARGEST_BET)
    answer.all_in, answer.line = all_in, -1 if line is None else line
    if not p.ask.places:
        if cards or p.ask.kind == ASK_CARD:
            answer.card = checked_card(cards[0] if cards else UNKNOWN)
        return 0
    places = places_open(p)
    for card in cards or (UNKNOWN,) if p.ask.kind == ASK_TRICK else cards:
        if not places:
            break
        place = place_of(&p.players[p.ask.seat], places, checked_card(card))
        place = first_of(places) if place < 0 else place
        held = &p.players[p.ask.seat].cards[place]
        if p.ask.kind == ASK_TRICK or (held.card >= RANK_ONLY and card != UNKNOWN):
            tell(p, held, card)
        places &= ~bit(place)
        answer.places[answer.count] = place
        answer.count += 1
