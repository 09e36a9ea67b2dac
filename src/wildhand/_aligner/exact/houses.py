"""A history leaves the house's rules open, so it is played in the way that bears it out."""

from collections.abc import Iterator
from math import gcd
from typing import NamedTuple

from wildhand._aligner.costs import finding
from wildhand._aligner.exact.payouts import (
    check_the_sites_payout,
    note_of_a_rake,
    pay_as_claimed,
    settle_every_board,
)
from wildhand._aligner.exact.play import Play
from wildhand._aligner.exact.stacks import wrong_stacks
from wildhand._core.money import money_text
from wildhand._games.game import get_game
from wildhand._records.history import History
from wildhand._table.results import Finding

_MOST_TRIES = 24


class Account(NamedTuple):
    """One playing of the hand, with its findings about the play and then about the money."""

    play: Play
    findings: list[Finding]

    @property
    def errors(self) -> int:
        return sum(each.severity == "error" for each in self.findings)


def best_account(history: History) -> Account:
    """The one that fits and departs least from the history's own terms, or the first with fewest errors."""
    tried, accounts = [history], []
    for terms in tried:
        accounts.append(account := _account(terms))
        if all(each.severity == "note" for each in account.findings):
            return account
        for other in _neighbours(account.play):
            if len(tried) < _MOST_TRIES and other not in tried:
                tried.append(other)
    if history.may_be_pot_limit and history.finishing_stacks and accounts[0].play.has_errors:
        account = _account(history._replace(game=get_game(history.game, limit="pot")))
        if not account.errors:
            message = "the bets are too big for a fixed limit and the stacks bear them out: read as pot-limit"
            account.findings.append(finding(history.may_be_pot_limit, "inferred", message))
            return account
    return min(accounts, key=lambda each: each.errors)


def _neighbours(play: Play) -> Iterator[History]:
    history, setup = play.history, play.history.setup
    if (stacks := history.finishing_stacks) and not play.has_errors:
        # Pots are split in the largest possible chips, and odd ones go one each.
        chip = gcd(stacks.unit, *(round(stack * 100) for stack in stacks.amounts if stack))
        game = get_game(history.game, chip=money_text(chip))
        yield history._replace(game=game, setup=setup._replace(odd_chips_together=False))
    for custom in play.machine.at_issue:
        yield history._replace(setup=setup._replace(customs=setup.customs ^ custom))


def _account(history: History) -> Account:
    play = Play(history)
    settle_every_board(play.machine, history.later_boards)
    # After any other error the money is bound to differ, and that is the same mistake.
    if play.has_errors:
        return Account(play, play.findings)
    if history.is_from_a_site:
        return Account(play, play.findings + check_the_sites_payout(play))
    if wins := {play.seat_of[fact.who]: fact.amount or 0 for fact in play.claims}:
        if pay_as_claimed(play.machine, wins, None) and not _wrong_stacks(play):
            return Account(play, play.findings + note_of_a_rake(play.machine, play.claims[0].line))
        play = Play(history)
    return Account(play, play.findings + _wrong_stacks(play))


def _wrong_stacks(play: Play) -> list[Finding]:
    stacks = play.history.finishing_stacks
    wrong = stacks and wrong_stacks(play.machine, stacks.amounts, stacks.line)
    return [wrong] if wrong else []
