"""The referee: plays a write-up on the table, and checks what it says."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from wildhand._core.text import decode
from wildhand._drivers.replay.play import Case
from wildhand._drivers.replay.referee import referee
from wildhand._drivers.replay.seats import seat_players, stated_stacks
from wildhand._drivers.replay.terms import Flags, at_line, named_game, with_terms
from wildhand._errors import NotationError
from wildhand._formats.notation.names import Roster
from wildhand._formats.notation.reader import read_write_up, split_at_rounds
from wildhand._formats.notation.settings import read_carried
from wildhand._formats.notation.statements import DealText, Voice
from wildhand._rules.game import Game, GameLike, check_players, get_game, rules_of
from wildhand._table.engine import Engine
from wildhand._table.record import played_hand
from wildhand._table.results import PlayedHand
from wildhand._table.state import Setup

_NO_HAND = "holds no hand; write each player's cards and actions as rows, such as 'Al: (As Kd) 5h bets $1'"


def replay(
    text: str | bytes,
    *,
    game: GameLike | None = None,
    options: Mapping[str, object] | None = None,
    file: str | None = None,
) -> list[PlayedHand]:
    """Plays each hand of a write-up or a PHH hand history, and reports the mistakes in it.

    `game` and `options` override the text's headers. `file` is the name that the results carry.
    """
    if not isinstance(text, str | bytes):
        raise NotationError(f"a write-up is text or bytes, not {type(text).__name__}")
    if not isinstance(options, Mapping | None) or not all(isinstance(name, str) for name in options or ()):
        raise NotationError("options are a mapping from names to values, such as {'rain': True}")
    if not isinstance(file, str | None):
        raise NotationError(f"a file's name is text, not {type(file).__name__}")
    text = decode(text)
    night = _Night(Flags(None if game is None else get_game(game), options or {}, file))
    hands = [hand for part in read_write_up(text) for hand in night.play_game(part.deals, part.roster)]
    if not hands:
        raise NotationError(f"the text {_NO_HAND}")
    return hands


class _Night:
    """Plays deal after deal, and passes on what one leaves for the next."""

    def __init__(self, flags: Flags) -> None:
        self._flags = flags
        self._last: tuple[Game, Engine] | None = None

    def play_game(self, deals: list[DealText], roster: Roster) -> Iterator[PlayedHand]:
        game = None
        for deal in deals:
            if not _has_rows(deal):
                if header := deal.headers.get("game"):
                    raise NotationError(f"line {header.line}: this game {_NO_HAND}")
                continue
            is_same_table = game is not None
            game = named_game(deal, self._flags, roster, game)
            for part in filter(_has_rows, split_at_rounds(deal) if rules_of(game).burn else [deal]):
                game = with_terms(game, part, self._flags, roster)
                yield self._play(part, game, roster, is_same_table=is_same_table)
                is_same_table = True

    def _play(self, deal: DealText, game: Game, roster: Roster, *, is_same_table: bool) -> PlayedHand:
        left = self._last[1].next_setup() if self._last else None
        goes_on = left is not None and self._last is not None and self._last[0].extends == game.extends
        again = [roster.find(name) or name for name in left.names] if left and goes_on else []
        dealer = left.dealer if left and goes_on else None
        seats = seat_players(deal, rules_of(game), roster, again, dealer)
        line = min([deal.statements[0].line, *(header.line for header in deal.headers.values())])
        with at_line(deal.rows[0].line):
            check_players(game, len(seats.names))
        setup = Setup(seats.names, stated_stacks(deal, seats.names, roster), dealer=seats.dealer)
        if left:
            setup = replace(setup, carried=left.carried, round=left.round if goes_on else 1)
        if header := deal.headers.get("round"):
            setup = replace(setup, round=max(1, int(header.value)))
        if header := deal.headers.get("carried"):
            with at_line(header.line):
                setup = replace(setup, carried=read_carried(header))
        if (
            self._last
            and setup.stacks is None
            and (is_same_table or goes_on)
            and self._last[1].state.setup.stacks
        ):
            stacks = {seat.name: seat.stack for seat in self._last[1].state.seats}
            setup = replace(setup, stacks=tuple(stacks.get(name) for name in seats.names))
        engine, findings = referee(Case(seats.statements, game, setup, seats.listed, seats.notes))
        self._last = game, engine
        return played_hand(engine, game, findings=findings, file=self._flags.file, line=line)


def _has_rows(deal: DealText) -> bool:
    return any(row.voice is not Voice.ASIDE for row in deal.rows)
