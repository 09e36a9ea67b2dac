"""What a write-up claims about the pot and its winners."""

import re

from wildhand._formats.notation.hand_names import read_hand_name
from wildhand._formats.notation.names import Roster
from wildhand._formats.notation.statements import HandClaim, PotClaim, WinClaim
from wildhand._formats.notation.words import AMOUNT, pattern, read_amount

_POT = pattern(
    r"\(?(?:(?:so|now|that makes|this makes|making),? )?(?:the )?(?:(?:total|final|current) )?pot(?:'s)?\b(?! ?-?(?:limit|odds|match))"
)
_POT_IS = pattern(
    r"(?:[ :=,-]|(?:is|was|has|had|holds|contains|now|then|still|of|at|to|up|size|total|totals|stands|comes|grows"
    r"|reaches|so far|after [\w -]{1,30}?(?=:| is)|before [\w -]{1,30}?(?=:| is))\b)*+"
    rf"({AMOUNT})"
)
_IN_THE_POT = pattern(
    rf"\(?(?:there(?: is| are|'s) |that(?:'s| makes| puts) )?(?:now )?({AMOUNT}) (?:now )?in the (?:pot|middle)\W*$"
)
_TOTAL = pattern(rf"(?:=|\bequals|\btotal of|\bmaking(?: it)?|\bmakes|\btotall?ing|\bcomes to) ?({AMOUNT})")
_SUM_GOES_ON = pattern(r"(?:\+|\bplus\b|\band\b) ?(?:[$€£.0-9]|an? )")
_SENTENCE_END = re.compile(r"[.!?](?: |$)")
_BRACKETS = re.compile(r"\([^()]*\)")
_CARRIED = pattern(
    rf"(?:(?:the )?pot(?: of)?:? )?({AMOUNT}) (?:is |are )?(?:carried|carries|stays in)|carried(?: over| forward)?:? ({AMOUNT})"
)
_WINS = pattern(
    r"(?:(?:each|both) )?(?:(wins?|won)|(scoop(?:s|ed)?)|(splits?|chops?|shares?|ties?)|takes?|took|collects?|gets?|rakes?)\b"
)
_WON = pattern(
    r"[ ,:(-]*(?:"
    r"(?P<all>(?:entire|whole)(?: pot| thing)?|it all|everything|both (?:ways|halves)|high and low|hog)"
    r"|(?P<trick>(?:(?:first|second|third|last|one|two|three|all three|[123]) )?tricks?(?: [123]\b)?)"
    r"|(?P<high>high(?! card))|(?P<low>low(?!:))|(?P<spade>(?:high )?spade)|(?P<pot>(?:main|side)[ -]pot(?: #?[0-9]\b(?![.,][0-9]))?)"
    rf"|(?P<half>half|quarter(?= of)|three quarters)|(?P<each>each|apiece)|(?P<amount>{AMOUNT})|(?P<noun>pot|hand|money|lot)"
    r"|the|an?(?= pot| total| [$€£0-9])|of|for|from|in|it|down|other|total|worth|outright|uncontested|unopposed"
    r")(?![\w'])\)?"
)
_ENDS_CLAIM = pattern(
    r"\)? ?(?:$|[.!,;:(*#-]|(?:with|and|while|but|as|after|because|over|against|without|by|when (?:every|all|the (?:oth|rest)))\b)"
)
_CONDITION = pattern(r"\b(?:if|unless|whenever|would|provided|as long as|only when)\b")
_WINNER = pattern(
    r"(?:the )?(?:(high|low|spade)(?: hand| half)? )?winners?(?: is| are|:| -)+ ?|(high|low|spade)(?: hand| half)?(?::| goes to) |(?:the )?pot goes to "
)
_JOIN = pattern(r",? (?:and|&) |, ")
_NEXT_CLAIM = pattern(r"(?:[.!;,] | and | while )(?:(?:and|so|thus|while),? )?")
_LEAD_IN = pattern(r"(?:(?:and|so|thus|result|in the end)[,:]? ){1,2}")
_LONGEST_CLAIM = 400


