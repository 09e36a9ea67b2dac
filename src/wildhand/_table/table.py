"""`Table`: the machine with a shuffled deck, and the rules enforced."""

from collections.abc import Iterable, Mapping
from itertools import zip_longest
from random import Random
from typing import Any

from wildhand._core.cards import UNKNOWN, card_text
from wildhand._core.money import Amount, to_cents
from wildhand._errors import IllegalActionError, PositionError
from wildhand._games.game import Game, GameLike, get_game, rules_of
from wildhand._machine import Sitting
from wildhand._old_pickles import old_deal
from wildhand._parts.moves import Setup
from wildhand._table.actions import Action, Menu, Pending, action_of, cards_or_unknown, legal_move, menu
from wildhand._table.record import played_hand
from wildhand._table.results import PlayedHand
from wildhand._table.saving import Start, load, save
from wildhand._table.seating import (
    Players,
    Roster,
    Stacks,
    next_seating,
    read_names,
    read_seed,
    read_stacks,
    seat_of,
)
from wildhand._table.settlement import next_setup, settle
from wildhand._table.view import View, view, world_of

Deck = str | bytes | Iterable[object]


class Table:
    """One deal of any game, from the ante to the payout.

    `players` is a number, or names clockwise from the dealer's left, so that the last one deals. `deck` puts
    cards on top of the shuffled deck, in the order in which they will be dealt, with `x` for any card.
    `carried` is money already in the pot.
    """

    __module__ = "wildhand"

    _menu: Menu | None
    _result: PlayedHand | None

    def __init__(
        self,
        game: GameLike,
        players: Players,
        *,
        seed: int | None = None,
        stacks: Stacks = None,
        deck: Deck = (),
        carried: Amount = 0,
    ) -> None:
        game = get_game(game)
        names = read_names(players, game)
        money = read_stacks(stacks, names)
        if 0 in money and not rules_of(game).stakes.bust_play_free:
            raise PositionError(
                f"{names[money.index(0)]} has no money, and may play only with short=plays-free"
            )
        setup = Setup(names, money, to_cents(carried, "carried"), fixes_orders=True)
        roster = tuple(zip(names, money, strict=True))
        self._begin(Start(game, setup, read_seed(seed), _read_deck(deck, game), roster))

    @property
    def game(self) -> Game:
        return self._start.game

    @property
    def players(self) -> tuple[str, ...]:
        return self._start.setup.names

    @property
    def pending(self) -> Pending | None:
        """What the table waits for, or None once the deal is over."""
        offered = self._menu = self._menu or menu(self._sitting.machine)
        return offered.pending if offered else None

    @property
    def result(self) -> PlayedHand | None:
        """The whole deal with every card in it, or None until it is over."""
        if self._result is None and self._sitting.machine.outcome:
            self._result = played_hand(self._sitting.machine, self.game)
        return self._result

    @property
    def history(self) -> tuple[tuple[str, Action], ...]:
        """Each move so far, with its player. It is the host's, since it holds secret choices."""
        return tuple((self.players[move.seat or 0], action_of(move)) for move in self._sitting.moves)

    def apply(self, action: Action | str | Mapping[str, Any], player: str | None = None) -> None:
        """Makes the pending player's move, unless `player` is another. A refusal changes nothing."""
        offered = self._menu
        move = offered.moves.get(id(action)) if offered and player in (None, offered.pending.player) else None
        if move is None:
            move = legal_move(action, self._sitting.machine, None if player is None else self._seat(player))
        self._menu = None
        self._sitting.play(move)

    def undo(self) -> tuple[str, Action]:
        """Takes back the last move, and returns it as `history` had it. The same cards are then to come."""
        if not (history := self.history):
            raise IllegalActionError("there is no move to take back")
        self._begin(self._start, self._start.sit(self._sitting.moves[:-1]))
        return history[-1]

    def leave(self, player: str) -> None:
        """Gives up the player's hand, in turn or not. If they have none, or it is over, nothing happens."""
        seat, machine = self._seat(player), self._sitting.machine
        if not machine.outcome and machine.seats[seat] in machine.live():
            self.apply("leave", player)

    def view(self, player: str | None = None) -> View:
        """What the player may see; with no player, what an onlooker may."""
        offered = self._menu = self._menu or menu(self._sitting.machine)
        if offered and offered.pending.player == player:
            return view(self._sitting, self._start.game, offered.seat, offered.pending, None)
        return view(
            self._sitting, self.game, None if player is None else self._seat(player), None, self.result
        )

    def resample(self, player: str | None, seed: int | None = None) -> "Table":
        """A copy in which all that the player has not seen is dealt afresh, or chosen anew."""
        world = world_of(self.view(player), Random(read_seed(seed)))
        return self._another(self._start._replace(seed=world.seed, on_top=world.on_top), world.sitting)

    def next_deal(self, *, deck: Deck = ()) -> "Table | None":
        """The deal that a carried pot or a burn calls for, or None if the game is over."""
        roster, setup = self._money_now(), next_setup(self._sitting.machine)
        if setup is None:
            return None
        return self._another(Start(self.game, setup, self._next_seed(), _read_deck(deck, self.game), roster))

    def next_hand(
        self, game: GameLike | None = None, *, without: Iterable[str] = (), deck: Deck = ()
    ) -> "Table":
        """A new game for all who have money, dealt by the next to the left. A pot that is left rides on."""
        game = self.game if game is None else get_game(game)
        roster, seated = next_seating(self._money_now(), game, without)
        following = next_setup(self._sitting.machine)
        carried = following.carried if following else 0
        setup = Setup(tuple(seated), tuple(seated.values()), carried, fixes_orders=True)
        return self._another(Start(game, setup, self._next_seed(), _read_deck(deck, game), roster))

    def to_dict(self) -> dict[str, Any]:
        """The table as plain JSON data. It is the host's, since it holds the deck."""
        return save(self._start, self._sitting.moves)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Table":
        """The table that `to_dict` saved. Data that is damaged or altered is refused."""
        table = cls.__new__(cls)
        table._begin(*load(data))
        return table

    def __repr__(self) -> str:
        waiting = f"{self.pending.player} to act ({self.pending.kind})" if self.pending else "over"
        return f"<Table {self.game.name}, {len(self.players)} players: {waiting}>"

    def __copy__(self) -> "Table":
        twin = type(self).__new__(type(self))
        twin.__dict__.update(self.__dict__)
        if self._sitting.machine.outcome:
            settle(self._sitting.machine)  # After which it never changes, and can be shared.
        else:
            twin._sitting = self._sitting.copy()
        return twin

    def __deepcopy__(self, memo: object) -> "Table":
        return self.__copy__()

    def __getstate__(self) -> dict[str, Any]:
        return self.to_dict()

    def __setstate__(self, state: dict[str, Any] | tuple[Any, ...]) -> None:
        if isinstance(state, dict):
            self._begin(*load(state))
            return
        game, relic, seed, on_top, relics = state
        setup, moves = old_deal(relic, relics)
        roster = tuple(zip_longest(setup.names, setup.stacks or ()))
        start = Start(game, setup, seed, on_top, roster)
        self._begin(start, start.sit(moves))

    def _begin(self, start: Start, sitting: Sitting | None = None) -> None:
        self._start, self._sitting = start, sitting or start.sit()
        self._menu = self._result = None

    def _another(self, start: Start, sitting: Sitting | None = None) -> "Table":
        table = Table.__new__(Table)
        table._begin(start, sitting)
        return table

    def _seat(self, player: str) -> int:
        return seat_of(player, self._start.setup.names)

    def _next_seed(self) -> int:
        return Random(f"after {self._start.seed:x}").getrandbits(128)

    def _money_now(self) -> Roster:
        if self.result is None:
            raise IllegalActionError("this deal is not over")
        played = {seat.name: seat.stack for seat in self._sitting.machine.seats}
        return tuple((name, played.get(name, stack)) for name, stack in self._start.roster)


def _read_deck(deck: Deck, game: Game) -> bytes:
    cards, room = cards_or_unknown(deck), rules_of(game).deck
    for card in cards:
        if card != UNKNOWN and card not in room:
            raise PositionError(f"the deck of {game.title} has no {card_text(card)} to spare")
    if len(cards) > len(room):
        raise PositionError(f"the deck of {game.title} has {len(room)} cards, not {len(cards)}")
    return bytes(cards)
