"""What a write-up claims about the pot and its winners."""

import re

from wildhand._formats.notation.hand_names import read_hand_name
from wildhand._formats.notation.names import Roster
from wildhand._formats.notation.statements import HandClaim, PotClaim, WinClaim
from wildhand._formats.notation.words import AMOUNT, NUMBERS, pattern, read_amount

_POT = pattern(
    r"\(?(?:(?:so|now|(?:that|this) (?:makes|brings|takes)|making),? )?(?:the )?(?:(?:total|final|current) )?"
    r"pot(?:'s)?\b(?![ -]?(?:limit|odds|match))"
)
_POT_IS = pattern(
    r"(?:[ :=,-]|(?:is|was|has|had|holds|contains|now|then|still|of|at|to|up|size|totals?|stands|comes"
    rf"|grow[sn]|reaches|so far|(?:after|before) [\w -]{{1,30}}?(?=:| is))\b)*+"
    rf"({AMOUNT})(?![ -](?:players?|times|ways?)\b)"
)
_IN_THE_POT = pattern(
    rf"\(?(?:there(?: is| are|'s) |that(?:'s| makes| puts) )?(?:now )?"
    rf"({AMOUNT}) (?:now )?in the (?:pot|middle)\W*$"
)
_TOTAL = pattern(rf"(?:=|\b(?:equals|total of|making(?: it)?|makes|totall?ing|comes to|or)) ?({AMOUNT})")
_SUM_GOES_ON = pattern(r"(?:\+|\bplus\b|\band\b) ?(?:[$€£.0-9]|an? )")
_WHOLE_SUM = pattern(
    rf" is (?P<start>{AMOUNT}) plus (?P<each>{AMOUNT}) from (?P<players>[0-9]|{'|'.join(NUMBERS)}) players"
    rf" = (?P<total>{AMOUNT})"
)
_CARRIED = pattern(
    rf"(?:(?:the )?pot(?: of)?:? )?({AMOUNT}) (?:is |are )?(?:carried|carries|stays in)"
    rf"|carried(?: over| forward)?:? ({AMOUNT})"
)
_SENTENCE_END = re.compile(r"(?<!\.)[.!?](?: |$)")
_BRACKETS = re.compile(r"\([^()]*\)")
_CONDITION = pattern(r"\b(?:if|unless|whenever|would|provided|as long as|only when|usually|often|always)\b")
_ANOTHER_HAND = pattern(r"\b(?:last|previous|earlier) (?:hand|game|week|time|night)\b")

_WINS = pattern(
    r"(?:(?:each|both) )?(?:(?P<win>wins?|won)|(?P<all>scoop(?:s|ed)?)|(?P<half>splits?|chops?|shares?|ties?)"
    r"|takes?|took|collects?|gets?|rakes?)\b"
)
_WON = pattern(
    r"[ ,:(-]*(?:(?P<all>(?:entire|whole)(?: pot| thing)?|it all|everything"
    r"|both (?:ways|halves)|high and low|hog)"
    r"|(?P<pot>(?:main|side)[ -]pot(?: #?[0-9]\b(?![.,][0-9]))?|(?:one|two|(?:all )?three|[123]) tricks?)"
    r"|(?P<trick>(?:(?:first|second|third|last) )?trick(?: [123]\b)?)"
    r"|(?P<spade>(?:high )?spade)|(?P<high>high(?! card))|(?P<low>low(?!:))"
    # In "half of the $84 pot" the amount is the pot's, and not the winner's.
    r"|(?P<half>(?:half|(?:a|one|three) quarters?(?= of))"
    rf"(?:(?: of the| of| the) (?:pot of )?{AMOUNT})?)"
    rf"|(?P<each>each|apiece)|(?P<amount>{AMOUNT})|(?P<noun>pot|hand|money|lot|it down)"
    r"|the|an?(?= pot| total| trick| [$€£0-9])|of|for|from|in|it|down|other|total|worth|outright|uncontested"
    r")(?![\w'])\)?"
)
_ENDS_CLAIM = pattern(
    r"\)? ?(?:$|[.!,;:(*#-]|(?:with|and|while|but|as|after|because|over|against|without|by"
    r"|when (?:every\w+|all|the (?:others?|rest)))\b)"
)
_AND_TAKES = pattern(r",? and (?:collects?|takes?|gets?|rakes? in)(?= )")
_HAS_UNIT = re.compile(r"[$€£.,¢ ]")
_WINNER = pattern(
    r"(?:the )?(?:(high|low|spade)(?: hand| half)? )?winners?(?: is| are|:| -)+ ?"
    r"|(high|low|spade)(?: hand| half)? goes to |(?:the )?pot goes to "
)
_JOIN = pattern(r",? (?:and|&) |, ")
_NEXT_CLAIM = pattern(r"(?:[.!;,] | and | while )(?:(?:and|so|thus|while),? )?")
_LEAD_IN = pattern(r"(?:(?:and|so|thus|result|in the end|high|low)[,:]? ){0,2}")
_PARTS = ("trick", "pot", "all", "spade", "high", "low", "half")
_LONGEST_CLAIM = 400


