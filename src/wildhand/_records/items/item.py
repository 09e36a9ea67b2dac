"""A mention, or a run of them, with one meaning."""

from typing import NamedTuple

from wildhand._parts.steps import Face
from wildhand._records.mentions import Kind, Mention

NOBODY = "\0nobody"


class Item(NamedTuple):
    """`kind` is "who", "owner", "verb", "cards", "sum", "hand", "aside" or "word".

    A card that is mistyped is a "slip" if a run of cards has kept its place, and is otherwise "mistyped".
    """

    kind: str
    mention: Mention  # Its first.
    at: int
    word: str = ""  # The player, the verb, or the text.
    amount: int = 0
    cards: tuple[int, ...] = ()
    faces: tuple[Face | None, ...] = ()

    @property
    def line(self) -> int:
        return self.mention.line

    def means(self, kind: Kind, *values: str | int) -> bool:
        return self.kind not in ("who", "cards", "aside") and self.mention.means(kind, *values)
