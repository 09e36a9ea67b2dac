"""Random house rules, stacks and legal actions."""

from decimal import Decimal

import wildhand as wh

_FORMS = {
    "AMOUNT": ["0.10", "0.50", "1"],
    "SMALL/BIG": ["1/2", "0.50/1.50", "2/2"],
    "CARDS": ["2", "Q", "4", "Jh,Js", "K"],
    "NUMBER": ["0", "1", "5"],
    "LOW/HIGH": ["2/22", "7/27"],
}


def random_game(name, rng):
    """The game with about a third of its options changed."""
    while True:
        options = {}
        for option, about in wh.get_game(name).option_help.items():
            if rng.random() < 0.3:
                form = rng.choice(about.accepts)
                options[option] = rng.choice(_FORMS.get(form, [form]))
        try:
            return wh.get_game(name, **options)
        except wh.GameError:  # Such as stakes that the chip cannot pay.
            continue


def random_stacks(game, players, rng):
    unit = Decimal(game.options["stakes"].split("/")[0])
    bets = [0 if game.options["short"] == "plays-free" else 1, 1, 2, 3, 7, 20, 100]
    return rng.choice([None, [unit * rng.choice(bets) for _ in range(players)]])


def random_action(at, rng):
    """Folds are rare, so that hands go far."""
    actions = at.pending.actions
    weights = [{"fold": 0.15, "raise": 0.3}.get(action.kind, 1) for action in actions]
    action = rng.choices(actions, weights)[0]
    if action.amount is None or at.game.options["limit"] == "fixed":
        return action
    least, most, chip = at.pending.min_amount, at.pending.max_amount, at.game.options["chip"]
    return wh.Action(action.kind, min(action.amount, least + chip * rng.randrange(50), most or action.amount))
