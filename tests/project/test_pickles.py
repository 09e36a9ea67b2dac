"""A pickle made today names no private module, so that it will load however those move."""

import pickle
from io import BytesIO

import pytest

import wildhand as wh

ROWS = ["Al: (Ad 2d) 5d 9c Kc Qh", "Bo: (As 2c) 3h 5c Jd Jh"]
OWN_GAME = 'format = 2\nsteps = ["deal 5 down", "pass 2 left", "bet"]'
VALUES = {
    "table": lambda: wh.Table("baseball", 3, seed=1),
    "own table": lambda: wh.Table(wh.define_game(OWN_GAME), 3, seed=1),
    "view": lambda: wh.Table("baseball", 3, seed=1).view("Al"),
    "pending": lambda: wh.Table("baseball", 3, seed=1).pending,
    "games": lambda: (wh.get_game("lou").option_help, wh.define_game(OWN_GAME)),
    "hands": lambda: wh.replay(wh.write_up(wh.deal(["baseball", "lou"], 3, hands=2, seed=1))),
    "ledger": lambda: wh.ledger(wh.deal("holdem", 3, hands=3, seed=1)),
    "showdown": lambda: wh.showdown(ROWS),
    "odds": lambda: (wh.odds(ROWS, game="baseball", trials=100), wh.odds(["Al: As Ah", "Bo:"], trials=100)),
    "evaluator": lambda: (wh.Wilds("3,9"), wh.Card("As"), wh.best_hand("As"), wh.get_ranking("badugi")),
    "count": lambda: wh.count("A 4"),
}


@pytest.mark.parametrize("name", VALUES)
def test_a_pickle_names_only_the_package(name):
    modules = set()

    class Watcher(pickle.Unpickler):
        def find_class(self, module, name):
            modules.add(module)
            return super().find_class(module, name)

    value = VALUES[name]()
    loaded = Watcher(BytesIO(pickle.dumps(value))).load()
    assert {module for module in modules if module.startswith("wildhand")} == {"wildhand"}
    assert (loaded.view("Al") == value.view("Al")) if isinstance(value, wh.Table) else loaded == value
