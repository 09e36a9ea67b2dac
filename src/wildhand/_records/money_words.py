"""The ante, the stakes, the blinds and the bring-in, as sentences give them.

Articles also recall other nights and describe other ways to play. So a sentence that supposes gives nothing,
one of habit gives way to a plain one, and otherwise the nearest to the betting wins.
"""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import pairwise, takewhile
from typing import NamedTuple

from wildhand._core.money import money_text
from wildhand._parts.stakes import Limit, Stakes
from wildhand._records.figures import Figure, figures_in, words_of
from wildhand._records.house_rules import hedges_on_a_rule
from wildhand._records.mentions import Kind, Mention
from wildhand._records.sentences import Sentence, is_a_player

_BY_DEALER = re.compile(
    r"\bdealer (?:'s|only|alone|ante\w*|puts?|pays?|\( )|(?:by|from|as) (?:the )?dealer|\bonly the dealer"
    r"|\( dealer , ante"
    r"|\bfor (?:the (?:whole )?table|every(?:one|body)|us all|all)\b"
    r"|\b(?:i|s?he) (?:put|ante|pa|toss|thr[eo]w|kick|chip)\w* .*for the \w+ of us"
    r"|\b(?:only|lone|sole|single) (?:\S+ )?ante"
    r"|from (?:her|him|me)\b|from \w+ (?:only|alone)|\bno(?:body| one) else|\bbehalf"
)
_DEALS_AND_PAYS = re.compile(
    r"\bdeal\w* .*\b(?:ante[sd]|anteing|put|(?:and|so \w+) \w+ (?:in |up )?the (?:\S+ )?ante)"
    r"|\bdeals? , (?:my|his|her) \S+ ante"
)
_BY_ALL = re.compile(
    r"\b(?:each|ea|apiece|every\w*|all|per|a head|a man|a piece|players|we|both|of us|x ?[2-9])\b"
)
_PAYS_IN = re.compile(
    r"\b(?:dealer 's|each|apiece|a head|per (?:player|person)|from every\w+|in for|all a?round|as "
    r"(?:the )?dealer"
    r"|for (?:the (?:whole )?table|every\w+|us all)|deal\w* .*\b"
    r"(?:puts?|toss\w*|thr[eo]ws?|pa(?:id|ys)|seed\w*)"
    r"|and dealt|(?:every\w+|we all) (?:puts?|toss|thr[eo]w|chip|kick)|(?:by|from) the dealer)"
)
_OTHER_MONEY = re.compile(
    r"\b(?:buy\w*|bought|stacks?|deep|behind|costs?|fee|burn\w*|match\w*|pizza|beer|owes?)\b"
)
_ALTERNATIVE = re.compile(r" (?:instead of|rather than) .*")
_HABIT = re.compile(r"\b(?:played|usually|often|typically|normally|sometimes|once)\b")
_OF_STAKES = re.compile(r"\b(?:stakes|limits?|spread|fixed|(?<= )game|play\w*|nl\w*|plo?8?|at|for)\b")
_NOT_STAKES = re.compile(r"\b(?:raise\w*|cards?|aces|pot|show\w*|holding|with|round)\b[^,.]{0,8}$")
_IS_NOT = re.compile(r"\b(?:not|no|than|instead of|t(?: play)?|never(?: play)?|my|his|her|like)$")
_OF_A_GAME = re.compile(r"$|[,.;:!)(]|hold|texas|omaha|o8|poker|game|betting|home|[0-9$€£]")
_EQUAL_BLINDS = re.compile(
    r"\btwo # blinds|\b(?:both|two) blinds (?:at |of |are |were )?(?:an? )?#"
    r"|blinds (?:are |were )both (?:an? )?#"
)
_NEAR = 5  # In words.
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
    if stakes.blinds and not best.keys() & {"stakes", "blinds"}:
        best.update(("blinds", term) for term in _blinds_apart([s for s in sentences if s.line <= start]))
    if (ante := best.get("ante")) and "ante_by" not in ante.options:
        # One sentence may say how much, and another who pays.
        after = sentences[sentences.index(ante.sentence) + 1 :][:1]
        payers = [t.options["ante_by"] for t in found if t.basis is Basis.USUAL and "ante_by" in t.options]
        payers += [
            "dealer" for sentence in after if re.search("(?i)only the dealer|dealer pays", sentence.text)
        ]
        ante.options.update({"ante_by": payers[0]} if payers else {})
    return [best[key] for key in ("limit", "stakes", "blinds", "bring_in", "ante") if key in best]


