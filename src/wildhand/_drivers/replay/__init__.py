"""The referee: plays a write-up on the table, and checks what it says."""

from collections.abc import Mapping

from wildhand._core.text import decode
from wildhand._errors import NotationError
from wildhand._formats.phh import is_phh
from wildhand._games.game import GameLike, get_game
from wildhand._table.results import PlayedHand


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
    # Each reader takes a while to load, so only the one that is needed is.
    if is_phh(text, file):
        from wildhand._drivers.phh import replay_phh

        hands = replay_phh(text, file=file)
        if options or (
            game is not None and any(get_game(hand.game) != get_game(game) for hand in hands if hand.game)
        ):
            raise NotationError(
                "a PHH hand history states its own game and stakes; leave out --game and --set"
            )
        return hands
    from wildhand._drivers.replay.terms import Flags
    from wildhand._drivers.write_ups import replay_rows

    flags = Flags(None if game is None else get_game(game), options or {}, file)
    if hands := replay_rows(text, flags):
        return hands
    from wildhand._drivers.replay.deals import replay_write_up

    return replay_write_up(text, flags)
