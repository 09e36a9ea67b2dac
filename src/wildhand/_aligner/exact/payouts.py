"""What a history says was paid is a claim. It stands where it differs from ours only by rake or rounding."""

from collections import Counter
from collections.abc import Mapping, Sequence

from wildhand._aligner.costs import finding
from wildhand._aligner.exact.play import Play
from wildhand._core.cards import UNKNOWN, card_text
from wildhand._core.money import money_text
from wildhand._machine import Machine, Seat
from wildhand._parts.history import Outcome
from wildhand._records.history import INSTEAD
from wildhand._records.record import Fact
from wildhand._table.results import Finding
from wildhand._table.settlement import Payout, Settlement, settle, split

_HIGHEST_RAKE = 0.1


def settle_every_board(machine: Machine, later_boards: Sequence[Fact]) -> Settlement:
    """Where the cards are run more than once, each board decides an equal part of each pot."""
    twins = [machine.copy() for _ in later_boards] if machine.outcome is Outcome.SHOWDOWN else []
    if not twins:
        return settle(machine)
    pots, settlement = [amount for amount, _ in machine.pots()], settle(machine)
    for twin, board in zip(twins, later_boards, strict=True):
        twin.board = board.cards
    runs = [settlement, *map(settle, twins)]
    if any(run.carried for run in runs):
        return settlement
    payouts = []
    for number, run in enumerate(runs):
        left = [split(pot, len(runs), machine.rules.stakes.chip)[number] for pot in pots]
        unpaid = list(pots)
        for pot, share, amounts, reason in run.payouts:
            parts = []
            for seat, amount in amounts:
                part = left[pot] * amount // max(1, unpaid[pot])
                left[pot], unpaid[pot] = left[pot] - part, unpaid[pot] - amount
                parts.append((machine.seats[seat.index], part))
            payouts.append(Payout(pot, share, parts, f"on board {number + 1}, {reason}"))
    for seat in machine.seats:
        seat.collect(sum(part for each in payouts for paid, part in each.amounts if paid is seat) - seat.won)
    settlement.payouts = payouts
    settlement.rulings += [
        f"board {number} is {' '.join(map(card_text, board.cards))}"
        for number, board in enumerate(later_boards, 2)
    ]
    return settlement


def pay_as_claimed(machine: Machine, wins: Mapping[Seat, int], rake: int | None) -> bool:
    """Whether the claims stand. A rake that is not stated may be up to half of the pot."""
    settlement, missing = settle(machine), machine.pot - sum(wins.values())
    if settlement.carried or (missing != rake if rake is not None else not 0 <= 2 * missing <= machine.pot):
        return False
    cuts = {seat: cut for seat in machine.seats if (cut := seat.won - wins.get(seat, 0))}
    if not cuts:
        return True
    parts = split_payouts(settlement)
    for seat, cut in cuts.items():
        rounding = parts.total() * machine.rules.stakes.chip if parts[seat] else 0
        is_unpaid = cut == seat.won and cut > rounding
        if is_unpaid or not -rounding <= cut <= missing + rounding:
            return False
    for payout in settlement.payouts:
        for place, (seat, amount) in enumerate(payout.amounts):
            if cut := min(cuts.get(seat, 0), amount):
                cuts[seat] -= cut
                payout.amounts[place] = seat, amount - cut
                seat.collect(-cut)
    return True


def check_the_sites_payout(play: Play) -> list[Finding]:
    machine, settlement = play.machine, settle(play.machine)
    wins: dict[Seat, int] = {}
    rake = None
    for fact in play.claims:
        if fact.kind == "win":
            seat = play.seat_of[fact.who]
            wins[seat] = wins.get(seat, 0) + (fact.amount or 0)
        elif fact.kind == "rake":
            rake = fact.amount
    cash_outs = [fact for fact in play.claims if fact.kind == "cash-out"]
    if rake is None and (
        settlement.outcome is Outcome.UNFINISHED or (not cash_outs and _is_part(machine, wins))
    ):
        machine.pot_complete = settlement.outcome is not Outcome.UNFINISHED
        message = f"the history stops here, before {'all of the pot' if wins else 'anyone'} is paid"
        last_line = max([play.history.line, *(fact.line for fact in play.history.facts)])
        return [finding(last_line, "missing-betting", message)]
    line = next((fact.line for fact in play.claims if fact.kind in ("win", "cash-out")), play.claims[0].line)
    if settlement.outcome is Outcome.UNKNOWN:
        return [
            finding(line, "inferred", "the winner's cards are not given, so the payout cannot be checked")
        ]
    if cash_outs:
        _add_what_the_house_took(play, cash_outs, wins, rake or 0)
    if mistake := _wrong_claim(play, wins if not cash_outs else {}):
        return [mistake]
    if not pay_as_claimed(machine, wins, rake):
        return [_wrong_payout(machine, wins, rake, line)]
    for fact in cash_outs:
        seat = play.seat_of[fact.who]
        seat.collect((fact.amount or 0) - (seat.won if fact.word == INSTEAD else 0))
        settlement.rulings.append(f"after a cash-out, the house paid {seat.name} {money_text(seat.won)}")
    return [] if rake is not None or cash_outs else note_of_a_rake(machine, line)


