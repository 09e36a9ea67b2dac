"""What a text says of the money or the seats that the replay did not use."""

from collections.abc import Iterator
from itertools import islice

from wildhand._aligner.costs import finding
from wildhand._core.cards import card_text, is_known
from wildhand._core.money import exact_cents
from wildhand._core.text import quoted
from wildhand._drivers.replay.passages import Passage
from wildhand._games.game import Game, rules_of, stated_options
from wildhand._records.items import Item
from wildhand._records.mentions import Kind
from wildhand._records.sentences import Sentence
from wildhand._table.results import Finding, PlayedHand

_TO_PLAY = ("play", "each", "apiece", "around")


def unread_terms(passage: Passage, hand: PlayedHand, game: Game) -> Iterator[Finding]:
    """An ante, a player or a blind that is left out changes the money with nothing else to show for it."""
    stakes, count = rules_of(game).stakes, passage.seats.count
    sums = {item.amount for _, items in passage.sentences for item in items if item.line >= passage.start}
    if not hand.pot or exact_cents(hand.pot) not in sums or hand.carried_in:
        intro = [pair for pair in passage.sentences if pair[0].line <= passage.start]
        if not stakes.ante and "ante" not in passage.headers and hand.round == 1:
            for sentence in [sentence for sentence, items in intro if _asks_for_money(sentence, items)][:1]:
                yield _unread(sentence.line, sentence.text, "give the ante in a line such as 'Ante: 1 each'")
        if count and stakes.ante and not stakes.dealer_antes and count[0] > len(hand.players):
            how = "list all who anted in a line such as 'Players: Al, Bo, Cy'"
            yield _unread(count[1], f"{count[0]} players", how)
    if hand.outcome in ("unknown", "unfinished"):
        yield from islice(_unused_cards(passage, hand), 1)
    is_sized = {"stakes", "blinds"} & stated_options(game).keys()
    in_blinds = [item for _, items in passage.sentences for item in items if item.means(Kind.BLINDS)]
    if in_blinds and not is_sized:
        yield _unread(
            in_blinds[0].line, in_blinds[0].mention.text, "give the blinds in a line such as 'Blinds: 1/2'"
        )


def _unused_cards(passage: Passage, hand: PlayedHand) -> Iterator[Finding]:
    """A result that is unknown may be so only because a card was not understood."""
    used = {card for street in hand.streets for each in street.events for card in each.cards}
    for sentence, items in passage.sentences if passage.start else ():
        told = (
            card for item in items if not sentence.hedges[item.at] for card in item.cards if is_known(card)
        )
        if sentence.line >= passage.start - 1 and (
            left := [card for card in told if card_text(card) not in used]
        ):
            how = f"say who has the {card_text(left[0])} in a row, such as 'Al: (As Kd) 5h'"
            yield _unread(sentence.line, sentence.text, how)


def _asks_for_money(sentence: Sentence, items: list[Item]) -> bool:
    firm = [item for item in items if not sentence.hedges[item.at]]
    has_a_sum = any(item.kind == "sum" and not item.means(Kind.NUMBER) for item in firm)
    is_an_ante = any(item.means(Kind.TERM, "ante") for item in firm) and (has_a_sum or len(items) < 9)
    return is_an_ante or (has_a_sum and len(items) < 7 and any(item.word in _TO_PLAY for item in firm))


def _unread(line: int, words: str, how: str) -> Finding:
    return finding(line, "unread-line", f"{quoted(words)} could not be read; {how}")
