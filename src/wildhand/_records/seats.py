"""What sentences say of the seats: who deals, who has the blinds, who tells the story, and in what order."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from wildhand._records.items import Item
from wildhand._records.mentions import Kind
from wildhand._records.record import ONE
from wildhand._records.roster import NARRATOR
from wildhand._records.sentences import Sentence

_BETWEEN = frozenset(
    {",", "/", "and", "then", ">", "&", "followed", "by", "v", "vs", ".", "first", "to", "act"}
)
_SHORT_OF_A_SEAT = frozenset(
    {"the", "on", "in", "is", "was", "am", "'m", "are", "from", "as", "who", ",", "whose", "a", "'re", "were"}
)
_FOR_THE_TABLE = re.compile(r"for the (?:whole )?table|dealer['’]s")
_THAT_WAS = re.compile(r"\b[Tt]hat(?: was|'s| is| meant) (me|[A-Z]\w+)\b")
_ENDS = (",", ".", ";", "and", "with", "so")


@dataclass
class Seats:
    positions: dict[str, str] = field(default_factory=dict)
    unfilled: dict[str, str] = field(default_factory=dict)  # Positions that act, as they are written.
    blinds: dict[str, int] = field(default_factory=dict)
    lists: list[list[str]] = field(default_factory=list)
    narrator: str = ""
    signed: str = ""
    last: str = ""  # Who was named last.
    _is_dealer_next: bool = False
    anted: list[str] = field(default_factory=list)
    count: tuple[int, int] | None = None  # How many players there are said to be, and the line.

    def read(self, sentence: Sentence, items: Sequence[Item]) -> None:
        run, subject = list[str](), ""
        for at, item in enumerate(items):
            if sentence.hedges[item.at] - {"question", "not", "earlier"}:
                continue
            if item.kind in ("who", "owner") and (item.word[0] != "\0" or item.word == NARRATOR):
                run, subject = [*run, item.word], item.word
                self.last = subject if subject != NARRATOR else self.last
                self._alias(
                    item,
                    items[at + 1 : at + 3],
                    is_first=(
                        len(run) == 1
                        and "and" not in [e.word for e in items[at : at + 5]]
                        and item.mention.text == "I"
                    )
                    or (
                        at > 1
                        and items[at - 1].word == "and"
                        and [e.word for e in items[at + 3 : at + 4]] in ([","], ["."])
                    ),
                )
            elif item.kind == "who" and item.word == ONE and not (subject and at):
                subject = self.last
                items = [*items[:at], item._replace(word=subject or ONE), *items[at + 1 :]]
            elif item.kind != "aside" and item.word not in (*_BETWEEN, "the", "dealer"):
                self.lists += [run] * (len(run) > 1)
                run = []
            if item.means(Kind.TERM, "ante") and item.word != "ante" and subject:
                self.anted.append(subject)
            elif item.word in ("put", "pay", "post") and subject and _FOR_THE_TABLE.search(sentence.text):
                self.anted.append(next(each.word for each in items if each.kind in ("who", "owner")))
            if item.kind == "aside":
                self._aside(item, items[at - 1] if at else item)
            elif item.means(Kind.POSITION):
                self._position(items, at, subject)
            elif item.means(Kind.NUMBER) and any(
                each.word in ("players", "handed") for each in items[at + 1 : at + 2]
            ):
                self.count = self.count or (item.amount // 100, item.line)
        self.lists += [run] * (len(run) > 1)
        if self._is_dealer_next and items[0].kind == "word" and (was := _THAT_WAS.search(sentence.text)):
            self.positions.setdefault("dealer", NARRATOR if was[1] == "me" else was[1])
        self._is_dealer_next = any(item.word == "dealer" for item in items)

    def _alias(self, item: Item, after: Sequence[Item], *, is_first: bool) -> None:
        """As in "Hero (Uma)", "Yuri (Hero)" and "I'm Gus"."""
        if after and after[0].kind == "aside" and re.match(r"[\w'-]+(?:$|, )", after[0].word):
            inner = after[0].mention
            if item.word == NARRATOR and inner.means(Kind.NAME) and not inner.text.isupper():
                self.narrator = inner.text
            elif inner.means(Kind.PRONOUN, "narrator"):
                self.narrator = item.word
        elif (
            item.word == NARRATOR
            and len(after) > 1
            and after[0].mention.text in ("'m", "am", "'re", "are", "is")
            and after[1].mention.means(Kind.NAME)
        ):
            self.narrator = after[1].mention.text if after[1].mention.text.istitle() else self.narrator
        elif item.mention.text in ("I", "me", "yours truly") and [each.kind for each in after] == [
            "word",
            "who",
        ]:
            is_apposed = after[0].word == "/" or (
                after[0].word == "," and (item.mention.text not in ("I", "me") or is_first)
            )
            self.narrator = after[1].word if is_apposed else self.narrator
        elif (
            item.mention.text.lower() == "yours truly"
            and len(after) > 1
            and after[1].mention.means(Kind.NAME)
        ):
            self.narrator = after[1].mention.text
        elif item.mention.text.lower() == "im" and after and after[0].kind == "who":
            self.narrator = after[0].word

    def _aside(self, item: Item, before: Item) -> None:
        words = item.word.lower().replace("/", ",").replace("the ", "").split(",")
        for word in map(str.strip, words) if before.kind == "who" else ():
            if word in ("d", "dealer", "dealing", "deals", "button", "btn"):
                self.positions.setdefault("dealer", before.word)
            elif word in ("sb", "small blind", "bb", "big blind"):
                self.positions.setdefault("small-blind" if word[0] == "s" else "big-blind", before.word)
        if dealing := re.fullmatch(r"(\w+)(?:['’]s deal| deal(?:s|t|ing))", item.word):
            self.positions.setdefault("dealer", dealing[1])
        if before.means(Kind.POSITION, "dealer") and item.mention.senses.get(Kind.NAME):
            self.positions.setdefault("dealer", str(item.mention.senses[Kind.NAME]))

    def _position(self, items: Sequence[Item], at: int, subject: str) -> None:
        item, rest = items[at], items[at + 1 : at + 5]
        position = str(item.mention.senses[Kind.POSITION])
        key = item.word if position == "other" else position
        earlier = [each for each in items[:at] if each.word not in _SHORT_OF_A_SEAT and each.kind != "aside"]
        last, after = earlier[-1] if earlier else item, rest[0] if rest else item._replace(word=".")
        if (
            item.word == "deal"
            and (last.kind == "owner" or (last.word, items[at - 1].word) == ("have", "the"))
            and subject
        ):
            self.positions.setdefault(key, subject)
        if item.word in ("small", "big", "deal") and not (
            after.word in _ENDS or (item.word == "deal" and after.word == "it")
        ):
            return
        if item.word in ("deals", "dealt", "dealing", "deal") and after.word != "by":
            is_own = after.kind == "who" and after.mention.text.endswith("self")
            is_passive = (
                not is_own and any(each.kind == "cards" for each in rest[:2])
            ) or after.word.endswith("er")
            is_near = last.kind in ("who", "owner") or last.word == "have"
            if (
                subject
                and is_near
                and not is_passive
                and last.word != ONE
                and (
                    item.word != "deal" or last.kind == "owner" or last.word == "have" or after.word in _ENDS
                )
            ):
                self.positions.setdefault(key, subject)
            return
        following = next((each for each in rest[:2] if each.kind == "who"), None)
        if after.kind == "who" and items[0].means(Kind.POSITION) and items[1].kind == "who":
            self.positions.setdefault(key, after.word)  # As in "SB Al, BB Bo".
            return
        is_apposed = [each.word for each in items[max(at - 2, 0) : at]] == ["and", "the"] or not subject
        if following and (
            (following is after and item.word == "dealer")
            or after.word in (":", "by", "is", "was", "," * is_apposed)
        ):
            subject = following.word
        elif (
            after.kind == "verb"
            and after.word not in ("put", "show", "turn", "have", "declare")
            and (not at or items[at - 1].word in (*_ENDS, ":", "the"))
            and last.kind != "who"
            and not (subject and at > 1 and items[at - 2].word in ("in", "on", "from"))
        ):
            self.unfilled.setdefault(key, item.mention.text)
            return
        elif item.word == "dealer" and last.kind not in ("who", "owner"):
            return
        if subject and (subject[0] != "\0" or subject == NARRATOR):
            self.positions.setdefault(key, subject)
            beside = [each for each in (*rest[:3], *items[max(at - 1, 0) : at]) if each.kind == "sum"]
            is_posted = any(each.word == "post" for each in items) or not any(
                each.kind == "verb" for each in items
            )
            if beside and position.endswith("blind") and is_posted:
                self.blinds.setdefault(
                    position, (beside[-1] if items[at - 1].kind == "sum" else beside[0]).amount
                )


def rotations(order: Sequence[str]) -> Iterator[tuple[str, ...]]:
    return ((*order[at:], *order[:at]) for at in range(len(order)))
