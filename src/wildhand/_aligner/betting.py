"""Answers the machine's request for a bet from the facts, or supplies the turn that they leave out."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from wildhand._aligner import costs
from wildhand._aligner.blame import unread
from wildhand._aligner.causes import Cause
from wildhand._aligner.path import ANYONE, EVERYONE, PASSIVE, Path
from wildhand._aligner.repeats import repeated_round, untold_round
from wildhand._core.cards import UNKNOWN, is_known
from wildhand._core.money import money_text
from wildhand._machine import Machine, Seat
from wildhand._parts.moves import RAISING, Move, Request
from wildhand._parts.shares import Nearest
from wildhand._parts.steps import Face
from wildhand._records.record import ALL_IN, BY, BY_SEAT, CHECKED, DOUBTFUL, ONE, PROSE, TO, WAGERS, Fact
from wildhand._table.objections import objection
from wildhand._table.readings import showing

TURNS = frozenset({"check", "call", "bet", "raise", "fold", "bring-in"})
AT_A_BET = WAGERS | {"muck", "pass", "in", "out", "pay"}
_QUIET = frozenset({"check", "call", "fold", "stay", "out", "muck"})


class _Fault(NamedTuple):
    code: str
    message: str
    cause: Cause = Cause.NONE


def has_begun(path: Path) -> bool:
    """Whether anyone has had a turn in this round."""
    for entry in reversed(path.machine.streets[-1].entries):
        if entry.kind in TURNS and entry.kind != "fold":
            return True
        if entry.kind not in ("comment", "fold", "wild"):
            return False
        if entry.kind == "fold" and path.actor == entry.seat:
            return True
    return False


def bet(path: Path, request: Request, seat: int) -> Iterator[Path]:
    fact, whose = path.fact, path.script.seats[path.at]
    is_a_turn = fact.kind in AT_A_BET
    is_he = whose == ANYONE and (
        path.script.names[seat] != (fact.speaker or path.script.record.narrator) or fact.word != "he"
    )
    if is_a_turn and (is_he or whose in (seat, EVERYONE)):
        cheapest = costs.BEAM_DEPTH
        if not (whose == EVERYONE and _own_turn_beside(path, seat) is not None):
            for child in _turns(path, request, seat, path.at):
                cheapest = min(cheapest, child.cost - path.cost)
                yield child
        if cheapest < costs.BEAM_DEPTH and whose == seat and not fact.how & (PROSE | BY_SEAT | DOUBTFUL):
            return
        if (
            not cheapest
            and whose == seat
            and (has_begun(path) or (fact.kind == "fold" and request.price))
            and not (path.script.is_in_rows or fact.how & DOUBTFUL)
        ):
            return  # No turn is made up in place of one that is told.
    if is_a_turn:
        yield from _out_of_order(path, request, seat)
        if fact.how & DOUBTFUL and whose >= 0 and whose != seat and fact.kind in ("call", "fold", "put"):
            for child in _turns(path, request, seat, path.at, costs.UNTOLD_CARD):  # The subject may be wrong.
                child.doubts += (unread(fact),)
                yield child
    yield from _supplied(path, request, seat)


def _own_turn_beside(path: Path, seat: int) -> int | None:
    """In "everyone calls but Bo, who folds", Bo has a turn of his own."""
    group, kind = path.fact.group, path.fact.kind
    for at, fact, whose in path.ahead():
        if path.fact.how & TO and at == path.at + 1 and whose == seat and fact.kind in ("bet", "put"):
            return at  # "Checked to Bo, who bets."
        if fact.group != group or (fact.kind in AT_A_BET and fact.kind not in _QUIET):
            return None
        if whose == seat and fact.kind in ("fold", "out") and kind == "call":
            return at
    return None


def _out_of_order(path: Path, request: Request, seat: int) -> Iterator[Path]:
    script, first = path.script, path.fact
    whose, seats = script.seats[path.at], path.machine.seats
    is_quiet, is_one_sentence = True, True
    for at, fact, other in path.ahead():
        if fact.kind == "street" and not fact.how & PROSE:
            break
        is_one_sentence &= fact.group == first.group
        if fact.kind not in AT_A_BET:
            continue
        if at > path.at and (other == seat or (other == EVERYONE and is_one_sentence)):
            is_quiet &= fact.kind in _QUIET
            if _goes_by_seat(path, at) or (is_quiet and (is_one_sentence or first.how & fact.how & PROSE)):
                cost = costs.REORDERED if is_one_sentence or not fact.how & PROSE else costs.STRETCHED
                yield from _turns(path, request, seat, at, cost)
            elif whose >= 0 and whose != seat and seats[whose].can_bet and has_begun(path):
                message = f"{script.names[whose]} acts here, but it is {script.names[seat]}'s turn"
                for child in _turns(path, request, seat, at):
                    child.idle = path.idle  # Unknown words may have been this turn.
                    yield child.report(first.line, "out-of-turn", message)
            break
        is_quiet &= fact.kind in _QUIET or (at == path.at and other == EVERYONE)
    if whose >= 0 and whose != seat and seats[whose].can_bet and not has_begun(path):
        names = script.names
        owed = max(each.round_bet for each in seats) - seats[whose].round_bet
        asked = request if "bring-in" in request.kinds else request._replace(price=owed)
        for child in _turns(path, asked, whose, path.at):
            if path.cost + costs.STRETCHED >= child.cost and _opener_is_unknown(path):
                yield child
            else:
                why = _why_first(path.machine, request, seats[seat], seats[whose])
                message = f"{names[whose]} opened, but {names[seat]} should have{why}"
                yield child.report(first.line, "wrong-opener", message)


def _why_first(machine: Machine, request: Request, due: Seat, opener: Seat) -> str:
    if "bring-in" in request.kinds:
        return ", with the worst up card"
    if request.price:
        return ", being next after the blinds"
    best, shown = showing(machine, due), showing(machine, opener)
    if not best or isinstance(machine.rules.shares[0].scorer, Nearest):
        return ", being first from the dealer's left"
    if best == shown:
        return f": both show {best}, so the other cards decide, and then the order from the dealer's left"
    return f", showing {best} against {shown or 'nothing'}"


def _opener_is_unknown(path: Path) -> bool:
    """With an up card that is not given, anyone may have had the best board."""
    ups = [card for seat in path.machine.live() for card in seat.lying(Face.UP)]
    is_first = path.machine.betting_rounds == 1 and path.machine.rules.stakes.bring_in
    # Where players choose how each card lies, a hand that is listed later need not be in order.
    is_listed_later = not any(fact.cards for fact in path.script.facts[: path.at])
    if path.script.hints or (Face.CHOSEN in path.machine.rules.faces and is_listed_later):
        return True
    return UNKNOWN in ups or path.machine.wild_is_in_doubt or bool(is_first and not all(map(is_known, ups)))


def _goes_by_seat(path: Path, end: int) -> bool:
    """Whether the rows from here to a fact each hold one player's round, in the order of the seats."""
    script = path.script
    facts, listed = script.facts, script.record.listed
    if facts[end].how & BY_SEAT or path.fact.how & BY_SEAT:
        rows = [f for f in facts[path.at : end + 1] if f.kind in AT_A_BET and not f.how & PROSE]
        order = [listed.index(f.who) for f in rows if f.who in listed]
        return sum(a > b for a, b in pairwise(order)) <= all(f.how & BY_SEAT for f in rows)
    order = []
    for at in range(path.at, end + 1):
        fact = facts[at]
        if fact.kind in AT_A_BET:
            has_cards = at and any(
                f[:3] == ("cards", fact.line, fact.who) for f in facts[max(at - 2, 0) : at]
            )
            if fact.who not in listed or not (
                has_cards or (fact.kind == "check" and not has_begun(path)) or path.done or fact.how & BY_SEAT
            ):
                return False
            order += [listed.index(fact.who)] * (
                not fact.how & BY_SEAT or listed.index(fact.who) not in order[-1:]
            )
    live = [listed.index(seat.name) for seat in path.machine.live() if seat.can_bet and seat.name in listed]
    return order == sorted(set(order)) and (bool(path.done) or order[0] <= min(live, default=0))


