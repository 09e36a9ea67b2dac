"""One mistake put into a write-up that is right."""

import re
from decimal import Decimal

CARD = re.compile(r"(?<![\w$.])(10|[2-9TJQKA])([cdhs♣♦♥♠])(?![\w'])")
DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
SUM = re.compile(
    r"\b(?:calls?|called|wins?|won|[Pp]ot(?: is| was|:)?|burns|pays) "
    r"(?:the )?\$?([0-9]+(?:\.[0-9]{2})?)\b(?![/%¢c])"
)
WINS = re.compile(
    r"\b([A-Z]\w+) (?:wins|won|takes|took|scoops|collects|collected)"
    r"(?= (?:the )?(?:\$|[0-9]++(?![cdhs♣♦♥♠])|pot|whole))"
)
HANDS = re.compile(
    r"(?-i:(?<=[2-9TJQKA0][cdhs♣♦♥♠]))\)?(?: down| in the hole| underneath)?"
    r"[ ,.:|=(-]+(?:for )?(?:an? )?"
    r"((?:\w+-high )?(?:straight|flush)|full house|two pair|(?:pair of|three|four) \w{3,}s)"
    r"\b(?! flush| draw)(?<!checks)(?<!calls)(?<!clubs)",
    re.I,
)


def _plain(match):
    return match[1].replace("10", "T") + match[2].translate(str.maketrans("♣♦♥♠", "cdhs"))


def _cards(text, hand):
    """The places where the text gives a card of this hand."""
    held = {card for player in hand.players for card in player.cards} | {*hand.board}
    start = sum(len(line) + 1 for line in text.split("\n")[: hand.line - 1])
    return [
        match
        for match in CARD.finditer(text, start)
        if _plain(match) in held and match[0][1:] != "s" * match[1].isdigit()
    ]


def _told_once(text, hand):
    found = _cards(text, hand)
    return [
        match for match in found if sum(_plain(other) == _plain(match) for other in CARD.finditer(text)) == 1
    ]


def duplicate_card(text, hand, rng):
    """Every mention of one card becomes another player's card."""
    owner = {card: player.name for player in hand.players for card in player.cards}
    found = [match for match in _cards(text, hand) if _plain(match) in owner]
    if not found:
        return None
    old = _plain(rng.choice(found))
    others = [
        match[0] for match in found if owner[_plain(match)] != owner[old] and _plain(match)[0] == old[0]
    ]
    new = others and rng.choice(others)
    return new and CARD.sub(lambda match: new if _plain(match) == old else match[0], text)


def changed_card(text, hand, rng):
    """One mention of a card that is given at least twice."""
    once = {match.start() for match in _told_once(text, hand)}
    used = {_plain(match) for match in CARD.finditer(text)}
    runs = [match for match in _cards(text, hand) if CARD.match(text, match.end() + 1)]
    found = [
        match
        for match in runs
        if match.start() not in once and sum(_plain(o) == _plain(match) for o in runs) > 1
    ]
    spare = [card for card in DECK if card not in used and card[0] not in "349QA"]
    return found and spare and _with(text, rng.choice(found), 0, rng.choice(spare))


def missing_card(text, hand, rng):
    """One card of a run that shows a hand at the showdown."""
    shown = {card for player in hand.players if not player.folded for card in player.cards}
    runs = [
        match
        for match in _cards(text, hand)
        if _plain(match) in shown and CARD.match(text, match.end() + 1) and text[match.end()] == " "
    ]
    last = [match for match in runs if text.rfind(match[0]) == match.start()]
    match = hand.outcome == "showdown" and last and rng.choice(last)
    return match and text[: match.start()] + text[match.end() + 1 :]


def wrong_sum(text, hand, rng):
    found = list(SUM.finditer(text))
    match = found and rng.choice(found)
    return match and _with(text, match, 1, str(Decimal(match[1]) + 7 * max(1, hand.pot // 10)))


def wrong_hand(text, hand, rng):
    found = list(HANDS.finditer(text)) if hand.outcome == "showdown" else []
    return found and _with(text, rng.choice(found), 1, "five sevens")


def wrong_winner(text, hand, rng):
    losers = [player.name for player in hand.players if not player.won and player.name in text]
    found = [match for match in WINS.finditer(text) if match[1] in hand.winners]
    return found and losers and _with(text, rng.choice(found), 1, rng.choice(losers))


def _with(text, match, group, new):
    return text[: match.start(group)] + new + text[match.end(group) :]


MISTAKES = (duplicate_card, changed_card, missing_card, wrong_sum, wrong_hand, wrong_winner)
