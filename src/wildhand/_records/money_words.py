"""The ante, the stakes, the blinds and the bring-in, as sentences give them.

Articles also recall other nights and describe other ways to play. So a sentence that supposes gives nothing,
one of habit gives way to a plain one, and otherwise the nearest to the betting wins.
"""

import itertools
import re
from collections.abc import Iterator, Sequence

from wildhand._core.money import money_text
from wildhand._parts.stakes import Limit, Stakes
from wildhand._records.mentions import Kind, Mention
from wildhand._records.sentences import Sentence, is_a_player

Stated = tuple[int, dict[str, str]]  # A line, and options as `--set` takes them.

_BY_ALL = re.compile(r"\b(?:each|apiece|every\w+|all|per|a head|a man|players|we|both)\b")
_BY_DEALER = re.compile(
    r"\bdealer(?:'s)?\)? (?:\S+ ){0,3}ante|\bfor (?:the (?:whole )?table|every(?:one|body)|us all|all)\b"
    r"|(?:by|from) the dealer|\bdeal\w*,? (?:and |so \w+ )?(?:ante|put)|from \w+ only"
)
_PUTS_UP = re.compile(
    r"\bdeal\w*\b.{0,20}\bput|\b(?:put|post|toss|thr[oe]w).{0,25} (?:for (?:the (?:whole )?table|every"
    r"|us all)|as (?:the )?dealer|apiece)|\b(?:players|everyone|we all|each) (?:put|toss|thr[oe]w)"
)
_ALTERNATIVE = ("instead of", "rather than")
_PAST = re.compile(r"\b(?:played|usually|often|typically|normally|sometimes|once)\b")
_BETWEEN = re.compile(
    r" ?[/-] ?|-?(?:to|and)-?| (?:up )?(?:to|and)(?: an?)? "
    r"|(?: limit| bets?)? (?:(?:on|in|for|from) (?:the )?)?(?:early"
    r"|first|third|3rd|before|pre|small)\b[^$€£]{0,40}"
)
_LABELS = re.compile(r"\b(?:stakes|limits?|bet\w*|spread|game|play\w*|nl\w*|plo?8?|at|for)\b")
_NOT_MONEY = re.compile(r" ?(?:cards?|players?|people|times|hands|wild|are wild|handed|up|down|/[0-9])\b")


def _cents(mention: Mention) -> int | None:
    cents = mention.senses.get(Kind.SUM)
    return cents if isinstance(cents, int) and not is_a_player(mention) else None


def money_terms(sentences: Sequence[Sentence], stakes: Stakes, start: int) -> list[Stated]:
    """`start` is the line at which the betting does."""
    found: dict[str, tuple[tuple[bool, bool, int], Stated]] = {}
    for sentence in sentences:
        text = sentence.text.lower()
        standing = bool(_PAST.search(text)), sentence.line > start, abs(start - sentence.line)
        terms = [_ante(sentence, text), _bring_in(sentence)]
        if sentence.line <= start:
            terms += [*_pairs(sentence, text, stakes), _limit(sentence, stakes)]
        for options in filter(None, terms):
            key = next(iter(options))
            if key not in found or standing < found[key][0] or (standing == found[key][0] and key == "ante"):
                found[key] = standing, (sentence.line, options)
    order = ("limit", "stakes", "blinds", "bring_in", "ante")
    return [found[key][1] for key in order if key in found]


def _firm(sentence: Sentence) -> Iterator[tuple[int, Mention]]:
    for at, mention in enumerate(sentence.mentions):
        if sentence.hedges[at] <= {"may", "habit", "question"}:
            yield at, mention


def _nearest_sum(sentence: Sentence, at: int) -> int | None:
    mentions = sentence.mentions
    for step in (-1, 1, 2, -2, 3, 4, -3, 5):
        near = at + step
        if not 0 <= near < len(mentions) or (cents := _cents(mentions[near])) is None:
            continue
        between = [m.text.lower() for m in mentions[min(at, near) + 1 : max(at, near)]]
        beside = [m.text for m in mentions[max(near - 1, 0) : near + 2]]
        is_a_count = mentions[near].means(Kind.NUMBER) and (mentions[near].text.isalpha() or abs(step) > 2)
        is_cut_off = not {",", ";", "and", "(", ")", "-", "with", *_ALTERNATIVE}.isdisjoint(between) or (
            step < 0 and any(is_a_player(m) for m in mentions[near:at])
        )
        if not (is_a_count or is_cut_off or "/" in beside):
            return cents
    return None


