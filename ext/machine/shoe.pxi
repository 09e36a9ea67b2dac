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


@cython.final
cdef class Shoe:
    """Shoe(deck, seed, on_top=b"")\n--\n\n`on_top` is dealt first."""

    cdef object seed
    cdef bytes cards  # Dealt from the end.
    cdef Py_ssize_t left
    cdef tuple shuffles  # The size of each so far, from which the generator can be brought back.

    def __init__(self, deck, seed, bytes on_top=b""):
        cards = bytearray(deck).translate(None, on_top)
        self.seed, self.shuffles = seed, (len(cards),)
        self.cards = bytes(shuffled(Random(seed).getrandbits, cards, 1)) + on_top[::-1]
        self.left = len(self.cards)

    def copy(self):
        cdef Shoe twin = Shoe.__new__(Shoe)
        twin.seed, twin.cards, twin.left, twin.shuffles = self.seed, self.cards, self.left, self.shuffles
        return twin

    def serve(self, Machine machine not None):
        with cython.critical_section(self, machine):
            self.deal_to(machine)

    cdef int deal_to(self, Machine machine) except -1:
        cdef Position *p = machine.p
        cdef Answer answer
        while p.ask.kind <= ASK_SHOWDOWN and p.outcome == PLAYING:
            clear_answer(&answer)
            if p.ask.reshuffled:
                self.reshuffle(bytearray(machine.request.cards))
            if p.ask.kind == ASK_CARD:
                if not self.left:
                    raise ValueError("the shoe is not this machine's")
                self.left -= 1
                answer.card = checked_card(self.cards[self.left])
            machine.line = None
            machine.take(&answer)

    cdef int reshuffle(self, bytearray discards) except -1:
        getrandbits = Random(self.seed).getrandbits
        for number, size in enumerate(self.shuffles):
            shuffled(getrandbits, bytearray(size), number == 0)
        self.cards, self.left = bytes(shuffled(getrandbits, discards, 0)[::-1]), len(discards)
        self.shuffles += (len(discards),)
