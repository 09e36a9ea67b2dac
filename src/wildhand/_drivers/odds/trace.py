"""What a scene still holds, found by running its machine to the end with unknown cards."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from wildhand._core.cards import UNKNOWN, is_known
from wildhand._drivers.layout.walk import CHANGING_HANDS, op_code, pass_over
from wildhand._drivers.odds.scene import Cue, Scene
from wildhand._games.rankings import is_low
from wildhand._machine import Machine, Seat
from wildhand._parts.moves import Ask
from wildhand._parts.rules import Rules
from wildhand._parts.shares import Nearest, Ranked
from wildhand._parts.steps import Face
from wildhand._parts.triggers import PayOrFold

_NO_CHOICE = (Ask.CARD, Ask.BET, Ask.FEE, Ask.IN_OR_OUT, Ask.DECLARE, Ask.SHOWDOWN)


class Trace(NamedTuple):
    cards: list[tuple[Cue, int | None]]  # Each with its operation, unless that has begun.
    choices: Counter[tuple[str, int | None]]  # By operation and seat. A rolled card's is "deal".
    requests: int
    reshuffles: bool
    end: Machine

    @property
    def to_choose(self) -> set[str]:
        return {code for code, _ in self.choices}

    def changes_of_hand(self, seat: int) -> int:
        return sum([self.choices[code, seat] for code in CHANGING_HANDS]) if self.choices else 0


def trace_of(scene: Scene) -> Trace:
    return _trace_of_a_blank(scene.blank) if scene.blank else _trace_from(scene.now)


def _trace_from(now: Machine) -> Trace:
    machine, cards = now.copy(), []
    choices: Counter[tuple[str, int | None]] = Counter()
    requests, reshuffles = 0, False
    while request := machine.request:
        seat = request.seat
        if request.ask is Ask.CARD:
            op = None if request.extra or machine.ops_done == now.ops_done else machine.ops_done
            cards.append((Cue(seat, UNKNOWN, request.face, request.extra), op))
            reshuffles |= bool(request.cards)
        elif request.ask not in _NO_CHOICE and seat is not None:
            code = op_code(machine)
            if _has_a_choice(machine.seats[seat], code):
                choices[code, seat] += 1
        requests += 1
        pass_over(machine)
    return Trace(cards, choices, requests, reshuffles, machine)


_trace_of_a_blank = lru_cache(maxsize=256)(_trace_from)


def _has_a_choice(seat: Seat, code: str) -> bool:
    is_the_last_card = code == "trick" and len(seat.cards) - seat.faces.count(Face.UP) < 2
    return not (is_the_last_card or (code == "draw" and seat.stands))


def past_sure_choices(scene: Scene) -> Scene:
    """The scene once all have chosen whose cards are known. Up to then no deal differs from another."""
    if scene.script or not scene.now.rules.shares:
        return scene
    machine = scene.now.copy()
    while (request := machine.request) and request.seat is not None:
        seat, is_drawn = machine.seats[request.seat], op_code(machine) == "draw" and request.ask is Ask.CARD
        is_sure = all(map(is_known, (*seat.cards, *machine.board, *machine.up_cards)))
        if request.ask in (Ask.BET, Ask.IN_OR_OUT) or (is_drawn and not request.cards):
            pass_over(machine)
        elif (request.ask is Ask.DRAW and (is_sure or seat.stands)) or (
            request.ask is Ask.DISCARD and is_sure
        ):
            machine.apply(machine.usual_move())
            scene = scene._replace(now=machine, start=machine)
        else:
            break
    return scene


def to_declare(scene: Scene) -> list[str]:
    """Those who have yet to, where another has."""
    return [seat.name for seat in scene.now.live() if not seat.declared] if scene.is_declared else []


def policy_in_words(rules: Rules, trace: Trace, *, declares: bool = False) -> str | None:
    """A sentence that names what is assumed, or None if no choice remains."""
    if not (trace.choices or declares):
        return None
    left = trace.to_choose
    counts = sum(isinstance(share.scorer, Nearest) for share in rules.shares)
    hits = (
        "within about 3 of a target: the low one, unless they are more than 1 over it"
        if counts
        else "they hold seven cards"
    )
    assumed = {
        "players take their down cards first": "deal" in left,
        "the dealer names the suit in which their cards are longest and highest": "trump" in left,
        "players pass and discard the cards that they miss least": left & {"give", "discard"},
        f"players keep {_worth_keeping(rules)}, and draw to them": "draw" in left,
        "players reveal their worst cards first": "reveal" in left,
        "players lead their best card, and follow with the cheapest that wins or else the cheapest": "trick"
        in left,
        f"players hit until {hits}": "hit" in left,
        "players turn their cards until they lead or run out"
        + " and pay every fee" * rules.has(PayOrFold): "challenge" in left,
        "those who have not declared go where their hand beats most of 20 that the others could hold, "
        "from what they can see, and every way if it beats all": declares,
    }
    sentence = "; ".join(clause for clause, applies in assumed.items() if applies)
    return f"{sentence[0].upper()}{sentence[1:]}." if sentence else None


def _worth_keeping(rules: Rules) -> str:
    kinds = {
        is_low(share.scorer.ranking) if isinstance(share.scorer, Ranked) else None for share in rules.shares
    }
    if kinds == {False}:
        return "wilds, pairs, aces, made hands and four-flushes"
    if kinds == {True}:
        return "wilds and their unpaired low cards"
    return "their best cards for the most promising share" if kinds else "trumps and aces"
