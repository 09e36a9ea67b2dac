"""The ways on from a path: what the next fact may be, given what the machine asks."""

from collections.abc import Iterator
from itertools import accumulate

from wildhand._aligner import betting, costs
from wildhand._aligner.blame import misfit, unread
from wildhand._aligner.causes import Cause, any_with
from wildhand._aligner.choices import ANSWERS
from wildhand._aligner.dealing import deal
from wildhand._aligner.path import ANYONE, PASSIVE, Path, Remark
from wildhand._aligner.retellings import SAME_TURN
from wildhand._aligner.sightings import is_borne_out, mistaken
from wildhand._core.cards import UNKNOWN
from wildhand._core.money import money_text
from wildhand._core.text import quoted
from wildhand._machine import Machine
from wildhand._parts.history import Entry, Outcome
from wildhand._parts.moves import Ask, Move
from wildhand._parts.rules import Rules
from wildhand._parts.steps import NewStreet
from wildhand._records.exact import street_key
from wildhand._records.record import DOUBTFUL, EXCHANGES, NEW, PROSE, WAGERS, Fact

_SOON = 8  # In facts.
_FAULTS = {"unread": "unread-line", "miscount": "wrong-card-count"}


def tidy(path: Path) -> None:
    """Explains the next facts for as long as they only agree with the table."""
    machine, script = path.machine, path.script
    while path.at < script.size:
        fact, seat, request = script.facts[path.at], script.seats[path.at], machine.request
        kind = fact.kind
        if kind not in PASSIVE:
            if not (path.used == path.at and _has_served(path)):
                return
        elif kind == "cards":
            if request and request.ask is Ask.CARD and _is_mid_deal(machine):
                return
            if not is_borne_out(path, fact, seat):
                return
        elif kind == "vague":
            path.idle = (
                fact if request and request.seat is not None and seat in (request.seat, ANYONE) else path.idle
            )
        elif kind in _FAULTS:
            path.findings += (costs.finding(fact.line, _FAULTS[kind], fact.word),)
        elif kind == "comment":
            if request and request.ask is Ask.CARD and not path.length:
                return  # The first cards come before any remark.
            remark = Remark(fact.word, seat if seat >= 0 else None, fact.line)
            path.note(remark)
        elif (kind == "pot" and not _is_the_pot(path, fact)) or (
            kind == "street" and not _has_come(path, fact)
        ):
            return
        path.explain(path.at)


def _is_mid_deal(machine: Machine) -> bool:
    entries = machine.streets[-1].entries
    last = next((entry.kind for entry in reversed(entries) if entry.kind != "reshuffle"), None)
    return last not in (None, *betting.TURNS, "uncalled", "comment", "draw")


def _has_served(path: Path) -> bool:
    """Whether the turns that "everyone" can have taken are over."""
    request, kind = path.machine.request, path.fact.kind
    if request is None:
        return True
    if request.ask is Ask.BET:
        return kind not in betting.AT_A_BET or not betting.has_begun(path)
    if kind in WAGERS and kind not in ("stay", "fold"):
        return True
    if request.ask is Ask.CARD and request.seat is not None and path.machine.streets[-1].entries:
        return False
    return request.seat is None or request.seat <= path.actor


def _street_keys(rules: Rules) -> list[str]:
    return [street_key(step.name) for step in rules.steps if isinstance(step, NewStreet)]


def _has_come(path: Path, fact: Fact) -> bool:
    """Whether the street of a heading has been reached, or is none that the game has."""
    machine = path.machine
    request, streets = machine.request, machine.streets
    if request is None or request.ask is Ask.SHOWDOWN:
        return True
    names = fact.word.split("|")
    if street_key(streets[-1].name) in names:
        return not fact.amount or request.ask is Ask.BET  # "After the draw" is the same street's betting.
    if "showdown" in names:
        return False
    keys, past = _street_keys(machine.rules), [street_key(log.name) for log in streets]
    is_numbered = any(
        name.split()[0] == past[-1].split()[0] and name not in past for name in names if name[-1:].isdigit()
    )
    return not is_numbered and not any(keys.count(name) > past.count(name) for name in names)


def _entries(machine: Machine) -> Iterator[Entry]:
    return (entry for log in reversed(machine.streets) for entry in reversed(log.entries))


