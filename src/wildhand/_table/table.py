"""`Table`: the machine with a shuffled deck, and the rules enforced."""

from collections.abc import Iterable
from random import Random
from typing import Any

from wildhand._core.cards import card_text
from wildhand._core.money import Amount, to_cents
from wildhand._core.text import listed, quoted
from wildhand._errors import IllegalActionError, PositionError
from wildhand._games.game import Game, GameLike, get_game, rules_of
from wildhand._machine import Machine, Shoe
from wildhand._native import card_numbers
from wildhand._old_pickles import old_table
from wildhand._parts.moves import Custom, Move, Setup
from wildhand._table.actions import Action, Menu, Pending, legal_move, menu
from wildhand._table.record import played_hand
from wildhand._table.results import PlayedHand
from wildhand._table.seating import Players, Stacks, read_names, read_seed, read_stacks
from wildhand._table.settlement import next_setup, settle
from wildhand._table.view import View, view

Deck = str | bytes | Iterable[object]


class Table:
    """One deal of any game, from the ante to the payout.

    `players` is a number, or names clockwise from the dealer's left, so that the last one deals. `deck` puts
    cards on top of the shuffled deck, in the order in which they will be dealt. `carried` is money already in
    the pot.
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
        self._deal(game, setup, read_seed(seed), _read_deck(deck, game))

    @property
    def game(self) -> Game:
        return self._game

    @property
    def players(self) -> tuple[str, ...]:
        return self._machine.setup.names

    @property
    def pending(self) -> Pending | None:
        """What the table waits for, or None once the deal is over."""
        offered = self._menu = self._menu or menu(self._machine)
        return offered.pending if offered else None

    @property
    def result(self) -> PlayedHand | None:
        """The whole deal with every card in it, or None until it is over."""
        if self._result is None and self._machine.outcome:
            self._result = played_hand(self._machine, self._game)
        return self._result

    def apply(self, action: Action | str) -> None:
        """Makes the pending player's move. An illegal one raises an error and changes nothing."""
        listed_move = self._menu.moves.get(id(action)) if self._menu else None
        self._advance(listed_move or legal_move(action, self._machine))

    def view(self, player: str | None = None) -> View:
        """What the player may see; with no player, what an onlooker may."""
        if player is not None and player not in self.players:
            raise PositionError(
                f"nobody is named {quoted(str(player))}; the players are {listed(self.players)}"
            )
        if self._machine.outcome:
            settle(self._machine)
        return view(self._machine, None if player is None else self.players.index(player))

    def next_deal(self, *, deck: Deck = ()) -> "Table | None":
        """The deal that a carried pot or a burn calls for, or None if the game is over."""
        if not self._machine.outcome:
            raise IllegalActionError("this deal is not over")
        setup = next_setup(self._machine)
        if setup is None:
            return None
        table = Table.__new__(Table)
        seed = Random(f"after {self._seed:x}").getrandbits(128)
        table._deal(self._game, setup, seed, _read_deck(deck, self._game))
        return table

    def __repr__(self) -> str:
        waiting = f"{self.pending.player} to act ({self.pending.kind})" if self.pending else "over"
        return f"<Table {self._game.name}, {len(self.players)} players: {waiting}>"

    def __copy__(self) -> "Table":
        twin = type(self).__new__(type(self))
        twin.__dict__.update(self.__dict__)
        if self._machine.outcome:
            settle(self._machine)  # After which it never changes, and can be shared.
        else:
            twin._machine, twin._shoe, twin._moves = self._machine.copy(), self._shoe.copy(), self._moves[:]
        return twin

    def __deepcopy__(self, memo: object) -> "Table":
        return self.__copy__()

    # A pickle holds the moves, which mean the same in every release, and not the machine's memory.
    def __getstate__(self) -> dict[str, Any]:
        setup = self._machine.setup
        return {
            "game": self._game,
            "setup": {**setup._asdict(), "customs": int(setup.customs)},
            "seed": self._seed,
            "on_top": self._on_top,
            "moves": [(move.kind, move.amount, move.cards) for move in self._moves],
        }

    def __setstate__(self, state: dict[str, Any] | tuple[Any, ...]) -> None:
        stored = state if isinstance(state, dict) else old_table(*state)
        setup = Setup(**{**stored["setup"], "customs": Custom(stored["setup"]["customs"])})
        self._deal(stored["game"], setup, stored["seed"], stored["on_top"])
        for kind, amount, cards in stored["moves"]:
            self._advance(Move(kind, None, amount, cards))

    def _deal(self, game: Game, setup: Setup, seed: int, on_top: bytes) -> None:
        self._game, self._seed, self._on_top = game, seed, on_top
        rules = rules_of(game)
        self._machine, self._shoe = Machine(rules.program, setup), Shoe(rules.deck, seed, on_top)
        self._moves: list[Move] = []
        self._menu = self._result = None
        self._shoe.serve(self._machine)

    def _advance(self, move: Move) -> None:
        self._moves.append(move)
        self._menu = None
        self._machine.apply(move)
        self._shoe.serve(self._machine)


def _read_deck(deck: Deck, game: Game) -> bytes:
    cards = card_numbers(deck)
    for card in cards:
        if card not in rules_of(game).deck:
            raise PositionError(f"the deck of {game.title} has no {card_text(card)} to spare")
    return cards
