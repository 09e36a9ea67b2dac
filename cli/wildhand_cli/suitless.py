"""Cards as typed for `eval`, where a card may lack its suit. It then gets one that makes no flush."""

import re
from dataclasses import replace
from itertools import product
from math import prod
from typing import NamedTuple

import wildhand as wh

# A word of ranks alone, such as `K`, `7?` or `AKQ`. Two digits could be a card's number.
_RANKS_ALONE = re.compile(r"(?<![^\s,\-‐-―−])(?![2-9]{2}\b)((?:10|[2-9TJQKA])\??)+(?![^\s,\-‐-―−])", re.I)
_RANK = re.compile(r"10|[^?]")
_SUITS = "shdc"
_MOST_SUITINGS = 4**6


class Typed(NamedTuple):
    cards: tuple[wh.Card, ...]
    suitless: frozenset[str] = frozenset()

    def texts(self) -> list[str]:
        return [self._text(str(card)) for card in self.cards]

    def best_hand(self, wilds: wh.Wilds, ranking: wh.Ranking) -> wh.Hand:
        try:
            hand = wh.best_hand(bytes(self.cards), wilds, ranking=ranking)
        except wh.CardError as error:
            words = (word[0] if word in self.suitless else word for word in str(error).split(" "))
            raise type(error)(" ".join(words)) from None
        if not self.suitless:
            return hand
        natural = [card for card in hand.cards if _is_natural(card, wilds)]
        open_suits = {card[1] for card in natural if card in self.suitless}
        is_badugi, is_flush = "badugi" in ranking.categories, "flush" in hand.category
        joins_a_flush = is_flush and any([card[1] for card in natural].count(suit) > 1 for suit in open_suits)
        if joins_a_flush or (is_badugi and self._suits_may_matter(hand, wilds)):
            raise wh.CardError(f"these cards need their suits to be ranked as {ranking}")
        # A wild's suit is unknown where it follows from one that was not typed.
        follows = open_suits if is_flush else _SUITS if is_badugi and open_suits else ""
        played = tuple(
            self._text(card) if card == held else f"{card[0]}?" if card[1] in follows else card
            for held, card in zip(hand.cards, hand.plays_as, strict=True)
        )
        return replace(hand, cards=tuple(map(self._text, hand.cards)), plays_as=played)

    def _suits_may_matter(self, hand: wh.Hand, wilds: wh.Wilds) -> bool:
        ways = [
            [card[0] + suit for suit in _SUITS if _is_natural(card[0] + suit, wilds)]
            if card in self.suitless and _is_natural(card, wilds)
            else [card]
            for card in map(str, self.cards)
        ]
        different = len({*map(str, self.cards)})
        suitings = (cards for cards in product(*ways) if len({*cards}) == different)
        return prod(map(len, ways)) > _MOST_SUITINGS or any(
            wh.best_hand(cards, wilds, ranking=hand.ranking) != hand for cards in suitings
        )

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


def _is_natural(card: str, wilds: wh.Wilds) -> bool:
    return card != "Joker" and {card, card[0]}.isdisjoint(wilds.names)


def _with_a_suit(rank: str, held: list[str], wilds: wh.Wilds) -> str:
    """The card in the suit that is held least, and not one that is wild by name."""
    free = [rank + suit for suit in _SUITS if rank + suit not in held]
    if not free:
        raise wh.CardCountError(f"too many cards of rank {rank}: a deck has four")
    suits = [card[1] for card in held if card[0] not in wilds.names]
    return min(free, key=lambda card: (card in wilds.names, suits.count(card[1])))
