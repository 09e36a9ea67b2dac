# Wild specs as masks. _core/wild_spec.py reads a spec; this remembers it.

cdef enum:
    MOST_REMEMBERED = 512
    LONGEST_REMEMBERED = 400

# All three are used only under the lock of the first.
cdef dict remembered = {}
cdef object last_spec = None
cdef uint64_t last_mask = 0


cdef object wild_spec():
    return python_side("wildhand._core.wild_spec")


@cython.final
cdef class Wilds:
    """Wilds(spec=None)\n--\n\nA wild spec, read once: Wilds("3,9"), Wilds("2,Jh,Js"), Wilds("deuces")."""

    cdef readonly uint64_t mask

    def __cinit__(self, spec=None):
        self.mask = mask_of(spec)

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


cdef inline uint64_t mask_of(spec) except? 0xFFFFFFFFFFFFFFFF:
    if spec is None:
        return 0
    if type(spec) is Wilds:
        return (<Wilds>spec).mask
    with cython.critical_section(remembered):
        return last_mask if spec is last_spec else look_up(spec)


cdef uint64_t look_up(spec) except? 0xFFFFFFFFFFFFFFFF:
    global last_spec, last_mask
    key = tuple(spec) if type(spec) is list else spec
    if not is_memorable(key):
        return wild_spec().parse(spec)
    mask = remembered.get(key)
    if mask is None:
        mask = wild_spec().parse(key)
        if len(remembered) >= MOST_REMEMBERED:
            remembered.clear()
        remembered[key] = mask
    last_mask, last_spec = mask, key
    return mask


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
    return mask_of(spec)


def wild_names(mask):
    """Whole ranks, lowest first, then single cards, then the bug."""
    return wild_spec().names(mask)
