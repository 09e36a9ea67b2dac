"""A record that a program wrote, which also states the game, the seats and the forced bets.

Its facts are in the order of play, and these are their kinds:

- "cards" that are NEW to a player or the BOARD, that are SHOWN, or that are only mentioned again;
- "fold", "check", "call", "stay" (either of those two), "bring-in", and "raise" for any bet, as a total;
- "discard", "muck", "comment", and "unread" or, for a fault that the play can do without, "vague";
- the claims: "win", "sum" (all of a player's wins), "pot", "rake", "hand" (the cards that won),
  and "cash-out", which the house adds to a win or, with the word INSTEAD, pays in its place.
"""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from wildhand._games.game import Game
from wildhand._parts.moves import Setup
from wildhand._records.record import Fact

INSTEAD = "instead"


class Stacks(NamedTuple):
    """The stacks that a history claims at the end, as written, since some hold parts of a cent."""

    line: int
    amounts: Sequence[Decimal | None]
    unit: int  # The largest chip that could have made every stack and bet.


class History(NamedTuple):
    line: int
    game: Game
    setup: Setup
    facts: Sequence[Fact]
    has_odd_blinds: bool  # Houses differ on who acts first after short or equal blinds, or a newcomer's post.
    # A site leaves out the cards that it hides, lets players fold out of turn, and always says who was paid.
    is_from_a_site: bool = False
    later_boards: Sequence[Fact] = ()  # Each whole, where the cards were run more than once.
    finishing_stacks: Stacks | None = None
    may_be_pot_limit: int | None = None  # The line of a fixed limit that some programs do not keep to.
    is_a_tournament: bool = False
    first_names: tuple[tuple[str, str], ...] = ()  # Of players who have changed theirs: now, and at first.


class LeftOut(NamedTuple):
    """A hand that is not played, because it cannot be read or was never dealt."""

    line: int
    cause: Exception | None  # None if the site cancelled it.
