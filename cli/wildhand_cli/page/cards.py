"""Cards, drawn with text and styles alone."""

from functools import cache

import wildhand as wh
from wildhand_cli.page.markup import Html, classes, tag

_AS_TEXT = "\N{VARIATION SELECTOR-15}"  # Or a phone would draw the suits as emoji.
_SUITS = {"c": ("♣", "clubs"), "d": ("♦", "diamonds"), "h": ("♥", "hearts"), "s": ("♠", "spades")}
_RANK_WORDS = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_UNKNOWN, _JOKER = "x", "Joker"


@cache
def card(
    text: str,
    *,
    wild: bool = False,
    down: bool = False,
    new: bool = False,
    faulty: bool = False,
    plays: bool = False,
) -> Html:
    """A down card is drawn with its face showing through, if the face is known."""
    if text == _UNKNOWN:
        return tag(classes("span.card.back", new=new), role="img", aria_label="unknown card")
    marks = {"wild": wild, "face down": down, "see the findings": faulty, "winning": plays}
    label = ", ".join([_spoken(text), *(mark for mark, is_set in marks.items() if is_set)])
    selector = classes(
        "span.card", red=text[1] in "dh", wild=wild, down=down, new=new, faulty=faulty, plays=plays
    )
    rank, suit = _face(text)
    return tag(selector, tag("b", rank), tag("i", suit), role="img", aria_label=label, title=label)


@cache
def in_text(text: str) -> Html:
    """A card in a sentence."""
    return tag(classes("span.named", red=text[1] in "dh"), _face(text), role="img", aria_label=_spoken(text))


def pile(count: int) -> Html:
    """Cards that not even their holder has seen."""
    return tag("span.card.back.pile", f"×{count}", role="img", aria_label=f"{count} unseen")


def best_five(hand: wh.Hand) -> Html:
    """Each wild is drawn as the card that it plays as, over the name of the card that it is."""
    five = []
    for held, played in zip(hand.cards, hand.plays_as, strict=True):
        is_wild = held != played or held in hand.wild or held[0] in hand.wild
        really = tag("small", _JOKER if held == _JOKER else _face(held)) if held != played else None
        five.append(tag("span.played", card(played, wild=is_wild), really))
    return tag("span.cards.five", five)


def _face(text: str) -> tuple[str, str]:
    if text == _JOKER:
        return "Jk", f"★{_AS_TEXT}"
    return text[0].replace("T", "10"), _SUITS[text[1]][0] + _AS_TEXT if text[1] in _SUITS else ""


def _spoken(text: str) -> str:
    if text == _JOKER:
        return "joker"
    rank = _RANK_WORDS.get(text[0], text[0])
    return f"{rank} of {_SUITS[text[1]][1]}" if text[1] in _SUITS else rank
