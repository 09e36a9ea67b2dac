"""Hands that are named in passing, just after a card. Its holder must at some time be able to make one."""

from collections import Counter
from collections.abc import Iterator

from wildhand._aligner.blame import misfit
from wildhand._aligner.named_hands import can_make
from wildhand._core.cards import UNKNOWN, card_text, is_known
from wildhand._core.text import listed, quoted
from wildhand._drivers.replay.passages import Passage
from wildhand._records.hand_names import meanings_of
from wildhand._records.items import Item
from wildhand._records.mentions import Kind
from wildhand._table.results import Finding, PlayedHand, PlayerResult

_LINKS = (*",.:-=!", "for", "a", "an", "and", "so", "have", "me")
_GOES_ON = ("draw", "possible", "good", "was", "were", "and", "against")
_NOT_GIVEN = card_text(UNKNOWN)


def false_boasts(passage: Passage, hand: PlayedHand) -> Iterator[Finding]:
    for cards, name in _names_after_cards(passage):
        meanings = meanings_of(name.word)
        holders = [player for player in hand.players if not cards.isdisjoint(player.cards)]
        held = [_held(player, hand) for player in holders if cards.isdisjoint(hand.board)]
        if (
            held
            and meanings
            and not any(each.kind == "low" for each in meanings)
            and not any(can_make(meaning, *each) for meaning in meanings for each in held)
        ):
            what = f"{quoted(name.word)} to the cards of {listed((each.name for each in holders), 'or')}"
            yield misfit(name.line, what, "if it is another's hand, put their name before it")


def _names_after_cards(passage: Passage) -> Iterator[tuple[set[str], Item]]:
    """Each with the cards of the sentence that leads up to it."""
    cards, last = set[str](), None
    for sentence, items in passage.sentences:
        own = set[str]()
        for item, after in zip(items, [*items[1:], None], strict=False):
            is_a_name = " " in item.word or not item.mention.means(Kind.RANK)  # "Fives" may be wild.
            goes_on = after and (
                after.kind in ("verb", "owner") or after.means(Kind.CLAIM) or after.word in _GOES_ON
            )
            is_beside = last and last.kind == "cards" and last.line == item.line >= passage.start
            if item.kind == "hand" and is_a_name and is_beside and not (goes_on or sentence.hedges[item.at]):
                yield cards, item
            if item.cards:
                cards = own = own | {card_text(card) for card in item.cards if is_known(card)}
            last = last if item.word in _LINKS or item.means(Kind.FACE) else item


def _held(player: PlayerResult, hand: PlayedHand) -> tuple[list[str], int]:
    """Every plain card that the player has had or shared, and how many more are wild or not given."""
    events = [event for street in hand.streets for event in street.events]
    wild = {*player.wild, *(event.detail for event in events if event.kind == "wild")}
    cards = {card for event in events if event.player == player.name for card in event.cards}
    cards = (cards | {*player.cards, *hand.board}) - {_NOT_GIVEN}
    plain = [card for card in cards if wild.isdisjoint((card, card[0]))]
    unsuited = [card for card in player.cards if card.endswith("?")]
    plain += (Counter(unsuited) - Counter({*unsuited})).elements()
    return plain, len(cards) - len({*plain}) + (*player.cards, *hand.board).count(_NOT_GIVEN)
