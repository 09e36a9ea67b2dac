"""Holds the end of a story against what the replay pays, however it is worded.

The grammar checks "Al wins 5". Most stories end otherwise: "Three aces, $54 pot", or "$22 to her".
"""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from wildhand._aligner.blame import misfit
from wildhand._aligner.hand_claims import may_name
from wildhand._core.money import exact_cents
from wildhand._core.text import listed, quoted
from wildhand._drivers.replay.passages import Passage
from wildhand._records.given_names import usual_pronoun
from wildhand._records.grammar.cursor import SIZED, STOPS, gender_of
from wildhand._records.items import Item
from wildhand._records.mentions import Kind
from wildhand._records.record import HE, ONE, SHE, WAGERS
from wildhand._records.roster import NARRATOR
from wildhand._records.sentences import Sentence
from wildhand._table.results import Finding, PlayedHand, PlayerResult

_LEADS = (
    "to",
    "for",
    ">",
    "was",
    "is",
    "all",
    "came",
    "comes",
    "declare",
    "raise-to",
)  # "Went to" is a verb.
_BETWEEN = (*_LEADS, "pot", "in the middle", "in", "the", "each", "apiece", "put", "-", ",")
_AFTER_A_WIN = (*STOPS, "pot", "it", "the", "high", "low", "with", "all", "both")
_AFTER_A_BEST_HAND = ("good", "held", "holds")
_MONEY = re.compile(r"[$€£¢c]|\.[0-9]{2}")  # And no total, such as 4.5.
_NEARLY = 12  # Within this part of it.
_AGAINST = ("over", "against", "vs")


class _Saying(NamedTuple):
    sentence: Sentence
    is_true: bool
    is_plain: bool = False  # A name stands right beside its share.


def unpaid_takers(passage: Passage, hand: PlayedHand, narrator: str) -> Iterator[Finding]:
    """What says that another wins, unless its words are loose and others bear the replay out."""
    sayings = list(_Ending(hand, narrator).sayings(passage)) if hand.outcome == "showdown" else []
    is_borne_out = any(saying.is_true for saying in sayings)
    for sentence, is_true, is_plain in sayings:
        if not is_true and (is_plain or not is_borne_out):
            what = f"{quoted(sentence.text)} to a pot that goes to {listed(hand.winners)}"
            yield misfit(sentence.line, what, "say who won in a row, such as 'Al wins 5'")


def names_a_winner(passage: Passage, hand: PlayedHand, narrator: str) -> bool:
    return any(saying.is_true for saying in _Ending(hand, narrator).sayings(passage))


class _Ending:
    def __init__(self, hand: PlayedHand, narrator: str) -> None:
        self._hand, self._narrator = hand, narrator
        self._winners = [player for player in hand.players if player.name in hand.winners]
        self._pot = exact_cents(hand.pot)
        self._shares = {exact_cents(player.won) for player in self._winners} - {self._pot}
        self._others = {exact_cents(abs(sum_)) for each in hand.players for sum_ in (each.paid, each.net)}
        self._is_heads_up = sum(not player.folded for player in hand.players) == 2

    def sayings(self, passage: Passage) -> Iterator[_Saying]:
        events = (event for street in self._hand.streets for event in street.events)
        last = max((event.line or 0 for event in events if event.kind in WAGERS), default=0)
        for sentence, items in passage.sentences:
            if sentence.line >= last:
                yield from self._in(sentence, [item for item in items if _is_firm(sentence, item)])

    def _in(self, sentence: Sentence, items: Sequence[Item]) -> Iterator[_Saying]:
        for at, prize in enumerate(items):
            for place in _takers(items, at) if self._is_a_prize(items, at) else ():
                is_true = self._is_paid(items[place], prize, sentence.speaker)
                step = place - at
                is_beside = items[place].kind == "who" and -1 - _is_a_way(items[at - 1]) <= step <= 2
                # One loser may well beat another.
                if is_true or (
                    is_true is False and (self._is_heads_up or not prize.means(Kind.CLAIM, "beat"))
                ):
                    yield _Saying(sentence, is_true, is_beside and self._is_a_share(prize))

    def _is_a_prize(self, items: Sequence[Item], at: int) -> bool:
        item, after = items[at], items[at + 1 : at + 3]
        if item.kind == "sum":
            is_a_bet = any(each.kind == "verb" and each.word in SIZED for each in items[max(at - 2, 0) : at])
            return (item.amount == self._pot or self._is_a_share(item)) and not is_a_bet
        if at and items[at - 1].kind == "hand":
            is_best = item.mention.text in _AFTER_A_BEST_HAND and all(e.word in STOPS for e in after[:1])
            is_better = item.means(Kind.CLAIM, "beat")
            if is_best or (is_better and any(each.kind in ("hand", "owner") for each in after)):
                return True
        return item.means(Kind.CLAIM, "win", "scoop") and all(each.word in _AFTER_A_WIN for each in after[:1])

    def _is_a_share(self, prize: Item) -> bool:
        """Or so nearly one that an odd chip may have gone the other way."""
        is_money = (
            prize.kind == "sum" and bool(_MONEY.search(prize.word)) and prize.amount not in self._others
        )
        is_near = any(abs(prize.amount - share) * _NEARLY <= share for share in self._shares)
        return prize.amount in self._shares or (is_money and is_near)

    def _is_paid(self, taker: Item, prize: Item, speaker: str) -> bool | None:
        """None if the words are of no one player."""
        is_a_share = self._is_a_share(prize)
        paid = [each for each in self._winners if not is_a_share or exact_cents(each.won) == prize.amount]
        if taker.kind == "hand":
            is_known = all(player.hands for player in paid)
            return any(may_name(taker.word, player) for player in paid) if is_known else None
        name = self._narrator if taker.word == NARRATOR else taker.word
        if name == ONE:
            others = (player for player in paid if player.name not in (self._narrator, speaker))
            return None if any(_may_be(taker, player) for player in others) else False
        is_a_player = any(player.name == name for player in self._hand.players)
        return any(player.name == name for player in paid) if is_a_player else None