def _is_the_pot(path: Path, fact: Fact) -> bool:
    machine, said = path.machine, fact.amount or 0
    pot = machine.pot
    if said != pot:
        # A writer may count a bet that nobody called, or leave out blinds and bets that are still in front.
        out = sum(seat.round_bet for seat in machine.seats)
        back = next((e.amount or 0 for e in _entries(machine) if e.kind in ("uncalled", "call", "check")), 0)
        last = next((e for e in _entries(machine) if e.kind in ("uncalled", "call", "check")), None)
        true = {pot, pot + back * bool(last and last.kind == "uncalled")}
        true |= {pot - out} if not betting.has_begun(path) or fact.how & PROSE else set()
        if said in true:
            path.drift = 0
        elif machine.rules.burn and fact.how & PROSE and path.script.is_after_the_result(fact):
            return True  # It is the next deal's.
        elif fact.how & PROSE and said < pot and _is_looked_back_on(path, fact):
            return True
        elif path.gap and said > pot + min(path.drift, 0) and not (_owes(machine) or _is_past(path, fact)):
            path.drift = said - pot
            if not path.script.is_in_rows and any(entry.kind in betting.TURNS for entry in _entries(machine)):
                what = f"a pot of {money_text(said)} to the betting that could be read"
                path.doubts += (misfit(fact.line, what),)
                path.cost += costs.IGNORED_SUM
        elif said - path.drift not in true:
            return False
    else:
        path.drift, path.doubts = 0, path.doubts if path.gap or path.has_errors else ()
    if fact.word and not path.gap and int(fact.word) not in _pots_so_far(path):
        message = f"the total is right, but the pot never stood at {money_text(int(fact.word))}"
        path.findings += (costs.finding(fact.line, "wrong-pot", message),)
    path.gap = False
    return True


def _pots_so_far(path: Path) -> set[int | None]:
    moved = [-(e.amount or 0) if e.kind == "uncalled" else e.amount or 0 for e in _entries(path.machine)]
    claimed = (fact.amount for fact in path.script.facts[: path.at] if fact.kind == "pot")
    return {*accumulate(reversed(moved), initial=path.machine.setup.carried), *claimed}


def _is_looked_back_on(path: Path, fact: Fact) -> bool:
    """Whether a size that the pot once had is recalled, below the result and its true size."""
    told = (*path.script.facts[: path.at], *path.script.claims)
    has_the_last = any(each.kind in ("pot", "win") and each.amount == path.machine.pot for each in told)
    return has_the_last and path.script.is_after_the_result(fact) and fact.amount in _pots_so_far(path)


def _is_past(path: Path, fact: Fact) -> bool:
    """Whether turns that rows tell below a pot have been played, so that no gap can explain it."""
    turns = (entry for entry in _entries(path.machine) if entry.kind in ("turn", "hit", "pass"))
    return not fact.how & PROSE and any((entry.line or 0) > fact.line for entry in turns)


def _owes(machine: Machine) -> bool:
    return len({seat.round_bet for seat in machine.live() if seat.can_bet}) > 1


def successors(path: Path) -> Iterator[Path]:  # noqa: C901
    """Every way on, with the plainest first. A path whose deal and text are both over has none."""
    request, fact, seat = path.machine.request, path.fact, path.script.seats[path.at]
    is_end = fact.kind == "end"
    if request is None:
        pass
    elif request.ask is Ask.CARD:
        streets = path.machine.streets
        is_due = (
            path.script.has_a_result
            if is_end
            else fact.kind != "pot" or path.gap or not any(s.can_bet for s in path.machine.live()[1:])
        )
        if is_due or streets[-1].entries or len(streets) == 1:
            yield from deal(path)
            if fact.kind == "cards" or is_end or streets[-1].entries:
                return
    elif request.ask is Ask.SHOWDOWN:
        if is_end:
            yield path.fork().play(Move("show", line=path.line))
            return
        if fact.kind in ("muck", "fold") and seat >= 0 and path.machine.seats[seat].status.is_in:
            yield path.fork(fact.kind == "fold").explain(path.at).play(Move("muck", seat, line=fact.line))
    elif fact.kind == "leave" and seat >= 0 and path.machine.seats[seat].status.is_in:
        yield path.fork().explain(path.at).play(Move("leave", seat, line=fact.line))
    elif request.ask is Ask.BET:
        for child in betting.bet(path, request, request.seat or 0):
            request = None
            yield child
    else:
        for child in ANSWERS[request.ask](path, request, request.seat or 0):
            request = None
            yield child
    if not is_end:
        yield from _set_aside(path, fact, seat)
    elif request:  # Nothing could answer it.
        yield stopped(path)


