"""The choice that a player faces, from their view or from rows."""

from collections.abc import Collection, Sequence
from random import Random

from wildhand._core.cards import UNKNOWN
from wildhand._core.money import Amount, to_cents
from wildhand._core.text import listed, quoted
from wildhand._drivers.advice.choices import Question
from wildhand._drivers.layout.walk import op_code, pass_over
from wildhand._drivers.odds.history import player_named
from wildhand._drivers.odds.scene import Scene
from wildhand._errors import PositionError
from wildhand._machine import Machine
from wildhand._parts.cardsets import has
from wildhand._parts.moves import DEALERS_ASKS, Ask
from wildhand._parts.steps import Face
from wildhand._parts.triggers import PayOrFold
from wildhand._table.view import View, memory_of, position_of

_MOST_GUESSES = 20  # At where passed cards have gone.
_TRIALS_A_GUESS = 100


def from_view(view: View, trials: int | None, rng: Random) -> Question:
    memory = memory_of(view)
    if view.pending is None or memory.viewer is None:
        why = f"the table is waiting for {view.waiting_for}" if view.waiting_for else "the hand is over"
        raise PositionError(f"{view.player or 'an onlooker'} has nothing to choose: {why}")
    guesses = 1
    if any(entry.kind == "give" for entry in memory.entries):
        guesses = min(_MOST_GUESSES, 1 + trials // _TRIALS_A_GUESS) if trials else _MOST_GUESSES
    machines = [position_of(view, rng) for _ in range(guesses)]
    scenes = [Scene(memory.game.name, memory.game.title, machine, machine, (), ()) for machine in machines]
    return Question(scenes, memory.viewer, machines[0], Ask(view.pending.kind))


def from_rows(
    scene: Scene, notes: tuple[str, ...], player: str, pot: Amount | None, to_pay: Amount | None
) -> Question:
    names = scene.now.setup.names
    seat = names.index(player_named(names, player))
    if seat not in scene.players or len(scene.players) < 2 - scene.now.rules.board_contends:
        why = "the others have folded" if seat in scene.players else "they have folded"
        raise PositionError(f"{names[seat]} has nothing to choose: {why}")
    if scene.pots:
        notes += ("What the players paid does not count: this is for one pot.",)
    price, chips = to_cents(to_pay or 0, "to_pay"), None if pot is None else to_cents(pot, "pot")
    fee = fee_due(scene.now, seat, chips or 0)
    asked = None if price else next_choice(scene.now, seat)
    if asked and asked.request:
        restake(scene, scene.now.pot if chips is None else chips)
        return Question([scene], seat, asked, asked.request.ask, notes=notes)
    if not (price or fee is not None):
        raise PositionError(
            f"{names[seat]} has no cards to choose here and nothing to declare; for a call, give the pot and "
            "what there is to pay"
        )
    if chips is None:
        raise PositionError("whether to pay depends on the pot, so give that too")
    price = price or fee or 0
    restake(scene, chips + price)
    return Question([scene], seat, None, Ask.BET if fee is None else Ask.FEE, price, notes=notes)


def skip_to(scene: Scene, kind: str) -> None:
    """Rows look the same before a draw or a pass and after it, so the earlier choices are taken as made."""
    kinds = [ask.value for ask in Ask if ask not in (*DEALERS_ASKS, Ask.BET, Ask.FEE)]
    if kind not in kinds:
        raise PositionError(f"a kind of choice is {listed(kinds, 'or')}, not {quoted(str(kind))}")
    while (request := scene.now.request) and request.ask != kind:
        if request.ask in DEALERS_ASKS or scene.script:
            break
        pass_over(scene.now)
    if not request or request.ask != kind:
        raise PositionError(
            f"with these cards, no choice of the kind {quoted(kind)} comes before another card"
        )


def next_choice(machine: Machine, seat: int) -> Machine | None:
    """The machine once it asks this player anything but a bet or a fee, if that is before their next card."""
    machine = machine.copy()
    while request := machine.request:
        if request.ask in DEALERS_ASKS and request.seat in (seat, None) and op_code(machine) != "trump":
            return None
        if request.seat == seat and request.ask not in (Ask.BET, Ask.FEE):
            return None if machine.seats[seat].stands else machine
        pass_over(machine)
    return None


def fee_due(machine: Machine, seat: int, pot: int) -> int | None:
    """What the player's latest up card costs, if anything. A card that it earns may lie after it, unknown."""
    latest = [card for card in machine.seats[seat].lying(Face.UP) if card != UNKNOWN][-1:]
    for fee in machine.rules.parts(PayOrFold):
        if latest and has(fee.cards, latest[0]):
            return min(pot, fee.amount or pot) if fee.matches_pot else fee.amount
    return None


def restake(scene: Scene, dead_money: int, bets: Sequence[int] = (), all_in: Collection[int] = ()) -> None:
    """Ends any betting round or fee, and puts this money in the pot in place of the machine's."""
    machine = scene.start
    while (request := machine.request) and request.ask in (Ask.BET, Ask.FEE):
        pass_over(machine)
    machine.restake(dead_money, bets or [0] * len(machine.seats))
    for seat in all_in:
        machine.seats[seat].stack = 0
