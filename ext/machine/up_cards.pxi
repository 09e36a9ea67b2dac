# Cards from the deck, and what a player's new up card sets off.

cdef void ask_for_card(Position *p, int seat, int face, bint extra=False) noexcept nogil:
    """When the deck is out the discards are shuffled: a drawing player's own only if there are no others."""
    cdef Held[MOST_IN_PLAY] hidden
    cdef int place
    ask(p, ASK_CARD, seat)
    p.ask.face, p.ask.extra = face, extra
    if p.undealt <= 0:
        p.ask.reshuffled = p.muck_count - p.held_back or p.muck_count
        for place in range(p.ask.reshuffled if p.log else 0):
            hidden[place] = new_card(p.muck[place].card, UNSEEN)
        note_cards(p, "reshuffle", NOBODY, hidden, p.ask.reshuffled)


cdef inline void take_from_deck(Position *p, const Ask *asked) noexcept nogil:
    if asked.reshuffled:
        p.undealt, p.muck_count = asked.reshuffled, p.muck_count - asked.reshuffled
        p.held_back = min(p.held_back, p.muck_count)
        memmove(p.muck, &p.muck[asked.reshuffled], p.muck_count * sizeof(Held))
    p.undealt -= 1


cdef inline void give_card(
    Position *p, const Ask *asked, int card, const char *kind, int reserved
) noexcept nogil:
    cdef Player *player = &p.players[asked.seat]
    cdef Held held = new_card(card, asked.face)
    if card == NO_CARD:  # A row may leave a card out.
        note_changes(p)
        return
    add_card(player, held)
    note_cards(p, kind, asked.seat, &held, 1, FACE_TEXTS[asked.face])
    if asked.face == UP:
        expose(p, asked.seat, player.count - 1, reserved)


cdef inline void count_as_dealt(Player *player, int face) noexcept nogil:
    player.ups += face == UP
    player.downs += face != UP


cdef void expose(Position *p, int seat, int place, int reserved) noexcept nogil:
    cdef Held *held = &p.players[seat].cards[place]
    cdef Sequel *sequel = &p.sequel
    cdef const Trigger *trigger
    cdef int number
    p.fallen_count = min(p.fallen_count + 1, <int>MOST_IN_PLAY)
    held.fell = p.fallen_count - 1
    p.fallen[held.fell] = held.card
    if is_in(p.code.setting_off, held.card) and among(p.live, seat):
        sequel.seat, sequel.card, sequel.next_trigger, sequel.reserved = seat, held.card, 0, reserved
        for number in range(p.code.trigger_count):
            trigger = &p.code.triggers[number]
            if (trigger.effect == EXTRA_UP or trigger.effect == EXTRA_DOWN) and is_in(trigger.cards, held.card):
                if cards_to_spare(p) > reserved + sequel.owed[UP] + sequel.owed[DOWN]:
                    sequel.owed[UP if trigger.effect == EXTRA_UP else DOWN] += 1
    note_changes(p)


cdef inline void note_changes(Position *p) noexcept nogil:
    """Notes a change of wilds, and calls the hand off if the cards now showing demand it."""
    cdef Cards wild
    if p.log and p.code.wild_rule_count:
        wild = wild_for_all(p)
        if wild != p.announced_wild:
            p.announced_wild = wild
            note_about(p, "wild", NOBODY, wild)
    if p.code.calls_off:
        p.cause = trigger_that_calls_off(p)
        if p.cause >= 0:
            p.outcome = CALLED_OFF


cdef int trigger_that_calls_off(const Position *p) noexcept nogil:
    cdef const Trigger *trigger
    cdef int fallen, unknown, number, place
    for number in range(p.code.trigger_count):
        trigger = &p.code.triggers[number]
        fallen = unknown = 0
        for place in range(p.fallen_count):
            fallen += is_in(trigger.cards, p.fallen[place])
            unknown += p.fallen[place] == UNKNOWN
        if trigger.effect == CALL_OFF and fallen >= trigger.amount:
            return number
        if trigger.effect == CALL_OFF_IF_NONE and not (fallen or unknown or more_up_cards_to_come(p)):
            return number
    return -1


cdef void play_sequel(Position *p) noexcept nogil:
    """A card is paid for before it brings another."""
    cdef Sequel *sequel = &p.sequel
    cdef const Trigger *trigger
    cdef int64_t price
    while sequel.next_trigger < p.code.trigger_count and among(p.live, sequel.seat):
        trigger = &p.code.triggers[sequel.next_trigger]
        sequel.next_trigger += 1
        if (trigger.effect == FEE or trigger.effect == MATCH_POT) and is_in(trigger.cards, sequel.card):
            price = pot_of(p) if trigger.amount == UNLIMITED else trigger.amount
            if trigger.effect == MATCH_POT:
                price = min(price, pot_of(p), LARGEST_BET)
            price = affordable(&p.players[sequel.seat], price)
            if price:
                ask(p, ASK_FEE, sequel.seat)
                p.ask.price = price
                return
    if sequel.owed[UP]:
        ask_for_card(p, sequel.seat, UP, True)
    elif sequel.owed[DOWN]:
        # Where nobody sees their down cards, one more down card joins the pile.
        ask_for_card(p, sequel.seat, UNSEEN if p.code.turns_cards else DOWN, True)
    else:
        sequel.seat = NOBODY


cdef void pay(Position *p, int seat, int64_t price) noexcept nogil:
    cdef int64_t paid = spend(&p.players[seat], price)
    p.players[seat].dead_money += paid
    note_money(p, "pay", seat, paid)


cdef void take_sequel(Position *p, const Ask *asked, const Answer *answer) noexcept nogil:
    if asked.kind == ASK_CARD:
        p.sequel.owed[UP if p.sequel.owed[UP] else DOWN] -= 1
        give_card(p, asked, answer.card, "extra-card", p.sequel.reserved)
    elif answer.choice == YES:
        pay(p, asked.seat, asked.price if answer.amount < 0 else answer.amount)
    else:
        p.sequel.owed[UP] = p.sequel.owed[DOWN] = 0
        drop(p, asked.seat, FOLDED, "fold")
        if p.outcome == PLAYING:
            note_changes(p)
