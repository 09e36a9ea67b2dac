"""Streets, rounds and places on the table."""

from wildhand._records.grammar.cursor import PLACES, doubt_if, place_named
from wildhand._records.grammar.subjects import Subjects
from wildhand._records.items import Item
from wildhand._records.mentions import Kind
from wildhand._records.record import PROSE


class Headings(Subjects):
    def _heading(self, item: Item) -> bool:
        street, before, after = item.mention.senses.get(Kind.STREET), self._peek(-2), self._peek()
        if isinstance(street, int) and after.word in ("round", "time", "seat", "trick", "deal"):
            return False
        is_first = all(self._items[at].word in ("the", "on", "at", "then") for at in range(self._at - 1))
        if is_first and (name := self._round_or_step(item)):
            self._add_street(item, [name], is_first=True)
        elif item.word in PLACES and self._has_board and (is_first or self._is_a_place()):
            if self._place_at < 0 or item.word not in ("cross", "table"):
                self._place, self._place_at = place_named(item.word), self._at
        elif street is None or (
            street == "turn" and (before.kind in ("who", "owner") or before.word == "in")
        ):
            return False
        elif isinstance(street, int):
            self._add_street(item, self._street_names(self._at - 1), is_first=is_first)
        elif not (street == "board" and after.word == "'s"):
            if street in ("flop", "turn", "river", "board") and self._has_board and before.kind != "owner":
                self._place, self._place_at = str(street), self._at
            self._verb = "declare" if street == "declare" else self._verb
            names = ["river", "seventh street"] if street == "river" else [str(street)]
            self._add_street(item, names, is_first=is_first)
        return True

    def _round_or_step(self, item: Item) -> str | None:
        """As in "Round 2" and "Draw:"."""
        after = self._peek()
        if item.word in ("round", "rd", "trick") and after.means(Kind.NUMBER):
            self._at += 1
            self._verb = "play" if item.word == "trick" else ""
            return f"{'trick' if item.word == 'trick' else 'round'} {after.amount // 100}"
        is_a_step = item.kind == "verb" and item.word in ("draw", "declare", "show", "in", "out")
        if is_a_step and after.word in (":", ".") and not item.mention.text.lower().startswith(("go", "sa")):
            self._verb = item.word
            return "showdown" if item.word == "show" else item.word
        return None

    def _is_a_place(self) -> bool:
        return (
            self._is_at(0, "card", "was", "is", ":") or self._is_at(-2, "the") or self._peek().kind == "cards"
        )

    def _add_street(self, item: Item, names: list[str], *, is_first: bool) -> None:
        after, is_past = self._peek(), item.mention.senses.get(Kind.STREET) == "after the draw"
        is_heading = is_first and (after.word in (":", ".", "-") or after.kind in ("aside", "cards", "sum"))
        self._is_showdown |= "showdown" in names and is_heading
        if is_first or self._is_at(-2, "on", "the"):
            word = "draw" if is_past else "|".join(names)
            self._add("street", item, how=0 if is_heading else PROSE, word=word, amount=is_past)
        if is_heading and after.kind == "sum" and after.at > item.at + 1:
            self._add("pot", item, amount=after.amount, how=doubt_if(after.means(Kind.NUMBER)))
            self._at += 1
