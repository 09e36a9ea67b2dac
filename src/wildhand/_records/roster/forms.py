"""What a name looks like."""

import re
import unicodedata

from wildhand._records.mentions import Kind, Mention
from wildhand._records.words import NOT_NAMES

NARRATOR = "\0narrator"
NARRATORS = ("Hero", "You", "Me")  # What one with no name is called.
HEADS_CARDS = re.compile(
    r"(\S.{0,199}?)(?:: ?| )(?=[(\[]?(?:[xX][ xX)]"
    r"|(?:10|[2-9TJQKA])[cdhsCDHS♣♦♥♠](?![a-z])(?!,? (?i:and|wild|are)\b| &)))"
)
ORDINARY = re.compile(r"[^\W\d_]+(?:[ '’.-]{1,2}[^\W\d_]+){0,3}\.?[0-9]*|(?:Player|Seat) \w{1,2}")
NUMBERED = re.compile(r"(?:player|seat) (\w{1,2})\b", re.IGNORECASE)
LIKE_A_CARD = re.compile(r"[0-9]{1,2}[a-zA-Z]|[TJQK][^\Waeiou]|[CDHS][2-9tjqk]|[BE-GL-PRU-Z][cdhs]")
LONGEST = 3  # In words.


def name_key(name: str) -> str:
    """Case, accents and punctuation may vary."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if letter.isalnum())


def may_be_a_name(mention: Mention, *, is_first: bool) -> bool:
    text, senses = mention.text, mention.senses
    is_an_adverb = text.endswith("ly") and is_first and len(text) > 6
    if (
        is_an_adverb
        or re.fullmatch("[TJQK][zqv]|R[0-9]+", text)
        or text.lower() in NOT_NAMES
        or not text[0].isalpha()
    ):
        return False
    if Kind.WORD in senses and Kind.CARDS in senses:
        return len(text) > 2 and text.istitle() and text.isalpha()  # "Kat" is no king, ace and ten.
    return senses.keys() <= {Kind.NAME, Kind.WORD, Kind.RULE} and " " not in text
