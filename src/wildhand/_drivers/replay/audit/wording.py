"""Finds play in words that the scan does not know, from where they stand beside the replay's gaps."""

from collections.abc import Iterator, Sequence

from wildhand._drivers.replay.audit.account import ALL_LISTED, AN_ACTION, Account, Loose, Step
from wildhand._formats.notation.names import is_unlikely
from wildhand._records.mentions import Kind
from wildhand._records.sentences import Sentence

_SUPPLIED = ("check", "call", "fold", "bring-in", "in", "out", "pay", "pass", "discard")
_ABOUT_CARDS = (Kind.HAND, Kind.CARDS, Kind.CLAIM, Kind.TERM)
_OF_BETTING = ("illegal-action", "wrong-amount", "wrong-opener", "out-of-turn")
_WAGERS = ("check", "bet", "call", "raise", "all-in", "fold")
_ROW = 7  # The most mentions in a line that has the shape of a row.
_OPENING = 4  # A sentence's subject is among its first few words.


def loose_wording(account: Account, sentences: Sequence[Sentence], confirmed: set[Step]) -> Iterator[Loose]:
    """`sentences` retell nothing, and `confirmed` holds the actions that other sentences do retell."""
    passage = account.passage
    supplied = [
        step
        for step in (account.steps if sentences and account.hand.findings else ())
        if not (step.is_told or step in confirmed)
        and step.event.kind in _SUPPLIED
        and not (step.event.kind == "discard" and step.event.cards and not account.faults)
    ]
    for sentence in sentences if account.hand.findings else ():
        line, first = sentence.line, sentence.mentions[0]
        if line in passage.remarks or line in passage.claimed or sentence.is_talk(0):
            continue
        is_a_row = _is_shaped_like_a_row(account, sentence)
        if is_a_row and first.means(Kind.NAME) and not (account.who(first) or is_unlikely(first.text)):
            if _is_an_unseated_player(account, sentence):
                advice = f"{first.text} is not one of the players; {ALL_LISTED}"
                yield Loose(line, sentence.text, advice, has_players=True)
        elif line >= passage.first_row and _could_fill_a_gap(account, sentence, supplied, is_a_row=is_a_row):
            yield Loose(
                line, sentence.text, AN_ACTION, has_cards=any(s.event.kind == "discard" for s in supplied)
            )


def loose_before_a_fault(account: Account) -> Iterator[Loose]:
    """An action that seems impossible may only answer one in the words just above it."""
    passage = account.passage
    for found in account.faults:
        if found.code not in _OF_BETTING or found.line not in passage.acting_lines:
            continue
        start, last = account.round_start(found.line), account.reach(found.line)[0]
        actors = {name for line, name in passage.acted if line == found.line and last <= start}
        for sentence in account.sentences_between(start, found.line):
            is_near = sentence.line > last or account.is_alone(sentence)
            if (
                is_near
                and sentence.line not in passage.remarks
                and _may_be_an_action(account, sentence, actors)
            ):
                yield Loose(sentence.line, sentence.text, AN_ACTION)


def _may_be_an_action(account: Account, sentence: Sentence, actors: set[str | None]) -> bool:
    """Whether it tells of a wager, or of what a player other than the next to act did."""
    passage, line = account.passage, sentence.line
    if line in passage.claimed or line in passage.acting_lines or line < passage.first_row:
        return False
    if any(deed.verb in _WAGERS and (deed.subjects or deed.amount or not deed.at) for deed in sentence.deeds):
        return True
    others = {account.who(mention) for mention in sentence.mentions} - actors - {None}
    has_a_sum = any(
        sentence.is_money(at) and hedges <= {"would", "may"} for at, hedges in enumerate(sentence.hedges)
    )
    is_plain = account.is_alone(sentence) and not (
        sentence.is_talk(len(sentence.mentions) - 1) or _is_of_cards(sentence)
    )
    return bool(others) and (has_a_sum or is_plain)


def _is_of_cards(sentence: Sentence) -> bool:
    return any(
        (
            mention.senses.keys() & _ABOUT_CARDS
            and not mention.means(Kind.WORD)
            and mention.text.lower() not in ("x", "in the middle")
        )
        or mention.is_only(Kind.RANK)
        for mention in sentence.mentions
    )


def _is_shaped_like_a_row(account: Account, sentence: Sentence) -> bool:
    last = sentence.mentions[-1]
    is_short = last.line == sentence.line and 1 < len(sentence.mentions) <= _ROW
    return is_short and account.is_alone(sentence) and last.text not in ".!?:"


def _is_an_unseated_player(account: Account, sentence: Sentence) -> bool:
    """A row under a strange name may hold the ante that the pot is said to lack."""
    passage, line = account.passage, sentence.line
    is_among_rows = any(
        near in passage.dividers or near in passage.acting_lines for near in (line - 1, line + 1)
    )
    is_short = any(found.code in ("wrong-pot", "wrong-amount") for found in account.faults)
    return is_short and is_among_rows and sentence.near(0, 1).text == ":" and line not in passage.dividers


def _could_fill_a_gap(
    account: Account, sentence: Sentence, supplied: Sequence[Step], *, is_a_row: bool
) -> bool:
    line = sentence.line
    opening = [
        m
        for at, m in enumerate(sentence.mentions[:_OPENING])
        if sentence.near(at, 1).text not in ("'s", "’s")
    ]
    names = {name for mention in opening if (name := account.who(mention))}
    named = {account.who(mention) for mention in sentence.mentions}
    is_a_pronoun = any(mention.means(Kind.PRONOUN, "one", "several") for mention in opening[:2])
    is_of_cards = _is_of_cards(sentence)
    if not named.isdisjoint(account.undeclared) and account.is_shaky(line):
        return True
    for step in supplied:
        start, end = account.reach(step.event.line or 0)
        is_theirs = step.event.player in (named if account.is_alone(sentence) else names) or (
            is_a_pronoun and not is_of_cards and start < line < end < start + _ROW
        )
        if is_theirs and start <= line <= end:
            return True
    if (
        not (names and account.is_shaky(line))
        or line in account.passage.acting_lines
        or line in account.passage.dividers
    ):
        return False
    if is_a_row:
        return not is_of_cards
    if account.is_alone(sentence) and not is_of_cards and account.hand.outcome == "unfinished":
        return line > account.last_action and not any(sentence.hedges)
    # A round that a text leaves out, though it tells others, may be in any sentence about a player.
    is_plain = not (
        is_of_cards or all(m.means(Kind.PRONOUN) for m in opening if account.who(m)) or any(sentence.hedges)
    )
    return is_plain and account.lacks_betting(line) and bool(account.passage.acted)