def _ante(sentence: Sentence, text: str) -> dict[str, str] | None:
    places = [at for at, mention in _firm(sentence) if mention.means(Kind.TERM, "ante")]
    if not places and _PUTS_UP.search(text):
        places = [at for at, mention in _firm(sentence) if mention.means(Kind.VERB, "put", "post")]
    for at in places:
        if (cents := _nearest_sum(sentence, at)) is None:
            continue
        for alternative in _ALTERNATIVE:
            text = text.partition(alternative)[0]
        clause = [
            m for m, n in zip(sentence.mentions, sentence.clauses, strict=True) if n == sentence.clauses[at]
        ]
        ahead = clause[: clause.index(sentence.mentions[at])]
        named = sum(is_a_player(m) or m.text.lower() in ("i", "he", "she", "hero") for m in ahead)
        words = " ".join(m.text.lower() for m in clause)
        is_a_verb = sentence.mentions[at].text.lower() != "ante"
        by = (
            "dealer"
            if named == 1 and is_a_verb
            else "all"
            if _BY_ALL.search(words) or (named > 1 and is_a_verb)
            else ""
        )
        by = "dealer" if _BY_DEALER.search(words) or (not by and _BY_DEALER.search(text)) else by
        return {"ante": money_text(cents), **({"ante_by": by} if by else {})}
    return None


def _bring_in(sentence: Sentence) -> dict[str, str] | None:
    for at, mention in _firm(sentence):
        is_a_rule = mention.means(Kind.TERM, "bring-in") and not any(map(is_a_player, sentence.mentions[:at]))
        if is_a_rule and (cents := _nearest_sum(sentence, at)):
            return {"bring_in": money_text(cents)}
    return None


def _limit(sentence: Sentence, stakes: Stakes) -> dict[str, str] | None:
    named = [
        (at, m) for at, m in enumerate(sentence.mentions) if m.means(Kind.LIMIT) and not sentence.is_talk(at)
    ]
    # A bare "limit" is fixed only where the game would otherwise have none.
    limits = [str(m.senses[Kind.LIMIT]) for _, m in named if m.text.lower() not in ("limits", "spread")]
    limits = [limit for limit in limits if limit != "fixed" or stakes.limit in (Limit.NONE, Limit.POT)]
    return {"limit": limits[0]} if limits else None


def _pairs(sentence: Sentence, text: str, stakes: Stakes) -> Iterator[dict[str, str]]:
    sums, position = [], 0
    firm = {at for at, _ in _firm(sentence)}
    for at, mention in enumerate(sentence.mentions):
        start = max(text.find(mention.text.lower(), position), position)
        position = start + len(mention.text)
        cents = 50 if mention.text.lower() == "half" else _cents(mention)
        if cents and at in firm:
            sums.append((start, position, cents, mention))
    for (start, middle, small, first), (resumes, end, big, second) in itertools.pairwise(sums):
        between, before, after = text[middle:resumes], text[max(0, start - 25) : start], text[end : end + 25]
        if not _BETWEEN.fullmatch(between) or _NOT_MONEY.match(after) or before.endswith(("/", "rais")):
            continue
        is_bare = first.means(Kind.NUMBER) and second.means(Kind.NUMBER)
        if first.means(Kind.NUMBER) and small > big and not second.means(Kind.NUMBER):
            small //= 100  # In "25/50 cents" the unit serves both.
        is_labelled = bool(_LABELS.search(before[-14:]) or _LABELS.search(after[:12]))
        is_a_title = is_bare and (big > 3 * small or (not stakes.blinds and stakes.limit is Limit.SPREAD))
        is_plain = "/" in between or "-" in between or is_labelled or not is_bare
        if (
            big < small
            or (first.text.isalpha() and first.means(Kind.NUMBER) and big > 10 * small)
            or "hundred" in first.text
            or not is_plain
            or (is_a_title and not re.search(r"stakes|limit|spread", before + after))
            or re.search(r"\b(?:raise\w*|cards?|aces)\b[^,.]{0,8}$", before)
        ):
            continue
        pair = f"{money_text(small)}/{money_text(big)}"
        if re.search(r"blinds?(?: \w+)?:? $", before) or after.startswith(" blind"):
            yield {"blinds": pair}
        elif (
            big > 2 * small
            and not stakes.blinds
            and "fixed" not in text
            and ("/" not in between or "spread" in text)
        ):
            yield {"stakes": pair, "limit": "spread"}
        else:
            is_fixed = len(between) > len(" and a ") or (
                stakes.limit is Limit.SPREAD and "limit" in text and "spread" not in text and big == 2 * small
            )
            yield {"stakes": pair, **({"limit": "fixed"} if is_fixed else {})}
