"""`deal`: simple players play game after game, as the deal goes round the table."""

from collections.abc import Iterator, Sequence
from random import Random

from wildhand._core.limits import MAX_GAMES_DEALT
from wildhand._core.numbers import whole_number
from wildhand._drivers.simple_players import choose
from wildhand._errors import GameError, LimitError
from wildhand._games.game import Game, GameLike, check_players, get_game, rules_of
from wildhand._machine import Machine, Shoe
from wildhand._parts.moves import Setup
from wildhand._table.record import played_hand
from wildhand._table.results import PlayedHand
from wildhand._table.seating import (
    Players,
    Stacks,
    able_to_play,
    next_seating,
    read_names,
    read_seed,
    read_stacks,
)
from wildhand._table.settlement import next_setup

# Only house rules under which hardly a hand can finish come near this.
_MOST_DEALS_IN_A_GAME = 1000


def deal(
    games: GameLike | Sequence[GameLike],
    players: Players,
    *,
    hands: int = 1,
    seed: int | None = None,
    stacks: Stacks = None,
) -> Iterator[PlayedHand]:
    """Plays `hands` games to their ends and yields every deal. With several games, each dealer calls one."""
    several = games if isinstance(games, Sequence) and not isinstance(games, str) else [games]
    choices = [get_game(game) for game in several]
    if not choices:
        raise GameError("name at least one game")
    names = read_names(players, choices[0])
    for game in choices:
        check_players(game, len(names))
    if whole_number(hands, "hands", least=1) > MAX_GAMES_DEALT:
        raise LimitError(f"hands: at most {MAX_GAMES_DEALT:,} games are dealt at a time")
    money = dict(zip(names, read_stacks(stacks, names), strict=True))
    return _night(choices, money, hands, Random(read_seed(seed)))


def _night(games: list[Game], money: dict[str, int | None], count: int, rng: Random) -> Iterator[PlayedHand]:
    uncalled: list[Game] = []
    for number in range(count):
        # Every game is called once before any is called again.
        uncalled = uncalled or rng.sample(games, len(games))
        game = uncalled.pop()
        seated = dict(able_to_play(money.items(), game))
        if len(seated) < game.min_players:
            return
        if number:
            roster, seated = next_seating(tuple(money.items()), game)
            money = dict(roster)
        yield from _play_out(game, Setup(tuple(seated), tuple(seated.values())), money, rng)


def _play_out(game: Game, first: Setup, money: dict[str, int | None], rng: Random) -> Iterator[PlayedHand]:
    rules = rules_of(game)
    setup: Setup | None = first
    while setup:
        if setup.round > _MOST_DEALS_IN_A_GAME:
            raise LimitError(f"{game.title} has not ended after {_MOST_DEALS_IN_A_GAME:,} deals")
        machine, shoe = Machine(rules.program, setup), Shoe(rules.deck, rng.getrandbits(128))
        shoe.serve(machine)
        while machine.request:
            machine.apply(choose(machine, rng))
            shoe.serve(machine)
        hand = played_hand(machine, game)
        money.update({seat.name: seat.stack for seat in machine.seats})
        yield hand
        setup = next_setup(machine)
