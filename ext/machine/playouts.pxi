# Many playouts of one position, and the count of how they end. _machine.pyi says what each member is.

cdef enum:
    # A result is a seat and, for each share, among how many the seat split it; or its tricks, and all of them.
    FIELD = 5
    NOBODY_QUALIFIED = 31
    RESULT_SLOTS = 1024
    MOST_CATEGORIES = 20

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
    cdef readonly uint64_t deals, called_off

    def __cinit__(self, Machine machine not None, script=(), dead=()):
        cdef Position *p = &self.start.p
        cdef int seat
        self.program, self.weights = machine.program, {}
        with cython.critical_section(machine):
            copy_position(p, machine.p)
        p.skips_bets = True
        for seat in range(p.seats):
            self.players |= bit(seat) if p.players[seat].status != FOLDED else 0
        self.board_is_a_set = not cares_for_places(p.code)
        self.read_script(script)
        fill_stock(&self.stock, p.code.deck & ~self.find_blanks(dead))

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

    cdef inline void play(self) noexcept nogil:
        cdef Chance *chance = &self.chance
        memcpy(&self.scene, &self.start, sizeof(Scene) - sizeof(Position) + size_for(self.start.p.seats))
        chance.stock = self.stock
        chance.wheels, chance.set_left, chance.one_in = 0, 0, 1
        fill_blanks(&self.scene, chance, self.blanks, self.blank_count)
        play_out(&self.scene, chance, self.board_is_a_set)

    def sample(self, uint64_t seed, uint32_t block, uint32_t deals):
        cdef uint32_t _
        self.chance.is_random, self.chance.counter = True, seed + (<uint64_t>block << 32) * STRIDE
        with nogil:
            for _ in range(deals):
                self.play()
                self.count(1)

    def survey(self, uint64_t most):
        cdef uint64_t deals = 0, whole = 1
        self.chance.is_random, self.chance.wheels_set = False, 0
        with nogil:
            while whole and (not deals or turn_wheels(&self.chance, 0)):
                self.play()
                deals += 1
                if self.chance.one_in > most:
                    whole = 0
                elif whole % <uint64_t>self.chance.one_in:
                    whole = common_multiple(whole, <uint64_t>self.chance.one_in)
        return (deals, whole) if whole else None

    def enumerate(self, uint8_t first, uint64_t whole):
        cdef Chance *chance = &self.chance
        chance.is_random, chance.wheels_set, chance.picks[0] = False, 1, first
        with nogil:
            self.play()
            if first < (chance.widths[0] if chance.wheels else 1):
                self.count(whole // <uint64_t>chance.one_in)
                while turn_wheels(chance, 1):
                    self.play()
                    self.count(whole // <uint64_t>chance.one_in)

    cdef void count(self, uint64_t weight) noexcept nogil:
        cdef const Position *p = &self.scene.p
        cdef Scores scores
        cdef Verdict verdict
        cdef Seats winners = 0
        cdef bint is_played = p.outcome == SHOWDOWN or p.outcome == UNCONTESTED
        cdef int shares = p.code.share_count, share, seat, ways
        cdef uint64_t key
        self.deals += 1
        if shares and is_played:
            score_all(p, self.players, &scores)
            judge(p, p.live, &scores, &scores, &verdict)
            for share in range(shares):
                if p.outcome == UNCONTESTED:
                    verdict.winners[share] = p.live
                winners |= verdict.winners[share]
        if not is_played or (shares and not winners):
            self.called_off += weight
            return
        for seat in range(p.seats):
            if not among(self.players, seat):
                continue
            key = 0 if shares else tricks_of(p, seat)
            for share in reversed(range(shares)):
                winners = verdict.winners[share]
                ways = count_of(winners) * among(winners, seat) if winners else NOBODY_QUALIFIED
                key = key << FIELD | ways
                if p.code.shares[share].scorer == BY_RANKING:
                    self.categories[seat][share][category_of(&p.code.shares[share], scores.of[share][seat])] += weight
            self.add(key << FIELD | seat, weight)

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
                self.weights[fields[0], ways] = self.weights.get((fields[0], ways), 0) + self.slots[at].weight
                self.slots[at].weight = 0
        self.slots_used = 0

    def results(self):
        self.empty_slots()
        return dict(self.weights)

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


cdef inline uint64_t tricks_of(const Position *p, int seat) noexcept nogil:
    """A hand that is won with no trick played counts as one trick."""
    cdef int taken = 0, number
    for number in range(p.taker_count):
        taken += p.takers[number] == seat
    return p.taker_count << FIELD | taken if p.taker_count else 1 << FIELD | among(p.live, seat)