def _is_firm(sentence: Sentence, item: Item) -> bool:
    hedges = sentence.hedges[item.at]
    return not hedges or (hedges == {"not"} and item.kind == "who")


def _may_be(pronoun: Item, player: PlayerResult) -> bool:
    return usual_pronoun(player.name) != {SHE: "he", HE: "she"}.get(gender_of(pronoun), "")


def _takers(items: Sequence[Item], at: int) -> list[int]:
    """The places of the player who takes the prize, and of the hand that does."""
    between = [item.word for item in takewhile(lambda item: item.word in _BETWEEN, items[at + 1 :])]
    after = at + 1 + len(between)
    if [item.word for item in items[after + 1 : after + 3] if item.word == "to"] and "pot" in between:
        after = next(n for n in range(after, len(items)) if items[n].word == "to") + 1
        between.append("to")  # As in "the pot slid over to Al".
    if items[at].kind == "sum":
        is_led_to = between and between[-1] in _LEADS and any(map(_is_somebody, items[after : after + 1]))
        rest = [n for n in range(at + 1, len(items) - 1) if items[n + 1].word == "way"]
        if rest and items[rest[0]].kind == "owner":
            return rest[:1]  # As in "slid her way".
        if is_led_to or _is_a_label(items, at, after):
            return [after]
        if not {"to", "raise-to"}.isdisjoint(between):
            return []  # As in "went to the host".
    beaten = next(
        (n for n in range(at) if items[n].means(Kind.CLAIM, "beat") or items[n].word in _AGAINST), at
    )
    before = (n for n in range(beaten - 1, -1, -1) if _is_somebody(items[n]) or items[n].kind == "hand")
    place = next((n for n in before if not _is_an_object(items, n)), None)
    if place is None:
        return []
    return [place - 1, place] if place and items[place - 1].kind == "owner" else [place]


def _is_a_label(items: Sequence[Item], at: int, after: int) -> bool:
    """As the name is in "80c Al, 75c Bo" and "Pot $19, Al"."""
    if after == len(items) or items[after].kind != "who" or items[after].line != items[at].line:
        return False
    is_last = all(item.word in STOPS or item.kind == "sum" for item in items[after + 1 : after + 2])
    run = list(takewhile(lambda item: item.kind in ("who", "sum") or _is_a_way(item), items[at::-1]))
    is_of_the_pot = "," in [item.word for item in items[at:after]] and after + 2 >= len(items)
    is_named_first = next(item for item in reversed(run) if not _is_a_way(item)).kind == "who"
    return is_last and not is_named_first and (after == at + 1 or is_of_the_pot)


def _is_an_object(items: Sequence[Item], at: int) -> bool:
    """As "me" is in "Al rivers me for $4"."""
    return (
        items[at].mention.text in ("me", "him") and at > 0 and items[at - 1].word not in (*STOPS, "for", "to")
    )


def _is_somebody(item: Item) -> bool:
    return item.kind in ("who", "owner") and item.mention.text not in ("you", "your")


def _is_a_way(item: Item) -> bool:
    return item.means(Kind.WAY)
