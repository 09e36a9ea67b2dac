# A deal at a table: a machine, its shoe and the players' turns, and what each player knows of them.

cdef enum:  # Places in an Entry
    KIND = 0
    CARDS = 4
    SEEN = 7


cdef inline int shown_order(Held held) noexcept nogil:
    return 1024 + held.fell if held.face == UP else 128 * held.face + held.card


cdef void mix_hands(Position *p, int viewer) noexcept nogil:
    """Puts the others' cards in an order that does not tell which of them were passed to them."""
    cdef Held *cards
    cdef int seat, place, at
    for seat in range(p.seats):
        cards = p.players[seat].cards
        for place in range(0 if seat == viewer else p.players[seat].count):
            at = place
            while at and shown_order(cards[at]) < shown_order(cards[at - 1]):
                cards[at], cards[at - 1] = cards[at - 1], cards[at]
                at -= 1


cdef object masked(entry, int viewer):
    cdef tuple fields = <tuple>entry, cards = fields[CARDS], seen = fields[SEEN], visible
    cdef int at
    for at in range(len(cards)):
        if not among(seen[at], viewer):
            visible = tuple([cards[at] if among(seen[at], viewer) else UNKNOWN for at in range(len(cards))])
            return new_tuple(Entry, fields[:CARDS] + (visible,) + fields[CARDS + 1:])
    return entry


