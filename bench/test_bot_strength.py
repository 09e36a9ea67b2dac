"""The bot against two simple players and two who always call, in a game of each family."""

import runpy
from pathlib import Path

import pytest

import wildhand as wh

duplicate = runpy.run_path(str(Path(__file__).parents[1] / "tests" / "duplicate.py"))
# A slow game has fewer deals, and so have players who always call, over whom the margin is wide.
DEALS = {
    "holdem": 400,
    "omaha": 300,
    "follow-the-queen": 500,
    "five-card-draw": 240,
    "deuce-to-seven-single-draw": 300,
    "night-baseball": 240,
    "fiery-cross": 160,
    "five-twenty-five": 100,
    "five-card-guts": 600,
    "indian-poker": 400,
    "anaconda": 48,
}
FEWER = {"simple_player": 1, "caller": 4}


def test_every_family_is_played():
    assert {wh.get_game(name).family for name in DEALS} == {game.family for game in wh.games()}


@pytest.mark.parametrize("rival", FEWER)
@pytest.mark.parametrize("game", DEALS)
def test_margin(capsys, game, rival):
    deals = DEALS[game] // FEWER[rival]
    margin, error = duplicate["margin"](game, duplicate[rival], deals)
    verdict = "ahead" if margin > 2 * error else "TOO CLOSE TO TELL"
    with capsys.disabled():
        print(f"\nBot, {rival}, {game}: {margin:+.2f} ± {error:.2f} in {deals} deals, {verdict}", end=" ")
    assert margin > -2 * error
