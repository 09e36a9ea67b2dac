"""Turns the bets of one round into moves, and checks their amounts."""

from collections.abc import Sequence
from dataclasses import replace

from wildhand._core.money import money_text
from wildhand._drivers.replay.play import Play
from wildhand._drivers.replay.script import Entry
from wildhand._formats.notation.statements import Act, Verb, Voice
from wildhand._rules.stakes import Limit
from wildhand._table.moves import Move, Objection
from wildhand._table.state import Seat


class Wagers:
    def __init__(self, play: Play, entries: Sequence[Entry], *, is_unsure: bool) -> None:
        self._play, self._entries = play, entries
        self._is_unsure = is_unsure  # A row could not be read, so what follows it cannot be judged.
        self._raised_at: Entry | None = None
        self._is_forced = True  # Nothing but a blind or a bring-in has been bet.
        self.has_objected = False

    def play(self, index: int, entry: Entry, *, stays: bool) -> None:
        seat, act = self._play.state.seats[index], entry.act or Act(Verb.CHECK)
        if entry.voice is Voice.ASIDE:
            self._play.report.add(entry.line, "inferred", f"{seat.name}'s action is taken from this sentence")
        verb = self._legal_verb(seat, entry, act, stays=stays)
        if verb is Verb.CALL:
            self._call(seat, entry, act if act.verb is not Verb.CHECK else Act(Verb.CALL))
        elif verb in (Verb.BET, Verb.BRING_IN):
            self._raise(seat, entry, act, is_bring_in=verb is Verb.BRING_IN)
        else:
            self._play.apply(Move(verb.value, index), entry.line)

    @property
    def _level(self) -> int:
        play = self._play
        request, asked = play.asked()
        owed = request.price if "call" in request.kinds else 0
        return max(play.state.seats[asked].round_bet + owed, *(seat.round_bet for seat in play.state.seats))

    def _legal_verb(self, seat: Seat, entry: Entry, act: Act, *, stays: bool) -> Verb:
        """What the action comes to: a check, a call, a fold, a bring-in, or BET for any bet or raise."""
        level, name = self._level, seat.name
        owed = level - seat.round_bet
        if "bring-in" in self._play.asked()[0].kinds:
            return self._first_action(seat, entry, act)
        if act.verb is Verb.PUT:
            total = (
                act.amount
                if act.amount is not None
                else None
                if seat.stack is None
                else seat.round_bet + seat.stack
            )
            return (
                Verb.CALL
                if level and ((total is None and not self._is_forced) or (total is not None and (total <= level)))
                else Verb.BET
            )
        if act.verb is Verb.CHECK and owed:
            taken = "a call" if stays else "a fold"
            self._object(
                entry, f"{name} checks, but there is {money_text(owed)} to call; it is taken as {taken}"
            )
            return Verb.CALL if stays else Verb.FOLD
        if act.verb in (Verb.CALL, Verb.RAISE) and not level:
            self._object(entry, f"{name} {act.verb}s, but nobody has bet")
            return (
                Verb.BET
                if act.verb is Verb.RAISE or (act.amount and self._is_answered(entry))
                else Verb.CHECK
            )
        if act.verb in (Verb.BET, Verb.BRING_IN) and level and not self._is_forced:
            self._object(entry, f"{name} bets, but there is a bet of {money_text(level)} to call or raise")
            return Verb.BET if (act.amount or 0) > level else Verb.CALL
        return {Verb.STAY: Verb.CALL, Verb.RAISE: Verb.BET, Verb.BRING_IN: Verb.BET}.get(act.verb, act.verb)

    def _first_action(self, seat: Seat, entry: Entry, act: Act) -> Verb:
        """The first action of a round that starts with a bring-in."""
        if act.verb in (Verb.CHECK, Verb.FOLD):
            self._object(entry, f"{seat.name} {act.verb}s, but the round starts with a bring-in")
            return Verb.FOLD if act.verb is Verb.FOLD else Verb.BRING_IN
        is_small = (
            self._play.checks_limits and (act.amount or 0) < self._play.asked()[0].least and not act.all_in
        )
        return Verb.BRING_IN if act.verb is Verb.BRING_IN or is_small else Verb.BET

    def _is_answered(self, entry: Entry) -> bool:
        later = self._entries[self._entries.index(entry) + 1 :]
        return any(other.verb in (Verb.CALL, Verb.RAISE, Verb.FOLD) for other in later[:1])

    def _object(self, entry: Entry, message: str) -> None:
        if not self._is_unsure:
            self._play.object_to(
                entry, message, once=("round", self._entries[0].index, self.has_objected and entry.verb)
            )
        self._is_unsure = self.has_objected = True

    def _call(self, seat: Seat, entry: Entry, act: Act) -> None:
        play, level = self._play, self._level
        owed = level - seat.round_bet if seat.stack is None else min(level - seat.round_bet, seat.stack)
        is_short = act.all_in and seat.stack is None and act.amount is not None and act.amount < owed
        total = seat.round_bet + (act.amount or 0 if is_short else owed)
        if act.amount not in (None, owed, total) and not is_short and not self._is_unsure:
            self._wrong_call(seat, entry, act.amount or 0, owed)
        play.apply(Move("call", seat.index, total, all_in=act.all_in), entry.line)

    def _wrong_call(self, seat: Seat, entry: Entry, amount: int, owed: int) -> None:
        report, bet = self._play.report, self._raised_at
        in_all = f", or {money_text(seat.round_bet + owed)} in all" if seat.round_bet else ""
        message = f"{seat.name} calls {money_text(amount)}, but the call is {money_text(owed)}{in_all}"
        report.add(
            entry.line, "wrong-amount", message, once=("call", bet.index if bet else entry.index, amount)
        )
        self._play.slips.append((entry.line, amount - owed))
        if bet:
            for total in (amount, amount + seat.round_bet):
                report.suggest(report.guess.with_total(bet.spot, total))

    def _raise(self, seat: Seat, entry: Entry, act: Act, *, is_bring_in: bool) -> None:
        play, level = self._play, self._level
        request = play.asked()[0]
        kind = (
            "bring-in"
            if is_bring_in
            else "raise"
            if "raise" in request.kinds or not self._is_forced
            else "bet"
        )
        readings = self._readings(seat, act, level, kind) or [self._unstated(seat, entry, level, kind)]
        total = play.report.guess.totals.get(entry.spot, readings[0])
        total = total if total > level or act.all_in else readings[0]
        move = Move(kind, None, total, all_in=act.all_in)
        if total not in readings:
            self._wrong_bet(seat, entry, readings[0], total)
        elif not self._is_unsure and act.amount is not None:
            self._check(seat, entry, move, level)
        if len(readings) > 1:
            play.report.suggest(replace(play.report.guess, raises_by=True))
        if total <= level and not act.all_in:
            total = level + max(request.least - level, play.rules.stakes.chip)
        self._raised_at, self._is_forced = entry, self._is_forced and is_bring_in
        play.apply(move._replace(seat=seat.index, amount=total), entry.line)

    def _readings(self, seat: Seat, act: Act, level: int, kind: str) -> list[int]:
        """The round's totals that the amount may stand for, the likeliest first."""
        amount = act.amount
        if amount is None:
            return [seat.round_bet + seat.stack] if act.all_in and seat.stack is not None else []
        if act.basis or not level or (self._is_forced and act.verb is not Verb.RAISE):
            return [level + amount if act.basis == "by" else amount]
        totals = [level + amount, amount] if self._play.report.guess.raises_by else [amount, level + amount]
        if act.verb is Verb.PUT or act.all_in:
            totals = [amount, seat.round_bet + amount]
        totals = [total for total in dict.fromkeys(totals) if total > level] or [amount]
        legal = [total for total in totals if not self._objection(seat, Move(kind, None, total))]
        return legal or totals

    def _unstated(self, seat: Seat, entry: Entry, level: int, kind: str) -> int:
        """The total of a bet with no amount: from the next call, or else the stakes."""
        play = self._play
        request = play.asked()[0]
        answer = next(
            (e for e in self._entries[self._entries.index(entry) + 1 :] if e.verb is not Verb.FOLD), None
        )
        least = request.price if kind == "bring-in" else request.least
        if (
            answer
            and answer.act
            and answer.verb is Verb.CALL
            and answer.act.amount
            and answer.seat is not None
        ):
            called = answer.act.amount
            added = called + play.state.seats[answer.seat].round_bet
            return added if called <= level or (play.checks_limits and added == least) else called
        if not (play.checks_limits and (kind == "bring-in" or play.rules.stakes.limit is Limit.FIXED)):
            message = f"{seat.name}'s {kind} has no amount, so the pot may be larger"
            play.report.add(entry.line, "missing-betting", message)
            play.state.pot_complete, self._is_unsure = False, True
            play.gaps.append(entry.line)
        return max(least, level + 1) if play.checks_limits else level + play.rules.stakes.chip

    def _objection(self, seat: Seat, move: Move) -> Objection | None:
        """Why the bet is not allowed, as far as the text states the limits."""
        play = self._play
        request, asked = play.asked()
        if move.kind == "bring-in":
            is_off = "bring_in" in play.stated and move.amount != request.price and asked == seat.index
            return (
                Objection(
                    "limit",
                    f"the bring-in is {money_text(request.price)}, not {money_text(move.amount or 0)}",
                )
                if is_off
                else None
            )
        if asked != seat.index and any(
            other.stack is not None or other.calls_only for other in play.state.seats
        ):
            return None
        objection = play.engine.objection(move)
        is_capped = move.kind not in request.kinds and "max_raises" in play.stated
        if objection and (objection.kind != "limit" or play.checks_limits or is_capped):
            return objection._replace(message=objection.message.replace(play.names[asked], seat.name, 1))
        return None

    def _check(self, seat: Seat, entry: Entry, move: Move, level: int) -> None:
        play, total = self._play, move.amount or 0
        request, report = play.asked()[0], play.report
        objection = self._objection(seat, move)
        if objection and move.kind not in request.kinds:
            play.report.add(
                entry.line, "illegal-action", objection.message, once=("cap", self._entries[0].index)
            )
        elif objection or (total <= level and not move.all_in):
            low = f"{seat.name} raises to {money_text(total)}, but the bet is already {money_text(level)}"
            message = low if total <= level or not objection else objection.message
            report.add(entry.line, "wrong-amount", message, once=("limit", self._entries[0].index))
            for legal in {request.price if move.kind == "bring-in" else request.least, request.most} - {
                None,
                0,
            }:
                report.suggest(report.guess.with_total(entry.spot, legal or 0))
            if self._raised_at:
                report.suggest(report.guess.with_total(self._raised_at.spot, total - (request.least - level)))

    def _wrong_bet(self, seat: Seat, entry: Entry, said: int, total: int) -> None:
        message = (
            f"{seat.name} makes it {money_text(said)} here, but the betting that follows shows "
            f"{money_text(total)}, and the replay goes on with that"
        )
        self._play.report.add(entry.line, "wrong-amount", message)
