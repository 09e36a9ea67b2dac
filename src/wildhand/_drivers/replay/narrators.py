"""Who tells the hand."""

from collections import Counter
from collections.abc import Sequence

from wildhand._drivers.replay.passages import Passage
from wildhand._records.record import (
    DOUBTFUL,
    ONE,
    PROSE,
    SEVERAL,
    STRAY,
    WAGERS,
    Fact,
)
from wildhand._records.roster import NARRATOR


def narrator_of(passage: Passage, facts: Sequence[Fact]) -> str:
    own = [
        f
        for f in facts
        if f.who == NARRATOR and not f.how & DOUBTFUL and f.kind in (*WAGERS, "cards", "in", "out", "draw")
    ]
    is_a_moral = bool(own) and own[0].kind in WAGERS and own[0].line == facts[-1].line
    turns = [fact for fact in facts if fact.kind in WAGERS and not fact.how & DOUBTFUL]
    is_in_the_play = bool(own) and own[0].kind == "fold" and sum(f.line == own[0].line for f in turns) > 2
    is_talk = len(own) == 1 and own[0].how & PROSE and (own[0].line < passage.start or is_a_moral)
    if not own or (is_talk and not is_in_the_play):
        return ""
    signed = passage.seats.signed
    is_another = any(f.who == signed and f.kind in WAGERS and not f.how & DOUBTFUL for f in facts)
    if name := passage.seats.narrator or _apposed(passage, facts) or ("" if is_another else signed):
        return passage.names.get(name, name)
    words = Counter(
        item.mention.text.lower()
        for sentence, items in passage.sentences
        for item in items[:1]
        if item.word == NARRATOR and sentence.text in {fact.text for fact in own}
    )
    return next(
        (word.title() for word in ("hero", "you", "me") if words[word]), "You" if words["your"] else "Me"
    )


def _apposed(passage: Passage, facts: Sequence[Fact]) -> str:
    """In "Al, me, Bo" the last is no other player if Bo does nothing all through the hand."""
    holds = any(fact.who == NARRATOR and fact.cards for fact in facts)
    busy = {fact.who for fact in facts if fact.kind not in STRAY and (holds or not fact.cards)}
    named = Counter(item.word for _, items in passage.sentences for item in items if item.kind == "who")
    for _, items in passage.sentences:
        for at, (me, comma, name) in enumerate(zip(items, items[1:], items[2:], strict=False)):
            is_listed = any(each.kind == "who" for each in items[at + 3 : at + 5])
            is_beside = (me.word, comma.word, name.kind) == (NARRATOR, ",", "who") and name.word[0] != "\0"
            is_beside &= not is_listed
            if (
                is_beside
                and name.word not in busy
                and named[name.word] == 1
                and not _has_unnamed_folds(facts)
            ):
                return name.word
    return ""


def _has_unnamed_folds(facts: Sequence[Fact]) -> bool:
    return any(fact.kind == "fold" and fact.who in (ONE, SEVERAL) for fact in facts)


def without_onlookers(facts: list[Fact]) -> list[Fact]:
    """In a chat, one who neither plays nor tells the hand only heckles, as in "ugh, fold"."""
    turns = [fact for fact in facts if fact.kind in WAGERS and not fact.how & DOUBTFUL]
    told = Counter(fact.speaker for fact in turns)
    tellers: set[str | None] = {name for name, count in told.items() if count > 2 or 4 * count > len(turns)}
    tellers |= {
        "",
        *(
            fact.who
            for fact in facts
            if fact.cards
            or (fact.kind in WAGERS and (fact.who != fact.speaker or fact.kind != "raise" or fact.amount))
        ),
    }
    facts = [f._replace(how=f.how | DOUBTFUL) if f.cards and f.speaker not in tellers else f for f in facts]
    return [
        f._replace(kind="vague", who=ONE)
        if f.kind in (*WAGERS, "declare") and f.speaker not in tellers
        else f
        for f in facts
    ]
