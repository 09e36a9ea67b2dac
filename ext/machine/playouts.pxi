# Many playouts of one position, and the count of how they end. _machine.pyi says what each member is.

cdef enum:
    # A result is a pot, a seat and, for each share, among how many the seat split it; or its tricks, and all of them.
    FIELD = 5
    NOBODY_QUALIFIED = 31
    RESULT_SLOTS = 1024
    MOST_CATEGORIES = 20
    POT_AT = 56

cdef struct Result:
    uint64_t key, weight


cdef inline uint64_t common_multiple(uint64_t a, uint64_t b) noexcept nogil:
    """0 if it is too large."""
    cdef uint64_t divisor = a, rest = b
    while rest:
        divisor, rest = rest, divisor % rest
    return a // divisor * b if a // divisor <= INT64_MAX // b else 0


@cython.final
cdef class Playouts:
    cdef Program program
    cdef Scene start, scene
    cdef Stock stock
    cdef Chance chance
    cdef Blank blanks[MOST_BLANKS]
    cdef int blank_count, slots_used
    cdef bint board_is_a_set
    cdef Seats players
    cdef Result slots[RESULT_SLOTS]
    cdef uint64_t categories[MOST_SEATS][MOST_SHARES][MOST_CATEGORIES]
    cdef dict weights
    cdef Cards unknown
    cdef Ranges ranges
    cdef list in_use  # What the ranges point into.
    cdef int side_pot_count
    cdef Seats side_pots[MOST_SEATS]
    cdef bint takes_other_than_one
    cdef Cards outs_by_seat[MOST_SEATS]
    cdef readonly uint64_t deals, called_off

    def __cinit__(self, Machine machine not None, script=(), dead=(), ranges=(), side_pots=(), bint declares=False):
        cdef Position *p = &self.start.p
        cdef int seat
        self.program, self.weights, self.in_use = machine.program, {}, []
        with cython.critical_section(machine):
            copy_position(p, machine.p)
        p.skips_bets, p.declares = True, declares
        for seat in range(p.seats):
            self.players |= bit(seat) if p.players[seat].status != FOLDED else 0
        self.board_is_a_set = not cares_for_places(p.code)
        self.read_script(script)
        for each in ranges:
            self.read_range(each[0], each[1], each[2])
        self.unknown = p.code.deck & ~self.find_blanks(dead)
        fill_stock(&self.stock, self.unknown)
        self.side_pot_count = room_for(side_pots, MOST_SEATS)
        for number, contenders in enumerate(side_pots):
            for seat in contenders:
                self.side_pots[number] |= bit(checked_seat(p, seat))

    cdef Range *new_range(self, bytes hands, bytes weights_up_to) except NULL:
        cdef Range *new = &self.ranges.each[self.ranges.count]
        if not 0 < len(hands) == len(weights_up_to) or self.ranges.count == MOST_RANGES:
            raise ValueError("a range has hands, each with a weight")
        self.in_use += hands, weights_up_to
        self.ranges.count += 1
        new.count = len(hands) // sizeof(Cards)
        new.hands, new.weights_up_to = <const Cards *><char *>hands, <const uint64_t *><char *>weights_up_to
        return new

    cdef int read_range(self, int seat, hands, weights_up_to) except -1:
        cdef Player *player = &self.start.p.players[checked_seat(&self.start.p, seat)]
        cdef Range *new = self.new_range(hands, weights_up_to)
        cdef Held *held
        cdef int place, at
        for place in range(player.count):
            held = &player.cards[place]
            if held.card == UNKNOWN and held.face != UP and new.size < min(count_of(new.hands[0]), MOST_IN_RANGE):
                at = &held.card - <uint8_t *>&self.start
                new.blanks[new.size], held.card = Blank(at, at, UNKNOWN, 1), NO_CARD
                new.size += 1

    cdef int add_suits_as_a_range(self, Blank blank, Cards known) except -1:
        """Beside ranges, which suits are left for a card makes some of their hands likelier than others."""
        hands = array("Q", [1 << card for card in numbers_in(rank_cards(blank.told) & ~known)])
        cdef Range *new = self.new_range(hands.tobytes(), array("Q", range(1, len(hands) + 1)).tobytes())
        new.size, new.blanks[0] = 1, blank

    cdef int read_script(self, script) except -1:
        cdef Cue *cue = self.start.script
        self.start.cue_count = room_for(script, MOST_IN_PLAY)
        for seat, card, face, is_extra, is_hit, folds in script:
            cue.seat = NOBODY if seat is None else checked_seat(&self.start.p, seat)
            cue.card = checked_card(card) if card is not None else UNKNOWN if seat is None else NO_CARD
            cue.face, cue.is_extra, cue.is_hit = FACE_WORDS[:CHOSEN].index(face), is_extra, is_hit
            cue.folds = folds and seat is not None
            if cue.folds:
                self.players &= ~bit(cue.seat)
            cue += 1

    cdef Cards find_blanks(self, dead) except? 0:
        """Returns the known cards. Those with a rank get their suits before an unknown card can take the last."""
        cdef Scene *scene = &self.start
        cdef Position *p = &scene.p
        cdef Held *held
        cdef Cue *cue
        cdef Cards known = 0
        cdef uint8_t[MOST_IN_PLAY + 1] is_held
        cdef list blanks = []
        cdef int seat, place, face
        memset(is_held, 0, sizeof(is_held))
        for seat in range(p.seats):
            for place in range(p.players[seat].count):
                held = &p.players[seat].cards[place]
                is_held[held.fell] = True
                known |= self.note_blank(blanks, &held.card, held.fell, seat, held.face)
        for place in range(p.muck_count):
            held = &p.muck[place]
            if not is_held[held.fell] or held.fell == MOST_IN_PLAY:
                is_held[held.fell] = True
                known |= self.note_blank(blanks, &held.card, held.fell, NOBODY, held.face)
        for place in range(p.fallen_count):
            if not is_held[place] and p.fallen[place] == UNKNOWN:
                self.note_blank(blanks, &scene.nowhere, place, NOBODY, UP, UNKNOWN)
        for place in range(p.board_count):
            known |= self.note_blank(blanks, &p.board[place], MOST_IN_PLAY, NOBODY, CHOSEN)
        for place in range(scene.cue_count):
            cue = &scene.script[place]
            face = CHOSEN if cue.seat == NOBODY else cue.face
            known |= self.note_blank(blanks, &cue.card, MOST_IN_PLAY, cue.seat, face)
        for card in dead:
            known |= self.note_blank(blanks, &scene.nowhere, MOST_IN_PLAY, NOBODY, DOWN, checked_card(card))
        blanks.sort()
        while self.ranges.count and blanks and blanks[0][0] != UNKNOWN:
            told, _, _, at, also_at = blanks.pop(0)
            self.add_suits_as_a_range(Blank(at, also_at, told, 1), known)
        self.blank_count = room_for(blanks, MOST_BLANKS)
        for place in reversed(range(self.blank_count)):
            told, _, group, at, also_at = blanks[place]
            is_in_a_set = group and blanks[place + 1 : place + 2] and blanks[place + 1][2] == group
            self.blanks[place] = Blank(at, also_at, told, self.blanks[place + 1].together + 1 if is_in_a_set else 1)
        return known

    cdef Cards note_blank(
        self, list blanks, uint8_t *where, int fell, int seat, int face, int card=-1
    ) except? 0:
        """Lists a card if it needs filling in, and returns it if it is known. CHOSEN stands for the board."""
        cdef Position *p = &self.start.p
        cdef uint8_t *base = <uint8_t *>&self.start
        cdef bint is_in_play = face == CHOSEN or (seat != NOBODY and among(self.players, seat))
        cdef int group = 0
        card = where[0] if card < 0 else card
        if card < WH_DECK or card == NO_CARD:
            return as_set(card)
        if card == UNKNOWN and face == CHOSEN:
            group = self.board_is_a_set
        elif card == UNKNOWN and face == UP and not is_in_play:
            if not goes_by_the_fallen(p.code):
                return 0
        elif card == UNKNOWN and face != UP:
            if not is_in_play or waits_to_be_turned(p, face):
                return 0
            group = 2 + CHOSEN * seat + face if p.ask.kind not in (ASK_GIVE, ASK_REVEAL, ASK_TRICK) else 0
        also_at = (&p.fallen[fell] if fell < p.fallen_count else where) - base
        blanks.append((card, not is_in_play, group, where - base, also_at))
        return 0

    cdef inline void play(self, int until_op) noexcept nogil:
        cdef Chance *chance = &self.chance
        memcpy(&self.scene, &self.start, sizeof(Scene) - sizeof(Position) + size_for(self.start.p.seats))
        chance.wheels, chance.set_left, chance.one_in, chance.taken = 0, 0, 1, 0
        if self.ranges.count:
            while chance.is_random and not try_hands(&self.ranges, chance):
                pass
            lay_hands(&self.ranges, &self.scene)
            fill_stock(&chance.stock, self.unknown & ~cards_picked(&self.ranges, self.ranges.count))
        else:
            chance.stock = self.stock
        fill_blanks(&self.scene, chance, self.blanks, self.blank_count)
        play_out(&self.scene, chance, self.board_is_a_set, until_op)

    def fits(self, uint32_t tries):
        cdef uint32_t fits = 0, _
        start_block(&self.chance, 0, 0)
        for _ in range(tries):
            fits += try_hands(&self.ranges, &self.chance)
        return fits

    def sample(self, uint64_t seed, uint32_t block, uint32_t deals):
        cdef uint32_t _
        start_block(&self.chance, seed, block)
        with nogil:
            for _ in range(deals):
                self.play(THE_END)
                self.count(1)

    def survey(self, uint64_t most):
        cdef uint64_t deals = 0, whole = 1
        self.chance.is_random = False
        with nogil:
            while whole and self.turn_wheels(not deals, 0):
                self.play(THE_END)
                deals += 1
                if self.chance.one_in > most:
                    whole = 0
                elif whole % <uint64_t>self.chance.one_in:
                    whole = common_multiple(whole, <uint64_t>self.chance.one_in)
        return (deals, whole) if whole else None

    def enumerate(self, firsts, uint64_t whole):
        cdef int first, start = firsts.start, stop = firsts.stop
        self.chance.is_random = False
        with nogil:
            for first in range(start, stop):
                self.count_from(first, whole)

    cdef void count_from(self, int first, uint64_t whole) noexcept nogil:
        cdef Chance *chance = &self.chance
        cdef bint is_first = True
        chance.picks[0] = first
        while self.turn_wheels(is_first, 1):
            self.play(THE_END)
            is_first = False
            if first < (chance.widths[0] if chance.wheels else 1):
                self.count(whole // <uint64_t>chance.one_in * weight_picked(&self.ranges))
            else:
                chance.wheels = 0

    cdef inline bint turn_wheels(self, bint is_first, int fixed) noexcept nogil:
        """The ranges are the slowest wheels."""
        if not is_first and turn_wheels(&self.chance, fixed):
            return True
        self.chance.wheels_set = fixed
        return next_hands(&self.ranges, is_first)

    cdef void count(self, uint64_t weight) noexcept nogil:
        cdef const Position *p = &self.scene.p
        cdef Scores scores
        cdef Verdict verdict
        cdef Seats contenders, winners = 0
        cdef int share, seat, pot
        self.deals += 1
        self.takes_other_than_one |= self.chance.taken != 1
        if not is_won(p, self.players, &scores, &verdict):
            self.called_off += weight
            return
        self.count_pot(0, p.live, &verdict, weight)
        for share in range(p.code.share_count):
            winners |= verdict.winners[share]
            for seat in range(p.seats if p.code.shares[share].scorer == BY_RANKING else 0):
                if among(self.players, seat):
                    self.categories[seat][share][category_of(&p.code.shares[share], scores.of[share][seat])] += weight
        for seat in range(0 if self.takes_other_than_one else p.seats):
            self.outs_by_seat[seat] |= <Cards>among(winners, seat) << self.chance.latest
        for pot in range(self.side_pot_count):
            contenders = self.side_pots[pot] & p.live or p.live
            judge_playout(p, contenders, &scores, &verdict)
            self.count_pot(1 + pot, contenders, &verdict, weight)

    cdef inline void count_pot(
        self, uint64_t pot, Seats contenders, const Verdict *verdict, uint64_t weight
    ) noexcept nogil:
        cdef const Position *p = &self.scene.p
        cdef Seats winners
        cdef uint64_t key
        cdef int share, seat
        for seat in range(p.seats):
            if among(self.players, seat):
                key = 0 if p.code.share_count else tricks_of(p, contenders, seat)
                for share in reversed(range(p.code.share_count)):
                    winners = verdict.winners[share]
                    key = key << FIELD | (count_of(winners) * among(winners, seat) if winners else NOBODY_QUALIFIED)
                self.add(pot << POT_AT | key << FIELD | seat, weight)

    cdef inline void add(self, uint64_t key, uint64_t weight) noexcept nogil:
        cdef size_t at = (key * STRIDE >> 32) % RESULT_SLOTS
        while self.slots[at].weight and self.slots[at].key != key:
            at = (at + 1) % RESULT_SLOTS
        self.slots_used += not self.slots[at].weight
        self.slots[at] = Result(key, self.slots[at].weight + weight)
        if 2 * self.slots_used > RESULT_SLOTS:
            with gil:
                self.empty_slots()

    cdef void empty_slots(self) noexcept:
        cdef int shares = self.program.code.share_count, at, share
        cdef uint64_t key
        for at in range(RESULT_SLOTS):
            if self.slots[at].weight:
                key = self.slots[at].key
                fields = [key >> FIELD * share & NOBODY_QUALIFIED for share in range(1 + (shares or 2))]
                if shares:
                    ways = tuple([None if count == NOBODY_QUALIFIED else count for count in fields[1:]])
                else:
                    ways = (1,) * fields[1] + (0,) * (fields[2] - fields[1])
                pot = self.weights.setdefault(key >> POT_AT, {})
                pot[fields[0], ways] = pot.get((fields[0], ways), 0) + self.slots[at].weight
                self.slots[at].weight = 0
        self.slots_used = 0

    def results(self, pot=0):
        self.empty_slots()
        return dict(self.weights.get(pot, ()))

    def outs(self):
        cdef int seat
        if self.takes_other_than_one:
            return None
        return [numbers_in(self.outs_by_seat[seat]) for seat in range(self.start.p.seats)]

    def kinds(self):
        cdef int seat, share, kind
        return {
            (seat, share, kind - 1): self.categories[seat][share][kind]
            for seat in range(self.start.p.seats)
            for share in range(self.program.code.share_count)
            for kind in range(MOST_CATEGORIES)
            if self.categories[seat][share][kind]
        }


cdef bint goes_by_the_fallen(const Code *code) noexcept:
    """Whether an up card matters though its player has folded or thrown it."""
    cdef int number
    for number in range(code.wild_rule_count):
        if code.wild_rules[number].selector.source == FROM_FALLEN:
            return True
    return code.calls_off


cdef bint cares_for_places(const Code *code) noexcept:
    """Whether it matters where on the board a card lies."""
    cdef int number
    for number in range(code.share_count):
        if ~code.shares[number].lines[0]:
            return True
    for number in range(code.wild_rule_count):
        if code.wild_rules[number].selector.pick == NTH:
            return True
    for number in range(MOST_OPS):
        if code.ops[number].play == play_kill:
            return True
    return False


cdef inline void score_all(const Position *p, Seats players, Scores *scores) noexcept nogil:
    """One who does not reach the showdown ends with the cards that they have seen."""
    cdef Hand hand
    cdef Cards wild
    cdef int seat, share
    for seat in range(p.seats):
        if among(players, seat):
            hand = hand_of(p, seat) if p.outcome == SHOWDOWN and among(p.live, seat) else seen_hand(p, seat)
            wild = wild_for(p, hand)
            for share in range(p.code.share_count):
                scores.of[share][seat] = best_for(p, &p.code.shares[share], hand, wild).score


cdef inline int category_of(const Share *share, int64_t score) noexcept nogil:
    """From 1, and 0 for a hand that does not qualify."""
    return 0 if score == NO_SCORE else 1 + wh_category(tables, share.ranking, score >> STRENGTH_AT)


cdef inline bint is_won(const Position *p, Seats players, Scores *scores, Verdict *verdict) noexcept nogil:
    """Scores these players and judges the main pot."""
    cdef Seats winners = 0
    cdef int share
    if p.outcome != SHOWDOWN and p.outcome != UNCONTESTED:
        return False
    score_all(p, players, scores)
    judge_playout(p, p.live, scores, verdict)
    for share in range(p.code.share_count):
        winners |= verdict.winners[share]
    return winners or not p.code.share_count


cdef inline void judge_playout(
    const Position *p, Seats contenders, const Scores *scores, Verdict *verdict
) noexcept nogil:
    cdef bint faces_the_deck = p.code.board_contends and p.outcome == SHOWDOWN and contenders == p.live
    cdef int share
    if p.outcome == SHOWDOWN and (contenders & contenders - 1 or faces_the_deck):
        judge(p, contenders, scores, scores, verdict)
    else:
        for share in range(p.code.share_count):
            verdict.winners[share] = contenders if p.outcome != CALLED_OFF else 0


cdef inline uint64_t tricks_of(const Position *p, Seats contenders, int seat) noexcept nogil:
    """Of the tricks that a pot's contenders took. If they took none, each counts as having one."""
    cdef int taken = 0, whole = 0, number
    for number in range(p.taker_count):
        whole += among(contenders, p.takers[number])
        taken += p.takers[number] == seat
    return (whole or count_of(contenders)) << FIELD | (taken if whole else 1) * among(contenders, seat)
