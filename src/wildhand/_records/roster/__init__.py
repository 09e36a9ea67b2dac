"""Who the players are: the words that hold cards or act, and each form that their names take."""

from wildhand._records.roster.forms import NARRATOR, NARRATORS, name_key
from wildhand._records.roster.players import find_names
from wildhand._records.roster.short_forms import is_a_slip, turn_takers
from wildhand._records.roster.stand_ins import with_stand_ins, without_seat_numbers

__all__ = [
    "NARRATOR",
    "NARRATORS",
    "find_names",
    "is_a_slip",
    "name_key",
    "turn_takers",
    "with_stand_ins",
    "without_seat_numbers",
]
