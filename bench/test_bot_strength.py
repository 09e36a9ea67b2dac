"""The bot against two simple players and two who always call, in a game of each family."""

import runpy
from pathlib import Path

import pytest

import wildhand as wh

duplicate = runpy.run_path(str(Path(__file__).parents[1] / "tests" / "duplicate.py"))
# Against each kind of rival. A narrow margin takes more deals to show.
DEALS = {
    "holdem": (500, 125),
    "omaha": (400, 100),
    "follow-the-queen": (1400, 350),
    "five-card-draw": (200, 50),
    "deuce-to-seven-single-draw": (400, 100),
    "night-baseball": (900, 225),
    "fiery-cross": (300, 75),
    "five-twenty-five": (160, 40),
    "five-card-guts": (500, 500),
    "indian-poker": (300, 75),
    "anaconda": (120, 80),
}
RIVALS = ("simple_player", "caller")


def test_every_family_is_played():
    assert {wh.get_game(name).family for name in DEALS} == {game.family for game in wh.games()}


@pytest.mark.parametrize("rival", RIVALS)
@pytest.mark.parametrize("game", DEALS)
def test_margin(capsys, game, rival):
    deals = DEALS[game][RIVALS.index(rival)]
    margin, error = duplicate["margin"](game, duplicate[rival], deals)
    with capsys.disabled():
        print(f"\nBot, {rival}, {game}: {margin:+.2f} ± {error:.2f} in {deals} deals", end=" ")
    assert margin > 2 * error