def _turns(path: Path, request: Request, seat: int, at: int, cost: int = 0) -> Iterator[Path]:  # noqa: C901
    """The moves that a fact may be for a player, the likeliest first."""
    fact, machine = path.script.facts[at], path.machine
    kind, said, line = fact.kind, fact.amount, fact.line
    player, must_bring_in = machine.seats[seat], request.kinds[0] == "bring-in"
    price = 0 if must_bring_in else request.price
    level = player.round_bet + price

    doubt = costs.STRETCHED * bool(fact.how & DOUBTFUL and path.script.is_in_rows and path.script.has_turns)

    def made(move: str, total: int | None = None, extra: int = 0) -> Path:
        child = path.fork(cost + extra + doubt).serve(at, seat)
        return child.play(Move(move, seat, total, (), bool(fact.how & ALL_IN), line))

    def wrong(child: Path, message: str) -> Path:
        return child.report(line, "illegal-action", f"{player.name} {message}")

    is_sure = path.script.seats[at] >= 0 and not fact.how & DOUBTFUL
    if fact.how & CHECKED and not price and not must_bring_in:
        if kind == "call" and path.script.seats[at] == ANYONE and has_begun(path):
            return
        yield path.fork(cost).play(Move("check", seat, line=line))
    elif kind in ("fold", "out") or (kind in ("muck", "pass") and price):
        child = made("fold", extra=costs.LESS_USUAL * (kind != "fold" or not price))
        is_belied = not price and fact.how & PROSE and path.script.last_seen[seat] > at
        child.doubts += (unread(fact),) * bool(is_belied and not path.script.is_in_rows)
        yield child
        if is_sure and not fact.how & PROSE and path.script.last_seen[seat] > at:
            yield wrong(made("call", extra=costs.IDLE_WORDS), "folds here, but plays on")
    elif kind in ("check", "pass") or (kind in ("stay", "in", "act") and not price and not must_bring_in):
        if not price:
            yield made("check", extra=costs.STRETCHED * (kind != "check" or must_bring_in))
        elif is_sure:
            move = "call" if path.script.last_seen[seat] > at else "fold"
            yield wrong(made(move), f"cannot check: there is {money_text(price)} to call")
    elif kind == "muck":
        return
    elif must_bring_in and (
        kind == "bring-in"
        or (
            kind != "raise"
            and said in (None, request.price)
            and not (kind == "bet" and said == request.least)
        )
    ):
        if said in (None, request.price) or not path.script.record.checks_limits or fact.how & ALL_IN:
            yield made("bring-in", said, costs.LESS_USUAL * (kind != "bring-in"))
        else:
            message = f"the bring-in is {money_text(request.price)}, not {money_text(said or 0)}"
            yield from (
                made("bring-in", total).report(line, "wrong-amount", message) for total in (None, said)
            )
    elif kind in ("call", "stay", "in", "pay"):
        stretch = costs.LESS_USUAL * (kind != "call")
        if not price:
            if is_sure and kind == "call":
                is_idle = not said and player.round_bet > 0  # A big blind who "calls" checks.
                child = made("bet" if said else "check", said, costs.STRETCHED * is_idle)
                yield child if is_idle else wrong(child, "cannot call: there is no bet")
        elif (
            said is not None and said < level and fact.how & ALL_IN and fact.how & TO and player.stack is None
        ):
            yield made("call", said)
        elif said in (None, price, level):
            yield made("call", extra=stretch)
        elif said is not None and said < level and fact.how & ALL_IN and player.stack is None:
            yield made("call", min(level, player.round_bet + said))
        elif said is not None and (is_sure or kind == "call"):
            message = f"{player.name} has {money_text(price)} to call, not {money_text(said)}"
            child = made("call").report(line, "wrong-amount", message)
            child.drift += said - price
            yield child
    else:
        if price and said in (price, level) and kind != "raise":
            yield made("call", extra=costs.STRETCHED * (kind == "bet"))
        elif price and said is None and kind in ("complete", "put"):
            yield made("call", extra=costs.LESS_USUAL * (not player.round_bet))
        elif price and kind == "all-in" and (said or player.stack or level + 1) <= price:
            yield made("call", player.round_bet + (said or price))
            return
        elif price and said and kind == "put" and is_sure:
            message = f"{player.name} has {money_text(price)} to call, not {money_text(said)}"
            yield made("call").report(line, "wrong-amount", message)
        move = "raise" if "raise" in request.kinds or (price and "bet" not in request.kinds) else "bet"
        stretch = costs.STRETCHED * (kind in ("bet", "bring-in") and move == "raise")
        stretch += costs.STRETCHED * (kind == "raise" and not level and not must_bring_in)
        for total, extra, fault in _totals(path, request, at, Move(move, seat), level):
            child = made(move, total, stretch + extra)
            if fault:
                child.report(line, fault.code, fault.message, cause=fault.cause)
                child.drift += (said or total) - total
                if fault.code in ("missing-betting", "unread-line"):
                    child.gap, child.machine.pot_complete = True, False
            yield child


