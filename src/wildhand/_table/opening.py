"""Who opens a betting round."""

from wildhand._core.cards import ACE, UNKNOWN, rank_of, suit_of
from wildhand._native import card_numbers, high_strength, low_strength
from wildhand._rules.cardsets import is_wild
from wildhand._rules.steps import Face, Opener
from wildhand._scoring.partial import are_plain, spread
from wildhand._table.state import Seat, State

_LOWEST_PAIR = high_strength(card_numbers("2c 2d"), 0)


def showing(state: State, seat: Seat, opener: Opener = Opener.BEST_HIGH) -> int:
    """The strength of a player's up cards with any common card, wilds counted."""
    up = seat.lying(Face.UP)
    cards = up + state.board
    if not are_plain(cards):
        cards = [card for card in spread(cards) if card != UNKNOWN]
    strength = low_strength if opener is Opener.BEST_LOW else high_strength
    return strength(cards, state.wild_for(up))


def opening_seat(state: State, opener: Opener) -> Seat:
    live = state.live()
    if opener is Opener.DEALERS_LEFT:
        return live[0]
    return max(live, key=lambda seat: showing(state, seat, opener))


def a_pair_shows(state: State) -> bool:
    return any(showing(state, seat) >= _LOWEST_PAIR for seat in state.live())


def bring_in_seat(state: State, opener: Opener) -> Seat:
    """The player with the worst up card. As in a casino, suits break ties, with clubs lowest."""
    for_low = opener is Opener.BEST_LOW
    worst: list[tuple[int, int]] = []
    for seat in state.live():
        up = seat.lying(Face.UP)
        wild = state.wild_for(up)
        for card in up:
            rank = ACE if is_wild(wild, card) else rank_of(card)
            if rank is not None:
                height = 4 * (-1 if for_low and rank == ACE else rank) + (suit_of(card) or 0)
                worst.append((-height if for_low else height, seat.index))
    return state.seats[min(worst)[1]] if worst else state.live()[0]
