# A position with its players' names and its events. _machine.pyi says what each member is.

cdef tuple OUTCOMES = (None, *history.Outcome)
cdef enum:
    ONLOOKER = 31


@cython.final
cdef class Machine:
    cdef Position *p
    cdef readonly Program program
    cdef readonly object rules, setup
    cdef readonly list streets
    cdef public object line, settlement
    cdef StreetLog street
    cdef object asked
    cdef tuple seated

    def __init__(self, Program program not None, setup, bint keeps_events=True):
        cdef int seats = len(setup.names)
        if self.p or not 1 <= seats <= MOST_SEATS:
            raise ValueError(f"a machine is started once, with at most {MOST_SEATS} seats")
        self.make_room(program, setup, seats)
        cdef Position *p = self.p
        memset(p, 0, size_for(seats))
        p.code, p.seats, p.live, p.round = &program.code, seats, bit(seats) - 1, max(1, min(setup.round, 10**9))
        p.carried, p.customs, p.undealt = setup.carried, setup.customs, count_of(p.code.deck)
        p.ask.kind, p.sequel.seat, p.trump, p.pot_complete = NOTHING, NOBODY, -1, True
        p.announced_wild, p.fixes_orders = p.code.always_wild, setup.fixes_orders
        if keeps_events:
            p.log, self.street = <void *>self, StreetLog("")
            self.streets = [self.street]
        self.sit_down()
        advance(p)

    def __dealloc__(self):
        PyMem_Free(self.p)

    cdef int make_room(self, Program program, setup, int seats) except -1:
        self.program, self.rules, self.setup = program, program.rules, setup
        self.p = <Position *>PyMem_Malloc(size_for(seats))
        if not self.p:
            raise MemoryError

    cdef int sit_down(self) except -1:
        """Gives each seat its stack and its blind, and takes its ante."""
        cdef Position *p = self.p
        cdef Player *player
        cdef int64_t paid, ante
        cdef object blinds
        cdef int seat
        setup, stakes = self.setup, self.rules.stakes
        stacks, antes, blinds = setup.stacks, setup.antes, setup.blinds or stakes.blinds
        p.least_bet = stakes.blinds[len(stakes.blinds) - 1] if stakes.blinds and not setup.blinds else stakes.small
        if stakes.straddle and blinds and not setup.blinds and p.seats > 2:
            p.straddle, blinds = stakes.straddle, [*blinds, stakes.straddle]
        for number, blind in enumerate(blinds[:p.seats]):
            p.players[1 - <int>number if p.seats == 2 else <int>number].blind = blind
        if stakes.button_blind and not setup.blinds:
            p.least_bet = p.players[p.seats - 1].blind = stakes.button_blind
        ante, dealer_antes = stakes.ante if p.round == 1 or setup.antes_again else 0, stakes.dealer_antes
        for seat in range(p.seats):
            player = &p.players[seat]
            player.locked_at, player.declared = UNLIMITED, SKIP
            player.stack = UNLIMITED if not stacks or stacks[seat] is None else stacks[seat]
            if antes is None:
                paid = spend(player, 0 if dealer_antes and seat < p.seats - 1 else ante)
            else:
                paid = spend(player, antes[seat])
            if paid:
                if setup.antes_are_bets:
                    player.bets += paid
                else:
                    player.dead_money += paid
                note_money(p, "ante", seat, paid)

    cdef Machine snapshot(self):
        cdef Machine twin = Machine.__new__(Machine)
        twin.make_room(self.program, self.setup, self.p.seats)
        copy_position(twin.p, self.p)
        return twin

    cdef int start_street(self, str name) except -1:
        if self.street.name:
            self.street.table, self.street = self.snapshot(), StreetLog(name)
            self.streets.append(self.street)
        else:
            self.street.name = name

    cdef int take(self, const Answer *answer) except -1:
        self.asked = None
        apply(self.p, answer)
        if self.p.outcome != PLAYING and self.p.log:
            self.street.table = self.snapshot()

    cdef int part_with(self, int seat) except -1:
        self.asked = None
        leave(self.p, seat)
        if self.p.outcome != PLAYING and self.p.log:
            self.street.table = self.snapshot()

    @cython.critical_section
    def copy(self, bint keeps_events=True):
        cdef Machine twin = self.snapshot()
        twin.line, twin.asked = self.line, self.asked
        if self.p.log and keeps_events:
            twin.p.log, twin.street = <void *>twin, StreetLog(self.street.name)
            twin.street.entries = list(self.street.entries)
            twin.street.opener = self.street.opener
            twin.street.table = self.street.table
            twin.streets = [*self.streets[:len(self.streets) - 1], twin.street]
        return twin

    @cython.critical_section
    def seen_by(self, viewer):
        cdef Machine twin = self.snapshot()
        hide_from(twin.p, ONLOOKER if viewer is None else checked_seat(self.p, viewer))
        return twin

    def glance(self, viewer, dict texts not None):
        cdef const Position *p = self.p
        cdef const Player *player
        cdef int place
        board = tuple([texts[p.board[place]] for place in range(p.board_count)])
        if viewer is None:
            return (), board
        player = &p.players[checked_seat(p, viewer)]
        return tuple([texts[player.cards[place].card] for place in range(player.count)]), board

    @cython.critical_section
    def apply(self, move):
        cdef Answer answer
        if self.p.outcome != PLAYING:
            raise ValueError("the deal is over")
        if move[0] == "leave":
            self.line = move[5]
            self.part_with(checked_seat(self.p, move[1]))
        else:
            read_move(self.program, self.p, move, &answer)
            self.line = optional(answer.line)
            self.take(&answer)

    @cython.critical_section
    def deal(self, card, face):
        cdef Position *p = self.p
        cdef Answer answer
        if p.outcome != PLAYING or p.ask.kind != ASK_CARD:
            raise ValueError("no card is asked for")
        clear_answer(&answer)
        if card is not None or p.ask.seat == NOBODY or p.code.ops[p.pc].play == play_draw:
            answer.card = checked_card(UNKNOWN if card is None else card)
        p.ask.face = checked_face(face)
        self.take(&answer)

    @cython.critical_section
    def pick(self, places):
        cdef Answer answer
        cdef int place
        if self.p.outcome != PLAYING or not self.p.ask.places or self.p.ask.kind == ASK_TRICK:
            raise ValueError("no choice of cards is asked for")
        clear_answer(&answer)
        for place in numbers_in(self.p.ask.places):
            if place in places:
                pick(&answer, place)
        self.take(&answer)

    @cython.critical_section
    def usual_move(self, bint declares=False):
        cdef const Position *p = self.p
        cdef Answer answer
        if p.outcome != PLAYING:
            raise ValueError("the deal is over")
        choose(p, &answer)
        if declares and p.ask.kind == ASK_DECLARE:
            answer.choice = declaration(p, p.ask.seat)
        kind = "skip" if answer.choice == SKIP else words_for(self.program, p.ask.kind)[answer.choice]
        cards = tuple([p.players[p.ask.seat].cards[place].card for place in answer.places[:answer.count]])
        return Move(kind, cards=cards)

    @cython.critical_section
    def challenge_the_best(self):
        cdef Position *p = self.p
        cdef int seat
        if p.code.ops[p.pc].play != play_challenge or p.outcome == CALLED_OFF or not p.fallen_count:
            return
        for seat in range(p.seats):
            if p.players[seat].status == BEATEN:
                set_status(p, seat, LIVE)
        p.outcome, p.ask.kind, p.phase, p.leader, self.asked = PLAYING, NOTHING, 0, first_of(best_showing(p)), None
        advance(p)

    @cython.critical_section
    def end(self, bint is_contested):
        if self.p.outcome != CALLED_OFF:
            self.p.outcome = SHOWDOWN if is_contested else UNCONTESTED
        self.p.ask.kind, self.asked = NOTHING, None

    @cython.critical_section
    def stop(self):
        if self.p.outcome == PLAYING:
            self.p.outcome, self.p.ask.kind, self.asked = UNFINISHED, NOTHING, None
            if self.p.log:
                if len(self.streets) > 1 and not self.street.entries:
                    self.streets.pop()
                    self.street = self.streets[len(self.streets) - 1]
                self.street.table = self.snapshot()

    @cython.critical_section
    def restake(self, int64_t dead_money, bets):
        cdef Player *player
        cdef int seat
        self.p.carried, self.asked = dead_money, None
        for seat in range(self.p.seats):
            player = &self.p.players[seat]
            player.bets, player.dead_money, player.round_bet = bets[seat], 0, 0

    def comment(self, str text, seat=None, line=None):
        self.street.entries.append(Entry("comment", seat, text=text, line=line))

    def follows(self, unsigned custom):
        return follows(self.p, custom)

    def live(self, int first=0):
        seats = self.seats
        first %= self.p.seats
        return [seat for seat in seats[first:] + seats[:first] if (<Seat>seat).player.status == LIVE]

    def not_held(self, cards):
        cdef uint64_t places = places_open(self.p) if self.p.ask.kind != NOTHING and self.p.ask.places else 0
        cdef int place
        for card in cards:
            place = place_of(&self.p.players[self.p.ask.seat], places, card) if places else -1
            if place < 0:
                return card
            places &= ~bit(place)
        return None

    def pots(self):
        cdef Pot[MOST_SEATS + 2] pots
        return [(pots[at].amount, self.seats_in(pots[at].contenders)) for at in range(find_pots(self.p, pots))]

    def judge(self, dict bounds):
        cdef Scores least, most
        cdef Verdict verdict
        cdef Seats seats = 0
        cdef int index, shares = self.p.code.share_count, share, n
        for seat, by_share in bounds.items():
            index = checked_seat(self.p, seat.index)
            seats |= bit(index)
            for share in range(shares):
                least.of[share][index], most.of[share][index] = by_share[share][0], by_share[share][1]
        judge(self.p, seats, &least, &most, &verdict)
        results = [
            (
                self.seats_in(verdict.winners[n]), self.seats_in(verdict.best[n]),
                self.seats_in(verdict.lost[n]), self.seats_in(verdict.tied[n]),
            )
            for n in range(shares)
        ]
        return results, self.seats_in(verdict.in_doubt)

    def entrants(self, seats, int share):
        cdef Seats entered = entrants(self.p, ~<Seats>0, share)
        return [seat for seat in seats if among(entered, (<Seat?>seat).index)]

    cdef list seats_in(self, Seats seats):
        return [seat for seat in self.seats if among(seats, (<Seat>seat).index)] if seats else []

    @property
    def seats(self):
        cdef Seat seat
        cdef int index
        if self.seated is None:
            seats = []
            for index in range(self.p.seats):
                seat = Seat.__new__(Seat)
                seat.machine, seat.p, seat.player = self, self.p, &self.p.players[index]
                seat.index, seat.name = index, self.setup.names[index]
                seats.append(seat)
            self.seated = tuple(seats)
        return self.seated

    @property
    def not_folded(self):
        cdef int seat
        return [seat for seat in range(self.p.seats) if self.p.players[seat].status != FOLDED]

    @property
    def request(self):
        if self.asked is None and self.p.outcome == PLAYING:
            self.asked = request_for(self.program, self.p)
        return self.asked

    @property
    def outcome(self):
        return OUTCOMES[self.p.outcome]

    @property
    def called_off_by(self):
        return self.rules.triggers[self.p.cause] if self.p.outcome == CALLED_OFF and self.p.cause >= 0 else None

    @property
    def nobody_opened(self):
        return self.p.outcome == CALLED_OFF and self.p.cause == NOBODY_OPENED

    @property
    def pot(self):
        return pot_of(self.p)

    @property
    def board(self):
        return tuple(self.p.board[:self.p.board_count])

    @board.setter
    def board(self, cards):
        cdef int count = room_for(cards, MOST_HELD - self.p.left), place
        for place in range(count):
            self.p.board[place] = checked_card(cards[place])
        self.p.board_count = count

    @property
    def discards(self):
        return tuple([self.p.muck[place].card for place in range(self.p.muck_count)])

    @property
    def ops_done(self):
        return self.p.pc

    @property
    def up_cards(self):
        return tuple(self.p.fallen[:self.p.fallen_count])

    @property
    def trick(self):
        return tuple(self.p.trick[:self.p.trick_count])

    @property
    def trick_takers(self):
        return tuple(self.p.takers[:self.p.taker_count])

    @property
    def trump(self):
        return optional(self.p.trump)

    @property
    def wild(self):
        return wild_for_all(self.p)

    @property
    def wild_is_in_doubt(self):
        return wild_is_in_doubt(self.p)

    @property
    def betting_rounds(self):
        return self.p.betting_rounds

    @property
    def at_issue(self):
        return moves.Custom(self.p.at_issue)

    @property
    def undealt(self):
        return self.p.undealt

    @undealt.setter
    def undealt(self, int count):
        self.p.undealt = count

    @property
    def pot_complete(self):
        return self.p.pot_complete

    @pot_complete.setter
    def pot_complete(self, bint is_complete):
        self.p.pot_complete = is_complete