def _is_part(machine: Machine, wins: Mapping[Seat, int]) -> bool:
    """Whether these are only the first of the payouts: none is too large, and more is left than a rake."""
    is_anyone_unpaid = any(seat.won and seat not in wins for seat in machine.seats)
    is_much_left = machine.pot - sum(wins.values()) > machine.pot * _HIGHEST_RAKE
    return not wins or (
        all(won <= seat.won for seat, won in wins.items()) and (is_anyone_unpaid or is_much_left)
    )


def note_of_a_rake(machine: Machine, line: int) -> list[Finding]:
    message = f"the winnings are {money_text(rake_of(machine))} less than the pot, which is taken as a rake"
    return [finding(line, "inferred", message)] if rake_of(machine) else []


def rake_of(machine: Machine) -> int:
    """What the house kept. It is less than nothing if the house lost on a cash-out."""
    return machine.pot - settle(machine).carried - sum([seat.won for seat in machine.seats])


def _add_what_the_house_took(play: Play, cash_outs: list[Fact], wins: dict[Seat, int], rake: int) -> None:
    """The house collects for a player whom it has paid off, and the history does not say how much."""
    seats = [play.seat_of[fact.who] for fact in cash_outs if fact.word == INSTEAD]
    due = {seat: seat.won for seat in seats if seat.won}
    left, unpaid = play.machine.pot - rake - sum(wins.values()), sum(due.values())
    for seat, amount in due.items():
        part = left * amount // unpaid
        wins[seat], left, unpaid = wins.get(seat, 0) + part, left - part, unpaid - amount


def _wrong_claim(play: Play, wins: Mapping[Seat, int]) -> Finding | None:
    """The first of the other things that a site says of the result that is not so."""
    machine = play.machine
    for fact in play.claims:
        kind, said = fact.kind, fact.amount or 0
        if kind == "pot" and said != machine.pot:
            message = f"the pot is given as {money_text(said)}, but it is {money_text(machine.pot)}"
            return finding(fact.line, "wrong-pot", message)
        if kind == "sum" and wins and said != (won := wins.get(play.seat_of[fact.who], 0)):
            message = f"{fact.who} wins {money_text(said)} here, but collected {money_text(won)}"
            return finding(fact.line, "wrong-amount", message)
        if kind == "hand":
            boards = [card for board in play.history.later_boards for card in board.cards]
            cards = [*play.seat_of[fact.who].cards, *machine.board, *boards]
            if UNKNOWN not in cards and (strange := [card for card in fact.cards if card not in cards]):
                message = f"{fact.who} wins with the {card_text(strange[0])}, which is not among the cards"
                return finding(fact.line, "changed-card", message, strange[0])
    return None


def _wrong_payout(machine: Machine, wins: Mapping[Seat, int], rake: int | None, line: int) -> Finding:
    wrong = [seat for seat in machine.seats if seat.won != wins.get(seat, 0)]
    truths = [f"{s.name} wins {money_text(s.won)}, not {money_text(wins.get(s, 0))}" for s in wrong]
    less = f", before a rake of {money_text(rake)}" if rake else ""
    truth = "; ".join(truths) or f"the winners take all of {money_text(machine.pot)}"
    code = "wrong-winner" if any(not (seat.won and wins.get(seat)) for seat in wrong) else "wrong-amount"
    return finding(line, code, f"the payout is wrong: {truth}{less}{reasons(settle(machine))}")


def split_payouts(settlement: Settlement) -> Counter[Seat]:
    """How many parts of a divided pot each player was paid."""
    pots = [payout.pot for payout in settlement.payouts for _ in payout.amounts]
    divided = [payout for payout in settlement.payouts if pots.count(payout.pot) > 1]
    return Counter([seat for payout in divided for seat, _ in payout.amounts])


def reasons(settlement: Settlement) -> str:
    """The end of a message."""
    given = [payout.reason for payout in settlement.payouts] or settlement.rulings
    return f" ({'; '.join(list(dict.fromkeys(given))[:2])})"
