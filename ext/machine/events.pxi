# What happened, for a `Machine` that keeps its events. A position that is only played out has none.

cdef object Entry = history.Entry
cdef object new_tuple = tuple.__new__
cdef tuple FACE_WORDS = tuple(steps.Face)
cdef const char **FACE_TEXTS = ["up", "down", "unseen", "outward"]


@cython.final
cdef class StreetLog:
    """A street's events, who should have opened it, and once it is over the `table` as it left it."""

    cdef readonly str name
    cdef readonly list entries
    cdef public object opener
    cdef readonly Machine table

    def __cinit__(self, str name):
        self.name, self.entries = name, []


cdef struct Event:
    const char *kind
    const char *text
    int seat, count
    int64_t amount, total, about  # -1 where there is none.
    const Held *cards
    Seats also_seen_by  # Who sees the down cards, besides the seat.


cdef inline Event event(const char *kind, int seat=NOBODY, const char *text=NULL) noexcept nogil:
    return Event(kind, text, seat, 0, -1, -1, -1, NULL, 0)


cdef inline object optional(int64_t number):
    return None if number < 0 else number


cdef void write(const Position *p, Event e) noexcept with gil:
    cdef Machine machine = <Machine>p.log
    cdef tuple cards = (), seen = (), fields
    cdef int i
    if e.count:
        cards = tuple([e.cards[i].card for i in range(e.count)])
        seen = tuple([
            who_sees(e.cards[i].face, max(e.seat, 0)) | (e.also_seen_by if e.cards[i].face == DOWN else 0)
            for i in range(e.count)
        ])
    text = e.text.decode("ascii") if e.text else None
    fields = (
        e.kind.decode("ascii"), optional(e.seat), optional(e.amount), optional(e.total), cards, text,
        machine.line, seen, optional(e.about),
    )
    machine.street.entries.append(new_tuple(Entry, fields))


cdef inline void note(const Position *p, const char *kind, int seat=NOBODY, const char *text=NULL) noexcept nogil:
    if p.log:
        write(p, event(kind, seat, text))


cdef inline void note_about(const Position *p, const char *kind, int seat, int64_t about) noexcept nogil:
    cdef Event e = event(kind, seat)
    e.about = about
    if p.log:
        write(p, e)


cdef inline void note_money(const Position *p, const char *kind, int seat, int64_t amount) noexcept nogil:
    cdef Event e = event(kind, seat)
    e.amount = amount
    if p.log:
        write(p, e)


cdef inline void note_cards(
    const Position *p, const char *kind, int seat, const Held *cards, int count, const char *text=NULL
) noexcept nogil:
    cdef Event e = event(kind, seat, text)
    e.cards, e.count = cards, count
    if p.log:
        write(p, e)


cdef void set_line(const Position *p, int line) noexcept with gil:
    (<Machine>p.log).line = optional(line)


cdef void note_opener(const Position *p, int seat) noexcept with gil:
    (<Machine>p.log).street.opener = seat


cdef void note_street(const Position *p, int number) noexcept with gil:
    cdef Machine machine = <Machine>p.log
    name = machine.program.ops[p.pc].name
    machine.start_street(f"{name} {number}" if number else name)


cdef inline void drop(Position *p, int seat, int status, const char *kind) noexcept nogil:
    """Takes a player out of the hand, which may end it."""
    set_status(p, seat, status)
    note(p, kind, seat)
    end_if_unopposed(p)


cdef inline void end_if_unopposed(Position *p) noexcept nogil:
    """The deck's hand is an opponent too."""
    if count_of(p.live) < (1 if p.code.board_contends else 2):
        p.outcome, p.cause = UNCONTESTED if p.live else CALLED_OFF, NOBODY_IS_IN
