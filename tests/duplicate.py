"""Duplicate deals: the bot plays the same cards from every seat, so that most of the luck cancels."""

from decimal import Decimal
from random import Random
from statistics import mean, stdev

import wildhand as wh
from wildhand._drivers.simple_players import choose
from wildhand._table.actions import action_of

PLAYERS, STACK_IN_BETS, MOST_DEALS = 3, 100, 20


def simple_player(table, rng):
    machine = table._sitting.machine
    return action_of(choose(machine.seen_by(machine.request.seat), rng))


def caller(table, rng):
    """Always stays in and never bets, but chooses cards and declares as a simple player does."""
    pending = table.pending
    return pending.actions[0] if pending.kind in ("bet", "fee", "in-or-out") else simple_player(table, rng)


def margin(game, rival, deals):
    """What the bot wins in a game from two such rivals, in small bets, and its standard error."""
    game = wh.get_game(game)
    bet = Decimal(game.options["stakes"].split("/")[0])
    nets = [mean(_net(game, bet, rival, seed, seat) for seat in range(PLAYERS)) for seed in range(deals)]
    return mean(nets), stdev(nets) / deals**0.5


def _net(game, bet, rival, seed, seat):
    table, bot, rng = (
        wh.Table(game, PLAYERS, seed=seed, stacks=STACK_IN_BETS * bet),
        wh.Bot(seed),
        Random(seed),
    )
    name, hands = table.players[seat], []
    while table and len(hands) < MOST_DEALS:
        while pending := table.pending:
            table.apply(bot.choose(table.view(name)) if pending.player == name else rival(table, rng))
        hands.append(table.result)
        table = table.next_deal()
    ledger = wh.ledger(hands)
    return float((ledger.nets[name] + ledger.carried / PLAYERS) / bet)
