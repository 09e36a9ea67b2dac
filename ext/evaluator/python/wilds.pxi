# Wild specs. _core/wild_spec.py reads a spec; this remembers it.

cdef extern from "steps.h" nogil:
    ctypedef struct wh_steps:
        pass

    void wh_fill_steps(const wh_tables *t, wh_steps *steps, uint64_t wild_mask)
    unsigned wh_evaluate_by_steps(
        const wh_tables *t, unsigned ranking, const uint8_t *cards, size_t count, const wh_steps *steps
    )


cdef enum:
    MOST_REMEMBERED = 512
    LONGEST_REMEMBERED = 400



cdef object wild_spec():
    return python_side("wildhand._core.wild_spec")


@cython.final
cdef class Wilds:
    """Wilds(spec=None)\n--\n\nA wild spec, read once: Wilds("3,9"), Wilds("2,Jh,Js"), Wilds("deuces")."""

    cdef wh_steps steps
    cdef readonly uint64_t mask

    def __cinit__(self, spec=None):
        self.mask = 0 if spec is None else wilds_of(spec).mask
        wh_fill_steps(&wh_built_tables, &self.steps, self.mask)

    @property
    def names(self):
        """Whole ranks, lowest first, then single cards, then the bug."""
        return wild_names(self.mask)

    def __bool__(self):
        return self.mask != 0

    def __eq__(self, other):
        return self.mask == (<Wilds>other).mask if type(other) is Wilds else NotImplemented

    def __hash__(self):
        return hash(self.mask)

    def __reduce__(self):
        import wildhand
        return wildhand._wilds, (self.names,)

    def __str__(self):
        return wild_spec().spell(self.mask)

    def __repr__(self):
        return f"Wilds({str(self)!r})"


cdef Wilds no_wilds = Wilds()
# These three are used only under the lock of the first.
cdef dict remembered = {}
cdef object last_spec = None
cdef Wilds last_wilds = no_wilds


cdef inline Wilds wilds_of(spec):
    if spec is None:
        return no_wilds
    if type(spec) is Wilds:
        return <Wilds>spec
    with cython.critical_section(remembered):
        return last_wilds if spec is last_spec else look_up(spec)


cdef Wilds look_up(spec):
    global last_spec, last_wilds
    key = tuple(spec) if type(spec) is list else spec
    if not is_memorable(key):
        return parsed(spec)
    cdef Wilds wilds = remembered.get(key)
    if wilds is None:
        wilds = parsed(key)
        if len(remembered) >= MOST_REMEMBERED:
            remembered.clear()
        remembered[key] = wilds
    last_wilds, last_spec = wilds, key
    return wilds


cdef Wilds parsed(spec):
    cdef Wilds wilds = Wilds.__new__(Wilds)
    wilds.mask = wild_spec().parse(spec)
    wh_fill_steps(&wh_built_tables, &wilds.steps, wilds.mask)
    return wilds


cdef bint is_memorable(key) except -1:
    """Whether a spec is short and made of plain strings, which cannot change."""
    if type(key) is str:
        return len(<str>key) <= LONGEST_REMEMBERED
    if type(key) is not tuple or len(<tuple>key) > WH_DECK:
        return False
    for item in <tuple>key:
        if type(item) is not str or len(<str>item) > LONGEST_REMEMBERED:
            return False
    return True


def wild_mask(spec):
    """Bit n is set if card n is wild. Jokers are always wild, and have no bit; the next is for the bug."""
    return wilds_of(spec).mask


def wild_names(mask):
    """Whole ranks, lowest first, then single cards, then the bug."""
    return wild_spec().names(mask)
