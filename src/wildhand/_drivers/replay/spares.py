"""Cards that the words gave to nobody, for the hands that then lack just so many."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from wildhand._aligner.costs import finding
from wildhand._core.cards import UNKNOWN, card_text, is_known
from wildhand._core.text import possessive
from wildhand._drivers.replay.passages import Passage
from wildhand._parts.steps import Face
from wildhand._records.items import Item
from wildhand._records.record import GUESSED, ONE, PROSE, Fact
from wildhand._records.roster import NARRATOR
from wildhand._records.sentences import Sentence
from wildhand._table.results import Finding, PlayedHand

_MOST_LACKING, _MOST_LEFT_OVER, _MOST_WAYS = 4, 3, 3
_FAR = 12  # In items.


class _Spare(NamedTuple):
    card: int
    face: Face | None
    sentence: Sentence
    items: Sequence[Item]
    at: int

    def names(self, name: str, narrator: str) -> bool:
        return any(item.word == (NARRATOR if name == narrator else name) for item in self.items)

    def distance(self, name: str, narrator: str) -> int:
        """How far the card stands from a word for the player. One that follows it counts for less."""
        words = (name, NARRATOR if name in (narrator, self.sentence.speaker) else ONE)
        places = (at for at, item in enumerate(self.items) if item.word in words)
        return min([_FAR, *(abs(at - self.at) + (at > self.at) for at in places)])

    def given_to(self, name: str) -> Fact:
        line, text = self.items[self.at].line, self.sentence.text
        return Fact(
            "cards", line, name, cards=(self.card,), faces=(self.face,), how=PROSE | GUESSED, text=text
        )


def ways_to_give(passage: Passage, hand: PlayedHand, narrator: str) -> Iterator[tuple[Fact, ...]]:
    """The likeliest ways to make every hand in the showdown whole."""
    live = [player for player in hand.players if not player.folded]
    lacking = [player.name for player in live for card in player.cards if card == card_text(UNKNOWN)]
    spares = _spares(passage, hand) if 0 < len(lacking) <= _MOST_LACKING and live[1:] else []
    if not spares or len(spares) > len(lacking) + _MOST_LEFT_OVER:
        return
    distances = {(name, s.card): s.distance(name, narrator) for name in lacking for s in spares}
    ways = {
        tuple(sorted(zip(chosen, lacking, strict=True)))
        for chosen in permutations(range(len(spares)), len(lacking))
    }
    if len(spares) > len(lacking):  # Some are only talk, so the others must stand near their owners' names.
        ways = {way for way in ways if all(spares[at].names(name, narrator) for at, name in way)}
    likeliest = sorted(ways, key=lambda way: (sum(distances[name, spares[at].card] for at, name in way), way))
    for way in likeliest[:_MOST_WAYS]:
        yield tuple(spares[at].given_to(name) for at, name in way)


def _spares(passage: Passage, hand: PlayedHand) -> list[_Spare]:
    used = {card for street in hand.streets for event in street.events for card in event.cards}
    used |= {card for player in hand.players for card in player.cards}
    found: dict[int, _Spare] = {}
    for sentence, items in passage.sentences:
        for at, item in enumerate(items if sentence.line >= passage.start - 1 else ()):
            for card, face in zip(item.cards, item.faces, strict=True):
                if is_known(card) and card_text(card) not in used:
                    found.setdefault(card, _Spare(card, face, sentence, items, at))
    return list(found.values())


def note_on(spare: Fact) -> Finding:
    whose = f"is taken to be {possessive(str(spare.who))}"
    return finding(spare.line, "inferred", f"the {card_text(spare.cards[0])} has no plain owner, and {whose}")


def with_spares(facts: list[Fact], passage: Passage) -> list[Fact]:
    """Each of the passage's `spares` stands first in its sentence, and is in no other fact."""
    given = {fact.cards[0] for fact in passage.spares}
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
