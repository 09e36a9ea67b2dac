"""A played hand laid out along the lines of its text: what was told where, and where the gaps are."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Sequence
from decimal import Decimal
from functools import cached_property
from sys import maxsize
from typing import NamedTuple

from wildhand._core.money import exact_cents, to_cents
from wildhand._drivers.replay.audit.text import Passage
from wildhand._formats.notation.statements import Verb
from wildhand._records.mentions import Kind, Mention
from wildhand._records.sentences import Sentence
from wildhand._table.results import Event, PlayedHand, game_of

ALL_LISTED = "list them all in a 'Players:' line"
AN_ACTION = "give each action a line of its own, such as 'Al raises to 4'"

_CHOICES = ("check", "bet", "call", "raise", "fold", "bring-in", "pay", "discard", "hit", "pass", "declare")
_ACTIONS = (*_CHOICES, "in", "out", "play", "turn", "muck", "blind", "ante")
_SHORT = 18  # The most mentions in a sentence that stands for one action.
# The table may supply a fee or a fold on the line of a card that is turned.
_TELLING = {"pay": {Verb.PAY}, "turn": {Verb.TURN}}
_OTHER_VERBS = set(Verb) - {Verb.TURN}
_WRAPPED = 45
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
        elif self.is_shaky(line) or self.is_in_a_round(line):
            streets = set(range(min(beside), max(beside) + 1)) if beside else set()
            streets |= {
                step.street
                for step in self.steps
                if not step.is_told and step.event.line == self.reach(line)[0]
            }
        else:
            return self.steps
        return [step for step in self.steps if step.street in streets or step.event.kind in ("ante", "blind")]

    def round_start(self, line: int) -> int:
        """The last line above this one that deals, heads a street, or ends the betting of an earlier one."""
        at = bisect_right(self._told, (line, maxsize))
        street = self._told[at - 1][1] if at else 0
        earlier = (told for told, number in self._told[:at] if number < street)
        return max([0, *earlier, *(divider for divider in self.passage.dividers if divider < line)])

    @cached_property
    def undeclared(self) -> set[str]:
        """The players for whom no declaration was read, where others' were."""
        declaring = {name for (_, name), verbs in self.passage.acted.items() if Verb.DECLARE in verbs}
        was_asked = any(step.event.kind == "declare" for step in self.steps) and declaring
        return {p.name for p in self.hand.players if was_asked and not p.folded and p.name not in declaring}

    def sentences_between(self, first: int, last: int) -> Sequence[Sentence]:
        sentences = self.passage.sentences
        start = bisect_right(sentences, first, key=lambda sentence: sentence.line)
        return sentences[start : bisect_left(sentences, last, key=lambda sentence: sentence.line)]

    def is_alone(self, sentence: Sentence) -> bool:
        """Whether the sentence is short and has its lines to itself, as an action's row does."""
        first, last = sentence.mentions[0], sentence.mentions[-1]
        lines = self.passage.lines
        if first.line in self.passage.remarks or not self._long_prose.isdisjoint(
            (first.line - 1, last.line + 1)
        ):
            return False
        is_first = not any(map(str.isalnum, lines[first.line][: first.column - 1]))
        return (
            is_first
            and last.column + len(last.text) >= len(lines[last.line])
            and len(sentence.mentions) <= _SHORT
        )

    @cached_property
    def _long_prose(self) -> set[int]:
        """The lines that may be part of a wrapped paragraph."""
        lines = {mention.line for sentence in self.passage.sentences for mention in sentence.mentions}
        return {line for line in lines - self.passage.remarks if len(self.passage.lines[line]) >= _WRAPPED}

    def is_in_a_round(self, line: int) -> bool:
        """Whether told actions of one street stand on both sides of the line."""
        before, after = bisect_left(self._told, (line, -1)), bisect_right(self._told, (line, maxsize))
        if after == len(self._told):
            return False
        return (
            self._told[before - 1][1] == self._told[after][1]
            if before
            else line - 1 in self.passage.acting_lines
        )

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
                    verbs = acted.get((event.line or 0, event.player)) or acted.get(
                        (event.line or 0, None), set()
                    )
                    is_told = bool(verbs & _TELLING.get(event.kind, _OTHER_VERBS))
                    yield Step(number, event, frozenset({amount, total, total - level}), is_told)
                    level = max(level, total)
