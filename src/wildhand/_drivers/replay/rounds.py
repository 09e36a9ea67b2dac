"""A betting round: which entries are its actions, who acted out of turn, and what the text leaves out."""

from collections.abc import Sequence
from dataclasses import replace

from wildhand._core.cards import UNKNOWN
from wildhand._core.money import money_text
from wildhand._drivers.replay.ordering import Plan, Seating, plan_round
from wildhand._drivers.replay.play import Play
from wildhand._drivers.replay.script import BETTING, TURNS, Entry
from wildhand._drivers.replay.wagers import Wagers
from wildhand._formats.notation.statements import Verb, Voice
from wildhand._rules.steps import Face
from wildhand._table.moves import Ask, Move
from wildhand._table.record import holding
from wildhand._table.state import SeatSnapshot, Status

_NUMBERED = ("street", "flop", "turn", "river")


class Rounds:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._fence: Entry | None = None  # What ended the last round's block of rows.
        self._last_line = 0
        self._folds: dict[int, Entry] = {}
        self._number = 0
        self.spent: set[tuple[int | None, Verb | None]] = set()  # What each seat has done for the last time.

    def play_round(self) -> bool:
        """Plays the round that the table is waiting for. Returns False if the text stops before its end."""
        play = self._play
        self._number = play.state.betting_rounds
        self._drop_late_actions()
        block, self._fence = self._block()
        everyone = next((entry for entry in block if entry.seat is None), None)
        actions = [entry for entry in block if entry.seat is not None and self._can_act(entry)]
        plan = self._plan(actions)
        if plan:
            self._follow(plan, block)
        elif everyone:
            self._check_around(everyone)
        elif play.goes_on():
            self._skip()
        for entry in block:
            entry.done |= entry.voice is not Voice.ROW and bool(plan) and self._is_retelling(entry, plan)
        self._last_line = play.line
        return not self._is_open()

    def object_to_a_dead_hand(self, entry: Entry, seat: int) -> None:
        """Reports an action by one who is out of the hand. To say again that they folded is harmless."""
        play, fold = self._play, self._folds.get(seat)
        if entry.verb not in (Verb.FOLD, Verb.OUT, Verb.MUCK):
            why = f"folded on line {fold.line}" if fold else "is out of the hand"
            play.object_to(entry, f"{play.names[seat]} {why}, and cannot act", once=("out", seat))
            if fold and entry.voice is Voice.ROW:
                self._doubt(fold)
        entry.done = True

    def doubt_the_last_fold(self) -> None:
        for fold in list(self._folds.values())[-1:]:
            self._doubt(fold)

    def _doubt(self, fold: Entry) -> None:
        report = self._play.report
        report.suggest(replace(report.guess, not_folds=report.guess.not_folds | {fold.spot}))

    def _is_open(self) -> bool:
        request = self._play.engine.request
        return bool(request and request.ask is Ask.BET and self._play.state.betting_rounds == self._number)

    def _block(self, start: int = 0) -> tuple[list[Entry], Entry | None]:
        """The betting up to the next thing that the table has not reached, and that thing."""
        play, block = self._play, list[Entry]()
        for entry in play.script.pending(start):
            is_stale = entry.seat is not None and (
                not play.is_live(entry.seat) or (entry.seat, entry.verb) in self.spent
            )
            if entry.verb in TURNS and (is_stale or entry.voice is Voice.ASIDE):
                self._drop_stale(entry)
            elif (
                play.is_ahead(entry)
                or entry.verb in TURNS
                or (
                    entry.heading
                    and entry.heading.kind not in _NUMBERED
                    and any(e.voice is Voice.ROW for e in block)
                )
            ):
                return block, entry
            elif entry.verb in BETTING:
                block.append(entry)
            elif not block and not start and entry.verb in (None, Verb.POST):
                play.use(entry)
        return block, None

    def _drop_stale(self, entry: Entry) -> None:
        play = self._play
        if entry.seat is not None and not play.is_live(entry.seat):
            self.object_to_a_dead_hand(entry, entry.seat)
        elif entry.seat is not None and entry.verb is Verb.DRAW:
            play.object_to(
                entry,
                f"{play.names[entry.seat]} is frozen, and may take no more cards",
                once=("frozen", entry.seat),
            )
            play.deck.dealt.update(play.cards.hands[entry.seat].ups)
            play.cards.hands[entry.seat].is_muddled = True
        entry.done = True

    def _drop_late_actions(self) -> None:
        """Actions left over from the last round are this one's, unless it has rows of its own."""
        play, fence = self._play, self._fence
        if fence is None or play.is_ahead(fence) or (fence.verb in TURNS and not fence.done):
            return
        late = []
        for entry in play.script.pending():
            if entry.index >= fence.index:
                break
            late += [entry] if entry.verb in BETTING else []
        shows_nothing_new = fence.verb in BETTING and not any(
            not slot.down and slot.first_line == fence.line for slot in fence.needs
        )
        if (
            late
            and not shows_nothing_new
            and self._block(fence.index)[0]
            and not any(
                entry.row and entry.row.cards and not entry.needs
                for entry in late[:1]
                if play.rules.up_cards_each
            )
        ):
            for entry in late:
                self._drop_late(entry, once=("late", fence.index))

    def _drop_late(self, entry: Entry, once: object) -> None:
        if entry.seat is not None and self._can_act(entry):
            name = self._play.names[entry.seat]
            self._play.object_to(
                entry, f"{name} acts again, though nobody has raised since {name}'s last turn", once=once
            )
        entry.done = True

    def _can_act(self, entry: Entry) -> bool:
        play, seat = self._play, self._play.state.seats[entry.seat or 0]
        if seat.status is not Status.LIVE:
            self.object_to_a_dead_hand(entry, seat.index)
        elif not seat.can_bet:
            if entry.verb not in (Verb.CHECK, Verb.STAY) and not (entry.act and entry.act.all_in):
                why = "has no money left" if seat.stack == 0 else "has taken half the pot"
                play.object_to(entry, f"{seat.name} {why}, and cannot bet", once=("broke", seat.index))
            entry.done = True
        return not entry.done

    def _plan(self, actions: Sequence[Entry]) -> Plan | None:
        """The best plan from the rows alone or, where that fits better, with the sentences among them."""
        play = self._play
        ring = [seat.index for seat in play.state.seats if seat.can_bet]
        posted = {seat.index: seat.round_bet for seat in play.state.live()}
        seating = Seating(ring, [seat for seat in play.case.listed if seat in ring], play.asked()[1], posted)
        guess = play.report.guess
        for entry in actions:
            if entry.spot in guess.not_folds and entry.act and entry.verb is Verb.FOLD:
                entry.act = replace(entry.act, verb=Verb.STAY)
                play.object_to(
                    entry, f"{play.names[entry.seat or 0]} folds here, but later rows keep them in the hand"
                )
        choices = [[e for e in actions if e.voice.value <= voice.value] for voice in Voice]
        choices = [chosen for at, chosen in enumerate(choices) if chosen and chosen not in choices[:at]]
        plans = [
            plan_round(chosen, seating)
            for chosen in choices
            if any(e.voice is not Voice.ASIDE for e in chosen)
        ]
        best = min(plans, key=lambda plan: plan.cost, default=None)
        return best if best and any(step.entry for step in best.steps) else None

    def _is_retelling(self, entry: Entry, plan: Plan | None) -> bool:
        used = [step.entry for step in plan.steps if step.entry] if plan else []
        return (
            entry.voice is Voice.ASIDE
            or any(e.voice is Voice.ROW for e in used)
            or entry.index < max(e.index for e in used)
        )

    def _follow(self, plan: Plan, block: Sequence[Entry]) -> None:
        play = self._play
        used = [step.entry for step in plan.steps if step.entry]
        last = max(used, key=lambda entry: entry.index)
        is_unsure = play.is_unread_between(self._last_line, last.line + 1)
        wagers = Wagers(play, used, is_unsure=is_unsure)
        order = self._order_finding(plan)
        for seat, entry in plan.steps:
            if not self._is_open():
                break
            if entry and self._can_act(entry):
                street = play.state.streets[-1]
                wagers.play(seat, entry, stays=self._stays(seat, entry))
                play.use(entry, street)
                self._folds |= {seat: entry} if not play.is_live(seat) else {}
            elif not entry and seat == play.asked()[1]:
                self._infer(seat, last)
        while self._is_open() and self._infer(play.asked()[1], last):
            pass
        for stray in () if is_unsure else plan.strays:
            self._drop_late(stray, once=("late", last.index))
        for stray in plan.strays:
            stray.done = True
        if order and not (is_unsure or wagers.has_objected):
            play.report.add(*order)

    def _order_finding(self, plan: Plan) -> tuple[int, str, str] | None:
        play = self._play
        if not plan.misplaced:
            return None
        entry, due = plan.misplaced
        name, other = play.names[entry.seat or 0], play.names[due]
        if not plan.is_wrong_opener:
            return entry.line, "out-of-turn", f"{name} acts here, but it is {other}'s turn"
        live = play.state.live()
        if any(
            UNKNOWN in seat.lying(Face.UP)
            or (play.cards.hands[seat.index].is_muddled and seat.lying(Face.UP))
            for seat in live
        ):
            return None
        return (
            entry.line,
            "wrong-opener",
            f"{name} opens, but {other} should{self._why(due, entry.seat or 0)}",
        )

    def _why(self, due: int, opener: int) -> str:
        play = self._play
        if "bring-in" in play.asked()[0].kinds:
            return ", having the worst up card"
        if any(seat.round_bet for seat in play.state.seats):
            return ", being next after the blinds"
        seats = (play.state.seats[seat] for seat in (due, opener))
        lying = (SeatSnapshot(tuple(seat.cards), tuple(seat.faces), seat.status) for seat in seats)
        best, shown = (holding(play.rules, "", cards, play.state.exposed()).showing for cards in lying)
        if (
            not (best and shown)
            or (len(play.rules.shares) > 1
            and not play.rules.up_cards_each)
            or play.rules.shares[0].scorer.uses_suits is False
        ):
            return (
                ", being first from the dealer's left"
                if not play.rules.is_no_peek
                else ", having the best hand showing"
            )
        if best == shown:
            return f": both show {best}, so the other cards decide, and then the order from the dealer's left"
        return f", showing {best} against {shown}"

    def _stays(self, seat: int, after: Entry) -> bool:
        """Whether the text shows the player still in the hand after this entry."""
        play = self._play
        later = (e for e in play.script.pending_for(seat) if e is not after and e.voice is not Voice.ASIDE)
        is_seen = any(e.act or e.index > after.index for e in later if e.verb is not Verb.POST)
        return is_seen or play.names[seat] in play.claimed

    def _infer(self, seat: int, last: Entry) -> bool:
        """Supplies a turn that the text leaves out. Returns False if the text just stops."""
        play = self._play
        request, name = play.asked()[0], play.names[seat]
        following = next(play.script.pending_for(seat), None)
        stays = self._stays(seat, last) and not (
            request.price
            and following
            and following.verb is Verb.MUCK
            and following is next(play.script.pending(last.index + 1), None)
        )
        is_passed_over = not last.done
        if not (stays or is_passed_over or play.goes_on()):
            return False
        line = play.line if is_passed_over else max(play.line, last.line)
        if not stays and (request.price or self._others_go_on(seat, last)):
            play.report.add(line, "inferred", f"{name} is not heard of again, and so must have folded")
            play.apply(Move("fold", seat), line)
        elif request.price:
            play.report.add(
                line,
                "inferred",
                f"{name} stays in the hand, and so must have called {money_text(request.price)}",
            )
            play.apply(Move(request.kinds[0], seat), line)
        else:
            if not (following and following.act and following.act.after_check):
                play.report.add(
                    line, "inferred", f"{name} has a turn that the text leaves out, and so must have checked"
                )
            play.apply(Move("check", seat), line)
        return True

    def _others_go_on(self, seat: int, last: Entry | None) -> bool:
        """Whether later rows give two other players' cards or actions."""
        play = self._play
        others = (other.index for other in play.state.live() if other.index != seat)
        after = last.index if last else -1
        return (
            sum(
                any(e.index > after and e.voice is not Voice.ASIDE for e in play.script.pending_for(other))
                for other in others
            )
            > 1
        )

    def _check_around(self, entry: Entry) -> None:
        play = self._play
        while self._is_open():
            play.apply(Move(play.asked()[0].kinds[0]), entry.line)
        play.use(entry)

    def _skip(self) -> None:
        play, street = self._play, self._play.state.streets[-1].name
        line = play.line
        play.report.add(
            line, "missing-betting", f"no betting is given for {_where(street)}, so the pot may be larger"
        )
        play.gaps.append(line)
        play.state.pot_complete = False
        for seat in play.state.live(play.asked()[1]):
            is_gone = (
                not any(e.voice is not Voice.ASIDE for e in play.script.pending_for(seat.index))
                and seat.name not in play.claimed
            )
            if self._is_open() and seat.can_bet and is_gone and self._others_go_on(seat.index, None):
                play.report.add(
                    line, "inferred", f"{seat.name} is not heard of again, and so must have folded"
                )
                play.apply(Move("fold", seat.index))
        while self._is_open():
            play.apply(Move("call" if "call" in play.asked()[0].kinds else "skip"))


def _where(street: str) -> str:
    return street.lower() if any(word in street for word in ("Street", "Round")) else f"the {street.lower()}"
