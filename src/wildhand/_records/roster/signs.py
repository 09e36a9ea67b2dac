"""The signs that a word is a name: what follows it, and how it is used all through a text."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from wildhand._records.given_names import GIVEN_NAMES
from wildhand._records.mentions import Kind, Mention
from wildhand._records.roster.forms import may_be_a_name

_TELLING = frozenset(
    {"check", "check-call", "check-fold", "check-raise", "bet", "pot", "call", "stay", "raise", "raise-to"}
    | {"min-raise", "complete", "all-in", "fold", "drop", "muck", "pass", "post", "bring-in"}
    | {"discard", "draw", "hit", "stand"}
)
_TURNS = ("complete", "check", "call", "fold", "drop", "bet", "raise", "raise-to", "bring-in")
_IDLE = ("the", "both", "all", "each", "then", "just", "also", "was", "is", "in", "on", "has", "had")


def weight_by_what_follows(line: list[Mention], start: int, end: int) -> int:
    """3 for the head of a row, 2 for a plain deed, and 1 for a hint."""
    rest = line[end : end + 12]
    if rest and rest[0].text == "(" and not any(m.means(Kind.CARDS) or m.means(Kind.RANK) for m in rest[1:2]):
        if any(m.means(Kind.POSITION) or m.means(Kind.PRONOUN, "narrator") for m in rest[1:2]):
            return 2
        rest = rest[next((at + 1 for at, m in enumerate(rest) if m.text == ")"), 0) :]
    words = [
        m
        for n, m in enumerate(rest)
        if (m.text not in ":-([{" or (n and m.text == ":" and rest[n - 1].means(Kind.VERB)))
        and m.text.lower() not in _IDLE
        and not m.means(Kind.LINK, "does")
    ]
    if not words:
        return 0
    if _are_cards(words, rest[0], heads_a_row=start == 0):
        is_talk = any(m.is_only(Kind.WORD) and m.text.lower() in ("is", "are", "would") for m in words[1:2])
        return 1 if is_talk else 3 if start == 0 else 2
    is_capital = line[start].text[0].isupper()
    if words[0].means(Kind.VERB):
        is_inside = is_capital and start > 0 and line[start - 1].text not in ".!?:"
        return _weight_of_a_deed(words, is_a_row=start == 0 and len(line) - end < 4, is_inside=is_inside)
    return _weight_of_a_hint(words[0], rest, is_capital=is_capital)


def _are_cards(words: list[Mention], next_to_it: Mention, *, heads_a_row: bool) -> bool:
    first, after = words[0], words[1:2]
    if first.means(Kind.CARDS) and (
        not first.means(Kind.WORD)
        or any(m.means(Kind.CARDS) for m in after)
        or (heads_a_row and first.text[0] == "A" and all(m.means(Kind.VERB) for m in after))
    ):
        return True
    if not first.means(Kind.RANK) or len(first.text) > 2:
        return False
    return next_to_it.text in ":([" or (len(words) > 2 and all(m.means(Kind.RANK) for m in words[:3]))


def _weight_of_a_deed(words: list[Mention], *, is_a_row: bool, is_inside: bool) -> int:
    after = words[1] if len(words) > 1 else None
    if after and after.text == ":":
        return 0
    if words[0].senses[Kind.VERB] not in _TELLING:
        return 2 if any(m.is_only(Kind.CARDS) for m in words[1:4]) else 1
    if is_a_row and (not after or after.means(Kind.SUM) or after.means(Kind.MARK)):
        return 3
    is_tight = not after or not after.senses.keys() <= {Kind.WORD, Kind.NAME}
    return 2 if is_tight or is_inside else 1


def _weight_of_a_hint(first: Mention, rest: list[Mention], *, is_capital: bool) -> int:
    is_no_seat = rest[0] is first and first.text.lower() in ("big", "small", "deal")
    if is_capital and first.means(Kind.POSITION) and not is_no_seat:
        return 2
    is_set_off = is_capital and rest[0].text == ","  # As in "Al, sighing, calls".
    if is_set_off and any(m.means(Kind.POSITION) for m in rest[2:4]) and rest[1].text in ("in", "on", "the"):
        return 2
    if is_set_off and any(m.text == "," and n.means(Kind.VERB, *_TELLING) for m, n in pairwise(rest[1:])):
        return 1 if any(m.means(Kind.NAME) or m.means(Kind.PRONOUN) for m in rest[:3]) else 2
    is_money = first.means(Kind.SUM) or first.means(Kind.CLAIM) or first.means(Kind.TERM, "ante")
    return 1 if is_money or first.text == "'s" else 0


def proper_nouns(mentions: Sequence[Mention], in_lower_case: set[str]) -> set[str]:
    """Words that always have a capital, and either come again beside a verb or plainly take a turn."""
    counts = Counter(m.text for m in mentions if m.text.istitle() and m.text.lower() not in in_lower_case)
    found = set()
    for at, mention in enumerate(mentions[:-2]):
        text, before, after = mention.text, mentions[at - 1], mentions[at + 1]
        if text not in counts or len(text) < 3 or not may_be_a_name(mention, is_first=True):
            continue
        is_in_a_title = after.line != mention.line or (after.text.istitle() and not after.means(Kind.CARDS))
        is_in_a_title |= before.text.istitle() and before.line == mention.line
        is_inside = before.line == mention.line and before.text not in ".!?:-(" and at > 0
        verb = mentions[at + 2] if after.text.endswith("ly") else after
        acts = verb.means(Kind.VERB, "fold", "post", "bring-in") and not verb.text.endswith("ing")
        acts |= verb.text in ("dealt", "deals", "anted", "antes")
        soon = [
            each.is_only(Kind.CARDS) or each.text in ("Ah", "Ad", "As") for each in mentions[at + 1 : at + 5]
        ]
        acts |= (verb.means(Kind.VERB, "show", "have", "get") and any(soon)) or (is_inside and soon[0])
        acts |= after.text == "(" and soon[1] and counts[text] == 1
        acts |= is_inside and counts[text] > 1 and (before.text, after.text) == (",", "out")
        is_again = counts[text] > 1 and (verb.means(Kind.VERB) or (is_inside and counts[text] > 2))
        if not (is_in_a_title or text.endswith(("ed", "ing"))) and (acts or is_again):
            found.add(text)
    return found


def lower_case_names(mentions: Sequence[Mention], texts: dict[int, str]) -> set[str]:
    """Where a line has no capitals to spare, a word that comes twice, takes a turn and has no article."""
    counts, acting, nouns = Counter[str](), set[str](), set[str]()
    for at, mention in enumerate(mentions[:-3]):
        word, before = mention.text, mentions[at - 1]
        if not (
            word.islower() and word.isalpha() and len(word) > 2 and may_be_a_name(mention, is_first=True)
        ):
            continue
        counts[word] += 1
        if before.means(Kind.LINK, "article", "owner"):
            nouns.add(word)
        may_act = texts[mention.line][:1].islower() and not word.endswith(("ed", "ing", "ly"))
        if may_act and _takes_a_turn(mentions[at + 1 : at + 4], heads_a_row=before.line != mention.line):
            acting.add(word)
    return {word for word in acting - nouns if counts[word] > 1}


def _takes_a_turn(after: Sequence[Mention], *, heads_a_row: bool) -> bool:
    """As in "zed calls", "zed and i call" and "zed up Kc"."""
    is_beside = after[0].text in ("and", "+") and (
        after[1].text.lower() in GIVEN_NAMES or after[1].text in ("i", "I")
    )
    verb = after[2] if is_beside else after[0]
    is_finite = verb.text.split()[0].endswith("s") or verb.text == "dealt"
    if (verb.means(Kind.VERB, *_TURNS) or verb.text in ("deals", "dealt")) and (is_beside or is_finite):
        return True
    return heads_a_row and after[0].means(Kind.FACE) and after[1].means(Kind.CARDS)
