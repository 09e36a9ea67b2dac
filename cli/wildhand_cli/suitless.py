"""Cards as typed for `eval`, where a card may lack its suit. It then gets one that makes no flush."""

import re
from dataclasses import replace
from typing import NamedTuple

import wildhand as wh

# A word of ranks alone, such as `K`, `7?` or `AKQ`. Two digits could be a card's number.
_RANKS_ALONE = re.compile(r"(?<![^\s,\-‐-―−])(?![2-9]{2}\b)((?:10|[2-9TJQKA])\??)+(?![^\s,\-‐-―−])", re.I)
_RANK = re.compile(r"10|[^?]")
_SUITS = "shdc"


class Typed(NamedTuple):
    cards: tuple[wh.Card, ...]
    suitless: frozenset[str] = frozenset()

    def texts(self) -> list[str]:
        return [self._text(str(card)) for card in self.cards]

    def best_hand(self, wilds: wh.Wilds, ranking: wh.Ranking) -> wh.Hand:
        hand = wh.best_hand(bytes(self.cards), wilds, ranking=ranking)
        if not self.suitless:
            return hand
        natural = [card for card in hand.cards if card in self.suitless and card[0] not in wilds.names]
        if "badugi" in ranking.categories or ("flush" in hand.category and natural):
            raise wh.CardError(f"these cards need their suits to be ranked as {ranking}")
        pairs = zip(hand.cards, hand.plays_as, strict=True)
        played = tuple(self._text(card) if card == held else card for held, card in pairs)
        return replace(hand, cards=tuple(map(self._text, hand.cards)), plays_as=played)

    def _text(self, card: str) -> str:
        return f"{card[0]}?" if card in self.suitless else card


def read(text: str, wilds: wh.Wilds) -> Typed:
    try:
        return Typed(wh.Card.parse(text))
    except wh.CardError:
        held = [*map(str, wh.Card.parse(_RANKS_ALONE.sub(" ", text)))]
    suited = len(held)

    def with_suits(word: re.Match[str]) -> str:
        before = len(held)
        for rank in _RANK.findall(word[0].upper()):
            held.append(_with_a_suit(rank.replace("10", "T"), held, wilds))
        return " ".join(held[before:])

    return Typed(wh.Card.parse(_RANKS_ALONE.sub(with_suits, text)), frozenset(held[suited:]))


def _with_a_suit(rank: str, held: list[str], wilds: wh.Wilds) -> str:
    """The card in the suit that is held least, and not one that is wild by name."""
    free = [rank + suit for suit in _SUITS if rank + suit not in held]
    if not free:
        raise wh.CardCountError(f"too many cards of rank {rank}: a deck has four")
    suits = [card[1] for card in held if card[0] not in wilds.names]
    return min(free, key=lambda card: (card in wilds.names, suits.count(card[1])))
