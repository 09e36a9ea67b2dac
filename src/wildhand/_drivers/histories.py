"""Hand histories that programs wrote: PHH, and those of poker sites."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from wildhand._aligner.costs import finding
from wildhand._aligner.exact.houses import best_account
from wildhand._aligner.exact.payouts import rake_of
from wildhand._core.limits import MAX_HANDS
from wildhand._core.money import to_decimal
from wildhand._core.result import FrozenMap
from wildhand._errors import NotationError
from wildhand._formats.stakes import plain_game
from wildhand._games.game import GameLike, get_game
from wildhand._records.history import History, LeftOut
from wildhand._table.record import played_hand
from wildhand._table.results import PlayedHand

_AT_A_LINE = re.compile("line ([0-9]+): ")


def replay_histories(
    histories: Iterable[History | LeftOut],
    game: GameLike | None,
    options: Mapping[str, object] | None,
    file: str | None,
) -> Iterator[PlayedHand]:
    """A hand that cannot be read keeps its place. If none can, the text is refused."""
    wanted = None if game is None else get_game(game)
    unread: list[LeftOut] | None = []  # Held back until it is clear that the text is of use.
    for history in histories:
        if options or (wanted and isinstance(history, History) and plain_game(history.game.name) != wanted):
            raise NotationError("a hand history states its own game and stakes; leave out --game and --set")
        if isinstance(history, LeftOut) and history.cause and unread is not None and len(unread) < MAX_HANDS:
            unread.append(history)
            continue
        for each in (*(unread or ()), history):
            yield _left_out(each, file) if isinstance(each, LeftOut) else _played(each, file)
        unread = None
    if unread and unread[0].cause:
        line, cause = _why(unread[0])
        raise type(unread[0].cause)(f"line {line}: {cause}")


def _played(history: History, file: str | None) -> PlayedHand:
    play, findings = best_account(history)
    machine, game = play.machine, play.history.game
    hand = played_hand(
        machine,
        game,
        findings=findings,
        file=file,
        line=history.line,
        rake=rake_of(machine),
        logs=play.streets,
    )
    if history.is_a_tournament or history.first_names:
        return replace(hand, _is_a_tournament=history.is_a_tournament, _first_names=history.first_names)
    return hand


def _why(hand: LeftOut) -> tuple[int, str]:
    cause = str(hand.cause)
    place = _AT_A_LINE.match(cause)
    return (int(place[1]), cause[place.end() :]) if place else (hand.line, cause)


def _left_out(hand: LeftOut, file: str | None) -> PlayedHand:
    """A hand with no game, players or money, and one finding that says why."""
    nothing, is_cancelled = to_decimal(0), hand.cause is None
    line, cause = (hand.line, "the site cancelled it") if is_cancelled else _why(hand)
    code = "inferred" if is_cancelled else "unread-line"
    return PlayedHand(
        file=file,
        line=hand.line,
        game="",
        title="Cancelled hand" if is_cancelled else "Unread hand",
        options=FrozenMap({}),
        dealer="",
        round=1,
        outcome="called-off" if is_cancelled else "unknown",
        wild=(),
        board=(),
        carried_in=nothing,
        pot=nothing,
        pot_complete=is_cancelled,
        carried=nothing,
        winners=(),
        players=(),
        awards=(),
        rulings=(),
        streets=(),
        findings=(finding(line, code, f"this hand is left out: {cause}"),),
        _game=get_game("holdem"),  # With no streets, its rules are never asked for.
    )
