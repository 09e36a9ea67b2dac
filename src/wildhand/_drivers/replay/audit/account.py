"""A played hand laid out along the lines of its text: what was told where, and where the gaps are."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator
from decimal import Decimal
from functools import cached_property
from sys import maxsize
from typing import NamedTuple

from wildhand._core.money import exact_cents, to_cents
from wildhand._drivers.replay.audit.text import Passage
from wildhand._records.mentions import Kind, Mention
from wildhand._table.results import Event, PlayedHand, game_of

_CHOICES = ("check", "bet", "call", "raise", "fold", "bring-in", "pay", "discard", "hit", "pass", "declare")
_ACTIONS = (*_CHOICES, "in", "out", "play", "turn", "muck", "blind", "ante")
_NARRATORS = ("i", "me", "you", "hero", "myself")


class Loose(NamedTuple):
    """Words that tell the hand, and that the replay has not used."""

    line: int
    words: str
    advice: str
    has_cards: bool = False
    has_players: bool = False  # They bear on who is at the table.
    is_harmless: bool = False  # The result cannot depend on them.


class Step(NamedTuple):
    """An action of the played hand."""

    street: int
    event: Event
    sums: frozenset[int]  # Each way to give its amount.
    is_told: bool


class Account:
    def __init__(self, hand: PlayedHand, passage: Passage) -> None:
        self.hand, self.passage, self.options = hand, passage, game_of(hand).options
        self.is_decided = hand.outcome not in ("unknown", "unfinished")
        self.faults = [found for found in hand.findings if found.severity != "note"]
        self.narrators = [player.name for player in hand.players if player.name.lower() in _NARRATORS]

    @cached_property
    def steps(self) -> list[Step]:
        return list(self._steps())

    @cached_property
    def _told(self) -> list[tuple[int, int]]:
        """The line and street of each action that the text was read to tell."""
        return sorted({(step.event.line or 0, step.street) for step in self.steps if step.is_told})

    @property
    def last_action(self) -> int:
        return self._told[-1][0] if self._told else self.passage.first_row

    def reach(self, line: int) -> tuple[int, int]:
        """The lines of the told actions on either side: words between them could bear on this line."""
        before, after = bisect_left(self._told, (line, -1)), bisect_right(self._told, (line, maxsize))
        return (
            self._told[before - 1][0] if before else 0,
            self._told[after][0] if after < len(self._told) else maxsize,
        )

    @cached_property
    def _missing(self) -> list[int]:
        return [found.line for found in self.hand.findings if found.code == "missing-betting"]

    @cached_property
    def _shaky(self) -> list[tuple[int, int]]:
        supplied = [
            s.event.line or 0
            for s in self.steps
            if not s.is_told and s.event.kind in (*_CHOICES, "in", "out")
        ]
        ending = [] if self.is_decided else [self.last_action]
        notes = [found.line for found in self.hand.findings if "declaration" in found.message]
        return [
            self.reach(line)
            for line in {*self._missing, *supplied, *ending, *notes, *(f.line for f in self.faults)}
        ]

    def is_shaky(self, line: int) -> bool:
        """Whether the replay supplied, missed or objected to anything about here."""
        return any(start <= line <= end for start, end in self._shaky)

    def lacks_betting(self, line: int) -> bool:
        """Whether the line stands where a round's betting is missing."""
        start = self.reach(line)[0]
        is_divided = any(start < divider <= line for divider in self.passage.dividers) or not start
        return is_divided and any(
            self.reach(gap)[0] <= line < self.reach(gap)[1] and start <= gap for gap in self._missing
        )

    def steps_near(self, line: int) -> list[Step]:
        """The actions that words on this line could tell or retell."""
        before, after = bisect_left(self._told, (line, -1)), bisect_right(self._told, (line, maxsize))
        here = {street for _, street in self._told[before:after]}
        beside = {street for _, street in self._told[max(before - 1, 0) : after + 1]}
        if self.lacks_betting(line):
            streets = here
        elif self.is_shaky(line) or (len(beside) == 1 and before and after < len(self._told)):
            streets = set(range(min(beside), max(beside) + 1)) if beside else set()
            streets |= {
                step.street
                for step in self.steps
                if not step.is_told and step.event.line == self.reach(line)[0]
            }
        else:
            return self.steps
        return [step for step in self.steps if step.street in streets or step.event.kind in ("ante", "blind")]

    def who(self, mention: Mention) -> str | None:
        """The player whom a mention surely means."""
        name = mention.senses.get(Kind.NAME)
        if name is None and mention.means(Kind.PRONOUN, "narrator") and self.narrators:
            # A columnist who seats "You" is not at the table.
            is_the_reader = self.narrators[0].lower() == "you"
            return self.narrators[0] if is_the_reader == (mention.text.lower() == "you") else None
        return None if name is None else str(name)

    def has_room(self, owners: Collection[str | None], *, is_anyones: bool) -> bool:
        """Whether a card is unknown on the board, or in the hands of these players, or else of any."""
        holdings = (
            each
            for each in self.hand.streets[-1].players
            if each.name in owners or (is_anyones and not owners)
        )
        return any("x" in cards for cards in (self.hand.board, *(each.cards for each in holdings)))

    def option_sums(self, *names: str) -> list[int]:
        values = (str(self.options.get(name, "none")) for name in names)
        return [to_cents(part) for value in values if value[0].isdigit() for part in value.split("/")]

    @cached_property
    def sums(self) -> set[int]:
        """Every sum that is true of the hand."""
        hand = self.hand
        events = [event for street in hand.streets for event in street.events]
        returned = sum(
            (event.amount or Decimal(0) for event in events if event.kind == "uncalled"), Decimal(0)
        )
        amounts: list[Decimal] = [hand.pot, hand.pot + returned, hand.carried, hand.carried_in, returned]
        amounts += [sum((player.burned for player in hand.players), hand.carried)]
        for player in hand.players:
            amounts += [player.paid, player.won, player.won + returned, player.burned, abs(player.net)]
            amounts += [player.stack or Decimal(0)]
        amounts += [sum_ for award in hand.awards for sum_ in (award.amount, *award.payouts.values())]
        pot = hand.carried_in
        for event in events:
            pot += (event.amount or 0) * (-1 if event.kind == "uncalled" else 1)
            amounts.append(pot)
        stated = self.option_sums(
            "ante", "stakes", "blinds", "bring_in", "fee", "max_burn", "pot_match", "chip"
        )
        return {*map(exact_cents, amounts), *stated, *(sum_ for step in self.steps for sum_ in step.sums)}

    def _steps(self) -> Iterator[Step]:
        acted = self.passage.acted
        for number, street in enumerate(self.hand.streets):
            level = 0
            for event in street.events:
                if event.kind in _ACTIONS:
                    amount, total = (exact_cents(sum_ or Decimal(0)) for sum_ in (event.amount, event.total))
                    is_told = (event.line, event.player) in acted or (event.line, None) in acted
                    yield Step(number, event, frozenset({amount, total, total - level}), is_told)
                    level = max(level, total)
