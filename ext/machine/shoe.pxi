# A shuffled deck that does the dealer's work. What a seed deals is a promise to users, so none of this may change.

cdef bytearray shuffled(getrandbits, bytearray cards, int last):
    """As `Random.shuffle` does in Python 3.11; with `last` 0 it uses as many bits as `Random.sample`."""
    cdef uint8_t *at = cards
    cdef int top, other
    for top in range(len(cards) - 1, last - 1, -1):
        other = top + 1
        while other > top:
            other = getrandbits(wh_top(top + 1) + 1)
        at[top], at[other] = at[other], at[top]
    return cards


cdef bytes stacked(bytes on_top, bytearray rest):
    """Cards in dealing order. The next of the rest takes the place of each unknown one on top."""
    cdef bytearray cards = bytearray(on_top)
    cdef int place
    for place in range(len(cards)):
        if cards[place] == UNKNOWN:
            cards[place] = rest.pop(0)
    return bytes(cards + rest)


@cython.final
cdef class Shoe:
    """Shoe(deck, seed, on_top=b"")\n--\n\n"""

    cdef object seed
    cdef bytes on_top, cards
    cdef Py_ssize_t used  # Of the latest stock, which is `cards`.
    cdef readonly tuple stocks
    cdef tuple shuffles  # The size of each so far, from which the generator can be brought back.

    def __init__(self, deck, seed, bytes on_top=b""):
        self.seed, self.on_top, self.stocks, self.shuffles = seed, on_top, (), ()
        self.shuffle(bytearray(deck))

    def copy(self):
        cdef Shoe twin = Shoe.__new__(Shoe)
        twin.seed, twin.on_top, twin.cards, twin.used = self.seed, self.on_top, self.cards, self.used
        twin.stocks, twin.shuffles = self.stocks, self.shuffles
        return twin

    @property
    def dealt(self):
        return b"".join(self.stocks[:len(self.stocks) - 1]) + self.cards[:self.used]

    def serve(self, Machine machine not None):
        with cython.critical_section(self, machine):
            self.deal_to(machine)

    cdef int deal_to(self, Machine machine) except -1:
        cdef Position *p = machine.p
        cdef Answer answer
        while p.ask.kind <= ASK_SHOWDOWN and p.outcome == PLAYING:
            clear_answer(&answer)
            if p.ask.reshuffled:
                self.shuffle(bytearray(machine.request.cards))
            if p.ask.kind == ASK_CARD:
                if self.used == len(self.cards):
                    raise ValueError("the shoe is not this machine's")
                answer.card = checked_card(self.cards[self.used])
                self.used += 1
            machine.line = None
            machine.take(&answer)

    cdef int shuffle(self, bytearray cards) except -1:
        cdef bytearray wanted = bytearray(self.on_top[:len(cards)])
        cdef int place
        self.on_top = self.on_top[len(cards):]
        for place in range(len(wanted)):
            if wanted[place] in cards:
                cards.remove(wanted[place])
            else:
                wanted[place] = UNKNOWN
        getrandbits = Random(self.seed).getrandbits
        for number, size in enumerate(self.shuffles):
            shuffled(getrandbits, bytearray(size), number == 0)
        self.shuffles += (len(cards),)
        # The deck is dealt from its end, and discards from their start.
        cards = shuffled(getrandbits, cards, 0) if self.stocks else shuffled(getrandbits, cards, 1)[::-1]
        self.cards, self.used = stacked(bytes(wanted), cards), 0
        self.stocks += (self.cards,)