def _totals(  # noqa: C901
    path: Path, request: Request, at: int, move: Move, level: int
) -> Iterator[tuple[int, int, _Fault | None]]:
    """What a bet or a raise may come to for the round, each with its cost and any fault."""
    fact, machine = path.script.facts[at], path.machine
    player, said = machine.seats[move.seat or 0], fact.amount
    checks = path.script.record.checks_limits

    def fault(total: int) -> _Fault | None:
        if move.seat != request.seat:
            return None
        found = objection(machine, move._replace(amount=total, all_in=bool(fact.how & ALL_IN)))
        if not found or (found.kind == "limit" and not checks):
            return None
        if set(RAISING).isdisjoint(request.kinds):
            return _Fault("illegal-action", found.message)
        is_the_opening = found.kind == "limit" and move.kind == "bet"
        return _Fault("wrong-amount", found.message, Cause.OPENING_LIMIT if is_the_opening else Cause.NONE)

    if said is None:
        called = _called(path, at, level)
        if fact.how & ALL_IN and player.stack is not None:
            yield player.round_bet + player.stack, 0, None
        elif fact.word == "pot":
            yield level + machine.pot + level - player.round_bet, 0, None
        elif (
            checks
            and request.least
            and (request.only_ends or request.least == request.most or fact.word == "min")
        ):
            yield request.least, 0, fault(request.least)
            yield from [(request.most or 0, costs.LESS_USUAL, None)] * (
                request.least < (request.most or 0) and request.only_ends
            )
        elif called:
            yield from ((total, number, fault(total)) for number, total in enumerate(called))
        elif not (fact.how & DOUBTFUL and fact.who == ONE and fact.word != "he"):
            least = max(request.least if checks else 0, level + machine.rules.stakes.chip)
            least = max(least, request.least)
            why = f"the size of {player.name}'s {move.kind} is not given, so the pot may be larger"
            if fact.how & ALL_IN:
                how = "give it, or a line such as 'Stacks: Al 20, Bo 7.50'"
                yield least, 0, _Fault("unread-line", f"{why}; {how}")
            else:
                yield least, 0, fault(least) if not request.least else _Fault("missing-betting", why)
        return
    if fact.how & TO or not level:
        meanings = [said]
    elif fact.how & BY:
        meanings = [level + said]
    else:
        meanings = [*[said, level + said][: 2 if fact.kind == "raise" else 1], player.round_bet + said]
    totals = [total for total in dict.fromkeys(meanings) if total > level]
    faults = [fault(total) for total in totals]
    for number, (total, found) in enumerate(zip(totals, faults, strict=True)):
        if not found or all(faults):
            yield total, costs.LESS_USUAL * (number + bool(found)), found
    # The sum may be a slip for another, which the limit or the calls after it show.
    if totals and not all(faults):
        others = [total for total in _called(path, at, level) if total not in totals and not fault(total)]
    else:
        implied = [*_called(path, at, level), *_raised_over(path, at)]
        ends = [request.least, request.most or 0] if request.only_ends or not (totals and implied) else []
        others = [total for total in dict.fromkeys([*implied, *ends]) if total > level]
    for total in others if fact.kind != "put" or totals else ():
        verb = "raise to" if move.kind == "raise" else "bet"
        truth = f"the play shows {money_text(total)}" if totals else f"the bet is already {money_text(level)}"
        why = f"{player.name} is said to {verb} {money_text(said)}, but {truth}"
        slip = _Fault("wrong-amount", why, Cause.IMPLIED_SUM if totals else Cause.NONE)
        yield total, costs.LESS_USUAL * (not all(faults)), faults[0] if all(faults) and faults else slip


