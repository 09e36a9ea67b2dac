"""The ante, the stakes, the blinds and the bring-in, as sentences give them.

Articles also recall other nights and describe other ways to play. So a sentence that supposes gives nothing,
one of habit gives way to a plain one, and otherwise the nearest to the betting wins.
"""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import islice
from typing import NamedTuple

from wildhand._core.money import money_text
from wildhand._parts.stakes import Limit, Stakes
from wildhand._records.figures import Figure, figures_in, words_of
from wildhand._records.mentions import Kind, Mention
from wildhand._records.sentences import Sentence, is_a_player

_BY_DEALER = re.compile(
    r"\bdealer(?: 's)?(?: \S+){0,5} ante|\bdealer (?:'s|only|puts?|pays?|\( )|(?:by|from|as) (?:the )?dealer"
    r"|\bfor (?:the (?:whole )?table|every(?:one|body)|us all|all)\b|\b(?:only|lone|sole|single) (?:\S+ )?ante"
    r"|from \w+ (?:only|alone)|\bno(?:body| one) else"
)
_BY_ALL = re.compile(
    r"\b(?:each|ea|apiece|every\w*|all|per|a head|a man|a piece|players|we|both|of us|x ?[2-9])\b"
)
_PAYS_IN = re.compile(
    r"\b(?:dealer 's|each|apiece|a head|per (?:player|person)|from every\w+|in for|to play|all a?round|as (?:the )?dealer"
    r"|for (?:the (?:whole )?table|every\w+|us all)|deal\w+ .*\b(?:puts?|toss\w*|thr[eo]ws?|pa(?:id|ys)|seed\w*)"
    r"|(?:every\w+|we all) (?:puts?|toss|thr[eo]w|chip|kick)|(?:by|from) the dealer)"
)
_OTHER_MONEY = re.compile(
    r"\b(?:buy\w*|bought|stacks?|deep|behind|costs?|fee|burn\w*|match\w*|pizza|beer|owes?)\b"
)
_ALTERNATIVE = re.compile(r" (?:instead of|rather than) .*")
_HABIT = re.compile(r"\b(?:played|usually|often|typically|normally|sometimes|once)\b")
_OF_STAKES = re.compile(r"\b(?:stakes|limits?|spread|fixed|game|play\w*|nl\w*|plo?8?|at|for)\b")
_NOT_STAKES = re.compile(r"\b(?:raise\w*|cards?|aces|pot)\b[^,.]{0,8}$")
_STATED = frozenset({"may", "habit", "question"})  # The hedges that leave a term standing.


class Basis(IntEnum):
    """How a term is known, the surest first."""

    NAMED = 0  # A sum with its name.
    IMPLIED = 1  # A sum that can hardly be anything else.
    USUAL = 2  # The name with no sum, so the game's usual one is taken.


class Term(NamedTuple):
    sentence: Sentence
    options: dict[str, str]  # As `--set` takes them.
    basis: Basis = Basis.NAMED


def money_terms(sentences: Sequence[Sentence], stakes: Stakes, dealt: int, start: int) -> list[Term]:
    """The cards come at line `dealt`, and the betting at `start`."""
    found: list[Term] = []
    for sentence in sentences:
        is_early = sentence.line <= start
        if is_early or any(mention.means(Kind.TERM) for mention in sentence.mentions):
            figures = [f for f in figures_in(sentence.mentions) if _is_stated(sentence, f.at)]
            found += _antes(sentence, figures, stakes, is_early=is_early)
            found += _implied_antes(sentence, figures) if stakes.ante and sentence.line <= dealt else []
            found += _bring_in(sentence, figures)
            found += (
                [*_pairs(sentence, figures, stakes), *_limit(sentence, figures, stakes)] if is_early else []
            )

    def standing(term: Term) -> tuple[int, ...]:
        line, is_habit = term.sentence.line, bool(_HABIT.search(term.sentence.text.lower()))
        return term.basis, is_habit, line > start, abs(start - line)

    best = {next(iter(term.options)): term for term in sorted(found, key=standing)[::-1]}
    if "ante" in best:
        # One sentence may say how much, and another who pays.
        told = (t for t in sorted(found, key=standing) if t.basis is Basis.USUAL and "ante_by" in t.options)
        best["ante"].options.update(
            {"ante_by": t.options["ante_by"] for t in islice(told, "ante_by" not in best["ante"].options)}
        )
    return [best[key] for key in ("limit", "stakes", "blinds", "bring_in", "ante") if key in best]


