"""A text that stops before the hand does, or goes on after it."""

from itertools import pairwise
from sys import maxsize

from wildhand._core.cards import UNKNOWN, card_text, is_known
from wildhand._drivers.replay.faces import BEST_FIVE
from wildhand._drivers.replay.hands import BOARD
from wildhand._drivers.replay.play import Play
from wildhand._drivers.replay.script import BETTING, TURNS, Entry
from wildhand._formats.notation.statements import Row, Verb, Voice
from wildhand._parts.history import Outcome
from wildhand._parts.moves import Ask
from wildhand._table.settlement import Settlement

_HARMLESS = (Verb.IN, Verb.OUT, Verb.PASS, Verb.DECLARE, Verb.FOLD)
# A sum beside a name after the hand is what the player won or lost.
_ACTIONS = (BETTING | TURNS) - {Verb.PUT}


def note_the_stop(play: Play) -> None:
    machine = play.machine
    machine.pot_complete = False
    line = max([play.line, *(entry.line for entry in play.script.entries if entry.done or entry.row)])
    if play.machine.request and play.machine.request.ask is Ask.BET:
        play.gaps.append(line + 1)
    play.report.add(line, "missing-betting", "the hand stops here, before its end, so nobody is paid")


def check_what_is_left(play: Play, settlement: Settlement) -> int:
    """Reports play that goes on after the hand is over. Returns the line where the table left the text."""
    outcome = settlement.outcome
    for entry in list(play.script.pending()):
        if entry.seat is not None and not play.is_live(entry.seat) and entry.verb in _ACTIONS:
            play.object_to_a_dead_hand(entry, entry.seat)
        elif not _is_play(play, entry):
            play.use(entry)
        elif outcome is Outcome.UNFINISHED or (outcome is Outcome.UNKNOWN and play.is_winner_in_doubt):
            return entry.line
        else:
            _report_more_play(play, settlement, entry)
            return maxsize if outcome is Outcome.SHOWDOWN else entry.line
    if outcome in (Outcome.SHOWDOWN, Outcome.UNKNOWN):
        _report_undealt(play)
        _report_short_rows(play)
    _report_large_piles(play)
    return maxsize


def _is_play(play: Play, entry: Entry) -> bool:
    if entry.seat is None or entry.voice is not Voice.ROW or entry.verb in _HARMLESS:
        return False
    exchange = play.cards.hands[entry.seat].exchange
    if entry.verb is Verb.DISCARD:
        return bool(exchange and exchange.thrown)
    is_all_in = not all(seat.can_bet for seat in play.machine.live())
    return entry.verb in _ACTIONS and not (entry.verb is Verb.CHECK and is_all_in)


def _report_more_play(play: Play, settlement: Settlement, entry: Entry) -> None:
    why = "there are no more rounds"
    if settlement.outcome is Outcome.CALLED_OFF:
        why = settlement.rulings[0]
    elif settlement.outcome is Outcome.UNCONTESTED:
        why = "only one player is left"
        for seat in list(play.folds)[-1:]:
            play.doubt_the_fold(seat)
    message = f"the play goes on here, but the hand is over: {why}"
    play.object_to(entry, message, once=("round", play.machine.betting_rounds))


def _report_large_piles(play: Play) -> None:
    for hand, seat in zip(play.cards.hands, play.machine.seats, strict=True):
        if len(hand.pile) > len(seat.cards) > 0:
            message = f"this gives {hand.name} {len(hand.pile)} cards, but the deal gives {len(seat.cards)}"
            play.report.add(hand.pile[-1].line, "wrong-card-count", message, once=("count", hand.name))


def _report_short_rows(play: Play) -> None:
    """A last row that hides nothing, beside another player's whole hand, must be whole too."""
    last = {s.name: s for s in play.case.statements if isinstance(s, Row) and s.cards}
    held = {seat.name: seat.cards for seat in play.machine.live()}
    shown = [row for name, row in last.items() if name in held and not row.acts and UNKNOWN not in row.cards]
    for pair in pairwise(sorted(shown, key=lambda row: row.line)):
        for row, other in (pair, pair[::-1]):
            lacks_one = len(row.cards) == len(held[row.name]) - 1 > BEST_FIVE and UNKNOWN in held[row.name]
            if lacks_one and len(other.cards) == len(held[other.name]) and abs(row.line - other.line) == 1:
                message = f"this row gives {row.name} {len(row.cards)} cards, which is one too few"
                play.report.add(row.line, "wrong-card-count", message, once=("count", row.name))


def _report_undealt(play: Play) -> None:
    hands = [(hand.name, (*hand.downs, *hand.ups)) for hand in play.cards.hands]
    for seat, (owner, slots) in enumerate([*hands, (BOARD, tuple(play.cards.board))]):
        is_excused = seat < len(hands) and (
            play.cards.hands[seat].exchange or play.report.has_said(("out", seat))
        )
        extra = next((slot for slot in slots if slot not in play.deck.dealt and is_known(slot.card)), None)
        if extra and not is_excused:
            message = f"the {card_text(extra.card)} is one card more than the deal gives {owner}"
            play.report.add(extra.line, "wrong-card-count", message, card=extra.card, once=("count", owner))
            play.doubt_the_fold(seat)
