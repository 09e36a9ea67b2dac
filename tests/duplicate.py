"""Duplicate deals: the bot plays the same cards from every seat, so that most of the luck cancels."""

from decimal import Decimal
from random import Random
from statistics import mean, stdev

import wildhand as wh
from wildhand._drivers.simple_players import choose
from wildhand._table.actions import action_of

PLAYERS, STACK_IN_BETS = 3, 50
FIRST_SEED = 1000  # The bot's constants were set on other deals.


def simple_player(table, rng):
    machine = table._sitting.machine
    return action_of(choose(machine.seen_by(machine.request.seat), rng))


def caller(table, rng):
    """Always stays in and never bets, but chooses cards and declares as a simple player does."""
    pending = table.pending
    return pending.actions[0] if pending.kind in ("bet", "fee", "in-or-out") else simple_player(table, rng)


def margin(game, rival, deals):
    """What the bot wins in a deal from two such rivals, in small bets, and its standard error."""
    game = wh.get_game(game)
    bet = Decimal(game.options["stakes"].split("/")[0])
    seeds = range(FIRST_SEED, FIRST_SEED + deals)
    nets = [mean(_net(game, bet, rival, seed, seat) for seat in range(PLAYERS)) for seed in seeds]
    return mean(nets), stdev(nets) / deals**0.5


def _net(game, bet, rival, seed, seat):
    """Money that is carried or burned counts as shared equally."""
    table, bot = wh.Table(game, PLAYERS, seed=seed, stacks=STACK_IN_BETS * bet), wh.Bot(seed)
    name = table.players[seat]
    while pending := table.pending:
        if pending.player == name:
            table.apply(bot.choose(table.view(name)))
        else:
            # A rival's luck on a street is the same wherever the bot sits.
            table.apply(rival(table, Random(f"{seed} {pending.player} {table.view().street} {pending.kind}")))
    nets = [player.net for player in table.result.players]
    return float((nets[seat] - mean(nets)) / bet)