def _called(path: Path, after: int, level: int) -> list[int]:
    """The totals that the next call with an amount implies."""
    for at, fact, seat in path.ahead():
        if at > after and (fact.kind in RAISING or fact.kind == "street"):
            break
        if at > after and fact.kind == "call" and fact.amount and not fact.how & ALL_IN:
            before = path.machine.seats[seat].round_bet if seat >= 0 else 0
            return [total for total in dict.fromkeys((before + fact.amount, fact.amount)) if total > level]
    return []


def _raised_over(path: Path, after: int) -> list[int]:
    """The total that is implied where a player is raised, and then calls."""
    total, own = 0, path.script.seats[after]
    for at, fact, seat in path.ahead():
        if at > after and (seat == own or fact.kind == "street"):
            return [total - fact.amount] if fact.kind == "call" and fact.amount else []
        total = (fact.amount or 0) if fact.kind == "raise" else total
    return []


def _supplied(path: Path, request: Request, seat: int) -> Iterator[Path]:
    """A turn or a round that the text leaves out."""
    script, fact, name = path.script, path.fact, path.script.names[seat]
    if fact.kind == "comment":
        return
    stays, begun = path.stays(seat), has_begun(path)
    yield from () if begun else repeated_round(path)
    others = sum(path.stays(other.index) for other in path.machine.live() if other.index != seat)
    if not (
        stays or others or script.has_a_result or script.ends_with_a_sum or fact.kind != "end" or not begun
    ):
        return
    line, is_a_turn = path.line, fact.kind in AT_A_BET
    must_bring_in = request.kinds[0] == "bring-in"
    if not stays and (others > 1 or (request.price and not must_bring_in and (begun or is_a_turn))):
        why = f"no later row mentions {name}, who must have folded"
        if not must_bring_in:
            yield path.fork().supply(Move("fold"), Cause.FOLD, why)
            if others > 1:
                return
    if not request.price and fact.kind == "call" and fact.amount and _only_a_bet_explains(path, seat):
        why = f"{name} must have bet the {money_text(fact.amount)} that is called"
        move = Move("bet", seat, fact.amount)
        child, found = path.fork().supply(move, Cause.BET, why), objection(path.machine, move)
        is_wrong = found and found.kind == "limit" and script.record.checks_limits
        yield child.report(fact.line, "wrong-amount", found.message) if found and is_wrong else child
    if must_bring_in and is_a_turn:
        why = f"{name} must have brought it in for {money_text(request.price)}"
        yield path.fork().supply(Move("bring-in"), Cause.OTHER_TURN, why)
    elif request.price and (begun or is_a_turn):
        if stays or (not others and fact.kind in PASSIVE and fact.kind != "end"):
            why = f"{name} stayed in the hand, and so must have called {money_text(request.price)}"
            is_told = any(whose == seat and later.kind == "call" for _, later, whose in path.ahead())
            cost = costs.REORDERED * is_told + costs.LESS_USUAL * (is_told or not stays)
            yield path.fork(cost).supply(Move("call"), Cause.CALL, why)
    elif begun or (is_a_turn and _acts_later(path, seat)):
        why = f"the text leaves out a turn, at which {name} must have checked"
        yield path.fork().supply(Move("check"), Cause.CHECK, why)
    if not begun and (not is_a_turn or fact.kind not in WAGERS or fact.kind == "fold"):
        child = path.fork()
        why = f"no betting is given for {path.machine.streets[-1].name}, so the pot may be larger"
        child.gap = True
        yield child.play(Move("skip", line=line)).report(line, "missing-betting", why)
    yield from () if begun else untold_round(path)