def read_pot(text: str, line: int) -> PotClaim | None:
    if carried := _CARRIED.match(text):
        return PotClaim(line, read_amount(carried[1] or carried[2]), carried=True)
    if whole := _IN_THE_POT.match(text):
        return PotClaim(line, read_amount(whole[1]))
    start = _POT.match(text)
    sentence = _first_sentence(_BRACKETS.sub("", text[start.end() : _LONGEST_CLAIM])) if start else ""
    if not sentence or _CONDITION.search(sentence) or _ANOTHER_HAND.search(sentence):
        return None
    totals, plain = _TOTAL.findall(sentence), _POT_IS.match(sentence)
    # A sum that is never added up claims no total.
    if not totals and (not plain or _SUM_GOES_ON.search(sentence, plain.end())):
        return None
    amount = totals[-1] if totals or not plain else plain[1]
    is_in_a_sentence = not text.rstrip(".)").endswith(amount)
    return PotClaim(line, read_amount(amount), False, is_in_a_sentence, _bad_start(sentence))


def _bad_start(sentence: str) -> int | None:
    told = _WHOLE_SUM.fullmatch(sentence)
    if not told:
        return None
    start, each, total = (read_amount(told[name]) for name in ("start", "each", "total"))
    players = int(told["players"]) if told["players"].isdigit() else NUMBERS[told["players"].lower()]
    return None if start + each * players == total else start


def read_win(text: str, position: int, line: int) -> tuple[WinClaim, int] | None:
    """The claim of "wins the pot of $12 with a flush", still without its names, and where it ends."""
    verb = _WINS.match(text, position)
    if not verb:
        return None
    said, end = _winnings(text, verb.end())
    # "Takes" and "gets" can have other objects, among them cards such as "5c" and "2".
    may_be_a_card = not said or (said.keys() == {"amount"} and not _HAS_UNIT.search(said["amount"]))
    if (may_be_a_card and not verb.lastgroup) or not _ENDS_CLAIM.match(text, end):
        return None
    if _CONDITION.search(_first_sentence(text[end : end + _LONGEST_CLAIM])):
        return None
    part = next((part for part in _PARTS if part in said or part == verb.lastgroup), None)
    hands, end = _hands(text, end)
    if more := _AND_TAKES.match(text, end):
        also, end = _winnings(text, more.end())
        said = also | said
    each = "each" in said or verb[0].lower().startswith(("each", "both"))
    return WinClaim(line, (), _amount(said), part, each, hands), end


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
    while start < _LONGEST_CLAIM and (named := roster.at_start(text[start:_LONGEST_CLAIM])):
        names.append(named.name)
        end = start + named.end
        joined = _JOIN.match(text, end)
        start = joined.end() if joined else _LONGEST_CLAIM
    return tuple(names), end


def _named_win(text: str, line: int, roster: Roster) -> tuple[WinClaim, int] | None:
    label = _WINNER.match(text)
    start = label.end() if label else 0
    names, length = read_names(text[start:], roster)
    end = start + length
    found = read_win(text, len(text) - len(text[end:].lstrip(": -")), line) if names else None
    if names and label and not found:
        said, end = _winnings(text, end)
        hands, end = _hands(text, end)
        claim = WinClaim(line, (), _amount(said), each="each" in said, hands=hands)
        found = (claim, end) if _ENDS_CLAIM.match(text, end) else None
    if not found:
        return None
    half = label and (label[1] or label[2])
    return found[0]._replace(names=names, part=half.lower() if half else found[0].part), found[1]


def _first_sentence(text: str) -> str:
    return _SENTENCE_END.split(text, 1)[0]


def _winnings(text: str, end: int) -> tuple[dict[str, str], int]:
    said: dict[str, str] = {}
    while word := _WON.match(text, end):
        if word.lastgroup:
            said.setdefault(word.lastgroup, word[word.lastgroup])
        end = word.end()
    return said, end


def _amount(said: dict[str, str]) -> int | None:
    return read_amount(said["amount"]) if "amount" in said else None


def _hands(text: str, end: int) -> tuple[tuple[HandClaim, ...], int]:
    noted = read_hand_name(text, end + 2) if text.startswith(" (", end) else None
    if noted and noted[0].readings and text.startswith(")", noted[1]):
        return (noted[0],), noted[1] + 1
    named = read_hand_name(text, end + 1) if text[end : end + 6].lower() == " with " else None
    return ((named[0],), named[1]) if named and named[0].readings else ((), end)
