"""Names and pronouns, as players or as owners."""

from wildhand._records.items.item import NOBODY, Item
from wildhand._records.items.neighbours import Neighbours
from wildhand._records.mentions import Kind, Mention
from wildhand._records.record import ONE, SEVERAL
from wildhand._records.roster.forms import NARRATOR
from wildhand._records.sentences import is_a_player

_PEOPLE = {"narrator": NARRATOR, "one": ONE, "several": SEVERAL, "nobody": NOBODY}
_ARTICLES = ("a", "an", "the")
_OWNERS = {"my": NARRATOR, "your": NARRATOR, "his": ONE, "her": ONE, "hers": ONE, "mine": NARRATOR}


class People(Neighbours):
    def _person(self, at: int) -> int:
        who = self._who(at)
        if who is None:
            return 0
        mention, after = self._mentions[at], self._near(at + 1)
        text, end = mention.text.lower(), at + 1
        if text == "her" and self._is_an_object(at):
            kind = "who"
        elif after.text.lower() == "'s" and not after.means(Kind.VERB):
            is_a_verb = self._near(at + 2).text in ("on", "in", "dealing", "got")  # As in "Al's dealing".
            kind, end = "who" if is_a_verb else "owner", at + 2
        else:
            kind = "owner" if text in _OWNERS else "who"
        self._items.append(Item(kind, mention, at, who))
        return end

    def _who(self, at: int) -> str | None:
        mention, after = self._mentions[at], self._near(at + 1)
        text = mention.text.lower()
        if is_a_player(mention) and mention.means(Kind.RANK) and self._near(at - 1).text in _ARTICLES:
            return None  # As in "Jack got a Jack".
        if is_a_player(mention):
            is_plain = len(text) > 2 or mention.senses.keys() <= {Kind.NAME, Kind.WORD}
            return str(mention.senses[Kind.NAME]) if is_plain or self._stands_as_a_name(at) else None
        if text == "blinds" or (text == "each" and self._near(at - 1).text in ("", ":")):
            if after.means(Kind.VERB) or (text == "each" and after.text == ","):
                return SEVERAL
        elif (
            text == "all" and after.senses.keys() <= {Kind.WORD, Kind.FACE, Kind.RULE} and not self._acts(at)
        ):
            return None
        if text == "all" and after.text in ("the", "that", "this", "his", "her", "my"):
            return None
        if text.startswith("all ") and after.is_only(Kind.RANK):
            return None
        if not (mention.means(Kind.PRONOUN) or text in _OWNERS):
            return None
        who = _OWNERS.get(text) or _PEOPLE[str(mention.senses[Kind.PRONOUN])]
        if text in ("you", "your") and self._addressee:
            return self._addressee
        return self._in_a_chat(text, after) if who == NARRATOR and self._speaker and text != "hero" else who

    def _stands_as_a_name(self, at: int) -> bool:
        """A name such as "A" or "1" is a name only where one could stand."""
        mention, after = self._mentions[at], self._near(at + 1)
        is_free = (
            not self._items or self._items[-1].word in (*",.:;", "and", "then") or len(mention.senses) == 1
        )
        return is_free and (
            not after.senses.keys() <= {Kind.WORD, Kind.NAME, Kind.SUM, Kind.NUMBER}
            or (mention.text.isalpha() and len(mention.text) > 1)
            or after.text in ":([{,"
        )

    def _in_a_chat(self, pronoun: str, after: Mention) -> str:
        """Who "I" or "you" is."""
        if not pronoun.startswith("you"):
            return self._speaker
        acts = after.means(Kind.VERB, "check", "bet", "call", "raise", "fold", "bring-in")
        named = {mention.senses.get(Kind.NAME) for mention in self._mentions}
        listeners = [name for name in self._listeners if name and name not in named]
        is_the_listener = (
            (acts and len(listeners) == 1) or after.text in ("and", ",", "dealt") or after.is_only(Kind.CARDS)
        )
        return listeners[0] if is_the_listener and listeners else ONE

    def _is_an_object(self, at: int) -> bool:
        """As "her" is in "dealt her the ace" and "Kc for her"."""
        is_given_cards = self._near(at - 1).text in ("for", "to") and self._near(at - 2).means(Kind.CARDS)
        bets = (
            self._near(at - 1).means(Kind.MARK)
            and self._near(at + 1).means(Kind.SUM)
            and self._near(at + 2).text == ","
        )
        is_listed = (
            self._near(at - 1 - (self._near(at - 1).text == ",")).means(Kind.CARDS)
            and self._near(at + 2).text in ".,"
        )
        return (
            is_given_cards
            or bets
            or (is_listed and bool(self._speaker))
            or self._near(at + 1).text in (*",.;:!)", "", "and", "the")
        )

    def _acts(self, at: int) -> bool:
        return any(self._near(at + step).means(Kind.VERB) for step in (1, 2))
