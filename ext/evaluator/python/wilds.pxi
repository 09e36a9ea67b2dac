# Wild specs. _core/wild_spec.py reads a spec; this remembers it.

cdef extern from "steps.h" nogil:
    ctypedef struct wh_steps:
        pass

    void wh_fill_steps(const wh_tables *t, wh_steps *steps, uint64_t wild_mask)
    unsigned wh_evaluate_by_steps(
        const wh_tables *t, unsigned ranking, const uint8_t *cards, size_t count, const wh_steps *steps
    )


cdef enum:
    MOST_REMEMBERED = 1024
    LONGEST_REMEMBERED = 400


cdef object wild_spec():
    return python_side("wildhand._core.wild_spec")


@cython.final
@cython.internal
cdef class Reading:
    """What a spec means. Its steps take 4 KB, so specs that mean the same share one."""

    cdef wh_steps steps
    cdef uint64_t mask

    def __cinit__(self, uint64_t mask):
        self.mask = mask
        wh_fill_steps(&wh_built_tables, &self.steps, mask)


@cython.final
@cython.no_gc
cdef class Wilds:
    """Wilds(spec=None)\n--\n\nA wild spec, read once: Wilds("3,9"), Wilds("2,Jh,Js"), Wilds("deuces")."""

    cdef Reading reading
    cdef readonly uint64_t mask

    def __cinit__(self, spec=None):
        self.reading = reading_of(spec)
        self.mask = self.reading.mask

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


cdef Reading no_wilds = Reading(0)
# These three are used only under the lock of the first, which holds readings by spec and by mask.
cdef dict remembered = {}
cdef object last_spec = None
cdef Reading last_reading = no_wilds


cdef inline Reading reading_of(spec):
    if spec is None:
        return no_wilds
    if type(spec) is Wilds:
        return (<Wilds>spec).reading
    with cython.critical_section(remembered):
        return last_reading if spec is last_spec else look_up(spec)


cdef Reading look_up(spec):
    global last_spec, last_reading
    key = tuple(spec) if type(spec) is list else spec
    if not is_memorable(key):
        return parsed(spec)
    cdef Reading reading = remembered.get(key)
    if reading is None:
        reading = remembered[key] = parsed(key)
    last_reading, last_spec = reading, key
    return reading


cdef Reading parsed(spec):
    mask = wild_spec().parse(spec)
    if len(remembered) >= MOST_REMEMBERED:
        remembered.clear()
    return remembered.setdefault(mask, Reading(mask))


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
    return reading_of(spec).mask


def wild_names(mask):
    """Whole ranks, lowest first, then single cards, then the bug."""
    return wild_spec().names(mask)
