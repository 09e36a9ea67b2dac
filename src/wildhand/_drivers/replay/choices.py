"""Answers the table's requests for a player's choice, other than a bet, from the text."""

from collections.abc import Collection

from wildhand._core.cards import UNKNOWN, card_text, is_known
from wildhand._core.money import money_text
from wildhand._core.text import listed
from wildhand._drivers.replay.play import Play
from wildhand._drivers.replay.script import BETTING, Entry
from wildhand._drivers.replay.slots import cards_in
from wildhand._formats.notation.statements import Trump, Verb
from wildhand._parts.moves import Ask, Move, Request
from wildhand._parts.shares import SUIT_NAMES
from wildhand._parts.steps import Face
from wildhand._table.objections import objection


class Choices:
    """Each answer returns False if the text stops here."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._verbs = {entry.verb for entry in play.script.entries}
        self._prepaid: dict[
            int, tuple[int, int]
        ] = {}  # The line and the rest of a sum that pays several fees.

    def fee(self, request: Request, seat: int) -> bool:
        play, price = self._play, request.price
        line, rest = self._prepaid.get(seat, (0, 0))
        if rest >= price and (play.machine.line or 0) <= line:
            self._prepaid[seat] = line, rest - price
            play.apply(Move("pay"), line)
            return True
        entry, card = self._next(seat, (Verb.PAY, Verb.FOLD), before=BETTING), play.deck.peek(seat)
        if entry is None or (entry.verb is Verb.FOLD and card and card.first_line <= entry.line):
            paid = f"must have paid {money_text(price)} for this card"
            return self._infer(Move("pay"), f"{play.names[seat]} played on, and so {paid}")
        said = price if not entry.act or entry.act.amount is None else entry.act.amount
        if said > price and not said % price and play.rules.is_no_peek:
            self._prepaid[seat] = entry.line, rest + said - price
        elif said != price:
            message = f"the price is {money_text(price)} for {play.names[seat]}, not {money_text(said)}"
            play.report.add(entry.line, "wrong-amount", message)
            play.slips.append((entry.line, said - price))
        return self._apply(Move("fold" if entry.verb is Verb.FOLD else "pay"), entry)

    def check_fees_paid_ahead(self) -> None:
        for seat, (line, rest) in self._prepaid.items():
            if rest:
                message = f"this is {money_text(rest)} more than the cards cost {self._play.names[seat]}"
                self._play.report.add(line, "wrong-amount", message)
                self._play.slips.append((line, rest))

    def draw(self, request: Request, seat: int) -> bool:
        play, exchange = self._play, self._play.cards.hands[seat].exchange
        play.spent.add((seat, Verb.DISCARD))
        if not exchange:
            return self._infer(Move("discard"), f"no draw is given for {play.names[seat]}, so none is made")
        thrown = tuple(cards_in(exchange.thrown))
        if not self._next(seat, (Verb.DISCARD,)):
            play.report.add(
                exchange.line, "inferred", f"these cards show that {play.names[seat]} drew {len(thrown)}"
            )
        if exchange.is_vague:
            for place in range(len(request.cards)):
                play.machine.seats[seat].tell(place, UNKNOWN)
            thrown = (UNKNOWN,) * len(thrown)
        entry = next(
            (entry for entry in play.rows_left(seat) if entry.line == exchange.line and not entry.act), None
        )
        self._apply(Move("discard", cards=thrown), self._next(seat, (Verb.DISCARD,)) or entry)
        while entry := self._next(seat, (Verb.DISCARD,)):
            play.use(entry)
        return True

    def hit(self, request: Request, seat: int) -> bool:
        play = self._play
        own = next((entry for entry in play.rows_left(seat) if entry.act or play.is_ahead(entry)), None)
        first = next((entry for entry in play.rows_left() if entry.act), None)
        if own and own.verb is not Verb.DRAW and play.is_ahead(own):
            self._apply(Move("hit"), None)
        elif first and first.seat is None and first.verb is Verb.PASS:
            self._apply(Move("pass"), None)
            first.done = not play.machine.request or play.machine.request.ask is not Ask.HIT
        elif own and own.verb in (Verb.DRAW, Verb.PASS):
            self._apply(Move("hit" if own.verb is Verb.DRAW else "pass"), own)
        elif not self._infer(
            Move("pass"), f"no new card is given for {play.names[seat]}, who must have passed"
        ):
            return False
        if any(
            e.seat == seat and e.text == "frozen" for log in play.machine.streets[-2:] for e in log.entries
        ):
            play.spent |= {(seat, Verb.DRAW), (seat, Verb.PASS)}
        return True

    def in_or_out(self, request: Request, seat: int) -> bool:
        play = self._play
        if entry := self._next(seat, (Verb.IN, Verb.OUT)):
            return self._apply(Move(str(entry.verb)), entry)
        plays = any(e.act or (e.row and (e.row.hands or e.row.shown)) for e in play.rows_left(seat))
        kind = "in" if plays or play.names[seat] in play.claimed else "out"
        message = f"the text does not say so, but {play.names[seat]} must have been {kind}"
        return self._infer(Move(kind), message, is_sure=not self._verbs.isdisjoint((Verb.IN, Verb.OUT)))

    def trump(self, request: Request, seat: int) -> bool:
        trump = next((s for s in self._play.case.statements if isinstance(s, Trump)), None)
        if trump:
            self._play.apply(Move(SUIT_NAMES[trump.suit]), trump.line)
        else:
            self._play.note("trump is not given; add a line such as 'Trump: hearts'")
        return trump is not None

    def trick(self, request: Request, seat: int) -> bool:
        play, entry = self._play, self._next(seat, (Verb.PLAY,))
        if not entry or not entry.act:
            return False
        self._check_the_lead(entry, seat)
        held, told = play.machine.seats[seat].lying(Face.DOWN), entry.act.cards[0]
        play.is_winner_in_doubt |= told == UNKNOWN and not all(map(is_known, held))
        if told in held or not all(map(is_known, held)):
            return self._apply(Move("play", cards=(told,)), entry)
        # The row names a card that the player does not hold, so it stands for the one never played.
        played = {card for e in play.rows_left(seat) if e.act and e.verb is Verb.PLAY for card in e.act.cards}
        message = (
            f"{play.names[seat]} cannot play the {card_text(told)}, holding {listed(map(card_text, held))}"
        )
        if told != UNKNOWN:
            play.report.add(entry.line, "changed-card", message, card=told)
        play.use(entry)
        return self._apply(Move("play", cards=(next((c for c in held if c not in played), held[0]),)), None)

    def declare(self, request: Request, seat: int) -> bool:
        play, entry = self._play, self._next(seat, (Verb.DECLARE,))
        play.spent.add((seat, Verb.DECLARE))
        word = entry.act.word if entry and entry.act else None
        word = play.rules.both_ways if word in ("both", "hog") else word
        if word in request.kinds:
            return self._apply(Move(str(word)), entry)
        if entry:
            play.object_to(entry, f"{play.names[seat]} may declare {listed(request.kinds, 'or')}, not {word}")
            play.use(entry)
        if Verb.DECLARE not in self._verbs:
            return self._infer(Move("skip"), "no declarations are given, so the cards speak")
        play.is_winner_in_doubt = True
        message = f"no declaration is known for {play.names[seat]}, whose cards speak"
        return self._infer(Move("skip"), message, is_sure=entry is not None)

    def showdown(self, request: Request, seat: int) -> bool:
        play = self._play
        for live in play.machine.live():
            if entry := self._next(live.index, (Verb.MUCK, Verb.FOLD), before=BETTING):
                play.apply(Move("muck", live.index), entry.line)
                play.use(entry)
        play.apply(Move("show"))
        return True

    def _check_the_lead(self, entry: Entry, seat: int) -> None:
        """A trick may be listed from the top seat, whoever leads."""
        play = self._play
        first = next(other for other in play.rows_left() if other.verb is Verb.PLAY)
        top = next(other for other in play.case.listed if play.is_live(other))
        if not play.machine.trick and first is not entry and first.seat != top:
            message = f"{play.names[first.seat or 0]} led, but the lead is with {play.names[seat]}"
            play.report.add(first.line, "out-of-turn", message, once="lead")

    def _next(self, seat: int, verbs: Collection[Verb], *, before: Collection[Verb] = ()) -> Entry | None:
        """The player's next action of some kinds, unless one of the kinds in `before` comes first."""
        entry = next((e for e in self._play.rows_left(seat) if e.verb in verbs or e.verb in before), None)
        return entry if entry and entry.verb in verbs else None

    def _apply(self, move: Move, entry: Entry | None) -> bool:
        play, street = self._play, self._play.machine.streets[-1]
        if entry and (found := objection(play.machine, move)):
            play.object_to(entry, found.message)
        play.apply(move, entry.line if entry else None)
        if entry:
            play.use(entry, street)
        return True

    def _infer(self, move: Move, message: str, *, is_sure: bool = False) -> bool:
        if not (is_sure or self._play.goes_on()):
            return False
        self._play.note(message)
        return self._apply(move, None)
