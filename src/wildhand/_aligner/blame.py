"""Keeps the writer from being blamed for the reader's gaps, and one mistake from being told twice."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from wildhand._aligner.causes import Cause, caused, has_cause
from wildhand._aligner.costs import finding
from wildhand._core.cards import cards_text, is_known, rank_of
from wildhand._core.text import quoted
from wildhand._records.record import BOARD, DOUBTFUL, GUESSED, NEW, PROSE, TO, TOSSED, WAGERS, Fact
from wildhand._table.results import Finding

_OF_THE_RESULT = frozenset({"wrong-winner", "wrong-hand", "wrong-amount", "wrong-pot"})
OF_THE_CARDS = ("wrong-winner", "wrong-hand")
_OF_THE_PLAY = frozenset({"illegal-action", "wrong-card-count", "changed-card", "out-of-turn"})
_OF_THE_ORDER = ("out-of-turn", "illegal-action")
_OF_A_COUNT = ("duplicate-card", "wrong-card-count")
_TOO_MANY = 4
_WORDS_IN_A_ROW = 5
_WORDS_IN_A_CLAIM = 14
AS_ROWS = "write each action as a row, such as 'Al raises to 2'"


def whose(cards: Iterable[int]) -> str:
    return f"cannot tell whose {cards_text(cards)} this is; write it as a row, such as 'Al: (As Kd) 5h'"


def misfit(line: int, what: str, how: str = AS_ROWS) -> Finding:
    return caused(finding(line, "unread-line", f"cannot fit {what}; {how}"), Cause.MISFIT)


def unread(words: Fact) -> Finding:
    why = f"{quoted(words.text)} could not be read; write it as a row, such as 'Al raises to 4'"
    return finding(words.line, "unread-line", why)


def without_blame(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    found = sorted(dict.fromkeys(findings), key=lambda each: each.line)
    if not found:
        return ()
    before = takewhile(lambda each: each.code != "unread-line", found)
    impossible = [each for each in before if each.code in _OF_THE_PLAY]
    if len(impossible) >= _TOO_MANY:
        message = (
            f"so much from here on cannot be played that the "
            f"layout is likely misread ({impossible[0].message}); "
            "write each action as a row, such as 'Al raises to 2'"
        )
        found.insert(found.index(impossible[0]), finding(impossible[0].line, "unread-line", message))
    if any(each.code == "unsure-rule" for each in found):
        found = [each for each in found if each.code not in _OF_THE_RESULT | {"wrong-opener"}]
    first = next((each for each in found if each.code == "unread-line"), None)
    return tuple(each for each in found if first is None or each is first or _stands(each, first))


def without_guesses(findings: list[Finding], facts: Sequence[Fact]) -> list[Finding]:
    """Sentences that need mending in two places, or just where a guess is made, were likelier misread."""
    rows = {fact.line for fact in facts if not fact.how & PROSE and fact.kind != "street"}
    # A card with no suit cannot be told from the same card told again.
    suitless = [
        f
        for f in findings
        if f.card
        and "?" in f.card
        and f.code in _OF_A_COUNT
        and (f.line not in rows or has_cause(f, Cause.EXTRA_CARD))
    ]
    faults = [
        f for f in findings if f.code in _OF_THE_PLAY | _OF_THE_RESULT | {"wrong-opener"} or f in suitless
    ]
    gaps = [
        each
        for each in findings
        if has_cause(each, Cause.SUPPLIED | Cause.UNTOLD_DRAW | Cause.NAMED_HAND)
        or each.code == "missing-betting"
    ]
    unread_line = next((each for each in findings if each.code == "unread-line"), None)
    is_alone = len(faults) == 1 and not (gaps or suitless or _rests_on_a_guess(faults[0], facts))
    if unread_line:
        return [
            each
            for each in findings
            if (each.code != "unread-line" or each is unread_line)
            and (each not in faults or (each.line in rows and each.code == "changed-card"))
        ]
    if not faults or (is_alone and (faults[0].code not in _OF_THE_ORDER or faults[0].line in rows)):
        return findings
    first = min([*faults, *gaps], key=lambda each: each.line)
    what = f"these words into the play ({faults[0].message})"
    said = misfit(first.line, what, "write them as rows, such as 'Al bets 2'")
    return [said, *(each for each in findings if each not in faults)]


def words_at_fault(facts: Sequence[Fact], findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """A short line in unknown words, among rows, that stands just where the order of play first breaks."""
    lines = [each.line for each in findings if each.code in (*_OF_THE_ORDER, "wrong-opener")]
    near = (fact for fact in facts if lines and fact.kind == "vague" and -2 <= fact.line - min(lines) <= 1)
    return tuple(unread(fact) for fact in near if fact.text.count(" ") < _WORDS_IN_A_ROW)


def is_only_guessed(fact: Fact) -> bool:
    """Whether cards might as well be another's, or several have an owner for whom no word stands."""
    is_unowned = fact.how & GUESSED and not (fact.word or fact.how & NEW) and fact.who != BOARD
    return bool(fact.cards and (fact.how & TOSSED or (fact.cards[1:] and is_unowned)))