def _is_stated(sentence: Sentence, at: int) -> bool:
    return hedges_on_a_rule(sentence, at) <= _STATED


def ante_payer(words: str) -> dict[str, str]:
    words = _ALTERNATIVE.sub("", words)
    return (
        {"ante_by": "dealer"}
        if _BY_DEALER.search(words)
        else {"ante_by": "all"}
        if _BY_ALL.search(words)
        else {}
    )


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
        is_the_total = re.search(
            r"\b(?:(?:in|of|from)(?: the)?|(?:takes|took|steals|stole|gets|got) the) antes", words
        ) or any(mention.means(Kind.CLAIM, "win", "scoop") for mention in clause)
        if figure and not is_the_total:
            is_in_cents = figure.is_bare and figure.cents[0] > 10 * stakes.big and stakes.big < 100
            size = money_text(figure.cents[0] // 100) if is_in_cents else figure.text
            yield Term(sentence, {"ante": size, **_payer(sentence, at, figure.at)})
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
        is_play &= not words_of(mentions[: figure.at]).endswith("dealer 's")
        is_money = not (figure.is_bare or figure.cents[1:]) and (
            not figure.label or abs(figure.label_at - figure.at) > _NEAR or "dealer" in words_of(clause)
        )
        words = words_of(mentions[: figure.end + _NEAR])
        if is_money and not is_play and _PAYS_IN.search(words) and not _OTHER_MONEY.search(words_of(clause)):
            yield Term(
                sentence, {"ante": figure.text, **_payer(sentence, figure.at, figure.at)}, Basis.IMPLIED
            )
            return


def _payer(sentence: Sentence, at: int, sum_at: int) -> dict[str, str]:
    """Who pays is said in the ante's own clause, or by its subject, or just after."""
    mentions, end = sentence.mentions, max(at, sum_at)
    if said := ante_payer(words_of(_clause(sentence, at, sum_at)[-_NEAR * 3 :])):
        return said
    subject = takewhile(lambda m: _is_a_person(m) or m.text in (",", "and"), mentions[:at][::-1])
    people = sum(map(_is_a_person, subject))
    is_a_verb = mentions[at].text.lower() != "ante" or mentions[at - 1].text != ","
    if mentions[at - 1].text == "and" and _DEALS_AND_PAYS.search(words_of(mentions[: at + 1])):
        return {"ante_by": "dealer"}
    if people > 1 or (sum_at == at - 1 and mentions[at].text.lower() == "antes"):
        return {"ante_by": "all"}
    is_put = any(
        _is_a_person(a) and b.means(Kind.VERB, "put", "pay", "post") for a, b in pairwise(mentions[:at])
    )
    if is_put or (people and mentions[at].means(Kind.TERM) and is_a_verb):
        return {"ante_by": "dealer"}
    after = ante_payer(words_of(mentions[end + 1 : end + 1 + _NEAR]))
    is_the_dealer = _DEALS_AND_PAYS.search(words_of(mentions[: at + 1]))
    return {"ante_by": "dealer"} if is_the_dealer or after.get("ante_by") == "dealer" else {}


def _is_a_person(mention: Mention) -> bool:
    return is_a_player(mention) or mention.means(Kind.PRONOUN, "narrator", "one")


def _blinds_apart(sentences: Sequence[Sentence]) -> Iterator[Term]:
    """As in "Al has the $2 small blind", "Big blind ($5): Bo" and "two $5 blinds"."""
    told = [(sentence, figures_in(sentence.mentions)) for sentence in sentences]
    for sentence, figures in told:
        for figure in figures:
            before = words_of(sentence.mentions[: figure.at])
            after = words_of(sentence.mentions[figure.end :])
            if _EQUAL_BLINDS.search(f"{before} # {after}") and len(figure.cents) == 1:
                yield Term(sentence, {"blinds": f"{figure.text}/{figure.text}"})
    blinds = {
        sentence.mentions[figure.label_at].senses[Kind.POSITION]: (figure.cents[0], sentence)
        for sentence, figures in reversed(told)
        for figure in figures
        if figure.label == "a blind" and abs(figure.label_at - figure.at) <= 2
    }
    if len(blinds) == 2:
        (small, sentence), (big, _) = blinds["small-blind"], blinds["big-blind"]
        if small < big <= 3 * small:
            yield Term(sentence, {"blinds": f"{money_text(small)}/{money_text(big)}"})


def _bring_in(sentence: Sentence, figures: Sequence[Figure]) -> Iterator[Term]:
    for figure in figures:
        ahead = sentence.mentions[: figure.label_at + 1]
        if figure.label == "bring-in" and ahead[-1].means(Kind.TERM) and not any(map(is_a_player, ahead)):
            yield Term(sentence, {"bring_in": figure.text})


def _limit(sentence: Sentence, figures: Sequence[Figure], stakes: Stakes) -> Iterator[Term]:
    """Of two limits the one that is not the game's own is the news, as in "we gave up no-limit for limit"."""
    mentions = sentence.mentions
    for at, mention in enumerate(mentions):
        limit, text = (
            mention.senses.get(Kind.LIMIT, "structured" in mention.text.lower() and "fixed"),
            mention.text.lower(),
        )
        if not limit or text == "spread" or _IS_NOT.search(words_of(mentions[:at][-4:])):
            continue
        is_bare = text in ("limit", "limits", "fixed") and "fixed limits" not in sentence.text.lower()
        is_beside_stakes = any(len(figure.cents) == 2 and figure.label_at == at for figure in figures)
        is_of_a_game = text == "limit" and bool(_OF_A_GAME.match(words_of(mentions[at + 1 : at + 2])))
        # A bare "limit" is fixed only where the game would otherwise have none.
        if is_bare and not (stakes.limit in (Limit.NONE, Limit.POT) and (is_beside_stakes or is_of_a_game)):
            continue
        if sentence.hedges[at].isdisjoint({"elsewhere"}) and "if" not in hedges_on_a_rule(sentence, at):
            basis = (
                Basis.USUAL if text == "limits" else Basis.IMPLIED if limit == stakes.limit else Basis.NAMED
            )
            yield Term(sentence, {"limit": str(limit)}, basis)


def _pairs(sentence: Sentence, figures: Sequence[Figure], stakes: Stakes) -> Iterator[Term]:
    for figure in figures:
        if len(figure.cents) == 2 and 0 < figure.cents[0] <= figure.cents[1]:
            if figure.label in ("blinds", "a blind"):
                yield Term(sentence, {"blinds": figure.text})
            elif (basis := _as_stakes(figure, sentence.mentions, stakes)) is not None:
                if figure.is_bare and stakes.big < 100 and figure.cents[1] >= 50 * stakes.big:
                    figure = figure._replace(cents=tuple(cents // 100 for cents in figure.cents))
                limit = _implied_limit(figure, words_of(sentence.mentions), stakes)
                yield Term(sentence, {"stakes": figure.text, **limit}, basis)


def _as_stakes(figure: Figure, mentions: Sequence[Mention], stakes: Stakes) -> Basis | None:
    """Two bare numbers may as well be a date, some ranks, a game such as "5/25", or a shop."""
    small, big = figure.cents
    before, after = words_of(mentions[: figure.at][-3:]), words_of(mentions[figure.end :][:2])
    if _NOT_STAKES.search(before) or words_of(mentions[figure.at : figure.end]) == "five and dime":
        return None
    if not figure.is_bare or (figure.label and abs(figure.label_at - figure.at) <= 3):
        return Basis.NAMED
    is_a_name = big > 3 * small or mentions[figure.at].text.isalpha() or stakes.limit is Limit.SPREAD
    if is_a_name or before.endswith("/") or after.startswith("/"):
        return None
    if figure.label:
        return Basis.NAMED
    is_plain = (
        big == 2 * small or _OF_STAKES.search(f"{before} {after}") or (stakes.blinds and figure.joint == "/")
    )
    return Basis.IMPLIED if is_plain else None


def _implied_limit(figure: Figure, text: str, stakes: Stakes) -> dict[str, str]:
    small, big = figure.cents
    if big > 2 * small:
        is_a_range = not stakes.blinds and "fixed" not in text and (figure.joint != "/" or "spread" in text)
        return {"limit": "spread"} if is_a_range else {}
    is_by_round = len(figure.joint) > len("up to a")
    is_said = stakes.limit is Limit.SPREAD and "limit" in text and "spread" not in text and big == 2 * small
    return {"limit": "fixed"} if is_by_round or is_said else {}
