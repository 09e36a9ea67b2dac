"""Plays one betting round from the text, and finds who acted out of turn."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from wildhand._core.cards import UNKNOWN, is_known
from wildhand._drivers.replay import omissions
from wildhand._drivers.replay.blocks import Blocks
from wildhand._drivers.replay.ordering import OPENS, Plan, Seating, plan_round
from wildhand._drivers.replay.play import Play
from wildhand._drivers.replay.report import Report
from wildhand._drivers.replay.script import Entry
from wildhand._drivers.replay.wagers import Wagers
from wildhand._formats.notation.statements import Verb, Voice
from wildhand._parts.moves import Ask, Move
from wildhand._parts.shares import Nearest
from wildhand._parts.steps import Face
from wildhand._table.readings import showing


class Rounds:
    def __init__(self, play: Play) -> None:
        self._play, self._blocks = play, Blocks(play)
        self._number = 0
        self._last_line = 0  # Where the round before ended.

    def play_round(self) -> bool:
        """Plays the round that the table is waiting for. Returns False if the text stops before its end."""
        play = self._play
        self._number = play.machine.betting_rounds
        block = self._blocks.next_block()
        everyone = next((entry for entry in block if entry.seat is None), None)
        if plan := self._plan([entry for entry in block if entry.seat is not None]):
            self._follow(plan, block)
            block[-1].done |= block[-1].seat is None and block[-1].verb is Verb.CALL
        elif everyone:
            self._check_around(everyone)
        elif play.goes_on():
            self._skip()
        self._last_line = play.line
        return not self._is_open()

    def _is_open(self) -> bool:
        request = self._play.machine.request
        return bool(request and request.ask is Ask.BET and self._play.machine.betting_rounds == self._number)

    def _plan(self, actions: Sequence[Entry]) -> Plan | None:
        """The best plan from the rows alone or, where that fits better, with the sentences among them."""
        play = self._play
        if all(entry.voice is Voice.ASIDE for entry in actions):
            return None
        for entry in actions:
            if entry.act and entry.spot in play.report.guess.not_folds and entry.verb is Verb.FOLD:
                entry.act = replace(entry.act, verb=Verb.STAY)
                play.object_to(entry, f"{play.names[entry.seat or 0]} folds here, but plays on in later rows")
        ring = [seat.index for seat in play.machine.seats if seat.can_bet]
        posted = {seat.index: seat.round_bet for seat in play.machine.live()}
        seating = Seating(ring, [seat for seat in play.case.listed if seat in ring], play.asked()[1], posted)
        voices = sorted({entry.voice for entry in actions})
        plans = (plan_round([e for e in actions if e.voice <= voice], seating) for voice in voices)
        best = min(plans, key=lambda plan: plan.cost)
        return best if best.played else None

    def _follow(self, plan: Plan, block: Sequence[Entry]) -> None:
        play = self._play
        last = max(plan.played, key=lambda entry: entry.index)
        after = next((entry.line for entry in play.script.pending(last.index + 1)), last.line)
        is_unsure = play.is_unread_between(self._last_line, after)
        wagers, order = Wagers(play, plan.played, is_unsure=is_unsure), self._check_order(plan)
        for seat, entry in takewhile(lambda _: self._is_open(), plan.steps):
            if entry and self._blocks.can_act(entry, seat):
                street = play.machine.streets[-1]
                wagers.play(seat, entry, stays=omissions.stays_in(play, seat, entry))
                play.use(entry, street)
            elif not entry and seat == play.asked()[1]:
                omissions.supply_turn(play, last)
        while self._is_open() and omissions.supply_turn(play, last):
            pass
        play.machine.pot_complete &= not is_unsure or len(plan.played) == len(plan.steps)
        self._clear_up(plan, block, last, is_sound=not (is_unsure or wagers.has_faults))
        if not (is_unsure or wagers.has_objected):
            for found in order.findings:
                play.report.add(found.line, found.code, found.message)

    def _clear_up(self, plan: Plan, block: Sequence[Entry], last: Entry, *, is_sound: bool) -> None:
        """Disposes of the actions that the round passed over, and of the sentences that retell it."""
        is_in_rows = any(entry.voice is Voice.ROW for entry in plan.played)
        for entry in block:
            is_retelling = entry.voice is Voice.ASIDE or is_in_rows or entry.index < last.index
            entry.done |= entry.voice is not Voice.ROW and is_retelling
        if is_sound:
            self._blocks.drop(plan.strays, once=("round", self._number))
            return
        # Calls that answer a raise which went unread, or astray, are no further mistakes.
        later = (entry for entry in block if entry.index > last.index)
        answers = takewhile(lambda e: e.verb not in OPENS and not (e.row and e.row.braced), later)
        for entry in (*plan.strays, *answers):
            entry.done = True
            self._play.gaps.append(entry.line)

    def _check_order(self, plan: Plan) -> Report:
        """What is wrong with the order, judged before the round changes the table."""
        play, report = self._play, Report(self._play.report.guess)
        for is_first, (entry, due) in plan.misplaced.items():
            name, other = play.names[entry.seat or 0], play.names[due]
            # "Al and Cy call" gives no order.
            if any(step.seat == due and step.entry and step.entry.line == entry.line for step in plan.steps):
                continue
            if not is_first:
                report.add(entry.line, "out-of-turn", f"{name} acts here, but the turn is with {other}")
            elif self._are_boards_known():
                why = self._why_first(due, entry.seat or 0)
                report.add(entry.line, "wrong-opener", f"{name} opened, but {other} should have{why}")
        return report

    def _are_boards_known(self) -> bool:
        boards = (
            (seat.lying(Face.UP), self._play.cards.hands[seat.index]) for seat in self._play.machine.live()
        )
        # Suits break ties for the bring-in.
        if "bring-in" in self._play.asked()[0].kinds and not all(map(is_known, self._play.machine.up_cards)):
            return False
        return not any(UNKNOWN in up or (up and hand.is_muddled) for up, hand in boards)

    def _why_first(self, due: int, opener: int) -> str:
        rules, machine = self._play.rules, self._play.machine
        if "bring-in" in self._play.asked()[0].kinds:
            return ", with the worst up card"
        if any(seat.round_bet for seat in machine.seats):
            return ", being next after the blinds"
        best, shown = (showing(machine, machine.seats[seat]) for seat in (due, opener))
        if not best or isinstance(rules.shares[0].scorer, Nearest):
            return ", being first from the dealer's left"
        if best == shown:
            return f": both show {best}, so the other cards decide, and then the order from the dealer's left"
        return f", showing {best} against {shown or 'nothing'}"

    def _check_around(self, entry: Entry) -> None:
        while self._is_open():
            self._play.apply(Move(self._play.asked()[0].kinds[0]), entry.line)
        self._play.use(entry)

    def _skip(self) -> None:
        play, street = self._play, self._play.machine.streets[-1].name.lower()
        where = street if " " in street else f"the {street}"
        omissions.note_missing_betting(play, play.line, f"no betting is given for {where}")
        for seat in play.machine.live(play.asked()[1]):
            if self._is_open() and seat.can_bet and omissions.has_left(play, seat.index):
                omissions.supply_fold(play, seat.index)
        # Those who stay must at least have called the blind.
        while self._is_open():
            play.apply(Move("call" if "call" in play.asked()[0].kinds else "skip"))
