"""Referees one deal. Where one slip would explain several findings, it reports the slip alone."""

from collections.abc import Iterator
from itertools import islice
from sys import maxsize

from wildhand._core.cards import card_text, is_known
from wildhand._drivers.replay.answers import Answers
from wildhand._drivers.replay.claims import Claims
from wildhand._drivers.replay.gathering import duplicate_message, duplicates, spot_of
from wildhand._drivers.replay.play import Case, Play
from wildhand._drivers.replay.report import Guess
from wildhand._drivers.replay.script import BETTING, TURNS, Entry
from wildhand._formats.notation.statements import Verb, Voice
from wildhand._table.engine import Engine
from wildhand._table.results import Finding
from wildhand._table.settlement import Settlement
from wildhand._table.state import Outcome

# Trying other readings means playing the deal again, so the tries are bounded.
_MOST_SLIPS, _MOST_TRIES, _MOST_STATEMENTS = 4, 12, 1500


def referee(case: Case) -> tuple[Engine, list[Finding]]:
    play = _play(case, Guess())
    findings = play.report.findings
    if len(case.statements) <= _MOST_STATEMENTS:
        play = _with_slips_explained(play)
        findings = _without_what_a_duplicate_explains(play)
    return play.engine, [*case.notes, *findings]


def _with_slips_explained(play: Play) -> Play:
    for _ in range(_MOST_SLIPS):
        if not play.report.faults:
            break
        guesses = [
            guess
            for at, guess in enumerate(play.report.alternatives[: 4 * _MOST_TRIES])
            if guess not in (play.report.guess, *play.report.alternatives[:at])
        ]
        others = (_play(play.case, guess) for guess in guesses[:_MOST_TRIES])
        best = min(others, key=lambda other: other.report.faults, default=play)
        if best.report.faults >= play.report.faults:
            break
        play = best
    return play


def _without_what_a_duplicate_explains(play: Play) -> list[Finding]:
    """A lone duplicate is judged as written. But if some other card in its place clears the rest, they go."""
    findings = play.report.findings
    twice = list(islice(duplicates(play.cards, play.reshuffled, play.shared), 2))
    if len(twice) != 1 or play.report.faults == 1:
        return findings
    _, slot, _, first = twice[0]
    seen = {other.card for _, other in play.cards.owned()}
    unseen = [card for card in play.rules.deck if card not in seen]
    for doubtful in filter(None, (slot, first)):
        for card in unseen:
            other = _play(play.case, play.report.guess.with_card(spot_of(doubtful), card))
            if not other.report.faults:
                return [f for f in findings if f.code == "duplicate-card"] + other.report.findings
    return findings


def _play(case: Case, guess: Guess) -> Play:
    play = Play(case, guess)
    answers = Answers(play)
    answers.play_out()
    if play.engine.request:
        _note_the_stop(play)
    settlement = play.engine.stop()
    last_line = _check_what_is_left(play, answers, settlement)
    Claims(play, settlement).check(last_line)
    _report_duplicates(play, settlement)
    return play


def _note_the_stop(play: Play) -> None:
    state = play.state
    if len(state.streets) > 1 and not state.streets[-1].entries:
        state.streets.pop()
    state.pot_complete = False
    line = max(play.line, *(entry.line for entry in play.script.entries if entry.done or entry.row))
    play.gaps.append(line + 1)
    play.report.add(line, "missing-betting", "the hand stops here, before its end, so nobody is paid")


def _check_what_is_left(play: Play, answers: Answers, settlement: Settlement) -> int:
    """Reports play that goes on after the hand is over, and returns the line from which it does."""
    for entry in _left_over(play):
        if settlement.outcome is Outcome.UNFINISHED:
            return entry.line
        if entry.seat is not None and not play.is_live(entry.seat):
            answers.rounds.object_to_a_dead_hand(entry, entry.seat)
            continue
        why = (
            settlement.rulings[0]
            if settlement.outcome is Outcome.CALLED_OFF
            else "only one player is left"
            if settlement.outcome is Outcome.UNCONTESTED
            else "there is no more betting or drawing"
        )
        play.object_to(entry, f"the play goes on here, but the hand is over: {why}")
        if settlement.outcome is Outcome.UNCONTESTED:
            answers.rounds.doubt_the_last_fold()
        return entry.line if settlement.outcome is not Outcome.SHOWDOWN else maxsize
    if settlement.outcome in (Outcome.SHOWDOWN, Outcome.UNKNOWN):
        _report_undealt(play)
    return maxsize


def _left_over(play: Play) -> Iterator[Entry]:
    """The actions that the table never asked for. Comments on the way are kept."""
    for entry in list(play.script.pending()):
        is_idle = entry.verb in (Verb.IN, Verb.PASS, Verb.DECLARE, Verb.FOLD, Verb.CHECK, Verb.OUT) and (
            entry.verb is not Verb.CHECK or entry.seat is None or not play.state.seats[entry.seat].can_bet
        )
        exchange = entry.seat is not None and play.cards.hands[entry.seat].exchange
        stands = entry.verb is Verb.DISCARD and not (exchange and exchange.thrown)
        if entry.verb in BETTING | TURNS and entry.voice is Voice.ROW and not (is_idle or stands):
            yield entry
        else:
            play.use(entry)


def _report_undealt(play: Play) -> None:
    for owner, slot in play.cards.owned():
        hand = next((hand for hand in play.cards.hands if hand.name == owner), None)
        is_drawn = bool(hand and hand.exchange)
        if (
            slot not in play.deck.dealt
            and is_known(slot.card)
            and slot not in play.cards.trump
            and not is_drawn
            and not (hand and play.report.has_said(("out", play.names.index(owner))))
        ):
            message = f"the {card_text(slot.card)} is one card more than {owner} is dealt"
            play.report.add(slot.line, "wrong-card-count", message, card=slot.card, once=("count", owner))


def _report_duplicates(play: Play, settlement: Settlement) -> None:
    winning: dict[str, set[str]] = {}
    for payout in settlement.payouts:
        for share in (share for share in play.rules.shares if share.name == payout.share):
            for seat, _ in payout.amounts:
                hand = settlement.judge.reading(seat, share).hand()
                winning.setdefault(seat.name, set()).update(hand.cards if hand else ())
    for owner, slot, first_owner, first in duplicates(play.cards, play.reshuffled, play.shared):
        message = duplicate_message(owner, slot, first_owner, first)
        holders = winning if "the board" in (owner, first_owner) else (owner, first_owner)
        winner = next((name for name in holders if card_text(slot.card) in winning.get(name, ())), None)
        among = f"; it is among the five cards that win for {winner}" if winner else ""
        play.report.add(slot.line, "duplicate-card", message + among, card=slot.card)