def _rests_on_a_guess(fault: Finding, facts: Sequence[Fact]) -> bool:
    turns = [fact for fact in facts if fact.line == fault.line and fact.kind in WAGERS]
    wins = [fact for fact in facts if fact.kind == "win"]
    is_banter = len({fact.who for fact in wins if fact.speaker}) > 1
    if fault.code == "wrong-winner" and any(
        f.line == fault.line and (f.how & GUESSED or is_banter) for f in wins
    ):
        return True
    here = [fact for fact in facts if fact.line == fault.line]
    if fault.code == "wrong-hand" and all(map(_is_in_passing, (f for f in here if f.kind == "hand"))):
        return True
    if fault.code in OF_THE_CARDS:
        if any(fact.kind == "all-in" and fact.how & DOUBTFUL for fact in facts):
            return True
        has_bare_ranks = any(
            f.how & PROSE and rank_of(c) is not None and not is_known(c) for f in facts for c in f.cards
        )
        is_his = len({f.who for f in facts if f.cards[1:] and f.word == "he" and f.how & GUESSED}) > 1
        return has_bare_ranks or is_his or any(map(is_only_guessed, facts))
    lines = [fact.line for fact in facts if fact.kind in WAGERS and not fact.how & DOUBTFUL]
    is_copied = any(f.kind == "again" and lines and lines[0] <= f.line <= lines[-1] for f in facts)
    if fault.code == "changed-card":
        return any(f.cards and (f.how & DOUBTFUL or not is_known(f.cards[0])) for f in here)
    is_told_ahead = sum(fact.who == BOARD for fact in here) > 3
    if fault.code == "wrong-card-count" and (is_told_ahead or any(fact.kind == "again" for fact in here)):
        return True
    if fault.code == "wrong-card-count" and has_cause(fault, Cause.EXTRA_CARD | Cause.OTHER_CARDS):
        return is_copied or all(fact.how & PROSE for fact in here if fact.cards)
    if fault.code in ("wrong-amount", "wrong-pot"):
        acting = {(fact.line, fact.who) for fact in facts if fact.kind in WAGERS and fact.how & PROSE}
        is_beside_unknown_words = any(
            fact.kind == "vague" and ((turns and fact in here) or (fact.line, fact.who) in acting)
            for fact in facts
        )
        return (
            is_copied
            or any(f.kind == "put" and f.how & DOUBTFUL and f.how & TO for f in facts)
            or is_beside_unknown_words
            or (has_cause(fault, Cause.OPENING_LIMIT) and any(f.word == "he" and f.amount for f in turns))
        )
    is_loose = any(fact.kind in ("vague", "again") for fact in here)
    is_loose |= any(fact.how & DOUBTFUL or fact.kind == "raise" for fact in turns[:1])
    return fault.code == "wrong-opener" and is_loose


def _is_in_passing(claim: Fact) -> bool:
    return bool(claim.how & GUESSED) and claim.text.count(" ") > _WORDS_IN_A_CLAIM


def _stands(each: Finding, gap: Finding) -> bool:
    """Whether a finding holds whatever the unread words say."""
    if each.code == "unread-line":
        return each.line != gap.line and not has_cause(each, Cause.MISFIT)
    if each.code == "duplicate-card" and (has_cause(gap, Cause.NO_VERB) or has_cause(each, Cause.OWN_CARD)):
        return each.line < gap.line
    is_a_guess = has_cause(each, Cause.SUPPLIED | Cause.IMPLIED_SUM)
    is_a_guess |= each.code in _OF_THE_ORDER and each.line == gap.line - 1
    return each.code in ("duplicate-card", "unsure-rule") or (each.line < gap.line and not is_a_guess)
