"""Stacked decks and scripted play for the table's tests."""

from itertools import zip_longest

import wildhand as wh


def dealt(*hands, then=""):
    """A deck that deals each player's cards in turn. `4c+6d` is a card and the extra one that it earns."""
    turns = zip_longest(*(hand.split() for hand in hands), fillvalue="")
    return " ".join(cards for turn in turns for cards in turn).replace("+", " ") + " " + then


def table(game, *hands, then="", players=None, stacks=None, carried=0, **options):
    """A table of Al, Bo, Cy and so on, of whom the last deals."""
    game = wh.get_game(game, **options)
    deck = dealt(*hands, then=then).split()
    return wh.Table(game, players or len(hands), seed=0, deck=deck, stacks=stacks, carried=carried)


def play(at, script):
    """Applies actions such as `bet 1, call, Cy fold`; a name says whose turn it must be."""
    for action in script.split(","):
        name, _, rest = action.strip().partition(" ")
        if name in at.players:
            assert at.pending.player == name
        at.apply(rest if name in at.players else action)
    return at


def check_down(at, until=None):
    """Takes the first legal action, which never bets or folds, up to a street or a kind of choice."""
    while at.pending and until not in (at.pending.kind, at.view().street):
        at.apply(at.pending.actions[0])
    return at


def finish(at):
    return check_down(at).result


def legal(at):
    return [str(action) for action in at.pending.actions]


def won(result):
    return {player.name: str(player.won) for player in result.players if player.won}


def paid(result):
    return [str(player.paid) for player in result.players]


def events(result, kind):
    return [event for street in result.streets for event in street.events if event.kind == kind]


def payouts(rows, game=None, *, pot=10, board=None, chip=None, **options):
    game = game and wh.get_game(game, **options)
    return wh.showdown(rows, game=game, pot=pot, board=board, chip=chip).to_dict()["payouts"]
