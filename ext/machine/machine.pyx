# cython: boundscheck=False, wraparound=False, cdivision=True
"""The state machine under every command. It knows operations, and no game.

A game compiles to a `Program`. A `Position` is one deal of it, as a plain value that can be copied. It always
waits for one answer, from a player or from whoever holds the deck, and takes that answer as it comes, because
a replay has to go on past a mistake. Whoever wants the rules enforced asks for an objection first.
"""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from cpython.mem cimport PyMem_Free, PyMem_Malloc
from cpython.pycapsule cimport PyCapsule_Import
from libc.stdint cimport INT64_MAX, int8_t, int32_t, int64_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy, memmove, memset

from evaluator cimport *

from array import array
from random import Random

import wildhand._native
from wildhand._core.limits import MAX_AMOUNT
from wildhand._parts import history, moves, shares, steps

cdef const wh_tables *tables = <const wh_tables *>PyCapsule_Import(WH_TABLES_CAPSULE, 0)

# What a deal is.
include "structs.pxi"
include "position.pxi"
include "events.pxi"

# What cards are worth.
include "wild_rules.pxi"
include "scoring.pxi"
include "judging.pxi"

# The operations.
include "up_cards.pxi"
include "dealing.pxi"
include "exchanges.pxi"
include "betting.pxi"
include "declaring.pxi"
include "rounds.pxi"
include "tricks.pxi"
include "running.pxi"

# Playing a position out.
include "chance.pxi"
include "policy.pxi"
include "playing_out.pxi"
include "ranges.pxi"

# What Python sees.
COUNT_FIELD_BITS, TIE_BREAK_BITS = COUNT_FIELD, STRENGTH_AT

include "program.pxi"
include "messages.pxi"
include "seat.pxi"
include "deal.pxi"
include "shoe.pxi"
include "playouts.pxi"
include "comparison.pxi"
include "census.pxi"
include "sitting.pxi"
