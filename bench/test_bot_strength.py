"""The bot against two simple players and two who always call, in a game of each family."""

import runpy
from pathlib import Path

import pytest

import wildhand as wh

duplicate = runpy.run_path(str(Path(__file__).parents[1] / "tests" / "duplicate.py"))
DEALS = 300
FIRST_OF_EACH_FAMILY = {game.family: game.name for game in reversed(wh.games())}


@pytest.mark.parametrize("rival", ["simple_player", "caller"])
@pytest.mark.parametrize("game", FIRST_OF_EACH_FAMILY.values())
def test_margin(capsys, game, rival):
    margin, error = duplicate["margin"](game, duplicate[rival], DEALS)
    verdict = "ahead" if margin > 2 * error else "TOO CLOSE TO TELL"
    with capsys.disabled():
        print(f"\nBot, {rival}, {game}: {margin:+.2f} ± {error:.2f} small bets a game, {verdict}", end=" ")
    assert margin > -2 * error
