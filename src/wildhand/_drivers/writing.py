"""Played hands as text, in the notation or in PHH."""

from collections.abc import Iterable
from typing import Literal

from wildhand._core.text import quoted
from wildhand._errors import NotationError
from wildhand._table.results import PlayedHand


def write_up(hands: Iterable[PlayedHand], *, format: Literal["notation", "phh"] = "notation") -> str:
    """The hands in the write-up notation or in PHH. One that could not be read is left out.

    In the notation each hand stands alone, so texts may be joined or cut between hands. In PHH one hand is a
    `.phh` file, and several are a `.phhs` file. A hand that PHH cannot hold is refused.
    """
    if format == "notation":
        from wildhand._formats import writer

        return writer.write_up(hands)
    if format != "phh":
        raise NotationError(f"the format is 'notation' or 'phh', not {quoted(str(format))}")
    hands = list(hands) if isinstance(hands, Iterable) else [hands]
    for hand in hands:
        if not isinstance(hand, PlayedHand):
            raise NotationError(f"expected hands from deal() or replay(), not {type(hand).__name__}")
    texts = [_as_phh(hand) for hand in hands if hand.players]
    return texts[0] if len(texts) == 1 else "\n".join(f"[{n}]\n{text}" for n, text in enumerate(texts, 1))


def _as_phh(hand: PlayedHand) -> str:
    """The text is played again, so that none is written that would pay differently."""
    from wildhand._drivers.histories import replay_histories
    from wildhand._formats.phh.reader import read_phh
    from wildhand._formats.phh.writer import PhhWriter

    writer, nets = PhhWriter(hand), [player.net for player in hand.players]
    for trims_antes in (False, True):
        text = writer.text(trims_antes=trims_antes)
        if [
            player.net for player in next(replay_histories(read_phh(text), None, None, None)).players
        ] == nets:
            return text
    if hand.carried_in:
        why = "its pot holds money that its players did not put in"
    elif not hand.pot_complete:
        why = "some of its betting is not given"
    else:
        why = f"it would be paid differently{f' ({hand.rulings[-1]})' if hand.rulings else ''}"
    raise NotationError(f"PHH cannot hold this hand of {hand.title}: {why}")
