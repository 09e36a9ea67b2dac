"""The referee's sentences on a page: cards with their suit signs, and amounts that read as money."""

import re
from collections.abc import Iterable
from decimal import Decimal

from wildhand_cli.page.cards import in_text
from wildhand_cli.page.markup import Child, Html, tag

_CARD = "[2-9TJQKA][cdhs]"
_AMOUNT = r"[0-9]+\.[0-9]{2}(?![0-9%])"
_QUOTED = "'[^']*'"
_NO_CENTS_FROM = 10_000


def money(amount: Decimal, *, signed: bool = False) -> Html:
    places = 0 if abs(amount) >= _NO_CENTS_FROM and not amount % 1 else 2
    return tag("span.amount", f"{amount:{'+' * (signed and bool(amount))},.{places}f}".replace("-", "−"))


def typeset(text: str, names: Iterable[str] = ()) -> list[Child]:
    """Names and quotations are a user's text, and stay as they are even if they look like cards."""
    kept = "|".join([*map(re.escape, sorted(names, key=len, reverse=True)), _QUOTED])
    parts: list[Child] = []
    at = 0
    for found in re.finditer(rf"(?<!\w)(?:{kept}|({_CARD})|({_AMOUNT}))(?!\w)", text):
        if found.lastindex:
            parts += [text[at : found.start()], in_text(found[1]) if found[1] else money(Decimal(found[2]))]
            at = found.end()
    return [*parts, text[at:]]
