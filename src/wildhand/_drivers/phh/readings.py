"""The format leaves the house's rules open, so a history is read in the way that bears it out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wildhand._core.money import money_text
from wildhand._drivers.phh.play import Play
from wildhand._drivers.phh.stacks import take_rake, wrong_stacks
from wildhand._drivers.phh.terms import Terms
from wildhand._drivers.replay.report import finding
from wildhand._formats.phh.actions import Action
from wildhand._formats.phh.histories import History
from wildhand._table.results import Finding

# The format calls this variant fixed-limit, but pokerkit lets its players bet the pot.
_DEALT_POT_LIMIT = "FO/8"
_MOST_TRIES = 24


class Account(NamedTuple):
    """One playing of the hand, and how it squares with the money that the history claims."""

    play: Play
    rake: int
    findings: list[Finding]

    @property
    def fits(self) -> bool:
        return not self.play.has_faults and all(each.severity == "note" for each in self.findings)

    @property
    def errors(self) -> int:
        return sum(each.severity == "error" for each in (*self.play.findings, *self.findings))


class Readings:
    def __init__(
        self, history: History, terms: Terms, actions: Sequence[Action], *, are_cards_sound: bool
    ) -> None:
        self._history, self._terms, self._actions = history, terms, actions
        players = len(terms.setup.names)
        claimed = history.finishing_stacks(players)
        # After any other error the stacks are bound to differ, and that is the same mistake.
        self._claimed = claimed if are_cards_sound else None
        self._winnings = history.winnings(players) if are_cards_sound else None

    def best(self) -> Account:
        """The reading that fits and departs least from pokerkit's, or else the first with fewest errors."""
        tried, accounts = [self._terms], []
        for terms in tried:
            accounts.append(account := self._account(terms))
            if account.fits:
                return account
            for other in self._neighbours(account):
                if len(tried) < _MOST_TRIES and other not in tried:
                    tried.append(other)
        if self._claimed and accounts[0].play.has_errors and self._history.variant() == _DEALT_POT_LIMIT:
            account = self._account(self._terms.as_pot_limit())
            if not account.errors:
                message = f"the bets are too big for {_DEALT_POT_LIMIT} and the stacks bear them out"
                line = self._history.line_of("variant")
                account.findings.append(finding(line, "inferred", f"{message}: read as pot-limit"))
                return account
        return min(accounts, key=lambda each: each.errors)

    def _neighbours(self, account: Account) -> Iterator[Terms]:
        terms = account.play.terms
        if self._claimed and not account.play.has_errors:
            yield terms.in_largest_chips(self._claimed)
        yield from map(terms.other_way_on, account.play.machine.at_issue)

    def _account(self, terms: Terms) -> Account:
        play = Play(terms, self._actions)
        if play.has_errors:
            return Account(play, 0, [])
        if self._winnings and (rake := take_rake(play.machine, self._winnings)):
            if not self._wrong_stacks(play):
                message = f"the winnings are {money_text(rake)} less than the pot, which is taken as a rake"
                return Account(play, rake, [finding(self._history.line_of("winnings"), "inferred", message)])
            play = Play(terms, self._actions)
        return Account(play, 0, self._wrong_stacks(play))

    def _wrong_stacks(self, play: Play) -> list[Finding]:
        line = self._history.line_of("finishing_stacks")
        wrong = wrong_stacks(play.machine, self._claimed, line) if self._claimed else None
        return [wrong] if wrong else []
