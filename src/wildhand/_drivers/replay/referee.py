"""Referees one deal. Where one slip would explain several findings, it reports the slip alone."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice

from wildhand._drivers.replay import leftovers, pot_claims
from wildhand._drivers.replay.choices import Choices
from wildhand._drivers.replay.dealer import Dealer
from wildhand._drivers.replay.duplicates import duplicates, report_duplicates
from wildhand._drivers.replay.gathering import spot_of
from wildhand._drivers.replay.hand_claims import HandClaims
from wildhand._drivers.replay.play import Case, Play
from wildhand._drivers.replay.report import WEIGHT, Guess
from wildhand._drivers.replay.rounds import Rounds
from wildhand._drivers.replay.win_claims import WinClaims
from wildhand._formats.notation.statements import PotClaim, Row, Statement, WinClaim
from wildhand._machine import Machine
from wildhand._parts.history import Outcome
from wildhand._parts.moves import Ask, Custom, Request
from wildhand._table.results import Finding
from wildhand._table.settlement import Settlement, settle

# Trying another reading means playing the deal again, so the tries are bounded.
_MOST_SLIPS, _MOST_TRIES, _MOST_STATEMENTS = 4, 10, 600
_ONE_ERROR = WEIGHT["error"]


def referee(case: Case) -> tuple[Machine, list[Finding]]:
    play = _by_the_customs_of_the_house(case)
    if len(case.statements) > _MOST_STATEMENTS:
        return play.machine, play.report.findings
    for _ in range(_MOST_SLIPS):
        better = _better_reading(play)
        if better is None:
            break
        play = better
    return play.machine, _without_what_a_duplicate_explains(play)


def _by_the_customs_of_the_house(case: Case) -> Play:
    """The deal by the casino's rules, but for each custom that the text bears out."""
    play = _play(case, Guess())
    for custom in Custom:
        if play.report.faults and custom in play.machine.at_issue:
            other = _play(case, replace(play.report.guess, customs=play.machine.setup.customs | custom))
            play = other if other.report.faults < play.report.faults else play
    return play


def _better_reading(play: Play) -> Play | None:
    guesses: list[Guess] = []
    for guess in play.report.alternatives if play.report.faults else ():
        if len(guesses) < _MOST_TRIES and guess not in (play.report.guess, *guesses):
            guesses.append(guess)
    best = min((_play(play.case, guess) for guess in guesses), key=lambda p: p.report.faults, default=play)
    return best if best.report.faults < play.report.faults else None


def _without_what_a_duplicate_explains(play: Play) -> list[Finding]:
    """A lone duplicate is judged as written. But findings that another card in its place would clear, go."""
    findings = play.report.findings
    twice = list(islice(duplicates(play), 2))
    if len(twice) != 1 or play.report.faults == _ONE_ERROR:
        return findings
    seen = {slot.card for _, slot in play.cards.owned()}
    fewest = play.report.faults - _ONE_ERROR
    for slot in filter(None, (twice[0].slot, twice[0].first)):
        for card in (card for card in play.rules.deck if card not in seen):
            other = _play(play.case, play.report.guess.with_card(spot_of(slot), card)).report
            if not any(found.severity == "error" for found in other.findings) and other.faults < fewest:
                left = {(found.line, found.code) for found in other.findings}
                kept = [f for f in findings if f.code == "duplicate-card" or (f.line, f.code) in left]
                # A hand can have wrong openers of its own, so they go only if that clears every one.
                return (
                    kept if not other.faults else [f for f in findings if f in kept or f.severity != "error"]
                )
    return findings


def _play(case: Case, guess: Guess) -> Play:
    play = Play(case, guess)
    _play_out(play)
    if play.machine.request:
        leftovers.note_the_stop(play)
    settlement = settle(play.machine)
    last_line = leftovers.check_what_is_left(play, settlement)
    _check_claims(
        play, settlement, [statement for statement in case.statements if statement.line < last_line]
    )
    report_duplicates(play, settlement)
    return play


def _play_out(play: Play) -> None:
    dealer, choices, rounds = Dealer(play), Choices(play), Rounds(play)
    answers: dict[Ask, Callable[[Request, int], bool]] = {
        Ask.CARD: dealer.card,
        Ask.FACE: dealer.face,
        Ask.TURN: dealer.turn,
        Ask.BET: lambda request, seat: rounds.play_round(),
        Ask.FEE: choices.fee,
        Ask.DRAW: choices.draw,
        Ask.HIT: choices.hit,
        Ask.IN_OR_OUT: choices.in_or_out,
        Ask.TRUMP: choices.trump,
        Ask.TRICK: choices.trick,
        Ask.DECLARE: choices.declare,
        Ask.SHOWDOWN: choices.showdown,
    }
    while (request := play.machine.request) and answers[request.ask](request, request.seat or 0):
        pass
    choices.check_fees_paid_ahead()


def _check_claims(play: Play, settlement: Settlement, statements: Sequence[Statement]) -> None:
    pots = [statement for statement in statements if isinstance(statement, PotClaim)]
    reckoning = pot_claims.check_pots(play, [claim for claim in pots if not claim.carried])
    pot_claims.check_carried(play, settlement, [claim for claim in pots if claim.carried], reckoning.drift)
    live = play.machine.live()
    is_muddled = len(live) > 1 and any(play.cards.hands[seat.index].is_muddled for seat in live)
    has_a_result = not (is_muddled or play.is_winner_in_doubt or settlement.outcome is Outcome.UNFINISHED)
    hands, wins = HandClaims(play, settlement), WinClaims(play, settlement, reckoning)
    seats = {seat.name: seat for seat in play.machine.seats}
    for statement in statements:
        if isinstance(statement, Row):
            hands.check(statement.line, seats[statement.name], statement.hands or statement.noted)
        elif isinstance(statement, WinClaim):
            for name in filter(seats.__contains__, statement.names):
                # The hand named beside a wrong winner is likely the right winner's.
                if not has_a_result or wins.check(statement, seats[name]):
                    hands.check(statement.line, seats[name], statement.hands)
    pot_claims.check_forced_sums(play, is_decided=has_a_result and settlement.outcome in pot_claims.DECIDED)
