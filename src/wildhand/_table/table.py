"""`Table`: the engine with a shuffled deck, and the rules enforced."""

from collections.abc import Iterable
from random import Random
from typing import Any

from wildhand._core.cards import card_text
from wildhand._core.money import Amount, to_cents
from wildhand._core.text import listed, quoted
from wildhand._errors import IllegalActionError, PositionError
from wildhand._native import card_numbers
from wildhand._rules.game import Game, GameLike, get_game, rules_of
from wildhand._table.actions import Action, Pending, pending, read_action
from wildhand._table.customs import CASINO, FIRST_RELEASE, Custom
from wildhand._table.engine import Engine
from wildhand._table.moves import Move
from wildhand._table.record import played_hand
from wildhand._table.results import PlayedHand
from wildhand._table.seating import Players, Stacks, read_names, read_seed, read_stacks
from wildhand._table.shoe import Shoe
from wildhand._table.state import Setup
from wildhand._table.view import View, view

Deck = str | bytes | Iterable[object]


class Table:
    """One deal of any game, from the ante to the payout.

    `players` is a number, or names clockwise from the dealer's left, so that the last one deals. `deck` puts
    cards on top of the shuffled deck, in the order in which they will be dealt. `carried` is money already in
    the pot.
    """

    _pending: Pending | None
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
        setup = Setup(names, money, to_cents(carried, "carried"))
        self._deal(game, setup, read_seed(seed), _read_deck(deck, game))

    @property
    def game(self) -> Game:
        return self._game

    @property
    def players(self) -> tuple[str, ...]:
        return self._engine.state.setup.names

    @property
    def pending(self) -> Pending | None:
        """What the table waits for, or None once the deal is over."""
        if self._pending is None and self._engine.request:
            self._pending = pending(self._engine.state, self._engine.request)
        return self._pending

    @property
    def result(self) -> PlayedHand | None:
        """The whole deal with every card in it, or None until it is over."""
        if self._result is None and self._engine.request is None:
            self._result = played_hand(self._engine, self._game)
        return self._result

    def apply(self, action: Action | str) -> None:
        """Makes the pending player's move. An illegal one raises an error and changes nothing."""
        engine = self._engine
        if engine.request is None:
            raise IllegalActionError("the hand is over")
        move = read_action(action, engine.state, engine.request)
        if objection := engine.objection(move):
            raise IllegalActionError(objection.message)
        self._advance(move)

    def view(self, player: str | None = None) -> View:
        """What the player may see; with no player, what an onlooker may."""
        if player is not None and player not in self.players:
            raise PositionError(
                f"nobody is named {quoted(str(player))}; the players are {listed(self.players)}"
            )
        return view(
            self._engine, None if player is None else self._engine.state.seats[self.players.index(player)]
        )

    def next_deal(self, *, deck: Deck = ()) -> "Table | None":
        """The deal that a carried pot or a burn calls for, or None if the game is over."""
        if self._engine.request:
            raise IllegalActionError("this deal is not over")
        setup = self._engine.next_setup()
        if setup is None:
            return None
        table = Table.__new__(Table)
        seed = Random(f"after {self._seed:x}").getrandbits(128)
        table._deal(self._game, setup, seed, _read_deck(deck, self._game))
        return table

    def __repr__(self) -> str:
        waiting = f"{self.pending.player} to act ({self.pending.kind})" if self.pending else "over"
        return f"<Table {self._game.name}, {len(self.players)} players: {waiting}>"

    # The engine is a running generator, so a copy or a pickle plays the same moves again instead.
    def __getstate__(self) -> tuple[Any, ...]:
        state = self._engine.state
        return self._game, state.setup, self._seed, self._on_top, tuple(self._moves), state.customs.value

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        # A deal ends under the rules that it began with. Release 0.1.0 did not store them.
        game, setup, seed, on_top, moves, *customs = state
        self._deal(game, setup, seed, on_top, Custom(*customs) if customs else FIRST_RELEASE)
        for move in moves:
            self._advance(move)

    def _deal(self, game: Game, setup: Setup, seed: int, on_top: bytes, customs: Custom = CASINO) -> None:
        self._game, self._seed, self._on_top = game, seed, on_top
        rules = rules_of(game)
        self._engine = Engine(rules, setup, customs)
        self._shoe = Shoe(rules.deck, Random(self._seed), self._on_top)
        self._moves: list[Move] = []
        self._pending = self._result = None
        self._shoe.serve(self._engine)

    def _advance(self, move: Move) -> None:
        self._moves.append(move)
        self._pending = None
        self._engine.apply(move)
        self._shoe.serve(self._engine)


def _read_deck(deck: Deck, game: Game) -> bytes:
    cards = card_numbers(deck)
    for card in cards:
        if card not in rules_of(game).deck:
            raise PositionError(f"the deck of {game.title} has no {card_text(card)} to spare")
    return cards
