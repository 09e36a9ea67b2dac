"""Holds the end of a story against what the replay pays, however it is worded."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wildhand._aligner.blame import misfit
from wildhand._aligner.causes import Cause, has_cause
from wildhand._aligner.costs import finding
from wildhand._aligner.hand_claims import may_name
from wildhand._core.money import exact_cents
from wildhand._core.text import listed, quoted
from wildhand._drivers.replay.gaps import last_wager_line
from wildhand._drivers.replay.passages import Passage
from wildhand._records.given_names import usual_pronoun
from wildhand._records.grammar.bare_sums import nets_in
from wildhand._records.grammar.cursor import gender_of
from wildhand._records.items import Item
from wildhand._records.mentions import Kind
from wildhand._records.prizes import Prize, prizes_in
from wildhand._records.record import DOUBTFUL, HE, ONE, SHE, Fact
from wildhand._records.roster import NARRATOR
from wildhand._records.sentences import Sentence
from wildhand._table.results import Finding, PlayedHand

_MONEY = re.compile(r"[$€£¢c]|\.[0-9]{2}")  # And no total, such as 4.5.
_NEARLY = 12  # Within this part of it.


class _Saying(NamedTuple):
    sentence: Sentence
    is_true: bool
    is_plain: bool  # A name stands right beside its share or its net.


def false_endings(passage: Passage, hand: PlayedHand, narrator: str) -> Iterator[Finding]:
    """What says that another wins, unless its words are loose and others bear the replay out."""
    sayings = list(_Ending(hand, narrator).sayings(passage))
    is_beyond_doubt = hand.outcome != "showdown" or any(saying.is_true for saying in sayings)
    for sentence, is_true, is_plain in sayings:
        if not is_true and (is_plain or not is_beyond_doubt):
            what = f"{quoted(sentence.text)} to a pot that goes to {listed(hand.winners)}"
            yield misfit(sentence.line, what, "say who won in a row, such as 'Al wins 5'")


def unsure_hands(
    passage: Passage, hand: PlayedHand, facts: Sequence[Fact], narrator: str
) -> Iterator[Finding]:
    """A hand that is told so loosely is a guess, unless the text says who wins."""
    said = {fact.who for fact in facts if fact.kind == "win" and not fact.how & DOUBTFUL}
    for note in hand.findings:
        if has_cause(note, Cause.NEEDS_A_WINNER) and not (
            said >= {*hand.winners} or names_a_winner(passage, hand, narrator)
        ):
            yield finding(
                note.line, "unsure-reading", f"{note.message}; give the cards in full, or say who won"
            )


def names_a_winner(passage: Passage, hand: PlayedHand, narrator: str) -> bool:
    return any(saying.is_true for saying in _Ending(hand, narrator).sayings(passage))


class _Ending:
    def __init__(self, hand: PlayedHand, narrator: str) -> None:
        self._hand, self._narrator = hand, narrator
        self._winners = [player for player in hand.players if player.name in hand.winners]
        self._nets = {player.name: int(100 * player.net) for player in hand.players}
        self._pot = exact_cents(hand.pot)
        self._shares = {exact_cents(player.won) for player in self._winners} - {self._pot}
        self._costs = {*map(abs, self._nets.values()), *(exact_cents(each.paid) for each in hand.players)}
        self._is_heads_up = sum(not player.folded for player in hand.players) == 2

    def sayings(self, passage: Passage) -> Iterator[_Saying]:
        last = last_wager_line(self._hand)
        for sentence, items in passage.sentences if self._winners else ():
            if sentence.line >= last:
                yield from self._in(sentence, [item for item in items if _is_firm(sentence, item)])

    def _in(self, sentence: Sentence, items: Sequence[Item]) -> Iterator[_Saying]:
        nets = nets_in(sentence, items)
        for at, net in nets:
            if (true := self._nets.get(self._name(items[at - 2]))) is not None:
                yield _Saying(sentence, true in (net, net // 100), is_plain=True)
        for prize in () if nets else prizes_in(items, self._is_at_stake):
            is_true = self._is_paid(prize, sentence.speaker)
            # One loser may well beat another.
            is_telling = prize.is_linked and (self._is_heads_up or not prize.item.means(Kind.CLAIM, "beat"))
            if is_true or (is_true is not None and is_telling):
                yield _Saying(sentence, is_true, prize.is_beside and self._is_a_share(prize.item))

    def _name(self, item: Item) -> str:
        return self._narrator if item.word == NARRATOR else item.word

    def _is_at_stake(self, item: Item) -> bool:
        return item.amount == self._pot or self._is_a_share(item)

    def _is_a_share(self, item: Item) -> bool:
        """Or so nearly one that an odd chip may have gone the other way."""
        is_money = item.kind == "sum" and bool(_MONEY.search(item.word)) and item.amount not in self._costs
        is_near = any(abs(item.amount - share) * _NEARLY <= share for share in self._shares)
        return item.amount in self._shares or (is_money and is_near)

    def _is_paid(self, prize: Prize, speaker: str) -> bool | None:
        """None where the words could be of any player."""
        taker, name, is_a_share = prize.taker, self._name(prize.taker), self._is_a_share(prize.item)
        paid = [
            each for each in self._winners if not is_a_share or exact_cents(each.won) == prize.item.amount
        ]
        if taker.kind == "hand":
            is_known = all(player.hands for player in paid)
            return any(may_name(taker.word, player) for player in paid) if is_known else None
        if name == ONE:
            unlike = {SHE: "he", HE: "she"}.get(gender_of(taker), "")
            others = (player.name for player in paid if player.name not in (self._narrator, speaker))
            return None if any(usual_pronoun(other) != unlike for other in others) else False
        return any(player.name == name for player in paid) if name in self._nets else None


def _is_firm(sentence: Sentence, item: Item) -> bool:
    hedges = sentence.hedges[item.at]
    return not hedges or (hedges == {"not"} and item.kind == "who")
