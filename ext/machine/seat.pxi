# One player's part of a `Machine`.

cdef tuple STATUSES = tuple(history.Status)


cdef tuple numbers_in(uint64_t members):
    return tuple([number for number in range(64) if among(members, number)])


@cython.final
cdef class Seat:
    cdef Machine machine
    cdef Position *p
    cdef Player *player
    cdef readonly int index
    cdef readonly str name
    cdef readonly int64_t won, burned

    @property
    def status(self):
        return STATUSES[self.player.status]

    @status.setter
    def status(self, status):
        set_status(self.p, self.index, STATUSES.index(status))

    @property
    def stack(self):
        return optional(self.player.stack)

    @stack.setter
    def stack(self, stack):
        self.player.stack = UNLIMITED if stack is None else stack

    @property
    def stands(self):
        return among(self.p.standing, self.index)

    @stands.setter
    def stands(self, bint stands):
        self.p.standing = self.p.standing & ~bit(self.index) | stands << self.index

    @property
    def left_too_late(self):
        return among(self.p.left_too_late, self.index)

    @property
    def bets(self):
        return self.player.bets

    @property
    def round_bet(self):
        return self.player.round_bet

    @property
    def dead_money(self):
        return self.player.dead_money

    @property
    def can_bet(self):
        return can_bet(self.player)

    @property
    def may_only_call(self):
        return may_only_call(self.p, self.index)

    @property
    def lacks_openers(self):
        return self.p.ask.kind == ASK_BET and lacks_openers(self.p, self.index)

    @property
    def declared(self):
        return None if self.player.declared == SKIP else self.machine.rules.declarations[self.player.declared]

    @declared.setter
    def declared(self, word):
        self.player.declared = SKIP if word is None else self.machine.rules.declarations.index(word)

    @property
    def ups(self):
        return self.player.ups

    @property
    def downs(self):
        return self.player.downs

    @property
    def cards(self):
        return cards_at(self.player, all_places(self.player))

    @property
    def faces(self):
        return tuple([FACE_WORDS[self.player.cards[place].face] for place in range(self.player.count)])

    @property
    def wild(self):
        return wild_for(self.p, hand_of(self.p, self.index))

    @property
    def showing(self):
        return numbers_in(cards_showing(self.p, self.index)), wild_for(self.p, up_cards_of(self.p, self.index))

    def lying(self, face):
        return cards_at(self.player, places_lying(self.player, FACE_WORDS.index(face)))

    def playing_cards(self):
        cdef Held *cards = self.player.cards
        return tuple([cards[place].card for place in range(self.player.count) if plays(self.p, cards[place])])

    def tell(self, int place, int card, face=None):
        if not 0 <= place < self.player.count:
            raise IndexError(place)
        tell(self.p, &self.player.cards[place], checked_card(card))
        if face is not None:
            self.player.cards[place].face = checked_face(face)
        self.machine.asked = None

    def hold(self, cards):
        cdef Player *player = self.player
        cdef int count = room_for(cards, MOST_HELD), place, face
        if self.p.outcome == PLAYING and count < player.count:
            raise ValueError("a hand cannot shrink while the deal goes on")
        for place in range(count):
            face = checked_face(cards[place][1])
            if place >= player.count or face != player.cards[place].face or self.p.outcome != PLAYING:
                player.cards[place] = new_card(UNKNOWN, face)
            tell(self.p, &player.cards[place], checked_card(cards[place][0]))
        player.count, self.machine.asked = count, None

    def forget_passes(self):
        self.player.passes = 0

    def best(self, int share, cards=None, bint shared_wilds_only=False):
        cdef Position scratch
        cdef Position *p = self.p
        cdef Player *player
        cdef Cards wild
        cdef Best best
        cdef int place
        if cards is not None:
            p = &scratch
            copy_position(p, self.p)
            player, told = &p.players[self.index], iter(cards)
            for place in range(player.count):
                if plays(p, player.cards[place]):
                    player.cards[place].card = checked_card(next(told))
            for place in range(p.board_count):
                p.board[place] = checked_card(next(told))
        wild = wild_for_all(p) if shared_wilds_only else wild_for(p, hand_of(p, self.index))
        best = best_for(p, self.machine.program.share(share), hand_of(p, self.index), wild)
        return best.score, best.cards, wild

    def collect(self, int64_t amount):
        self.won += amount
        self.player.stack += amount if self.player.stack != UNLIMITED else 0

    def burn(self, int64_t price):
        self.burned = spend(self.player, price)

    def muck(self):
        muck(self.p, self.index)
