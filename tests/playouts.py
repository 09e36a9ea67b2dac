"""Deals in which nobody bets or declares, and the policy makes the other choices."""

from wildhand._games.game import rules_of
from wildhand._machine import Machine, Shoe
from wildhand._parts.moves import Setup
from wildhand._table.record import played_hand


def checked_down(game, players, rng, on_top=b"", look=lambda machine: None):
    rules = rules_of(game)
    setup = Setup(
        tuple(f"P{seat}" for seat in range(players)), carried=100_800_000, legs=(rules.ending.legs,) * players
    )
    machine, shoe = Machine(rules.program, setup), Shoe(rules.deck, rng.getrandbits(64), on_top)
    shoe.serve(machine)
    while machine.request:
        look(machine)
        machine.apply(machine.usual_move())
        shoe.serve(machine)
    return played_hand(machine, game)


def parts_won(hand):
    return [float(player.won / hand.pot) for player in hand.players]


def equities(result):
    return [player.equity for player in result.players]
