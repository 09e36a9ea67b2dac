"""Which street each row of a stud hand stands on, and so which rows have too many or too few cards."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from wildhand._core.cards import UNKNOWN
from wildhand._drivers.replay.faces import Form, Pattern, Split
from wildhand._drivers.replay.slots import differences
from wildhand._formats.notation.statements import Row

# What each oddity costs. One miscounted row is likelier than a street that starts in mid-list; two are not.
_MISCOUNT, _AGAINST_HEADING, _NOT_THE_NEXT, _PAST_HEADING = 100, 60, 10, 1
AT_A_BREAK, AT_AN_OPENER, AT_THE_FIRST_SEAT, IN_MID_LIST = 0, 20, 110, 150


class Shown(NamedTuple):
    """A row of cards, with what the text around it suggests."""

    row: Row
    split: Split
    known: Split  # The player's cards as all the rows together give them.
    heading: int | None
    is_final: bool
    start_cost: int  # How odd it would be for a street to start at this row.
    is_heading_spent: bool  # The heading has had its betting, so the next one may be missing.


def own_street(shown: Shown, pattern: Pattern) -> int | None:
    """The street that the row's number of cards points to, if it points to any."""
    split = shown.split
    is_partial = split.form is Form.UP if pattern.is_rolled else not split.ups
    if split.form is Form.SORTED or is_partial:
        return None
    ups = true_ups(shown)
    downs = pattern.regular_downs(len(split.downs), ups)
    return max(downs, 0 if pattern.is_rolled else pattern.hole) + pattern.regular_ups(ups)


def true_ups(shown: Shown) -> list[int]:
    """As many up cards as the row has, taken from the other rows, in case this one has a card wrong."""
    ups, known = shown.split.ups, shown.known.ups
    return [*known[: len(ups)], *ups[len(known) :]]


def fitting_streets(shown: Shown, pattern: Pattern, *, has_common_cards: bool) -> set[int]:
    street, split = own_street(shown, pattern) or 0, shown.split
    if pattern.is_rolled:
        # A hand may be called off before its first street is all out.
        is_cut_short = len(shown.known.downs) + len(shown.known.ups) < pattern.first_street
        return {pattern.first_street if is_cut_short else street}
    up_street = pattern.hole + pattern.regular_ups(true_ups(shown))
    leading = len(list(takewhile(bool, shown.row.down)))
    lacks_a_hole_card = split.form is Form.MARKED and 0 < leading < pattern.hole
    is_last_too_soon = up_street < min(street, pattern.last_up_street) and not has_common_cards
    if up_street > pattern.last_up_street or lacks_a_hole_card or is_last_too_soon:
        return set()
    # The last down card may be left out of any row but one that shows the whole hand.
    is_whole = shown.is_final and split.downs and UNKNOWN not in split.downs
    return {street, pattern.last_street} if street == pattern.last_up_street and not is_whole else {street}


def streets_of(rows: Sequence[Shown], fitting: Sequence[set[int]], pattern: Pattern) -> list[int]:
    """The street of each row that makes the fewest oddities, by dynamic programming."""
    streets = range(pattern.first_street, pattern.last_street + 1)
    costs = {pattern.first_street - 1: 0}
    came_from: list[dict[int, int]] = []
    for shown, fits in zip(rows, fitting, strict=True):
        best = {
            street: min(
                (cost + _change(before, street, shown.start_cost), before) for before, cost in costs.items()
            )
            for street in streets
        }
        came_from.append({street: before for street, (_, before) in best.items()})
        costs = {street: cost + _standing(shown, fits, street, pattern) for street, (cost, _) in best.items()}
    path = [min(costs, key=costs.__getitem__)]
    for step in reversed(came_from):
        path.append(step[path[-1]])
    return path[-2::-1]


def _change(before: int, street: int, start_cost: int) -> int:
    if street == before:
        return 0
    if street < before:
        return start_cost + IN_MID_LIST
    return start_cost + _NOT_THE_NEXT * (street > before + 1)


def _standing(shown: Shown, fits: set[int], street: int, pattern: Pattern) -> int:
    expected = pattern.last_street if shown.row.hands else shown.heading
    # A row that also differs from the player's others is the likelier to be at fault.
    miscount = _MISCOUNT // 2 if differences(shown.known.ups, shown.split.ups) else _MISCOUNT
    is_past = shown.is_heading_spent and street > (expected or 0)
    against = _PAST_HEADING if is_past else _AGAINST_HEADING
    return miscount * (street not in fits) + against * (expected not in (None, street))
