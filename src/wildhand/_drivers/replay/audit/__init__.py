"""Accounts for every mention in a deal's text against the hand as it was played.

A mention is used, or retells something used, or is talk. Any other gets `unread-line`, and the findings
that may only come of that gap are taken back.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from wildhand._core.text import quoted
from wildhand._drivers.replay.audit.account import Account, Loose
from wildhand._drivers.replay.audit.play import loose_play
from wildhand._drivers.replay.audit.setting import loose_setting
from wildhand._drivers.replay.audit.text import Passage
from wildhand._drivers.replay.audit.wording import loose_before_a_fault
from wildhand._drivers.replay.report import finding
from wildhand._records.mentions import Kind
from wildhand._records.scan import scan
from wildhand._records.sentences import Sentence, is_a_player
from wildhand._table.results import Finding, PlayedHand

UNREAD = "unread-line"
_OF_CARDS = ("wrong-hand", "changed-card", "wrong-card-count")
_OF_LAYOUT = ("illegal-action", "wrong-card-count", "changed-card")
_OF_CLAIMS = ("wrong-pot", "wrong-hand", "wrong-winner")
_OF_RULES = ("unsure-rule", UNREAD, "duplicate-card", "inferred", "missing-betting")
_MOST_COMPARISONS = 100_000  # Of sentences with rows. A long article makes under 10,000.
_FEW = 2  # With more lines unread than this, or more faults of layout, the reading as a whole is in doubt.


def audited(hand: PlayedHand, passage: Passage, warnings: Sequence[Finding]) -> PlayedHand:
    """The hand with its final findings. `warnings` are about rules that may have been left out."""
    if not (
        warnings or hand.findings or any(_may_tell_more(sentence, passage) for sentence in passage.sentences)
    ):
        return hand
    account = Account(hand, passage)
    known = {found.line for found in hand.findings if found.code == UNREAD}
    loose: dict[int, Loose] = {}
    for each in _loose(account):
        if each.line not in known and (each.line not in loose or loose[each.line].is_harmless):
            loose[each.line] = each
    unread = {line: each for line, each in loose.items() if not each.is_harmless}
    kept = [f for f in hand.findings if not warnings or f.code in _OF_RULES]
    kept = list(_independent(kept, account, unread, known))
    if lost := _where_the_reader_is_lost(kept, account):
        unread[lost.line] = loose[lost.line] = lost
        kept = [f for f in kept if f.code == UNREAD and f.line != lost.line]
    findings = sorted([*kept, *warnings, *map(_reported, loose.values())], key=lambda found: found.line)
    return replace(hand, findings=tuple(findings), pot_complete=hand.pot_complete and not unread)


def _may_tell_more(sentence: Sentence, passage: Passage) -> bool:
    """A header that names nobody has been read whole."""
    return sentence.line not in passage.headers.values() or any(map(is_a_player, sentence.mentions))


def _loose(account: Account) -> Iterator[Loose]:
    passage = account.passage
    if len(passage.sentences) * len(passage.acted) > _MOST_COMPARISONS:
        first = next((s for s in passage.sentences if s.line >= passage.first_row), passage.sentences[-1])
        yield Loose(first.line, first.text, "this hand has too much prose among its rows to account for")
        return
    yield from loose_setting(account)
    yield from loose_play(account)
    yield from loose_before_a_fault(account)


def _independent(
    findings: Sequence[Finding], account: Account, unread: dict[int, Loose], known: set[int]
) -> Iterator[Finding]:
    """The findings that would stand whatever the unread lines say."""
    lines = known | unread.keys()
    has_cards = any(each.has_cards for each in unread.values())
    # What is drawn on an unread line may be any card, even one that has been seen before.
    has_a_draw = any(step.event.kind in ("discard", "hit") for step in account.steps) if lines else False
    has_cards |= has_a_draw and any(
        m.means(Kind.CARDS) and not (m.means(Kind.WORD) and m.text.islower())
        for line in known
        for m in scan(account.passage.lines.get(line, ""))
    )
    has_players = any(each.has_players for each in unread.values())
    for found in findings:
        if not lines or found.code == UNREAD:
            stands = True
        elif len(lines) > _FEW or has_players:
            stands = False
        elif found.code == "duplicate-card":
            stands = not (has_a_draw and has_cards)
        elif found.code in _OF_CARDS:
            stands = not has_cards and (found.code != "wrong-card-count" or found.line < min(lines))
        else:
            stands = account.reach(found.line)[1] < min(lines)
        if stands:
            yield found


def _where_the_reader_is_lost(findings: Sequence[Finding], account: Account) -> Loose | None:
    """Mistakes come singly. A run of impossible rows means that their layout was misread."""
    passage = account.passage
    faults = [found for found in findings if found.code not in _OF_RULES]
    places = [
        (line, found)
        for found in faults
        for line in sorted(passage.guessed)
        if line == found.line
        or (account.reach(found.line)[0] <= line < found.line and found.code not in _OF_CLAIMS)
    ]
    run = [(found.line, found) for found in faults if found.code in _OF_LAYOUT]
    if len(dict(run)) > _FEW:
        places.append((min([run[0][0], *passage.guessed]), run[0][1]))
    if not places:
        return None
    line, reason = places[0][0], places[0][1].message
    advice = f"as it is read, {reason}; check the game, and give each player's cards and actions a row"
    return Loose(line, passage.lines.get(line, ""), advice)


def _reported(loose: Loose) -> Finding:
    return finding(loose.line, UNREAD, f"{quoted(loose.words)} could not be read; {loose.advice}")
