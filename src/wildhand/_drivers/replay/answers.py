"""Answers each request of the table, other than a bet, from the text."""

from collections.abc import Callable, Collection

from wildhand._core.cards import UNKNOWN, card_text, is_known
from wildhand._core.money import money_text
from wildhand._core.text import listed
from wildhand._drivers.replay.play import Play
from wildhand._drivers.replay.rounds import Rounds
from wildhand._drivers.replay.script import BETTING, Entry
from wildhand._drivers.replay.slots import Slot
from wildhand._formats.notation.statements import Trump, Verb, Voice
from wildhand._rules.steps import Face
from wildhand._table.moves import SUIT_NAMES, Ask, Move, Request


class Answers:
    """Each answer returns False if the text stops here."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self.rounds = Rounds(play)
        self._prepaid: dict[
            int, tuple[int, int]
        ] = {}  # The line and the rest of a sum that pays several fees.
        self._has_reshuffled = False
        self._answers: dict[Ask, Callable[[Request, int], bool]] = {
            Ask.CARD: self._card,
            Ask.TURN: self._turn,
            Ask.BET: lambda request, seat: self.rounds.play_round(),
            Ask.FEE: self._fee,
            Ask.FACE: self._face,
            Ask.DRAW: self._draw,
            Ask.HIT: self._hit,
            Ask.IN_OR_OUT: self._in_or_out,
            Ask.TRUMP: self._trump,
            Ask.TRICK: self._trick,
            Ask.DECLARE: self._declare,
            Ask.SHOWDOWN: self._showdown,
        }

    def play_out(self) -> None:
        engine = self._play.engine
        while (request := engine.request) and self._answers[request.ask](request, request.seat or 0):
            pass
        for seat, (line, rest) in self._prepaid.items():
            if rest:
                message = f"{self._play.names[seat]} pays {money_text(rest)} more than the cards cost"
                self._play.report.add(line, "wrong-amount", message)

    def _next(self, seat: int, verbs: Collection[Verb], *, before: Collection[Verb] = ()) -> Entry | None:
        """The player's next action of some kinds, unless one of the kinds in `before` comes first."""
        for entry in self._play.script.pending_for(seat):
            if entry.verb in verbs and entry.voice is not Voice.ASIDE:
                return entry
            if entry.verb in before and entry.voice is not Voice.ASIDE:
                break
        return None

    def _apply(self, move: Move, entry: Entry | None) -> bool:
        play = self._play
        if entry and (objection := play.engine.objection(move)):
            play.object_to(entry, objection.message)
        street = play.state.streets[-1]
        play.apply(move, entry.line if entry else None)
        if entry:
            play.use(entry, street)
        return True

    def _infer(self, move: Move, message: str) -> bool:
        play = self._play
        if not play.goes_on():
            return False
        play.report.add(play.line, "inferred", message)
        return self._apply(move, None)

    def _card(self, request: Request, seat: int) -> bool:
        play, down = self._play, request.face is not Face.UP
        if request.face is Face.UNSEEN:
            pile, held = play.cards.hands[seat].pile, play.state.seats[seat].cards
            play.apply(
                Move(
                    "deal",
                    cards=pile[len(held) : len(held) + 1]
                    if not request.extra and len(held) < len(pile)
                    else (UNKNOWN,),
                )
            )
            return True
        is_mid_deal = any(
            event.kind in ("deal", "draw", "discard", "hit") for event in play.state.streets[-1].entries[-60:]
        )
        if not (
            play.deck.peek(request.seat, down=down)
            or is_mid_deal
            or len(play.state.streets) == 1
            or play.goes_on()
        ):
            return False
        slot = play.deck.take(seat, down=down) if request.seat is not None else self._common_card()
        self._has_reshuffled |= bool(request.cards)
        if self._has_reshuffled:
            play.reshuffled.add(slot)
        # A down card may be told only at the showdown, which the table has not reached.
        play.apply(Move("deal", cards=(slot.card,)), self._line_of(slot))
        return True

    def _line_of(self, slot: Slot) -> int | None:
        """Where the card is dealt: on the line that first shows it, if no betting stands before that."""
        play = self._play
        bet = next((entry for entry in play.script.pending() if entry.act and entry.voice is Voice.ROW), None)
        return slot.first_line if not slot.down or (bet and slot.first_line <= bet.line) else None

    def _common_card(self) -> Slot:
        """The next card of the board. When a stud deck runs out, each player's row may show it instead."""
        play = self._play
        if not play.deck.peek(None) and not play.rules.board_size:
            for down in (False, True):
                slots = [
                    slot for seat in play.state.live() if (slot := play.deck.peek(seat.index, down=down))
                ]
                if len(slots) > 1 and len({slot.card for slot in slots}) == 1:
                    play.deck.dealt.update(slots)
                    play.shared.update(slots[1:])
                    return slots[0]
        return play.deck.take(None)

    def _turn(self, request: Request, seat: int) -> bool:
        play = self._play
        held = play.state.seats[seat]
        unseen = held.lying(Face.UNSEEN)
        if not play.deck.peek(seat) and not (play.goes_on() and (is_known(unseen[0]) or play.is_concluded)):
            return False
        slot = play.deck.take(seat)
        card = unseen[0] if slot.card == UNKNOWN else slot.card
        if (
            all(map(is_known, unseen))
            and is_known(card)
            and card not in play.cards.hands[seat].pile
            and len(held.cards) == len(play.cards.hands[seat].pile)
        ):
            message = f"{held.name} turns the {card_text(card)}, but the next card of the pile is the {card_text(unseen[0])}"
            play.report.add(slot.first_line, "changed-card", message, card=card)
            card = slot.card = unseen[0]
        play.apply(Move("turn", cards=(card,)), slot.first_line)
        return True

    def _fee(self, request: Request, seat: int) -> bool:
        play, price = self._play, request.price
        name = play.names[seat]
        line, rest = self._prepaid.get(seat, (0, 0))
        if rest >= price and (play.state.line or 0) <= line:
            self._prepaid[seat] = line, rest - price
            play.apply(Move("pay"), line)
            return True
        entry = self._next(seat, (Verb.PAY, Verb.FOLD), before=BETTING)
        if entry is None or (entry.verb is Verb.FOLD and self._shows_more_before(seat, entry)):
            return self._infer(
                Move("pay"), f"{name} plays on, and so must have paid {money_text(price)} for this card"
            )
        amount = entry.act.amount if entry.act else None
        if amount not in (None, price) and amount is not None:
            if amount > price and not amount % price and play.rules.is_no_peek:
                self._prepaid[seat] = entry.line, rest + amount - price
            else:
                message = f"{name} pays {money_text(amount)}, but the price is {money_text(price)}"
                play.report.add(entry.line, "wrong-amount", message)
                play.slips.append((entry.line, amount - price))
        return self._apply(Move("fold" if entry.verb is Verb.FOLD else "pay"), entry)

    def _shows_more_before(self, seat: int, fold: Entry) -> bool:
        slot = self._play.deck.peek(seat)
        return bool(slot and slot.first_line <= fold.line)

    def _face(self, request: Request, seat: int) -> bool:
        play = self._play
        slot = next((slot for slot in play.cards.hands[seat].order if slot not in play.deck.dealt), None)
        if not (slot or play.goes_on()):
            return False
        play.apply(Move("up" if slot and not slot.down else "down"))
        return True

    def _draw(self, request: Request, seat: int) -> bool:
        play, exchange = self._play, self._play.cards.hands[seat].exchange
        entry = self._next(seat, (Verb.DISCARD,))
        self.rounds.spent.add((seat, Verb.DISCARD))
        move = Move("discard", cards=tuple(slot.card for slot in exchange.thrown) if exchange else ())
        if not (entry or exchange):
            return self._infer(move, f"no draw is given for {play.names[seat]}, who is taken to stand pat")
        self._apply(
            move,
            entry
            or next((e for e in play.script.pending_for(seat) if exchange and e.line == exchange.line), None),
        )
        while entry := self._next(seat, (Verb.DISCARD,)):
            play.use(entry)
        return True

    def _hit(self, request: Request, seat: int) -> bool:
        play = self._play
        entry = self._next(seat, (Verb.DRAW, Verb.PASS), before=BETTING)
        own = (e for e in play.script.pending_for(seat) if e.act or play.is_ahead(e))
        first = next(own, None)
        everyone = next((e for e in play.script.pending() if e.act and e.voice is not Voice.ASIDE), None)
        if (
            first
            and play.is_ahead(first)
            and first.verb is not Verb.DRAW
            and not (first.row and (first.row.hands or first.row.shown) and entry)
        ):
            return self._apply(Move("hit"), None)
        if entry is None and everyone and everyone.seat is None and everyone.verb is Verb.PASS:
            self._apply(Move("pass"), None)
            following = play.engine.request
            everyone.done = not following or following.ask is not Ask.HIT
        elif entry is None and not self._infer(
            Move("pass"), f"{play.names[seat]} shows no new card, and so must have passed"
        ):
            return False
        elif entry:
            self._apply(Move("hit" if entry.verb is Verb.DRAW else "pass"), entry)
        if any(
            event.seat == seat and event.text == "frozen"
            for log in play.state.streets[-2:]
            for event in log.entries
        ):
            self.rounds.spent |= {(seat, Verb.DRAW), (seat, Verb.PASS)}
        return True

    def _in_or_out(self, request: Request, seat: int) -> bool:
        play = self._play
        if entry := self._next(seat, (Verb.IN, Verb.OUT)):
            return self._apply(Move(str(entry.verb)), entry)
        name = play.names[seat]
        plays = self._next(seat, (Verb.DISCARD, Verb.PLAY, Verb.BURN)) or name in play.claimed
        plays = plays or any(e.row and (e.row.hands or e.row.shown) for e in play.script.pending_for(seat))
        kind = "in" if plays else "out"
        if not any(e.verb in (Verb.IN, Verb.OUT) for e in play.script.entries):
            return self._infer(Move(kind), f"the text does not say so, but {name} must have been {kind}")
        play.report.add(play.line, "inferred", f"the text does not say so, but {name} must have been {kind}")
        return self._apply(Move(kind), None)

    def _trump(self, request: Request, seat: int) -> bool:
        play = self._play
        trump = next((s for s in play.case.statements if isinstance(s, Trump)), None)
        if trump:
            play.apply(Move(SUIT_NAMES[trump.suit]), trump.line)
        else:
            play.report.add(play.line, "inferred", "trump is not given; add a line such as 'Trump: hearts'")
        return trump is not None

    def _trick(self, request: Request, seat: int) -> bool:
        play = self._play
        entry = self._next(seat, (Verb.PLAY,))
        if not entry or not entry.act:
            return False
        first = next(e for e in play.script.pending() if e.verb is Verb.PLAY)
        is_listed = first.seat == next(s for s in play.case.listed if play.is_live(s))
        if first is not entry and not play.state.trick and not is_listed and first.seat is not None:
            message = f"{play.names[first.seat]} leads, but it is {play.names[seat]}'s lead"
            play.report.add(first.line, "out-of-turn", message, once="lead")
        held = play.state.seats[seat].lying(Face.DOWN)
        move = Move("play", cards=entry.act.cards)
        if all(map(is_known, held)) and move.cards[0] not in held:
            return self._play_another(seat, entry, held)
        return self._apply(move, entry)

    def _play_another(self, seat: int, entry: Entry, held: list[int]) -> bool:
        """The row names a card that the player does not hold, so it stands for the one never played."""
        play = self._play
        played = {
            card
            for e in play.script.pending_for(seat)
            if e.act and e.verb is Verb.PLAY
            for card in e.act.cards
        }
        card = next((card for card in held if card not in played), held[0])
        told = entry.act.cards[0] if entry.act else UNKNOWN
        message = f"{play.names[seat]} plays the {card_text(told)}, but holds {listed(map(card_text, held))}"
        play.report.add(entry.line, "changed-card", message, card=told)
        play.use(entry)
        return self._apply(Move("play", cards=(card,)), None)

    def _declare(self, request: Request, seat: int) -> bool:
        play = self._play
        entry = self._next(seat, (Verb.DECLARE,))
        self.rounds.spent.add((seat, Verb.DECLARE))
        if entry and entry.act:
            word = play.rules.both_ways if entry.act.word in ("both", "hog") else str(entry.act.word)
            if word in request.kinds:
                return self._apply(Move(word), entry)
            play.object_to(
                entry, f"{play.names[seat]} declares {word}, but the choices are {listed(request.kinds)}"
            )
            play.use(entry)
        if any(e.verb is Verb.DECLARE for e in play.script.entries):
            play.is_winner_in_doubt = True
            who = f"{play.names[seat]} gives no declaration, so that hand plays both ways with no risk"
        else:
            who = "no declarations are given, so the cards speak"
        if not entry and not play.goes_on():
            return False
        play.report.add(play.line, "inferred", who)
        return self._apply(Move("skip"), None)

    def _showdown(self, request: Request, seat: int) -> bool:
        play = self._play
        for live in play.state.live():
            if entry := self._next(live.index, (Verb.MUCK, Verb.FOLD), before=BETTING):
                play.apply(Move("muck", live.index), entry.line)
                play.use(entry)
        play.apply(Move("show"))
        return True
