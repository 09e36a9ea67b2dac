"""A passage's facts, with each subject a player who has a seat."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice, takewhile

from wildhand._core.text import listed, quoted
from wildhand._drivers.replay.passages import Passage
from wildhand._parts.rules import Rules
from wildhand._parts.steps import Face, NewStreet
from wildhand._records.exact import read_named_trump, read_row, street_key
from wildhand._records.grammar.cursor import Context
from wildhand._records.grammar.reader import Reader
from wildhand._records.layout import Line
from wildhand._records.record import (
    BOARD,
    CLAIMS,
    DOUBTFUL,
    EXCHANGES,
    ONE,
    PROSE,
    SEVERAL,
    SHOWN,
    TO,
    WAGERS,
    Fact,
    is_in_rows,
)
from wildhand._records.roster import NARRATOR, is_a_slip

_NUMBERED = re.compile(r"(?:Round|Trick) [0-9]+|Showdown")
_RESULT = re.compile(r"\b(?:beat|beats|defeat\w+|good for|pot)\b", re.IGNORECASE)
_STRAY = ("comment", "vague")
_IN_A_SENTENCE = 9  # Facts.
_BESIDE_SUMS = ("street", "cards", "again", "vague")
_DRAWN = [(True, 0, 1), (True, 1, 3), (True, 2, 1)]
_CROSS = (0, 4, 1, 3, 2)  # Top, bottom, left, right and center, among the cards as they are read.
_IN_OR_OUT = ("in", "out", "stay")


def exact_facts(lines: Sequence[Line], rules: Rules) -> list[Fact] | None:
    """The facts of lines that are all just as wildhand writes them."""
    streets, facts, is_showdown = {step.name for step in rules.parts(NewStreet)}, [], False
    for number, text, _, _ in lines:
        if text in streets or _NUMBERED.fullmatch(text):
            facts.append(Fact("street", number, word=street_key(text)))
            is_showdown = text == "Showdown"
        elif (row := read_row(text) or read_named_trump(text)) and (is_showdown or row[-1].kind != "hand"):
            facts += [Fact(f[0], number, f[2], f[3], f[4], f[5], f[6], f[7], number, text) for f in row]
        else:
            return None
    return facts


def told_facts(passage: Passage, rules: Rules) -> tuple[list[Fact], str]:
    """The facts of any text, and the name of whoever tells it, if they play."""
    seats, stakes = passage.seats, rules.stakes
    reader = Reader(
        Context(rules, {**seats.unfilled, **seats.positions}, stakes.blinds[-1] if stakes.blinds else 0)
    )
    streets = {step.name for step in rules.parts(NewStreet)}
    headers = {header.line for header in passage.headers.values()}
    for sentence, items in passage.sentences:
        if sentence.text in streets and sentence.is_alone:
            reader.facts.append(Fact("street", sentence.line, word=street_key(sentence.text)))
        elif sentence.line not in headers or sentence.mentions[0].column > 1:
            reader.read(sentence, items)
    remarks = [Fact("comment", line.number, word=line.remark) for line in passage.lines if line.remark]
    facts = _without_onlookers(reader.facts)
    if remarks:
        who = {fact.line: fact.who for fact in facts}
        facts = sorted(
            [*facts, *(f._replace(who=who.get(f.line)) for f in remarks)], key=lambda fact: fact.line
        )
    if rules.burn and (won := next((at for at, f in enumerate(facts) if f.kind == "win" and at), None)):
        facts[won:] = [f._replace(kind="burn") if _is_a_burn(f) else f for f in facts[won:]]
    facts = _with_any_cross(facts) if rules.board_size == len(_CROSS) else facts
    narrator = _narrator(passage, facts)
    facts = [
        f._replace(who=narrator) if f.who == NARRATOR else f for f in facts if narrator or f.who != NARRATOR
    ]
    facts = _within_the_play(_with_a_round_for_each_sum(_in_their_time(facts, passage.start)))
    return _with_the_draw_in_its_place(_with_each_draw_once(facts)), narrator


def _without_onlookers(facts: list[Fact]) -> list[Fact]:
    """In a chat, one who neither plays nor tells the hand only heckles, as in "ugh, fold"."""
    turns = [fact for fact in facts if fact.kind in WAGERS and not fact.how & DOUBTFUL]
    told = Counter(fact.speaker for fact in turns)
    tellers = {name for name, count in told.items() if count > 2 or 4 * count > len(turns)}
    tellers |= {
        "",
        *(fact.who for fact in facts if fact.cards or (fact.kind in WAGERS and fact.who != fact.speaker)),
    }
    return [
        f._replace(kind="vague", who=ONE) if f.kind in WAGERS and f.speaker not in tellers else f
        for f in facts
    ]


def _with_any_cross(facts: list[Fact]) -> list[Fact]:
    """Three lines of one, three and one common cards draw a cross."""
    for at in range(len(facts) - 2):
        rows = facts[at : at + 3]
        if [(f.who in (BOARD, ONE), f.line - rows[0].line, len(f.cards)) for f in rows] == _DRAWN:
            cards = [card for row in rows for card in row.cards]
            turned = tuple(cards[place] for place in _CROSS)
            whole = rows[0]._replace(who=BOARD, cards=turned, faces=(Face.UP,) * len(turned), word="", how=0)
            return [*facts[:at], whole, *facts[at + 3 :]]
    return facts


def _with_a_round_for_each_sum(facts: list[Fact]) -> list[Fact]:
    """As in "I bet every street and both call: 10c on fourth, 15c on fifth"."""
    for start, bet in enumerate(facts):
        if bet.kind == "bet" and bet.amount is None:
            own = [fact for fact in facts[start : start + _IN_A_SENTENCE] if fact.group == bet.group]
            end = start + len(own)
            if rounds := _rounds_of_sums(own, islice(facts, end, None)):
                kept = [fact for each in rounds for fact in each if fact.kind not in ("street", "again")]
                return [*facts[:start], *kept, *facts[end + len(rounds) :]]
    return facts


def _rounds_of_sums(own: list[Fact], rest: Iterable[Fact]) -> list[list[Fact]]:
    """The facts after a bet with no size, with that bet and its calls in place of each sum."""
    bet, calls = own[0], [fact for fact in own if fact.kind == "call"]
    told = list(takewhile(lambda f: f.group <= bet.group + 1 and f.kind in ("put", *_BESIDE_SUMS), rest))
    is_each = calls and any(f.kind == "again" for f in own) and sum(f.kind == "put" for f in told) > 1
    return [[bet._replace(amount=f.amount), *calls] if f.kind == "put" else [f] for f in told if is_each]


def _is_a_burn(fact: Fact) -> bool:
    return fact.kind in ("pay", "put") and not fact.how & DOUBTFUL


def _with_each_draw_once(facts: list[Fact]) -> list[Fact]:
    """A sentence may give everyone's count, and a later one a player's cards."""
    for at, count in enumerate(facts):
        if count.kind == "draw" and count.how & PROSE and count.who not in (ONE, SEVERAL):
            later = takewhile(lambda fact: fact.kind not in WAGERS, islice(facts, at + 1, None))
            own = [fact for fact in later if fact.who == count.who and fact.group > count.group]
            if any(fact.kind == "draw" and fact.amount == count.amount for fact in own):
                return [*facts[:at], *own, *(fact for fact in facts[at + 1 :] if fact not in own)]
    return facts


def _with_the_draw_in_its_place(facts: list[Fact]) -> list[Fact]:
    """A table of the draw may stand above the betting on both sides of it."""
    bet = next((at for at, fact in enumerate(facts) if fact.kind in WAGERS and not fact.how & DOUBTFUL), 0)
    after = next(
        (at for at, fact in enumerate(facts) if fact.kind == "street" and fact.amount and at > bet), 0
    )
    drawing, moved = set(), []
    for fact in facts[: bet if after else 0]:
        drawing |= {fact.who} if fact.kind in EXCHANGES else set()
        moved += [fact] * (fact.who in drawing)
    return [fact for fact in facts[:after] if fact not in moved] + moved + facts[after:]


def _narrator(passage: Passage, facts: Sequence[Fact]) -> str:
    own = [
        f
        for f in facts
        if f.who == NARRATOR and not f.how & DOUBTFUL and f.kind in (*WAGERS, "cards", "in", "out", "draw")
    ]
    if not own or (len(own) == 1 and own[0].how & PROSE and own[0].line < passage.start):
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
    busy = {fact.who for fact in facts if fact.kind not in _STRAY and (holds or not fact.cards)}
    named = Counter(item.word for _, items in passage.sentences for item in items if item.kind == "who")
    for _, items in passage.sentences:
        for me, comma, name in zip(items, items[1:], items[2:], strict=False):
            is_beside = (me.word, comma.word, name.kind) == (NARRATOR, ",", "who") and name.word[0] != "\0"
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


def _in_their_time(facts: list[Fact], start: int) -> list[Fact]:
    """Sentences before any card is dealt introduce the players, and those after the winner look back."""
    first = min(
        [start - 1, *(fact.line for fact in facts if fact.kind == "cards" and not fact.how & DOUBTFUL)]
    )
    busy = Counter(
        f.line
        for f in facts
        if f.kind in WAGERS and not f.how & DOUBTFUL and f.who not in (ONE, SEVERAL, NARRATOR)
    )
    headings = (
        f.line
        for f in facts
        if f.kind == "street"
        and not f.how & PROSE
        and any(g.group == f.group and g.kind in WAGERS for g in facts)
    )
    forced = (
        f.line for f in facts if f.kind == "bring-in" and not f.how & DOUBTFUL and f.who not in (ONE, SEVERAL)
    )
    first = min([first, *headings, *forced, *(line for line, turns in busy.items() if turns > 2)])
    facts = [
        f
        for f in facts
        if not (f.line < first and f.how & PROSE and (f.kind in WAGERS or f.kind in EXCHANGES))
    ]
    turns = [at for at, fact in enumerate(facts) if fact.kind in WAGERS and not fact.how & DOUBTFUL]
    ends = (
        at
        for at, f in enumerate(facts)
        if f.kind == "win" and not f.how & DOUBTFUL and turns and at > turns[len(turns) * 2 // 3]
    )
    end, last = next(ends, len(facts)), max(turns, default=len(facts))
    if end > last and end < len(facts):
        facts = [
            f for f in facts if f.kind not in WAGERS or not f.how & DOUBTFUL or f.group <= facts[end].group
        ]
    for at, fact in enumerate(facts):
        is_a_musing = (
            fact.kind == "win" and at > end and not fact.amount and fact.group > facts[end].group + 1
        )
        if fact.kind == "keep" and at > last and any(f.kind == "draw" for f in facts[:last]):
            facts[at] = fact._replace(kind="cards", faces=(None,) * len(fact.cards), how=fact.how | SHOWN)
        elif fact.kind == "draw" and at > last and any(f.kind == "draw" for f in facts[:last]):
            facts[at] = fact._replace(kind="vague")
        elif at > end and fact.how & PROSE and (fact.kind in WAGERS or fact.kind in EXCHANGES or is_a_musing):
            facts[at] = fact._replace(how=fact.how | DOUBTFUL)
    return facts


def _within_the_play(facts: list[Fact]) -> list[Fact]:
    """What stands before the play or after it means something else: a sum is no bet, and a win is a boast."""
    firm = [
        at
        for at, f in enumerate(facts)
        if not f.how & DOUBTFUL
        and f.who
        and (f.kind in WAGERS or f.kind in EXCHANGES or f.kind in ("cards", "play", "in", "out"))
    ]
    named = [at for at in firm if facts[at].who not in (ONE, SEVERAL) or facts[at].kind == "check"]
    turns = [at for at in firm if facts[at].kind != "cards"]
    last_turn = max((at for at in turns if facts[at].kind != "put"), default=len(facts))
    paid = next((at for at, f in enumerate(facts) if f.kind in ("pot", "win") and at > last_turn), len(facts))
    answered = {f.group for f in facts if f.kind in ("call", "raise", "fold")}
    if not named:
        return []
    kept, last_told = [], max(f.line for f in facts if f.kind in ("win", "cards", *WAGERS) and f.who)
    start, busy = facts[named[0]].line, Counter(fact.line for fact in facts if fact.kind in WAGERS)
    while busy[start - 1] > 1:
        start -= 1
    for at, fact in enumerate(facts):
        is_a_turn = fact.kind in (*WAGERS, "in", "out") and fact.line >= start - 2 * (fact.kind in _IN_OR_OUT)
        if (
            at < named[0]
            and (fact.how & PROSE or fact.who in (ONE, SEVERAL))
            and fact.kind not in ("post", "street", "comment", "again")
            and not (fact[:3:2] == ("check", SEVERAL) and not fact.how & DOUBTFUL and fact.line > 2)
            and not (is_a_turn and (fact.kind != "put" or busy[fact.line] > 1) and fact.line > 1)
        ):
            if fact.kind == "pot":
                kept.append(fact._replace(kind="sum", word="pot", how=fact.how | DOUBTFUL))
            elif (
                fact.kind == "cards"
                and fact.who != SEVERAL
                and (fact.line > 1 or bool(fact.speaker) or not fact.how & DOUBTFUL)
            ):
                kept.append(fact)
        elif (
            fact.kind == "street"
            and at < named[0]
            and (fact.how & PROSE or fact.group < facts[named[0]].group - 3)
        ):
            continue
        elif (
            fact.kind in ("win", "hand")
            and fact.how & PROSE
            and turns
            and at < turns[-1]
            and facts[turns[-1]].kind != "muck"
        ):
            is_retold = all(facts[later].how & PROSE for later in turns if later > at) and fact.amount
            kept += [fact._replace(how=fact.how | DOUBTFUL)] * bool(is_retold)
        elif fact.kind == "hand" and fact.how & PROSE and fact.line > last_told:
            continue
        elif fact.kind == "put" and at > paid:
            kept.append(fact._replace(kind="sum", how=PROSE | fact.how & DOUBTFUL))
        elif (
            fact.kind == "put"
            and fact.how & DOUBTFUL
            and at > (turns or named)[-1]
            and not (fact.how & TO or fact.group in answered)
        ):
            is_of_the_result = any(
                f.kind in CLAIMS for f in facts if f.group == fact.group
            ) or _RESULT.search(fact.text)
            kept.append(fact._replace(kind="sum", how=PROSE | DOUBTFUL * (not is_of_the_result)))
        else:
            kept.append(fact)
    return kept


def players_of(facts: Sequence[Fact]) -> list[str]:
    """Those who hold cards or act, as they first do."""
    own = (
        f.who
        for f in facts
        if f.kind not in (*_STRAY, "hand", "sum") and not (f.how & DOUBTFUL and f.kind in ("put", "win"))
    )
    return [who for who in dict.fromkeys(own) if who and who not in (ONE, SEVERAL, BOARD)]


def bystanders(passage: Passage, facts: Sequence[Fact], players: Sequence[str]) -> list[str]:
    """Those who are named once, in words that may mean something else."""
    named = Counter(item.word for _, items in passage.sentences for item in items if item.kind == "who")
    firm = {fact.who for fact in facts if not fact.how & DOUBTFUL and fact.kind not in (*_STRAY, *CLAIMS)}
    firm |= {*passage.seats.positions.values()}
    return [name for name in players if name not in firm and named[name] == 1]


def first_listing(facts: Sequence[Fact]) -> list[str]:
    """The players whose cards are given first, until one is given again."""
    names: list[str] = []
    for fact in facts:
        if fact.kind == "cards" and fact.who and fact.who not in (ONE, BOARD) and not fact.how & DOUBTFUL:
            if fact.who in names[:-1]:
                break
            names += [fact.who] * (fact.who not in names)
        elif (
            fact.kind in WAGERS and fact.who not in names[-1:] and not fact.how & DOUBTFUL and len(names) > 1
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
    rows = [fact for fact in facts if not fact.how & (PROSE | DOUBTFUL) and fact.kind not in _STRAY]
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
            and fact.kind not in _STRAY
            and not (kept and kept[-1][:2] == ("unread", fact.line))
        ):
            why = f"{quoted(fact.who or '')} is not one of the players, who are {listed(players)}"
            kept.append(Fact("unread", fact.line, word=why))
    return kept