def _is_stated(sentence: Sentence, at: int) -> bool:
    # "Kate dealt it last week at $1/$2" and "Consider this $1/$2 deal" tell of this hand.
    is_this_deal = re.search(r"\bdeal(?:t|ing)\b|^consider\b", sentence.text, re.IGNORECASE)
    return sentence.hedges[at] <= (_STATED | {"earlier", "would"} if is_this_deal else _STATED)


def ante_payer(words: str, *, is_by_one: bool = False, is_by_several: bool = False) -> dict[str, str]:
    words = _ALTERNATIVE.sub("", words)
    if is_by_one or _BY_DEALER.search(words):
        return {"ante_by": "dealer"}
    return {"ante_by": "all"} if is_by_several or _BY_ALL.search(words) else {}


def _clause(sentence: Sentence, at: int, to: int = 0) -> list[Mention]:
    """The clause of a mention, or those from one mention's to another's, with any brackets that follow."""
    first, last = sorted((sentence.clauses[at], sentence.clauses[to or at]))
    return [
        m for m, number in zip(sentence.mentions, sentence.clauses, strict=True) if first <= number <= last
    ]


def _antes(
    sentence: Sentence, figures: Sequence[Figure], stakes: Stakes, *, is_early: bool
) -> Iterator[Term]:
    mentions = sentence.mentions
    named = [at for at, mention in enumerate(mentions) if mention.means(Kind.TERM, "ante")]
    for at in named:
        figure = next((f for f in figures if f.label == "ante" and f.label_at == at), None)
        clause = _clause(sentence, at)
        words = words_of(clause)
        if not _is_stated(sentence, at) or re.search("(?<![Aa] )(?i:penny.ante)", sentence.text):
            continue
        # In "wins the $4 in antes" the sum is all of them.
        is_the_total = re.search(r"\b(?:in|of|from)(?: the)? antes", words) or any(
            mention.means(Kind.CLAIM, "win", "scoop") for mention in clause
        )
        if figure and not is_the_total:
            yield Term(sentence, {"ante": figure.text, **_payer(sentence, at, figure.at)})
        elif stakes.ante and is_early:
            yield Term(sentence, {"ante": money_text(stakes.ante), **_payer(sentence, at, at)}, Basis.USUAL)


def _implied_antes(sentence: Sentence, figures: Sequence[Figure]) -> Iterator[Term]:
    """As in "the dealer's quarter" and "$1 each in the pot"."""
    mentions = sentence.mentions
    for figure in figures:
        clause = _clause(sentence, figure.at)
        is_play = any(
            m.means(Kind.VERB, "bet", "call", "raise") or m.means(Kind.CLAIM, "win")
            for m in clause[: clause.index(mentions[figure.at])]
        )
        is_money = not (figure.is_bare or figure.label or len(figure.cents) > 1)
        words = words_of(mentions[: mentions.index(clause[-1]) + 1])
        if is_money and not is_play and _PAYS_IN.search(words) and not _OTHER_MONEY.search(words_of(clause)):
            yield Term(
                sentence, {"ante": figure.text, **_payer(sentence, figure.at, figure.at)}, Basis.IMPLIED
            )
            return


