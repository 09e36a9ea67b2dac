"""The verbs of a row, with the amounts and cards that follow them."""

import re
from collections.abc import Callable
from dataclasses import replace

from wildhand._core.cards import RANK_ONLY, UNKNOWN
from wildhand._formats.notation.statements import Act, Verb
from wildhand._formats.notation.words import AMOUNT, NUMBERS, pattern, read_amount
from wildhand._formats.rows import DECLARATION
from wildhand._formats.tokens import scan_cards

Found = tuple[Act, int] | None

_END = r"(?![^\W\d]|')"
_ALL_IN = r"all[- ]?in"
_LINK = r"(?::| - | |(?=[$€£0-9.]))"
_SUM = pattern(
    rf"{_LINK} ?(?:(?:it|out|for|with|of|the|another|an extra|a further|at|again) ){{0,2}}"
    rf"(?:(?P<basis>(?:up )?to|by) ?)?(?P<sum>{AMOUNT})(?P<more> more)?"
    rf"(?:,? (?:to|making it) ?(?P<total>{AMOUNT}))?"
)
_BRACKETED_SUM = pattern(
    rf" ?\((?:(?P<basis>to|by) )?(?P<sum>(?=[$€£]|[0-9]*[.,]){AMOUNT})(?P<more>)(?P<total>)\)"
)
_OBJECT = pattern(r" (?:the (?:re-?)?(?:bet|raise|bring-?in|blind|pot)|it)\b")
_AND_ALL_IN = pattern(rf"[ ,]*(?:and )?(?:is |goes )?\(?{_ALL_IN}\b\)?")
_BARE_SUM = pattern(AMOUNT)
_COUNT = pattern(
    rf":? ?(?:({'|'.join(NUMBERS)}|[0-9]|none|nothing|no(?= card)|an?(?= card| hit)|another)"
    rf"(?: more| new)?(?: cards?| hit)?)(?![\w?♣♦♥♠]| ?[♣♦♥♠]|[.,][0-9]| [0-9]| [tjqka]\b)"
)
_FACE = pattern(r",? (?:face[ -])?(?:(up)|down|in the hole)\b")
_ARTICLE = pattern(
    r" (?:the|an?)(?= \(?(?:10|[2-9tjqka])(?:[cdhs]\b|[♣♦♥♠]))| with\b|:"
    r"|(?-i: (?:the|an?))(?= (?:10|[2-9tjqka])\b)"
)
_A_WORD = pattern(r" (?:a|at|(?!(?-i:As))as(?! (?:and|for|then) )).[^\W\d_]")
_DECLARE = pattern(
    rf"(?:(?:declare[sd]?|go(?:es|ing)?|went|says?|calls?|plays? for)(?: for)?(?: the)?:? )?"
    rf"(?!both (?:call|check|fold)(?:ed)?\b)(?:{DECLARATION})(?![\w'])"
)
_BRACKETED_WAY = pattern(rf"\((?:declare[sd]? )?(?:{DECLARATION})\)")


def read_act(text: str, position: int) -> Found:
    """The action that starts at `position`, and where it ends."""
    if way := _DECLARE.match(text, position) or _BRACKETED_WAY.match(text, position):
        return Act(Verb.DECLARE, word=way.lastgroup), way.end()
    for verb, words, read_rest in _VERBS:
        match = words.match(text, position)
        if match and (found := read_rest(Act(verb), text, match)):
            return found
    if bare := _BARE_SUM.match(text, position):
        return _all_in(Act(Verb.PUT, read_amount(bare[0])), text, bare.end())
    return None


def _alone(act: Act, text: str, verb: re.Match[str]) -> Found:
    return act, verb.end()


def _with_amount(act: Act, text: str, verb: re.Match[str]) -> Found:
    words = verb[0].lower()
    act = replace(
        act, after_check=words.startswith("check"), all_in=act.verb is Verb.PUT and "put" not in words
    )
    if words.startswith(("make", "made", "complete")):
        act = replace(act, basis="to")
    named = _OBJECT.match(text, verb.end())
    act, end = _all_in(act, text, named.end() if named else verb.end())
    if money := _SUM.match(text, end) or _BRACKETED_SUM.match(text, end):
        basis = "by" if money["more"] else money["basis"].lower()[-2:] if money["basis"] else act.basis
        amount, basis = (money["total"], "to") if money["total"] else (money["sum"], basis)
        act, end = replace(act, amount=read_amount(amount), basis=basis), money.end()
        end += len(" pot") * (act.verb is Verb.PAY and text[end:].lower().startswith(" pot"))
    return _all_in(act, text, end)


def _all_in(act: Act, text: str, end: int) -> tuple[Act, int]:
    match = _AND_ALL_IN.match(text, end)
    return (replace(act, all_in=True), match.end()) if match else (act, end)


def _needs_amount(act: Act, text: str, verb: re.Match[str]) -> Found:
    found = _with_amount(act, text, verb)
    return found if found and found[0].amount is not None else None


def _with_cards(act: Act, text: str, verb: re.Match[str]) -> Found:
    article = _ARTICLE.match(text, verb.end())
    start = article.end() if article else verb.end()
    runs = scan_cards(text, start)
    # After "a", the words run on: "takes a look".
    if not runs or (_A_WORD.match(text, start) and runs[-1].end <= start + len(" as")):
        return None
    cards = tuple(card for run in runs for card in run.cards)
    down = tuple(run.down for run in runs for _ in run.cards)
    if face := _FACE.match(text, runs[-1].end):
        down = (not face[1],) * len(cards)
    return replace(act, cards=cards, down=down), face.end() if face else runs[-1].end