@cython.final
cdef class Sitting:
    """Sitting(program, setup, seed, on_top=b"")\n--\n\n"""

    cdef readonly Machine machine
    cdef readonly Shoe shoe
    cdef list turns  # As the player who took each remembers it: see _table/memory.py.
    cdef tuple guarded  # For each turn that others may not know whole, its number and the events before it.
    cdef list in_the_open, with_cards, shuffles  # Kept by `catch_up`.
    cdef bint passes

    def __init__(self, Program program not None, setup, seed, bytes on_top=b""):
        cdef const Op *op = program.code.ops
        self.machine, self.shoe, self.turns = Machine(program, setup), Shoe(program.rules.deck, seed, on_top), []
        self.guarded = ()
        while op.play != play_showdown:
            self.passes |= op.play == play_give
            op += 1
        self.shoe.deal_to(self.machine)

    def copy(self):
        cdef Sitting twin = Sitting.__new__(Sitting)
        twin.machine, twin.shoe = self.machine.copy(), self.shoe.copy()
        twin.turns, twin.guarded, twin.passes = self.turns[:], self.guarded, self.passes
        return twin

    @property
    def moves(self):
        return [Move(turn[1], turn[0], turn[2], turn[3]) for turn in self.turns]

    @cython.critical_section
    def play(self, move):
        cdef Machine machine = self.machine
        cdef Position *p = machine.p
        cdef Answer answer
        cdef int seat = p.ask.seat
        kind, leaver, amount, cards = move[0], move[1], move[2], move[3]
        if p.outcome != PLAYING:
            raise ValueError("the deal is over")
        if kind == "leave":
            seat = checked_seat(p, leaver)
            machine.part_with(seat)
        else:
            read_move(machine.program, p, (kind, None, amount, self.meant(cards), False, None), &answer)
            if cards or is_secret(p.ask.kind):
                events = sum([len((<StreetLog>street).entries) for street in machine.streets])
                self.guarded += ((len(self.turns), events),)
            machine.take(&answer)
        self.turns.append((seat, kind, amount, cards, None))
        self.shoe.deal_to(machine)

    cdef tuple meant(self, tuple cards):
        """An unknown card stands for the first of those that its player cannot see."""
        if UNKNOWN not in cards:
            return cards
        cdef const Position *p = self.machine.p
        cdef const Player *player = &p.players[p.ask.seat]
        cdef uint64_t blind = 0
        cdef int place
        for place in range(player.count):
            blind |= 0 if among(who_sees(player.cards[place].face, p.ask.seat), p.ask.seat) else bit(place)
        unseen = iter(cards_at(player, blind & p.ask.places))
        return tuple([next(unseen, card) if card == UNKNOWN else card for card in cards])

    cpdef Machine shown(self, table, viewer):
        cdef Machine seen = table.seen_by(viewer)
        if self.passes:
            mix_hands(seen.p, ONLOOKER if viewer is None else viewer)
        return seen

    def known_to(self, viewer, Cards known):
        cdef Machine seen = self.machine.seen_by(viewer)
        cdef const Position *p = self.machine.p
        cdef int seat, place
        for seat in range(p.seats):
            for place in range(p.players[seat].count):
                if is_in(known, p.players[seat].cards[place].card):
                    seen.p.players[seat].cards[place].card = p.players[seat].cards[place].card
        for place in range(p.muck_count):
            if is_in(known, p.muck[place].card):
                seen.p.muck[place].card = p.muck[place].card
        return seen

    cdef int catch_up(self) except -1:
        """Masks each new event once, as an onlooker sees it."""
        cdef list entries
        cdef Py_ssize_t start = 0, at
        cdef Seats seen_by, seats
        if self.in_the_open is None:
            self.in_the_open, self.with_cards, self.shuffles = [], [], [0]
        for street in self.machine.streets:
            entries = (<StreetLog>street).entries
            for at in range(len(self.in_the_open), start + len(entries)):
                entry = entries[at - start]
                if (<tuple>entry)[CARDS]:
                    seen_by = 0
                    for seats in <tuple>(<tuple>entry)[SEEN]:
                        seen_by |= seats
                    self.with_cards.append((at, seen_by, entry))
                    if (<tuple>entry)[KIND] == "reshuffle":
                        self.shuffles.append(at)
                    entry = masked(entry, ONLOOKER)
                self.in_the_open.append(entry)
            start += len(entries)

    cdef bytes dealt_as_known(self, const int *last_seen):
        cdef bytearray dealt = bytearray()
        cdef bytes stock
        cdef Py_ssize_t number, place, count, since
        for number in range(len(self.shoe.stocks)):
            stock, since = self.shoe.stocks[number], self.shuffles[min(number, len(self.shuffles) - 1)]
            count = self.shoe.used if stock is self.shoe.cards else len(stock)
            for place in range(count):
                dealt.append(stock[place] if last_seen[<uint8_t>stock[place]] >= since else UNKNOWN)
        return bytes(dealt)

    def recall(self, viewer):
        cdef Machine seen = self.shown(self.machine, viewer)
        cdef int who = ONLOOKER if viewer is None else viewer, at, seat, place, card
        cdef int[NO_CARD] last_seen
        cdef list entries, turns = self.turns[:]
        cdef tuple each
        self.catch_up()
        entries = self.in_the_open[:]
        memset(last_seen, -1, sizeof(last_seen))
        for each in self.with_cards:
            if among(each[1], who):
                at = each[0]
                entries[at] = masked(each[2], who)
                for card in <tuple>(<tuple>entries[at])[CARDS]:
                    last_seen[card] = at
        for seat in range(seen.p.seats):
            for place in range(seen.p.players[seat].count):
                last_seen[seen.p.players[seat].cards[place].card] = len(entries)
        for each in self.guarded:
            at = each[0]
            turns[at] = self.as_known(turns[at], each[1], who, entries, last_seen)
        return seen, entries, self.dealt_as_known(last_seen), turns

    cdef tuple as_known(self, tuple turn, int since, int viewer, list entries, const int *last_seen):
        """A secret choice, or one of cards, in the form that _table/memory.py describes."""
        cdef int seat, card
        cdef Cards seen_later = 0
        seat, kind, amount, cards, _ = turn
        if seat == viewer:
            return turn
        told = None
        for entry in entries[since:]:
            if entry.seat == seat and entry.kind in (kind, "declare"):
                told = entry
                break
        if told is None:
            return seat, kind if cards else None, None, (None,) * len(cards), None
        for card in range(WH_DECK):
            seen_later |= bit(card) if last_seen[card] >= since else 0
        # Which of its places a hand gave up shows at the table, unless passes have mixed it.
        stocks = b"".join(self.shoe.stocks[:len([at for at in self.shuffles if at < since])])
        by_place = not self.passes and UNKNOWN in told.cards
        picks = [
            card if card == UNKNOWN or is_in(seen_later, card) else ~stocks.rindex(card) if by_place else None
            for card in cards
        ]
        return seat, kind, amount, tuple(picks), seen_later
