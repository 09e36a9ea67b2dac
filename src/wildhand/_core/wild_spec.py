"""Wild specs such as "3,9" or "2,one-eyed-jacks", to and from masks in which bit n stands for card n.

The first hand with wilds waits for this module, so it imports next to nothing until something goes wrong.
"""

from wildhand._errors import CardError, WildSpecError
from wildhand._native import card_numbers

_RANKS = "23456789TJQKA"
BUG = 1 << 54
"""The bit that makes the jokers play as the bug."""
_ALL_CARDS = (1 << 52) - 1
_RANK_WORDS = (
    "two twos deuce deuces",
    "three threes trey treys",
    "four fours",
    "five fives",
    "six sixes",
    "seven sevens",
    "eight eights",
    "nine nines",
    "ten tens 10 10's",
    "jack jacks",
    "queen queens",
    "king kings",
    "ace aces",
)
_NAMED_CARDS = {
    "one-eyed-jacks": "Jh Js",
    "one-eyed-jack": "Jh Js",
    "suicide-king": "Kh",
    "suicide-kings": "Kh",
}
_WORDS = {
    **{
        word: 0xF << 4 * rank
        for rank, letter in enumerate(_RANKS.lower())
        for word in (letter, f"{letter}'s", *_RANK_WORDS[rank].split())
    },
    **{name: sum(1 << card for card in card_numbers(cards)) for name, cards in _NAMED_CARDS.items()},
    **dict.fromkeys(("bug", "bugs"), BUG),
}
# Jokers are wild whether or not a spec says so.
_FILLERS = {"and", "&", "+", "wild", "none", "joker", "jokers"}
_PLURALS = {f"{rank}s" for rank in (*_RANKS.lower(), "10")}
_MOST_ITEMS = 1000


def parse(spec: object) -> int:
    if isinstance(spec, str):
        return _text_mask(spec, alone=True)
    from wildhand._core.card_input import first_items

    wrong_type = WildSpecError(f"expected wilds such as '3,9' or ['2', 'Jh'], not {type(spec).__name__}")
    if isinstance(spec, bytes | bytearray) or not (hasattr(spec, "__iter__") or hasattr(spec, "suit")):
        raise wrong_type
    try:
        items = [spec] if hasattr(spec, "suit") else first_items(spec, _MOST_ITEMS + 1)
    except CardError:
        raise wrong_type from None
    if len(items) > _MOST_ITEMS:
        raise WildSpecError(f"a wild spec has at most {_MOST_ITEMS} items")
    mask = 0
    for item in items:
        mask |= _text_mask(item, alone=False) if isinstance(item, str) else _object_mask(item)
    return mask


def names(mask: int) -> tuple[str, ...]:
    suits = [mask >> 4 * rank & 0xF for rank in range(len(_RANKS))]
    ranks = [rank for rank, held in zip(_RANKS, suits, strict=True) if held == 0xF]
    cards = [
        rank + suit
        for rank, held in zip(_RANKS, suits, strict=True)
        if 0 < held < 0xF
        for bit, suit in enumerate("cdhs")
        if held >> bit & 1
    ]
    return (*ranks, *cards, *(["bug"] if mask & BUG else []))


def spell(mask: int) -> str:
    """The spec as one string that reads back the same."""
    words = names(mask & ~BUG)
    prefix = "card:" if all(word.endswith("s") for word in words) else ""
    return ",".join([*(prefix + word for word in words), *names(mask & BUG)])


def _text_mask(text: str, *, alone: bool) -> int:
    plain = " ".join(text.lower().replace(",", " ").replace("’", "'").replace("_", "-").split())
    plain = plain.replace("the bug", "bug")
    for start in ("one ", "eyed ", "suicide "):
        plain = plain.replace(start, start.replace(" ", "-"))
    words = [word for word in plain.split() if word not in _FILLERS]
    cards = [word for word in words if _WORDS.get(word) != BUG]
    if len(cards) >= (1 if alone else 2) and _PLURALS.issuperset(cards):
        raise _ambiguous(list(dict.fromkeys(word[:-1].upper() for word in cards)))
    mask = 0
    for word in words:
        mask |= _WORDS.get(word) or _card_mask(word)
    return mask


def _card_mask(word: str) -> int:
    try:
        cards = card_numbers(word.removeprefix("card:"))
    except CardError:
        cards = b""
    if len(cards) != 1:
        raise _unknown(word)
    return 1 << cards[0] & _ALL_CARDS


def _object_mask(item: object) -> int:
    try:
        (card,) = card_numbers([item])
    except CardError:
        raise WildSpecError(f"a wild is a rank, a card or a name, not this {type(item).__name__}") from None
    if not hasattr(item, "suit") and not hasattr(item, "id_") and item == card:
        raise WildSpecError(f"the wild {card} could be a rank or a card's number: write it as text, like '3'")
    return 1 << card & _ALL_CARDS


def _ambiguous(ranks: list[str]) -> WildSpecError:
    given, whole = ",".join(f"{rank}s" for rank in ranks), ",".join(ranks)
    marked, symbols = ",".join(f"card:{rank}s" for rank in ranks), ",".join(f"{rank}♠" for rank in ranks)
    return WildSpecError(
        f"the wild spec '{given}' could mean whole ranks or single spades: "
        f"write {whole} for every suit, or {marked} or {symbols} for spades alone"
    )


def _unknown(word: str) -> WildSpecError:
    from wildhand._core.text import quoted, suggestion

    hint = suggestion(word, [name for name in _WORDS if len(name) > 4]) if len(word) > 3 else ""
    return WildSpecError(
        f"{quoted(word)} is not a wild rank, card or name{hint or ': write a list such as 3,9 or 2,Jh'}"
    )