def _one_card(act: Act, text: str, verb: re.Match[str]) -> Found:
    found = _with_cards(act, text, verb)
    return (
        found if found and len(found[0].cards) == 1 and not RANK_ONLY <= found[0].cards[0] < UNKNOWN else None
    )


def _cards_or_count(act: Act, text: str, verb: re.Match[str]) -> Found:
    counted = _COUNT.match(text, verb.end())
    if not counted:
        return _with_cards(act, text, verb)
    word = counted[1].lower()
    count = int(word) if word.isdigit() else NUMBERS.get(word, 0 if word.startswith("n") else 1)
    act = replace(act, count=count)
    if named := _with_cards(act, text, counted):
        return named
    if face := _FACE.match(text, counted.end()):
        return replace(act, down=(not face[1],) * count), face.end()
    # "Takes 3" is three cards in a draw game, and a three where suits do not matter.
    ranked = _with_cards(act, text, verb) if counted[0][-1].isdigit() else None
    return ranked or (act, counted.end())


def _hit(act: Act, text: str, verb: re.Match[str]) -> Found:
    return _cards_or_count(act, text, verb) or (replace(act, count=1), verb.end())


_Rest = Callable[[Act, str, re.Match[str]], Found]
_FORMS: tuple[tuple[Verb, str, _Rest], ...] = (
    (Verb.PLAY, r"play(?:s|ed)?|leads?|led|follow(?:s|ed)?|trump(?:s|ed)?|ruffs?", _one_card),
    (
        Verb.RAISE,
        r"(?:check-?|re-? ?)?raise[sd]?|cap(?:s|ped)?|(?:makes?|made) it|bump(?:s|ed)?"
        r"|complete[sd]?|[34]-bets?",
        _with_amount,
    ),
    (Verb.CALL, r"(?:check[-/]|flat[- ]|just )?call(?:s|ed)?|limp(?:s|ed)?(?: in)?", _with_amount),
    (Verb.CALL, r"sees?|saw", _needs_amount),
    (Verb.FOLD, r"check[-/]fold(?:s|ed)?", _with_amount),
    (Verb.CHECK, r"check(?:s|ed)?(?: back| behind)?|knocks?", _alone),
    (Verb.BET, r"bets?(?: bets?)?|betted|open(?:s|ed)?", _with_amount),
    (Verb.BET, r"leads?|led|wagers?|fires?", _needs_amount),
    (Verb.PUT, rf"(?:(?:go(?:es)?|went|is|are|am|moves?|shoves?) )?{_ALL_IN}|shove[sd]?", _with_amount),
    (Verb.PUT, r"puts? in", _needs_amount),
    (Verb.BRING_IN, r"(?:posts? (?:the )?)?(?:brings?|brought)(?: it)?[- ]?in", _with_amount),
    (
        Verb.POST,
        r"(?:post(?:s|ed)? )?(?:the |a )?(?:(?:small|big) blind|blinds?|sb|bb)|post(?:s|ed)?",
        _with_amount,
    ),
    (Verb.PAY, r"pays?|paid|match(?:es|ed)?", _with_amount),
    (Verb.BURN, r"(?:is )?burn(?:s|ed|t)?", _with_amount),
    (
        Verb.DISCARD,
        r"discard(?:s|ed)?|(?:throws?|threw)(?: away)?|drop(?:s|ped)?|toss(?:es|ed)?"
        r"|swaps?|trades?|exchanges?",
        _cards_or_count,
    ),
    (Verb.FOLD, r"fold(?:s|ed)?|drop(?:s|ped)?(?: out)?", _alone),
    (Verb.MUCK, r"muck(?:s|ed)?|does not show|doesn't show|concedes?", _alone),
    (
        Verb.DRAW,
        r"draws?|drew|takes?|took|gets?|got|catch(?:es)?|caught|buys?|bought"
        r"|(?:is |was |are )?dealt|receives?",
        _cards_or_count,
    ),
    (Verb.DRAW, r"hits?", _hit),
    (Verb.DRAW, r"(?<=[cdhs♣♦♥♠] )for", _with_cards),
    (Verb.KEEP, r"keeps?|kept", _with_cards),
    (Verb.TURN, r"(?:turn(?:s|ed)?|flip(?:s|ped)?|roll(?:s|ed)?)(?: over| up)?", _with_cards),
    (Verb.STAND, r"(?:stands?|stood|stays?|is) pat|stands?|stood|sticks?|no cards?", _alone),
    (Verb.STAY, r"stay(?:s|ed)?(?: in)?(?! out)", _with_amount),
    (Verb.PASS, r"pass(?:es|ed)?(?:,? (?:and is |and )?(?:frozen|freezes))?|freezes", _alone),
    (Verb.IN, r"(?:(?:is|are|am|go(?:es)?|declares?) )?in", _alone),
    (Verb.OUT, r"(?:(?:is|are|am|go(?:es)?|declares?|sits?|stays?) )?out(?: of cards)?", _alone),
)
_VERBS = tuple((verb, pattern(f"(?:{words}){_END}"), rest) for verb, words, rest in _FORMS)
