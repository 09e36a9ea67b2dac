"""Where houses part from the casino's rules. A table follows none of these, and a replay accepts them."""

from enum import Flag, auto


class Custom(Flag):
    """In the order in which they come up in a deal. Pickles hold these values, so new ones go last."""

    SHORT_BLIND_SETS_THE_CALL = auto()
    SHORT_BRING_IN_SETS_THE_CALL = auto()
    POT_COUNTS_BLINDS_AS_POSTED = auto()
    POT_ROUNDS_THE_SMALL_BLIND_UP = auto()
    RAISE_ON_TOP_OF_A_SHORT_BET = auto()  # Under a fixed limit, rather than completing it.
    BIG_BET_ON_ANY_PAIR = auto()  # In the stud games that have a low, too.
    ODD_CHIPS_IN_EACH_HALF = auto()  # Even when the same players tie for both.
    ODD_CHIPS_BY_SUIT = auto()


CASINO = Custom(0)
# What release 0.1.0 dealt by, and so what its write-ups and pickled tables hold.
FIRST_RELEASE = (
    Custom.SHORT_BRING_IN_SETS_THE_CALL
    | Custom.POT_COUNTS_BLINDS_AS_POSTED
    | Custom.RAISE_ON_TOP_OF_A_SHORT_BET
    | Custom.BIG_BET_ON_ANY_PAIR
    | Custom.ODD_CHIPS_IN_EACH_HALF
)