def _only_a_bet_explains(path: Path, seat: int) -> bool:
    """As in "Bo check-calls $4", where one other player can have bet."""
    betting = [each.index for each in path.machine.live() if each.can_bet]
    is_told = path.fact.how & (PROSE | CHECKED) or path.script.facts[path.at - 1][:3] == (
        "check",
        *path.fact[1:3],
    )
    is_told = is_told and (has_begun(path) or not path.script.is_in_rows)
    return bool(is_told) and len(betting) == 2 and path.script.seats[path.at] != seat


def _acts_later(path: Path, seat: int) -> bool:
    """Whether a first player's check may have gone without saying: in rows, it may not."""
    fact = path.fact
    return bool(fact.how & (PROSE | BY_SEAT)) or any(
        whose == seat and later.how & CHECKED for _, later, whose in path.ahead()
    )


def stray(path: Path, fact: Fact, seat: int) -> str:
    """Why an action has no turn."""
    machine = path.machine
    name = path.script.names[seat] if seat >= 0 else "a player"
    if seat >= 0 and not machine.seats[seat].status.is_in:
        return f"{name} is out of the hand, and so cannot {fact.kind}"
    if machine.request is None or machine.request.seat is None:
        why = machine.called_off_by.reason(machine.up_cards) if machine.called_off_by else ""
        why = why or ("only one player is left" if len(machine.live()) < 2 else "there are no more rounds")
        return f"the play goes on here, but the hand is over: {why}"
    return f"it is not {name}'s turn to {'bet' if fact.kind in ('put', 'all-in') else fact.kind} here"