def _payer(sentence: Sentence, at: int, sum_at: int) -> dict[str, str]:
    """Who pays is said in the ante's own clause, or else in its sentence."""
    mentions, clause = sentence.mentions, _clause(sentence, at, sum_at)
    ahead = clause[: clause.index(mentions[at])]
    is_done = mentions[at].text.lower() != "ante" or any(
        m.means(Kind.VERB, "put", "pay", "post") for m in ahead
    )
    people = sum(is_a_player(m) or m.text.lower() in ("i", "he", "she", "hero") for m in ahead) * is_done
    is_of_all = bool(_BY_ALL.search(words_of(ahead)))
    if sum_at == at - 1 and mentions[at].text.lower() == "antes":
        return {"ante_by": "all"}
    is_in_a_list = mentions[max(mentions.index(clause[0]) - 1, 0)].senses.get(Kind.NAME) and people
    return (
        ante_payer(
            words_of(clause),
            is_by_one=people == 1 and not is_of_all and not is_in_a_list and "each" not in words_of(clause),
            is_by_several=people > 1 and not re.search(r"\bdeal", words_of(ahead)),
        )
        or ante_payer(words_of(mentions[at : at + 5]))
        or (
            {"ante_by": "dealer"}
            if re.search(r"\bdeal\w* (?:\S+ ){0,3}(?:ante[sd]|put)", words_of(mentions))
            else {}
        )
    )


def _bring_in(sentence: Sentence, figures: Sequence[Figure]) -> Iterator[Term]:
    for figure in figures:
        ahead = sentence.mentions[: figure.label_at + 1]
        if figure.label == "bring-in" and ahead[-1].means(Kind.TERM) and not any(map(is_a_player, ahead)):
            yield Term(sentence, {"bring_in": figure.text})


def _limit(sentence: Sentence, figures: Sequence[Figure], stakes: Stakes) -> Iterator[Term]:
    for at, mention in enumerate(sentence.mentions):
        limit, text = mention.senses.get(Kind.LIMIT), mention.text.lower()
        # A bare "limit" is fixed only where the game would otherwise have none, and not in "my limit".
        is_vague = text in ("limits", "spread") or (limit == "fixed" and stakes.limit is Limit.FIXED)
        is_vague |= limit == "fixed" and (stakes.limit is Limit.SPREAD or (text == "fixed" and not figures))
        is_owned = at and sentence.mentions[at - 1].means(Kind.LINK, "owner")
        if limit and _is_stated(sentence, at) and not (is_vague or is_owned):
            yield Term(sentence, {"limit": str(limit)})


def _pairs(sentence: Sentence, figures: Sequence[Figure], stakes: Stakes) -> Iterator[Term]:
    mentions, text = sentence.mentions, words_of(sentence.mentions)
    for figure in (figure for figure in figures if len(figure.cents) == 2 and all(figure.cents)):
        small, big = figure.cents
        before, after = words_of(mentions[: figure.at][-3:]), words_of(mentions[figure.end :][:2])
        is_in_a_run = before.endswith("/") or after.startswith("/")
        # "5/25" and "2-7" may be games, and "five-and-ten" a shop.
        is_a_title = figure.is_bare and (
            big > 3 * small or mentions[figure.at].text.isalpha() or stakes.limit is Limit.SPREAD
        )
        is_labelled = figure.label and (not is_a_title or abs(figure.label_at - figure.at) <= 3)
        is_plain = not figure.is_bare or figure.joint in ("/", "-") or _OF_STAKES.search(f"{before} {after}")
        if big < small or (is_in_a_run and figure.is_bare and not figure.label) or _NOT_STAKES.search(before):
            continue
        if figure.label in ("blinds", "a blind"):
            yield Term(sentence, {"blinds": figure.text})
        elif is_labelled or (is_plain and not is_a_title):
            is_named = is_labelled or not figure.is_bare or big == 2 * small
            options = {"stakes": figure.text, **_implied_limit(figure, text, stakes)}
            yield Term(sentence, options, Basis.NAMED if is_named else Basis.IMPLIED)


def _implied_limit(figure: Figure, text: str, stakes: Stakes) -> dict[str, str]:
    small, big = figure.cents
    if big > 2 * small:
        is_a_range = not stakes.blinds and "fixed" not in text and (figure.joint != "/" or "spread" in text)
        return {"limit": "spread"} if is_a_range else {}
    is_by_round = len(figure.joint) > len("up to a")
    is_said = stakes.limit is Limit.SPREAD and "limit" in text and "spread" not in text and big == 2 * small
    return {"limit": "fixed"} if is_by_round or is_said else {}
