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
    {
        ",",
        "/",
        "and",
        "then",
        ">",
        "&",
        "followed",
        "by",
        "v",
        "vs",
        ".",
        "first",
        "second",
        "was",
        "sat",
        "on",
        "left",
        "with",
        "to",
        "act",
        "the",
        "dealer",
    }
)
_SHORT_OF_A_SEAT = frozenset(
    {"the", "on", "in", "is", "was", "am", "'m", "are", "from", "as", "who", ",", "whose", "a", "'re", "were"}
)
_FOR_THE_TABLE = re.compile(r"for the (?:whole )?table|dealer(?:['’]s| ante)")
_THAT_WAS = re.compile(r"\b[Tt]hat(?: was|'s| is| meant) (me|[A-Z]\w+)\b")
_YOURS_TRULY = ("yours truly", "your ")
_ENDS = (",", ".", ";", "and", "with", "so")


class _Place:
    """A position's name, and the words around it."""

    def __init__(self, items: Sequence[Item], at: int) -> None:
        self.items, self.at, self.item, self.rest = items, at, items[at], items[at + 1 : at + 5]
        self.position = str(self.item.mention.senses[Kind.POSITION])
        self.key = self.item.word if self.position == "other" else self.position
        earlier = (
            each
            for each in reversed(items[:at])
            if each.word not in _SHORT_OF_A_SEAT
            and each.kind != "aside"
            and not (each.kind == "word" and each.means(Kind.NAME))
        )
        self.last = next(earlier, self.item)
        self.after = self.rest[0] if self.rest else self.item._replace(word=".")

    def is_their_deal(self) -> bool:
        """As in "Al's deal" and "Al has the deal"."""
        has_it = self.last.word == "have" and self.items[self.at - 1].word == "the"
        return self.item.word == "deal" and (self.last.kind == "owner" or has_it)

    def reached(self) -> str | None:
        """As in "the deal came round to Al"."""
        words = _words(self.rest)
        has_moved = self.items[self.at - 1].word == "the" and "to" in words[1:-1]
        holder = self.rest[words.index("to", 1) + 1] if has_moved else self.item
        return holder.word if holder.kind == "who" else None

    def is_dealing(self) -> bool:
        """As in "Al deals", but not "Al is dealt Kc"."""
        last, after = self.last, self.after
        is_own = after.kind == "who" and after.mention.text.endswith("self")
        is_passive = not is_own and any(each.kind == "cards" for each in self.rest[:2])
        if is_passive or after.word.endswith("er") or (last.word == ONE and "self" not in last.mention.text):
            return False
        if last.word == "and" and self.item.word in ("dealt", "deals") and after.word in (*_ENDS, "to"):
            return True
        if last.kind == "owner" or last.word == "have":
            return self.item.word != "deal" or after.word in (*_ENDS, "it")
        return last.kind == "who" and (self.item.word != "deal" or after.word in (*_ENDS, "it"))

    def holder_after(self, subject: str) -> str | None:
        """As in "dealer Al", "dealt by Al" and "and the button, Al"."""
        following = next((each for each in self.rest[:2] if each.kind == "who"), None)
        if not following or _words(self.items[max(self.at - 2, 0) : self.at])[:1] in (["from"], ["of"]):
            return None
        is_apposed = not subject or _words(self.items[max(self.at - 2, 0) : self.at]) == ["and", "the"]
        # Cards have no word.
        is_linked = self.after.word in (":", "by", "is", "was", "," if is_apposed else "")
        return (
            following.word if is_linked or (following is self.after and self.item.word == "dealer") else None
        )

    def acts(self, subject: str) -> bool:
        """As in "the button raises"."""
        items, at = self.items, self.at
        return (
            self.after.kind == "verb"
            and self.after.word not in ("put", "show", "turn", "have", "declare")
            and (not at or items[at - 1].word in (*_ENDS, ":", "the"))
            and self.last.kind != "who"
            and not (subject and at > 1 and items[at - 2].word in ("in", "on", "from"))
        )

    def blind(self) -> int | None:
        """The sum in "posts the small blind of $1"."""
        items, at = self.items, self.at
        beside = [each for each in (*self.rest[:3], *items[max(at - 1, 0) : at]) if each.kind == "sum"]
        is_posted = "post" in _words(items) or not any(each.kind == "verb" for each in items)
        if not (beside and is_posted and self.position.endswith("blind")):
            return None
        return (beside[-1] if items[at - 1].kind == "sum" else beside[0]).amount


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
            if item.kind == "owner" and _words(items[at + 1 : at + 2]) == ["left"] and run:
                continue  # As in "Al was on my left, then Bo".
            if item.kind in ("who", "owner") and _is_named(item.word):
                run, subject = [*run, item.word], item.word
                self.last = subject if subject not in (NARRATOR, sentence.speaker) else self.last
                named = _narrator_named(items, at, is_first=len(run) == 1)
                self.narrator = named if named and named[0] != "\0" else self.narrator
            elif item.kind == "who" and item.word == ONE and (not (subject and at) or _deals(items, at)):
                subject = self.last
                items = [*items[:at], item._replace(word=subject or ONE), *items[at + 1 :]]
            elif item.kind != "aside" and item.word not in _BETWEEN:
                self._end_list(run)
                run = []
            self._note(item, sentence, items, at, subject)
        self._end_list(run)
        if was := _THAT_WAS.search(sentence.text):
            who = sentence.speaker or NARRATOR if was[1] == "me" else was[1]
            if self._is_dealer_next and items[0].kind == "word":
                self.positions.setdefault("dealer", who)
            elif "dealer antes" in sentence.text[: was.start()].lower():
                self.anted.append(who)
        self._is_dealer_next = any(item.word == "dealer" for item in items)

    def _end_list(self, run: list[str]) -> None:
        if len(run) > 1:
            self.lists.append(run)

    def _note(self, item: Item, sentence: Sentence, items: Sequence[Item], at: int, subject: str) -> None:
        if item.means(Kind.TERM, "ante") and item.word != "ante" and subject:
            self.anted.append(subject)
        elif item.word in ("put", "pay", "post") and subject and _FOR_THE_TABLE.search(sentence.text):
            self.anted.append(next(each.word for each in items if each.kind in ("who", "owner")))
        if item.kind == "aside":
            self._aside(item, items[at - 1] if at else item)
        elif item.means(Kind.POSITION):
            self._position(_Place(items, at), subject)
        elif item.means(Kind.NUMBER) and _words(items[at + 1 : at + 2]) in (["players"], ["handed"]):
            self.count = self.count or (item.amount // 100, item.line)

    def _aside(self, item: Item, before: Item) -> None:
        words = item.word.lower().replace("/", ",").replace(";", ",").replace("the ", "").split(",")
        for word in map(str.strip, words) if before.kind == "who" else ():
            if word in ("d", "dealer", "deal", "dealing", "deals", "dealt", "button", "btn"):
                self.positions.setdefault("dealer", before.word)
            elif word in ("sb", "small blind", "bb", "big blind"):
                self.positions.setdefault("small-blind" if word[0] == "s" else "big-blind", before.word)
        if dealing := re.fullmatch(r"(\w+)(?:['’]s deal| deal(?:s|t|ing))", item.word):
            who = {"he": before.word, "she": before.word, "i": NARRATOR}.get(dealing[1].lower(), dealing[1])
            if _is_named(who or ONE) and (before.kind == "who" or who != before.word):
                self.positions.setdefault("dealer", who)
        if before.means(Kind.POSITION, "dealer") and item.mention.senses.get(Kind.NAME):
            self.positions.setdefault("dealer", str(item.mention.senses[Kind.NAME]))

    def _position(self, place: _Place, subject: str) -> None:
        word, after, items = place.item.word, place.after, place.items
        if word == "deal" and (reached := place.reached()):
            self._seat(place, reached)
        elif word in ("deals", "dealt", "dealing", "deal") and after.word != "by":
            if subject and (place.is_their_deal() or place.is_dealing()):
                self.positions.setdefault(place.key, subject)
        elif word in ("small", "big", "deal") and after.word not in _ENDS:
            if subject and place.is_their_deal():
                self.positions.setdefault(place.key, subject)
        elif after.kind == "who" and items[0].means(Kind.POSITION) and items[1].kind == "who":
            self.positions.setdefault(place.key, after.word)  # As in "SB Al, BB Bo".
        elif (
            word == "dealer"
            and _words(items[: place.at][-1:]) == ["as"]
            and after.kind == "who"
            and _is_named(after.word)
        ):
            self.positions[place.key] = after.word  # "As dealer I anted" outweighs any other who dealt.
        elif holder := place.holder_after(subject):
            self._seat(place, holder)
        elif place.acts(subject):
            self.unfilled.setdefault(place.key, place.item.mention.text)
        elif after.word == "'s" and any(each.means(Kind.LINK, "seat") for each in place.rest[:3]):
            return  # As in "on the dealer's left".
        elif word != "dealer" or place.last.kind in ("who", "owner") or items[place.at - 1].word == "as":
            self._seat(place, subject)

    def _seat(self, place: _Place, who: str) -> None:
        if who and _is_named(who):
            self.positions.setdefault(place.key, who)
            if (blind := place.blind()) is not None:
                self.blinds.setdefault(place.position, blind)


def _words(items: Sequence[Item]) -> list[str]:
    return [item.word for item in items]


def _deals(items: Sequence[Item], at: int) -> bool:
    """As in "and she was dealing", which can only be of the last to be named."""
    return "dealing" in _words(items[at + 1 : at + 3]) and items[at - 1].word == "and"


def _is_named(who: str) -> bool:
    return who[0] != "\0" or who == NARRATOR


def _narrator_named(items: Sequence[Item], at: int, *, is_first: bool) -> str | None:
    """As in "Hero (Uma)", "Yuri (Hero)" and "I'm Gus"."""
    item, after = items[at], items[at + 1 : at + 3]
    if not after:
        return None
    text, link, name = item.mention.text, after[0], after[-1].mention
    has_a_name = len(after) > 1 and name.means(Kind.NAME)
    if (
        link.kind == "aside"
        and link.word.lower().startswith(_YOURS_TRULY)
        and link.mention.means(Kind.PRONOUN)
    ):
        return item.word
    if link.kind == "aside" and re.fullmatch(r"that(?:['’]s| is| was) me", link.word):
        return item.word
    if link.kind == "aside" and re.match(r"[\w'-]+(?:$|, )", link.word):
        if item.word == NARRATOR and link.mention.means(Kind.NAME) and not link.mention.text.isupper():
            return link.mention.text
        return item.word if link.mention.means(Kind.PRONOUN, "narrator") else None
    if item.word == NARRATOR and has_a_name and link.mention.text in ("'m", "am", "'re", "are", "is"):
        return name.text if name.text.istitle() else None
    if (text in ("I", "me") or text.startswith(_YOURS_TRULY)) and [each.kind for each in after] == [
        "word",
        "who",
    ]:
        return after[1].word if _is_apposed(items, at, is_first=is_first) else None
    if text.lower() == "yours truly" and has_a_name:
        return name.text
    return link.word if text.lower() == "im" and link.kind == "who" else None


def _is_apposed(items: Sequence[Item], at: int, *, is_first: bool) -> bool:
    """As in "me/Gus", "I, Gus, bet" and "Al and me, Gus.", but not in the list "I, Gus and Al"."""
    text, link = items[at].mention.text, items[at + 1].word
    opens = is_first and text == "I" and "and" not in _words(items[at : at + 5])
    ends = at > 1 and items[at - 1].word == "and" and _words(items[at + 3 : at + 4]) in ([","], ["."])
    return link == "/" or (link == "," and (text.startswith(_YOURS_TRULY) or opens or ends))


def rotations(order: Sequence[str]) -> Iterator[tuple[str, ...]]:
    return ((*order[at:], *order[:at]) for at in range(len(order)))
