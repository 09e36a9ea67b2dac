"""Plays a write-up's deals in turn, and passes on what one leaves for the next."""

from collections.abc import Iterator
from dataclasses import replace

from wildhand._drivers.replay.play import Case
from wildhand._drivers.replay.referee import referee
from wildhand._drivers.replay.seats import Seats, seat_players, stated_stacks
from wildhand._drivers.replay.terms import Flags, named_game, with_terms
from wildhand._errors import NotationError
from wildhand._formats.notation.names import Roster
from wildhand._formats.notation.reader import GameText, check_hand_count, read_write_up, split_at_rounds
from wildhand._formats.notation.settings import at_line, read_carried
from wildhand._formats.notation.statements import DealText
from wildhand._rules.game import Game, check_players, rules_of
from wildhand._table.engine import Engine
from wildhand._table.record import played_hand
from wildhand._table.results import PlayedHand
from wildhand._table.state import Setup

_NO_HAND = "holds no hand; write each player's cards and actions as rows, such as 'Al: (As Kd) 5h bets $1'"


def replay_write_up(text: str, flags: Flags) -> list[PlayedHand]:
    deals = _Deals(flags)
    hands = []
    for hand in (hand for part in read_write_up(text) for hand in deals.play_game(part)):
        hands.append(hand)
        check_hand_count(len(hands))
    if not hands:
        raise NotationError(f"the text {_NO_HAND}")
    return hands


class _Deals:
    def __init__(self, flags: Flags) -> None:
        self._flags = flags
        self._left: Setup | None = None  # The deal that the last one calls for.
        self._left_by: Game | None = None
        self._stacks: dict[str, int | None] = {}

    def play_game(self, text: GameText) -> Iterator[PlayedHand]:
        game = None
        self._stacks = self._stacks if self._left else {}
        for deal in text.deals:
            if deal.rows:
                game = named_game(deal, self._flags, text.roster, game)
                for part in split_at_rounds(deal) if rules_of(game).burn else [deal]:
                    game = with_terms(game, part, self._flags, text.roster)
                    yield self._play(part, game, text.roster)
            elif header := deal.headers.get("game"):
                raise NotationError(f"line {header.line}: this game {_NO_HAND}")

    def _play(self, deal: DealText, game: Game, roster: Roster) -> PlayedHand:
        is_same_game = self._left_by is not None and self._left_by.extends == game.extends
        again = self._left if is_same_game else None
        seats = seat_players(deal, rules_of(game), roster, again)
        with at_line(deal.rows[0].line):
            check_players(game, len(seats.names))
        setup = self._setup(deal, seats, roster, again)
        engine, findings = referee(Case(seats.statements, game, setup, seats.listed))
        self._remember(engine, game)
        line = min([deal.statements[0].line, *(header.line for header in deal.headers.values())])
        return played_hand(engine, game, findings=seats.notes + findings, file=self._flags.file, line=line)

    def _setup(self, deal: DealText, seats: Seats, roster: Roster, again: Setup | None) -> Setup:
        setup = Setup(
            seats.names,
            stated_stacks(deal, seats.names, roster) or tuple(map(self._stacks.get, seats.names)),
            carried=self._left.carried if self._left else 0,
            round=again.round if again else 1,
            dealer=seats.dealer,
        )
        if header := deal.headers.get("round"):
            setup = replace(setup, round=max(1, int(header.value)))
        if header := deal.headers.get("carried"):
            setup = replace(setup, carried=read_carried(header))
        return setup

    def _remember(self, engine: Engine, game: Game) -> None:
        self._left, self._left_by = engine.next_setup(), game
        # An all-in tells how much a player had for that deal, but not what they have for the next.
        stacks = zip(engine.state.seats, engine.state.setup.stacks or (), strict=False)
        self._stacks |= {seat.name: seat.stack for seat, stack in stacks if stack is not None}
