"""The example environment, under PettingZoo's own checks."""

import runpy
from pathlib import Path

import pytest

import wildhand as wh

checks = pytest.importorskip("pettingzoo.test")
PokerEnv = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "pettingzoo_env.py"))["PokerEnv"]
OWN_GAME = wh.define_game('format = 2\nsteps = ["deal 3 down", "pass 1 right", "bet", "draw 2", "bet"]')
GAMES = [
    "holdem",
    "baseball",
    "anaconda",
    "lou",
    "five-twenty-five",
    "roll-your-own",
    "indian-poker",
    OWN_GAME,
]


@pytest.mark.filterwarnings("ignore::UserWarning")  # Its advice on names and shapes, for any masked space.
@pytest.mark.parametrize("game", GAMES, ids=str)
def test_the_api(game):
    checks.api_test(PokerEnv(game, 3), num_cycles=30)


def test_a_seed_repeats_an_episode():
    checks.seed_test(lambda: PokerEnv("five-card-draw", 3), num_cycles=30)


def test_the_rewards_are_the_players_nets():
    env, rewards = PokerEnv("holdem", 3), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        observation, rewards[agent], is_over, _, _ = env.last()
        env.step(None if is_over else int(observation["action_mask"].argmax()))
    assert rewards == {player.name: player.net for player in env.table.result.players}
    assert any(rewards.values())
