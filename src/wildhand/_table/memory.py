"""What one player knows of a deal, and the deals that it could be.

A memory is the deal's script with the player's ignorance in it, so it holds no hidden card, seed or deck.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from wildhand._core.cards import UNKNOWN, card_texts, is_known
from wildhand._errors import IllegalActionError, PositionError
from wildhand._games.game import Game, rules_of
from wildhand._machine import Machine, Sitting
from wildhand._parts.history import Entry
from wildhand._parts.moves import Move, Setup
from wildhand._table.actions import asked, checked

_PLAIN_TRIES = 100
_MIXING_TRIES = 200
_MOST_TRIES = 50_000


class Turn(NamedTuple):
    """The shape of a remembered move. Where the kind or a pick is None, it could have been any.

    A pick is a card; or UNKNOWN, as its player chose one unseen; or ~n for the unknown card dealt nth.
    """

    seat: int
    kind: str | None
    amount: int | None
    picks: tuple[int | None, ...]
    seen_later: int | None  # Cards that an open pick cannot be. None if even their faces are secret.


class Memory(NamedTuple):
    game: Game
    setup: Setup
    viewer: int | None
    entries: Sequence[Entry]
    dealt: bytes  # Unknown, unless the player saw the card then or later.
    turns: Sequence[Turn]  # As plain tuples.


class World(NamedTuple):
    """A whole deal that a memory could be of, and what deals it."""

    sitting: Sitting
    seed: int
    on_top: bytes


def imagine(memory: Memory, hands: Sequence[tuple[str, ...]], rng: Random) -> World:
    """Deals the unknown cards and makes the unknown choices, evenly among the ways that show `hands`.

    Play can say something of hidden cards, as a failure to follow suit does. Where so few deals fit that
    trying at random finds none, cards are swapped until one fits, and then for a while among those that do.
    """
    for _ in range(_PLAIN_TRIES):
        attempt = _Attempt(memory, hands, memory.dealt, rng.getrandbits(128))
        if attempt.fits:
            return attempt.world
    mixed = 0
    for _ in range(_MOST_TRIES):
        other = _Attempt(memory, hands, *attempt.varied(rng))
        attempt = other if other.progress >= attempt.progress else attempt
        mixed += attempt.fits
        if mixed == _MIXING_TRIES:
            return attempt.world
    raise PositionError("no deal fits what this player has seen")


def as_known(memory: Memory, world: World) -> Machine:
    """The world with only the cards that the player has seen, such as those that they passed."""
    return world.sitting.known_to(memory.viewer, sum({1 << card for card in memory.dealt if is_known(card)}))


class _Attempt:
    """One guess at a deal, played for as long as it is legal, and compared with the memory."""

    def __init__(self, memory: Memory, hands: Sequence[tuple[str, ...]], on_top: bytes, seed: int) -> None:
        self._memory = memory
        sitting = Sitting(rules_of(memory.game).program, memory.setup, seed, on_top)
        self.world, rng, played = World(sitting, seed, on_top), Random(f"choices {seed:x}"), 0
        for turn in memory.turns:
            try:
                sitting.play(_move(sitting, Turn(*turn), rng))
            except IllegalActionError:
                break
            played += 1
        seen, entries, _, _ = sitting.recall(memory.viewer)
        alike = next(_differences(entries, memory.entries), len(entries))
        shown = sum(card_texts(seat.cards) == hand for seat, hand in zip(seen.seats, hands, strict=True))
        self.progress = alike, played, shown if played == len(memory.turns) else 0
        self.fits = self.progress == (len(memory.entries), len(memory.turns), len(hands))

    def varied(self, rng: Random) -> tuple[bytes, int]:
        """The same cards with two unknown ones swapped, and now and then other choices."""
        stocks, dealt = self.world.sitting.shoe.stocks, self._memory.dealt
        cards = b"".join(stocks)
        cards += dealt[len(cards) :]
        number = rng.randrange(len(stocks))
        start = sum(map(len, stocks[:number]))
        free = [
            n for n in range(start, start + len(stocks[number])) if n >= len(dealt) or dealt[n] == UNKNOWN
        ]
        if free:
            pair = bytes(
                cards[rng.choice(some)] for some in ([n for n in free if n < len(dealt)] or free, free)
            )
            cards = cards[:start] + cards[start:].translate(bytes.maketrans(pair, pair[::-1]))
        return cards, rng.getrandbits(128) if rng.random() < 0.25 else self.world.seed


def _differences(ours: Sequence[Entry], theirs: Sequence[Entry]) -> Iterator[int]:
    return (at for at, (one, other) in enumerate(zip(ours, theirs, strict=False)) if one != other)


def _move(sitting: Sitting, turn: Turn, rng: Random) -> Move:
    machine = sitting.machine
    request = asked(machine)
    move = Move(turn.kind or rng.choice(request.kinds), turn.seat, turn.amount)
    if turn.picks:
        dealt = {~number: card for number, card in enumerate(sitting.shoe.dealt)}
        picks = [dealt.get(pick, UNKNOWN) if pick and pick < 0 else pick for pick in turn.picks]
        pool = [card for card in asked(machine.seen_by(turn.seat)).cards if card not in picks]
        if turn.seen_later is not None:
            pool = [card for card in pool if card != UNKNOWN and not turn.seen_later >> card & 1]
        rng.shuffle(pool)
        if len(pool) < picks.count(None):
            raise IllegalActionError("too few cards are left to choose from")
        move = move._replace(cards=tuple(pool.pop() if pick is None else pick for pick in picks))
    return checked(move, machine)
