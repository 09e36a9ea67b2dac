"""Cards that are told against cards that are held, where either may be unknown or have no suit."""

from collections.abc import Sequence

from wildhand._core.cards import UNKNOWN, could_be


def agree(one: int, other: int) -> bool:
    return one == other or could_be(one, other) or could_be(other, one)


def unmatched(told: Sequence[int], held: Sequence[int]) -> tuple[list[int], list[int]]:
    """The places of the told cards that are not among the held, and of the held that are not told."""
    left, strange = list(range(len(held))), []
    for at, card in enumerate(told):
        place = next((p for p in left if held[p] == card), None) if card in held else None
        if place is None or card == UNKNOWN:
            strange += [at] * (card != UNKNOWN)
        else:
            left.remove(place)
    for at in strange[:]:
        place = next((p for p in left if held[p] != UNKNOWN and agree(held[p], told[at])), None)
        if place is not None:
            left.remove(place)
            strange.remove(at)
    return strange, left