def read_pot(text: str, line: int) -> PotClaim | None:
    if carried := _CARRIED.match(text):
        return PotClaim(line, read_amount(carried[1] or carried[2]), carried=True)
    if whole := _IN_THE_POT.match(text):
        return PotClaim(line, read_amount(whole[1]))
    start = _POT.match(text)
    if not start:
        return None
    sentence = _SENTENCE_END.split(_BRACKETS.sub("", text[start.end() : _LONGEST_CLAIM]), 1)[0]
    if _CONDITION.search(sentence):
        return None
    if totals := _TOTAL.findall(sentence):
        return PotClaim(line, read_amount(totals[-1]))
    plain = _POT_IS.match(sentence)
    # A sum that is never added up claims no total.
    if plain and not _SUM_GOES_ON.search(sentence, plain.end()):
        return PotClaim(line, read_amount(plain[1]))
    return None


def read_win(text: str, position: int, line: int) -> tuple[WinClaim, int] | None:
    """The claim of "wins the pot of $12 with a flush", still without its names, and where it ends."""
    verb = _WINS.match(text, position)
    if not verb:
        return None
    said, end = _winnings(text, verb.end())
    # "Takes" and "gets" can have other objects, among them cards such as "5c" and "2".
    plain_number = said.keys() == {"amount"} and not re.search(r"[$€£.,¢ ]", said["amount"])
    if not (verb.lastindex or (said and not plain_number)) or not _ENDS_CLAIM.match(text, end):
        return None
    if _CONDITION.search(_SENTENCE_END.split(text[end : end + _LONGEST_CLAIM], 1)[0]):
        return None
    parts = [part for part in ("trick", "pot", "all", "spade", "high", "low", "half") if part in said]
    part = parts[0] if parts else "all" if verb[2] else "half" if verb[3] else None
    hands, end = _hands(text, end)
    amount = read_amount(said["amount"]) if "amount" in said else None
    return WinClaim(line, (), amount, part, "each" in said or "each" in verb[0].lower(), hands), end


def read_wins(text: str, line: int, roster: Roster) -> list[WinClaim]:
    """The claims of a line that starts by naming a winner."""
    claims: list[WinClaim] = []
    lead = _LEAD_IN.match(text)
    text = text[lead.end() if lead else 0 : _LONGEST_CLAIM]
    while found := _named_win(text, line, roster):
        claims.append(found[0])
        following = _NEXT_CLAIM.search(text, found[1])
        text = text[following.end() :] if following else ""
    return claims


def read_names(text: str, roster: Roster) -> tuple[tuple[str, ...], int]:
    """The players listed at the start of the text, and where the list ends."""
    names: list[str] = []
    start = end = 0
    while named := roster.at_start(text[start:]):
        names.append(named.name)
        end = start + named.end
        joined = _JOIN.match(text, end)
        if not joined:
            break
        start = joined.end()
    return tuple(names), end


def _named_win(text: str, line: int, roster: Roster) -> tuple[WinClaim, int] | None:
    label = _WINNER.match(text)
    start = label.end() if label else 0
    names, length = read_names(text[start:], roster)
    if not names:
        return None
    end = start + length
    found = read_win(text, end + len(text[end:]) - len(text[end:].lstrip(": -")), line)
    if not found and label:
        said, end = _winnings(text, end)
        amount = read_amount(said["amount"]) if "amount" in said else None
        found = (
            (WinClaim(line, (), amount, each="each" in said), end) if _ENDS_CLAIM.match(text, end) else None
        )
    if not found:
        return None
    half = label and (label[1] or label[2])
    return found[0]._replace(names=names, part=half.lower() if half else found[0].part), found[1]


def _winnings(text: str, end: int) -> tuple[dict[str, str], int]:
    said: dict[str, str] = {}
    while word := _WON.match(text, end):
        if word.lastgroup:
            # In "half of the $84 pot" the amount is the pot's, and not the winner's.
            if word.lastgroup != "amount" or not text[: word.start("amount")].lower().endswith(
                ("half the ", "half of the ", "half of ")
            ):
                said.setdefault(word.lastgroup, word[word.lastgroup])
        end = word.end()
    return said, end


def _hands(text: str, end: int) -> tuple[tuple[HandClaim, ...], int]:
    named = read_hand_name(text, end + 1) if text[end : end + 6].lower() == " with " else None
    return ((named[0],), named[1]) if named and named[0].readings else ((), end)