def stopped(path: Path) -> Path:
    # No reading gains by making up an ending, or by stopping short of one that is told.
    child = path.fork(
        costs.NO_RETELLING if path.script.has_a_result else -costs.FINDINGS["missing-betting"][1]
    )
    child.machine.stop()
    child.machine.pot_complete, child.gap = False, True
    return child.report(
        path.line, "missing-betting", "the hand stops here, before its end, so nobody is paid"
    )


def _set_aside(path: Path, fact: Fact, seat: int) -> Iterator[Path]:
    """The next fact as something other than the next thing to happen."""
    machine = path.machine
    if machine.outcome is Outcome.CALLED_OFF and _is_dealt_again(path):
        child = path.fork()
        child.at, child.done, child.rest = path.script.size, 0, fact.line
        yield child
    elif fact.kind == "cards":
        yield from mistaken(path, fact, seat)
    elif fact.kind == "street":
        is_idle = fact.how & PROSE or any(0 < at - path.at < _SOON for at in path.script.agains)
        yield path.fork(costs.IDLE_WORDS if is_idle else costs.IGNORED_HEADING).explain(path.at)
    elif fact.kind == "pot":
        yield _wrong_pot(path, fact)
    elif path.used == path.at:
        yield path.fork(costs.REORDERED).explain(path.at)
    elif fact.how & DOUBTFUL or _is_harmless(path, fact, seat):
        yield _idle(path, costs.IDLE_WORDS)
    elif fact.how & PROSE and _is_retold(path, fact, seat):
        child = _idle(path, costs.RETOLD if path.script.is_in_rows else costs.RETOLD_WITHOUT_ROWS)
        if not path.script.is_in_rows:
            child.idle, is_on = fact, machine.request is not None and machine.request.ask is not Ask.SHOWDOWN
            is_out = seat >= 0 and not machine.seats[seat].status.is_in
            telling = ("call", "declare", *("bet", "raise") * is_on, *["put"] * is_out)
            is_idle = path.script.is_after_the_result(fact) or fact.kind not in telling
            child.doubts += () if is_idle or seat < 0 else (unread(fact),)
        yield child
    elif fact.how & PROSE:
        what = f"{quoted(fact.text)} into the play: {betting.stray(path, fact, seat)}"
        doubt = misfit(fact.line, what, "if it tells this hand, write it as a row, such as 'Al raises to 2'")
        is_made_up = fact.amount and any_with(path.findings[-3:], Cause.CALL, fact.who or "")
        is_their_turn = fact.amount and machine.request and machine.request.seat == seat
        child = _idle(path, costs.MISFIT + costs.NO_RETELLING * bool(is_made_up or is_their_turn))
        child.idle, child.doubts = fact, (*child.doubts, doubt)
        yield child
    else:
        child = (
            path.fork().explain(path.at).report(fact.line, "illegal-action", betting.stray(path, fact, seat))
        )
        # Play that goes on after the end is one mistake, however long it is.
        while machine.request is None and machine.called_off_by and child.at < path.script.size:
            child.explain(child.at)
        yield child


def _is_dealt_again(path: Path) -> bool:
    """Whether fresh cards follow a hand that was called off."""
    fact, seat = path.fact, path.script.seats[path.at]
    is_a_row = (
        fact.kind == "cards"
        and seat >= 0
        and not fact.how & (PROSE | NEW)
        and fact.line > path.script.facts[0].line
    )
    told = {card for each in path.script.facts[: path.at] for card in each.cards}
    return (
        is_a_row
        and told >= {*path.machine.up_cards[-1:]}
        and not set(fact.cards) & set(path.machine.seats[seat].cards) - {UNKNOWN}
        and len(fact.cards) > 1
    )


