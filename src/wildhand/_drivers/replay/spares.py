"""Cards that the words gave to nobody, for the hands that then lack just so many."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from wildhand._aligner.costs import finding
from wildhand._core.cards import UNKNOWN, card_text, cards_text, is_known
from wildhand._drivers.replay.passages import Passage
from wildhand._parts.steps import Face
from wildhand._records.items import Item
from wildhand._records.record import GUESSED, ONE, PROSE, Fact
from wildhand._records.roster import NARRATOR
from wildhand._records.sentences import Sentence
from wildhand._table.results import Finding, PlayedHand

_MOST_RUNS, _MOST_LEFT_OVER, _MOST_WAYS = 6, 3, 3
_FAR = 12  # In items.


class _Run(NamedTuple):
    """Spare cards that go to one player."""

    cards: tuple[int, ...]
    faces: tuple[Face | None, ...]
    sentence: Sentence
    items: Sequence[Item]
    at: int

    def may_go_to(self, name: str, narrator: str, needs_the_name: bool) -> bool:
        """Where some runs are only talk, the others must share a sentence with their owners' names."""
        if needs_the_name:
            return any(item.word == (NARRATOR if name == narrator else name) for item in self.items)
        return bool(self.cards[1:] or self.sentence.speaker) or self.distance(name, narrator) < _FAR

    def distance(self, name: str, narrator: str) -> int:
        """How far the cards stand from a word for the player. One that follows them counts for less."""
        words = (name, NARRATOR if name in (narrator, self.sentence.speaker) else ONE)
        places = (at for at, item in enumerate(self.items) if item.word in words)
        return min([_FAR, *(abs(at - self.at) + (at > self.at) for at in places)])

    def given_to(self, name: str) -> Fact:
        line, how = self.items[self.at].line, PROSE | GUESSED
        return Fact("cards", line, name, cards=self.cards, faces=self.faces, how=how, text=self.sentence.text)


def ways_to_give(
    passage: Passage, hand: PlayedHand, facts: Sequence[Fact], narrator: str
) -> Iterator[tuple[Fact, ...]]:
    """The likeliest ways to make every hand in the showdown whole."""
    live = [player for player in hand.players if not player.folded]
    lacking = Counter(player.name for player in live for card in player.cards if card == card_text(UNKNOWN))
    runs = list(_runs(passage, _placed(hand, facts), len(lacking))) if lacking and live[1:] else []
    left_over = sum(len(run.cards) for run in runs) - lacking.total()
    if not 0 < len(runs) <= _MOST_RUNS or not 0 <= left_over <= _MOST_LEFT_OVER:
        return
    owners = [[name for name in lacking if run.may_go_to(name, narrator, bool(left_over))] for run in runs]
    ways = (
        [(run, name) for run, name in zip(runs, names, strict=True) if name]
        for names in product(*([*names, *[""] * bool(left_over)] for names in owners))
    )
    whole = [way for way in ways if Counter(name for run, name in way for _ in run.cards) == lacking]
    whole.sort(key=lambda way: sum(run.distance(name, narrator) for run, name in way))
    for way in whole[:_MOST_WAYS]:
        yield tuple(run.given_to(name) for run, name in way)


def _placed(hand: PlayedHand, facts: Sequence[Fact]) -> set[str]:
    """The cards of the deal, but for those that went to a player who folded with no name beside them."""
    cards = {card for street in hand.streets for event in street.events for card in event.cards}
    cards |= {card for player in hand.players for card in player.cards}
    named = {card_text(card) for fact in facts if fact.who != ONE for card in fact.cards}
    return cards - ({card for player in hand.players if player.folded for card in player.cards} - named)


def _runs(passage: Passage, placed: set[str], hands: int) -> Iterator[_Run]:
    for sentence, items in passage.sentences:
        for at, item in enumerate(items if sentence.line >= passage.start - 1 else ()):
            # A hedge may run on into a list such as "Al Kc, Bo 5d".
            if sentence.hedges[item.at] and not (at and items[at - 1].kind == "who"):
                continue
            lying = zip(item.cards, item.faces, strict=True)
            spare = {card: face for card, face in lying if is_known(card) and card_text(card) not in placed}
            placed = placed | {*map(card_text, spare)}
            if len(spare) > hands:
                yield _Run((*spare,), (*spare.values(),), sentence, items, at)
            else:  # They may be one each.
                yield from (_Run((card,), (face,), sentence, items, at) for card, face in spare.items())


def note_on(spare: Fact) -> Finding:
    why = f"the words do not say plainly who has the {cards_text(spare.cards)}, but {spare.who} must"
    return finding(spare.line, "inferred", why)


def with_spares(facts: list[Fact], passage: Passage) -> list[Fact]:
    """Each of the passage's `spares` stands first in its sentence, and is in no other fact."""
    given = {card for fact in passage.spares for card in fact.cards}
    kept = []
    for fact in facts:
        rest = [at for at, card in enumerate(fact.cards) if card not in given]
        if fact.kind != "cards" or len(rest) == len(fact.cards):
            kept.append(fact)
        elif rest:
            cards, faces = (tuple(each[at] for at in rest) for each in (fact.cards, fact.faces))
            kept.append(fact._replace(cards=cards, faces=faces))  # type: ignore[arg-type]
    order = {(sentence.line, sentence.text): at for at, (sentence, _) in enumerate(passage.sentences)}
    for spare in reversed(passage.spares):
        own = order.get((spare.line, spare.text), 0)
        later = (
            at for at, f in enumerate(kept) if f.line > spare.line or order.get((f.line, f.text), -1) >= own
        )
        kept.insert(next(later, len(kept)), spare)
    return kept
