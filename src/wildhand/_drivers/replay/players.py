"""Which of the subjects of some facts are players who have a seat."""

from collections import Counter
from collections.abc import Sequence

from wildhand._core.text import listed, quoted
from wildhand._drivers.replay.passages import Passage
from wildhand._parts.rules import Rules
from wildhand._records.record import (
    BOARD,
    CLAIMS,
    DOUBTFUL,
    EXCHANGES,
    ONE,
    PROSE,
    SEVERAL,
    STRAY,
    WAGERS,
    Fact,
    is_in_rows,
)
from wildhand._records.roster import is_a_slip


def players_of(facts: Sequence[Fact]) -> list[str]:
    """Those who hold cards or act, as they first do."""
    own = (
        f.who
        for f in facts
        if f.kind not in (*STRAY, "hand", "sum") and not (f.how & DOUBTFUL and f.kind in ("put", "win"))
    )
    return [who for who in dict.fromkeys(own) if who and who not in (ONE, SEVERAL, BOARD)]


def bystanders(passage: Passage, facts: Sequence[Fact], players: Sequence[str]) -> list[str]:
    """Those who are named once, in words that may mean something else."""
    named = Counter(item.word for _, items in passage.sentences for item in items if item.kind == "who")
    firm = {fact.who for fact in facts if not fact.how & DOUBTFUL and fact.kind not in (*STRAY, *CLAIMS)}
    firm |= {*passage.seats.positions.values()}
    return [name for name in players if name not in firm and named[name] == 1]


def onlookers(facts: Sequence[Fact], players: Sequence[str]) -> list[str]:
    """Those who may be no players: they hold no card, and neither fold nor put in money."""
    deeds = WAGERS - {"check"} | {"win"}
    own = (f for f in facts if not f.how & DOUBTFUL and (f.cards or f.amount or f.kind in deeds))
    playing = {fact.who for fact in own}
    return [name for name in players if name not in playing] if players[2:] else []


def first_listing(facts: Sequence[Fact]) -> list[str]:
    """The players whose cards are given first, until one is given again."""
    names: list[str] = []
    for fact in facts:
        if fact.kind == "cards" and fact.who and fact.who not in (ONE, BOARD) and not fact.how & DOUBTFUL:
            if fact.who in names[:-1]:
                break
            names += [fact.who] * (fact.who not in names)
        elif names[1:] and (
            (fact.kind in WAGERS and fact.who not in names[-1:] and not fact.how & DOUBTFUL)
            or (fact.kind == "street" and not fact.how & PROSE)
        ):
            break
    return names


def strangers(
    facts: Sequence[Fact], rules: Rules, listed_players: Sequence[str], *, is_formal: bool
) -> list[str]:
    """Names that cannot be players': a slip of the pen, or one that has no place in the first rows.

    Those rows hold everyone if all show a card, or if the text `is_formal` enough to have headers.
    """
    players = players_of(facts)
    if listed_players:
        return [name for name in players if name not in listed_players]
    rows = [fact for fact in facts if not fact.how & (PROSE | DOUBTFUL) and fact.kind not in STRAY]
    lines = {name: {fact.line for fact in rows if fact.who == name} for name in players}
    usual = [name for name in players if len(lines[name]) > 1]
    found = [name for name in players if len(lines[name]) == 1 and is_a_slip(name, usual)]
    dealt = first_listing(rows)
    if len(dealt) < 2:
        return found
    is_whole = rules.up_cards_each or rules.is_no_peek or (is_formal and set(usual) <= set(dealt))
    drawn = min((fact.line for fact in rows if fact.kind in EXCHANGES), default=facts[-1].line)
    for name in players:
        own = [fact for fact in facts if fact.who == name]
        has_no_cards = all(fact.kind != "cards" or fact.how & DOUBTFUL for fact in own)
        has_no_cards |= (
            rules.up_cards_each > 1 and len(dealt) > 2 and len(own[0].cards) > 1 and is_in_rows(facts)
        )
        is_in_a_row = is_in_rows(facts) or any(not fact.how & PROSE for fact in own)
        is_in_a_row &= own[0].line > min(fact.line for fact in rows if fact.kind == "cards")
        if (
            name not in (*dealt, *usual)
            and has_no_cards
            and is_in_a_row
            and (is_whole or own[0].line > drawn)
        ):
            found.append(name)
    return found


def without(facts: Sequence[Fact], unseated: Sequence[str], players: Sequence[str]) -> list[Fact]:
    kept = []
    for fact in facts:
        if fact.who not in unseated:
            kept.append(fact)
        elif (
            not fact.how & DOUBTFUL
            and fact.kind not in STRAY
            and not (kept and kept[-1][:2] == ("unread", fact.line))
        ):
            why = f"{quoted(fact.who or '')} is not one of the players, who are {listed(players)}"
            kept.append(Fact("unread", fact.line, word=why))
    return kept


def as_player(passage: Passage, written: str, narrator: str) -> str:
    """The player that a name in a header stands for."""
    is_narrator = written.lower() in ("i", "me", "you", "hero") and narrator
    return narrator if is_narrator else passage.names.get(written, written)
