"""What a showdown lacks: a card that a hand has lost in the telling, or words that were not read."""

import re
from collections.abc import Iterator, Sequence

from wildhand._aligner.causes import Cause, any_with
from wildhand._aligner.costs import finding
from wildhand._aligner.path import Path
from wildhand._core.cards import UNKNOWN, is_known
from wildhand._core.text import listed, possessive
from wildhand._machine import Machine, Seat
from wildhand._parts.history import Outcome
from wildhand._parts.steps import Face, cards_in_words
from wildhand._records.record import ACTS, DOUBTFUL, NEW, ONE, PROSE, WAGERS, Fact
from wildhand._records.words import RANKS
from wildhand._table.results import Finding

_BEST_FIVE = 5
_A_RANK_ALONE = re.compile(
    rf"\b(?:an?|the|his|her|my) (?:{'|'.join(' '.join(RANKS).split())})\b(?! of|.high)"
)


def short_hands(path: Path, machine: Machine, *, is_said: bool) -> list[Finding]:
    facts, live = path.script.facts, machine.live()
    short = list(_short_rows(facts, live))
    turns = [at for at, fact in enumerate(facts) if fact.kind in WAGERS and not fact.how & DOUBTFUL]
    if live[1:] and turns and not (short or is_said or path.has_errors):
        short = [run for seat in live if (run := _short_run(path, seat, turns[-1]))]
    is_in_prose = not path.script.is_in_rows or any(fact.cards and fact.how & PROSE for fact in facts)
    if live[1:] and is_in_prose and not (short or is_said or path.has_errors):
        return [found for seat in live for found in _one_short(path, seat)][:1]
    placed = {*machine.board, *(card for seat in machine.seats for card in seat.cards)}
    has_strays = any(fact.how & DOUBTFUL and not placed.issuperset(fact.cards) for fact in facts)
    groups = {run.group for run in short}
    has_strays |= any(fact.how & DOUBTFUL and fact.cards and fact.group in groups for fact in facts)
    return [
        finding(run.line, "unread-line", _not_found([str(run.who)]))
        if run.how & PROSE
        and (has_strays or not all(map(is_known, run.cards)) or _A_RANK_ALONE.search(run.text))
        else finding(
            run.line,
            "wrong-card-count",
            f"this gives {run.who} {cards_in_words(len(run.cards))}, which is one too few",
        )
        for run in short
    ]


def _one_short(path: Path, seat: Seat) -> Iterator[Finding]:
    """A hand that is given in full but for one card, unless that may be a street that is not told."""
    rules, own = path.machine.rules, [f for f in path.script.facts if f.cards and f.who in (seat.name, ONE)]
    runs = [fact for fact in own if {*fact.cards} <= {*filter(is_known, seat.cards)}]
    downs = len(rules.faces) - rules.up_cards_each
    runs = [
        run
        for run in runs
        if len(run.cards) != 1 + rules.cards_earned(run.cards[:1])
        or Face.DOWN in run.faces
        or not rules.up_cards_each
    ]
    odd = [run for run in runs if not rules.up_cards_each or len(run.cards) not in (1, downs)]
    odd += [run for run in runs[:1] if run.faces == (Face.DOWN,) and rules.faces[:2] == (Face.DOWN,) * 2]
    lacking = [card for card in seat.cards if not is_known(card)]
    # A rank from another sentence does not make up for the card that a run has lost.
    is_beside = any(
        fact.group == run.group and lacking[:1] == [card]
        for run in odd
        for fact in own
        for card in fact.cards
    )
    if odd and len(lacking) == 1 and not is_beside:
        why = f"cannot find one of {possessive(seat.name)} cards; give them in a row such as 'Al: (As Kd) 5h'"
        yield finding(odd[-1].line, "unread-line", why)


def _not_found(names: Sequence[str]) -> str:
    how = "give them in a row such as 'Al: (As Kd) 5h', or write 'Al mucks'"
    return f"cannot find all the cards of {listed(names)}, so nobody is paid; {how}"


def _short_rows(facts: Sequence[Fact], live: Sequence[Seat]) -> Iterator[Fact]:
    """A last row that hides nothing, beside another player's whole hand, must be whole too."""
    last = {f.who: f for f in facts if f.kind == "cards" and not f.how & (PROSE | ACTS)}
    rows = [(last[seat.name], seat) for seat in live if seat.name in last]
    whole = [row.line for row, seat in rows if len(row.cards) == len(seat.cards) and UNKNOWN not in row.cards]
    for row, seat in rows:
        lacks_one = len(row.cards) == len(seat.cards) - 1 > _BEST_FIVE and UNKNOWN in seat.cards
        if lacks_one and UNKNOWN not in row.cards and any(abs(line - row.line) == 1 for line in whole):
            yield row


def _short_run(path: Path, seat: Seat, last_turn: int) -> Fact | None:
    """All but one of a player's hidden cards, of the first two of them, or of the whole hand."""
    rules, hidden = path.machine.rules, seat.lying(Face.DOWN)
    is_closed, lacks_one = not (rules.up_cards_each or rules.is_no_peek), seat.cards.count(UNKNOWN) == 1
    own = [(at, f) for at, f in enumerate(path.script.facts) if f.kind == "cards" and f.who == seat.name]
    for at, run in own:
        size, is_late = len(run.cards), at > last_turn
        if UNKNOWN in run.cards or not {*run.cards} <= {*seat.cards}:
            continue
        is_of_the_hidden = size == len(hidden) - 1 and {*run.cards} <= {*hidden} and (is_late or is_closed)
        is_of_the_first = run.faces.count(Face.DOWN) == 1 < size and rules.faces[:2] == (Face.DOWN, Face.DOWN)
        is_whole = size == len(seat.cards) - 1 > 3 and size != _BEST_FIVE and is_late and at == own[-1][0]
        is_of_the_hidden &= not (run.how & NEW and (own[1:] or not is_closed))
        if (lacks_one and (is_of_the_hidden or is_of_the_first)) or (
            is_whole and (is_closed or seat.cards[-1] in run.cards)
        ):
            return run
    return None


def unread_ending(path: Path, machine: Machine, outcome: Outcome, *, is_said: bool) -> list[Finding]:
    """Sentences that go on to a result gave its cards and declarations, if in unknown words."""
    script, live = path.script, machine.live()
    declaring = [fact for fact in script.facts if "declare" in (fact.kind, fact.word)]
    if declaring and any_with(path.findings, Cause.NO_DECLARATION):
        why = "cannot tell what each player declares; write it as rows, such as 'Al declares low'"
        return [finding(declaring[0].line, "unread-line", why)]
    ending = [fact for fact in script.claims if fact.kind in ("win", "hand") and not fact.how & DOUBTFUL]
    if any({*seat.lying(Face.DOWN)} - {UNKNOWN} for seat in live):
        ending.append(script.facts[-1])
    short = [seat.name for seat in live if not all(map(is_known, seat.cards))]
    if outcome is Outcome.UNKNOWN and ending and short and not (is_said or path.has_errors):
        return [finding(ending[0].line, "unread-line", _not_found(short))]
    return []
