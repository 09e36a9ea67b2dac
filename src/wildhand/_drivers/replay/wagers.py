"""Turns the bets of one round into moves, and checks their amounts."""

from collections.abc import Sequence
from dataclasses import replace

from wildhand._core.money import money_text
from wildhand._drivers.replay.omissions import note_missing_betting
from wildhand._drivers.replay.play import Play
from wildhand._drivers.replay.script import Entry
from wildhand._formats.notation.statements import Act, Verb, Voice
from wildhand._machine import Seat
from wildhand._parts.moves import Move
from wildhand._parts.stakes import Limit
from wildhand._table.objections import Objection, objection

_SAME_AS = {Verb.STAY: Verb.CALL, Verb.RAISE: Verb.BET, Verb.BRING_IN: Verb.BET}


class Wagers:
    def __init__(self, play: Play, entries: Sequence[Entry], *, is_unsure: bool) -> None:
        self._play, self._report = play, play.report
        self._round = ("round", play.machine.betting_rounds)
        self._answers = _answers(entries)
        self._is_unsure = is_unsure  # After a row that is unread or illegal, amounts cannot be judged.
        self._last_raise: Entry | None = None
        self._raises: dict[int, Entry] = {}  # Each player's latest.
        self._is_forced = True  # Nothing but a blind or a bring-in has been bet.
        self.has_objected = self.has_faults = False

    def play(self, index: int, entry: Entry, *, stays: bool) -> None:
        seat, act = self._play.machine.seats[index], entry.act or Act(Verb.CHECK)
        if entry.voice is Voice.ASIDE:
            self._report.add(entry.line, "inferred", f"the action of {seat.name} is taken from this sentence")
        verb = self._legal_verb(seat, entry, act, stays=stays)
        if verb is Verb.CALL:
            self._call(seat, entry, act)
        elif verb in (Verb.BET, Verb.BRING_IN):
            is_raise = "raise" in self._play.asked()[0].kinds or not self._is_forced
            self._raise(
                seat, entry, act, "bring-in" if verb is Verb.BRING_IN else "raise" if is_raise else "bet"
            )
        else:
            self._play.apply(Move(verb.value, index), entry.line)

    @property
    def _level(self) -> int:
        """The round's total that a player must match."""
        request, asked = self._play.asked()
        seats, owed = self._play.machine.seats, request.price if "call" in request.kinds else 0
        return max(seats[asked].round_bet + owed, *(seat.round_bet for seat in seats))

    def _legal_verb(self, seat: Seat, entry: Entry, act: Act, *, stays: bool) -> Verb:
        """What the action comes to: a check, a call, a fold, a bring-in, or BET for any bet or raise."""
        level, name = self._level, seat.name
        owed = level - seat.round_bet
        if "bring-in" in self._play.asked()[0].kinds:
            return self._first_action(seat, entry, act)
        if act.verb is Verb.PUT:
            total = _all_in_total(seat) if act.amount is None else act.amount
            is_call = total <= level if total is not None else not self._is_forced
            is_call |= self._report.guess.totals.get(entry.spot) == level
            return Verb.CALL if level and is_call else Verb.BET
        if act.verb is Verb.CHECK and owed:
            taken = Verb.CALL if stays else Verb.FOLD
            self._object(
                entry, f"{name} cannot check with {money_text(owed)} to call; it is taken as a {taken}"
            )
            return taken
        if act.verb in (Verb.CALL, Verb.RAISE) and not level:
            self._object(entry, f"{name} cannot {act.verb}, since nobody has bet")
            return (
                Verb.BET if act.verb is Verb.RAISE or (act.amount and entry in self._answers) else Verb.CHECK
            )
        if act.verb in (Verb.BET, Verb.BRING_IN) and not self._is_forced:
            self._object(
                entry, f"{name} cannot open, since there is a bet of {money_text(level)} to call or raise"
            )
            return Verb.BET if (act.amount or 0) > level else Verb.CALL
        return _SAME_AS.get(act.verb, act.verb)

    def _first_action(self, seat: Seat, entry: Entry, act: Act) -> Verb:
        """The first action of a round that starts with a bring-in."""
        if act.verb in (Verb.CHECK, Verb.FOLD):
            self._object(entry, f"{seat.name} cannot {act.verb}, since the round starts with a bring-in")
            return Verb.FOLD if act.verb is Verb.FOLD else Verb.BRING_IN
        is_small = self._play.checks_limits and (act.amount or 0) < self._play.asked()[0].least
        return Verb.BRING_IN if act.verb is Verb.BRING_IN or (is_small and not act.all_in) else Verb.BET

    def _object(self, entry: Entry, message: str) -> None:
        if not self._is_unsure:
            self._play.object_to(entry, message, once=self._round)
        self._is_unsure = self.has_objected = self.has_faults = True

    def _misstated(self, entry: Entry, message: str, once: object = None) -> None:
        self._report.add(entry.line, "wrong-amount", message, once=once)
        self.has_faults = True

    def _call(self, seat: Seat, entry: Entry, act: Act) -> None:
        owed, said = self._level - seat.round_bet, act.amount
        if seat.stack is not None:
            owed = min(owed, seat.stack)
        elif act.all_in and said is not None:
            owed = min(owed, said)
        if said is not None and said not in (owed, seat.round_bet + owed) and not self._is_unsure:
            self._wrong_call(seat, entry, said, owed)
        self._play.apply(Move("call", seat.index, seat.round_bet + owed, all_in=act.all_in), entry.line)

    def _wrong_call(self, seat: Seat, entry: Entry, said: int, owed: int) -> None:
        in_all = f", or {money_text(seat.round_bet + owed)} in all" if seat.round_bet else ""
        message = f"the call is {money_text(owed)} for {seat.name}{in_all}, not {money_text(said)}"
        self._misstated(entry, message, once=(*self._round, said))
        self._play.slips.append((entry.line, said - owed))
        # The fault may be in the bet that is called, or in the caller's own earlier one.
        doubts = [(self._last_raise, said), (self._last_raise, said + seat.round_bet)]
        for bet, total in (*doubts, (self._raises.get(seat.index), self._level - said)):
            if bet:
                self._report.suggest(self._report.guess.with_total(bet.spot, total))

    def _raise(self, seat: Seat, entry: Entry, act: Act, kind: str) -> None:
        play, level = self._play, self._level
        readings = self._readings(seat, act, kind) or [self._unstated(seat, entry, kind)]
        guessed = self._report.guess.totals.get(entry.spot, 0)
        move = Move(kind, None, guessed if guessed > level else readings[0], all_in=act.all_in)
        total = move.amount or 0
        if total not in readings:
            said = f"{seat.name} is said to make it {money_text(readings[0])}"
            self._misstated(
                entry, f"{said}, which does not fit what follows; the replay uses {money_text(total)}"
            )
        elif not self._is_unsure and act.amount is not None:
            self._check(seat, entry, move)
        if len(readings) > 1:
            self._report.suggest(replace(self._report.guess, raises_by=True))
        if total <= level and not act.all_in:
            total = max(play.asked()[0].least, level + play.rules.stakes.chip)
        self._last_raise, self._is_forced = entry, self._is_forced and kind == "bring-in"
        self._raises[seat.index] = entry
        play.apply(move._replace(seat=seat.index, amount=total), entry.line)

    def _readings(self, seat: Seat, act: Act, kind: str) -> list[int]:
        """The round's totals that the amount may stand for, the likeliest first."""
        amount, level = act.amount, self._level
        if amount is None:
            total = _all_in_total(seat) if act.all_in else None
            return [] if total is None else [total]
        if act.basis or not level or (self._is_forced and act.verb is Verb.BET):
            return [level + amount if act.basis == "by" else amount]
        added = (seat.round_bet if act.verb is Verb.PUT or act.all_in else level) + amount
        totals = (added, amount) if self._report.guess.raises_by else (amount, added)
        if act.all_in and _all_in_total(seat) in totals:
            return [_all_in_total(seat) or 0]
        higher = [total for total in dict.fromkeys(totals) if total > level] or [amount]
        return [total for total in higher if not self._objection(seat, Move(kind, None, total))] or higher

    def _unstated(self, seat: Seat, entry: Entry, kind: str) -> int:
        """The total of a bet with no amount: from the call that answers it, or else from the stakes."""
        play, level, answer = self._play, self._level, self._answers.get(entry)
        request = play.asked()[0]
        least = request.price if kind == "bring-in" else request.least
        if answer and answer.act and answer.verb is Verb.CALL and (called := answer.act.amount):
            added = called + play.machine.seats[answer.seat or 0].round_bet
            return added if called <= level or (play.checks_limits and added == least) else called
        if not (play.checks_limits and (kind == "bring-in" or play.rules.stakes.limit is Limit.FIXED)):
            note_missing_betting(play, entry.line, f"the {kind} by {seat.name} has no amount")
            self._is_unsure = True
        return max(least if play.checks_limits else 0, level + play.rules.stakes.chip)

    def _objection(self, seat: Seat, move: Move) -> Objection | None:
        """Why the bet is not allowed, as far as the text states the limits."""
        play = self._play
        request, asked = play.asked()
        # The table's limits are those of the seat that it asked, which need not be another's.
        if asked != seat.index and any(
            other.stack is not None or other.may_only_call for other in play.machine.seats
        ):
            return None
        if move.kind == "bring-in":
            message = f"the bring-in is {money_text(request.price)}, not {money_text(move.amount or 0)}"
            is_over_a_bet = play.checks_limits and (move.amount or 0) > play.rules.stakes.small
            is_wrong = move.amount != request.price if "bring_in" in play.stated else is_over_a_bet
            is_short = move.all_in and seat.stack is None and (move.amount or 0) < request.price
            return Objection("limit", message) if is_wrong and not is_short else None
        stakes, rise = play.rules.stakes, (move.amount or 0) - self._level
        # Stakes alone do not state a spread game's cap on the sum of the raises.
        is_in_spread = stakes.limit is Limit.SPREAD and stakes.small <= rise <= stakes.big
        is_checked = play.checks_limits and not (is_in_spread and "limit" not in play.stated)
        found = objection(play.machine, move)
        is_capped = move.kind not in request.kinds and "max_raises" in play.stated
        if found and (found.kind != "limit" or is_checked or is_capped):
            return found._replace(message=found.message.replace(play.names[asked], seat.name, 1))
        return None

    def _check(self, seat: Seat, entry: Entry, move: Move) -> None:
        total, level, request = move.amount or 0, self._level, self._play.asked()[0]
        found = self._objection(seat, move)
        if found and move.kind not in request.kinds:
            self._report.add(entry.line, "illegal-action", found.message, once=self._round)
            return
        if total <= level and not move.all_in:
            message = f"{seat.name} cannot raise a bet of {money_text(level)} to {money_text(total)}"
        elif found:
            message = found.message
        else:
            return
        self._misstated(entry, message, once=(*self._round, "limit"))
        guess = self._report.guess
        for legal in (
            (request.price,) if move.kind == "bring-in" else (request.least, request.most or 0, level)
        ):
            self._report.suggest(guess.with_total(entry.spot, legal))
        answer = self._answers.get(entry)
        # The bet before may be the wrong one. This raise then lifted it by a full bet, by a call, or by half.
        for rise in (request.least - level, (answer and answer.act and answer.act.amount) or 0, total // 2):
            if self._last_raise:
                self._report.suggest(guess.with_total(self._last_raise.spot, total - rise))


def _all_in_total(seat: Seat) -> int | None:
    return None if seat.stack is None else seat.round_bet + seat.stack


def _answers(entries: Sequence[Entry]) -> dict[Entry, Entry]:
    """For each action, the call or raise that comes next, past any folds."""
    answers: dict[Entry, Entry] = {}
    following = None
    for entry in reversed(entries):
        if following and following.verb in (Verb.CALL, Verb.RAISE):
            answers[entry] = following
        following = following if entry.verb is Verb.FOLD else entry
    return answers