def _idle(path: Path, cost: int) -> Path:
    """Passes over words, and remembers them if they stand just where a turn is due."""
    child, request, seat = path.fork(cost).explain(path.at), path.machine.request, path.script.seats[path.at]
    if path.fact.kind in ("call", "fold", "bet", "raise") and not path.fact.how & DOUBTFUL:
        child.set_aside += (path.fact,)
    if (
        request
        and request.seat is not None
        and (
            seat == request.seat
            or (
                seat < 0 and (betting.has_begun(path) or path.fact.kind != "put") and path.fact.kind in WAGERS
            )
        )
    ):
        child.idle = path.fact
    return child


def _is_harmless(path: Path, fact: Fact, seat: int) -> bool:
    """A word that changes nothing where it stands, such as a check by a player who is all in."""
    machine = path.machine
    is_out = seat >= 0 and not machine.seats[seat].status.is_in
    if fact.kind in ("fold", "out", "muck"):
        has_cards = (
            path.script.facts[path.at - 1][:3] == ("cards", fact.line, fact.who) and not fact.how & PROSE
        )
        is_again = is_out and not (has_cards and fact.kind == "fold" and machine.request)
        return is_again or (machine.request is None and fact.kind == "muck")
    if fact.kind == "check":
        return (
            not is_out
            and sum(each.can_bet for each in machine.live()) < len(machine.live())
            and (machine.request is None or machine.request.ask is not Ask.BET)
        )
    if fact.kind == "declare":
        return not machine.rules.declarations
    if fact.kind == "discard" and fact.cards and seat >= 0:
        return {*fact.cards} <= {*path.killed(seat)}
    if fact.kind == "trump":
        return machine.trump is not None
    is_over = machine.request is None or machine.request.ask is Ask.SHOWDOWN
    if fact.kind in ("draw", "discard") and fact.amount is not None:
        return is_over and not is_out  # A table of the draw may follow the betting.
    if fact.kind == "pay" and fact.speaker:
        return is_over  # A grumble.
    if fact.kind == "put":
        return is_over  # A sum beside a name after the hand is what the player won or lost.
    return fact.kind in ("in", "stay", "pass", "stand") and not is_out and (is_over or fact.kind != "pass")


def _is_retold(path: Path, fact: Fact, seat: int) -> bool:
    """Whether a sentence tells what has been played, or what a row is about to."""
    kinds = SAME_TURN.get(fact.kind, (fact.kind,))
    amount = fact.amount if fact.kind not in EXCHANGES else None
    if fact.kind == "declare" and seat >= 0 and path.machine.seats[seat].declared not in (None, fact.word):
        return False
    if fact.kind == "call" and amount is None and path.script.is_in_rows and not betting.has_begun(path):
        return True  # Between rounds it can move no money, and "called" is said loosely.
    for entry in _entries(path.machine):
        if entry.kind in kinds and (seat < 0 or entry.seat == seat):  # noqa: SIM102
            if amount in (None, entry.amount, entry.total) or (
                fact.kind == "raise" and amount < (entry.total or 0)
            ):
                return True
    return any(
        (
            not later.how & PROSE or (path.at == 0 and later.line > fact.line)
        )  # An opening line may foretell it.
        and (later.kind in kinds or later.kind == "put")
        and (seat < 0 or whose == seat)
        and (amount is None or later.amount in (None, amount))
        for _, later, whose in path.ahead()
    )


def _wrong_pot(path: Path, fact: Fact) -> Path:
    child, said, pot = path.fork().explain(path.at), fact.amount or 0, path.machine.pot
    if fact.how & DOUBTFUL:
        child.cost += costs.IGNORED_SUM
        child.doubts += (unread(fact),) * any_with(path.findings, Cause.SUPPLIED)
        return child
    floor = "" if path.machine.pot_complete else "at least "
    has_ante = any(entry.kind in ("ante", "blind") for entry in path.machine.streets[0].entries)
    hint = "; if there was an ante, give it in an 'Ante:' line" if said > pot and not has_ante else ""
    child.drift = said - pot
    message = f"the pot is given as {money_text(said)}, but it is {floor}{money_text(pot)}{hint}"
    return child.report(fact.line, "wrong-pot", message)
