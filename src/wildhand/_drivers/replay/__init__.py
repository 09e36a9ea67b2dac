"""The referee: plays a write-up on the table, and checks what it says."""

from collections.abc import Mapping

from wildhand._core.text import decode
from wildhand._drivers.sources import histories_in
from wildhand._errors import NotationError
from wildhand._games.game import GameLike, get_game
from wildhand._table.results import PlayedHand


def replay(
    text: str | bytes,
    *,
    game: GameLike | None = None,
    options: Mapping[str, object] | None = None,
    file: str | None = None,
) -> list[PlayedHand]:
    """Plays each hand of a write-up or a hand history, and reports the mistakes in it.

    `game` and `options` override the text's headers. `file` is the name that the results carry.
    """
    if not isinstance(text, str | bytes):
        raise NotationError(f"a write-up is text or bytes, not {type(text).__name__}")
    if not isinstance(options, Mapping | None) or not all(isinstance(name, str) for name in options or ()):
        raise NotationError("options are a mapping from names to values, such as {'rain': True}")
    if not isinstance(file, str | None):
        raise NotationError(f"a file's name is text, not {type(file).__name__}")
    if histories := histories_in(text, file):
        from wildhand._drivers.histories import replay_histories

        return list(replay_histories(histories, game, options, file))
    text = decode(text)
    from wildhand._drivers.replay.deals import replay_write_up
    from wildhand._drivers.replay.terms import Flags

    return replay_write_up(text, Flags(None if game is None else get_game(game), options or {}, file))
